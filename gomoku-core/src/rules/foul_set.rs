//! The kinds of move that one colour is forbidden.

use super::foul::Foul;

/// A bit for each kind. A file holds it as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FoulSet(u8);

impl FoulSet {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn contains(self, foul: Foul) -> bool {
        self.0 >> foul as u8 & 1 != 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Foul> {
        Foul::ALL
            .into_iter()
            .filter(move |&foul| self.contains(foul))
    }
}

impl FromIterator<Foul> for FoulSet {
    fn from_iter<I: IntoIterator<Item = Foul>>(fouls: I) -> Self {
        let kinds = fouls.into_iter().filter(|foul| Foul::ALL.contains(foul));
        Self(kinds.fold(0, |bits, foul| bits | 1 << foul as u8))
    }
}

#[cfg(feature = "serde")]
const _: () = {
    use alloc::vec::Vec;
    use game_support::fields::Setting;

    impl Setting for FoulSet {
        type Change = <Vec<Foul> as Setting>::Change;

        fn changed(_: Option<Self>, change: Self::Change) -> Self {
            Vec::changed(None, change).into_iter().collect()
        }

        fn written(&self, _: Option<&Self>) -> impl serde::Serialize {
            Vec::from_iter(self.iter())
        }
    }
};
