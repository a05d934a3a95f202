//! The values that a game's checksum covers. The list is fixed for good.

use core::time::Duration;

use super::{EndCause, Game, Outcome, Status};
use crate::checksum::Checksum;
use crate::rules::{Rules, Scoring};

impl Game {
    /// A number that is equal for equal games, on every platform and in every release.
    ///
    /// It covers these values, in order:
    ///
    /// 1. The rules: width, height, kinds, smallest group, scoring (0 for a square, then factor
    ///    and offset), time limit, smallest group with a bonus, bonus per tile, and 1 if a
    ///    pause is allowed or else 0.
    /// 2. The cells in the order of [`Board::cells`](crate::Board::cells), each 0 if empty or its
    ///    kind's index plus 1, and then their count.
    /// 3. The score and the time left.
    /// 4. The status: 0 playing, 1 paused, 2 time up, 3 won, 4 lost, 5 abandoned.
    /// 5. The seed, the count of boards dealt and the count of refills, both since the start or
    ///    the last [`reseed`](Self::reseed).
    ///
    /// A time is its whole seconds and then its nanoseconds. One that can be absent is 0 if it
    /// is, and follows a 1 if not.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        add_rules(&mut sum, &self.rules);
        let code = |cell| self.board.get(cell).map_or(0, |kind| kind.index() + 1);
        sum.add_list(self.board.cells().map(code)).add(self.score);
        add_clock(&mut sum, self.time_left);
        sum.add(status_code(self.status));
        sum.add(self.dealer.seed)
            .add(self.dealer.deals)
            .add(self.dealer.refills);
        sum.finish()
    }
}

fn add_rules(sum: &mut Checksum, rules: &Rules) {
    sum.add(rules.width())
        .add(rules.height())
        .add(rules.kinds());
    sum.add(rules.min_group() as u64);
    match *rules.scoring() {
        Scoring::Square { factor, offset } => sum.add(0_u8).add(factor).add(offset),
    };
    add_clock(sum, rules.time_limit());
    sum.add(rules.bonus_min_group() as u64);
    add_time(sum, rules.bonus_per_tile());
    sum.add(rules.allow_pause());
}

fn add_time(sum: &mut Checksum, time: Duration) {
    sum.add(time.as_secs()).add(time.subsec_nanos());
}

fn add_clock(sum: &mut Checksum, clock: Option<Duration>) {
    sum.add(clock.is_some());
    if let Some(time) = clock {
        add_time(sum, time);
    }
}

fn status_code(status: Status) -> u8 {
    match status {
        Status::Playing => 0,
        Status::Paused => 1,
        Status::Over(Outcome::TimeUp) => 2,
        Status::Over(Outcome::Ended { cause }) => match cause {
            EndCause::Won => 3,
            EndCause::Lost => 4,
            EndCause::Abandoned => 5,
        },
    }
}
