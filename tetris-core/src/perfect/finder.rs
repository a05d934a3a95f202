//! A depth-first search for perfect clears, the smoothest field first.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::error::PerfectClearError;
use super::field::{Field, cells_of};
use super::memo::{Key, Memo};
use super::pattern::Pattern;
use crate::board::{Board, Cell, Orientation, Piece, Placement};
use crate::rules::{Move, Rules, SpinRule};

/// The positions that one step looks at.
const POSITIONS_PER_STEP: usize = 64;

/// A finder of perfect clears for one field. Give it a queue, and ask for the
/// [`first`](Self::first) solution or for all, or ask for the [`chance`](Self::chance) over many
/// queues. What it learns from one queue speeds up the next.
///
/// A solution clears exactly the rows asked for, with every piece inside those that are left. Any
/// of the [`Rules::moves`] counts, tucks and spins included. With hold, the held piece may be
/// played after the queue has run out.
///
/// ```
/// use tetris_core::{Action, Game, PerfectClears, Piece, Rules, Setup};
///
/// let rules = Rules::guideline();
/// let board = "#####....#/######...#/#######..#/######...#".parse()?;
/// let mut finder = PerfectClears::new(&rules, &board, 4)?;
/// assert_eq!(finder.chance(None, &"*p4".parse()?)?, (514, 840));
///
/// let queue = [Piece::I, Piece::T, Piece::O, Piece::J];
/// finder.set_queue(None, &queue)?;
/// let mut game = Game::with_setup(rules, Setup::new().board(board).queue(queue), 7)?;
/// for &target in finder.first().expect("this queue has a solution") {
///     if game.piece().unwrap().piece() != target.placement().piece() {
///         game.apply(Action::Hold)?;
///     }
///     game.apply(Action::Place(target))?;
/// }
/// assert!(game.board().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PerfectClears {
    rules: Rules,
    /// The same without spins, which only list a placement again.
    spinless: Rules,
    field: Field,
    /// The cells of each piece in the corner, by orientation.
    stamps: [[u128; 4]; 7],
    memo: Memo,
    /// The pieces that can be used, but for the first spare.
    queue: Vec<Piece>,
    /// The position after each move of the line that is being searched, and the start.
    path: Vec<Frame>,
    /// The moves that those have yet to try, the next one last.
    untried: Vec<Trial>,
    /// Whether solutions are only counted as there or not.
    counts_only: bool,
    /// The ways to lay some pieces that have led to a solution, each with its spare piece.
    laid: BTreeSet<(Layout, Option<Piece>)>,
    solutions: Vec<Vec<Move>>,
}

/// Each piece with its cells in the field as it was at the start, in order of those.
type Layout = Vec<(u128, Piece)>;

#[derive(Clone, Copy, Debug)]
struct Trial {
    roughness: Reverse<u32>,
    placement: Placement,
    after: Field,
    cleared: u8,
}

#[derive(Clone, Debug)]
struct Frame {
    /// `None` at the start.
    came_by: Option<Trial>,
    spare: Option<Piece>,
    key: Key,
    /// Where its moves begin in `untried`.
    first_untried: usize,
    is_solved: bool,
}

impl PerfectClears {
    /// The most rows of a perfect clear.
    pub const MAX_ROWS: u8 = 6;

    /// A finder that clears so many `rows` of `board`, and has no queue yet.
    ///
    /// # Errors
    ///
    /// A [`PerfectClearError`] if the board does not suit the rules, or no tetrominoes could fill
    /// just those rows.
    pub fn new(rules: &Rules, board: &Board, rows: u8) -> Result<Self, PerfectClearError> {
        let (width, expected) = (board.width(), rules.width());
        let (height, limit) = (board.stack_height(), rules.height().min(Self::MAX_ROWS));
        if width != expected {
            return Err(PerfectClearError::Width { width, expected });
        } else if !(1..=limit).contains(&rows) {
            return Err(PerfectClearError::Rows { rows, limit });
        } else if height > rows {
            return Err(PerfectClearError::TooHigh { height, rows });
        }
        let field = Field::new(board, rows);
        let cells = field.open.count_ones() as u8;
        if cells % 4 != 0 || cells == 0 {
            return Err(PerfectClearError::Cells { rows, cells });
        }
        let stamp = |piece, facing| cells_of(Placement::new(piece, facing, Cell::new(0, 0)));
        Ok(Self {
            rules: rules.clone(),
            spinless: Rules::from_valid(rules.to_builder().spin_rule(SpinRule::Off).0),
            field,
            stamps: Piece::ALL.map(|piece| Orientation::ALL.map(|facing| stamp(piece, facing))),
            memo: Memo::default(),
            queue: Vec::new(),
            path: Vec::new(),
            untried: Vec::new(),
            counts_only: false,
            laid: BTreeSet::new(),
            solutions: Vec::new(),
        })
    }

