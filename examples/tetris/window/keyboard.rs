//! From keys to the buttons that are held in each tick.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use tetris_core::{Button, Input, Rules, TapLatch, Turn};

/// The keys that do something under `rules`, and what.
pub fn help(rules: &Rules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let half_turns = rules.rotation_system().allows(Turn::Half);
    let lines = [
        Some(("Left, Right", "move")),
        Some(("Down", "soft drop")),
        rules.allow_hard_drop().then_some(("Space", "hard drop")),
        Some(("Up, X", "rotate")),
        Some(("Z", "rotate back")),
        half_turns.then_some(("A", "half turn")),
        rules.allow_hold().then_some(("C", "hold")),
        Some(("Esc, P", "pause")),
    ];
    lines.into_iter().flatten()
}

fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::Left => Button::Left,
        KeyCode::Right => Button::Right,
        KeyCode::Down => Button::SoftDrop,
        KeyCode::Space => Button::HardDrop,
        KeyCode::Up | KeyCode::X => Button::RotateClockwise,
        KeyCode::Z => Button::RotateAnticlockwise,
        KeyCode::A => Button::RotateHalf,
        KeyCode::C => Button::Hold,
        _ => return None,
    })
}

/// Reads macroquad's events in order. Asking `is_key_down` once a frame would lose quick taps.
pub struct Keyboard {
    subscriber: usize,
    latch: TapLatch,
    lost_focus: bool,
}

impl Keyboard {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            latch: TapLatch::new(),
            lost_focus: false,
        }
    }

    /// Call it once a frame.
    pub fn read(&mut self) {
        self.lost_focus = false;
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
    }

    /// Call it once a tick.
    pub fn next_input(&mut self) -> Input {
        self.latch.next_input()
    }

    /// Whether the player turned to another window in this frame.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// Lets go of every button, and drops the taps that wait.
    pub fn forget(&mut self) {
        self.latch = TapLatch::new();
    }
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        if let Some(button) = button(key) {
            self.latch.press(button);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        if let Some(button) = button(key) {
            self.latch.release(button);
        }
    }

    // This also comes when the focus goes, after which no release would arrive.
    fn window_minimized_event(&mut self) {
        self.forget();
        self.lost_focus = true;
    }
}
