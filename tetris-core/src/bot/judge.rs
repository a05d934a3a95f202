//! What a move is worth: what it earns at once, and the stack that it leaves.

use super::position::View;
use super::shape::{promise, tidiness};
use super::stack::Stack;
use crate::board::Piece;
use crate::rules::{Clear, Goal, Move, Rules, SpinRule, Streak};

// With the weights of the shape, these two make up DT-10.
const HALF_ROW_OF_LANDING: i32 = -109;
const ERODED_CELL: i32 = 242;

const ATTACKING_HALF_ROW: i32 = -50;
const LINE_SENT: i32 = 700;
const WEAK_CLEAR: i32 = -1100;
const WASTED_T: i32 = -600;
const BACK_TO_BACK: i32 = 400;

const IN_THE_WAY_OF_A_SPAWN: i32 = -30_000;
const ROW_STICKING_OUT: i32 = -100_000;
const GOAL: i32 = 1_000_000;

/// The free rows that it takes to build for an attack.
const ROOM_TO_ATTACK: u8 = 8;
/// With this few free rows, one awkward piece can end the game.
const CRAMPED_ROOM: u8 = 4;

/// A move, played out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) streak: Streak,
    /// Adds up along a line of play.
    pub(super) earned: i32,
    /// Counts only at the end of a line.
    pub(super) outlook: i32,
}

/// The terms by which one search judges all of its moves.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    rules: Rules,
    /// Every cell in which a piece can appear.
    doorway: Stack,
    /// The highest stack that is clear of the doorway even when the waiting garbage has risen.
    safe_height: u8,
    rise: u8,
    attacks: bool,
    pub(super) is_cramped: bool,
}

impl Judge {
    /// The score of a piece that has nowhere to go.
    pub(super) const NO_MOVE: i32 = 5 * ROW_STICKING_OUT;

    pub(super) fn new(view: &View) -> Self {
        let rules = view.rules.clone();
        let empty = rules.empty_board();
        let (mut doorway, mut lintel) = (Stack::of(&empty), rules.height());
        for spawned in rules
            .dealt_pieces()
            .filter_map(|piece| rules.spawn(&empty, piece))
        {
            doorway.fill(spawned);
            lintel = lintel.min(spawned.corner().y());
        }
        let rise = view.incoming_lines.min(lintel.into()) as u8;
        let height = view.position.board.stack_height() + rise;
        let room = rules.height().saturating_sub(height);
        let four_lines = rules.attack().lines(Clear::plain(4));
        Self {
            doorway,
            safe_height: lintel - rise,
            rise,
            attacks: view.effort.attacks
                && four_lines > 0
                && rules.cheese_rows() == 0
                && room >= ROOM_TO_ATTACK,
            is_cramped: room <= CRAMPED_ROOM,
            rules,
        }
    }

    /// Plays `target` on `stack`.
    #[inline]
    pub(super) fn weigh(&self, stack: &mut Stack, mut streak: Streak, target: Move) -> Verdict {
        let placement = target.placement();
        let (bottom, rows) = (placement.corner().y(), placement.height());
        let full = stack.fill(placement);
        let (mut lines, mut eroded) = (0, 0);
        if full != 0 {
            let cells = placement.cells();
            let cleared = cells.iter().filter(|cell| full >> cell.y() & 1 == 1);
            lines = full.count_ones() as u8;
            eroded = i32::from(lines) * cleared.count() as i32;
            stack.remove(full);
        }
        let height = stack.height();
        let clear = self
            .rules
            .record(&mut streak, lines.into(), target.spin(), height == 0);
        let landing = 2 * i32::from(bottom) + i32::from(rows) - 1;

        let (mut earned, mut outlook);
        if self.attacks {
            let sent = self.rules.attack().lines(clear);
            let t_spins = self.rules.spin_rule() != SpinRule::Off;
            let wastes_t = t_spins && placement.piece() == Piece::T && sent < 2;
            earned = ATTACKING_HALF_ROW * landing
                + LINE_SENT * i32::from(sent)
                + WEAK_CLEAR * i32::from(lines > 0 && sent < lines)
                + WASTED_T * i32::from(wastes_t);
            outlook =
                promise(stack.clone(), t_spins) + BACK_TO_BACK * i32::from(streak.back_to_back());
        } else {
            earned = HALF_ROW_OF_LANDING * landing + ERODED_CELL * eroded;
            outlook = tidiness(stack);
        }

        let sticking_out = (bottom + rows).saturating_sub(self.rules.height());
        earned += ROW_STICKING_OUT * i32::from(sticking_out);
        if height == 0 && self.rules.goal() == Goal::EmptyField {
            earned += GOAL;
        }
        // A clear holds garbage back.
        let rise = if lines == 0 { self.rise } else { 0 };
        if height > self.safe_height && stack.meets(&self.doorway, rise) {
            outlook += IN_THE_WAY_OF_A_SPAWN;
        }
        Verdict {
            streak,
            earned,
            outlook,
        }
    }
}
