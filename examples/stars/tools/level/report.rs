//! What many games say of a level.

use std::fmt;

use serde::Serialize;
use stars_core::{Level, Outcome};

use crate::trial::Trial;

/// Shares are from 0 to 1. What has no games to rest on is `None`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub file: String,
    pub name: String,
    games: usize,
    move_limit: Option<u32>,
    pub win_rate: f64,
    /// Wilson's interval for 95%.
    pub win_rate_range: [f64; 2],
    /// The mean over the wins.
    moves_to_spare: Option<f64>,
    /// The shares of the wins with 1, 2 and 3 stars.
    stars: Option<[f64; 3]>,
    shuffles_per_game: f64,
    /// The share of the games that were lost with no tap left.
    stuck_rate: f64,
    goals: Vec<GoalReport>,
    wanted_win_rate: f64,
    /// The least that gives the wanted win rate.
    suggested_move_limit: Option<u32>,
    /// Those that would give a third of the wins to each number of stars.
    suggested_star_scores: Option<[u64; 2]>,
}

#[derive(Debug, Serialize)]
struct GoalReport {
    name: String,
    count: u32,
    /// The share of all games that end with it unmet.
    missed_rate: f64,
    /// The mean over those games.
    left_when_missed: Option<f64>,
}

fn mean(values: impl Iterator<Item = u32>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| {
        (sum + f64::from(value), count + 1.0)
    });
    (count > 0.0).then(|| sum / count)
}

fn wilson_interval(rate: f64, games: usize) -> [f64; 2] {
    let (z, games) = (1.96_f64, games as f64);
    let centre = rate + z * z / (2.0 * games);
    let reach = z * (rate * (1.0 - rate) / games + z * z / (4.0 * games * games)).sqrt();
    [centre - reach, centre + reach].map(|end| (end / (1.0 + z * z / games)).clamp(0.0, 1.0))
}

impl Report {
    /// Of at least one trial.
    pub fn new(file: &str, level: &Level, trials: &[Trial], wanted_win_rate: f64) -> Self {
        let rules = level.rules();
        let share = |test: &dyn Fn(&Trial) -> bool| {
            trials.iter().filter(|trial| test(trial)).count() as f64 / trials.len() as f64
        };
        let wins = || trials.iter().filter(|trial| trial.stars().is_some());
        let win_rate = share(&|trial| trial.stars().is_some());
        let with_stars = |stars| share(&|trial| trial.stars() == Some(stars)) / win_rate;
        let goal_report = |(number, goal): (usize, &stars_core::Goal)| GoalReport {
            name: rules.name_of(goal.target()).into(),
            count: goal.count(),
            missed_rate: share(&|trial| trial.goals_left[number] > 0),
            left_when_missed: mean(
                trials
                    .iter()
                    .map(|trial| trial.goals_left[number])
                    .filter(|&left| left > 0),
            ),
        };

        let mut needed: Vec<_> = trials
            .iter()
            .filter_map(|trial| trial.taps_to_win)
            .collect();
        needed.sort_unstable();
        let wanted_wins = (wanted_win_rate * trials.len() as f64 - 1e-6)
            .ceil()
            .max(1.0) as usize;
        let mut scores: Vec<_> = wins().map(|trial| trial.score).collect();
        scores.sort_unstable();
        let third = |thirds: usize| scores[scores.len() * thirds / 3] / 100 * 100;
        Self {
            file: file.into(),
            name: level.name().into(),
            games: trials.len(),
            move_limit: rules.move_limit(),
            win_rate,
            win_rate_range: wilson_interval(win_rate, trials.len()),
            moves_to_spare: mean(wins().filter_map(|trial| trial.moves_left)),
            stars: (win_rate > 0.0).then(|| [1, 2, 3].map(with_stars)),
            shuffles_per_game: mean(trials.iter().map(|trial| trial.shuffles)).unwrap_or(0.0),
            stuck_rate: share(&|trial| trial.outcome == Some(Outcome::NoMoves)),
            goals: rules.goals().iter().enumerate().map(goal_report).collect(),
            wanted_win_rate,
            suggested_move_limit: needed.get(wanted_wins - 1).map(|&taps| taps.max(1)),
            suggested_star_scores: (win_rate > 0.0).then(|| [1, 2].map(third)),
        }
    }

    /// The level's name, or else its file's.
    pub fn title(&self) -> &str {
        if self.name.is_empty() {
            &self.file
        } else {
            &self.name
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let percent = |share: f64| 100.0 * share;
        write!(out, "{}", self.file)?;
        if !self.name.is_empty() {
            write!(out, ": {}", self.name)?;
        }
        let ([low, high], games) = (self.win_rate_range.map(percent), self.games);
        writeln!(
            out,
            "\n  wins      {:.1}% of {games} games (95% sure: {low:.1} to {high:.1}%)",
            percent(self.win_rate)
        )?;
        if let Some((spare, limit)) = self.moves_to_spare.zip(self.move_limit) {
            writeln!(out, "  moves     a win has {spare:.1} of {limit} to spare")?;
        }
        if let Some([one, two, three]) = self.stars.map(|stars| stars.map(percent)) {
            writeln!(
                out,
                "  stars     one {one:.0}%, two {two:.0}%, three {three:.0}% of the wins"
            )?;
        }
        let (shuffles, stuck) = (self.shuffles_per_game, percent(self.stuck_rate));
        writeln!(
            out,
            "  shuffles  {shuffles:.2} a game; no tap left in {stuck:.1}% of the games"
        )?;
        for GoalReport {
            name,
            count,
            missed_rate,
            left_when_missed,
        } in &self.goals
        {
            write!(out, "  goal      {count} {name}: ")?;
            match left_when_missed {
                Some(left) => writeln!(
                    out,
                    "missed in {:.1}% of the games, by {left:.1}",
                    percent(*missed_rate)
                )?,
                None => writeln!(out, "never missed")?,
            }
        }
        let wanted = (1000.0 * self.wanted_win_rate).round() / 10.0;
        match self.suggested_move_limit {
            Some(limit) => write!(out, "  suggests  move_limit = {limit} for {wanted}% wins")?,
            None => write!(
                out,
                "  suggests  an easier level: even many more moves give no {wanted}% wins"
            )?,
        }
        if let Some(scores) = self.suggested_star_scores {
            write!(
                out,
                "\n            star_scores = {scores:?} for even thirds, at the present limit"
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn the_interval_has_its_textbook_values() {
        let rounded = |rate, games| wilson_interval(rate, games).map(|end| (end * 1e4).round());
        assert_eq!(rounded(0.5, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0.0, 10), [0.0, 2775.0]);
    }
}
