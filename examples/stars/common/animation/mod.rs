//! A game of stars as the player sees it, kept from events alone. The game is always ahead: it has
//! finished a move, chain and all, by the time that the first tile starts to fall. So events wait in
//! a queue for their turn. Lengths are in cells, and times in seconds.

mod effects;
mod sprites;

use std::collections::VecDeque;
use std::time::Duration;

pub use effects::{FLIGHT_TIME, Flight, Wave};
pub use sprites::Sprite;
use sprites::Sprites;
use stars_core::{Board, Booster, Cell, Event, Events, Game, Piece};

/// How long pieces hang over a hole, so that the burst is seen first.
pub const HANG_TIME: f32 = 0.1;
/// How long a piece that is gone stays among the bursts.
pub const BURST_TIME: f32 = 0.45;
/// From the first wave of a chain to the second. Later ones come ever faster.
const BEAT: f32 = 0.24;
/// How long boosters that combine are seen together before they fire.
const CHARGE_TIME: f32 = 0.4;

/// Pieces burst, then others fall, then columns slide. A move may come while the last still plays.
#[derive(Debug)]
pub struct Animation {
    /// The board as far as the events have been shown.
    board: Board,
    goals_left: Vec<u32>,
    sprites: Sprites,
    bursts: Vec<Sprite>,
    fuses: Vec<Sprite>,
    waves: Vec<Wave>,
    flights: Vec<Flight>,
    queue: VecDeque<Event>,
    /// The time until the next wave may start, and how many this chain has had.
    beat: (f32, u16),
    /// Where the pieces stood that the last event took.
    taken: Vec<Cell>,
}

impl Animation {
    /// `game` as it stands, at rest.
    pub fn new(game: &Game) -> Self {
        Self {
            board: game.board().clone(),
            goals_left: game.goals_left().to_vec(),
            sprites: Sprites::at_rest(game.board()),
            bursts: Vec::new(),
            fuses: Vec::new(),
            waves: Vec::new(),
            flights: Vec::new(),
            queue: VecDeque::new(),
            beat: (0.0, 0),
            taken: Vec::new(),
        }
    }

