//! The title screen, with the choice of mode.

use std::time::Duration;

use examples::tetris::keys::Help;
use examples::tetris::lineup::Lineup;
use examples::tetris::modes::Mode;
use examples::tetris::shapes;
use examples::tetris::terminal::tiles::{CELL_WIDTH, Palette};
use examples::tetris::terminal::{seat, view};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use tetris_core::{Cell, Placement, Strength};

pub const SIZE: Size = Size::new(76, 22);
/// The cells across a square that holds any piece.
const PIECE_BOX: u16 = 5;
/// The modes stand in two columns.
const ROWS: usize = 8;
const COLUMN_WIDTH: u16 = 18;

pub struct Title {
    modes: Vec<Mode>,
    chosen: usize,
    pub lineup: Lineup,
    pub shown_for: Duration,
}

impl Title {
    /// Offers every mode, and `wanted` first.
    pub fn new(wanted: Mode, lineup: Lineup) -> Self {
        let mut modes = Mode::all();
        let chosen = modes
            .iter()
            .position(|mode| mode.plays_like(&wanted))
            .unwrap_or_else(|| {
                modes.push(wanted);
                modes.len() - 1
            });
        Self {
            modes,
            chosen,
            lineup,
            shown_for: Duration::ZERO,
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.modes[self.chosen]
    }

    pub fn input(&mut self, key: KeyCode) {
        let count = self.modes.len();
        match key {
            KeyCode::Up => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down => self.chosen = (self.chosen + 1) % count,
            KeyCode::Left => self.chosen %= ROWS,
            KeyCode::Right => self.chosen = (self.chosen % ROWS + ROWS).min(count - 1),
            KeyCode::Char('b') => {
                let stronger = Strength::all().find(|&it| it > self.lineup.opponents);
                self.lineup.opponents = stronger.unwrap_or(Strength::Easy);
            }
            _ => {}
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, help: &[Help]) {
        let [name, pieces, choice, about, prompt] =
            Layout::vertical([1, PIECE_BOX, 13, 1, 2]).areas(area);
        frame.render_widget(Line::from("T E T R I S").bold().centered(), name);
        self.draw_pieces(frame, pieces);

        let columns = Layout::horizontal([COLUMN_WIDTH, COLUMN_WIDTH, 26]).spacing(2);
        let places = columns.flex(Flex::Center).split(Rect {
            y: choice.y + 1,
            height: 12,
            ..choice
        });
        let names = Vec::from_iter(self.modes.iter().enumerate().map(|(index, mode)| {
            match index == self.chosen {
                true => Line::from(format!("> {}", mode.name)).bold().yellow(),
                false => Line::from(format!("  {}", mode.name)),
            }
        }));
        for (column, &place) in names.chunks(ROWS).zip(&places[..2]) {
            frame.render_widget(Text::from(column.to_vec()), place);
        }
        frame.render_widget(Text::from(view::key_help(help)), places[2]);

        frame.render_widget(Line::from(self.mode().about).yellow().centered(), about);
        let bots = match self.mode().players {
            1 => String::new(),
            _ => format!("  B changes the bots: {}.", self.lineup.opponents),
        };
        let advice = format!("\nArrows choose.  Press Enter to play.{bots}");
        frame.render_widget(Text::from(advice).centered(), prompt);
    }

    fn draw_pieces(&self, frame: &mut Frame, area: Rect) {
        let rules = &self.mode().rules;
        let pieces = shapes::turning(rules, self.shown_for);
        let boxes = Layout::horizontal(
            pieces
                .iter()
                .map(|_| Constraint::Length(PIECE_BOX * CELL_WIDTH)),
        );
        for (piece, &place) in pieces
            .iter()
            .zip(boxes.flex(Flex::SpaceBetween).split(area).iter())
        {
            let margin = |extent: u8| (PIECE_BOX as u8 - extent) / 2;
            let corner = Cell::new(margin(piece.width()), margin(piece.height()));
            let centred = Placement::new(piece.piece(), piece.orientation(), corner);
            seat::draw_placement(frame, place, centred, Palette::of(rules));
        }
    }
}
