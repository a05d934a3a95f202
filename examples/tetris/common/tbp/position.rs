//! What the messages so far have told a bot. Both sides keep it.

use tetris_core::{
    AfterQueue, Board, Cell, Game, Move, Piece, Randomizer, Rules, Setup, Streak, Tile,
};

use super::message::{COLUMNS, ROWS, RandomizerState, Start};
use crate::Failure;

#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    hold: Option<Piece>,
    /// From the piece in play.
    queue: Vec<Piece>,
    streak: Streak,
    /// What is left of the bag after the queue, if pieces come from one. Never none.
    bag: Option<Vec<Piece>>,
}

impl Position {
    pub fn of(game: &Game) -> Self {
        let falling = game.piece().map(|falling| falling.piece());
        let has_bag = *game.rules().randomizer() == Randomizer::Bag;
        Self {
            board: game.board().clone(),
            hold: game.held(),
            queue: falling.into_iter().chain(game.preview()).collect(),
            streak: game.streak(),
            bag: has_bag.then(|| game.bag().collect()),
        }
    }

    pub fn from_start(start: Start, rules: &Rules) -> Result<Self, Failure> {
        let mut board = rules.empty_board();
        for (y, row) in start.board.iter().enumerate() {
            if row.len() != usize::from(COLUMNS) {
                return Err(format!("row {y} has {} cells, not {COLUMNS}", row.len()).into());
            }
            for (letter, x) in row.iter().zip(0..) {
                let Some(letter) = *letter else { continue };
                let tile = Piece::from_letter(letter).map_or(Tile::Garbage, Tile::Piece);
                board.set(Cell::new(x, y.try_into().unwrap_or(u8::MAX)), Some(tile))?;
            }
        }
        let chain = start.chain.unwrap_or(start.back_to_back.into());
        let combo = start.combo.try_into().unwrap_or(u16::MAX);
        Ok(Self {
            board,
            hold: start.hold,
            queue: start.queue,
            streak: Streak::new(combo, false).with_chain(chain),
            bag: match start.randomizer {
                RandomizerState::SevenBag { bag_state } => Some(refilled(bag_state)),
                RandomizerState::Unknown => None,
            },
        })
    }

    pub fn to_start(&self) -> Start {
        let letter = |tile| match tile {
            Tile::Piece(piece) => piece.letter(),
            _ => 'G',
        };
        let row = |y| (0..COLUMNS).map(move |x| self.board.get(Cell::new(x, y)).map(letter));
        Start {
            board: (0..ROWS).map(|y| row(y).collect()).collect(),
            queue: self.queue.clone(),
            hold: self.hold,
            combo: self.streak.combo().into(),
            back_to_back: self.streak.back_to_back(),
            chain: Some(self.streak.chain()).filter(|&chain| chain > 1),
            randomizer: match self.bag.clone() {
                Some(bag_state) => RandomizerState::SevenBag { bag_state },
                None => RandomizerState::Unknown,
            },
        }
    }

    /// The pieces that `later` has besides, if nothing else sets it apart.
    pub fn pieces_until<'a>(&self, later: &'a Self) -> Option<&'a [Piece]> {
        let is_same =
            (&self.board, self.hold, self.streak) == (&later.board, later.hold, later.streak);
        later
            .queue
            .strip_prefix(&self.queue[..])
            .filter(|_| is_same)
    }

    pub fn add_piece(&mut self, piece: Piece) {
        self.queue.push(piece);
        let left = |bag: Vec<Piece>| bag.into_iter().filter(|&other| other != piece).collect();
        self.bag = self.bag.take().map(left).map(refilled);
    }

    /// A move of another piece than the one in play means a hold.
    pub fn play(&mut self, rules: &Rules, target: Move) -> Result<(), Failure> {
        let piece = target.placement().piece();
        let (hold, used) = match (self.hold, &self.queue[..]) {
            (hold, &[first, ..]) if first == piece => (hold, 1),
            (Some(held), &[first, ..]) if held == piece => (Some(first), 1),
            (None, &[first, second, ..]) if second == piece => (Some(first), 2),
            _ => return Err(format!("{piece} is neither in play nor to be had by a hold").into()),
        };
        rules.lock(&mut self.board, &mut self.streak, target)?;
        self.hold = hold;
        self.queue.drain(..used);
        Ok(())
    }

    /// A game that shows the whole queue, and nothing after it.
    pub fn to_game(&self, rules: &Rules, incoming: &[u16]) -> Result<Game, Failure> {
        // The protocol cannot hold for a piece that has not been shown.
        let holds = rules.allow_hold() && (self.hold.is_some() || self.queue.len() > 1);
        let randomizer = match self.bag {
            Some(_) => Randomizer::Bag,
            None => Randomizer::Weighted([1; 7]),
        };
        let rules = rules.to_builder().preview(16).allow_hold(holds);
        let setup = Setup::new()
            .board(self.board.clone())
            .hold(self.hold)
            .queue(self.queue.iter().copied())
            .after_queue(AfterQueue::End)
            .bag(self.bag.iter().flatten().copied())
            .streak(self.streak)
            .incoming(incoming.iter().copied());
        Ok(Game::with_setup(
            rules.randomizer(randomizer).build()?,
            setup,
            0,
        )?)
    }
}

fn refilled(bag: Vec<Piece>) -> Vec<Piece> {
    if bag.is_empty() {
        Piece::ALL.into()
    } else {
        bag
    }
}
