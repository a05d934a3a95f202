//! The moves that a search starts from.

use alloc::vec::Vec;

use super::alpha_beta::AlphaBeta;
use super::cell::{Cell, Cells};
use super::cross::Threat;
use super::position::Position;
use super::random::{below, mix, spread};
use super::root::Candidate;
use super::score::{LOGIT, WIN};
use super::strength::Effort;
use super::task::Task;
use crate::game::Game;
use crate::rules::Stage;

/// The moves that deserve a look, the most promising first. It is empty only if every point that
/// the task considers is forbidden.
pub(super) fn list(
    search: &mut AlphaBeta,
    game: &Game,
    task: &Task,
    effort: Effort,
) -> Vec<Candidate> {
    let (position, mover) = (&search.position, search.position.to_move());
    let is_legal =
        |&cell: &Cell| position.is_legal(cell, mover) && task.considers(game, cell.point());
    let candidate = |cell, score, gap| Candidate {
        cell,
        score,
        gap,
        depth: 0,
        replies: Vec::new(),
    };
    if let Some(five) = position.points_of(mover, Threat::Five).find(is_legal) {
        return [candidate(five, WIN - 1, 0)].into();
    }

    let chance = mix(position.key() ^ search.flaws.seed);
    let overlooks = overlooks(position, effort, chance);
    let forced = position
        .forced()
        .filter(|&(threat, _)| !overlooks || threat == Threat::Five);
    // A lost player still blocks something: the opponent may not see the win.
    let blocks = position.points_of(mover.opponent(), Threat::Five).collect();
    let center = [Cell::of(game.board().center())].into_iter().collect();
    // An opening may want a weak stone, or allow only far ones.
    let mut wider = position.nearby();
    if game.stage().is_some() {
        position
            .nearby()
            .iter()
            .for_each(|cell| wider.insert_around(cell));
    }
    let usual = match game.stage().filter(|_| !matches!(task, Task::Analyse)) {
        Some(Stage::Place { .. }) => wider,
        Some(Stage::Keep) => *position.empty(),
        _ => position.nearby(),
    };
    let preferences = [
        forced.map_or(blocks, |(_, cells)| cells),
        blocks,
        usual,
        wider,
        center,
        *position.empty(),
    ];
    let legal = |cells: Cells| Vec::from_iter(cells.and(position.empty()).iter().filter(is_legal));
    let cells = preferences
        .into_iter()
        .map(legal)
        .find(|cells| !cells.is_empty());

    let score = search.evaluator.score(position);
    let policy = search.evaluator.policy(position);
    let rank = |cell: Cell| {
        let mut classes = position.classes(cell);
        if overlooks {
            classes[mover.opponent() as usize] = 0;
        }
        // The network never learns from positions with so near a win.
        let wins = position.pattern(cell, mover).threat == Threat::Unstoppable;
        let whim = spread(mix(chance ^ cell.index() as u64), effort.noise);
        policy(cell, classes) + whim + i32::from(wins) * 32 * LOGIT
    };
    let mut ranked = Vec::from_iter(cells.into_iter().flatten().map(|cell| (rank(cell), cell)));
    ranked.sort_by_key(|&(rank, _)| -rank);
    let top = ranked.first().map_or(0, |&(rank, _)| rank);
    ranked
        .into_iter()
        .map(|(rank, cell)| candidate(cell, score, top - rank))
        .collect()
}

/// Whether the player has eyes for its own stones alone on this move. As with people, a three in a
/// row or a column catches the eye better than one on a diagonal.
fn overlooks(position: &Position, effort: Effort, chance: u64) -> bool {
    let opponent = position.to_move().opponent();
    let mut threats = position.points_of(opponent, Threat::Unstoppable);
    let is_glaring = threats.any(|cell| position.has_straight_free_four(cell, opponent));
    below(chance, if is_glaring { 200 } else { 100 }) < effort.oversight
}
