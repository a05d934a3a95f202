//! The game IDs of Simon Tatham's Same Game: `W[xH][cC][sS][r]:CELLS`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::decode::Line;
use super::{Puzzle, PuzzleError, number, reading_order, sized};
use crate::board::Kind;

const DEFAULT_KINDS: usize = 3;
const DEFAULT_OFFSET: u8 = 2;

pub(super) fn begins(line: &Line) -> bool {
    let parts = line.text.split_once([':', '#']);
    parts.is_some_and(|(before, _)| {
        let before = before.trim().trim_start_matches('"');
        before.starts_with(|first: char| first.is_ascii_digit())
            && before.chars().all(|symbol| symbol.is_ascii_alphanumeric())
    })
}

/// An ID may be wrapped over several lines.
pub(super) fn read(lines: &[Line]) -> Result<Vec<(usize, Puzzle)>, PuzzleError> {
    let read_one = |lines: &[Line]| {
        let symbols = lines.iter().flat_map(|line| line.text.chars());
        let id: String = symbols.filter(|symbol| !symbol.is_whitespace()).collect();
        let line = lines[0].number;
        Ok((line, parse(&id.trim_matches('"').to_lowercase(), line)?))
    };
    let ids = lines.chunk_by(|_, next| !begins(next));
    ids.map(read_one).collect()
}

fn parse(id: &str, line: usize) -> Result<Puzzle, PuzzleError> {
    let malformed = || PuzzleError::GameId { line };
    let (parameters, cells) = id.split_once(':').ok_or_else(malformed)?;
    let (width, height, kinds, offset) = parse_parameters(parameters).ok_or_else(malformed)?;
    let mut board = sized(width, height, line)?;
    let codes: Option<Vec<usize>> = cells.split(',').map(number).collect();
    let codes = codes.ok_or_else(malformed)?;
    if codes.len() != width * height {
        return Err(PuzzleError::RaggedRow {
            line,
            found: codes.len(),
            expected: width * height,
        });
    }
    for (cell, code) in reading_order(&board).zip(codes) {
        if code > kinds.into() {
            return Err(PuzzleError::TooManyKinds { line, kinds });
        }
        board.put(cell, (code as u8).checked_sub(1).map(Kind));
    }
    Ok(Puzzle {
        board,
        kinds,
        score_offset: Some(offset),
    })
}

/// Width, height, kinds and the offset of the score.
fn parse_parameters(text: &str) -> Option<(usize, usize, u8, u8)> {
    let mut rest = text.strip_suffix('r').unwrap_or(text);
    let mut take_last = |letter| {
        let (before, value) = rest.rsplit_once(letter)?;
        rest = before;
        Some(number(value))
    };
    let offset = take_last('s').unwrap_or(Some(DEFAULT_OFFSET.into()))?;
    let kinds = take_last('c').unwrap_or(Some(DEFAULT_KINDS))?;
    let height = take_last('x');
    let width = number(rest)?;
    let height = height.unwrap_or(Some(width))?;
    let allowed = (2..=Kind::COUNT.into()).contains(&kinds) && (1..=2).contains(&offset);
    allowed.then_some((width, height, kinds as u8, offset as u8))
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let Puzzle { board, kinds, .. } = puzzle;
    let code = |cell| board.get(cell).map_or(0, |kind| kind.index() + 1);
    let codes = reading_order(board).map(|cell| code(cell).to_string());
    let cells = codes.collect::<Vec<_>>().join(",");
    let offset = puzzle.score_offset.unwrap_or(DEFAULT_OFFSET);
    // Tatham's program takes two kinds only on a board that need not be soluble.
    let random = if *kinds == 2 { "r" } else { "" };
    let (width, height) = (board.width(), board.height());
    format!("{width}x{height}c{kinds}s{offset}{random}:{cells}")
}
