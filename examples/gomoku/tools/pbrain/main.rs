//! The bot as a Gomocup brain: a manager such as Piskvork drives it over standard input and output.

mod brain;
mod position;
mod report;
mod settings;
mod swap2;
#[cfg(test)]
mod tests;
mod thinker;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

use brain::{Brain, MAX_LINE_BYTES};
use thinker::Interrupts;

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
            if let Some(interrupt) = brain::interrupt(&line) {
                interrupts.raise(interrupt);
            }
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    for line in lines {
        let mut said = Ok(());
        brain.answer(&line, &mut |reply| {
            if said.is_ok() {
                said = writeln!(output, "{reply}").and_then(|()| output.flush());
            }
        });
        said?;
        if brain.has_ended() {
            break;
        }
    }
    Ok(())
}

/// Of a line that is too long, this keeps only enough to refuse it.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let (mut line, most) = (Vec::new(), 2 * MAX_LINE_BYTES);
    let length = input.take(most as u64).read_until(b'\n', &mut line).ok()?;
    if length == most && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
    (length > 0).then(|| line.into_owned())
}
