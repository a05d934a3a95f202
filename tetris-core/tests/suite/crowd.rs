//! Matches of three or more: teams, targets, knock-outs, badges and places.

use tetris_core::{
    Action, ActionError, Button, Edit, EndCause, Event, Match, MatchStatus, Rules, RulesBuilder,
    Seat, Setup, SetupError, Sharing, Targeting,
};

use crate::helpers::{guideline, position};

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// Each I that is dropped by [`quad`] sends four lines, and later ones more.
fn well() -> Setup {
    position(&"LLLLLLLLL./".repeat(13), "IIIIII")
}

fn crowd(rules: RulesBuilder, players: usize) -> Match {
    Match::with_setups(rules.build().unwrap(), vec![well(); players], 5).unwrap()
}

fn quad(versus: &mut Match, index: usize) {
    for key in "crrrrh".chars() {
        versus
            .apply(seat(index), crate::helpers::action(key))
            .unwrap();
    }
}

fn aim(versus: &mut Match, index: usize, targeting: Targeting) {
    versus
        .apply(seat(index), Action::Target(targeting))
        .unwrap();
}

fn lose(versus: &mut Match, index: usize) -> Vec<Event> {
    let events = versus.edit(seat(index), Edit::End(EndCause::Forfeit));
    events.unwrap().into_iter().flatten().collect()
}

fn incoming(versus: &Match) -> Vec<u32> {
    versus
        .games()
        .iter()
        .map(|game| game.incoming_lines())
        .collect()
}

fn places(versus: &Match) -> Vec<u8> {
    versus
        .seats()
        .map(|seat| versus.place(seat).unwrap_or(0))
        .collect()
}

#[test]
fn a_match_takes_2_to_99_in_two_teams_or_more() {
    for (players, is_ok) in [
        (0, false),
        (1, false),
        (2, true),
        (99, true),
        (100, false),
        (usize::MAX, false),
    ] {
        assert_eq!(
            Match::with_players(Rules::league(), players, 0).is_ok(),
            is_ok
        );
    }
    for sizes in [&[3][..], &[1, 0, 1], &[50, 50]] {
        let teams = sizes.iter().map(|&size| vec![Setup::new(); size]);
        assert_eq!(
            Match::with_teams(Rules::league(), teams, 0),
            Err(SetupError::Players)
        );
    }
    assert_eq!(
        Match::with_players(Rules::league(), 2, 7),
        Ok(Match::new(Rules::league(), 7))
    );
    assert_eq!(
        crowd(guideline(), 3).apply(seat(3), Action::Left),
        Err(ActionError::NoSuchSeat)
    );
}

#[test]
fn an_attack_goes_to_the_target_or_is_shared() {
    for (sharing, expected) in [
        (Sharing::Target, [0, 0, 4, 0]),
        (Sharing::Divide, [1, 0, 2, 1]),
        (Sharing::All, [4, 0, 4, 4]),
    ] {
        let mut versus = crowd(guideline().sharing(sharing), 4);
        quad(&mut versus, 1);
        assert_eq!(incoming(&versus), expected);
    }
}

#[test]
fn targets_go_round_on_the_timer_and_skip_those_who_are_out() {
    let mut versus = crowd(guideline().target_interval(2), 4);
    let mut targets = Vec::new();
    for tick in 0..8 {
        targets.push(versus.target(Seat::First).unwrap().index());
        versus.tick_all(&[]);
        if tick == 5 {
            lose(&mut versus, 1);
        }
    }
    assert_eq!(targets, [1, 1, 2, 2, 3, 3, 2, 2]);
}

#[test]
fn each_way_of_targeting_finds_its_opponent() {
    let mut start = crowd(guideline(), 5);
    for (index, target) in [(1, 2), (2, 0), (3, 0), (4, 3)] {
        aim(&mut start, index, Targeting::Seat(seat(target)));
    }
    for index in [2, 1, 4] {
        quad(&mut start, index);
    }
    let gains = |mut versus: Match, targeting| {
        let before = incoming(&versus);
        aim(&mut versus, 0, targeting);
        quad(&mut versus, 0);
        quad(&mut versus, 0);
        let after = incoming(&versus);
        Vec::from_iter((1..5).filter(|&index| after[index] > before[index]))
    };
    assert_eq!(gains(start.clone(), Targeting::Payback), [2]);
    assert_eq!(gains(start.clone(), Targeting::Attackers), [2, 3]);
    assert_eq!(gains(start.clone(), Targeting::Knockouts), [3]);
    assert_eq!(gains(start.clone(), Targeting::Seat(seat(4))), [4]);
    aim(&mut start, 3, Targeting::Seat(seat(1)));
    assert_eq!(gains(start.clone(), Targeting::Even), [4]);
    quad(&mut start, 3);
    quad(&mut start, 3);
    assert_eq!(gains(start.clone(), Targeting::LeastReceived), [4]);
    lose(&mut start, 2);
    assert_eq!(gains(start, Targeting::Badges), [1]);
}

