//! Gomoku in a window or a browser, against the bot or another person.

mod app;
mod board_view;
mod reviewer;
mod scene;
mod settings;
mod sidebar;

use std::process::ExitCode;

use examples::Failure;

use crate::reviewer::Reviewer;

fn main() -> ExitCode {
    examples::exit(reviewer().map(|reviewer| examples::window::run(app::Gomoku::new(reviewer))))
}

/// The review of the record that the command line names.
#[cfg(not(target_arch = "wasm32"))]
fn reviewer() -> Result<Option<Reviewer>, Failure> {
    use clap::Parser;
    use examples::gomoku::{RecordChoice, open_record};

    /// Five in a row in a window.
    #[derive(Parser)]
    #[command(name = "gomoku_window")]
    struct Options {
        /// A record to review: SGF, .psq, a pos string, a move list, PlayOK text or a RenjuNet .rif
        file: Option<std::path::PathBuf>,
        #[command(flatten)]
        choice: RecordChoice,
    }

    let Options {
        file: Some(file),
        choice,
    } = Options::parse()
    else {
        return Ok(None);
    };
    let reviewer = Reviewer::new(&open_record(&file, &choice)?.1);
    Ok(Some(reviewer.ok_or(format!(
        "{} has no move to review",
        file.display()
    ))?))
}

#[cfg(target_arch = "wasm32")]
fn reviewer() -> Result<Option<Reviewer>, Failure> {
    Ok(None)
}
