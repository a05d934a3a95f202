//! The question that stands between a stray key or click and a game that would be lost.

use macroquad::prelude::*;

use super::canvas::Question;
use super::{Canvas, Controls, inset, palette, panel, rounded};

const SIZE: Vec2 = vec2(356.0, 140.0);
const MARGIN: f32 = 16.0;

impl Canvas {
    /// Ends a frame with the question that is open, if one is.
    pub(super) fn show_question(&mut self) {
        self.confirmed = None;
        if let Some(question) = self.question.take() {
            match question.answer(self) {
                None => self.question.set(Some(question)),
                Some(yes) => {
                    self.ignore_double_click();
                    self.confirmed = yes.then_some(question);
                }
            }
        }
    }
}

impl Question {
    /// Draws it beside or above its control, where a double click cannot reach the answers.
    fn answer(&self, canvas: &Canvas) -> Option<bool> {
        let view = canvas.view;
        let (control, middle) = (self.control, self.control.center());
        let wanted = canvas.either(
            vec2(control.x - MARGIN - SIZE.x, middle.y - SIZE.y / 2.0),
            vec2(view.center().x - SIZE.x / 2.0, control.y - MARGIN - SIZE.y),
        );
        let corner = wanted.min(view.point() + view.size() - SIZE - MARGIN);
        let corner = corner.max(view.point() + MARGIN);
        let card = Rect::new(corner.x, corner.y, SIZE.x, SIZE.y);
        rounded(view, 0.0, palette::WELL.with_alpha(0.6));
        rounded(inset(card, -2.0), 12.0, palette::ACCENT);
        panel(card);
        let inner = inset(card, MARGIN);
        canvas.paragraph(self.text, inner, 26.0, palette::TEXT);
        let foot = Rect::new(inner.x, inner.bottom() - 44.0, inner.w, 44.0);
        let mut row = Controls::column(canvas, foot, MARGIN).row(2);
        let yes = row.button("Yes", KeyCode::Y, true);
        let no = row.primary("No", KeyCode::Escape);
        (yes || no).then_some(yes)
    }
}
