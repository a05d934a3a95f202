//! The checksum of a game. The values and their order are fixed for good.

use super::{AfterQueue, Controls, EndCause, Game, Garbage, Outcome, Side, Stage, State, Supply};
use crate::board::Piece;
use game_support::Checksum;

impl Game {
    /// A number that is equal for equal games, on every platform and in every release. It finds
    /// desyncs; it is no defence against forgery.
    ///
    /// It folds the numbers below, in order. A flag is 0 or 1. A list is its items and then their
    /// count. An option is 0, or 1 and its value; a table that is absent is an empty list. A ratio
    /// is its numerator and its denominator. A value of an enum is its place in the enum, from 0,
    /// and then its fields.
    ///
    /// 1. The rules, without the suggested handling:
    ///    - the width, the height, the hidden rows and the rotation system;
    ///    - the randomizer, with any weights as a list;
    ///    - gravity, with any table as one list of numerators and denominators;
    ///    - the lock rule, the settings of the scoring in the order of their getters, and leveling;
    ///    - the start level, the tick length, the line-clear delay, the entry delay, and the flag
    ///      that allows pausing;
    ///    - the spin rule, the length of the preview, and the flags that allow hold and hard drop;
    ///    - the block-out rule, the flag for lock out, and the goal;
    ///    - the settings of the attack table and the garbage rule, in the order of their getters;
    ///    - the line-clear alignment, the list of entry delays by row, and the first piece's delay;
    ///    - the flag that fixes the handling, the shift rule and the soft-drop rule.
    /// 2. The list of filled cells, column by column from the left and each from the bottom, as
    ///    `x + 256 * y + 65536 * tile`, where the tile is its piece, or 7 for garbage.
    /// 3. The stage, and then the flag for a pause:
    ///    - falling: 0, the piece, its orientation, the `x` and `y` of its corner, the numerator of
    ///      its way to the next row, the ticks left of the first piece's delay, the ticks and the
    ///      resets used of the lock delay, its lowest `y` so far, the rows of its unbroken soft
    ///      drop, and its spin;
    ///    - clearing: 1, the ticks waited, the length of the delay and of the entry delay after it;
    ///    - entering: 2, the ticks waited and the length of the delay;
    ///    - over: 3, and 0 for block out, 1 top out, 2 out of pieces, 3 won, 4 lost, 5 time up,
    ///      6 forfeit, 7 lock out or 8 goal reached.
    /// 4. The list of pieces left in the fixed queue, the flag that the game ends with them, the
    ///    seed, the count of pieces drawn from it, the list of those not yet played, the list of
    ///    those left in a bag that has been begun, and the NES randomizer's last as an option.
    /// 5. The held piece as an option, the flag that hold has been used, and the streak's combo and
    ///    back-to-back flag.
    /// 6. The list of incoming attacks, the flag that the oldest has begun to rise, the last hole
    ///    as an option, and the count of holes drawn.
    /// 7. The handling: the shift's delay and interval, the soft drop's, and its factor.
    /// 8. The list of buttons held, the direction that repeats as an option (0 left, 1 right), the
    ///    repeat timers of the shift and the soft drop, and the flag that soft drop is at work.
    /// 9. The score, the lines, the pieces locked and the ticks.
    ///
    /// Options and state that are newer than format 1 add one number at the end of their group,
    /// and only where they differ from their old values. A handling with fractions, a DAS cut, IRS
    /// or IHS adds the list of the hundredths of its shift's delay and interval, the tenths of the
    /// cut, and the two modes. [`Leveling::Nes`](crate::Leveling::Nes) counts as 5 from a start
    /// level above 25, and as 3 in a game that format 1 stored.
    pub fn checksum(&self) -> u64 {
        let State {
            board,
            stage,
            paused,
            supply,
            held,
            hold_used,
            streak,
            garbage,
            handling,
            controls,
            score,
            lines,
            pieces_locked,
            ticks,
            ..
        } = &self.state;
        let sum = &mut Checksum::default();
        self.rules.0.add_to(sum);
        let tiles = board.tiles();
        sum.add_list(
            tiles.map(|(cell, tile)| u32::from_le_bytes([cell.x(), cell.y(), tile.number(), 0])),
        );
        add_stage(sum, *stage);
        sum.add(*paused);
        add_supply(sum, supply);
        sum.add_option(held.map(|piece| piece as u8))
            .add(*hold_used);
        sum.add(streak.combo()).add(streak.back_to_back());
        streak.add_later(sum);
        add_garbage(sum, garbage);
        handling.add_to(sum);
        add_controls(sum, *controls);
        sum.add(*score).add(*lines).add(*pieces_locked).add(*ticks);
        self.state.add_later(sum);
        sum.finish()
    }
}

fn add_stage(sum: &mut Checksum, stage: Stage) {
    match stage {
        Stage::Active(active) => {
            let (piece, corner) = (active.placement, active.placement.corner());
            sum.add(0_u8)
                .add(piece.piece() as u8)
                .add(piece.orientation() as u8);
            sum.add(corner.x()).add(corner.y()).add(active.fall);
            sum.add(active.hang)
                .add(active.rested)
                .add(active.resets)
                .add(active.lowest);
            sum.add(active.soft_rows).add(active.spin as u8);
            active.add_later(sum);
            sum
        }
        Stage::Clearing(wait, entry) => sum.add(1_u8).add(wait.waited).add(wait.length).add(entry),
        Stage::Entering(wait) => sum.add(2_u8).add(wait.waited).add(wait.length),
        Stage::Over(outcome) => sum.add(3_u8).add(outcome_number(outcome)),
    };
}

fn outcome_number(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::BlockOut => 0,
        Outcome::TopOut => 1,
        Outcome::OutOfPieces => 2,
        Outcome::Ended { cause } => match cause {
            EndCause::Won => 3,
            EndCause::Lost => 4,
            EndCause::TimeUp => 5,
            EndCause::Forfeit => 6,
        },
        Outcome::LockOut => 7,
        Outcome::GoalReached => 8,
    }
}

fn add_supply(sum: &mut Checksum, supply: &Supply) {
    let number = |piece: Piece| piece as u8;
    sum.add_list(supply.queue.remaining().iter().copied().map(number));
    sum.add(supply.after_queue == AfterQueue::End);
    sum.add(supply.seed.0).add(supply.drawn);
    sum.add_list(supply.ahead.iter().map(number))
        .add_list(supply.memory.bag.pieces().map(number))
        .add_option(supply.memory.last.map(number));
    supply.memory.add_later(sum);
    supply.add_later(sum);
}

fn add_garbage(sum: &mut Checksum, garbage: &Garbage) {
    sum.add_list(garbage.attacks.iter()).add(garbage.begun);
    sum.add_option(garbage.hole).add(garbage.drawn);
    garbage.add_later(sum);
}

fn add_controls(sum: &mut Checksum, controls: Controls) {
    sum.add_list(controls.held.buttons().map(|button| button as u8));
    sum.add_option(controls.side.map(|side| side == Side::Right));
    sum.add(controls.shift_charge)
        .add(controls.soft_drop_charge);
    sum.add(controls.soft_dropping);
    controls.add_later(sum);
}
