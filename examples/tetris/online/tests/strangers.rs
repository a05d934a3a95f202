//! Without the join code, nobody joins, steers or ends a match. The stranger here can read every
//! packet of the network in memory, and send any from any address.

use examples::tetris::settings::Tuning;

use super::network::Packet;
use super::party::{Party, lasting};
use crate::code::Code;
use crate::messages::{FromGuest, FromHost, Request, Stage};
use crate::terms::Wishes;

/// An end that nobody has.
const ELSEWHERE: usize = 999;

fn deliver(party: &Party, packets: impl IntoIterator<Item = Packet>) {
    packets
        .into_iter()
        .for_each(|packet| party.network.borrow_mut().deliver(packet));
}

fn log(party: &Party) -> Vec<Packet> {
    party.network.borrow().log.clone()
}

/// Every packet of a match in which the guest and then the host say goodbye.
fn another_match() -> Vec<Packet> {
    let mut party = Party::playing(2, 1, Wishes::default());
    party.join(None, Wishes::default());
    party.members.remove(1);
    party.members.remove(0);
    log(&party)
}

#[test]
fn another_code_gets_no_seat_and_no_view() {
    let mut party = Party::new(2, 1, Wishes::default());
    for tuning in [Some(Tuning::default()), None] {
        let wishes = Wishes::default();
        let refusal = party.call(&Code::draw().unwrap(), Request { tuning, wishes });
        assert!(refusal.unwrap().ends_with("has another join code"));
    }
    assert_eq!(
        (party.standing().stage, party.standing().spectators),
        (Stage::Lobby, 0)
    );
    assert!(party.members[0].side.take_notes().is_empty());
    assert!(
        log(&party)
            .iter()
            .all(|it| it.from != 0 || it.bytes.len() == 8)
    );
}

#[test]
fn a_replay_of_a_guests_whole_visit_gets_no_seat() {
    let mut party = Party::new(3, 1, Wishes::default());
    party.join(Some(Tuning::default()), Wishes::default());
    let visit = log(&party);
    party.members.pop();
    party.play_until(|party| !party.standing().chairs[1].is_taken);
    for from in [1, ELSEWHERE] {
        let own = visit.iter().filter(|packet| packet.from == 1);
        deliver(
            &party,
            own.map(|packet| Packet {
                from,
                ..packet.clone()
            }),
        );
        party.turn();
    }
    assert_eq!(
        party.members[0].side.take_notes(),
        ["Player 2 joined", "Player 2 left"]
    );
}

#[test]
fn replayed_packets_do_not_keep_a_player_who_has_gone() {
    let mut party = Party::playing(2, 1, Wishes::default());
    party.members[1].is_frozen = true;
    let last = log(&party)
        .into_iter()
        .rfind(|packet| packet.from == 1)
        .unwrap();
    for _ in 0..400 {
        deliver(&party, [last.clone()]);
        party.turn();
    }
    assert!(!party.standing().chairs[1].is_taken);
}

#[test]
fn replayed_reflected_altered_and_foreign_packets_change_nothing() {
    let mut party = Party::playing(2, 1, lasting(5));
    let foreign = another_match();
    for turn in 0..300 {
        let log = &party
            .network
            .borrow()
            .log
            .iter()
            .rev()
            .take(2)
            .cloned()
            .collect::<Vec<_>>();
        let old = party.network.borrow().log[turn].clone();
        deliver(&party, [old]);
        deliver(
            &party,
            foreign
                .iter()
                .rev()
                .take(20)
                .chain(foreign.get(turn))
                .cloned(),
        );
        // These are still in flight, so each copy arrives before its original.
        for packet in log {
            let (from, to, bytes) = (packet.to, packet.from, packet.bytes.clone());
            let mut altered = packet.clone();
            altered.bytes[turn % bytes.len()] ^= 1 << (turn % 8);
            let mut cut = packet.clone();
            cut.bytes.truncate(turn % bytes.len());
            let diverted = Packet {
                from: ELSEWHERE,
                ..packet.clone()
            };
            deliver(&party, [Packet { from, to, bytes }, altered, cut, diverted]);
        }
        party.turn();
    }
    party.finish_as_offline();
    assert_eq!(party.members[0].round().known().ticks(), 300);
    assert_eq!(party.members[0].side.take_notes(), ["Player 2 joined"]);
    assert!(log(&party).iter().all(|packet| packet.to != ELSEWHERE));
}

#[test]
fn a_goodbye_that_is_not_sealed_ends_nothing() {
    let mut party = Party::playing(2, 1, lasting(2));
    let goodbyes = [
        (1, 0, postcard::to_stdvec(&FromGuest::Goodbye).unwrap()),
        (0, 1, postcard::to_stdvec(&FromHost::Goodbye).unwrap()),
    ];
    for (from, to, goodbye) in goodbyes {
        for tag in [0, 16] {
            // A sealed packet of line 0, with a number that would shut out all later ones.
            let body = [goodbye.clone(), vec![0; tag]].concat();
            let bytes =
                postcard::to_extend(&(3_u8, 0_u16, u64::MAX - 1, body), b"tetris2".to_vec());
            deliver(
                &party,
                [Packet {
                    from,
                    to,
                    bytes: bytes.unwrap(),
                }],
            );
        }
    }
    party.finish_as_offline();
}

#[test]
fn false_answers_do_not_stop_a_guest_from_joining() {
    let mut rebuffed = Party::new(2, 1, Wishes::default());
    rebuffed.call(
        &Code::draw().unwrap(),
        Request {
            tuning: None,
            wishes: Wishes::default(),
        },
    );
    let answers = [another_match(), log(&rebuffed)]
        .into_iter()
        .flat_map(|log| log.into_iter().filter(|packet| packet.to == 1).take(20));
    let mut party = Party::new(2, 1, lasting(1));
    answers.for_each(|packet| party.network.borrow_mut().send_ahead(packet));
    assert_eq!(party.join(Some(Tuning::default()), Wishes::default()), None);
    party.finish_as_offline();
}

#[test]
fn no_packet_shows_the_code_or_the_terms() {
    let party = Party::playing(2, 1, Wishes::default());
    for secret in [&party.code.key()[..8], b"guideline"] {
        let shows = |packet: &Packet| packet.bytes.windows(secret.len()).any(|it| it == secret);
        assert!(!log(&party).iter().any(shows));
    }
}
