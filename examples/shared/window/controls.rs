//! A column or a row of buttons, each with its key. Each call draws the next one, and says whether
//! it was clicked or its key was pressed in this frame.

use macroquad::miniquad::window::order_quit;
use macroquad::prelude::*;

use super::canvas::Question;
use super::{Align, CAN_QUIT, Canvas, Picker, Speaker, palette};

/// Where the next control goes.
#[derive(Debug)]
pub struct Controls<'a> {
    canvas: &'a Canvas,
    next: Rect,
    step: Vec2,
    question: Option<&'static str>,
}

impl<'a> Controls<'a> {
    /// Controls of the size of `first`, from there downwards.
    pub fn column(canvas: &'a Canvas, first: Rect, gap: f32) -> Self {
        Self {
            canvas,
            next: first,
            step: vec2(0.0, first.h + gap),
            question: None,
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
            question: None,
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
        let pressed = key.into().is_some_and(|key| self.key(place, key, ink));
        self.confirm(place, (clicked || (enabled && pressed)).into()) != 0
    }

    /// The button that a player most likely wants.
    pub fn primary(&mut self, label: &str, key: KeyCode) -> bool {
        let place = self.place();
        let used = self.canvas.primary_button(place, label) | self.key(place, key, palette::LINE);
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

    /// Writes the name of `key` at the end of a button, and says whether it was pressed.
    fn key(&self, place: Rect, key: KeyCode, ink: Color) -> bool {
        let at = vec2(place.right() - 8.0, place.center().y);
        self.canvas
            .text(&format!("{key:?}"), at, 12.0, ink, Align::Right);
        self.canvas.pressed(key)
    }
}
