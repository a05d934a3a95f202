//! Draws the board, the score and the clock above it, and the panel beside it.

use std::time::Duration;

use examples::terminal::{banner, key_help};
use ratatui::Frame;
use ratatui::layout::{Offset, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType};
use stars_core::{Cell, Game, Kind, Outcome, Status};

use crate::animation::Sprite;
use crate::layout::Layout;
use crate::source::Viewer;

/// Each kind has a shape of its own, for players who cannot tell the colours apart.
const LOOKS: [(char, Color); Kind::COUNT as usize] = [
    ('★', Color::Indexed(220)),
    ('●', Color::Indexed(203)),
    ('▲', Color::Indexed(77)),
    ('■', Color::Indexed(69)),
    ('◆', Color::Indexed(177)),
    ('+', Color::Indexed(51)),
    ('♥', Color::Indexed(208)),
    ('▼', Color::Indexed(246)),
    ('♣', Color::Indexed(218)),
];
const INK: Color = Color::Indexed(16);
const HIGHLIGHT: Color = Color::Indexed(231);

const KEYS: [(&str, &str); 7] = [
    ("mouse", "aim, click to pop"),
    ("arrows", "aim"),
    ("space", "pop"),
    ("h", "hint"),
    ("p", "pause"),
    ("n", "new game"),
    ("q", "quit"),
];
const REPLAY_KEYS: [(&str, &str); 3] = [("← →", "back, forward"), ("p", "hold"), ("q", "quit")];
/// The rows of the panel above the keys.
const NEWS_ROWS: usize = 9;
const HURRY: Duration = Duration::from_secs(10);

/// What came of the last click.
#[derive(Clone, Copy)]
pub enum Notice {
    Refused { cell: Cell, min_group: usize },
    Popped { size: usize, points: u64 },
    Bonus(Duration),
    Dealt,
}

impl Notice {
    fn line(self) -> Line<'static> {
        let span = match self {
            Self::Refused { min_group, .. } => format!("× A pop needs {min_group} tiles").red(),
            Self::Popped { size, points } => format!("Popped {size}: +{points}").green(),
            Self::Bonus(time) => format!("★ Bonus: +{:.2} s", time.as_secs_f32()).yellow(),
            Self::Dealt => "No move left: new board".cyan(),
        };
        span.bold().into()
    }
}

/// All that one frame shows.
pub struct View<'a> {
    pub game: &'a Game,
    /// Present while a replay is watched.
    pub viewer: Option<&'a Viewer>,
    /// Whether a loaded game waits for the player.
    pub waiting: bool,
    pub seed: Option<u64>,
    pub layout: Layout,
    pub cursor: Cell,
    /// The tiles, while they are moving.
    pub sprites: Option<Vec<Sprite>>,
    pub notices: &'a [Notice],
}

