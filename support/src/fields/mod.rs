//! Options and state that are declared once, with [`fields!`](crate::fields!).

mod declare;
#[cfg(feature = "serde")]
mod setting;
#[cfg(feature = "serde")]
mod table;

#[cfg(feature = "serde")]
pub use {
    setting::{OrOff, Setting, duration},
    table::{Changes, Table, read_rules_file, read_table, write_rules_file, write_table},
};

use crate::checksum::{Checksum, Fold};

/// The most items of a `Vec` in a stored value. A setter reads one more, so that its builder can
/// refuse an endless list.
pub const MAX_ITEMS: usize = 4096;

/// The part of a checksum that stands for the fields that differ from their old values. It does not
/// depend on their order, and adds nothing if there are none.
#[derive(Debug, Default)]
pub struct Differences(Option<u64>);

impl Differences {
    /// Counts the field `name` unless it has its `old` value.
    #[inline]
    pub fn compare<T: Fold + PartialEq>(&mut self, name: &str, value: &T, old: &T) {
        if value != old {
            let mut field = Checksum::default();
            field.fold(name.as_bytes()).fold(value);
            self.0 = Some(self.0.unwrap_or(0).wrapping_add(field.finish()));
        }
    }

    /// Adds what was counted to `sum`.
    #[inline]
    pub fn add_to(self, sum: &mut Checksum) {
        if let Some(total) = self.0 {
            sum.add(total);
        }
    }
}
