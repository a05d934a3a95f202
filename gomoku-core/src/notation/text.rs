//! Character sets, blank space, lines and numbers.

use alloc::vec::Vec;
use core::{mem, str};

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

use super::error::{RecordError, RecordFault};

/// What editors and web pages leave between words: a byte-order mark, no-break, zero-width and
/// ideographic spaces, and DOS's end of file.
const BLANKS: [&str; 7] = [
    "\u{feff}", "\u{a0}", "\u{202f}", "\u{200b}", "\u{3000}", "\x1a", "\0",
];

/// How much of a text shows its character set.
const SAMPLE_BYTES: usize = 1 << 10;

/// The character set of `bytes`. Real files declare GBK over UTF-8 and UTF-8 over GBK, so `label`
/// counts only for bytes that are not UTF-8, and only if it names another set.
pub(super) fn charset(bytes: &[u8], label: Option<&[u8]>) -> &'static Encoding {
    let Err(fault) = str::from_utf8(bytes) else {
        return UTF_8;
    };
    let declared = label.and_then(Encoding::for_label);
    (declared.filter(|declared| declared.output_encoding() != UTF_8)).unwrap_or_else(|| {
        let end = bytes.len().min(fault.valid_up_to() + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new();
        detector.feed(&bytes[..end], false);
        detector.guess(None, false)
    })
}

/// Turns every line end into LF, and refuses what is blank or no text.
pub(super) fn normalize(mut text: Vec<u8>) -> Result<Vec<u8>, RecordError> {
    let mut previous = 0;
    text.retain_mut(|byte| {
        let is_second = (mem::replace(&mut previous, *byte), *byte) == (b'\r', b'\n');
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !is_second
    });
    if skip_blanks(&text).is_empty() {
        return Err(RecordFault::Empty.nowhere());
    }
    if text.iter().take(2).any(|&byte| byte == 0) {
        return Err(RecordFault::NotText.nowhere());
    }
    Ok(text)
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

/// The lines that are neither blank nor a Markdown fence, trimmed, each with its number.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    let lines = text.split(|&byte| byte == b'\n').map(trim);
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(b"```"))
}

/// Splits `text` after the bytes at its start that pass `test`.
pub(super) fn split_while(text: &[u8], test: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| test(byte)).count())
}

/// What follows the first `word` in `text`, in either case.
pub(super) fn after_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    (0..text.len()).find_map(|at| strip_word(&text[at..], word))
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
