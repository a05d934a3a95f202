//! What holds for every save, replay and message.

use std::fmt::Debug;

use game_support::replay::{Playback, Policy, Recordable, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

/// The value that `bytes` hold as JSON or as postcard, if any. It must survive both formats.
pub fn load<T: Stored>(bytes: &[u8]) -> Option<T> {
    let json = serde_json::from_slice(bytes).ok();
    let value = json.or_else(|| postcard::from_bytes(bytes).ok())?;
    assert_survives(&value);
    Some(value)
}

pub fn assert_survives<T: Stored>(value: &T) {
    let json = serde_json::to_vec(value).unwrap();
    assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), value);
    let bytes = postcard::to_stdvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// Takes `bytes` as a save and as a replay. The game can be played on, and then saved again.
pub fn check<G: Recordable + Stored>(bytes: &[u8], play_on: fn(&mut G))
where
    Replay<G>: Stored,
{
    let Some(mut game) = load::<G>(bytes).or_else(|| load(bytes).map(watch)) else {
        return;
    };
    play_on(&mut game);
    assert_survives(&game);
}

/// The game as far as the replay plays.
fn watch<G: Recordable>(replay: Replay<G>) -> G {
    let is_honest = replay.verify(replay.start()).is_ok();
    let lenient = Policy::new().allow_steps(|_, _| true).allow_any_pace();
    let verified = replay.verify_with(replay.start(), lenient.allow_unfinished());
    assert!(verified.is_ok() || !is_honest);

    let (end, mut playback) = (replay.end(), Playback::new(replay));
    if let (Ok(()), Ok(verified)) = (playback.seek(end), verified) {
        assert_eq!(playback.game(), verified.game());
    }
    playback.game().clone()
}
