//! From text to pages.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use encoding_rs::{Encoding, UTF_8};

use super::digits::Reader;
use super::operation::Operation;
use super::{Fumen, FumenError, FumenPage, comment};

/// UTF-8 keeps its byte-order mark, so that positions count from the start of the file.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, FumenError> {
    if bytes.len() > Fumen::MAX_BYTES {
        let position = Fumen::MAX_BYTES;
        return Err(FumenError::TooLong { position });
    }
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    Ok(encoding.decode_without_bom_handling(bytes).0)
}

/// The first fumen from byte `start` on, if it has at most `room` pages.
pub(super) fn pages(text: &str, start: usize, room: usize) -> Result<Vec<FumenPage>, FumenError> {
    let reader = &mut Reader::new(text, start)?;
    let mut pages = Vec::new();
    // How many of the coming pages leave out their field.
    let mut unchanged = 0;
    while pages.is_empty() || !reader.is_finished() {
        if pages.len() == room {
            let position = reader.position();
            return Err(FumenError::TooLong { position });
        }
        let mut page = pages.last().map(FumenPage::next_page).unwrap_or_default();
        if unchanged > 0 {
            unchanged -= 1;
        } else if page.field.read_changes(reader)? {
            unchanged = reader.number(1)?;
        }
        let framing;
        (page.operation, framing) = Operation::read(reader)?;
        if framing.comment_follows {
            page.comment = comment::read(reader)?;
        }
        pages.push(page);
    }
    if unchanged > 0 {
        let position = reader.position();
        return Err(FumenError::CutShort { position });
    }
    Ok(pages)
}
