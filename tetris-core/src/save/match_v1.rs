//! A match and its replay in version 1 of their formats. Names and order are fixed for good.

use serde::{Deserialize, Serialize};

use super::check::{LoadError, require};
use super::frozen::frozen_enum;
use super::game_v1::GameV1;
use super::step_v1::{CommandV1, HeldV1};
use super::tape_v1::TapeV1;
use super::wire::Format;
use crate::game::{Game, Input};
use crate::replay::Command;
use crate::versus::{Match, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchV1 {
    first: GameV1,
    second: GameV1,
}

impl Format for MatchV1 {
    const NAME: &'static str = "tetris-match";
}

impl From<&Match> for MatchV1 {
    fn from(live: &Match) -> Self {
        let [first, second] = live.games.each_ref().map(GameV1::from);
        Self { first, second }
    }
}

impl TryFrom<MatchV1> for Match {
    type Error = LoadError;

    fn try_from(stored: MatchV1) -> Result<Self, LoadError> {
        let (first, second) = (
            Game::try_from(stored.first)?,
            Game::try_from(stored.second)?,
        );
        require("rules", first.rules() == second.rules())?;
        require("ticks", first.ticks() == second.ticks())?;
        require("stage", first.is_over() == second.is_over())?;
        require("paused", first.state().paused == second.state().paused)?;
        Ok(Self {
            games: [first, second],
        })
    }
}

pub(super) type MatchReplayV1 = TapeV1<MatchV1, BothHeldV1, SeatCommandV1>;

impl Format for MatchReplayV1 {
    const NAME: &'static str = "tetris-match-replay";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BothHeldV1(HeldV1, HeldV1);

impl From<[Input; 2]> for BothHeldV1 {
    fn from([first, second]: [Input; 2]) -> Self {
        Self(first.into(), second.into())
    }
}

impl From<BothHeldV1> for [Input; 2] {
    fn from(BothHeldV1(first, second): BothHeldV1) -> Self {
        [first.into(), second.into()]
    }
}

frozen_enum!(SeatV1 for Seat { First, Second });

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatCommandV1(SeatV1, CommandV1);

impl From<&(Seat, Command)> for SeatCommandV1 {
    fn from((seat, command): &(Seat, Command)) -> Self {
        Self((*seat).into(), command.into())
    }
}

impl From<SeatCommandV1> for (Seat, Command) {
    fn from(SeatCommandV1(seat, command): SeatCommandV1) -> Self {
        (seat.into(), command.into())
    }
}