    /// How many pieces a solution places.
    pub fn pieces_needed(&self) -> usize {
        self.field.open.count_ones() as usize / 4
    }

    /// Starts a search with this piece in `hold`, and a `queue` that begins with the falling piece.
    ///
    /// # Errors
    ///
    /// A [`PerfectClearError`] for a piece that is no tetromino, or is held without hold.
    pub fn set_queue(
        &mut self,
        hold: Option<Piece>,
        queue: &[Piece],
    ) -> Result<(), PerfectClearError> {
        let holds = self.rules.allow_hold();
        let pieces = hold.iter().chain(queue).copied();
        let mut pieces: Vec<_> = pieces
            .take(self.pieces_needed() + usize::from(holds))
            .collect();
        if let Some(&piece) = pieces.iter().find(|piece| !piece.is_tetromino()) {
            return Err(PerfectClearError::NotATetromino { piece });
        } else if hold.is_some() && !holds {
            return Err(PerfectClearError::NoHold);
        }
        let is_enough = pieces.len() >= self.pieces_needed();
        // With an empty slot the choice is the same as if the falling piece were held.
        let spare = (holds && is_enough).then(|| pieces.remove(0));
        self.queue = pieces;
        self.path.clear();
        self.untried.clear();
        self.laid.clear();
        self.solutions.clear();
        if is_enough {
            self.enter(None, spare, self.key(self.field, spare));
        }
        Ok(())
    }

