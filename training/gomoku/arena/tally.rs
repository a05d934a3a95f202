//! The result of a match of paired games, with its error.

use std::fmt;

/// For the first player. Each opening is played with both colours, and such a pair is what varies
/// by chance.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// By the half points scored: lost, drawn, won.
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The share of the points, and its standard error.
    fn score(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            let pairs = (0..).zip(self.pairs);
            pairs
                .map(|(half_points, pairs)| value(f64::from(half_points) / 4.0) * f64::from(pairs))
                .sum::<f64>()
                / count
        };
        let mean = mean_of(&|share| share);
        (
            mean,
            (mean_of(&|share| (share - mean).powi(2)) / count).sqrt(),
        )
    }
}

/// Errors are one standard error.
impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ([lost, drawn, won], (score, error)) = (self.games, self.score());
        let elo = 400.0 * (score / (1.0 - score)).log10();
        let elo_error = 400.0 / std::f64::consts::LN_10 * error / (score * (1.0 - score));
        let [pairs_lost, pairs_won] =
            [self.pairs[0] + self.pairs[1], self.pairs[3] + self.pairs[4]];
        write!(
            formatter,
            "{} games: won {won}, drawn {drawn}, lost {lost}; ",
            won + drawn + lost
        )?;
        write!(
            formatter,
            "pairs won {pairs_won}, even {}, lost {pairs_lost}; ",
            self.pairs[2]
        )?;
        write!(
            formatter,
            "score {:.1}% ± {:.1}",
            100.0 * score,
            100.0 * error
        )?;
        match elo.is_finite() {
            true => write!(formatter, "; Elo {elo:+.0} ± {elo_error:.0}"),
            false => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_comes_from_the_pairs() {
        let mut tally = Tally::default();
        [[2, 2], [2, 0], [0, 2], [2, 2]]
            .into_iter()
            .for_each(|pair| tally.add_pair(pair));
        let expected = "8 games: won 6, drawn 0, lost 2; pairs won 2, even 2, lost 0; score 75.0% ± 12.5; Elo +191 ± 116";
        assert_eq!(tally.to_string(), expected);
    }
}
