//! What surrounds the board: the scores above it, the buttons beside it and the banners over it.

use examples::capitalized;
use examples::stars::{HURRY, countdown, tally};
use examples::window::palette::{ACCENT, GREEN, LINE, RED, TEXT};
use examples::window::{self, Align, Canvas, Controls, GIVE_UP, centered};
use macroquad::prelude::*;
use stars_core::{Action, Game, Kind, PowerUp, Rules, Status};

use crate::app::{App, Tool};
use crate::board_view::WELL;
use crate::tile;

const SCORE: Rect = Rect::new(16.0, 16.0, 270.0, 64.0);
const GOAL: Rect = Rect::new(298.0, 16.0, 270.0, 64.0);
const BUTTONS: Rect = Rect::new(584.0, 92.0, 176.0, 38.0);
const LAST_BUTTONS: Rect = Rect::new(584.0, 560.0, 176.0, 38.0);

pub fn scores(canvas: &Canvas, game: &Game) {
    canvas.text("STARS", vec2(672.0, 48.0), 40.0, ACCENT, Align::Center);
    canvas.stat(SCORE, "Score", &game.score().to_string());
    if let (Some(left), Some(limit)) = (game.time_left(), game.rules().time_limit()) {
        canvas.stat(GOAL, "Time", &countdown(left));
        let color = if left < HURRY { RED } else { ACCENT };
        gauge(left.div_duration_f32(limit), color);
    } else if let Some(target) = game.target() {
        let label = format!("Level {} target", game.level());
        canvas.stat(GOAL, &label, &target.to_string());
        let color = if game.score() < target { ACCENT } else { GREEN };
        gauge(game.score() as f32 / target as f32, color);
    } else {
        canvas.stat(GOAL, "Tiles left", &game.board().tile_count().to_string());
    }
}

fn gauge(filled: f32, color: Color) {
    let (x, y, width) = (GOAL.x + 10.0, GOAL.bottom() - 5.0, GOAL.w - 20.0);
    draw_rectangle(x, y, width, 3.0, LINE);
    draw_rectangle(x, y, width * filled.min(1.0), 3.0, color);
}

/// Draws the buttons that the rules have a use for, and obeys them.
pub fn controls(canvas: &Canvas, app: &mut App) {
    let mut column = Controls::column(canvas, BUTTONS, 8.0);
    let at_stake = app.is_at_stake();
    if column.asking(at_stake, GIVE_UP).picker(&mut app.rules) {
        app.restart();
        app.waiting = true;
    }
    if column
        .asking(at_stake, GIVE_UP)
        .button("New game", KeyCode::N, true)
    {
        app.restart();
    }
    let paused = app.game.status() == Status::Paused;
    let toggle = if paused {
        Action::Resume
    } else {
        Action::Pause
    };
    if column.pause(paused, app.allows(toggle)) {
        app.act(toggle);
    }
    column.skip(0.5);
    let rules = app.game.rules();
    if rules.allow_undo() && column.button("Undo", KeyCode::U, app.allows(Action::Undo)) {
        app.act(Action::Undo);
    }
    for power_up in PowerUp::all() {
        if app.game.rules().stock(power_up) > 0 {
            offer(canvas, &mut column, app, power_up);
        }
    }
    let mut column = Controls::column(canvas, LAST_BUTTONS, 8.0);
    column.mute(&mut app.speaker);
    column.quit(at_stake);
}

fn offer(canvas: &Canvas, column: &mut Controls, app: &mut App, power_up: PowerUp) {
    let stock = app.game.stock(power_up);
    let usable = app.can_aim() && stock > 0;
    let label = match (power_up, app.tool) {
        (PowerUp::Remove, Tool::Remove) => "Pick a tile".into(),
        _ => format!("{} ({stock})", capitalized(power_up)),
    };
    match power_up {
        PowerUp::Shuffle if column.button(&label, KeyCode::S, usable) => app.act(Action::Shuffle),
        PowerUp::Remove if column.button(&label, KeyCode::R, usable) => app.take(Tool::Remove),
        PowerUp::Paint => {
            let title = column.place();
            window::panel(Rect { h: 84.0, ..title });
            canvas.text(&label, title.center(), 18.0, TEXT, Align::Center);
            let kinds = app.game.rules().kinds();
            let mut row = column.row(kinds.into());
            for kind in (0..kinds).filter_map(Kind::new) {
                let (place, tool) = (row.place(), Tool::Paint(kind));
                let alpha = if usable { 1.0 } else { 0.25 };
                tile::draw(kind, place.center(), place.w, app.tool == tool, alpha);
                if usable && canvas.clicked(place) {
                    app.take(tool);
                }
            }
        }
        _ => {}
    }
}

/// Says why the game stands still, with a button to go on.
pub fn banner(canvas: &Canvas, app: &mut App) {
    let go_on = |title: &str, detail: &str, label| {
        canvas.banner(WELL, title, detail);
        let place = centered(WELL.center() + Vec2::Y * 122.0, vec2(176.0, 44.0));
        Controls::column(canvas, place, 0.0).primary(label, KeyCode::Enter)
    };
    let total = tally(&app.game).join("\n");
    let passed = format!("Level {} passed", app.game.level());
    match app.game.status() {
        _ if app.waiting => app.waiting = !go_on(app.rules.name(), &aim(app.game.rules()), "Play"),
        Status::Paused if go_on("Paused", "", "Resume") => app.act(Action::Resume),
        // The last move plays out first, so that a hurried click cannot dismiss the banner unread.
        _ if !app.animation.is_at_rest() || !app.labels.is_empty() => {}
        Status::LevelFinished if go_on(&passed, &total, "Go on") => app.act(Action::NextLevel),
        Status::Over(why) if go_on(&capitalized(why), &total, "Play again") => app.restart(),
        _ => {}
    }
}

fn aim(rules: &Rules) -> String {
    let seconds = rules.time_limit().map(|limit| limit.as_secs());
    let goal = match (seconds, rules.target(1)) {
        (Some(seconds), _) => &format!("You have {seconds} seconds, and large groups add time."),
        (None, Some(_)) => "Reach each level's target before the groups run out.",
        (None, None) => "Build large groups, and try to clear the board.",
    };
    let fewest = rules.min_group();
    format!("Pop {fewest} or more touching tiles of a kind. {goal}")
}
