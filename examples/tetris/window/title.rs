//! The title screen, with the choice of rules.

use std::time::Duration;

use examples::tetris;
use examples::window::{self, Align, Canvas, Controls, Picker, centered, page, palette};
use macroquad::prelude::*;
use tetris_core::{Game, Goal, Piece, RotationSystem, Rules, Tile};

use crate::{Exit, keyboard, tiles};

const LOGO: [&str; 5] = [
    "ZZZ LLL OOO SS  I TTT",
    " Z  L    O  S S I T  ",
    " Z  LL   O  SS  I TTT",
    " Z  L    O  S S I   T",
    " Z  LLL  O  S S I TTT",
];
/// The logo and the pieces under it.
const HEAD: Rect = Rect::new(50.0, 50.0, 580.0, 270.0);
const LOGO_BLOCK: f32 = 26.0;

pub struct Title {
    /// Each with a few words about it.
    modes: Picker<(Rules, &'static str)>,
    shown_for: Duration,
}

impl Title {
    pub fn new() -> Self {
        let race = |goal| {
            let builder = Rules::guideline().to_builder().goal(goal);
            let rules = builder.rotation_system(RotationSystem::SrsPlus).build();
            rules.expect("the goal is above zero")
        };
        let two_minutes = Rules::guideline().ticks_in(Duration::from_secs(120));
        let guideline = "Hold, wall kicks and T-spins, for as long as you last.";
        let sprint = "Clear 40 lines as fast as you can.";
        let ultra = "Score all that you can in two minutes.";
        let nes = "As in 1989: one piece ahead, no hold, no hard drop.";
        let basic = "No preview, no hold, and a level every two lines.";
        Self {
            modes: Picker::new([
                ("Guideline", (Rules::guideline(), guideline)),
                ("Sprint", (race(Goal::Lines(40)), sprint)),
                ("Ultra", (race(Goal::Ticks(two_minutes)), ultra)),
                ("NES", (Rules::nes(), nes)),
                ("Basic", (Rules::basic(), basic)),
            ])
            .remembered("mode"),
            shown_for: Duration::ZERO,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.modes.value().0
    }

    pub fn choose(&mut self, rules: &Rules) {
        self.modes.choose(|(mode, _)| mode == rules);
    }

    /// A sprint counts by its time, and any other game by its points.
    pub fn keep_best(&self, game: &Game) {
        match game.rules().goal() {
            Goal::Lines(lines) if game.lines() < lines => {}
            Goal::Lines(_) => page::keep_best(self.modes.name(), game.ticks(), u64::min),
            _ => page::keep_best(self.modes.name(), game.score(), u64::max),
        }
    }

    pub fn frame(&mut self, canvas: &Canvas) -> Option<Exit> {
        self.shown_for += window::frame_time();
        let head = canvas.either(HEAD, Rect::new(10.0, 10.0, 370.0, 172.0));
        canvas.project(HEAD, head, || {
            draw_logo();
            self.draw_pieces();
        });
        self.draw_best(canvas, vec2(head.center().x, head.bottom() + 8.0));
        self.draw_help(canvas);

        let [left, right] = [KeyCode::Left, KeyCode::Right].map(|key| canvas.pressed(key));
        self.modes.step(isize::from(right) - isize::from(left));
        let mut column = canvas.either(
            Controls::column(canvas, Rect::new(60.0, 350.0, 270.0, 53.0), 14.0),
            Controls::column(canvas, Rect::new(30.0, 212.0, 330.0, 50.0), 10.0),
        );
        column.picker(&mut self.modes);
        canvas.paragraph(self.modes.value().1, column.place(), 17.0, palette::MUTED);
        let play = column.primary("Play", KeyCode::Enter);
        let mut last = column.row(1 + usize::from(window::CAN_QUIT));
        let daily = last.button("Daily", KeyCode::D, true);
        last.quit(false);
        let seed = play.then(window::fresh_seed);
        seed.or(daily.then(window::daily_seed)).map(Exit::NewGame)
    }

    fn draw_best(&self, canvas: &Canvas, at: Vec2) {
        let text = match (page::best(self.modes.name()), self.rules().goal()) {
            (None, _) => return,
            (Some(ticks), Goal::Lines(_)) => {
                format!("Best {}", tetris::time_of(self.rules(), ticks))
            }
            (Some(points), _) => format!("Best {points}"),
        };
        canvas.text(&text, at, 18.0, palette::ACCENT, Align::Center);
    }

    fn draw_pieces(&self) {
        for (place, piece) in (-3_i8..).zip(Piece::ALL) {
            if let Some(turned) = tetris::turning(self.rules(), piece, self.shown_for) {
                let center = vec2(HEAD.center().x + 82.0 * f32::from(place), 272.0);
                tiles::piece(turned, center, 16.0, tiles::color_of(turned));
            }
        }
    }

    fn draw_help(&self, canvas: &Canvas) {
        let card = canvas.either(
            Rect::new(350.0, 350.0, 270.0, 254.0),
            Rect::new(30.0, 462.0, 330.0, 184.0),
        );
        window::panel(card);
        let lines = canvas.either(
            Vec::from_iter(keyboard::help(self.rules())),
            Vec::from_iter(keyboard::touch_help(self.rules())),
        );
        let spacing = card.h / (lines.len() + 1) as f32;
        for (row, (keys, effect)) in (1_u8..).zip(lines) {
            let at = |x| vec2(card.center().x + x, card.y + spacing * f32::from(row));
            canvas.text(keys, at(-10.0), 17.0, palette::ACCENT, Align::Right);
            canvas.text(effect, at(10.0), 17.0, palette::TEXT, Align::Left);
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
