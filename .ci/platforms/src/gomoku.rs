use gomoku_core::{Action, Bot, Game, Opening, Recorder, Rules, Strength};

use crate::script::{SEEDS, Script};

const ROUNDS: u32 = 300;
const BOT_ACTIONS: u32 = 30;
const BOT_STEPS: u32 = 4;

pub fn play_all(report: &mut String) {
    let largest = Rules::freestyle().to_builder().size(26);
    let presets = Rules::preset_names().map(|name| (name, Rules::preset(name).unwrap()));
    for (name, rules) in presets.chain([("largest", largest.build().unwrap())]) {
        for seed in SEEDS {
            let mut script = Script::new(report, "gomoku", name, seed);
            play(&mut script, Game::new(rules.clone()));
        }
    }
    for opening in Opening::all() {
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
    for (index, name) in Rules::preset_names().enumerate() {
        let rules = Rules::preset(name).unwrap().to_builder();
        let game = Game::new(rules.opening(Opening::Soosyrv8).build().unwrap());
        for strength in Strength::all().skip(index % 3).step_by(3) {
            let name = format!("{name} {strength}");
            let mut script = Script::new(report, "gomoku", &name, 0);
            note_bot_choices(&mut script, game.clone(), strength);
        }
    }
}

fn note_bot_choices(script: &mut Script, mut game: Game, strength: Strength) {
    let mut bot = Bot::new(&game, strength);
    for _ in 0..BOT_ACTIONS {
        for _ in 0..BOT_STEPS {
            bot.step();
        }
        let Some(plan) = bot.best() else {
            break;
        };
        game.apply(plan.action()).unwrap();
        script.note("plan", plan);
        bot.restart(&game);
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
