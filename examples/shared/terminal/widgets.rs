//! What every game draws alike.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Paragraph};

/// Draws a boxed message over the middle of `area`.
pub fn banner(frame: &mut Frame, area: Rect, lines: &[&str]) {
    let lines: Vec<Line> = lines.iter().copied().map(Line::from).collect();
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let place = centred(area, Size::new(widest as u16 + 4, lines.len() as u16 + 2));
    let message = Paragraph::new(lines).centered().block(Block::bordered());
    frame.render_widget(Clear, place);
    frame.render_widget(message.bold().white().on_black(), place);
}

/// One line of help for each key and what it does.
pub fn key_help(keys: &[(&str, &str)]) -> Vec<Line<'static>> {
    let widest = keys.iter().map(|(key, _)| key.chars().count()).max();
    let width = widest.unwrap_or(0);
    keys.iter()
        .map(|(key, effect)| {
            let key = format!("{key:<width$}  ").bold().cyan();
            Line::from(vec![key, effect.to_string().into()])
        })
        .collect()
}

pub fn centred(area: Rect, size: Size) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    Rect::new(x, y, size.width, size.height).intersection(area)
}
