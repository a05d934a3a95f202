use std::time::Duration;

use stars_core::{Game, Recorder, Rules, Solver};

use crate::script::{SEEDS, Script};

const ROUNDS: u32 = 200;
const SOLVER_STEPS: u32 = 10;

pub fn play_all(report: &mut String) {
    let largest = Rules::timed().to_builder().width(32).height(32).kinds(9);
    let presets = Rules::preset_names().map(|name| (name, Rules::preset(name).unwrap()));
    for (name, rules) in presets.chain([("largest", largest.build().unwrap())]) {
        for seed in SEEDS {
            let mut script = Script::new(report, "stars", name, seed);
            play(&mut script, Game::new(rules.clone(), seed));
        }
    }
}

fn play(script: &mut Script, game: Game) {
    if let Ok(mut solver) = Solver::new(&game) {
        // Paced, so that these few steps reach the annealing too.
        solver.pace(SOLVER_STEPS.into());
        for _ in 0..SOLVER_STEPS {
            solver.step();
        }
        script.note("solution", solver.best());
    }
    let mut recorder = Recorder::new(game);
    for _ in 0..ROUNDS {
        script.note("hint", recorder.game().hint());
        let Some(action) = script.pick(recorder.game().legal_actions()) else {
            break;
        };
        recorder.apply(action).unwrap();
        recorder.advance(Duration::from_nanos(script.below(1 << 29).into()));
        script.note("checksum", recorder.game().checksum());
    }
    script.note("reseeded", recorder.game().reseed(1).checksum());
    script.note_stored("save", recorder.game());
    script.note_stored("replay", recorder.replay());
}
