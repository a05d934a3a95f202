//! A game in version 1 of the save format. Names and order are fixed for good.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::board_v1::BoardV1;
use super::check::{LoadError, checked_game, require};
use super::frozen::frozen_enum;
use super::rules_v1::{HandlingV1, RulesV1};
use super::wire::{Format, List, Word};
use crate::board::{Cell, Orientation, Piece, Placement};
use crate::game::{
    Active, AfterQueue, Ahead, Button, Controls, EndCause, Game, Garbage, MAX_ATTACKS, Outcome,
    Queue, Side, Stage, State, Supply, Wait,
};
use crate::rules::{MAX_PREVIEW, Memory, Spin, Streak};

/// Well above the number of buttons.
pub(super) const MAX_HELD: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameV1 {
    rules: RulesV1,
    board: BoardV1,
    stage: StageV1,
    paused: bool,
    supply: SupplyV1,
    hold: Option<char>,
    hold_used: bool,
    combo: u16,
    back_to_back: bool,
    garbage: GarbageV1,
    handling: HandlingV1,
    controls: ControlsV1,
    score: u64,
    lines: u32,
    pieces_locked: u64,
    ticks: u64,
}

impl Format for GameV1 {
    const NAME: &'static str = "tetris-save";
}

impl From<&Game> for GameV1 {
    fn from(game: &Game) -> Self {
        let state = game.state();
        Self {
            rules: game.rules().into(),
            board: (&state.board).into(),
            stage: state.stage.into(),
            paused: state.paused,
            supply: (&state.supply).into(),
            hold: state.held.map(Piece::letter),
            hold_used: state.hold_used,
            combo: state.streak.combo(),
            back_to_back: state.streak.back_to_back(),
            garbage: (&state.garbage).into(),
            handling: state.handling.into(),
            controls: state.controls.into(),
            score: state.score,
            lines: state.lines,
            pieces_locked: state.pieces_locked,
            ticks: state.ticks,
        }
    }
}

impl TryFrom<GameV1> for Game {
    type Error = LoadError;

    fn try_from(game: GameV1) -> Result<Self, LoadError> {
        let rules = game.rules.try_into().map_err(LoadError::Rules)?;
        let state = State {
            board: game.board.load().map_err(LoadError::Board)?,
            stage: game.stage.try_into()?,
            paused: game.paused,
            supply: game.supply.try_into()?,
            held: game.hold.map(named).transpose()?,
            hold_used: game.hold_used,
            streak: Streak::new(game.combo, game.back_to_back),
            garbage: game.garbage.into(),
            handling: game.handling.into(),
            controls: game.controls.into(),
            score: game.score,
            lines: game.lines,
            pieces_locked: game.pieces_locked,
            ticks: game.ticks,
        };
        checked_game(rules, state)
    }
}

frozen_enum!(OrientationV1 for Orientation { North, East, South, West });
frozen_enum!(EndCauseV1 for EndCause { Won, Lost, TimeUp, Forfeit });
frozen_enum!(OutcomeV1 for Outcome {
    BlockOut, TopOut, OutOfPieces, Ended { cause: EndCauseV1 }, LockOut, GoalReached
});
frozen_enum!(SpinV1 for Spin { None, Mini, Full });
frozen_enum!(AfterQueueV1 for AfterQueue { Continue, End });
frozen_enum!(SideV1 for Side { Left, Right });
frozen_enum!(ButtonV1 for Button {
    Left, Right, SoftDrop, HardDrop, RotateClockwise, RotateAnticlockwise, RotateHalf, Hold
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum StageV1 {
    Falling {
        piece: char,
        orientation: OrientationV1,
        x: u8,
        y: u8,
        fall: u32,
        hang: u16,
        rested: u16,
        resets: u8,
        lowest: u8,
        soft_rows: u8,
        spin: SpinV1,
    },
    Clearing {
        waited: u16,
        length: u16,
        entry: u16,
    },
    Entering {
        waited: u16,
        length: u16,
    },
    Over(OutcomeV1),
}

impl From<Stage> for StageV1 {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Active(Active {
                placement,
                fall,
                hang,
                rested,
                resets,
                lowest,
                soft_rows,
                spin,
            }) => Self::Falling {
                piece: placement.piece().letter(),
                orientation: placement.orientation().into(),
                x: placement.corner().x(),
                y: placement.corner().y(),
                fall,
                hang,
                rested,
                resets,
                lowest,
                soft_rows,
                spin: spin.into(),
            },
            Stage::Clearing(Wait { waited, length }, entry) => Self::Clearing {
                waited,
                length,
                entry,
            },
            Stage::Entering(Wait { waited, length }) => Self::Entering { waited, length },
            Stage::Over(outcome) => Self::Over(outcome.into()),
        }
    }
}

