//! A board that knows what every empty point offers each colour, kept up to date move by move.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::cell::{Cell, Cells, DIRECTIONS};
use super::color_rules::ColorRules;
use super::evaluation::{Cross, Evaluation, Threat};
use super::shape::{REACH, Shape, Shapes, WALL, stone_code};
use crate::board::{Board, Color, Point};
use crate::rules::Rules;
use game_support::Checksum;

/// The walls before a line's first point: enough for the window of the farthest neighbour.
const MARGIN: usize = 2 * REACH;
/// The low bit of each of the eleven points in a window.
const WINDOW_POINTS: u64 = 0x15_5555;

#[derive(Clone, Copy, Debug, Default)]
struct Spot {
    cross: Cross,
    evaluation: Evaluation,
}

/// Sums over the empty points, for one colour.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    value: i32,
    threats: [u16; Threat::COUNT],
    /// The points that make a four or a five.
    fours: Cells,
}

impl Totals {
    #[inline]
    fn replace(&mut self, cell: Cell, old: Evaluation, new: Evaluation) {
        self.value += i32::from(new.value - old.value);
        if old.threat != new.threat {
            self.threats[old.threat as usize] -= 1;
            self.threats[new.threat as usize] += 1;
            if (old.threat >= Threat::Four) != (new.threat >= Threat::Four) {
                self.fours.toggle(cell);
            }
        }
    }
}

#[derive(Clone, Debug)]
struct Played {
    cell: Cell,
    totals: [Totals; 2],
    changes: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    rules: Rules,
    color_rules: [ColorRules; 2],
    shapes: [Box<Shapes>; 2],
    /// The evaluation of each cross for each colour, filled in on first use.
    evaluations: Vec<[Option<Evaluation>; 2]>,
    /// Follows the search only under rules with forbidden moves, for the rules to judge.
    board: Board,
    lines: Box<[[u128; Cell::LINES]; DIRECTIONS]>,
    spots: Box<[[Spot; 2]; Cell::COUNT]>,
    totals: [Totals; 2],
    stones: Cells,
    empty: Cells,
    to_move: Color,
    key: u64,
    played: Vec<Played>,
    changes: Vec<(Cell, [Spot; 2])>,
}

impl Position {
    pub(super) fn new(rules: &Rules, board: &Board, to_move: Color) -> Self {
        let color_rules = Color::ALL.map(|color| ColorRules::of(rules, color));
        let mut position = Self {
            rules: rules.clone(),
            color_rules,
            shapes: Color::ALL.map(|color| Shapes::new(color, color_rules[color as usize])),
            evaluations: vec![[None; 2]; Cross::COUNT],
            board: board.clone(),
            lines: Box::new([[0; Cell::LINES]; DIRECTIONS]),
            spots: Box::new([Default::default(); Cell::COUNT]),
            totals: Default::default(),
            stones: Cells::default(),
            empty: Cells::default(),
            to_move,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
        };
        position.load(board, to_move);
        position
    }

    /// Starts again from `board`, under the same rules.
    pub(super) fn load(&mut self, board: &Board, to_move: Color) {
        self.board = board.clone();
        self.to_move = to_move;
        self.key = 0;
        self.lines.fill([u128::MAX; Cell::LINES]);
        self.spots.fill(Default::default());
        (self.stones, self.empty, self.totals) = Default::default();
        for totals in &mut self.totals {
            totals.threats[Threat::None as usize] = Cell::COUNT as u16;
        }
        let size = board.size();
        for point in (0..size).flat_map(|x| (0..size).map(move |y| Point::new(x, y))) {
            let cell = Cell::of(point);
            self.empty.insert(cell);
            self.flip_code(cell, WALL);
            if let Some(color) = board.get(point) {
                self.flip_stone(cell, color);
            }
        }
        for cell in self.empty.iter() {
            for direction in 0..DIRECTIONS {
                self.refresh(cell, direction, self.window(cell, direction));
            }
        }
        self.played.clear();
        self.changes.clear();
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.played.push(Played {
            cell,
            totals: self.totals,
            changes: self.changes.len(),
        });
        self.flip_stone(cell, self.to_move);
        if self.has_fouls() {
            self.board.put(cell.point(), Some(self.to_move));
        }
        self.to_move = self.to_move.opponent();
        for (totals, spot) in iter::zip(&mut self.totals, self.spots[cell.index()]) {
            totals.replace(cell, spot.evaluation, Evaluation::default());
        }
        // The fifth point away matters only where something can spoil a five.
        let plain = |own_rules: &ColorRules| own_rules.overline_wins && own_rules.blocked_five_wins;
        let reach = if self.color_rules.iter().all(plain) {
            WINDOW_POINTS >> 4 << 2
        } else {
            WINDOW_POINTS
        };
        for (direction, (line, place)) in cell.lines().into_iter().enumerate() {
            let around = (self.lines[direction][line] >> (2 * place)) as u64;
            for (shift, steps) in gaps(around >> (2 * REACH), reach) {
                self.refresh(cell.along(direction, steps), direction, around >> shift);
            }
        }
    }

