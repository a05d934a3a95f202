//! Pos strings, move lists and opening files.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::change::point_from_top;
use super::draft::Drafts;
use super::error::{RecordError, RecordFault};
use super::text::{integer, lines, skip_blanks, split_while, strip_word};
use crate::board::{Board, Color, Point, PointSet};

const PASS: &str = "pass";
/// How a list may end, with the result for SGF. The first figure is that of the player who began.
const SCORES: [(&str, &str); 4] = [("1-0", "B+"), ("0-1", "W+"), ("1/2-1/2", "0"), ("*", "")];
/// The stones of a swap opening, before which no colour is chosen.
const OPENING_MOVES: usize = 3;
/// Editors wrap no line that is shorter.
const WRAPPED_BYTES: usize = 30;

pub(super) fn name(point: Option<Point>) -> String {
    point.map_or_else(|| PASS.into(), |point| point.to_string())
}

pub(super) fn numbered(moves: &[Option<Point>]) -> String {
    let line = |(number, pair): (usize, &[_])| {
        let names: Vec<_> = pair.iter().copied().map(name).collect();
        format!("{number}. {}\n", names.join(" "))
    };
    (1..).zip(moves.chunks(2)).map(line).collect()
}

pub(super) fn is_separator(byte: &u8) -> bool {
    b",;_|\"".contains(byte)
}

/// Whether a line has a word, and nothing that could be a move, an offset or a slip for one.
pub(super) fn is_prose(line: &[u8]) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let holds_move = |word: &[u8]| {
        let (letters, rest) = split_while(word, u8::is_ascii_alphabetic);
        let is_glued = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
        let is_point = matches!(letters.len(), 1 | 2) && !rest.is_empty();
        is_point
            || strip_word(word, PASS).is_some()
            || (!letters.is_empty() && rest.windows(2).any(is_glued))
            || word.windows(2).filter(|pair| is_glued(pair)).count() > 1
            || matches!(word, [.., b'0'..=b'9', b'A'..=b'z', b'0'..=b'9'])
    };
    let mut words = line.split(|byte| !byte.is_ascii_alphanumeric());
    let mut fields = line.split(|byte| is_separator(byte) || *byte == b'\t');
    let is_offset =
        |field| integer(field).is_some_and(|offset| offset.abs() < Board::MAX_SIZE.into());
    line.windows(2).any(|pair| pair.iter().all(is_letter))
        && !words.any(holds_move)
        && !fields.any(is_offset)
}

