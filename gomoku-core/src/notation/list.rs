//! Pos strings, move lists and opening files.

use alloc::string::{String, ToString};

use super::draft::{Drafts, point_from_top};
use super::text::{integer, lines, skip_blanks, split_while, strip_word};
use super::{RecordError, RecordFault};
use crate::board::{Board, Point};

const PASS: &str = "pass";

pub(super) fn name(point: Option<Point>) -> String {
    point.map_or_else(|| PASS.into(), |point| point.to_string())
}

pub(super) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    for (number, line) in lines(text) {
        read_moves(number, line, drafts)?;
    }
    drafts.end_game()
}

pub(super) fn read_openings(text: &[u8], size: u8, drafts: &mut Drafts) -> Result<(), RecordError> {
    for (number, line) in lines(text) {
        drafts.current.size = Some(size);
        if line.iter().any(u8::is_ascii_alphabetic) {
            read_moves(number, line, drafts)?;
        } else {
            read_offsets(number, line, size, drafts)?;
        }
        drafts.end_game()?;
    }
    Ok(())
}

fn read_moves(line: u32, mut rest: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    loop {
        rest = skip_blanks(rest);
        match split_while(rest, u8::is_ascii_digit) {
            ([], []) => return Ok(()),
            ([], [b',' | b';', after @ ..]) => rest = after,
            ([_, ..], dots @ [b'.', ..]) => rest = split_while(dots, |&byte| byte == b'.').1,
            _ => drafts.push_move(line, None, take_move(&mut rest))?,
        }
    }
}

fn take_move(text: &mut &[u8]) -> Result<Option<Point>, RecordFault> {
    if let Some(rest) = strip_word(text, PASS) {
        *text = rest;
        return Ok(None);
    }
    let malformed = || RecordFault::syntax("a point such as h8", text);
    let (letter, rest) = text.split_first().ok_or_else(malformed)?;
    let (digits, rest) = split_while(rest, u8::is_ascii_digit);
    let row = integer(digits).filter(|_| letter.is_ascii_alphabetic());
    let row = u8::try_from(row.ok_or_else(malformed)? - 1).ok();
    let row = row.filter(|&row| row < Board::MAX_SIZE);
    let row = row.ok_or_else(|| RecordFault::off_board(&text[..=digits.len()]))?;
    let point = Point::new(letter.to_ascii_lowercase() - b'a', row);
    *text = rest;
    Ok(Some(point))
}

fn read_offsets(line: u32, text: &[u8], size: u8, drafts: &mut Drafts) -> Result<(), RecordError> {
    let is_separator = |byte: &u8| *byte == b',' || byte.is_ascii_whitespace();
    let mut fields = text.split(is_separator).filter(|field| !field.is_empty());
    let center = i64::from(size / 2);
    while let Some(x) = fields.next() {
        let y = fields.next().unwrap_or_default();
        let found = || [x, y].join(&b',');
        let point = match (integer(x), integer(y)) {
            (Some(x), Some(y)) => point_from_top(center + x, center + y, size)
                .ok_or_else(|| RecordFault::off_board(&found())),
            _ => Err(RecordFault::syntax("an offset such as 1,-2", &found())),
        };
        drafts.push_move(line, None, point.map(Some))?;
    }
    Ok(())
}
