//! A drawing area of a fixed logical size, scaled to the window, and text that stays sharp on it,
//! and what the player does there.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::prelude::*;

use super::input::{Input, Stroke};
use super::palette;
use super::pointer::Touch;

/// The canvas of a window that is tall and narrow, such as a phone's.
pub const UPRIGHT: Vec2 = vec2(390.0, 660.0);

/// The height of a capital, as a part of the font's size.
const CAPITAL_HEIGHT: f32 = 0.7;
const LINE_SPACING: f32 = 1.35;

/// Which part of a text lies at its position.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// What a control asks before it throws a game away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub text: &'static str,
    /// The place of the control.
    pub control: Rect,
    /// What the control gives after a yes.
    pub step: isize,
}

/// All drawing is in the canvas's units, with `y` downwards.
#[derive(Debug)]
pub struct Canvas {
    wide: Vec2,
    is_upright: bool,
    font: Font,
    /// Each letter that the font has made, with its size in the window and the screen's density.
    glyphs: RefCell<HashSet<(char, u16, u32)>>,
    /// The window's units in one of the canvas.
    scale: f32,
    /// The whole window, in the canvas's units.
    pub(super) view: Rect,
    subscriber: usize,
    input: RefCell<Input>,
    /// While it is open, no key or click reaches the game.
    pub(super) question: Cell<Option<Question>>,
    /// The question that got a yes in the last frame.
    pub(super) confirmed: Option<Question>,
}

impl Canvas {
    /// A canvas that shows at least `size` or [`UPRIGHT`], in the middle of the window.
    pub(super) fn new(size: Vec2) -> Self {
        let font = load_ttf_font_from_bytes(epaint_default_fonts::UBUNTU_LIGHT);
        Self {
            wide: size,
            is_upright: false,
            font: font.expect("the built-in font is valid"),
            glyphs: RefCell::default(),
            scale: 1.0,
            view: Rect::new(0.0, 0.0, size.x, size.y),
            subscriber: register_input_subscriber(),
            input: RefCell::new(Input::new()),
            question: Cell::new(None),
            confirmed: None,
        }
    }

    /// Starts a frame: clears the window, fits the canvas to it and reads the input.
    pub(super) fn begin(&mut self) {
        let window = vec2(screen_width(), screen_height()).max(Vec2::ONE);
        let scale = |size: Vec2| (window / size).min_element();
        self.is_upright = window.x < window.y && scale(UPRIGHT) > scale(self.wide);
        let size = self.either(self.wide, UPRIGHT);
        self.scale = scale(size);
        let seen = window / self.scale;
        let corner = (size - seen) / 2.0;
        self.view = Rect::new(corner.x, corner.y, seen.x, seen.y);
        aim_camera(self.view);
        clear_background(palette::BACKGROUND);
        let feed = |input: &mut Input| repeat_all_miniquad_input(input, self.subscriber);
        self.input
            .get_mut()
            .begin(get_time(), screen_dpi_scale(), feed);
    }

    /// Whether the canvas is [`UPRIGHT`].
    pub fn is_upright(&self) -> bool {
        self.is_upright
    }

    /// The one that goes with the shape of the canvas.
    pub fn either<T>(&self, wide: T, upright: T) -> T {
        if self.is_upright { upright } else { wide }
    }

    /// Shows at `to` what `draw` puts at `from`. That is for shapes, and not for text.
    pub fn project(&self, from: Rect, to: Rect, draw: impl FnOnce()) {
        let zoom = from.size() / to.size();
        let corner = from.point() + (self.view.point() - to.point()) * zoom;
        let size = self.view.size() * zoom;
        aim_camera(Rect::new(corner.x, corner.y, size.x, size.y));
        draw();
        aim_camera(self.view);
    }

    /// Where the mouse or a lone finger is.
    pub fn pointer(&self) -> Option<Vec2> {
        let at = self
            .input
            .borrow()
            .pointer
            .at
            .filter(|_| !self.is_asking())?;
        Some(self.on_canvas(at))
    }

    /// Where in `area` the left button went down in this frame, or a finger lifted that also came
    /// down there.
    pub fn click_in(&self, area: Rect) -> Option<Vec2> {
        let click = self
            .input
            .borrow()
            .pointer
            .click
            .filter(|_| !self.is_asking())?;
        let (from, at) = (self.on_canvas(click.from), self.on_canvas(click.at));
        (area.contains(from) && area.contains(at)).then_some(at)
    }

