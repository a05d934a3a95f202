//! The coach's review of a replay.

use tetris_core::{
    Action, Bot, Driver, Game, Input, Match, Playback, Recorder, Review, Rules, Seat, Strength,
};

/// The move whose piece ends highest, with the most room under it.
fn blunder(game: &Game) -> Action {
    let moves = game.moves().into_iter();
    let worst = moves.max_by_key(|one| (one.placement().corner().y(), one.placement().width()));
    Action::Place(worst.unwrap())
}

#[test]
fn the_one_blunder_in_a_good_game_is_its_worst_mistake() {
    for rules in [Rules::guideline(), Rules::basic()] {
        let mut recorder = Recorder::new(Game::new(rules, 5));
        for turn in 0..12 {
            let plan = Bot::new(recorder.game(), Strength::Hard).finish().unwrap();
            let actions = match turn {
                8 => vec![blunder(recorder.game())],
                _ => plan.actions().collect(),
            };
            for action in actions {
                recorder.apply(action).unwrap();
            }
        }
        let mut review = Review::new(recorder.replay(), Strength::Hard);
        assert_eq!(review.finish().unwrap().len(), 12);
        let mistakes: Vec<_> = review.mistakes().collect();
        let [worst] = mistakes[..] else {
            panic!("{} mistakes", mistakes.len());
        };
        assert_eq!(Action::Place(worst.played()), blunder(worst.game()));

        let mut playback = Playback::new(recorder.replay().clone());
        playback.seek(worst.position()).unwrap();
        let mut game = playback.game().clone();
        assert_eq!((&game, game.pieces_locked()), (worst.game(), 8));
        for action in worst.better().unwrap().actions() {
            game.apply(action).unwrap();
        }
    }
}

#[test]
fn a_match_by_the_buttons_is_reviewed_for_one_seat() {
    let mut recorder = Recorder::new(Match::new(Rules::nes(), 1));
    let mut driver = Driver::new(Strength::Easy, 2);
    for _ in 0..900 {
        let input = driver.input(recorder.game().game(Seat::Second));
        recorder.tick([Input::NONE, input]);
    }
    let mut review = Review::of_match(recorder.replay(), Seat::Second, Strength::Medium);
    let moves = review.finish().unwrap();
    assert_eq!(
        moves.len() as u64,
        recorder.game().game(Seat::Second).pieces_locked()
    );
    assert!(moves.len() > 8);
    for (one, number) in moves.iter().zip(0..) {
        assert_eq!(one.game().pieces_locked(), number);
        assert!(one.game().moves().contains(one.played()));
    }
}
