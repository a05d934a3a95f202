//! The inputs of a match, and how they are recorded and played.

use super::recordable::Stepped;
use super::tape::{Machine, Span};
use super::{Command, Recordable, Recorder, StepError, step};
use crate::game::{Action, ActionError, Edit, EditError, Events, Game, Input};
use crate::versus::{Match, Seat};

/// One entry of a match's replay: what a peer or a spectator needs to follow it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MatchStep {
    /// A call of [`Match::apply`].
    Action(Seat, Action),
    /// A call of [`Match::edit`].
    Edit(Seat, Edit),
    /// Calls of [`Match::tick`].
    Ticks {
        /// The buttons that the players hold in each.
        inputs: [Input; 2],
        /// How many there are. A longer run takes several steps.
        count: u16,
    },
}

impl Recorder<Match> {
    /// [`Match::apply`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::apply`.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<[Events; 2], ActionError> {
        let command = (seat, Command::Action(action));
        self.tape()
            .record_command(command, |versus| versus.apply(seat, action))
    }

    /// [`Match::edit`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::edit`.
    pub fn edit(&mut self, seat: Seat, edit: Edit) -> Result<[Events; 2], EditError> {
        let command = (seat, Command::Edit(edit.clone()));
        self.tape()
            .record_command(command, |versus| versus.edit(seat, edit))
    }

    /// Plays and records `step`. That is at most 65,535 ticks or one input, whoever wrote it.
    ///
    /// # Errors
    ///
    /// A [`StepError`] if it is an action or an edit that the match refuses.
    pub fn play(&mut self, step: &MatchStep) -> Result<[Events; 2], StepError> {
        Ok(match *step {
            MatchStep::Action(seat, action) => self.apply(seat, action)?,
            MatchStep::Edit(seat, ref edit) => self.edit(seat, edit.clone())?,
            MatchStep::Ticks { inputs, count } => self.hold(inputs, count),
        })
    }
}

impl Recordable for Match {
    type Input = [Input; 2];
    type Output = [Events; 2];
    type Step = MatchStep;
}

impl Stepped for Match {
    type Entry = MatchStep;

    fn entry(span: Span<[Input; 2], (Seat, Command)>) -> MatchStep {
        match span {
            Span::Ticks(inputs, count) => MatchStep::Ticks { inputs, count },
            Span::Command((seat, Command::Action(action))) => MatchStep::Action(*seat, *action),
            Span::Command((seat, Command::Edit(edit))) => MatchStep::Edit(*seat, edit.clone()),
        }
    }

    fn plain((_, command): &(Seat, Command)) -> &Command {
        command
    }

    fn append(all: &mut [Events; 2], later: &[Events; 2]) {
        all.iter_mut()
            .zip(later)
            .for_each(|(all, later)| all.append(later));
    }
}

impl Machine for Match {
    type Held = [Input; 2];
    type Command = (Seat, Command);
    type Events = [Events; 2];

    #[inline]
    fn run_tick(&mut self, held: [Input; 2]) -> Result<[Events; 2], StepError> {
        step::check_time_passes(self.game(Seat::First))?;
        Ok(self.tick(held))
    }

    fn run_command(&mut self, (seat, command): &Self::Command) -> Result<[Events; 2], StepError> {
        Ok(match command {
            Command::Action(action) => self.apply(*seat, *action)?,
            Command::Edit(edit) => self.edit(*seat, edit.clone())?,
        })
    }

    fn digest(&self) -> u64 {
        self.checksum()
    }

    fn digest_work(&self) -> u64 {
        self.games.iter().map(Game::digest_work).sum()
    }

    fn work((_, command): &Self::Command) -> u64 {
        Game::work(command)
    }
}
