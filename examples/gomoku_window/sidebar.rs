//! Beside the board: the players, the turn or the result, and the buttons.

use examples::gomoku::{Table, words};
use examples::window::{Align, CAN_QUIT, Canvas, inset, palette, panel, rounded};
use gomoku_core::{Action, Seat, Status};
use macroquad::prelude::*;

use crate::board_view::draw_stone;

const GAP: f32 = 6.0;
const PLAYERS: Rect = row(20.0);
const STATUS: Rect = Rect {
    h: 168.0,
    ..row(104.0)
};
const DECISIONS: Rect = row(230.0);
const ACTIONS: Rect = row(278.0);
pub const SETTINGS: Rect = row(374.0);
const NEW_GAME: Rect = row(542.0);

/// What a button or a key asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Act(Action),
    Hint,
    NewGame,
    Pause,
    Quit,
}

const fn row(y: f32) -> Rect {
    Rect::new(640.0, y, 220.0, 36.0)
}

pub fn row_below(row: Rect) -> Rect {
    row.offset(vec2(0.0, row.h + GAP))
}

/// One of `count` equal parts of `row`.
fn part(row: Rect, index: usize, count: usize) -> Rect {
    let step = (row.w + GAP) / count as f32;
    Rect::new(row.x + index as f32 * step, row.y, step - GAP, row.h)
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

pub fn draw_players(canvas: &Canvas, table: &Table) {
    let game = table.game();
    for (seat, card) in Seat::ALL.into_iter().zip([PLAYERS, row_below(PLAYERS)]) {
        let state = match game.seat_to_act() {
            Some(to_act) if to_act == seat && table.waits_for_bot() => "thinking",
            Some(to_act) if to_act == seat => "to play",
            None if game.winning_seat() == Some(seat) => "won",
            _ => "",
        };
        let border = if state.is_empty() {
            palette::PANEL
        } else {
            palette::ACCENT
        };
        rounded(card, 10.0, border);
        rounded(inset(card, 1.5), 8.5, palette::PANEL);
        let at = |x| vec2(card.x + x, card.center().y);
        rounded(
            Rect::new(card.x + 7.0, card.y + 5.0, 26.0, 26.0),
            13.0,
            palette::GREY,
        );
        draw_stone(at(20.0), 12.0, game.color_of(seat), 1.0);
        let name = capitalized(words::player(seat, table.bot_seat()));
        canvas.text(&name, at(42.0), 18.0, palette::TEXT, Align::Left);
        canvas.text(
            state,
            at(card.w - 12.0),
            16.0,
            palette::ACCENT,
            Align::Right,
        );
    }
}

/// The result stays beside the board, where it cannot hide the winning line.
pub fn draw_status(canvas: &Canvas, table: &Table, detail: &str) {
    let (headline, size, paint) = match table.game().status() {
        Status::Over(outcome) => (outcome.to_string(), 22.0, palette::ACCENT),
        _ => (words::task(table.game()), 18.0, palette::TEXT),
    };
    panel(STATUS);
    let area = inset(STATUS, 8.0);
    canvas.paragraph(&capitalized(&headline), area, size, paint);
    canvas.paragraph(detail, area.offset(vec2(0.0, 76.0)), 14.0, palette::MUTED);
}

/// Draws the buttons, and gives the command of the one that was clicked.
pub fn buttons(canvas: &Canvas, table: &Table, paused: bool) -> Option<Command> {
    let may_hint = !table.game().is_over() && !table.waits_for_bot();
    let act = |label, action| (label, Command::Act(action), table.check(action).is_ok());
    let mut clicked = None;
    let mut show = |row, buttons: &[(&str, Command, bool)]| {
        for (index, &(label, command, enabled)) in buttons.iter().enumerate() {
            if canvas.button_if(enabled && !paused, part(row, index, buttons.len()), label) {
                clicked = Some(command);
            }
        }
    };
    show(
        ACTIONS,
        &[act("Undo", Action::Undo), ("Hint", Command::Hint, may_hint)],
    );
    show(
        row_below(ACTIONS),
        &[act("Pass", Action::Pass), act("Resign", Action::Resign)],
    );
    if !table.waits_for_bot() {
        let offered: Vec<_> = table.game().legal_actions().filter_map(decision).collect();
        let offered: Vec<_> = offered
            .iter()
            .map(|(label, action)| act(label, *action))
            .collect();
        let margin = inset(DECISIONS, GAP);
        show(
            Rect {
                x: margin.x,
                w: margin.w,
                ..DECISIONS
            },
            &offered,
        );
    }

    let last_row = row_below(NEW_GAME);
    let parts = 1 + usize::from(CAN_QUIT);
    let pause = if paused { "Resume" } else { "Pause" };
    let always = [
        (
            canvas.primary_button(NEW_GAME, "New game"),
            Command::NewGame,
        ),
        (
            canvas.button(part(last_row, 0, parts), pause),
            Command::Pause,
        ),
        (canvas.quit_button(part(last_row, 1, parts)), Command::Quit),
    ];
    clicked.or(always
        .into_iter()
        .find_map(|(hit, command)| hit.then_some(command)))
}

/// The label of an action that decides something in an opening.
fn decision(action: Action) -> Option<(String, Action)> {
    let label = match action {
        Action::Choose(color) => capitalized(&color.to_string()),
        Action::Defer => "Defer".into(),
        Action::Declare(count) => count.to_string(),
        _ => return None,
    };
    Some((label, action))
}
