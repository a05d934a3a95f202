//! Lays out the screen: one game with a panel beside it, or two with the help below them.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use tetris_core::{Game, Rules, Seat};

use super::callout::Callouts;
use super::keys::Help;
use super::seat;
use super::table::Table;
use crate::terminal::{self, Caption, Picture};

const GAP: u16 = 2;
/// Room for a label and the longest seed.
const PANEL_WIDTH: u16 = 27;
const FOOTER: Size = Size::new(78, 2);

type Figure = (&'static str, String);

/// The words around the games.
#[derive(Debug)]
pub struct Captions<'a> {
    /// Who plays in each seat, if that is known.
    pub names: Vec<String>,
    pub callouts: &'a Callouts,
    /// Shown after the game's own figures.
    pub figure: Option<Figure>,
    pub help: Vec<Help>,
    /// Shown over the field of `viewpoint`, unless empty.
    pub banner: Vec<&'static str>,
    /// The seat of whoever is at this screen.
    pub viewpoint: Seat,
}

pub fn size<T: Table>(rules: &Rules) -> Size {
    let Size { width, height } = seat::size(rules);
    match T::SEATS {
        1 => Size::new(width + GAP + PANEL_WIDTH, height),
        _ => Size::new(FOOTER.width.max(2 * width + GAP), height + FOOTER.height),
    }
}

pub fn draw<T: Table>(frame: &mut Frame, area: Rect, table: &T, captions: &Captions) {
    let size = seat::size(table.seat(0).rules());
    let [top, footer] =
        Layout::vertical([size.height, FOOTER.height * (T::SEATS as u16 - 1)]).areas(area);
    let second_width = if T::SEATS == 1 {
        PANEL_WIDTH
    } else {
        size.width
    };
    let columns = Layout::horizontal([size.width, second_width]).spacing(GAP);
    let [first, second] = columns.flex(Flex::Center).areas(top);
    if T::SEATS == 1 {
        let name = captions.names.first().map_or("", String::as_str);
        seat::draw(
            frame,
            first,
            table.seat(0),
            name,
            callout(captions, 0).collect(),
        );
        frame.render_widget(panel_text(table.seat(0), captions), second);
    } else {
        draw_rival(frame, first, table.seat(0), Seat::First, captions);
        draw_rival(frame, second, table.seat(1), Seat::Second, captions);
        frame.render_widget(footer_text(captions), footer);
    }
    if !captions.banner.is_empty() {
        let field = [first, second][captions.viewpoint as usize];
        terminal::banner(frame, field, &captions.banner);
    }
}

/// In a replay, the callouts are all that moves.
impl<T: Table> Picture<T> for Callouts {
    fn new(_: &T) -> Self {
        Self::default()
    }

    fn size(&self, table: &T) -> Size {
        size::<T>(table.seat(0).rules())
    }

    fn follow(&mut self, events: &T::Events, elapsed: Duration) {
        self.fade(elapsed);
        self.notice(T::split(events));
    }

    fn draw(&self, frame: &mut Frame, area: Rect, table: &T, caption: &Caption) {
        let captions = Captions {
            names: Vec::new(),
            callouts: self,
            figure: Some(("Replay", caption.progress.clone())),
            help: caption.keys.into(),
            banner: caption.banner.into(),
            viewpoint: Seat::First,
        };
        draw(frame, area, table, &captions);
    }
}

fn draw_rival(frame: &mut Frame, area: Rect, game: &Game, side: Seat, captions: &Captions) {
    let number = side as usize + 1;
    let name = match captions.names.get(side as usize) {
        Some(name) => format!("player {number}: {name}"),
        None => format!("player {number}"),
    };
    let stacked = |(label, value): Figure| [Line::from(label), Line::from(value).bold()];
    let figures = figures(game).into_iter().flat_map(stacked);
    let notes = figures
        .chain([Line::default()])
        .chain(callout(captions, side as usize));
    seat::draw(frame, area, game, &name, notes.collect());
}

fn callout<'a>(captions: &'a Captions, seat: usize) -> impl Iterator<Item = Line<'a>> {
    let words = captions.callouts.words(seat).iter();
    words.map(|word| Line::from(word.as_str()).bold().yellow())
}

fn figures(game: &Game) -> [Figure; 3] {
    [
        ("Score", format!("{:06}", game.score())),
        ("Level", game.level().to_string()),
        ("Lines", game.lines().to_string()),
    ]
}

fn figure_line((label, value): Figure) -> Line<'static> {
    Line::from(vec![format!("{label:<7}").into(), value.bold()])
}

fn panel_text(game: &Game, captions: &Captions) -> Text<'static> {
    let figures = figures(game).into_iter().chain(captions.figure.clone());
    let mut lines = vec![Line::default()];
    lines.extend(figures.map(figure_line));
    lines.push(Line::default());
    lines.extend(terminal::key_help(&captions.help));
    lines.into()
}

/// The help and the figure, as many to a line as fit.
fn footer_text(captions: &Captions) -> Text<'static> {
    let help = captions
        .help
        .iter()
        .map(|&(key, effect)| Line::from(vec![key.bold().cyan(), " ".into(), effect.into()]));
    let mut lines: Vec<Line> = Vec::new();
    for item in help.chain(captions.figure.clone().map(figure_line)) {
        match lines.last_mut() {
            Some(line) if line.width() + usize::from(GAP) + item.width() <= FOOTER.width.into() => {
                line.push_span(" ".repeat(GAP.into()));
                line.extend(item);
            }
            _ => lines.push(item),
        }
    }
    Text::from(lines).centered()
}
