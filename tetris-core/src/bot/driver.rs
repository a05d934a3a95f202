//! A bot at the controls.

use alloc::vec::Vec;

use super::position::Choice;
use super::reach::{Frame, Reach, idle};
use super::strength::Strength;
use super::thinker::Bot;
use super::view::View;
use crate::board::{Board, Placement};
use crate::game::{Button, Game, Input, Status};

const STEPS_PER_TICK: usize = 48;

/// Plays a game in real time, by its buttons: an opponent, or a demo.
///
/// It chooses among the moves that its pace can reach under the gravity of the moment, and does a
/// bounded amount of thinking in each tick. When the game is not as it expected (after garbage, an
/// edit, a restart or a rollback) it plans again, so it needs no word of such things.
///
/// ```
/// use tetris_core::{Driver, Game, Rules, Strength};
///
/// let mut game = Game::new(Rules::nes(), 7);
/// let mut driver = Driver::new(Strength::Medium, 6);
/// for _ in 0..3600 {
///     game.tick(driver.input(&game));
/// }
/// assert!(game.lines() >= 10);
/// ```
#[derive(Clone, Debug)]
pub struct Driver {
    strength: Strength,
    /// The ticks without a button between two presses.
    rest: u32,
    last_press: Option<u64>,
    course: Option<Course>,
}

/// The inputs for one piece, and the game that they are for.
#[derive(Clone, Debug)]
struct Course {
    board: Board,
    pieces_locked: u64,
    first_tick: u64,
    frames: Vec<Frame>,
    /// Whether the last frame's soft drop goes on until the piece locks.
    is_open_ended: bool,
    /// While this is there, `frames` holds only the wait before the first press.
    thinking: Option<(Bot, Reach)>,
}

impl Driver {
    /// A driver that presses a button at most once in `ticks_per_press` ticks. A button must come
    /// up again, so 2 is the quickest pace, and less counts as 2. A piece takes about four presses.
    /// When pieces fall fast, it presses a shift and a turn together.
    pub fn new(strength: Strength, ticks_per_press: u8) -> Self {
        Self {
            strength,
            rest: u32::from(ticks_per_press.max(2)) - 1,
            last_press: None,
            course: None,
        }
    }

    /// Sets the pace, for ticks so short that a press takes more than 255. At most 65,535 count.
    #[must_use]
    pub fn with_ticks_per_press(mut self, ticks: u32) -> Self {
        self.rest = ticks.clamp(2, u16::MAX.into()) - 1;
        self
    }

    /// The buttons to hold in the next tick of `game`.
    ///
    /// Equal drivers that are shown the same games give the same inputs. For rollback, either send
    /// and store them like a person's, or keep a clone of the driver with each snapshot.
    pub fn input(&mut self, game: &Game) -> Input {
        if game.status() != Status::Playing || game.piece().is_none() {
            return Input::NONE;
        }
        let input = match self.course.as_mut().and_then(|course| course.input(game)) {
            Some(input) => input,
            None => {
                let course = self.course.insert(self.plan(game));
                // With no way to lock in sight, the way on is down.
                course.input(game).unwrap_or(Button::SoftDrop.into())
            }
        };
        if !input.is_empty() {
            self.last_press = Some(game.ticks());
        }
        input
    }

    /// Plans from the moment of the first press, and leaves the ticks until then for thinking.
    fn plan(&self, game: &Game) -> Course {
        let (mut start, mut frames) = (game.clone(), Vec::new());
        let wait = self.rest_left(game).max(self.thinking_ticks(game));
        let locks_unaided = idle(&mut start, wait, |frame| frames.push(frame)).is_some();
        let view = View::of(&start, self.strength.effort()).filter(|_| !locks_unaided);
        let thinking = view.map(|view| {
            let reach = Reach::survey(start, self.rest, view.swap().is_some());
            (Bot::among(view, reach.choices()), reach)
        });
        Course {
            board: game.board().clone(),
            pieces_locked: game.pieces_locked(),
            first_tick: game.ticks(),
            frames,
            is_open_ended: false,
            thinking,
        }
    }

    fn rest_left(&self, game: &Game) -> u32 {
        let since = self
            .last_press
            .and_then(|tick| game.ticks().checked_sub(tick));
        let rested = since.map_or(u64::MAX, |since| since.saturating_sub(1));
        u64::from(self.rest).saturating_sub(rested) as u32
    }

    /// As long as the search needs, but no longer than the piece takes to fall a row. A piece is
    /// given this time once, so that a game that keeps changing or going back does not keep it waiting.
    fn thinking_ticks(&self, game: &Game) -> u32 {
        let had_its_time = |course: &Course| course.pieces_locked >= game.pieces_locked();
        if self.course.as_ref().is_some_and(had_its_time) {
            return 0;
        }
        let effort = self.strength.effort();
        let needed = ((effort.depth - 1) * effort.breadth / STEPS_PER_TICK) as u32;
        let speed = game.gravity();
        let per_row = speed.denominator().checked_div(speed.numerator());
        needed.min(per_row.unwrap_or(u32::MAX))
    }
}

impl Course {
    /// `None` if the game has left the course.
    fn input(&mut self, game: &Game) -> Option<Input> {
        if game.pieces_locked() != self.pieces_locked || *game.board() != self.board {
            return None;
        }
        let index = usize::try_from(game.ticks().checked_sub(self.first_tick)?).ok()?;
        self.think(index, game);
        let piece = game.piece()?;
        if let Some(frame) = self.frames.get(index) {
            let is_expected = |expected: Placement| {
                expected == piece && expected.orientation() == piece.orientation()
            };
            return frame.piece.is_some_and(is_expected).then_some(frame.input);
        }
        let last = self.frames.last().filter(|_| self.is_open_ended)?;
        let expected = last.piece?;
        let column = |of: Placement| (of.piece(), of.orientation(), of.corner().x());
        (column(expected) == column(piece)).then_some(last.input)
    }

    /// Does a tick's thinking, and writes out the best plan when the first press is due.
    fn think(&mut self, index: usize, game: &Game) {
        let Some((bot, reach)) = &mut self.thinking else {
            return;
        };
        for _ in 0..STEPS_PER_TICK {
            bot.step();
        }
        if index < self.frames.len() {
            return;
        }
        match bot.best().map(|plan| (plan.holds(), plan.target())) {
            Some((holds, Some(target))) => {
                self.is_open_ended = reach.script(Choice { holds, target }, &mut self.frames);
            }
            Some((_, None)) => self.frames.push(Frame {
                piece: game.piece(),
                input: Button::Hold.into(),
            }),
            None => {}
        }
        self.thinking = None;
    }
}
