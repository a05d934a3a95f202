//! A game of tetris at a person's pace: six key presses a second, with uneven timing.

use std::iter;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::{Action, Button, Edit, Game, Input, Leveling, Recorder, Rules, Step, Turn};

/// The host takes rows off a higher stack, so that a simple player lasts for hours.
const HIGHEST_STACK: u8 = 10;

/// Basic rules at a steady speed.
pub fn start() -> Game {
    let rules = Rules::basic().to_builder().leveling(Leveling::Off);
    Game::new(rules.build().expect("the rules are valid"), 7)
}

/// Plays for at least so many `ticks`.
pub fn play(ticks: u64) -> Recorder {
    let mut recorder = Recorder::new(start());
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    while recorder.position().ticks() < ticks {
        for (button, _) in best_keys(recorder.game()) {
            for (input, least, spread) in [(button.into(), 3, 8), (Input::NONE, 2, 17)] {
                let count = (least + chance.next_u32() % spread) as u16;
                let step = Step::Ticks { input, count };
                recorder.play(&step).expect("ticks are never refused");
            }
        }
        while recorder
            .game()
            .board()
            .tiles()
            .any(|(cell, _)| cell.y() >= HIGHEST_STACK)
        {
            recorder.edit(Edit::RemoveRow(0)).expect("the game goes on");
        }
    }
    recorder
}

fn best_keys(game: &Game) -> Vec<(Button, Action)> {
    let turn = (Button::RotateClockwise, Action::Rotate(Turn::Clockwise));
    let back = (
        Button::RotateAnticlockwise,
        Action::Rotate(Turn::Anticlockwise),
    );
    let mut plans = Vec::new();
    for turns in [&[][..], &[turn], &[back], &[turn, turn]] {
        for shift in [(Button::Left, Action::Left), (Button::Right, Action::Right)] {
            for columns in 0..=5 {
                let keys = turns.iter().copied().chain(iter::repeat_n(shift, columns));
                plans.push(Vec::from_iter(
                    keys.chain([(Button::HardDrop, Action::HardDrop)]),
                ));
            }
        }
    }
    let best = plans
        .into_iter()
        .min_by_key(|keys| (untidiness(game, keys), keys.len()));
    best.unwrap_or_default()
}

fn untidiness(game: &Game, keys: &[(Button, Action)]) -> usize {
    let mut game = game.clone();
    if keys.iter().any(|&(_, action)| game.apply(action).is_err()) {
        return usize::MAX;
    }
    let board = game.board();
    let heights = (0..board.width()).map(|x| usize::from(board.column_height(x)));
    let steps = heights.clone().zip(heights.clone().skip(1));
    let bumps: usize = steps.map(|(left, right)| left.abs_diff(right)).sum();
    let area: usize = heights.sum();
    bumps + 2 * area + 3 * (area - board.tiles().count())
}
