//! Each variant on the wire is pinned by a file in `tests/golden/variants`: a line of JSON, and a
//! line of postcard bytes. The tests start from those, so an event may gain a field.

use std::fmt::Debug;
use std::fs;

use gomoku_core::Color::{Black, White};
use gomoku_core::Seat::Second;
use gomoku_core::{Action, Edit, EndCause, Event, Foul, Outcome, Status, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::golden::path_of;
use crate::play::{point, points};

/// The value in a file, which both formats must read alike and write back the same.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    let path = path_of(&format!("variants/{name}.txt"));
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"));
    let value: T = serde_json::from_str(text.lines().next().unwrap()).unwrap();
    let json = serde_json::to_string(&value).unwrap();
    let bytes = postcard::to_stdvec(&value).unwrap();
    assert_eq!(format!("{json}\n{bytes:02x?}\n"), text);
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    value
}

macro_rules! assert_stored {
    ($($name:literal => $pattern:pat $(if $guard:expr)?,)*) => {
        $(assert!(matches!(stored($name), $pattern $(if $guard)?), $name);)*
    };
}

fn has_every_file<T: Serialize + DeserializeOwned + PartialEq + Debug>(kind: &str) {
    // Serde's complaint about an unknown variant lists the known ones, each in backticks.
    let complaint = serde_json::from_str::<T>(r#""?""#).unwrap_err().to_string();
    let variants: Vec<&str> = complaint.split('`').skip(3).step_by(2).collect();
    assert!(variants.len() > 1, "{complaint}");
    for variant in variants {
        let json = serde_json::to_string(&stored::<T>(&format!("{kind}-{variant}"))).unwrap();
        assert_eq!(json.split('"').nth(1), Some(variant));
    }
}

#[test]
fn every_variant_has_a_file() {
    has_every_file::<Action>("action");
    has_every_file::<Edit>("edit");
    has_every_file::<EndCause>("end");
    has_every_file::<Step>("step");
    has_every_file::<Event>("event");
    has_every_file::<Status>("status");
    has_every_file::<Outcome>("outcome");
    has_every_file::<Foul>("foul");
}

#[test]
fn stored_inputs_keep_their_meaning() {
    let c12 = point("c12");
    assert_stored! {
        "action-Place" => Action::Place(at) if at == c12,
        "action-Undo" => Action::Undo,
        "action-Resign" => Action::Resign,
        "action-Pass" => Action::Pass,
        "action-Choose" => Action::Choose(White),
        "action-Defer" => Action::Defer,
        "action-Declare" => Action::Declare(3),
        "action-Offer" => Action::Offer(at) if at == c12,
        "action-AskUndo" => Action::AskUndo,
        "action-AcceptUndo" => Action::AcceptUndo,
        "action-DeclineUndo" => Action::DeclineUndo,
        "step-ActionWith" => Step::ActionWith(Action::Pass, edits) if edits == [Edit::End(EndCause::AgreedDraw)],
        "step-Advance" => Step::Advance(time) if time.as_nanos() == 2_000_000_005,
        "edit-SetStone" => Edit::SetStone { point, stone: Some(White) } if point == c12,
        "edit-End" => Edit::End(EndCause::AgreedDraw),
        "end-TimeUp" => EndCause::TimeUp { loser: Second },
        "end-Forfeit" => EndCause::Forfeit { loser: Second },
        "end-AgreedDraw" => EndCause::AgreedDraw,
        "step-Action" => Step::Action(Action::Place(at)) if at == c12,
        "step-Edit" => Step::Edit(Edit::SetStone { point, .. }) if point == c12,
        "step-ActionAs" => Step::ActionAs(Second, Action::Resign),
    }
}

#[test]
fn stored_events_keep_their_meaning() {
    let (h8, l8) = (point("h8"), point("l8"));
    assert_stored! {
        "event-Placed" => Event::Placed { point, color: Black, .. } if point == l8,
        "event-TakenBack" => Event::TakenBack { point, color: Black, .. } if point == l8,
        "event-StoneSet" =>
            Event::StoneSet { point, before: Some(Black), after: Some(White), .. } if point == h8,
        "event-GameOver" => Event::GameOver { outcome: Outcome::Five { winner: Black, .. }, .. },
        "event-UndoAsked" => Event::UndoAsked { seat: Second, .. },
        "event-UndoAccepted" => Event::UndoAccepted { seat: Second, .. },
        "event-UndoDeclined" => Event::UndoDeclined { seat: Second, .. },
        "event-PeriodBegan" => Event::PeriodBegan { seat: Second, periods: 3, .. },
        "event-Reopened" => Event::Reopened,
        "event-Passed" => Event::Passed { color: White, .. },
        "event-Decided" => Event::Decided { seat: Second, action: Action::Choose(Black), .. },
        "event-Retracted" => Event::Retracted { seat: Second, action: Action::Choose(Black), .. },
    }
}

#[test]
fn stored_outcomes_keep_their_meaning() {
    let (h8, five) = (point("h8"), points("h8i8j8k8l8"));
    assert_stored! {
        "status-Playing" => Status::Playing,
        "status-Over" => Status::Over(Outcome::FullBoard),
        "outcome-Five" => Outcome::Five { winner: Black, stones, .. } if stones.iter().eq(five.clone()),
        "outcome-FullBoard" => Outcome::FullBoard,
        "outcome-Resignation" => Outcome::Resignation { winner: White, .. },
        "outcome-TimeUp" => Outcome::TimeUp { winner: Black, .. },
        "outcome-Forfeit" => Outcome::Forfeit { winner: Black, .. },
        "outcome-AgreedDraw" => Outcome::AgreedDraw,
        "outcome-Foul" =>
            Outcome::Foul { winner: White, point, kind: Foul::DoubleThree, .. } if point == h8,
        "outcome-Passes" => Outcome::Passes,
        "foul-Overline" => Foul::Overline,
        "foul-DoubleFour" => Foul::DoubleFour,
        "foul-DoubleThree" => Foul::DoubleThree,
        "foul-Undecided" => Foul::Undecided,
    }
}
