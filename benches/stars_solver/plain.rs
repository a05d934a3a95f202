//! What a good programmer writes first to play a board: greedy pops, and a plain beam search.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use stars_core::{Board, Game, Group, Rules};

/// The score of always popping a largest group.
pub fn greedy(game: &Game) -> u64 {
    let (rules, mut board, mut score) = (game.rules(), game.board().clone(), 0);
    while let Some(group) = board.groups(rules.min_group()).max_by_key(Group::size) {
        score += rules.points(group.size());
        rules.pop(&mut board, group.cell());
    }
    score + rules.end_points(board.tile_count())
}

/// The points of the groups now on the board, and the bonus for the tiles in none.
fn promise(rules: &Rules, board: &Board) -> u64 {
    let (mut points, mut lone) = (0, board.tile_count());
    for group in board.groups(rules.min_group()) {
        points += rules.points(group.size());
        lone -= group.size();
    }
    points + rules.end_points(lone)
}

/// The score of a beam that merges equal boards, and is as wide as the `time` allows.
pub fn beam(game: &Game, time: Duration) -> u64 {
    let (rules, start) = (game.rules(), Instant::now());
    let (mut beam, mut best) = (vec![(game.board().clone(), 0)], 0);
    while !beam.is_empty() {
        // The work of a layer falls with the tiles left, of which a pop takes about three.
        let layers_left = (beam[0].0.tile_count() as u32 / 6).max(2);
        let deadline = start.elapsed() + time.saturating_sub(start.elapsed()) / layers_left;
        let mut next: HashMap<Board, (u64, u64)> = HashMap::new();
        for (board, score) in &beam {
            let mut groups = board.groups(rules.min_group()).peekable();
            if groups.peek().is_none() {
                best = best.max(score + rules.end_points(board.tile_count()));
            }
            for group in groups {
                let mut after = board.clone();
                rules.pop(&mut after, group.cell());
                let entry = next.entry(after);
                let known = entry.or_insert_with_key(|after| (0, promise(rules, after)));
                known.0 = known.0.max(score + rules.points(group.size()));
            }
            if start.elapsed() > deadline && !next.is_empty() {
                break;
            }
        }
        let mut ranked: Vec<_> = next.iter().collect();
        ranked.sort_unstable_by_key(|(_, (score, promise))| Reverse(score + promise));
        ranked.truncate(4 * beam.len() + 64);
        let node = |(board, &(score, _)): (&Board, &(u64, u64))| (board.clone(), score);
        beam = ranked.into_iter().map(node).collect();
    }
    best
}
