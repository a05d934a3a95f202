//! The properties of a node, kept as the SGF text that spells them, such as `PB[Ann]TR[hh][ig]`.
//!
//! That is compact, and keeps a value whose type we do not know exactly as it was escaped.

use alloc::string::String;

/// Each value as it is spelt, with the name of its property.
pub(super) fn spelt(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut name = "";
    core::iter::from_fn(move || {
        let (before, rest) = text.split_once('[')?;
        if !before.is_empty() {
            name = before;
        }
        let mut is_escaped = false;
        let end = rest.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        })?;
        text = &rest[end + 1..];
        Some((name, &rest[..end]))
    })
}

/// Whether `spelling` stands for the property `name`. Old files spell names out, as in `AddBlack`,
/// and only the capitals count.
pub(super) fn is_named(spelling: &str, name: &str) -> bool {
    let capitals = spelling.bytes().filter(|byte| !byte.is_ascii_lowercase());
    spelling == name || capitals.eq(name.bytes())
}

/// The values of one property, as plain text.
pub(super) fn values(text: &str, name: &str) -> impl Iterator<Item = String> {
    let own = spelt(text).filter(move |(spelling, _)| is_named(spelling, name));
    own.map(|(_, value)| unescape(value))
}

/// The properties whose names pass `keep`.
pub(super) fn filtered(text: &str, keep: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut previous) = (String::new(), "");
    for (name, value) in spelt(text).filter(|(name, _)| keep(name)) {
        kept.extend([if name == previous { "" } else { name }, "[", value, "]"]);
        previous = name;
    }
    kept
}

/// Adds a property whose values are plain text. Without values it adds nothing.
pub(super) fn push(text: &mut String, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
    for (index, value) in values.into_iter().enumerate() {
        text.extend([if index == 0 { name } else { "" }, "["]);
        for symbol in value.as_ref().replace("\r\n", "\n").chars() {
            if matches!(symbol, '\\' | ']') {
                text.push('\\');
            }
            text.push(if symbol == '\r' { '\n' } else { symbol });
        }
        text.push(']');
    }
}

/// Adds a value as a file spells it. Decoding may have bared a `]`, or a `\` at the end.
pub(super) fn push_spelt(text: &mut String, value: &str) {
    text.push('[');
    let mut symbols = value.chars();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => text.extend(['\\', symbols.next().unwrap_or('\\')]),
            ']' => text.push_str("\\]"),
            _ => text.push(symbol),
        }
    }
    text.push(']');
}

pub(super) fn unescape(value: &str) -> String {
    let (mut plain, mut symbols) = (String::new(), value.chars());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => plain.extend(symbols.next().filter(|&next| next != '\n')),
            _ => plain.push(symbol),
        }
    }
    plain
}
