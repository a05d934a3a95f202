//! From lines to rows of words, without their separators and brackets.

use alloc::vec::Vec;
use core::mem;

use super::PuzzleError;
use super::decode::Line;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
const COMMAS: [char; 2] = [',', ';'];

#[derive(Clone, Default)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// At least one. A word that stands alone may be a run of cells, and an empty one is a hole.
    pub(super) words: Vec<&'a str>,
    /// The innermost bracket round it.
    pub(super) bracket: Option<char>,
    /// Whether a blank line or the end of a list of rows comes before it.
    pub(super) after_gap: bool,
}

impl<'a> Row<'a> {
    pub(super) fn cells(&self) -> Vec<&'a str> {
        let [mut run] = self.words[..] else {
            // Tables of floats write 3 as `3.0`.
            let whole = |word: &&'a str| word.strip_suffix(".0").unwrap_or(word);
            return self.words.iter().map(whole).collect();
        };
        let mut cells = Vec::new();
        while let Some(first) = run.chars().next() {
            let length = if run.starts_with("-1") {
                2
            } else {
                first.len_utf8()
            };
            cells.push(&run[..length]);
            run = &run[length..];
        }
        cells
    }

    pub(super) fn width(&self) -> usize {
        self.cells().len()
    }
}

pub(super) fn is_one_cell(word: &str) -> bool {
    word == "-1" || word.chars().count() <= 1
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "[]{}()\"',;|/".contains(symbol)
}

#[derive(Default)]
struct Splitter<'a> {
    rows: Vec<Row<'a>>,
    row: Row<'a>,
    /// The open brackets, each with its line.
    open: Vec<(char, usize)>,
}

impl<'a> Splitter<'a> {
    fn end_row(&mut self) {
        if !self.row.words.is_empty() {
            self.rows.push(mem::take(&mut self.row));
        }
    }

    fn add_word(&mut self, word: &'a str, line: usize) {
        if self.row.words.is_empty() {
            self.row.line = line;
            self.row.bracket = self.open.last().map(|&(bracket, _)| bracket);
        }
        self.row.words.push(word);
    }

    fn add_line(&mut self, line: &Line<'a>) -> Result<(), PuzzleError> {
        self.row.after_gap |= line.after_gap;
        let (mut words, mut commas) = (0, 0);
        for piece in line.text.split_inclusive(is_separator) {
            let word = piece.strip_suffix(is_separator).unwrap_or(piece);
            let separator = &piece[word.len()..];
            if !word.is_empty() {
                // Skipping a field that was left blank would shift the rest of the row.
                if commas > 1 && words > 0 && !self.row.words.is_empty() {
                    return Err(PuzzleError::unknown_symbol(line.number, ""));
                }
                self.add_word(word, line.number);
                (words, commas) = (words + 1, 0);
            }
            let is_listed_run = !self.open.is_empty() && !word.is_empty() && !is_one_cell(word);
            match separator.chars().next() {
                Some('/') => self.end_row(),
                Some(comma) if COMMAS.contains(&comma) => commas += 1,
                Some(quote) if QUOTES.contains(&quote) && is_listed_run => self.end_row(),
                Some(bracket) if OPENING.contains(&bracket) => {
                    self.end_row();
                    self.open.push((bracket, line.number));
                }
                Some(bracket) if CLOSING.contains(&bracket) => {
                    if self.open.pop().is_none() {
                        return Err(PuzzleError::UnmatchedBracket { line: line.number });
                    }
                    self.row.after_gap |= self.row.words.is_empty();
                    self.end_row();
                }
                _ => {}
            }
        }
        // Indented JSON gives each cell a line.
        if self.open.len() < 2 || words > 1 {
            self.end_row();
        }
        Ok(())
    }
}

pub(super) fn split<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, PuzzleError> {
    let mut splitter = Splitter::default();
    lines.iter().try_for_each(|line| splitter.add_line(line))?;
    if let Some(&(_, line)) = splitter.open.last() {
        return Err(PuzzleError::UnmatchedBracket { line });
    }
    Ok(splitter.rows)
}

/// Tatham's text export: lines of one length, of digits from 1, with spaces only above the tiles.
pub(super) fn with_spaces_as_holes<'a>(lines: &[Line<'a>]) -> Option<Vec<Row<'a>>> {
    let bottom = lines.last()?.text;
    let is_cell = |byte| matches!(byte, b' ' | b'1'..=b'9');
    let is_row = |line: &Line| line.text.len() == bottom.len() && line.text.bytes().all(is_cell);
    let rests = |pair: &[Line]| {
        let mut stacked = pair[0].text.bytes().zip(pair[1].text.bytes());
        stacked.all(|(above, below)| above == b' ' || below != b' ')
    };
    let row = |line: &Line<'a>| {
        let cells = line.text[..bottom.trim_end().len()].split_inclusive(|_| true);
        Row {
            line: line.number,
            words: cells
                .map(|cell| if cell == " " { "." } else { cell })
                .collect(),
            ..Row::default()
        }
    };
    let is_export = !bottom.trim_end().contains(' ')
        && lines.iter().any(|line| line.text.contains(' '))
        && lines.iter().all(is_row)
        && lines.windows(2).all(rests);
    is_export.then(|| lines.iter().map(row).collect())
}
