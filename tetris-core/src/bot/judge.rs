//! What a move is worth: what it earns at once, and the position that it leaves.

use core::ops::Range;

use super::columns::{Columns, remove_rows};
use super::features::{self, Aim};
use super::network::{LINE, Network};
use super::position::Position;
use super::shape::{promise, tidiness};
use super::view::View;
use crate::board::{Piece, top};
use crate::rules::{Bag, Clear, Goal, Move, RotationSystem, Rules, Spin, SpinRule};

// With the weights of the shape, these two make up DT-10.
const HALF_ROW_OF_LANDING: i32 = -109;
const ERODED_CELL: i32 = 242;

const ATTACKING_HALF_ROW: i32 = -50;
const LINE_SENT: i32 = 700;
const WEAK_CLEAR: i32 = -1100;
const WASTED_T: i32 = -600;
const BACK_TO_BACK: i32 = 400;
const ROW_STICKING_OUT: i32 = -100_000;

/// With the last rows of a race no new ones come, and nothing else would hurry the bot.
const LAST_COVER: i32 = -LINE / 3;

/// For a stack in the way of a spawn, or a lock out.
pub(super) const DEFEAT: i32 = -40 * LINE;
pub(super) const GOAL: i32 = 10_000_000;

/// The free rows that it takes to build for an attack.
const ROOM_TO_ATTACK: u8 = 8;
/// With this few free rows, one awkward piece can end the game.
const CRAMPED_ROOM: u8 = 4;
/// With fewer free rows than this, garbage that is not yet sent could end a line of play midway.
const ROOM_FOR_A_SPIKE: u8 = 9;
/// The networks were trained on a search that sees some pieces ahead.
const LEAST_DRAWS: usize = 3;

/// How positions are valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style<'a> {
    /// Keeps the stack low and tidy, under any rules.
    Survive,
    /// Builds for four lines and T-spin doubles, under any rules.
    Build,
    /// Expects the lines that it will send or dig, under the rules that it was trained for.
    Learned(Network<'a>, Aim),
}

impl Style<'static> {
    /// The best way to do more than survive in `view`.
    pub(super) fn ambitious(view: &View) -> Self {
        let (rules, gravity, position) = (&view.rules, view.gravity, &view.position);
        let has_room = room(rules, position) >= ROOM_TO_ATTACK;
        let is_modern = (rules.width(), rules.height()) == (features::WIDTH as u8, 20)
            && matches!(
                rules.rotation_system(),
                RotationSystem::Srs | RotationSystem::SrsPlus
            )
            && rules.pieces().is_empty()
            && rules.allow_hold()
            && view.draws.len() >= LEAST_DRAWS
            // The networks count on free movement, which fast gravity takes from a high stack.
            && (gravity.numerator() < gravity.denominator() || has_room);
        let attacks = rules.attack().lines(Clear::plain(4)) > 0;
        match rules.spin_rule() {
            _ if rules.cheese_rows() > 0 && is_modern => Self::Learned(Network::CHEESE, Aim::Dig),
            _ if rules.counts_garbage_rows() || !attacks => Self::Survive,
            SpinRule::ThreeCorners if is_modern && has_room && !view.was_attacked => {
                Self::Learned(Network::ALONE, Aim::Attack)
            }
            SpinRule::ThreeCorners if is_modern => Self::Learned(Network::GUIDELINE, Aim::Attack),
            SpinRule::AllMini | SpinRule::AllMiniPlus | SpinRule::All if is_modern => {
                Self::Learned(Network::LEAGUE, Aim::Attack)
            }
            _ if has_room => Self::Build,
            _ => Self::Survive,
        }
    }
}

fn room(rules: &Rules, position: &Position) -> u8 {
    let height = position.columns.height().saturating_add(position.waiting);
    rules.height().saturating_sub(height)
}

/// The cells over the hole of the highest row of garbage.
fn cover(position: &Position) -> i32 {
    let y = top(position.garbage).saturating_sub(1);
    let columns = position.columns.columns().iter().map(|column| column >> y);
    let over_holes = columns.filter(|cells| cells & 1 == 0);
    over_holes.map(u64::count_ones).sum::<u32>() as i32
}

pub(super) fn is_cramped(rules: &Rules, position: &Position) -> bool {
    room(rules, position) <= CRAMPED_ROOM
}

/// The terms by which one search judges all of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Judge<'a> {
    pub(super) rules: Rules,
    style: Style<'a>,
    /// Every cell in which a piece can appear.
    doorway: Columns,
    door_columns: Range<usize>,
    /// The highest stack that is clear of the doorway.
    lintel: u8,
}

impl<'a> Judge<'a> {
    /// The score of a piece that has nowhere to go.
    pub(super) const NO_MOVE: i32 = 5 * ROW_STICKING_OUT;

    pub(super) fn new(rules: &Rules, style: Style<'a>) -> Self {
        let empty = rules.empty_board();
        let (mut doorway, mut lintel) = (Columns::of(&empty), rules.total_rows());
        let pieces = rules.dealt_pieces();
        for spawned in pieces.filter_map(|piece| rules.spawn(&empty, piece)) {
            doorway.fill(spawned);
            lintel = lintel.min(spawned.corner().y());
        }
        let in_door = || doorway.columns().iter().map(|&column| column != 0);
        let left = in_door().position(|inside| inside).unwrap_or(0);
        Self {
            rules: rules.clone(),
            style,
            door_columns: left..left + in_door().filter(|&inside| inside).count(),
            doorway,
            lintel,
        }
    }

