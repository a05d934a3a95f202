//! Quiz comments, `#Q=[hold](current)next`, which give a page its pieces.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::board::Piece;

#[derive(Debug)]
pub(super) struct Quiz<'a> {
    pub(super) hold: Option<Piece>,
    /// The current piece, and then the next ones.
    pub(super) queue: Vec<Piece>,
    /// What follows a `;`: the comment once the pieces are used up.
    pub(super) sequel: Option<&'a str>,
}

impl<'a> Quiz<'a> {
    pub(super) fn parse(comment: &'a str) -> Option<Self> {
        let body = comment.strip_prefix("#Q=")?;
        let (body, sequel) = match body.split_once(';') {
            Some((body, sequel)) => (body, Some(sequel)),
            None => (body, None),
        };
        let body = body.replace(char::is_whitespace, "").to_ascii_uppercase();
        let (hold, rest) = body.strip_prefix('[')?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        if hold.len() > 1 || current.len() > 1 {
            return None;
        }
        let pieces = |text: &str| {
            text.chars()
                .map(Piece::from_letter)
                .collect::<Option<Vec<_>>>()
        };
        Some(Self {
            hold: pieces(hold)?.pop(),
            queue: [pieces(current)?, pieces(next)?].concat(),
            sequel,
        })
    }

    /// The comment of the next page, once `locked` is used. A piece out of reach uses up nothing.
    pub(super) fn comment_after(mut self, locked: Option<Piece>) -> String {
        if let Some(piece) = locked {
            self.take(piece);
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() {
            return self.sequel.unwrap_or_default().into();
        }
        self.to_string()
    }

    fn take(&mut self, piece: Piece) {
        let (used, hold) = match (self.hold, self.queue.as_slice()) {
            (hold, &[current, ..]) if current == piece => (1, hold),
            (Some(held), &[current, ..]) if held == piece => (1, Some(current)),
            (Some(held), []) if held == piece => (0, None),
            (None, &[current, next, ..]) if next == piece => (2, Some(current)),
            (hold, _) => (0, hold),
        };
        self.queue.drain(..used);
        self.hold = hold;
    }
}

impl fmt::Display for Quiz<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [hold, current, next]: [String; 3] = [self.hold.as_slice(), current, next].map(letters);
        write!(formatter, "#Q=[{hold}]({current}){next}")?;
        self.sequel
            .map_or(Ok(()), |sequel| write!(formatter, ";{sequel}"))
    }
}
