//! A piece as a picture and the place of the picture's top-left corner.

use tetris_core::{CustomPiece, Orientation, Piece, RotationSystem, Rules, Spin, SpinRule, Turn};

use super::grid::{Grid, Spot, spot};
use super::kicks;

/// The states of a piece in clockwise order from the one in which it appears, rows from the top.
#[rustfmt::skip]
fn pictures(system: RotationSystem, letter: char) -> &'static [&'static str] {
    use RotationSystem::{Ars, Basic, Nes};
    match (system, letter) {
        (_, 'O') => &["##/##"],
        (Basic, 'I') => &["#/#/#/#", "####"],
        (Basic, 'L') => &["..#/###", "#./#./##", "###/#..", "##/.#/.#"],
        (Basic, 'J') => &["#../###", "##/#./#.", "###/..#", ".#/.#/##"],
        (Basic, 'T') => &[".#./###", "#./##/#.", "###/.#.", ".#/##/.#"],
        (Basic, 'Z') => &["##./.##", ".#/##/#."],
        (Basic, 'S') => &[".##/##.", "#./##/.#"],
        (Nes, 'I') => &["..../..../####", "..#./..#./..#./..#."],
        (Nes, 'T') => &[".../###/.#.", ".#./##./.#.", ".#./###/...", ".#./.##/.#."],
        (Nes, 'J') => &[".../###/..#", ".#./.#./##.", "#../###/...", ".##/.#./.#."],
        (Nes, 'L') => &[".../###/#..", "##./.#./.#.", "..#/###/...", ".#./.#./.##"],
        (Nes, 'S') => &[".../.##/##.", ".#./.##/..#"],
        (Nes, 'Z') => &[".../##./.##", "..#/.##/.#."],
        (Ars, 'I') => &["..../####", "..#./..#./..#./..#."],
        (Ars, 'T') => &[".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."],
        (Ars, 'J') => &[".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."],
        (Ars, 'L') => &[".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"],
        (Ars, 'S') => &[".../.##/##.", "#../##./.#."],
        (Ars, 'Z') => &[".../##./.##", "..#/.##/.#."],
        (_, 'I') => &["..../####", "..#./..#./..#./..#.", "..../..../####", ".#../.#../.#../.#.."],
        (_, 'T') => &[".#./###/...", ".#./.##/.#.", ".../###/.#.", ".#./##./.#."],
        (_, 'J') => &["#../###/...", ".##/.#./.#.", ".../###/..#", ".#./.#./##."],
        (_, 'L') => &["..#/###/...", ".#./.#./.##", ".../###/#..", "##./.#./.#."],
        (_, 'S') => &[".##/##./...", ".#./.##/..#", ".../.##/##.", "#../##./.#."],
        (_, 'Z') => &["##./.##/...", "..#/.##/.#.", ".../##./.##", ".#./##./#.."],
        _ => panic!("{letter} is not a piece"),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub piece: Piece,
    /// What it has if it locks where it is.
    pub spin: Spin,
    system: RotationSystem,
    /// For a user's own piece: the side of its square, and its cells there as it appears.
    square: Option<(i32, [Option<Spot>; 5])>,
    state: usize,
    left: i32,
    top: i32,
}

impl Falling {
    pub fn spawn(piece: Piece, rules: &Rules) -> Self {
        let drawn = Self {
            piece,
            spin: Spin::None,
            system: rules.rotation_system(),
            square: custom(rules, piece).map(|custom| {
                let mut cells = custom.in_box().cells().map(spot);
                (
                    custom.box_size().into(),
                    std::array::from_fn(|_| cells.next()),
                )
            }),
            state: 0,
            left: 0,
            top: 0,
        };
        let ((left, bottom), (right, top)) = drawn.bounds();
        let (width, visible) = (i32::from(rules.width()), i32::from(rules.height()));
        let (spare, tall) = (width - (right - left + 1), top - bottom + 1);
        let ceiling = visible + i32::from(rules.hidden_rows());
        let (x, y) = match drawn.system {
            RotationSystem::Basic => (spare.min(width / 2 - 1), visible - tall),
            RotationSystem::Nes => ((spare + 1) / 2, visible - tall),
            RotationSystem::Ars => (spare / 2, visible - tall),
            _ => (spare / 2, visible - 1),
        };
        let y = (y + i32::from(rules.spawn_rise())).min(ceiling - tall);
        drawn.moved(x - left, y - bottom)
    }

    /// In ascending order.
    pub fn spots(self) -> Vec<Spot> {
        if let Some((side, cells)) = self.square {
            let turned = |cell| (0..self.state).fold(cell, |(x, y), _| (y, side - 1 - x));
            let placed = |(x, y)| (self.left + x, self.top - (side - 1) + y);
            let mut spots = Vec::from_iter(cells.into_iter().flatten().map(turned).map(placed));
            spots.sort_unstable();
            return spots;
        }
        let pictures = pictures(self.system, self.piece.letter());
        let (mut spots, mut at) = (Vec::with_capacity(5), (self.left, self.top));
        for mark in pictures[self.state % pictures.len()].bytes() {
            if mark == b'#' {
                spots.push(at);
            }
            at = match mark {
                b'/' => (self.left, at.1 - 1),
                _ => (at.0 + 1, at.1),
            };
        }
        spots.sort_unstable();
        spots
    }

    /// The bottom-left and top-right corners of its cells.
    fn bounds(self) -> (Spot, Spot) {
        let spots = self.spots();
        let rows = spots.iter().map(|&(_, y)| y);
        let (bottom, top) = (rows.clone().min().unwrap(), rows.max().unwrap());
        ((spots[0].0, bottom), (spots[spots.len() - 1].0, top))
    }

    pub fn bottom(self) -> i32 {
        self.bounds().0.1
    }

    /// The row about which the NES would turn it: the lowest of a flat I or of a T, J or L that
    /// lies on its back, and otherwise the next.
    pub fn pivot_row(self) -> i32 {
        let bottom = self.bottom();
        let on_bottom = self.spots().into_iter().filter(|&(_, y)| y == bottom);
        bottom + i32::from(on_bottom.count() < 3)
    }

    pub fn fits(self, grid: &Grid) -> bool {
        grid.has_room_for(&self.spots())
    }

    pub fn moved(self, right: i32, up: i32) -> Self {
        Self {
            left: self.left + right,
            top: self.top + up,
            spin: Spin::None,
            ..self
        }
    }

    /// Where it is after a step, if there is room.
    pub fn stepped(self, right: i32, up: i32, grid: &Grid) -> Option<Self> {
        Some(self.moved(right, up)).filter(|moved| moved.fits(grid))
    }

    pub fn landed(mut self, grid: &Grid) -> Self {
        while let Some(lower) = self.stepped(0, -1, grid) {
            self = lower;
        }
        self
    }

    /// Turned in place by so many quarters clockwise, whatever lies there.
    pub fn spun(self, quarters: usize) -> Self {
        let state = (self.state + quarters) % 4;
        Self { state, ..self }
    }

    /// Where it is after so many quarter turns clockwise, unless the turn is refused.
    pub fn turned(self, quarters: usize, grid: &Grid, rules: &Rules) -> Option<Self> {
        if quarters == 2 && self.system != RotationSystem::SrsPlus {
            return None;
        }
        let mut turned = self.spun(quarters);
        if self.system == RotationSystem::Basic && self.square.is_none() {
            let ((_, bottom), (right, _)) = turned.bounds();
            turned = turned.moved(0.min(grid.width() - 1 - right), 0.max(-bottom));
        }
        let mut tests = (1..).zip(
            [(0, 0)]
                .into_iter()
                .chain(self.kicks(quarters, grid, rules)),
        );
        let (test, turned) =
            tests.find_map(|(test, (x, y))| Some((test, turned.stepped(x, y, grid)?)))?;
        let by_corners = turned.corner_spin(grid, test == 5 && quarters != 2);
        let mut steps = [(-1, 0), (1, 0), (0, 1), (0, -1)].into_iter();
        let is_immobile = steps.all(|(x, y)| turned.stepped(x, y, grid).is_none());
        let spin = match (rules.spin_rule(), self.piece) {
            (SpinRule::Off, _) => Spin::None,
            (SpinRule::AllMiniPlus, _) if by_corners == Spin::None && is_immobile => Spin::Mini,
            (SpinRule::ThreeCorners, _) | (_, Piece::T) => by_corners,
            (SpinRule::AllMini, _) if is_immobile => Spin::Mini,
            (SpinRule::All, _) if is_immobile => Spin::Full,
            _ => Spin::None,
        };
        Some(Self { spin, ..turned })
    }

    fn kicks(self, quarters: usize, grid: &Grid, rules: &Rules) -> Vec<Spot> {
        if let Some(table) = custom(rules, self.piece).and_then(CustomPiece::kicks) {
            let turn = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise][quarters - 1];
            let own = table.get(Orientation::ALL[self.state], turn);
            return own.iter().map(|&(x, y)| (x.into(), y.into())).collect();
        }
        let letter = match self.square {
            Some((4.., _)) => 'I',
            Some(_) => 'T',
            None if self.is_caught_in_the_middle(quarters, grid) => return Vec::new(),
            None => self.piece.letter(),
        };
        kicks::later_tests(self.system, letter, self.state, self.spun(quarters).state).into()
    }

    /// The centre-column rule of ARS.
    fn is_caught_in_the_middle(self, quarters: usize, grid: &Grid) -> bool {
        let applies = matches!(self.piece, Piece::J | Piece::L | Piece::T) && self.state % 2 == 0;
        let blocked = self
            .spun(quarters)
            .spots()
            .into_iter()
            .filter(|&at| !grid.has_room_for(&[at]));
        let first = blocked.min_by_key(|&(x, y)| (-y, x));
        self.system == RotationSystem::Ars
            && applies
            && first.is_some_and(|(x, _)| x == self.left + 1)
    }

    fn corner_spin(self, grid: &Grid, by_fifth_test: bool) -> Spin {
        if self.piece != Piece::T {
            return Spin::None;
        }
        let spots = self.spots();
        let touches = |a: Spot, b: Spot| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1;
        let is_centre = |&&a: &&Spot| spots.iter().filter(|&&b| touches(a, b)).count() == 3;
        let &(x, y) = spots.iter().find(is_centre).unwrap();
        let is_point = |&&(a, b): &&Spot| !spots.contains(&(2 * x - a, 2 * y - b));
        let &point = spots.iter().find(is_point).unwrap();
        let mut filled = vec![
            (x - 1, y - 1),
            (x - 1, y + 1),
            (x + 1, y - 1),
            (x + 1, y + 1),
        ];
        filled.retain(|&corner| !grid.has_room_for(&[corner]));
        let in_front = filled.iter().filter(|&&corner| touches(corner, point));
        match filled.len() {
            ..3 => Spin::None,
            _ if in_front.count() == 2 || by_fifth_test => Spin::Full,
            _ => Spin::Mini,
        }
    }
}

/// The entry of `piece`, unless it turns as the rotation system says.
fn custom(rules: &Rules, piece: Piece) -> Option<&CustomPiece> {
    rules
        .pieces()
        .iter()
        .find(|custom| custom.piece() == piece && !custom.is_standard())
}
