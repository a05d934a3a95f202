//! From the command line to an address and to terms. Only loopback is ever bound.

use clap::Parser;

use super::network::Network;
use crate::Options;
use crate::terms::{Offer, Terms};

fn options(line: &str) -> Options {
    Options::parse_from(["tetris_online"].into_iter().chain(line.split_whitespace()))
}

fn own_address(line: &str) -> String {
    match options(line).own_address() {
        Ok(address) => address.to_string(),
        Err(failure) => failure.to_string(),
    }
}

fn terms(host: &str, guest: &str) -> Result<Terms, String> {
    let (_, greetings) = Network::connect([host, guest].map(|line| options(line).wishes), 0.0);
    let [host, guest] = greetings.map(|greeting| greeting.map(|(_, terms)| terms));
    assert_eq!(host, guest);
    host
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
fn each_side_takes_what_only_the_other_asks_for() {
    let agreed = terms("--rules nes --seconds 9", "--seed 5 --seconds 9").unwrap();
    assert_eq!(agreed.to_string(), "nes rules, seed 5, 9 s");
    assert!(terms("", "").unwrap().to_string().starts_with("guideline"));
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
            "the host asks for {host} and the guest for {guest}"
        )));
    }
}

#[test]
fn unknown_rules_from_the_other_side_are_refused_and_shown_escaped() {
    let (wishes, mut guest) = (options("").wishes, options("").wishes);
    guest.rules = Some("\x1b[2J".into());
    let complaint = Terms::agree(
        &Offer {
            wishes,
            spare_seed: 1,
        },
        &guest,
    )
    .unwrap_err();
    assert!(complaint.ends_with(r#"unknown rules, "\u{1b}[2J""#));
}
