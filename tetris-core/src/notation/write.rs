//! From pages to text.

use alloc::vec::Vec;
use core::iter;

use super::digits::{MAX_DIGIT, Writer};
use super::operation::Framing;
use super::{FumenPage, comment};

pub(super) fn digits(pages: &[FumenPage]) -> Writer {
    // What a reader assumes of each page; only the differences are written.
    let assumed = iter::once(FumenPage::default()).chain(pages.iter().map(FumenPage::next_page));
    let pairs: Vec<_> = pages.iter().zip(assumed).collect();
    let keeps_field = |(page, assumed): &(&FumenPage, FumenPage)| page.field == assumed.field;

    let mut writer = Writer::default();
    // How many of the coming pages leave out their field.
    let mut unchanged = 0;
    for (index, pair @ (page, assumed)) in pairs.iter().enumerate() {
        if unchanged > 0 {
            unchanged -= 1;
        } else {
            page.field.write_changes(&assumed.field, &mut writer);
            if keeps_field(pair) {
                let later = pairs[index + 1..].iter().take(MAX_DIGIT as usize);
                unchanged = later.take_while(|pair| keeps_field(pair)).count() as u32;
                writer.number(unchanged, 1);
            }
        }
        let framing = Framing {
            guideline_colours: index == 0,
            comment_follows: page.comment != assumed.comment,
        };
        page.operation.write(framing, &mut writer);
        if framing.comment_follows {
            comment::write(&page.comment, &mut writer);
        }
    }
    writer
}
