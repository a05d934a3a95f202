//! Shows the replay that a link holds.

use std::time::Duration;

use game_support::replay::{Playback, Recordable, Replay};
use macroquad::prelude::KeyCode;

use super::canvas::Canvas;
use super::controls::Controls;
use super::page;

/// From move to move, in a replay with no time in it.
const PACE: Duration = Duration::from_millis(900);
/// A hidden tab gets no frames, and should not miss the replay.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// How a game looks in a replay.
pub trait Picture<G: Recordable> {
    fn new(game: &G) -> Self;

    /// Animates what happened in the last frame.
    fn follow(&mut self, events: G::Events, elapsed: Duration);

    /// Draws the game, and gives the place for two buttons.
    fn draw<'a>(&self, canvas: &'a Canvas, game: &G) -> Controls<'a>;
}

pub(super) struct Viewer<G: Recordable, P> {
    playback: Playback<G>,
    picture: P,
    paused: bool,
    since_move: Duration,
}

impl<G: Recordable, P: Picture<G>> Viewer<G, P> {
    pub fn new(replay: Replay<G>) -> Self {
        Self {
            picture: P::new(replay.start()),
            playback: Playback::new(replay),
            paused: false,
            since_move: Duration::ZERO,
        }
    }

    pub fn frame(&mut self, canvas: &Canvas, elapsed: Duration) {
        if !self.paused {
            self.play(elapsed.min(LONGEST_FRAME));
        }
        let mut controls = self.picture.draw(canvas, self.playback.game());
        self.paused ^= controls.pause(self.paused, !self.playback.is_finished());
        if controls.button("Watch again", KeyCode::R, true) {
            *self = Self::new(self.playback.replay().clone());
        }
    }

    fn play(&mut self, elapsed: Duration) {
        self.since_move += elapsed;
        let events = if !self.playback.replay().duration().is_zero() {
            self.playback.advance(elapsed)
        } else if self.since_move >= PACE {
            self.since_move = Duration::ZERO;
            self.playback.step().map(Option::unwrap_or_default)
        } else {
            Ok(G::Events::default())
        };
        match events {
            Ok(events) => self.picture.follow(events, elapsed),
            Err(fault) => {
                page::tell(&format!("This replay does not play as recorded: {fault}."));
                (self.paused, self.picture) = (true, P::new(self.playback.game()));
            }
        }
    }
}