    /// For the gaps and the covers, which never move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every piece that has appeared, with the cell where it will rest.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Sprite)> {
        self.sprites.shown()
    }

    /// The pieces that have just gone, or will when a wave reaches them.
    pub fn bursts(&self) -> &[Sprite] {
        &self.bursts
    }

    /// The boosters that wait for their turn to fire.
    pub fn fuses(&self) -> &[Sprite] {
        &self.fuses
    }

    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }

    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// What the counter of a goal shows.
    pub fn goal_left(&self, goal: usize) -> u32 {
        let flying = self.flights.iter().filter(|flight| flight.goal == goal);
        self.goals_left[goal] + flying.count() as u32
    }

    /// Whether the screen does not show yet what a tap would hit, as in a chain or before a deal.
    pub fn is_behind(&self) -> bool {
        !self.queue.is_empty() || self.sprites.are_shuffling()
    }

    /// Whether the pieces stand as they do in the game.
    pub fn is_at_rest(&self) -> bool {
        let is_over = |burst: &Sprite| burst.age >= HANG_TIME;
        self.sprites.have_landed() && self.bursts.iter().all(is_over) && !self.is_behind()
    }

    /// Lets time pass and takes the game's next events. Gives those whose turn has now come.
    pub fn follow(&mut self, events: Events, elapsed: Duration) -> Vec<Event> {
        self.advance(elapsed.as_secs_f32());
        self.queue.extend(events);
        let mut shown = Vec::new();
        while self.queue.front().is_some_and(|next| self.is_due(next)) {
            let event = self.queue.pop_front().expect("it is at the front");
            self.show(&event);
            shown.push(event);
        }
        if !self
            .queue
            .iter()
            .any(|it| matches!(it, Event::Fired { .. }))
        {
            self.fuses.clear();
            self.beat = (0.0, 0);
        }
        shown
    }

    fn advance(&mut self, elapsed: f32) {
        self.sprites.advance(elapsed);
        self.beat.0 -= elapsed;
        for sprite in self.bursts.iter_mut().chain(&mut self.fuses) {
            sprite.age += elapsed;
        }
        self.waves.iter_mut().for_each(|wave| wave.age += elapsed);
        self.flights.iter_mut().for_each(|it| it.age += elapsed);
        let span = self.board.width() + self.board.height();
        self.bursts.retain(|burst| burst.age < BURST_TIME);
        self.waves.retain(|wave| !wave.has_passed(span));
        self.flights.retain(|flight| flight.age < FLIGHT_TIME);
    }

    fn is_due(&self, event: &Event) -> bool {
        match event {
            Event::Fired { .. } => self.beat.0 <= 0.0,
            Event::Dealt { .. } | Event::Shuffled { .. } | Event::Collected { .. } => {
                self.sprites.have_landed()
            }
            _ => true,
        }
    }

    fn show(&mut self, event: &Event) {
        let applied = event.apply_to(&mut self.board);
        applied.expect("the events come from a game on this board");
        match *event {
            Event::Popped { ref cells, .. } => self.burst(cells),
            Event::Removed { cell, .. } | Event::Collected { cell, .. } => self.burst(&[cell]),
            Event::Damaged {
                cell,
                obstacle,
                is_cover,
                ..
            } => {
                self.damage(
                    cell,
                    Piece::Obstacle(obstacle),
                    !is_cover && obstacle.hp() == 0,
                );
            }
            Event::Triggered { cell, booster, .. } => self.light(cell, booster),
            Event::Converted { cell, booster, .. } => {
                self.light(cell, booster);
                self.beat.0 = CHARGE_TIME;
            }
            Event::Combined {
                cell,
                ref cells,
                boosters,
                ..
            } => {
                self.burst(cells);
                boosters.into_iter().for_each(|it| self.light(cell, it));
                self.beat.0 = CHARGE_TIME;
            }
            Event::Fired { cell, blast, .. } => {
                self.fuses.retain(|fuse| fuse.nearest_cell() != cell);
                self.waves.push(Wave {
                    cell,
                    blast,
                    age: 0.0,
                });
                self.beat = (BEAT / (1.0 + f32::from(self.beat.1) / 3.0), self.beat.1 + 1);
                self.sprites.hang = self.sprites.hang.max(BEAT);
            }
            Event::Fell { from, to, .. } | Event::PieceFell { from, to, .. } => {
                self.sprites.send(from, to);
            }
            Event::Slid { from_x, to_x, .. } => {
                for y in 0..self.board.height() {
                    self.sprites.send(Cell::new(from_x, y), Cell::new(to_x, y));
                }
            }
            Event::Entered {
                cell, kind, from_y, ..
            } => self.enter(cell, Piece::Tile(kind), from_y),
            Event::PieceEntered {
                cell,
                piece,
                from_y,
                ..
            } => self.enter(cell, piece, from_y),
            Event::GoalChanged { goal, left, .. } => self.count(goal, left),
            Event::Shuffled { ref moves, .. } => {
                self.sprites.shuffle(moves);
                self.sprites.match_board(&self.board);
            }
            Event::Dealt { .. } => {
                self.sprites.by_cell.clear();
                self.sprites.match_board(&self.board);
            }
            _ => self.sprites.match_board(&self.board),
        }
    }

    /// In a chain, a piece is seen to go when the latest wave reaches it.
    fn delay(&self, cell: Cell) -> f32 {
        let wave = self.waves.last().filter(|_| self.beat.1 > 0);
        wave.map_or(0.0, |wave| wave.delay(cell).max(0.0))
    }

    fn burst(&mut self, cells: &[Cell]) {
        if self.sprites.have_landed() {
            self.sprites.hang = HANG_TIME;
        }
        for &cell in cells {
            let delay = self.delay(cell);
            if delay > 0.0 {
                self.sprites.hang = self.sprites.hang.max(delay + HANG_TIME);
            }
            let gone = self.sprites.by_cell.remove(&cell);
            self.bursts.extend(gone.map(|mut sprite| {
                sprite.age = -delay;
                sprite
            }));
        }
        self.taken = cells.to_vec();
    }

    /// What stays, and a cover, give off sparks: a burst that is past showing its piece.
    fn damage(&mut self, cell: Cell, obstacle: Piece, is_gone: bool) {
        if is_gone {
            return self.burst(&[cell]);
        }
        if let (Some(sprite), Some(piece)) =
            (self.sprites.by_cell.get_mut(&cell), self.board.piece(cell))
        {
            sprite.piece = piece;
        }
        self.bursts
            .push(Sprite::new(obstacle, cell, BURST_TIME / 3.0));
        self.taken = vec![cell];
    }

    fn light(&mut self, cell: Cell, booster: Booster) {
        self.sprites.by_cell.remove(&cell);
        self.fuses
            .push(Sprite::new(Piece::Booster(booster), cell, 0.0));
        self.taken = vec![cell];
    }

    fn enter(&mut self, cell: Cell, piece: Piece, from_y: u8) {
        let above = Sprite::new(piece, Cell::new(cell.x(), from_y), f32::INFINITY);
        self.sprites.by_cell.insert(cell, above);
    }

    fn count(&mut self, goal: usize, left: u32) {
        let before = std::mem::replace(&mut self.goals_left[goal], left);
        let Some(taken) = before.checked_sub(left) else {
            return self.flights.retain(|flight| flight.goal != goal);
        };
        for (turn, &from) in (0_u16..).zip(self.taken.iter().take(taken as usize)) {
            let age = -self.delay(from) - 0.03 * f32::from(turn.min(15));
            self.flights.push(Flight { goal, from, age });
        }
    }
}
