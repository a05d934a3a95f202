//! Two peers and their bots, with a bad network between them.

use std::net::UdpSocket;
use std::thread;
use std::time::{Duration, Instant};

use tetris_core::{
    Button, Driver, Edit, Event, Events, Game, Input, Match, MatchStatus, Rules, Seat, Strength,
};

use super::network::{self, Network};
use crate::link::Link;
use crate::peer::{Ending, Peer, Stage};
use crate::terms::Wishes;

/// Just under a tick.
const TURN: Duration = Duration::from_millis(16);
/// Turns a hang into a failure.
const GIVE_UP: Duration = Duration::from_secs(120);

struct Side {
    peer: Peer,
    buttons: Box<dyn FnMut(&Game) -> Input>,
    pressed: Vec<Input>,
    confirmed: Vec<[Events; 2]>,
}

impl Side {
    fn turn(&mut self) {
        let played = self.peer.update(TURN, |game| {
            let input = (self.buttons)(game);
            self.pressed.push(input);
            input
        });
        self.confirmed.extend(played.unwrap());
    }

    fn game(&self) -> &Match {
        self.peer.timeline().game()
    }

    fn has_ended(&self) -> bool {
        matches!(self.peer.stage(), Stage::Ended(_))
    }
}

struct Duel {
    network: Network,
    start: Match,
    /// The host, and the guest until it leaves.
    sides: Vec<Side>,
}

impl Duel {
    /// `meddle` may change the guest's copy of the match.
    fn new(seconds: Option<u32>, meddle: impl FnOnce(&mut Match)) -> Self {
        Self::under("guideline", seconds, meddle)
    }

    fn under(rules: &str, seconds: Option<u32>, meddle: impl FnOnce(&mut Match)) -> Self {
        let wishes = Wishes {
            rules: Some(rules.into()),
            seed: Some(7),
            seconds,
        };
        let (network, greetings) = Network::connect([wishes, Wishes::default()], 0.1);
        let [host, mut guest] = greetings.map(|greeting| {
            let (link, terms) = greeting.unwrap();
            (link, terms.deal().unwrap())
        });
        meddle(&mut guest.1);
        let start = host.1.clone();
        let side = |((link, game), pace)| {
            let mut bot = Driver::new(Strength::Medium, pace);
            Side {
                peer: Peer::new(link, game).unwrap(),
                buttons: Box::new(move |game| bot.input(game)),
                pressed: Vec::new(),
                confirmed: Vec::new(),
            }
        };
        let sides = [(host, 3), (guest, 4)].map(side).into();
        Self {
            network,
            start,
            sides,
        }
    }

    fn under_way() -> Self {
        let mut duel = Self::new(None, |_| {});
        duel.play_until(|sides| sides[0].confirmed.len() > 100);
        duel
    }

    fn play_until(&mut self, is_done: impl Fn(&[Side]) -> bool) {
        let started = Instant::now();
        while !is_done(&self.sides) {
            assert!(started.elapsed() < GIVE_UP);
            let before = self.sides[0].game().ticks();
            self.sides.iter_mut().for_each(Side::turn);
            self.network.turn();
            // ggrs sends again, and gives up, by the real clock.
            if self.sides[0].game().ticks() == before {
                thread::sleep(Duration::from_micros(100));
            }
        }
    }

    fn finish(&mut self, ending: Ending) {
        self.play_until(|sides| sides.iter().all(Side::has_ended));
        for side in &self.sides {
            assert_eq!(side.peer.stage(), Stage::Ended(ending));
        }
    }

    /// Checks both sides against the same buttons played with no network, and gives that match.
    fn finish_as_offline(&mut self) -> Match {
        self.play_until(|sides| sides.iter().all(Side::has_ended));
        let (mut offline, mut events) = (self.start.clone(), Vec::new());
        while offline.status() == MatchStatus::Playing {
            events.push(offline.tick([0, 1].map(|side| self.sides[side].pressed[events.len()])));
        }
        self.finish(Ending::Result(offline.status()));
        for side in &self.sides {
            assert_eq!(side.game().checksum(), offline.checksum());
            assert!(side.confirmed == events, "each event comes once, in order");
        }
        offline
    }
}

