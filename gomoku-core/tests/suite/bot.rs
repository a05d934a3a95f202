//! The bot: legal under all rules, sound in tactics, and stronger at each level.

use std::collections::BTreeSet;

use gomoku_core::{
    Action, Bot, Color, Game, Opening, Plan, Rules, Seat, Setup, Solver, Stage, Strength, Verdict,
};

use crate::generate::on_every_size;
use crate::play::{place, played, played_under, point, presets};
use crate::solver::{Fight, caro_double_three, fights};
use crate::twin_solver::{fives, successors};

/// The plan after at most `steps`, each of which must leave a legal one.
fn think(bot: &mut Bot, game: &Game, steps: u32) -> Plan {
    bot.restart(game);
    for _ in 0..steps {
        game.check(bot.best().unwrap().action()).unwrap();
        if !bot.step() {
            break;
        }
    }
    bot.best().unwrap()
}

fn plan(game: &Game, strength: Strength) -> Plan {
    think(&mut Bot::new(game, strength), game, 40)
}

/// Plays to the end, with the first seat's strength first.
fn play_out(mut game: Game, strengths: [Strength; 2], steps: u32) -> Game {
    let mut bots = strengths.map(|strength| Bot::new(&game, strength));
    while let Some(seat) = game.seat_to_act() {
        let action = think(&mut bots[seat as usize], &game, steps).action();
        assert!(!matches!(action, Action::Undo | Action::Resign));
        if let Action::Place(point) = action {
            assert_eq!(game.rules().foul(game.board(), point, game.to_move()), None);
        }
        game.apply(action).unwrap();
    }
    bots[0].restart(&game);
    assert!(!bots[0].step());
    assert_eq!(bots[0].best(), None);
    game
}

#[test]
fn it_answers_when_its_only_block_is_forbidden() {
    for foul_loses in [false, true] {
        let rules = Rules::renju().to_builder().foul_loses(foul_loses);
        let game = played_under(rules.build().unwrap(), "h8g6f6g5f7g4h7g3g2a1");
        for strength in Strength::all() {
            let mut bot = Bot::new(&game, strength);
            let plan = think(&mut bot, &game, 20);
            assert!(bot.is_finished());
            assert!(matches!(plan.action(), Action::Place(_)));
            assert_ne!(plan.action(), place("g7"));
            if strength >= Strength::Medium {
                assert!(plan.score() < 0);
                assert_eq!(plan.moves_to_five(), Some(2));
            }
        }
    }
}

#[test]
fn it_attacks_a_forbidden_point() {
    // In the first position g7 wins as quickly, with an open four; g8 rules that out.
    let cases = [
        ("h8g6f6g5f7g4h7a1g2", &[place("g3"), place("g7")][..]),
        ("h8g6f6g5f7g4h7a1g2o1g8", &[place("g3")]),
    ];
    for (moves, wins) in cases {
        let game = played_under(Rules::renju(), moves);
        for strength in [Strength::Medium, Strength::Hard, Strength::Expert] {
            let plan = plan(&game, strength);
            assert!(wins.contains(&plan.action()), "{plan:?}");
            assert!(plan.score() > 0);
            assert_eq!(plan.moves_to_five(), Some(3));
        }
    }
}

#[test]
fn it_blocks_a_four_left_over_from_an_earlier_move() {
    let game = played("d4e4a1f4c1g4e1h4g1o15");
    for strength in Strength::all() {
        assert_eq!(plan(&game, strength).action(), place("i4"));
    }
}

#[test]
fn it_never_misses_a_five_a_block_or_a_win_by_fours() {
    on_every_size(
        fights,
        |Fight {
             rules,
             board,
             mover,
         }| {
            let setup = Setup::new().board(board.clone()).to_move(mover);
            let mut game = Game::with_setup(rules.clone(), setup).unwrap();
            let is_safe = |board: &_| fives(&rules, board, mover.opponent()).is_empty();
            let can_block = successors(&rules, &board, mover).any(|next| is_safe(&next));
            let can_win = !fives(&rules, &board, mover).is_empty();
            for strength in [Strength::Easy, Strength::Expert] {
                let mut game = game.clone();
                let action = think(&mut Bot::new(&game, strength), &game, 2).action();
                game.apply(action).unwrap();
                assert_eq!(
                    !rules.winning_stones(game.board(), mover).is_empty(),
                    can_win
                );
                assert!(can_win || !can_block || is_safe(game.board()));
            }
            if Solver::new(&rules, &board, mover).finish() != Verdict::NoWin {
                let seat = game.seat_of(mover);
                game = play_out(game, [Strength::Expert; 2], 8);
                assert_eq!(game.winning_seat(), Some(seat));
            }
        },
    );
}

