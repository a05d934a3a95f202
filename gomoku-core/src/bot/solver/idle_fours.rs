//! Fours that have nothing to do with the fight. Dozens of them can be played in any number and
//! order, which would swamp a search, so they are left out until something could make use of them.
//!
//! Take the idle fours and their blocks out of a win. What is left is a shorter win, unless one of
//! their stones was part of a later four, stood in the way of the defender's five, or changed what
//! is forbidden. The search reports every place where that could be, and the fours there wake up.
//! So a search that fails without waking any has missed nothing.

use alloc::vec::Vec;

use crate::board::Color;
use crate::bot::cell::{Cell, Cells, DIRECTIONS};
use crate::bot::cross::Threat;
use crate::bot::position::Position;
use crate::bot::shape::{REACH, WALL, stone_code};

#[derive(Clone, Copy, Debug)]
struct IdleFour {
    four: Cell,
    block: Cell,
}

#[derive(Clone, Debug, Default)]
pub(super) struct IdleFours {
    fours: Vec<IdleFour>,
    points: Cells,
}

impl IdleFours {
    /// Those of the side to move.
    pub(super) fn of(position: &mut Position) -> Self {
        let (attacker, mut idle) = (position.to_move(), Self::default());
        let fours = *position.fours(attacker);
        for four in fours.iter() {
            if position.pattern(four, attacker).threat == Threat::Four
                && !position.is_suspect(four, attacker)
            {
                position.play(four);
                if let Some(block) = position.point_of(attacker, Threat::Five) {
                    idle.fours.push(IdleFour { four, block });
                    idle.points.insert(four);
                }
                position.undo();
            }
        }
        // A four that wakes is searched, and its stone then wakes others.
        for each in idle.fours.clone() {
            idle.note_attack(position, each.four, attacker);
            idle.wake_if_trap(position, each, attacker.opponent());
        }
        idle
    }

    pub(super) fn count(&self) -> usize {
        self.fours.len()
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.points.contains(cell)
    }

    /// Wakes the fours whose stones could help to another four on a line through `cell`.
    pub(super) fn note_attack(&mut self, position: &Position, cell: Cell, attacker: Color) {
        if !self
            .fours
            .iter()
            .any(|idle| idle.four.is_in_line_with(cell, 4))
        {
            return;
        }
        for (_, points, stones) in open_fives(position, cell, attacker) {
            let helps =
                |idle: &IdleFour| points.contains(&idle.four) && !points.contains(&idle.block);
            if stones + self.fours.iter().filter(|idle| helps(idle)).count() >= 3 {
                self.wake(helps);
            }
        }
    }

    /// Wakes the fours whose blocks could help to forbid `cell` to the defender, and returns
    /// whether there is any such danger.
    pub(super) fn note_block(&mut self, position: &Position, cell: Cell, defender: Color) -> bool {
        if self.fours.is_empty() || !position.own_rules(defender).has_fouls() {
            return false;
        }
        let is_suspect = position.is_suspect(cell, defender);
        if is_suspect {
            self.note_foul(position, cell, defender);
        }
        let helps = |idle: &IdleFour, points: &[Cell; 5]| {
            idle.block != cell && points.contains(&idle.block) && !points.contains(&idle.four)
        };
        let (mut most, mut crowded) = ([0; DIRECTIONS], Vec::new());
        for (direction, points, stones) in open_fives(position, cell, defender) {
            let stones = stones
                + self
                    .fours
                    .iter()
                    .filter(|idle| helps(idle, &points))
                    .count();
            most[direction] = stones.max(most[direction]);
            if stones >= 2 {
                crowded.push(points);
            }
        }
        // A foul takes threes on two lines, or at least a four on one.
        most.sort_unstable();
        let may_be_foul = most[2] >= 2 || most[3] >= 3;
        if may_be_foul {
            self.wake(|idle| crowded.iter().any(|points| helps(idle, points)));
        }
        is_suspect || may_be_foul
    }

    /// Wakes the fours whose blocks the defender's `stone` could help to forbid.
    pub(super) fn note_defence(&mut self, position: &Position, stone: Cell, defender: Color) {
        let near = self
            .fours
            .iter()
            .filter(|idle| idle.block.is_in_line_with(stone, REACH));
        for idle in Vec::from_iter(near.copied()) {
            self.wake_if_trap(position, idle, defender);
        }
    }

    fn wake_if_trap(&mut self, position: &Position, trap: IdleFour, defender: Color) {
        if self.note_block(position, trap.block, defender) {
            self.wake(|idle| idle.four == trap.four);
        }
    }

    /// Wakes the fours that could change whether `cell` is forbidden to `color`.
    pub(super) fn note_foul(&mut self, position: &Position, cell: Cell, color: Color) {
        self.wake_in_line_with(cell);
        if self.fours.is_empty() || !position.may_be_double_three(cell, color) {
            return;
        }
        // A three is real unless the points that complete it are forbidden in turn.
        let threes = open_fives(position, cell, color).filter(|&(_, _, stones)| stones >= 2);
        for (direction, points, _) in threes {
            for point in points
                .into_iter()
                .filter(|&point| point != cell && position.empty().contains(point))
            {
                match self.most_stones_across(position, point, direction, color) {
                    // Another double three, and so on to stones anywhere.
                    [.., second, _] if second >= 2 => return self.wake(|_| true),
                    [.., most] if most >= 3 => self.wake_in_line_with(point),
                    _ => {}
                }
            }
        }
    }

    /// The most stones that `color` could have in a run of five through `cell`, on each line but the
    /// one in `direction`. The greatest comes last.
    fn most_stones_across(
        &self,
        position: &Position,
        cell: Cell,
        direction: usize,
        color: Color,
    ) -> [usize; DIRECTIONS] {
        let mut most = [0; DIRECTIONS];
        for (line, points, stones) in open_fives(position, cell, color) {
            let is_in =
                |idle: &&IdleFour| points.contains(&idle.four) || points.contains(&idle.block);
            most[line] = most[line].max(stones + self.fours.iter().filter(is_in).count());
        }
        most[direction] = 0;
        most.sort_unstable();
        most
    }

    /// Wakes the fours that put a stone within reach of `cell`.
    pub(super) fn wake_in_line_with(&mut self, cell: Cell) {
        self.wake(|idle| {
            idle.four.is_in_line_with(cell, REACH) || idle.block.is_in_line_with(cell, REACH)
        });
    }

    fn wake(&mut self, wakes: impl Fn(&IdleFour) -> bool) {
        self.fours.retain(|idle| {
            self.points.toggle_if(idle.four, wakes(idle));
            !wakes(idle)
        });
    }
}

/// The runs of five points through `cell` that `color` could still fill, each with its direction and
/// the stones in it.
fn open_fives(
    position: &Position,
    cell: Cell,
    color: Color,
) -> impl Iterator<Item = (usize, [Cell; 5], usize)> {
    let starts =
        (0..DIRECTIONS).flat_map(|direction| (1..=REACH).map(move |first| (direction, first)));
    starts.filter_map(move |(direction, first)| {
        let window = position.window(cell, direction);
        let places: [usize; 5] = core::array::from_fn(|index| first + index);
        let codes = places.map(|place| (window >> (2 * place)) as u8 & WALL);
        let stones = codes
            .iter()
            .filter(|&&code| code == stone_code(color))
            .count();
        let is_open = codes
            .iter()
            .all(|&code| code == 0 || code == stone_code(color));
        is_open.then(|| {
            (
                direction,
                places.map(|place| cell.along(direction, place as isize - REACH as isize)),
                stones,
            )
        })
    })
}
