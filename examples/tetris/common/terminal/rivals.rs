//! Draws the opponents small: a few in half blocks, and a crowd in Braille dots. The target is
//! cyan, and an attacker red.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Block;
use tetris_core::{Cell, Game, Rules, Stats, Tile};

use super::seat;
use super::tiles::Palette;
use crate::tetris::arena::Rival;
use crate::tetris::words;

const BLANK_BRAILLE: u32 = 0x2800;
/// The bit of each dot, by its row from the top and its column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// The room for one of a few.
pub fn half_size(rules: &Rules) -> Size {
    Size::new(
        u16::from(rules.width()) + 2,
        u16::from(rules.height()).div_ceil(2) + 2,
    )
}

fn tile_at(game: &Game, x: u16, y: u16) -> Option<Tile> {
    let cell = Cell::new(x as u8, y as u8);
    let falling = game.piece().filter(|piece| piece.cells().contains(&cell));
    falling
        .map(|piece| Tile::Piece(piece.piece()))
        .or(game.board().get(cell))
}

fn ink(rival: &Rival) -> Color {
    match rival {
        _ if rival.game.is_over() && rival.place != Some(1) => Color::DarkGray,
        Rival {
            is_target: true, ..
        } => Color::Cyan,
        Rival {
            is_attacker: true, ..
        } => Color::Red,
        _ => Color::Reset,
    }
}

/// One of a few, with its name and its statistics beneath.
pub fn draw_half(frame: &mut Frame, area: Rect, rival: &Rival, name: &str, stats: Option<&Stats>) {
    let (size, palette) = (
        half_size(rival.game.rules()),
        Palette::of(rival.game.rules()),
    );
    let well = Rect {
        width: size.width,
        height: size.height,
        ..area
    };
    frame.render_widget(Block::bordered().fg(ink(rival)), well);
    seat::draw_meter(frame, well, rival.game);
    for row in 0..size.height - 2 {
        for x in 0..size.width - 2 {
            let colour = |y| tile_at(rival.game, x, y).map(|tile| palette.colour(tile));
            let look = match (colour(2 * row + 1), colour(2 * row)) {
                (Some(upper), lower) => "▀".fg(upper).bg(lower.unwrap_or(Color::Reset)),
                (None, Some(lower)) => "▄".fg(lower),
                (None, None) => continue,
            };
            frame.render_widget(
                look,
                Rect::new(well.x + 1 + x, well.bottom() - 2 - row, 1, 1),
            );
        }
    }
    let place = rival.place.map(|place| format!("place {place}"));
    let rates = stats.into_iter().flat_map(words::rates).take(3);
    let rates = rates.map(|(label, value)| format!("{label:<4}{value:>4}"));
    let lines = name.split(": ").map(String::from).chain(rates).chain(place);
    let beneath = Rect {
        y: well.bottom(),
        ..area
    }
    .intersection(area);
    frame.render_widget(Text::from_iter(lines).centered(), beneath);
}

/// Fills `areas` with `rivals`. If not all fit, those who are out give way first, and the target
/// and the attackers last.
pub fn draw_crowd(frame: &mut Frame, areas: [Rect; 2], mut rivals: Vec<Rival>, rules: &Rules) {
    let (width, height) = (
        u16::from(rules.width()).div_ceil(2),
        u16::from(rules.height()).div_ceil(4) + 1,
    );
    let places = |area: Rect| {
        let (columns, rows) = (area.width / (width + 1), area.height / height);
        (0..columns * rows).map(move |index| {
            let (x, y) = (index % columns * (width + 1), index / columns * height);
            Rect::new(area.x + 1 + x, area.y + y, width, height)
        })
    };
    let places = Vec::from_iter(areas.into_iter().flat_map(places));
    if rivals.len() > places.len() {
        rivals.sort_by_key(|it| (it.place.unwrap_or(0), !it.is_target, !it.is_attacker));
        rivals.truncate(places.len());
        rivals.sort_by_key(|rival| rival.seat);
    }
    for (rival, place) in rivals.iter().zip(places) {
        let is_in = rival.place.is_none_or(|place| place == 1);
        let sign = |x: u16, row: u16| {
            let dots = (0..4).flat_map(|down| [(down, 0), (down, 1)]);
            let is_filled = |&(down, across): &(u16, u16)| {
                is_in && tile_at(rival.game, 2 * x + across, 4 * row + 3 - down).is_some()
            };
            let bits = dots
                .filter(is_filled)
                .map(|(down, across)| DOTS[usize::from(down)][usize::from(across)]);
            char::from_u32(BLANK_BRAILLE + bits.sum::<u32>()).unwrap_or(' ')
        };
        let rows = (0..height - 1)
            .rev()
            .map(|row| String::from_iter((0..width).map(|x| sign(x, row))));
        let floor = match rival.place {
            Some(place) => format!("#{place}"),
            None => "*".repeat(rival.badges),
        };
        let floor = format!("{floor:▔^0$}", usize::from(width));
        frame.render_widget(
            Text::from_iter(rows.chain([floor]).map(Line::from)).fg(ink(rival)),
            place,
        );
    }
}
