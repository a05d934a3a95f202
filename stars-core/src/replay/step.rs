//! What a replay is made of, and how a game plays it.

use alloc::vec::Vec;
use core::time::Duration;

use game_support::replay::{Conduct, Pace, Recordable};
#[cfg(feature = "serde")]
use game_support::wire::bounded;

use crate::game::{Action, ActionError, Edit, Event, Events, Game, Status, StepError};

/// One thing that a player, the host or the clock does to a game.
///
/// A step can be an edit, so take only [`Action`]s from a client that you do not trust.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Step {
    /// A call of [`Game::apply`].
    Action(Action),
    /// A call of [`Game::edit`].
    Edit(Edit),
    /// Any number of calls of [`Game::advance`] that add up to this time.
    Advance(Duration),
    /// A call of [`Game::apply_with`].
    ActionWith(
        Action,
        #[cfg_attr(
            feature = "serde",
            serde(deserialize_with = "bounded::<{ Game::MAX_EDITS }, _, _>")
        )]
        Vec<Edit>,
    ),
}

fn listed_cells(edit: &Edit) -> u64 {
    match edit {
        Edit::SetCells(tiles) => tiles.len() as u64,
        Edit::RemoveTiles(cells) => cells.len() as u64,
        _ => 0,
    }
}

fn cell_count(game: &Game) -> u64 {
    u64::from(game.rules().width()) * u64::from(game.rules().height())
}

impl Recordable for Game {
    type Step = Step;
    type Events = Events;
    type StepError = StepError;
    type Time = Duration;
    type Held = ();

    const MAX_STEPS: usize = 1 << 20;
    const CHECKSUM_INTERVAL: u64 = 1;
    const WORK_LIMIT: u64 = 1 << 21;

    fn wait_step((): (), time: Duration) -> Step {
        Step::Advance(time)
    }

    fn as_wait(step: &Step) -> Option<((), Duration)> {
        match *step {
            Step::Advance(time) => Some(((), time)),
            _ => None,
        }
    }

    fn play_input(&mut self, input: &Step, work: &mut u64) -> Result<Events, StepError> {
        let events = match input {
            Step::Action(action) => self.apply(*action)?,
            Step::Edit(edit) => self.edit(edit.clone())?,
            Step::Advance(time) => self.advance(*time),
            Step::ActionWith(action, edits) => self.apply_with(*action, edits.iter().cloned())?,
        };
        let is_draw =
            |event: &&Event| matches!(event, Event::Dealt { .. } | Event::Shuffled { .. });
        // A board that can be cleared takes a search.
        let per_cell = if self.rules().clearable() { 16 } else { 1 };
        let draws = events.iter().filter(is_draw).count() as u64;
        *work += events.len() as u64 / 16 + draws * cell_count(self) * per_cell / 2;
        // Each link of a chain may go over the whole board, and report nothing.
        let links = events
            .iter()
            .filter(|event| matches!(event, Event::Fired { .. }));
        *work += links.count() as u64 * cell_count(self) / 32;
        Ok(events)
    }

    fn time_to_play(&self) -> Result<Duration, StepError> {
        match self.status() {
            Status::Playing => Ok(self.time_left().unwrap_or(Duration::MAX)),
            Status::Paused => Err(ActionError::Paused.into()),
            Status::LevelFinished => Err(ActionError::LevelFinished.into()),
            Status::Over(_) => Err(ActionError::GameOver.into()),
        }
    }

    fn play_wait(&mut self, (): &(), time: Duration) -> Events {
        self.advance(time)
    }

    fn append(all: &mut Events, later: Events) {
        all.append(later);
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn work(input: &Step) -> u64 {
        1 + match input {
            Step::Edit(edit) => listed_cells(edit),
            Step::ActionWith(_, edits) => edits.iter().map(|edit| 1 + listed_cells(edit)).sum(),
            Step::Action(_) | Step::Advance(_) => 0,
        }
    }

    fn checksum_work(&self) -> u64 {
        cell_count(self) / 32
    }

    /// The match names every action, so that a new one has to be weighed here.
    fn conduct(&self, input: &Step) -> Conduct {
        let of_action = |action| match action {
            Action::Pop(_) | Action::Remove(_) | Action::Paint(..) | Action::Shuffle => {
                Conduct::Move
            }
            Action::Undo => Conduct::Undo,
            Action::Pause if self.time_left().is_some() => Conduct::Pause,
            Action::Pause | Action::Resume | Action::NextLevel => Conduct::Fair,
        };
        match *input {
            Step::ActionWith(_, ref edits) if !edits.is_empty() => Conduct::EditedMove,
            Step::Action(action) | Step::ActionWith(action, _) => of_action(action),
            Step::Edit(_) => Conduct::Edit,
            Step::Advance(_) => Conduct::Fair,
        }
    }

    fn human_pace(&self) -> Option<Pace> {
        self.time_left().map(|_| Pace {
            per_second: 20,
            burst: 40,
        })
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}
