//! The values that a game's checksum covers. Their order and numbers are fixed for good.

use game_support::Checksum;

use super::action::Action;
use super::edit::{Edit, EndCause};
use super::history::Entry;
use super::seat::Seat;
use super::state::Game;
use super::status::Outcome;
use crate::board::{Board, Color, Point};
use crate::rules::Opening;

impl Game {
    /// A number that is equal for equal games, on every platform and in every release.
    ///
    /// It folds these values, in order:
    ///
    /// 1. The rules: the size; whether undo is on; for black and then white, the win rule and the
    ///    list of fouls, each numbered from 0 in the order of its enum; whether a five cancels a
    ///    three, a foul loses and passing is on; and the moves before a pass. Yes is 1 and no 0.
    /// 2. The starting position: the list of black stones, the list of white stones, the colour to
    ///    move, and the seat that holds black. If the rules have an opening, its place in
    ///    [`Opening::all`] follows, and 1 if the setup skipped it or else 0. If points are blocked, their
    ///    list comes last.
    /// 3. Each entry of the history, then their count. A move is 0, the seat, the colour and the
    ///    point; a resignation 1 and the seat; a set point 2, the point and its optional colour; a
    ///    loss on time 3 and the loser; a forfeit 4 and the loser; an agreed draw 5; a pass 6, the seat and
    ///    the colour. A decision is 7, the seat, and then 0 and the colour chosen, 1 to defer, 2 and
    ///    the number declared, or 3 and the point offered. An edit that rode on a turn has 8 before it.
    /// 4. The current position, in the form of the starting one.
    /// 5. The optional cause of the end (0 five, 1 full board, 2 resignation, 3 time up, 4 forfeit,
    ///    5 agreement, 6 foul, 7 two passes), and the optional winning colour.
    /// 6. Any later options, and then any later state such as the clocks or a request for a
    ///    takeback: each by its name, and only where it is in use.
    ///
    /// Black and the first seat are 0, white and the second seat 1. A point is `256 * y + x`. A
    /// list is its points in rising order, then their count. An optional value is 0 when absent,
    /// or else 1 and the value.
    ///
    /// It takes time in proportion to the stones, and to the turns that no recorder has seen.
    pub fn checksum(&self) -> u64 {
        let (done, sum) = self.partial_sum();
        self.checksum_after(self.history[done..].iter().fold(sum, with_entry))
    }

    /// Keeps the sums of the history, so that a checksum for each input takes linear time in all.
    pub(crate) fn cache_checksum(&mut self) {
        let (done, mut sum) = self.partial_sum();
        for entry in &self.history[done..] {
            sum = with_entry(sum, entry);
            self.partial_sums.0.push(sum);
        }
    }

    /// How many entries are in the cache, and the sum after them.
    fn partial_sum(&self) -> (usize, Checksum) {
        let sums = &self.partial_sums.0;
        let sum = sums.last().copied();
        (sums.len(), sum.unwrap_or_else(|| self.checksum_before()))
    }

    /// The values that come before the history.
    fn checksum_before(&self) -> Checksum {
        let mut sum = Checksum::default();
        let rules = &self.rules;
        sum.add(rules.size()).add(rules.allow_undo());
        for color in Color::ALL {
            sum.add(rules.win_rule(color) as u8)
                .add_list(rules.fouls(color).map(|foul| foul as u8));
        }
        sum.add(rules.five_cancels_three())
            .add(rules.foul_loses())
            .add(rules.allow_pass())
            .add(rules.moves_before_pass());
        let (board, to_move) = self.start();
        add_position(&mut sum, &board, to_move, self.first_black_seat);
        if self.rules.opening() != Opening::Free {
            sum.add(self.rules.opening() as u8)
                .add(self.skips_opening());
        }
        if !board.blocked().is_empty() {
            sum.add_list(board.blocked().iter().map(point_number));
        }
        sum
    }

    /// Completes `sum` with the values that come after the history.
    fn checksum_after(&self, mut sum: Checksum) -> u64 {
        sum.add(self.history.len() as u64);
        add_position(&mut sum, &self.board, self.to_move, self.black_seat);
        let winner = self.outcome.and_then(|outcome| outcome.winner());
        sum.add_option(self.outcome.map(cause_number))
            .add_option(winner.map(|color| color as u8));
        self.rules.add_later(&mut sum);
        self.later.add_later(&mut sum);
        sum.finish()
    }
}

fn point_number(point: Point) -> u16 {
    u16::from_be_bytes([point.y(), point.x()])
}

fn cause_number(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::Five { .. } => 0,
        Outcome::FullBoard => 1,
        Outcome::Resignation { .. } => 2,
        Outcome::TimeUp { .. } => 3,
        Outcome::Forfeit { .. } => 4,
        Outcome::AgreedDraw => 5,
        Outcome::Foul { .. } => 6,
        Outcome::Passes => 7,
    }
}

fn add_position(sum: &mut Checksum, board: &Board, to_move: Color, black_seat: Seat) {
    for color in Color::ALL {
        sum.add_list(board.stones(color).iter().map(point_number));
    }
    sum.add(to_move as u8).add(black_seat as u8);
}

fn with_entry(mut sum: Checksum, entry: &Entry) -> Checksum {
    if entry.riding_edit().is_some() {
        sum.add(8_u8);
    }
    match *entry {
        Entry::Place { seat, color, point } => sum
            .add(0_u8)
            .add(seat as u8)
            .add(color as u8)
            .add(point_number(point)),
        Entry::Resign { seat } => sum.add(1_u8).add(seat as u8),
        Entry::Edit { ref edit, .. } => match *edit {
            Edit::SetStone { point, stone } => sum
                .add(2_u8)
                .add(point_number(point))
                .add_option(stone.map(|color| color as u8)),
            Edit::End(EndCause::TimeUp { loser }) => sum.add(3_u8).add(loser as u8),
            Edit::End(EndCause::Forfeit { loser }) => sum.add(4_u8).add(loser as u8),
            Edit::End(EndCause::AgreedDraw) => sum.add(5_u8),
        },
        Entry::Pass { seat, color } => sum.add(6_u8).add(seat as u8).add(color as u8),
        Entry::Decide { seat, action } => {
            sum.add(7_u8).add(seat as u8);
            match action {
                Action::Choose(color) => sum.add(0_u8).add(color as u8),
                Action::Declare(count) => sum.add(2_u8).add(count),
                Action::Offer(point) => sum.add(3_u8).add(point_number(point)),
                Action::Defer => sum.add(1_u8),
                _ => unreachable!("{action:?} is no decision"),
            }
        }
    };
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn the_cache_covers_the_history_and_changes_no_checksum() {
        let mut game = Game::new(Rules::standard());
        for x in 0..3 {
            game.apply(Action::Place(Point::new(x, 0))).unwrap();
            let checksum = game.checksum();
            game.cache_checksum();
            assert_eq!(game.partial_sum().0, game.history.len());
            assert_eq!(game.checksum(), checksum);
        }
    }
}
