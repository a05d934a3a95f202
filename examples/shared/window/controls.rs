//! A column or a row of buttons, each with its key. Each call draws the next one, and says whether
//! it was clicked or its key was pressed in this frame.

use macroquad::miniquad::window::order_quit;
use macroquad::prelude::*;

use super::{Align, CAN_QUIT, Canvas, Picker, Speaker, palette};

/// Where the next control goes.
#[derive(Debug)]
pub struct Controls<'a> {
    canvas: &'a Canvas,
    next: Rect,
    step: Vec2,
}

impl<'a> Controls<'a> {
    /// Controls of the size of `first`, from there downwards.
    pub fn column(canvas: &'a Canvas, first: Rect, gap: f32) -> Self {
        Self {
            canvas,
            next: first,
            step: vec2(0.0, first.h + gap),
        }
    }

    /// Takes the next place of a column, for `count` controls side by side.
    pub fn row(&mut self, count: usize) -> Self {
        let whole = self.place();
        let gap = self.step.y - whole.h;
        let step = (whole.w + gap) / count.max(1) as f32;
        Self {
            canvas: self.canvas,
            next: Rect {
                w: step - gap,
                ..whole
            },
            step: vec2(step, 0.0),
        }
    }

    /// Takes the next place, for something that the caller draws.
    pub fn place(&mut self) -> Rect {
        let place = self.next;
        self.skip(1.0);
        place
    }

    /// Leaves so many places empty.
    pub fn skip(&mut self, places: f32) {
        self.next = self.next.offset(self.step * places);
    }

    /// A button that is greyed out unless `enabled`.
    pub fn button(&mut self, label: &str, key: impl Into<Option<KeyCode>>, enabled: bool) -> bool {
        let place = self.place();
        let clicked = self.canvas.button(place, label, enabled);
        let ink = palette::MUTED.with_alpha(if enabled { 1.0 } else { 0.4 });
        let pressed = key.into().is_some_and(|key| self.key(place, key, ink));
        clicked || (enabled && pressed)
    }

    /// The button that a player most likely wants.
    pub fn primary(&mut self, label: &str, key: KeyCode) -> bool {
        let place = self.place();
        self.canvas.primary_button(place, label) | self.key(place, key, palette::LINE)
    }

    /// Whether the choice changed.
    pub fn picker<T>(&mut self, picker: &mut Picker<T>) -> bool {
        let place = self.place();
        let step = self.canvas.choice(place, picker.name());
        picker.step(step);
        step != 0
    }

    /// Pause, or Resume if the game is `paused`.
    pub fn pause(&mut self, paused: bool, enabled: bool) -> bool {
        self.button(if paused { "Resume" } else { "Pause" }, KeyCode::P, enabled)
    }

    /// Turns the sound on and off. Without the `sound` feature its place is empty.
    pub fn mute(&mut self, speaker: &mut Speaker) {
        let label = if speaker.is_on() {
            "Sound on"
        } else {
            "Sound off"
        };
        if cfg!(feature = "sound") {
            speaker.muted ^= self.button(label, KeyCode::M, super::sound::has_device());
        } else {
            self.skip(1.0);
        }
    }

    /// Closes the window. It comes last, as a browser does not show it.
    pub fn quit(&mut self) {
        if CAN_QUIT && self.button("Quit", KeyCode::Q, true) {
            order_quit();
        }
    }

    /// Writes the name of `key` at the end of a button, and says whether it was pressed.
    fn key(&self, place: Rect, key: KeyCode, ink: Color) -> bool {
        let at = vec2(place.right() - 8.0, place.center().y);
        self.canvas
            .text(&format!("{key:?}"), at, 12.0, ink, Align::Right);
        is_key_pressed(key)
    }
}
