//! The stored form of a game: its start and its history, which loading plays again.

use alloc::vec::Vec;

use game_support::wire::{List, bounded, is_default};
use serde::{Deserialize, Serialize};

use super::error::LoadError;
use crate::board::{Board, Color, Point};
use crate::game::{Action, Edit, EditError, Entry, Events, Game, Later, Seat, Setup, StepError};
use crate::rules::{Allowance, Options, RulesBuilder};

/// Leaves ample room for the moves that can follow the last point that the host sets.
const MAX_HISTORY: usize = 4 * Game::EDITABLE_HISTORY;

pub(super) type History = List<StoredEntry, MAX_HISTORY>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub(super) rules: Options,
    pub(super) start: Start,
    pub(super) history: History,
    /// Follows from the rest. It shows a reader the position, and exposes a damaged history.
    pub(super) board: Board,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) state: Later,
}

impl Body {
    pub(super) fn new(game: &Game) -> Self {
        let inputs = game
            .history()
            .chunk_by(|_, next| next.riding_edit().is_some());
        Self {
            rules: game.rules().0.clone(),
            start: Start::new(&game.at_start()),
            history: inputs.map(StoredEntry::new).collect(),
            board: game.board().clone(),
            state: game.later.clone(),
        }
    }

    pub(super) fn load(&self) -> Result<Game, LoadError> {
        let rules = RulesBuilder(self.rules.clone())
            .build()
            .map_err(LoadError::Rules)?;
        let mut game =
            Game::with_setup(rules, self.start.clone().into()).map_err(LoadError::Setup)?;
        let (length, limit) = (self.history.0.len(), Allowance::FOR_A_FILE);
        let mut allowance = Allowance::new(limit);
        for (index, entry) in self.history.0.iter().enumerate() {
            let played = entry.play(&mut game, &mut allowance);
            if allowance.is_spent() {
                return Err(LoadError::TooMuchWork { limit });
            }
            played.map_err(|cause| refusal(index, cause))?;
        }
        if *game.board() != self.board {
            return Err(LoadError::BoardMismatch);
        }
        game.later = self.state.clone();
        if !game.has_sound_clocks() {
            return Err(LoadError::Clock);
        }
        if let Some(asker) = game.later.undo_request.take() {
            let asked = game.apply_as(asker, Action::AskUndo);
            asked.map_err(|cause| refusal(length, cause.into()))?;
        }
        Ok(game)
    }
}

fn refusal(index: usize, cause: StepError) -> LoadError {
    match cause {
        StepError::Action(cause) => LoadError::Action { index, cause },
        StepError::Edit(cause) => LoadError::Edit { index, cause },
    }
}

/// Format 1 has the same fields, so a new one needs a copy of these in the migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    /// Absent when the board is empty.
    #[serde(skip_serializing_if = "is_default")]
    board: Option<Board>,
    to_move: Color,
    black_seat: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    skip_opening: bool,
}

impl Start {
    fn new(start: &Game) -> Self {
        Self {
            board: Some(start.board().clone())
                .filter(|board| *board != start.rules().empty_board()),
            to_move: start.to_move(),
            black_seat: start.seat_of(Color::Black),
            skip_opening: start.skips_opening(),
        }
    }
}

impl From<Start> for Setup {
    fn from(start: Start) -> Self {
        let setup = Self::new()
            .to_move(start.to_move)
            .black_seat(start.black_seat);
        let setup = start.board.into_iter().fold(setup, Self::board);
        if start.skip_opening {
            setup.skip_opening()
        } else {
            setup
        }
    }
}

/// Format 1 reads it too, so it grows only at the end.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum StoredEntry {
    Place(Point),
    Resign(Seat),
    Edit(Edit),
    Pass,
    Choose(Color),
    Defer,
    Declare(u8),
    Offer(Point),
    ActionWith(
        Action,
        #[serde(deserialize_with = "bounded::<{ Game::MAX_EDITS }, _, _>")] Vec<Edit>,
    ),
}

impl StoredEntry {
    /// Takes an entry, and the edits that rode on it.
    fn new(entries: &[Entry]) -> Self {
        let edits = Vec::from_iter(entries.iter().filter_map(Entry::riding_edit).cloned());
        match (&entries[0], entries[0].turn()) {
            (_, Some((_, action))) if !edits.is_empty() => Self::ActionWith(action, edits),
            (&Entry::Place { point, .. }, _) => Self::Place(point),
            (&Entry::Resign { seat }, _) => Self::Resign(seat),
            (Entry::Edit { edit, .. }, _) => Self::Edit(edit.clone()),
            (Entry::Pass { .. }, _) => Self::Pass,
            (&Entry::Decide { action, .. }, _) => match action {
                Action::Choose(color) => Self::Choose(color),
                Action::Declare(count) => Self::Declare(count),
                Action::Offer(point) => Self::Offer(point),
                Action::Defer => Self::Defer,
                _ => unreachable!("{action:?} is no decision"),
            },
        }
    }

    fn play(&self, game: &mut Game, allowance: &mut Allowance) -> Result<Events, StepError> {
        let (seat, action) = match *self {
            Self::Edit(ref edit) => return Ok(game.edit(edit.clone())?),
            Self::ActionWith(action, _) if !action.takes_turn() => {
                return Err(EditError::NoTurn.into());
            }
            Self::ActionWith(action, ref edits) => {
                return game.apply_with_within(action, edits, allowance);
            }
            Self::Resign(seat) => (Some(seat), Action::Resign),
            Self::Place(point) => (None, Action::Place(point)),
            Self::Pass => (None, Action::Pass),
            Self::Choose(color) => (None, Action::Choose(color)),
            Self::Defer => (None, Action::Defer),
            Self::Declare(count) => (None, Action::Declare(count)),
            Self::Offer(point) => (None, Action::Offer(point)),
        };
        Ok(game.apply_within(seat, action, allowance)?)
    }
}
