//! The boards to solve, each with its files.

use std::fs;
use std::path::{Path, PathBuf};

use examples::stars::board_file::read_game;
use examples::stars::folder::{files_in, has_extension};
use examples::{Failure, files};
use stars_core::{Cell, Game};

use crate::options::Options;
use crate::solution::read_moves;

pub struct Job {
    /// Of its file, if it is one of a folder.
    pub name: Option<String>,
    pub game: Game,
    /// The games to go on from.
    pub given: Vec<Vec<Cell>>,
    pub save: Option<PathBuf>,
    pub svg: Option<PathBuf>,
}

/// Reads everything first, so that a mistake shows before any time is spent.
pub fn read_jobs(options: &Options) -> Result<Vec<Job>, Failure> {
    if !options.file.is_dir() {
        return Ok(vec![read_job(&options.file, None, options)?]);
    }
    let paths = files_in(&options.file, &["txt", "csv"])?;
    if let Some(from) = options.from.as_ref().filter(|from| !from.is_dir()) {
        return Err(format!(
            "with a folder of boards --from is a folder, and {} is none",
            from.display()
        )
        .into());
    }
    for folder in [&options.save, &options.svg].into_iter().flatten() {
        fs::create_dir_all(folder)
            .map_err(|cause| format!("cannot make the folder {}: {cause}", folder.display()))?;
    }
    let name = |path: &Path| {
        path.file_name()
            .map(|name| name.to_string_lossy().into_owned())
    };
    paths
        .iter()
        .map(|path| read_job(path, name(path), options))
        .collect()
}

fn read_job(path: &Path, name: Option<String>, options: &Options) -> Result<Job, Failure> {
    let game = read_game(path, options.zero, options.rules.as_deref(), 0)?;
    let own = |given: &Option<PathBuf>, extension| match &name {
        Some(name) => given
            .as_ref()
            .map(|folder| folder.join(format!("{name}.{extension}"))),
        None => given.clone(),
    };
    let (from, save, svg) = (
        own(&options.from, "json"),
        own(&options.save, "json"),
        own(&options.svg, "svg"),
    );
    if svg
        .as_ref()
        .is_some_and(|svg| !has_extension(svg, "svg") || Some(svg) == save.as_ref())
    {
        return Err("--svg needs a name of its own that ends in .svg".into());
    }
    // What was saved before is taken up, so that no worse game is ever written over it.
    let from = from.filter(|from| name.is_none() || from.exists());
    let earlier = from.iter().chain(save.iter().filter(|save| save.exists()));
    let given = earlier
        .map(|path| read_moves(path, &game))
        .collect::<Result<_, _>>()?;
    [&save, &svg]
        .into_iter()
        .flatten()
        .try_for_each(|path| files::check_writable(path))?;
    Ok(Job {
        name,
        game,
        given,
        save,
        svg,
    })
}
