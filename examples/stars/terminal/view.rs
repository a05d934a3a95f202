//! Draws the board, and the score and the clock above it.

use std::time::Duration;

use examples::stars::{Animation, HANG_TIME, HURRY, countdown, tally};
use examples::terminal::{Caption, Picture, banner};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType};
use stars_core::{Cell, Events, Game, Kind, Status};

use crate::layout::Layout;
use crate::notice::Notice;
use crate::panel::NEWS_ROWS;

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

const NOTICE_TIME: Duration = Duration::from_secs(2);

/// What is kept from frame to frame, in play and in a replay.
pub struct Scene {
    pub layout: Layout,
    pub animation: Animation,
    pub notices: Vec<Notice>,
    notice_age: Duration,
}

impl Scene {
    pub fn notify(&mut self, notices: Vec<Notice>) {
        (self.notices, self.notice_age) = (notices, Duration::ZERO);
    }
}

impl Picture<Game> for Scene {
    fn new(game: &Game) -> Self {
        Self {
            layout: Layout::new(game.board()),
            animation: Animation::new(game.board()),
            notices: Vec::new(),
            notice_age: Duration::ZERO,
        }
    }

    fn size(&self, _: &Game) -> Size {
        self.layout.size()
    }

    fn follow(&mut self, events: &Events, elapsed: Duration) {
        self.animation.advance(elapsed);
        self.notice_age += elapsed;
        if !events.is_empty() || self.notice_age > NOTICE_TIME {
            events.iter().for_each(|event| self.animation.follow(event));
            self.notify(events.iter().filter_map(Notice::of).collect());
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, game: &Game, caption: &Caption) {
        let view = View {
            game,
            scene: self,
            replay: Some(caption),
            waiting: false,
            seed: None,
            cursor: Cell::new(0, 0),
        };
        view.draw(frame, area);
    }
}

/// All that one frame shows.
pub struct View<'a> {
    pub game: &'a Game,
    pub scene: &'a Scene,
    /// Present while a replay is watched.
    pub replay: Option<&'a Caption>,
    /// Whether a loaded game waits for the player.
    pub waiting: bool,
    pub seed: Option<u64>,
    pub cursor: Cell,
}

impl View<'_> {
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let board = within(area, self.scene.layout.frame());
        frame.render_widget(self.border(), board);
        let parts = ratatui::layout::Layout::vertical([Length(NEWS_ROWS), Fill(1)]);
        let [news, keys] = parts.areas(within(area, self.scene.layout.panel()));
        frame.render_widget(self.news(), news);
        frame.render_widget(Text::from(self.keys()), keys);
        if let Some(caption) = self.replay {
            self.draw_tiles(frame, area);
            if !caption.banner.is_empty() {
                banner(frame, board, caption.banner);
            }
            return;
        }
        match self.game.status() {
            Status::Playing if self.waiting => banner(frame, board, &["Loaded", "p to go on"]),
            // The tiles stay hidden, or a pause would be free time to search.
            Status::Paused => banner(frame, board, &["Paused", "p to go on"]),
            // The last move plays out first.
            _ if !self.scene.animation.is_at_rest() => self.draw_tiles(frame, area),
            Status::LevelFinished => {
                let title = format!("Level {} passed", self.game.level());
                self.draw_result(frame, area, &title, "space for the next");
            }
            Status::Over(outcome) => {
                self.draw_result(
                    frame,
                    area,
                    &format!("Game over: {outcome}"),
                    "n new game, q quit",
                );
            }
            _ => self.draw_tiles(frame, area),
        }
    }

    fn draw_result(&self, frame: &mut Frame, area: Rect, title: &str, keys: &str) {
        let tally = tally(self.game);
        let lines = [title].into_iter().chain(tally.iter().map(String::as_str));
        self.draw_tiles(frame, area);
        let board = within(area, self.scene.layout.frame());
        banner(frame, board, &Vec::from_iter(lines.chain([keys])));
    }

    fn border(&self) -> Block<'static> {
        let score = format!(" Score {} ", self.game.score()).bold();
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .title(score);
        match self.game.time_left() {
            Some(left) => border.title(clock(left).right_aligned()),
            None => border,
        }
    }

    /// Whether the tiles on the screen are the ones that a pop would take.
    pub fn is_aiming(&self) -> bool {
        self.replay.is_none()
            && !self.waiting
            && self.scene.animation.is_at_rest()
            && self.game.status() == Status::Playing
    }

    fn draw_tiles(&self, frame: &mut Frame, area: Rect) {
        let group = self.game.group_at(self.cursor).filter(|_| self.is_aiming());
        // A tile covers this, so it shows only on an empty cell.
        if let Some(place) = self
            .scene
            .layout
            .tile(self.cursor)
            .filter(|_| self.is_aiming())
        {
            frame.render_widget(narrowed("[ ]", place).bold(), within(area, place));
        }
        for (_, sprite) in self.scene.animation.tiles() {
            let cell = sprite.nearest_cell();
            if let Some(place) = self.scene.layout.tile(cell) {
                let lit = group.as_ref().is_some_and(|group| group.contains(cell));
                frame.render_widget(
                    self.tile(cell, sprite.kind, lit, place),
                    within(area, place),
                );
            }
        }
        for burst in self
            .scene
            .animation
            .bursts()
            .filter(|it| it.age < HANG_TIME)
        {
            if let Some(place) = self.scene.layout.tile(burst.nearest_cell()) {
                let (_, colour) = look(burst.kind);
                let sparks = Text::from("\\|/\n/|\\").fg(colour).bold();
                frame.render_widget(sparks, within(area, place));
            }
        }
    }

    /// A face, and half a row under it where the layout has the room.
    fn tile(&self, cell: Cell, kind: Kind, lit: bool, place: Rect) -> Text<'static> {
        let (shape, colour) = look(kind);
        let aimed = self.replay.is_none() && cell == self.cursor;
        let refused = matches!(self.scene.notices[..], [Notice::Refused(at, _)] if at == cell);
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
        Text::from(vec![
            Line::styled(narrowed(&face, place), style),
            "▀▀▀".fg(colour).into(),
        ])
    }
}

/// A face of three columns, which loses its first in a narrow place.
fn narrowed(face: &str, place: Rect) -> String {
    face.chars().skip(usize::from(place.width < 3)).collect()
}

pub fn look(kind: Kind) -> (char, Color) {
    LOOKS[usize::from(kind.index())]
}

fn clock(left: Duration) -> Line<'static> {
    let text = format!(" Time {:>4} ", countdown(left)).bold();
    if left < HURRY { text.red() } else { text }.into()
}

fn within(area: Rect, place: Rect) -> Rect {
    place.offset(Offset {
        x: area.x.into(),
        y: area.y.into(),
    })
}
