//! What the tetris frontends show alike, in a terminal or in a window.

#[cfg(feature = "window")]
pub mod gestures;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;

use std::time::Duration;

use tetris_core::{Event, Game, Goal, Outcome, Piece, Placement, Rules, Spin, Status, Turn};

const COUNTS: [&str; 4] = ["Single", "Double", "Triple", "Tetris"];
const TURN_EVERY: Duration = Duration::from_millis(500);

/// What to call out for `event`, a word or two to a line; nothing unless it is a clear or a spin.
pub fn name_of_clear(event: &Event) -> Vec<String> {
    let Event::Locked {
        lines,
        spin,
        combo,
        back_to_back,
        perfect_clear,
        ..
    } = *event
    else {
        return Vec::new();
    };
    let count = COUNTS[usize::from(lines).clamp(1, COUNTS.len()) - 1];
    let parts = [
        (back_to_back, "B2B"),
        (spin == Spin::Mini, "Mini"),
        (spin != Spin::None, "T-spin"),
        (lines > 0, count),
        (combo > 0, &format!("Combo {combo}")),
        (perfect_clear, "Perfect"),
        (perfect_clear, "clear"),
    ];
    let said = parts.into_iter().filter(|&(applies, _)| applies);
    said.map(|(_, word)| word.into()).collect()
}

/// The time played, or what is left of it.
pub fn stopwatch(game: &Game) -> String {
    let ticks = match game.rules().goal() {
        Goal::Ticks(goal) => goal.saturating_sub(game.ticks()),
        _ => game.ticks(),
    };
    time_of(game.rules(), ticks)
}

/// So many ticks as minutes, seconds and tenths.
pub fn time_of(rules: &Rules, ticks: u64) -> String {
    let tenths = rules.tick_duration().as_nanos() * u128::from(ticks) / 100_000_000;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// What a finished game is measured by: a sprint by its time, and any other by its points.
pub fn result(game: &Game) -> String {
    match (game.rules().goal(), game.status()) {
        (Goal::Lines(lines), Status::Over(Outcome::GoalReached)) => {
            format!("{lines} lines in {}", stopwatch(game))
        }
        (Goal::Lines(lines), _) => format!("{} of {lines} lines", game.lines()),
        _ => format!("{} points", game.score()),
    }
}

/// `piece` on a title screen, where it turns by the rules as time passes.
pub fn turning(rules: &Rules, piece: Piece, shown_for: Duration) -> Option<Placement> {
    let turns = shown_for.as_millis() / TURN_EVERY.as_millis() % 4;
    let board = rules.empty_board();
    // Low enough to turn under any ceiling.
    let start = rules.spawn(&board, piece)?.offset(0, -2)?;
    (0..turns).try_fold(start, |placement, _| {
        Some(rules.rotate(&board, placement, Turn::Clockwise)?.0)
    })
}
