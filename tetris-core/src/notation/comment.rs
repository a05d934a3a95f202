//! Comments: escaped as by JavaScript's `escape`, and packed four characters to a number.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::FumenError;
use super::digits::{Reader, Writer, hex};

/// The most characters of a comment in its escaped form.
const MAX_LENGTH: usize = 4095;
const LENGTH_DIGITS: u32 = 2;
const GROUP: usize = 4;
const GROUP_DIGITS: u32 = 5;
const BASE: u32 = 96;

pub(super) fn check(comment: &str) -> Result<(), FumenError> {
    let fits = comment.len() <= MAX_LENGTH && escape(comment).len() <= MAX_LENGTH;
    fits.then_some(()).ok_or(FumenError::CommentTooLong)
}

pub(super) fn read(reader: &mut Reader) -> Result<String, FumenError> {
    let length = reader.number(LENGTH_DIGITS)? as usize;
    let mut escaped = String::new();
    while escaped.len() < length {
        let position = reader.position();
        let mut group = reader.number(GROUP_DIGITS)?;
        for _ in 0..GROUP.min(length - escaped.len()) {
            let found = char::from(b' ' + (group % BASE) as u8);
            if found.is_ascii_control() {
                return Err(FumenError::Comment { position });
            }
            escaped.push(found);
            group /= BASE;
        }
    }
    Ok(unescape(&escaped))
}

pub(super) fn write(comment: &str, writer: &mut Writer) {
    let mut escaped = escape(comment);
    // Only a comment that was read with fewer escapes than any editor writes can be longer.
    if escaped.len() > MAX_LENGTH {
        escaped = escape_sparingly(comment);
    }
    writer.number(escaped.len() as u32, LENGTH_DIGITS);
    for group in escaped.as_bytes().chunks(GROUP) {
        let codes = group.iter().map(|&byte| u32::from(byte - b' '));
        writer.number(codes.rfold(0, |sum, code| sum * BASE + code), GROUP_DIGITS);
    }
}

fn escape(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok(plain) if plain.is_ascii_alphanumeric() || "@*_+-./".contains(plain) => plain.into(),
        Ok(_) => format!("%{unit:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escape).collect()
}

/// The shortest form that reads back as `text`.
fn escape_sparingly(text: &str) -> String {
    let escape = |(at, found): (usize, char)| match found {
        '%' if escape_code(&text[at..]).is_some() => escape("%"),
        ' '..='~' => found.into(),
        _ => escape(found.encode_utf8(&mut [0; 4])),
    };
    text.char_indices().map(escape).collect()
}

/// The value and the length of the escape that `text` starts with.
fn escape_code(text: &str) -> Option<(u16, usize)> {
    let code =
        |lead: &str, count| Some((hex(text.strip_prefix(lead)?, count)?, lead.len() + count));
    code("%u", 4).or(code("%", 2))
}

/// `escaped` is ASCII. A `%` that starts no escape stands for itself.
fn unescape(mut escaped: &str) -> String {
    let mut units = Vec::new();
    while let Some(&first) = escaped.as_bytes().first() {
        let (unit, length) = escape_code(escaped).unwrap_or((first.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}
