//! The scale of scores. They are for the side to move, in 256ths of the log-odds of a win.

/// One unit of log-odds, in scores and in the policy's ranks.
pub const LOGIT: i32 = 256;
/// A five on the board. Each move that it is away takes one off.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const PROVEN: i32 = WIN - 1_000;
/// No evaluation is further from even.
pub(super) const MOST_LIKELY: i32 = 16 * LOGIT;

/// The chance of a win in thousandths, where a draw counts half. Only a proof gives 0 or 1000.
pub(super) fn win_permille(score: i32) -> i32 {
    /// The logistic function at every half of a unit.
    const CURVE: [i32; 15] = [
        500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 998, 999,
    ];
    let (step, rest) = (score.abs() / (LOGIT / 2), score.abs() % (LOGIT / 2));
    let ahead = match CURVE.get(step as usize..step as usize + 2) {
        Some(&[low, high]) => low + (high - low) * rest / (LOGIT / 2),
        _ if score.abs() >= PROVEN => 1000,
        _ => 999,
    };
    if score >= 0 { ahead } else { 1000 - ahead }
}
