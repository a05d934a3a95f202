//! Piskvork's `.psq`: a header, a line for each move, and a trailer of names and codes.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::change::{point_from_top, square_size};
use super::draft::Drafts;
use super::error::{RecordError, RecordFault};
use super::record::Record;
use super::text::{count, integer, lines, skip_blanks, strip_word, trim};
use crate::board::{Color, Point};

const MAGIC: &str = "Piskvorky";
const END_CODES: [i64; 4] = [-2, -1, 0, 15];

// Our SGF properties for what SGF has none for.
/// The milliseconds that a move took.
const TIME: &str = "PSQTIME";
/// The header after the size: the players' settings, and the seat that began.
const SEATS: &str = "PSQSEATS";
/// The lines after the names.
const TRAILER: &str = "PSQEND";

const PLAIN_SEATS: &str = "0:0, 0";
const PLAIN_TRAILER: &str = "-1";

pub(super) fn is_psq(text: &[u8]) -> bool {
    strip_word(skip_blanks(text), MAGIC).is_some()
}

/// Files that were joined end to end give a game each.
pub(super) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    // A spreadsheet writes a blank line as its separators.
    let is_blank = |line: &[u8]| line.iter().all(|&byte| byte == b',');
    let mut lines = lines(text).filter(|(_, line)| !is_blank(line)).peekable();
    while let Some((number, header)) = lines.next() {
        let malformed = || RecordFault::syntax("a header such as `Piskvorky 15x15,`", header);
        let size = dimensions(header).ok_or_else(malformed);
        let size = size.and_then(|(width, height)| square_size(width, height));
        let size = size.map_err(|fault| fault.on_line(number))?;
        drafts.current.size = Some(size);

        let mut trailer = Vec::new();
        while let Some((number, line)) = lines.next_if(|(_, line)| dimensions(line).is_none()) {
            if let Some((x, y, time)) = coordinates(line).filter(|_| trailer.is_empty()) {
                let point = point_from_top(x - 1, y - 1, size).map(Some);
                drafts.push_move(number, point.ok_or_else(|| RecordFault::off_board(line)))?;
                if time != 0 {
                    drafts.describe_move(TIME, &time.to_string())?;
                }
            } else if trailer.is_empty()
                && lines.peek().is_none()
                && is_part_of_a_move(line, text.ends_with(b"\n"))
            {
                return Err(RecordFault::CutShort { inside: "a move" }.on_line(number));
            } else if trailer.is_empty() && is_damaged_move(line) {
                let fault = RecordFault::syntax("a move such as 8,8,0", line);
                drafts.push_move(number, Err(fault))?;
            } else {
                trailer.extend(line.iter().chain(b"\n"));
            }
        }
        let seats = header.splitn(2, |&byte| byte == b',').nth(1);
        let seats = String::from_utf8_lossy(trim(seats.unwrap_or_default()));
        describe(&seats, &String::from_utf8_lossy(&trailer), drafts)?;
        drafts.end_game()?;
    }
    Ok(())
}

fn describe(seats: &str, trailer: &str, drafts: &mut Drafts) -> Result<(), RecordError> {
    let mut rest = trailer;
    if let [first, second, codes] = trailer.splitn(3, '\n').collect::<Vec<_>>()[..] {
        if is_name(first) && is_name(second) {
            let [black, white] = by_seat([first, second], seats);
            drafts.describe_game("PB", black)?;
            drafts.describe_game("PW", white)?;
            rest = codes;
        }
    }
    if seats != PLAIN_SEATS {
        drafts.describe_game(SEATS, seats)?;
    }
    if rest.trim() != PLAIN_TRAILER {
        drafts.describe_game(TRAILER, rest)?;
    }
    Ok(())
}

/// Names are listed by seat, and black is the seat that began.
fn by_seat<T>([first, second]: [T; 2], seats: &str) -> [T; 2] {
    match seats.rsplit_once(',').map(|(_, starter)| starter.trim()) {
        Some("1") => [second, first],
        _ => [first, second],
    }
}

