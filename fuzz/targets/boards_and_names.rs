//! Whatever `parse` takes as a board, a point or a name prints as text that gives it again.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

fn check<T: FromStr<Err: Display> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<gomoku_core::Board>(text);
    check::<gomoku_core::Opening>(text);
    check::<gomoku_core::Point>(text);
    check::<gomoku_core::TimeControl>(text);
    check::<stars_core::Board>(text);
    check::<tetris_core::Board>(text);
    check::<tetris_core::Strength>(text);
});
