//! A replay as text that fits in a link: postcard, compressed with a checksum, in Base64.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Failure;

/// Many hours of play. A link is a stranger's, and a small one could unpack to gigabytes.
const MAX_BYTES: usize = 8 << 20;
const COMPRESSION: u8 = 6;

pub fn encode(value: &impl Serialize) -> Result<String, Failure> {
    let packed = compress_to_vec_zlib(&postcard::to_stdvec(value)?, COMPRESSION);
    Ok(BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// `None` if `text` is cut short, changed, too large or something else.
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    postcard::from_bytes(&decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use stars_core::{Action, Game, Recorder, Replay, Rules};

    use super::*;

    #[test]
    fn a_replay_comes_back_whole_or_not_at_all() {
        let mut recorder = Recorder::new(Game::new(Rules::samegame(), 7));
        while let Some(cell) = recorder.game().hint() {
            recorder.apply(Action::Pop(cell)).unwrap();
        }
        let text = encode(recorder.replay()).unwrap();
        assert_eq!(decode(&text).as_ref(), Some(recorder.replay()));
        for at in (0..text.len()).step_by(7) {
            assert_eq!(decode::<Replay>(&text[..at]), None);
            let changed = decode::<Replay>(&format!("{}A{}", &text[..at], &text[at + 1..]));
            assert!(changed.is_none_or(|replay| replay == *recorder.replay()));
        }
    }

    #[test]
    fn a_small_text_cannot_unpack_past_the_limit() {
        let text = encode(&" ".repeat(MAX_BYTES)).unwrap();
        assert!(text.len() < 20_000 && decode::<String>(&text).is_none());
    }
}
