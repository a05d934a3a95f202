//! An event as it stands in one release, and with more fields in a later one.

use game_support::wire::is_default;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Earlier {
    Began,
    Scored { points: u32 },
    Said(String),
}

game_support::growing_enum! {
    #[serde(deny_unknown_fields)]
    #[derive(Debug, PartialEq)]
    #[non_exhaustive]
    enum Later {
        Began,
        Scored {
            points: u32,
            #[serde(default, skip_serializing_if = "is_default")]
            combo: u8,
            #[serde(default, skip_serializing_if = "is_default")]
            surge: u8,
        },
        Said(String),
        Marked {
            cell: (u8, u8),
        },
    }
}

fn scored(combo: u8, surge: u8) -> Later {
    Later::Scored {
        points: 300,
        combo,
        surge,
    }
}

#[test]
fn events_without_new_fields_keep_their_bytes() {
    let earlier = [
        Earlier::Began,
        Earlier::Scored { points: 300 },
        Earlier::Said("hi".into()),
    ];
    let later = [Later::Began, scored(0, 0), Later::Said("hi".into())];
    let bytes = postcard::to_stdvec(&earlier).unwrap();
    assert_eq!(postcard::to_stdvec(&later).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(later));
}

#[test]
fn new_fields_survive_in_every_format() {
    let events = [
        scored(2, 0),
        scored(0, 3),
        Later::Marked { cell: (1, 2) },
        Later::Began,
    ];
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str::<[Later; 4]>(&json).unwrap(), events);
    let bytes = postcard::to_stdvec(&events).unwrap();
    assert!(postcard::from_bytes::<[Earlier; 1]>(&bytes).is_err());
    assert_eq!(postcard::from_bytes(&bytes), Ok(events));
}
