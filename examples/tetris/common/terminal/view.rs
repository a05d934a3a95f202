//! Lays out the screen: one game with a panel beside it, two side by side, or one among its rivals.

use std::slice;
use std::time::Duration;

use game_support::replay::Recordable;
use ratatui::Frame;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Wrap};
use tetris_core::{Events, Game, Match, Placement, Rules, Seat, Stats};

use super::{rivals, seat};
use crate::terminal::{self, Caption, Picture};
use crate::tetris::arena::Arena;
use crate::tetris::follower::Follower;
use crate::tetris::keys::Help;
use crate::tetris::words::{self, Figure};

const GAP: u16 = 2;
/// Room for a label and the longest seed.
const PANEL_WIDTH: u16 = 27;
/// Every layout of a 10 x 20 field fits this.
const USUAL: Size = Size::new(80, 24);
const FOOTER_HEIGHT: u16 = 2;
/// With more players than this, the others are drawn in dots.
const FEW: usize = 4;

/// The words around the games.
#[derive(Debug)]
pub struct Captions<'a> {
    /// Who plays in each seat, if that is known.
    pub names: Vec<String>,
    pub followers: &'a [Follower],
    /// A replay gives no keys, and so no statistics.
    pub has_stats: bool,
    /// Shown after the game's own figures.
    pub figure: Option<Figure>,
    pub help: Vec<Help>,
    /// Shown over the field of `viewpoint`, unless empty.
    pub banner: Vec<String>,
    /// The seat of whoever is at this screen.
    pub viewpoint: Seat,
    /// The bot's placement for that seat.
    pub hint: Option<Placement>,
}

impl Captions<'_> {
    fn stats(&self, seat: Seat) -> Option<&Stats> {
        self.has_stats.then(|| self.followers[seat.index()].stats())
    }

    fn name(&self, seat: Seat) -> String {
        match self.names.get(seat.index()) {
            Some(name) => format!("player {}: {name}", seat.index() + 1),
            None => format!("player {}", seat.index() + 1),
        }
    }

    fn callout(&self, seat: Seat) -> impl Iterator<Item = Line<'_>> {
        let (words, _) = self.followers[seat.index()].callout();
        words
            .iter()
            .map(|word| Line::from(word.as_str()).bold().yellow())
    }
}

pub fn size(rules: &Rules, players: usize) -> Size {
    let Size { width, height } = seat::size(rules);
    let with_footer = (height + FOOTER_HEIGHT).min(height.max(USUAL.height));
    let beside = match players {
        1 => return Size::new(width + GAP + PANEL_WIDTH, height),
        2 => width,
        3..=FEW => (rivals::half_size(rules).width + 1) * (players as u16 - 1),
        _ => 0,
    };
    Size::new(USUAL.width.max(width + GAP + beside), with_footer)
}

pub fn draw(frame: &mut Frame, area: Rect, arena: Arena, captions: &Captions) {
    let (size, players) = (seat::size(arena.rules()), arena.games().len());
    let top = Rect {
        height: size.height,
        ..area
    };
    let below = Rect {
        y: top.bottom(),
        height: FOOTER_HEIGHT,
        ..area
    };
    let has_footer = players > 1 && below.bottom() <= frame.area().bottom();
    let own = match arena {
        Arena::Solo(game) => draw_solo(frame, top, game, captions),
        _ if players == 2 => draw_duel(frame, top, arena, captions),
        _ if players <= FEW => draw_among_few(frame, top, arena, captions),
        _ => draw_in_crowd(frame, top, arena, captions),
    };
    seat::draw_mark(
        frame,
        own,
        &arena.games()[captions.viewpoint.index()],
        captions.hint,
    );
    if has_footer {
        frame.render_widget(help_lines(captions, area.width), below);
    }
    if !captions.banner.is_empty() {
        let mut lines = captions.banner.clone();
        if players > 1 && !has_footer {
            lines.push(String::new());
            lines.extend(
                help_lines(captions, own.width - 2 * GAP)
                    .iter()
                    .map(Line::to_string),
            );
        }
        terminal::banner(
            frame,
            own,
            &Vec::from_iter(lines.iter().map(String::as_str)),
        );
    }
}

/// Like the next three, it gives the place of the viewpoint's field.
fn draw_solo(frame: &mut Frame, area: Rect, game: &Game, captions: &Captions) -> Rect {
    let columns = Layout::horizontal([seat::size(game.rules()).width, PANEL_WIDTH]);
    let [own, panel] = columns.spacing(GAP).flex(Flex::Center).areas(area);
    let (name, stats) = (captions.names.first(), captions.stats(Seat::First));
    let callout = captions.callout(Seat::First).collect();
    seat::draw(
        frame,
        own,
        game,
        name.map_or("", String::as_str),
        callout,
        stats,
    );

    let figures = words::figures(game)
        .into_iter()
        .chain(captions.figure.clone());
    let [top, finesse, help] = Layout::vertical([6, 4, panel.height - 10]).areas(panel);
    frame.render_widget(Text::from_iter(figures.map(figure_line)), top);
    if let Some(piece) = stats.and_then(Stats::last_piece) {
        let [verdict, shortest] = words::finesse(game.rules(), piece);
        let verdict = if piece.faults() > 0 {
            verdict.red().bold()
        } else {
            verdict.green()
        };
        let lines = vec![verdict.into(), shortest.into()];
        frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), finesse);
    }
    frame.render_widget(Text::from(key_help(&captions.help)), help);
    own
}

