//! The state machine: actions and edits in, events out.

mod action;
mod event;
mod history;
mod layout;
mod seat;
mod status;

// The API docs list the methods of `Game` in this order.
mod state;

mod play;

mod check;

mod opening;
mod setup;

mod edit;

mod checksum;

use alloc::vec::Vec;

pub use action::{Action, ActionError};
pub(crate) use checksum::RunningChecksum;
pub use edit::{Edit, EditError, EndCause};
pub use event::{Event, Events, EventsIntoIter};
pub use history::Entry;
use layout::Layout;
use opening::Progress;
pub use seat::Seat;
pub use setup::{Setup, SetupError};
pub use status::{Outcome, Status};

use crate::board::{Board, Color};
use crate::rules::Rules;

/// A whole game: its rules, position, history and result. `Display` draws it as text.
///
/// Two games are equal when they have the same rules, start and history. To compare positions
/// alone, compare their [boards](Game::board).
///
/// ```
/// use gomoku_core::{Action, Game, Rules};
///
/// let mut game = Game::new(Rules::freestyle());
/// game.apply(Action::Place("h8".parse()?))?;
/// assert!(game.apply(Action::Place("h8".parse()?)).is_err());
/// println!("{game}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Layout,
    history: Vec<Entry>,
    board: Board,
    to_move: Color,
    black_seat: Seat,
    progress: Progress,
    outcome: Option<Outcome>,
}
