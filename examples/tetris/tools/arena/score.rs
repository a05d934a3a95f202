//! The result of paired games, with its error.

use std::fmt;

use crate::bout::{Bout, SEATS, Work};

#[derive(Debug, Default)]
pub struct Score {
    /// The half points of bot 1 in each game. Two in a row have one seed, and vary together.
    games: Vec<u32>,
    work: [Work; 2],
    forfeits: [u32; 2],
}

impl Score {
    /// `seats` has the index of the seat of each bot.
    pub fn add(&mut self, bout: &Bout, seats: [usize; 2]) {
        self.games.push(bout.half_points(SEATS[seats[0]]));
        for (bot, seat) in seats.into_iter().enumerate() {
            let (all, more) = (&mut self.work[bot], bout.work[seat]);
            all.pieces += more.pieces;
            all.attack += more.attack;
            all.thinking += more.thinking;
            let has_forfeited = bout
                .forfeit
                .as_ref()
                .is_some_and(|(at, _)| at.index() == seat);
            self.forfeits[bot] += u32::from(has_forfeited);
        }
    }

    pub fn points(&self) -> [f64; 2] {
        let first = f64::from(self.games.iter().sum::<u32>()) / 2.0;
        [first, self.games.len() as f64 - first]
    }

    /// The standard error of the share of the points. One more pair for each side is counted in, or
    /// a clean sweep would seem to have none.
    fn error(&self) -> f64 {
        let share = |pair: &[u32]| f64::from(pair.iter().sum::<u32>()) / (2 * pair.len()) as f64;
        let shares: Vec<_> = self.games.chunks(2).map(share).chain([0.0, 1.0]).collect();
        let count = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / count;
        shares
            .iter()
            .map(|share| (share - mean).powi(2))
            .sum::<f64>()
            .sqrt()
            / count
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let count = |half_points| self.games.iter().filter(|&&it| it == half_points).count();
        let (won, drawn, lost) = (count(2), count(1), count(0));
        let (points, games) = (self.points()[0], self.games.len());
        let (percent, error) = (100.0 * points / games as f64, 100.0 * self.error());
        writeln!(
            formatter,
            "Bot 1 scores {points} of {games}: {percent:.1}% ± {error:.1} (one standard error)"
        )?;
        writeln!(formatter, "It won {won}, drew {drawn} and lost {lost}.\n")?;
        write!(
            formatter,
            "Bot  Pieces  Attack per piece  Thinking per piece  Forfeits"
        )?;
        for ((work, forfeits), bot) in self.work.iter().zip(self.forfeits).zip(1..) {
            let per_piece = |amount: f64| amount / work.pieces.max(1) as f64;
            let (pieces, attack) = (work.pieces, per_piece(work.attack as f64));
            let thinking = per_piece(1e3 * work.thinking.as_secs_f64());
            write!(
                formatter,
                "\n{bot:3}  {pieces:6}  {attack:16.3}  {thinking:15.1} ms  {forfeits:8}"
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(games: &[u32]) -> f64 {
        let games = games.to_vec();
        Score {
            games,
            ..Score::default()
        }
        .error()
    }

    #[test]
    fn the_error_comes_from_the_pairs() {
        // With the two added pairs, half are won and half lost: 0.5 / sqrt(4).
        assert_eq!(error(&[2, 2, 0, 0]), 0.25);
        assert!(error(&[2, 0, 0, 2]) < 0.25, "the seat decided, not chance");
        assert!((0.01..0.05).contains(&error(&[2; 100])));
    }
}
