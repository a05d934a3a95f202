//! The stones and the winning line, kept from events alone.

use std::collections::BTreeMap;
use std::time::Duration;

use examples::window::{Canvas, Controls, Picture, disc, ease_out, palette};
use gomoku_core::{Board, Color, Event, Events, Game, Point, Rules, Status};
use macroquad::prelude::draw_line;

use crate::board_view::{BoardView, draw_stone};
use crate::sidebar;

/// In seconds, like every time here.
const SETTLE_TIME: f32 = 0.16;
const STRIKE_TIME: f32 = 0.5;

pub struct Scene {
    rules: Rules,
    now: f32,
    board: Board,
    /// When each point last changed, and the stone that came or went.
    changes: BTreeMap<Point, (f32, Color)>,
    /// When the game was won, and by whom.
    won: Option<(f32, Color)>,
}

impl Picture<Game> for Scene {
    fn new(game: &Game) -> Self {
        let (board, long_ago) = (game.board(), f32::NEG_INFINITY);
        let stones = |color| {
            board
                .stones(color)
                .into_iter()
                .map(move |at| (at, (long_ago, color)))
        };
        Self {
            rules: game.rules().clone(),
            now: 0.0,
            board: board.clone(),
            changes: Color::ALL.into_iter().flat_map(stones).collect(),
            won: match game.status() {
                Status::Over(outcome) => outcome.winner().map(|winner| (long_ago, winner)),
                _ => None,
            },
        }
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        self.advance(elapsed.as_secs_f32());
        self.notice(events);
    }

    fn draw<'a>(&self, canvas: &'a Canvas, game: &Game) -> Controls<'a> {
        let view = BoardView::new(canvas, game.rules().size());
        view.draw_grid(canvas, game.board());
        self.draw_stones(&view);
        sidebar::draw_players(canvas, game, None);
        sidebar::draw_status(canvas, game, None, "");
        sidebar::actions(canvas, 2)
    }
}

impl Scene {
    pub fn advance(&mut self, seconds: f32) {
        self.now += seconds;
    }

    pub fn notice(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let applied = event.apply_to(&mut self.board);
            applied.expect("the copy equals the board");
            match event {
                Event::Placed { point, color, .. } | Event::TakenBack { point, color, .. } => {
                    self.changes.insert(point, (self.now, color));
                }
                Event::GameOver { outcome, .. } => {
                    self.won = outcome.winner().map(|winner| (self.now, winner));
                }
                Event::Reopened => self.won = None,
                _ => {}
            }
        }
    }

    pub fn draw_stones(&self, view: &BoardView) {
        for (&point, &(since, color)) in &self.changes {
            let done = ease_out((self.now - since) / SETTLE_TIME);
            let stays = self.board.get(point).is_some();
            let landed = if stays { done } else { 1.0 - done };
            if landed > 0.0 {
                let radius = view.stone_radius() * (1.5 - 0.5 * landed);
                draw_stone(view.position(point), radius, color, landed);
            }
        }
        if let Some((since, winner)) = self.won {
            let age = self.now - since - SETTLE_TIME;
            for run in self.rules.winning_runs(&self.board, winner) {
                strike(view, run, ease_out(age / STRIKE_TIME));
            }
        }
    }
}

/// The line through a winning run, drawn `done` of the way.
fn strike(view: &BoardView, ends: [Point; 2], done: f32) {
    let [from, to] = ends.map(|end| view.position(end));
    let tip = from.lerp(to, done);
    for (radius, paint) in [(5.5, palette::WELL), (4.0, palette::ACCENT)] {
        let radius = radius * (4.0 * done).min(1.0);
        draw_line(from.x, from.y, tip.x, tip.y, 2.0 * radius, paint);
        disc(from, radius, paint);
        disc(tip, radius, paint);
    }
}
