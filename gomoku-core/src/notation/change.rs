//! What a node does to the position, and how SGF spells that.

use alloc::string::String;

use super::error::{RecordError, RecordFault};
use super::properties::{is_named, spelt};
use super::text::trim;
use super::tree::{NodeId, Tree};
use crate::board::{Board, BoardError, Color, Point, PointSet};

/// What SGF without `SZ` means.
pub(super) const DEFAULT_SIZE: u8 = 15;

/// Our property of the root for blocked points, which SGF has none for.
pub(super) const BLOCKED: &str = "BLOCKED";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// A stone, or a pass.
    Move(Color, Option<Point>),
    /// A setup stone, or a point that is cleared.
    Set(Point, Option<Color>),
    ToMove(Color),
}

/// The properties that bear on the position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Set(Option<Color>),
    ToMove,
    Move(Color),
}

const EFFECTS: [(&str, Effect); 6] = [
    ("B", Effect::Move(Color::Black)),
    ("W", Effect::Move(Color::White)),
    ("AB", Effect::Set(Some(Color::Black))),
    ("AW", Effect::Set(Some(Color::White))),
    ("AE", Effect::Set(None)),
    ("PL", Effect::ToMove),
];

impl Effect {
    pub fn of(spelling: &str) -> Option<Self> {
        let known = EFFECTS.iter().find(|(name, _)| is_named(spelling, name));
        known.map(|&(_, effect)| effect)
    }
}

impl Change {
    /// The name and the value of its property. Its point must be on the board.
    pub fn to_property(self, size: u8) -> (&'static str, String) {
        let letters = |point: Point| {
            let indexes = [point.x(), size - 1 - point.y()];
            String::from_iter(indexes.map(|index| char::from(b'a' + index)))
        };
        match self {
            Self::Move(color, point) => (initial(color), point.map(letters).unwrap_or_default()),
            Self::Set(point, Some(Color::Black)) => ("AB", letters(point)),
            Self::Set(point, Some(Color::White)) => ("AW", letters(point)),
            Self::Set(point, None) => ("AE", letters(point)),
            Self::ToMove(color) => ("PL", initial(color).into()),
        }
    }
}

pub(super) fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Visits a node's setup and then its move, until `visit` refuses one.
pub(super) fn each_change(
    tree: &Tree,
    id: NodeId,
    size: u8,
    mut visit: impl FnMut(Change) -> Result<(), RecordFault>,
) -> Result<(), RecordError> {
    let played = tree.played(id);
    each_setup(tree.text(id), size, &mut visit)
        .and_then(|()| played.map_or(Ok(()), |(color, point)| visit(Change::Move(color, point))))
        .map_err(|fault| fault.on_line(tree.line(id)))
}

/// Visits what the properties in `text` set up.
pub(super) fn each_setup(
    text: &str,
    size: u8,
    mut visit: impl FnMut(Change) -> Result<(), RecordFault>,
) -> Result<(), RecordFault> {
    let mut added = None;
    for (name, value) in spelt(text) {
        let value = trim(value.as_bytes());
        match Effect::of(name).filter(|_| !value.is_empty()) {
            None => {}
            // Only a move of a variation that names no point is kept as text.
            Some(Effect::Move(color)) => visit(Change::Move(color, move_point(value, size)?))?,
            Some(Effect::ToMove) => visit(Change::ToMove(color(value)?))?,
            Some(Effect::Set(stone)) => {
                let added = added.get_or_insert([PointSet::default(); 2]);
                for point in rectangle(value, size)? {
                    if let Some(color) = stone {
                        // A node's properties have no order, so neither colour is the later one.
                        if added[color.opponent() as usize].contains(point) {
                            return Err(RecordFault::Board(BoardError::Occupied { point }));
                        }
                        added[color as usize].insert(point);
                    }
                    visit(Change::Set(point, stone))?;
                }
            }
        }
    }
    Ok(())
}

/// The value of `B` or `W`.
pub(super) fn move_point(text: &[u8], size: u8) -> Result<Option<Point>, RecordFault> {
    let text = trim(text);
    let is_pass = text.is_empty() || (size < 20 && text.eq_ignore_ascii_case(b"tt"));
    (!is_pass).then(|| point(text, size)).transpose()
}

/// The two halves of `first:second`. A plain value is both.
pub(super) fn halves(text: &[u8]) -> (&[u8], &[u8]) {
    let colon = text.iter().position(|&byte| byte == b':');
    colon.map_or((text, text), |at| (&text[..at], &text[at + 1..]))
}

pub(super) fn square_size(width: usize, height: usize) -> Result<u8, RecordFault> {
    if width != height {
        return Err(RecordFault::NotSquare { width, height });
    }
    Board::check_size(width).map_err(RecordFault::Board)
}

/// The point in `column` and `row`, counted from 0 at the top left, if the board has it.
pub(super) fn point_from_top(column: i64, row: i64, size: u8) -> Option<Point> {
    let on_board = |index| u8::try_from(index).ok().filter(|&index| index < size);
    Some(Point::new(on_board(column)?, size - 1 - on_board(row)?))
}

pub(super) fn check_on_board(point: Option<Point>, size: u8) -> Result<(), RecordFault> {
    match point.filter(|point| point.x().max(point.y()) >= size) {
        Some(point) => Err(RecordFault::Board(BoardError::OffBoard { point })),
        None => Ok(()),
    }
}

fn color(text: &[u8]) -> Result<Color, RecordFault> {
    match text {
        b"B" | b"b" | b"1" => Ok(Color::Black),
        b"W" | b"w" | b"2" => Ok(Color::White),
        _ => Err(RecordFault::syntax("B or W", text)),
    }
}

/// SGF keeps capitals for boards beyond 26, so here they can only mean the small letters.
fn point(text: &[u8], size: u8) -> Result<Point, RecordFault> {
    let index = |letter: u8| i64::from(letter.to_ascii_lowercase() - b'a');
    match *trim(text) {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            point_from_top(index(x), index(y), size).ok_or_else(|| RecordFault::off_board(text))
        }
        _ => Err(RecordFault::syntax("a point such as hh", text)),
    }
}

/// The points of `aa:cc` in reading order, or a single point.
pub(super) fn rectangle(text: &[u8], size: u8) -> Result<impl Iterator<Item = Point>, RecordFault> {
    let (first, second) = halves(text);
    let (first, second) = (point(first, size)?, point(second, size)?);
    let span = |from: u8, to: u8| from.min(to)..=from.max(to);
    let row = move |y| span(first.x(), second.x()).map(move |x| Point::new(x, y));
    Ok(span(first.y(), second.y()).rev().flat_map(row))
}
