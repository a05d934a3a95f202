use gomoku_core::{Action, Game, Opening, Recorder, Rules};

use crate::script::{SEEDS, Script};

const ROUNDS: u32 = 300;

pub fn play_all(report: &mut String) {
    let largest = Rules::freestyle().to_builder().size(26);
    let presets = Rules::preset_names().map(|name| (name, Rules::preset(name).unwrap()));
    for (name, rules) in presets.chain([("largest", largest.build().unwrap())]) {
        for seed in SEEDS {
            let mut script = Script::new(report, "gomoku", name, seed);
            play(&mut script, Game::new(rules.clone()));
        }
    }
    for opening in Opening::ALL {
        let rules = Rules::renju()
            .to_builder()
            .opening(opening)
            .build()
            .unwrap();
        for seed in SEEDS {
            let name = opening.to_string();
            play(
                &mut Script::new(report, "gomoku", &name, seed),
                Game::new(rules.clone()),
            );
        }
    }
}

fn play(script: &mut Script, game: Game) {
    let mut recorder = Recorder::new(game);
    for _ in 0..ROUNDS {
        let actions = recorder.game().legal_actions();
        let Some(action) = script.pick(actions.filter(|&action| action != Action::Resign)) else {
            break;
        };
        recorder.apply(action).unwrap();
        script.note("checksum", recorder.game().checksum());
    }
    script.note_stored("save", recorder.game());
    script.note_stored("replay", recorder.replay());
}
