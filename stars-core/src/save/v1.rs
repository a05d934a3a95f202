//! Format 1, which is only read. These types are frozen.

use alloc::vec;
use core::time::Duration;

use game_support::replay::Parts;
use game_support::wire::{List, Word};
use serde::Deserialize;

use super::body::Body;
use super::check::LoadError;
use crate::board::{Board, Cell, Kind};
use crate::game::{
    Action, Counts, Edit, EndCause, Game, History, Outcome, PastMove, State, Status,
};
use crate::replay::{Replay, Step};
use crate::rules::{EndBonus, Levels, Options, PowerUp, Scoring, Stock};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameV1 {
    rules: RulesV1,
    board: Board,
    score: u64,
    time_left: Option<Duration>,
    status: StatusV1,
    seed: Word,
    deals: u64,
    refills: u64,
    shuffles: u64,
    level: u32,
    moves_left: Option<u32>,
    #[serde(with = "StockV1")]
    stock: Stock,
    history: List<MoveV1, { History::MAX_LEN }>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesV1 {
    width: u8,
    height: u8,
    kinds: u8,
    min_group: u16,
    scoring: Scoring,
    time_limit: Option<Duration>,
    bonus_min_group: u16,
    bonus_per_tile: Duration,
    allow_pause: bool,
    refill: bool,
    collapse: bool,
    clearable: bool,
    end_bonus: EndBonus,
    levels: Levels,
    move_limit: Option<u32>,
    allow_undo: bool,
    #[serde(with = "StockV1")]
    stock: Stock,
}

#[derive(Deserialize)]
#[serde(remote = "Stock", deny_unknown_fields)]
struct StockV1 {
    remove: u32,
    paint: u32,
    shuffle: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveV1 {
    board: Board,
    moves_left: Option<u32>,
    points: u64,
    time: Duration,
    power_up: Option<PowerUp>,
    deals: u64,
    refills: u64,
    shuffles: u64,
}

#[derive(Debug, Deserialize)]
enum StatusV1 {
    Playing,
    Paused,
    LevelFinished,
    TimeUp,
    Cleared,
    NoMoves,
    OutOfMoves,
    TargetMissed,
    Ended(EndCause),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplayV1 {
    start: GameV1,
    inputs: List<TimedStepV1, { Replay::MAX_STEPS }>,
    end: EndV1,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct TimedStepV1 {
    wait: Duration,
    input: StepV1,
    checksum: Word,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct EndV1 {
    wait: Duration,
    checksum: Word,
}

#[derive(Debug, Deserialize)]
enum StepV1 {
    Pop(u8, u8),
    Pause,
    Resume,
    Undo,
    NextLevel,
    Remove(u8, u8),
    Paint(u8, u8, Kind),
    Shuffle,
    SetCells(List<(u8, u8, Kind), { Board::MAX_CELLS }>),
    RemoveTiles(List<(u8, u8), { Board::MAX_CELLS }>),
    AddScore(i64),
    AddTime(Duration),
    End(EndCause),
    AddStock(PowerUp, i32),
}

/// A value of a live type: these fields as in `$from`, those that are spelt out, and every later
/// one at its old value.
macro_rules! migrated {
    ($type:ident from $from:ident { $($same:ident),* ; $($field:ident: $value:expr),* }) => {{
        #[allow(clippy::needless_update)]
        let live = $type { $($same: $from.$same,)* $($field: $value,)* ..$type::default() };
        live
    }};
}

impl GameV1 {
    pub(super) fn into_game(self) -> Result<Game, LoadError> {
        let rules = self.rules;
        let past_move = |past: MoveV1| {
            migrated!(PastMove from past {
                board, moves_left, points, time, power_up;
                drawn: migrated!(Counts from past { deals, refills, shuffles; })
            })
        };
        let status = match self.status {
            StatusV1::Playing => Status::Playing,
            StatusV1::Paused => Status::Paused,
            StatusV1::LevelFinished => Status::LevelFinished,
            StatusV1::TimeUp => Status::Over(Outcome::TimeUp),
            StatusV1::Cleared => Status::Over(Outcome::Cleared),
            StatusV1::NoMoves => Status::Over(Outcome::NoMoves),
            StatusV1::OutOfMoves => Status::Over(Outcome::OutOfMoves),
            StatusV1::TargetMissed => Status::Over(Outcome::TargetMissed),
            StatusV1::Ended(cause) => Status::Over(Outcome::Ended { cause }),
        };
        let body = Body {
            rules: migrated!(Options from rules {
                width, height, kinds, scoring, time_limit, bonus_per_tile, allow_pause, refill,
                collapse, clearable, end_bonus, levels, move_limit, allow_undo, stock;
                min_group: rules.min_group.into(), bonus_min_group: rules.bonus_min_group.into()
            }),
            state: migrated!(State from self {
                board, score, time_left, level, moves_left, stock; status: status
            }),
            seed: self.seed,
            drawn: migrated!(Counts from self { deals, refills, shuffles; }),
            history: self.history.0.into_iter().map(past_move).collect(),
        };
        body.into_game()
    }
}

impl ReplayV1 {
    pub(super) fn into_parts(self) -> Result<Parts<Game>, LoadError> {
        let steps = self.inputs.0;
        let waits = steps.iter().map(|step| step.wait).chain([self.end.wait]);
        Ok(Parts {
            format_1_inputs: 0,
            start: self.start.into_game()?,
            runs: vec![((), waits.map(|wait| wait.as_nanos()).sum())],
            checksums: steps.iter().map(|step| step.checksum.0).collect(),
            end_checksum: self.end.checksum.0,
            inputs: (steps.into_iter())
                .map(|step| (step.wait.as_nanos(), step.input.into_step()))
                .collect(),
        })
    }
}

impl StepV1 {
    fn into_step(self) -> Step {
        match self {
            Self::Pop(x, y) => Step::Action(Action::Pop(Cell::new(x, y))),
            Self::Pause => Step::Action(Action::Pause),
            Self::Resume => Step::Action(Action::Resume),
            Self::Undo => Step::Action(Action::Undo),
            Self::NextLevel => Step::Action(Action::NextLevel),
            Self::Remove(x, y) => Step::Action(Action::Remove(Cell::new(x, y))),
            Self::Paint(x, y, kind) => Step::Action(Action::Paint(Cell::new(x, y), kind)),
            Self::Shuffle => Step::Action(Action::Shuffle),
            Self::SetCells(List(tiles)) => {
                let tile = |(x, y, kind)| (Cell::new(x, y), kind);
                Step::Edit(Edit::SetCells(tiles.into_iter().map(tile).collect()))
            }
            Self::RemoveTiles(List(cells)) => {
                let cells = cells.into_iter().map(|(x, y)| Cell::new(x, y));
                Step::Edit(Edit::RemoveTiles(cells.collect()))
            }
            Self::AddScore(points) => Step::Edit(Edit::AddScore(points)),
            Self::AddTime(time) => Step::Edit(Edit::AddTime(time)),
            Self::End(cause) => Step::Edit(Edit::End(cause)),
            Self::AddStock(power_up, count) => Step::Edit(Edit::AddStock(power_up, count)),
        }
    }
}
