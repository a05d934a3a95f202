//! A series of "win in N" puzzles, composed a slice at a time.

use gomoku_core::bot::{PuzzleError, PuzzleGenerator, Threats};
use gomoku_core::{Color, Game, Point, Rules, Seat, Setup};

use super::thinker::{Now, work_a_slice};

/// The seat of the person, who attacks.
pub const SOLVER: Seat = Seat::First;

/// The win to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub threats: Threats,
    /// Of the attacker, with the five.
    pub moves: u32,
}

#[derive(Debug)]
pub struct Puzzles {
    goal: Goal,
    rules: Rules,
    generator: PuzzleGenerator,
    now: Now,
    solution: Vec<Point>,
}

impl Puzzles {
    pub fn new(rules: Rules, goal: Goal, seed: u64, now: Now) -> Result<Self, PuzzleError> {
        Ok(Self {
            generator: PuzzleGenerator::new(&rules, goal.threats, goal.moves, seed)?,
            solution: Vec::new(),
            goal,
            rules,
            now,
        })
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What stands on the table meanwhile: an empty board that waits for the bot.
    pub(super) fn blank(&self) -> Game {
        self.game(Setup::new(), Color::White)
    }

    /// Works on the next puzzle for one slice, and gives it once it is ready.
    pub(super) fn compose(&mut self) -> Option<Game> {
        if work_a_slice(self.now, || self.generator.step()) {
            return None;
        }
        let puzzle = self.generator.finish()?;
        self.solution = puzzle.solution().into();
        Some(self.game(puzzle.to_setup(), puzzle.attacker()))
    }

    /// The next move of the solution, if `game` has kept to it.
    pub(super) fn next_move(&self, game: &Game) -> Option<Point> {
        let played = Vec::from_iter(game.moves_played());
        self.solution.strip_prefix(&played[..])?.first().copied()
    }

    fn game(&self, setup: Setup, attacker: Color) -> Game {
        let black_seat = match attacker {
            Color::Black => SOLVER,
            Color::White => SOLVER.opponent(),
        };
        let setup = setup.black_seat(black_seat).skip_opening();
        Game::with_setup(self.rules.clone(), setup).expect("a puzzle fits its rules")
    }
}
