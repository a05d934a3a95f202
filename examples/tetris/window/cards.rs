//! Where things stand around the well, and the cards there: hold, preview and figures.

use examples::tetris::keys::Help;
use examples::tetris::shapes;
use examples::tetris::words::Figure;
use examples::window::{self, Align, Canvas, Controls, palette};
use macroquad::prelude::*;
use tetris_core::{Action, ActionError, Game, Piece, Rules};

use crate::tiles;

pub struct Layout {
    /// The room for the well.
    well: Rect,
    /// The column of the hold and the figures, and the height of a figure.
    column: Rect,
    /// The preview's own column, where there is room for one.
    preview_x: Option<f32>,
    /// The height of a piece in the hold or the preview.
    slot: f32,
    gap: f32,
}

const WIDE: Layout = Layout {
    well: Rect::new(190.0, 20.0, 300.0, 630.0),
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

    /// The place of a well of this shape.
    pub fn fit(&self, shape: Rect) -> Rect {
        fit(shape, self.well)
    }

    /// Draws the cards, and gives the place of the next one.
    pub fn draw(&self, canvas: &Canvas, game: &Game, figures: &[Figure]) -> Rect {
        let (rules, mut next) = (game.rules(), self.column);
        if rules.allow_hold() {
            let usable = game.check(Action::Hold) != Err(ActionError::HoldUsed);
            next.y = self.draw_pieces(canvas, next, rules, ("HOLD", 1), game.held(), usable);
        }
        if rules.preview() > 0 {
            let place = self.preview_x.map_or(next, |x| Rect { x, ..self.column });
            let end = self.draw_pieces(
                canvas,
                place,
                rules,
                ("NEXT", rules.preview()),
                game.preview(),
                true,
            );
            next.y = if self.preview_x.is_some() {
                next.y
            } else {
                end
            };
        }
        for (label, value) in figures {
            canvas.stat(next, &label.to_uppercase(), value);
            next.y += next.h + self.gap;
        }
        next
    }

    /// A card with room for so many pieces. Gives the top of the next card.
    fn draw_pieces(
        &self,
        canvas: &Canvas,
        mut card: Rect,
        rules: &Rules,
        (label, slots): (&str, u8),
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
        let (columns, rows) = shapes::slot(rules);
        let side = self.slot * (1.456 / f32::from(columns)).min(0.85 / f32::from(rows));
        for (slot, piece) in (1_u8..).zip(pieces) {
            let resting = shapes::at_rest(rules, piece);
            let color = usable.then(|| tiles::color_of(resting));
            tiles::piece(
                resting,
                at(self.slot * f32::from(slot)),
                side,
                color.unwrap_or(palette::GREY),
            );
        }
        card.bottom() + self.gap
    }
}

/// The place of a well of this `shape`: as large as fits, on the floor of its `room`.
pub fn fit(shape: Rect, room: Rect) -> Rect {
    let size = shape.size() * (room.size() / shape.size()).min_element();
    let (x, y) = (room.center().x - size.x / 2.0, room.bottom() - size.y);
    Rect::new(x, y, size.x, size.y)
}

/// A card that says what each key does.
pub fn draw_help(canvas: &Canvas, card: Rect, lines: &[Help]) {
    window::panel(card);
    let spacing = card.h / (lines.len() + 1) as f32;
    for (row, (keys, effect)) in (1_u8..).zip(lines) {
        let at = |x| vec2(card.center().x + x, card.y + spacing * f32::from(row));
        canvas.text(keys, at(-10.0), 17.0, palette::ACCENT, Align::Right);
        canvas.text(effect, at(10.0), 17.0, palette::TEXT, Align::Left);
    }
}
