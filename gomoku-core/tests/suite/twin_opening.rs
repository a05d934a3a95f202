//! The openings without tables: each turn is worked out from the actions so far.

use std::ops::RangeInclusive;

use gomoku_core::{Action, Color, Opening, Point};

use crate::twin::Grid;

pub enum Want {
    /// A stone at such a distance from the centre.
    Stone(RangeInclusive<u8>),
    Color,
    ColorOrDefer,
    Number,
    Offer,
    Keep,
}

/// The points offered since the last stone.
pub fn offers(done: &[Action]) -> Vec<Point> {
    let mut offers = Vec::new();
    for action in done {
        match *action {
            Action::Offer(point) => offers.push(point),
            _ => offers.clear(),
        }
    }
    offers
}

/// Which colour's holder acts next and how, or `None` after the opening.
pub fn next(opening: Opening, done: &[Action]) -> Option<(Color, Want)> {
    use Color::{Black, White};
    let is_stone = |action: &&Action| matches!(action, Action::Place(_));
    let stones = done.iter().filter(is_stone).count() as u8;
    let to_move = Color::ALL[usize::from(stones % 2)];
    let just_placed = done.last().filter(is_stone).is_some();
    let just_chose = matches!(done.last(), Some(Action::Choose(_)));
    let deferred = done.contains(&Action::Defer);
    let beyond = |distance| Want::Stone(distance..=u8::MAX);
    let offering = |count: u8| match offers(done).len() < count.into() {
        true => (Black, Want::Offer),
        false => (White, Want::Keep),
    };
    let declared = done.iter().find_map(|action| match *action {
        Action::Declare(count) => Some(count),
        _ => None,
    });
    Some(match (opening, stones) {
        (Opening::Pro | Opening::LongPro, 0) => (Black, Want::Stone(0..=0)),
        (Opening::Pro | Opening::LongPro, 1) => (White, beyond(0)),
        (Opening::Pro, 2) => (Black, beyond(3)),
        (Opening::LongPro, 2) => (Black, beyond(4)),
        (Opening::Swap | Opening::Swap2, 0..3) => (Black, beyond(0)),
        (Opening::Swap, 3) if just_placed => (White, Want::Color),
        (Opening::Swap2, 3) if just_placed => (White, Want::ColorOrDefer),
        (Opening::Swap2, 3 | 4) if deferred => (White, beyond(0)),
        (Opening::Swap2, 5) if deferred && just_placed => (Black, Want::Color),
        (Opening::Rif | Opening::Soosyrv8, 0..3) => (Black, Want::Stone(0..=stones)),
        (Opening::Rif | Opening::Soosyrv8, 3) if just_placed => (White, Want::Color),
        (Opening::Rif | Opening::Soosyrv8, 3) => (White, beyond(0)),
        (Opening::Rif, 4) => offering(2),
        (Opening::Soosyrv8, 4) => match declared {
            None => (White, Want::Number),
            Some(count) if just_chose || !offers(done).is_empty() => offering(count),
            Some(_) => (Black, Want::Color),
        },
        (Opening::Taraguchi10, 4) if deferred => offering(10),
        (Opening::Taraguchi10, 4) if just_placed => (Black, Want::ColorOrDefer),
        (Opening::Taraguchi10, 1..=5) if just_placed && !deferred => (to_move, Want::Color),
        (Opening::Taraguchi10, 0..5) => (to_move, Want::Stone(0..=stones)),
        _ => return None,
    })
}

impl Want {
    pub fn allows(&self, action: Action, grid: &Grid, offers: &[Point]) -> bool {
        match (self, action) {
            (Self::Stone(distances), Action::Place(point)) => {
                // The centre is at size / 2 from the left and from the top.
                let (x, y) = (grid.size / 2, grid.size - 1 - grid.size / 2);
                let distance = point.x().abs_diff(x).max(point.y().abs_diff(y));
                grid.is_free(point) && distances.contains(&distance)
            }
            (Self::Color | Self::ColorOrDefer, Action::Choose(_))
            | (Self::ColorOrDefer, Action::Defer)
            | (Self::Number, Action::Declare(1..=8)) => true,
            (Self::Offer, Action::Offer(point)) => {
                let repeats = |&offer: &Point| shape(grid, offer) == shape(grid, point);
                grid.is_free(point) && !offers.iter().any(repeats)
            }
            (Self::Keep, Action::Place(point)) => offers.contains(&point),
            _ => false,
        }
    }
}

/// The stones as seen from `offer`, turned and mirrored to come first in order. Two offers are
/// symmetric when they see the same.
fn shape(grid: &Grid, offer: Point) -> Option<Vec<(i32, i32, Color)>> {
    let view = |way: u8| {
        let seen = grid.stones.iter().map(|(stone, &color)| {
            let x = i32::from(stone.x()) - i32::from(offer.x());
            let y = i32::from(stone.y()) - i32::from(offer.y());
            let (x, y) = if way & 1 == 0 { (x, y) } else { (y, x) };
            (
                if way & 2 == 0 { x } else { -x },
                if way & 4 == 0 { y } else { -y },
                color,
            )
        });
        let mut seen: Vec<_> = seen.collect();
        seen.sort_unstable();
        seen
    };
    (0..8).map(view).min()
}
