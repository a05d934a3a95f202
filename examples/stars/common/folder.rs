//! Folders of boards or levels.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Failure;

/// Whether the name ends in a dot and `wanted`, in either letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
}

/// The files with these extensions by name, where `level2` comes before `level10`; at least one.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Failure> {
    let list = || {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()
    };
    let mut paths = list().map_err(|cause| format!("cannot read {}: {cause}", folder.display()))?;
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    paths.retain(|path| {
        !is_hidden(path) && extensions.iter().any(|wanted| has_extension(path, wanted))
    });
    alphanumeric_sort::sort_path_slice(&mut paths);
    if paths.is_empty() {
        return Err(format!(
            "{} has no .{} file",
            folder.display(),
            extensions.join(" or .")
        )
        .into());
    }
    Ok(paths)
}
