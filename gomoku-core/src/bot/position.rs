//! A board that knows what every empty point offers each colour, kept up to date move by move.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter;

use super::cell::{Cell, Cells, DIRECTIONS};
use super::color_rules::ColorRules;
use super::cross::{Cross, Pattern, Patterns, Threat};
use super::random::mix;
use super::shape::{REACH, Shape, Shapes, WALL, stone_code};
use super::spot::{Change, MOST_CHANGES, Played, Spot, Summary};
use crate::board::{Board, Color, Point};
use crate::rules::Rules;

/// The walls before a line's first point: enough for the window of the farthest neighbour.
const MARGIN: usize = 2 * REACH;
/// The low bit of each of the eleven points in a window.
const WINDOW_POINTS: u64 = 0x15_5555;

#[derive(Clone, Debug)]
pub(super) struct Position {
    rules: Rules,
    color_rules: [ColorRules; 2],
    has_fouls: bool,
    /// The points of a window that can change the shape at its middle.
    reach: u64,
    shapes: Shapes,
    patterns: Patterns,
    /// Follows the search only under rules with forbidden moves, for the rules to judge.
    board: Board,
    lines: Box<[[u128; Cell::LINES]; DIRECTIONS]>,
    spots: Box<[Spot; Cell::COUNT]>,
    summary: Summary,
    empty: Cells,
    to_move: Color,
    /// The first `ply` are the moves on the board, and the rest is room for more.
    played: Vec<Played>,
    ply: usize,
}

impl Position {
    pub(super) fn new(rules: &Rules, board: &Board, to_move: Color) -> Self {
        let color_rules = Color::ALL.map(|color| ColorRules::of(rules, color));
        // The fifth point away matters only where something can spoil a five.
        let is_plain = |rules: &ColorRules| rules.overline_wins && rules.blocked_five_wins;
        let (steps, reach) = match color_rules.iter().all(is_plain) {
            true => (REACH - 1, WINDOW_POINTS >> 4 << 2),
            false => (REACH, WINDOW_POINTS),
        };
        let mut position = Self {
            rules: rules.clone(),
            color_rules,
            has_fouls: color_rules.iter().any(|rules| rules.has_fouls()),
            reach,
            shapes: Shapes::new(color_rules, steps),
            patterns: Patterns::new(color_rules),
            board: board.clone(),
            lines: Box::new([[0; Cell::LINES]; DIRECTIONS]),
            spots: Box::new([Spot::default(); Cell::COUNT]),
            summary: Summary::default(),
            empty: Cells::default(),
            to_move,
            played: Vec::new(),
            ply: 0,
        };
        position.load(board, to_move);
        position
    }

    /// Starts again from `board`, under the same rules.
    pub(super) fn load(&mut self, board: &Board, to_move: Color) {
        self.board = board.clone();
        self.to_move = to_move;
        self.lines.fill([u128::MAX; Cell::LINES]);
        (self.empty, self.summary) = Default::default();
        self.ply = 0;
        for point in board.empty_points() {
            self.empty.insert(Cell::of(point));
            self.flip_code(Cell::of(point), WALL);
        }
        for color in Color::ALL {
            for cell in board.stones(color).into_iter().map(Cell::of) {
                self.flip_code(cell, WALL ^ stone_code(color));
                self.note_stone(cell, color);
            }
        }
        for cell in self.empty.iter() {
            let shapes =
                |direction| self.shapes.at(self.window(cell, direction)) << (4 * direction);
            let spot = Spot::new((0..DIRECTIONS).map(shapes).sum(), &self.patterns);
            self.spots[cell.index()] = spot;
            self.summary
                .replace(cell, Default::default(), spot.patterns);
        }
    }

    pub(super) fn play(&mut self, cell: Cell) {
        if self.ply == self.played.len() {
            self.make_room();
        }
        let played = &mut self.played[self.ply];
        (played.cell, played.before) = (cell, self.summary);
        self.note_stone(cell, self.to_move);
        self.flip_stone(cell, Some(self.to_move));
        self.update_around(cell);
        self.to_move = self.to_move.opponent();
        self.ply += 1;
    }

