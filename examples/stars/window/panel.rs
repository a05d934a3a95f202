//! The buttons that the rules have a use for.

use examples::capitalized;
use examples::stars::advice;
use examples::window::palette::TEXT;
use examples::window::{self, Align, Canvas, Controls, GIVE_UP};
use macroquad::prelude::*;
use stars_core::{Action, Kind, PowerUp, Status};

use crate::app::{Stars, Tool};
use crate::{layout, tile};

/// Draws them, and obeys them.
pub fn controls(canvas: &Canvas, app: &mut Stars) {
    choices(canvas, app);
    tools(canvas, app);
    if has_paints(app) {
        paints(canvas, app);
    }
    if !canvas.is_upright() {
        let mut last = layout::controls(canvas, 560.0, (0, 1), 1);
        last.mute();
        last.quit(app.is_at_stake());
    }
}

fn has_paints(app: &Stars) -> bool {
    app.game().rules().stock(PowerUp::Paint) > 0
}

/// How many rows of controls a phone shows.
fn rows(app: &Stars) -> u8 {
    2 + u8::from(app.menu.stage().is_some()) + u8::from(has_paints(app))
}

fn choices(canvas: &Canvas, app: &mut Stars) {
    let mut column = layout::controls(canvas, 92.0, (0, rows(app)), 2);
    let (is_level, at_stake) = (app.menu.stage().is_some(), app.is_at_stake());
    if column.asking(at_stake, GIVE_UP).picker(&mut app.menu.mode)
        | (is_level && column.asking(at_stake, GIVE_UP).picker(&mut app.menu.level))
    {
        app.prepare();
    }
    let mut column = if canvas.is_upright() {
        column.row(2)
    } else {
        column
    };
    if column
        .asking(at_stake, GIVE_UP)
        .button("New game", KeyCode::N, true)
    {
        app.restart(window::fresh_seed());
    }
    if column
        .asking(at_stake, GIVE_UP)
        .button("Daily", KeyCode::D, true)
    {
        app.restart(window::daily_seed());
    }
}

fn tools(canvas: &Canvas, app: &mut Stars) {
    // The picker of levels takes a row.
    let (top, row) = if app.menu.stage().is_some() {
        (296.0, 2)
    } else {
        (250.0, 1)
    };
    let mut column = layout::controls(canvas, top, (row, rows(app)), 4);
    let has_goals = !app.game().rules().goals().is_empty();
    let paused = app.game().status() == Status::Paused;
    let toggle = if paused {
        Action::Resume
    } else {
        Action::Pause
    };
    let needs_pause = !has_goals || paused || app.game().time_left().is_some();
    // There are four places for five tools.
    let mut first = column.row(usize::from(has_goals) + usize::from(needs_pause));
    if has_goals && first.button("Hint", KeyCode::H, app.can_aim()) {
        app.hint = advice(app.game());
    }
    if needs_pause && first.pause(paused, app.allows(toggle)) {
        app.act(toggle);
    }
    let may_undo = app.game().rules().allow_undo();
    if may_undo && column.button("Undo", KeyCode::U, app.allows(Action::Undo)) {
        app.act(Action::Undo);
    }
    if offer(&mut column, app, PowerUp::Remove, KeyCode::R) {
        app.take(Tool::Remove);
    }
    if offer(&mut column, app, PowerUp::Shuffle, KeyCode::S) {
        app.act(Action::Shuffle);
    }
}

fn offer(column: &mut Controls, app: &Stars, power_up: PowerUp, key: KeyCode) -> bool {
    let (label, usable) = stocked(app, power_up);
    app.game().rules().stock(power_up) > 0 && column.button(&label, key, usable)
}

/// The label of a power-up, and whether it can be used.
fn stocked(app: &Stars, power_up: PowerUp) -> (String, bool) {
    let stock = app.game().stock(power_up);
    let label = match (power_up, app.tool) {
        (PowerUp::Remove, Tool::Remove) => "Pick a tile".into(),
        _ => format!("{} ({stock})", capitalized(power_up)),
    };
    (label, app.can_aim() && stock > 0)
}

fn paints(canvas: &Canvas, app: &mut Stars) {
    let (kinds, (label, usable)) = (app.game().rules().kinds(), stocked(app, PowerUp::Paint));
    let (top, row) = if app.menu.stage().is_some() {
        (474.0, 3)
    } else {
        (434.0, 2)
    };
    let mut column = layout::controls(canvas, top, (row, rows(app)), usize::from(kinds) + 1);
    let title = column.place();
    if !canvas.is_upright() {
        window::panel(Rect { h: 84.0, ..title });
        column = column.row(kinds.into());
    }
    canvas.text(
        &label,
        title.center(),
        canvas.either(18.0, 14.0),
        TEXT,
        Align::Center,
    );
    for kind in (0..kinds).filter_map(Kind::new) {
        let (place, tool) = (column.place(), Tool::Paint(kind));
        let (side, alpha) = (place.size().min_element(), if usable { 1.0 } else { 0.25 });
        tile::draw(kind, place.center(), side, app.tool == tool, alpha);
        if usable && canvas.clicked(place) {
            app.take(tool);
        }
    }
}
