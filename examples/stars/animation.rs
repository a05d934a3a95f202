//! Plays the events of a move over time. The game itself has already finished the move.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use stars_core::{Board, Cell, Event, Events, Kind};

/// How long a tile takes to move by one cell.
const STEP: Duration = Duration::from_millis(40);
/// The steps for which popped tiles burst, before anything falls.
const BURST_STEPS: u8 = 3;

/// A tile where it is at this moment, which can be above the board.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub cell: Cell,
    pub kind: Kind,
    pub bursting: bool,
}

#[derive(Default)]
pub struct Animation {
    scenes: VecDeque<Scene>,
    since_step: Duration,
}

impl Animation {
    /// Plays what `events` did to `board`, in place of whatever was playing.
    pub fn show(&mut self, board: Board, events: &Events) {
        let mut scene = Scene::still(&board);
        let mut deal = None;
        for event in events {
            match *event {
                Event::Popped {
                    kind, ref cells, ..
                } => {
                    cells.iter().for_each(|&cell| scene.burst(cell, kind));
                }
                Event::Removed { cell, kind, .. } => scene.burst(cell, kind),
                Event::Fell { from, to, kind, .. } => scene.drop_tile(kind, from.y(), to),
                Event::Slid { from_x, to_x, .. } => scene.slide(from_x, to_x),
                Event::Entered {
                    cell, kind, from_y, ..
                } => scene.drop_tile(kind, from_y, cell),
                Event::Dealt { ref board, .. } => deal = Some(Scene::deal(board)),
                _ => {}
            }
        }
        self.scenes = [scene].into_iter().chain(deal).collect();
        self.scenes.retain(Scene::is_moving);
        self.since_step = Duration::ZERO;
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.since_step += elapsed;
        while self.since_step >= STEP {
            let Some(scene) = self.scenes.front_mut() else {
                return;
            };
            self.since_step -= STEP;
            scene.step();
            self.scenes.retain(Scene::is_moving);
        }
    }

    /// Whether the board on the screen is about to be replaced.
    pub fn hides_a_deal(&self) -> bool {
        self.scenes.len() > 1
    }

    /// Every tile to draw, or `None` once all is at rest.
    pub fn sprites(&self) -> Option<Vec<Sprite>> {
        self.scenes.front().map(Scene::sprites)
    }
}

/// Some tiles burst, then others fall together, then columns slide, one cell a step.
#[derive(Default)]
struct Scene {
    bursting: Vec<(Cell, Kind)>,
    burst_steps: u8,
    /// Each tile by the cell where it will rest, with the cell that it is at.
    tiles: HashMap<Cell, (Kind, Cell)>,
}

impl Scene {
    fn still(board: &Board) -> Self {
        let tile = |cell| Some((cell, (board.get(cell)?, cell)));
        let tiles = board.cells().filter_map(tile).collect();
        Self {
            tiles,
            ..Self::default()
        }
    }

    fn deal(board: &Board) -> Self {
        let mut scene = Self::still(board);
        for (_, at) in scene.tiles.values_mut() {
            *at = Cell::new(at.x(), at.y() + board.height());
        }
        scene
    }

    fn burst(&mut self, cell: Cell, kind: Kind) {
        self.tiles.remove(&cell);
        self.bursting.push((cell, kind));
        self.burst_steps = BURST_STEPS;
    }

    fn drop_tile(&mut self, kind: Kind, from_y: u8, to: Cell) {
        let from = Cell::new(to.x(), from_y);
        self.tiles.remove(&from);
        self.tiles.insert(to, (kind, from));
    }

    fn slide(&mut self, from_x: u8, to_x: u8) {
        for y in 0..Board::MAX_SIDE {
            if let Some(tile) = self.tiles.remove(&Cell::new(from_x, y)) {
                self.tiles.insert(Cell::new(to_x, y), tile);
            }
        }
    }

    fn is_moving(&self) -> bool {
        self.burst_steps > 0 || self.tiles.iter().any(|(rest, (_, at))| at != rest)
    }

    fn step(&mut self) {
        if self.burst_steps > 0 {
            self.burst_steps -= 1;
            return;
        }
        let falling = self.tiles.iter().any(|(rest, (_, at))| at.y() > rest.y());
        for (rest, (_, at)) in &mut self.tiles {
            *at = if falling {
                Cell::new(at.x(), at.y().saturating_sub(1).max(rest.y()))
            } else {
                Cell::new(at.x().saturating_sub(1).max(rest.x()), at.y())
            };
        }
    }

    fn sprites(&self) -> Vec<Sprite> {
        let tiles = self.tiles.values().map(|&(kind, cell)| Sprite {
            cell,
            kind,
            bursting: false,
        });
        let bursts = self.bursting.iter().filter(|_| self.burst_steps > 0);
        let bursts = bursts.map(|&(cell, kind)| Sprite {
            cell,
            kind,
            bursting: true,
        });
        tiles.chain(bursts).collect()
    }
}