#[test]
fn it_plays_whole_games_under_every_rule_set() {
    for (_, rules) in presets() {
        for size in [5, 6, 15, 26] {
            let rules = rules.to_builder().size(size).foul_loses(true);
            let game = Game::new(rules.build().unwrap());
            play_out(game, [Strength::Expert, Strength::Easy], 3);
        }
    }
}

#[test]
fn it_plays_both_seats_of_every_opening() {
    for opening in Opening::all() {
        let rules = Rules::renju().to_builder().opening(opening);
        let game = Game::new(rules.build().unwrap());
        play_out(game.clone(), [Strength::Easy, Strength::Expert], 4);
        play_out(game, [Strength::Hard, Strength::Easy], 4);
    }
}

fn opened(opening: Opening, moves: &str) -> Game {
    let rules = Rules::renju().to_builder().opening(opening);
    played_under(rules.build().unwrap(), moves)
}

#[test]
fn it_takes_the_better_colour() {
    for (moves, color) in [("h8a1i9", Color::Black), ("a1h8o15", Color::White)] {
        let game = opened(Opening::Swap2, moves);
        assert_eq!(plan(&game, Strength::Hard).action(), Action::Choose(color));
    }
}

#[test]
fn it_evens_the_game_before_a_swap() {
    let even = plan(&opened(Opening::Swap, "h8i9"), Strength::Hard);
    let best = plan(&played_under(Rules::renju(), "h8i9"), Strength::Hard);
    assert!(even.score().abs() * 4 < best.score(), "{even:?} {best:?}");
}

#[test]
fn it_keeps_the_worse_offer() {
    for offers in [["a1", "i8"], ["i8", "a1"]] {
        let mut game = opened(Opening::Rif, "h8h9i9");
        game.apply(Action::Choose(Color::White)).unwrap();
        game.apply(place("g7")).unwrap();
        for offer in offers {
            game.apply(Action::Offer(offer.parse().unwrap())).unwrap();
        }
        assert_eq!(plan(&game, Strength::Hard).action(), place("a1"));
    }
}

#[test]
fn it_plays_on_after_a_deferred_choice() {
    for opening in [Opening::Swap2, Opening::Taraguchi10] {
        let mut game = opened(opening, "");
        while game.apply(Action::Defer).is_err() {
            game.apply(plan(&game, Strength::Medium).action()).unwrap();
        }
        assert!(matches!(
            game.stage(),
            Some(Stage::Place { .. } | Stage::Offer { .. })
        ));
        play_out(game, [Strength::Medium; 2], 10);
    }
}

#[test]
fn it_passes_when_every_point_is_forbidden() {
    let rules = Rules::renju().to_builder().size(6).allow_pass(false);
    let mut setup = Setup::new();
    for (y, row) in (0..).zip(["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"]) {
        for (x, mark) in (0..).zip(row.chars()).filter(|&(_, mark)| mark != '.') {
            let color = Color::ALL[usize::from(mark == 'O')];
            setup = setup.stone(gomoku_core::Point::new(x, y), color);
        }
    }
    let game = Game::with_setup(rules.build().unwrap(), setup.to_move(Color::Black)).unwrap();
    assert_eq!(plan(&game, Strength::Expert).action(), Action::Pass);
}

#[test]
fn each_level_beats_the_one_below() {
    use Strength::{Easy, Hard, Medium};
    for [weak, strong] in [[Easy, Medium], [Medium, Hard]] {
        let mut wins = 0;
        for start in ["h8h9k5", "c3d5g4", "h8i9e12", "b8d8d11"] {
            for (seat, strengths) in [
                (Seat::First, [strong, weak]),
                (Seat::Second, [weak, strong]),
            ] {
                let game = play_out(played(start), strengths, 300);
                wins += u32::from(game.winning_seat() == Some(seat));
            }
        }
        assert!(wins >= 6, "{strong} beat {weak} {wins} times in 8");
    }
}