#[test]
fn a_long_match_on_a_bad_network_ends_with_equal_checksums() {
    let mut duel = Duel::new(Some(300), |_| {});
    assert!(duel.finish_as_offline().ticks() >= 10_000);
    assert!(duel.network.lost > 1000 && duel.network.overtaken > 1000);
    for side in &duel.sides {
        assert!(side.peer.timeline().rollbacks() > 1000);
        let mut events = side.confirmed.iter().flatten().flat_map(Events::iter);
        assert!(events.any(|event| matches!(event, Event::GarbageRose { .. })));
    }
}

#[test]
fn no_button_is_lost_while_a_peer_waits() {
    let mut duel = Duel::new(Some(10), |_| {});
    duel.network.loss = 0.0;
    duel.network.delay = 22..=25;
    duel.finish_as_offline();
}

#[test]
fn a_side_plays_200_ms_ahead_at_any_tick_rate() {
    for name in Rules::preset_names() {
        let mut duel = Duel::under(name, None, |_| {});
        duel.play_until(|sides| sides[0].peer.stage() == Stage::Playing);
        // No more buttons come from the guest.
        (0..30).for_each(|_| duel.sides[0].turn());
        let due = duel.start.rules().ticks_in(Duration::from_millis(200));
        assert!(duel.sides[0].game().ticks() >= due, "{name}");
    }
}

#[test]
fn a_guessed_ending_is_not_announced() {
    // Time runs out while the guest's buttons are guessed to be none. In truth, a drop in the last
    // tick scores, and turns the draw into a win.
    let mut duel = Duel::new(Some(1), |_| {});
    duel.network.loss = 0.0;
    duel.sides[0].buttons = Box::new(|_| Input::NONE);
    duel.sides[1].buttons = Box::new(|game| match game.ticks() {
        59 => Button::HardDrop.into(),
        _ => Input::NONE,
    });
    duel.play_until(|sides| sides[1].game().ticks() == 59);
    let guest = duel.sides.remove(1);
    duel.play_until(|sides| sides[0].game().ticks() == 60);
    assert!(!duel.sides[0].peer.timeline().is_final());
    duel.sides.push(guest);
    assert_eq!(duel.sides[0].game().status(), MatchStatus::Draw);
    assert_eq!(duel.sides[0].peer.stage(), Stage::Playing);
    assert_eq!(
        duel.finish_as_offline().status(),
        MatchStatus::Won(Seat::Second)
    );
}

#[test]
fn both_sides_report_a_desync() {
    let add_a_point = |game: &mut Match| _ = game.edit(Seat::Second, Edit::AddScore(1)).unwrap();
    let mut duel = Duel::new(None, add_a_point);
    duel.finish(Ending::Desync);
    assert!(duel.sides[0].game().ticks() < 200);
}

#[test]
fn a_peer_that_quits_is_reported() {
    let mut duel = Duel::under_way();
    duel.network.loss = 0.0;
    duel.sides.pop();
    duel.finish(Ending::PeerQuit);
}

#[test]
fn a_peer_that_falls_silent_is_reported() {
    let mut duel = Duel::under_way();
    duel.network.loss = 1.0;
    duel.finish(Ending::PeerSilent);
}

#[test]
fn a_peer_that_never_gets_started_is_reported() {
    let mut duel = Duel::new(None, |_| {});
    duel.network.loss = 1.0;
    duel.finish(Ending::PeerSilent);
}

#[test]
fn a_match_goes_on_after_a_break_in_the_line() {
    let mut duel = Duel::new(Some(10), |_| {});
    duel.play_until(|sides| sides[0].confirmed.len() > 100);
    duel.network.loss = 1.0;
    duel.play_until(|sides| {
        sides
            .iter()
            .all(|side| side.peer.stage() == Stage::Interrupted)
    });
    duel.network.loss = 0.1;
    duel.finish_as_offline();
}

#[test]
fn a_third_player_and_stray_packets_do_not_disturb_a_match() {
    let mut duel = Duel::new(Some(10), |_| {});
    let host = duel.network.host_address();
    let stray = UdpSocket::bind("127.0.0.1:0").unwrap();
    stray.send_to(b"not a packet of ours", host).unwrap();
    let third = thread::spawn(move || {
        let refusal = Link::join(network::socket(), host, Wishes::default()).err();
        refusal.unwrap().to_string()
    });
    while !third.is_finished() {
        duel.sides[0].turn();
        thread::sleep(TURN);
    }
    assert!(third.join().unwrap().contains("already in a match"));
    duel.finish_as_offline();
}
