//! Loops that are written out in full.

/// Repeats a block for each value. Unlike a loop, this is sure to turn table entries into
/// constants and to keep values in registers.
macro_rules! unroll {
    ($name:ident in [$($value:expr),*] $body:block) => {
        $({
            let $name = $value;
            $body
        })*
    };
}
pub(crate) use unroll;
