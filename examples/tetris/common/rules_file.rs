//! Rules as a command line names them.

use std::path::Path;

use tetris_core::{Rules, RulesBuilder};

use crate::{Failure, files};

const MAX_BYTES: usize = 1 << 20;

/// A preset, or else a rules file in TOML.
pub fn named(name: &str) -> Result<Rules, Failure> {
    let (preset, path) = (Rules::preset(&name.to_lowercase()), Path::new(name));
    if preset.is_ok() || !path.exists() && path.extension().is_none() {
        return Ok(preset?);
    }
    let bytes = files::read(path, MAX_BYTES)?;
    let read = || {
        Ok::<_, Failure>(
            toml::from_str::<RulesBuilder>(&encoding_rs::UTF_8.decode(&bytes).0)?.build()?,
        )
    };
    read().map_err(|cause| format!("cannot load {name}: {cause}").into())
}
