//! What the screen is drawn from.

use std::time::Duration;

use examples::stars::{Animation, Stage};
use examples::terminal::Caption;
use ratatui::layout::{Offset, Rect};
use stars_core::{Cell, Game, Status};

use crate::layout::Layout;
use crate::notice::Notice;

/// What is kept from frame to frame, in play and in a replay.
pub struct Scene {
    pub layout: Layout,
    pub animation: Animation,
    pub notices: Vec<Notice>,
    pub notice_age: Duration,
}

impl Scene {
    pub fn notify(&mut self, notices: Vec<Notice>) {
        (self.notices, self.notice_age) = (notices, Duration::ZERO);
    }
}

/// All that one frame shows.
pub struct View<'a> {
    pub game: &'a Game,
    pub scene: &'a Scene,
    /// Present while a replay is watched.
    pub replay: Option<&'a Caption>,
    /// Whether a loaded game waits for the player.
    pub waiting: bool,
    pub seed: Option<u64>,
    pub stage: Option<&'a Stage>,
    pub has_next_stage: bool,
    pub cursor: Cell,
}

impl View<'_> {
    /// Whether the tiles on the screen are the ones that a pop would take.
    pub fn is_aiming(&self) -> bool {
        self.replay.is_none()
            && !self.waiting
            && self.scene.animation.is_at_rest()
            && self.game.status() == Status::Playing
    }
}

pub fn three_stars(earned: u8) -> String {
    let star = |number| if number <= earned { "★" } else { "☆" };
    [1, 2, 3].map(star).join(" ")
}

pub fn within(area: Rect, place: Rect) -> Rect {
    place.offset(Offset {
        x: area.x.into(),
        y: area.y.into(),
    })
}
