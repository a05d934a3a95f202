//! The worst placements of a replay, to leaf through.

use tetris_core::{Match, Placement, PlaybackError, Replay, Review, ReviewedMove, Rules, Seat};

use super::hint::coach_for;
use super::table::Table;

const SHOWN: usize = 10;

#[derive(Debug)]
pub struct Coach {
    rules: Rules,
    /// The replay of a match, for the reviews of its other players.
    versus: Option<Replay<Match>>,
    seat: Seat,
    review: Review,
    /// Which of the mistakes is on the screen, from the worst.
    rank: usize,
}

impl Coach {
    pub fn of_game(replay: &Replay) -> Self {
        let rules = replay.start().rules().clone();
        Self::new(Review::new(replay, coach_for(&rules)), rules, None)
    }

    pub fn of_match(replay: Replay<Match>) -> Self {
        let rules = replay.start().rules().clone();
        let review = Review::of_match(&replay, Seat::First, coach_for(&rules));
        Self::new(review, rules, Some(replay))
    }

    pub fn of_table(table: &Table) -> Self {
        match table {
            Table::Solo(recorder) => Self::of_game(recorder.replay()),
            Table::Versus(recorder) => Self::of_match(recorder.replay().clone()),
        }
    }

    /// Of the replay in a file, of a game or of a match.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_file(path: &std::path::Path) -> Result<Self, crate::Failure> {
        use super::stored::Stored;

        Ok(match crate::files::read_replay(path)? {
            Stored::Solo(replay) => Self::of_game(&replay),
            Stored::Versus(replay) => Self::of_match(replay),
        })
    }

    fn new(review: Review, rules: Rules, versus: Option<Replay<Match>>) -> Self {
        Self {
            rules,
            versus,
            seat: Seat::First,
            review,
            rank: 0,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Works on the review while it `has_time`.
    pub fn think(&mut self, mut has_time: impl FnMut() -> bool) {
        while self.review.step() && has_time() {}
    }

    /// Why the replay could not be followed to its end, if it could not.
    pub fn fault(&mut self) -> Option<PlaybackError> {
        let is_finished = self.review.is_finished();
        is_finished.then(|| self.review.finish().err())?
    }

    /// The mistakes that can be shown: none until all are known.
    fn worst(&self) -> impl Iterator<Item = &ReviewedMove> {
        let all = self.review.is_finished().then(|| self.review.mistakes());
        all.into_iter().flatten().take(SHOWN)
    }

    /// Whether there is a mistake so many places further down the list.
    pub fn can_turn(&self, by: isize) -> bool {
        let rank = self.rank.checked_add_signed(by);
        rank.is_some_and(|rank| rank < self.worst().count())
    }

    pub fn turn(&mut self, by: isize) {
        if self.can_turn(by) {
            self.rank = self.rank.saturating_add_signed(by);
        }
    }

    pub fn is_match(&self) -> bool {
        self.versus.is_some()
    }

    pub fn next_player(&mut self) {
        if let Some(replay) = &self.versus {
            let index = (self.seat.index() + 1) % replay.start().games().len();
            (self.seat, self.rank) = (Seat::new(index).unwrap_or(Seat::First), 0);
            self.review = Review::of_match(replay, self.seat, coach_for(&self.rules));
        }
    }

    /// The mistake on the screen, and the two placements to show, each with its name.
    pub fn shown(&self) -> Option<(&ReviewedMove, [(&'static str, Placement); 2])> {
        let mistake = self.worst().nth(self.rank)?;
        let (played, better) = (mistake.played(), mistake.better()?.target()?);
        let sides = [("played", played), ("better", better)];
        Some((mistake, sides.map(|(name, it)| (name, it.placement()))))
    }

    pub fn headline(&self) -> String {
        let (pieces, player) = (self.review.moves().len(), self.seat.index() + 1);
        match self.shown() {
            _ if !self.review.is_finished() => format!("Reviewing player {player}: piece {pieces}"),
            None => {
                format!("The bot finds nothing better for the {pieces} pieces of player {player}")
            }
            Some((mistake, _)) => {
                let (rank, count) = (self.rank + 1, self.worst().count());
                let piece = mistake.game().pieces_locked() + 1;
                format!("Player {player}, mistake {rank} of the {count} worst: piece {piece}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::Action;

    use super::*;

    #[test]
    fn it_leafs_through_the_mistakes_of_each_player() {
        let mut table = Table::from(Match::new(Rules::guideline(), 1));
        (0..6).for_each(|_| _ = table.apply(Action::HardDrop));
        let mut coach = Coach::of_table(&table);
        assert!(coach.shown().is_none() && !coach.can_turn(0));
        coach.think(|| true);
        let (worst, [played, better]) = coach.shown().unwrap();
        let (worst, count) = (worst.loss(), coach.worst().count());
        assert!(played.1 != better.1 && count > 1 && !coach.can_turn(-1));
        (0..20).for_each(|_| coach.turn(1));
        assert!(
            coach
                .headline()
                .contains(&format!("{count} of the {count}"))
        );
        assert!(coach.shown().unwrap().0.loss() < worst);
        coach.next_player();
        coach.think(|| true);
        assert!(coach.headline().ends_with("the 0 pieces of player 2"));
    }
}
