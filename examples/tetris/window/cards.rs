//! Where things stand around the well, and the cards there: hold, preview and figures.

use examples::tetris::stopwatch;
use examples::window::{self, Align, Canvas, Controls, palette};
use macroquad::prelude::*;
use tetris_core::{Action, ActionError, Cell, Game, Goal, Orientation, Piece, Placement};

use crate::field::WELL;
use crate::tiles;

pub struct Layout {
    pub well: Rect,
    /// The column of the hold and the figures, and the height of a figure.
    column: Rect,
    /// The preview's own column, where there is room for one.
    preview_x: Option<f32>,
    /// The height of a piece in the hold or the preview.
    slot: f32,
    gap: f32,
}

const WIDE: Layout = Layout {
    well: WELL,
    column: Rect::new(20.0, 16.0, 150.0, 68.0),
    preview_x: Some(510.0),
    slot: 66.0,
    gap: 10.0,
};
const UPRIGHT: Layout = Layout {
    well: Rect::new(10.0, 10.0, 280.0, 588.0),
    column: Rect::new(300.0, 6.0, 84.0, 58.0),
    preview_x: None,
    slot: 42.0,
    gap: 6.0,
};

impl Layout {
    pub fn of(canvas: &Canvas) -> Self {
        canvas.either(WIDE, UPRIGHT)
    }

    /// The place of `count` buttons on a phone. A desktop has room for Quit as well.
    pub fn controls(canvas: &Canvas, count: usize) -> Controls<'_> {
        canvas.either(
            Controls::column(canvas, Rect::new(510.0, 464.0, 150.0, 40.0), 10.0),
            Controls::grid(canvas, Rect::new(6.0, 610.0, 378.0, 44.0), 6.0, count),
        )
    }

    /// Draws the cards, and gives the place for the name of a clear.
    pub fn draw(&self, canvas: &Canvas, game: &Game) -> Rect {
        let (rules, mut next) = (game.rules(), self.column);
        if rules.allow_hold() {
            let usable = game.check(Action::Hold) != Err(ActionError::HoldUsed);
            next.y = self.draw_pieces(canvas, next, "HOLD", 1, game.held(), usable);
        }
        if rules.preview() > 0 {
            let place = self.preview_x.map_or(next, |x| Rect { x, ..self.column });
            let end =
                self.draw_pieces(canvas, place, "NEXT", rules.preview(), game.preview(), true);
            next.y = if self.preview_x.is_some() {
                next.y
            } else {
                end
            };
        }
        for (label, value) in figures(game) {
            canvas.stat(next, label, &value);
            next.y += next.h + self.gap;
        }
        canvas.either(next, self.well.offset(vec2(0.0, 120.0)))
    }

    /// A card with room for so many pieces. Gives the top of the next card.
    fn draw_pieces(
        &self,
        canvas: &Canvas,
        mut card: Rect,
        label: &str,
        slots: u8,
        pieces: impl IntoIterator<Item = Piece>,
        usable: bool,
    ) -> f32 {
        let head = 0.6 * self.slot;
        card.h = head + self.slot * f32::from(slots);
        window::panel(card);
        let at = |down: f32| vec2(card.center().x, card.y + down);
        canvas.text(
            label,
            at(head / 2.0 + 1.0),
            14.0,
            palette::MUTED,
            Align::Center,
        );
        for (slot, piece) in (1_u8..).zip(pieces) {
            let flat = Placement::new(piece, Orientation::North, Cell::new(0, 0));
            let color = usable.then(|| tiles::color_of(flat));
            let (center, side) = (at(self.slot * f32::from(slot)), 0.364 * self.slot);
            tiles::piece(flat, center, side, color.unwrap_or(palette::GREY));
        }
        card.bottom() + self.gap
    }
}

fn figures(game: &Game) -> [(&'static str, String); 4] {
    let lines = match game.rules().goal() {
        Goal::Lines(goal) => format!("{} / {goal}", game.lines()),
        _ => game.lines().to_string(),
    };
    [
        ("SCORE", game.score().to_string()),
        ("LEVEL", game.level().to_string()),
        ("LINES", lines),
        ("TIME", stopwatch(game)),
    ]
}
