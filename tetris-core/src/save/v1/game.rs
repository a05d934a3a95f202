//! A game and a match in format 1.

use alloc::vec::Vec;

use game_support::save::FormatError;
use game_support::wire::List;
use serde::Deserialize;

use super::rules::RulesV1;
use super::twins::{twin_enum, twin_struct};
use crate::board::{Board, Cell, Orientation, Piece, Placement};
use crate::chance::Seed;
use crate::game::{
    Active, AfterQueue, Ahead, Attacks, Button, Controls, EndCause, Game, Garbage, Input, Outcome,
    Queue, Side, Stage, State, Supply, Wait,
};
use crate::rules::{Bag, Handling, Memory, Options, Spin, Streak};
use crate::save::check::{checked_game, checked_match, checked_rules, require};
use crate::save::error::LoadError;
use crate::versus::Match;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameV1 {
    rules: RulesV1,
    board: Board,
    stage: StageV1,
    paused: bool,
    supply: SupplyV1,
    hold: Option<char>,
    hold_used: bool,
    combo: u16,
    back_to_back: bool,
    garbage: GarbageV1,
    handling: Handling,
    controls: ControlsV1,
    score: u64,
    lines: u32,
    pieces_locked: u64,
    ticks: u64,
}

impl GameV1 {
    #[allow(clippy::needless_update)]
    pub(in crate::save) fn load(self) -> Result<Game, LoadError> {
        let supply = self.supply;
        let state = State {
            board: self.board,
            stage: self.stage.load()?,
            paused: self.paused,
            supply: Supply {
                queue: supply.queue,
                after_queue: supply.after_queue,
                ahead: supply.ahead,
                memory: Memory {
                    bag: supply.bag,
                    last: supply.last.map(named).transpose()?,
                    ..Memory::default()
                },
                seed: supply.seed,
                drawn: supply.drawn,
                ..Supply::default()
            },
            held: self.hold.map(named).transpose()?,
            hold_used: self.hold_used,
            streak: Streak::new(self.combo, self.back_to_back),
            garbage: self.garbage.into(),
            handling: self.handling,
            controls: self.controls.into(),
            score: self.score,
            lines: self.lines,
            pieces_locked: self.pieces_locked,
            ticks: self.ticks,
            ..State::default()
        };
        let mut options = Options::from(self.rules);
        options.leveling = options.leveling.of_format_1(options.start_level);
        checked_game(checked_rules(options)?, state)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchV1 {
    first: GameV1,
    second: GameV1,
}

impl MatchV1 {
    pub(in crate::save) fn load(self) -> Result<Match, LoadError> {
        let games = [self.first.load()?, self.second.load()?];
        require("rules", games[0].rules() == games[1].rules())?;
        checked_match(games.into(), Vec::new())
    }
}

twin_enum!(OrientationV1 for Orientation { North, East, South, West });
twin_enum!(SpinV1 for Spin { None, Mini, Full });
twin_enum!(EndCauseV1 for EndCause { Won, Lost, TimeUp, Forfeit });
twin_enum!(OutcomeV1 for Outcome {
    BlockOut, TopOut, OutOfPieces, Ended { cause: EndCauseV1 }, LockOut, GoalReached
});
twin_enum!(ButtonV1 for Button {
    Left, Right, SoftDrop, HardDrop, RotateClockwise, RotateAnticlockwise, RotateHalf, Hold
});
twin_struct!(GarbageV1 for Garbage { attacks: Attacks, begun: bool, hole: Option<u8>, drawn: u64 });
twin_struct!(ControlsV1 for Controls {
    held: ButtonsV1, side: Option<Side>, shift_charge: u32, soft_drop_charge: u32,
    soft_dropping: bool,
});

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub(super) struct ButtonsV1(List<ButtonV1, 16>);

impl From<ButtonsV1> for Input {
    fn from(buttons: ButtonsV1) -> Self {
        buttons.0.0.into_iter().map(Button::from).collect()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[rustfmt::skip]
enum StageV1 {
    Falling {
        piece: char, orientation: OrientationV1, x: u8, y: u8, fall: u32, hang: u16, rested: u16,
        resets: u8, lowest: u8, soft_rows: u8, spin: SpinV1,
    },
    Clearing { waited: u16, length: u16, entry: u16 },
    Entering(Wait),
    Over(OutcomeV1),
}

impl StageV1 {
    #[rustfmt::skip]
    #[allow(clippy::needless_update)]
    fn load(self) -> Result<Stage, LoadError> {
        Ok(match self {
            Self::Falling {
                piece, orientation, x, y, fall, hang, rested, resets, lowest, soft_rows, spin,
            } => Stage::Active(Active {
                placement: Placement::new(named(piece)?, orientation.into(), Cell::new(x, y)),
                fall, hang, rested, resets, lowest, soft_rows, spin: spin.into(),
                ..Active::default()
            }),
            Self::Clearing { waited, length, entry } => Stage::Clearing(Wait { waited, length }, entry),
            Self::Entering(wait) => Stage::Entering(wait),
            Self::Over(outcome) => Stage::Over(outcome.into()),
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SupplyV1 {
    queue: Queue,
    after_queue: AfterQueue,
    ahead: Ahead,
    bag: Bag,
    last: Option<char>,
    seed: Seed,
    drawn: u64,
}

fn named(letter: char) -> Result<Piece, FormatError> {
    let unknown = || FormatError::Unreadable(alloc::format!("{letter:?} is not a piece"));
    Piece::from_letter(letter).ok_or_else(unknown)
}
