//! What a replay needs to know of this game.

use core::time::Duration;

use game_support::replay::{Conduct, Elapsed, Pace, Recordable};

use super::step::Step;
use crate::game::{Action, ActionError, Events, Game, StepError};
use crate::rules::Allowance;

/// The trial stones that take about as long as the slowest input that needs none.
const TRIALS_PER_UNIT: u64 = 100;

impl Recordable for Game {
    type Step = Step;
    type Events = Events;
    type StepError = StepError;
    type Time = Elapsed;
    type Held = ();

    const MAX_STEPS: usize = 1 << 20;
    const CHECKSUM_INTERVAL: u64 = 1;
    const WORK_LIMIT: u64 = 1 << 17;

    fn wait_step((): (), Elapsed(time): Elapsed) -> Step {
        Step::Advance(time)
    }

    fn as_wait(step: &Step) -> Option<((), Elapsed)> {
        match *step {
            Step::Advance(time) => Some(((), Elapsed(time))),
            _ => None,
        }
    }

    fn play_input(&mut self, input: &Step, work: &mut u64) -> Result<Events, StepError> {
        // Only a pass can spend all of this, since it has every empty point judged.
        let trials = Self::WORK_LIMIT * TRIALS_PER_UNIT;
        let allowance = &mut Allowance::new(trials);
        let events = match *input {
            Step::Action(action) => self.apply_within(None, action, allowance)?,
            Step::ActionAs(seat, action) => self.apply_within(Some(seat), action, allowance)?,
            Step::ActionWith(action, ref edits) => {
                self.apply_with_within(action, edits, allowance)?
            }
            Step::Edit(ref edit) => self.edit(edit.clone())?,
            Step::Advance(time) => self.advance(time),
        };
        *work += (trials - allowance.left()) / TRIALS_PER_UNIT;
        self.cache_checksum();
        Ok(events)
    }

    fn time_to_play(&self) -> Result<Elapsed, StepError> {
        let seat = self.seat_to_act().ok_or(ActionError::GameOver)?;
        let left = self.clock(seat).map_or(Duration::MAX, |clock| clock.left());
        Ok(Elapsed(left))
    }

    fn play_wait(&mut self, (): &(), Elapsed(time): Elapsed) -> Events {
        self.advance(time)
    }

    fn append(all: &mut Events, later: Events) {
        all.append(later);
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn work(input: &Step) -> u64 {
        match input {
            Step::ActionWith(_, edits) => 1 + edits.len() as u64,
            _ => 1,
        }
    }

    fn clone_work(&self) -> u64 {
        // A board alone takes as much memory as some dozens of entries.
        64 + self.history().len() as u64 / 2
    }

    fn conduct(&self, input: &Step) -> Conduct {
        match input {
            Step::Edit(_) => Conduct::Edit,
            Step::ActionWith(_, edits) if !edits.is_empty() => Conduct::Edit,
            Step::Action(action) | Step::ActionAs(_, action) | Step::ActionWith(action, _) => {
                match action {
                    Action::Undo | Action::AcceptUndo => Conduct::Undo,
                    Action::Resign => Conduct::Resignation,
                    Action::Place(_) => Conduct::Move,
                    _ => Conduct::Fair,
                }
            }
            Step::Advance(_) => Conduct::Fair,
        }
    }

    fn human_pace(&self) -> Option<Pace> {
        // For both seats together. The burst covers a bot that lays out an opening at once.
        self.rules().clock().map(|_| Pace {
            per_second: 20,
            burst: 6,
        })
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}
