//! The frontend's side: someone else's bot as a player.

use std::fmt;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use tetris_core::{Action, Game, Move, Randomizer, Rules};

use super::message::{COLUMNS, FULL_RULES, FromBot, FromFrontend, ROWS, Target};
use super::position::Position;
use super::process::Process;
use crate::Failure;

/// How long a bot may take to answer, unless it is given another limit.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// A bot that has not yet searched may suggest nothing, and is asked again after this.
const RETRY: Duration = Duration::from_millis(10);

/// Why a bot has lost without being beaten.
#[derive(Clone, Debug)]
pub struct Forfeit(String);

impl fmt::Display for Forfeit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Forfeit {}

/// A bot in another process.
#[derive(Debug)]
pub struct Client {
    process: Process,
    patience: Duration,
    name: String,
    knows_full_rules: bool,
    /// What it has been told; `None` outside a game.
    position: Option<Position>,
    incoming: Vec<u16>,
    question: Option<Question>,
}

/// A move that has been asked for.
#[derive(Clone, Copy, Debug)]
struct Question {
    deadline: Instant,
    /// When to ask again, after an answer without a move.
    retry: Option<Instant>,
    had_no_move: bool,
}

impl Client {
    /// Starts `command` for games by `rules`. It has yet to [`greet`](Client::greet).
    pub fn launch(command: &str, rules: &Rules, patience: Duration) -> Result<Self, Failure> {
        let board = rules.empty_board();
        if board.width() != COLUMNS || board.height() > ROWS || !rules.pieces().is_empty() {
            let needs = format!("{COLUMNS} columns, up to {ROWS} rows and the seven tetrominoes");
            return Err(format!("the Tetris Bot Protocol needs rules with {needs}").into());
        }
        let process = Process::start(command);
        Ok(Self {
            process: process.map_err(|cause| format!("cannot run {command:?}: {cause}"))?,
            patience,
            name: excerpt(command),
            knows_full_rules: false,
            position: None,
            incoming: Vec::new(),
            question: None,
        })
    }

