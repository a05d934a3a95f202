//! What the symbols of a rectangle of rows stand for.

use alloc::vec::Vec;

use super::rows::Row;
use super::{Puzzle, PuzzleError, Zero, reading_order, sized};
use crate::board::{Cell, Kind};

/// On a board of more cells, chance hardly ever puts all tiles of a kind on top.
const FEW_CELLS: usize = 25;

/// A cell that is not plainly empty.
struct Mark {
    cell: Cell,
    symbol: u8,
    line: usize,
}

/// `rows` is not empty. `stated_kinds` comes from a header.
pub(super) fn read(
    rows: &[Row],
    stated_kinds: Option<u8>,
    zero: Zero,
) -> Result<Puzzle, PuzzleError> {
    let symbols: Vec<_> = rows.iter().map(symbols_of).collect::<Result<_, _>>()?;
    let width = common_width(rows)?;
    let mut board = sized(width, rows.len(), rows[0].line)?;
    let mut marks = Vec::new();
    for (at, (cell, symbol)) in reading_order(&board).zip(symbols.concat()).enumerate() {
        let line = rows[at / width].line;
        marks.extend(symbol.map(|symbol| Mark { cell, symbol, line }));
    }
    if marks.iter().any(|mark| mark.symbol.is_ascii_uppercase()) {
        marks.retain(|mark| mark.symbol != b'x');
    }
    check_one_sort(&marks)?;

    let kinds = stated_kinds.unwrap_or(Kind::COUNT);
    let mut labels: Vec<u8> = marks.iter().map(|mark| mark.symbol).collect();
    labels.sort_unstable();
    labels.dedup();
    match labels.last() {
        Some(b'0'..=b'9') => {
            let first = match zero {
                Zero::Kind => b'0',
                Zero::Empty => b'1',
                Zero::Infer => first_digit(&marks, rows, stated_kinds)?,
            };
            marks.retain(|mark| mark.symbol >= first);
            labels = (first..=b'9').collect();
        }
        Some(&last) if last.to_ascii_uppercase() < b'A' + kinds => {
            let first = if last.is_ascii_uppercase() {
                b'A'
            } else {
                b'a'
            };
            labels = (first..=last).collect();
        }
        _ => {}
    }
    for Mark { cell, symbol, line } in marks {
        let index = labels.partition_point(|&label| label < symbol) as u8;
        if index >= kinds {
            return Err(PuzzleError::TooManyKinds { line, kinds });
        }
        board.put(cell, Some(Kind(index)));
    }
    let mut puzzle = Puzzle::from(board);
    puzzle.kinds = puzzle.kinds.max(stated_kinds.unwrap_or(0));
    Ok(puzzle)
}

fn symbols_of(row: &Row) -> Result<Vec<Option<u8>>, PuzzleError> {
    let symbol = |word: &str| match *word.as_bytes() {
        [] | [b'.'] | [b'-', b'1'] => Ok(None),
        [symbol] if symbol.is_ascii_alphanumeric() => Ok(Some(symbol)),
        _ => Err(PuzzleError::unknown_symbol(row.line, word)),
    };
    row.cells().into_iter().map(symbol).collect()
}

/// The row that differs from most is blamed, even if it is the first.
fn common_width(rows: &[Row]) -> Result<usize, PuzzleError> {
    let mut widths: Vec<usize> = rows.iter().map(Row::width).collect();
    let first = widths[0];
    widths.sort_unstable();
    let runs = widths.chunk_by(usize::eq);
    let commonest = runs.max_by_key(|run| (run.len(), run[0] == first));
    let expected = commonest.map_or(first, |run| run[0]);
    match rows.iter().find(|row| row.width() != expected) {
        Some(row) => Err(PuzzleError::RaggedRow {
            line: row.line,
            found: row.width(),
            expected,
        }),
        None => Ok(expected),
    }
}

/// A mix is a title or a slip, such as `O` for `0`.
fn check_one_sort(marks: &[Mark]) -> Result<(), PuzzleError> {
    let sorts = [
        u8::is_ascii_lowercase,
        u8::is_ascii_uppercase,
        u8::is_ascii_digit,
    ];
    let count = |sort: &fn(&u8) -> bool| marks.iter().filter(|mark| sort(&mark.symbol)).count();
    let commonest = sorts.into_iter().max_by_key(count);
    match commonest.and_then(|sort| marks.iter().find(|mark| !sort(&mark.symbol))) {
        Some(mark) => Err(PuzzleError::MixedTiles {
            line: mark.line,
            symbol: mark.symbol.into(),
        }),
        None => Ok(()),
    }
}

/// The digit of the first kind, by the rule of [`Zero::Infer`].
fn first_digit(marks: &[Mark], rows: &[Row], stated_kinds: Option<u8>) -> Result<u8, PuzzleError> {
    let (zeros, others): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| mark.symbol == b'0');
    let Some(first_zero) = zeros.first() else {
        return Ok(b'1');
    };
    let bears_a_tile = |zero: &&Mark| {
        let (x, y) = (zero.cell.x(), zero.cell.y());
        let mut tiles = others.iter().map(|other| other.cell);
        tiles.any(|tile| (tile.x() == x && tile.y() > y) || (y == 0 && tile.x() > x))
    };
    let cells = rows.len() * rows[0].width();
    let has_other_holes = marks.len() < cells;
    if has_other_holes || others.is_empty() || zeros.iter().any(bears_a_tile) {
        return Ok(b'0');
    }
    let from_one = |kinds| others.iter().any(|mark| mark.symbol - b'0' == kinds);
    if stated_kinds.is_some_and(from_one) {
        Ok(b'1')
    } else if cells > FEW_CELLS || rows[0].bracket == Some('[') {
        Err(PuzzleError::AmbiguousZero {
            line: first_zero.line,
        })
    } else {
        Ok(b'0')
    }
}
