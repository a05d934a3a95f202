//! The checksum of a game. The values and their order are fixed for good.

use super::{Active, AfterQueue, Controls, EndCause, Game, Outcome, Side, Stage, State, Supply};
use crate::checksum::Checksum;

impl Game {
    /// A number that is equal for equal games, on every platform and in every release. It finds
    /// desyncs; it is no defence against forgery.
    ///
    /// It folds the numbers below, in order. A flag is 0 or 1. A list is its items and then their
    /// count. An option is 0, or 1 and its value. Pieces, orientations and buttons count from 0 in
    /// the order of their enums, and a ratio is its numerator and its denominator.
    ///
    /// 1. The rules, without the suggested handling:
    ///    - the width, the height and the hidden rows;
    ///    - the rotation system: 0 for basic;
    ///    - the randomizer: 0 and the list of weights;
    ///    - gravity: 0 for off; 1, the ticks and the step; or 2 and one list of the numerators and
    ///      denominators of the table;
    ///    - the lock rule: 0 for a blocked drop;
    ///    - the list of line points, and the cap as an option;
    ///    - leveling: 0 for fixed; 1 and the lines; or 2 and the points;
    ///    - the start level, the tick length, the line-clear delay, the entry delay, and the flag
    ///      that allows pausing.
    /// 2. The list of filled cells, column by column from the left and each from the bottom, as
    ///    `x + 256 * y + 65536 * tile`, where the tile is its piece, or 7 for garbage.
    /// 3. The stage, and then the flag for a pause:
    ///    - falling: 0, the piece, its orientation, the `x` and `y` of its corner, and the numerator
    ///      of [`phase_progress`](Self::phase_progress);
    ///    - clearing or entering: 1 or 2, and the ticks waited;
    ///    - over: 3, and 0 for block out, 1 top out, 2 out of pieces, 3 won, 4 lost, 5 time up or
    ///      6 forfeit.
    /// 4. The list of pieces left in the fixed queue, the flag that the game ends with them, the
    ///    seed, and the count of pieces drawn from it.
    /// 5. The handling: the shift's delay and interval, and the soft drop's.
    /// 6. The list of buttons held, the direction that repeats as an option (0 left, 1 right), and
    ///    the repeat timers of the shift and the soft drop.
    /// 7. The score, the lines, the pieces locked and the ticks.
    pub fn checksum(&self) -> u64 {
        // No `..`, so that a new field cannot be forgotten.
        let State {
            board,
            stage,
            paused,
            supply,
            handling,
            controls,
            score,
            lines,
            pieces_locked,
            ticks,
        } = &self.state;
        let sum = &mut Checksum::default();
        self.rules.add_to(sum);
        let tiles = board.tiles();
        sum.add_list(
            tiles.map(|(cell, tile)| u32::from_le_bytes([cell.x(), cell.y(), tile.number(), 0])),
        );
        add_stage(sum, *stage);
        sum.add(*paused);
        add_supply(sum, supply);
        handling.add_to(sum);
        add_controls(sum, *controls);
        sum.add(*score)
            .add(*lines)
            .add(*pieces_locked)
            .add(*ticks)
            .finish()
    }
}

fn add_stage(sum: &mut Checksum, stage: Stage) {
    match stage {
        Stage::Active(Active { placement, fall }) => {
            sum.add(0_u8)
                .add(placement.piece() as u8)
                .add(placement.orientation() as u8);
            sum.add(placement.corner().x())
                .add(placement.corner().y())
                .add(fall)
        }
        Stage::Clearing { waited } => sum.add(1_u8).add(waited),
        Stage::Entering { waited } => sum.add(2_u8).add(waited),
        Stage::Over(outcome) => sum.add(3_u8).add(outcome_number(outcome)),
    };
}

fn outcome_number(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::BlockOut => 0,
        Outcome::TopOut => 1,
        Outcome::OutOfPieces => 2,
        Outcome::Ended(EndCause::Won) => 3,
        Outcome::Ended(EndCause::Lost) => 4,
        Outcome::Ended(EndCause::TimeUp) => 5,
        Outcome::Ended(EndCause::Forfeit) => 6,
    }
}

fn add_supply(sum: &mut Checksum, supply: &Supply) {
    let Supply {
        queue,
        after_queue,
        seed,
        drawn,
    } = supply;
    sum.add_list(queue.remaining().iter().map(|&piece| piece as u8));
    sum.add(*after_queue == AfterQueue::End)
        .add(*seed)
        .add(*drawn);
}

fn add_controls(sum: &mut Checksum, controls: Controls) {
    let Controls {
        held,
        side,
        shift_charge,
        soft_drop_charge,
    } = controls;
    sum.add_list(held.buttons().map(|button| button as u8));
    sum.add_option(side.map(|side| side == Side::Right));
    sum.add(shift_charge).add(soft_drop_charge);
}
