//! What the two sides agree on before they play.

use std::fmt::{self, Display};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use examples::Failure;
use serde::{Deserialize, Serialize};
use tetris_core::{Goal, Match, Rules};

// What one side asks for. Whatever it leaves out is up to the other.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
pub struct Wishes {
    /// The rules [default: the other player's, or guideline]
    #[arg(long, value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    pub rules: Option<String>,

    /// Deal from this seed [default: the other player's, or a fresh one]
    #[arg(long)]
    pub seed: Option<u64>,

    /// End the match after this time, when the higher score wins
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    pub seconds: Option<u32>,
}

/// The host's wishes, and a seed in case neither side has chosen one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub wishes: Wishes,
    pub spare_seed: u64,
}

/// All that it takes to deal the same match on both sides.
#[derive(Debug, PartialEq, Eq)]
pub struct Terms {
    rules: String,
    seed: u64,
    seconds: Option<u32>,
}

impl Terms {
    /// Both sides work this out, so both get the same terms or the same complaint.
    pub fn agree(offer: &Offer, guest: &Wishes) -> Result<Self, String> {
        let host = &offer.wishes;
        // A name from the network may hold anything, so it is shown escaped.
        for name in [host, guest]
            .into_iter()
            .filter_map(|side| side.rules.as_deref())
        {
            if !Rules::preset_names().any(|known| known == name) {
                return Err(format!("the other player asks for unknown rules, {name:?}"));
            }
        }
        let rules = common("--rules", host.rules.as_deref(), guest.rules.as_deref())?;
        Ok(Self {
            rules: rules.unwrap_or("guideline").into(),
            seed: common("--seed", host.seed, guest.seed)?.unwrap_or(offer.spare_seed),
            seconds: common("--seconds", host.seconds, guest.seconds)?,
        })
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn deal(&self) -> Result<Match, Failure> {
        let mut rules = Rules::preset(&self.rules)?;
        if let Some(seconds) = self.seconds {
            let ticks = rules.ticks_in(Duration::from_secs(seconds.into()));
            rules = rules.to_builder().goal(Goal::Ticks(ticks)).build()?;
        }
        Ok(Match::new(rules, self.seed))
    }
}

impl Display for Terms {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} rules, seed {}", self.rules, self.seed)?;
        match self.seconds {
            Some(seconds) => write!(formatter, ", {seconds} s"),
            None => Ok(()),
        }
    }
}

fn common<T: PartialEq + Display>(
    option: &str,
    host: Option<T>,
    guest: Option<T>,
) -> Result<Option<T>, String> {
    match (host, guest) {
        (Some(host), Some(guest)) if host != guest => Err(format!(
            "the host asks for {option} {host} and the guest for {option} {guest}; \
             give the same on both sides, or leave it out on one"
        )),
        (host, guest) => Ok(host.or(guest)),
    }
}