enum Word {
    /// Digits and then dots. Only `1.` is the first of a game.
    Number {
        is_first: bool,
    },
    Move(Option<Point>),
    /// PlayOK writes the colour that is chosen in an opening where a move would stand.
    Choice(Color),
    /// And `--` for the turn that the other player then sits out.
    Gap,
    Score(&'static str),
}

/// The words of a line. After an error, the caller stops.
fn words(mut rest: &[u8]) -> impl Iterator<Item = Result<Word, RecordFault>> {
    core::iter::from_fn(move || {
        loop {
            rest = skip_blanks(rest);
            match rest {
                [] => return None,
                [b'-', b'-', ..] => break,
                [first, after @ ..] if is_separator(first) || *first == b'-' => rest = after,
                _ => break,
            }
        }
        Some(take_word(&mut rest))
    })
}

fn take_word(text: &mut &[u8]) -> Result<Word, RecordFault> {
    let (digits, after) = split_while(text, u8::is_ascii_digit);
    let (dots, after) = split_while(after, |&byte| byte == b'.');
    if !digits.is_empty() && !dots.is_empty() {
        *text = after;
        let is_first = digits == b"1" && dots.len() == 1;
        return Ok(Word::Number { is_first });
    }
    let named = [
        (PASS, Word::Move(None)),
        ("black", Word::Choice(Color::Black)),
        ("white", Word::Choice(Color::White)),
        ("--", Word::Gap),
    ];
    let scores = SCORES.map(|(score, result)| (score, Word::Score(result)));
    for (spelling, word) in named.into_iter().chain(scores) {
        if let Some(rest) = strip_word(text, spelling) {
            *text = rest;
            return Ok(word);
        }
    }
    take_point(text).map(|point| Word::Move(Some(point)))
}

fn take_point(text: &mut &[u8]) -> Result<Point, RecordFault> {
    let malformed = || RecordFault::syntax("a point such as h8", text);
    let (letter, rest) = text.split_first().ok_or_else(malformed)?;
    let (digits, rest) = split_while(rest, u8::is_ascii_digit);
    let row = integer(digits).filter(|_| letter.is_ascii_alphabetic());
    let row = u8::try_from(row.ok_or_else(malformed)? - 1).ok();
    let row = row.filter(|&row| row < Board::MAX_SIZE);
    let row = row.ok_or_else(|| RecordFault::off_board(&text[..=digits.len()]))?;
    let point = Point::new(letter.to_ascii_lowercase() - b'a', row);
    *text = rest;
    Ok(point)
}

/// The moves of one game, line by line.
#[derive(Default)]
pub(super) struct MoveList {
    /// Whether it is known to be PlayOK's, in which `--` is no pass.
    pub has_gaps: bool,
    /// The choices and gaps so far, each of which takes a player's turn but no stone.
    turns_without_stone: usize,
    /// Whether the player who began has ended up with white.
    pub is_swapped: bool,
    /// SGF's result, if the player who began had kept black.
    pub score: Option<&'static str>,
}

impl MoveList {
    pub fn read(&mut self, line: u32, text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
        for word in words(text) {
            let stray = |found: &str| {
                let expected = match self.score {
                    Some(_) => "nothing after the result",
                    None => "a point such as h8",
                };
                Err(RecordFault::syntax(expected, found.as_bytes()))
            };
            match word {
                Ok(Word::Number { .. }) => {}
                Ok(Word::Move(point)) if self.score.is_some() => {
                    drafts.push_move(line, stray(&name(point)))?;
                }
                Ok(Word::Move(point)) => {
                    self.is_swapped = self.turns_without_stone % 2 == 1;
                    drafts.push_move(line, Ok(point))?;
                }
                Ok(Word::Choice(color)) if drafts.moves < OPENING_MOVES => {
                    drafts.push_move(line, stray(&color.to_string()))?;
                }
                Ok(Word::Choice(color)) => {
                    (self.has_gaps, self.turns_without_stone) =
                        (true, self.turns_without_stone + 1);
                    let label = format!("Chosen after move {}", drafts.moves);
                    drafts.note(&label, &color.to_string())?;
                }
                Ok(Word::Gap) if !self.has_gaps => drafts.push_move(line, stray("--"))?,
                Ok(Word::Gap) => self.turns_without_stone += 1,
                Ok(Word::Score(result)) => self.score = Some(result),
                Err(fault) => drafts.push_move(line, Err(fault))?,
            }
        }
        Ok(())
    }

    /// Takes the result from text such as `1-0`, and says whether it is one.
    pub fn claim(&mut self, score: &str) -> bool {
        let known = SCORES.iter().find(|(spelling, _)| *spelling == score);
        self.score = self.score.or(known.map(|&(_, result)| result));
        known.is_some()
    }

