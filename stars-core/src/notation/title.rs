//! Telling a title, such as `Level 3`, from a row of letters and from a row with a slip in it.

use alloc::vec::Vec;

use super::decode::Line;
use super::game_id;
use super::rows::{is_one_cell, is_separator};

/// The runs of lines between titles. There is at least one, which may be empty.
pub(super) fn sections<'l, 'a>(lines: &'l [Line<'a>]) -> Vec<&'l [Line<'a>]> {
    let has_tiles = |line: &&Line| line.text.contains(char::is_alphanumeric);
    let Some(bottom) = lines.iter().rfind(has_tiles).map(Bottom::of) else {
        return [lines].into();
    };
    // Two words of one length, one above the other, are rows of a board with other symbols.
    let are_rows = |pair: &[Line]| {
        let is_run = |line: &Line| words(line.text).count() == 1 && bottom.takes_for_title(line);
        pair[0].text.len() == pair[1].text.len() && pair.iter().all(is_run)
    };
    if lines.windows(2).any(are_rows) {
        return [lines].into();
    }
    let is_titled = bottom.takes_for_title(&lines[0]);
    let is_title = |line: &Line| (is_titled || line.after_gap) && bottom.takes_for_title(line);
    let sections = lines.split(is_title);
    sections.filter(|section| !section.is_empty()).collect()
}

/// The last line with a tile, which is surely a row, and so shows what rows are like.
struct Bottom {
    line: usize,
    words: usize,
    symbols: usize,
    letters: u32,
    /// Whether its tiles are capitals, if they are letters.
    capitals: Option<bool>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A bit for each letter of the alphabet that `text` has, in either case.
fn letters(text: &str) -> u32 {
    let own = text.bytes().filter(u8::is_ascii_alphabetic);
    own.fold(0, |set, letter| {
        set | 1 << (letter.to_ascii_lowercase() - b'a')
    })
}

impl Bottom {
    fn of(line: &Line) -> Self {
        let text = if game_id::begins(line) { "" } else { line.text };
        Self {
            line: line.number,
            words: words(text).count(),
            symbols: words(text).map(str::len).sum(),
            letters: letters(text),
            capitals: (letters(text) != 0)
                .then(|| text.contains(|own: char| own.is_ascii_uppercase())),
        }
    }

    fn takes_for_title(&self, line: &Line) -> bool {
        let text = line.text;
        let is_word = |word: &str| {
            let mut pairs = word.chars().zip(word.chars().skip(1));
            pairs.any(|(first, second)| first.is_alphabetic() && second.is_alphabetic())
        };
        let is_foreign = |symbol: char| !symbol.is_ascii() && !symbol.is_whitespace();
        let foreign = text.chars().filter(|&symbol| is_foreign(symbol)).count();
        let new_letters = (letters(text) & !self.letters).count_ones() as usize;
        line.number < self.line
            && (words(text).any(is_word) || text.matches('\u{FFFD}').count() > 1)
            && foreign + new_letters >= 2
            && !text.contains(['[', ']', '{', '}'])
            && !game_id::begins(line)
            && !self.could_be_row(text)
    }

    fn could_be_row(&self, text: &str) -> bool {
        let count = words(text).count();
        // A slip in one cell, such as `#DIV/0!` or `about 3`, leaves the other cells to be seen.
        let is_cell = |word: &&str| !word.is_empty() && is_one_cell(word);
        let fields = text
            .split([',', ';', '\t'])
            .map(|field| field.trim_matches([' ', '"']));
        let loose = words(text).filter(is_cell).count();
        if fields.filter(is_cell).count() > 1 || (self.words > 2 && loose + 1 >= self.words) {
            return true;
        }
        let is_one_run = count == 1 && words(text).all(|word| word.len() == self.symbols);
        let Some(capitals) = self.capitals else {
            // A table with `NaN` or `#REF!` in a cell, or a run with letters for digits.
            let is_table = self.words > 2 || text.contains([',', ';', '\t']);
            let cells = words(text).filter(|word| is_one_cell(word)).count();
            let digits = text.bytes().filter(u8::is_ascii_digit).count();
            return (is_table && count == self.words && cells > 0)
                || (is_one_run && 2 * digits >= self.symbols);
        };
        let is_tile = |symbol: char| match capitals {
            true => symbol.is_ascii_uppercase() || symbol == 'x',
            false => symbol.is_ascii_lowercase(),
        };
        let mut symbols = text.chars().filter(|symbol| symbol.is_alphanumeric());
        is_one_run || symbols.all(is_tile) || (count > 2 && count == self.words)
    }
}
