//! How good a position looks.

use crate::board::{Obstacle, Piece};
use crate::game::{Appraisal, Game, Outcome, booster_worth};
use crate::rules::Target;

// The work that is left, in the unit of a hint's worths.
const TILE: i64 = 10;
const OBSTACLE: i64 = 30;
/// For each hit point beyond the last.
const HIT_POINT: i64 = 25;
/// For each row between an obstacle and the bottom where it is wanted.
const ROW: i64 = 14;
/// For each obstacle of a goal that has yet to enter.
const UNSEEN: i64 = 60;
/// What one move does, about.
const MOVE: i64 = 40;
const WIN: i64 = 150;

/// Higher is better. Positions compare only after the same number of moves, or at their end.
pub(super) fn prospect(game: &Game, moves_unplayed: u32) -> i64 {
    if game.goals_left().is_empty() {
        let boosters = game
            .board()
            .boosters()
            .map(|(_, booster)| booster_worth(booster));
        let in_hand =
            i64::from(boosters.sum::<i32>()) * i64::from(game.rules().blast_points().tile()) / 4;
        return game.score().min(1 << 48) as i64 + in_hand;
    }
    match game.outcome() {
        Some(Outcome::Won { .. }) => 2 * WIN + MOVE * i64::from(moves_unplayed),
        Some(_) => -WIN - work_left(game),
        None => {
            let (boosters, work) = (game.board().boosters(), work_left(game));
            let in_hand: i32 = boosters.map(|(_, booster)| booster_worth(booster)).sum();
            i64::from(in_hand).min(work / 2) - work
        }
    }
}

fn work_left(game: &Game) -> i64 {
    let appraisal = Appraisal::of(game);
    let mut work = 0;
    for (goal, &left) in game.rules().goals().iter().zip(game.goals_left()) {
        let left = i64::from(left);
        let Target::Obstacle(sign) = goal.target() else {
            work += TILE * left;
            continue;
        };
        let (mut count, mut beyond) = (0, 0);
        for (cell, slot) in game.board().extras() {
            let piece = match slot.piece {
                Some(Piece::Obstacle(obstacle)) => Some(obstacle),
                _ => None,
            };
            let here = piece
                .into_iter()
                .chain(slot.cover.map(|cover| cover.obstacle()));
            for obstacle in here.filter(|obstacle: &Obstacle| obstacle.sign() == sign) {
                count += 1;
                beyond += match appraisal.is_wanted_below(obstacle) {
                    true => ROW * i64::from(cell.y()),
                    false => HIT_POINT * i64::from(obstacle.hp() - 1),
                };
            }
        }
        let is_collected = game.rules().obstacle(sign).is_some_and(|own| own.exit());
        let unseen = UNSEEN + i64::from(is_collected) * ROW * i64::from(game.board().height());
        work += OBSTACLE * left
            + beyond * left.min(count) / count.max(1)
            + unseen * (left - count).max(0);
    }
    work
}
