//! Steps through the review of a game: its curve, each move's loss and the best moves.

use examples::capitalized;
use examples::gomoku::point_of;
use examples::gomoku::review::{Slip, advice, alternatives, change, curve, headline, percent};
use examples::window::palette::{ACCENT, BLUE, GREEN, GREY, MUTED, TEXT, WELL};
use examples::window::{Align, Canvas, Controls, disc, inset, panel};
use gomoku_core::bot::{Review, ReviewedMove};
use gomoku_core::game::Entry;
use gomoku_core::{Board, Color as Stone, Edit, Game};
use macroquad::prelude::*;

use crate::board_view::{BoardView, draw_stone};

/// Each takes well under a millisecond.
const STEPS_PER_FRAME: u32 = 50;

pub struct Reviewer {
    game: Game,
    review: Box<Review>,
    /// Where each stone or pass stands in the game's history.
    turns: Vec<usize>,
    /// Which of them is on the screen.
    shown: usize,
}

impl Reviewer {
    /// Starts at the last move, as the review does. `None` if there is no move.
    pub fn new(game: &Game) -> Option<Self> {
        let is_turn = |&index: &usize| {
            matches!(
                game.history()[index],
                Entry::Place { .. } | Entry::Pass { .. }
            )
        };
        let turns = Vec::from_iter((0..game.history().len()).filter(is_turn));
        Some(Self {
            shown: turns.len().checked_sub(1)?,
            turns,
            review: Box::new(Review::new(game)),
            game: game.clone(),
        })
    }

    /// Draws a frame, takes its input, and says whether to stay.
    pub fn frame(&mut self, canvas: &Canvas) -> bool {
        _ = (0..STEPS_PER_FRAME).all(|_| self.review.step());
        let (chart, card, buttons) = canvas.either(
            (
                Rect::new(640.0, 20.0, 220.0, 140.0),
                Rect::new(640.0, 166.0, 220.0, 328.0),
                Rect::new(640.0, 500.0, 220.0, 36.0),
            ),
            (
                Rect::new(6.0, 394.0, 378.0, 58.0),
                Rect::new(6.0, 456.0, 378.0, 150.0),
                Rect::new(6.0, 612.0, 378.0, 44.0),
            ),
        );
        self.draw_board(canvas);
        self.draw_chart(chart);
        self.draw_words(canvas, card);
        if let Some(at) = canvas.click_in(chart) {
            let plot = inset(chart, 8.0);
            let number = ((at.x - plot.x) / plot.w * self.turns.len() as f32).round() as usize;
            self.shown = number.clamp(1, self.turns.len()) - 1;
        }
        self.buttons(
            canvas,
            Controls::grid(canvas, buttons, 6.0, canvas.either(1, 2)),
        )
    }

    fn buttons(&mut self, canvas: &Canvas, mut controls: Controls) -> bool {
        let last = self.turns.len() - 1;
        let mut steps = controls.row(2);
        let back = steps.button("Back", None, self.shown > 0) || canvas.pressed(KeyCode::Left);
        let on = steps.button("Next", None, self.shown < last) || canvas.pressed(KeyCode::Right);
        self.shown = match () {
            () if canvas.pressed(KeyCode::Home) => 0,
            () if canvas.pressed(KeyCode::End) => last,
            () => (self.shown + usize::from(on))
                .saturating_sub(back.into())
                .min(last),
        };
        let mut rest = if canvas.is_upright() {
            controls.row(2)
        } else {
            controls
        };
        // After the last slip it starts again from the first.
        let mut later = (self.shown + 1..=last).chain(0..=self.shown);
        let slip = later.find(|&turn| self.reviewed(turn).and_then(Slip::of).is_some());
        if rest.button("Next slip", KeyCode::S, slip.is_some()) {
            self.shown = slip.unwrap_or(self.shown);
        }
        !rest.primary("Close", KeyCode::Escape)
    }

    /// How many turns at the start are still to be reviewed.
    fn pending(&self) -> usize {
        self.turns.len() - self.review.moves().len()
    }

    fn reviewed(&self, turn: usize) -> Option<&ReviewedMove> {
        self.review.moves().get(turn.checked_sub(self.pending())?)
    }

