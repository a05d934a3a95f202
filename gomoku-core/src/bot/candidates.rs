//! The moves that a search starts from.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::cell::{Cell, Cells};
use super::evaluation::Threat;
use super::position::Position;
use super::root::Candidate;
use super::strength::Strength;
use super::task::Task;
use super::transposition::WIN;
use crate::game::Game;
use crate::rules::Stage;
use game_support::Checksum;

/// The moves that deserve a look, the most promising first. It is empty only if every point that
/// the task considers is forbidden.
pub(super) fn list(
    position: &Position,
    game: &Game,
    task: &Task,
    strength: Strength,
) -> Vec<Candidate> {
    let mover = position.to_move();
    let empty = game.board().empty_points().into_iter();
    let legal = empty
        .filter(|&point| task.considers(game, point))
        .map(Cell::of);
    let legal: Cells = legal
        .filter(|&cell| position.is_legal(cell, mover))
        .collect();
    let candidate = |cell, score| Candidate {
        cell,
        score,
        replies: Vec::new(),
    };
    if let Some(five) = position
        .points_of(mover, Threat::Five)
        .find(|&five| legal.contains(five))
    {
        return [candidate(five, WIN - 1)].into();
    }

    let is_easy = strength == Strength::Easy;
    let forced = position.forced();
    let forced = forced.filter(|&(threat, _)| !is_easy || threat == Threat::Five);
    // A lost player still blocks something: the opponent may not see the win.
    let blocks = position.points_of(mover.opponent(), Threat::Five).collect();
    let center = [Cell::of(game.board().center())].into_iter().collect();
    // An opening may want a weak stone, or allow only far ones.
    let wider = position.nearby().grown().grown();
    let usual = match game.stage() {
        Some(Stage::Place { .. }) => wider,
        Some(Stage::Keep) => legal,
        _ => position.nearby(),
    };
    let preferences = [
        forced.map_or(blocks, |(_, cells)| cells),
        blocks,
        usual,
        wider,
        center,
        legal,
    ];
    let mut choices = preferences.into_iter().map(|cells| cells.and(&legal));
    let cells = choices.find(|cells| !cells.is_empty()).unwrap_or_default();
    let mut cells: Vec<Cell> = cells.iter().collect();
    cells.sort_by_key(|&cell| match is_easy {
        true => Reverse(whim(position, cell)),
        false => Reverse(position.promise(cell)),
    });
    let score = position.estimate();
    cells
        .into_iter()
        .map(|cell| candidate(cell, score))
        .collect()
}

/// How much a careless player likes a move: it underrates danger, and varies with the position.
fn whim(position: &Position, cell: Cell) -> i32 {
    let own = position.evaluation(cell, position.to_move()).value;
    let theirs = position
        .evaluation(cell, position.to_move().opponent())
        .value;
    let noise = Checksum::default()
        .add(position.key())
        .add(cell.index() as u64)
        .finish()
        % 24;
    i32::from(own.min(40) + theirs.min(20)) + noise as i32
}
