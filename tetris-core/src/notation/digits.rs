//! Little-endian numbers in base 64, and the text around them.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::FumenError;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS: u32 = 6;
pub(super) const MAX_DIGIT: u32 = 63;

const VERSION: u16 = 115;
const MARKER: &str = "v115@";
/// The characters from one `?` to the next. The marker counts towards the first line.
const LINE: usize = 47;
/// What chat programs and markup put around a link.
const WRAPPERS: [(char, char); 6] = [
    ('<', '>'),
    ('(', ')'),
    ('[', ']'),
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
];

/// Takes numbers from the fumen in a text.
pub(super) struct Reader<'a> {
    text: &'a str,
    /// All before the marker.
    lead: &'a str,
    /// Never at a character that is skipped.
    position: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str, from: usize) -> Result<Self, FumenError> {
        let mut refusal = FumenError::NoMarker { position: from };
        let letters = text[from..].match_indices(['v', 'm', 'd', 'V', 'M', 'D']);
        for start in letters.map(|(offset, _)| from + offset) {
            match marker(text, start) {
                Some((VERSION, position)) => {
                    let lead = &text[from..start];
                    let mut reader = Self {
                        text,
                        lead,
                        position,
                    };
                    reader.skip_filler();
                    return Ok(reader);
                }
                Some((version, _)) => {
                    refusal = FumenError::Version {
                        position: start,
                        version,
                    }
                }
                None => {}
            }
        }
        Err(refusal)
    }

    /// Where the next number starts.
    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn is_finished(&self) -> bool {
        self.peek().is_none()
    }

    /// A number of `count` digits, at most 5.
    pub(super) fn number(&mut self, count: u32) -> Result<u32, FumenError> {
        (0..count).try_fold(0, |number, place| {
            Ok(number | self.digit()? << (place * BITS))
        })
    }

    fn digit(&mut self) -> Result<u32, FumenError> {
        let position = self.position;
        let (symbol, next) = self.peek().ok_or(FumenError::CutShort { position })?;
        let digit = ALPHABET
            .iter()
            .position(|&digit| char::from(digit) == symbol);
        let digit = digit.ok_or(FumenError::Character { position, symbol })?;
        self.position = next;
        self.skip_filler();
        Ok(digit as u32)
    }

    fn skip_filler(&mut self) {
        let is_filler = |&(symbol, _): &(char, usize)| symbol == '?' || symbol.is_whitespace();
        while let Some((_, next)) = self.peek().filter(is_filler) {
            self.position = next;
        }
    }

    fn peek(&self) -> Option<(char, usize)> {
        character(self.text, self.position).filter(|&(symbol, _)| {
            let closes =
                |&(open, close): &(char, char)| symbol == close && self.lead.contains(open);
            !matches!(symbol, '&' | '#') && !WRAPPERS.iter().any(closes)
        })
    }
}

/// The version of a marker whose letter is at `start`, and where the marker ends.
fn marker(text: &str, start: usize) -> Option<(u16, usize)> {
    let digits = text.get(start + 1..start + 4)?;
    let (symbol, end) = character(text, start + 4)?;
    let is_marker = symbol == '@' && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_marker.then_some((digits.parse().ok()?, end))
}

/// The character at `position`, percent-encoded or not, and where the next one starts.
fn character(text: &str, position: usize) -> Option<(char, usize)> {
    let rest = text.get(position..)?;
    let encoded = rest.strip_prefix('%').and_then(|code| hex(code, 2));
    match encoded {
        Some(code @ ..0x80) => Some((char::from(code as u8), position + 3)),
        _ => rest
            .chars()
            .next()
            .map(|symbol| (symbol, position + symbol.len_utf8())),
    }
}

/// The value of the first `count` characters, if they are hexadecimal digits.
pub(super) fn hex(text: &str, count: usize) -> Option<u16> {
    let add = |sum: u16, digit: char| Some(sum * 16 + digit.to_digit(16)? as u16);
    text.get(..count)?.chars().try_fold(0, add)
}

/// Collects numbers, and displays them as a fumen string.
#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub(super) fn number(&mut self, number: u32, count: u32) {
        let digits = (0..count).map(|place| (number >> (place * BITS) & MAX_DIGIT) as u8);
        self.0.extend(digits);
    }
}

impl fmt::Display for Writer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(MARKER)?;
        for (&digit, written) in self.0.iter().zip(MARKER.len()..) {
            if written % LINE == 0 {
                formatter.write_char('?')?;
            }
            formatter.write_char(ALPHABET[usize::from(digit)].into())?;
        }
        Ok(())
    }
}
