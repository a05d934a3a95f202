//! Positions from games, with what the network should say of them.

use gomoku_core::bot::training::{LOGIT, Observer, classes, is_quiet, role};
use gomoku_core::{Action, Game};

use crate::common::Failure;
use crate::self_play::{MIX, PlayedGame, rules_of};

/// How much of a position's target comes from later positions and not its own search: TD(λ).
const LAMBDA: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct SamplePoint {
    /// The class of the side to move, and of the other.
    pub classes: [u16; 2],
    pub distances: [u8; 2],
}

#[derive(Clone, Debug)]
pub struct Sample {
    /// Of the side to move, and of the other.
    pub roles: [u8; 2],
    /// The best move, the other moves, and then the other points that have features.
    pub points: Box<[SamplePoint]>,
    /// How many of the points are moves: none where every move loses.
    pub moves: usize,
    pub win_chance: f32,
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

pub fn samples(games: &[PlayedGame]) -> Result<Vec<Sample>, Failure> {
    let quiet = Vec::from_iter(classes().map(is_quiet));
    let mut observers = Vec::from_iter((0..MIX.len()).map(|kind| Observer::new(&rules_of(kind))));
    let mut samples = Vec::new();
    for played in games {
        let mut game = Game::new(rules_of(played.kind));
        for (turn, win_chance) in played.turns.iter().zip(targets(played)) {
            let inputs = turn
                .searched
                .and_then(|_| observers[played.kind].inputs(&game));
            if let (Some((best, score)), Some(mut inputs)) = (turn.searched, inputs) {
                inputs.retain(|input| {
                    input.distances.is_some()
                        || input
                            .classes
                            .iter()
                            .any(|&class| !quiet[usize::from(class)])
                });
                inputs.sort_by_key(|input| (input.distances.is_none(), input.point != best));
                let has_best =
                    score > -20 * LOGIT && inputs.first().is_some_and(|first| first.point == best);
                let colors = [game.to_move(), game.to_move().opponent()];
                samples.push(Sample {
                    roles: colors.map(|color| role(game.rules(), color) as u8),
                    moves: inputs
                        .iter()
                        .filter(|input| has_best && input.distances.is_some())
                        .count(),
                    points: (inputs.iter())
                        .map(|input| SamplePoint {
                            classes: input.classes,
                            distances: input.distances.unwrap_or_default(),
                        })
                        .collect(),
                    win_chance,
                });
            }
            game.apply(Action::Place(turn.played))?;
        }
    }
    Ok(samples)
}

/// For each turn, the mover's chance to win. What follows a stray move says nothing of the
/// position before it, and a proof needs no second opinion.
fn targets(game: &PlayedGame) -> Vec<f32> {
    let mut targets = vec![0.5; game.turns.len()];
    let mut later = None;
    for (turn, target) in game.turns.iter().zip(&mut targets).rev() {
        let Some((best, score)) = turn.searched else {
            break;
        };
        let own = logistic(score as f32 / LOGIT as f32);
        let follows = later.filter(|_| best == turn.played && score.abs() < 20 * LOGIT);
        *target = follows.map_or(own, |later: f32| own + LAMBDA * (1.0 - later - own));
        later = Some(*target);
    }
    targets
}
