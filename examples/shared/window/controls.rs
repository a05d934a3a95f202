//! A column, a row or a grid of buttons, each with its key. Each call draws the next one, and says whether
//! it was clicked or its key was pressed in this frame.

use macroquad::miniquad::window::order_quit;
use macroquad::prelude::*;

use super::canvas::Question;
use super::{Align, Canvas, Picker, palette, sound};

/// A page in a browser has nothing to quit to.
pub const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

/// Where the next control goes.
#[derive(Debug)]
pub struct Controls<'a> {
    canvas: &'a Canvas,
    next: Rect,
    first_row: Rect,
    gap: f32,
    question: Option<&'static str>,
}

impl<'a> Controls<'a> {
    /// Controls of the size of `first`, from there downwards.
    pub fn column(canvas: &'a Canvas, first: Rect, gap: f32) -> Self {
        Self::grid(canvas, first, gap, 1)
    }

    /// Rows of the size of `first_row`, from there downwards, each of so many controls.
    pub fn grid(canvas: &'a Canvas, first_row: Rect, gap: f32, columns: usize) -> Self {
        let w = (first_row.w + gap) / columns.max(1) as f32 - gap;
        Self {
            canvas,
            next: Rect { w, ..first_row },
            first_row,
            gap,
            question: None,
        }
    }

    /// Takes the next place, for `count` controls side by side.
    pub fn row(&mut self, count: usize) -> Self {
        Self::grid(self.canvas, self.place(), self.gap, count)
    }

    /// Takes the next place, for something that the caller draws.
    pub fn place(&mut self) -> Rect {
        let place = self.next;
        self.next.x += place.w + self.gap;
        if self.next.x > self.first_row.right() {
            self.next
                .move_to(vec2(self.first_row.x, place.bottom() + self.gap));
        }
        place
    }

    /// If a game is `at_stake`, the next control asks `question` and acts only after a yes.
    pub fn asking(&mut self, at_stake: bool, question: &'static str) -> &mut Self {
        self.question = at_stake.then_some(question);
        self
    }

    /// A button that is greyed out unless `enabled`.
    pub fn button(&mut self, label: &str, key: impl Into<Option<KeyCode>>, enabled: bool) -> bool {
        let place = self.place();
        let clicked = self.canvas.button(place, label, enabled);
        let ink = palette::MUTED.with_alpha(if enabled { 1.0 } else { 0.4 });
        let pressed = key
            .into()
            .is_some_and(|key| self.key(place, label, key, ink));
        self.confirm(place, (clicked || (enabled && pressed)).into()) != 0
    }

    /// The button that a player most likely wants.
    pub fn primary(&mut self, label: &str, key: KeyCode) -> bool {
        let place = self.place();
        let used =
            self.canvas.primary_button(place, label) | self.key(place, label, key, palette::LINE);
        if used {
            self.canvas.ignore_double_click();
        }
        self.confirm(place, used.into()) != 0
    }

    /// Whether the choice changed.
    pub fn picker<T>(&mut self, picker: &mut Picker<T>) -> bool {
        let place = self.place();
        let step = self.confirm(place, self.canvas.choice(place, picker.name()));
        picker.step(step);
        step != 0
    }

    /// Pause, or Resume if the game is `paused`.
    pub fn pause(&mut self, paused: bool, enabled: bool) -> bool {
        let used = self.button(if paused { "Resume" } else { "Pause" }, KeyCode::P, enabled);
        if used {
            self.canvas.ignore_double_click();
        }
        used
    }

    /// Turns the sound on and off. Without the `sound` feature its place is empty.
    pub fn mute(&mut self) {
        let label = if sound::is_on() {
            "Sound on"
        } else {
            "Sound off"
        };
        if !cfg!(feature = "sound") {
            self.place();
        } else if self.button(label, KeyCode::M, sound::has_device()) {
            sound::toggle();
        }
    }

    /// Closes the window. It comes last, as a browser does not show it.
    pub fn quit(&mut self, at_stake: bool) {
        self.asking(at_stake, "Quit and give up this game?");
        if CAN_QUIT && self.button("Quit", KeyCode::Q, true) {
            order_quit();
        }
    }

    /// The `step` that the control at that place was just used for, or the one that got a yes.
    fn confirm(&mut self, control: Rect, step: isize) -> isize {
        match (self.canvas.confirmed, self.question.take()) {
            (Some(asked), _) if asked.control == control => asked.step,
            (_, Some(text)) if step != 0 => {
                self.canvas.question.set(Some(Question {
                    text,
                    control,
                    step,
                }));
                0
            }
            _ => step,
        }
    }

    /// Writes the name of `key` at the end of a button if its `label` leaves room, and says whether
    /// it was pressed.
    fn key(&self, place: Rect, label: &str, key: KeyCode, ink: Color) -> bool {
        let at = vec2(place.right() - 8.0, place.center().y);
        let name = format!("{key:?}");
        let label_end = place.center().x + self.canvas.label_width(place, label) / 2.0;
        if !self.canvas.is_upright() && label_end + self.canvas.text_width(&name, 12.0) <= at.x {
            self.canvas.text(&name, at, 12.0, ink, Align::Right);
        }
        self.canvas.pressed(key)
    }
}
