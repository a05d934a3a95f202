//! Hashing, and the chance that the bot draws from it.

/// A well-mixed word for every `value`: one round of SplitMix64.
#[inline]
pub(super) fn mix(value: u64) -> u64 {
    let word = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// A number below `bound`, from a well-mixed `word`.
#[inline]
pub(super) fn below(word: u64, bound: u32) -> u32 {
    (((word >> 32) * u64::from(bound)) >> 32) as u32
}

/// A number from `-most` to `most`, more often a small one, from a well-mixed `word`.
#[inline]
pub(super) fn spread(word: u64, most: u16) -> i32 {
    let bound = u32::from(most) + 1;
    below(word, bound) as i32 - below(word << 32, bound) as i32
}
