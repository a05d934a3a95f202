//! Where the game on the screen comes from: the player, or a replay.

use std::time::Duration;

use stars_core::{Events, Game, Playback, PlaybackError, Recorder, Replay};

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Source {
    Play(Recorder),
    Watch(Viewer),
}

impl Source {
    pub fn game(&self) -> &Game {
        match self {
            Self::Play(recorder) => recorder.game(),
            Self::Watch(viewer) => viewer.playback.game(),
        }
    }

    pub fn replay(&self) -> &Replay {
        match self {
            Self::Play(recorder) => recorder.replay(),
            Self::Watch(viewer) => viewer.playback.replay(),
        }
    }
}

/// A playback with the controls of a video.
pub struct Viewer {
    pub playback: Playback,
    pub held: bool,
    pub fault: Option<PlaybackError>,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self {
            playback: Playback::new(replay),
            held: false,
            fault: None,
        }
    }

    pub fn forward(&mut self, time: Duration) -> Events {
        let played = self.playback.advance(time);
        self.fault = played.clone().err();
        played.unwrap_or_default()
    }

    pub fn back(&mut self, time: Duration) {
        let now = self.playback.position();
        let earlier = self
            .playback
            .replay()
            .at_time(now.time().saturating_sub(time));
        self.fault = self.playback.seek(earlier.min(now)).err();
    }
}
