//! A tap among boosters and obstacles: pops, blasts and their chains.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::blast::{Blast, Combination, free_booster, joined_boosters};
use super::event::Event;
use super::events::Events;
use crate::board::{Board, Booster, Cell, CellSet, Cover, Group, Kind, Obstacle, Piece, Slot};
use crate::rules::{Rules, Target};

/// One move at work on a board.
pub(super) struct Turn<'a> {
    pub(super) rules: &'a Rules,
    pub(super) board: &'a mut Board,
    /// For each goal of the rules, or empty on a bare board.
    pub(super) goals_left: &'a mut [u32],
    pub(super) events: &'a mut Events,
    /// What the move has earned so far.
    pub(super) points: u64,
    /// Bit `x` is set if something may fall or enter in column `x`.
    pub(super) unsettled: u32,
}

/// The blasts that wait for their turn, each with its centre.
type Queue = VecDeque<(Cell, Blast)>;

impl<'a> Turn<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        board: &'a mut Board,
        goals_left: &'a mut [u32],
        events: &'a mut Events,
    ) -> Self {
        Self {
            rules,
            board,
            goals_left,
            events,
            points: 0,
            unsettled: 0,
        }
    }

    /// Pops the group that was tapped at `cell`, and leaves the booster that it earns.
    pub(super) fn pop_group(&mut self, cell: Cell, group: &Group) {
        let mut cells = Vec::with_capacity(group.size());
        cells.extend(group.cells());
        let mut booster = self.rules.boosters().earned(group.size(), group.kind());
        if booster == Some(Booster::Rocket) && is_tall(&cells) {
            booster = Some(Booster::UprightRocket);
        }
        self.pop(cell, group.kind(), cells, self.rules.points(group.size()));
        if let Some(booster) = booster {
            self.board.put_piece(cell, Some(Piece::Booster(booster)));
            self.events.push(Event::BoosterMade { cell, booster });
        }
    }

    /// Sets off the free booster at `cell`, with those that it touches, and runs the chain.
    pub(super) fn set_off(&mut self, cell: Cell) {
        let mut queue = Queue::new();
        match (
            joined_boosters(self.board, cell),
            free_booster(self.board, cell),
        ) {
            ((joined, Some(pair)), _) => self.combine(cell, &joined, pair, &mut queue),
            (_, Some(booster)) => self.trigger(cell, booster, &mut queue),
            (_, None) => {}
        }
        while let Some((centre, blast)) = queue.pop_front() {
            self.events.push(Event::Fired {
                cell: centre,
                blast,
            });
            if let Blast::Color(kind) = blast {
                let cells = self.free_tiles_of(kind);
                let points = u64::from(self.rules.blast_points().tile()) * cells.len() as u64;
                self.pop(centre, kind, cells, points);
            } else {
                (blast.area(centre, self.board)).for_each(|cell| self.hit(cell, &mut queue));
            }
        }
    }

    /// Removes the free tile at `cell`, if there is one.
    pub(super) fn remove_tile(&mut self, cell: Cell, points: u32) {
        if let Some(kind) = self.board.free_tile(cell) {
            self.clear(cell);
            let points = self.earn(points);
            self.events.push(Event::Removed { cell, kind, points });
            self.count(Target::Tile(kind), 1);
        }
    }

    pub(super) fn clear(&mut self, cell: Cell) {
        self.board.put_piece(cell, None);
        self.unsettled |= 1 << cell.x();
    }

    pub(super) fn earn(&mut self, points: impl Into<u64>) -> u64 {
        let points = points.into();
        self.points = self.points.saturating_add(points);
        points
    }

    pub(super) fn count(&mut self, target: Target, count: u32) {
        let goals = self.rules.goals().iter().zip(&mut *self.goals_left);
        for (goal, (own, left)) in goals.enumerate() {
            if own.target() == target && *left > 0 {
                *left = left.saturating_sub(count);
                self.events.push(Event::GoalChanged { goal, left: *left });
            }
        }
    }

    fn free_tiles_of(&self, kind: Kind) -> Vec<Cell> {
        let tiles = self.board.free_tiles().filter(|&(_, own)| own == kind);
        tiles.map(|(cell, _)| cell).collect()
    }

    /// A pop of these tiles and of `origin`, which is one of them or the cell of a colour bomb.
    fn pop(&mut self, origin: Cell, kind: Kind, cells: Vec<Cell>, points: u64) {
        let popped: CellSet = cells.iter().copied().chain([origin]).collect();
        cells.iter().for_each(|&cell| self.clear(cell));
        if let count @ 1.. = cells.len() as u32 {
            self.earn(points);
            self.events.push(Event::Popped {
                kind,
                cells,
                points,
            });
            self.count(Target::Tile(kind), count);
        }
        let parts = &self.rules.0.parts;
        let minds = |obstacle| parts.type_of(obstacle).minds(obstacle, kind);
        let is_near = |&(cell, _): &(Cell, Slot)| popped.contains(cell) || popped.touches(cell);
        let near: Vec<_> = self.board.extras().filter(is_near).collect();
        for (cell, slot) in near {
            // A cell that is near is touched or popped, and a popped one has no tight cover.
            let is_reached = |cover: &Cover| cover.is_tight || popped.contains(cell);
            if let Some(cover) = slot
                .cover
                .filter(|cover| is_reached(cover) && minds(cover.obstacle))
            {
                self.hurt_cover(cell, cover);
            }
            match slot.free_piece() {
                Some(Piece::Obstacle(obstacle)) if minds(obstacle) => {
                    self.hurt_piece(cell, obstacle)
                }
                _ => {}
            }
        }
    }

    fn hit(&mut self, cell: Cell, queue: &mut Queue) {
        let (slot, parts) = (self.board.slot(cell), &self.rules.0.parts);
        if let Some(cover) = slot
            .cover
            .filter(|cover| parts.type_of(cover.obstacle).blast())
        {
            self.hurt_cover(cell, cover);
        }
        match slot.free_piece() {
            Some(Piece::Tile(_)) => self.remove_tile(cell, self.rules.blast_points().tile()),
            Some(Piece::Booster(booster)) => self.trigger(cell, booster, queue),
            Some(Piece::Obstacle(obstacle)) if parts.type_of(obstacle).blast() => {
                self.hurt_piece(cell, obstacle)
            }
            Some(Piece::Obstacle(_)) | None => {}
        }
    }

    fn hurt_cover(&mut self, cell: Cell, cover: Cover) {
        let obstacle = self.hurt(cell, cover.obstacle, true);
        let cover = (obstacle.hp > 0).then_some(Cover { obstacle, ..cover });
        let slot = self.board.slot(cell);
        self.board.put_slot(cell, Slot { cover, ..slot });
    }

    fn hurt_piece(&mut self, cell: Cell, obstacle: Obstacle) {
        let obstacle = self.hurt(cell, obstacle, false);
        (self.board).put_piece(cell, (obstacle.hp > 0).then_some(Piece::Obstacle(obstacle)));
    }

    /// Reports a hit, and gives what is left of the obstacle.
    fn hurt(&mut self, cell: Cell, mut obstacle: Obstacle, is_cover: bool) -> Obstacle {
        obstacle.hp -= 1;
        let points = self.earn(self.rules.blast_points().hit());
        self.events.push(Event::Damaged {
            cell,
            obstacle,
            is_cover,
            points,
        });
        if obstacle.hp == 0 {
            self.unsettled |= 1 << cell.x();
            self.count(Target::Obstacle(obstacle.sign()), 1);
        }
        obstacle
    }

    fn trigger(&mut self, cell: Cell, booster: Booster, queue: &mut Queue) {
        self.clear(cell);
        self.events.push(Event::Triggered { cell, booster });
        queue.push_back((
            cell,
            Blast::of(booster, self.rules.boosters().bomb_radius()),
        ));
    }

    fn combine(&mut self, cell: Cell, joined: &CellSet, boosters: [Booster; 2], queue: &mut Queue) {
        joined.iter().for_each(|cell| self.clear(cell));
        let cells = joined.iter().collect();
        self.events.push(Event::Combined {
            cell,
            cells,
            boosters,
        });
        let radius = self.rules.boosters().bomb_radius();
        let (kind, booster) = match Combination::of(boosters, radius) {
            Combination::Blast(blast) => return queue.push_back((cell, blast)),
            Combination::Convert(kind, booster) => (kind, booster),
        };
        for cell in self.free_tiles_of(kind) {
            let booster = match booster {
                Booster::Bomb => Booster::Bomb,
                _ if (cell.x() + cell.y()) % 2 == 1 => Booster::UprightRocket,
                _ => Booster::Rocket,
            };
            self.clear(cell);
            let points = self.earn(self.rules.blast_points().tile());
            self.events.push(Event::Converted {
                cell,
                kind,
                booster,
                points,
            });
            self.count(Target::Tile(kind), 1);
            queue.push_back((cell, Blast::of(booster, radius)));
        }
    }
}

/// Whether these cells span more rows than columns.
fn is_tall(cells: &[Cell]) -> bool {
    let span = |place: fn(Cell) -> u8| {
        let used = cells
            .iter()
            .fold(0_u32, |used, &cell| used | (1 << place(cell)));
        used.count_ones()
    };
    span(Cell::y) > span(Cell::x)
}
