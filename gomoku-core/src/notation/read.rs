//! Telling a file's format by its content.

use alloc::vec::Vec;
use core::str::FromStr;

use encoding_rs::{Encoding, UTF_8};

use super::draft::Drafts;
use super::error::{RecordError, RecordFault};
use super::record::Record;
use super::{limits, list, playok, psq, rif, sgf, text};
use crate::board::Board;

impl Record {
    /// The one game of a file. `parse` does the same for text.
    ///
    /// # Errors
    ///
    /// As [`Record::all_from_bytes`], or if the file has several games.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        match <[Self; 1]>::try_from(Self::all_from_bytes(bytes)?) {
            Ok([record]) => Ok(record),
            Err(records) => Err(RecordFault::SeveralGames {
                count: records.len(),
            }
            .nowhere()),
        }
    }

    /// The games of a file in any [format](crate::RecordFormat), of PlayOK's game text or links, or
    /// of a RenjuNet database. The format is told by the content, and there is at least one game.
    /// Case, blank lines, line ends, a title above and the encoding make no difference, but UTF-16
    /// needs its byte-order mark.
    ///
    /// # Errors
    ///
    /// If the file is blank, malformed, cut short or beyond a limit, if its board is not a square
    /// of 5 to 26 points a side, or if its lines could be one game as well as a game each.
    pub fn all_from_bytes(bytes: &[u8]) -> Result<Vec<Self>, RecordError> {
        let mut text = decoded(bytes)?;
        let mut drafts = Drafts::new();
        let title = take_title(&mut text);
        if psq::is_psq(&text) {
            psq::read(&text, &mut drafts)?;
        } else if rif::is_rif(&text) {
            rif::read(&text, &mut drafts)?;
        } else if playok::is_game_text(&text) {
            playok::read_game_text(&text, &mut drafts)?;
        } else if sgf::is_sgf(&text) {
            sgf::read(&text, &mut drafts)?;
        } else if playok::is_link(&text) {
            playok::read_links(&text, &mut drafts)?;
        } else {
            list::read(&text, &mut drafts)?;
        }
        let mut records = drafts.finish()?;
        if !title.is_empty() && records[0].root().property("GN").is_none() {
            let title = text::charset(&title, None).decode(&title).0;
            records[0].root_mut().replace("GN", [title]);
        }
        Ok(records)
    }

    /// The positions of an opening file for a board of `size`: one a line, as a pos string or as
    /// Gomocup's offsets from the centre.
    ///
    /// ```
    /// let openings = gomoku_core::Record::openings_from_bytes(b"h8i9\n0,0, 1,-1\n", 15)?;
    /// assert_eq!(openings[0].to_string(), openings[1].to_string());
    /// # Ok::<(), gomoku_core::RecordError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is blank, malformed or beyond a limit, or no board has this size.
    pub fn openings_from_bytes(bytes: &[u8], size: u8) -> Result<Vec<Self>, RecordError> {
        let size =
            Board::check_size(size.into()).map_err(|cause| RecordFault::Board(cause).nowhere())?;
        let (mut text, mut drafts) = (decoded(bytes)?, Drafts::new());
        take_title(&mut text);
        list::read_openings(&text, size, &mut drafts)?;
        drafts.finish()
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// The file in UTF-8. Only SGF stays as it is: the games of a collection have a character set each,
/// so its reader decodes them one by one.
fn decoded(bytes: &[u8]) -> Result<Vec<u8>, RecordError> {
    if bytes.len() > limits::BYTES {
        return Err(RecordFault::TooLong.nowhere());
    }
    let is_wide = Encoding::for_bom(bytes).is_some_and(|(marked, _)| marked != UTF_8);
    let is_xml = rif::is_rif(bytes);
    if !is_wide && !is_xml && sgf::is_sgf(bytes) {
        return text::normalize(bytes.into());
    }
    let label = rif::declared_charset(bytes).filter(|_| is_xml);
    let (text, ..) = text::charset(bytes, label).decode(bytes);
    text::normalize(text.into_owned().into())
}

/// Blanks the lines of prose above a game, which keeps the numbers of the others, and gives them.
fn take_title(text: &mut [u8]) -> Vec<u8> {
    let is_title = |line: &[u8]| {
        let is_format = psq::is_psq(line) || playok::is_link(line) || line.starts_with(b"<");
        !is_format && !line.iter().any(|byte| b"[]".contains(byte)) && !sgf::is_sgf(line)
    };
    let (mut title, mut length) = (Vec::new(), 0);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let words = text::trim(line);
        if list::is_prose(words) && is_title(words) {
            title.extend_from_slice(if title.is_empty() { b"" } else { b" " });
            title.extend_from_slice(words);
        } else if !words.iter().all(list::is_separator) {
            let above = text[..length].iter_mut().filter(|byte| **byte != b'\n');
            above.for_each(|byte| *byte = b' ');
            return title;
        }
        length += line.len();
    }
    Vec::new()
}
