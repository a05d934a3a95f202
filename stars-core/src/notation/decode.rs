//! From bytes to the lines that matter.

use alloc::string::String;
use alloc::vec::Vec;

/// A line that is neither blank nor a comment.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// Whether a blank line or a comment comes before it.
    pub(super) after_gap: bool,
}

/// The text, with `\n` for every line end. What cannot be decoded becomes U+FFFD, which is refused
/// later with its line.
pub(super) fn text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // DOS ends a file with U+001A. Files that were joined have marks in the middle.
    let text = text.trim_end_matches('\u{1A}').replace("\r\n", "\n");
    let plain = |symbol| match symbol {
        '\u{FEFF}' | '\u{200B}' => None,
        '\r' => Some('\n'),
        '\u{2212}' => Some('-'),
        _ => Some(symbol),
    };
    text.chars().filter_map(plain).collect()
}

/// A comment, a Markdown fence or a spreadsheet's `sep=`. Not `#N/A`, which would hide a row.
fn is_remark(text: &str) -> bool {
    let starts = ["# ", "##", "//", "```", "sep="];
    text.trim_end() == "#" || starts.iter().any(|start| text.starts_with(start))
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut after_gap = false;
    for (text, number) in text.lines().zip(1..) {
        // A spreadsheet writes a blank line as its separators.
        let start = text.trim_start_matches(|symbol: char| {
            symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"')
        });
        let skipped = start.is_empty() || is_remark(start);
        if !skipped {
            lines.push(Line {
                number,
                text,
                after_gap,
            });
        }
        after_gap = skipped;
    }
    lines
}
