//! The board, with the panel beside it.

use gomoku_core::{Game, Point};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::board_view::BoardView;
use crate::panel::{self, Panel};

/// Columns between the board and the panel.
const GAP: u16 = 1;

pub fn size(view: &BoardView, keys: &[(&str, &str)]) -> Size {
    let board = view.size();
    Size::new(
        board.width + GAP + panel::WIDTH,
        board.height.max(panel::height(keys)),
    )
}

pub fn draw(
    frame: &mut Frame,
    area: Rect,
    view: &BoardView,
    panel: &Panel,
    game: &Game,
    cursor: Option<Point>,
) {
    let widths = [view.size().width, panel::WIDTH].map(Constraint::Length);
    let [board, side] = Layout::horizontal(widths).spacing(GAP).areas(area);
    view.draw(frame.buffer_mut(), board.as_position(), game, cursor);
    panel.draw(frame, side, game, cursor);
}
