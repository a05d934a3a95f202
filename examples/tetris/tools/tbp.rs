//! Our bot for other people's frontends, by the Tetris Bot Protocol.

use std::io::{Write, stdin, stdout};
use std::process::ExitCode;
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use clap::Parser;
use examples::Failure;
use examples::tetris::tbp::message::{COLUMNS, FULL_RULES, FromBot, FromFrontend, Target};
use examples::tetris::tbp::position::Position;
use examples::tetris::tbp::{process, without_gravity};
use tetris_core::{Bot, Game, Move, Rules, Strength};

/// However soon a move is asked for, it has had this much thought: a few milliseconds.
const LEAST_STEPS: u32 = 400;

/// A bot that speaks the Tetris Bot Protocol (TBP) on standard input and output.
///
/// The expert thinks on one thread for as long as the frontend waits.
#[derive(Parser)]
#[command(name = "tetris_tbp")]
struct Options {
    /// easy, medium, hard or expert
    #[arg(long, default_value = "expert")]
    strength: Strength,
    /// Think for so many steps a move, however long the frontend waits
    #[arg(long)]
    steps: Option<u32>,
    /// The rules to play by, unless the frontend tells its own: a preset, or a TOML file
    #[arg(long, default_value = "guideline")]
    rules: String,
}

fn main() -> ExitCode {
    examples::exit(run(Options::parse()))
}

fn run(options: Options) -> Result<(), Failure> {
    let mut session = Session::new(options)?;
    let (sender, lines) = mpsc::sync_channel(16);
    thread::spawn(move || process::lines(stdin()).try_for_each(|line| sender.send(line)));
    say(&FromBot::Info {
        name: format!("tetris-core {}", session.options.strength),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "the tetris-core authors".into(),
        features: vec!["randomizer".into(), FULL_RULES.into()],
    })?;
    loop {
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) if session.think() => continue,
            Err(_) => lines.recv().ok(),
            Ok(line) => Some(line),
        };
        let answer = match line.map(|line| serde_json::from_str(&line)) {
            None | Some(Ok(FromFrontend::Quit)) => return Ok(()),
            Some(Ok(message)) => session.handle(message),
            Some(Err(cause)) => Err(format!("a line is no message: {cause}").into()),
        };
        match answer {
            Ok(answer) => answer.iter().try_for_each(say)?,
            Err(failure) => eprintln!("error: {failure}"),
        }
    }
}

fn say(message: &FromBot) -> Result<(), Failure> {
    Ok(writeln!(stdout(), "{}", serde_json::to_string(message)?)?)
}

struct Session {
    options: Options,
    rules: Rules,
    /// `None` outside a game, and after a message that made no sense of it.
    position: Option<Position>,
    incoming: Vec<u16>,
    /// The game that the bot thinks about; `None` once the position has changed.
    game: Option<Game>,
    /// Outlives a game, since a frontend starts anew whenever garbage rises.
    bot: Option<Bot>,
    steps: u32,
}

impl Session {
    fn new(options: Options) -> Result<Self, Failure> {
        let rules = examples::tetris::rules_file::named(&options.rules)?;
        Ok(Self {
            // Most frontends try a blocked spawn one row higher, and the others do not ask then.
            rules: playable(&rules.to_builder().spawn_retry(true).build()?)?,
            options,
            position: None,
            incoming: Vec::new(),
            game: None,
            bot: None,
            steps: 0,
        })
    }

    fn handle(&mut self, message: FromFrontend) -> Result<Option<FromBot>, Failure> {
        match message {
            FromFrontend::Rules { tetris_core, .. } => {
                let rules = playable(tetris_core.as_ref().unwrap_or(&self.rules));
                let reason = "unsupported_rules".into();
                let answer = rules.map(|rules| self.rules = rules);
                return Ok(Some(
                    answer.map_or(FromBot::Error { reason }, |()| FromBot::Ready),
                ));
            }
            FromFrontend::Suggest => {
                let moves = self.suggest().into_iter().map(Target::from).collect();
                return Ok(Some(FromBot::Suggestion { moves }));
            }
            FromFrontend::Unknown | FromFrontend::Quit => return Ok(None),
            _ => self.game = None,
        }
        match (message, self.position.take()) {
            (FromFrontend::Start(start), _) => {
                self.incoming.clear();
                self.position = Some(Position::from_start(start, &self.rules)?);
            }
            (FromFrontend::Play { target }, Some(mut position)) => {
                let played = target
                    .to_move()
                    .ok_or(format!("{target} is off the board"))?;
                position.play(&self.rules, played)?;
                self.position = Some(position);
            }
            (FromFrontend::NewPiece { piece }, Some(mut position)) => {
                position.add_piece(piece);
                self.position = Some(position);
            }
            (FromFrontend::Incoming { attacks }, position) => {
                (self.incoming, self.position) = (attacks, position);
            }
            _ => {}
        }
        Ok(None)
    }

