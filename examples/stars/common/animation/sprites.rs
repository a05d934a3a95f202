//! The pieces on the screen, and how they fall, slide and glide to their cells.

use std::collections::BTreeMap;

use stars_core::{Board, Cell, Piece};

const GRAVITY: f32 = 90.0;
const SLIDE_SPEED: f32 = 9.0;
/// How much later than its neighbour a piece of a new board appears.
const WAVE_DELAY: f32 = 0.008;
const SHUFFLE_TIME: f32 = 0.6;

/// A piece where it is at this moment, which can be between cells or above the board.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub piece: Piece,
    pub x: f32,
    pub y: f32,
    /// The time since it appeared or burst. Below zero, that is yet to come.
    pub age: f32,
    speed: f32,
    /// From its cell to the one that a shuffle took it from.
    shuffled_from: (f32, f32),
}

impl Sprite {
    pub(super) fn new(piece: Piece, cell: Cell, age: f32) -> Self {
        Self {
            piece,
            x: cell.x().into(),
            y: cell.y().into(),
            age,
            speed: 0.0,
            shuffled_from: (0.0, 0.0),
        }
    }

    /// The place that it is closest to.
    pub fn nearest_cell(&self) -> Cell {
        Cell::new(self.x.round() as u8, self.y.round() as u8)
    }
}

#[derive(Debug, Default)]
pub struct Sprites {
    /// Each by the cell where it will rest: column by column, from the bottom up.
    pub by_cell: BTreeMap<Cell, Sprite>,
    /// How much longer pieces hang over a hole.
    pub hang: f32,
    shuffle_left: f32,
}

impl Sprites {
    pub fn at_rest(board: &Board) -> Self {
        let mut sprites = Self::default();
        sprites.match_board(board);
        sprites.advance(f32::INFINITY);
        sprites
    }

    pub fn shown(&self) -> impl Iterator<Item = (Cell, Sprite)> {
        let part = self.shuffle_left / SHUFFLE_TIME;
        let away = part * part * (3.0 - 2.0 * part);
        let appeared = self.by_cell.iter().filter(|(_, sprite)| sprite.age >= 0.0);
        appeared.map(move |(&cell, &sprite)| {
            let (dx, dy) = sprite.shuffled_from;
            let (x, y) = (sprite.x + dx * away, sprite.y + dy * away);
            (cell, Sprite { x, y, ..sprite })
        })
    }

    pub fn have_landed(&self) -> bool {
        let rests = |(cell, it): (&Cell, &Sprite)| {
            it.age >= 0.0 && (it.x, it.y) == (cell.x().into(), cell.y().into())
        };
        self.hang <= 0.0 && !self.are_shuffling() && self.by_cell.iter().all(rests)
    }

    pub fn are_shuffling(&self) -> bool {
        self.shuffle_left > 0.0
    }

    /// Pieces that the board still has stay, and its others appear in a wave.
    pub fn match_board(&mut self, board: &Board) {
        self.by_cell
            .retain(|&cell, it| board.piece(cell) == Some(it.piece));
        for (cell, piece) in board.cells().filter_map(|at| Some((at, board.piece(at)?))) {
            let delay = WAVE_DELAY * f32::from(cell.x() + cell.y());
            self.by_cell
                .entry(cell)
                .or_insert(Sprite::new(piece, cell, -delay));
        }
    }

    pub fn send(&mut self, from: Cell, to: Cell) {
        if let Some(sprite) = self.by_cell.remove(&from) {
            self.by_cell.insert(to, sprite);
        }
    }

    /// Moves each piece from the first cell of a pair to the second, all at once.
    pub fn shuffle(&mut self, moves: &[(Cell, Cell)]) {
        self.by_cell
            .values_mut()
            .for_each(|it| it.shuffled_from = (0.0, 0.0));
        let lifted = |&(from, to): &(Cell, Cell)| {
            let old = self.by_cell.get(&from)?;
            let mut new = Sprite::new(old.piece, to, old.age);
            new.shuffled_from = (old.x - new.x, old.y - new.y);
            Some((to, new))
        };
        let moved = Vec::from_iter(moves.iter().filter_map(lifted));
        self.shuffle_left = if moved.is_empty() { 0.0 } else { SHUFFLE_TIME };
        self.by_cell.extend(moved);
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.hang = (self.hang - elapsed).max(0.0);
        self.shuffle_left = (self.shuffle_left - elapsed).max(0.0);
        if self.hang <= 0.0 && !self.fall(elapsed) {
            for (cell, sprite) in &mut self.by_cell {
                sprite.x = (sprite.x - SLIDE_SPEED * elapsed).max(cell.x().into());
            }
        }
        self.by_cell.values_mut().for_each(|it| it.age += elapsed);
    }

    /// Tells whether any piece is still in the air. After two quick pops a piece can be faster than
    /// the one below it, and then rides on that one.
    fn fall(&mut self, elapsed: f32) -> bool {
        let (mut column, mut floor, mut falling) = (0, 0.0_f32, false);
        for (cell, sprite) in &mut self.by_cell {
            let rest = f32::from(cell.y());
            if cell.x() != column {
                (column, floor) = (cell.x(), 0.0);
            }
            sprite.speed += GRAVITY * elapsed;
            sprite.y = (sprite.y - sprite.speed * elapsed).max(floor.max(rest));
            floor = sprite.y + 1.0;
            if sprite.y > rest {
                falling = true;
            } else {
                sprite.speed = 0.0;
            }
        }
        falling
    }
}
