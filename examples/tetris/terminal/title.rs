//! The title screen.

use std::time::Duration;

use examples::tetris::terminal::keys::Help;
use examples::tetris::terminal::seat;
use examples::tetris::terminal::tiles::{CELL_WIDTH, Palette};
use examples::{terminal, tetris};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use tetris_core::{Cell, Piece, Placement, Rules};

pub const SIZE: Size = Size::new(62, 19);
/// The cells across a square that holds any piece.
const PIECE_BOX: u16 = 4;

pub fn draw(frame: &mut Frame, area: Rect, rules: &Rules, help: &[Help], shown_for: Duration) {
    let help = Text::from(terminal::key_help(help));
    let [name, pieces, prompt, help_area] =
        Layout::vertical([1, PIECE_BOX, 1, help.height() as u16])
            .spacing(1)
            .flex(Flex::Center)
            .areas(area);
    let [help_area] = Layout::horizontal([help.width() as u16])
        .flex(Flex::Center)
        .areas(help_area);

    frame.render_widget(Line::from("T E T R I S").bold().centered(), name);
    frame.render_widget(Line::from("Press Enter to play").centered(), prompt);
    frame.render_widget(help, help_area);

    let boxes = Layout::horizontal([Constraint::Length(PIECE_BOX * CELL_WIDTH); Piece::ALL.len()])
        .flex(Flex::SpaceBetween)
        .split(pieces);
    for (piece, &place) in Piece::ALL.into_iter().zip(boxes.iter()) {
        if let Some(placement) = tetris::turning(rules, piece, shown_for) {
            draw_piece(frame, place, placement, Palette::of(rules));
        }
    }
}

fn draw_piece(frame: &mut Frame, place: Rect, placement: Placement, palette: Palette) {
    let margin = |extent: u8| (PIECE_BOX as u8 - extent) / 2;
    let corner = Cell::new(margin(placement.width()), margin(placement.height()));
    let centred = Placement::new(placement.piece(), placement.orientation(), corner);
    seat::draw_placement(frame, place, centred, palette);
}
