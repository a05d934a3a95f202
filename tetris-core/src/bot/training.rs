//! What the trainer needs of the bot: positions, their features, and the search's value of them.

use alloc::vec::Vec;

use game_support::Deal;

pub use super::features::FEATURES;
pub use super::network::{BYTES, HIDDEN, LINE, SCALE, Weights};

use super::features::{self, Aim};
use super::judge::{DEFEAT, Judge, Style};
use super::network::Network;
use super::position::{Draw, Position};
use super::search::{Limits, Search};
use super::tree::Tree;
use crate::board::Piece;
use crate::game::Game;
use crate::rules::{Bag, Ratio, Rules};

/// A position at the end of a line of play. Nothing is known of the pieces to come but the bag, so
/// its value is just what a search asks of the network.
#[derive(Clone, Debug)]
pub struct Leaf {
    position: Position,
    bag: Bag,
}

/// One search from a leaf.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    /// Rules for 10 columns and seven pieces.
    pub rules: &'a Rules,
    /// The network that values the ends of lines.
    pub weights: &'a Weights,
    /// How many pieces are dealt.
    pub depth: usize,
    /// How many lines are followed after each.
    pub breadth: usize,
    /// The lines of garbage that arrive first.
    pub incoming: u8,
}

/// What a trial found.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The score of the best line.
    pub value: i32,
    /// What that line earns, without the outlook at its end.
    pub earned: i32,
    /// Its end, unless it loses the game.
    pub best: Option<Leaf>,
    /// The end of a line that the search passed over.
    pub other: Option<Leaf>,
}

fn aim(rules: &Rules) -> Aim {
    match rules.counts_garbage_rows() {
        true => Aim::Dig,
        false => Aim::Attack,
    }
}

impl Leaf {
    /// The start of a game without a preview, with its first piece as the spare.
    pub fn of(game: &Game) -> Self {
        Self {
            position: Position::of(game, game.piece().map(|piece| piece.piece())),
            bag: Bag::new(game.bag()),
        }
    }

    /// Tells each input of the network that is 1.
    pub fn features(&self, rules: &Rules, tell: impl FnMut(usize)) {
        features::each(&self.position, self.bag, aim(rules), tell);
    }

    /// The same with left and right swapped, which is all but equally good.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let twin = |piece| match piece {
            Piece::L => Piece::J,
            Piece::J => Piece::L,
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            _ => piece,
        };
        let mut position = self.position.clone();
        position.columns.columns_mut().reverse();
        position.spare = position.spare.map(twin);
        let bag = Bag::new(self.bag.pieces().map(twin));
        Self { position, bag }
    }

    /// Deals the holes of the risen rows and some pieces, and searches them.
    pub fn explore(&self, trial: Trial, deal: &mut Deal) -> Finding {
        let rules = trial.rules;
        let mut position = self.position.clone();
        reveal_garbage(&mut position, rules, deal);
        position.waiting = position.waiting.saturating_add(trial.incoming);
        let mut bag = self.bag;
        let draw = |_| {
            let ticket = deal.below(bag.bits().count_ones()) as usize;
            let draw = Draw::out_of(bag, bag.pieces().nth(ticket).unwrap_or(Piece::I), rules);
            bag = draw.bag;
            draw
        };
        let draws: Vec<_> = (0..trial.depth.max(1)).map(draw).collect();

        let judge = Judge::new(rules, Style::Learned(Network(trial.weights), aim(rules)));
        let limits = Limits {
            breadth: trial.breadth,
            guesses: false,
        };
        let stack = position.columns.to_stack(rules.total_rows());
        let spare = position.spare.filter(|&spare| spare != draws[0].piece);
        let pieces = spare.into_iter().chain([draws[0].piece]);
        let moves = pieces.flat_map(|piece| rules.moves_on(&stack, piece));
        let lost = Finding {
            value: DEFEAT,
            earned: 0,
            best: None,
            other: None,
        };
        let Some(mut search) =
            Search::new((judge, limits, Tree::default()), position, &draws, moves)
        else {
            return lost;
        };
        while !search.is_finished() {
            search.step();
        }
        let leaf = |turn: usize, line| {
            let (position, earned) = search.end_of(turn, line);
            let bag = draws[turn].bag;
            (earned > DEFEAT / 2).then_some((Self { position, bag }, earned))
        };
        let longest = search.longest().filter(|(turn, _)| turn + 1 == draws.len());
        let Some((line, (best, earned))) =
            longest.and_then(|(turn, line)| Some((line, leaf(turn, line)?)))
        else {
            return lost;
        };
        let turn = deal.below(draws.len() as u32) as usize;
        let other = search.any_line(turn, deal.below(1 << 16) as usize);
        Finding {
            value: line.score,
            earned,
            best: Some(best),
            other: other.and_then(|line| Some(leaf(turn, line)?.0)),
        }
    }
}

/// Puts the risen rows under the stack, with holes as the rules deal them.
fn reveal_garbage(position: &mut Position, rules: &Rules, deal: &mut Deal) {
    let width = u32::from(rules.width());
    let floor_gap = (position.columns.columns().iter()).position(|column| column & 1 == 0);
    let mut hole = floor_gap.map_or(0, |x| x as u32);
    let (within, between) = (
        rules.garbage().move_within(),
        rules.garbage().move_between(),
    );
    for row in 0..core::mem::take(&mut position.risen) {
        let chance = match aim(rules) {
            Aim::Dig => Ratio::new(1, 1),
            Aim::Attack if row == 0 && position.columns.height() <= 4 => Ratio::new(9, 10),
            // Rows that rise together are now and then of two attacks.
            Aim::Attack if row == 0 || deal.below(6) == 0 => between,
            Aim::Attack => within,
        };
        if deal.below(chance.denominator()) < chance.numerator() {
            hole = (hole + 1 + deal.below(width - 1)) % width;
        }
        let inside = u64::MAX >> (64 - rules.total_rows());
        for (column, x) in position.columns.columns_mut().iter_mut().zip(0..) {
            *column = (*column << 1 | u64::from(x != hole)) & inside;
        }
        let cares = rules.counts_garbage_rows() || rules.attack().garbage_bonus() > 0;
        position.garbage = position.garbage << 1 | u64::from(cares);
    }
}
