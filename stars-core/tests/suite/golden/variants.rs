//! Every variant that is serialized. Each starts from a sample in `variants/TYPE-VARIANT.json`,
//! never from play, so that an event may gain a field.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use stars_core::game::Blast;
use stars_core::{
    Action, Booster, Cell, Edit, EndCause, Event, Events, Kind, Outcome, Piece, PowerUp, Status,
    Step,
};

use super::{pin, read};
use crate::fixtures::board;

const AT: Cell = Cell::new(1, 2);
const KIND: Kind = Kind::new(3).unwrap();
const TIME: Duration = Duration::from_millis(1_500);

/// The sample of each variant, in order. It must load alike from both formats and be written back
/// the same.
fn samples<T: Serialize + DeserializeOwned + PartialEq>(name: &str) -> Vec<T> {
    // The error for an unknown variant lists the known ones.
    let error = serde_json::from_value::<T>(json!("?"))
        .err()
        .unwrap()
        .to_string();
    let load = |variant| {
        let stem = format!("variants/{name}-{variant}");
        let sample: T = serde_json::from_slice(&read(&format!("{stem}.json"))).unwrap();
        pin(
            &format!("{stem}.json"),
            serde_json::to_string(&sample).unwrap() + "\n",
        );
        let bytes = pin(
            &format!("{stem}.postcard"),
            postcard::to_stdvec(&sample).unwrap(),
        );
        assert!(
            postcard::from_bytes::<T>(&bytes).unwrap() == sample,
            "{stem}"
        );
        sample
    };
    error.split('`').skip(3).step_by(2).map(load).collect()
}

/// The samples of a type begin with ones that match these patterns.
macro_rules! assert_stored {
    ($name:ident: $($pattern:pat $(if $guard:expr)?,)+) => {{
        use stars_core::$name::*;
        let mut samples = samples::<$name>(stringify!($name)).into_iter();
        $(
            let sample = samples.next().unwrap();
            assert!(matches!(sample.clone(), $pattern $(if $guard)?), "{sample:?}");
        )+
    }};
}

#[test]
fn every_input_has_its_bytes() {
    assert_stored! { Action:
        Pop(AT),
        Pause,
        Resume,
        Undo,
        NextLevel,
        Remove(AT),
        Paint(AT, KIND),
        Shuffle,
    }
    assert_stored! { Edit:
        SetCells(tiles) if tiles == [(AT, KIND)],
        RemoveTiles(cells) if cells == [AT],
        AddScore(-3),
        AddTime(TIME),
        End(EndCause::Lost),
        AddStock(PowerUp::Paint, -2),
        AddMoves(5),
        PlaceBooster(AT, Booster::Bomb),
    }
    assert_stored! { Booster: Rocket, UprightRocket, Bomb, ColorBomb(KIND), }
    assert_stored! { PowerUp: Remove, Paint, Shuffle, }
    assert_stored! { EndCause: Won, Lost, TimeUp, Forfeit, }
    let steps = [
        Step::Action(Action::Undo),
        Step::Edit(Edit::AddScore(-3)),
        Step::Advance(TIME),
        Step::ActionWith(Action::Shuffle, vec![Edit::AddScore(-3)]),
    ];
    assert_eq!(samples::<Step>("Step")[..4], steps);
}

#[test]
fn every_status_and_outcome_has_its_bytes() {
    assert_stored! { Status:
        Playing,
        Paused,
        LevelFinished,
        Over(Outcome::Cleared),
    }
    assert_stored! { Outcome:
        TimeUp,
        Ended { cause: EndCause::Lost, .. },
        Cleared,
        NoMoves,
        OutOfMoves,
        TargetMissed,
        Won { stars: 2, .. },
    }
}

#[test]
fn every_event_has_its_bytes() {
    let rows = board("A./CB");
    assert_stored! { Event:
        Popped { kind: KIND, cells, points: 300, .. } if cells == [AT],
        Removed { cell: AT, kind: KIND, .. },
        Placed { cell: AT, kind: KIND, .. },
        Fell { from, to: AT, kind: KIND, .. } if from == Cell::new(1, 4),
        Entered { cell: AT, kind: KIND, from_y: 11, .. },
        Dealt { board, .. } if *board == rows,
        ScoreChanged { score: 300, .. },
        TimeAdded { time: TIME, .. },
        Paused,
        Resumed,
        GameOver { outcome: Outcome::Cleared, .. },
        Slid { from_x: 4, to_x: 2, .. },
        PowerUpUsed { power_up: PowerUp::Paint, points: 300, .. },
        Shuffled { board, .. } if *board == rows,
        StockChanged { power_up: PowerUp::Paint, stock: 5, .. },
        BonusAwarded { tiles_left: 4, points: 300, .. },
        LevelFinished { level: 5, .. },
        LevelStarted { level: 5, .. },
        Undone { board, score: 300, time_left: Some(TIME), moves_left: Some(4), .. }
            if *board == rows,
        MoveSpent { moves_left: 4, .. },
        MovesAdded { moves_left: 4, .. },
        Damaged { cell: AT, obstacle, is_cover: true, points: 300, .. } if obstacle.hp() == 0,
        BoosterMade { cell: AT, booster: Booster::Bomb, .. },
        Triggered { cell: AT, booster: Booster::Bomb, .. },
        Combined { cell: AT, boosters: [Booster::Bomb, Booster::Rocket], .. },
        Converted { cell: AT, kind: KIND, booster: Booster::Bomb, points: 300, .. },
        Fired { cell: AT, blast: Blast::Row, .. },
        PieceFell { to: AT, piece: Piece::Booster(Booster::Bomb), .. },
        PieceEntered { cell: AT, piece: Piece::Obstacle(_), from_y: 11, .. },
        Collected { cell: AT, points: 300, .. },
        GoalChanged { goal: 1, left: 4, .. },
    }
    assert_stored! { Piece: Tile(KIND), Booster(_), Obstacle(_), }
    let blasts = format!("{:?}", samples::<Blast>("Blast"));
    assert!(
        blasts.starts_with(
            "[Row, Column, Square { radius: 1 }, Cross { radius: 1 }, Everything, Color"
        )
    );
}

#[test]
fn events_are_stored_as_a_sequence() {
    let list = samples::<Event>("Event");
    let bytes = postcard::to_stdvec(&list).unwrap();
    let events: Events = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(json!(events), json!(list));
    assert_eq!(
        (events.len(), events.clone().into_iter().len()),
        (list.len(), list.len())
    );
    assert!(events.into_iter().eq(list));
}
