//! Buttons and cards. Each call draws one, and says whether it was used in this frame.

use macroquad::prelude::*;

use super::{Align, Canvas, centered, inset, mix, palette, panel, rounded};

const BUTTON_RADIUS: f32 = 8.0;
/// The first that fits is used.
const LABEL_SIZES: [f32; 3] = [18.0, 16.0, 14.0];
const VALUE_SIZES: [f32; 3] = [26.0, 20.0, 16.0];
const ARROW_WIDTH: f32 = 28.0;

impl Canvas {
    /// A card with a small label over a large value.
    pub fn stat(&self, rect: Rect, label: &str, value: &str) {
        panel(rect);
        let at = |down: f32| rect.center() + vec2(0.0, down * rect.h);
        let size = self.fitting(value, rect.w - 8.0, VALUE_SIZES);
        self.text(label, at(-0.23), 14.0, palette::MUTED, Align::Center);
        self.text(value, at(0.16), size, palette::TEXT, Align::Center);
    }

    /// A button that is greyed out unless `enabled`.
    pub(super) fn button(&self, rect: Rect, label: &str, enabled: bool) -> bool {
        if enabled {
            return self.live_button(rect, label, palette::LINE, palette::TEXT);
        }
        rounded(rect, BUTTON_RADIUS, palette::PANEL);
        self.label(rect, label, palette::MUTED.with_alpha(0.4));
        false
    }

    /// The button that a player most likely wants.
    pub(super) fn primary_button(&self, rect: Rect, label: &str) -> bool {
        self.live_button(rect, label, palette::ACCENT, palette::WELL)
    }

    /// `name` between two arrows. Gives the step that a click asks for: -1, 0 or 1.
    pub(super) fn choice(&self, rect: Rect, name: &str) -> isize {
        rounded(rect, BUTTON_RADIUS, self.lit(rect, palette::LINE));
        self.label(inset(rect, ARROW_WIDTH / 2.0), name, palette::TEXT);
        let back = Rect::new(rect.x, rect.y, rect.w / 3.0, rect.h);
        for side in [-1.0, 1.0] {
            let middle = rect.center() + vec2(side * (rect.w - ARROW_WIDTH) / 2.0, 0.0);
            let (tip, base) = (vec2(side * 4.0, 0.0), vec2(0.0, 6.0));
            let tail = middle - tip;
            draw_triangle(middle + tip, tail + base, tail - base, palette::ACCENT);
        }
        if self.clicked(back) {
            -1
        } else {
            self.clicked(rect).into()
        }
    }

    /// Dims `over`, and puts a card with a title and a few words in its middle.
    pub fn banner(&self, over: Rect, title: &str, detail: &str) {
        const MARGIN: f32 = 16.0;
        const TITLE_SIZE: f32 = 32.0;
        const DETAIL_SIZE: f32 = 16.0;

        rounded(over, BUTTON_RADIUS, palette::WELL.with_alpha(0.6));
        let width = (over.w - 4.0 * MARGIN).min(340.0);
        let title_height = self.paragraph_height(title, TITLE_SIZE, width);
        let height = title_height + self.paragraph_height(detail, DETAIL_SIZE, width);
        let words = centered(over.center(), vec2(width, height));
        panel(inset(words, -MARGIN));
        self.paragraph(title, words, TITLE_SIZE, palette::ACCENT);
        let below = words.offset(vec2(0.0, title_height));
        self.paragraph(detail, below, DETAIL_SIZE, palette::TEXT);
    }

    fn live_button(&self, rect: Rect, label: &str, fill: Color, ink: Color) -> bool {
        rounded(rect, BUTTON_RADIUS, self.lit(rect, fill));
        self.label(rect, label, ink);
        self.clicked(rect)
    }

    fn label(&self, rect: Rect, label: &str, ink: Color) {
        let size = self.label_size(rect, label);
        self.text(label, rect.center(), size, ink, Align::Center);
    }

    fn label_size(&self, rect: Rect, label: &str) -> f32 {
        self.fitting(label, rect.w - 12.0, LABEL_SIZES)
    }

    pub(super) fn label_width(&self, rect: Rect, label: &str) -> f32 {
        self.text_width(label, self.label_size(rect, label))
    }

    /// The first of the `sizes` at which `text` fits, or one that is just small enough.
    fn fitting(&self, text: &str, width: f32, sizes: [f32; 3]) -> f32 {
        let fits = |&size: &f32| self.text_width(text, size) <= width;
        let shrunk = || (sizes[2] * width / self.text_width(text, sizes[2])).floor();
        sizes.into_iter().find(fits).unwrap_or_else(shrunk)
    }

    /// `fill`, lighter under the mouse.
    fn lit(&self, rect: Rect, fill: Color) -> Color {
        if self.pointer().is_some_and(|at| rect.contains(at)) {
            mix(fill, WHITE, 0.15)
        } else {
            fill
        }
    }

    /// Whether `rect` was clicked or tapped in this frame.
    pub fn clicked(&self, rect: Rect) -> bool {
        self.click_in(rect).is_some()
    }
}
