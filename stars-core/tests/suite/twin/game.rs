//! A game on a [`Grid`]. It reads the options of the rules, and none of their arithmetic.

use std::collections::BTreeMap;
use std::time::Duration;

use stars_core::{Action, Cell, Edit, EndCause, Event, Events, Game, Kind, Outcome};
use stars_core::{PowerUp, Rules, Status};

use super::{Grid, scoring};

/// What chance decided in one step. The twin has no generator, so it is told.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Chance {
    tiles: BTreeMap<Cell, Kind>,
    deal: Option<Grid>,
    shuffle: Option<Grid>,
}

impl Chance {
    pub fn of(events: &Events) -> Self {
        let mut chance = Self::default();
        for event in events {
            match event {
                Event::Entered { cell, kind, .. } => {
                    chance.tiles.insert(*cell, *kind);
                }
                Event::Dealt { board, .. } => chance.deal = Some(Grid::of(board)),
                Event::Shuffled { board, .. } => chance.shuffle = Some(Grid::of(board)),
                _ => {}
            }
        }
        chance
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Playing,
    Paused,
    BetweenLevels,
    PlayedOut(Outcome),
    TimeUp,
    Ended(EndCause),
}

/// All that a player sees of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    grid: Grid,
    score: u64,
    time_left: Option<Duration>,
    moves_left: Option<u32>,
    level: u32,
    stock: Vec<u32>,
    stage: Stage,
}

impl View {
    pub fn of(game: &Game) -> Self {
        Self {
            grid: Grid::of(game.board()),
            score: game.score(),
            time_left: game.time_left(),
            moves_left: game.moves_left(),
            level: game.level(),
            stock: PowerUp::all().map(|each| game.stock(each)).collect(),
            stage: match game.status() {
                Status::Playing => Stage::Playing,
                Status::Paused => Stage::Paused,
                Status::LevelFinished => Stage::BetweenLevels,
                Status::Over(Outcome::TimeUp) => Stage::TimeUp,
                Status::Over(Outcome::Ended { cause, .. }) => Stage::Ended(cause),
                Status::Over(outcome) => Stage::PlayedOut(outcome),
                status => panic!("the twin does not know {status:?}"),
            },
        }
    }
}

#[derive(Clone, Debug)]
pub struct TwinGame {
    rules: Rules,
    pub now: View,
    /// The views before and after each move that can be undone.
    past: Vec<(View, View)>,
}

impl TwinGame {
    /// The position of `game`, with nothing to undo.
    pub fn of(game: &Game) -> Self {
        Self {
            rules: game.rules().clone(),
            now: View::of(game),
            past: Vec::new(),
        }
    }

    pub fn groups(&self) -> Vec<Vec<Cell>> {
        self.now.grid.groups(self.rules.min_group())
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        let undo = (!self.past.is_empty()).then_some(Action::Undo);
        match self.now.stage {
            Stage::Playing => {
                let pops = self.groups().into_iter().flatten().map(Action::Pop);
                let pause = self.rules.allow_pause().then_some(Action::Pause);
                pops.chain(pause)
                    .chain(undo)
                    .chain(self.power_ups())
                    .collect()
            }
            Stage::Paused => vec![Action::Resume],
            Stage::BetweenLevels => undo.into_iter().chain([Action::NextLevel]).collect(),
            Stage::PlayedOut(_) => undo.into_iter().collect(),
            Stage::TimeUp | Stage::Ended(_) => Vec::new(),
        }
    }

    fn power_ups(&self) -> Vec<Action> {
        let has = |power_up| self.now.stock[power_up as usize] > 0;
        let mut actions = Vec::new();
        for cell in self.now.grid.cells() {
            let Some(tile) = self.now.grid.get(cell) else {
                continue;
            };
            actions.extend(has(PowerUp::Remove).then_some(Action::Remove(cell)));
            let kinds = (0..self.rules.kinds()).filter_map(Kind::new);
            let others = kinds.filter(|&kind| kind != tile && has(PowerUp::Paint));
            actions.extend(others.map(|kind| Action::Paint(cell, kind)));
        }
        actions.extend(has(PowerUp::Shuffle).then_some(Action::Shuffle));
        actions
    }

    /// Whether the action was accepted.
    pub fn apply(&mut self, action: Action, chance: &mut Chance) -> bool {
        if !self.legal_actions().contains(&action) {
            return false;
        }
        match action {
            Action::Pause => self.now.stage = Stage::Paused,
            Action::Resume => self.now.stage = Stage::Playing,
            Action::Undo => self.undo(),
            Action::NextLevel => {
                self.now.grid = chance.deal.take().expect("a level is dealt");
                self.now.level = self.now.level.saturating_add(1);
                self.now.moves_left = self.rules.move_limit();
                self.now.stage = Stage::Playing;
                self.past.clear();
            }
            _ => {
                let before = self.now.clone();
                self.make_move(action, chance);
                self.come_to_rest(chance);
                if self.rules.allow_undo() {
                    self.past.push((before, self.now.clone()));
                }
            }
        }
        true
    }

