//! The messages, and the protocol's way to name a placement.

use serde::{Deserialize, Serialize};
use tetris_core::{Cell, Move, Orientation, Piece, Placement, Rules, Spin};

pub const COLUMNS: u8 = 10;
pub const ROWS: u8 = 40;
/// No line of either side comes near this.
pub const MAX_LINE_BYTES: u64 = 1 << 20;

/// A bot with this feature is told the whole rules, the length of the back-to-back chain and the
/// garbage that waits. The protocol itself has no word for them.
pub const FULL_RULES: &str = "tetris_core";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromFrontend {
    Rules {
        /// A name, or in some frontends an object. A `start` says the same again.
        #[serde(default)]
        randomizer: serde_json::Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tetris_core: Option<Rules>,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        target: Target,
    },
    NewPiece {
        piece: Piece,
    },
    /// The lines of each attack that waits now, for a bot with [`FULL_RULES`].
    Incoming {
        attacks: Vec<u16>,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Target>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    /// From the bottom row up.
    pub board: Vec<Vec<Option<char>>>,
    /// From the piece in play.
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub hold: Option<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// The difficult clears in a row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chain: Option<u16>,
    #[serde(default)]
    pub randomizer: RandomizerState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RandomizerState {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

/// A move, as the protocol writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    location: Location,
    #[serde(with = "SpinName", default)]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    #[serde(with = "OrientationName")]
    orientation: Orientation,
    /// Of the cell that the piece turns about.
    x: i32,
    y: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation", rename_all = "snake_case")]
enum OrientationName {
    North,
    East,
    South,
    West,
}

/// The cell that a piece turns about, from the corner of its box.
fn centre(piece: Piece, orientation: Orientation) -> (i32, i32) {
    let by_orientation = match piece {
        Piece::I => [(1, 0), (0, 2), (2, 0), (0, 1)],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)],
        _ => [(1, 0), (0, 1), (1, 1), (1, 1)],
    };
    by_orientation[orientation as usize]
}

impl Target {
    /// `None` if it is left of the field, below it or far off.
    pub fn to_move(self) -> Option<Move> {
        let Location {
            piece,
            orientation,
            x,
            y,
        } = self.location;
        let (dx, dy) = centre(piece, orientation);
        let corner = Cell::new(
            x.checked_sub(dx)?.try_into().ok()?,
            y.checked_sub(dy)?.try_into().ok()?,
        );
        Some(Move::new(
            Placement::new(piece, orientation, corner),
            self.spin,
        ))
    }
}

impl From<Move> for Target {
    fn from(target: Move) -> Self {
        let placement = target.placement();
        let (piece, orientation) = (placement.piece(), placement.orientation());
        let (dx, dy) = centre(piece, orientation);
        let (x, y) = (placement.corner().x(), placement.corner().y());
        let (x, y) = (i32::from(x) + dx, i32::from(y) + dy);
        Self {
            location: Location {
                piece,
                orientation,
                x,
                y,
            },
            spin: target.spin(),
        }
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Location {
            piece,
            orientation,
            x,
            y,
        } = self.location;
        let orientation = format!("{orientation:?}").to_lowercase();
        write!(formatter, "{piece} facing {orientation} at {x},{y}")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The protocol's cells of each piece as it faces north. The others follow by turning.
    const NORTH: [(Piece, [(i32, i32); 4]); 7] = [
        (Piece::I, [(0, 0), (-1, 0), (1, 0), (2, 0)]),
        (Piece::O, [(0, 0), (1, 0), (0, 1), (1, 1)]),
        (Piece::T, [(0, 0), (-1, 0), (1, 0), (0, 1)]),
        (Piece::L, [(0, 0), (-1, 0), (1, 0), (1, 1)]),
        (Piece::J, [(0, 0), (-1, 0), (1, 0), (-1, 1)]),
        (Piece::S, [(0, 0), (-1, 0), (0, 1), (1, 1)]),
        (Piece::Z, [(0, 0), (-1, 1), (0, 1), (1, 0)]),
    ];

    #[test]
    fn a_location_covers_the_cells_of_the_protocol() {
        for (piece, mut cells) in NORTH {
            for facing in ["north", "east", "south", "west"] {
                let location =
                    format!(r#"{{"type":"{piece}","orientation":"{facing}","x":4,"y":7}}"#);
                let text = format!(r#"{{"location":{location},"spin":"mini"}}"#);
                let target = serde_json::from_str::<Target>(&text)
                    .unwrap()
                    .to_move()
                    .unwrap();
                let ours = target.placement().cells();
                let ours = ours.map(|cell| (i32::from(cell.x()) - 4, i32::from(cell.y()) - 7));
                assert_eq!(BTreeSet::from_iter(ours), cells.into(), "{text}");
                assert_eq!(serde_json::to_string(&Target::from(target)).unwrap(), text);
                cells = cells.map(|(x, y)| (y, -x));
            }
        }
    }
}
