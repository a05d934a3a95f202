//! Beside the board: the players, the turn or the result, and the buttons.

use examples::capitalized;
use examples::gomoku::{Table, words};
use examples::window::palette::{ACCENT, GREY, MUTED, PANEL, TEXT};
use examples::window::{Align, CAN_QUIT, Canvas, Controls, GIVE_UP, disc, inset, panel, rounded};
use gomoku_core::{Action, Seat, Status};
use macroquad::prelude::*;

use crate::board_view::draw_stone;

const GAP: f32 = 6.0;
const STATUS: Rect = Rect::new(640.0, 104.0, 220.0, 168.0);
/// At the foot of the status.
const DECISIONS: Rect = Rect::new(646.0, 230.0, 208.0, 36.0);
const PLAYERS_Y: f32 = 20.0;
const ACTIONS_Y: f32 = 278.0;
pub const SETTINGS_Y: f32 = 374.0;
const NEW_GAME_Y: f32 = 542.0;

/// What a button or a key asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Act(Action),
    Hint,
    NewGame,
    Pause,
}

pub fn column(canvas: &Canvas, y: f32) -> Controls<'_> {
    Controls::column(canvas, Rect::new(STATUS.x, y, STATUS.w, 36.0), GAP)
}

pub fn draw_players(canvas: &Canvas, table: &Table) {
    let game = table.game();
    let mut cards = column(canvas, PLAYERS_Y);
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
pub fn draw_status(canvas: &Canvas, table: &Table, detail: &str) {
    let (headline, size, paint) = match table.game().status() {
        Status::Over(outcome) => (outcome.to_string(), 22.0, ACCENT),
        _ => (words::task(table.game()), 18.0, TEXT),
    };
    panel(STATUS);
    let area = inset(STATUS, 8.0);
    canvas.paragraph(&capitalized(headline), area, size, paint);
    canvas.paragraph(detail, area.offset(vec2(0.0, 76.0)), 14.0, MUTED);
}

/// Draws the buttons, and gives the command of the one that was clicked.
pub fn buttons(canvas: &Canvas, table: &Table, paused: bool) -> Option<Command> {
    let (mut asked, at_stake) = (None, table.is_at_stake());
    let mut act = |row: &mut Controls, label: &str, key: Option<KeyCode>, action| {
        if row.button(label, key, !paused && table.check(action).is_ok()) {
            asked = Some(Command::Act(action));
        }
    };
    if !table.waits_for_bot() {
        let offered: Vec<_> = table.game().legal_actions().filter_map(decision).collect();
        let mut row = Controls::column(canvas, DECISIONS, GAP).row(offered.len());
        for (label, action) in offered {
            act(&mut row, &label, None, action);
        }
    }
    let mut actions = column(canvas, ACTIONS_Y);
    let (mut upper, mut lower) = (actions.row(2), actions.row(2));
    act(&mut upper, "Undo", Some(KeyCode::U), Action::Undo);
    act(&mut lower, "Pass", None, Action::Pass);
    act(
        lower.asking(true, "Resign this game?"),
        "Resign",
        None,
        Action::Resign,
    );
    let may_hint = !paused && !table.game().is_over() && !table.waits_for_bot();
    if upper.button("Hint", KeyCode::I, may_hint) {
        asked = Some(Command::Hint);
    }
    let mut foot = column(canvas, NEW_GAME_Y);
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
