//! What one file may hold. RenjuNet's whole database fits.

pub(super) const BYTES: usize = 1 << 27;
pub(super) const GAMES: usize = 1 << 19;
/// Nodes, property values and setup points together.
pub(super) const ITEMS: usize = 12 << 20;
pub(super) const DEPTH: usize = 1 << 14;
