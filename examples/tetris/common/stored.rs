//! Files of one game or of a match.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

/// A save or a replay of either kind. The file's one key says which.
#[derive(Debug, Deserialize)]
#[serde(
    try_from = "Box<RawValue>",
    bound = "S: DeserializeOwned, V: DeserializeOwned"
)]
pub enum Stored<S, V> {
    Solo(S),
    Versus(V),
}

impl<S: DeserializeOwned, V: DeserializeOwned> TryFrom<Box<RawValue>> for Stored<S, V> {
    type Error = serde_json::Error;

    fn try_from(file: Box<RawValue>) -> Result<Self, Self::Error> {
        // A tree of JSON values would take forty times the room of the text.
        let (text, before_key) = (file.get(), ['{', '"', ' ', '\t', '\r', '\n']);
        if text
            .trim_start_matches(before_key)
            .starts_with("tetris-match")
        {
            serde_json::from_str(text).map(Self::Versus)
        } else {
            serde_json::from_str(text).map(Self::Solo)
        }
    }
}
