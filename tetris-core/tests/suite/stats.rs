//! PPS, APM, VS score, KPP and finesse.

use proptest::prelude::*;
use tetris_core::{
    Action, Button, Cell, Edit, Event, Game, Gravity, Input, Orientation, Piece, Placement, Press,
    Rules, RulesBuilder, Setup, Stats, Turn,
};

use crate::generate::{self, Step, games, rules};
use crate::helpers::{action, basic, guideline, position, start};

/// The fewest presses under SRS, by leftmost column, facing north, east, south and west. TETR.IO
/// and Jstris judge by this table.
fn published(piece: Piece) -> [&'static str; 4] {
    match piece {
        Piece::I => ["1210121", "2222112222", "1210121", "2222112222"],
        Piece::O => ["122101221"; 4],
        Piece::S | Piece::Z => ["12101221", "222112322", "12101221", "222112322"],
        _ => ["12101221", "223212332", "34323443", "232123322"],
    }
}

struct Player {
    game: Game,
    stats: Stats,
}

impl Player {
    fn new(rules: RulesBuilder, setup: Setup) -> Self {
        let game = start(rules, setup);
        let stats = Stats::new(&game);
        Self { game, stats }
    }

    fn hold(&mut self, input: impl Into<Input>, ticks: u32) {
        let input = input.into();
        for _ in 0..ticks {
            self.stats.tick(input, &self.game.tick(input));
        }
    }

    fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.hold(button, 1);
            self.hold(Input::NONE, 1);
        }
    }

    fn apply(&mut self, action: Action) {
        let events = self.game.apply(action).unwrap_or_default();
        self.stats.apply(action, &events);
    }

    fn play(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.apply(action(key)));
    }

    fn last(&self) -> (u32, u32) {
        let last = self.stats.last_piece().unwrap();
        (last.presses(), last.faults())
    }
}

#[test]
fn the_fewest_presses_are_those_of_the_published_table() {
    let rules = Rules::guideline();
    for piece in Piece::ALL {
        for (facing, row) in Orientation::ALL.into_iter().zip(published(piece)) {
            let fewest = |x| rules.finesse(Placement::new(piece, facing, Cell::new(x, 7)));
            let found = (0..=u8::MAX).filter_map(fewest);
            let found: String = found.map(|presses| presses.len().to_string()).collect();
            assert_eq!(found, row, "{piece} facing {facing:?}");
        }
    }
    let moves = Piece::ALL.map(|piece| rules.moves(&rules.empty_board(), piece));
    let moves = Vec::from_iter(moves.into_iter().flatten());
    let fewest = moves
        .iter()
        .map(|it| rules.finesse(it.placement()).unwrap());
    assert_eq!((moves.len(), fewest.flatten().count()), (162, 320));
}

#[test]
fn each_sequence_puts_the_piece_there_without_a_fault_under_every_preset() {
    let sorted = |placement: Placement| {
        let mut cells = Vec::from_iter(placement.cells());
        cells.sort_unstable();
        cells
    };
    for name in Rules::preset_names() {
        let builder = Rules::preset(name).unwrap().to_builder();
        let builder = builder
            .gravity(Gravity::Off)
            .allow_hard_drop(true)
            .cheese_rows(0);
        let rules = builder.clone().build().unwrap();
        let moves = Piece::ALL.map(|piece| rules.moves(&rules.empty_board(), piece));
        for target in moves.into_iter().flatten().map(|it| it.placement()) {
            let mut player = Player::new(builder.clone(), Setup::new().queue([target.piece()]));
            let presses = rules.finesse(target).unwrap();
            for press in presses.clone() {
                let (button, ticks) = match press {
                    Press::Left => (Button::Left, 1),
                    Press::Right => (Button::Right, 1),
                    Press::DasLeft => (Button::Left, 70),
                    Press::DasRight => (Button::Right, 70),
                    Press::Clockwise => (Button::RotateClockwise, 1),
                    _ => (Button::RotateAnticlockwise, 1),
                };
                player.hold(button, ticks);
                player.hold(Input::NONE, 1);
            }
            player.tap(&[Button::HardDrop]);
            let placed = player.stats.last_piece().unwrap().placement();
            assert_eq!(sorted(placed), sorted(target), "{name}: {presses:?}");
            assert_eq!(player.last(), (presses.len() as u32, 0), "{name}");
        }
    }
}

