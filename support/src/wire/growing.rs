//! Enums whose variants gain fields, such as events, in formats that store no names.
//!
//! A variant with just the fields that it began with is written plainly, in a few bytes. With any
//! other, it is written as the variant `Described`, which holds a form that names its fields.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, Error, IntoDeserializer, VariantAccess, Visitor,
};
use serde::ser::Impossible;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::described;

const DESCRIBED: &str = "Described";
/// The highest index that postcard writes in one byte.
const DESCRIBED_INDEX: u32 = 127;

/// Each variant that has named fields, with how many it began with.
type FirstFields = &'static [(&'static str, usize)];

/// Writes an enum for [`growing_enum!`](crate::growing_enum!).
pub fn serialize<S: Serializer>(
    value: &impl Serialize,
    first_fields: FirstFields,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(transparent)]
    struct Described<T: Serialize>(#[serde(with = "described")] T);

    match value.serialize(Probe) {
        Err(Found(Some((name, variant))))
            if !serializer.is_human_readable() && !first_fields.contains(&variant) =>
        {
            let value = Described(value);
            serializer.serialize_newtype_variant(name, DESCRIBED_INDEX, DESCRIBED, &value)
        }
        _ => value.serialize(serializer),
    }
}

/// Reads what [`serialize`] wrote, in this release or an earlier one.
pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    first_fields: FirstFields,
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return T::deserialize(deserializer);
    }
    deserializer.deserialize_enum("", &[], Tagged(first_fields, PhantomData))
}

struct Tagged<T>(FirstFields, PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for Tagged<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an enum")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<T, A::Error> {
        #[derive(Deserialize)]
        #[serde(transparent, bound = "")]
        struct Described<T: DeserializeOwned>(#[serde(with = "described")] T);

        let (tag, content) = data.variant::<Tag>()?;
        if tag.is(DESCRIBED_INDEX as usize, DESCRIBED) {
            return content.newtype_variant().map(|Described(value)| value);
        }
        T::deserialize(Plain {
            tag,
            content,
            first_fields: self.0,
            count: None,
        })
    }
}

/// Formats tell variants by number or by name.
#[derive(Deserialize)]
#[serde(untagged)]
enum Tag {
    Index(usize),
    Name(String),
}

impl Tag {
    fn is(&self, index: usize, name: &str) -> bool {
        match self {
            Self::Index(own) => *own == index,
            Self::Name(own) => own == name,
        }
    }
}

/// A variant whose tag has been read. It ends after its first fields, so later ones take their
/// defaults.
struct Plain<A> {
    tag: Tag,
    content: A,
    first_fields: FirstFields,
    count: Option<usize>,
}

impl<'de, A: VariantAccess<'de>> Deserializer<'de> for Plain<A> {
    type Error = A::Error;

    fn deserialize_enum<V: Visitor<'de>>(
        mut self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        let mut numbered = variants.iter().enumerate();
        let own = numbered.find(|&(index, name)| self.tag.is(index, name));
        let listed = |(_, own)| self.first_fields.iter().find(|(name, _)| name == own);
        self.count = own.and_then(listed).map(|&(_, count)| count);
        visitor.visit_enum(self)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, A::Error> {
        Err(Error::custom("expected an enum"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de, A: VariantAccess<'de>> EnumAccess<'de> for Plain<A> {
    type Error = A::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), A::Error> {
        let variant = match &self.tag {
            Tag::Index(index) => seed.deserialize((*index).into_deserializer()),
            Tag::Name(name) => seed.deserialize(name.as_str().into_deserializer()),
        };
        variant.map(|variant| (variant, self))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for Plain<A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        self.content.unit_variant()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.content.newtype_variant_seed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, A::Error> {
        self.content.tuple_variant(len, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        let first = self.count.and_then(|count| fields.get(..count));
        self.content
            .struct_variant(first.unwrap_or(fields), visitor)
    }
}

/// Stops a value at its first word, to learn whether it is a variant with named fields.
struct Probe;

/// The name of the enum, that of the variant, and how many fields it writes.
#[derive(Debug, thiserror::Error)]
#[error("the value was only looked at")]
struct Found(Option<(&'static str, (&'static str, usize))>);

impl serde::ser::Error for Found {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(None)
    }
}

type Never = Impossible<(), Found>;
type Name = &'static str;

macro_rules! not_named_fields {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) -> $ok:ty;)*) => {$(
        fn $method $(<$value: Serialize + ?Sized>)? (self $(, _: $argument)*) -> Result<$ok, Found> {
            Err(Found(None))
        }
    )*};
}

impl Serializer for Probe {
    type Ok = ();
    type Error = Found;
    type SerializeSeq = Never;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStruct = Never;
    type SerializeStructVariant = Never;

    fn serialize_struct_variant(
        self,
        name: Name,
        _: u32,
        variant: Name,
        count: usize,
    ) -> Result<Never, Found> {
        Err(Found(Some((name, (variant, count)))))
    }

    not_named_fields! {
        serialize_bool(bool) -> (); serialize_char(char) -> (); serialize_str(&str) -> ();
        serialize_i8(i8) -> (); serialize_i16(i16) -> (); serialize_i32(i32) -> ();
        serialize_u8(u8) -> (); serialize_u16(u16) -> (); serialize_u32(u32) -> ();
        serialize_i64(i64) -> (); serialize_u64(u64) -> (); serialize_bytes(&[u8]) -> ();
        serialize_f32(f32) -> (); serialize_f64(f64) -> ();
        serialize_none() -> (); serialize_some<T>(&T) -> (); serialize_unit() -> ();
        serialize_unit_struct(Name) -> (); serialize_unit_variant(Name, u32, Name) -> ();
        serialize_newtype_struct<T>(Name, &T) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_seq(Option<usize>) -> Never; serialize_map(Option<usize>) -> Never;
        serialize_tuple(usize) -> Never; serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct(Name, usize) -> Never;
    }
}
