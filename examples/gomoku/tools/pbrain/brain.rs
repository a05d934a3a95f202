//! The protocol: a line in, and its reply out.

use std::time::Instant;

use examples::Failure;
use gomoku_core::{Action, Opening, Plan, Point, Rules};

use crate::position::{Position, numbers};
use crate::settings::Settings;
use crate::thinker::{Interrupt, Interrupts, Show, Thinker};
use crate::{report, swap2};

const ABOUT: &str = concat!(
    r#"name="gomoku-core", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the gomoku-core project", country="""#
);

/// Well above any command.
pub const MAX_LINE_BYTES: usize = 4096;

/// More lines than the largest board has points and passes.
const MAX_LIST_LINES: usize = 2048;

/// Sends the manager a line at once.
type Say<'a> = &'a mut dyn FnMut(String);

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
    /// With its lines so far, or the limit that they passed: only `DONE` may be answered.
    list: Option<(List, Result<Vec<String>, String>)>,
    has_ended: bool,
}

/// The interrupt that `line` is, if it is one.
pub fn interrupt(line: &str) -> Option<Interrupt> {
    let line = line.to_ascii_lowercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["end"] => Some(Interrupt::End),
        ["yxstop"] | ["info", "timeout_turn", "0"] => Some(Interrupt::MoveNow),
        _ => None,
    }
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

    pub fn answer(&mut self, line: &str, say: Say) {
        if let Some(interrupt) = interrupt(line) {
            self.thinker.interrupts.settle(interrupt);
        }
        let start = Instant::now();
        let reply = self.obey(line, start, say);
        self.settings.spend(start.elapsed());
        let reply = reply.unwrap_or_else(|cause| Some(format!("ERROR {cause}")));
        reply.into_iter().for_each(say);
    }

    fn obey(&mut self, line: &str, start: Instant, say: Say) -> Result<Option<String>, Failure> {
        let (word, arguments) = first_word(line.trim());
        let command = word.to_ascii_uppercase();
        if line.len() > MAX_LINE_BYTES {
            let cause = format!("a line has at most {MAX_LINE_BYTES} bytes");
            return match &mut self.list {
                _ if command == "INFO" => Ok(None),
                Some((_, lines)) => {
                    *lines = Err(cause);
                    Ok(None)
                }
                None => Err(cause.into()),
            };
        }
        self.settings.is_yixin |= word == "start" || command.starts_with("YX");
        let reply = match command.as_str() {
            "START" | "RECTSTART" => self.start(board_size(arguments)?)?,
            "RESTART" => self.start(self.position()?.size())?,
            "BEGIN" => self.reply_to(self.position()?, 1, start, say)?,
            "TURN" => self.reply_to(self.after(arguments, Position::play)?, 1, start, say)?,
            "PLAY" => {
                let position = self.after(arguments, Position::play)?;
                let point = position.parse(arguments)?;
                self.position.insert(position).name(point)
            }
            "TAKEBACK" => {
                self.position = Some(self.after(arguments, Position::take_back)?);
                "OK".into()
            }
            "YXNBEST" => {
                let lines = arguments
                    .parse()
                    .map_err(|_| "YXNBEST takes a number of moves")?;
                self.reply_to(self.position()?, lines, start, say)?
            }
            "YXSHOWFORBID" => {
                let position = self.position()?;
                position.forbidden(&self.rules(position.size(), Opening::Free)?)
            }
            "YXSWAP2STEP1" => {
                self.yixin_swap2(Position::new(self.position()?.size())?, 0, start)?
            }
            "YXSWAP2STEP2" => self.yixin_swap2(self.position()?, 3, start)?,
            "YXSWAP2STEP3" => self.yixin_swap2(self.position()?, 5, start)?,
            "ABOUT" => ABOUT.into(),
            "DONE" => return self.close_list(start, say),
            _ if self.take_silently(&command, arguments, line.trim()) => return Ok(None),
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
            ("BOARD", list) => *list = Some((List::Board, Ok(Vec::new()))),
            ("YXBOARD", list) => *list = Some((List::QuietBoard, Ok(Vec::new()))),
            ("SWAP2BOARD", list) => *list = Some((List::Swap2, Ok(Vec::new()))),
            (_, Some((_, Ok(lines)))) if lines.len() < MAX_LIST_LINES => lines.push(line.into()),
            (_, Some((_, lines @ Ok(_)))) => {
                *lines = Err(format!("a list has at most {MAX_LIST_LINES} lines"));
            }
            (_, list) => return list.is_some(),
        }
        true
    }

    fn close_list(&mut self, start: Instant, say: Say) -> Result<Option<String>, Failure> {
        let (list, lines) = self.list.take().ok_or("DONE must follow BOARD")?;
        let (size, lines) = (self.position()?.size(), lines?);
        Ok(match list {
            List::Board => {
                Some(self.reply_to(Position::from_lines(size, &lines)?, 1, start, say)?)
            }
            List::Swap2 => Some(self.swap2_board(Position::new(size)?, &lines, start)?),
            List::QuietBoard => {
                self.position = Some(Position::from_lines(size, &lines)?);
                None
            }
        })
    }

    fn start(&mut self, size: u8) -> Result<String, Failure> {
        self.position = Some(Position::new(size)?);
        self.settings.start_game();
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

    fn reply_to(
        &mut self,
        mut position: Position,
        lines: usize,
        start: Instant,
        say: Say,
    ) -> Result<String, Failure> {
        let game = position.to_game(self.rules(position.size(), Opening::Free)?)?;
        let time = self.settings.thinking_time();
        let mut show = |plans: &[Plan], nodes| {
            report::lines(&position, plans, nodes, start.elapsed())
                .into_iter()
                .for_each(&mut *say);
        };
        let show = self.settings.shows_search().then_some::<Show>(&mut show);
        let point = match self.thinker.analyse(&game, start, time, lines, show)? {
            Action::Place(point) => Some(point),
            _ => None,
        };
        position.play(point)?;
        Ok(self.position.insert(position).name(point))
    }

    fn swap2_board(
        &mut self,
        mut position: Position,
        lines: &[String],
        start: Instant,
    ) -> Result<String, Failure> {
        if !swap2::STONES.contains(&lines.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
        }
        for line in lines {
            position.play(position.parse(line)?)?;
        }
        let actions = self.swap2(&position, lines.len(), start)?;
        let reply = swap2::gomocup_reply(&mut position, &actions)?;
        self.position = Some(position);
        Ok(reply)
    }

    fn yixin_swap2(
        &mut self,
        mut position: Position,
        stones: usize,
        start: Instant,
    ) -> Result<String, Failure> {
        let actions = self.swap2(&position, stones, start)?;
        let reply = swap2::yixin_reply(&mut position, &actions)?;
        self.position = Some(position);
        Ok(reply)
    }

    fn swap2(
        &mut self,
        position: &Position,
        count: usize,
        start: Instant,
    ) -> Result<Vec<Action>, Failure> {
        let stones = position.stones_in_turn();
        if (stones.len(), position.stone_count()) != (count, count) {
            return Err(format!("this step takes {count} stones, black and white by turns").into());
        }
        self.settings.has_played_swap2 = true;
        let rules = self.rules(position.size(), Opening::Swap2)?;
        let time = self.settings.thinking_time();
        swap2::turn(&mut self.thinker, rules, &stones, start, time)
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
