//! The tap-to-blast rules, cell by cell on a map, as slowly and plainly as they are written.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use stars_core::{
    Board, Booster, Cell, Cover, Game, Kind, Obstacle, ObstacleType, Piece, Place, Pops, Rules,
    Target,
};

type At = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twin {
    rules: Rules,
    /// Every cell that is no gap, in the order of the cells.
    cells: BTreeMap<At, (Option<Piece>, Option<Cover>)>,
    pub goals_left: Vec<u32>,
    pub score: u64,
}

enum Shot {
    Area(Box<dyn Fn(At) -> bool>),
    Colour(At, Kind),
}

fn at(cell: Cell) -> At {
    (cell.x().into(), cell.y().into())
}

fn touch(a: At, b: At) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1
}

fn square(centre: At, radius: i32) -> Shot {
    Shot::Area(Box::new(move |(x, y)| {
        (x - centre.0).abs() <= radius && (y - centre.1).abs() <= radius
    }))
}

fn cross(centre: At, radius: i32) -> Shot {
    Shot::Area(Box::new(move |(x, y)| {
        (x - centre.0).abs() <= radius || (y - centre.1).abs() <= radius
    }))
}

impl Twin {
    pub fn of(game: &Game) -> Self {
        let mut twin = Self {
            rules: game.rules().clone(),
            cells: BTreeMap::new(),
            goals_left: game.goals_left().into(),
            score: game.score(),
        };
        twin.take_board(game.board());
        twin
    }

    fn take_board(&mut self, board: &Board) {
        let cells = board.cells().filter(|&cell| !board.is_gap(cell));
        self.cells = cells
            .map(|cell| (at(cell), (board.piece(cell), board.cover(cell))))
            .collect();
    }

    fn is_held(&self, at: At) -> bool {
        self.cells[&at].1.is_some_and(Cover::is_tight)
    }

    fn free(&self, at: At) -> Option<Piece> {
        self.cells.get(&at)?.0.filter(|_| !self.is_held(at))
    }

    fn put(&mut self, at: At, piece: Option<Piece>) {
        self.cells.get_mut(&at).unwrap().0 = piece;
    }

    fn type_of(&self, obstacle: Obstacle) -> ObstacleType {
        self.rules.obstacle(obstacle.sign()).unwrap()
    }

    fn all(&self, test: impl Fn(At) -> bool) -> Vec<At> {
        self.cells.keys().copied().filter(|&at| test(at)).collect()
    }

