//! The worst placements of a replay, each beside the bot's.

use examples::tetris::coach::Coach;
use examples::window::{Align, Canvas, palette};
use macroquad::prelude::*;

use crate::cards::{self, Layout};
use crate::field::Field;

/// In seconds.
const WORK_PER_FRAME: f64 = 0.012;

const WIDE_WELLS: [Rect; 2] = [
    Rect::new(190.0, 40.0, 300.0, 610.0),
    Rect::new(690.0, 40.0, 300.0, 610.0),
];
const UPRIGHT_WELLS: [Rect; 2] = [
    Rect::new(12.0, 40.0, 132.0, 350.0),
    Rect::new(158.0, 40.0, 132.0, 350.0),
];

/// Draws a frame, and says whether the player leaves.
pub fn frame(coach: &mut Coach, canvas: &Canvas) -> bool {
    let until = get_time() + WORK_PER_FRAME;
    coach.think(|| get_time() < until);
    let mut words = coach.headline();
    if let Some(fault) = coach.fault() {
        words += &format!("\nThe rest does not play as recorded: {fault}.");
    }
    let mut place = canvas.either(
        Rect::new(190.0, 300.0, 660.0, 0.0),
        Rect::new(20.0, 430.0, 350.0, 0.0),
    );
    if let Some((mistake, sides)) = coach.shown() {
        let (game, field) = (mistake.game(), Field::new(mistake.game()));
        place = canvas.either(Layout::of(canvas).draw(canvas, game, &[]), place);
        let rooms = canvas.either(WIDE_WELLS, UPRIGHT_WELLS);
        for (room, (name, mark)) in rooms.into_iter().zip(sides) {
            let well = cards::fit(field.well(), room);
            canvas.project(field.well(), well, || field.draw_with(game, mark));
            let above = vec2(well.center().x, well.top() - 20.0);
            let name = name.to_uppercase();
            canvas.text(&name, above, 18.0, palette::ACCENT, Align::Center);
        }
    }
    canvas.paragraph(&words, place, 18.0, palette::TEXT);

    let mut controls = Layout::controls(canvas, 3 + usize::from(coach.is_match()));
    for (label, key, by) in [("Previous", KeyCode::Left, -1), ("Next", KeyCode::Right, 1)] {
        if controls.button(label, key, coach.can_turn(by)) {
            coach.turn(by);
        }
    }
    if coach.is_match() && controls.button("Player", KeyCode::Tab, true) {
        coach.next_player();
    }
    controls.button("Back", KeyCode::B, true) || canvas.pressed(KeyCode::Escape)
}
