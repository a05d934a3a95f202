//! Beside the board, or under it on a phone: the players, the turn or the result, and the buttons.

use examples::capitalized;
use examples::gomoku::{Table, words};
use examples::window::palette::{ACCENT, GREY, MUTED, PANEL, TEXT};
use examples::window::{Align, CAN_QUIT, Canvas, Controls, GIVE_UP, disc, inset, panel, rounded};
use gomoku_core::{Action, Game, Seat, Status};
use macroquad::prelude::*;

use crate::board_view::draw_stone;

const GAP: f32 = 6.0;
const STATUS: Rect = Rect::new(640.0, 104.0, 220.0, 168.0);
/// At the foot of the status.
const DECISIONS: Rect = Rect::new(646.0, 230.0, 208.0, 36.0);
const UPRIGHT_STATUS: Rect = Rect::new(6.0, 394.0, 378.0, 62.0);

/// What a button or a key asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Act(Action),
    Hint,
    NewGame,
    Pause,
}

/// Controls in the sidebar, or under the board: for each, their top and how many share a row.
fn controls(canvas: &Canvas, wide: (f32, usize), upright: (f32, usize)) -> Controls<'_> {
    let (above, h, (y, columns)) =
        canvas.either((STATUS, 36.0, wide), (UPRIGHT_STATUS, 44.0, upright));
    Controls::grid(canvas, Rect { y, h, ..above }, GAP, columns)
}

/// On a phone, `count` of them share a row.
pub fn actions(canvas: &Canvas, count: usize) -> Controls<'_> {
    controls(canvas, (278.0, 2), (462.0, count))
}

pub fn pickers(canvas: &Canvas) -> Controls<'_> {
    controls(canvas, (374.0, 1), (512.0, 2))
}

/// A phone has no room for them, and the status names the player.
pub fn draw_players(canvas: &Canvas, table: &Table) {
    if canvas.is_upright() {
        return;
    }
    let game = table.game();
    let mut cards = Controls::column(
        canvas,
        Rect {
            y: 20.0,
            h: 36.0,
            ..STATUS
        },
        GAP,
    );
    for seat in Seat::ALL {
        let card = cards.place();
        let state = match game.seat_to_act() {
            Some(to_act) if to_act == seat && table.waits_for_bot() => "thinking",
            Some(to_act) if to_act == seat => "to play",
            None if game.winning_seat() == Some(seat) => "won",
            _ => "",
        };
        rounded(card, 10.0, if state.is_empty() { PANEL } else { ACCENT });
        rounded(inset(card, 1.5), 8.5, PANEL);
        let at = |x| vec2(card.x + x, card.center().y);
        disc(at(20.0), 13.0, GREY);
        draw_stone(at(20.0), 12.0, game.color_of(seat), 1.0);
        let name = capitalized(words::player(seat, table.bot_seat()));
        canvas.text(&name, at(42.0), 18.0, TEXT, Align::Left);
        canvas.text(state, at(card.w - 12.0), 16.0, ACCENT, Align::Right);
    }
}

/// The result stays beside the board, where it cannot hide the winning line.
pub fn draw_status(canvas: &Canvas, game: &Game, bot_seat: Option<Seat>, detail: &str) {
    let named = game.seat_to_act().filter(|_| canvas.is_upright());
    let who = named.map(|seat| format!("{}: ", words::player(seat, bot_seat)));
    let (headline, size, paint) = match game.status() {
        Status::Over(outcome) => (outcome.to_string(), 22.0, ACCENT),
        _ => (who.unwrap_or_default() + &words::task(game), 18.0, TEXT),
    };
    let (card, margin, size, down) =
        canvas.either((STATUS, 8.0, size, 76.0), (UPRIGHT_STATUS, 2.0, 16.0, 21.0));
    panel(card);
    let area = inset(card, margin);
    canvas.paragraph(&capitalized(headline), area, size, paint);
    canvas.paragraph(detail, area.offset(vec2(0.0, down)), 14.0, MUTED);
}

/// Draws the buttons, and gives the command of the one that was clicked.
pub fn buttons(canvas: &Canvas, table: &Table, paused: bool) -> Option<Command> {
    let mut asked = None;
    let mut act = |row: &mut Controls, label: &str, key: Option<KeyCode>, command| {
        let enabled = match command {
            Command::Act(action) => table.check(action).is_ok(),
            _ => !table.game().is_over() && !table.waits_for_bot(),
        };
        if row.button(label, key, enabled && !paused) {
            asked = Some(command);
        }
    };
    let legal = table
        .game()
        .legal_actions()
        .filter(|_| !table.waits_for_bot());
    let offered: Vec<_> = legal.filter_map(decision).collect();
    // On a phone, the decisions of an opening take the place of the other actions.
    let mut row = canvas.either(
        Controls::grid(canvas, DECISIONS, GAP, offered.len()),
        actions(canvas, offered.len()),
    );
    for (label, action) in &offered {
        act(&mut row, label, None, Command::Act(*action));
    }
    if offered.is_empty() || !canvas.is_upright() {
        let mut grid = actions(canvas, 4);
        act(
            &mut grid,
            "Undo",
            Some(KeyCode::U),
            Command::Act(Action::Undo),
        );
        act(&mut grid, "Hint", Some(KeyCode::I), Command::Hint);
        act(&mut grid, "Pass", None, Command::Act(Action::Pass));
        grid.asking(true, "Resign this game?");
        act(&mut grid, "Resign", None, Command::Act(Action::Resign));
    }
    let (mut foot, at_stake) = (
        controls(canvas, (542.0, 1), (612.0, 2)),
        table.is_at_stake(),
    );
    if foot
        .asking(at_stake, GIVE_UP)
        .primary("New game", KeyCode::N)
    {
        asked = Some(Command::NewGame);
    }
    let mut last = foot.row(1 + usize::from(CAN_QUIT));
    if last.pause(paused, true) {
        asked = Some(Command::Pause);
    }
    last.quit(at_stake);
    asked
}

/// The label of an action that decides something in an opening.
fn decision(action: Action) -> Option<(String, Action)> {
    let label = match action {
        Action::Choose(color) => capitalized(color),
        Action::Defer => "Defer".into(),
        Action::Declare(count) => count.to_string(),
        _ => return None,
    };
    Some((label, action))
}