    #[cold]
    fn make_room(&mut self) {
        self.played.push(Played {
            cell: Cell::default(),
            before: Summary::default(),
            changes: [Change::default(); MOST_CHANGES],
            change_count: 0,
        });
    }

    /// Whether a neighbour changes is hard to predict, so the changes are first listed without a
    /// branch, and then made.
    #[inline(always)]
    fn update_around(&mut self, cell: Cell) {
        let mut found = [(cell, 0); MOST_CHANGES];
        let mut count = 1;
        for (direction, (line, place)) in cell.lines().into_iter().enumerate() {
            let around = (self.lines[direction][line % Cell::LINES] >> (2 * place)) as u64;
            for (shift, steps) in gaps(around >> (2 * REACH), self.reach) {
                let neighbour = cell.along(direction, steps);
                let before = self.spots[neighbour.index()].crosses;
                let after = with_line(before, direction, self.shapes.at(around >> shift));
                found[count % MOST_CHANGES] = (neighbour, after);
                count += usize::from(after != before);
            }
        }
        let played = &mut self.played[self.ply];
        played.change_count = count;
        for (change, &(cell, crosses)) in iter::zip(&mut played.changes, &found[..count]) {
            let after = Spot::new(crosses, &self.patterns);
            let before = core::mem::replace(&mut self.spots[cell.index()], after);
            self.summary.replace(cell, before.patterns, after.patterns);
            *change = Change {
                cell,
                before,
                classes_after: [after.patterns[0].class, after.patterns[1].class],
            };
        }
    }

    /// Takes back the last move, of which there must be one.
    pub(super) fn undo(&mut self) {
        self.ply -= 1;
        self.to_move = self.to_move.opponent();
        let played = &self.played[self.ply];
        self.summary = played.before;
        // A move changes no cell twice, so the order is free.
        for change in played.changes() {
            self.spots[change.cell.index()] = change.before;
        }
        self.flip_stone(played.cell, None);
    }

    /// Takes back moves until `ply` are left.
    pub(super) fn undo_to(&mut self, ply: usize) {
        (ply..self.ply()).for_each(|_| self.undo());
    }

    #[inline(always)]
    fn note_stone(&mut self, cell: Cell, color: Color) {
        self.summary.near_stones.insert_around(cell);
        self.summary.key ^= stone_key(cell, color);
    }

    #[inline(always)]
    fn flip_code(&mut self, cell: Cell, code: u8) {
        for (lines, (line, place)) in iter::zip(&mut *self.lines, cell.lines()) {
            lines[line % Cell::LINES] ^= u128::from(code) << (2 * (place + MARGIN));
        }
    }

    /// Puts a stone of the side to move on `cell`, or takes it off.
    #[inline(always)]
    fn flip_stone(&mut self, cell: Cell, stone: Option<Color>) {
        self.flip_code(cell, stone_code(self.to_move));
        self.empty.toggle(cell);
        if self.has_fouls {
            self.board.put(cell.point(), stone);
        }
    }

    /// The line around `cell`, from five points before it.
    pub(super) fn window(&self, cell: Cell, direction: usize) -> u64 {
        let (line, place) = cell.lines()[direction];
        (self.lines[direction][line] >> (2 * (place + MARGIN - REACH))) as u64
    }

    /// The points where the side to move could bring the opponent's threat at `cell` below
    /// `threat`, which is a five or an unstoppable four.
    pub(super) fn spoilers(&self, cell: Cell, threat: Threat) -> Cells {
        let opponent = self.to_move.opponent();
        let mut spoilers = Cells::default();
        spoilers.insert(cell);
        if threat == Threat::Five && self.own_rules(opponent).blocked_five_wins {
            return spoilers;
        }
        let crosses = self.spots[cell.index()].crosses;
        let theirs = |crosses: u32| Cross((crosses >> (16 * opponent as u32)) as u16);
        let is_four = |&direction: &usize| theirs(crosses).shape(direction) >= Shape::Four;
        for direction in (0..DIRECTIONS).filter(is_four) {
            let window = self.window(cell, direction);
            for (shift, steps) in gaps(window, self.reach & !(1 << (2 * REACH))) {
                let blocked = window | u64::from(stone_code(self.to_move)) << shift;
                let after = with_line(crosses, direction, self.shapes.at(blocked));
                if self.patterns.of(theirs(after)).threat < threat {
                    spoilers.insert(cell.along(direction, steps));
                }
            }
        }
        spoilers
    }

