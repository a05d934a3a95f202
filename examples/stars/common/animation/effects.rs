//! What flies over the pieces: the wave of a blast, and pieces on their way to a goal's counter.

use stars_core::Cell;
use stars_core::game::Blast;

/// In cells a second.
const WAVE_SPEED: f32 = 30.0;
/// How long a cell glows after a wave has reached it.
const GLOW_TIME: f32 = 0.25;
/// How long a piece takes to its counter.
pub const FLIGHT_TIME: f32 = 0.55;

/// A booster that has fired, and the wave that spreads from it.
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    pub cell: Cell,
    pub blast: Blast,
    pub age: f32,
}

impl Wave {
    /// How far it has come.
    pub fn reach(&self) -> f32 {
        self.age * WAVE_SPEED
    }

    /// How brightly it lights `cell`, from 0 to 1.
    pub fn glow(&self, cell: Cell) -> f32 {
        let since = -self.delay(cell);
        match since >= 0.0 && self.blast.covers(self.cell, cell) {
            true => (1.0 - since / GLOW_TIME).max(0.0),
            false => 0.0,
        }
    }

    /// The time until it reaches `cell`.
    pub(super) fn delay(&self, cell: Cell) -> f32 {
        let (dx, dy) = (
            cell.x().abs_diff(self.cell.x()),
            cell.y().abs_diff(self.cell.y()),
        );
        f32::from(dx).hypot(dy.into()) / WAVE_SPEED - self.age
    }

    /// Whether it has left a board whose width and height add up to `span`.
    pub(super) fn has_passed(&self, span: u8) -> bool {
        self.age > f32::from(span) / WAVE_SPEED + GLOW_TIME
    }
}

/// A piece that counts for a goal. The counter goes down when it arrives.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The index of the goal.
    pub goal: usize,
    pub from: Cell,
    /// Below zero, it has not left yet.
    pub age: f32,
}
