//! The main lines of an SGF file.

mod tokens;

use alloc::vec::Vec;

use tokens::{Token, Tokens, starts_game};

use super::draft::{Drafts, point_from_top, square_size};
use super::text::{count, skip_blanks, strip_word, trim};
use super::{Change, Record, RecordError, RecordFault};
use crate::board::{Color, Point};
use crate::rules::Rules;

const DEFAULT_SIZE: u8 = 15;

/// What `RU` may start with besides a preset's name.
const RENJU_OPENINGS: [&str; 4] = ["rif", "soos", "taraguchi", "yamaguchi"];
const PROTOCOL_CODES: [(usize, &str); 4] =
    [(0, "freestyle"), (1, "standard"), (4, "renju"), (9, "caro")];

/// The properties that bear on the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Property {
    Size,
    Rules,
    Set(Option<Color>),
    ToMove,
    Move(Color),
}

struct Value<'a> {
    property: Property,
    text: &'a [u8],
    line: u32,
}

pub(super) fn is_sgf(text: &[u8]) -> bool {
    skip_blanks(text).starts_with(b"(") || (0..text.len()).any(|at| starts_game(&text[at..]))
}

pub(super) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    let mut tokens = Tokens::new(text);
    if !tokens.find_game()? {
        return Err(tokens.expected("`(;` to start a game"));
    }
    loop {
        read_game(&main_line(&mut tokens)?, drafts)?;
        if !tokens.find_game()? {
            return Ok(());
        }
    }
}

/// Reads a game tree to its end. Its main line is all that comes before the first `)`.
fn main_line<'a>(tokens: &mut Tokens<'a>) -> Result<Vec<Value<'a>>, RecordError> {
    let mut values: Vec<Value> = Vec::new();
    let (mut depth, mut is_main, mut node_start) = (0, true, 0);
    let mut name = None;
    loop {
        let token = tokens.next()?;
        if !matches!(token, Token::Name(_) | Token::Value(_)) {
            // A node's properties have no order, and its setup comes before its moves.
            values[node_start..].sort_by_key(|value| matches!(value.property, Property::Move(_)));
            (node_start, name) = (values.len(), None);
        }
        let line = tokens.line;
        match token {
            Token::Open if depth == Record::MAX_DEPTH => {
                return Err(RecordFault::TooDeep.on_line(line));
            }
            Token::Open => depth += 1,
            Token::Close if depth == 1 => return Ok(values),
            Token::Close => (depth, is_main) = (depth - 1, false),
            Token::Node => {}
            Token::Name(text) => name = Some(Property::named(text).filter(|_| is_main)),
            Token::Value(text) => match name {
                None => return Err(tokens.expected("a property's name")),
                Some(None) => {}
                Some(_) if values.len() == Record::MAX_MOVES => {
                    return Err(RecordFault::TooManyMoves.on_line(line));
                }
                Some(Some(property)) => values.push(Value {
                    property,
                    text: trim(text),
                    line,
                }),
            },
        }
    }
}

fn read_game(values: &[Value], drafts: &mut Drafts) -> Result<(), RecordError> {
    let find = |property| {
        let is_given = |value: &&Value| value.property == property && !value.text.is_empty();
        values.iter().find(is_given)
    };
    let size = match find(Property::Size) {
        Some(value) => size(value.text).map_err(|fault| fault.on_line(value.line))?,
        None => DEFAULT_SIZE,
    };
    drafts.current.size = Some(size);
    drafts.current.preset = find(Property::Rules).and_then(|value| preset(value.text));
    for value in values {
        let (text, line) = (value.text, value.line);
        let here = |fault: RecordFault| fault.on_line(line);
        match value.property {
            Property::Move(color) => {
                let is_pass = text.is_empty() || (size < 20 && text.eq_ignore_ascii_case(b"tt"));
                let point = (!is_pass).then(|| point(text, size)).transpose();
                drafts.push_move(line, Some(color), point)?;
            }
            _ if text.is_empty() => {}
            Property::Set(stone) => {
                for point in rectangle(text, size).map_err(here)? {
                    drafts.push(line, Change::Set(point, stone))?;
                }
            }
            Property::ToMove => drafts.push(line, Change::ToMove(color(text).map_err(here)?))?,
            Property::Size | Property::Rules => {}
        }
    }
    drafts.end_game()
}

impl Property {
    /// Old files spell names out, as in `AddBlack`, and only the capitals count.
    fn named(name: &[u8]) -> Option<Self> {
        let has_capitals = name.iter().any(u8::is_ascii_uppercase);
        let counts = |letter: &&u8| !(has_capitals && letter.is_ascii_lowercase());
        let mut letters = name.iter().filter(counts).map(u8::to_ascii_uppercase);
        Some(
            match core::array::from_fn(|_| letters.next().unwrap_or(b' ')).each_ref() {
                [b'B', b' ', _] => Self::Move(Color::Black),
                [b'W', b' ', _] => Self::Move(Color::White),
                [b'A', b'B', b' '] => Self::Set(Some(Color::Black)),
                [b'A', b'W', b' '] => Self::Set(Some(Color::White)),
                [b'A', b'E', b' '] => Self::Set(None),
                [b'P', b'L', b' '] => Self::ToMove,
                [b'S', b'Z', b' '] => Self::Size,
                [b'R', b'U', b' '] => Self::Rules,
                _ => return None,
            },
        )
    }
}

/// The two halves of `first:second`. A plain value is both.
fn halves(text: &[u8]) -> (&[u8], &[u8]) {
    let colon = text.iter().position(|&byte| byte == b':');
    colon.map_or((text, text), |at| (&text[..at], &text[at + 1..]))
}

fn size(text: &[u8]) -> Result<u8, RecordFault> {
    let (width, height) = halves(text);
    match (count(width), count(height)) {
        (Some(width), Some(height)) => square_size(width, height),
        _ => Err(RecordFault::syntax("a size such as 15", text)),
    }
}

fn preset(text: &[u8]) -> Option<&'static str> {
    let starts_with = |word: &&str| strip_word(text, word).is_some();
    let coded = |&(code, name)| (count(text) == Some(code)).then_some(name);
    (Rules::preset_names().find(starts_with))
        .or_else(|| RENJU_OPENINGS.iter().any(starts_with).then_some("renju"))
        .or_else(|| PROTOCOL_CODES.iter().find_map(coded))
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
fn rectangle(text: &[u8], size: u8) -> Result<impl Iterator<Item = Point>, RecordFault> {
    let (first, second) = halves(text);
    let (first, second) = (point(first, size)?, point(second, size)?);
    let span = |from: u8, to: u8| from.min(to)..=from.max(to);
    let row = move |y| span(first.x(), second.x()).map(move |x| Point::new(x, y));
    Ok(span(first.y(), second.y()).rev().flat_map(row))
}