#[test]
fn a_knockout_goes_to_the_last_attacker_with_the_losers_points() {
    let mut versus = crowd(guideline().badge_points([2, 6]), 5);
    quad(&mut versus, 1);
    lose(&mut versus, 2);
    quad(&mut versus, 0);
    let events = lose(&mut versus, 1);
    assert!(events.iter().any(|event| matches!(
        event,
        Event::KnockedOut {
            loser: Seat::Second,
            badges: 1,
            ..
        }
    )));
    let first = Seat::First;
    assert_eq!(
        (
            versus.knockouts(first),
            versus.badge_points(first),
            versus.badges(first)
        ),
        (1, 2, 1)
    );
    quad(&mut versus, 0);
    // Five lines back-to-back, and a quarter more.
    assert_eq!(incoming(&versus)[3], 6);
    lose(&mut versus, 4);
    assert_eq!(
        (places(&versus), versus.players_left()),
        (vec![0, 4, 5, 0, 3], 2)
    );
    lose(&mut versus, 3);
    assert_eq!(
        (places(&versus), versus.status()),
        (vec![1, 4, 5, 2, 3], MatchStatus::Won(first))
    );
    assert_eq!(versus.knockouts(first), 2);
}

#[test]
fn attackers_add_lines() {
    let mut versus = crowd(guideline().attackers_bonus([0, 0, 1, 3]), 5);
    (1..5).for_each(|index| aim(&mut versus, index, Targeting::Seat(Seat::First)));
    quad(&mut versus, 0);
    assert_eq!(incoming(&versus)[1], 4 + 3);
}

#[test]
fn a_badge_multiplies_the_attackers_bonus_which_only_a_clear_earns() {
    let mut versus = crowd(guideline().badge_points([1]).attackers_bonus([1]), 4);
    quad(&mut versus, 0);
    lose(&mut versus, 1);
    quad(&mut versus, 0);
    assert_eq!(incoming(&versus)[2], (4 + 1 + 1) * 5 / 4);

    let rules = guideline().attackers_bonus([1]).build().unwrap();
    let slot = position("###......./##...####./###.#####.", "TT");
    let mut versus = Match::with_setups(rules, vec![slot; 3], 0).unwrap();
    let spin = versus
        .game(Seat::First)
        .moves()
        .iter()
        .max_by_key(|one| one.spin())
        .unwrap();
    versus.apply(Seat::First, Action::Place(spin)).unwrap();
    assert_eq!(
        (versus.game(Seat::First).score(), incoming(&versus)),
        (400, vec![0; 3])
    );
}

#[test]
fn rules_can_fix_the_targeting() {
    let mut versus = crowd(guideline().fixed_targeting(true), 3);
    let refusal = versus.apply(Seat::First, Action::Target(Targeting::Even));
    assert_eq!(refusal, Err(ActionError::TargetingNotAllowed));
}

#[test]
fn seats_are_named_from_one() {
    let names = [0, 1, 2].map(|index| seat(index).to_string());
    assert_eq!(names, ["the first seat", "the second seat", "seat 3"]);
}

#[test]
fn those_who_lose_in_one_tick_share_a_place() {
    let mut versus = Match::with_players(Rules::guideline(), 4, 0).unwrap();
    while versus.players_left() == 4 {
        versus.tick_all(&[Button::HardDrop.into(); 2]);
        versus.tick_all(&[]);
    }
    assert_eq!(places(&versus), [3, 3, 0, 0]);
    versus.apply(seat(2), Action::Pause).unwrap();
    assert_eq!(versus.status(), MatchStatus::Paused);
    versus.apply(seat(3), Action::Resume).unwrap();
    while !versus.is_over() {
        versus.tick_all(&[]);
    }
    assert_eq!(
        (places(&versus), versus.status()),
        (vec![3, 3, 1, 1], MatchStatus::Draw)
    );
}

#[test]
fn teammates_spare_each_other_and_win_together() {
    let rules = guideline().sharing(Sharing::All).build().unwrap();
    let mut versus = Match::with_teams(rules, [vec![well(); 3], vec![well(); 2]], 0).unwrap();
    quad(&mut versus, 1);
    assert_eq!(incoming(&versus), [0, 0, 0, 4, 4]);
    [0, 3, 4]
        .into_iter()
        .for_each(|index| _ = lose(&mut versus, index));
    assert_eq!(places(&versus), [5, 1, 1, 4, 3]);
    assert_eq!(
        Vec::from_iter(versus.seats().map(|seat| versus.has_won(seat))),
        [true, true, true, false, false]
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_royale_of_bots_is_saved_replayed_and_verified() {
    use crate::stored::{through_json, through_postcard};
    use tetris_core::{Driver, Input, Strength};

    let rules = Rules::royale().to_builder().height(10).build().unwrap();
    let start = Match::with_players(rules, 7, 9).unwrap();
    let mut recorder = tetris_core::Recorder::new(start.clone());
    let mut bots = Vec::from_iter((3..10).map(|pace| Driver::new(Strength::Medium, pace)));
    while !recorder.game().is_over() {
        let games = bots.iter_mut().zip(recorder.game().games());
        let inputs: Vec<Input> = games.map(|(bot, game)| bot.input(game)).collect();
        assert_eq!(recorder.tick_all(&inputs).len(), 7);
        if recorder.game().ticks() % 200 == 0 {
            assert_eq!(&through_postcard(recorder.game()), recorder.game());
        }
    }
    let end = recorder.game();
    assert_eq!(recorder.clone().tick_all(&[]).len(), 7);
    assert_eq!(&through_json(end), end);
    assert!(end.seats().map(|seat| end.knockouts(seat)).sum::<u8>() >= 4);
    let mut ranks = places(end);
    ranks.sort_unstable();
    assert_eq!(ranks, [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(
        through_postcard(recorder.replay())
            .verify(&start)
            .unwrap()
            .game(),
        end
    );
    crate::golden::assert_format_2("crowd-match", &start);
}