#[test]
fn only_the_easiest_levels_overlook_threes() {
    let overlooks = |strength| {
        let games = (2..14).map(|row| played(&format!("f{row}m8g{row}m9h{row}")));
        let overlooked = games.filter(|game| {
            let mut game = game.clone();
            game.apply(plan(&game, strength).action()).unwrap();
            Solver::new(game.rules(), game.board(), Color::Black).finish() != Verdict::NoWin
        });
        overlooked.count()
    };
    assert!((2..12).contains(&overlooks(Strength::Easy)));
    assert_eq!(overlooks(Strength::Medium), 0);
}

#[test]
fn a_restart_in_the_middle_of_a_search_takes_other_rules() {
    let mut bot = Bot::new(&played("h8i9"), Strength::Expert);
    assert!((0..10).all(|_| bot.step()));
    let game = played_under(Rules::standard(), "e8a1f8c1g8e1i8g1j8i1");
    assert_eq!(think(&mut bot, &game, 40), plan(&game, Strength::Expert));
}

#[test]
fn strengths_parse_from_their_names() {
    for strength in Strength::all() {
        assert_eq!(strength.to_string().to_uppercase().parse(), Ok(strength));
    }
    for (level, strength) in (1..).zip(Strength::all()) {
        assert_eq!(format!("Level {level}").parse(), Ok(strength));
        assert_eq!(Strength::from_level(level), Some(strength));
    }
    assert!(
        ["0", "11"]
            .iter()
            .all(|level| level.parse::<Strength>().is_err())
    );
    let error = "best".parse::<Strength>().unwrap_err().to_string();
    assert!(error.contains("easy, medium, hard, expert"), "{error}");
}

#[test]
fn it_asks_the_rules_what_is_forbidden_in_caro() {
    let (rules, board) = caro_double_three();
    let game = Game::with_setup(rules, Setup::new().board(board).to_move(Color::Black)).unwrap();
    for strength in Strength::all() {
        // Every plan on the way is checked too.
        assert_ne!(plan(&game, strength).action(), place("h9"));
    }
}

#[test]
fn a_blocked_point_breaks_a_line_and_takes_no_stone() {
    let setup = Setup::new().board(played("e8a1f8c1g8o1h8o3").board().clone());
    let setup = setup
        .block(point("i8"))
        .block(point("d8"))
        .to_move(Color::Black);
    let game = Game::with_setup(Rules::freestyle(), setup).unwrap();
    assert_eq!(
        Solver::new(game.rules(), game.board(), Color::Black).finish(),
        Verdict::NoWin
    );
    assert_ne!(plan(&game, Strength::Expert).moves_to_five(), Some(1));
    play_out(game, [Strength::Easy, Strength::Expert], 3);

    let centre = Setup::new().block(point("h8"));
    play_out(
        Game::with_setup(Rules::renju(), centre).unwrap(),
        [Strength::Medium; 2],
        3,
    );
}

#[test]
fn a_seed_repeats_its_game_and_another_varies_it() {
    let moves = |strength, seed| {
        let mut game = played("h8");
        let mut bot = Bot::with_seed(&game, strength, seed);
        for _ in 0..8 {
            game.apply(think(&mut bot, &game, 3).action()).unwrap();
        }
        Vec::from_iter(game.moves_played())
    };
    for strength in [
        Strength::Easy,
        Strength::Medium,
        Strength::Hard,
        Strength::Expert,
    ] {
        assert_eq!(moves(strength, 1), moves(strength, 1));
        let games = BTreeSet::from_iter((0..6).map(|seed| moves(strength, seed)));
        assert!(games.len() >= 3, "{strength}: {games:?}");
    }
}

#[test]
fn several_lines_are_different_legal_and_ranked() {
    let game = played_under(Rules::renju(), "h8i9j8i8i7k9");
    let mut bot = Bot::new(&game, Strength::Expert);
    bot.set_lines(4);
    think(&mut bot, &game, 30);
    let plans = bot.plans();
    assert_eq!(
        BTreeSet::from_iter(plans.iter().map(|plan| plan.line()[0])).len(),
        4
    );
    assert!(plans.is_sorted_by_key(|plan| -plan.score()), "{plans:?}");
    for plan in plans {
        assert!(plan.depth() >= 2 && plan.line().len() >= 2, "{plan:?}");
        let mut game = game.clone();
        for &point in plan.line() {
            game.apply(Action::Place(point)).unwrap();
        }
    }
}
