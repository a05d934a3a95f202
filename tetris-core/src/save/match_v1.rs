//! A match and its replay in version 1 of their formats. Names and order are fixed for good.

use core::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::check::{LoadError, require};
use super::frozen::frozen_enum;
use super::game_v1::GameV1;
use super::step_v1::{CommandV1, HeldV1};
use super::tape_v1::TapeV1;
use super::wire::Format;
use crate::game::{Game, Input};
use crate::replay::Command;
use crate::versus::{Match, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchV1 {
    one: GameV1,
    two: GameV1,
}

impl Format for MatchV1 {
    const NAME: &'static str = "tetris-match";
}

impl From<&Match> for MatchV1 {
    fn from(live: &Match) -> Self {
        let [one, two] = live.games.each_ref().map(GameV1::from);
        Self { one, two }
    }
}

impl TryFrom<MatchV1> for Match {
    type Error = LoadError;

    fn try_from(stored: MatchV1) -> Result<Self, LoadError> {
        let (one, two) = (Game::try_from(stored.one)?, Game::try_from(stored.two)?);
        require("rules", one.rules() == two.rules())?;
        require("ticks", one.ticks() == two.ticks())?;
        require("stage", one.phase().is_some() == two.phase().is_some())?;
        require(
            "paused",
            discriminant(&one.status()) == discriminant(&two.status()),
        )?;
        Ok(Self { games: [one, two] })
    }
}

pub(super) type MatchReplayV1 = TapeV1<MatchV1, BothHeldV1, PlayerCommandV1>;

impl Format for MatchReplayV1 {
    const NAME: &'static str = "tetris-match-replay";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BothHeldV1(HeldV1, HeldV1);

impl From<[Input; 2]> for BothHeldV1 {
    fn from([one, two]: [Input; 2]) -> Self {
        Self(one.into(), two.into())
    }
}

impl From<BothHeldV1> for [Input; 2] {
    fn from(BothHeldV1(one, two): BothHeldV1) -> Self {
        [one.into(), two.into()]
    }
}

frozen_enum!(PlayerV1 for Player { One, Two });

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PlayerCommandV1(PlayerV1, CommandV1);

impl From<&(Player, Command)> for PlayerCommandV1 {
    fn from((player, command): &(Player, Command)) -> Self {
        Self((*player).into(), command.into())
    }
}

impl From<PlayerCommandV1> for (Player, Command) {
    fn from(PlayerCommandV1(player, command): PlayerCommandV1) -> Self {
        (player.into(), command.into())
    }
}
