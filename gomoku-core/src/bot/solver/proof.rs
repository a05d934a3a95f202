//! The search for a win by threats in at most so many moves. It keeps its path in a list, so it can
//! stop after any move and go on later.

use alloc::vec;
use alloc::vec::Vec;

use super::idle_fours::IdleFours;
use crate::bot::cell::{Cell, Cells};
use crate::bot::cross::Threat;
use crate::bot::move_ordering::MoveStack;
use crate::bot::position::Position;
use crate::bot::random::mix;

/// 1 MiB.
const SLOTS: usize = 1 << 16;
const FIRST_CHOICE: i32 = 1 << 12;

/// The threats that the attacker may make. Every move of a win is one of them, or the five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Threats {
    /// Fours alone: a victory by continuous fours.
    #[default]
    Vcf,
    /// Threes as well: a victory by continuous threats. A three is any move after which the attacker
    /// could make a four that no one stone stops, so a block of the defender's four counts while
    /// such a threat stands.
    Vct,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The moves of both sides against the longest defence, the last move first.
    Win(Vec<Cell>),
    /// No win in so few moves.
    TooShort,
    /// No win at all.
    Never,
}

#[derive(Clone, Debug)]
struct Node {
    /// Where its moves start.
    mark: usize,
    /// The attacker's moves that are left, with the five.
    left: u32,
    /// What the node comes to if no further move changes it.
    outcome: Outcome,
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    key: u64,
    /// The attacker does not win in this many moves.
    too_few: u32,
    /// The move that has settled it before.
    best: Option<Cell>,
}

#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub(super) position: Position,
    pub(super) threats: Threats,
    /// A first move that is not tried.
    pub(super) barred: Option<Cell>,
    idle: IdleFours,
    /// The attacker moves at the first node, and at every second one.
    path: Vec<Node>,
    moves: MoveStack,
    table: Vec<Slot>,
    /// Changes whenever what the table holds may have stopped being true.
    epoch: u64,
    /// The number of idle fours when this search began.
    idle_before: usize,
}

impl Proof {
    pub(super) fn new(position: Position) -> Self {
        Self {
            position,
            threats: Threats::Vcf,
            barred: None,
            idle: IdleFours::default(),
            path: Vec::new(),
            moves: MoveStack::default(),
            table: vec![Slot::default(); SLOTS],
            epoch: 0,
            idle_before: 0,
        }
    }

    /// Goes back to the position that was loaded, and forgets everything.
    pub(super) fn reset(&mut self) {
        self.position.undo_to(0);
        self.path.clear();
        self.moves.truncate(0);
        self.epoch += 1;
        self.idle = match self.threats {
            Threats::Vcf => IdleFours::of(&mut self.position),
            Threats::Vct => IdleFours::default(),
        };
    }

    /// Starts or resumes the search for a win in `length` moves of the attacker, and takes each
    /// move that it tries from `budget`. Returns `None` when that runs out.
    pub(super) fn run(&mut self, length: u32, budget: &mut u32) -> Option<Outcome> {
        let mut outcome = None;
        loop {
            outcome = match outcome {
                Some(Outcome::Never | Outcome::TooShort)
                    if self.path.is_empty() && self.idle.count() < self.idle_before =>
                {
                    self.epoch += 1;
                    None
                }
                Some(outcome) if self.path.is_empty() => return Some(outcome),
                Some(outcome) => self.absorb(outcome),
                None if self.path.is_empty() => {
                    self.idle_before = self.idle.count();
                    self.enter(length)
                }
                None => {
                    *budget = budget.checked_sub(1)?;
                    self.advance()
                }
            };
        }
    }

    /// Whether the attacker moves at the last node.
    fn attacks(&self) -> bool {
        self.path.len() % 2 == 1
    }

    fn advance(&mut self) -> Option<Outcome> {
        let node = self.path.last()?;
        let Some((cell, _)) = self.moves.take_best(node.mark, &self.position) else {
            return self.leave(None);
        };
        self.position.play(cell);
        self.enter(node.left - u32::from(self.attacks()))
    }

    /// One winning move settles the attacker's node, and one that holds the defender's.
    fn absorb(&mut self, mut outcome: Outcome) -> Option<Outcome> {
        let cell = self.position.move_at(self.position.ply() - 1);
        self.position.undo();
        if let Outcome::Win(line) = &mut outcome {
            line.extend(cell);
        }
        let is_settled = matches!(outcome, Outcome::Win(_)) == self.attacks();
        let node = self.path.last_mut()?;
        let is_news = match (&node.outcome, &outcome) {
            (Outcome::Win(longest), Outcome::Win(line)) => line.len() > longest.len(),
            (_, outcome) => is_settled || *outcome == Outcome::TooShort,
        };
        if is_news {
            node.outcome = outcome;
        }
        is_settled.then(|| self.leave(cell))?
    }

    fn leave(&mut self, best: Option<Cell>) -> Option<Outcome> {
        let node = self.path.pop()?;
        self.moves.truncate(node.mark);
        let too_few = match node.outcome {
            Outcome::Win(_) => 0,
            Outcome::TooShort => node.left,
            Outcome::Never => u32::MAX,
        };
        let key = self.key();
        self.table[key as usize % SLOTS] = Slot { key, too_few, best };
        Some(node.outcome)
    }

    fn key(&self) -> u64 {
        self.position.key() ^ mix(self.epoch)
    }

