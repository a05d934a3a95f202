//! How far the search looks at each move: its pruning margins, reductions and extensions.

use super::cross::Threat;
use super::score::LOGIT;

/// Depths are in sixteenths of a move.
pub(super) const PLY: i32 = 16;

/// What a move takes off the depth, by the threat that it answers.
pub(super) fn cost(threat: Threat) -> i32 {
    match threat {
        Threat::Five => 0,
        Threat::Unstoppable => 10,
        _ => PLY,
    }
}

/// A position that is this far above beta is not searched.
pub(super) fn futility_margin(depth: i32) -> i32 {
    30 + 70 * depth / PLY
}

/// A position that is this far below alpha is searched for fours alone.
pub(super) fn razoring_margin(depth: i32) -> i32 {
    80 + 120 * depth / PLY
}

/// How much less deep a late move is tried at first. `gap` is how far the policy ranks it below
/// its favourite.
pub(super) fn reduction(depth: i32, tried: i32, gap: i32) -> i32 {
    let lateness = log2(depth / PLY + 1) * log2(tried + 1) * 20 / (16 * PLY * 4);
    lateness + gap * 10 / LOGIT
}

/// Whether a late move is not tried at all.
pub(super) fn is_pruned(depth: i32, tried: i32, gap: i32) -> bool {
    tried >= 2 + depth * 8 / (4 * PLY) + depth * depth / (4 * PLY * PLY)
        || gap > 400 + 130 * depth / PLY
}

/// From this depth on, a move that is much better than all others is searched deeper.
pub(super) const SINGULAR_DEPTH: i32 = 6 * PLY;
pub(super) const SINGULAR_EXTENSION: i32 = 14;

/// How much better than all others a singular move is.
pub(super) fn singular_margin(depth: i32) -> i32 {
    60 + 4 * depth / PLY
}

/// The binary logarithm of a positive number in sixteenths, by straight lines between the powers.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