    /// Does a step, and returns whether there is more to do.
    fn think(&mut self) -> bool {
        if self.game.is_none() {
            let Some(position) = &self.position else {
                return false;
            };
            match position.to_game(&self.rules, &self.incoming) {
                Ok(game) => self.turn_to(game),
                Err(failure) => {
                    eprintln!("error: {failure}");
                    self.position = None;
                    return false;
                }
            }
        }
        self.steps += 1;
        self.bot.as_mut().is_some_and(Bot::step)
    }

    fn turn_to(&mut self, game: Game) {
        let Options {
            strength, steps, ..
        } = self.options;
        match (&mut self.bot, steps) {
            (Some(bot), _) => bot.restart(&game),
            (None, None) if strength < Strength::Expert => {
                self.bot = Some(Bot::new(&game, strength))
            }
            (None, _) => {
                self.bot = Some(Bot::new(&game, strength).with_steps(steps.unwrap_or(u32::MAX)))
            }
        }
        (self.game, self.steps) = (Some(game), 0);
    }

    /// The best move, and then the lowest others, in case the frontend's rules refuse it.
    fn suggest(&mut self) -> Vec<Move> {
        while self.think() && self.steps < self.options.steps.map_or(LEAST_STEPS, |_| u32::MAX) {}
        let (Some(game), Some(bot)) = (&self.game, &self.bot) else {
            return Vec::new();
        };
        let best = bot.best().and_then(|plan| plan.target());
        let mut others: Vec<_> = game
            .moves()
            .iter()
            .filter(|&one| Some(one) != best)
            .collect();
        others.sort_by_key(|one| one.placement().corner().y() + one.placement().height());
        best.into_iter().chain(others.into_iter().take(8)).collect()
    }
}

fn playable(rules: &Rules) -> Result<Rules, Failure> {
    if rules.width() != COLUMNS || !rules.pieces().is_empty() {
        return Err(format!(
            "the protocol needs rules with {COLUMNS} columns and the seven tetrominoes"
        )
        .into());
    }
    Ok(without_gravity(rules)?)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn session() -> Session {
        Session::new(Options::parse_from(["tbp", "--steps", "60"])).unwrap()
    }

    fn tell(session: &mut Session, message: Value) -> Value {
        match session.handle(serde_json::from_value(message).unwrap()) {
            Ok(answer) => json!(answer),
            Err(failure) => failure.to_string().into(),
        }
    }

    /// `rows` are from the bottom up.
    fn start(rows: &[&str], queue: &str, hold: Value) -> Value {
        let cell = |sign| (sign != '.').then_some(sign);
        let mut board: Vec<Vec<_>> = rows
            .iter()
            .map(|row| row.chars().map(cell).collect())
            .collect();
        board.resize(40, vec![None; 10]);
        let queue: Vec<_> = queue.chars().collect();
        json!({"type": "start", "board": board, "queue": queue, "hold": hold, "combo": 0, "back_to_back": true})
    }

    #[test]
    fn it_holds_for_a_t_spin_and_follows_the_game() {
        let (session, suggest) = (&mut session(), json!({"type": "suggest"}));
        assert_eq!(
            tell(session, json!({"type": "rules", "novel": 1})),
            json!({"type": "ready"})
        );
        assert_eq!(tell(session, json!({"type": "novel"})), Value::Null);
        tell(
            session,
            start(&["GGG.GGGGGG", "GG...GGGGG", "GGG......."], "O", json!("T")),
        );
        let best = tell(session, suggest.clone())["moves"][0].take();
        let location = json!({"type": "T", "orientation": "south", "x": 3, "y": 1});
        assert_eq!(best, json!({"location": location, "spin": "full"}));

        tell(session, json!({"type": "play", "move": best}));
        tell(session, json!({"type": "new_piece", "piece": "O"}));
        let next = tell(session, suggest.clone())["moves"][0]["location"].take();
        assert_eq!(next["type"], "O");
        assert!(next["y"].as_i64().unwrap() <= 1, "the two rows are gone");
        tell(session, json!({"type": "stop"}));
        assert_eq!(tell(session, suggest)["moves"], json!([]));
    }

    #[test]
    fn a_message_that_makes_no_sense_is_named_and_ends_the_game() {
        let session = &mut session();
        assert_eq!(
            tell(session, start(&["GGG"], "T", Value::Null)),
            "row 0 has 3 cells, not 10"
        );
        tell(session, start(&[], "TS", Value::Null));
        let location = json!({"type": "I", "orientation": "north", "x": 3, "y": 0});
        let play = json!({"type": "play", "move": {"location": location, "spin": "none"}});
        assert_eq!(
            tell(session, play),
            "I is neither in play nor to be had by a hold"
        );
        assert_eq!(
            tell(session, json!({"type": "suggest"}))["moves"],
            json!([])
        );
        let narrow = json!({"type": "rules", "tetris_core": {"preset": "basic", "width": 6}});
        assert_eq!(tell(session, narrow)["reason"], "unsupported_rules");
    }
}
