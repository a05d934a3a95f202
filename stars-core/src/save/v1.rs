//! Version 1 of the save format. These types are frozen: a change needs a new version.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::tiles::Rows;
use super::wire::{Format, Word};
use crate::game::{Dealer, EndCause, Game, Outcome, Status};
use crate::rules::{Rules, RulesError, Scoring};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameV1 {
    rules: RulesV1,
    board: Rows,
    score: u64,
    time_left: Option<Duration>,
    status: StatusV1,
    seed: Word,
    deals: u64,
    refills: u64,
}

impl Format for GameV1 {
    const NAME: &'static str = "stars-save";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesV1 {
    width: u8,
    height: u8,
    kinds: u8,
    min_group: u16,
    scoring: ScoringV1,
    time_limit: Option<Duration>,
    bonus_min_group: u16,
    bonus_per_tile: Duration,
    allow_pause: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum ScoringV1 {
    Square { factor: u32, offset: u16 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum StatusV1 {
    Playing,
    Paused,
    TimeUp,
    Won,
    Lost,
    Abandoned,
}

impl GameV1 {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            rules: RulesV1::of(&game.rules),
            board: Rows::of(&game.board),
            score: game.score,
            time_left: game.time_left,
            status: StatusV1::of(game.status),
            seed: Word(game.dealer.seed),
            deals: game.dealer.deals,
            refills: game.dealer.refills,
        }
    }

    /// The game, with valid rules and a valid board that are not yet checked against the rest.
    pub(super) fn to_game(&self) -> Result<Game, LoadError> {
        Ok(Game {
            rules: self.rules.to_rules()?,
            board: self.board.to_board()?,
            score: self.score,
            time_left: self.time_left,
            status: self.status.to_status(),
            dealer: Dealer {
                seed: self.seed.0,
                deals: self.deals,
                refills: self.refills,
            },
        })
    }
}

impl RulesV1 {
    fn of(rules: &Rules) -> Self {
        Self {
            width: rules.width(),
            height: rules.height(),
            kinds: rules.kinds(),
            min_group: rules.min_group() as u16,
            scoring: match *rules.scoring() {
                Scoring::Square { factor, offset } => ScoringV1::Square { factor, offset },
            },
            time_limit: rules.time_limit(),
            bonus_min_group: rules.bonus_min_group() as u16,
            bonus_per_tile: rules.bonus_per_tile(),
            allow_pause: rules.allow_pause(),
        }
    }

    fn to_rules(&self) -> Result<Rules, RulesError> {
        Rules::timed()
            .to_builder()
            .width(self.width)
            .height(self.height)
            .kinds(self.kinds)
            .min_group(self.min_group.into())
            .scoring(match self.scoring {
                ScoringV1::Square { factor, offset } => Scoring::Square { factor, offset },
            })
            .time_limit(self.time_limit)
            .bonus_min_group(self.bonus_min_group.into())
            .bonus_per_tile(self.bonus_per_tile)
            .allow_pause(self.allow_pause)
            .build()
    }
}

impl StatusV1 {
    fn of(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Paused => Self::Paused,
            Status::Over(Outcome::TimeUp) => Self::TimeUp,
            Status::Over(Outcome::Ended { cause }) => match cause {
                EndCause::Won => Self::Won,
                EndCause::Lost => Self::Lost,
                EndCause::Abandoned => Self::Abandoned,
            },
        }
    }

    fn to_status(&self) -> Status {
        let ended = |cause| Status::Over(Outcome::Ended { cause });
        match self {
            Self::Playing => Status::Playing,
            Self::Paused => Status::Paused,
            Self::TimeUp => Status::Over(Outcome::TimeUp),
            Self::Won => ended(EndCause::Won),
            Self::Lost => ended(EndCause::Lost),
            Self::Abandoned => ended(EndCause::Abandoned),
        }
    }
}
