//! A game that counts to ten, with ticks or with durations.

use std::marker::PhantomData;

use game_support::replay::{Conduct, Full, Pace, Parts, Recordable, StorableReplay, Time};
use game_support::save::{FormatError, Storable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Clock: Time + Serialize + DeserializeOwned {}
impl<T: Time + Serialize + DeserializeOwned> Clock for T {}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toy<T> {
    pub count: u64,
    pub waited: u64,
    pub paused: bool,
    time: PhantomData<T>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step<T> {
    Count,
    Pause(bool),
    Add(u64),
    Wait(bool, T),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Refusal {
    Stopped,
    Full,
    Format(FormatError),
}

impl From<Full> for Refusal {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

impl From<FormatError> for Refusal {
    fn from(error: FormatError) -> Self {
        Self::Format(error)
    }
}

impl<T: Clock> Recordable for Toy<T> {
    type Step = Step<T>;
    type Events = u64;
    type StepError = Refusal;
    type Time = T;
    type Held = bool;

    const MAX_STEPS: usize = 40;
    const CHECKSUM_INTERVAL: u64 = 4;
    const WORK_LIMIT: u64 = 1 << 16;

    fn wait_step(held: bool, time: T) -> Step<T> {
        Step::Wait(held, time)
    }

    fn as_wait(step: &Step<T>) -> Option<(bool, T)> {
        match *step {
            Step::Wait(held, time) => Some((held, time)),
            _ => None,
        }
    }

    fn play_input(&mut self, input: &Step<T>, _: &mut u64) -> Result<u64, Refusal> {
        match *input {
            Step::Count if !self.paused => self.count += 1,
            Step::Add(more) => self.count += more,
            Step::Pause(paused) => self.paused = paused,
            _ => return Err(Refusal::Stopped),
        }
        Ok(1)
    }

    fn time_to_play(&self) -> Result<T, Refusal> {
        (!self.paused).then_some(T::MAX).ok_or(Refusal::Stopped)
    }

    fn play_wait(&mut self, _: &bool, time: T) -> u64 {
        self.waited = self.waited.wrapping_add(time.units() as u64);
        0
    }

    fn append(all: &mut u64, later: u64) {
        *all += later;
    }

    fn checksum(&self) -> u64 {
        self.count ^ self.waited << 8
    }

    fn time_unit(&self) -> (u32, u32) {
        (1, if T::TICKS { 60 } else { 1_000_000_000 })
    }

    fn work(_: &Step<T>) -> u64 {
        1
    }

    fn conduct(&self, input: &Step<T>) -> Conduct {
        match input {
            Step::Count => Conduct::Move,
            Step::Add(_) => Conduct::Edit,
            Step::Pause(true) => Conduct::Pause,
            _ => Conduct::Fair,
        }
    }

    fn human_pace(&self) -> Option<Pace> {
        Some(Pace {
            per_second: 10,
            burst: 3,
        })
    }

    fn is_over(&self) -> bool {
        self.count >= 10
    }
}

impl<T: Clock> Storable for Toy<T> {
    const KIND: &'static str = "toy-save";

    type Body = Self;
    type V1 = ();
    type LoadError = Refusal;

    fn store(&self) -> Self {
        self.clone()
    }

    fn load(body: Self) -> Result<Self, Refusal> {
        Ok(body)
    }

    fn migrate((): ()) -> Result<Self, Refusal> {
        Ok(Self::default())
    }
}

/// Format 1 is a pause, and then a wait that no recorder would write.
impl<T: Clock> StorableReplay for Toy<T> {
    const REPLAY_KIND: &'static str = "toy-replay";

    type ReplayV1 = u64;

    fn migrate_replay(units: u64) -> Result<Parts<Self>, Refusal> {
        Ok(Parts {
            format_1_inputs: 0,
            start: Self::default(),
            runs: vec![(false, units.into())],
            inputs: vec![(0, Step::Pause(true))],
            checksums: Vec::new(),
            end_checksum: 0,
        })
    }
}
