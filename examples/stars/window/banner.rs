//! Says why the game stands still, with a button to go on.

use examples::capitalized;
use examples::stars::tally;
use examples::window::{self, Canvas, Controls, centered};
use macroquad::prelude::*;
use stars_core::{Action, Rules, Status};

use crate::app::Stars;
use crate::layout;

pub fn show(canvas: &Canvas, app: &mut Stars) {
    let well = layout::well(canvas);
    let go_on = |title: &str, detail: &str, label| {
        canvas.banner(well, title, detail);
        let place = centered(well.center() + Vec2::Y * 122.0, vec2(176.0, 44.0));
        Controls::column(canvas, place, 0.0).primary(label, KeyCode::Enter)
    };
    let total = tally(app.game()).join("\n");
    let passed = format!("Level {} passed", app.game().level());
    match app.game().status() {
        _ if app.waiting => {
            app.waiting = !go_on(app.rules.name(), &aim(app.game().rules()), "Play")
        }
        Status::Paused if go_on("Paused", "", "Resume") => app.act(Action::Resume),
        // The last move plays out first, so that a hurried click cannot dismiss the banner unread.
        _ if !app.scene.animation.is_at_rest() || !app.scene.labels.is_empty() => {}
        Status::LevelFinished if go_on(&passed, &total, "Go on") => app.act(Action::NextLevel),
        Status::Over(why) if go_on(&capitalized(why), &total, "Play again") => {
            app.restart(window::fresh_seed())
        }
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
