//! Draws a game: the field, and a panel beside it.

use examples::terminal;
use ratatui::Frame;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Block;
use tetris_core::{Cell, Game, Rules, Tile};

use crate::tiles::{self, CELL_WIDTH};

const BORDERS: u16 = 2;
const GAP: u16 = 2;
/// Room for a label and the longest seed.
const PANEL_WIDTH: u16 = 27;

/// The words around a game.
pub struct Captions {
    /// A label and a value, below the game's own figures.
    pub figure: Option<(&'static str, String)>,
    pub help: &'static [(&'static str, &'static str)],
    /// Shown over the field, unless empty.
    pub banner: &'static [&'static str],
}

pub fn size(rules: &Rules) -> Size {
    let well = well_size(rules);
    Size::new(well.width + GAP + PANEL_WIDTH, well.height)
}

pub fn draw(frame: &mut Frame, area: Rect, game: &Game, captions: Captions) {
    let size = well_size(game.rules());
    let [mut well, panel] = Layout::horizontal([size.width, PANEL_WIDTH])
        .spacing(GAP)
        .flex(Flex::Center)
        .areas(area);
    well.height = size.height;

    let border = Block::bordered();
    let field = border.inner(well);
    frame.render_widget(border, well);
    draw_field(frame, field, game);
    if !captions.banner.is_empty() {
        terminal::banner(frame, well, captions.banner);
    }
    frame.render_widget(panel_text(game, captions), panel);
}

/// The field with its border.
fn well_size(rules: &Rules) -> Size {
    Size::new(
        u16::from(rules.width()) * CELL_WIDTH + BORDERS,
        u16::from(rules.height()) + BORDERS,
    )
}

fn draw_field(frame: &mut Frame, field: Rect, game: &Game) {
    let board = game.board();
    for y in 0..board.height() {
        for cell in (0..board.width()).map(|x| Cell::new(x, y)) {
            let look = board.get(cell).map_or_else(tiles::empty, tiles::solid);
            tiles::draw(frame, field, cell, look);
        }
    }
    if let (Some(falling), Some(landing)) = (game.piece(), game.landing()) {
        let piece = falling.piece();
        for cell in landing.cells() {
            tiles::draw(frame, field, cell, tiles::ghost(piece));
        }
        for cell in falling.cells() {
            tiles::draw(frame, field, cell, tiles::solid(Tile::Piece(piece)));
        }
    }
}

fn panel_text(game: &Game, captions: Captions) -> Text<'static> {
    let figure =
        |label: &str, value: String| Line::from(vec![format!("{label:<7}").into(), value.bold()]);
    let mut lines = vec![
        Line::default(),
        figure("Score", format!("{:06}", game.score())),
        figure("Level", game.level().to_string()),
        figure("Lines", game.lines().to_string()),
    ];
    lines.extend(captions.figure.map(|(label, value)| figure(label, value)));
    lines.push(Line::default());
    lines.extend(terminal::key_help(captions.help));
    lines.into()
}
