//! Garbage that waits, line by line.

use std::collections::VecDeque;

use tetris_core::GarbageRule;

/// Any more join the newest.
const ATTACKS_KEPT_APART: usize = 16;

#[derive(Clone, Copy)]
struct Line {
    /// The number of the attack that brought it.
    attack: u32,
    /// The first tick in which it can rise.
    lands: u64,
}

#[derive(Default)]
pub struct Waiting {
    lines: VecDeque<Line>,
    attacks_received: u32,
    /// All lines that were not cancelled here.
    sent: u32,
    /// The attack and the hole of the last row that rose.
    last_risen: Option<(u32, u8)>,
}

impl Waiting {
    pub fn receive(&mut self, lines: u32, lands: u64) {
        let line = match self.lines.back() {
            Some(&newest) if self.attacks().len() == ATTACKS_KEPT_APART => {
                let joined = self
                    .lines
                    .iter_mut()
                    .filter(|line| line.attack == newest.attack);
                joined.for_each(|line| line.lands = lands);
                Line { lands, ..newest }
            }
            _ => Line {
                attack: self.attacks_received,
                lands,
            },
        };
        self.attacks_received += 1;
        self.lines.extend((0..lines).map(|_| line));
    }

    /// The lines of each attack, oldest first.
    pub fn attacks(&self) -> Vec<u16> {
        let lines = Vec::from_iter(&self.lines);
        let attacks = lines.chunk_by(|a, b| a.attack == b.attack);
        attacks.map(|attack| attack.len() as u16).collect()
    }

    pub fn len(&self) -> u32 {
        self.lines.len() as u32
    }

    /// How many lines can rise in tick `now`.
    pub fn landed(&self, now: u64) -> u32 {
        self.lines
            .iter()
            .take_while(|line| line.lands <= now)
            .count() as u32
    }

    /// Returns what is left of `attack`.
    pub fn cancel(&mut self, attack: u32, in_opener: bool) -> u32 {
        let queued = self.len();
        let power = if in_opener && queued >= self.sent {
            2 * attack
        } else {
            attack
        };
        self.lines.drain(..power.min(queued) as usize);
        let left = attack.saturating_sub(queued);
        self.sent += left;
        left
    }

    /// Takes the oldest line, whose hole the game has drawn. Where chance has no say, the hole is
    /// checked.
    pub fn rise(&mut self, hole: u8, rule: &GarbageRule) {
        let attack = self.lines.pop_front().unwrap().attack;
        if let Some((last_attack, last_hole)) = self.last_risen.replace((attack, hole)) {
            let moves = match attack == last_attack {
                true => rule.move_within(),
                false => rule.move_between(),
            };
            assert!(moves.numerator() > 0 || hole == last_hole, "the hole moved");
            let is_certain = moves.numerator() == moves.denominator();
            assert!(!is_certain || hole != last_hole, "the hole stayed");
        }
    }
}
