//! What users send and keep serializes both ways.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tetris_core::{
    Action, AfterQueue, Edit, Game, Handling, Piece, Recorder, Rules, Save, Setup, Strength,
};

use crate::generate::{config, games, rules};
use crate::helpers::{basic, guideline, position, start};
use crate::stored::{altered, through_json, through_postcard};

#[track_caller]
pub fn assert_travels<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!([&through_json(value), &through_postcard(value)], [value; 2]);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn rules_setups_and_views((start, steps) in games(rules())) {
        let mut game = start.game();
        steps.iter().take(40).for_each(|step| drop(step.run(&mut game)));
        assert_travels(game.rules());
        assert_travels(&game.to_setup());
        assert_travels(&game.view());
        let file = toml::to_string(game.rules())?;
        prop_assert_eq!(&toml::from_str::<Rules>(&file)?, game.rules());
    }
}

#[test]
fn errors_strengths_and_handlings() {
    let mut game = Game::new(Rules::basic(), 7);
    assert_travels(&game.apply(Action::Hold).unwrap_err());
    assert_travels(&game.edit(Edit::RemoveRow(99)).unwrap_err());
    assert_travels(
        &game
            .apply_with(Action::Left, [Edit::RemoveRow(99)])
            .unwrap_err(),
    );
    assert_travels(&Game::with_setup(Rules::basic(), Setup::new().hold(Piece::I), 0).unwrap_err());
    assert_travels(&Rules::preset("fancy").unwrap_err());
    assert_travels(
        &Recorder::new(game.clone())
            .replay()
            .verify(&game)
            .unwrap_err(),
    );
    let save: Save =
        serde_json::from_value(altered(&game, "/state/garbage/hole", 10.into())).unwrap();
    assert_travels(&Game::try_from(save).unwrap_err());
    assert_travels(&Vec::from_iter(Strength::all()));
    assert_travels(&Handling::new(u16::MAX, u16::MAX).with_soft_drop_factor(u16::MAX));
}

#[test]
fn a_puzzle_is_written_by_hand() {
    let file = "board = ['####..####']\nqueue = 'OT'\nafter_queue = 'end'";
    let expected = position("####..####", "OT").after_queue(AfterQueue::End);
    assert_eq!(toml::from_str::<Setup>(file).unwrap(), expected);
}

#[test]
fn a_view_shows_what_the_player_sees_and_no_more() {
    let seen = |queue, seed| {
        let setup = position("-", queue).incoming([3]);
        Game::with_setup(guideline().build().unwrap(), setup, seed)
            .unwrap()
            .view()
    };
    assert_eq!(seen("TIOLJSZZ", 1), seen("TIOLJSII", 2));
    assert_ne!(seen("TIOLJSZZ", 1), seen("TIOLJZZZ", 1));
    let game = start(basic(), position("##........", "T").score(5));
    let view = game.view();
    assert_eq!(
        (view.board(), view.piece(), view.score()),
        (game.board(), game.piece(), 5)
    );
}