    /// The free pieces that are joined to `start` and pass the test.
    fn flood(&self, start: At, test: impl Fn(Piece) -> bool) -> Vec<At> {
        let (mut found, mut open) = (BTreeSet::new(), vec![start]);
        while let Some((x, y)) = open.pop() {
            if self.free((x, y)).is_some_and(&test) && found.insert((x, y)) {
                open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        found.into_iter().collect()
    }

    pub fn taps(&self) -> Vec<Cell> {
        let is_legal = |at| match self.free(at) {
            Some(tile @ Piece::Tile(_)) => {
                self.flood(at, |piece| piece == tile).len() >= self.rules.min_group()
            }
            piece => matches!(piece, Some(Piece::Booster(_))),
        };
        self.all(is_legal)
            .into_iter()
            .map(|(x, y)| Cell::new(x as u8, y as u8))
            .collect()
    }

    pub fn can_shuffle(&self) -> bool {
        let has_room = |at| {
            self.flood(at, |piece| matches!(piece, Piece::Tile(_)))
                .len()
                >= self.rules.min_group()
        };
        self.rules.refill() && !self.all(has_room).is_empty()
    }

    /// Takes the board that chance gave, if only its free tiles have changed.
    pub fn shuffle_to(&mut self, board: &Board) {
        let without_tiles = |twin: &Self| {
            let mut twin = twin.clone();
            for at in twin.all(|at| matches!(twin.free(at), Some(Piece::Tile(_)))) {
                twin.put(at, Kind::new(0).map(Piece::Tile));
            }
            twin
        };
        let before = without_tiles(self);
        self.take_board(board);
        assert_eq!(without_tiles(self), before);
        assert!(!self.taps().is_empty());
    }

    fn count(&mut self, target: Target, points: u32) {
        self.score += u64::from(points);
        if let Some(goal) = self
            .rules
            .goals()
            .iter()
            .position(|goal| goal.target() == target)
        {
            self.goals_left[goal] = self.goals_left[goal].saturating_sub(1);
        }
    }

    fn hurt(&mut self, obstacle: Obstacle) -> Option<Obstacle> {
        self.score += u64::from(self.rules.blast_points().hit());
        if obstacle.hp() == 1 {
            self.count(Target::Obstacle(obstacle.sign()), 0);
        }
        Obstacle::new(obstacle.sign(), obstacle.hp() - 1, obstacle.kind())
    }

    fn hurt_cover(&mut self, at: At, cover: Cover) {
        let same = if cover.is_tight() {
            Cover::tight
        } else {
            Cover::loose
        };
        self.cells.get_mut(&at).unwrap().1 = self.hurt(cover.obstacle()).map(same);
    }

    fn pop(&mut self, cells: &[At], kind: Kind, points_each: u32) {
        let before = self.clone();
        let minds = |obstacle: Obstacle| match before.type_of(obstacle).pop() {
            Pops::Any => true,
            Pops::Own => obstacle.kind() == Some(kind),
            pops => pops == Pops::Of(kind),
        };
        for (&at, &(_, cover)) in &before.cells {
            let touched = cells.iter().any(|&popped| touch(popped, at));
            match before.free(at) {
                Some(Piece::Tile(_)) if cells.contains(&at) => {
                    self.put(at, None);
                    self.count(Target::Tile(kind), points_each);
                }
                Some(Piece::Obstacle(obstacle)) if touched && minds(obstacle) => {
                    let left = self.hurt(obstacle);
                    self.put(at, left.map(Piece::Obstacle));
                }
                _ => {}
            }
            let reached = |cover: &Cover| {
                if cover.is_tight() {
                    touched
                } else {
                    cells.contains(&at)
                }
            };
            if let Some(cover) = cover.filter(|cover| reached(cover) && minds(cover.obstacle())) {
                self.hurt_cover(at, cover);
            }
        }
    }

    fn shot(&self, at: At, booster: Booster) -> Shot {
        match booster {
            Booster::Rocket => Shot::Area(Box::new(move |(_, y)| y == at.1)),
            Booster::UprightRocket => Shot::Area(Box::new(move |(x, _)| x == at.0)),
            Booster::ColorBomb(kind) => Shot::Colour(at, kind),
            _ => square(at, self.rules.boosters().bomb_radius().into()),
        }
    }

    fn tap_group(&mut self, tapped: At, kind: Kind) {
        let group = self.flood(tapped, |piece| piece == Piece::Tile(kind));
        self.score += self.rules.points(group.len());
        self.pop(&group, kind, 0);
        let span = |place: fn(&At) -> i32| group.iter().map(place).collect::<BTreeSet<_>>().len();
        let is_tall = span(|at| at.1) > span(|at| at.0);
        let sizes = self.rules.boosters();
        for (size, booster) in [
            (
                sizes.rocket(),
                if is_tall {
                    Booster::UprightRocket
                } else {
                    Booster::Rocket
                },
            ),
            (sizes.bomb(), Booster::Bomb),
            (sizes.color_bomb(), Booster::ColorBomb(kind)),
        ] {
            if size.is_some_and(|size| group.len() >= size) {
                self.put(tapped, Some(Piece::Booster(booster)));
            }
        }
    }

    fn first_shots(&mut self, tapped: At) -> Vec<Shot> {
        use Booster::{Bomb, ColorBomb, Rocket, UprightRocket};
        let mut boosters = Vec::new();
        for at in self.flood(tapped, |piece| matches!(piece, Piece::Booster(_))) {
            if let Some(Piece::Booster(booster)) = self.free(at) {
                boosters.push(booster);
            }
            self.put(at, None);
        }
        boosters.sort_by_key(|booster| (!matches!(booster, ColorBomb(_)), *booster != Bomb));
        let radius = i32::from(self.rules.boosters().bomb_radius());
        match boosters[..] {
            [single] => vec![self.shot(tapped, single)],
            [ColorBomb(_), ColorBomb(_), ..] => vec![square(tapped, 99)],
            [ColorBomb(kind), other, ..] => {
                let tiles = self.all(|at| self.free(at) == Some(Piece::Tile(kind)));
                let convert = |at: At| {
                    self.put(at, None);
                    self.count(Target::Tile(kind), self.rules.blast_points().tile());
                    let rocket = [Rocket, UprightRocket][(at.0 + at.1) as usize % 2];
                    self.shot(at, if other == Bomb { Bomb } else { rocket })
                };
                tiles.into_iter().map(convert).collect()
            }
            [Bomb, Bomb, ..] => vec![square(tapped, 2 * radius + 1)],
            [Bomb, ..] => vec![cross(tapped, radius)],
            _ => vec![cross(tapped, 0)],
        }
    }

    pub fn tap(&mut self, cell: Cell) {
        if let Some(Piece::Tile(kind)) = self.free(at(cell)) {
            return self.tap_group(at(cell), kind);
        }
        let per_tile = self.rules.blast_points().tile();
        let mut queue = VecDeque::from(self.first_shots(at(cell)));
        while let Some(shot) = queue.pop_front() {
            let before = self.clone();
            let area = match shot {
                Shot::Area(area) => before.all(area),
                Shot::Colour(own, kind) => {
                    let cells =
                        before.all(|at| at == own || before.free(at) == Some(Piece::Tile(kind)));
                    self.pop(&cells, kind, per_tile);
                    continue;
                }
            };
            for at in area {
                if let Some(cover) = before.cells[&at]
                    .1
                    .filter(|cover| before.type_of(cover.obstacle()).blast())
                {
                    self.hurt_cover(at, cover);
                }
                let mut left = None;
                match before.free(at) {
                    Some(Piece::Tile(kind)) => self.count(Target::Tile(kind), per_tile),
                    Some(Piece::Booster(booster)) => queue.push_back(self.shot(at, booster)),
                    Some(Piece::Obstacle(obstacle)) if self.type_of(obstacle).blast() => {
                        left = self.hurt(obstacle)
                    }
                    _ => continue,
                }
                self.put(at, left.map(Piece::Obstacle));
            }
        }
    }

    fn blocks(&self, at: At) -> bool {
        let is_fixed = |obstacle| self.type_of(obstacle).place() == Place::Fixed;
        self.is_held(at)
            || matches!(self.free(at), Some(Piece::Obstacle(obstacle)) if is_fixed(obstacle))
    }

    fn column(&self, x: i32) -> Vec<At> {
        self.cells
            .range((x, 0)..(x + 1, 0))
            .map(|(&at, _)| at)
            .collect()
    }

    /// Moves one piece down one cell, or one column left by one, if any can.
    fn nudge(&mut self) -> bool {
        let columns: Vec<_> = (0..self.rules.width().into())
            .map(|x| self.column(x))
            .collect();
        let is_empty = |at: &At| self.cells[at].0.is_none();
        let falls =
            |pair: &&[At]| is_empty(&pair[0]) && !is_empty(&pair[1]) && !self.blocks(pair[1]);
        let is_loose = |column: &[At]| {
            column.len() == usize::from(self.rules.height())
                && column
                    .iter()
                    .all(|&at| self.cells[&at].1.is_none() && !self.blocks(at))
        };
        let slides = |pair: &&[Vec<At>]| {
            self.rules.collapse()
                && pair.iter().all(|column| is_loose(column))
                && pair[0].iter().all(is_empty)
                && !pair[1].iter().all(is_empty)
        };
        let fall = |column: &Vec<At>| column.windows(2).find(falls).map(|pair| (pair[0], pair[1]));
        let mut moves: Vec<_> = columns.iter().filter_map(fall).collect();
        if let Some(pair) = columns.windows(2).find(slides).filter(|_| moves.is_empty()) {
            moves.extend(pair[0].iter().copied().zip(pair[1].iter().copied()));
        }
        for &(to, from) in &moves {
            self.put(to, self.cells[&from].0);
            self.put(from, None);
        }
        !moves.is_empty()
    }

    /// The twin has no generator, so it is told the pieces that enter.
    pub fn settle(&mut self, entering: &mut impl Iterator<Item = Piece>) {
        loop {
            while self.nudge() {}
            let is_open = |at: At| {
                !self
                    .column(at.0)
                    .into_iter()
                    .any(|over| over.1 > at.1 && self.blocks(over))
            };
            for at in
                self.all(|at| self.rules.refill() && self.cells[&at].0.is_none() && is_open(at))
            {
                self.put(
                    at,
                    Some(entering.next().expect("the rules call for a piece")),
                );
            }
            let mut goes_on = false;
            for x in 0..self.rules.width().into() {
                let Some(&lowest) = self.column(x).first() else {
                    continue;
                };
                match self.free(lowest) {
                    Some(Piece::Obstacle(obstacle)) if self.type_of(obstacle).exit() => {
                        self.put(lowest, None);
                        self.count(
                            Target::Obstacle(obstacle.sign()),
                            self.rules.blast_points().collected(),
                        );
                        goes_on = true;
                    }
                    _ => {}
                }
            }
            if !goes_on {
                return;
            }
        }
    }
}
