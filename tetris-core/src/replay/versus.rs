//! The inputs of a match, and how they are recorded and played.

use super::recordable::Stepped;
use super::tape::{Machine, Span};
use super::{Command, Recordable, Recorder, StepError, step};
use crate::game::{Action, ActionError, Edit, EditError, Events, Game, Input};
use crate::versus::{Match, Player};

/// One entry of a match's replay: what a peer or a spectator needs to follow it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MatchStep {
    /// A call of [`Match::apply`].
    Action(Player, Action),
    /// A call of [`Match::edit`].
    Edit(Player, Edit),
    /// Calls of [`Match::tick`].
    Ticks {
        /// The buttons that the players hold in each.
        inputs: [Input; 2],
        /// How many there are.
        count: u32,
    },
}

impl Recorder<Match> {
    /// [`Match::apply`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::apply`.
    pub fn apply(&mut self, player: Player, action: Action) -> Result<[Events; 2], ActionError> {
        let command = (player, Command::Action(action));
        self.tape()
            .record_command(command, |versus| versus.apply(player, action))
    }

    /// [`Match::edit`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Match::edit`.
    pub fn edit(&mut self, player: Player, edit: Edit) -> Result<[Events; 2], EditError> {
        let command = (player, Command::Edit(edit.clone()));
        self.tape()
            .record_command(command, |versus| versus.edit(player, edit))
    }

    /// Plays and records `step`. Each of its ticks is run, so bound a `count` from a stranger.
    ///
    /// # Errors
    ///
    /// A [`StepError`] if it is an action or an edit that the match refuses.
    pub fn play(&mut self, step: &MatchStep) -> Result<[Events; 2], StepError> {
        Ok(match *step {
            MatchStep::Action(player, action) => self.apply(player, action)?,
            MatchStep::Edit(player, ref edit) => self.edit(player, edit.clone())?,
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

    fn entry(span: Span<[Input; 2], (Player, Command)>) -> MatchStep {
        match span {
            Span::Ticks(inputs, count) => MatchStep::Ticks { inputs, count },
            Span::Command((player, Command::Action(action))) => MatchStep::Action(*player, *action),
            Span::Command((player, Command::Edit(edit))) => MatchStep::Edit(*player, edit.clone()),
        }
    }

    fn plain((_, command): &(Player, Command)) -> &Command {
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
    type Command = (Player, Command);
    type Events = [Events; 2];

    #[inline]
    fn run_tick(&mut self, held: [Input; 2]) -> Result<[Events; 2], StepError> {
        step::check_time_passes(self.game(Player::One))?;
        Ok(self.tick(held))
    }

    fn run_command(&mut self, (player, command): &Self::Command) -> Result<[Events; 2], StepError> {
        Ok(match command {
            Command::Action(action) => self.apply(*player, *action)?,
            Command::Edit(edit) => self.edit(*player, edit.clone())?,
        })
    }

    fn digest(&self) -> u64 {
        self.checksum()
    }

    fn work((_, command): &Self::Command) -> u64 {
        Game::work(command)
    }
}
