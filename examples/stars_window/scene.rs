//! The tiles as the player sees them, kept from events alone. The game is always ahead: it has
//! finished a move by the time that the first tile starts to fall. Lengths are in cells, and times
//! in seconds.

use std::collections::{BTreeMap, VecDeque};

use examples::window::palette;
use macroquad::prelude::{Color, Vec2, vec2};
use stars_core::{Board, Cell, Event, Kind};

const GRAVITY: f32 = 90.0;
const SLIDE_SPEED: f32 = 9.0;
/// How long tiles hang over a gap, so that the burst is seen first.
const HANG_TIME: f32 = 0.08;
pub const BURST_TIME: f32 = 0.45;
pub const LABEL_TIME: f32 = 0.9;
pub const SHAKE_TIME: f32 = 0.3;

pub struct Tile {
    pub kind: Kind,
    pub at: Vec2,
    /// The time since it appeared.
    pub age: f32,
    /// The time for which it still shakes.
    pub shake: f32,
    speed: f32,
}

/// Words that rise from the board and fade.
pub struct Label {
    pub text: String,
    pub color: Color,
    pub at: Vec2,
    pub age: f32,
}

#[derive(Default)]
pub struct Scene {
    /// Each tile by the cell where it will rest: column by column, from the bottom up.
    pub tiles: BTreeMap<Cell, Tile>,
    /// Tiles that are gone, with the time since as their age.
    pub bursts: Vec<Tile>,
    pub labels: Vec<Label>,
    /// A deal that waits for the tiles to land, and whatever came after it.
    queue: VecDeque<Event>,
    middle: Vec2,
    hang: f32,
}

pub fn place(cell: Cell) -> Vec2 {
    vec2(cell.x().into(), cell.y().into())
}

impl Tile {
    fn new(kind: Kind, at: Vec2, age: f32) -> Self {
        Self {
            kind,
            at,
            age,
            shake: 0.0,
            speed: 0.0,
        }
    }
}

impl Scene {
    pub fn new(board: &Board) -> Self {
        let mut scene = Self {
            middle: place(Cell::new(board.width() - 1, board.height() - 1)) / 2.0,
            ..Self::default()
        };
        scene.replace(board);
        scene
    }

