//! The terminal in game mode: its events, the signals that end a game, and putting it back.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use ratatui::crossterm::event::{
    self, DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture, Event,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::{DefaultTerminal, Frame};
use signal_hook::consts::signal;

use crate::Failure;

pub struct Screen {
    /// Its own `drop` prints, which panics once the terminal has been closed.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: Receiver<io::Result<Event>>,
    signalled: Arc<AtomicBool>,
    /// Whether the kitty keyboard protocol is on.
    enhanced: bool,
}

impl Screen {
    pub fn open(wants_releases: bool) -> Result<Self, Failure> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(
                "this game needs a terminal; `cargo run --example tour` runs without".into(),
            );
        }
        let signalled = Arc::new(AtomicBool::new(false));
        for signal in [
            signal::SIGINT,
            signal::SIGTERM,
            #[cfg(unix)]
            signal::SIGHUP,
        ] {
            signal_hook::flag::register(signal, signalled.clone())?;
        }
        let (sender, events) = mpsc::sync_channel(1024);
        let mut screen = Self {
            terminal: ManuallyDrop::new(ratatui::try_init()?),
            events,
            signalled,
            enhanced: false,
        };
        execute!(io::stdout(), EnableMouseCapture, EnableFocusChange)?;
        if wants_releases && terminal::supports_keyboard_enhancement().unwrap_or(false) {
            let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
            execute!(io::stdout(), PushKeyboardEnhancementFlags(flags))?;
            screen.enhanced = true;
        }
        // On a terminal that has been closed, crossterm's reading never returns.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});

        // The hook that ratatui set leaves the game's screen before the panic message prints.
        // Keyboard modes belong to that screen, so they are undone first.
        let enhanced = screen.enhanced;
        let leave_screen_and_print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            stop_input_reports(enhanced);
            leave_screen_and_print(panic);
        }));
        Ok(screen)
    }

    /// Windows reports them unasked.
    pub fn reports_releases(&self) -> bool {
        self.enhanced || cfg!(windows)
    }

    /// Whether the terminal was closed, or the process was asked to end.
    pub fn is_signalled(&self) -> bool {
        self.signalled.load(Ordering::Relaxed)
    }

    /// The next event that comes before `deadline`.
    pub fn event(&self, deadline: Instant) -> io::Result<Option<Event>> {
        let patience = deadline.saturating_duration_since(Instant::now());
        self.events.recv_timeout(patience).ok().transpose()
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(paint).map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !thread::panicking() {
            stop_input_reports(self.enhanced);
            let _ = ratatui::try_restore();
        }
    }
}

/// Errors are dropped: this runs on the way out, with nowhere left to report them.
fn stop_input_reports(enhanced: bool) {
    let mut out = io::stdout();
    if enhanced {
        let _ = execute!(out, PopKeyboardEnhancementFlags);
    }
    let _ = execute!(out, DisableMouseCapture, DisableFocusChange, cursor::Show);
}
