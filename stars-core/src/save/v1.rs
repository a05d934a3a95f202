//! Version 1 of the save format. These types are frozen: a change needs a new version.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::rules_v1::{RulesV1, StockV1};
use super::tiles::Rows;
use super::wire::{Format, List, Word};
use crate::game::{Counts, Dealer, EndCause, Game, History, Outcome, PastMove, Status};
use crate::rules::PowerUp;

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
    shuffles: u64,
    level: u32,
    moves_left: Option<u32>,
    stock: StockV1,
    /// Latest first.
    history: List<MoveV1, { History::MAX_LEN }>,
}

impl Format for GameV1 {
    const NAME: &'static str = "stars-save";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveV1 {
    board: Rows,
    moves_left: Option<u32>,
    points: u64,
    time: Duration,
    power_up: Option<PowerUpV1>,
    deals: u64,
    refills: u64,
    shuffles: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum PowerUpV1 {
    Remove,
    Paint,
    Shuffle,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum StatusV1 {
    Playing,
    Paused,
    LevelFinished,
    TimeUp,
    Cleared,
    NoMoves,
    OutOfMoves,
    TargetMissed,
    Ended(EndCauseV1),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum EndCauseV1 {
    Won,
    Lost,
    TimeUp,
    Forfeit,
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
            deals: game.dealer.counts.deals,
            refills: game.dealer.counts.refills,
            shuffles: game.dealer.counts.shuffles,
            level: game.level,
            moves_left: game.moves_left,
            stock: StockV1::of(|power_up| game.stock(power_up)),
            history: List(game.history.iter().map(MoveV1::of).collect()),
        }
    }

    /// The game, with valid rules and a valid board that are not yet checked against the rest.
    pub(super) fn to_game(&self) -> Result<Game, LoadError> {
        let mut history = History::default();
        for past in self.history.0.iter().rev() {
            history.push(past.to_move()?);
        }
        Ok(Game {
            rules: self.rules.to_rules().map_err(LoadError::Rules)?,
            board: self.board.to_board().map_err(LoadError::Board)?,
            score: self.score,
            time_left: self.time_left,
            status: self.status.to_status(),
            dealer: Dealer {
                seed: self.seed.0,
                counts: Counts {
                    deals: self.deals,
                    refills: self.refills,
                    shuffles: self.shuffles,
                },
            },
            level: self.level,
            moves_left: self.moves_left,
            stock: [self.stock.remove, self.stock.paint, self.stock.shuffle],
            history,
        })
    }
}

impl MoveV1 {
    fn of(past: &PastMove) -> Self {
        Self {
            board: Rows::of(&past.board),
            moves_left: past.moves_left,
            points: past.points,
            time: past.time,
            power_up: past.power_up.map(PowerUpV1::of),
            deals: past.drawn.deals,
            refills: past.drawn.refills,
            shuffles: past.drawn.shuffles,
        }
    }

    fn to_move(&self) -> Result<PastMove, LoadError> {
        Ok(PastMove {
            board: self.board.to_board().map_err(LoadError::Board)?,
            moves_left: self.moves_left,
            points: self.points,
            time: self.time,
            power_up: self.power_up.map(PowerUpV1::to_power_up),
            drawn: Counts {
                deals: self.deals,
                refills: self.refills,
                shuffles: self.shuffles,
            },
        })
    }
}

impl PowerUpV1 {
    pub(super) fn of(power_up: PowerUp) -> Self {
        match power_up {
            PowerUp::Remove => Self::Remove,
            PowerUp::Paint => Self::Paint,
            PowerUp::Shuffle => Self::Shuffle,
        }
    }

    pub(super) fn to_power_up(self) -> PowerUp {
        match self {
            Self::Remove => PowerUp::Remove,
            Self::Paint => PowerUp::Paint,
            Self::Shuffle => PowerUp::Shuffle,
        }
    }
}

impl EndCauseV1 {
    pub(super) fn of(cause: EndCause) -> Self {
        match cause {
            EndCause::Won => Self::Won,
            EndCause::Lost => Self::Lost,
            EndCause::TimeUp => Self::TimeUp,
            EndCause::Forfeit => Self::Forfeit,
        }
    }

    pub(super) fn to_cause(self) -> EndCause {
        match self {
            Self::Won => EndCause::Won,
            Self::Lost => EndCause::Lost,
            Self::TimeUp => EndCause::TimeUp,
            Self::Forfeit => EndCause::Forfeit,
        }
    }
}

impl StatusV1 {
    fn of(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Paused => Self::Paused,
            Status::Over(Outcome::TimeUp) => Self::TimeUp,
            Status::LevelFinished => Self::LevelFinished,
            Status::Over(Outcome::Cleared) => Self::Cleared,
            Status::Over(Outcome::NoMoves) => Self::NoMoves,
            Status::Over(Outcome::OutOfMoves) => Self::OutOfMoves,
            Status::Over(Outcome::TargetMissed) => Self::TargetMissed,
            Status::Over(Outcome::Ended { cause }) => Self::Ended(EndCauseV1::of(cause)),
        }
    }

    fn to_status(&self) -> Status {
        match self {
            Self::Playing => Status::Playing,
            Self::Paused => Status::Paused,
            Self::TimeUp => Status::Over(Outcome::TimeUp),
            Self::LevelFinished => Status::LevelFinished,
            Self::Cleared => Status::Over(Outcome::Cleared),
            Self::NoMoves => Status::Over(Outcome::NoMoves),
            Self::OutOfMoves => Status::Over(Outcome::OutOfMoves),
            Self::TargetMissed => Status::Over(Outcome::TargetMissed),
            Self::Ended(cause) => Status::Over(Outcome::Ended {
                cause: cause.to_cause(),
            }),
        }
    }
}
