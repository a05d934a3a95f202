//! What the title screens offer.

use tetris_core::{Game, Goal, Match, Rules, Setup};

use super::settings::Tuning;
use super::table::Table;

#[derive(Clone, Debug)]
pub struct Mode {
    pub name: &'static str,
    pub about: &'static str,
    pub rules: Rules,
    /// From 1 to 99. All but the first are bots.
    pub players: u8,
    /// Whether a piece with a finesse fault is played again.
    pub trains_finesse: bool,
}

impl Mode {
    pub fn all() -> Vec<Self> {
        let cheese = |goal| {
            Rules::cheese()
                .to_builder()
                .goal(goal)
                .build()
                .expect("the goal is above zero")
        };
        let solo = Self::solo;
        vec![
            solo(
                "Guideline",
                Rules::guideline(),
                "Hold, wall kicks and T-spins, for as long as you last.",
            ),
            solo(
                "Sprint",
                Rules::sprint(),
                "Clear 40 lines as fast as you can.",
            ),
            solo(
                "Ultra",
                Rules::ultra(),
                "Score all that you can in two minutes.",
            ),
            solo(
                "Cheese 10",
                cheese(Goal::GarbageRows(10)),
                "Dig through 10 rows of garbage against the clock.",
            ),
            solo(
                "Cheese 18",
                Rules::cheese(),
                "Dig through 18 rows of garbage against the clock.",
            ),
            solo(
                "Cheese 100",
                cheese(Goal::GarbageRows(100)),
                "Dig through 100 rows of garbage against the clock.",
            ),
            solo(
                "Endless cheese",
                cheese(Goal::Off),
                "Dig for as long as you last.",
            ),
            Self {
                trains_finesse: true,
                ..solo(
                    "Finesse",
                    Rules::sprint(),
                    "A sprint in which a piece with a key too many comes again.",
                )
            },
            Self {
                players: 2,
                ..solo(
                    "Versus",
                    Rules::league(),
                    "League rules against a bot: all-spins, combos and surge.",
                )
            },
            Self {
                players: 99,
                ..solo(
                    "Royale",
                    Rules::royale(),
                    "Outlast 98 bots. Knock-outs earn badges, which add to attacks.",
                )
            },
            solo(
                "TGM",
                Rules::tgm(),
                "ARS and 20G: reach level 999, and earn a grade.",
            ),
            solo(
                "NES",
                Rules::nes(),
                "As in 1989: one piece ahead, no hold, no hard drop.",
            ),
            solo("Pentris", Rules::pentris(), "Pieces of five cells."),
            solo(
                "Basic",
                Rules::basic(),
                "No preview, no hold, and a level every two lines.",
            ),
        ]
    }

    pub fn solo(name: &'static str, rules: Rules, about: &'static str) -> Self {
        Self {
            name,
            about,
            rules,
            players: 1,
            trains_finesse: false,
        }
    }

    /// Whether both are the same game, whatever they are called.
    pub fn plays_like(&self, other: &Self) -> bool {
        (&self.rules, self.players, self.trains_finesse)
            == (&other.rules, other.players, other.trains_finesse)
    }

    /// A new game, with `tuning` for the first seat.
    pub fn deal(&self, seed: u64, tuning: Tuning) -> Table {
        let (rules, own) = (
            self.rules.clone(),
            Setup::new().handling(tuning.handling(&self.rules)),
        );
        let dealt = match self.players {
            1 => Game::with_setup(rules, own, seed).map(Table::from),
            players => {
                let bots = (1..players).map(|_| Setup::new());
                Match::with_setups(rules, [own].into_iter().chain(bots), seed).map(Table::from)
            }
        };
        dealt.expect("the handling suits the rules, and a match has 2 to 99 players")
    }
}
