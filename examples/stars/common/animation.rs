//! The tiles of a game of stars as the player sees them, kept from events alone. The game is always
//! ahead: it has finished a move by the time that the first tile starts to fall. Lengths are in
//! cells, and times in seconds.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use stars_core::{Board, Cell, Event, Kind};

const GRAVITY: f32 = 90.0;
const SLIDE_SPEED: f32 = 9.0;
/// How much later than its neighbour a tile of a new board appears.
const WAVE_DELAY: f32 = 0.008;
/// How long tiles hang over a gap, so that the burst is seen first.
pub const HANG_TIME: f32 = 0.1;
/// How long a tile that is gone stays among the bursts.
pub const BURST_TIME: f32 = 0.45;
/// With less time left, the clock turns red.
pub const HURRY: Duration = Duration::from_secs(10);

/// A tile where it is at this moment, which can be between cells or above the board.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub kind: Kind,
    pub x: f32,
    pub y: f32,
    /// The time since it appeared or burst. Below zero, it is yet to appear.
    pub age: f32,
    speed: f32,
}

impl Sprite {
    fn new(kind: Kind, cell: Cell, age: f32) -> Self {
        let (x, y, speed) = (cell.x().into(), cell.y().into(), 0.0);
        Self {
            kind,
            x,
            y,
            age,
            speed,
        }
    }

    /// The place that it is closest to.
    pub fn nearest_cell(&self) -> Cell {
        Cell::new(self.x.round() as u8, self.y.round() as u8)
    }
}

/// Tiles burst, then others fall, then columns slide. A move may come while the last still plays.
#[derive(Debug)]
pub struct Animation {
    /// Where the tiles will rest.
    board: Board,
    /// Each by its cell of `board`: column by column, from the bottom up.
    tiles: BTreeMap<Cell, Sprite>,
    bursts: Vec<Sprite>,
    /// A deal that waits for the tiles to land, and whatever came after it.
    queue: VecDeque<Event>,
    hang: f32,
}

impl Animation {
    /// The tiles of `board`, at rest.
    pub fn new(board: &Board) -> Self {
        let sprite = |(cell, kind)| (cell, Sprite::new(kind, cell, f32::INFINITY));
        Self {
            board: board.clone(),
            tiles: board.tiles().map(sprite).collect(),
            bursts: Vec::new(),
            queue: VecDeque::new(),
            hang: 0.0,
        }
    }

    /// Every tile that has appeared, with the cell where it will rest.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Sprite)> {
        let all = self.tiles.iter().map(|(&cell, &sprite)| (cell, sprite));
        all.filter(|(_, sprite)| sprite.age >= 0.0)
    }

    /// The tiles that have just gone.
    pub fn bursts(&self) -> impl Iterator<Item = Sprite> {
        self.bursts.iter().copied()
    }

    /// Whether the board on the screen is about to be replaced.
    pub fn hides_a_deal(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether the tiles stand as they do in the game.
    pub fn is_at_rest(&self) -> bool {
        let is_over = |burst: &Sprite| burst.age >= HANG_TIME;
        self.has_landed() && self.bursts.iter().all(is_over) && !self.hides_a_deal()
    }

    /// Takes the game's next event.
    pub fn follow(&mut self, event: &Event) {
        if self.hides_a_deal() || matches!(event, Event::Dealt { .. }) {
            self.queue.push_back(event.clone());
        } else {
            self.show(event);
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        let elapsed = elapsed.as_secs_f32();
        self.hang -= elapsed;
        if self.hang <= 0.0 && !self.fall(elapsed) {
            for (cell, tile) in &mut self.tiles {
                tile.x = (tile.x - SLIDE_SPEED * elapsed).max(cell.x().into());
            }
        }
        for tile in self.tiles.values_mut().chain(&mut self.bursts) {
            tile.age += elapsed;
        }
        self.bursts.retain(|tile| tile.age < BURST_TIME);
        if self.has_landed() {
            while let Some(event) = self.queue.pop_front() {
                self.show(&event);
            }
        }
    }

    fn show(&mut self, event: &Event) {
        let applied = event.apply_to(&mut self.board);
        applied.expect("the events come from a game on this board");
        match *event {
            Event::Popped { ref cells, .. } => self.burst(cells),
            Event::Removed { cell, .. } => self.burst(&[cell]),
            Event::Fell { from, to, .. } => self.send(from, to),
            Event::Slid { from_x, to_x, .. } => {
                for y in 0..self.board.height() {
                    self.send(Cell::new(from_x, y), Cell::new(to_x, y));
                }
            }
            Event::Entered {
                cell, kind, from_y, ..
            } => {
                let above = Sprite::new(kind, Cell::new(cell.x(), from_y), f32::INFINITY);
                self.tiles.insert(cell, above);
            }
            Event::Dealt { .. } => {
                self.tiles.clear();
                self.match_board();
            }
            _ => self.match_board(),
        }
    }

    /// Tiles that the board still has stay, and its others appear in a wave.
    fn match_board(&mut self) {
        let board = &self.board;
        self.tiles
            .retain(|&cell, tile| board.get(cell) == Some(tile.kind));
        for (cell, kind) in board.tiles() {
            let delay = WAVE_DELAY * f32::from(cell.x() + cell.y());
            self.tiles
                .entry(cell)
                .or_insert(Sprite::new(kind, cell, -delay));
        }
    }

    fn burst(&mut self, cells: &[Cell]) {
        if self.has_landed() {
            self.hang = HANG_TIME;
        }
        let gone = cells.iter().filter_map(|cell| self.tiles.remove(cell));
        self.bursts
            .extend(gone.map(|tile| Sprite { age: 0.0, ..tile }));
    }

    fn send(&mut self, from: Cell, to: Cell) {
        if let Some(tile) = self.tiles.remove(&from) {
            self.tiles.insert(to, tile);
        }
    }

    fn has_landed(&self) -> bool {
        let rests = |(cell, tile): (&Cell, &Sprite)| {
            tile.age >= 0.0 && (tile.x, tile.y) == (cell.x().into(), cell.y().into())
        };
        self.hang <= 0.0 && self.tiles.iter().all(rests)
    }

    /// Tells whether any tile is still in the air. After two quick pops a tile can be faster than
    /// the one below it, and then rides on that one.
    fn fall(&mut self, elapsed: f32) -> bool {
        let (mut floor, mut falling) = (0.0_f32, false);
        for (cell, tile) in &mut self.tiles {
            let rest = f32::from(cell.y());
            if cell.y() == 0 {
                floor = 0.0;
            }
            tile.speed += GRAVITY * elapsed;
            tile.y = (tile.y - tile.speed * elapsed).max(floor.max(rest));
            floor = tile.y + 1.0;
            if tile.y > rest {
                falling = true;
            } else {
                tile.speed = 0.0;
            }
        }
        falling
    }
}