    fn make_move(&mut self, action: Action, chance: &mut Chance) {
        match action {
            Action::Pop(cell) => {
                let size = self.now.grid.take_group(cell).len();
                self.add_score(scoring::group(&self.rules, size));
                if size >= self.rules.bonus_min_group() {
                    self.add_time(self.rules.bonus_per_tile().saturating_mul(size as u32));
                }
                self.now.moves_left = self.now.moves_left.map(|left| left - 1);
            }
            Action::Remove(cell) => {
                self.now.stock[PowerUp::Remove as usize] -= 1;
                self.now.grid.replace(cell, None);
                self.add_score(scoring::group(&self.rules, 1));
            }
            Action::Paint(cell, kind) => {
                self.now.stock[PowerUp::Paint as usize] -= 1;
                self.now.grid.replace(cell, Some(kind));
            }
            Action::Shuffle => {
                self.now.stock[PowerUp::Shuffle as usize] -= 1;
                let shuffled = chance.shuffle.take().expect("a shuffle is shown");
                assert_eq!(shape_and_tiles(&shuffled), shape_and_tiles(&self.now.grid));
                self.now.grid = shuffled;
                assert!(!self.groups().is_empty(), "a shuffle leaves a move");
            }
            action => panic!("the twin does not know {action:?}"),
        }
    }

    fn undo(&mut self) {
        let (before, after) = self.past.pop().unwrap();
        let now = &mut self.now;
        now.score = now.score.saturating_sub(after.score - before.score);
        if let Some(left) = &mut now.time_left {
            *left = left.saturating_sub(after.time_left.unwrap() - before.time_left.unwrap());
        }
        for (index, stock) in now.stock.iter_mut().enumerate() {
            *stock = stock.saturating_add(before.stock[index] - after.stock[index]);
        }
        (now.grid, now.moves_left, now.stage) = (before.grid, before.moves_left, Stage::Playing);
        self.advance(Duration::ZERO);
    }

    /// Whether the edit was accepted.
    pub fn edit(&mut self, edit: &Edit, chance: &mut Chance) -> bool {
        if !self.allows(edit) {
            return false;
        }
        let now = &mut self.now;
        let mut touched = false;
        match edit {
            Edit::SetCells(tiles) => {
                for &(cell, kind) in tiles {
                    touched |= now.grid.replace(cell, Some(kind)).is_some();
                }
            }
            Edit::RemoveTiles(cells) => {
                for &cell in cells {
                    touched |= now.grid.replace(cell, None).is_some();
                }
            }
            Edit::AddScore(points) => now.score = now.score.saturating_add_signed(*points),
            Edit::AddStock(power_up, count) => {
                let stock = &mut now.stock[*power_up as usize];
                *stock = stock.saturating_add_signed(*count);
            }
            Edit::AddTime(time) => self.add_time(*time),
            Edit::End(cause) => now.stage = Stage::Ended(*cause),
            edit => panic!("the twin does not know {edit:?}"),
        }
        if touched {
            self.past.clear();
            self.come_to_rest(chance);
        }
        true
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let (Stage::Playing, Some(left)) = (self.now.stage, &mut self.now.time_left) {
            *left = left.saturating_sub(elapsed);
            if left.is_zero() {
                self.now.stage = Stage::TimeUp;
            }
        }
    }

    fn allows(&self, edit: &Edit) -> bool {
        let View { grid, stage, .. } = &self.now;
        let in_level = matches!(stage, Stage::Playing | Stage::Paused);
        let replaces = |&(cell, kind): &(Cell, Kind)| {
            grid.get(cell).is_some() && kind.index() < self.rules.kinds()
        };
        let fits = match edit {
            Edit::SetCells(tiles) => in_level && tiles.iter().all(replaces),
            Edit::RemoveTiles(cells) => in_level && cells.iter().all(|&cell| grid.contains(cell)),
            Edit::AddTime(_) => self.now.time_left.is_some(),
            _ => true,
        };
        fits && (in_level || *stage == Stage::BetweenLevels)
    }

    fn add_score(&mut self, points: u64) {
        self.now.score = self.now.score.saturating_add(points);
    }

    fn add_time(&mut self, time: Duration) {
        self.now.time_left = self.now.time_left.map(|left| left.saturating_add(time));
    }

    fn come_to_rest(&mut self, chance: &mut Chance) {
        self.now.grid.settle();
        if self.rules.collapse() {
            self.now.grid.close_columns();
        }
        if self.rules.refill() {
            for cell in self.now.grid.cells() {
                if self.now.grid.get(cell).is_none() {
                    let kind = chance.tiles.remove(&cell).expect("a tile enters each hole");
                    self.now.grid.replace(cell, Some(kind));
                }
            }
            if self.groups().is_empty() {
                self.now.grid = chance.deal.take().expect("a dead board is dealt again");
            }
        }
        let tiles = self.now.grid.tile_count();
        let outcome = match self.now.moves_left {
            _ if tiles == 0 => Outcome::Cleared,
            _ if self.groups().is_empty() => Outcome::NoMoves,
            Some(0) => Outcome::OutOfMoves,
            _ => return,
        };
        self.add_score(scoring::end(&self.rules, tiles));
        self.now.stage = match scoring::target(&self.rules, self.now.level) {
            None => Stage::PlayedOut(outcome),
            Some(target) if self.now.score >= target => Stage::BetweenLevels,
            Some(_) => Stage::PlayedOut(Outcome::TargetMissed),
        };
    }
}

/// What a shuffle keeps.
fn shape_and_tiles(grid: &Grid) -> (Vec<bool>, Vec<Kind>) {
    let mut tiles: Vec<_> = grid.cells().filter_map(|cell| grid.get(cell)).collect();
    tiles.sort();
    (
        grid.cells().map(|cell| grid.get(cell).is_some()).collect(),
        tiles,
    )
}
