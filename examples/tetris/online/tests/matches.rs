//! Whole matches over a bad network.

use std::time::Duration;

use examples::tetris::settings::Tuning;
use tetris_core::{Button, EndCause, Input, MatchStatus, Outcome, Rules, Seat};

use super::network::{Network, address};
use super::party::{Party, TURN, lasting};
use crate::code::Code;
use crate::guest::Guest;
use crate::messages::{Feed, FromGuest, FromHost, MAX_SPECTATORS, Request, Stage, Standing};
use crate::secure::{Call, Switchboard};
use crate::side::Side;
use crate::terms::{Deal, Wishes};

fn under(rules: &str, seconds: u32) -> Wishes {
    Wishes {
        rules: Some(rules.into()),
        ..lasting(seconds)
    }
}

fn wins(party: &Party) -> Vec<u8> {
    party
        .standing()
        .chairs
        .iter()
        .map(|chair| chair.wins)
        .collect()
}

#[test]
fn four_players_and_a_late_spectator_see_the_match_that_their_buttons_make() {
    let mut party = Party::playing(4, 1, under("league", 25));
    party.play_until(|party| party.members[0].ticks_known() > 900);
    assert_eq!(party.join(None, Wishes::default()), None);
    party.finish_as_offline();
    let followers = party.members[4].round().followers();
    assert!(followers.iter().any(|it| it.stats().garbage_cleared() > 0));
}

#[test]
fn every_preset_plays_at_full_speed_over_a_round_trip_of_400_ms() {
    for name in Rules::preset_names() {
        let mut party = Party::playing(2, 1, under(name, 4));
        party.network.borrow_mut().loss = 0.0;
        party.network.borrow_mut().delay = 11..=11;
        let before = party.members[1].pressed.len();
        (0..120).for_each(|_| party.turn());
        let due = party.members[1]
            .round()
            .known()
            .rules()
            .ticks_in(TURN * 120);
        let played = (party.members[1].pressed.len() - before) as u64;
        assert!(played >= due * 9 / 10, "{name}: {played} of {due} ticks");
        party.finish_as_offline();
    }
}

#[test]
fn no_button_is_lost_in_a_break_in_the_line_and_the_sides_come_level_again() {
    let mut party = Party::playing(3, 1, lasting(15));
    party.members[2].is_frozen = true;
    (0..120).for_each(|_| party.turn());
    assert!(party.members[..2].iter().all(|it| it.round().is_waiting()));
    party.members[2].is_frozen = false;
    (0..500).for_each(|_| party.turn());
    assert!(party.members.iter().all(|it| it.round().ahead().len() < 22));
    party.finish_as_offline();
}

#[test]
fn each_player_has_their_own_handling() {
    let mut party = Party::new(2, 1, lasting(2));
    party.join(
        Some(Tuning {
            das: Some(4.5),
            ..Tuning::default()
        }),
        Wishes::default(),
    );
    party.finish_as_offline();
    let games = party.members[0].round().known().games();
    assert_eq!(
        [games[0].handling().das(), games[1].handling().das()],
        [9.0, 4.5]
    );
}

#[test]
fn a_guessed_ending_is_not_announced() {
    // Time runs out while the guest's buttons are guessed to be none. In truth, a drop in the last
    // tick scores, and turns the draw into a win.
    let mut party = Party::new(2, 1, lasting(1));
    party.join(Some(Tuning::default()), Wishes::default());
    party.members[0].buttons = Box::new(|_| Input::NONE);
    party.members[1].buttons = Box::new(|game| match game.ticks() {
        59 => Button::HardDrop.into(),
        _ => Input::NONE,
    });
    party.play_until(|party| party.members[1].pressed.len() >= 50);
    party.members[1].is_frozen = true;
    party.play_until(|party| party.members[0].round().guess().is_over());
    assert_eq!(party.members[0].round().guess().status(), MatchStatus::Draw);
    assert_eq!(party.standing().stage, Stage::Playing);
    party.members[1].is_frozen = false;
    assert_eq!(party.finish(), Some(1));
}

#[test]
fn the_first_to_n_wins_and_a_rematch_needs_every_player() {
    let mut party = Party::playing(3, 2, lasting(2));
    party.join(None, Wishes::default());
    party.members[0].buttons = Box::new(|_| Input::NONE);
    party.members[2].buttons = Box::new(|_| Input::NONE);
    // Too early to count.
    party.members[2].side.ask_for_rematch();
    assert_eq!((party.finish(), wins(&party)), (Some(1), vec![0, 2, 0]));
    for member in [0, 1, 3] {
        party.members[member].side.ask_for_rematch();
    }
    (0..300).for_each(|_| party.turn());
    assert_eq!(party.members[0].round().deal().round, 2);

    party.members[2].side.ask_for_rematch();
    party.play_until(|party| party.members.iter().all(|it| it.round().deal().round == 3));
    assert_eq!(
        (party.members[3].round().deal().seed, wins(&party)),
        (9, vec![0; 3])
    );
    assert_eq!((party.finish(), wins(&party)), (Some(1), vec![0, 2, 0]));
    assert!(party.standing().chairs.iter().all(|it| !it.wants_rematch));
}