    /// Takes back the last move, if there is one.
    pub(super) fn undo(&mut self) {
        let Some(played) = self.played.pop() else {
            return;
        };
        self.to_move = self.to_move.opponent();
        self.flip_stone(played.cell, self.to_move);
        if self.has_fouls() {
            self.board.put(played.cell.point(), None);
        }
        self.totals = played.totals;
        // A move changes no cell twice, so the order is free.
        for (cell, spots) in self.changes.drain(played.changes..) {
            self.spots[cell.index()] = spots;
        }
    }

    fn flip_stone(&mut self, cell: Cell, color: Color) {
        self.flip_code(cell, stone_code(color));
        self.stones.toggle(cell);
        self.empty.toggle(cell);
        let stone = 2 * cell.index() as u64 + color as u64;
        self.key ^= Checksum::default().add(stone).finish();
    }

    fn flip_code(&mut self, cell: Cell, code: u8) {
        for (lines, (line, place)) in iter::zip(&mut *self.lines, cell.lines()) {
            lines[line] ^= u128::from(code) << (2 * (place + MARGIN));
        }
    }

    #[inline(always)]
    fn refresh(&mut self, cell: Cell, direction: usize, window: u64) {
        let spots = &mut self.spots[cell.index()];
        self.changes.push((cell, *spots));
        for (side, spot) in spots.iter_mut().enumerate() {
            let cross = spot.cross.with(direction, self.shapes[side].at(window));
            let evaluation = *self.evaluations[cross.index()][side]
                .get_or_insert_with(|| Evaluation::of(cross, self.color_rules[side]));
            self.totals[side].replace(cell, spot.evaluation, evaluation);
            *spot = Spot { cross, evaluation };
        }
    }

    /// The line around `cell`, from five points before it.
    fn window(&self, cell: Cell, direction: usize) -> u64 {
        let (line, place) = cell.lines()[direction];
        (self.lines[direction][line] >> (2 * (place + MARGIN - REACH))) as u64
    }

    /// The points where the side to move could bring the opponent's threat at `cell` below
    /// `threat`, which is a five or an unstoppable four.
    pub(super) fn spoilers(&self, cell: Cell, threat: Threat) -> Cells {
        let side = self.to_move.opponent() as usize;
        let cross = self.spots[cell.index()][side].cross;
        let mut spoilers = Cells::default();
        spoilers.insert(cell);
        for direction in (0..DIRECTIONS).filter(|&line| cross.shape(line) >= Shape::Four) {
            let window = self.window(cell, direction);
            for (shift, steps) in gaps(window, WINDOW_POINTS) {
                let blocked = window | u64::from(stone_code(self.to_move)) << shift;
                let after = cross.with(direction, self.shapes[side].at(blocked));
                let evaluation = || {
                    let known = self.evaluations[after.index()][side];
                    known.unwrap_or_else(|| Evaluation::of(after, self.color_rules[side]))
                };
                if after != cross && evaluation().threat < threat {
                    spoilers.insert(cell.along(direction, steps));
                }
            }
        }
        spoilers
    }

    pub(super) fn is_legal(&self, cell: Cell, color: Color) -> bool {
        !self.evaluation(cell, color).suspect
            || self.rules.foul(&self.board, cell.point(), color).is_none()
    }

    fn has_fouls(&self) -> bool {
        self.color_rules
            .iter()
            .any(|own_rules| own_rules.has_fouls())
    }

    pub(super) fn own_rules(&self, color: Color) -> ColorRules {
        self.color_rules[color as usize]
    }

    pub(super) fn to_move(&self) -> Color {
        self.to_move
    }

    /// A hash of the stones and the side to move.
    pub(super) fn key(&self) -> u64 {
        match self.to_move {
            Color::Black => !self.key,
            Color::White => self.key,
        }
    }

    /// The moves since the position was loaded.
    pub(super) fn moves(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.played.iter().map(|played| played.cell)
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    /// The empty points within two steps of a stone.
    pub(super) fn nearby(&self) -> Cells {
        self.stones.grown().grown().and(&self.empty)
    }

    pub(super) fn evaluation(&self, cell: Cell, color: Color) -> Evaluation {
        self.spots[cell.index()][color as usize].evaluation
    }

    /// The sum of the values of the empty points.
    pub(super) fn value(&self, color: Color) -> i32 {
        self.totals[color as usize].value
    }

    /// The same sum before the last move.
    pub(super) fn value_before(&self, color: Color) -> i32 {
        let totals = self.played.last().map_or(&self.totals, |last| &last.totals);
        totals[color as usize].value
    }

    /// Whether an empty point, forbidden or not, makes exactly this threat.
    pub(super) fn has(&self, color: Color, threat: Threat) -> bool {
        self.totals[color as usize].threats[threat as usize] > 0
    }

    /// The empty points, forbidden or not, that make a four or a five.
    pub(super) fn fours(&self, color: Color) -> &Cells {
        &self.totals[color as usize].fours
    }
}

/// The empty points of a window among `points`: the shift of each, and its steps from the middle.
fn gaps(window: u64, points: u64) -> impl Iterator<Item = (u32, isize)> {
    let mut gaps = !(window | window >> 1) & points;
    iter::from_fn(move || {
        let shift = (gaps != 0).then(|| gaps.trailing_zeros())?;
        gaps &= gaps - 1;
        Some((shift, shift as isize / 2 - REACH as isize))
    })
}
