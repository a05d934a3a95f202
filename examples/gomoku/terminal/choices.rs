//! The actions that are not on a point, as buttons with keys.

use examples::gomoku::words::deferring;
use gomoku_core::{Action, Color, Game};
use ratatui::layout::Rect;

pub struct Choice {
    pub key: char,
    pub label: String,
    pub action: Action,
}

/// What the seat to act may decide in the opening.
pub fn offered(game: &Game) -> Vec<Choice> {
    let choice = |action| {
        let (key, label) = match action {
            Action::Choose(Color::Black) => ('b', "[b black]".into()),
            Action::Choose(Color::White) => ('w', "[w white]".into()),
            Action::Defer => ('d', format!("[d {}]", deferring(game.rules().opening()))),
            Action::Declare(count) => (char::from_digit(count.into(), 10)?, format!("[{count}]")),
            _ => return None,
        };
        Some(Choice { key, label, action })
    };
    game.legal_actions().filter_map(choice).collect()
}

/// The buttons in rows, from the top left of `area`.
pub fn laid_out(choices: &[Choice], area: Rect) -> impl Iterator<Item = (&Choice, Rect)> {
    let mut next = area.as_position();
    choices.iter().map(move |choice| {
        let width = choice.label.len() as u16;
        if next.x + width > area.right() {
            (next.x, next.y) = (area.x, next.y + 1);
        }
        let place = Rect::new(next.x, next.y, width, 1);
        // Numbers stand close, so that all fit one row.
        next.x += width + u16::from(!choice.key.is_ascii_digit());
        (choice, place.intersection(area))
    })
}
