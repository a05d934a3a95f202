//! What each tap looks to be worth, without playing it.

use core::cmp::Reverse;

use super::blast::{Blast, Combination, joined_boosters};
use super::play::Game;
use super::status::Status;
use crate::board::{
    Board, Booster, Cell, CellSet, Cover, Group, Kind, Obstacle, Piece, neighbours,
};
use crate::rules::{Parts, Place, SIGNS, Target};

// Worths, in a unit of their own.
const TILE: i32 = 1;
const WANTED_TILE: i32 = 10;
/// Of a hit on an obstacle that no goal asks for, and on one that also holds pieces up.
const HIT: i32 = 2;
const BLOCKING_HIT: i32 = 10;
const WANTED_HIT: i32 = 30;
/// Of clearing a cell under an obstacle that is wanted at the bottom.
const DESCENT: i32 = 14;
const COMBINED_TILE: i32 = 25;

/// What the goals that are still open make each part of the board worth.
pub(crate) struct Appraisal<'a> {
    game: &'a Game,
    board: &'a Board,
    parts: &'a Parts,
    tiles: [i32; Kind::COUNT as usize],
    is_wanted: [bool; SIGNS],
    /// The row of each column's highest obstacle that is wanted at the bottom.
    descents: [u8; Board::MAX_WIDTH as usize],
}

/// What a booster is worth while it waits on the board.
pub(crate) fn booster_worth(booster: Booster) -> i32 {
    match booster {
        Booster::Rocket | Booster::UprightRocket => 30,
        Booster::Bomb => 40,
        Booster::ColourBomb(_) => 70,
    }
}

impl<'a> Appraisal<'a> {
    pub(crate) fn of(game: &'a Game) -> Self {
        let tile = if game.goals_left().is_empty() {
            WANTED_TILE
        } else {
            TILE
        };
        let mut appraisal = Self {
            game,
            board: game.board(),
            parts: &game.rules.0.parts,
            tiles: [tile; Kind::COUNT as usize],
            is_wanted: [false; SIGNS],
            descents: [0; Board::MAX_WIDTH as usize],
        };
        let mut wants_exits = false;
        for (goal, _) in game
            .rules
            .goals()
            .iter()
            .zip(game.goals_left())
            .filter(|(_, left)| **left > 0)
        {
            match goal.target() {
                Target::Tile(kind) => appraisal.tiles[usize::from(kind.index())] = WANTED_TILE,
                Target::Obstacle(sign) => {
                    appraisal.is_wanted[sign as usize - 'a' as usize] = true;
                    wants_exits |= game.rules.obstacle(sign).is_some_and(|own| own.exit());
                }
            }
        }
        for (cell, slot) in game.board().extras().take_while(|_| wants_exits) {
            if matches!(slot.piece, Some(Piece::Obstacle(own)) if appraisal.is_wanted_below(own)) {
                appraisal.descents[usize::from(cell.x())] = cell.y();
            }
        }
        appraisal
    }

    /// Reports each tap with its worth: one cell of every group, and every free booster.
    #[inline]
    pub(crate) fn for_each_tap(&self, mut report: impl FnMut(Cell, i32)) {
        for group in self.game.groups() {
            report(group.cell(), self.of_group(&group));
        }
        for (cell, booster) in self.board.boosters() {
            report(cell, self.of_booster(cell, booster));
        }
    }

    pub(crate) fn is_wanted(&self, obstacle: Obstacle) -> bool {
        self.is_wanted[obstacle.number()]
    }

    pub(crate) fn is_wanted_below(&self, obstacle: Obstacle) -> bool {
        self.is_wanted(obstacle) && self.parts.type_of(obstacle).exit()
    }

    fn of_hit(&self, obstacle: Obstacle) -> i32 {
        match self.parts.type_of(obstacle).place() {
            _ if self.is_wanted(obstacle) => WANTED_HIT,
            Place::Fixed | Place::Tight => BLOCKING_HIT,
            Place::Falls | Place::Loose => HIT,
        }
    }

    #[inline]
    fn of_clearing(&self, cell: Cell) -> i32 {
        DESCENT * i32::from(cell.y() < self.descents[usize::from(cell.x())])
    }

