//! A struct of fields as a map that names only what differs: from the old values in a save, and
//! from a preset in a rules file.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::setting::{OrOff, Setting};
use crate::wire::described;

const PRESET: &str = "preset";

/// A struct declared by [`fields!`](crate::fields!).
pub trait Table: Default {
    /// The fields that a file names.
    type Changes: Changes;

    /// What the word `"off"` stands for.
    fn off() -> Option<Self> {
        None
    }

    /// Changes the fields that are named, and no others.
    #[must_use]
    fn with_changes(self, changes: Self::Changes) -> Self;

    /// How many fields differ from those of `old`.
    fn count_changes(&self, old: &Self) -> usize;

    /// Writes those fields.
    fn write_changes<M: SerializeMap>(&self, old: &Self, map: &mut M) -> Result<(), M::Error>;
}

/// What a file says of the fields of a [`Table`].
pub trait Changes: Default {
    /// The names of all fields.
    fn names() -> impl Iterator<Item = &'static str>;

    /// Reads the value of the field `name`, which is one of them.
    fn read<'de, A: MapAccess<'de>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error>;
}

/// Writes the fields that differ from their old values.
pub fn write_table<T: Table, S: Serializer>(table: &T, serializer: S) -> Result<S::Ok, S::Error> {
    described::serialize(&table.written(None), serializer)
}

/// Reads what [`write_table`] wrote.
///
/// # Errors
///
/// The format's own, or one that names an unknown or repeated field.
pub fn read_table<'de, T: Table, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let Read(changes) = described::deserialize(deserializer)?;
    Ok(T::default().with_changes(changes))
}

/// Writes the name of the nearest of `presets`, and the options that differ from it.
pub fn write_rules_file<T: Table, S: Serializer>(
    options: &T,
    presets: impl Iterator<Item = (&'static str, T)>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let nearest = presets.min_by_key(|(_, preset)| options.count_changes(preset));
    let file = Written {
        table: options,
        preset: nearest.as_ref().map(|&(name, _)| name),
        old: nearest.as_ref().map(|(_, preset)| preset),
    };
    described::serialize(&file, serializer)
}

/// Reads the name of a preset, and options that change it.
///
/// # Errors
///
/// As [`read_table`], and if the preset is missing or unknown.
pub fn read_rules_file<'de, T: Table, E: Display, D: Deserializer<'de>>(
    preset: impl FnOnce(&str) -> Result<T, E>,
    deserializer: D,
) -> Result<T, D::Error> {
    let Read(RulesFile { name, changes }) = described::deserialize(deserializer)?;
    let name = name.ok_or_else(|| Error::missing_field(PRESET))?;
    Ok(preset(&name).map_err(Error::custom)?.with_changes(changes))
}

struct RulesFile<C> {
    name: Option<String>,
    changes: C,
}

// Rust 1.85 takes a struct that only a derive builds for dead code.
impl<C: Default> Default for RulesFile<C> {
    fn default() -> Self {
        let (name, changes) = Default::default();
        Self { name, changes }
    }
}

impl<C: Changes> Changes for RulesFile<C> {
    fn names() -> impl Iterator<Item = &'static str> {
        [PRESET].into_iter().chain(C::names())
    }

    fn read<'de, A: MapAccess<'de>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error> {
        if name != PRESET {
            return self.changes.read(name, map);
        }
        self.name = Some(map.next_value()?);
        Ok(())
    }
}

/// What a file says of a table inside another.
#[expect(missing_debug_implementations, reason = "no user can name it")]
pub enum TableChange<T: Table> {
    Whole(T),
    Fields(T::Changes),
}

impl<T: Table> Setting for T {
    type Change = TableChange<T>;

    fn changed(old: Option<T>, change: TableChange<T>) -> T {
        match change {
            TableChange::Whole(table) => table,
            TableChange::Fields(changes) => old.unwrap_or_default().with_changes(changes),
        }
    }

    fn written(&self, old: Option<&T>) -> impl Serialize {
        Written {
            table: self,
            preset: None,
            old,
        }
    }
}

impl<'de, T: Table> Deserialize<'de> for TableChange<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match OrOff::deserialize(deserializer)?.0 {
            Some(Read(changes)) => Ok(Self::Fields(changes)),
            None => (T::off().map(Self::Whole))
                .ok_or_else(|| Error::custom("this option cannot be turned off")),
        }
    }
}

struct Written<'a, 'b, T> {
    table: &'a T,
    preset: Option<&'static str>,
    old: Option<&'b T>,
}

impl<T: Table> Serialize for Written<'_, '_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let default = T::default();
        let old = self.old.unwrap_or(&default);
        let count = self.table.count_changes(old) + usize::from(self.preset.is_some());
        let mut map = serializer.serialize_map(Some(count))?;
        if let Some(name) = self.preset {
            map.serialize_entry(PRESET, name)?;
        }
        self.table.write_changes(old, &mut map)?;
        map.end()
    }
}

struct Read<C>(C);

impl<'de, C: Changes> Deserialize<'de> for Read<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(C::default()))
    }
}

impl<'de, C: Changes> Visitor<'de> for Read<C> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a table with any of {}", listed::<C>())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = Vec::new();
        while let Some(name) = map.next_key_seed(Name::<C>(PhantomData))? {
            if seen.contains(&name) {
                return Err(Error::duplicate_field(name));
            }
            seen.push(name);
            self.0.read(name, &mut map)?;
        }
        Ok(self)
    }
}

/// Refuses an unknown name while the format still knows its line.
struct Name<C>(PhantomData<C>);

impl<'de, C: Changes> DeserializeSeed<'de> for Name<C> {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        let name = String::deserialize(deserializer)?;
        C::names().find(|known| *known == name).ok_or_else(|| {
            Error::custom(format_args!(
                "unknown field `{name:.40}`, which is misspelt or needs a later release; \
                 this one knows {}",
                listed::<C>()
            ))
        })
    }
}

fn listed<C: Changes>() -> String {
    C::names().collect::<Vec<_>>().join(", ")
}
