//! Runs a game in the terminal: the loop, the size check and putting the terminal back.

mod viewer;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture, Event,
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, KeyboardEnhancementFlags, MouseButton,
    MouseEvent, MouseEventKind, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};

pub use self::viewer::{Caption, Picture, watch};
use crate::Failure;

const FRAME: Duration = Duration::from_millis(16);

/// What the player did. Letters arrive in lower case, and positions count from the corner of the
/// area that the game draws in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserInput {
    /// A key went down or repeated, and no release will follow.
    Key(KeyCode),
    /// A key went down, and [`UserInput::KeyUp`] will follow. Only for games that ask for held
    /// keys, in terminals that report them.
    KeyDown(KeyCode),
    /// A held key came up.
    KeyUp(KeyCode),
    /// The mouse moved here.
    Hover(Position),
    /// The left button went down here.
    Click(Position),
    /// Input stops reaching the game for now, so releases may be missed.
    Interrupted,
}

/// A game on the screen. `q` and Ctrl-C quit, and never reach it.
pub trait App {
    /// Whether to report keys going down and up, where the terminal can.
    const HELD_KEYS: bool = false;

    /// The columns and rows that [`App::draw`] needs.
    fn size(&self) -> Size;

    /// Whether the player is typing text. Letters then keep their case, and `q` is one of them.
    fn is_typing(&self) -> bool {
        false
    }

    /// Reacts to the player.
    fn input(&mut self, input: UserInput);

    /// Lets time pass. Called once a frame, except while the terminal is too small.
    fn update(&mut self, _elapsed: Duration) {}

    /// Draws into `area`, which is as large as [`App::size`] asked.
    fn draw(&self, frame: &mut Frame, area: Rect);
}

/// Plays `app` until the player quits.
pub fn run<A: App>(app: &mut A) -> Result<(), Failure> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("this game needs a terminal; `cargo run --example tour` runs without".into());
    }
    let mut screen = Screen::open(A::HELD_KEYS)?;
    let mut last_frame = Instant::now();
    loop {
        let area = screen.draw(app)?;
        let next_frame = last_frame + FRAME;
        while event::poll(next_frame.saturating_duration_since(Instant::now()))? {
            match event::read()? {
                Event::Key(key) if app.is_typing() && area.is_some() && is_text(key) => {
                    app.input(UserInput::Key(key.code));
                }
                Event::Key(key) if quits(key) => return Ok(()),
                event => {
                    if let Some(input) = screen.translate(&event, area) {
                        app.input(input);
                    }
                }
            }
        }
        let now = Instant::now();
        match area {
            Some(_) => app.update(now - last_frame),
            None => app.input(UserInput::Interrupted),
        }
        last_frame = now;
    }
}

/// A seed for a player who chose none, short enough to note down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Draws a boxed message over the middle of `area`.
pub fn banner(frame: &mut Frame, area: Rect, lines: &[&str]) {
    let lines: Vec<Line> = lines.iter().copied().map(Line::from).collect();
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let place = centred(area, Size::new(widest as u16 + 4, lines.len() as u16 + 2));
    let message = Paragraph::new(lines).centered().block(Block::bordered());
    frame.render_widget(Clear, place);
    frame.render_widget(message.bold().white().on_black(), place);
}

/// One line of help for each key and what it does.
pub fn key_help(keys: &[(&str, &str)]) -> Vec<Line<'static>> {
    let widest = keys.iter().map(|(key, _)| key.chars().count()).max();
    let width = widest.unwrap_or(0);
    keys.iter()
        .map(|(key, effect)| {
            let key = format!("{key:<width$}  ").bold().cyan();
            Line::from(vec![key, effect.to_string().into()])
        })
        .collect()
}

fn centred(area: Rect, size: Size) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    Rect::new(x, y, size.width, size.height).intersection(area)
}

fn is_text(key: KeyEvent) -> bool {
    let is_plain = key.modifiers.difference(KeyModifiers::SHIFT).is_empty();
    is_plain && key.kind != KeyEventKind::Release && matches!(key.code, KeyCode::Char(_))
}

fn quits(key: KeyEvent) -> bool {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        _ if key.kind == KeyEventKind::Release => false,
        KeyCode::Char('c') => control,
        code => matches!(code, KeyCode::Char('q' | 'Q')),
    }
}

/// The terminal in game mode, for as long as this value lives.
struct Screen {
    terminal: DefaultTerminal,
    held_keys: bool,
}

impl Screen {
    fn open(wants_held_keys: bool) -> io::Result<Self> {
        let mut screen = Self {
            terminal: ratatui::try_init()?,
            held_keys: false,
        };
        execute!(io::stdout(), EnableMouseCapture, EnableFocusChange)?;
        if wants_held_keys && terminal::supports_keyboard_enhancement().unwrap_or(false) {
            let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
            execute!(io::stdout(), PushKeyboardEnhancementFlags(flags))?;
            screen.held_keys = true;
        }

        // The hook that ratatui set leaves the game's screen before the panic message prints.
        // Keyboard modes belong to that screen, so they are undone first.
        let held_keys = screen.held_keys;
        let leave_screen_and_print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            stop_input_reports(held_keys);
            leave_screen_and_print(panic);
        }));
        Ok(screen)
    }

    /// Draws the game and gives its area, or asks for more room.
    fn draw(&mut self, app: &impl App) -> io::Result<Option<Rect>> {
        let size = app.size();
        let mut drawn = None;
        self.terminal.draw(|frame| {
            let area = centred(frame.area(), size);
            if area.as_size() == size {
                app.draw(frame, area);
                drawn = Some(area);
            } else {
                let Size { width, height } = size;
                let text = format!("too small\nResize to {width} x {height}, or press q to quit.");
                frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), frame.area());
            }
        })?;
        Ok(drawn)
    }

    fn translate(&self, event: &Event, area: Option<Rect>) -> Option<UserInput> {
        let area = area?;
        match *event {
            Event::Key(key) => self.translate_key(key),
            Event::Mouse(mouse) => translate_mouse(mouse, area),
            Event::FocusLost => Some(UserInput::Interrupted),
            _ => None,
        }
    }

    fn translate_key(&self, key: KeyEvent) -> Option<UserInput> {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        match (self.held_keys, key.kind) {
            (true, KeyEventKind::Press) => Some(UserInput::KeyDown(code)),
            (true, KeyEventKind::Release) => Some(UserInput::KeyUp(code)),
            (false, KeyEventKind::Press | KeyEventKind::Repeat) => Some(UserInput::Key(code)),
            _ => None,
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            stop_input_reports(self.held_keys);
            ratatui::restore();
        }
    }
}

fn translate_mouse(mouse: MouseEvent, area: Rect) -> Option<UserInput> {
    let x = mouse.column.checked_sub(area.x)?;
    let y = mouse.row.checked_sub(area.y)?;
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(UserInput::Click(Position::new(x, y))),
        MouseEventKind::Moved => Some(UserInput::Hover(Position::new(x, y))),
        _ => None,
    }
}

/// Errors are dropped: this runs on the way out, with nowhere left to report them.
fn stop_input_reports(held_keys: bool) {
    let mut out = io::stdout();
    if held_keys {
        let _ = execute!(out, PopKeyboardEnhancementFlags);
    }
    let _ = execute!(out, DisableMouseCapture, DisableFocusChange, cursor::Show);
}