    /// What a lone finger did in this frame, and where.
    pub fn touches(&self) -> Vec<(Touch, Vec2)> {
        let touches = &self.input.borrow().pointer.touches;
        let placed = touches
            .iter()
            .map(|&(touch, at)| (touch, self.on_canvas(at)));
        placed.filter(|_| !self.is_asking()).collect()
    }

    fn on_canvas(&self, in_window: Vec2) -> Vec2 {
        self.view.point() + in_window / self.scale
    }

    /// The keys that went down and up in this frame, in their order.
    pub fn strokes(&self) -> Vec<Stroke> {
        match self.is_asking() {
            true => Vec::new(),
            false => self.input.borrow().strokes.clone(),
        }
    }

    /// Whether `key` went down in this frame.
    pub fn pressed(&self, key: KeyCode) -> bool {
        !self.is_asking() && self.input.borrow().strokes.contains(&Stroke::Down(key))
    }

    /// Whether the player has turned to another window or to a question. A clock should stop, and
    /// keys may come up unreported.
    pub fn is_interrupted(&self) -> bool {
        self.is_asking() || self.lost_focus()
    }

    /// Whether the window has just lost the focus.
    pub fn lost_focus(&self) -> bool {
        self.input.borrow().lost_focus
    }

    /// For a button that puts something else under the mouse.
    pub fn ignore_double_click(&self) {
        self.input.borrow_mut().pointer.ignore_double_click();
    }

    fn is_asking(&self) -> bool {
        self.question.get().is_some()
    }

    /// One line, with the middle of its capitals at `at.y`. Glyphs are kept for each size, so do
    /// not animate `size`.
    pub fn text(&self, text: &str, at: Vec2, size: f32, color: Color, align: Align) {
        let width = self.text_width(text, size);
        let before = match align {
            Align::Left => 0.0,
            Align::Center => width / 2.0,
            Align::Right => width,
        };
        let start = at + vec2(-before, size * CAPITAL_HEIGHT / 2.0) - self.view.point();
        let on_pixel = self.view.point() + (start * self.scale).round() / self.scale;
        let params = TextParams {
            font: Some(&self.font),
            font_size: self.font_size(size),
            font_scale: self.scale.recip(),
            color,
            ..TextParams::default()
        };
        // The font is light, and a second stroke gives it weight.
        for x in [on_pixel.x, on_pixel.x + size / 40.0] {
            draw_text_ex(text, x, on_pixel.y, params.clone());
        }
    }

    /// Centred lines from the top of `area`, wrapped to its width.
    pub fn paragraph(&self, text: &str, area: Rect, size: f32, color: Color) {
        for (row, line) in self.wrap(text, size, area.w).iter().enumerate() {
            let y = area.y + (row as f32 + 0.5) * size * LINE_SPACING;
            self.text(line, vec2(area.center().x, y), size, color, Align::Center);
        }
    }

    /// The height that [`paragraph`](Self::paragraph) takes.
    pub(super) fn paragraph_height(&self, text: &str, size: f32, width: f32) -> f32 {
        self.wrap(text, size, width).len() as f32 * size * LINE_SPACING
    }

    fn wrap(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for given in text.lines() {
            let mut words = given.split(' ');
            let mut line = words.next().unwrap_or_default().to_owned();
            for word in words {
                let longer = format!("{line} {word}");
                if self.text_width(&longer, size) <= width {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.into()));
                }
            }
            lines.push(line);
        }
        lines
    }

    /// Measuring makes any glyph that is missing, and for that macroquad may replace the font's
    /// texture. Setting the camera first sends off the text that still needs the old one.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        let (size, density) = (self.font_size(size), screen_dpi_scale().to_bits());
        let mut glyphs = self.glyphs.borrow_mut();
        let known = glyphs.len();
        glyphs.extend(text.chars().map(|letter| (letter, size, density)));
        if glyphs.len() > known {
            aim_camera(self.view);
        }
        measure_text(text, Some(&self.font), size, self.scale.recip()).width
    }

    /// Glyphs are made at the size that they have in the window, and never stretched.
    fn font_size(&self, size: f32) -> u16 {
        (size * self.scale).round().max(1.0) as u16
    }
}

fn aim_camera(view: Rect) {
    set_camera(&Camera2D {
        target: view.center(),
        zoom: 2.0 / view.size(),
        ..Camera2D::default()
    });
}