    /// The board after the turn on the screen.
    fn board(&self) -> Board {
        let mut board = self.game.at_start().board().clone();
        for entry in &self.game.history()[..=self.turns[self.shown]] {
            let (point, stone) = match *entry {
                Entry::Place { point, color, .. } => (point, Some(color)),
                Entry::Edit {
                    edit: Edit::SetStone { point, stone },
                    ..
                } => (point, stone),
                _ => continue,
            };
            board
                .set(point, stone)
                .expect("the game has set this point");
        }
        board
    }

    fn draw_board(&self, canvas: &Canvas) {
        let (board, reviewed) = (self.board(), self.reviewed(self.shown));
        let view = BoardView::new(canvas, board.size());
        view.draw_grid(canvas, &board);
        for color in Stone::ALL {
            for point in board.stones(color) {
                draw_stone(view.position(point), view.stone_radius(), color, 1.0);
            }
        }
        for (rank, plan) in reviewed.into_iter().flat_map(alternatives).enumerate() {
            let Some(point) = point_of(plan.action()).filter(|&at| board.get(at).is_none()) else {
                continue;
            };
            let (at, radius) = (view.position(point), view.stone_radius());
            disc(at, radius, if rank == 0 { GREEN } else { BLUE });
            let chance = percent(plan.win_chance()).to_string();
            canvas.text(
                &chance,
                at,
                radius.round(),
                if rank == 0 { WELL } else { TEXT },
                Align::Center,
            );
        }
        if let Entry::Place { point, .. } = self.game.history()[self.turns[self.shown]] {
            view.dot(
                point,
                0.2,
                reviewed.map_or(GREY, |turn| Slip::of(turn).map_or(GREEN, paint)),
            );
        }
    }

    /// Black's share is the dark one.
    fn draw_chart(&self, card: Rect) {
        panel(card);
        let (plot, turns, first) = (inset(card, 8.0), self.review.moves(), self.pending());
        let x = |number: usize| plot.x + plot.w * number as f32 / self.turns.len() as f32;
        let place =
            |(number, chance): (usize, f32)| vec2(x(number), plot.bottom() - plot.h * chance);
        let points = Vec::from_iter((first..).zip(curve(turns)).map(place));
        for pair in points.windows(2) {
            for (edge, shade) in [(plot.top(), TEXT), (plot.bottom(), WELL)] {
                let [left, right] = [pair[0], pair[1]].map(|at| vec2(at.x, edge));
                draw_triangle(pair[0], pair[1], right, shade);
                draw_triangle(pair[0], right, left, shade);
            }
        }
        draw_line(
            plot.x,
            plot.center().y,
            plot.right(),
            plot.center().y,
            1.0,
            GREY,
        );
        let here = x(self.shown + 1);
        draw_line(here, plot.top(), here, plot.bottom(), 2.0, BLUE);
        for (turn, &at) in turns.iter().zip(points.iter().skip(1)) {
            if let Some(slip) = Slip::of(turn) {
                disc(at, 4.0, paint(slip));
            }
        }
    }

    fn draw_words(&self, canvas: &Canvas, card: Rect) {
        panel(card);
        let area = inset(card, canvas.either(8.0, 4.0));
        let Some(turn) = self.reviewed(self.shown) else {
            let left = self.pending() - self.shown;
            return canvas.paragraph(
                &format!("Move {}\nReviewing, {left} to go", self.shown + 1),
                area,
                18.0,
                MUTED,
            );
        };
        let ink = Slip::of(turn).map_or(TEXT, |_| ACCENT);
        canvas.paragraph(&headline(self.shown + 1, turn), area, 16.0, ink);
        let below = |wide, upright| area.offset(vec2(0.0, canvas.either(wide, upright)));
        canvas.paragraph(&capitalized(change(turn)), below(44.0, 22.0), 14.0, TEXT);
        let plans = alternatives(turn)
            .take(3)
            .map(|plan| shortened(advice(plan)));
        if turn.best().is_empty() {
            return canvas.paragraph("A stone of the opening", below(94.0, 46.0), 14.0, MUTED);
        }
        let plans = Vec::from_iter(plans).join(canvas.either("\n \n", "\n"));
        canvas.paragraph(
            &format!("Best moves:\n{plans}"),
            below(94.0, 46.0),
            14.0,
            MUTED,
        );
    }
}

fn paint(slip: Slip) -> Color {
    Color::from_hex(slip.paint())
}

/// A long win is cut to fit the card.
fn shortened(advice: String) -> String {
    match advice.match_indices(' ').nth(11) {
        Some((end, _)) => format!("{} ...", &advice[..end]),
        None => advice,
    }
}
