//! What each tap looks to be worth, without playing it.

use super::blast::{Blast, Combination, joined_boosters};
use super::play::Game;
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
/// Of clearing a cell that lets new tiles fall to the side of a wanted obstacle.
const STIR: i32 = 3;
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
    /// In each column, the rows below this one are at or under the side of a wanted obstacle.
    stirs: [u8; Board::MAX_WIDTH as usize],
    /// The cells where a pop may hurt something in the next cell.
    beside_obstacles: CellSet,
}

/// What a booster is worth while it waits on the board.
pub(crate) fn booster_worth(booster: Booster) -> i32 {
    match booster {
        Booster::Rocket | Booster::UprightRocket => 30,
        Booster::Bomb => 40,
        Booster::ColorBomb(_) => 70,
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
            stirs: [0; Board::MAX_WIDTH as usize],
            beside_obstacles: CellSet::default(),
        };
        for (goal, _) in game
            .rules
            .goals()
            .iter()
            .zip(game.goals_left())
            .filter(|(_, left)| **left > 0)
        {
            match goal.target() {
                Target::Tile(kind) => appraisal.tiles[usize::from(kind.index())] = WANTED_TILE,
                Target::Obstacle(sign) => appraisal.is_wanted[sign as usize - 'a' as usize] = true,
            }
        }
        for (cell, slot) in game.board().extras() {
            if let Some(cover) = slot.cover {
                appraisal.note(cell, cover.obstacle, cover.is_tight);
            }
            if let Some(Piece::Obstacle(obstacle)) = slot.piece {
                appraisal.note(cell, obstacle, true);
            }
        }
        appraisal
    }

    #[inline]
    fn note(&mut self, cell: Cell, obstacle: Obstacle, is_hit_from_beside: bool) {
        let (x, reach) = (usize::from(cell.x()), usize::from(is_hit_from_beside));
        if is_hit_from_beside {
            self.beside_obstacles.insert_around(cell);
        }
        if self.is_wanted_below(obstacle) {
            self.descents[x] = cell.y();
        } else if self.is_wanted(obstacle) {
            for rows in self
                .stirs
                .iter_mut()
                .take(x + reach + 1)
                .skip(x.saturating_sub(reach))
            {
                *rows = (*rows).max(cell.y() + 2);
            }
        }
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
        let is_below = |rows: &[u8]| i32::from(cell.y() < rows[usize::from(cell.x())]);
        DESCENT * is_below(&self.descents) + STIR * is_below(&self.stirs)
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
            if !self.beside_obstacles.contains(cell) {
                continue;
            }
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
            Combination::Blast(Blast::Color(kind)) => {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Setup};

    /// Of the tap at the bottom left, while a goal for `A` is met and one for `wanted` is open.
    fn worth(wanted: &str, rows: &str) -> Option<i32> {
        let board: Board = rows.parse().unwrap();
        let rules = Rules::blast().to_builder().refill(false);
        let rules = rules.width(board.width()).height(board.height());
        let rules = rules.goals([("A", 1), (wanted, 1)]).build().unwrap();
        let setup = Setup::new().board(board).goals_left([0, 1]);
        let (game, mut found) = (Game::with_setup(rules, setup, 0).unwrap(), None);
        Appraisal::of(&game).for_each_tap(|cell, worth| {
            found = found.or((cell == Cell::new(0, 0)).then_some(worth));
        });
        found
    }

    #[test]
    fn a_tap_is_worth_the_sum_of_what_it_does() {
        let boosters = [Booster::Rocket, Booster::Bomb, Booster::ColorBomb(Kind(0))];
        let [rocket, bomb, color_bomb] = boosters.map(booster_worth);
        assert!(0 < rocket && rocket < bomb && bomb < color_bomb);
        let around_a_crate = "C C C C C C / C C C C C C / C C C x C C / C C C C C C";
        let stirred = 23 * TILE + 8 * STIR + WANTED_HIT + color_bomb;
        let blasted = 2 * TILE + HIT + 2 * BLOCKING_HIT + bomb / 3;
        for (wanted, rows, expected) in [
            ("B", "B B", 2 * WANTED_TILE),
            ("B", "A A", 2 * TILE),
            ("B", "C C C C C", 5 * TILE + rocket),
            ("B", "(C) C o", 2 * TILE + 2 * HIT),
            ("B", "s (D) / C C", 2 * TILE),
            ("B", "C C [D]", 2 * TILE + BLOCKING_HIT),
            ("B", "C x / C C", 3 * TILE + BLOCKING_HIT),
            ("B", "d C / C C", 3 * TILE),
            ("duck", "C C / d C / C C", 5 * TILE + DESCENT + rocket),
            ("bubble", "C (C) C", 3 * TILE + STIR + WANTED_HIT),
            ("crate", around_a_crate, stirred),
            ("B", "> C x2 w (C) [C] *", blasted),
            ("B", "@B C B B", 2 * WANTED_TILE - color_bomb / 3),
            (
                "B",
                "@C * C C D",
                2 * COMBINED_TILE - (color_bomb + bomb) / 3,
            ),
        ] {
            assert_eq!(worth(wanted, rows), Some(expected), "{wanted}: {rows}");
        }
    }
}
