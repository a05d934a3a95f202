//! Proofs of forced wins, by fours (VCF) or by threes and fours (VCT).

mod defences;
mod idle_fours;
mod proof;
mod search;

pub use defences::Defences;
pub use proof::Threats;
pub(super) use search::Question;
pub use search::{Solver, Verdict};