    /// Whether `color` makes a free four at `cell` along the row or the column.
    pub(super) fn has_straight_free_four(&self, cell: Cell, color: Color) -> bool {
        (0..2).any(|direction| self.cross(cell, color).shape(direction) == Shape::FreeFour)
    }

    /// Whether `cell` may be a double three that is forbidden to `color`.
    pub(super) fn may_be_double_three(&self, cell: Cell, color: Color) -> bool {
        self.cross(cell, color)
            .may_be_double_three(self.own_rules(color))
    }

    fn cross(&self, cell: Cell, color: Color) -> Cross {
        Cross((self.spots[cell.index()].crosses >> (16 * color as u32)) as u16)
    }

    /// Whether `cell` may be forbidden to `color`.
    #[inline]
    pub(super) fn is_suspect(&self, cell: Cell, color: Color) -> bool {
        self.pattern(cell, color).suspect >> color as u8 & 1 == 1
    }

    #[inline]
    pub(super) fn is_legal(&self, cell: Cell, color: Color) -> bool {
        !self.is_suspect(cell, color) || self.judge_allows(cell.point(), color)
    }

    #[inline(never)]
    fn judge_allows(&self, point: Point, color: Color) -> bool {
        self.rules.foul(&self.board, point, color).is_none()
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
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
            Color::Black => !self.summary.key,
            Color::White => self.summary.key,
        }
    }

    /// The [`key`](Self::key) after a move at `cell`.
    #[inline]
    pub(super) fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ stone_key(cell, self.to_move)
    }

    /// The number of moves since the position was loaded.
    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    /// The stone of the move that led from `ply` to the next.
    pub(super) fn move_at(&self, ply: usize) -> Option<Cell> {
        Some(self.played[..self.ply].get(ply)?.cell)
    }

    /// What the move that led from `ply` to the next has changed.
    pub(super) fn changes_at(&self, ply: usize) -> &[Change] {
        self.played[ply].changes()
    }

    pub(super) fn empty(&self) -> &Cells {
        &self.empty
    }

    /// The empty points within two steps of a stone, or three along a line.
    pub(super) fn nearby(&self) -> Cells {
        self.summary.near_stones.and(&self.empty)
    }

    #[inline(always)]
    pub(super) fn pattern(&self, cell: Cell, color: Color) -> Pattern {
        self.spots[cell.index()].patterns[color as usize]
    }

    /// Black's class and white's.
    #[inline(always)]
    pub(super) fn classes(&self, cell: Cell) -> [u16; 2] {
        let [black, white] = self.spots[cell.index()].patterns;
        [black.class, white.class]
    }

    /// Whether an empty point, forbidden or not, makes exactly this threat, a double three or more.
    #[inline]
    pub(super) fn has(&self, color: Color, threat: Threat) -> bool {
        threat.is_in(self.summary.tallies[color as usize])
    }

    /// The empty points, forbidden or not, that make a four or a five.
    pub(super) fn fours(&self, color: Color) -> &Cells {
        &self.summary.fours[color as usize]
    }
}

#[inline(always)]
fn stone_key(cell: Cell, color: Color) -> u64 {
    mix(2 * cell.index() as u64 + color as u64)
}

/// `crosses` with both colours' `shapes` in one direction.
#[inline(always)]
fn with_line(crosses: u32, direction: usize, shapes: u32) -> u32 {
    crosses & !(0x000F_000F << (4 * direction)) | shapes << (4 * direction)
}

/// The empty points of a window among `points`: the shift of each, and its steps from the middle.
#[inline(always)]
fn gaps(window: u64, points: u64) -> impl Iterator<Item = (u32, isize)> {
    let mut gaps = !(window | window >> 1) & points;
    iter::from_fn(move || {
        let shift = (gaps != 0).then(|| gaps.trailing_zeros())?;
        gaps &= gaps - 1;
        Some((shift, (shift / 2) as isize - REACH as isize))
    })
}
