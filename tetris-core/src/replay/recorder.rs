//! Recording.

use alloc::vec::Vec;

use game_support::replay::{Full, Recordable, Recording};

use super::aliases::{Playback, PlaybackError, Position, Replay};
use super::held::AllHeld;
use super::step::{MatchStep, Step};
use crate::game::{
    Action, ActionError, Edit, EditError, Event, Events, Game, Input, MAX_ITEMS, StepError,
};
use crate::versus::{Match, MatchEvents, Seat};

/// A game or a [`Match`] that keeps its [`Replay`]. Call it in place of the game.
///
/// Refused inputs, and ticks while the game is paused or over, are not recorded. A replay holds
/// 2^22 actions, edits and runs of equal buttons: about four days of play. Then the recorder
/// refuses all input, so nothing is ever played unrecorded.
///
/// ```
/// use tetris_core::{Action, Game, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::basic(), 7));
/// recorder.apply(Action::HardDrop)?;
/// for _ in 0..500 {
///     recorder.tick(Input::NONE);
/// }
/// assert_eq!(recorder.replay().steps().count(), 2);
/// # Ok::<(), tetris_core::ActionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder<G: Recordable = Game>(Recording<G>);

impl<G: Recordable<Time = u16, StepError = StepError>> Recorder<G> {
    game_support::recorder! {
        game: G, step: G::Step, events: G::Events, replay: Replay<G>, playback: Playback<G>,
    }
}

impl Recorder<Game> {
    /// [`Game::tick`], recorded. A full recorder gives [`Event::ReplayFull`] and plays nothing.
    #[inline]
    pub fn tick(&mut self, input: Input) -> Events {
        self.0.wait(&input.into(), 1).unwrap_or_else(refusal)
    }

    /// [`Game::apply`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply`, and [`ActionError::ReplayFull`].
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        self.0
            .input(Step::Action(action), |game| game.apply(action))
    }

    /// [`Game::apply_with`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply_with`, and [`ActionError::ReplayFull`].
    pub fn apply_with(
        &mut self,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Events, StepError> {
        self.play(&Step::ActionWith(action, listed(edits)))
    }

    /// [`Game::edit`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Game::edit`, and [`EditError::ReplayFull`].
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        self.0
            .input(Step::Edit(edit.clone()), |game| game.edit(edit))
    }
}

impl Recorder<Match> {
    /// [`Match::tick`], recorded. A full recorder gives [`Event::ReplayFull`] and plays nothing.
    #[inline]
    pub fn tick<const N: usize>(&mut self, inputs: [Input; N]) -> [Events; N] {
        self.tick_all(&inputs).into()
    }

    /// [`Match::tick_all`], recorded. A full recorder gives [`Event::ReplayFull`] and plays nothing.
    pub fn tick_all(&mut self, inputs: &[Input]) -> MatchEvents {
        let players = self.game().games().len();
        let held = AllHeld::new(&inputs[..inputs.len().min(players)]);
        match self.0.wait(&held, 1) {
            Ok(events) if !events.is_empty() => events,
            // Time stands still, or the replay is full.
            unplayed => {
                let mut events = MatchEvents::none(players);
                events.fill(unplayed.map_or_else(refusal, |_| Events::default()));
                events
            }
        }
    }

    /// [`Match::apply`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::apply`, and [`ActionError::ReplayFull`].
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<MatchEvents, ActionError> {
        self.0.input(MatchStep::Action(seat, action), |versus| {
            versus.apply(seat, action)
        })
    }

    /// [`Match::apply_with`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::apply_with`, and [`ActionError::ReplayFull`].
    pub fn apply_with(
        &mut self,
        seat: Seat,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<MatchEvents, StepError> {
        self.play(&MatchStep::ActionWith(seat, action, listed(edits)))
    }

    /// [`Match::edit`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::edit`, and [`EditError::ReplayFull`].
    pub fn edit(&mut self, seat: Seat, edit: Edit) -> Result<MatchEvents, EditError> {
        self.0.input(MatchStep::Edit(seat, edit.clone()), |versus| {
            versus.edit(seat, edit)
        })
    }
}

/// One more than the limit is enough to refuse an endless list.
fn listed(edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
    edits.into_iter().take(MAX_ITEMS + 1).collect()
}

#[cold]
fn refusal(_: Full) -> Events {
    let mut events = Events::default();
    events.push(Event::ReplayFull);
    events
}
