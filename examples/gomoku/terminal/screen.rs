//! The board, with the panel beside it.

use examples::terminal::{Caption, Picture};
use gomoku_core::Game;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::board_view::{BoardView, Pointers};
use crate::panel::{self, Panel};

/// Columns between the board and the panel.
const GAP: u16 = 1;

pub fn size(game: &Game, keys: &[(&str, &str)]) -> Size {
    let board = BoardView::new(game).size();
    Size::new(
        board.width + GAP + panel::WIDTH,
        board.height.max(panel::height(keys)),
    )
}

pub fn panel_area(area: Rect) -> Rect {
    let widths = [Constraint::Fill(1), Constraint::Length(panel::WIDTH)];
    Layout::horizontal(widths).split(area)[1]
}

pub fn draw(frame: &mut Frame, area: Rect, panel: &Panel, game: &Game, pointers: Pointers) {
    BoardView::new(game).draw(frame.buffer_mut(), area.as_position(), game, pointers);
    panel.draw(frame, panel_area(area), game, pointers.cursor);
}

pub struct ReplayScreen;

impl Picture<Game> for ReplayScreen {
    fn new(_: &Game) -> Self {
        Self
    }

    fn size(&self, game: &Game) -> Size {
        size(game, Caption::KEYS)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, game: &Game, caption: &Caption) {
        let panel = Panel {
            title: format!("REPLAY {}", caption.progress),
            notice: &caption.banner.join("; "),
            keys: caption.keys,
            ..Panel::default()
        };
        draw(frame, area, &panel, game, Pointers::default());
    }
}
