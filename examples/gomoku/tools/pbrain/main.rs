//! The bot as a Gomocup brain: a manager such as Piskvork drives it over standard input and output.

mod brain;
mod position;
mod settings;
#[cfg(test)]
mod tests;
mod thinker;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

use brain::Brain;
use thinker::Interrupts;

/// Well above any command. The rest of a longer line is skipped.
const MAX_LINE_BYTES: u64 = 4096;

fn main() -> ExitCode {
    let served = serve(io::BufReader::new(io::stdin()), io::stdout());
    examples::exit(served.map_err(Into::into))
}

/// Answers commands until `END` or the end of the input.
fn serve(mut input: impl BufRead + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let interrupts = Interrupts::default();
    let mut brain = Brain::new(interrupts.clone());
    // A thread of its own sees an `END` that arrives during a long search.
    let (sender, lines) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        while let Some(line) = read_line(&mut input) {
            if brain::is_interrupt(&line) {
                interrupts.raise();
            }
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    for line in lines {
        if let Some(reply) = brain.answer(&line) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
        if brain.has_ended() {
            break;
        }
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)
        .ok()?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let line = String::from_utf8_lossy(&line);
    (length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned())
}
