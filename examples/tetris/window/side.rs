//! The right of a wide canvas: the statistics, and beneath them the rivals, or finesse and the keys.

use examples::tetris::arena::{Arena, Rival};
use examples::tetris::keys::Bindings;
use examples::tetris::play::Play;
use examples::tetris::words;
use examples::window::{self, Align, Canvas, Controls, inset, palette};
use macroquad::prelude::*;
use tetris_core::{Cell, Rules, Seat, Stats};

use crate::{cards, field, keyboard, tiles};

const STATS: Rect = Rect::new(680.0, 16.0, 340.0, 54.0);
const BELOW: Rect = Rect::new(680.0, 80.0, 340.0, 574.0);
/// Around a rival's field, in cells.
const MARGIN: f32 = 1.0;

pub fn draw(canvas: &Canvas, play: &Play, keys: &Bindings) {
    let (arena, followers) = (play.arena(), play.followers());
    draw_stats(canvas, STATS, followers[0].stats());
    match &arena.rivals(Seat::First)[..] {
        [] => {
            draw_finesse(
                canvas,
                Rect { h: 150.0, ..BELOW },
                arena.rules(),
                followers[0].stats(),
            );
            let card = Rect {
                y: BELOW.y + 160.0,
                h: BELOW.h - 160.0,
                ..BELOW
            };
            cards::draw_help(canvas, card, &keyboard::help(keys, arena.rules(), false));
        }
        [rival] => {
            draw_rival(
                rival,
                Rect {
                    h: BELOW.h - STATS.h,
                    ..BELOW
                },
                false,
            );
            draw_stats(
                canvas,
                Rect {
                    y: BELOW.bottom() - STATS.h,
                    ..STATS
                },
                followers[1].stats(),
            );
        }
        crowd => draw_crowd(canvas, crowd, arena.rules()),
    }
}

/// The one rival that a phone has room for.
pub fn draw_target(arena: Arena, place: Rect) {
    if let Some(rival) = arena
        .rivals(Seat::First)
        .iter()
        .max_by_key(|it| (it.is_target, !it.game.is_over()))
    {
        draw_rival(rival, place, false);
    }
}

fn draw_stats(canvas: &Canvas, card: Rect, stats: &Stats) {
    window::panel(card);
    let rates = words::rates(stats);
    let mut places = Controls::grid(canvas, card, 0.0, rates.len());
    for (label, value) in rates {
        let middle = places.place().center();
        canvas.text(
            &label.to_uppercase(),
            middle - vec2(0.0, 12.0),
            12.0,
            palette::MUTED,
            Align::Center,
        );
        canvas.text(
            &value,
            middle + vec2(0.0, 9.0),
            20.0,
            palette::TEXT,
            Align::Center,
        );
    }
}

fn draw_finesse(canvas: &Canvas, card: Rect, rules: &Rules, stats: &Stats) {
    window::panel(card);
    canvas.text(
        "FINESSE",
        vec2(card.center().x, card.y + 19.0),
        14.0,
        palette::MUTED,
        Align::Center,
    );
    let Some(piece) = stats.last_piece() else {
        return;
    };
    let placement = piece.placement();
    tiles::piece(
        placement,
        vec2(card.x + 60.0, card.y + 85.0),
        18.0,
        tiles::color_of(placement),
    );
    let [verdict, shortest] = words::finesse(rules, piece);
    let ink = if piece.faults() > 0 {
        palette::RED
    } else {
        palette::GREEN
    };
    let words = Rect::new(card.x + 115.0, card.y + 48.0, card.w - 130.0, 0.0);
    canvas.paragraph(&verdict, words, 20.0, ink);
    canvas.paragraph(
        &shortest,
        words.offset(vec2(0.0, 32.0)),
        17.0,
        palette::TEXT,
    );
}

/// The cells across and down the place of a rival.
fn extent(rules: &Rules) -> Vec2 {
    vec2(rules.width().into(), rules.height().into()) + 2.0 * MARGIN
}

/// In as many columns as make them largest.
fn draw_crowd(canvas: &Canvas, crowd: &[Rival], rules: &Rules) {
    let size_in =
        |columns: usize| BELOW.size() / vec2(columns as f32, crowd.len().div_ceil(columns) as f32);
    let scale = |columns: &usize| (size_in(*columns) / extent(rules)).min_element();
    let columns = (1..=crowd.len())
        .max_by(|a, b| scale(a).total_cmp(&scale(b)))
        .unwrap_or(1);
    let size = size_in(columns);
    let place = |index: usize| {
        let corner =
            BELOW.point() + size * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, size.x, size.y)
    };
    for (index, rival) in crowd.iter().enumerate() {
        draw_rival(rival, place(index), true);
    }
    // After all the shapes, as each change between shapes and text is a call to the graphics card.
    for (index, rival) in crowd.iter().enumerate() {
        if let Some(rank) = rival.place {
            canvas.text(
                &rank.to_string(),
                place(index).center(),
                14.0,
                palette::MUTED,
                Align::Center,
            );
        }
    }
}

/// In a crowd, the target has a cyan frame, an attacker a red one, and those who are out no stack.
fn draw_rival(rival: &Rival, place: Rect, in_crowd: bool) {
    let (game, extent) = (rival.game, extent(rival.game.rules()));
    let side = (place.size() / extent).min_element();
    let well = inset(
        window::centered(place.center(), extent * side),
        MARGIN * side,
    );
    let fill = |rect: Rect, color| draw_rectangle(rect.x, rect.y, rect.w, rect.h, color);
    let frame = match rival {
        _ if !in_crowd => palette::LINE,
        _ if game.is_over() => return fill(well, palette::PANEL),
        Rival {
            is_target: true, ..
        } => palette::CYAN,
        Rival {
            is_attacker: true, ..
        } => palette::RED,
        _ => palette::LINE,
    };
    fill(inset(well, -(0.5 * side).min(3.0)), frame);
    fill(well, palette::WELL);
    let block = |cell: Cell, color| {
        let (x, y) = (f32::from(cell.x()), f32::from(cell.y()) + 1.0);
        let square = Rect::new(well.x + side * x, well.bottom() - side * y, side, side);
        match cell.y() < game.rules().height() {
            true if side > 12.0 => tiles::block(square, color),
            true => fill(square, color),
            false => {}
        }
    };
    game.board()
        .tiles()
        .for_each(|(cell, tile)| block(cell, tiles::color(tile)));
    if let Some(piece) = game.piece() {
        piece
            .cells()
            .for_each(|cell| block(cell, tiles::color_of(piece)));
    }
    field::draw_meter(
        Rect::new(well.x - 0.7 * side, well.y, 0.5 * side, well.h),
        side,
        game,
    );
    for badge in 0..rival.badges {
        let at = well.point() + side * vec2(0.5 + 2.4 * badge as f32, 0.5);
        fill(
            Rect::new(at.x, at.y, 1.8 * side, 1.8 * side),
            palette::ACCENT,
        );
    }
}
