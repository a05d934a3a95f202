//! How a replay plays and judges a game.

use game_support::replay::{Conduct, Pace, Recordable};

use super::held::Held;
use super::step::Step;
use crate::game::{Action, ActionError, Edit, Events, Game, Status, StepError};
use crate::rules::{Goal, Gravity};

/// The fastest sprints are at about half of this.
const HUMAN_PACE: Pace = Pace {
    per_second: 15,
    burst: 20,
};

impl Recordable for Game {
    type Step = Step;
    type Events = Events;
    type StepError = StepError;
    type Time = u16;
    type Held = Held;

    const MAX_STEPS: usize = 1 << 22;
    const CHECKSUM_INTERVAL: u64 = 256;
    const WORK_LIMIT: u64 = 1 << 23;

    fn wait_step(held: Held, count: u16) -> Step {
        let input = held.into();
        Step::Ticks { input, count }
    }

    fn as_wait(step: &Step) -> Option<(Held, u16)> {
        match *step {
            Step::Ticks { input, count } => Some((input.into(), count)),
            _ => None,
        }
    }

    fn play_input(&mut self, input: &Step, work: &mut u64) -> Result<Events, StepError> {
        if let Step::Action(action) | Step::ActionWith(action, _) = input {
            *work += work_under_gravity(self, *action);
        }
        Ok(match input {
            Step::Action(action) => self.apply(*action)?,
            Step::Edit(edit) => self.edit(edit.clone())?,
            Step::ActionWith(action, edits) => self.apply_with(*action, edits.iter().cloned())?,
            Step::Ticks { .. } => Events::default(),
        })
    }

    fn as_format_1<T>(&mut self, with: impl FnOnce(&mut Self) -> T) -> T {
        self.is_format_1 = true;
        let result = with(self);
        self.is_format_1 = false;
        result
    }

    #[inline]
    fn time_to_play(&self) -> Result<u16, StepError> {
        match self.status() {
            Status::Playing => Ok(u16::MAX),
            Status::Paused => Err(ActionError::Paused.into()),
            Status::Over(_) => Err(ActionError::GameOver.into()),
        }
    }

    #[inline]
    fn play_wait(&mut self, held: &Held, _: u16) -> Events {
        self.tick((*held).into())
    }

    fn append(all: &mut Events, later: Events) {
        all.append(later);
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn time_unit(&self) -> (u32, u32) {
        let length = self.rules().tick_length();
        (length.numerator(), length.denominator())
    }

    fn work(input: &Step) -> u64 {
        match input {
            Step::Action(action) => work_of(Some(*action), &[]),
            Step::Edit(edit) => work_of(None, core::slice::from_ref(edit)),
            Step::ActionWith(action, edits) => work_of(Some(*action), edits),
            Step::Ticks { .. } => 0,
        }
    }

    fn checksum_work(&self) -> u64 {
        self.state.supply.queue.remaining().len() as u64 / 16
    }

    fn starts_like(&self, expected: &Self) -> bool {
        let mut own = self.clone();
        if !own.rules().fixed_handling() {
            own.state.handling = expected.handling();
        }
        own == *expected
    }

    fn conduct(&self, input: &Step) -> Conduct {
        match input {
            Step::Action(action) | Step::ActionWith(action, _) if defies_gravity(self, *action) => {
                Conduct::Edit
            }
            Step::Action(action) => conduct_of(self, *action, &[]),
            Step::ActionWith(action, edits) => conduct_of(self, *action, edits),
            Step::Edit(_) => Conduct::Edit,
            Step::Ticks { .. } => Conduct::Fair,
        }
    }

    fn moves_made(&self) -> u64 {
        self.pieces_locked()
    }

    fn human_pace(&self) -> Option<Pace> {
        let is_race = matches!(
            self.rules().goal(),
            Goal::Lines(_) | Goal::Ticks(_) | Goal::GarbageRows(_) | Goal::Level(_)
        );
        (is_race
            || *self.rules().gravity() != Gravity::Off
            || self.rules().gravity_rise().is_some())
        .then_some(HUMAN_PACE)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}

pub(super) fn work_of(action: Option<Action>, edits: &[Edit]) -> u64 {
    let of_edit = |edit: &Edit| match edit {
        Edit::SetCells(cells) => 1 + cells.len() as u64,
        Edit::SetNextPieces(pieces) => 1 + pieces.len() as u64,
        _ => 1,
    };
    let of_action = |action| {
        if matches!(action, Action::Place(_)) {
            16
        } else {
            1
        }
    };
    action.map_or(0, of_action) + edits.iter().map(of_edit).sum::<u64>()
}

/// A placement under fast gravity may take a search over ticks.
pub(super) fn work_under_gravity(game: &Game, action: Action) -> u64 {
    match action {
        Action::Place(_) if game.gravity_binds() => 1024,
        _ => 0,
    }
}

/// Whether `action` is a placement that only format 1 plays. Any upload can claim that format.
pub(super) fn defies_gravity(game: &Game, action: Action) -> bool {
    game.is_format_1 && matches!(action, Action::Place(_)) && game.gravity_binds() && {
        let mut strict = game.clone();
        strict.is_format_1 = false;
        strict.check(action).is_err() && game.check(action).is_ok()
    }
}

/// Pieces count towards the pace when they lock, so no action does by itself.
pub(super) fn conduct_of(game: &impl Recordable, action: Action, edits: &[Edit]) -> Conduct {
    match action {
        _ if !edits.is_empty() => Conduct::Edit,
        Action::Pause if game.human_pace().is_some() => Conduct::Pause,
        _ => Conduct::Fair,
    }
}
