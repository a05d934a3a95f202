//! Another program, which may stop reading, write without end or die at any time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::message::MAX_LINE_BYTES;

/// How long a program gets to end by itself.
const GRACE: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    /// Gives the last lines of its standard error, which must not reach a game's screen.
    complaints: Option<JoinHandle<String>>,
}

/// The lines of `source`. One beyond the limit comes in parts.
pub fn lines(source: impl Read) -> impl Iterator<Item = String> {
    let mut source = BufReader::new(source);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = source
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line);
        (length.ok()? > 0).then(|| encoding_rs::UTF_8.decode(&line).0.trim().to_owned())
    })
    .filter(|line| !line.is_empty())
}

impl Process {
    /// `command` is a program and its arguments, quoted as in a shell.
    pub fn start(command: &str) -> io::Result<Self> {
        let words = match std::path::Path::new(command).is_file() {
            true => vec![command.to_owned()],
            false => shlex::split(command).ok_or(io::Error::other("a quote is not closed"))?,
        };
        let (program, arguments) = words.split_first().ok_or(io::Error::other("it is empty"))?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // A script's children are then stopped and ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::Error::other("it has no pipes"));
        };
        let ((input, unsent), (read, output)) = (mpsc::channel::<String>(), mpsc::sync_channel(16));
        thread::spawn(move || {
            unsent
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || lines(stdout).try_for_each(|line| read.send(line)));
        let is_telling = |line: &String| !line.starts_with("note: ");
        let last_words = move || lines(stderr).filter(is_telling).last().unwrap_or_default();
        Ok(Self {
            child,
            input,
            output,
            complaints: Some(thread::spawn(last_words)),
        })
    }

    /// A program that has died is found out at the next [`Process::receive`].
    pub fn send(&self, line: String) {
        _ = self.input.send(line + "\n");
    }

    pub fn receive(&self, wait: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(wait)
    }

    /// How it has ended, once its output has, and the last thing that it complained of.
    pub fn post_mortem(&mut self) -> (String, String) {
        let start = Instant::now();
        let is_silent = |it: &Self| it.complaints.as_ref().is_none_or(JoinHandle::is_finished);
        while !(self.has_ended() && is_silent(self)) && start.elapsed() < GRACE {
            thread::sleep(GRACE / 100);
        }
        let ending = match self.child.try_wait() {
            Ok(Some(status)) => format!("it ended ({status})"),
            _ => "it closed its output".into(),
        };
        let complaints = self.complaints.take_if(|reader| reader.is_finished());
        (
            ending,
            complaints
                .and_then(|reader| reader.join().ok())
                .unwrap_or_default(),
        )
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Keeps it from thinking, or lets it go on. Only Unix can.
    pub fn set_suspended(&self, _suspended: bool) {
        #[cfg(unix)]
        self.signal(match _suspended {
            true => rustix::process::Signal::STOP,
            false => rustix::process::Signal::CONT,
        });
    }

    #[cfg(unix)]
    fn signal(&self, signal: rustix::process::Signal) {
        _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            signal,
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.set_suspended(false);
        let deadline = Instant::now() + GRACE;
        let left = || deadline.checked_duration_since(Instant::now());
        while left().is_some_and(|left| self.receive(left).is_ok()) {}
        #[cfg(unix)]
        self.signal(rustix::process::Signal::KILL);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