fn draw_duel(frame: &mut Frame, area: Rect, arena: Arena, captions: &Captions) -> Rect {
    let columns = Layout::horizontal([seat::size(arena.rules()).width; 2]);
    let places: [Rect; 2] = columns.spacing(GAP).flex(Flex::Center).areas(area);
    for (place, seat) in places.into_iter().zip([Seat::First, Seat::Second]) {
        draw_player(frame, place, arena, seat, captions);
    }
    places[captions.viewpoint.index()]
}

fn draw_among_few(frame: &mut Frame, area: Rect, arena: Arena, captions: &Captions) -> Rect {
    let rivals = arena.rivals(captions.viewpoint);
    let others = rivals
        .iter()
        .map(|_| rivals::half_size(arena.rules()).width);
    let columns = Layout::horizontal([seat::size(arena.rules()).width].into_iter().chain(others));
    let places = columns.spacing(1).flex(Flex::Center).split(area);
    draw_player(frame, places[0], arena, captions.viewpoint, captions);
    for (rival, &place) in rivals.iter().zip(&places[1..]) {
        rivals::draw_half(
            frame,
            place,
            rival,
            &captions.name(rival.seat),
            captions.stats(rival.seat),
        );
    }
    places[0]
}

/// A crowd takes whatever room the terminal has on either side.
fn draw_in_crowd(frame: &mut Frame, area: Rect, arena: Arena, captions: &Captions) -> Rect {
    let (whole, width) = (frame.area(), seat::size(arena.rules()).width);
    let own = Rect {
        x: (whole.width - width) / 2,
        width,
        ..area
    };
    draw_player(frame, own, arena, captions.viewpoint, captions);
    // The footer is wider than the field.
    let height = own.bottom();
    let sides = [
        Rect::new(0, 0, own.x, height),
        Rect::new(own.right(), 0, whole.width - own.right(), height),
    ];
    rivals::draw_crowd(
        frame,
        sides,
        arena.rivals(captions.viewpoint),
        arena.rules(),
    );
    own
}

fn draw_player(frame: &mut Frame, area: Rect, arena: Arena, seat: Seat, captions: &Captions) {
    let stacked = |(label, value): Figure| [Line::from(label), Line::from(value).bold()];
    let figures = arena.figures(seat).into_iter().flat_map(stacked);
    let notes = figures
        .chain([Line::default()])
        .chain(captions.callout(seat));
    let game = &arena.games()[seat.index()];
    seat::draw(
        frame,
        area,
        game,
        &captions.name(seat),
        notes.collect(),
        captions.stats(seat),
    );
}

fn figure_line((label, value): Figure) -> Line<'static> {
    Line::from(vec![format!("{label:<7}").into(), value.bold()])
}

/// One line for each entry.
pub fn key_help(help: &[Help]) -> Vec<Line<'static>> {
    terminal::key_help(&Vec::from_iter(
        help.iter().map(|(keys, effect)| (keys.as_str(), *effect)),
    ))
}

/// The help and the figure, as many to a line as fit.
fn help_lines(captions: &Captions, width: u16) -> Text<'static> {
    let item = |(keys, effect): &Help| {
        Line::from(vec![
            keys.clone().bold().cyan(),
            " ".into(),
            (*effect).into(),
        ])
    };
    let mut lines: Vec<Line> = Vec::new();
    for item in captions
        .help
        .iter()
        .map(item)
        .chain(captions.figure.clone().map(figure_line))
    {
        match lines.last_mut() {
            Some(line) if line.width() + usize::from(GAP) + item.width() <= width.into() => {
                line.push_span(" ".repeat(GAP.into()));
                line.extend(item);
            }
            _ => lines.push(item),
        }
    }
    Text::from(lines).centered()
}

/// A game or a match in a replay.
pub trait Replayed: Recordable {
    fn arena(&self) -> Arena<'_>;
    fn by_seat(events: &Self::Events) -> &[Events];
}

impl Replayed for Game {
    fn arena(&self) -> Arena<'_> {
        self.into()
    }

    fn by_seat(events: &Events) -> &[Events] {
        slice::from_ref(events)
    }
}

impl Replayed for Match {
    fn arena(&self) -> Arena<'_> {
        self.into()
    }

    fn by_seat(events: &Self::Events) -> &[Events] {
        events
    }
}

/// In a replay, the callouts are all that moves.
#[derive(Debug)]
pub struct Callouts(Vec<Follower>);

impl<G: Replayed> Picture<G> for Callouts {
    fn new(game: &G) -> Self {
        Self(game.arena().games().iter().map(Follower::new).collect())
    }

    fn size(&self, game: &G) -> Size {
        size(game.arena().rules(), self.0.len())
    }

    fn follow(&mut self, events: &G::Events, elapsed: Duration) {
        self.0
            .iter_mut()
            .for_each(|follower| follower.fade(elapsed));
        for (follower, events) in self.0.iter_mut().zip(G::by_seat(events)) {
            follower.edit(events);
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, game: &G, caption: &Caption) {
        let captions = Captions {
            names: Vec::new(),
            followers: &self.0,
            has_stats: false,
            figure: Some(("Replay", caption.progress.clone())),
            help: caption
                .keys
                .iter()
                .map(|&(keys, effect)| (keys.into(), effect))
                .collect(),
            banner: caption.banner.iter().map(|&line| line.into()).collect(),
            viewpoint: Seat::First,
            hint: None,
        };
        draw(frame, area, game.arena(), &captions);
    }
}
