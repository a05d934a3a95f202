//! Version 1 of the replay format. These types are frozen, but for a new input at the end of
//! `InputV1`: any other change needs a new version.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::v1::{EndCauseV1, GameV1, PowerUpV1};
use super::wire::{Format, List, Word};
use crate::board::{Board, Cell, Kind};
use crate::game::{Action, Edit};
use crate::replay::{Input, Replay};

type Cells<T> = List<T, { Board::MAX_CELLS }>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReplayV1 {
    start: GameV1,
    inputs: List<EntryV1, { Replay::MAX_STEPS }>,
    end: EndV1,
}

impl Format for ReplayV1 {
    const NAME: &'static str = "stars-replay";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryV1 {
    wait: Duration,
    input: InputV1,
    checksum: Word,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EndV1 {
    wait: Duration,
    checksum: Word,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum InputV1 {
    Pop(u8, u8),
    Pause,
    Resume,
    Undo,
    NextLevel,
    Remove(u8, u8),
    Paint(u8, u8, Kind),
    Shuffle,
    SetCells(Cells<(u8, u8, Kind)>),
    RemoveTiles(Cells<(u8, u8)>),
    AddScore(i64),
    AddTime(Duration),
    End(EndCauseV1),
    AddStock(PowerUpV1, i32),
}

impl ReplayV1 {
    pub(super) fn of(replay: &Replay) -> Self {
        let inputs = replay.entries().map(|(wait, entry)| EntryV1 {
            wait,
            input: InputV1::of(&entry.input),
            checksum: Word(entry.checksum),
        });
        let (wait, checksum) = replay.tail();
        let checksum = Word(checksum);
        Self {
            start: GameV1::of(replay.start()),
            inputs: List(inputs.collect()),
            end: EndV1 { wait, checksum },
        }
    }

    pub(super) fn into_replay(self) -> Result<Replay, LoadError> {
        let mut replay = Replay::new(super::checked(self.start.to_game()?)?);
        for entry in self.inputs.0 {
            replay.push_input(entry.wait, entry.input.into_input(), entry.checksum.0);
        }
        replay.push_wait(self.end.wait, self.end.checksum.0);
        Ok(replay)
    }
}

impl InputV1 {
    fn of(input: &Input) -> Self {
        match input {
            Input::Action(Action::Pop(cell)) => Self::Pop(cell.x(), cell.y()),
            Input::Action(Action::Pause) => Self::Pause,
            Input::Action(Action::Resume) => Self::Resume,
            Input::Edit(Edit::SetCells(tiles)) => {
                let tiles = tiles.iter().map(|&(cell, kind)| (cell.x(), cell.y(), kind));
                Self::SetCells(List(tiles.collect()))
            }
            Input::Edit(Edit::RemoveTiles(cells)) => {
                let cells = cells.iter().map(|cell| (cell.x(), cell.y()));
                Self::RemoveTiles(List(cells.collect()))
            }
            Input::Edit(Edit::AddScore(points)) => Self::AddScore(*points),
            Input::Edit(Edit::AddTime(time)) => Self::AddTime(*time),
            Input::Edit(Edit::End(cause)) => Self::End(EndCauseV1::of(*cause)),
            Input::Action(Action::Undo) => Self::Undo,
            Input::Action(Action::NextLevel) => Self::NextLevel,
            Input::Action(Action::Remove(cell)) => Self::Remove(cell.x(), cell.y()),
            Input::Action(Action::Paint(cell, kind)) => Self::Paint(cell.x(), cell.y(), *kind),
            Input::Action(Action::Shuffle) => Self::Shuffle,
            Input::Edit(Edit::AddStock(power_up, count)) => {
                Self::AddStock(PowerUpV1::of(*power_up), *count)
            }
        }
    }

    fn into_input(self) -> Input {
        match self {
            Self::Pop(x, y) => Input::Action(Action::Pop(Cell::new(x, y))),
            Self::Pause => Input::Action(Action::Pause),
            Self::Resume => Input::Action(Action::Resume),
            Self::SetCells(List(tiles)) => {
                let tile = |(x, y, kind)| (Cell::new(x, y), kind);
                Input::Edit(Edit::SetCells(tiles.into_iter().map(tile).collect()))
            }
            Self::RemoveTiles(List(cells)) => {
                let cells = cells.into_iter().map(|(x, y)| Cell::new(x, y));
                Input::Edit(Edit::RemoveTiles(cells.collect()))
            }
            Self::AddScore(points) => Input::Edit(Edit::AddScore(points)),
            Self::AddTime(time) => Input::Edit(Edit::AddTime(time)),
            Self::End(cause) => Input::Edit(Edit::End(cause.to_cause())),
            Self::Undo => Input::Action(Action::Undo),
            Self::NextLevel => Input::Action(Action::NextLevel),
            Self::Remove(x, y) => Input::Action(Action::Remove(Cell::new(x, y))),
            Self::Paint(x, y, kind) => Input::Action(Action::Paint(Cell::new(x, y), kind)),
            Self::Shuffle => Input::Action(Action::Shuffle),
            Self::AddStock(power_up, count) => {
                Input::Edit(Edit::AddStock(power_up.to_power_up(), count))
            }
        }
    }
}
