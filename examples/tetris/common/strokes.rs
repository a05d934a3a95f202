//! Counts presses where no key can be seen to be held: most terminals, and a finger.

use tetris_core::{Action, Events};

use super::follower::Follower;

/// Strokes of left or right in a row. If they end at an obstacle, they may be the repeats of a held
/// key, and count as its one press.
#[derive(Debug, Default)]
pub struct Run {
    action: Option<Action>,
    uncounted: u32,
}

impl Run {
    /// Counts a stroke, after which the same again would be refused if `is_blocked`.
    pub fn count(
        &mut self,
        follower: &mut Follower,
        action: Action,
        events: &Events,
        is_blocked: bool,
    ) {
        if self.action == Some(action) {
            self.uncounted = if is_blocked { 0 } else { self.uncounted + 1 };
            return follower.edit(events);
        }
        self.end(follower);
        self.action = Some(action).filter(|action| matches!(action, Action::Left | Action::Right));
        follower.apply(action, events);
    }

    /// Call it before the follower hears of a lock.
    pub fn end(&mut self, follower: &mut Follower) {
        if let Self {
            action: Some(action),
            uncounted,
        } = std::mem::take(self)
        {
            (0..uncounted).for_each(|_| follower.apply(action, &Events::default()));
        }
    }
}
