//! A beam search that widens for as long as it is given.
//!
//! It sweeps over the known pieces again and again, and in each turn follows the best lines that it
//! has not yet followed. A sweep ends with a look at the pieces that the bag can bring. Now and
//! then the best first moves meet in a [`Playoff`].

use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::judge::{GOAL, Judge};
use super::playoff::{CONTENDERS, Contender, ENDS, Playoff};
use super::position::{Draw, Position};
use super::tree::{Tree, best_branches};
use crate::rules::Move;

/// The lines that the first sweeps follow in each turn. Later ones add a quarter to the beam.
const FIRST_SWEEP: usize = 16;
/// The breadth at which the first playoff is held. Each later one is at four times that of the last.
const FIRST_PLAYOFF: usize = 96;
/// With a queue for so many lines of the beam, the playoffs take about half of the time.
const LINES_PER_QUEUE: usize = 5;
const MAX_QUEUES: usize = 512;
/// This bounds the memory, to about 100 MB.
const MAX_NODES: usize = 200_000;
/// A step may pass so many positions that cost it next to nothing.
const KNOWN_PER_STEP: usize = 8;

/// A position whose branches are known.
#[derive(Clone, Debug)]
struct Node {
    position: Position,
    earned: i32,
    /// `None` at the root.
    line: Option<Line>,
    /// The index of the branch at the root that leads here.
    opening: usize,
    /// The index after that of its last branch.
    branches_end: usize,
}

/// A line of play: a node, and one of its branches. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub(super) score: i32,
    branch: Reverse<usize>,
    node: usize,
}

/// The lines of one length.
#[derive(Clone, Debug, Default)]
struct Layer {
    /// For each node, the best line that has not been followed.
    open: BinaryHeap<Line>,
    best: Option<Line>,
    /// The most that has been earned on the way to each position that was followed.
    followed: BTreeMap<u64, i32>,
}

/// How the lines that begin with one move fare against each piece that the bag can bring. That
/// piece shows before the second move is due, so each piece may take another line.
#[derive(Clone, Debug)]
struct Prospect {
    by_piece: Vec<i32>,
    /// The lines that do best over all the pieces, in order, with their means.
    best: Vec<(i32, Line)>,
}

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// How many lines are followed after each piece.
    pub(super) breadth: usize,
    /// Whether it looks at the first unknown piece.
    pub(super) guesses: bool,
}

/// A search that has found a move, and may find a better one.
#[derive(Clone, Debug)]
pub(super) struct Search<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) limits: Limits,
    pub(super) tree: Tree,
    draws: Vec<Draw>,
    nodes: Vec<Node>,
    /// One for each of the draws, unless the goal is reached sooner.
    layers: Vec<Layer>,
    prospects: BTreeMap<usize, Prospect>,
    playoff: Option<Playoff>,
    /// The breadth at which the next is held.
    next_playoff: usize,
    /// The breadth of the sweeps that are done.
    swept: usize,
    /// The layer that this sweep has come to, and the lines that it has followed there.
    cursor: (usize, usize),
}

