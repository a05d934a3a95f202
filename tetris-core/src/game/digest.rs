//! The checksum of a game. The values and their order are fixed for good.

use super::{Active, AfterQueue, Controls, EndCause, Game, Outcome, Side, Stage, State, Supply};
use crate::checksum::Checksum;

impl Game {
    /// A number that is equal for equal games, on every platform and in every release. It finds
    /// desyncs; it is no defence against forgery.
    ///
    /// It covers, in order:
    ///
    /// 1. every option of the rules but the suggested handling;
    /// 2. the `x`, `y` and tile of each filled cell;
    /// 3. the falling piece and its way to the next row, or the ticks waited in a delay, or the
    ///    outcome; and whether the game is paused;
    /// 4. the rest of the fixed queue, what follows it, the seed and the count of pieces drawn;
    /// 5. the handling, the buttons held, the direction that repeats and the two repeat timers;
    /// 6. the score, the lines, the pieces locked and the ticks.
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
