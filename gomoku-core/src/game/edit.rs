//! What the host does.

use super::status::has_two_winners;
use super::{Entry, Event, Events, Game, Outcome, Seat};
use crate::board::{BoardError, Color, Point};

/// What the host does. It is not an [`Action`](crate::Action), so a client cannot send one, and no
/// undo reaches past it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Edit {
    /// Adds, replaces or removes a stone, and leaves the turn alone. A five or a full board ends
    /// the game as after a move, so to rearrange stones, remove before adding.
    SetStone {
        /// The point to change.
        point: Point,
        /// What it is to hold.
        stone: Option<Color>,
    },
    /// Ends the game.
    End(EndCause),
}

/// Why the host [ends a game](Edit::End).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub enum EndCause {
    /// A player ran out of time.
    TimeUp {
        /// That player.
        loser: Seat,
    },
    /// A player left, or broke the host's rules.
    Forfeit {
        /// That player.
        loser: Seat,
    },
    /// Both players agreed to a draw.
    AgreedDraw,
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such point.
    #[error("{}", BoardError::OffBoard { point: *point })]
    #[non_exhaustive]
    OffBoard {
        /// The point that was asked for.
        point: Point,
    },
    /// No more points can be set, because the history has 65,536 entries. The game can still be
    /// played out or ended, and [`Game::to_setup`] starts one with the history cleared.
    #[error("the history is too long to set another point")]
    HistoryFull,
    /// No point can be set during an opening, whose turns count on the stones before them.
    #[error("no point can be set during the opening")]
    InOpening,
    /// The change would give both colours a winning run, as cutting an overline short can.
    #[error("both colours would have five in a row")]
    TwoWinners,
}

impl Game {
    /// The length of history at which setting a point is refused. Only setting points lets a game
    /// go on without end, so this bounds a save.
    pub(crate) const EDITABLE_HISTORY: usize = 1 << 16;

    /// Changes the game as its host.
    ///
    /// ```
    /// use gomoku_core::{Action, Edit, EndCause, Game, Rules, Seat};
    ///
    /// let mut game = Game::new(Rules::freestyle());
    /// game.apply(Action::Place("h8".parse()?))?;
    /// game.edit(Edit::End(EndCause::TimeUp { loser: Seat::Second }))?;
    /// assert_eq!(game.winning_seat(), Some(Seat::First));
    /// assert!(game.apply(Action::Undo).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or the point cannot be set. The game is then unchanged.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        if self.is_over() {
            return Err(EditError::GameOver);
        }
        let mut events = Events::default();
        match edit {
            Edit::SetStone { point, stone } => self.set_stone(point, stone, &mut events)?,
            Edit::End(cause) => self.end(self.outcome_of(cause), &mut events),
        }
        self.history.push(Entry::Edit { edit });
        Ok(events)
    }

    fn outcome_of(&self, cause: EndCause) -> Outcome {
        let winner = |loser: Seat| self.color_of(loser.opponent());
        match cause {
            EndCause::TimeUp { loser } => Outcome::TimeUp {
                winner: winner(loser),
            },
            EndCause::Forfeit { loser } => Outcome::Forfeit {
                winner: winner(loser),
            },
            EndCause::AgreedDraw => Outcome::AgreedDraw,
        }
    }

    fn set_stone(
        &mut self,
        point: Point,
        after: Option<Color>,
        events: &mut Events,
    ) -> Result<(), EditError> {
        if !self.board.contains(point) {
            return Err(EditError::OffBoard { point });
        }
        if self.stage().is_some() {
            return Err(EditError::InOpening);
        }
        if self.history.len() >= Self::EDITABLE_HISTORY {
            return Err(EditError::HistoryFull);
        }
        let before = self.board.get(point);
        self.board.put(point, after);
        if has_two_winners(&self.rules, &self.board) {
            self.board.put(point, before);
            return Err(EditError::TwoWinners);
        }
        events.push(Event::StoneSet {
            point,
            before,
            after,
        });
        self.end_if_decided(events);
        Ok(())
    }
}
