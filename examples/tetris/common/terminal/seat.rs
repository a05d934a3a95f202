//! Draws one game: its field, with the hold on the left and the preview on the right.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Block;
use tetris_core::{Cell, Game, Piece, Placement, Rules, Stats, Tile};

use super::tiles::{self, CELL_WIDTH, Palette};
use crate::tetris::{shapes, words};

const BORDERS: u16 = 2;
/// Room for the hold, the figures and the longest name of a clear.
const MIN_HEIGHT: u16 = 20;

pub fn size(rules: &Rules) -> Size {
    let width = u16::from(rules.width()) * CELL_WIDTH + BORDERS;
    let height = u16::from(rules.height() + shapes::headroom(rules)) + 1;
    Size::new(width + 2 * slot(rules).width, height.max(MIN_HEIGHT))
}

/// The room for a piece in the hold or the preview, with a blank row.
fn slot(rules: &Rules) -> Size {
    let (width, height) = shapes::slot(rules);
    Size::new(u16::from(width) * CELL_WIDTH, u16::from(height) + 1)
}

/// `name` goes on the floor of the well, `notes` below the hold and `stats` below the preview.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    game: &Game,
    name: &str,
    notes: Text,
    stats: Option<&Stats>,
) {
    let (rules, slot) = (game.rules(), slot(game.rules()));
    let width = u16::from(rules.width()) * CELL_WIDTH + BORDERS;
    let [mut left, mut shaft, mut right] =
        Layout::horizontal([slot.width, width, slot.width]).areas(area);
    shaft.height = u16::from(rules.height() + shapes::headroom(rules)) + 1;
    let height = u16::from(rules.height()) + BORDERS;
    let well = Rect {
        y: shaft.bottom() - height,
        height,
        ..shaft
    };

    frame.render_widget(
        Block::bordered().title_bottom(Line::from(name).centered()),
        well,
    );
    draw_field(frame, shaft, game);
    draw_meter(frame, well, game);
    if rules.allow_hold() {
        let hold = Rect {
            height: 1 + slot.height,
            ..left
        };
        draw_pieces(frame, hold, "Hold", game.held(), rules);
        left = Rect {
            y: hold.bottom() + 1,
            ..left
        }
        .intersection(area);
    }
    frame.render_widget(notes, left);
    if let Some(stats) = stats {
        let lines = Text::from_iter(words::rates(stats).map(|(label, value)| {
            let label = if label.len() > 3 { "Flt" } else { label };
            Line::from(vec![
                format!("{label:<4}").into(),
                format!("{value:>4}").bold(),
            ])
        }));
        right.height -= lines.height() as u16;
        frame.render_widget(
            lines,
            Rect {
                y: right.bottom(),
                ..right
            }
            .intersection(area),
        );
    }
    if rules.preview() > 0 {
        draw_pieces(frame, right, "Next", game.preview(), rules);
    }
}

/// Marks a place for a piece on the field that [`draw`] has drawn in `area`.
pub fn draw_mark(frame: &mut Frame, area: Rect, game: &Game, mark: Option<Placement>) {
    let (rules, Some(mark)) = (game.rules(), mark) else {
        return;
    };
    let field = Rect {
        x: area.x + slot(rules).width + 1,
        height: u16::from(rules.height() + shapes::headroom(rules)),
        ..area
    };
    let colour = Palette::of(rules).colour(Tile::Piece(mark.piece()));
    for cell in mark.cells() {
        tiles::draw(frame, field, cell, "[]".fg(colour).bold());
    }
}

/// The hidden rows in which pieces enter show on the top border and above it.
fn draw_field(frame: &mut Frame, shaft: Rect, game: &Game) {
    let field = Rect::new(
        shaft.x + 1,
        shaft.y,
        shaft.width - BORDERS,
        shaft.height - 1,
    );
    let (rules, palette) = (game.rules(), Palette::of(game.rules()));
    for y in 0..rules.height() {
        for x in 0..rules.width() {
            tiles::draw(frame, field, Cell::new(x, y), tiles::empty());
        }
    }
    for (cell, tile) in game.board().tiles() {
        tiles::draw(frame, field, cell, palette.solid(tile));
    }
    if let Some(landing) = game.landing().filter(|_| game.shows_ghost()) {
        for cell in landing.cells() {
            tiles::draw(frame, field, cell, palette.ghost(landing.piece()));
        }
    }
    if let Some(falling) = game.piece() {
        draw_placement(frame, field, falling, palette);
    }
}

/// A bar up the left wall: red for the garbage that can rise, and shaded yellow above that for what
/// is still travelling.
pub fn draw_meter(frame: &mut Frame, well: Rect, game: &Game) {
    let (lines, rows) = (game.incoming_lines(), u32::from(game.rules().height()));
    let inner = u32::from(well.height - BORDERS);
    let scaled = |lines: u32| (lines.min(rows) * inner).div_ceil(rows) as usize;
    let ready = scaled(lines - game.travelling_lines());
    for (row, y) in (well.y + 1..well.bottom() - 1)
        .rev()
        .take(scaled(lines))
        .enumerate()
    {
        let mark = if row < ready {
            "█".red()
        } else {
            "▒".yellow()
        };
        frame.render_widget(mark, Rect::new(well.x, y, 1, 1));
    }
}

/// As many of `pieces` as fit below `label`.
fn draw_pieces(
    frame: &mut Frame,
    area: Rect,
    label: &str,
    pieces: impl IntoIterator<Item = Piece>,
    rules: &Rules,
) {
    frame.render_widget(Line::from(label).centered(), area);
    let slot = slot(rules);
    let tops = (area.y + 1..=area.bottom() - slot.height).step_by(slot.height.into());
    for (top, piece) in tops.zip(pieces) {
        let resting = shapes::at_rest(rules, piece);
        let width = u16::from(resting.width()) * CELL_WIDTH;
        let place = Rect::new(
            area.x + slot.width.saturating_sub(width) / 2,
            top,
            width,
            slot.height,
        );
        draw_placement(frame, place, resting, Palette::of(rules));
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
