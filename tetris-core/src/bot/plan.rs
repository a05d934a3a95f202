//! What a bot has decided.

use alloc::vec::Vec;

use crate::game::Action;
use crate::rules::Move;

/// What a [`Bot`](super::Bot) would play: this turn, and the turns that it foresees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(super) line: Vec<Action>,
    pub(super) score: i32,
}

impl Plan {
    /// The actions of this turn, all legal in this order: a hold, if any, and the placement.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let hold = self.holds().then_some(Action::Hold);
        hold.into_iter().chain(self.target().map(Action::Place))
    }

    /// Whether the turn begins with a hold.
    pub fn holds(&self) -> bool {
        self.line.first() == Some(&Action::Hold)
    }

    /// Where the piece of this turn goes. It is `None` only under rules with hold and no preview,
    /// when the plan is to fill the empty slot and see what comes.
    pub fn target(&self) -> Option<Move> {
        self.line.iter().find_map(|action| match *action {
            Action::Place(target) => Some(target),
            _ => None,
        })
    }

    /// The actions of every turn that was looked at, this one first. The later ones assume that no
    /// garbage rises and that the game goes on.
    pub fn line(&self) -> &[Action] {
        &self.line
    }

    /// How well the bot likes the line: higher is better. It is not a count of points, and its
    /// scale may change between releases.
    pub fn score(&self) -> i32 {
        self.score
    }
}