impl View<'_> {
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let board = within(area, self.layout.frame());
        frame.render_widget(self.border(), board);
        frame.render_widget(self.panel(), within(area, self.layout.panel()));
        if let Some(viewer) = self.viewer {
            self.draw_tiles(frame, area);
            if viewer.fault.is_some() {
                banner(frame, board, &["The replay is faulty", "q tells why"]);
            } else if viewer.playback.is_finished() {
                banner(frame, board, &["End of the replay"]);
            }
            return;
        }
        match self.game.status() {
            Status::Playing if self.waiting => banner(frame, board, &["Loaded", "p to go on"]),
            Status::Playing | Status::LevelFinished => self.draw_tiles(frame, area),
            // The tiles stay hidden, or a pause would be free time to search.
            Status::Paused => banner(frame, board, &["Paused", "p to go on"]),
            Status::Over(outcome) => {
                let title = match outcome {
                    Outcome::TimeUp => "Game over: time is up",
                    _ => "Game over",
                };
                let score = format!("Score {}", self.game.score());
                self.draw_tiles(frame, area);
                banner(frame, board, &[title, &score, "n new game, q quit"]);
            }
        }
    }

    fn border(&self) -> Block<'static> {
        let score = format!(" Score {} ", self.game.score()).bold();
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .title(score);
        match self.game.time_left() {
            Some(left) => border.title(countdown(left).right_aligned()),
            None => border,
        }
    }

    fn panel(&self) -> Text<'static> {
        let mut lines = vec![
            "STARS".bold().yellow().into(),
            self.origin().dim().into(),
            Line::default(),
            self.aim().unwrap_or_default(),
            Line::default(),
        ];
        lines.extend(self.notices.iter().map(|notice| notice.line()));
        lines.resize(NEWS_ROWS, Line::default());
        lines.extend(key_help(if self.viewer.is_some() {
            &REPLAY_KEYS
        } else {
            &KEYS
        }));
        lines.into()
    }

    fn origin(&self) -> String {
        match (self.viewer, self.seed) {
            (Some(Viewer { playback, held, .. }), _) => {
                let now = playback.position().time().as_secs();
                let end = playback.replay().end().time().as_secs();
                format!(
                    "Replay {now} of {end} s{}",
                    if *held { ", held" } else { "" }
                )
            }
            (None, Some(seed)) => format!("Seed {seed}"),
            (None, None) => "Saved game".into(),
        }
    }

    /// Whether the tiles on the screen are the ones that a pop would take.
    fn is_aiming(&self) -> bool {
        self.viewer.is_none()
            && !self.waiting
            && self.sprites.is_none()
            && self.game.status() == Status::Playing
    }

    /// What the group under the cursor would score.
    fn aim(&self) -> Option<Line<'static>> {
        let group = self
            .game
            .group_at(self.cursor)
            .filter(|_| self.is_aiming())?;
        let points = self.game.points_at(self.cursor)?;
        let (shape, colour) = look(group.kind());
        let worth = format!(" {} tiles, {points} points", group.size());
        Some(Line::from(vec![shape.to_string().fg(colour), worth.into()]))
    }

    fn draw_tiles(&self, frame: &mut Frame, area: Rect) {
        let board = self.game.board();
        let at_rest = |cell| {
            Some(Sprite {
                cell,
                kind: board.get(cell)?,
                bursting: false,
            })
        };
        let sprites = match &self.sprites {
            Some(moving) => moving.clone(),
            None => board.cells().filter_map(at_rest).collect(),
        };
        let group = self.game.group_at(self.cursor).filter(|_| self.is_aiming());
        for sprite in sprites {
            if let Some(place) = self.layout.tile(sprite.cell) {
                let lit = group
                    .as_ref()
                    .is_some_and(|group| group.contains(sprite.cell));
                frame.render_widget(self.tile(sprite, lit), within(area, place));
            }
        }
    }

    /// A face, and half a row under it where the layout has the room.
    fn tile(&self, sprite: Sprite, lit: bool) -> Text<'static> {
        let (shape, colour) = look(sprite.kind);
        if sprite.bursting {
            return Text::from("\\|/\n/|\\").fg(colour).bold();
        }
        let aimed = self.viewer.is_none() && sprite.cell == self.cursor;
        let refused =
            matches!(self.notices, [Notice::Refused { cell, .. }] if *cell == sprite.cell);
        let face = match (aimed, lit) {
            (true, _) if refused => format!("×{shape}×"),
            (true, _) => format!("[{shape}]"),
            (false, true) => format!("·{shape}·"),
            (false, false) => format!(" {shape} "),
        };
        let style = match (aimed, lit) {
            (_, true) => Style::new().fg(INK).bg(HIGHLIGHT),
            (true, false) => Style::new().fg(colour).bg(INK).bold(),
            (false, false) => Style::new().fg(INK).bg(colour),
        };
        Text::from(vec![Line::styled(face, style), "▀▀▀".fg(colour).into()])
    }
}

fn look(kind: Kind) -> (char, Color) {
    LOOKS[usize::from(kind.index())]
}

/// Rounds up, so that the clock reads zero only when the game is over.
fn countdown(left: Duration) -> Line<'static> {
    let tenths = left.as_nanos().div_ceil(100_000_000);
    let text = format!(" Time {:>2}.{} ", tenths / 10, tenths % 10).bold();
    if left < HURRY { text.red() } else { text }.into()
}

fn within(area: Rect, place: Rect) -> Rect {
    place.offset(Offset {
        x: area.x.into(),
        y: area.y.into(),
    })
}