#[test]
fn each_press_over_the_fewest_is_a_fault() {
    use Button::{HardDrop, Hold, Left, Right, RotateClockwise, RotateHalf};
    let half_turns = guideline().rotation_system(tetris_core::RotationSystem::SrsPlus);
    let mut player = Player::new(half_turns, position("-", "TTTTTO"));
    player.tap(&[Left, Left, Left, HardDrop]);
    assert_eq!(player.last(), (3, 2));
    player.tap(&[RotateClockwise, RotateClockwise, RotateClockwise, HardDrop]);
    assert_eq!(player.last(), (3, 2));
    player.tap(&[RotateHalf, HardDrop]);
    assert_eq!(player.last(), (2, 0));
    player.tap(&[Left, Right, Left, Hold, Right, HardDrop]);
    assert_eq!(player.last(), (1, 0), "hold restarts the count");
    assert_eq!((player.stats.faults(), player.stats.presses()), (4, 16));
    assert_eq!(player.stats.kpp().to_string(), "4.00");
}

#[test]
fn a_charge_kept_from_the_last_piece_is_no_press() {
    let mut player = Player::new(guideline(), position("-", "TT"));
    for presses in [1, 0] {
        player.hold(Button::Left, 20);
        player.hold(Input::from(Button::Left).with(Button::HardDrop), 1);
        assert_eq!(player.last(), (presses, 0));
    }
}

#[test]
fn only_a_released_soft_drop_excuses_a_piece() {
    let mut player = Player::new(guideline(), position("-", "TTT"));
    player.tap(&[
        Button::Left,
        Button::Right,
        Button::SoftDrop,
        Button::HardDrop,
    ]);
    assert_eq!(player.last(), (2, 0));
    player.tap(&[Button::Left, Button::Right]);
    player.hold(Button::SoftDrop, 3);
    player.hold(Input::from(Button::SoftDrop).with(Button::HardDrop), 1);
    assert_eq!(player.last(), (2, 2));
}

#[test]
fn an_action_is_a_press_even_against_the_wall() {
    let mut player = Player::new(guideline(), position("-", "OO"));
    player.play("lllllh");
    assert_eq!(player.last(), (5, 4));
    player.play("lrdh");
    assert_eq!(player.last(), (2, 0));
}

#[test]
fn attack_counts_before_cancelling_and_the_vs_score_adds_garbage_rows() {
    let stack = "J........./JJJJJJJJJ./#########./#########./#########.";
    for incoming in [0, 3, 9] {
        let mut player = Player::new(guideline().gravity(Gravity::Off), position(stack, "IO"));
        let queued = player.game.edit(Edit::QueueGarbage(incoming)).unwrap();
        player.stats.edit(&queued);
        player.play("crrrrhh");
        player.hold(Input::NONE, 180);
        let stats = player.stats;
        assert_eq!((stats.attack(), stats.garbage_cleared()), (4, 3));
        let rates = [stats.pps(), stats.apm(), stats.vs_score(), stats.kpp()];
        assert_eq!(rates.map(|rate| rate.hundredths()), [66, 8000, 23333, 350]);
        assert_eq!(format!("{:>6}", stats.pps()), "  0.66");
    }
}

#[test]
fn rates_follow_the_length_of_a_tick_and_stand_still_in_a_pause() {
    let mut player = Player::new(basic(), Setup::new());
    assert_eq!(player.stats.pps().to_string(), "0.00");
    player.play("h");
    player.hold(Input::NONE, 50);
    player.apply(Action::Pause);
    player.hold(Button::Left, 50);
    player.apply(Action::Rotate(Turn::Clockwise));
    assert_eq!(
        (player.stats.pps().to_f32(), player.stats.presses()),
        (2.0, 1)
    );
}

#[test]
fn counts_outlast_a_piece_that_is_taken_back() {
    let mut player = Player::new(guideline(), position("J........./###....###", "I"));
    let before = player.game.clone();
    player.play("lrh");
    player.game = before;
    player.stats.continue_from(&player.game);
    player.play("h");
    assert_eq!(player.last(), (0, 0));
    assert_eq!(
        (player.stats.faults(), player.stats.garbage_cleared()),
        (2, 2)
    );
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn counts_agree_with_the_game((start, steps) in games(rules())) {
        let mut game = start.game();
        let (mut stats, mut sent, mut lines) = (Stats::new(&game), 0, 0);
        for step in steps {
            let events = match &step {
                Step::Tick(input) => game.tick(*input),
                Step::Apply(action) => game.apply(*action).unwrap_or_default(),
                Step::Edit(edit) => game.edit(edit.clone()).unwrap_or_default(),
            };
            match step {
                Step::Tick(input) => stats.tick(input, &events),
                Step::Apply(action) => stats.apply(action, &events),
                Step::Edit(_) => stats.edit(&events),
            }
            for event in events {
                if let Event::Locked { attack, lines: cleared, .. } = event {
                    (sent, lines) = (sent + u64::from(attack), lines + u64::from(cleared));
                }
            }
        }
        prop_assert_eq!((stats.ticks(), stats.pieces()), (game.ticks(), game.pieces_locked()));
        prop_assert!(stats.attack() >= sent && stats.garbage_cleared() <= lines);
    }
}
