//! What surrounds the board: the scores above it, the buttons beside it and the banners over it.

use std::time::Duration;

use examples::window::{self, Align, Canvas, palette};
use macroquad::prelude::*;
use stars_core::{Action, Game, Kind, PowerUp, Rules, Status};

use crate::app::{App, Command, PRESETS, Tool};
use crate::{sound, tile};

const HURRY: Duration = Duration::from_secs(10);

pub fn scores(canvas: &Canvas, app: &App) {
    let game = &app.game;
    let card = |index: f32| Rect::new(16.0 + index * 188.0, 16.0, 176.0, 64.0);
    canvas.stat(card(0.0), "Score", &game.score().to_string());
    canvas.stat(card(2.0), "Best", &app.best().to_string());
    let goal = card(1.0);
    if let (Some(left), Some(limit)) = (game.time_left(), game.rules().time_limit()) {
        // Rounded up, so that the clock reads zero only when the game is over.
        let tenths = left.as_nanos().div_ceil(100_000_000);
        canvas.stat(goal, "Time", &format!("{}.{}", tenths / 10, tenths % 10));
        let color = if left < HURRY {
            palette::RED
        } else {
            palette::ACCENT
        };
        gauge(goal, left.div_duration_f32(limit), color);
    } else if let Some(target) = game.target() {
        let label = format!("Level {} target", game.level());
        canvas.stat(goal, &label, &target.to_string());
        let color = if game.score() < target {
            palette::ACCENT
        } else {
            palette::GREEN
        };
        gauge(goal, game.score() as f32 / target as f32, color);
    } else {
        canvas.stat(goal, "Tiles left", &game.board().tile_count().to_string());
    }
}

fn gauge(card: Rect, filled: f32, color: Color) {
    let (x, y, width) = (card.x + 10.0, card.bottom() - 5.0, card.w - 20.0);
    draw_rectangle(x, y, width, 3.0, palette::LINE);
    draw_rectangle(x, y, width * filled.min(1.0), 3.0, color);
}

/// Draws the buttons that the rules have a use for, and gives the one that was clicked.
pub fn controls(canvas: &Canvas, app: &App) -> Option<Command> {
    let row = |index: f32| Rect::new(584.0, 92.0 + index * 46.0, 176.0, 38.0);
    let (game, rules) = (&app.game, app.game.rules());
    canvas.text(
        "STARS",
        vec2(672.0, 48.0),
        40.0,
        palette::ACCENT,
        Align::Center,
    );

    let mut preset = app.preset;
    let chosen = canvas.choice(row(0.0), &PRESETS.map(|(name, _)| name), &mut preset);
    let mut clicked = chosen.then_some(Command::Preset(preset));
    let mut button = |index, enabled, label: &str, command| {
        if canvas.button_if(enabled, row(index), label) {
            clicked = Some(command);
        }
    };
    button(1.0, true, "New game", Command::NewGame);
    if app.allows(Action::Resume) {
        button(2.0, true, "Resume", Command::TogglePause);
    } else {
        button(
            2.0,
            app.allows(Action::Pause),
            "Pause",
            Command::TogglePause,
        );
    }
    button(3.5, app.can_aim(), "Hint", Command::Hint);
    if rules.allow_undo() {
        button(
            4.5,
            app.allows(Action::Undo),
            "Undo",
            Command::Act(Action::Undo),
        );
    }
    let stocked = |name, power_up| format!("{name} ({})", game.stock(power_up));
    if rules.stock(PowerUp::Shuffle) > 0 {
        let label = stocked("Shuffle", PowerUp::Shuffle);
        button(
            6.0,
            app.allows(Action::Shuffle),
            &label,
            Command::Act(Action::Shuffle),
        );
    }
    if rules.stock(PowerUp::Remove) > 0 {
        let label = match app.tool {
            Tool::Remove => "Pick a tile".into(),
            _ => stocked("Remove", PowerUp::Remove),
        };
        button(
            7.0,
            app.can_take(Tool::Remove),
            &label,
            Command::Take(Tool::Remove),
        );
    }
    if cfg!(feature = "sound") {
        let label = if app.speaker.is_on() {
            "Sound on"
        } else {
            "Sound off"
        };
        button(10.17, sound::has_device(), label, Command::ToggleSound);
    }
    if rules.stock(PowerUp::Paint) > 0 {
        let card = Rect {
            h: 72.0,
            ..row(8.0)
        };
        clicked = paints(canvas, app, card, &stocked("Paint", PowerUp::Paint)).or(clicked);
    }
    canvas
        .quit_button(row(11.17))
        .then_some(Command::Quit)
        .or(clicked)
}

fn paints(canvas: &Canvas, app: &App, card: Rect, label: &str) -> Option<Command> {
    window::panel(card);
    let title = vec2(card.center().x, card.y + 18.0);
    canvas.text(label, title, 16.0, palette::TEXT, Align::Center);
    let kinds = app.game.rules().kinds();
    let side = (card.w - 16.0) / f32::from(kinds);
    let mut clicked = None;
    for kind in (0..kinds).filter_map(Kind::new) {
        let x = card.x + 8.0 + side * (f32::from(kind.index()) + 0.5);
        let (center, tool) = (vec2(x, card.bottom() - 24.0), Tool::Paint(kind));
        let alpha = if app.can_take(tool) { 1.0 } else { 0.25 };
        tile::draw(kind, center, side, app.tool == tool, alpha);
        if canvas
            .click()
            .is_some_and(|at| tile::square(center, side).contains(at))
        {
            clicked = Some(Command::Take(tool));
        }
    }
    clicked
}

/// Says why the game stands still, with a button to go on.
pub fn banner(canvas: &Canvas, app: &App, over: Rect) -> Option<Command> {
    let game = &app.game;
    let (title, detail, label) = match game.status() {
        _ if app.waiting => (PRESETS[app.preset].0.into(), summary(game.rules()), "Play"),
        Status::Paused => ("Paused".into(), String::new(), "Resume"),
        Status::Playing => return None,
        // The last move plays out first.
        _ if !app.scene.is_at_rest() => return None,
        Status::LevelFinished => (
            format!("Level {} passed", game.level()),
            total(game),
            "Next level",
        ),
        Status::Over(outcome) => (sentence(outcome.to_string()), total(game), "Play again"),
    };
    canvas.banner(over, &title, &detail);
    let button = Rect::new(over.center().x - 88.0, over.center().y + 100.0, 176.0, 44.0);
    canvas
        .primary_button(button, label)
        .then_some(Command::Confirm)
}

fn summary(rules: &Rules) -> String {
    let goal = match (rules.time_limit(), rules.target(1)) {
        (Some(limit), _) => format!(
            "You have {} seconds, and large groups add time.",
            limit.as_secs()
        ),
        (None, Some(_)) => "Reach each level's target before the groups run out.".into(),
        (None, None) => "Build large groups, and try to clear the board.".into(),
    };
    format!(
        "Pop {} or more touching tiles of a kind. {goal}",
        rules.min_group()
    )
}

fn total(game: &Game) -> String {
    format!("{} points", game.score())
}

fn sentence(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
