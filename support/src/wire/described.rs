//! Values that name their fields in every format. Postcard and its like store no names, so there
//! such a value is a byte string that holds CBOR. Use it as `#[serde(with = ..)]`, or through
//! [`described!`](crate::described!).

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use cbor4ii::core::dec::Read;
use cbor4ii::core::utils::{BufWriter, SliceReader};
use cbor4ii::serde::DecodeError;
use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserializer, Serialize, Serializer};

/// Writes `value` so that it describes itself.
pub fn serialize<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return value.serialize(serializer);
    }
    let mut cbor = cbor4ii::serde::Serializer::new(BufWriter::new(Vec::new()));
    (value.serialize(&mut cbor)).map_err(serde::ser::Error::custom)?;
    serializer.serialize_bytes(cbor.into_inner().buffer())
}

/// Reads what [`serialize`] wrote.
pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    try_deserialize(deserializer)?.map_err(Error::custom)
}

/// A fault inside the bytes is a value, not an error, because postcard drops messages.
pub(crate) fn try_deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Result<T, String>, D::Error> {
    if deserializer.is_human_readable() {
        return T::deserialize(deserializer).map(Ok);
    }
    deserializer.deserialize_byte_buf(Cbor(PhantomData))
}

struct Cbor<T>(PhantomData<T>);

impl<T: DeserializeOwned> Visitor<'_> for Cbor<T> {
    type Value = Result<T, String>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("bytes that hold CBOR")
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        let mut cbor = cbor4ii::serde::Deserializer::new(SliceReader::new(bytes));
        let value = T::deserialize(&mut cbor).map_err(|error| match error {
            DecodeError::Custom(message) => message.to_string(),
            other => other.to_string(),
        });
        let mut reader = cbor.into_inner();
        let Ok(rest) = reader.fill(1);
        if value.is_ok() && !rest.as_ref().is_empty() {
            return Ok(Err("bytes follow the end of the value".into()));
        }
        Ok(value)
    }
}
