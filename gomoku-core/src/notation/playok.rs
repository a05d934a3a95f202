//! PlayOK's game text, which is tags in the manner of PGN and then a move list, and its links.

use alloc::string::String;
use alloc::vec::Vec;

use percent_encoding::percent_decode;

use super::change::{DEFAULT_SIZE, square_size};
use super::draft::Drafts;
use super::error::{RecordError, RecordFault};
use super::list::MoveList;
use super::text::{after_word, count, lines, skip_blanks, split_while, trim};

const HOST: &str = "playok.com/";
/// The first figure of `GameType`.
const GOMOKU: usize = 61;
/// Exactly five wins there.
const RULES: &str = "Standard";

pub(super) fn is_game_text(text: &[u8]) -> bool {
    take_tag(&mut skip_blanks(text)).is_some()
}

pub(super) fn is_link(text: &[u8]) -> bool {
    let first = lines(text).next();
    first.is_some_and(|(_, line)| after_word(line, HOST).is_some())
}

/// Takes `[Name "value"]` from the start of a line.
fn take_tag<'a>(text: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let (name, rest) = split_while(text.strip_prefix(b"[")?, is_letter);
    let rest = skip_blanks(rest).strip_prefix(b"\"")?;
    let mut is_escaped = false;
    let end = rest.windows(2).position(|pair| {
        let is_end = pair == b"\"]" && !is_escaped;
        is_escaped = pair[0] == b'\\' && !is_escaped;
        is_end
    })?;
    *text = skip_blanks(&rest[end + 2..]);
    Some((name, &rest[..end]))
}

#[derive(Default)]
struct GameText {
    /// By seat: `Black` is the player who began, whatever colour a swap has left them.
    players: [String; 2],
    score: String,
    list: MoveList,
    has_moves: bool,
}

pub(super) fn read_game_text(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    let (mut game, mut last_line) = (GameText::default(), 0);
    for (number, mut line) in lines(text) {
        while let Some((name, value)) = take_tag(&mut line) {
            if game.has_moves {
                core::mem::take(&mut game).end(drafts)?;
            }
            game.read_tag(number, name, value, drafts)?;
        }
        game.has_moves |= !line.is_empty();
        game.list.has_gaps = true;
        game.list.read(number, line, drafts)?;
        last_line = number;
    }
    if !game.has_moves {
        return Err(RecordFault::CutShort { inside: "a game" }.on_line(last_line));
    }
    game.end(drafts)
}

impl GameText {
    fn read_tag(
        &mut self,
        line: u32,
        name: &[u8],
        value: &[u8],
        drafts: &mut Drafts,
    ) -> Result<(), RecordError> {
        let text = String::from_utf8_lossy(trim(value));
        let text = text.replace("\\\"", "\"").replace("\\\\", "\\");
        match &name.to_ascii_lowercase()[..] {
            b"gametype" => {
                let size = board_size(value).map_err(|fault| fault.on_line(line))?;
                drafts.current.size = Some(size);
                drafts.describe_game("RU", RULES)?;
            }
            // It stands for what is not known.
            _ if text == "?" => {}
            b"black" => self.players[0] = text,
            b"white" => self.players[1] = text,
            b"result" => self.score = text,
            b"event" => drafts.describe_game("EV", &text)?,
            b"site" => drafts.describe_game("PC", &text)?,
            b"round" => drafts.describe_game("RO", &text)?,
            b"date" => drafts.describe_game("DT", &text.replace('.', "-"))?,
            _ => drafts.note(&String::from_utf8_lossy(name), &text)?,
        }
        Ok(())
    }

    fn end(mut self, drafts: &mut Drafts) -> Result<(), RecordError> {
        if self.list.is_swapped {
            self.players.reverse();
        }
        drafts.describe_game("PB", &self.players[0])?;
        drafts.describe_game("PW", &self.players[1])?;
        if !self.list.claim(&self.score) {
            drafts.note("Result", &self.score)?;
        }
        self.list.end_game(drafts)
    }
}

/// The site's other games have the same tags, and some the same kind of moves.
fn board_size(game_type: &[u8]) -> Result<u8, RecordFault> {
    let mut figures = game_type.split(|&byte| byte == b',').map(count);
    match (figures.next(), figures.next()) {
        (Some(Some(GOMOKU)), Some(Some(size))) => square_size(size, size),
        (Some(Some(GOMOKU)), None) => Ok(DEFAULT_SIZE),
        _ => Err(RecordFault::syntax("gomoku's game type, 61,15", game_type)),
    }
}

/// One a line, as in `https://www.playok.com/p/?g=gm+h8i9j8#2`. After `#` is the move on show.
pub(super) fn read_links(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    for (number, line) in lines(text) {
        let query = after_word(line, HOST).and_then(|path| after_word(path, "g="));
        let (query, _) = split_while(query.unwrap_or(line), |byte| !b"#&>)]\"'".contains(byte));
        let query = Vec::from_iter(percent_decode(query)).to_ascii_lowercase();
        let [b'g', b'm', b'+' | b' ', moves @ ..] = &query[..] else {
            let expected = "a link that lists moves, as in `?g=gm+h8i9`, or else the game's text";
            return Err(RecordFault::syntax(expected, &query).on_line(number));
        };
        drafts.current.size = Some(DEFAULT_SIZE);
        drafts.describe_game("RU", RULES)?;
        let mut list = MoveList::default();
        for moves in moves.split(|&byte| byte == b'+') {
            list.read(number, moves, drafts)?;
        }
        list.end_game(drafts)?;
    }
    Ok(())
}