    pub fn end_game(self, drafts: &mut Drafts) -> Result<(), RecordError> {
        let result = match (self.score, self.is_swapped) {
            (Some("B+"), true) => "W+",
            (Some("W+"), true) => "B+",
            (score, _) => score.unwrap_or_default(),
        };
        drafts.describe_game("RE", result)?;
        drafts.end_game()
    }
}

/// What shows whether lines are one game or a game each.
struct Layout {
    lines: usize,
    moves: usize,
    fewest: usize,
    most: usize,
    is_numbered: bool,
    /// No line has anything between its moves.
    is_glued: bool,
    /// Every line but the last is long, and the last no longer.
    is_wrapped: bool,
    starts_alike: bool,
    repeats_a_point: bool,
}

impl Layout {
    /// `None` if the text has a fault, which is then reported as that of one game.
    fn of(text: &[u8]) -> Option<Self> {
        let mut layout = Self {
            lines: 0,
            moves: 0,
            fewest: usize::MAX,
            most: 0,
            is_numbered: false,
            is_glued: true,
            is_wrapped: true,
            starts_alike: true,
            repeats_a_point: false,
        };
        let (mut seen, mut start, mut previous_bytes) = (PointSet::default(), None, usize::MAX);
        for (_, line) in lines(text) {
            let mut moves = 0;
            for word in words(line) {
                match word.ok()? {
                    Word::Number { .. } => layout.is_numbered = true,
                    Word::Move(point) => {
                        layout.starts_alike &= moves > 0 || *start.get_or_insert(point) == point;
                        moves += 1;
                        layout.repeats_a_point |= point.is_some_and(|point| seen.contains(point));
                        point.into_iter().for_each(|point| seen.insert(point));
                    }
                    Word::Choice(_) | Word::Gap | Word::Score(_) => {}
                }
            }
            if moves == 0 {
                continue;
            }
            let pieces = line.split(|byte| !byte.is_ascii_alphanumeric());
            layout.is_glued &= pieces.filter(|piece| !piece.is_empty()).count() == 1;
            // A wrap falls short by less than the longest move.
            layout.is_wrapped &= previous_bytes >= WRAPPED_BYTES.max(line.len().saturating_sub(3));
            previous_bytes = line.len();
            (layout.lines, layout.moves) = (layout.lines + 1, layout.moves + moves);
            (layout.fewest, layout.most) = (layout.fewest.min(moves), layout.most.max(moves));
        }
        Some(layout)
    }

    /// Opening files hold a pos string a line, but a game may be broken between any two moves.
    fn has_a_game_a_line(&self) -> Result<bool, RecordFault> {
        let are_pairs = self.is_glued && self.fewest == 2;
        if self.is_numbered || self.lines < 2 || (self.most <= 2 && !are_pairs) {
            return Ok(false);
        }
        if self.repeats_a_point {
            return Ok(self.starts_alike || (self.is_glued && !self.is_wrapped));
        }
        let are_openings = self.fewest == OPENING_MOVES && self.most == OPENING_MOVES;
        if are_openings || (self.is_glued && !self.is_wrapped) {
            let Self { lines, moves, .. } = *self;
            return Err(RecordFault::AmbiguousLines { lines, moves });
        }
        Ok(false)
    }
}

/// A line that starts with `1.` starts a game.
pub(super) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    let each_line = Layout::of(text).map_or(Ok(false), |layout| layout.has_a_game_a_line());
    let each_line = each_line.map_err(RecordFault::nowhere)?;
    let mut list = MoveList::default();
    for (number, line) in lines(text) {
        let starts_game = match words(line).next() {
            Some(Ok(Word::Number { is_first })) => is_first,
            Some(Ok(Word::Move(_))) => each_line,
            _ => false,
        };
        if starts_game && drafts.moves > 0 {
            core::mem::take(&mut list).end_game(drafts)?;
        }
        list.read(number, line, drafts)?;
    }
    if drafts.moves == 0 {
        return Err(RecordFault::Empty.nowhere());
    }
    list.end_game(drafts)
}

pub(super) fn read_openings(text: &[u8], size: u8, drafts: &mut Drafts) -> Result<(), RecordError> {
    for (number, line) in lines(text).filter(|(_, line)| !line.iter().all(is_separator)) {
        drafts.current.size = Some(size);
        let mut list = MoveList::default();
        if line.iter().any(u8::is_ascii_alphabetic) {
            list.read(number, line, drafts)?;
        } else {
            read_offsets(number, line, size, drafts)?;
        }
        list.end_game(drafts)?;
    }
    Ok(())
}

fn read_offsets(line: u32, text: &[u8], size: u8, drafts: &mut Drafts) -> Result<(), RecordError> {
    let fields = text.split(|byte| is_separator(byte) || byte.is_ascii_whitespace());
    let mut fields = fields.filter(|field| !field.is_empty());
    let center = i64::from(size / 2);
    while let Some(x) = fields.next() {
        let y = fields.next().unwrap_or_default();
        let found = || [x, y].join(&b',');
        let point = match (integer(x), integer(y)) {
            (Some(x), Some(y)) => point_from_top(center + x, center + y, size)
                .ok_or_else(|| RecordFault::off_board(&found())),
            _ => Err(RecordFault::syntax("an offset such as 1,-2", &found())),
        };
        drafts.push_move(line, point.map(Some))?;
    }
    Ok(())
}
