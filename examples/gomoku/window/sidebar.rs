//! Beside the board, or under it on a phone: the players, the turn or the result, and the buttons.

use examples::capitalized;
use examples::gomoku::{Table, words};
use examples::window::palette::{ACCENT, GREY, MUTED, PANEL, RED, TEXT};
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
    Review,
}

/// On a phone, `count` of them share a row.
pub fn actions(canvas: &Canvas, count: usize) -> Controls<'_> {
    canvas.either(
        rows(canvas, 278.0, 36.0, 2),
        rows(canvas, 462.0, 44.0, count),
    )
}

pub fn pickers(canvas: &Canvas) -> Controls<'_> {
    canvas.either(rows(canvas, 364.0, 32.0, 1), rows(canvas, 512.0, 44.0, 2))
}

/// Controls of that height in the sidebar or under the board, from `y` down.
fn rows(canvas: &Canvas, y: f32, h: f32, columns: usize) -> Controls<'_> {
    let above = canvas.either(STATUS, UPRIGHT_STATUS);
    Controls::grid(canvas, Rect { y, h, ..above }, GAP, columns)
}

/// A phone has room only for their clocks, and the status names the player.
pub fn draw_players(canvas: &Canvas, game: &Game, bot_seat: Option<Seat>) {
    if canvas.is_upright() {
        return draw_upright_clocks(canvas, game);
    }
    let mut cards = rows(canvas, 20.0, 36.0, 1);
    for seat in Seat::ALL {
        let card = cards.place();
        let state = match game.seat_to_act() {
            Some(to_act) if to_act == seat && bot_seat == Some(seat) => "thinking",
            Some(to_act) if to_act == seat => "to play",
            None if game.winning_seat() == Some(seat) => "won",
            _ => "",
        };
        rounded(card, 10.0, if state.is_empty() { PANEL } else { ACCENT });
        rounded(inset(card, 1.5), 8.5, PANEL);
        let at = |x| vec2(card.x + x, card.center().y);
        disc(at(20.0), 13.0, GREY);
        draw_stone(at(20.0), 12.0, game.color_of(seat), 1.0);
        let name = capitalized(words::player(seat, bot_seat));
        canvas.text(&name, at(42.0), 18.0, TEXT, Align::Left);
        match face(game, seat) {
            Some((time, ink)) => canvas.text(&time, at(card.w - 12.0), 22.0, ink, Align::Right),
            None => canvas.text(state, at(card.w - 12.0), 16.0, ACCENT, Align::Right),
        }
    }
}

/// In the rim above the board.
fn draw_upright_clocks(canvas: &Canvas, game: &Game) {
    for (seat, x) in Seat::ALL.into_iter().zip([95.0, 205.0]) {
        if let Some((time, ink)) = face(game, seat) {
            rounded(Rect::new(x, 0.0, 90.0, 19.0), 6.0, PANEL);
            disc(vec2(x + 11.0, 9.5), 7.0, GREY);
            draw_stone(vec2(x + 11.0, 9.5), 6.0, game.color_of(seat), 1.0);
            canvas.text(&time, vec2(x + 84.0, 9.5), 16.0, ink, Align::Right);
        }
    }
}

/// The time that `seat` has left, and its colour.
fn face(game: &Game, seat: Seat) -> Option<(String, Color)> {
    let ink = match game.seat_to_act() == Some(seat) {
        true if words::is_short_of_time(game, seat) => RED,
        true => ACCENT,
        false => MUTED,
    };
    Some((game.clock(seat)?.to_string(), ink))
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
            Command::Review => table.game().last_move().is_some(),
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
        if table.game().is_over() {
            act(&mut grid, "Review", Some(KeyCode::R), Command::Review);
        } else {
            grid.asking(true, "Resign this game?");
            act(&mut grid, "Resign", None, Command::Act(Action::Resign));
        }
    }
    // On a phone it shares its row with the last picker.
    let mut foot = canvas.either(rows(canvas, 554.0, 32.0, 1), rows(canvas, 612.0, 44.0, 2));
    if canvas.is_upright() {
        foot.place();
        foot = foot.row(2);
    }
    let at_stake = table.is_at_stake();
    if foot
        .asking(at_stake, GIVE_UP)
        .primary("New game", KeyCode::N)
    {
        asked = Some(Command::NewGame);
    }
    let may_quit = CAN_QUIT && !canvas.is_upright();
    let mut last = foot.row(1 + usize::from(may_quit));
    if last.pause(paused, true) {
        asked = Some(Command::Pause);
    }
    if may_quit {
        last.quit(at_stake);
    }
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