    /// Searches for some microseconds, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        (0..POSITIONS_PER_STEP).all(|_| self.advance())
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        self.path.is_empty()
    }

    /// The solutions so far: the moves of each, in order. A move of another piece than the falling
    /// one follows a hold. Of those that lay the same pieces on the same cells, one is listed.
    pub fn solutions(&self) -> &[Vec<Move>] {
        &self.solutions
    }

    /// Searches until it has a solution; `None` if there is none.
    pub fn first(&mut self) -> Option<&[Move]> {
        while self.solutions.is_empty() && self.advance() {}
        self.solutions.first().map(Vec::as_slice)
    }

    /// Does all the steps that are left, and returns all the [`solutions`](Self::solutions).
    pub fn finish(&mut self) -> &[Vec<Move>] {
        while self.advance() {}
        &self.solutions
    }

    /// How many queues of `pattern` have a solution, and how many there are. This ends the search
    /// of any other queue.
    ///
    /// # Errors
    ///
    /// [`PerfectClearError::NoHold`] or [`PerfectClearError::NotATetromino`], for the `hold`.
    pub fn chance(
        &mut self,
        hold: Option<Piece>,
        pattern: &Pattern,
    ) -> Result<(u32, u32), PerfectClearError> {
        let (mut solved, mut all) = (0, 0);
        for queue in pattern.queues() {
            self.set_queue(hold, &queue)?;
            self.counts_only = true;
            while !self.path.last().is_some_and(|frame| frame.is_solved) && self.advance() {}
            (solved, all) = (solved + u32::from(!self.path.is_empty()), all + 1);
            self.path
                .drain(..)
                .for_each(|frame| self.memo.insert(frame.key, true));
            self.counts_only = false;
        }
        Ok((solved, all))
    }

    /// For the position that would be the next of the path.
    #[inline]
    fn key(&self, field: Field, spare: Option<Piece>) -> Key {
        let pieces = spare.iter().chain(self.queue.iter().skip(self.path.len()));
        let pieces = pieces.fold(0, |all, &piece| all << 3 | (piece as u128 + 1));
        [field.open, pieces << 8 | u128::from(field.rows) << 1]
    }

    /// Adds a position to the path, and lists its moves.
    fn enter(&mut self, came_by: Option<Trial>, spare: Option<Piece>, key: Key) {
        let field = came_by.map_or(self.field, |trial| trial.after);
        let (stack, first_untried) = (field.to_stack(self.rules.total_rows()), self.untried.len());
        let drawn = self.queue.get(self.path.len()).copied();
        for piece in drawn.into_iter().chain(spare.filter(|_| spare != drawn)) {
            for placement in self
                .spinless
                .moves_on(&stack, piece)
                .iter()
                .map(Move::placement)
            {
                let (x, y) = (placement.corner().x(), placement.corner().y());
                if y + placement.height() > field.rows {
                    continue;
                }
                let stamp = self.stamps[piece as usize][placement.orientation() as usize];
                let (after, cleared) = field.with(stamp << (8 * x + y));
                if after.can_be_filled() {
                    self.untried.push(Trial {
                        roughness: Reverse(after.roughness()),
                        placement,
                        after,
                        cleared,
                    });
                }
            }
        }
        self.untried[first_untried..].sort_by_key(|trial| trial.roughness);
        self.path.push(Frame {
            came_by,
            spare,
            key,
            first_untried,
            is_solved: false,
        });
    }

    /// Tries one move, or leaves a position that has none left. Returns whether there is more.
    fn advance(&mut self) -> bool {
        let Some(frame) = self.path.last() else {
            return false;
        };
        let is_solved = if self.untried.len() > frame.first_untried {
            let spare = frame.spare;
            self.untried
                .pop()
                .is_some_and(|trial| self.try_move(trial, spare))
        } else {
            let (is_solved, spare) = (frame.is_solved, frame.spare);
            self.memo.insert(frame.key, is_solved);
            if is_solved {
                self.laid.insert((self.layout(None), spare));
            }
            self.path.pop();
            is_solved
        };
        let frame = self.path.last_mut();
        frame.map(|frame| frame.is_solved |= is_solved).is_some()
    }

    /// Returns whether the move is known to lead to a solution.
    fn try_move(&mut self, trial: Trial, spare: Option<Piece>) -> bool {
        let drawn = self.queue.get(self.path.len() - 1).copied();
        let spare = match drawn == Some(trial.placement.piece()) {
            true => spare,
            false => drawn,
        };
        if trial.after.rows == 0 {
            if !self.counts_only && self.laid.insert((self.layout(Some(trial)), None)) {
                self.solutions.push(self.moves(trial));
            }
            return true;
        }
        let key = self.key(trial.after, spare);
        match self.memo.get(key) {
            Some(false) => return false,
            Some(true) if self.counts_only => return true,
            Some(true) if self.laid.contains(&(self.layout(Some(trial)), spare)) => return true,
            _ => self.enter(Some(trial), spare, key),
        }
        false
    }

    fn line(&self, last: Option<Trial>) -> impl Iterator<Item = Trial> {
        self.path
            .iter()
            .filter_map(|frame| frame.came_by)
            .chain(last)
    }

    fn layout(&self, last: Option<Trial>) -> Layout {
        let mut rows: Vec<u8> = (0..self.field.rows).collect();
        let lay = |trial: Trial| {
            let cell = |cell: Cell| 1 << (8 * cell.x() + rows[usize::from(cell.y())]);
            let cells = trial.placement.cells().map(cell).sum::<u128>();
            let mut stays = (0..).map(|y| trial.cleared >> y & 1 == 0);
            rows.retain(|_| stays.next() == Some(true));
            (cells, trial.placement.piece())
        };
        let mut layout: Layout = self.line(last).map(lay).collect();
        layout.sort_unstable();
        layout
    }

    /// The line with the best spin that each placement can have.
    fn moves(&self, last: Trial) -> Vec<Move> {
        let mut field = self.field;
        let spun = |trial: Trial| {
            let stack = field.to_stack(self.rules.total_rows());
            field = trial.after;
            let moves = self.rules.moves_on(&stack, trial.placement.piece());
            moves
                .iter()
                .filter(|one| one.placement() == trial.placement)
                .max()
        };
        self.line(Some(last)).filter_map(spun).collect()
    }
}
