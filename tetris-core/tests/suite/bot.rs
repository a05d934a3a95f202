//! The bot without the clock.

use tetris_core::{
    Action, Bot, Edit, Event, Game, Goal, Gravity, Piece, Plan, Randomizer, RotationSystem, Rules,
    Spin, Status, Strength,
};

use crate::helpers::{basic, guideline, nes, position, stack, start};

fn plan(game: &Game, strength: Strength) -> Option<Plan> {
    Bot::new(game, strength).finish()
}

fn play_turn(game: &mut Game, strength: Strength) -> Vec<Event> {
    let actions = plan(game, strength).expect("the game goes on").actions();
    actions
        .flat_map(|action| game.apply(action).unwrap())
        .collect()
}

fn attack(events: &[Event]) -> u32 {
    let sent = |event: &Event| match *event {
        Event::Locked { attack, .. } => attack.into(),
        _ => 0,
    };
    events.iter().map(sent).sum()
}

/// Rules that need no ticks, from the smallest field to the largest.
fn assorted_rules() -> impl Iterator<Item = Rules> {
    let builders = [
        basic(),
        basic().width(4).height(4),
        basic().allow_hold(true),
        guideline(),
        guideline().preview(0),
        guideline().preview(1).width(5).height(6).hidden_rows(0),
        guideline().preview(16).width(16).height(40).hidden_rows(24),
        guideline().rotation_system(RotationSystem::SrsPlus),
        nes()
            .entry_delay(0)
            .entry_delay_by_row([])
            .line_clear_delay(0)
            .line_clear_alignment(0),
    ];
    builders.into_iter().map(|rules| rules.build().unwrap())
}

/// The positions of a game in which the bot's work is spoilt until the game ends.
fn rough_positions(rules: Rules, seed: u64) -> Vec<Game> {
    let (mut game, mut seen) = (Game::new(rules, seed), Vec::new());
    for turn in 0_u8..20 {
        let mischief = [Action::Left, Action::SoftDrop, Action::Hold, Action::Right];
        let _ = game.apply(mischief[usize::from(turn) % mischief.len()]);
        let _ = game.edit(Edit::QueueGarbage(turn % 3));
        if game.piece().is_none() || game.moves().is_empty() {
            break;
        }
        seen.push(game.clone());
        play_turn(&mut game, Strength::Easy);
        let (rows, hole) = (turn % 3, turn % 4);
        let _ = game.edit(Edit::AddGarbage { rows, hole });
    }
    seen
}

#[test]
fn the_best_plan_is_legal_after_any_number_of_steps() {
    for game in assorted_rules().flat_map(|rules| rough_positions(rules, 1)) {
        let first_turns = game.pieces_locked() < 2;
        for strength in Strength::all().filter(|&it| first_turns || it < Strength::Expert) {
            let mut bot = Bot::new(&game, strength);
            loop {
                let mut played = game.clone();
                for action in bot.best().unwrap().actions() {
                    assert!(played.apply(action).is_ok(), "{action:?} in\n{game}");
                }
                if bot.is_finished() {
                    break;
                }
                (0..20).for_each(|_| assert_eq!(bot.step(), !bot.is_finished()));
            }
            let last = bot.best();
            assert_eq!((bot.step(), bot.best()), (false, last));
        }
    }
}

#[test]
fn the_plan_does_not_change_with_the_undealt_future() {
    for game in assorted_rules().flat_map(|rules| rough_positions(rules, 2)) {
        for strength in Strength::all().take(3) {
            assert_eq!(plan(&game, strength), plan(&game.reseed(99), strength));
        }
    }
}

#[test]
fn the_whole_line_can_be_played() {
    for (strength, pieces) in Strength::all().zip([1, 2, 4, 6]) {
        let mut game = Game::new(Rules::guideline(), 3);
        // With an empty slot, the last piece in sight is kept for choosing.
        game.apply(Action::Hold).unwrap();
        for round in 1..=10 {
            for &action in plan(&game, strength).unwrap().line() {
                game.apply(action).unwrap();
            }
            assert_eq!(game.pieces_locked(), round * pieces);
        }
    }
}

