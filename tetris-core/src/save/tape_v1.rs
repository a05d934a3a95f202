//! A replay in version 1 of its format. Names and order are fixed for good.

use core::mem;

use serde::{Deserialize, Serialize};

use super::check::{LoadError, require};
use super::game_v1::GameV1;
use super::step_v1::{CommandV1, HeldV1};
use super::wire::{Format, List, Word};
use crate::replay::tape::{CHECKSUM_INTERVAL, MAX_CHECKSUMS, MAX_STEPS, Machine, Tape};

/// Centuries at any usual tick length, and far from an overflow.
const MAX_TICKS: u64 = 1 << 40;

pub(super) type ReplayV1 = TapeV1<GameV1, HeldV1, CommandV1>;

impl Format for ReplayV1 {
    const NAME: &'static str = "tetris-replay";
}

/// A tape, from the stored forms of its start, its buttons and its commands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TapeV1<S, H, C> {
    start: S,
    /// The buttons held, and for how many ticks.
    ticks: List<(H, u64), MAX_STEPS>,
    /// The ticks since the input before, and the input.
    inputs: List<(u64, C), MAX_STEPS>,
    checksums: List<Word, MAX_CHECKSUMS>,
    end_checksum: Word,
}

impl<S, H, C> TapeV1<S, H, C> {
    pub(super) fn store<'a, M: Machine>(tape: &'a Tape<M>) -> Self
    where
        S: From<&'a M>,
        H: From<M::Held>,
        C: From<&'a M::Command>,
    {
        let runs = gaps(tape.timeline.runs()).map(|(count, &held)| (held.into(), count));
        let inputs = gaps(tape.timeline.commands()).map(|(wait, command)| (wait, command.into()));
        Self {
            start: (&tape.start).into(),
            ticks: List(runs.collect()),
            inputs: List(inputs.collect()),
            checksums: List(tape.checksums.iter().copied().map(Word).collect()),
            end_checksum: Word(tape.end_checksum()),
        }
    }

    pub(super) fn load<M: Machine>(self) -> Result<Tape<M>, LoadError>
    where
        S: TryInto<M, Error = LoadError>,
        H: Into<M::Held>,
        C: Into<M::Command>,
    {
        require(
            "inputs",
            self.ticks.0.len() + self.inputs.0.len() <= MAX_STEPS,
        )?;
        let mut tape = Tape::new(self.start.try_into()?);
        let timeline = &mut tape.timeline;
        for (held, count) in self.ticks.0 {
            require(
                "ticks",
                (1..=MAX_TICKS - timeline.end().ticks()).contains(&count),
            )?;
            timeline.push_ticks(held.into(), count);
        }
        let mut tick = 0;
        for (wait, command) in self.inputs.0 {
            require("inputs", wait <= timeline.end().ticks() - tick)?;
            tick += wait;
            timeline.push_command(tick, command.into());
        }
        let due = timeline.end().moves() / CHECKSUM_INTERVAL;
        require("checksums", self.checksums.0.len() as u64 <= due)?;
        tape.checksums = self.checksums.0.into_iter().map(|word| word.0).collect();
        tape.seal(self.end_checksum.0);
        Ok(tape)
    }
}

/// Each entry with the ticks since the one before.
fn gaps<T>(entries: &[(u64, T)]) -> impl Iterator<Item = (u64, &T)> {
    let mut last = 0;
    entries
        .iter()
        .map(move |(tick, entry)| (tick - mem::replace(&mut last, *tick), entry))
}
