//! The files of `tests/golden`, which pin the formats and the random sequences for good.
//!
//! `BLESS_GOLDEN=1` writes those that are missing, and never changes one.

mod deals;
mod samples;
mod stored;
mod variants;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use stored::varied_recording;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name)
}

fn read(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Checks that the file holds what this release has `written`, and gives what it holds.
fn pin(name: &str, written: impl AsRef<[u8]>) -> Vec<u8> {
    let written = written.as_ref();
    if env::var_os("BLESS_GOLDEN").is_some() && !path(name).exists() {
        fs::write(path(name), written).unwrap();
    }
    let stored = read(name);
    assert!(
        stored == written,
        "{name} differs:\n{}",
        String::from_utf8_lossy(written)
    );
    stored
}
