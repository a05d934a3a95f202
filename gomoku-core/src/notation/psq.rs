//! Piskvork's `.psq`: a header, a line for each move, and a trailer that is skipped.

use super::draft::{Drafts, point_from_top, square_size};
use super::text::{count, integer, lines, skip_blanks, strip_word};
use super::{RecordError, RecordFault};

pub(super) const MAGIC: &str = "Piskvorky";
const END_CODES: [i64; 4] = [-2, -1, 0, 15];

pub(super) fn is_psq(text: &[u8]) -> bool {
    strip_word(skip_blanks(text), MAGIC).is_some()
}

/// Files that were joined end to end give a game each.
pub(super) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    let mut lines = lines(text).peekable();
    while let Some((number, header)) = lines.next() {
        let malformed = || RecordFault::syntax("a header such as `Piskvorky 15x15,`", header);
        let size = dimensions(header).ok_or_else(malformed);
        let size = size.and_then(|(width, height)| square_size(width, height));
        let size = size.map_err(|fault| fault.on_line(number))?;
        drafts.current.size = Some(size);

        let mut in_trailer = false;
        while let Some((number, line)) = lines.next_if(|(_, line)| dimensions(line).is_none()) {
            if in_trailer {
                continue;
            }
            if let Some((x, y)) = coordinates(line) {
                let point = point_from_top(x - 1, y - 1, size).map(Some);
                let point = point.ok_or_else(|| RecordFault::off_board(line));
                drafts.push_move(number, None, point)?;
            } else if lines.peek().is_none() && is_part_of_a_move(line, text.ends_with(b"\n")) {
                return Err(RecordFault::CutShort { inside: "a move" }.on_line(number));
            } else {
                in_trailer = true;
            }
        }
        drafts.end_game()?;
    }
    Ok(())
}

fn dimensions(header: &[u8]) -> Option<(usize, usize)> {
    let board = fields(strip_word(header, MAGIC)?).next()?;
    let cross = board.iter().position(|byte| b"xX".contains(byte))?;
    count(&board[..cross]).zip(count(&board[cross + 1..]))
}

fn coordinates(line: &[u8]) -> Option<(i64, i64)> {
    let mut numbers = fields(line).map(integer);
    match core::array::from_fn(|_| numbers.next()) {
        [Some(x), Some(y), None | Some(Some(_)), None] => x.zip(y),
        _ => None,
    }
}

fn is_part_of_a_move(last_line: &[u8], is_ended: bool) -> bool {
    match last_line.strip_suffix(b",") {
        Some(numbers) => fields(numbers).all(|field| count(field).is_some()),
        None => !is_ended && integer(last_line).is_some_and(|code| !END_CODES.contains(&code)),
    }
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| byte == b',')
}
