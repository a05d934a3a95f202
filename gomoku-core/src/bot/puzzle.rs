//! "Win in N" puzzles, picked from games between careless bots.

use alloc::vec::Vec;
use core::iter;

use super::player::Bot;
use super::random::mix;
use super::solver::{Question, Solver, Threats, Verdict};
use super::strength::Strength;
use crate::board::{Board, Color, Point};
use crate::game::{Game, Setup};
use crate::rules::Rules;

/// Longer wins with one solution are too rare to find.
const MOST_MOVES: u32 = 6;
/// A position is dropped if the solver takes longer over one question.
const QUESTION_STEPS: u32 = 40;
/// The most steps of one call to `finish`.
const FINISH_STEPS: u32 = 200_000;

/// A position in which the side to move forces a five in exactly so many moves, and no fewer.
///
/// At each of the attacker's turns in the [`solution`](Self::solution), no other three or four wins
/// in time. Only the last stone of an open four may go at either end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    attacker: Color,
    solution: Vec<Point>,
}

impl Puzzle {
    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour that moves and wins.
    pub fn attacker(&self) -> Color {
        self.attacker
    }

    /// The attacker's moves, the five among them.
    pub fn moves(&self) -> u32 {
        self.solution.len().div_ceil(2) as u32
    }

    /// The moves of both sides in turn, against a longest defence, up to the five.
    pub fn solution(&self) -> &[Point] {
        &self.solution
    }

    /// The start of a game in which to try it, under the generator's rules.
    pub fn to_setup(&self) -> Setup {
        let setup = Setup::new().board(self.board.clone());
        setup.to_move(self.attacker).skip_opening()
    }
}

/// A length that no [`PuzzleGenerator`] makes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("such a puzzle takes {fewest} to {MOST_MOVES} moves, not {moves}")]
#[non_exhaustive]
pub struct PuzzleError {
    moves: u32,
    fewest: u32,
}

/// What the solver is being asked about the position of the game.
#[derive(Clone, Debug)]
enum Test {
    /// Is there a win of the right length?
    Win,
    /// Does it need a three?
    NeedsThree(Vec<Point>),
    /// Is it the only win, after so many of its moves?
    Unique(Vec<Point>, usize),
}

/// Makes one [`Puzzle`] after another. A seed gives the same ones on every platform, though not in
/// every release.
///
/// ```
/// use gomoku_core::{PuzzleGenerator, Rules, Threats};
///
/// let mut generator = PuzzleGenerator::new(&Rules::renju(), Threats::Vcf, 3, 7)?;
/// let puzzle = generator.finish().expect("15 x 15 has plenty");
/// println!("{}{} to move and win in 3", puzzle.board(), puzzle.attacker());
/// assert_eq!(puzzle.solution().len(), 5);
/// # Ok::<(), gomoku_core::bot::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleGenerator {
    threats: Threats,
    moves: u32,
    seed: u64,
    game: Game,
    bot: Bot,
    solver: Solver,
    test: Option<Test>,
    /// The solver's steps on the test.
    steps: u32,
    found: Option<Puzzle>,
}

impl PuzzleGenerator {
    /// Starts a search for wins by `threats` in so many `moves` of the attacker. A VCT puzzle has no
    /// solution by fours alone.
    ///
    /// # Errors
    ///
    /// Unless a VCF takes 2 to 6 moves, or a VCT 3 to 6.
    pub fn new(
        rules: &Rules,
        threats: Threats,
        moves: u32,
        seed: u64,
    ) -> Result<Self, PuzzleError> {
        let fewest = if threats == Threats::Vcf { 2 } else { 3 };
        if !(fewest..=MOST_MOVES).contains(&moves) {
            return Err(PuzzleError { moves, fewest });
        }
        let (game, seed) = (Game::new(rules.clone()), mix(seed));
        Ok(Self {
            threats,
            moves,
            seed,
            bot: Bot::with_seed(&game, Strength::Level2, seed),
            solver: Solver::new(rules, game.board(), game.to_move()),
            game,
            test: None,
            steps: 0,
            found: None,
        })
    }

    /// Thinks for under a millisecond, and returns whether the next puzzle is still to be found.
    /// Once it is, [`finish`](Self::finish) hands it over at once.
    pub fn step(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        match self.test.take() {
            None => self.play_on(),
            Some(test) if self.solver.is_finished() => self.follow(test),
            Some(test) => {
                self.solver.step();
                self.steps += 1;
                self.test = (self.steps < QUESTION_STEPS).then_some(test);
            }
        }
        !self.is_finished()
    }

    /// Whether the next puzzle has been found.
    pub fn is_finished(&self) -> bool {
        self.found.is_some()
    }

    /// Steps until the next puzzle is found, and returns it. After 200,000 steps it returns `None`
    /// instead, and a further call goes on: a small board may have no such puzzle.
    pub fn finish(&mut self) -> Option<Puzzle> {
        _ = (0..FINISH_STEPS).all(|_| self.step());
        self.found.take()
    }

    fn play_on(&mut self) {
        self.bot.restart(&self.game);
        let played = self.bot.finish().map(|plan| self.game.apply(plan.action()));
        if !matches!(played, Some(Ok(_))) || self.game.is_over() {
            return self.next_game();
        }
        let (rules, board) = (self.game.rules(), self.game.board());
        let opponent = self.game.to_move().opponent();
        // Against a four, the first move would be no puzzle.
        let faces_four =
            || (board.empty_points().iter()).any(|point| rules.wins(board, point, opponent));
        if self.game.stage().is_none() && !faces_four() {
            self.ask(Test::Win);
        }
    }

    fn next_game(&mut self) {
        self.seed = mix(self.seed);
        self.bot.set_seed(self.seed);
        self.game = self.game.at_start();
    }

    fn ask(&mut self, test: Test) {
        let (mut board, attacker) = (self.game.board().clone(), self.game.to_move());
        let (threats, played, barred) = match &test {
            Test::Win => (self.threats, 0, None),
            Test::NeedsThree(_) => (Threats::Vcf, 0, None),
            Test::Unique(line, played) => {
                let colors = [attacker, attacker.opponent()].into_iter().cycle();
                iter::zip(&line[..*played], colors)
                    .for_each(|(&point, color)| board.put(point, Some(color)));
                (Threats::Vct, *played, Some(line[*played]))
            }
        };
        let longest = self.moves - played as u32 / 2;
        self.solver.ask(
            &board,
            attacker,
            Question {
                threats,
                longest,
                barred,
            },
        );
        (self.test, self.steps) = (Some(test), 0);
    }

    /// Goes on to the next test, if the position has passed this one.
    fn follow(&mut self, test: Test) {
        let length = 2 * self.moves as usize - 1;
        match (test, self.solver.verdict()) {
            (Test::Win, Verdict::Win(line)) if line.len() == length => {
                self.ask(match self.threats {
                    Threats::Vcf => Test::Unique(line, 0),
                    Threats::Vct => Test::NeedsThree(line),
                })
            }
            (Test::NeedsThree(line), Verdict::NoWin) => self.ask(Test::Unique(line, 0)),
            (Test::Unique(line, played), Verdict::NoWin) if played + 3 < length => {
                self.ask(Test::Unique(line, played + 2))
            }
            (Test::Unique(solution, _), Verdict::NoWin) => {
                let (board, attacker) = (self.game.board().clone(), self.game.to_move());
                self.found = Some(Puzzle {
                    board,
                    attacker,
                    solution,
                });
                // The rest of this game would give much the same puzzle.
                self.next_game();
            }
            _ => {}
        }
    }
}
