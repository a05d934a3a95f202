//! The title screen, with the choice of rules.

use std::time::Duration;

use examples::tetris;
use examples::window::{self, Align, Canvas, palette};
use macroquad::prelude::*;
use tetris_core::{Piece, Rules, Tile};

use crate::modes::{self, Mode};
use crate::{Exit, SIZE, keyboard, tiles};

const MIDDLE: f32 = SIZE.x / 2.0;
const LOGO: [&str; 5] = [
    "ZZZ LLL OOO SS  I TTT",
    " Z  L    O  S S I T  ",
    " Z  LL   O  SS  I TTT",
    " Z  L    O  S S I   T",
    " Z  LLL  O  S S I TTT",
];
const LOGO_BLOCK: f32 = 26.0;

pub struct Title {
    modes: [Mode; 5],
    chosen: usize,
    shown_for: Duration,
}

impl Title {
    pub fn new() -> Self {
        Self {
            modes: modes::all(),
            chosen: 0,
            shown_for: Duration::ZERO,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.modes[self.chosen].rules
    }

    pub fn frame(&mut self, canvas: &Canvas) -> Option<Exit> {
        self.shown_for += window::frame_time();
        draw_logo();
        self.draw_pieces();
        self.draw_help(canvas);

        let count = self.modes.len();
        for (key, step) in [(KeyCode::Left, count - 1), (KeyCode::Right, 1)] {
            if is_key_pressed(key) {
                self.chosen = (self.chosen + step) % count;
            }
        }
        let row = |y, height| Rect::new(60.0, y, 270.0, height);
        let names = self.modes.each_ref().map(|mode| mode.name);
        canvas.choice(row(350.0, 48.0), &names, &mut self.chosen);
        let about = self.modes[self.chosen].about;
        canvas.paragraph(about, row(414.0, 60.0), 17.0, palette::MUTED);
        let play = canvas.primary_button(row(490.0, 56.0), "Play (Enter)");
        if canvas.quit_button(row(560.0, 44.0)) {
            return Some(Exit::Quit);
        }
        (play || is_key_pressed(KeyCode::Enter)).then_some(Exit::NewGame)
    }

    fn draw_pieces(&self) {
        for (place, piece) in (-3_i8..).zip(Piece::ALL) {
            if let Some(turned) = tetris::turning(self.rules(), piece, self.shown_for) {
                let center = vec2(MIDDLE + 82.0 * f32::from(place), 272.0);
                tiles::piece(turned, center, 16.0, tiles::color_of(turned));
            }
        }
    }

    fn draw_help(&self, canvas: &Canvas) {
        let card = Rect::new(350.0, 350.0, 270.0, 254.0);
        window::panel(card);
        let lines: Vec<_> = keyboard::help(self.rules()).collect();
        let spacing = card.h / (lines.len() + 1) as f32;
        for (row, (keys, effect)) in (1_u8..).zip(lines) {
            let at = |x| vec2(card.center().x + x, card.y + spacing * f32::from(row));
            canvas.text(keys, at(-10.0), 17.0, palette::ACCENT, Align::Right);
            canvas.text(effect, at(10.0), 17.0, palette::TEXT, Align::Left);
        }
    }
}

fn draw_logo() {
    let left = MIDDLE - LOGO[0].len() as f32 * LOGO_BLOCK / 2.0;
    for (y, row) in LOGO.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            if let Some(piece) = Piece::from_letter(letter) {
                let corner = vec2(left, 64.0) + vec2(x as f32, y as f32) * LOGO_BLOCK;
                let square = Rect::new(corner.x, corner.y, LOGO_BLOCK, LOGO_BLOCK);
                tiles::block(square, tiles::color(Tile::Piece(piece)));
            }
        }
    }
}
