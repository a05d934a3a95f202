//! A game in play: its ticks, and the cards and buttons around the well.

use examples::tetris::{name_of_clear, result, stopwatch};
use examples::window::{self, Align, Canvas, Controls, GIVE_UP, Stroke, ease_in, palette};
use macroquad::prelude::*;
use tetris_core::{
    Action, ActionError, Cell, Events, Game, Goal, Orientation, Outcome, Piece, Placement, Rules,
    Status, TapLatch, TickClock,
};

use crate::field::{Field, WELL};
use crate::{Exit, keyboard, tiles};

// The columns beside the well.
const LEFT: f32 = 20.0;
const RIGHT: f32 = 510.0;
const COLUMN_WIDTH: f32 = 150.0;
const TOP: f32 = WELL.y - 4.0;
/// The height of a piece in the hold or the preview.
const SLOT: f32 = 66.0;
const CALLOUT_SECONDS: f32 = 2.0;

pub struct Play {
    game: Game,
    clock: TickClock,
    latch: TapLatch,
    field: Field,
    /// The name of the last clear, and its age.
    callout: (String, f32),
}

impl Play {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let game = Game::new(rules, seed);
        Self {
            clock: TickClock::new(game.rules()),
            latch: TapLatch::new(),
            field: Field::new(game.board().clone()),
            callout: Default::default(),
            game,
        }
    }

    pub fn frame(&mut self, canvas: &Canvas) -> Option<Exit> {
        let elapsed = window::frame_time();
        self.field.age(elapsed.as_secs_f32());
        self.callout.1 += elapsed.as_secs_f32();
        self.read_keys(canvas);
        for _ in 0..self.clock.advance(elapsed) {
            let events = self.game.tick(self.latch.next_input());
            self.notice(events);
        }
        self.draw_cards(canvas);
        self.field.draw(&self.game);
        self.draw_banner(canvas);
        self.buttons(canvas)
    }

    /// Keys count only while the game runs, so that one held through a pause does nothing.
    fn read_keys(&mut self, canvas: &Canvas) {
        if canvas.is_interrupted() {
            self.attempt(Action::Pause);
        }
        for stroke in canvas.strokes() {
            let (Stroke::Down(key) | Stroke::Up(key)) = stroke;
            match (keyboard::button(key), stroke) {
                (Some(button), Stroke::Down(_)) => self.latch.press(button),
                (Some(button), Stroke::Up(_)) => self.latch.release(button),
                (None, _) => {}
            }
        }
        if self.game.status() != Status::Playing {
            self.latch = TapLatch::new();
        }
    }

    /// A refused action changes nothing, and the player can see why.
    fn attempt(&mut self, action: Action) {
        if let Ok(events) = self.game.apply(action) {
            self.notice(events);
        }
    }

    fn notice(&mut self, events: Events) {
        for event in events {
            self.field.notice(event);
            let words = name_of_clear(&event);
            if !words.is_empty() {
                self.callout = (words.join("\n"), 0.0);
            }
        }
    }

    fn buttons(&mut self, canvas: &Canvas) -> Option<Exit> {
        let mut column =
            Controls::column(canvas, Rect::new(RIGHT, 464.0, COLUMN_WIDTH, 40.0), 10.0);
        let paused = self.game.status() == Status::Paused;
        let toggle = if paused {
            Action::Resume
        } else {
            Action::Pause
        };
        if column.pause(paused, self.game.check(toggle).is_ok()) || canvas.pressed(KeyCode::Escape)
        {
            self.attempt(toggle);
        }
        let at_stake = !self.game.is_over();
        let again = column
            .asking(at_stake, GIVE_UP)
            .button("New game", KeyCode::N, true);
        let leave = column
            .asking(at_stake, GIVE_UP)
            .button("Menu", KeyCode::M, true);
        column.quit(at_stake);
        again
            .then_some(Exit::NewGame)
            .or(leave.then_some(Exit::Title))
    }

    fn draw_cards(&self, canvas: &Canvas) {
        let (game, rules) = (&self.game, self.game.rules());
        let mut top = TOP;
        if rules.allow_hold() {
            let usable = game.check(Action::Hold) != Err(ActionError::HoldUsed);
            let card = draw_card(canvas, LEFT, "HOLD", 1);
            if let Some(piece) = game.held() {
                draw_slot(card, 1, piece, usable);
            }
            top = card.bottom() + 10.0;
        }
        if rules.preview() > 0 {
            let card = draw_card(canvas, RIGHT, "NEXT", rules.preview());
            for (slot, piece) in (1..).zip(game.preview()) {
                draw_slot(card, slot, piece, true);
            }
        }
        let lines = match rules.goal() {
            Goal::Lines(goal) => format!("{} / {goal}", game.lines()),
            _ => game.lines().to_string(),
        };
        let figures = [
            ("SCORE", game.score().to_string()),
            ("LEVEL", game.level().to_string()),
            ("LINES", lines),
            ("TIME", stopwatch(game)),
        ];
        for (label, value) in figures {
            canvas.stat(Rect::new(LEFT, top, COLUMN_WIDTH, 68.0), label, &value);
            top += 78.0;
        }
        let (words, age) = &self.callout;
        let color = palette::ACCENT.with_alpha(1.0 - ease_in(age / CALLOUT_SECONDS));
        canvas.paragraph(words, Rect::new(LEFT, top, COLUMN_WIDTH, 0.0), 22.0, color);
    }

    fn draw_banner(&self, canvas: &Canvas) {
        let title = match self.game.status() {
            Status::Paused => return canvas.banner(WELL, "Paused", "Press P to go on"),
            Status::Over(Outcome::GoalReached) => "Finished",
            Status::Over(_) => "Game over",
            _ => return,
        };
        let detail = format!("{}\nPress N for a new game", result(&self.game));
        canvas.banner(WELL, title, &detail);
    }
}

/// A card with room for so many pieces. Returns its place.
fn draw_card(canvas: &Canvas, x: f32, label: &str, slots: u8) -> Rect {
    let card = Rect::new(x, TOP, COLUMN_WIDTH, 40.0 + SLOT * f32::from(slots));
    window::panel(card);
    let at = vec2(card.center().x, card.y + 19.0);
    canvas.text(label, at, 14.0, palette::MUTED, Align::Center);
    card
}

fn draw_slot(card: Rect, slot: u8, piece: Piece, usable: bool) {
    let flat = Placement::new(piece, Orientation::North, Cell::new(0, 0));
    let center = vec2(card.center().x, card.y + SLOT * f32::from(slot));
    let color = usable.then(|| tiles::color_of(flat));
    tiles::piece(flat, center, 24.0, color.unwrap_or(palette::GREY));
}
