//! From a file as it was saved to bytes in which ASCII stands for itself.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Record, RecordError, RecordFault};

/// What editors and web pages leave between words: a byte-order mark, no-break, zero-width and
/// ideographic spaces, and DOS's end of file.
const BLANKS: [&str; 7] = [
    "\u{feff}", "\u{a0}", "\u{202f}", "\u{200b}", "\u{3000}", "\x1a", "\0",
];

/// Turns UTF-16 and UTF-32 into UTF-8, and every line end into LF. Other encodings stay as they
/// are, because a file may mix them and only names and comments use them.
pub(super) fn normalize(bytes: &[u8]) -> Result<Vec<u8>, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordFault::TooLong.nowhere());
    }
    let decoded = decode_wide(bytes);
    let bytes = decoded.as_ref().map_or(bytes, String::as_bytes);
    let mut text = Vec::with_capacity(bytes.len());
    let mut previous = 0;
    for &byte in bytes {
        match (previous, byte) {
            (b'\r', b'\n') => {}
            (_, b'\r') => text.push(b'\n'),
            _ => text.push(byte),
        }
        previous = byte;
    }
    if skip_blanks(&text).is_empty() {
        return Err(RecordFault::Empty.nowhere());
    }
    Ok(text)
}

/// Every format starts with ASCII, so even without a byte-order mark the zeros tell the encoding.
fn decode_wide(bytes: &[u8]) -> Option<String> {
    let (width, big_endian) = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=0x7f, 0, 0, 0, ..] => (4, false),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0x7f, ..] => (4, true),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => (2, false),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => (2, true),
        _ => return None,
    };
    // Surrogates and a last unit that is cut short become the replacement character.
    let decode = |unit: &[u8]| {
        let append = |code: u32, &byte: &u8| code << 8 | u32::from(byte);
        let code = match big_endian {
            true => unit.iter().fold(0, append),
            false => unit.iter().rfold(0, append),
        };
        let whole = char::from_u32(code).filter(|_| unit.len() == width);
        whole.unwrap_or(char::REPLACEMENT_CHARACTER)
    };
    Some(bytes.chunks(width).map(decode).collect())
}

pub(super) fn skip_blanks(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii_start();
        if text.first().is_none_or(u8::is_ascii_graphic) {
            return text;
        }
        let skip = |blank: &&str| text.strip_prefix(blank.as_bytes());
        match BLANKS.iter().find_map(skip) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

pub(super) fn trim(text: &[u8]) -> &[u8] {
    let mut text = skip_blanks(text).trim_ascii_end();
    while let Some(rest) = (BLANKS.iter()).find_map(|blank| text.strip_suffix(blank.as_bytes())) {
        text = rest.trim_ascii_end();
    }
    text
}

/// The lines that are not blank, trimmed, each with its number.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    let lines = text.split(|&byte| byte == b'\n').map(trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// Splits `text` after the bytes at its start that pass `test`.
pub(super) fn split_while(text: &[u8], test: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| test(byte)).count())
}

/// What follows `word`, which may be in either case.
pub(super) fn strip_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
}

/// A whole number with an optional sign. One too large for any board saturates.
pub(super) fn integer(text: &[u8]) -> Option<i64> {
    let (sign, digits) = match trim(text) {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let append = |value: i64, &digit: &u8| {
        let digit = i64::from(char::from(digit).to_digit(10)?);
        Some((value * 10 + digit).min(i32::MAX.into()))
    };
    let value = digits.iter().try_fold(0, append)?;
    (!digits.is_empty()).then_some(sign * value)
}

pub(super) fn count(text: &[u8]) -> Option<usize> {
    integer(text)?.try_into().ok()
}
