//! The worst placements of a replay, each beside the bot's.

use std::time::{Duration, Instant};

use examples::terminal::{App, UserInput};
use examples::tetris::hint::coach_for;
use examples::tetris::terminal::seat;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use tetris_core::{Match, Replay, Review, ReviewedMove, Rules, Seat};

use crate::stored::Stored;

const SHOWN: usize = 10;
const WORK_PER_FRAME: Duration = Duration::from_millis(12);
const GAP: u16 = 2;

pub struct Coach {
    replay: Stored<Replay, Replay<Match>>,
    seat: usize,
    review: Review,
    /// Which of the mistakes is on the screen, from the worst.
    rank: usize,
}

fn review(replay: &Stored<Replay, Replay<Match>>, seat: usize) -> Review {
    match replay {
        Stored::Solo(replay) => Review::new(replay, coach_for(replay.start().rules())),
        Stored::Versus(replay) => {
            let seat = Seat::new(seat).unwrap_or(Seat::First);
            Review::of_match(replay, seat, coach_for(replay.start().rules()))
        }
    }
}

impl Coach {
    pub fn new(replay: Stored<Replay, Replay<Match>>) -> Self {
        Self {
            review: review(&replay, 0),
            replay,
            seat: 0,
            rank: 0,
        }
    }

    /// Why the replay could not be followed to its end, if it could not.
    pub fn fault(mut self) -> Option<tetris_core::PlaybackError> {
        self.review
            .is_finished()
            .then(|| self.review.finish().err())?
    }

    fn rules_and_players(&self) -> (&Rules, usize) {
        match &self.replay {
            Stored::Solo(replay) => (replay.start().rules(), 1),
            Stored::Versus(replay) => (replay.start().rules(), replay.start().games().len()),
        }
    }

    fn count(&self) -> usize {
        self.review.mistakes().take(SHOWN).count()
    }

    fn headline(&self, mistake: Option<&ReviewedMove>) -> String {
        let (pieces, player) = (self.review.moves().len(), self.seat + 1);
        match mistake {
            _ if !self.review.is_finished() => format!("Reviewing player {player}: piece {pieces}"),
            None => {
                format!("The bot finds nothing better for the {pieces} pieces of player {player}")
            }
            Some(mistake) => {
                let (rank, count) = (self.rank + 1, self.count());
                let piece = mistake.game().pieces_locked() + 1;
                format!("Player {player}, mistake {rank} of the {count} worst: piece {piece}")
            }
        }
    }
}

impl App for Coach {
    fn size(&self) -> Size {
        let Size { width, height } = seat::size(self.rules_and_players().0);
        Size::new((2 * width + GAP).max(70), height + 1)
    }

    fn input(&mut self, input: UserInput) {
        let players = self.rules_and_players().1;
        match input.pressed() {
            Some(KeyCode::Right | KeyCode::Down | KeyCode::Enter | KeyCode::Char(' ')) => {
                self.rank = (self.rank + 1).min(self.count().saturating_sub(1));
            }
            Some(KeyCode::Left | KeyCode::Up) => self.rank = self.rank.saturating_sub(1),
            Some(KeyCode::Tab) if players > 1 => {
                (self.seat, self.rank) = ((self.seat + 1) % players, 0);
                self.review = review(&self.replay, self.seat);
            }
            _ => {}
        }
    }

    fn update(&mut self, _: Duration) {
        let start = Instant::now();
        while self.review.step() && start.elapsed() < WORK_PER_FRAME {}
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let (rules, players) = self.rules_and_players();
        let [fields, footer] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let mistake = self.review.mistakes().nth(self.rank);
        let keys = if players > 1 {
            "  ← → Tab Q"
        } else {
            "  ← → Q"
        };
        let line = Line::from(vec![self.headline(mistake).into(), keys.bold().cyan()]);
        frame.render_widget(line.centered(), footer);
        let Some(mistake) = mistake.filter(|_| self.review.is_finished()) else {
            return;
        };
        let better = mistake.better().and_then(|plan| plan.target());
        let columns = Layout::horizontal([seat::size(rules).width; 2]);
        let places: [Rect; 2] = columns.spacing(GAP).flex(Flex::Center).areas(fields);
        let sides = [("played", Some(mistake.played())), ("better", better)];
        for (place, (name, target)) in places.into_iter().zip(sides) {
            seat::draw(frame, place, mistake.game(), name, Text::default(), None);
            let mark = target.map(|target| target.placement());
            seat::draw_mark(frame, place, mistake.game(), mark);
        }
    }
}