    /// Waits for the bot to introduce itself and to accept `rules`.
    pub fn greet(&mut self, rules: &Rules) -> Result<(), Forfeit> {
        let (name, features) = self.expect("`info`", |message| match message {
            FromBot::Info { name, features, .. } => Some((name, features)),
            _ => None,
        })?;
        if !name.is_empty() {
            self.name = excerpt(&name);
        }
        self.knows_full_rules = features.iter().any(|feature| feature == FULL_RULES);
        let has_bag = *rules.randomizer() == Randomizer::Bag;
        self.send(&FromFrontend::Rules {
            randomizer: if has_bag { "seven_bag" } else { "unknown" }.into(),
            tetris_core: self.knows_full_rules.then(|| rules.clone()),
        });
        self.expect("`ready`", |message| {
            matches!(message, FromBot::Ready).then_some(())
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn set_suspended(&self, suspended: bool) {
        self.process.set_suspended(suspended);
    }

    /// Tells the bot what it does not know of `game`, which has a falling piece. After garbage it
    /// has to start anew.
    pub fn show(&mut self, game: &Game) {
        let now = Position::of(game);
        match self.position.as_ref().map(|told| told.pieces_until(&now)) {
            Some(Some(pieces)) => {
                (pieces.iter()).for_each(|&piece| self.send(&FromFrontend::NewPiece { piece }));
            }
            told => {
                told.inspect(|_| self.send(&FromFrontend::Stop));
                self.send(&FromFrontend::Start(now.to_start()));
                self.incoming.clear();
            }
        }
        self.position = Some(now);
        if self.knows_full_rules && !game.incoming().eq(self.incoming.iter().copied()) {
            self.incoming = game.incoming().collect();
            let attacks = self.incoming.clone();
            self.send(&FromFrontend::Incoming { attacks });
        }
    }

    /// Asks for a move in `game`, unless that is done, and waits for it no longer than `wait`. The
    /// actions are legal, and the bot takes them as played.
    pub fn poll(&mut self, game: &Game, wait: Duration) -> Result<Option<Vec<Action>>, Forfeit> {
        let now = Instant::now();
        let mut question = self.question.unwrap_or_else(|| {
            self.show(game);
            Question {
                deadline: now + self.patience,
                retry: Some(now),
                had_no_move: false,
            }
        });
        if question.retry.take_if(|retry| *retry <= now).is_some() {
            self.send(&FromFrontend::Suggest);
        }
        let until = question.retry.unwrap_or(question.deadline).min(now + wait);
        match self.receive(until)? {
            Some(FromBot::Suggestion { moves }) if moves.is_empty() => {
                (question.retry, question.had_no_move) = (Some(Instant::now() + RETRY), true);
            }
            Some(FromBot::Suggestion { moves }) => {
                self.question = None;
                return self.accept(game, &moves).map(Some);
            }
            _ => {}
        }
        self.question = Some(question);
        match (Instant::now() < question.deadline, question.had_no_move) {
            (true, _) => Ok(None),
            (false, true) => Err(Forfeit("it suggests no move".into())),
            (false, false) => Err(self.silence("suggestion")),
        }
    }

    /// Gives back time that has passed outside the game, as in a pause.
    pub fn excuse(&mut self, time: Duration) {
        (self.question.iter_mut()).for_each(|question| question.deadline += time);
    }

    /// Takes the first legal one of `moves`.
    fn accept(&mut self, game: &Game, moves: &[Target]) -> Result<Vec<Action>, Forfeit> {
        let legal = |&target: &Target| Some((target, legal_move(game, target.to_move()?)?));
        let Some((target, (holds, listed))) = moves.iter().find_map(legal) else {
            return Err(Forfeit(format!(
                "it suggests an illegal move: {}",
                moves[0]
            )));
        };
        self.send(&FromFrontend::Play { target });
        let played = |mut told: Position| told.play(game.rules(), listed).is_ok().then_some(told);
        self.position = self.position.take().and_then(played);
        let hold = holds.then_some(Action::Hold);
        Ok(hold.into_iter().chain([Action::Place(listed)]).collect())
    }

    fn send(&self, message: &FromFrontend) {
        let line = serde_json::to_string(message).expect("a message has only text for keys");
        self.process.send(line);
    }

    /// The next message, if there is one by then.
    fn receive(&mut self, until: Instant) -> Result<Option<FromBot>, Forfeit> {
        let line = match self
            .process
            .receive(until.saturating_duration_since(Instant::now()))
        {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Forfeit(match self.process.post_mortem() {
                    (ending, last_words) if last_words.is_empty() => ending,
                    (ending, last_words) => format!("{ending}: {}", excerpt(&last_words)),
                }));
            }
        };
        match serde_json::from_str(&line) {
            Ok(FromBot::Error { reason }) => {
                Err(Forfeit(format!("it reports {}", excerpt(&reason))))
            }
            Ok(message) => Ok(Some(message)),
            Err(cause) => {
                let (line, cause) = (excerpt(&line), excerpt(&cause.to_string()));
                Err(Forfeit(format!(
                    "it sent `{line}`, which is no message: {cause}"
                )))
            }
        }
    }

    fn expect<T>(&mut self, what: &str, pick: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + self.patience;
        while Instant::now() < deadline {
            if let Some(found) = self.receive(deadline)?.and_then(&pick) {
                return Ok(found);
            }
        }
        Err(self.silence(what))
    }

    fn silence(&self, what: &str) -> Forfeit {
        Forfeit(format!("it sent no {what} within {:?}", self.patience))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.send(&FromFrontend::Quit);
    }
}

/// Whether it takes a hold, and the move. The rules know spins that a bot may not, so the cells
/// decide, and the spin counts only where there is a choice.
fn legal_move(game: &Game, wanted: Move) -> Option<(bool, Move)> {
    let (holds, mut game) = (
        game.piece()?.piece() != wanted.placement().piece(),
        game.clone(),
    );
    if holds {
        game.apply(Action::Hold).ok()?;
    }
    let on_the_cells = game
        .moves()
        .into_iter()
        .filter(|one| one.placement() == wanted.placement());
    let listed = on_the_cells.max_by_key(|one| (one.spin() == wanted.spin(), one.spin()))?;
    Some((holds, listed))
}

/// The start of a stranger's text, without anything that would steer a terminal.
fn excerpt(text: &str) -> String {
    text.chars()
        .filter(|sign| !sign.is_control())
        .take(100)
        .collect()
}
