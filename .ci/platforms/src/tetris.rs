use tetris_core::{
    Bot, Button, Driver, Edit, Game, Input, Match, Recorder, Rules, Seat, Status, Strength,
};

use crate::script::{SEEDS, Script};

const ROUNDS: u32 = 400;
const BUTTONS: [Button; 5] = [
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    Button::RotateClockwise,
    Button::RotateAnticlockwise,
];

pub fn play_all(report: &mut String) {
    let largest = Rules::basic()
        .to_builder()
        .width(16)
        .height(40)
        .hidden_rows(24);
    let presets = Rules::preset_names().map(|name| (name, Rules::preset(name).unwrap()));
    for (name, rules) in presets.chain([("largest", largest.build().unwrap())]) {
        for seed in SEEDS {
            let mut script = Script::new(report, "tetris", name, seed);
            play(&mut script, Game::new(rules.clone(), seed));
            duel(&mut script, Match::new(rules.clone(), seed));
        }
        // One seed, since the bots are slow unoptimised.
        let mut script = Script::new(report, "tetris bot", name, 7);
        drive(&mut script, Game::new(rules, 7));
    }
}

fn duel(script: &mut Script, start: Match) {
    let mut recorder = Recorder::new(start);
    for _ in 0..ROUNDS {
        let player = Seat::ALL[script.below(2) as usize];
        if let Some(action) = script.pick(recorder.game().game(player).legal_actions()) {
            recorder.apply(player, action).unwrap();
        }
        if script.below(40) == 0 {
            let _ = recorder.edit(player, Edit::QueueGarbage(2));
        }
        recorder.tick(Seat::ALL.map(|_| script.pick(BUTTONS).into_iter().collect()));
    }
    script.note("match checksum", recorder.game().checksum());
    script.note_stored("match save", recorder.game());
    script.note_stored("match replay", recorder.replay());
}

fn play(script: &mut Script, game: Game) {
    let mut recorder = Recorder::new(game);
    for _ in 0..ROUNDS {
        if let Some(action) = script.pick(recorder.game().legal_actions()) {
            recorder.apply(action).unwrap();
        }
        if script.below(40) == 0 {
            let hole = script.below(4) as u8;
            let _ = recorder.edit(Edit::AddGarbage { rows: 1, hole });
        }
        let input: Input = script.pick(BUTTONS).into_iter().collect();
        for _ in 0..script.below(40) {
            recorder.tick(input);
        }
        script.note("checksum", recorder.game().checksum());
        if matches!(recorder.game().status(), Status::Over(_)) {
            break;
        }
    }
    script.note("reseeded", recorder.game().reseed(1).checksum());
    script.note_stored("save", recorder.game());
    script.note_stored("replay", recorder.replay());
}

fn drive(script: &mut Script, mut game: Game) {
    for strength in Strength::all() {
        let mut driver = Driver::new(strength, 3);
        for _ in 0..ROUNDS / 4 {
            game.tick(driver.input(&game));
        }
        script.note("driven", game.checksum());
        script.note("plan", Bot::new(&game, strength).finish());
    }
}
