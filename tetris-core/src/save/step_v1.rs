//! Buttons, actions and edits in version 1 of the replay format. Names and order are fixed for
//! good.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::frozen::frozen_enum;
use super::game_v1::{ButtonV1, EndCauseV1, MAX_HELD, OrientationV1, SpinV1};
use super::rules_v1::HandlingV1;
use super::wire::List;
use crate::board::{Cell, Piece, Placement, Tile, Turn};
use crate::game::{Action, Button, Edit, Input, MAX_ITEMS};
use crate::replay::Command;
use crate::rules::Move;

/// The buttons of a tick: their names in readable formats, and elsewhere a number with a bit for
/// each, in the order of [`ButtonV1`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HeldV1(Input);

impl From<Input> for HeldV1 {
    fn from(input: Input) -> Self {
        Self(input)
    }
}

impl From<HeldV1> for Input {
    fn from(held: HeldV1) -> Self {
        held.0
    }
}

fn bit(button: Button) -> u32 {
    1 << ButtonV1::from(button) as u32
}

impl Serialize for HeldV1 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            crate::set_serde::serialize(self.0.buttons().map(ButtonV1::from), serializer)
        } else {
            serializer.serialize_u32(self.0.buttons().map(bit).sum())
        }
    }
}

impl<'de> Deserialize<'de> for HeldV1 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let names = List::<ButtonV1, MAX_HELD>::deserialize(deserializer)?;
            return Ok(Self(names.0.into_iter().map(Button::from).collect()));
        }
        let bits = u32::deserialize(deserializer)?;
        if bits >> Button::ALL.len() != 0 {
            return Err(Error::custom("an unknown button is held"));
        }
        let buttons = Button::ALL.into_iter();
        Ok(Self(
            buttons.filter(|&button| bits & bit(button) != 0).collect(),
        ))
    }
}

frozen_enum!(TurnV1 for Turn { Clockwise, Anticlockwise, Half });
frozen_enum!(PieceV1 for Piece { I, O, L, J, T, Z, S });
frozen_enum!(TileV1 for Tile { Piece(piece: PieceV1), Garbage });
frozen_enum!(ActionV1 for Action {
    Left, Right, Rotate(turn: TurnV1), SoftDrop, HardDrop, Pause, Resume,
    SetHandling(handling: HandlingV1), Hold, Place(target: MoveV1),
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveV1 {
    piece: PieceV1,
    orientation: OrientationV1,
    x: u8,
    y: u8,
    spin: SpinV1,
}

impl From<Move> for MoveV1 {
    fn from(live: Move) -> Self {
        let placement = live.placement();
        Self {
            piece: placement.piece().into(),
            orientation: placement.orientation().into(),
            x: placement.corner().x(),
            y: placement.corner().y(),
            spin: live.spin().into(),
        }
    }
}

impl From<MoveV1> for Move {
    fn from(stored: MoveV1) -> Self {
        let corner = Cell::new(stored.x, stored.y);
        let placement = Placement::new(stored.piece.into(), stored.orientation.into(), corner);
        Self::new(placement, stored.spin.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum CommandV1 {
    Action(ActionV1),
    Edit(EditV1),
}

impl From<&Command> for CommandV1 {
    fn from(command: &Command) -> Self {
        match command {
            Command::Action(action) => Self::Action((*action).into()),
            Command::Edit(edit) => Self::Edit(edit.into()),
        }
    }
}

impl From<CommandV1> for Command {
    fn from(command: CommandV1) -> Self {
        match command {
            CommandV1::Action(action) => Self::Action(action.into()),
            CommandV1::Edit(edit) => Self::Edit(edit.into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(super) enum EditV1 {
    /// The `x`, `y` and tile of each.
    SetCells(List<(u8, u8, Option<TileV1>), MAX_ITEMS>),
    RemoveRow(u8),
    AddGarbage {
        rows: u8,
        hole: u8,
    },
    SetNextPieces(List<PieceV1, MAX_ITEMS>),
    AddScore(i64),
    End(EndCauseV1),
    QueueGarbage(u8),
}

impl From<&Edit> for EditV1 {
    fn from(edit: &Edit) -> Self {
        let stored =
            |&(cell, tile): &(Cell, Option<Tile>)| (cell.x(), cell.y(), tile.map(Into::into));
        match *edit {
            Edit::SetCells(ref cells) => Self::SetCells(List(cells.iter().map(stored).collect())),
            Edit::RemoveRow(y) => Self::RemoveRow(y),
            Edit::AddGarbage { rows, hole } => Self::AddGarbage { rows, hole },
            Edit::SetNextPieces(ref pieces) => {
                Self::SetNextPieces(List(pieces.iter().map(|&piece| piece.into()).collect()))
            }
            Edit::AddScore(points) => Self::AddScore(points),
            Edit::End(cause) => Self::End(cause.into()),
            Edit::QueueGarbage(lines) => Self::QueueGarbage(lines),
        }
    }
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
