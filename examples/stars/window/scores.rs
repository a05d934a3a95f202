//! The cards above the board.

use examples::stars::{Animation, FLIGHT_TIME, HURRY, countdown, piece_of};
use examples::window::palette::{ACCENT, GREEN, LINE, RED, TEXT};
use examples::window::{self, Align, Canvas, ease_in};
use macroquad::prelude::*;
use stars_core::Game;

use crate::board_view::BoardView;
use crate::pen::Pen;
use crate::{layout, tile};

/// With no more moves than this, their card warns.
const FEW_MOVES: u32 = 3;

pub fn draw(view: &BoardView, game: &Game, animation: &Animation, best: Option<u64>) {
    let canvas = view.canvas;
    if !canvas.is_upright() {
        canvas.text("STARS", vec2(672.0, 48.0), 40.0, ACCENT, Align::Center);
    }
    if !game.rules().goals().is_empty() {
        let [limit, goals, score] = layout::cards(canvas, [0.19, 0.5, 0.31]);
        draw_limit(canvas, limit, game);
        draw_stars(canvas, score, game);
        return draw_goals(view, goals, animation);
    }
    let [score, goal] = layout::cards(canvas, [0.5, 0.5]);
    let label = best.map_or("Score".into(), |best| format!("Score (best {best})"));
    canvas.stat(score, &label, &game.score().to_string());
    match game.target().filter(|_| game.time_left().is_none()) {
        Some(target) => {
            canvas.stat(
                goal,
                &format!("Level {} target", game.level()),
                &target.to_string(),
            );
            let color = if game.score() < target { ACCENT } else { GREEN };
            gauge(goal, game.score() as f32 / target as f32, color);
        }
        None => draw_limit(canvas, goal, game),
    }
}

/// What will end the game: the clock, the moves or the tiles.
fn draw_limit(canvas: &Canvas, card: Rect, game: &Game) {
    let rules = game.rules();
    if let (Some(left), Some(limit)) = (game.time_left(), rules.time_limit()) {
        let label = game
            .moves_left()
            .map_or("Time".into(), |left| format!("{left} moves"));
        canvas.stat(card, &label, &countdown(left));
        gauge(
            card,
            left.div_duration_f32(limit),
            if left < HURRY { RED } else { ACCENT },
        );
    } else if let (Some(left), Some(limit)) = (game.moves_left(), rules.move_limit()) {
        canvas.stat(card, "Moves", &left.to_string());
        gauge(
            card,
            left as f32 / limit as f32,
            if left <= FEW_MOVES { RED } else { ACCENT },
        );
    } else {
        canvas.stat(card, "Tiles left", &game.board().tile_count().to_string());
    }
}

/// The score, under the stars that a win with it would have.
fn draw_stars(canvas: &Canvas, card: Rect, game: &Game) {
    let rules = game.rules();
    canvas.stat(card, "", &game.score().to_string());
    three_stars(
        card.center() - vec2(0.0, 0.24 * card.h),
        9.0,
        rules.stars(game.score()),
    );
    if let Some(&most) = rules.star_scores().last() {
        gauge(card, game.score() as f32 / most as f32, ACCENT);
    }
}

/// Those that are not `earned` are hollow.
pub fn three_stars(middle: Vec2, radius: f32, earned: u8) {
    for (star, place) in [(1, -1.0), (2, 0.0), (3, 1.0)] {
        let at = middle + vec2(place * 2.3 * radius, 0.0);
        tile::shape(
            tile::STAR,
            at,
            radius,
            if star <= earned { ACCENT } else { LINE },
        );
        if star > earned {
            tile::shape(tile::STAR, at, radius * 0.55, window::palette::PANEL);
        }
    }
}

fn draw_goals(view: &BoardView, card: Rect, animation: &Animation) {
    window::panel(card);
    let goals = view.rules.goals();
    let pitch = card.w / goals.len() as f32;
    // A goal with room has its count beside it, and any other under it.
    let (side, icon, count) = match pitch >= 88.0 {
        true => (38.0, vec2(-18.0, 0.0), vec2(19.0, 0.0)),
        false => (pitch.min(32.0), vec2(0.0, -11.0), vec2(0.0, 18.0)),
    };
    let middle = |goal: usize| vec2(card.x + pitch * (goal as f32 + 0.5), card.center().y);
    let draw = |goal: usize, pen| {
        let piece = piece_of(goals[goal].target());
        piece.inspect(|&piece| view.draw_piece(piece, pen, false));
    };
    for goal in 0..goals.len() {
        draw(goal, Pen::new(middle(goal) + icon, side));
        let (at, size) = (middle(goal) + count, if side > 32.0 { 24.0 } else { 18.0 });
        match animation.goal_left(goal) {
            0 => Pen::new(at, size).line(&[(-0.8, 0.0), (-0.25, 0.6), (0.85, -0.65)], 0.32, GREEN),
            left => view
                .canvas
                .text(&left.to_string(), at, size, TEXT, Align::Center),
        }
    }
    for flight in animation
        .flights()
        .iter()
        .filter(|flight| flight.age >= 0.0)
    {
        let done = ease_in(flight.age / FLIGHT_TIME);
        let at = view
            .center_of(flight.from)
            .lerp(middle(flight.goal) + icon, done);
        draw(
            flight.goal,
            Pen::new(at, (0.7 * view.side).lerp(side, done)),
        );
    }
}

fn gauge(card: Rect, filled: f32, color: Color) {
    let (x, y, width) = (card.x + 10.0, card.bottom() - 5.0, card.w - 20.0);
    draw_rectangle(x, y, width, 3.0, LINE);
    draw_rectangle(x, y, width * filled.min(1.0), 3.0, color);
}
