//! Finds a hint a little in each frame, so that the game never waits.

use std::time::{Duration, Instant};

use examples::stars::advice;
use stars_core::{Cell, Game, Solver};

const TIME_PER_FRAME: Duration = Duration::from_millis(12);
const TIME_PER_HINT: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub struct Advice {
    pub cell: Cell,
    /// The points that the solver's line still gains in this level.
    pub points: Option<u64>,
}

pub enum Hint {
    /// For rules with refills or goals, where a long search tells no more.
    Ready(Cell),
    Searching {
        solver: Box<Solver>,
        asked: Instant,
        steps: u32,
    },
}

impl Hint {
    /// `None` if there is no move to make.
    pub fn new(game: &Game) -> Option<Self> {
        let cell = game.hint()?;
        if game.rules().refill() && game.rules().goals().is_empty() {
            return Some(Self::Ready(cell));
        }
        Some(match Solver::new(game) {
            Ok(solver) => Self::Searching {
                solver: Box::new(solver),
                asked: Instant::now(),
                steps: 0,
            },
            Err(_) => Self::Ready(advice(game).unwrap_or(cell)),
        })
    }

    /// `None` while it needs more frames.
    pub fn think(&mut self) -> Option<Advice> {
        let (solver, asked, steps) = match self {
            &mut Self::Ready(cell) => return Some(Advice { cell, points: None }),
            Self::Searching {
                solver,
                asked,
                steps,
            } => (solver, asked, steps),
        };
        let frame = Instant::now();
        while solver.step() && frame.elapsed() < TIME_PER_FRAME {
            *steps += 1;
        }
        let left = TIME_PER_HINT.saturating_sub(asked.elapsed());
        if !solver.is_finished() && !left.is_zero() {
            let steps_left = left.div_duration_f64(asked.elapsed()) * f64::from(*steps);
            solver.pace(steps_left as u64);
            return None;
        }
        let plan = solver.best()?;
        Some(Advice {
            cell: *plan.line().first()?,
            points: Some(plan.score()),
        })
    }
}
