//! Which rows make a board: size headers, flat lists and files of several boards.

use alloc::vec::Vec;

use super::rows::{Row, is_one_cell};
use super::{Puzzle, PuzzleError, Zero, number, sized, symbols};
use crate::board::{Board, Kind};

struct Header {
    sides: [usize; 2],
    kinds: Option<u8>,
}

impl Header {
    /// `15`, `15 15` or `15x15`, the last two with the kinds or without.
    fn parse(words: &[&str]) -> Option<Self> {
        let mut from_last = words.iter().rev().skip_while(|word| word.is_empty());
        if from_last.any(|word| word.is_empty()) {
            return None;
        }
        let parts = words.iter().flat_map(|word| word.split(['x', 'X', '×']));
        let numbers = parts.filter(|part| !part.is_empty()).map(number);
        let (sides, kinds) = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [side] => ([side; 2], None),
            [first, second] => ([first, second], None),
            [first, second, kinds] => ([first, second], Some(u8::try_from(kinds).ok()?)),
            _ => return None,
        };
        Some(Self { sides, kinds })
    }

    fn of(row: &Row) -> Option<Self> {
        Self::parse(&row.words).filter(|_| row.bracket.is_none())
    }

    /// The rows of the board that it describes at the start of `rows`, and how many that uses up.
    fn body<'a>(&self, rows: &[Row<'a>]) -> Option<(Vec<Row<'a>>, usize)> {
        let [first, second] = self.sides;
        let kinds_allowed = |kinds| (1..=Kind::COUNT).contains(&kinds);
        if !Board::allows_size(first, second) || !self.kinds.is_none_or(kinds_allowed) {
            return None;
        }
        let top = rows.first()?;
        let height = match top.width() {
            width if width == first => second,
            width if width == second => first,
            width if width == first * second => return Some((fold(top, first), 1)),
            _ => return None,
        };
        Some((rows.get(..height)?.to_vec(), height))
    }
}

/// A flat list as rows.
fn fold<'a>(list: &Row<'a>, width: usize) -> Vec<Row<'a>> {
    let row = |words: &[&'a str]| Row {
        words: words.to_vec(),
        ..*list
    };
    list.cells().chunks(width).map(row).collect()
}

/// At least one board, each with the line on which it begins.
pub(super) fn read(rows: &[Row], zero: Zero) -> Result<Vec<(usize, Puzzle)>, PuzzleError> {
    let (first, rest) = rows.split_first().ok_or(PuzzleError::NoBoard)?;
    if let Some(parted) = rows.iter().map(part_header).collect::<Option<Vec<_>>>() {
        return read_headed(&parted.concat(), zero);
    }
    if let (Some(header), Some(second)) = (Header::of(first), rest.first()) {
        let fits = if first.words.contains(&"") {
            // A spreadsheet pads a header with blanks, but a top row with holes is likelier.
            let is_a_kind = |word| rest.iter().any(|row| row.words.contains(word));
            let are_tiles = first
                .words
                .iter()
                .all(|word| word.is_empty() || is_a_kind(word));
            let reads = |zero| read_headed(rows, zero).is_ok();
            (header.kinds.is_some() || !are_tiles) && (reads(Zero::Kind) || reads(Zero::Empty))
        } else {
            header.body(rest).is_some_and(|(body, used)| {
                used == rest.len() && symbols::read(&body, header.kinds, Zero::Infer).is_ok()
            })
        };
        let is_run = first.words.len() == 1 && number(first.words[0]).is_some();
        let could_be_row = first.width() == second.width()
            && second.bracket.is_none()
            && first.cells().into_iter().all(is_one_cell)
            && (is_run || second.words.len() > 1)
            && !second.words[0].starts_with(char::is_alphabetic);
        match (could_be_row, fits) {
            (true, true) if !is_run => {
                return Err(PuzzleError::AmbiguousHeader { line: first.line });
            }
            (true, _) => {}
            (false, false) if is_run => {}
            (false, _) => return read_headed(rows, zero),
        }
    }
    let board = |rows: &[Row]| Ok((rows[0].line, symbols::read(rows, None, zero)?));
    blocks(rows).into_iter().map(board).collect()
}

/// A header and a flat list that share a line, where the line cannot be a row.
fn part_header<'a>(row: &Row<'a>) -> Option<[Row<'a>; 2]> {
    let (header, cells) = row.words.split_at_checked(3)?;
    let [width, height] = Header::parse(header)?.sides;
    let is_row =
        row.words.len() <= Board::MAX_WIDTH.into() && header.iter().copied().all(is_one_cell);
    let part = |words: &[&'a str]| Row {
        words: words.to_vec(),
        ..*row
    };
    let fits = !cells.is_empty() && width.checked_mul(height) == Some(cells.len());
    (fits && !is_row).then(|| [header, cells].map(part))
}

fn read_headed(mut rows: &[Row], zero: Zero) -> Result<Vec<(usize, Puzzle)>, PuzzleError> {
    let mut puzzles = Vec::new();
    while let Some((first, rest)) = rows.split_first() {
        let line = first.line;
        let misfit = || PuzzleError::Header { line };
        let header = Header::of(first).ok_or_else(misfit)?;
        let [width, height] = header.sides;
        if width > Board::MAX_WIDTH.into() || height > Board::MAX_HEIGHT.into() {
            sized(width, height, line)?;
        }
        let (body, used) = header.body(rest).ok_or_else(misfit)?;
        puzzles.push((line, symbols::read(&body, header.kinds, zero)?));
        rows = &rest[used..];
        // A row too many is the fault of this header.
        let is_header =
            |row: &Row| row.words.len() == first.words.len() && Header::of(row).is_some();
        if !rows.first().is_none_or(is_header) {
            return Err(misfit());
        }
    }
    Ok(puzzles)
}

/// The rows between blank lines if those look like boards, or else all rows as one.
fn blocks<'r, 'a>(rows: &'r [Row<'a>]) -> Vec<&'r [Row<'a>]> {
    let blocks: Vec<_> = rows.chunk_by(|_, next| !next.after_gap).collect();
    let (width, height) = (rows[0].width(), blocks[0].len());
    let widths_differ = blocks.iter().any(|block| block[0].width() != width);
    let is_series = height == width || blocks.iter().all(|block| block.len() == height);
    let are_boards = blocks.iter().all(|block| block.len() > 1)
        && (widths_differ || (is_series && rows.len() > width));
    if are_boards { blocks } else { [rows].into() }
}
