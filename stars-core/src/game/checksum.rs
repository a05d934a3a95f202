//! The values that a game's checksum covers. The list is fixed for good.

use game_support::Checksum;

use super::play::Game;
use super::status::{EndCause, Outcome, Status};
use crate::rules::{EndBonus, Levels, PowerUp, Rules, Scoring};

impl Game {
    /// A number that is equal for equal games, on every platform and in every release.
    ///
    /// It covers these values, in order:
    ///
    /// 1. The rules: width, height, kinds, smallest group, scoring (0 for a square, then factor
    ///    and offset; 1 for a table, then its list), time limit, smallest group with a bonus,
    ///    bonus per tile, and 1 if a pause is allowed or else 0.
    /// 2. The cells in the order of [`Board::cells`](crate::Board::cells), each 0 if empty or its kind's index plus 1,
    ///    and then their count. A cell that holds more has a larger number of its own.
    /// 3. The score and the time left.
    /// 4. The status: 0 playing, 1 paused, 2 time up, 3 cleared, 4 no moves, 5 out of moves,
    ///    6 target missed, 7 level finished; ended by the host, 8 won, 9 lost, 10 time up and
    ///    11 forfeit; won with 1 to 3 stars, 12 to 14.
    /// 5. The seed, the count of boards dealt and the count of refills, both since the start or
    ///    the last [`reseed`](Self::reseed).
    /// 6. Each of these lists that has a value other than 0, and then its number:
    ///    1. 1 or 0 for each of: no refill, collapse, clearable, undo.
    ///    2. The end bonus: 1, base and factor; or 2 and the table.
    ///    3. The levels: 1, first and step; or 2, the step and the targets.
    ///    4. The limit of moves and the moves left.
    ///    5. The rules' stock and then the game's, each as remove, paint and shuffle.
    ///    6. The level less 1, and the count of shuffles.
    ///    7. The count of moves to undo, and a checksum of their own over them, oldest first. A
    ///       move is the list of cells and the moves left (or 0) before it, the points and the
    ///       time that it gained, its power-up (from 1, or 0), and how many boards, refills and
    ///       shuffles it drew.
    /// 7. The options and then the state that are newer than format 1, by their names, where they
    ///    differ from their old values. A move to undo ends likewise.
    ///
    /// A list is its values and then their count. A time is its whole seconds and then its
    /// nanoseconds. One that can be absent is 0 if it is, and follows a 1 if not.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        add_rules(&mut sum, &self.rules);
        sum.fold(&self.state.board);
        sum.add(self.state.score);
        sum.fold(&self.state.time_left);
        sum.add(status_code(self.state.status));
        sum.add(self.dealer.seed)
            .add(self.dealer.counts.deals)
            .add(self.dealer.counts.refills);
        self.add_optional_parts(&mut sum);
        self.rules.0.add_later(&mut sum);
        self.state.add_later(&mut sum);
        sum.finish()
    }

    fn add_optional_parts(&self, sum: &mut Checksum) {
        let rules = &self.rules;
        let mut add = |number: u8, head: &[u64], table: &[u64]| {
            if head.iter().any(|&value| value != 0) {
                sum.add_list(head.iter().chain(table).copied()).add(number);
            }
        };
        let switches = [
            !rules.refill(),
            rules.collapse(),
            rules.clearable(),
            rules.allow_undo(),
        ];
        add(1, &switches.map(u64::from), &[]);
        match *rules.end_bonus() {
            EndBonus::Off => {}
            EndBonus::Square { base, factor } => add(2, &[1, base.into(), factor.into()], &[]),
            EndBonus::Table(ref table) => add(2, &[2], table),
        }
        match *rules.levels() {
            Levels::Off => {}
            Levels::Linear { first, step } => add(3, &[1, first, step], &[]),
            Levels::Table { ref targets, step } => add(3, &[2, step], targets),
        }
        let moves = [rules.move_limit(), self.state.moves_left];
        add(4, &moves.map(|moves| moves.unwrap_or(0).into()), &[]);
        let stocks =
            [rules.0.stock, self.state.stock].map(|stock| PowerUp::ALL.map(|each| stock[each]));
        add(
            5,
            stocks.map(|stock| stock.map(u64::from)).as_flattened(),
            &[],
        );
        add(
            6,
            &[u64::from(self.state.level) - 1, self.dealer.counts.shuffles],
            &[],
        );
        add(
            7,
            &[self.history.len() as u64, self.history.sum().finish()],
            &[],
        );
    }
}

fn add_rules(sum: &mut Checksum, rules: &Rules) {
    sum.add(rules.width())
        .add(rules.height())
        .add(rules.kinds());
    sum.add(rules.min_group() as u64);
    match *rules.scoring() {
        Scoring::Square { factor, offset } => sum.add(0_u8).add(factor).add(offset),
        Scoring::Table(ref table) => sum.add(1_u8).add_list(table.iter().copied()),
    };
    sum.fold(&rules.time_limit());
    sum.add(rules.bonus_min_group() as u64);
    sum.fold(&rules.bonus_per_tile());
    sum.add(rules.allow_pause());
}

fn status_code(status: Status) -> u8 {
    match status {
        Status::Playing => 0,
        Status::Paused => 1,
        Status::Over(Outcome::TimeUp) => 2,
        Status::Over(Outcome::Cleared) => 3,
        Status::Over(Outcome::NoMoves) => 4,
        Status::Over(Outcome::OutOfMoves) => 5,
        Status::Over(Outcome::TargetMissed) => 6,
        Status::LevelFinished => 7,
        Status::Over(Outcome::Won { stars }) => stars.saturating_add(11),
        Status::Over(Outcome::Ended { cause }) => match cause {
            EndCause::Won => 8,
            EndCause::Lost => 9,
            EndCause::TimeUp => 10,
            EndCause::Forfeit => 11,
        },
    }
}