/// Whether a line with this text would be read as a name, and as the same one.
fn is_name(text: &str) -> bool {
    let line = text.as_bytes();
    is_one_line(text)
        && fields(line).any(|field| !trim(field).is_empty() && integer(field).is_none())
        && !is_damaged_move(line)
        && !is_psq(line)
}

fn is_one_line(text: &str) -> bool {
    trim(text.as_bytes()) == text.as_bytes() && !text.contains(char::is_control)
}

/// What a `.psq` file can hold of a record's root. Text that would read as something else is not.
pub(super) struct Frame {
    names: Option<[String; 2]>,
    seats: Option<String>,
    trailer: Option<String>,
}

impl Frame {
    pub fn of(record: &Record) -> Self {
        let names = match Color::ALL.map(|color| record.player(color)) {
            [Some(black), Some(white)] => Some([black, white]),
            _ => None,
        };
        let names = names.filter(|names| names.iter().all(|name| is_name(name)));
        let is_trailer = |trailer: &String| {
            let first = trailer.lines().next().unwrap_or_default().as_bytes();
            let is_plain = |line: &str| is_one_line(line) && !is_psq(line.as_bytes());
            integer(first).is_some() && trailer.lines().all(is_plain)
        };
        let root = record.root();
        Self {
            names,
            seats: root.property(SEATS).filter(|seats| is_one_line(seats)),
            trailer: root.property(TRAILER).filter(is_trailer),
        }
    }

    pub fn holds(&self, name: &str, value: &str) -> bool {
        let is_it = |held: &String| held == value;
        match name {
            "PB" | "PW" => self.names.iter().flatten().any(is_it),
            SEATS => self.seats.iter().any(is_it),
            TRAILER => self.trailer.iter().any(is_it),
            TIME => integer(value.as_bytes()).is_some(),
            _ => false,
        }
    }
}

/// `points` are the moves of the record's main line, and on a board of `size`.
pub(super) fn write(record: &Record, size: u8, points: &[Point]) -> String {
    let frame = Frame::of(record);
    let seats = frame.seats.as_deref().unwrap_or(PLAIN_SEATS);
    let mut text = format!("{MAGIC} {size}x{size}, {seats}\n");
    let moves = record.main_line().filter(|node| node.color().is_some());
    for (point, node) in points.iter().zip(moves) {
        let time = node
            .property(TIME)
            .and_then(|time| integer(time.as_bytes()));
        let (x, y) = (point.x() + 1, size - point.y());
        text += &format!("{x},{y},{}\n", time.unwrap_or(0));
    }
    let names = frame.names.into_iter();
    text.extend(names.flat_map(|names| by_seat(names, seats).map(|name| name + "\n")));
    text + frame.trailer.as_deref().unwrap_or(PLAIN_TRAILER) + "\n"
}

fn dimensions(header: &[u8]) -> Option<(usize, usize)> {
    let board = fields(strip_word(header, MAGIC)?).next()?;
    let cross = board.iter().position(|byte| b"xX".contains(byte))?;
    count(&board[..cross]).zip(count(&board[cross + 1..]))
}

/// The column, the row and the time.
fn coordinates(line: &[u8]) -> Option<(i64, i64, i64)> {
    let mut numbers = fields(line).map(integer);
    match core::array::from_fn(|_| numbers.next()) {
        [Some(x), Some(y), time, None] => Some((x?, y?, time.unwrap_or(Some(0))?)),
        _ => None,
    }
}

/// Taking such a line for the trailer would drop every move after it.
fn is_damaged_move(line: &[u8]) -> bool {
    let mut parts = line.split(|byte| b",; \t\"".contains(byte));
    let mut next_is_number = || {
        parts
            .find(|part| !part.is_empty())
            .and_then(count)
            .is_some()
    };
    next_is_number() && next_is_number()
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
