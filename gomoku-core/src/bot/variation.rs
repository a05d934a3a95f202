//! The principal variation: the moves that a search expects.

use alloc::vec::Vec;

use super::alpha_beta::AlphaBeta;
use super::cell::Cell;
use super::cross::Threat;
use super::vcf;

const LONGEST: usize = 60;

/// The moves that are expected from the search's position on. If the result `is_forced`, they go
/// on to the five as far as the table remembers the way.
pub(super) fn expected(search: &mut AlphaBeta, is_forced: bool) -> Vec<Cell> {
    let mut line = Vec::new();
    while line.len() < LONGEST {
        let Some(cell) = next(search, is_forced) else {
            break;
        };
        let position = &mut search.position;
        let wins = position.pattern(cell, position.to_move()).threat == Threat::Five;
        line.push(cell);
        position.play(cell);
        if wins {
            break;
        }
    }
    line.iter().for_each(|_| search.undo());
    line
}

fn next(search: &mut AlphaBeta, is_forced: bool) -> Option<Cell> {
    let position = &mut search.position;
    let mover = position.to_move();
    if let Some((threat, _)) = position.quick_win() {
        let mut points = position.empty().iter();
        return points.find(|&cell| {
            position.pattern(cell, mover).threat == threat && position.is_legal(cell, mover)
        });
    }
    if let Some(blocks) = position.defences(Threat::Five) {
        let block = blocks.iter().find(|&cell| position.is_legal(cell, mover));
        return block.or_else(|| Some(position.futile_block()?[0]));
    }
    let known = (search.table.get(position.key(), 0)).and_then(|entry| entry.best);
    let known =
        known.filter(|&cell| position.empty().contains(cell) && position.is_legal(cell, mover));
    if known.is_some() || !is_forced {
        return known;
    }
    if let Some((four, _)) = vcf::find(position, &mut 0) {
        return Some(four);
    }
    let (_, defences) = position.forced()?;
    let threats = position.points_of(mover.opponent(), Threat::Unstoppable);
    (defences.iter().chain(threats)).find(|&cell| position.is_legal(cell, mover))
}
