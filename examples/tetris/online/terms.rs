//! What everyone agrees on before they play.

use std::fmt::{self, Display};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use examples::Failure;
use examples::tetris::settings::Tuning;
use serde::{Deserialize, Serialize};
use tetris_core::{Goal, Match, Rules, Setup};

// What one side asks for. Whatever it leaves out is up to the others.
#[derive(Clone, Debug, Default, PartialEq, clap::Args, Serialize, Deserialize)]
pub struct Wishes {
    /// The rules [default: another player's, or guideline]
    #[arg(long, value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    pub rules: Option<String>,

    /// Deal from this seed [default: another player's, or a fresh one]
    #[arg(long)]
    pub seed: Option<u64>,

    /// End each round after this time, when the highest score wins
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    pub seconds: Option<u32>,
}

impl Wishes {
    /// The room's wishes and a guest's together, or what they differ on.
    pub fn merge(&self, guest: &Self) -> Result<Self, String> {
        // A name from the network may hold anything, so it is shown escaped.
        for name in [self, guest]
            .into_iter()
            .filter_map(|side| side.rules.as_deref())
        {
            if !Rules::preset_names().any(|known| known == name) {
                return Err(format!("the other side asks for unknown rules, {name:?}"));
            }
        }
        Ok(Self {
            rules: common("--rules", self.rules.clone(), guest.rules.clone())?,
            seed: common("--seed", self.seed, guest.seed)?,
            seconds: common("--seconds", self.seconds, guest.seconds)?,
        })
    }

    pub fn rules_name(&self) -> &str {
        self.rules.as_deref().unwrap_or("guideline")
    }
}

fn common<T: PartialEq + Display>(
    option: &str,
    room: Option<T>,
    guest: Option<T>,
) -> Result<Option<T>, String> {
    match (room, guest) {
        (Some(room), Some(guest)) if room != guest => Err(format!(
            "the match has {option} {room} and the guest asks for {option} {guest}; \
             give the same, or leave it out"
        )),
        (room, guest) => Ok(room.or(guest)),
    }
}

/// All that it takes to deal the same round everywhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// From 1, and on through every rematch.
    pub round: u32,
    pub rules: String,
    pub seed: u64,
    pub seconds: Option<u32>,
    /// The handling of each seat.
    pub tunings: Vec<Tuning>,
}

impl Deal {
    pub fn start(&self) -> Result<Match, Failure> {
        let unknown = |_| format!("the host plays by unknown rules, {:?}", self.rules);
        let mut rules = Rules::preset(&self.rules).map_err(unknown)?;
        if let Some(seconds) = self.seconds {
            let ticks = rules.ticks_in(Duration::from_secs(seconds.into()));
            rules = rules.to_builder().goal(Goal::Ticks(ticks)).build()?;
        }
        let setups = self
            .tunings
            .iter()
            .map(|tuning| Setup::new().handling(tuning.handling(&rules)));
        Ok(Match::with_setups(rules.clone(), setups, self.seed)?)
    }
}

impl Display for Deal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} rules, seed {}", self.rules, self.seed)?;
        match self.seconds {
            Some(seconds) => write!(formatter, ", {seconds} s"),
            None => Ok(()),
        }
    }
}
