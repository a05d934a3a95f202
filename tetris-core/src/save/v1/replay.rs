//! Replays in format 1.

use game_support::replay::{Parts, Recordable};
use game_support::wire::{List, Word};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::game::{ButtonsV1, EndCauseV1, GameV1, MatchV1, OrientationV1, SpinV1};
use super::twins::twin_enum;
use crate::board::{Cell, Piece, Placement, Tile, Turn};
use crate::game::{Action, Edit, Game, Input};
use crate::replay::{AllHeld, Held, MatchStep, Step};
use crate::rules::{Handling, Move};
use crate::save::error::LoadError;
use crate::versus::{Match, Seat};

const MAX_STEPS: usize = 1 << 22;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tape<S, H, I> {
    start: S,
    /// The buttons held, and for how many ticks.
    ticks: List<(H, u64), MAX_STEPS>,
    /// The ticks since the input before, and the input.
    inputs: List<(u64, I), MAX_STEPS>,
    checksums: List<Word, MAX_STEPS>,
    end_checksum: Word,
}

impl<S, H, I> Tape<S, H, I> {
    fn load<G: Recordable>(
        self,
        start: fn(S) -> Result<G, LoadError>,
        held: fn(H) -> G::Held,
        step: fn(I) -> G::Step,
    ) -> Result<Parts<G>, LoadError> {
        let start = start(self.start)?;
        let (runs, inputs) = (self.ticks.0.into_iter(), self.inputs.0.into_iter());
        Ok(Parts {
            format_1_inputs: inputs.len() as u64,
            runs: runs.map(|(run, ticks)| (held(run), ticks.into())).collect(),
            inputs: inputs
                .map(|(wait, input)| (wait.into(), step(input)))
                .collect(),
            checksums: self.checksums.0.into_iter().map(|word| word.0).collect(),
            end_checksum: self.end_checksum.0,
            start,
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct ReplayV1(Tape<GameV1, HeldV1, StepV1>);

impl ReplayV1 {
    pub(in crate::save) fn load(self) -> Result<Parts<Game>, LoadError> {
        let step = |step| match step {
            StepV1::Action(action) => Step::Action(action.into()),
            StepV1::Edit(edit) => Step::Edit(edit.into()),
        };
        self.0.load(GameV1::load, |held| Held::from(held.0), step)
    }
}

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct MatchReplayV1(Tape<MatchV1, [HeldV1; 2], (SeatV1, StepV1)>);

impl MatchReplayV1 {
    pub(in crate::save) fn load(self) -> Result<Parts<Match>, LoadError> {
        let step = |(seat, step): (SeatV1, _)| match step {
            StepV1::Action(action) => MatchStep::Action(seat.into(), action.into()),
            StepV1::Edit(edit) => MatchStep::Edit(seat.into(), edit.into()),
        };
        let held = |both: [HeldV1; 2]| AllHeld::new(&both.map(|held| held.0));
        self.0.load(MatchV1::load, held, step)
    }
}

/// The names of the buttons in readable formats, and elsewhere a bit for each.
#[derive(Debug)]
struct HeldV1(Input);

impl<'de> Deserialize<'de> for HeldV1 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return ButtonsV1::deserialize(deserializer).map(|buttons| Self(buttons.into()));
        }
        match u32::deserialize(deserializer)? {
            bits @ ..256 => Ok(Self(Input(bits))),
            _ => Err(Error::custom("an unknown button is held")),
        }
    }
}

twin_enum!(SeatV1 for Seat { First, Second });
twin_enum!(TurnV1 for Turn { Clockwise, Anticlockwise, Half });
twin_enum!(PieceV1 for Piece { I, O, L, J, T, Z, S });
twin_enum!(TileV1 for Tile { Piece(piece: PieceV1), Garbage });
twin_enum!(ActionV1 for Action {
    Left, Right, Rotate(turn: TurnV1), SoftDrop, HardDrop, Pause, Resume,
    SetHandling(handling: Handling), Hold, Place(target: MoveV1),
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveV1 {
    piece: PieceV1,
    orientation: OrientationV1,
    x: u8,
    y: u8,
    spin: SpinV1,
}

impl From<MoveV1> for Move {
    fn from(stored: MoveV1) -> Self {
        let corner = Cell::new(stored.x, stored.y);
        let placement = Placement::new(stored.piece.into(), stored.orientation.into(), corner);
        Self::new(placement, stored.spin.into())
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StepV1 {
    Action(ActionV1),
    Edit(EditV1),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum EditV1 {
    /// The `x`, `y` and tile of each.
    SetCells(List<(u8, u8, Option<TileV1>), 1024>),
    RemoveRow(u8),
    AddGarbage {
        rows: u8,
        hole: u8,
    },
    SetNextPieces(List<PieceV1, 1024>),
    AddScore(i64),
    End(EndCauseV1),
    QueueGarbage(u8),
}

impl From<EditV1> for Edit {
    fn from(edit: EditV1) -> Self {
        let live = |(x, y, tile): (u8, u8, Option<TileV1>)| (Cell::new(x, y), tile.map(Into::into));
        match edit {
            EditV1::SetCells(cells) => Self::SetCells(cells.0.into_iter().map(live).collect()),
            EditV1::RemoveRow(y) => Self::RemoveRow(y),
            EditV1::AddGarbage { rows, hole } => Self::AddGarbage { rows, hole },
            EditV1::SetNextPieces(pieces) => {
                Self::SetNextPieces(pieces.0.into_iter().map(Into::into).collect())
            }
            EditV1::AddScore(points) => Self::AddScore(points),
            EditV1::End(cause) => Self::End(cause.into()),
            EditV1::QueueGarbage(lines) => Self::QueueGarbage(lines),
        }
    }
}
