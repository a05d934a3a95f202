//! Draws the screen: the board in its border with the score and the clock, and the banners.

use std::time::Duration;

use examples::stars::{Animation, HURRY, can_go_on, countdown, stars_won, tally};
use examples::terminal::{Caption, Picture, banner};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType};
use stars_core::{Cell, Events, Game, Status};

use crate::layout::Layout;
use crate::notice::Notice;
use crate::scene::{Scene, View, three_stars, within};

/// The rows of the panel above the keys, unless it has goals to show.
const NEWS_ROWS: u16 = 10;
const NOTICE_TIME: Duration = Duration::from_secs(2);

impl Picture<Game> for Scene {
    fn new(game: &Game) -> Self {
        Self {
            layout: Layout::new(game.board()),
            animation: Animation::new(game),
            notices: Vec::new(),
            notice_age: Duration::ZERO,
        }
    }

    fn size(&self, _: &Game) -> Size {
        self.layout.size()
    }

    fn follow(&mut self, events: &Events, elapsed: Duration) {
        let shown = self.animation.follow(events.clone(), elapsed);
        let notices = Vec::from_iter(shown.iter().filter_map(Notice::of));
        self.notice_age += elapsed;
        if !events.is_empty() || !notices.is_empty() || self.notice_age > NOTICE_TIME {
            self.notify(notices);
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, game: &Game, caption: &Caption) {
        let view = View {
            game,
            scene: self,
            replay: Some(caption),
            waiting: false,
            seed: None,
            stage: None,
            has_next_stage: false,
            cursor: Cell::new(0, 0),
        };
        view.draw(frame, area);
    }
}

impl View<'_> {
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let board = within(area, self.scene.layout.frame());
        frame.render_widget(self.border(), board);
        let help = Text::from(self.keys());
        let parts = ratatui::layout::Layout::vertical(match self.game.rules().goals() {
            [] => [Length(NEWS_ROWS), Fill(1)],
            _ => [Fill(1), Length(help.height() as u16)],
        });
        let [news, keys] = parts.areas(within(area, self.scene.layout.panel()));
        frame.render_widget(self.news(), news);
        frame.render_widget(help, keys);
        if let Some(caption) = self.replay {
            self.draw_pieces(frame, area);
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
            _ if !self.scene.animation.is_at_rest() => self.draw_pieces(frame, area),
            Status::LevelFinished => {
                let title = format!("Level {} passed", self.game.level());
                self.draw_result(frame, area, &title, "space for the next");
            }
            Status::Over(outcome) => {
                let title = match stars_won(self.game) {
                    Some(stars) => format!("Level won  {}", three_stars(stars)),
                    None => format!("Game over: {outcome}"),
                };
                let keys = match stars_won(self.game) {
                    Some(_) if self.has_next_stage => "space: next, n: again",
                    _ if can_go_on(self.game) => "m: 5 more moves, n: again",
                    _ => "n: new game, q: quit",
                };
                self.draw_result(frame, area, &title, keys);
            }
            _ => self.draw_pieces(frame, area),
        }
    }

    fn draw_result(&self, frame: &mut Frame, area: Rect, title: &str, keys: &str) {
        let tally = tally(self.game);
        let lines = [title].into_iter().chain(tally.iter().map(String::as_str));
        self.draw_pieces(frame, area);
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
}

fn clock(left: Duration) -> Line<'static> {
    let text = format!(" Time {:>4} ", countdown(left)).bold();
    if left < HURRY { text.red() } else { text }.into()
}
