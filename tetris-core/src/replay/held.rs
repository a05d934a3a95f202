//! The buttons of a tick, as a replay keeps them.

use smallvec::SmallVec;

use crate::game::{Button, Input};
use crate::rules::MAX_PLAYERS;

/// The buttons of one player. Binary formats hold a bit for each, in the order of [`Button`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held(u8);

const _: () = assert!(Button::ALL.len() == u8::BITS as usize);

impl From<Input> for Held {
    #[inline]
    fn from(input: Input) -> Self {
        Self(input.0 as u8)
    }
}

impl From<Held> for Input {
    #[inline]
    fn from(held: Held) -> Self {
        Self(held.0.into())
    }
}

/// The buttons of each seat, up to the last that holds any, so that equal ticks are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllHeld(SmallVec<[Held; 16]>);

impl AllHeld {
    #[inline]
    pub(crate) fn new(inputs: &[Input]) -> Self {
        let inputs = &inputs[..inputs.len().min(MAX_PLAYERS)];
        let end = inputs.iter().rposition(|input| !input.is_empty());
        let inputs = &inputs[..end.map_or(0, |last| last + 1)];
        Self(inputs.iter().copied().map(Held::from).collect())
    }

    #[inline]
    pub(super) fn inputs(&self) -> impl ExactSizeIterator<Item = Input> {
        self.0.iter().copied().map(Input::from)
    }
}

crate::wire::as_list!(AllHeld, [Held; MAX_PLAYERS], |all| all.0.to_vec(), |all| {
    Ok(Self::new(&alloc::vec::Vec::from_iter(
        all.into_iter().map(Input::from),
    )))
});

#[cfg(feature = "serde")]
impl serde::Serialize for Held {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => Input::from(*self).serialize(serializer),
            false => self.0.serialize(serializer),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Held {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => Input::deserialize(deserializer).map(Self::from),
            false => u8::deserialize(deserializer).map(Self),
        }
    }
}
