//! Starting a game, and reading where it stands.

use alloc::vec::Vec;
use core::fmt;

use game_support::Checksum;

use super::clock::Clock;
use super::event::{Event, Events};
use super::history::Entry;
use super::progress::Progress;
use super::seat::Seat;
use super::status::{Outcome, Status};
use crate::board::{Board, Color, Point};
use crate::rules::{MOST_OFFERS, Opening, Rules};

/// A whole game: its rules, position, history and result. `Display` draws it as text.
///
/// Two games are equal when they have the same rules, start, history and clocks. To compare
/// positions alone, compare their [boards](Game::board).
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
    pub(super) rules: Rules,
    /// The seat that held black at the start. The rest of the start follows from the history.
    pub(super) first_black_seat: Seat,
    pub(super) history: Vec<Entry>,
    pub(super) board: Board,
    pub(super) to_move: Color,
    pub(super) black_seat: Seat,
    pub(super) progress: Progress,
    pub(super) outcome: Option<Outcome>,
    pub(crate) later: Later,
    pub(super) partial_sums: PartialSums,
}

game_support::fields! {
    /// The state that does not follow from the history. A field here is saved and checksummed.
    pub(crate) struct Later {
        /// The seat that has asked for a takeback.
        undo_request: Option<Seat> = None,
        /// By seat, whether it was refused one since the history last changed.
        undo_declined: [bool; 2] = [false; 2],
        /// By seat, if the rules have a clock.
        clocks: Option<[Clock; 2]> = None,
    }
}

impl Later {
    pub(super) fn at_start(rules: &Rules) -> Self {
        let clocks = rules.clock().map(|control| [Clock::new(control); 2]);
        Self {
            clocks,
            ..Self::default()
        }
    }
}

/// The checksum so far after each of the first entries of the history. It is a cache, and so takes
/// no part in equality.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct PartialSums(pub(super) Vec<Checksum>);

impl PartialEq for PartialSums {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Game {
    /// A game on an empty board, with the first seat to move as black.
    pub fn new(rules: Rules) -> Self {
        let (board, opening) = (rules.empty_board(), rules.opening());
        Self::starting_from(rules, (board, Color::Black), Seat::First, opening)
    }

    pub(super) fn starting_from(
        rules: Rules,
        (board, to_move): (Board, Color),
        black_seat: Seat,
        opening: Opening,
    ) -> Self {
        // Room for the longest game, with a pass between any two stones, so that no move allocates.
        // An opening has no passes, and besides its offers no more decisions than stones.
        let longest = 2 * board.empty_points().len() + usize::from(MOST_OFFERS);
        Self {
            history: Vec::with_capacity(longest),
            progress: Progress::new(opening),
            to_move,
            black_seat,
            first_black_seat: black_seat,
            outcome: Outcome::on_board(&rules, &board),
            later: Later::at_start(&rules),
            partial_sums: PartialSums::default(),
            rules,
            board,
        }
    }

    /// The game as it was before the first entry of its history.
    #[must_use]
    pub fn at_start(&self) -> Self {
        let (rules, opening) = (self.rules.clone(), self.progress.opening());
        Self::starting_from(rules, self.start(), self.first_black_seat, opening)
    }

    /// The board and the colour to move before the history.
    pub(super) fn start(&self) -> (Board, Color) {
        let mut position = (self.board.clone(), self.to_move);
        for entry in self.history.iter().rev() {
            entry.reverse(&mut position.0, &mut position.1);
        }
        position
    }

    /// The rules that it is played by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stones.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the game goes on, or how it ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.outcome.map_or(Status::Playing, Status::Over)
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that won: `None` while the game goes on, and after a draw.
    pub fn winning_seat(&self) -> Option<Seat> {
        Some(self.seat_of(self.outcome?.winner()?))
    }

    /// The colour of the next stone; after the end, the colour that would have been next.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The seat that the game waits for, and whose clock runs: `None` after the end. In an
    /// opening it need not hold the colour to move.
    #[inline]
    pub fn seat_to_act(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.awaited_seat())
    }

    #[inline]
    pub(super) fn awaited_seat(&self) -> Seat {
        self.seat_of(self.progress.actor().unwrap_or(self.to_move))
    }

    /// The seat that holds `color`.
    #[inline]
    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black_seat,
            Color::White => self.black_seat.opponent(),
        }
    }

    /// The colour that `seat` holds.
    #[inline]
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black_seat {
            Color::Black
        } else {
            Color::White
        }
    }

    /// What has been done since [the start](Game::at_start), in order. An undo removes its move.
    #[inline]
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// The points of the stones that the players placed, in order. Passes are left out.
    pub fn moves_played(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.history.iter().filter_map(|entry| match *entry {
            Entry::Place { point, .. } => Some(point),
            _ => None,
        })
    }

    /// The point of the latest move in the history.
    pub fn last_move(&self) -> Option<Point> {
        self.moves_played().next_back()
    }

    #[inline]
    pub(super) fn push(&mut self, entry: Entry) {
        self.history.push(entry);
        self.drop_undo_request();
    }

    #[inline]
    pub(super) fn drop_undo_request(&mut self) {
        (self.later.undo_request, self.later.undo_declined) = (None, [false; 2]);
    }

    pub(super) fn end(&mut self, outcome: Outcome, events: &mut Events) {
        self.outcome = Some(outcome);
        events.push(Event::GameOver { outcome });
    }

    pub(super) fn end_if_decided(&mut self, events: &mut Events) {
        if let Some(outcome) = Outcome::on_board(&self.rules, &self.board) {
            self.end(outcome, events);
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{:#}", self.board)?;
        for seat in Color::ALL.map(|color| self.seat_of(color)) {
            if let Some(clock) = self.clock(seat) {
                writeln!(formatter, "{} {clock}", self.color_of(seat))?;
            }
        }
        match (self.outcome, self.stage()) {
            (Some(outcome), _) => write!(formatter, "{outcome}"),
            (None, None) => write!(formatter, "{} to move", self.to_move),
            (None, Some(stage)) => {
                write!(formatter, "{} is to {stage}", self.awaited_seat())?;
                if !self.offers().is_empty() {
                    write!(formatter, "; on offer: {:?}", self.offers())?;
                }
                Ok(())
            }
        }
    }
}