    pub(super) fn is_learned(&self) -> bool {
        matches!(self.style, Style::Learned(..))
    }

    /// What `value` is worth if it comes so many `turns` later.
    #[inline]
    pub(super) fn discounted(&self, value: i32, turns: usize) -> i32 {
        match self.style {
            Style::Learned(..) => Network::discounted(value, turns),
            Style::Survive | Style::Build => value,
        }
    }

    /// Plays `target` in a turn that has `drawn` a piece, and returns what that earns.
    #[inline]
    pub(super) fn play(&self, at: &mut Position, drawn: Piece, target: Move) -> i32 {
        let (rules, placement) = (&self.rules, target.placement());
        if placement.piece() != drawn {
            at.spare = Some(drawn);
        }
        let bottom = placement.corner().y() + at.risen;
        let full = at.columns.fill(placement);
        let (mut lines, mut dug, mut attack, mut earned) = (0, 0, 0, 0);
        if full != 0 {
            (lines, dug) = (full.count_ones(), (full & at.garbage).count_ones());
            at.columns.remove(full);
            remove_rows(core::slice::from_mut(&mut at.garbage), full);
            at.to_dig -= dug.min(at.to_dig) * u32::from(at.to_dig != u32::MAX);
        }
        let is_empty = full != 0 && at.risen == 0 && at.columns.height() == 0;
        let clear = rules.record(&mut at.streak, lines as usize, target.spin(), is_empty);
        if full != 0 || target.spin() != Spin::None {
            let (table, clear) = (rules.attack(), clear.with_garbage(dug > 0));
            attack = i32::from(table.lines(clear)) + i32::from(table.surge_lines(clear));
            at.waiting -= attack.min(at.waiting.into()) as u8;
        }
        if at.to_dig == 0 || is_empty && rules.goal() == Goal::EmptyField {
            earned += GOAL;
        }
        self.raise_garbage(at, lines, dug);

        let door = &at.columns.columns()[self.door_columns.clone()];
        let height = top(door.iter().fold(0, |rows, column| rows | column)) + at.risen;
        let is_blocked = height > self.lintel
            && (at.risen >= self.lintel || at.columns.meets(&self.doorway, at.risen));
        earned += DEFEAT * i32::from(is_blocked || rules.lock_out() && bottom >= rules.height());

        let landing = 2 * i32::from(bottom) + i32::from(placement.height()) - 1;
        let sticking_out = (bottom + placement.height()).saturating_sub(rules.height());
        let sticking_out = ROW_STICKING_OUT * i32::from(sticking_out);
        earned
            + match self.style {
                Style::Learned(_, Aim::Dig) => LINE * dug as i32,
                Style::Learned(_, Aim::Attack) => {
                    let exposed =
                        i32::from((height + ROOM_FOR_A_SPIKE).saturating_sub(self.lintel));
                    LINE * attack - LINE / 64 * exposed * exposed
                }
                Style::Build => {
                    let t_spins = rules.spin_rule() != SpinRule::Off;
                    let wastes_t = t_spins && placement.piece() == Piece::T && attack < 2;
                    ATTACKING_HALF_ROW * landing
                        + LINE_SENT * attack
                        + WEAK_CLEAR * i32::from(attack < lines as i32)
                        + WASTED_T * i32::from(wastes_t)
                        + sticking_out
                }
                Style::Survive => {
                    let cells = placement.cells().filter(|cell| full >> cell.y() & 1 == 1);
                    let eroded = lines as i32 * cells.count() as i32;
                    HALF_ROW_OF_LANDING * landing + ERODED_CELL * eroded + sticking_out
                }
            }
    }

    /// Lets the waiting garbage and the cheese rise, after a lock that cleared so many `lines`.
    #[inline]
    fn raise_garbage(&self, at: &mut Position, lines: u32, dug: u32) {
        let (rules, mut rows) = (&self.rules, 0);
        if at.waiting > 0 && (lines == 0 || !rules.garbage().blocking()) {
            rows = at.waiting.min(rules.garbage().cap());
            at.waiting -= rows;
        }
        if rules.cheese_rows() > 0 {
            let standing = at.garbage.count_ones() + u32::from(at.risen + rows);
            let wanted = match (lines, dug) {
                (0, _) => rules.cheese_rows().into(),
                (_, 0) => 0,
                _ => u32::from(rules.cheese_min_rows()).min(standing + 1),
            };
            rows += wanted.min(at.to_dig).saturating_sub(standing) as u8;
        }
        at.risen = (at.risen + rows).min(rules.total_rows());
    }

    /// What is to be hoped from `position`, with the next piece from `bag`. It counts only at the
    /// end of a line of play.
    #[inline]
    pub(super) fn outlook(&self, position: &Position, bag: Bag) -> i32 {
        match self.style {
            Style::Learned(network, aim) => {
                let is_near_the_goal = position.to_dig <= position.garbage.count_ones();
                let in_the_way = if is_near_the_goal { cover(position) } else { 0 };
                self.discounted(network.value(position, bag, aim), 1) + LAST_COVER * in_the_way
            }
            Style::Build => {
                promise(
                    position.columns.clone(),
                    self.rules.spin_rule() != SpinRule::Off,
                ) + BACK_TO_BACK * i32::from(position.streak.back_to_back())
            }
            Style::Survive => tidiness(&position.columns),
        }
    }
}
