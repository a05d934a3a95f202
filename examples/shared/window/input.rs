//! A frame's keys and clicks, from macroquad's events in their order. Asking once a frame what is
//! down, and where the mouse is, would lose quick taps and misplace clicks.

use std::collections::{HashMap, HashSet};

use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::{KeyCode, MouseButton, vec2};

use super::pointer::Pointer;

/// Windows, macOS and browsers name a key by its place on a US keyboard, and then send what it
/// types. X11 names it by the player's layout.
const KEYS_ARE_PLACES: bool = cfg!(any(windows, target_os = "macos", target_arch = "wasm32"));

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};

/// A key by the name that is printed on it. The keyboard's own repeats are left out, and so are
/// keys pressed with Ctrl, Alt or Command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down(KeyCode),
    Up(KeyCode),
}

#[derive(Debug, Default)]
pub(super) struct Input {
    pub strokes: Vec<Stroke>,
    pub lost_focus: bool,
    pub pointer: Pointer,
    /// The window's pixels in one of its units.
    density: f32,
    keys_are_places: bool,
    /// The name of each key that is down, by macroquad's name for it.
    down: HashMap<KeyCode, KeyCode>,
    /// The key whose letter may be the next event.
    typing: Option<KeyCode>,
    /// Keys whose release went to another window. X11 takes their next press for a repeat.
    abandoned: HashSet<KeyCode>,
}

impl Input {
    pub fn new() -> Self {
        Self {
            keys_are_places: KEYS_ARE_PLACES,
            ..Self::default()
        }
    }

    /// Starts the frame of `now` seconds, with the events that `feed` brings.
    pub fn begin(&mut self, now: f64, density: f32, feed: impl FnOnce(&mut Self)) {
        self.strokes.clear();
        self.pointer.touches.clear();
        (self.density, self.lost_focus, self.typing) = (density, false, None);
        self.pointer.now = now;
        feed(self);
        self.pointer.next_click();
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, with: KeyMods, repeat: bool) {
        let is_new = self.abandoned.remove(&key) || !repeat;
        self.typing = None;
        if is_new && !(with.ctrl || with.alt || with.logo) {
            self.typing = self.keys_are_places.then_some(key);
            self.down.insert(key, key);
            self.strokes.push(Stroke::Down(key));
        }
    }

    fn char_event(&mut self, typed: char, _: KeyMods, _: bool) {
        let (Some(place), Some(stroke)) = (self.typing.take(), self.strokes.last_mut()) else {
            return;
        };
        let name = match typed.to_ascii_uppercase() {
            letter @ 'A'..='Z' => LETTERS[letter as usize - 'A' as usize],
            sign if sign.is_ascii() && LETTERS.contains(&place) => KeyCode::Unknown,
            // A Cyrillic or Greek keyboard has the US letters printed beside its own.
            _ => return,
        };
        self.down.insert(place, name);
        *stroke = Stroke::Down(name);
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.typing = None;
        self.strokes.extend(self.down.remove(&key).map(Stroke::Up));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer.press(vec2(x, y) / self.density);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer.at = Some(vec2(x, y) / self.density);
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.pointer.touch(phase, finger, vec2(x, y) / self.density);
    }

    // This also comes when the focus goes.
    fn window_minimized_event(&mut self) {
        self.abandoned.extend(self.down.drain().map(|(key, _)| key));
        self.pointer.forget_fingers();
        self.lost_focus = true;
    }
}

#[cfg(test)]
mod tests {
    use super::Stroke::{Down, Up};
    use super::*;

    #[test]
    fn a_key_has_the_name_that_it_types() {
        let layouts = [
            (KeyCode::Y, 'z', KeyCode::Z),
            (KeyCode::Q, 'A', KeyCode::A),
            (KeyCode::Semicolon, 'm', KeyCode::M),
            (KeyCode::M, ',', KeyCode::Unknown),
            (KeyCode::Z, 'я', KeyCode::Z),
            (KeyCode::Space, ' ', KeyCode::Space),
        ];
        for (place, typed, name) in layouts {
            let mut input = Input::new();
            input.keys_are_places = true;
            for repeat in [false, true] {
                input.key_down_event(place, KeyMods::default(), repeat);
                input.char_event(typed, KeyMods::default(), repeat);
            }
            input.key_up_event(place, KeyMods::default());
            assert_eq!(input.strokes, [Down(name), Up(name)]);
        }
    }

    #[test]
    fn a_shortcut_is_not_for_the_game() {
        let (mut input, mut with) = (Input::new(), KeyMods::default());
        with.ctrl = true;
        input.key_down_event(KeyCode::S, with, false);
        input.key_down_event(KeyCode::S, KeyMods::default(), true);
        input.key_up_event(KeyCode::S, KeyMods::default());
        assert_eq!(input.strokes, []);
    }

    #[test]
    fn a_key_that_was_down_when_the_focus_went_works_again() {
        let mut input = Input::new();
        input.key_down_event(KeyCode::Left, KeyMods::default(), false);
        input.begin(0.0, 1.0, Input::window_minimized_event);
        assert!(input.lost_focus);
        input.key_down_event(KeyCode::Left, KeyMods::default(), true);
        assert_eq!(input.strokes, [Down(KeyCode::Left)]);
    }
}
