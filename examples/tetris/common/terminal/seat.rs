//! Draws one game: its field, with the hold on the left and the preview on the right.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Block;
use tetris_core::{Cell, Game, Orientation, Piece, Placement, Rules, Tile};

use super::tiles::{self, CELL_WIDTH, Palette};

const BORDERS: u16 = 2;
const SIDE_WIDTH: u16 = 4 * CELL_WIDTH;
/// A piece that lies flat, and a blank row.
const SLOT_HEIGHT: u16 = 3;
/// Room for the hold, the figures and the longest name of a clear.
const MIN_HEIGHT: u16 = 20;

pub fn size(rules: &Rules) -> Size {
    let well = well_size(rules);
    Size::new(well.width + 2 * SIDE_WIDTH, well.height.max(MIN_HEIGHT))
}

/// `name` goes on the floor of the well, and `notes` below the hold.
pub fn draw(frame: &mut Frame, area: Rect, game: &Game, name: &str, notes: Text) {
    let size = well_size(game.rules());
    let [left, mut well, right] =
        Layout::horizontal([SIDE_WIDTH, size.width, SIDE_WIDTH]).areas(area);
    well.height = size.height;
    let [hold, notes_area] = Layout::vertical([2 + SLOT_HEIGHT, notes.height() as u16]).areas(left);

    let border = Block::bordered().title_bottom(Line::from(name).centered());
    frame.render_widget(border, well);
    draw_field(frame, well, game);
    draw_incoming(frame, well, game.incoming_lines());
    frame.render_widget(notes, notes_area);
    let palette = Palette::of(game.rules());
    if game.rules().allow_hold() {
        draw_pieces(frame, hold, "Hold", game.held(), palette);
    }
    if game.rules().preview() > 0 {
        draw_pieces(frame, right, "Next", game.preview(), palette);
    }
}

/// The field with its border.
fn well_size(rules: &Rules) -> Size {
    Size::new(
        u16::from(rules.width()) * CELL_WIDTH + BORDERS,
        u16::from(rules.height()) + BORDERS,
    )
}

/// The first hidden row shows on the top border, as pieces may enter there.
fn draw_field(frame: &mut Frame, well: Rect, game: &Game) {
    let field = Rect::new(well.x + 1, well.y, well.width - BORDERS, well.height - 1);
    let (rules, palette) = (game.rules(), Palette::of(game.rules()));
    for y in 0..rules.height() {
        for x in 0..rules.width() {
            tiles::draw(frame, field, Cell::new(x, y), tiles::empty());
        }
    }
    for (cell, tile) in game.board().tiles() {
        tiles::draw(frame, field, cell, palette.solid(tile));
    }
    if let Some(landing) = game.landing() {
        for cell in landing.cells() {
            tiles::draw(frame, field, cell, palette.ghost(landing.piece()));
        }
    }
    if let Some(falling) = game.piece() {
        draw_placement(frame, field, falling, palette);
    }
}

/// A bar up the left wall, as high as the garbage that waits.
fn draw_incoming(frame: &mut Frame, well: Rect, lines: u32) {
    for y in (well.y + 1..well.bottom() - 1).rev().take(lines as usize) {
        frame.render_widget("█".red(), Rect::new(well.x, y, 1, 1));
    }
}

/// As many of `pieces` as fit below `label`.
fn draw_pieces(
    frame: &mut Frame,
    area: Rect,
    label: &str,
    pieces: impl IntoIterator<Item = Piece>,
    palette: Palette,
) {
    frame.render_widget(Line::from(label).centered(), area);
    let tops = (area.y + 1..=area.bottom() - SLOT_HEIGHT).step_by(SLOT_HEIGHT.into());
    for (top, piece) in tops.zip(pieces) {
        let flat = Placement::new(piece, Orientation::North, Cell::new(0, 0));
        let width = u16::from(flat.width()) * CELL_WIDTH;
        let slot = Rect::new(area.x + (SIDE_WIDTH - width) / 2, top, width, SLOT_HEIGHT);
        draw_placement(frame, slot, flat, palette);
    }
}

pub fn draw_placement(frame: &mut Frame, field: Rect, placement: Placement, palette: Palette) {
    for cell in placement.cells() {
        tiles::draw(
            frame,
            field,
            cell,
            palette.solid(Tile::Piece(placement.piece())),
        );
    }
}