#[test]
fn there_is_no_plan_without_a_piece_to_move() {
    let mut paused = Game::new(Rules::basic(), 0);
    paused.apply(Action::Pause).unwrap();
    let mut waiting = start(basic().entry_delay(5), position("-", "T"));
    waiting.apply(Action::HardDrop).unwrap();
    let mut over = Game::new(Rules::basic(), 0);
    while over.apply(Action::HardDrop).is_ok() {}
    for game in [paused, waiting, over] {
        let mut bot = Bot::new(&game, Strength::Hard);
        assert_eq!(
            (bot.is_finished(), bot.step(), bot.best()),
            (true, false, None)
        );
    }
}

#[test]
fn it_holds_for_the_piece_that_fits() {
    let well = ["#########."; 12].join("/");
    let game = start(guideline().preview(1), position(&well, "SO").hold(Piece::I));
    let medium = plan(&game, Strength::Medium).unwrap();
    assert!(medium.line().contains(&Action::Hold));
    assert!(!plan(&game, Strength::Easy).unwrap().holds());
    let mut played = game.clone();
    for &action in medium.line() {
        played.apply(action).unwrap();
    }
    assert_eq!(played.lines(), 4);
}

#[test]
fn it_fills_the_hold_slot_when_there_is_no_preview() {
    let mut game = start(guideline().preview(0), position("-", "ST"));
    let first = plan(&game, Strength::Medium).unwrap();
    assert_eq!((first.holds(), first.target()), (true, None));
    play_turn(&mut game, Strength::Medium);
    play_turn(&mut game, Strength::Medium);
    assert_eq!((game.held(), game.pieces_locked()), (Some(Piece::S), 1));
}

#[test]
fn it_spins_a_t_into_its_slot() {
    let slot = "###......./##...#####/###.######";
    let mut game = start(guideline().allow_hold(false), position(slot, "TOOLJ"));
    let target = plan(&game, Strength::Hard).unwrap().target().unwrap();
    assert_eq!(target.spin(), Spin::Full);
    assert_eq!(attack(&play_turn(&mut game, Strength::Hard)), 4);
}

#[test]
fn it_solves_a_puzzle_that_asks_for_an_empty_field() {
    let setup = position("######..../######..../######..../######....", "LLJJ");
    let mut game = start(guideline().goal(Goal::EmptyField), setup);
    while game.status() == Status::Playing {
        play_turn(&mut game, Strength::Expert);
    }
    assert_eq!(stack(game.board()), "-");
    assert!(game.pieces_locked() <= 4);
}

#[test]
fn every_strength_survives_guideline_rules_and_the_strong_ones_attack() {
    let sent = |strength, pieces: u32| {
        let mut game = Game::new(guideline().gravity(Gravity::Off).build().unwrap(), 4);
        let turns = (0..pieces).map(|_| attack(&play_turn(&mut game, strength)));
        turns.sum::<u32>() * 100 / pieces
    };
    assert!(sent(Strength::Easy, 2_000) < 20);
    assert!(sent(Strength::Medium, 2_000) < 20);
    assert!(sent(Strength::Hard, 400) > 60);
    assert!(sent(Strength::Expert, 100) > 65);
}

#[test]
fn it_lasts_on_a_small_field_with_one_piece_known() {
    let rules = basic()
        .gravity(Gravity::Off)
        .height(10)
        .hidden_rows(4)
        .rotation_system(RotationSystem::Srs);
    let rules = rules
        .randomizer(Randomizer::Weighted([1; 7]))
        .build()
        .unwrap();
    let sticks_out = |event: &Event| matches!(event, Event::Locked { piece, .. } if piece.corner().y() + piece.height() > 10);
    // 5,000 lines a game would mean two ends in these 10,000 lines.
    let (mut lines, mut seed) = (0, 0);
    let mut game = Game::new(rules.clone(), seed);
    while lines + game.lines() < 10_000 {
        let events = play_turn(&mut game, Strength::Medium);
        if events.iter().any(sticks_out) || game.status() != Status::Playing {
            (lines, seed) = (lines + game.lines(), seed + 1);
            game = Game::new(rules.clone(), seed);
        }
    }
    assert!(seed < 2, "{seed} games ended");
}

#[test]
fn strengths_go_to_and_from_text() {
    for strength in Strength::all() {
        assert_eq!(strength.to_string().parse(), Ok(strength));
    }
    assert_eq!("Expert".parse(), Ok(Strength::Expert));
    assert_eq!(
        "best".parse::<Strength>().unwrap_err().to_string(),
        r#"there is no strength called "best"; the strengths are easy, medium, hard, expert"#
    );
}
