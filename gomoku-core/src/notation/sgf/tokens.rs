//! SGF's syntax, read without decoding its text.

use crate::notation::error::{RecordError, RecordFault};
use crate::notation::text::{skip_blanks, split_while};

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Name(&'a [u8]),
    Value(&'a [u8]),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub rest: &'a [u8],
    /// Where the last token starts.
    start: &'a [u8],
    /// The line of `start`.
    pub line: u32,
    /// Whether the whole file is UTF-8, in which every `]` and `\` is what it seems.
    is_utf8: bool,
}

/// Whether `text` starts with `(;`, blank space aside.
pub(super) fn starts_game(text: &[u8]) -> bool {
    let inside = text.strip_prefix(b"(");
    inside.is_some_and(|inside| matches!(skip_blanks(inside), [] | [b';', ..]))
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            rest: text,
            start: text,
            line: 1,
            is_utf8: core::str::from_utf8(text).is_ok(),
        }
    }

    /// Skips the prose around games, and says whether a game follows. A value there is an error,
    /// since it may be a move that a stray `)` has cut off.
    pub fn find_game(&mut self) -> Result<bool, RecordError> {
        let mut rest = self.rest;
        while let [byte, after @ ..] = rest {
            if starts_game(rest) {
                self.rest = rest;
                return Ok(true);
            } else if *byte == b'[' {
                self.start_at(skip_blanks(self.rest));
                return Err(self.expected("`(;` to start a game"));
            }
            rest = after;
        }
        Ok(false)
    }

    /// The next token of a game that is still open.
    pub fn next(&mut self) -> Result<Token<'a>, RecordError> {
        let cut_short = |inside, line| RecordFault::CutShort { inside }.on_line(line);
        let start = skip_blanks(self.rest);
        let Some((first, after)) = start.split_first() else {
            return Err(cut_short("a game", self.line));
        };
        self.start_at(start);
        let (token, rest) = match first {
            b'(' => (Token::Open, after),
            b')' => (Token::Close, after),
            b';' => (Token::Node, after),
            b'[' => match value_length(after, self.is_utf8) {
                Some(length) => (Token::Value(&after[..length]), &after[length + 1..]),
                None => return Err(cut_short("a property value", self.line)),
            },
            b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' => {
                let (name, rest) = split_while(start, u8::is_ascii_alphanumeric);
                if skip_blanks(rest).first().is_some_and(|&next| next != b'[') {
                    return Err(self.expected("a property with a value"));
                }
                (Token::Name(name), rest)
            }
            _ => return Err(self.expected("a property, `;`, `(` or `)`")),
        };
        self.rest = rest;
        Ok(token)
    }

    /// Refuses the last token.
    pub fn expected(&self, expected: &'static str) -> RecordError {
        RecordFault::syntax(expected, self.start).on_line(self.line)
    }

    fn start_at(&mut self, start: &'a [u8]) {
        let passed = &self.start[..self.start.len() - start.len()];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.start = start;
    }
}

/// The offset of the `]` that ends a value.
///
/// The second byte of a GBK, Big5 or Shift JIS character can be `]` or `\`, and `CA` is often wrong
/// or missing. So unless the file is UTF-8, each `]` is read both ways, and where they differ, what
/// surrounds it decides.
fn value_length(text: &[u8], is_utf8_file: bool) -> Option<usize> {
    let mut start = 0;
    loop {
        let end = start + text[start..].iter().position(|&byte| byte == b']')?;
        let (before, after) = (&text[start..end], &text[end + 1..]);
        let is_utf8 = || core::str::from_utf8(before).is_ok();
        let is_end = match (ends_whole(before, false), ends_whole(before, true)) {
            (bytewise, _) if is_utf8_file => bytewise,
            (true, false) if is_utf8() => {
                let next = skip_blanks(after).first();
                next.is_none_or(|next| b"();[".contains(next)) || is_syntax(after)
            }
            (false, true) if is_utf8() => false,
            (true, false) | (false, true) => is_syntax(after),
            (both, _) => both,
        };
        if is_end {
            return Some(end);
        }
        start = end + 1;
    }
}

/// Whether `text` ends neither inside an escape nor, with `double_byte`, inside a character.
fn ends_whole(text: &[u8], double_byte: bool) -> bool {
    let mut index = 0;
    while index < text.len() {
        index += usize::from(text[index] == b'\\');
        let is_lead = double_byte && matches!(text.get(index), Some(0x81..=0xfe));
        index += 1 + usize::from(is_lead);
    }
    index == text.len()
}

/// Whether `text` goes on as SGF does after a value, as far as the next `]`.
fn is_syntax(text: &[u8]) -> bool {
    let Some(end) = text.iter().position(|&byte| byte == b']') else {
        return true;
    };
    let mut rest = skip_blanks(&text[..end]);
    while let [b'(' | b')' | b';', after @ ..] = rest {
        rest = skip_blanks(after);
    }
    let (name, rest) = split_while(rest, u8::is_ascii_alphanumeric);
    // No real move holds an escape, so this one is quoted in a comment.
    let is_quoted = matches!(name, b"" | b"B" | b"W") && rest.ends_with(b"\\");
    skip_blanks(rest).starts_with(b"[") && !is_quoted
}