impl TryFrom<StageV1> for Stage {
    type Error = LoadError;

    fn try_from(stage: StageV1) -> Result<Self, LoadError> {
        Ok(match stage {
            StageV1::Falling {
                piece,
                orientation,
                x,
                y,
                fall,
                hang,
                rested,
                resets,
                lowest,
                soft_rows,
                spin,
            } => {
                let placement = Placement::new(named(piece)?, orientation.into(), Cell::new(x, y));
                Self::Active(Active {
                    placement,
                    fall,
                    hang,
                    rested,
                    resets,
                    lowest,
                    soft_rows,
                    spin: spin.into(),
                })
            }
            StageV1::Clearing {
                waited,
                length,
                entry,
            } => Self::Clearing(Wait { waited, length }, entry),
            StageV1::Entering { waited, length } => Self::Entering(Wait { waited, length }),
            StageV1::Over(outcome) => Self::Over(outcome.into()),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SupplyV1 {
    /// A letter for each piece.
    queue: String,
    after_queue: AfterQueueV1,
    /// The pieces that have been drawn for the preview.
    ahead: String,
    /// The pieces left in a bag that has been begun.
    bag: String,
    /// The last piece of the NES randomizer.
    last: Option<char>,
    seed: Word,
    drawn: u64,
}

impl From<&Supply> for SupplyV1 {
    fn from(supply: &Supply) -> Self {
        Self {
            queue: supply
                .queue
                .remaining()
                .iter()
                .map(|piece| piece.letter())
                .collect(),
            after_queue: supply.after_queue.into(),
            ahead: supply.ahead.iter().map(Piece::letter).collect(),
            bag: supply.memory.bag().map(Piece::letter).collect(),
            last: supply.memory.last().map(Piece::letter),
            seed: Word(supply.seed),
            drawn: supply.drawn,
        }
    }
}

impl TryFrom<SupplyV1> for Supply {
    type Error = LoadError;

    fn try_from(supply: SupplyV1) -> Result<Self, LoadError> {
        let pieces = |letters: &str| letters.chars().map(named).collect::<Result<Vec<_>, _>>();
        let ahead = pieces(&supply.ahead)?;
        require("ahead", ahead.len() <= MAX_PREVIEW)?;
        Ok(Self {
            queue: Queue::new(&pieces(&supply.queue)?),
            ahead: Ahead::new(&ahead),
            memory: Memory::new(pieces(&supply.bag)?, supply.last.map(named).transpose()?),
            after_queue: supply.after_queue.into(),
            seed: supply.seed.0,
            drawn: supply.drawn,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GarbageV1 {
    attacks: List<u16, MAX_ATTACKS>,
    begun: bool,
    hole: Option<u8>,
    drawn: u64,
}

impl From<&Garbage> for GarbageV1 {
    fn from(garbage: &Garbage) -> Self {
        Self {
            attacks: List(garbage.attacks().collect()),
            begun: garbage.begun,
            hole: garbage.hole,
            drawn: garbage.drawn,
        }
    }
}

impl From<GarbageV1> for Garbage {
    fn from(stored: GarbageV1) -> Self {
        let mut garbage = Self::with_attacks(stored.attacks.0.into_iter());
        (garbage.begun, garbage.hole, garbage.drawn) = (stored.begun, stored.hole, stored.drawn);
        garbage
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ControlsV1 {
    held: List<ButtonV1, MAX_HELD>,
    side: Option<SideV1>,
    shift_charge: u32,
    soft_drop_charge: u32,
    soft_dropping: bool,
}

impl From<Controls> for ControlsV1 {
    fn from(controls: Controls) -> Self {
        Self {
            held: List(controls.held.buttons().map(Into::into).collect()),
            side: controls.side.map(Into::into),
            shift_charge: controls.shift_charge,
            soft_drop_charge: controls.soft_drop_charge,
            soft_dropping: controls.soft_dropping,
        }
    }
}

impl From<ControlsV1> for Controls {
    fn from(controls: ControlsV1) -> Self {
        Self {
            held: controls.held.0.into_iter().map(Button::from).collect(),
            side: controls.side.map(Into::into),
            shift_charge: controls.shift_charge,
            soft_drop_charge: controls.soft_drop_charge,
            soft_dropping: controls.soft_dropping,
        }
    }
}

fn named(letter: char) -> Result<Piece, LoadError> {
    Piece::from_letter(letter).ok_or(LoadError::UnknownPiece { symbol: letter })
}
