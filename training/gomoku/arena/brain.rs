//! Another program that speaks the Gomocup protocol, as a player.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use gomoku_core::{Action, Game, Point};

use crate::common::Failure;
use crate::player::Player;

/// A brain that is silent for this long beyond its time has hung.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Brain {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    turn_time: Duration,
    /// The moves of this game that it knows of.
    known: usize,
}

impl Brain {
    pub fn start(program: &str, turn_time: Duration) -> Result<Self, Failure> {
        let spawned = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = spawned.map_err(|error| format!("{program}: {error}"))?;
        let (input, lines) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or("no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(lines)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Ok(Self {
            child,
            input,
            output,
            turn_time,
            known: 0,
        })
    }

    /// Sends `command`, and returns the first line of the answer that is no remark.
    fn ask(&mut self, command: &str) -> Result<String, Failure> {
        self.input.write_all(command.as_bytes())?;
        loop {
            let line = self.output.recv_timeout(self.turn_time + PATIENCE);
            let line = line.map_err(|_| "the brain does not answer")?;
            if !["MESSAGE", "DEBUG", "INFO"]
                .iter()
                .any(|remark| line.starts_with(remark))
            {
                return Ok(line.trim().into());
            }
        }
    }
}

impl Player for Brain {
    fn begin(&mut self, game: &Game, _seed: u64) -> Result<(), Failure> {
        let rule = match game.rules().preset_name() {
            Some("freestyle") => 0,
            Some("standard") => 1,
            Some("renju") => 4,
            Some("caro") => 9,
            _ => return Err("the Gomocup protocol has no code for these rules".into()),
        };
        self.known = 0;
        let (size, time) = (game.rules().size(), self.turn_time.as_millis());
        // The second START waits for whatever the settings make it load.
        let start = format!("START {size}\n");
        for command in [
            start.clone(),
            format!("INFO rule {rule}\nINFO timeout_turn {time}\nINFO timeout_match 0\n{start}"),
        ] {
            let answer = self.ask(&command)?;
            if answer != "OK" {
                return Err(format!("the brain answers START with {answer:?}").into());
            }
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Action, Failure> {
        let moves = Vec::from_iter(game.moves_played());
        let command = match moves.last() {
            Some(last) if self.known > 0 && self.known + 1 == moves.len() => {
                format!("TURN {},{}\n", last.x(), last.y())
            }
            _ => {
                let owner = |point| {
                    if game.board().get(point) == Some(game.to_move()) {
                        1
                    } else {
                        2
                    }
                };
                let stones = moves
                    .iter()
                    .map(|&point| format!("{},{},{}\n", point.x(), point.y(), owner(point)));
                format!("BOARD\n{}DONE\n", String::from_iter(stones))
            }
        };
        self.known = moves.len() + 1;
        let answer = self.ask(&command)?;
        match answer
            .split_once(',')
            .map(|(x, y)| (x.trim().parse(), y.trim().parse()))
        {
            Some((Ok(x), Ok(y))) => Ok(Action::Place(Point::new(x, y))),
            _ if answer == "-1,-1" => Ok(Action::Pass),
            _ => Err(format!("the brain answers {answer:?} for a move").into()),
        }
    }

    /// Rapfi drops a command that arrives before its search thread has wound up.
    fn rest(&mut self) {
        thread::sleep(Duration::from_millis(3));
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
