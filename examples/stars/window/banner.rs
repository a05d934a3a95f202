//! Says why the game stands still, with a button to go on.

use examples::capitalized;
use examples::stars::{can_go_on, stars_won, tally};
use examples::window::{self, Canvas, Controls, centered};
use macroquad::prelude::*;
use stars_core::{Action, Rules, Status};

use crate::app::Stars;
use crate::{layout, scores};

pub fn show(canvas: &Canvas, app: &mut Stars) {
    let total = tally(app.game()).join("\n");
    let passed = format!("Level {} passed", app.game().level());
    let go_on = |title: &str, detail: &str, label| {
        card(canvas, title, detail, None, 1).primary(label, KeyCode::Enter)
    };
    match app.game().status() {
        _ if app.waiting => app.waiting = !introduce(canvas, app),
        Status::Paused if go_on("Paused", "", "Resume") => app.act(Action::Resume),
        // The last move plays out first, so that a hurried click cannot dismiss the banner unread.
        _ if !app.scene.animation.is_at_rest() || !app.scene.labels.is_empty() => {}
        Status::LevelFinished if go_on(&passed, &total, "Go on") => app.act(Action::NextLevel),
        Status::Over(why) => end(canvas, app, &capitalized(why), &total),
        _ => {}
    }
}

/// Whether the player is ready.
fn introduce(canvas: &Canvas, app: &Stars) -> bool {
    let stage = app.menu.stage();
    let tip = stage
        .map(|stage| stage.level.tip())
        .filter(|tip| !tip.is_empty());
    let detail = tip.map_or_else(|| aim(app.game().rules()), Into::into);
    let stars = stage.map(|_| app.best().map_or(0, |best| app.game().rules().stars(best)));
    card(canvas, app.menu.title(), &detail, stars, 1).primary("Play", KeyCode::Enter)
}

fn end(canvas: &Canvas, app: &mut Stars, why: &str, total: &str) {
    let (stars, can_go_on) = (stars_won(app.game()), can_go_on(app.game()));
    let next = stars.and(app.menu.next_level());
    let has_choice = can_go_on || next.is_some();
    let title = if stars.is_some() { "Level won" } else { why };
    let mut buttons = card(canvas, title, total, stars, 1 + usize::from(has_choice));
    let again = match has_choice {
        true => buttons.button("Play again", None, true),
        false => buttons.primary("Play again", KeyCode::Enter),
    };
    let onwards = if can_go_on {
        "5 more moves"
    } else {
        "Next level"
    };
    if has_choice && buttons.primary(onwards, KeyCode::Enter) {
        match next {
            Some(level) => {
                app.menu.choose_level(level);
                app.prepare();
            }
            None => app.add_moves(),
        }
    } else if again {
        canvas.ignore_double_click();
        app.restart(window::fresh_seed());
    }
}

/// Draws a banner, and gives the place of its `buttons`.
fn card<'a>(
    canvas: &'a Canvas,
    title: &str,
    detail: &str,
    stars: Option<u8>,
    buttons: usize,
) -> Controls<'a> {
    let well = layout::well(canvas);
    canvas.banner(well, title, detail);
    if let Some(stars) = stars {
        let middle = well.center() - Vec2::Y * 122.0;
        window::panel(centered(middle, vec2(232.0, 76.0)));
        scores::three_stars(middle + Vec2::Y * 3.0, 30.0, stars);
    }
    let size = vec2(if buttons > 1 { 372.0 } else { 176.0 }, 44.0);
    Controls::grid(
        canvas,
        centered(well.center() + Vec2::Y * 122.0, size),
        8.0,
        buttons,
    )
}

fn aim(rules: &Rules) -> String {
    let seconds = rules.time_limit().map(|limit| limit.as_secs());
    let goal = match (seconds, rules.target(1)) {
        _ if !rules.goals().is_empty() => "Collect what the card above asks for.",
        (Some(seconds), _) => &format!("You have {seconds} seconds, and large groups add time."),
        (None, Some(_)) => "Reach each level's target before the groups run out.",
        (None, None) => "Build large groups, and try to clear the board.",
    };
    let fewest = rules.min_group();
    format!("Pop {fewest} or more touching tiles of a kind. {goal}")
}
