//! The bot under garbage, in a cheese race, and with more time.

use tetris_core::{Bot, Edit, Event, Game, Goal, Gravity, Outcome, Piece, Rules, Spin, Strength};

use crate::helpers::{guideline, position, start};

/// Plays a turn, and returns its lines of attack, and whether another piece than the T spun.
fn play_turn(game: &mut Game, bot: &mut Bot) -> (u32, bool) {
    bot.restart(game);
    let actions = bot.finish().expect("the game goes on").actions();
    let events: Vec<_> = actions
        .flat_map(|action| game.apply(action).unwrap())
        .collect();
    let attack = |event: &Event| match *event {
        Event::Attacked { lines, .. } => u32::from(lines),
        _ => 0,
    };
    let is_all_spin = |event: &Event| matches!(*event, Event::Locked { piece, spin, lines: 1.., .. } if spin != Spin::None && piece.piece() != Piece::T);
    (
        events.iter().map(attack).sum(),
        events.iter().any(is_all_spin),
    )
}

#[test]
fn it_digs_through_steady_garbage_and_still_attacks() {
    let mut game = Game::new(
        guideline()
            .leveling(tetris_core::Leveling::Off)
            .build()
            .unwrap(),
        1,
    );
    let (mut bot, mut attack) = (Bot::new(&game, Strength::Hard), 0);
    for turn in 0..300 {
        if turn % 8 == 0 {
            game.edit(Edit::QueueGarbage(5)).unwrap();
        }
        attack += play_turn(&mut game, &mut bot).0;
    }
    assert!(attack > 210, "{attack}");
}

#[test]
fn it_cancels_the_garbage_that_would_end_the_game() {
    let well = ["#########."; 13].join("/");
    let setup = position(&well, "SZOSZO").hold(Piece::I).incoming([9]);
    let mut game = start(guideline(), setup);
    let mut bot = Bot::new(&game, Strength::Hard);
    assert_eq!(play_turn(&mut game, &mut bot).0, 4);
    assert_eq!(game.incoming_lines(), 5);
}

#[test]
fn under_league_rules_it_keeps_a_chain_alive_with_all_spins() {
    let mut game = Game::new(Rules::league(), 1);
    let (mut bot, mut all_spins, mut longest) = (Bot::new(&game, Strength::Hard), 0, 0);
    for _ in 0..200 {
        all_spins += u32::from(play_turn(&mut game, &mut bot).1);
        longest = longest.max(game.streak().chain());
    }
    assert!(all_spins >= 5 && longest >= 5, "{all_spins} {longest}");
}

#[test]
fn it_finishes_a_cheese_race_in_few_pieces() {
    let pieces = |rows, seed| {
        let rules = Rules::cheese().to_builder().goal(Goal::GarbageRows(rows));
        let mut game = Game::new(rules.build().unwrap(), seed);
        let mut bot = Bot::new(&game, Strength::Hard);
        while !game.is_over() && game.pieces_locked() < 300 {
            play_turn(&mut game, &mut bot);
        }
        assert_eq!(game.outcome(), Some(Outcome::GoalReached), "{game}");
        game.pieces_locked()
    };
    assert!(pieces(100, 0) <= 260);
    // All of a short race is the end, in which no rows are added.
    assert!((0..10).all(|seed| pieces(10, seed) < 60));
}

fn steps_to_finish(bot: &mut Bot) -> usize {
    1 + std::iter::from_fn(|| bot.step().then_some(())).count()
}

#[test]
fn a_kept_tree_gives_the_same_plan_in_fewer_steps() {
    let mut game = Game::new(Rules::guideline(), 2);
    let (mut kept, mut steps) = (Bot::new(&game, Strength::Expert), [0, 0]);
    for turn in 0..8 {
        game.edit(Edit::QueueGarbage(u8::from(turn == 4))).ok();
        let mut fresh = Bot::new(&game, Strength::Expert);
        kept.restart(&game);
        steps[0] += steps_to_finish(&mut kept);
        steps[1] += steps_to_finish(&mut fresh);
        assert_eq!(kept.best(), fresh.best());
        for action in kept.best().unwrap().actions() {
            game.apply(action).unwrap();
        }
    }
    assert!(steps[0] < steps[1] * 9 / 10, "{steps:?}");
}

#[test]
fn more_steps_go_on_past_the_strength_s_own_limit() {
    let gain = |seed| {
        let mut game = Game::new(Rules::guideline(), seed);
        let mut opener = Bot::new(&game, Strength::Hard);
        (0..9).for_each(|_| _ = play_turn(&mut game, &mut opener));
        let mut usual = Bot::new(&game, Strength::Expert);
        let mut patient = usual.clone().with_steps(2_000);
        assert!(steps_to_finish(&mut usual) < 1_000);
        assert_eq!(steps_to_finish(&mut patient), 2_000);
        patient.best().unwrap().score() - usual.best().unwrap().score()
    };
    // In most positions the usual beam has the best line already.
    assert!((0..30).map(gain).any(|gain| gain > 0));
}

/// A wider beam changes the move only for a higher score, so this is the made-up queues' doing.
#[test]
fn more_steps_look_past_the_preview_without_peeking() {
    let mut game = Game::new(Rules::guideline(), 5);
    let mut overruled = 0;
    for _ in 0..12 {
        let mut bot = Bot::new(&game, Strength::Expert).with_steps(1_200);
        let mut plan = bot.best().unwrap();
        while bot.step() {
            let next = bot.best().unwrap();
            overruled += u32::from(next.score() == plan.score() && next.target() != plan.target());
            plan = next;
        }
        if game.pieces_locked() % 6 == 5 {
            let mut blind = Bot::new(&game.reseed(9), Strength::Expert).with_steps(1_200);
            assert_eq!(blind.finish(), bot.best());
        }
        for action in plan.actions() {
            game.apply(action).unwrap();
        }
    }
    assert!(overruled > 0);
}

#[test]
fn left_alone_it_builds_t_spin_triples() {
    let rules = guideline().gravity(Gravity::Off).build().unwrap();
    let mut game = Game::new(rules, 1);
    let mut bot = Bot::new(&game, Strength::Expert);
    let attacks = Vec::from_iter((0..200).map(|_| play_turn(&mut game, &mut bot).0));
    assert!(attacks.contains(&7), "{attacks:?}");
    assert!(attacks.iter().sum::<u32>() > 165, "{attacks:?}");
}

#[test]
fn the_bag_is_what_has_not_been_shown() {
    let mut game = Game::new(guideline().preview(2).build().unwrap(), 4);
    let mut shown = vec![game.piece().unwrap().piece()];
    shown.extend(game.preview());
    let mut bot = Bot::new(&game, Strength::Easy);
    for _ in 0..20 {
        let of_this_bag = &shown[shown.len() / 7 * 7..];
        let left = Piece::ALL
            .into_iter()
            .filter(|piece| !of_this_bag.contains(piece));
        assert!(game.bag().eq(left));
        play_turn(&mut game, &mut bot);
        shown.extend(game.preview().last());
    }
    assert!(Game::new(Rules::nes(), 0).bag().eq(Piece::ALL));
}