    fn of_tile(&self, cell: Cell, kind: Kind) -> i32 {
        self.tiles[usize::from(kind.index())] + self.of_clearing(cell)
    }

    fn of_group(&self, group: &Group) -> i32 {
        let booster = self
            .game
            .rules
            .boosters()
            .earned(group.size(), group.kind());
        self.of_pop(group.kind(), group.cells()) + booster.map_or(0, booster_worth)
    }

    #[inline]
    fn of_pop(&self, kind: Kind, cells: impl Iterator<Item = Cell>) -> i32 {
        let hit = |obstacle| match self.parts.type_of(obstacle).minds(obstacle, kind) {
            true => self.of_hit(obstacle),
            false => 0,
        };
        let (mut worth, mut touched) = (0, CellSet::default());
        for cell in cells {
            worth += self.of_tile(cell, kind);
            worth += self
                .board
                .cover(cell)
                .map_or(0, |cover| hit(cover.obstacle));
            for next in neighbours(cell) {
                let Some(slot) = self.board.extra(next) else {
                    continue;
                };
                match (slot.cover, slot.piece) {
                    (
                        Some(Cover {
                            obstacle,
                            is_tight: true,
                        }),
                        _,
                    )
                    | (_, Some(Piece::Obstacle(obstacle))) => {
                        worth += hit(obstacle) * i32::from(touched.insert(next));
                    }
                    _ => {}
                }
            }
        }
        worth
    }

    fn of_booster(&self, cell: Cell, booster: Booster) -> i32 {
        let radius = self.game.rules.boosters().bomb_radius();
        let tiles_of = |kind| self.board.free_tiles().filter(move |&(_, own)| own == kind);
        let (combination, spent) = match joined_boosters(self.board, cell).1 {
            Some(pair) => (
                Combination::of(pair, radius),
                pair.map(booster_worth).iter().sum(),
            ),
            None => (
                Combination::Blast(Blast::of(booster, radius)),
                booster_worth(booster),
            ),
        };
        let gained = match combination {
            Combination::Blast(Blast::Colour(kind)) => {
                self.of_pop(kind, tiles_of(kind).map(|(cell, _)| cell))
            }
            Combination::Blast(blast) => blast
                .area(cell, self.board)
                .map(|cell| self.of_blasting(cell))
                .sum(),
            Combination::Convert(kind, _) => COMBINED_TILE * tiles_of(kind).count() as i32,
        };
        // A booster that is kept may never find a better moment, so it costs only a part.
        gained - spent / 3
    }

    fn of_blasting(&self, cell: Cell) -> i32 {
        let slot = self.board.slot(cell);
        let hit =
            |obstacle| self.of_hit(obstacle) * i32::from(self.parts.type_of(obstacle).blast());
        let piece = match slot.free_piece() {
            Some(Piece::Tile(kind)) => self.of_tile(cell, kind),
            Some(Piece::Obstacle(obstacle)) => hit(obstacle),
            Some(Piece::Booster(booster)) => booster_worth(booster) / 3,
            None => 0,
        };
        piece + slot.cover.map_or(0, |cover| hit(cover.obstacle))
    }
}

impl Game {
    /// A tap worth making, found without a search; `None` unless the game is in play.
    ///
    /// Among goals, boosters or obstacles it is the tap that does most for the goals at a glance.
    /// Otherwise it is a largest group. A [`Bot`](crate::Bot) or a [`Solver`](crate::Solver) finds
    /// better ones, given time.
    pub fn hint(&self) -> Option<Cell> {
        if self.state.status != Status::Playing {
            return None;
        }
        if self.rules.plays_plainly(&self.state.board) {
            let moves = self
                .groups()
                .map(|group| (Reverse(group.size()), group.cell()));
            return moves.min().map(|(_, cell)| cell);
        }
        let mut best = None;
        Appraisal::of(self)
            .for_each_tap(|cell, worth| best = best.max(Some((worth, Reverse(cell)))));
        best.map(|(_, Reverse(cell))| cell)
    }
}
