//! An exhaustive search for wins by threats, which tries every point and asks the rules about each.

use std::collections::HashMap;

use gomoku_core::{Board, Color, Point, Rules, Threats};

pub fn fives(rules: &Rules, board: &Board, color: Color) -> Vec<Point> {
    let empty = board.empty_points().into_iter();
    empty
        .filter(|&point| rules.wins(board, point, color))
        .collect()
}

pub fn legal_points(rules: &Rules, board: &Board, color: Color) -> impl Iterator<Item = Point> {
    let empty = board.empty_points().into_iter();
    empty.filter(move |&point| rules.foul(board, point, color).is_none())
}

pub fn with_stone(board: &Board, point: Point, color: Color) -> Board {
    let mut next = board.clone();
    next.place(point, color).unwrap();
    next
}

/// The board after each legal move.
pub fn successors(rules: &Rules, board: &Board, color: Color) -> impl Iterator<Item = Board> {
    legal_points(rules, board, color).map(move |point| with_stone(board, point, color))
}

/// Whether one of `fives` is still a five on `board`.
fn stands(rules: &Rules, board: &Board, color: Color, fives: &[Point]) -> bool {
    fives
        .iter()
        .any(|&five| board.get(five).is_none() && rules.wins(board, five, color))
}

/// Whether `color` has a four, or for a VCT could make one that no stone stops.
pub fn is_threat(rules: &Rules, board: &Board, color: Color, threats: Threats) -> bool {
    let is_unstoppable = |next: Board| {
        let fives = fives(rules, &next, color);
        let fails = |block| {
            stands(
                rules,
                &with_stone(&next, block, color.opponent()),
                color,
                &fives,
            )
        };
        fives.len() > 1 && next.empty_points().iter().all(fails)
    };
    !fives(rules, board, color).is_empty()
        || threats == Threats::Vct && successors(rules, board, color).any(is_unstoppable)
}

pub struct Twin<'a> {
    rules: &'a Rules,
    attacker: Color,
    threats: Threats,
    /// How many more positions it may search.
    budget: u32,
    known: HashMap<(Board, u32), bool>,
}

impl<'a> Twin<'a> {
    pub fn new(rules: &'a Rules, attacker: Color, threats: Threats, budget: u32) -> Self {
        Self {
            rules,
            attacker,
            threats,
            budget,
            known: HashMap::new(),
        }
    }

    /// Whether the attacker, to move, makes a five in so many `moves`. `None` if the budget is spent.
    pub fn wins(&mut self, board: &Board, moves: u32) -> Option<bool> {
        if moves == 0 || !fives(self.rules, board, self.attacker).is_empty() {
            return Some(moves > 0);
        }
        let key = (board.clone(), moves);
        if moves == 1 || self.known.contains_key(&key) {
            return Some(self.known.get(&key) == Some(&true));
        }
        self.budget = self.budget.checked_sub(1)?;
        // Most replies ignore the threat, and lose at once.
        let mut wins = moves > 2 && self.wins(board, 2)?;
        for point in legal_points(self.rules, board, self.attacker) {
            wins = wins || self.wins_with(board, point, moves)?;
        }
        self.known.insert(key, wins);
        Some(wins)
    }

    /// Whether the threat at `point` is the first of so many winning `moves`.
    pub fn wins_with(&mut self, board: &Board, point: Point, moves: u32) -> Option<bool> {
        let (rules, attacker) = (self.rules, self.attacker);
        let next = with_stone(board, point, attacker);
        // Only a four can win with the next move.
        let threats = if moves == 2 {
            Threats::Vcf
        } else {
            self.threats
        };
        if !is_threat(rules, &next, attacker, threats)
            || !fives(rules, &next, attacker.opponent()).is_empty()
        {
            return Some(false);
        }
        let fives = fives(rules, &next, attacker);
        for reply in successors(rules, &next, attacker.opponent()) {
            if !stands(rules, &reply, attacker, &fives) && !self.wins(&reply, moves - 1)? {
                return Some(false);
            }
        }
        Some(true)
    }
}
