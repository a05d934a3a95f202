//! Fumen v115: the strings and links in which players share positions.

mod comment;
mod digits;
mod error;
mod field;
mod operation;
mod page;
mod quiz;
mod read;
mod write;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

pub use error::FumenError;
pub use page::FumenPage;

/// The pages of a fumen (version 115). It parses from a string or a link, and displays as a string.
///
/// Reading starts after the first `v115@`, `m115@` or `d115@`, skips `?` and white space, and
/// undoes percent-encoding. It stops at `&`, at `#`, or where a bracket or quote around the link
/// closes.
///
/// ```
/// use tetris_core::{Fumen, FumenPage, Game, Piece, Rules};
///
/// let fumen: Fumen = "https://fumen.zui.jp/?v115@HhC8GeB8CeH8AeF8JelKJ".parse()?;
/// let game = Game::with_setup(Rules::basic(), fumen.pages()[0].to_setup(), 7)?;
/// assert_eq!(game.board().column_height(0), 3);
/// assert_eq!(game.piece().map(|piece| piece.piece()), Some(Piece::T));
///
/// let shared = Fumen::from(FumenPage::from_setup(&game.to_setup())?);
/// assert_eq!(shared.pages()[0].comment(), "#Q=[](T)");
/// assert_eq!(shared.to_url().parse(), Ok(shared));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<FumenPage>,
}

impl Fumen {
    /// The most pages in a fumen.
    pub const MAX_PAGES: usize = 4096;
    /// The most bytes of text that are read. Every fumen is written in fewer.
    pub const MAX_BYTES: usize = 1 << 25;

    /// A fumen of `pages`, in order.
    ///
    /// # Errors
    ///
    /// [`FumenError::PageCount`] unless there are 1 to [`MAX_PAGES`](Self::MAX_PAGES).
    pub fn new(pages: impl IntoIterator<Item = FumenPage>) -> Result<Self, FumenError> {
        let pages: Vec<_> = pages.into_iter().take(Self::MAX_PAGES + 1).collect();
        let fits = (1..=Self::MAX_PAGES).contains(&pages.len());
        fits.then_some(Self { pages }).ok_or(FumenError::PageCount)
    }

    /// Reads the first fumen in a file of UTF-8, or of UTF-16 with its byte-order mark, as
    /// `parse` reads a text.
    ///
    /// # Errors
    ///
    /// A [`FumenError`] that says what is wrong, and at which byte.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FumenError> {
        read::pages(&read::text(bytes)?, 0, Self::MAX_PAGES).map(|pages| Self { pages })
    }

    /// Reads a fumen from each line of a file that is not blank, up to
    /// [`MAX_PAGES`](Self::MAX_PAGES) pages in all. A title above the first is skipped.
    ///
    /// # Errors
    ///
    /// [`FumenError::Empty`] if every line is blank, or the [`FumenError`] of the first line that is
    /// refused. Its position counts from the start of the file.
    pub fn all_from_bytes(bytes: &[u8]) -> Result<Vec<Self>, FumenError> {
        let text = read::text(bytes)?;
        // The empty rows of a spreadsheet hold separators.
        let is_filler = |symbol: char| symbol.is_whitespace() || ",;".contains(symbol);
        let last_end = text.trim_end_matches(is_filler).len();
        if last_end == 0 {
            return Err(FumenError::Empty);
        }
        let (mut all, mut start, mut room) = (Vec::new(), 0, Self::MAX_PAGES);
        for line in text.split_inclusive(['\n', '\r']) {
            let end = start + line.len();
            let is_title = all.is_empty() && !line.contains(['@', '%']) && end < last_end;
            if !line.chars().all(is_filler) && !is_title {
                let pages = read::pages(&text[..end], start, room)?;
                room -= pages.len();
                all.push(Self { pages });
            }
            start = end;
        }
        Ok(all)
    }

    /// Every page. There is at least one.
    pub fn pages(&self) -> &[FumenPage] {
        &self.pages
    }

    /// A link that opens it in the fumen editor.
    pub fn to_url(&self) -> String {
        format!("https://fumen.zui.jp/?{self}")
    }
}

impl From<FumenPage> for Fumen {
    fn from(page: FumenPage) -> Self {
        let pages = Vec::from([page]);
        Self { pages }
    }
}

impl FromStr for Fumen {
    type Err = FumenError;

    fn from_str(text: &str) -> Result<Self, FumenError> {
        Self::from_bytes(text.as_bytes())
    }
}

impl fmt::Display for Fumen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write::digits(&self.pages).fmt(formatter)
    }
}
