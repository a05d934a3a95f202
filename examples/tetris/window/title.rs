//! The title screen, with the choice of rules.

use std::time::Duration;

use examples::tetris::keys::Bindings;
use examples::tetris::lineup::Lineup;
use examples::tetris::modes::Mode;
use examples::tetris::{shapes, words};
use examples::window::{self, Align, Canvas, Controls, Picker, centered, page, palette};
use macroquad::prelude::*;
use tetris_core::{Game, Outcome, Piece, Rules, Strength, Tile};

use crate::{cards, keyboard, tiles};

const LOGO: [&str; 5] = [
    "ZZZ LLL OOO SS  I TTT",
    " Z  L    O  S S I T  ",
    " Z  LL   O  SS  I TTT",
    " Z  L    O  S S I   T",
    " Z  LLL  O  S S I TTT",
];
/// The logo and the pieces under it.
const HEAD: Rect = Rect::new(230.0, 50.0, 580.0, 270.0);
/// The modes, in two columns.
const LIST: Rect = Rect::new(40.0, 350.0, 340.0, 280.0);
const LOGO_BLOCK: f32 = 26.0;

pub struct Title {
    modes: Picker<Mode>,
    names: Vec<&'static str>,
    opponents: Picker<Strength>,
    shown_for: Duration,
}

impl Title {
    pub fn new() -> Self {
        let modes = Mode::all();
        let mut opponents = Picker::new(Strength::all().map(|it| (format!("Bots: {it}"), it)));
        opponents.choose(|&it| it == Strength::default());
        Self {
            names: modes.iter().map(|mode| mode.name).collect(),
            modes: Picker::new(modes.into_iter().map(|mode| (mode.name, mode))).remembered("mode"),
            opponents: opponents.remembered("opponents"),
            shown_for: Duration::ZERO,
        }
    }

    pub fn mode(&self) -> &Mode {
        self.modes.value()
    }

    pub fn lineup(&self) -> Lineup {
        Lineup {
            opponents: *self.opponents.value(),
            ..Lineup::default()
        }
    }

    /// Goes to a mode for so many `players` with these `rules`, unless it is at one.
    pub fn choose(&mut self, rules: &Rules, players: usize) {
        let suits = |mode: &Mode| usize::from(mode.players) == players && mode.rules == *rules;
        if !suits(self.mode()) {
            self.modes.choose(suits);
        }
    }

    /// A race counts by its time, and any other game of one by its points.
    pub fn keep_best(&self, game: &Game) {
        match (words::is_race(game.rules()), game.outcome()) {
            _ if self.mode().players > 1 => {}
            (true, Some(Outcome::GoalReached)) => {
                page::keep_best(self.modes.name(), game.ticks(), u64::min)
            }
            (true, _) => {}
            (false, _) => page::keep_best(self.modes.name(), game.score(), u64::max),
        }
    }

    /// Gives the seed of a game, when the player asks for one.
    pub fn frame(&mut self, canvas: &Canvas, keys: &Bindings) -> Option<u64> {
        self.shown_for += window::frame_time();
        let head = canvas.either(HEAD, Rect::new(10.0, 10.0, 370.0, 172.0));
        canvas.project(HEAD, head, || {
            draw_logo();
            self.draw_pieces();
        });
        self.draw_best(canvas, vec2(head.center().x, head.bottom() + 8.0));
        let Mode { rules, players, .. } = self.mode();
        if canvas.is_upright() {
            cards::draw_help(
                canvas,
                Rect::new(30.0, 462.0, 330.0, 184.0),
                &keyboard::touch_help(rules),
            );
        } else {
            cards::draw_help(
                canvas,
                Rect::new(720.0, 350.0, 280.0, 280.0),
                &keyboard::help(keys, rules, *players > 2),
            );
            self.list_modes(canvas);
        }

        let pressed =
            |keys: [KeyCode; 2]| isize::from(keys.into_iter().any(|key| canvas.pressed(key)));
        self.modes
            .step(pressed([KeyCode::Right, KeyCode::Down]) - pressed([KeyCode::Left, KeyCode::Up]));
        let mut column = canvas.either(
            Controls::column(canvas, Rect::new(400.0, 350.0, 300.0, 59.0), 14.6),
            Controls::column(canvas, Rect::new(30.0, 212.0, 330.0, 50.0), 10.0),
        );
        let has_bots = self.mode().players > 1;
        let mut first = column.row(1 + usize::from(has_bots));
        first.picker(&mut self.modes);
        if has_bots {
            first.picker(&mut self.opponents);
            self.opponents.step(canvas.pressed(KeyCode::B).into());
        }
        canvas.paragraph(self.mode().about, column.place(), 17.0, palette::MUTED);
        let play = column.primary("Play", KeyCode::Enter);
        let mut last = column.row(1 + usize::from(window::CAN_QUIT));
        let daily = last.button("Daily", KeyCode::D, true);
        last.quit(false);
        play.then(window::fresh_seed)
            .or(daily.then(window::daily_seed))
    }

    fn list_modes(&mut self, canvas: &Canvas) {
        window::panel(LIST);
        let (inner, rows) = (window::inset(LIST, 10.0), self.names.len().div_ceil(2));
        let size = inner.size() / vec2(2.0, rows as f32);
        for (index, &name) in self.names.iter().enumerate() {
            let corner = inner.point() + size * vec2((index / rows) as f32, (index % rows) as f32);
            let (place, is_chosen) = (
                Rect::new(corner.x, corner.y, size.x, size.y),
                name == self.modes.name(),
            );
            if is_chosen {
                window::rounded(place, 8.0, palette::LINE);
            }
            let ink = if is_chosen {
                palette::ACCENT
            } else {
                palette::TEXT
            };
            canvas.text(name, place.center(), 17.0, ink, Align::Center);
            if canvas.clicked(place) {
                self.modes.choose(|mode| mode.name == name);
            }
        }
    }

    fn draw_best(&self, canvas: &Canvas, at: Vec2) {
        let rules = &self.mode().rules;
        let text = match page::best(self.modes.name()) {
            None => return,
            Some(ticks) if words::is_race(rules) => {
                format!("Best {}", words::time_of(rules, ticks))
            }
            Some(points) => format!("Best {points}"),
        };
        canvas.text(&text, at, 18.0, palette::ACCENT, Align::Center);
    }

    fn draw_pieces(&self) {
        for (place, turned) in (-3_i8..).zip(shapes::turning(&self.mode().rules, self.shown_for)) {
            let center = vec2(HEAD.center().x + 82.0 * f32::from(place), 272.0);
            tiles::piece(turned, center, 16.0, tiles::color_of(turned));
        }
    }
}

fn draw_logo() {
    for (y, row) in LOGO.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            if let Some(piece) = Piece::from_letter(letter) {
                let offset = vec2(x as f32 - (row.len() / 2) as f32, y as f32) * LOGO_BLOCK;
                let square = centered(
                    vec2(HEAD.center().x, 77.0) + offset,
                    Vec2::splat(LOGO_BLOCK),
                );
                tiles::block(square, tiles::color(Tile::Piece(piece)));
            }
        }
    }
}
