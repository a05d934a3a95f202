//! The worst placements of a replay, each beside the bot's.

use std::time::{Duration, Instant};

use examples::terminal::{App, UserInput};
use examples::tetris::coach::Coach;
use examples::tetris::terminal::seat;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

const WORK_PER_FRAME: Duration = Duration::from_millis(12);
const GAP: u16 = 2;

pub struct Reviewer(pub Coach);

impl App for Reviewer {
    fn size(&self) -> Size {
        let Size { width, height } = seat::size(self.0.rules());
        Size::new((2 * width + GAP).max(70), height + 1)
    }

    fn input(&mut self, input: UserInput) {
        match input.pressed() {
            Some(KeyCode::Right | KeyCode::Down | KeyCode::Enter | KeyCode::Char(' ')) => {
                self.0.turn(1);
            }
            Some(KeyCode::Left | KeyCode::Up) => self.0.turn(-1),
            Some(KeyCode::Tab) => self.0.next_player(),
            _ => {}
        }
    }

    fn update(&mut self, _: Duration) {
        let start = Instant::now();
        self.0.think(|| start.elapsed() < WORK_PER_FRAME);
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let [fields, footer] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let keys = match self.0.is_match() {
            true => "  ← → Tab Q",
            false => "  ← → Q",
        };
        let line = Line::from(vec![self.0.headline().into(), keys.bold().cyan()]);
        frame.render_widget(line.centered(), footer);
        let Some((mistake, sides)) = self.0.shown() else {
            return;
        };
        let columns = Layout::horizontal([seat::size(self.0.rules()).width; 2]);
        let places: [Rect; 2] = columns.spacing(GAP).flex(Flex::Center).areas(fields);
        for (place, (name, mark)) in places.into_iter().zip(sides) {
            seat::draw(frame, place, mistake.game(), name, Text::default(), None);
            seat::draw_mark(frame, place, mistake.game(), Some(mark));
        }
    }
}
