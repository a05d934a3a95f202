//! The text of single cells and of rows, for boards and layouts alike.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::cell::{Kind, MAX_SIDE};
use super::error::BoardError;
use super::piece::{Booster, Cover, Obstacle, Piece, Slot};

/// The signs of the covers that brackets alone stand for.
const BUBBLE: u8 = b'b';
const CAGE: u8 = b'g';

/// Whose text it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Board,
    /// Has `?`, and leaves hit points that are not written to the rules, as 0.
    Layout,
}

/// A cell as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) slot: Slot,
    /// Its tile is drawn at the start.
    pub(crate) is_random: bool,
}

impl Dialect {
    fn implied_hp(self) -> u8 {
        u8::from(self == Self::Board)
    }

    /// The cells of these rows, top first and from the left, and how many a row has.
    pub(super) fn read_rows<'a>(
        self,
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(Vec<Spot>, u8), BoardError> {
        let is_parted = |row: &str| row.contains(is_separator);
        let has_words =
            rows.clone().any(is_parted) || rows.clone().all(|row| self.read(row).is_some());
        let words = |row: &'a str| {
            let cuts = move |symbol| !has_words || is_separator(symbol);
            let words = row.split_inclusive(cuts);
            words
                .map(|word| word.trim_end_matches(is_separator))
                .filter(|word| !word.is_empty())
        };
        let width = rows.clone().next().map_or(0, |row| words(row).count());
        let height = rows.clone().count();
        let sides = 1..=usize::from(MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(BoardError::Size { width, height });
        }
        let mut spots = Vec::with_capacity(width * height);
        for (text, row) in rows.zip(1..) {
            if words(text).count() != width {
                return Err(BoardError::RaggedRow { row });
            }
            for (word, column) in words(text).zip(1..) {
                // Run together, small letters are more likely a slip than obstacles.
                let fits = |spot: &Spot| has_words || self == Self::Layout || spot.slot.is_plain();
                let spot = self.read(word).filter(fits);
                spots.push(spot.ok_or_else(|| unreadable(word, row, column))?);
            }
        }
        Ok((spots, width as u8))
    }

    fn read(self, word: &str) -> Option<Spot> {
        let (cover, inside) = match word.split_once(['(', '[']) {
            None => (None, word),
            Some((prefix, rest)) => {
                let is_tight = word[prefix.len()..].starts_with('[');
                let obstacle = match prefix {
                    "" => self.usual_cover(is_tight),
                    _ => read_obstacle(prefix, self.implied_hp(), 1)?,
                };
                let inside = rest.strip_suffix(if is_tight { ']' } else { ')' })?;
                (Some(Cover { obstacle, is_tight }), inside)
            }
        };
        let is_random = inside == "?" && self == Self::Layout;
        let piece = match inside {
            "." => None,
            "#" if cover.is_none() => {
                let slot = Slot::GAP;
                return Some(Spot { slot, is_random });
            }
            _ if is_random => Some(Piece::Tile(Kind(0))),
            ">" => Some(Piece::Booster(Booster::Rocket)),
            "^" => Some(Piece::Booster(Booster::UprightRocket)),
            "*" => Some(Piece::Booster(Booster::Bomb)),
            _ => Some(match (inside.strip_prefix('@'), read_kind(inside)) {
                (Some(kind), _) => Piece::Booster(Booster::ColorBomb(read_kind(kind)?)),
                (None, Some(kind)) => Piece::Tile(kind),
                (None, None) => Piece::Obstacle(read_obstacle(inside, self.implied_hp(), 1)?),
            }),
        };
        let slot = Slot {
            cover,
            ..Slot::of(piece)
        };
        Some(Spot { slot, is_random })
    }

    fn usual_cover(self, is_tight: bool) -> Obstacle {
        Obstacle {
            sign: if is_tight { CAGE } else { BUBBLE },
            hp: self.implied_hp(),
            kind: None,
        }
    }

    /// The reverse of [`read`](Self::read).
    pub(super) fn word(self, spot: Spot) -> String {
        let mut word = String::new();
        // A string takes whatever is written.
        let _ = self.write(spot, &mut word);
        word
    }

    fn write(self, Spot { slot, is_random }: Spot, out: &mut String) -> fmt::Result {
        if let Some(Cover { obstacle, is_tight }) = slot.cover {
            if obstacle != self.usual_cover(is_tight) {
                obstacle.write(out, self.implied_hp())?;
            }
            out.push(if is_tight { '[' } else { '(' });
        }
        match slot.piece {
            _ if is_random => out.push('?'),
            None => out.push(if slot.is_gap { '#' } else { '.' }),
            Some(Piece::Obstacle(obstacle)) => obstacle.write(out, self.implied_hp())?,
            Some(piece) => write!(out, "{piece}")?,
        }
        if let Some(cover) = slot.cover {
            out.push(if cover.is_tight { ']' } else { ')' });
        }
        Ok(())
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

fn read_kind(text: &str) -> Option<Kind> {
    Kind::from_letter(text.parse().ok()?)
}

/// An obstacle that has the `implied` hit points, or at least `least` written ones.
pub(super) fn read_obstacle(text: &str, implied: u8, least: u8) -> Option<Obstacle> {
    let sign = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    let kind = text[1..].trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let hp = match &text[1..text.len() - kind.len()] {
        "" => implied,
        digits => (digits.parse().ok()).filter(|hp| (least..=Obstacle::MAX_HP).contains(hp))?,
    };
    let kind = match kind {
        "" => None,
        letter => Some(read_kind(letter)?),
    };
    Some(Obstacle { sign, hp, kind })
}

fn unreadable(word: &str, row: usize, column: usize) -> BoardError {
    if word.ends_with("(#)") || word.ends_with("[#]") {
        BoardError::CoveredGap { row, column }
    } else if let Ok(symbol) = word.parse() {
        BoardError::UnknownSymbol {
            row,
            column,
            symbol,
        }
    } else {
        let code = word.chars().take(20).collect();
        BoardError::UnknownCode { row, column, code }
    }
}

/// The rows of a text: parted by line ends or `/`, without the space around them or empty ones.
pub(crate) fn split_rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.flat_map(|line| line.split('/')).map(str::trim)
}
