//! A game on a [`Grid`]. It reads the options of the rules, and none of their arithmetic.

use std::collections::BTreeMap;
use std::time::Duration;

use stars_core::{Action, Cell, Edit, EndCause, Event, Events, Game, Kind, Outcome};
use stars_core::{Rules, Scoring, Status};

use super::Grid;

/// What chance decided in one step. The twin has no generator, so it is told.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Chance {
    tiles: BTreeMap<Cell, Kind>,
    deal: Option<Grid>,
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
    TimeUp,
    Ended(EndCause),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwinGame {
    rules: Rules,
    grid: Grid,
    score: u64,
    time_left: Option<Duration>,
    stage: Stage,
}

impl TwinGame {
    /// All that a player sees of `game`.
    pub fn of(game: &Game) -> Self {
        Self {
            rules: game.rules().clone(),
            grid: Grid::of(game.board()),
            score: game.score(),
            time_left: game.time_left(),
            stage: match game.status() {
                Status::Playing => Stage::Playing,
                Status::Paused => Stage::Paused,
                Status::Over(Outcome::TimeUp) => Stage::TimeUp,
                Status::Over(Outcome::Ended { cause, .. }) => Stage::Ended(cause),
                status => panic!("the twin does not know {status:?}"),
            },
        }
    }

    pub fn groups(&self) -> Vec<Vec<Cell>> {
        self.grid.groups(self.rules.min_group())
    }

    pub fn points(&self, size: usize) -> u64 {
        match *self.rules.scoring() {
            Scoring::Square { factor, offset } => {
                let counted = (size as u64).saturating_sub(offset.into());
                u64::from(factor) * counted * counted
            }
            ref scoring => panic!("the twin does not know {scoring:?}"),
        }
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        match self.stage {
            Stage::Playing => {
                let pops = self.groups().into_iter().flatten().map(Action::Pop);
                let pause = self.rules.allow_pause().then_some(Action::Pause);
                pops.chain(pause).collect()
            }
            Stage::Paused => vec![Action::Resume],
            Stage::TimeUp | Stage::Ended(_) => Vec::new(),
        }
    }

    /// Whether the action was accepted.
    pub fn apply(&mut self, action: Action, chance: &mut Chance) -> bool {
        if !self.legal_actions().contains(&action) {
            return false;
        }
        match action {
            Action::Pop(cell) => {
                let size = self.grid.take_group(cell).len();
                self.score = self.score.saturating_add(self.points(size));
                if size >= self.rules.bonus_min_group() {
                    self.add_time(self.rules.bonus_per_tile().saturating_mul(size as u32));
                }
                self.restock(chance);
            }
            Action::Pause => self.stage = Stage::Paused,
            Action::Resume => self.stage = Stage::Playing,
            action => panic!("the twin does not know {action:?}"),
        }
        true
    }

    /// Whether the edit was accepted.
    pub fn edit(&mut self, edit: &Edit, chance: &mut Chance) -> bool {
        if !self.allows(edit) {
            return false;
        }
        match edit {
            Edit::SetCells(tiles) => {
                for &(cell, kind) in tiles {
                    self.grid.replace(cell, Some(kind));
                }
                self.restock(chance);
            }
            Edit::RemoveTiles(cells) => {
                for &cell in cells {
                    self.grid.replace(cell, None);
                }
                self.restock(chance);
            }
            Edit::AddScore(points) => self.score = self.score.saturating_add_signed(*points),
            Edit::AddTime(time) => self.add_time(*time),
            Edit::End(cause) => self.stage = Stage::Ended(*cause),
            edit => panic!("the twin does not know {edit:?}"),
        }
        true
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let (Stage::Playing, Some(left)) = (self.stage, &mut self.time_left) {
            *left = left.saturating_sub(elapsed);
            if left.is_zero() {
                self.stage = Stage::TimeUp;
            }
        }
    }

    fn allows(&self, edit: &Edit) -> bool {
        let fits = match edit {
            Edit::SetCells(tiles) => tiles
                .iter()
                .all(|&(cell, kind)| self.grid.contains(cell) && kind.index() < self.rules.kinds()),
            Edit::RemoveTiles(cells) => cells.iter().all(|&cell| self.grid.contains(cell)),
            Edit::AddTime(_) => self.time_left.is_some(),
            _ => true,
        };
        fits && matches!(self.stage, Stage::Playing | Stage::Paused)
    }

    fn add_time(&mut self, time: Duration) {
        self.time_left = self.time_left.map(|left| left.saturating_add(time));
    }

    /// Lets tiles fall, fills the holes, and deals again when no move is left.
    fn restock(&mut self, chance: &mut Chance) {
        self.grid.settle();
        for cell in self.grid.cells() {
            if self.grid.get(cell).is_none() {
                let kind = chance.tiles.remove(&cell).expect("a tile enters each hole");
                self.grid.replace(cell, Some(kind));
            }
        }
        if self.groups().is_empty() {
            self.grid = chance.deal.take().expect("a dead board is dealt again");
        }
    }
}