    pub fn hides_a_deal(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn is_at_rest(&self) -> bool {
        self.has_landed() && self.labels.is_empty() && !self.hides_a_deal()
    }

    pub fn refuse(&mut self, cell: Cell, text: String) {
        if let Some(tile) = self.tiles.get_mut(&cell) {
            tile.shake = SHAKE_TIME;
        }
        self.label(text, palette::TEXT, place(cell) + Vec2::Y * 0.8);
    }

    pub fn follow(&mut self, event: Event) {
        if self.hides_a_deal() || matches!(event, Event::Dealt { .. }) {
            self.queue.push_back(event);
        } else {
            self.show(event);
        }
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.hang -= elapsed;
        if self.hang <= 0.0 && !self.fall(elapsed) {
            for (cell, tile) in &mut self.tiles {
                tile.at.x = (tile.at.x - SLIDE_SPEED * elapsed).max(cell.x().into());
            }
        }
        for tile in self.tiles.values_mut().chain(&mut self.bursts) {
            tile.age += elapsed;
            tile.shake = (tile.shake - elapsed).max(0.0);
        }
        for label in &mut self.labels {
            label.age += elapsed;
        }
        self.bursts.retain(|tile| tile.age < BURST_TIME);
        self.labels.retain(|label| label.age < LABEL_TIME);
        if self.hides_a_deal() && self.has_landed() {
            while let Some(event) = self.queue.pop_front() {
                self.show(event);
            }
        }
    }

    fn show(&mut self, event: Event) {
        match event {
            Event::Popped { cells, points, .. } => {
                let sum: Vec2 = cells.iter().copied().map(place).sum();
                self.label(
                    format!("+{points}"),
                    palette::TEXT,
                    sum / cells.len() as f32,
                );
                cells.into_iter().for_each(|cell| self.burst(cell));
            }
            Event::Removed { cell, .. } => self.burst(cell),
            Event::Placed { cell, kind, .. } => {
                self.tiles.insert(cell, Tile::new(kind, place(cell), 0.0));
            }
            Event::Fell { from, to, .. } => self.send(from, to),
            Event::Slid { from_x, to_x, .. } => {
                (0..Board::MAX_SIDE)
                    .for_each(|y| self.send(Cell::new(from_x, y), Cell::new(to_x, y)));
            }
            Event::Entered {
                cell, kind, from_y, ..
            } => {
                let from = place(Cell::new(cell.x(), from_y));
                self.tiles
                    .insert(cell, Tile::new(kind, from, f32::INFINITY));
            }
            Event::Dealt { board, .. } => {
                self.tiles.clear();
                self.replace(&board);
                self.label("New board".into(), palette::TEXT, self.middle);
            }
            Event::Shuffled { board, .. } | Event::Undone { board, .. } => self.replace(&board),
            Event::TimeAdded { time, .. } => {
                if let Some(points) = self.labels.last_mut() {
                    points.text += &format!("   +{} s", time.as_millis() as f32 / 1000.0);
                    points.color = palette::ACCENT;
                }
            }
            Event::BonusAwarded {
                tiles_left, points, ..
            } => {
                let text = format!("{tiles_left} left: +{points}");
                self.label(text, palette::ACCENT, self.middle);
            }
            Event::GameOver { .. } => self.label(
                "Game over".into(),
                palette::TEXT,
                self.middle + Vec2::Y * 1.5,
            ),
            _ => {}
        }
    }

    /// Tiles that stay as they are keep still, and the others appear in a wave.
    fn replace(&mut self, board: &Board) {
        let mut old = std::mem::take(&mut self.tiles);
        for cell in board.cells() {
            let Some(kind) = board.get(cell) else {
                continue;
            };
            let at = place(cell);
            let same = old
                .remove(&cell)
                .filter(|tile| (tile.kind, tile.at) == (kind, at));
            let fresh = Tile::new(kind, at, (at.x + at.y) * -0.008);
            self.tiles.insert(cell, same.unwrap_or(fresh));
        }
    }

    fn burst(&mut self, cell: Cell) {
        if let Some(tile) = self.tiles.remove(&cell) {
            self.bursts.push(Tile { age: 0.0, ..tile });
        }
        if self.has_landed() {
            self.hang = HANG_TIME;
        }
    }

    fn send(&mut self, from: Cell, to: Cell) {
        if let Some(tile) = self.tiles.remove(&from) {
            self.tiles.insert(to, tile);
        }
    }

    fn label(&mut self, text: String, color: Color, at: Vec2) {
        self.labels.push(Label {
            text,
            color,
            at,
            age: 0.0,
        });
    }

    fn has_landed(&self) -> bool {
        self.tiles
            .iter()
            .all(|(&cell, tile)| tile.at == place(cell))
    }

    /// Tells whether any tile is still in the air. After two quick pops a tile can be faster than
    /// the one below it, and then rides on that one.
    fn fall(&mut self, elapsed: f32) -> bool {
        let (mut floor, mut falling) = (0.0, false);
        for (cell, tile) in &mut self.tiles {
            if cell.y() == 0 {
                floor = 0.0;
            }
            tile.speed += GRAVITY * elapsed;
            tile.at.y = (tile.at.y - tile.speed * elapsed).max(floor);
            floor = tile.at.y + 1.0;
            if tile.at.y > cell.y().into() {
                falling = true;
            } else {
                tile.speed = 0.0;
            }
        }
        falling
    }
}

#[cfg(test)]
mod tests {
    use stars_core::{Action, Game, Rules};

    use super::*;

    #[test]
    fn comes_to_rest_as_the_real_board_however_fast_the_player_is() {
        for (name, frames_per_move) in
            Rules::preset_names().flat_map(|name| [0, 7, 40].map(|frames| (name, frames)))
        {
            let mut game = Game::new(Rules::preset(name).unwrap(), frames_per_move);
            let mut scene = Scene::new(game.board());
            for turn in 0..120 {
                let wanted = match turn % 11 {
                    2 => Action::Remove(Cell::new(1, 1)),
                    4 => Action::Paint(Cell::new(2, 0), Kind::new(0).unwrap()),
                    6 => Action::Shuffle,
                    8 => Action::Undo,
                    _ => game.hint().map_or(Action::NextLevel, Action::Pop),
                };
                let events = game.apply(wanted).unwrap_or_default();
                events.into_iter().for_each(|event| scene.follow(event));
                (0..frames_per_move).for_each(|_| scene.advance(1.0 / 60.0));
                if turn % 5 == 0 {
                    (0..20).for_each(|_| scene.advance(0.25));
                    assert!(scene.is_at_rest(), "{name}, turn {turn}");
                    for cell in game.board().cells() {
                        let shown = scene.tiles.get(&cell).map(|tile| tile.kind);
                        assert_eq!(shown, game.board().get(cell), "{name}, turn {turn}");
                    }
                }
            }
        }
    }
}
