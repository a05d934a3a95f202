//! Files of one game or of a match.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A save or a replay of either kind. The file's one key says which.
#[derive(Deserialize)]
#[serde(try_from = "Value", bound = "S: DeserializeOwned, V: DeserializeOwned")]
pub enum Stored<S, V> {
    Solo(S),
    Versus(V),
}

impl<S: DeserializeOwned, V: DeserializeOwned> TryFrom<Value> for Stored<S, V> {
    type Error = serde_json::Error;

    fn try_from(file: Value) -> Result<Self, Self::Error> {
        let kind = file.as_object().and_then(|file| file.keys().next());
        if kind.is_some_and(|kind| kind.starts_with("tetris-match")) {
            serde_json::from_value(file).map(Self::Versus)
        } else {
            serde_json::from_value(file).map(Self::Solo)
        }
    }
}
