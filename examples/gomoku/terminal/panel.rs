//! The text beside the board: the players, the turn or the result, choices, notices and keys.

use examples::gomoku::words;
use examples::terminal::{banner, key_help};
use gomoku_core::{Game, Opening, Point, Rules, Seat, Status};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use crate::board_view::stone_symbol;
use crate::choices;

pub const WIDTH: u16 = 29;

/// The rows of the title, the players, the status, the choices and the notice.
const ROWS: [u16; 5] = [1, 2, 5, 2, 4];

pub fn height(keys: &[(&str, &str)]) -> u16 {
    ROWS.iter().sum::<u16>() + keys.len() as u16
}

/// Names the preset that has the wins and fouls of `rules`, and the opening.
pub fn title(rules: &Rules) -> String {
    let name = rules.preset_name().unwrap_or("gomoku").to_uppercase();
    match rules.opening() {
        Opening::Free => name,
        opening => format!("{name}, {opening}"),
    }
}

fn parts(area: Rect) -> [Rect; 6] {
    let rows = ROWS.map(Constraint::Length).into_iter();
    Layout::vertical(rows.chain([Constraint::Fill(1)])).areas(area)
}

#[derive(Default)]
pub struct Panel<'a> {
    pub title: String,
    pub notice: &'a str,
    pub keys: &'a [(&'a str, &'a str)],
    pub bot_seat: Option<Seat>,
    /// The buttons for the person who is to act.
    pub choices: Vec<choices::Choice>,
    /// Takes the place of the status while a file name is typed.
    pub prompt: Option<[String; 3]>,
}

impl Panel<'_> {
    pub fn draw(&self, frame: &mut Frame, area: Rect, game: &Game, cursor: Option<Point>) {
        let [title, players, status, choices, notice, keys] = parts(area);
        let wrapped = |lines: Vec<Line<'static>>| Paragraph::new(lines).wrap(Wrap { trim: false });
        frame.render_widget(self.title.as_str().bold().yellow(), title);
        let seats = Seat::ALL.map(|seat| self.player(game, seat));
        frame.render_widget(wrapped(seats.into()), players);
        match (&self.prompt, game.status()) {
            (Some(lines), _) => {
                let lines = lines.iter().cloned().map(Line::from);
                frame.render_widget(
                    wrapped([Line::default()].into_iter().chain(lines).collect()).bold(),
                    status,
                );
            }
            // The banner stays beside the board, where it cannot hide the winning line.
            (_, Status::Over(outcome)) => {
                let result = outcome.to_string();
                let (who, how) = result.split_at(result.find(" by ").unwrap_or(result.len()));
                let lines = ["GAME OVER", who, how.trim()];
                banner(frame, status, &lines[..if how.is_empty() { 2 } else { 3 }]);
            }
            _ => frame.render_widget(wrapped(self.turn(game, cursor)), status),
        }
        for (choice, place) in choices::laid_out(&self.choices, choices) {
            frame.render_widget(choice.label.as_str().black().on_cyan(), place);
        }
        frame.render_widget(
            wrapped(vec![self.notice.to_owned().into()]).light_red(),
            notice,
        );
        frame.render_widget(Paragraph::new(key_help(self.keys)), keys);
    }

    /// The key that a click stands for: that of a button, or of a line of help with a single key.
    pub fn key_at(&self, area: Rect, position: Position) -> Option<KeyCode> {
        let [.., choices, _, keys] = parts(area);
        let buttons =
            choices::laid_out(&self.choices, choices).map(|(choice, place)| (choice.key, place));
        let help = self.keys.iter().zip(keys.rows());
        let help = help.filter_map(|((key, _), place)| Some((key.parse().ok()?, place)));
        let (key, _) = buttons
            .chain(help)
            .find(|(_, place)| place.contains(position))?;
        Some(KeyCode::Char(key))
    }

    fn player(&self, game: &Game, seat: Seat) -> Line<'static> {
        let color = game.color_of(seat);
        let (name, stone) = (words::player(seat, self.bot_seat), stone_symbol(color));
        let (to_act, has_won) = (
            game.seat_to_act() == Some(seat),
            game.winning_seat() == Some(seat),
        );
        let state = match game.clock(seat) {
            Some(clock) => format!("{clock:>8}"),
            None if has_won => "won".into(),
            None if to_act && self.bot_seat == Some(seat) => "thinks".into(),
            None => String::new(),
        };
        let line = Line::from(format!(
            "{} {name:8} {stone} {color} {state}",
            if to_act { '>' } else { ' ' }
        ));
        match (words::is_short_of_time(game, seat), to_act || has_won) {
            (true, _) => line.bold().light_red(),
            (_, true) => line.bold(),
            _ => line,
        }
    }

    fn turn(&self, game: &Game, cursor: Option<Point>) -> Vec<Line<'static>> {
        let last = words::last_turn(game, self.bot_seat).unwrap_or("-".into());
        let cursor = cursor.map_or(String::new(), |point| format!("  cursor {point}"));
        let control = game
            .rules()
            .clock()
            .map(|control| format!("clock {control}"));
        vec![
            control.unwrap_or_default().dim().into(),
            format!("move {:<3}{cursor}", game.moves_played().count() + 1).into(),
            format!("last {last}").into(),
            words::task(game).bold().into(),
        ]
    }
}
