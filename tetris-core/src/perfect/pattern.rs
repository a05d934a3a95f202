//! Sets of queues, written as solution-finder writes them.

use alloc::vec::Vec;
use core::iter::Peekable;
use core::str::FromStr;

use super::error::ParsePatternError;
use crate::board::Piece;

const MAX_QUEUES: u32 = 10_000_000;
const MAX_PIECES: usize = 1_000;

/// A set of queues, such as `*p7` for every order of a bag. Its parts follow each other, with
/// commas and spaces between them or without, in either case.
///
/// | Part | Stands for |
/// |---|---|
/// | `T` | That piece |
/// | `*` | Any of the seven |
/// | `[SZO]`, `[^T]` | Any of those, or any but those |
/// | `*p4`, `[SZO]p2` | Every order of so many different ones |
/// | `*!`, `[SZO]!` | Every order of them all |
///
/// ```
/// use tetris_core::Pattern;
///
/// let pattern: Pattern = "I, *p4".parse()?;
/// assert_eq!(pattern.queues().len(), 840);
/// # Ok::<(), tetris_core::perfect::ParsePatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// Sets, and how many different pieces come from each.
    parts: Vec<(Vec<Piece>, usize)>,
    count: u32,
}

impl Pattern {
    /// Every queue that it stands for, each once: from 1 to ten million, all of one length.
    pub fn queues(&self) -> impl ExactSizeIterator<Item = Vec<Piece>> {
        (0..self.count).map(|mut number| {
            let (mut queue, mut alike) = (Vec::new(), self.count);
            for (set, taken) in &self.parts {
                let mut left = set.clone();
                for _ in 0..*taken {
                    alike /= left.len() as u32;
                    queue.push(left.remove((number / alike) as usize));
                    number %= alike;
                }
            }
            queue
        })
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_filler = |symbol: char| symbol.is_whitespace() || symbol == ',';
        let symbols = text.chars().zip(1..);
        let symbols = &mut symbols.filter(|&(symbol, _)| !is_filler(symbol)).peekable();
        let (mut parts, mut count, mut pieces) = (Vec::new(), 1_u32, 0);
        while let Some((symbol, at)) = symbols.next() {
            let set = match symbol {
                '*' => Piece::ALL.to_vec(),
                '[' => read_set(symbols, at)?,
                _ => Vec::from([tetromino(symbol, at)?]),
            };
            let (size, taken) = (set.len(), read_count(symbols, set.len()));
            if !(1..=size).contains(&taken) {
                return Err(ParsePatternError::Count { at, size });
            }
            count = count.saturating_mul((size - taken + 1..=size).product::<usize>() as u32);
            pieces += taken;
            if count > MAX_QUEUES || pieces > MAX_PIECES {
                return Err(ParsePatternError::TooLarge {
                    queues: MAX_QUEUES,
                    pieces: MAX_PIECES,
                });
            }
            parts.push((set, taken));
        }
        let pattern = Self { parts, count };
        (pieces > 0)
            .then_some(pattern)
            .ok_or(ParsePatternError::Empty)
    }
}

fn tetromino(symbol: char, at: usize) -> Result<Piece, ParsePatternError> {
    let piece = Piece::from_letter(symbol.to_ascii_uppercase());
    piece.ok_or(ParsePatternError::Symbol { at, symbol })
}

/// Reads on from a `[`.
fn read_set(
    symbols: &mut Peekable<impl Iterator<Item = (char, usize)>>,
    at: usize,
) -> Result<Vec<Piece>, ParsePatternError> {
    let excludes = symbols.next_if(|&(symbol, _)| symbol == '^').is_some();
    let mut is_named = [false; Piece::ALL.len()];
    loop {
        match symbols.next().ok_or(ParsePatternError::Unclosed { at })? {
            (']', _) => break,
            (symbol, at) => is_named[tetromino(symbol, at)? as usize] = true,
        }
    }
    let pieces = Piece::ALL.into_iter();
    Ok(pieces
        .filter(|&piece| is_named[piece as usize] != excludes)
        .collect())
}

/// How many pieces are taken from the set of `size` that has just been read.
fn read_count(symbols: &mut Peekable<impl Iterator<Item = (char, usize)>>, size: usize) -> usize {
    match symbols.next_if(|(symbol, _)| "!pP".contains(*symbol)) {
        None => 1,
        Some(('!', _)) => size,
        Some(_) => {
            let digits = core::iter::from_fn(|| symbols.next_if(|(it, _)| it.is_ascii_digit()));
            digits.fold(0, |count, (digit, _)| {
                (10 * count + (digit as usize - '0' as usize)).min(MAX_PIECES)
            })
        }
    }
}