#[test]
fn the_others_play_on_when_a_player_quits_or_falls_silent() {
    let mut party = Party::playing(4, 2, lasting(3));
    party.members.pop();
    party.network.borrow_mut().cut_off = Some(2);
    party.play_until(|party| party.members[1].round().known().is_over());
    for seat in [2, 3] {
        let outcome = party.members[1].round().known().games()[seat].outcome();
        assert!(matches!(
            outcome,
            Some(Outcome::Ended {
                cause: EndCause::Forfeit,
                ..
            })
        ));
    }
    assert_eq!(
        party.members[2].fault.as_deref(),
        Some("the host left: no answer")
    );
    let notes = party.members[0].side.take_notes();
    assert_eq!(notes[3..], ["Player 4 left", "Player 3 left: no answer"]);
    assert!(matches!(party.finish(), Some(0 | 1)));
}

#[test]
fn a_player_who_is_left_alone_wins_and_a_newcomer_takes_the_empty_seat() {
    let mut party = Party::playing(2, 5, Wishes::default());
    let refusal = party.join(Some(Tuning::default()), Wishes::default());
    assert!(refusal.unwrap().contains("--watch"));
    party.members.pop();
    assert_eq!(party.finish(), Some(0));
    assert_eq!(
        party.members[0].round().known().status(),
        MatchStatus::Won(Seat::First)
    );

    assert_eq!(party.join(Some(Tuning::default()), Wishes::default()), None);
    party.members[0].side.ask_for_rematch();
    party.play_until(|party| party.standing().stage == Stage::Playing);
}

#[test]
fn guests_are_told_when_the_host_leaves_or_has_dropped_them() {
    let mut party = Party::playing(3, 1, Wishes::default());
    party.members[2].is_frozen = true;
    party.play_until(|party| !party.standing().chairs[2].is_taken);
    party.members[2].is_frozen = false;
    party.play_until(|party| party.members[2].fault.is_some());
    assert!(
        party.members[2]
            .fault
            .as_ref()
            .unwrap()
            .contains("for too long")
    );
    party.members.remove(0);
    party.play_until(|party| party.members[0].fault.is_some());
    assert_eq!(party.members[0].fault.as_deref(), Some("the host left"));
}

#[test]
fn spectators_are_limited_and_hold_nobody_up() {
    let mut party = Party::new(2, 1, lasting(1));
    for _ in 0..MAX_SPECTATORS {
        assert_eq!(party.join(None, Wishes::default()), None);
    }
    assert!(
        party
            .join(None, Wishes::default())
            .unwrap()
            .contains("no room")
    );
    party.members[1..]
        .iter_mut()
        .for_each(|it| it.is_frozen = true);
    party.join(Some(Tuning::default()), Wishes::default());
    party.play_until(|party| party.members[0].ticks_known() == 60);
    assert_eq!(usize::from(party.standing().spectators), MAX_SPECTATORS);
}

#[test]
fn a_guest_reports_a_checksum_that_differs() {
    let (network, code) = (Network::new(), Code::draw().unwrap());
    let mut host = Switchboard::new(Network::plug(&network), code.clone());
    let call = Call::new(Network::plug(&network), address(0), &code).unwrap();
    let mut guest = Guest::new(
        call,
        Request {
            tuning: None,
            wishes: Wishes::default(),
        },
    );
    let tunings = vec![Tuning::default(); 2];
    let deal = Deal {
        round: 1,
        rules: "nes".into(),
        seed: 7,
        seconds: None,
        tunings,
    };
    let fault = (0..100).find_map(|_| {
        network.borrow_mut().turn();
        for (line, _) in host.receive::<FromGuest>() {
            // The checksum of the start, though a tick has passed.
            let checksum = deal.start().unwrap().checksum();
            let rows = vec![vec![Some(Input::NONE); 2]];
            let feed = Some(Feed {
                deal: deal.clone(),
                first: 0,
                rows,
                checksum,
                least_lead: 0,
            });
            host.send(
                line,
                &FromHost::News {
                    standing: Standing::default(),
                    seat: None,
                    feed,
                },
            );
        }
        guest.update(Duration::ZERO, &mut |_| Input::NONE).err()
    });
    assert!(fault.unwrap().to_string().contains("out of sync by tick 1"));
}
