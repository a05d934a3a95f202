//! From text to pages.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::digits::Reader;
use super::operation::Operation;
use super::{Fumen, FumenError, FumenPage, comment};

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, FumenError> {
    if bytes.len() > Fumen::MAX_BYTES {
        let position = Fumen::MAX_BYTES;
        return Err(FumenError::TooLong { position });
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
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
