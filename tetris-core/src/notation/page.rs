//! One page of a fumen, and the way to and from a setup.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::field::{Field, WIDTH};
use super::operation::{self, Operation};
use super::quiz::Quiz;
use super::{FumenError, comment};
use crate::board::{Board, Placement};
use crate::game::{AfterQueue, Setup};
use crate::rules::Rules;

/// The sequel of a quiz that ends the game. The editor shows it once the pieces are used up.
const END: &str = "End of queue";

/// One page of a [`Fumen`](super::Fumen): a field, perhaps a piece on it, and a comment. The
/// default is empty.
///
/// A page that was read also keeps its garbage row and its lock, rise and mirror flags. They show
/// in the fields of later pages, and are written back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenPage {
    pub(super) field: Field,
    pub(super) operation: Operation,
    pub(super) comment: String,
}

impl Default for FumenPage {
    fn default() -> Self {
        Self {
            field: Field::default(),
            operation: Operation::LOCK,
            comment: String::new(),
        }
    }
}

impl FumenPage {
    /// The board of `setup`, with its hold and queue, if it has any, as a quiz comment such as
    /// `#Q=[I](T)SZ`. With [`AfterQueue::End`], `;End of queue` follows. A fumen has no room for the
    /// rest of a setup, and [`losses`](Self::losses) names what that leaves out.
    ///
    /// # Errors
    ///
    /// [`FumenError::DoesNotFit`] unless the board is 10 wide and its stack at most 23 high,
    /// and all pieces are tetrominoes;
    /// [`FumenError::CommentTooLong`] for more than about 4,000 pieces.
    pub fn from_setup(setup: &Setup) -> Result<Self, FumenError> {
        let field = setup.board.as_ref().map(Field::from_board).transpose()?;
        if !setup
            .queue
            .iter()
            .chain(&setup.hold)
            .all(|piece| piece.is_tetromino())
        {
            return Err(FumenError::DoesNotFit);
        }
        let page = Self {
            field: field.unwrap_or_default(),
            ..Self::default()
        };
        let quiz = Quiz {
            hold: setup.hold,
            queue: setup.queue.clone(),
            sequel: (setup.after_queue == AfterQueue::End).then_some(END),
        };
        if quiz.hold.is_none() && quiz.queue.is_empty() && quiz.sequel.is_none() {
            return Ok(page);
        }
        page.with_comment(&quiz.to_string())
    }

    /// The parts of `setup` that [`from_setup`](Self::from_setup) has no room for, by the names of
    /// their methods.
    ///
    /// ```
    /// use tetris_core::{FumenPage, Setup};
    ///
    /// assert_eq!(FumenPage::losses(&Setup::new().score(800).incoming([4])), ["incoming", "score"]);
    /// ```
    pub fn losses(setup: &Setup) -> Vec<&'static str> {
        let own = || setup.clone();
        let without = [
            ("bag", own().bag([])),
            ("hold_used", own().hold_used(false)),
            ("streak", own().streak(Default::default())),
            ("incoming", own().incoming([])),
            ("score", own().score(0)),
            ("lines", own().lines(0)),
            ("handling", own().handling(None)),
        ];
        let held = without.into_iter().filter(|(_, without)| without != setup);
        held.map(|(name, _)| name).collect()
    }

    /// The page as a start: its board, and the hold and queue of a quiz comment. Without one, the
    /// queue is the page's piece, if it has any.
    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::new().board(self.board());
        match Quiz::parse(&self.comment) {
            Some(quiz) => {
                if quiz.sequel == Some(END) {
                    setup.after_queue = AfterQueue::End;
                }
                (setup.hold, setup.queue) = (quiz.hold, quiz.queue);
            }
            None => setup.queue.extend(self.piece().map(Placement::piece)),
        }
        setup
    }

    /// `rules`, changed as far as [`to_setup`](Self::to_setup) needs: 10 columns, hidden rows
    /// enough for the stack, and hold if a piece is held.
    #[must_use]
    pub fn fit_rules(&self, rules: &Rules) -> Rules {
        let mut options = rules.to_builder().0;
        let sticking_out = self.board().stack_height().saturating_sub(options.height);
        options.width = WIDTH;
        options.hidden_rows = options.hidden_rows.max(sticking_out);
        options.allow_hold |= self.to_setup().hold.is_some();
        Rules::from_valid(options)
    }

    /// The field before the page's piece locks: 10 wide and 23 high.
    pub fn board(&self) -> Board {
        self.field.to_board()
    }

    /// The piece that is drawn on the field. It may float, or overlap the stack.
    pub fn piece(&self) -> Option<Placement> {
        self.operation.piece
    }

    /// The comment, which may be carried over from an earlier page. A quiz lists the pieces that
    /// are left.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The same page with `piece` drawn on it.
    ///
    /// # Errors
    ///
    /// [`FumenError::DoesNotFit`] if it sticks out of the field, or is no tetromino.
    pub fn with_piece(mut self, piece: impl Into<Option<Placement>>) -> Result<Self, FumenError> {
        self.operation.piece = piece.into();
        let fits = self.operation.piece.is_none_or(operation::is_inside);
        fits.then_some(self).ok_or(FumenError::DoesNotFit)
    }

    /// The same page with another comment, in place of any quiz.
    ///
    /// # Errors
    ///
    /// [`FumenError::CommentTooLong`] beyond 4,095 characters, where a space or a sign may count as
    /// 3, and any other character that is not ASCII as up to 12.
    pub fn with_comment(mut self, comment: &str) -> Result<Self, FumenError> {
        comment::check(comment)?;
        self.comment = comment.into();
        Ok(self)
    }

    /// The page that follows unless it is changed: the piece is locked, full rows are gone, and a
    /// quiz has moved on.
    #[must_use]
    pub fn next_page(&self) -> Self {
        let Operation {
            piece,
            locks,
            rises,
            mirrors,
        } = self.operation;
        let locked = piece.filter(|_| locks);
        let mut field = self.field.clone();
        if let Some(piece) = locked {
            field.paint(piece);
        }
        if locks {
            field.clear_full_rows();
        }
        if locks && rises {
            field.raise_garbage_row();
        }
        if locks && mirrors {
            field.mirror();
        }
        let comment = match Quiz::parse(&self.comment) {
            Some(quiz) => quiz.comment_after(locked.map(Placement::piece)),
            None => self.comment.clone(),
        };
        Self {
            field,
            operation: Operation::LOCK,
            comment,
        }
    }
}
