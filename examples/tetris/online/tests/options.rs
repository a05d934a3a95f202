//! From the command line to an address, a code and terms.

use std::thread;

use clap::Parser;
use examples::tetris::settings::Tuning;
use tetris_core::Input;

use super::party::{Party, TURN};
use crate::Options;
use crate::code::Code;
use crate::guest::Guest;
use crate::host::Host;
use crate::messages::{Request, Stage};
use crate::secure::{Call, Switchboard};
use crate::series::Series;
use crate::side::Side;
use crate::socket::bind;
use crate::terms::Wishes;

fn options(line: &str) -> Options {
    Options::parse_from(["tetris_online"].into_iter().chain(line.split_whitespace()))
}

/// Only worked out: nothing is bound or sent.
fn own_address(line: &str) -> String {
    match options(line).own_address() {
        Ok(address) => address.to_string(),
        Err(failure) => failure.to_string(),
    }
}

fn terms(host: &str, guest: &str) -> Result<String, String> {
    let mut party = Party::new(2, 1, options(host).wishes);
    match party.join(Some(Tuning::default()), options(guest).wishes) {
        None => Ok(party.members[1].round().deal().to_string()),
        Some(complaint) => {
            assert!(party.members[0].side.take_notes()[0].ends_with(&complaint));
            assert_eq!(party.standing().stage, Stage::Lobby);
            Err(complaint)
        }
    }
}

#[test]
fn the_address_is_loopback_unless_one_is_given() {
    assert_eq!(own_address(""), "127.0.0.1:7878");
    assert_eq!(own_address("--join"), "127.0.0.1:0");
    assert_eq!(own_address("--join [::1]:9"), "[::1]:0");
    assert_eq!(own_address("--bind 192.0.2.1:9"), "192.0.2.1:9");
    assert_eq!(
        own_address("--join 192.0.2.1:9 --bind 0.0.0.0:0"),
        "0.0.0.0:0"
    );
    assert!(own_address("--join 192.0.2.1:9").contains("add --bind 0.0.0.0:0"));
    assert!(own_address("--join 0.0.0.0:9").contains("names no machine"));
}

#[test]
fn a_code_reads_as_people_type_it() {
    let read = |text: &str| text.parse::<Code>().map(|code| code.to_string());
    let clean = "01ABC-DEFGH-JKMNP-QRSTZ";
    for typed in [
        clean,
        "o1abcdefghjkmnpqrstz",
        " 0Iabc defgh–jkmnp_qrstz.\r\n",
    ] {
        assert_eq!(read(typed).as_deref(), Ok(clean));
    }
    assert!(read("01ABC").unwrap_err().ends_with("this has 5"));
    assert!(
        read("U1ABC-DEFGH-JKMNP-QRSTZ")
            .unwrap_err()
            .ends_with("no 'U'")
    );
    let drawn = [(); 2].map(|()| Code::draw().unwrap().to_string());
    assert!(drawn[0] != drawn[1] && read(&drawn[0]).as_ref() == Ok(&drawn[0]));
}

#[test]
fn each_side_takes_what_only_the_other_asks_for() {
    let agreed = terms("--rules nes --seconds 9", "--seed 5 --seconds 9");
    assert_eq!(agreed.as_deref(), Ok("nes rules, seed 5, 9 s"));
    assert!(terms("", "").unwrap().starts_with("guideline"));
}

#[test]
fn both_sides_are_told_what_they_differ_on() {
    for (host, guest) in [
        ("--rules nes", "--rules basic"),
        ("--seed 1", "--seed 2"),
        ("--seconds 1", "--seconds 2"),
    ] {
        let complaint = terms(host, guest).unwrap_err();
        assert!(complaint.starts_with(&format!(
            "the match has {host} and the guest asks for {guest}"
        )));
    }
}

#[test]
fn unknown_rules_from_the_other_side_are_refused_and_shown_escaped() {
    let guest = Wishes {
        rules: Some("\x1b[2J".into()),
        ..Wishes::default()
    };
    let complaint = Wishes::default().merge(&guest).unwrap_err();
    assert!(complaint.ends_with(r#"unknown rules, "\u{1b}[2J""#));
}

#[test]
fn a_match_is_played_between_two_sockets_on_loopback() {
    let [own, other] = [(); 2].map(|()| bind("127.0.0.1:0".parse().unwrap()).unwrap());
    let (address, code) = (own.local_addr().unwrap(), Code::draw().unwrap());
    let (tuning, wishes) = (Tuning::default(), options("--seconds 1").wishes);
    let call = Call::new(Box::new(other), address, &code).unwrap();
    let series = Series::new(2, 1, Wishes::default(), 7);
    let mut host = Host::new(Switchboard::new(Box::new(own), code), series, tuning);
    let mut guest = Guest::new(
        call,
        Request {
            tuning: Some(tuning),
            wishes,
        },
    );
    while !host.may_leave() {
        host.update(TURN, &mut |_| Input::NONE).unwrap();
        guest.update(TURN, &mut |_| Input::NONE).unwrap();
        thread::sleep(TURN / 16);
    }
    assert_eq!(
        guest.standing().unwrap().stage,
        Stage::Decided { winner: None }
    );
}
