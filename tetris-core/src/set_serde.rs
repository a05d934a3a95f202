//! Small sets are serialized as lists of their members, so that no bit layout is stored.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::{fmt, iter};

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) fn serialize<S: Serializer>(
    members: impl Iterator<Item: Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    // Binary formats need the length first.
    members.collect::<Vec<_>>().serialize(serializer)
}

/// Reserves no memory, whatever a length field claims.
pub(crate) fn deserialize<'de, Member, Set, D>(deserializer: D) -> Result<Set, D::Error>
where
    Member: Deserialize<'de>,
    Set: FromIterator<Member>,
    D: Deserializer<'de>,
{
    deserializer.deserialize_seq(Collector(PhantomData))
}

struct Collector<Member, Set>(PhantomData<(Member, Set)>);

impl<'de, Member: Deserialize<'de>, Set: FromIterator<Member>> Visitor<'de>
    for Collector<Member, Set>
{
    type Value = Set;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Set, A::Error> {
        iter::from_fn(|| members.next_element().transpose()).collect()
    }
}