impl<'a> Search<'a> {
    /// Weighs the `moves` of the first of the `draws`. `None` if there is none.
    pub(super) fn new(
        (judge, limits, mut tree): (Judge<'a>, Limits, Tree),
        position: Position,
        draws: &[Draw],
        moves: impl Iterator<Item = Move>,
    ) -> Option<Self> {
        let branches = tree.grow_among(&judge, (&position, *draws.first()?), moves);
        let root = Node {
            position,
            earned: 0,
            line: None,
            opening: 0,
            branches_end: branches.end,
        };
        let mut search = Self {
            judge,
            limits,
            tree,
            draws: draws.to_vec(),
            nodes: vec![root],
            layers: vec![Layer::default(); draws.len()],
            prospects: BTreeMap::new(),
            playoff: None,
            next_playoff: FIRST_PLAYOFF,
            swept: 0,
            cursor: (0, 0),
        };
        search.offer(0, 0, branches.start);
        search.skip_to_work();
        (!branches.is_empty()).then_some(search)
    }

    /// The layers whose lines lead on.
    fn inner_layers(&self) -> &[Layer] {
        &self.layers[..self.layers.len() - usize::from(!self.limits.guesses)]
    }

    pub(super) fn is_finished(&self) -> bool {
        self.swept >= self.limits.breadth
            || self.nodes.len() >= MAX_NODES
            || (self.inner_layers().iter()).all(|layer| layer.open.is_empty())
    }

    /// Follows one line a turn further.
    pub(super) fn step(&mut self) {
        for _ in 0..KNOWN_PER_STEP {
            self.skip_to_work();
            if self.is_finished() {
                return;
            }
            if self.swept >= self.next_playoff {
                (self.playoff, self.next_playoff) = (Some(self.call_playoff()), 4 * self.swept);
            }
            let was_cheap = match &mut self.playoff {
                Some(playoff) if !playoff.is_finished() => {
                    playoff.step(&self.judge, &mut self.tree)
                }
                _ => self.widen(),
            };
            if !was_cheap {
                return;
            }
        }
    }

    /// Returns whether that took no new work.
    fn widen(&mut self) -> bool {
        let turn = self.cursor.0;
        let Some(line) = self.layers[turn].open.pop() else {
            return false;
        };
        self.offer(turn, line.node, line.branch.0 + 1);
        let was_cheap = self.follow(turn, line);
        self.skip_to_work();
        was_cheap
    }

    fn call_playoff(&self) -> Playoff {
        let last = self.draws.len() - 1;
        let enter = |(&opening, prospect): (&usize, &Prospect)| Contender {
            opening,
            score: mean(&prospect.by_piece),
            ends: Vec::from_iter(prospect.best.iter().map(|end| self.end_of(last, end.1))),
        };
        let mut contenders: Vec<_> = self.prospects.iter().map(enter).collect();
        contenders.sort_by_key(|one| Reverse(one.score));
        // A queue is played with all of it in sight, which is fair only with a long preview.
        contenders.truncate(CONTENDERS * usize::from(self.judge.is_learned()));
        let queues = (self.swept / LINES_PER_QUEUE).min(MAX_QUEUES) as u32;
        Playoff::new(contenders, (last + 1, self.draws[last].bag), queues)
    }

    /// Moves the cursor on to a layer that has a line to follow in this sweep or the next.
    fn skip_to_work(&mut self) {
        while !self.is_finished() {
            let sweep = FIRST_SWEEP.max(self.swept / 4);
            let sweep = sweep.min(self.limits.breadth - self.swept);
            let (turn, followed) = self.cursor;
            // A guess costs as much as several other steps.
            let share = match turn + 1 == self.draws.len() {
                true => sweep.min(4 + sweep / 8),
                false => sweep,
            };
            match self.inner_layers().get(turn) {
                Some(layer) if followed < share && !layer.open.is_empty() => return,
                Some(_) => self.cursor = (turn + 1, 0),
                None => (self.swept, self.cursor) = (self.swept + sweep, (0, 0)),
            }
        }
    }

    /// Opens the line through `branch` of `node`, if the node has so many branches.
    fn offer(&mut self, turn: usize, node: usize, branch: usize) {
        if branch >= self.nodes[node].branches_end {
            return;
        }
        let value = self.tree.branch(branch).value;
        let line = Line {
            score: self.nodes[node].earned + self.judge.discounted(value, turn),
            branch: Reverse(branch),
            node,
        };
        let layer = &mut self.layers[turn];
        layer.best = layer.best.max(Some(line));
        layer.open.push(line);
        if value > GOAL / 2 {
            // Only a shorter way to the goal can be better.
            self.layers.truncate(turn + 1);
            self.limits.guesses = false;
            self.prospects.clear();
        }
    }

    /// Where `line`, whose last move is in `turn`, leads, and what it earns on the way.
    pub(super) fn end_of(&self, turn: usize, line: Line) -> (Position, i32) {
        let node = &self.nodes[line.node];
        let (mut position, target) = (node.position.clone(), self.last_move(line));
        let earned = (self.judge).play(&mut position, self.draws[turn].piece, target);
        (position, node.earned + self.judge.discounted(earned, turn))
    }

    fn last_move(&self, line: Line) -> Move {
        self.tree.branch(line.branch.0).target
    }

    /// Returns whether that took no new work.
    fn follow(&mut self, turn: usize, line: Line) -> bool {
        let (position, earned) = self.end_of(turn, line);
        let next = self.draws.get(turn + 1).copied();
        let key = position.key(next.unwrap_or(self.draws[turn]));
        // Two orders of the same moves often meet, and would fill the beam with twins.
        let most = self.layers[turn].followed.entry(key).or_insert(i32::MIN);
        if earned <= *most {
            return true;
        }
        *most = earned;
        self.cursor.1 += 1;
        let opening = match turn {
            0 => line.branch.0,
            _ => self.nodes[line.node].opening,
        };
        let Some(draw) = next else {
            self.guess(opening, line, &position, earned);
            return false;
        };
        let (branches, was_known) = self.tree.grow(&self.judge, (&position, draw), key);
        self.nodes.push(Node {
            position,
            earned,
            line: Some(line),
            opening,
            branches_end: branches.end,
        });
        self.offer(turn + 1, self.nodes.len() - 1, branches.start);
        was_known
    }

    /// Scores a line through all the known pieces by each piece that can follow it.
    fn guess(&mut self, opening: usize, line: Line, position: &Position, earned: i32) {
        let (judge, turns) = (&self.judge, self.draws.len());
        let (rules, bag) = (&judge.rules, self.draws[turns - 1].bag);
        let stack = position.columns.to_stack(rules.total_rows());
        let moves_of = |piece| rules.moves_on(&stack, piece);
        let spare = position.spare.map(moves_of);
        let score = |piece| {
            let turn = (position, Draw::out_of(bag, piece, rules));
            let spare = spare.iter().filter(|_| position.spare != Some(piece));
            let drawn = moves_of(piece);
            let moves = drawn.iter().chain(spare.flat_map(|moves| moves.iter()));
            let best = best_branches::<1>(judge, turn, moves).pop();
            earned + judge.discounted(best.map_or(Judge::NO_MOVE, |best| best.value), turns)
        };
        let by_piece: Vec<_> = bag.pieces().map(score).collect();
        let best = (mean(&by_piece), line);
        let prospect = self.prospects.entry(opening).or_insert_with(|| Prospect {
            by_piece: by_piece.clone(),
            best: Vec::new(),
        });
        let place = prospect.best.partition_point(|&other| other > best);
        prospect.best.insert(place, best);
        prospect.best.truncate(ENDS);
        for (most, score) in prospect.by_piece.iter_mut().zip(by_piece) {
            *most = score.max(*most);
        }
    }

    /// The best of the longest lines, and the turn of its last move.
    pub(super) fn longest(&self) -> Option<(usize, Line)> {
        let mut layers = self.layers.iter().enumerate().rev();
        layers.find_map(|(turn, layer)| Some((turn, layer.best?)))
    }

    /// Some line that ends in `turn` and has not been followed, picked by `number`.
    #[cfg(feature = "training")]
    pub(super) fn any_line(&self, turn: usize, number: usize) -> Option<Line> {
        let open = self.layers.get(turn)?.open.as_slice();
        open.get(number.checked_rem(open.len())?).copied()
    }

    /// The moves of the best line so far, and its score.
    pub(super) fn best(&self) -> Option<(Vec<Move>, i32)> {
        let guessed = self.prospects.iter().map(|(&opening, prospect)| {
            let correction = self.playoff.as_ref().map_or(0, |it| it.correction(opening));
            (mean(&prospect.by_piece) + correction, prospect.best[0].1)
        });
        let unguessed = || self.longest().map(|(_, line)| (line.score, line));
        let (score, last) = guessed.max().or_else(unguessed)?;
        let backwards = core::iter::successors(Some(last), |line| self.nodes[line.node].line);
        let mut moves: Vec<_> = backwards.map(|line| self.last_move(line)).collect();
        moves.reverse();
        Some((moves, score))
    }
}

fn mean(scores: &[i32]) -> i32 {
    (scores.iter().map(|&score| i64::from(score)).sum::<i64>() / scores.len() as i64) as i32
}
