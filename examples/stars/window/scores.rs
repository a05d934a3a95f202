//! The cards above the board.

use examples::stars::{HURRY, countdown};
use examples::window::palette::{ACCENT, GREEN, LINE, RED};
use examples::window::{Align, Canvas};
use macroquad::prelude::*;
use stars_core::Game;

use crate::layout;

pub fn draw(canvas: &Canvas, game: &Game, best: Option<u64>) {
    if !canvas.is_upright() {
        canvas.text("STARS", vec2(672.0, 48.0), 40.0, ACCENT, Align::Center);
    }
    let [score, goal] = layout::cards(canvas);
    let label = best.map_or("Score".into(), |best| format!("Score (best {best})"));
    canvas.stat(score, &label, &game.score().to_string());
    if let (Some(left), Some(limit)) = (game.time_left(), game.rules().time_limit()) {
        canvas.stat(goal, "Time", &countdown(left));
        let color = if left < HURRY { RED } else { ACCENT };
        gauge(goal, left.div_duration_f32(limit), color);
    } else if let Some(target) = game.target() {
        let label = format!("Level {} target", game.level());
        canvas.stat(goal, &label, &target.to_string());
        let color = if game.score() < target { ACCENT } else { GREEN };
        gauge(goal, game.score() as f32 / target as f32, color);
    } else {
        canvas.stat(goal, "Tiles left", &game.board().tile_count().to_string());
    }
}

fn gauge(card: Rect, filled: f32, color: Color) {
    let (x, y, width) = (card.x + 10.0, card.bottom() - 5.0, card.w - 20.0);
    draw_rectangle(x, y, width, 3.0, LINE);
    draw_rectangle(x, y, width * filled.min(1.0), 3.0, color);
}
