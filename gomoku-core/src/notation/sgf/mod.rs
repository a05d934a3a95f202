//! The Smart Game Format.

mod read;
mod tokens;
mod write;

pub(super) use read::{is_sgf, read};
pub(super) use write::write;
