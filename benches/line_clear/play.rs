//! Hard drops and frames in whole games. Engines put the same pieces in the same places at the
//! same frames, each by the key presses that its own spawn calls for.

use std::cmp::Ordering;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use tetris_core::{Button, Game, Input, Placement, Turn};

use crate::engine::Engine;
use crate::script::{Move, PIECES_PER_GAME, Script, scripts};
use crate::timing::time_per_item;

const GAMES: usize = 64;
/// The frames of a game that the `frame` group plays: about 70 pieces.
const FRAMES_PER_GAME: usize = 5000;
/// A tap holds its key for the first half of this many frames.
const TAP_PERIOD: u32 = 6;

pub fn bench_hard_drop(criterion: &mut Criterion) {
    let scripts = scripts(GAMES);
    let mut group = criterion.benchmark_group("hard_drop");
    hard_drop::<Game>(&mut group, &scripts);
    #[cfg(feature = "peers")]
    hard_drop::<crate::peer::Peer>(&mut group, &scripts);
    group.finish();
}

pub fn bench_frame(criterion: &mut Criterion) {
    let scripts = scripts(GAMES);
    let mut group = criterion.benchmark_group("frame");
    frame::<Game>(&mut group, &scripts);
    #[cfg(feature = "peers")]
    frame::<crate::peer::Peer>(&mut group, &scripts);
    group.finish();
}

/// All games go forward together: every piece is steered, and then every drop is timed.
fn hard_drop<E: Engine>(group: &mut BenchmarkGroup<WallTime>, scripts: &[Script]) {
    let steer_all = |(games, played): &mut (Vec<E>, usize)| {
        if *played == 0 {
            *games = scripts.iter().map(E::start).collect();
        }
        for (game, script) in games.iter_mut().zip(scripts) {
            steer(game, &script.moves[*played], |_| {});
        }
        *played = (*played + 1) % PIECES_PER_GAME;
    };
    let drop_all = |(games, _): &mut (Vec<E>, usize)| games.iter_mut().for_each(E::hard_drop);

    let mut state = (Vec::new(), 0);
    for index in 0..PIECES_PER_GAME {
        steer_all(&mut state);
        drop_all(&mut state);
        for (game, script) in state.0.iter().zip(scripts) {
            assert_eq!(game.board(), script.moves[index].board_after, "{}", E::NAME);
        }
    }
    group.bench_function(E::NAME, |bencher| {
        time_per_item(bencher, &mut state, GAMES, steer_all, drop_all);
    });
}

/// Plays back the recorded keys of one game after another.
fn frame<E: Engine>(group: &mut BenchmarkGroup<WallTime>, scripts: &[Script]) {
    let recordings: Vec<_> = scripts
        .iter()
        .map(|script| (script, record::<E>(script)))
        .collect();
    let mut state = (recordings.iter().cycle(), E::start(&scripts[0]), &[][..]);
    group.bench_function(E::NAME, |bencher| {
        time_per_item(
            bencher,
            &mut state,
            FRAMES_PER_GAME,
            |(recordings, game, inputs)| {
                let (script, recording) = recordings.next().unwrap();
                *game = E::start(script);
                *inputs = &recording[..FRAMES_PER_GAME];
            },
            |(_, game, inputs)| inputs.iter().for_each(|&input| game.frame(input)),
        );
    });
}

/// The input of every frame of a game, checked to give the script's boards.
fn record<E: Engine>(script: &Script) -> Vec<Input> {
    let mut game = E::start(script);
    let mut inputs = Vec::new();
    for planned in &script.moves {
        steer(&mut game, planned, |input| inputs.push(input));
        game.frame(Button::HardDrop.into());
        inputs.push(Button::HardDrop.into());
        assert_eq!(game.board(), planned.board_after, "{}", E::NAME);
    }
    inputs
}

/// Plays a move up to its hard drop.
fn steer(game: &mut impl Engine, planned: &Move, mut on_input: impl FnMut(Input)) {
    let (target, x) = (planned.target, planned.target.corner().x());
    let at_wall = x == 0 || x + target.width() == planned.board_after.width();
    let mut input = Input::NONE;
    for frame in 1..planned.frames {
        let wanted: Input = next_button(game.piece(), target).into_iter().collect();
        if frame % TAP_PERIOD == 0 {
            input = wanted;
        } else if frame % TAP_PERIOD == TAP_PERIOD / 2 {
            // A person keeps the key down to reach a wall, and taps for everything else.
            let shifts = input.contains(Button::Left) || input.contains(Button::Right);
            if !(at_wall && shifts && input == wanted) {
                input = Input::NONE;
            }
        }
        game.frame(input);
        on_input(input);
    }
}

/// What a person presses next: turns first, then shifts.
fn next_button(piece: Placement, target: Placement) -> Option<Button> {
    if piece.orientation().turned(Turn::Anticlockwise) == target.orientation() {
        return Some(Button::RotateAnticlockwise);
    }
    if piece.orientation() != target.orientation() {
        return Some(Button::RotateClockwise);
    }
    match target.corner().x().cmp(&piece.corner().x()) {
        Ordering::Less => Some(Button::Left),
        Ordering::Greater => Some(Button::Right),
        Ordering::Equal => None,
    }
}
