//! The protocol: a line in, and at most one line out.

use std::time::Instant;

use examples::Failure;
use gomoku_core::{Action, Color, Game, Opening, Point, Rules, Stage};

use crate::position::{Position, numbers};
use crate::settings::Settings;
use crate::thinker::{Interrupts, Thinker};

const ABOUT: &str = concat!(
    r#"name="gomoku-core", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the gomoku-core project", country="""#
);

/// More lines than the largest board has points and passes.
const MAX_LIST_LINES: usize = 2048;

/// A command whose lines run until `DONE`.
#[derive(Clone, Copy)]
enum List {
    Board,
    /// Yixin-Board's `BOARD` that asks for no move.
    QuietBoard,
    Swap2,
}

pub struct Brain {
    settings: Settings,
    thinker: Thinker,
    position: Option<Position>,
    list: Option<(List, Vec<String>)>,
    has_ended: bool,
}

pub fn is_interrupt(line: &str) -> bool {
    line.eq_ignore_ascii_case("END") || line.eq_ignore_ascii_case("YXSTOP")
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

impl Brain {
    pub fn new(interrupts: Interrupts) -> Self {
        Self {
            settings: Settings::default(),
            thinker: Thinker::new(interrupts),
            position: None,
            list: None,
            has_ended: false,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn answer(&mut self, line: &str) -> Option<String> {
        if is_interrupt(line) {
            self.thinker.interrupts.settle();
        }
        let start = Instant::now();
        let reply = self.obey(line, start);
        self.settings.spend(start.elapsed());
        reply.unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn obey(&mut self, line: &str, start: Instant) -> Result<Option<String>, Failure> {
        let (word, arguments) = first_word(line);
        let command = word.to_ascii_uppercase();
        self.settings.is_yixin |= word == "start" || command.starts_with("YX");
        let reply = match command.as_str() {
            "START" | "RECTSTART" => self.start(board_size(arguments)?)?,
            "RESTART" => self.start(self.position()?.size())?,
            "BEGIN" => self.reply_to(self.position()?, start)?,
            "TURN" => self.reply_to(self.after(arguments, Position::play)?, start)?,
            "PLAY" => {
                let position = self.after(arguments, Position::play)?;
                let point = position.parse(arguments)?;
                self.position.insert(position).name(point)
            }
            "TAKEBACK" => {
                self.position = Some(self.after(arguments, Position::take_back)?);
                "OK".into()
            }
            "ABOUT" => ABOUT.into(),
            "DONE" => return self.close_list(start),
            _ if self.take_silently(&command, arguments, line) => return Ok(None),
            _ => format!("UNKNOWN {word:.40} is not a command"),
        };
        // A manager that gives another command has given up on its list.
        self.list = None;
        Ok(Some(reply))
    }

    /// Takes a line that has no reply, and says whether it is one.
    fn take_silently(&mut self, command: &str, arguments: &str, line: &str) -> bool {
        match (command, &mut self.list) {
            ("" | "YXSTOP", _) => {}
            ("END", _) => self.has_ended = true,
            ("INFO", _) => {
                let (key, value) = first_word(arguments);
                self.settings.set(key, value);
            }
            ("BOARD", list) => *list = Some((List::Board, Vec::new())),
            ("YXBOARD", list) => *list = Some((List::QuietBoard, Vec::new())),
            ("SWAP2BOARD", list) => *list = Some((List::Swap2, Vec::new())),
            (_, Some((_, lines))) if lines.len() < MAX_LIST_LINES => lines.push(line.into()),
            (_, list) => return list.is_some(),
        }
        true
    }

    fn close_list(&mut self, start: Instant) -> Result<Option<String>, Failure> {
        let (list, lines) = self.list.take().ok_or("DONE must follow BOARD")?;
        let size = self.position()?.size();
        Ok(match list {
            List::Board => Some(self.reply_to(Position::from_lines(size, &lines)?, start)?),
            List::Swap2 => Some(self.swap2(Position::new(size)?, &lines, start)?),
            List::QuietBoard => {
                self.position = Some(Position::from_lines(size, &lines)?);
                None
            }
        })
    }

    fn start(&mut self, size: u8) -> Result<String, Failure> {
        // A `time_left` that comes before the first `START` is meant for this game.
        if self.position.replace(Position::new(size)?).is_some() {
            self.settings.start_game();
        }
        Ok("OK".into())
    }

    /// A copy, so that a command that fails changes nothing.
    fn position(&self) -> Result<Position, Failure> {
        Ok(self.position.clone().ok_or("START must come first")?)
    }

    fn after(
        &self,
        point: &str,
        change: fn(&mut Position, Option<Point>) -> Result<(), Failure>,
    ) -> Result<Position, Failure> {
        let mut position = self.position()?;
        let point = position.parse(point)?;
        change(&mut position, point)?;
        Ok(position)
    }

    fn rules(&self, size: u8, opening: Opening) -> Result<Rules, Failure> {
        self.settings.check_memory()?;
        Ok(self.settings.rules()?.size(size).opening(opening).build()?)
    }

    fn reply_to(&mut self, mut position: Position, start: Instant) -> Result<String, Failure> {
        let game = position.to_game(self.rules(position.size(), Opening::Free)?)?;
        let time = self.settings.thinking_time();
        let point = match self.thinker.choose(&game, start, time)? {
            Action::Place(point) => Some(point),
            _ => None,
        };
        position.play(point)?;
        Ok(self.position.insert(position).name(point))
    }

    fn swap2(
        &mut self,
        mut position: Position,
        lines: &[String],
        start: Instant,
    ) -> Result<String, Failure> {
        if ![0, 3, 5].contains(&lines.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
        }
        self.settings.has_played_swap2 = true;
        let mut game = Game::new(self.rules(position.size(), Opening::Swap2)?);
        for line in lines {
            if matches!(game.stage(), Some(Stage::Choose { .. })) {
                game.apply(Action::Defer)?;
            }
            let point = position.parse(line)?;
            position.play(point)?;
            game.apply(point.map_or(Action::Pass, Action::Place))?;
        }
        // A reply is at most three actions, which share the turn's time.
        let (seat, share) = (game.seat_to_act(), self.settings.thinking_time() / 3);
        let mut words = Vec::new();
        for actions in 1..=3 {
            if game.seat_to_act() != seat {
                break;
            }
            let action = self.thinker.choose(&game, start, share * actions)?;
            game.apply(action)?;
            match action {
                Action::Choose(Color::Black) => words.push("SWAP".into()),
                Action::Place(point) => {
                    position.play(Some(point))?;
                    words.push(position.name(Some(point)));
                }
                _ => {}
            }
        }
        self.position = Some(position);
        Ok(words.join(" "))
    }
}

fn board_size(arguments: &str) -> Result<u8, Failure> {
    let size = match numbers(arguments).as_deref() {
        Some(&[size]) => size,
        Some(&[width, height]) if width == height => width,
        Some(&[_, _]) => return Err("the board must be square".into()),
        _ => return Err(format!("`{arguments:.40}` is not a size").into()),
    };
    Ok(size
        .try_into()
        .map_err(|_| format!("no board has size {size}"))?)
}
