//! The text beside the board: the turn or the result, notices and keys.

use examples::terminal::{banner, key_help};
use gomoku_core::{Game, Point, Status};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::board_view::stone_symbol;

const TITLE_ROWS: u16 = 2;
const STATUS_ROWS: u16 = 5;
const NOTICE_ROWS: u16 = 2;

const KEYS: [(&str, &str); 7] = [
    ("arrows hjkl", "move"),
    ("enter space", "place"),
    ("click", "place"),
    ("u", "undo"),
    ("r", "resign"),
    ("n", "new game"),
    ("q", "quit"),
];

pub const SIZE: Size = Size::new(
    29,
    TITLE_ROWS + STATUS_ROWS + NOTICE_ROWS + KEYS.len() as u16,
);

pub fn draw(frame: &mut Frame, area: Rect, game: &Game, cursor: Point, notice: &str) {
    let rows = [TITLE_ROWS, STATUS_ROWS, NOTICE_ROWS, KEYS.len() as u16];
    let [title, status, notices, keys] = Layout::vertical(rows.map(Constraint::Length)).areas(area);
    frame.render_widget("GOMOKU".bold().yellow(), title);
    match game.status() {
        // The banner stays beside the board, where it cannot hide the winning line.
        Status::Over(outcome) => {
            banner(frame, status, &["GAME OVER", &outcome.to_string()]);
        }
        _ => frame.render_widget(Paragraph::new(turn(game, cursor)), status),
    }
    frame.render_widget(notice.light_red(), notices);
    frame.render_widget(Paragraph::new(key_help(&KEYS)), keys);
}

fn turn(game: &Game, cursor: Point) -> Vec<Line<'static>> {
    let color = game.to_move();
    let last = game
        .last_move()
        .map_or("-".to_owned(), |point| point.to_string());
    vec![
        format!("{} {color} to move", stone_symbol(color))
            .bold()
            .into(),
        format!("move    {}", game.moves().count() + 1).into(),
        format!("last    {last}").into(),
        format!("cursor  {cursor}").into(),
    ]
}
