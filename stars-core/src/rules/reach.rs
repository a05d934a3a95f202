//! Whether a level's goals can be met at all. Every count here errs on the high side, so a level
//! that can be won is never refused.

use super::error::RulesError;
use super::goals::Target;
use super::obstacles::{ObstacleType, Place, Pops};
use super::options::Options;
use super::parts::{Parts, Start};
use crate::board::{Booster, Cell, Kind, Obstacle, Piece};

struct Reach<'a> {
    options: &'a Options,
    parts: &'a Parts,
    start: &'a Start,
}

/// Without a layout nothing is known: a setup may bring any board.
pub(super) fn check_goals(options: &Options, parts: &Parts) -> Result<(), RulesError> {
    let Some(start) = &parts.start else {
        return Ok(());
    };
    let reach = Reach {
        options,
        parts,
        start,
    };
    for goal in &parts.goals {
        let most = match goal.target {
            Target::Tile(kind) => reach.tiles(kind),
            Target::Obstacle(sign) => reach.obstacles(sign),
        };
        if goal.count > most {
            let (name, count) = (parts.name_of(goal.target).into(), goal.count);
            return Err(RulesError::GoalOutOfReach { name, count, most });
        }
    }
    Ok(())
}

impl Reach<'_> {
    fn is_dealt(&self, kind: Kind) -> bool {
        self.parts.weights[usize::from(kind.index())] > 0
    }

    /// Whether a tile or a colour bomb of this kind can ever be on the board.
    fn can_pop(&self, kind: Kind) -> bool {
        let is_bomb = |piece| piece == Piece::Booster(Booster::ColorBomb(kind));
        let mut extras = self.start.board.extras();
        self.tiles(kind) > 0 || extras.any(|(_, slot)| slot.piece.is_some_and(is_bomb))
    }

    fn can_blast(&self) -> bool {
        let mut extras = self.start.board.extras();
        self.options.boosters.sizes().next().is_some()
            || extras.any(|(_, slot)| matches!(slot.piece, Some(Piece::Booster(_))))
    }

    fn can_break(&self, own: ObstacleType, kind: Option<Kind>) -> bool {
        (own.blast() && self.can_blast())
            || match own.pop() {
                Pops::No => false,
                Pops::Any => true,
                Pops::Own => kind.is_none_or(|kind| self.can_pop(kind)),
                Pops::Of(kind) => self.can_pop(kind),
            }
    }

    /// Whether nothing at all hurts it. This asks for no count of tiles, which rests on it.
    fn lasts(&self, obstacle: Obstacle) -> bool {
        let own = self.parts.type_of(obstacle);
        own.pop() == Pops::No && !(own.blast() && self.can_blast())
    }

    fn is_held_for_good(&self, cell: Cell) -> bool {
        let cover = self.start.board.cover(cell);
        cover.is_some_and(|cover| cover.is_tight && self.lasts(cover.obstacle))
    }

    fn blocks_for_good(&self, cell: Cell) -> bool {
        let is_wall = |own| self.parts.type_of(own).place() == Place::Fixed && self.lasts(own);
        self.is_held_for_good(cell)
            || matches!(self.start.board.piece(cell), Some(Piece::Obstacle(own)) if is_wall(own))
    }

    fn refills(&self) -> bool {
        let board = &self.start.board;
        let is_open = |x| {
            let mut column = (0..board.height()).rev().map(|y| Cell::new(x, y));
            let top = column.find(|&cell| !board.is_gap(cell));
            top.is_some_and(|cell| !self.blocks_for_good(cell))
        };
        self.options.refill && (0..board.width()).any(is_open)
    }

    fn tiles(&self, kind: Kind) -> u32 {
        let board = &self.start.board;
        let can_paint = self.options.stock.paint > 0;
        if (self.is_dealt(kind) || can_paint) && self.refills() {
            let cells = board.cells().filter(|&cell| !board.is_gap(cell)).count() as u32;
            let most = |moves: u32| {
                moves
                    .saturating_mul(cells)
                    .saturating_add(self.options.stock.remove)
            };
            return self.options.move_limit.map_or(u32::MAX, most);
        }
        let counts = |&(cell, own): &(Cell, Kind)| {
            let is_random = self.start.random.binary_search(&cell).is_ok();
            let is_of_kind = if is_random {
                self.is_dealt(kind)
            } else {
                own == kind
            };
            (is_of_kind || can_paint) && !self.is_held_for_good(cell)
        };
        board.tiles().filter(counts).count() as u32
    }

    fn obstacles(&self, sign: char) -> u32 {
        let can_exit =
            |cell: Cell| !(0..cell.y()).any(|y| self.blocks_for_good(Cell::new(cell.x(), y)));
        let mut count = 0;
        for (cell, slot) in self.start.board.extras() {
            let piece = match slot.piece {
                Some(Piece::Obstacle(obstacle)) if !self.is_held_for_good(cell) => Some(obstacle),
                _ => None,
            };
            for obstacle in piece
                .into_iter()
                .chain(slot.cover.map(|cover| cover.obstacle))
            {
                let own = self.parts.type_of(obstacle);
                let can_leave =
                    self.can_break(own, obstacle.kind()) || (own.exit() && can_exit(cell));
                count += u32::from(obstacle.sign() == sign && can_leave);
            }
        }
        for supply in self.parts.supplies.iter().filter(|_| self.refills()) {
            let own = supply.obstacle;
            if own.sign() == sign && supply.weight > 0 && (own.exit() || self.can_break(own, None))
            {
                count += supply.stock;
            }
        }
        count
    }
}
