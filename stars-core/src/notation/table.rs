//! A spreadsheet's CSV, in which a blank cell is a hole.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::PuzzleError;
use super::decode::Line;
use super::rows::{Row, is_separator};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub(super) struct Table<'a> {
    records: Vec<(&'a Line<'a>, Vec<String>)>,
}

impl<'a> Table<'a> {
    /// `None` unless one delimiter, and nothing else, parts the words of every line.
    pub(super) fn parse(lines: &'a [Line<'a>]) -> Option<Self> {
        let last = lines.last()?.text.trim();
        let delimiter = DELIMITERS.into_iter().find(|&own| last.contains(own))?;
        let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        let mut records = Vec::new();
        for line in lines {
            let ended = [line.text.as_bytes(), b"\n"].concat();
            let (mut input, mut output, mut fields) =
                (&ended[..], vec![0; ended.len()], Vec::new());
            while !input.is_empty() {
                let (result, read, written) = reader.read_field(input, &mut output);
                let field = core::str::from_utf8(&output[..written]).ok()?.trim();
                if !matches!(result, ReadFieldResult::Field { .. }) || field.contains(is_separator)
                {
                    return None;
                }
                fields.push(field.into());
                input = &input[read..];
            }
            records.push((line, fields));
        }
        Some(Self { records })
    }

    /// The rows, without the blank columns beside each board.
    pub(super) fn rows(&self) -> Result<Vec<Row<'_>>, PuzzleError> {
        let mut rows = Vec::from_iter(self.records.iter().map(|(line, fields)| Row {
            line: line.number,
            words: fields.iter().map(String::as_str).collect(),
            bracket: None,
            after_gap: line.after_gap,
        }));
        rows.retain(|row| extent(row) > 0);
        let is_one_board = |_: &Row, next: &Row| !next.after_gap;
        if rows.chunk_by(is_one_board).all(|block| block.len() > 1) {
            rows.chunk_by_mut(is_one_board).try_for_each(crop)?;
        } else {
            crop(&mut rows)?;
        }
        Ok(rows)
    }
}

/// The number of columns up to the last that is filled.
fn extent(row: &Row) -> usize {
    let last = row.words.iter().rposition(|word| !word.is_empty());
    last.map_or(0, |column| column + 1)
}

/// `rows` is not empty.
fn crop(rows: &mut [Row]) -> Result<(), PuzzleError> {
    let margin = |row: &Row| row.words.iter().take_while(|word| word.is_empty()).count();
    let left = rows.iter().map(margin).min().unwrap_or(0);
    // A first row that is wider than all below it is a header, or a fault.
    let right = rows[1..].iter().map(extent).max().unwrap_or(0);
    let fields = rows.iter().map(|row| row.words.len()).max().unwrap_or(0);
    let mut is_filled = vec![false; fields];
    for row in rows.iter_mut() {
        // A line that is short is not padded: its last comma may end it rather than start a cell.
        let padded = if row.words.len() == fields { right } else { 0 };
        row.words.truncate(extent(row).max(padded));
        row.words = mem::take(&mut row.words).split_off(left);
        for (is_filled, word) in is_filled.iter_mut().zip(&row.words) {
            *is_filled |= !word.is_empty();
        }
    }
    if is_filled.windows(2).any(|pair| pair == [false, true]) {
        return Err(PuzzleError::BlankColumn { line: rows[0].line });
    }
    Ok(())
}