    /// Settles the position that a move has reached, or adds it to the path.
    fn enter(&mut self, left: u32) -> Option<Outcome> {
        let key = self.key();
        let known = Some(self.table[key as usize % SLOTS]).filter(|slot| slot.key == key);
        match known.map(|slot| slot.too_few) {
            Some(u32::MAX) => return Some(Outcome::Never),
            Some(too_few) if too_few >= left => return Some(Outcome::TooShort),
            _ => {}
        }
        let (cells, outcome) = if self.attacks() {
            self.defences()
        } else {
            self.attacks_in(left)
        };
        if cells.is_empty() {
            return Some(outcome);
        }
        let (best, mark) = (known.and_then(|slot| slot.best), self.moves.open());
        for cell in cells.iter() {
            let rank = if Some(cell) == best {
                FIRST_CHOICE
            } else {
                self.rank(cell)
            };
            self.moves.push(cell, rank);
        }
        self.path.push(Node {
            mark,
            left,
            outcome,
        });
        None
    }

    /// Strong threats come first, and the defender's fours, which mostly just delay, last.
    fn rank(&self, cell: Cell) -> i32 {
        let mover = self.position.to_move();
        let [own, theirs] =
            [mover, mover.opponent()].map(|color| self.position.pattern(cell, color));
        match self.attacks() {
            true if own.threat >= Threat::Four && theirs.threat < Threat::Four => -1,
            true => i32::from(theirs.class + own.class),
            false => i32::from(own.class),
        }
    }

    /// The attacker's moves, and the outcome if none of them wins.
    fn attacks_in(&mut self, left: u32) -> (Cells, Outcome) {
        let position = &self.position;
        let (attacker, defender) = (position.to_move(), position.to_move().opponent());
        let is_allowed = |&cell: &Cell| position.ply() > 0 || Some(cell) != self.barred;
        if let Some(five) = position.points_of(attacker, Threat::Five).find(is_allowed) {
            return (Cells::default(), Outcome::Win(vec![five]));
        }
        if left < 2 {
            return (Cells::default(), Outcome::TooShort);
        }
        let blocks = position.defences(Threat::Five);
        let fours = position.fours(attacker);
        if self.idle.count() > 0 {
            let recent = |age| position.move_at(position.ply().checked_sub(age)?);
            if let (Some(four), Some(block)) = (recent(2), recent(1)) {
                self.idle.note_attack(position, four, attacker);
                if position.own_rules(defender).has_fouls() {
                    self.idle.note_defence(position, block, defender);
                }
            }
            if blocks.is_some() {
                (position.points_of(defender, Threat::Five))
                    .for_each(|five| self.idle.wake_in_line_with(five));
            }
            for four in fours
                .iter()
                .filter(|&four| !position.is_legal(four, attacker))
            {
                self.idle.note_foul(position, four, attacker);
            }
        }

        let threat = |cell| position.pattern(cell, attacker).threat;
        let cells = match (self.threats, blocks) {
            (Threats::Vcf, Some(blocks)) => blocks.and(fours),
            (Threats::Vcf, None) => *fours,
            (Threats::Vct, Some(blocks)) => blocks,
            // Any stone may make a forbidden point playable.
            (Threats::Vct, None) if position.has(attacker, Threat::Unstoppable) => {
                *position.empty()
            }
            (Threats::Vct, None) => position
                .nearby()
                .iter()
                .filter(|&cell| threat(cell) > Threat::None)
                .collect(),
        };
        let weakest = match left {
            2 if position.own_rules(defender).has_fouls() => Threat::Four,
            2 => Threat::Unstoppable,
            _ => Threat::None,
        };
        let (mut moves, mut outcome) = (Cells::default(), Outcome::Never);
        for cell in cells
            .iter()
            .filter(is_allowed)
            .filter(|&cell| !self.idle.contains(cell))
        {
            match threat(cell) >= weakest {
                true => moves.insert(cell),
                false => outcome = Outcome::TooShort,
            }
        }
        (moves, outcome)
    }

    /// The defender's moves, and the outcome if none of them holds.
    fn defences(&mut self) -> (Cells, Outcome) {
        let position = &self.position;
        let (defender, attacker) = (position.to_move(), position.to_move().opponent());
        let is_legal = |&cell: &Cell| position.is_legal(cell, defender);
        let forced = position
            .forced()
            .filter(|_| !position.has(defender, Threat::Five));
        match forced {
            Some((Threat::Five, blocks)) => {
                blocks
                    .iter()
                    .for_each(|block| _ = self.idle.note_block(position, block, defender));
                if blocks.iter().any(|block| is_legal(&block)) {
                    return (blocks, Outcome::Win(Vec::new()));
                }
                let ending = position.futile_block().into_iter().flatten().rev();
                (Cells::default(), Outcome::Win(ending.collect()))
            }
            Some((_, mut cells)) if self.threats == Threats::Vct => {
                let threats = || position.points_of(attacker, Threat::Unstoppable);
                if threats().all(|cell| position.may_be_double_three(cell, attacker)) {
                    // Any stone may make such a point forbidden.
                    cells = *position.empty();
                } else if !cells.iter().any(|cell| is_legal(&cell)) {
                    cells = threats()
                        .chain(position.empty().iter())
                        .filter(is_legal)
                        .take(1)
                        .collect();
                }
                (cells, Outcome::Win(Vec::new()))
            }
            _ => (Cells::default(), Outcome::Never),
        }
    }
}
