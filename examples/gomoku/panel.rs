//! The text beside the board: the turn or the result, notices and keys.

use examples::terminal::{banner, key_help};
use gomoku_core::{Game, Point, Status};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::board_view::stone_symbol;

const TITLE_ROWS: u16 = 2;
const STATUS_ROWS: u16 = 5;
const NOTICE_ROWS: u16 = 2;

pub const WIDTH: u16 = 29;

pub fn height(keys: &[(&str, &str)]) -> u16 {
    TITLE_ROWS + STATUS_ROWS + NOTICE_ROWS + keys.len() as u16
}

pub struct Panel<'a> {
    pub title: &'a str,
    pub notice: &'a str,
    pub keys: &'a [(&'a str, &'a str)],
}

impl Panel<'_> {
    pub fn draw(&self, frame: &mut Frame, area: Rect, game: &Game, cursor: Option<Point>) {
        let rows = [TITLE_ROWS, STATUS_ROWS, NOTICE_ROWS, self.keys.len() as u16];
        let [title, status, notices, keys] =
            Layout::vertical(rows.map(Constraint::Length)).areas(area);
        frame.render_widget(self.title.bold().yellow(), title);
        match game.status() {
            // The banner stays beside the board, where it cannot hide the winning line.
            Status::Over(outcome) => {
                banner(frame, status, &["GAME OVER", &outcome.to_string()]);
            }
            _ => frame.render_widget(Paragraph::new(turn(game, cursor)), status),
        }
        frame.render_widget(self.notice.light_red(), notices);
        frame.render_widget(Paragraph::new(key_help(self.keys)), keys);
    }
}

fn turn(game: &Game, cursor: Option<Point>) -> Vec<Line<'static>> {
    let color = game.to_move();
    let last = game
        .last_move()
        .map_or("-".to_owned(), |point| point.to_string());
    let mut lines = vec![
        format!("{} {color} to move", stone_symbol(color))
            .bold()
            .into(),
        format!("move    {}", game.moves().count() + 1).into(),
        format!("last    {last}").into(),
    ];
    lines.extend(cursor.map(|cursor| format!("cursor  {cursor}").into()));
    lines
}
