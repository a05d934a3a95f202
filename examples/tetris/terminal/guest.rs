//! Someone else's bot in the second seat, by the Tetris Bot Protocol.

use std::time::{Duration, Instant};

use examples::Failure;
use examples::tetris::play::Play;
use examples::tetris::tbp::client::{Client, PATIENCE};
use tetris_core::{Gravity, Ratio, Rules, Seat, Status};

/// What a piece takes on average, so that `--pace` means the same as for our own bots.
const PRESSES_PER_PIECE: u32 = 4;
/// What fits on the floor of a well, after the number of the player.
const NAME_WIDTH: usize = 10;
const BANNER_WIDTH: usize = 30;

pub struct Guest {
    command: String,
    rules: Rules,
    /// The time from one of its pieces to the next.
    period: Duration,
    name: String,
    /// `Err` once it has forfeited the game on the screen.
    client: Result<Client, Failure>,
    /// Whether the client has been in a game.
    is_used: bool,
    waited: Duration,
    last_update: Instant,
}

fn period(presses_per_second: u16) -> Duration {
    Duration::from_secs(PRESSES_PER_PIECE.into()) / presses_per_second.into()
}

/// The protocol has no gravity, so a piece must not fall while the bot waits for its turn.
pub fn fair_rules(rules: &Rules, presses_per_second: u16) -> Result<Rules, Failure> {
    let per_row = rules.ticks_in(period(presses_per_second) + Duration::from_millis(700));
    let speed = Ratio::new(1, per_row.max(1).try_into()?);
    let rules = rules.to_builder().gravity(Gravity::Table(vec![speed]));
    Ok(rules.gravity_rise(None).build()?)
}

fn connect(command: &str, rules: &Rules) -> Result<Client, Failure> {
    let mut client = Client::launch(command, rules, PATIENCE)?;
    let greeted = client.greet(rules);
    greeted.map_err(|cause| format!("{} cannot play: {cause}", client.name()))?;
    Ok(client)
}

impl Guest {
    pub fn invite(command: &str, rules: &Rules, presses_per_second: u16) -> Result<Self, Failure> {
        let client = connect(command, rules)?;
        Ok(Self {
            command: command.into(),
            rules: rules.clone(),
            period: period(presses_per_second),
            name: client.name().chars().take(NAME_WIDTH).collect(),
            client: Ok(client),
            is_used: false,
            waited: Duration::ZERO,
            last_update: Instant::now(),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Why it has forfeited, if it has, in lines that fit over a field.
    pub fn forfeit(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let cause = self.client.as_ref().err();
        let text = cause.map_or(String::new(), |cause| format!("The bot forfeits: {cause}"));
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < BANNER_WIDTH => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// The title screen offers other modes too, and those are left to our own bots.
    pub fn is_in(&self, play: &Play) -> bool {
        play.arena().games().len() == 2 && *play.game().rules() == self.rules
    }

    /// Takes the second seat of a new game. It is started anew, whatever became of it in the last.
    pub fn join(&mut self, play: &mut Play) {
        if !self.is_in(play) {
            return;
        }
        if std::mem::replace(&mut self.is_used, true) {
            self.client = connect(&self.command, &self.rules);
        }
        self.waited = Duration::ZERO;
        play.dismiss_bots();
    }

    pub fn update(&mut self, play: &mut Play, elapsed: Duration) {
        if !self.is_in(play) {
            return;
        }
        let passed = std::mem::replace(&mut self.last_update, Instant::now()).elapsed();
        let game = &play.arena().games()[Seat::Second.index()];
        let Ok(client) = &mut self.client else {
            return play.forfeit(Seat::Second);
        };
        // Some bots think without end, and fill the memory.
        client.set_suspended(game.status() != Status::Playing);
        if game.status() != Status::Playing || game.piece().is_none() {
            return client.excuse(passed);
        }
        client.excuse(passed.saturating_sub(elapsed));
        self.waited += elapsed;
        // A piece that appears on the stack would lock by itself.
        if self.waited < self.period && game.landing() != game.piece() {
            return client.show(game);
        }
        match client.poll(game, Duration::ZERO) {
            Ok(Some(actions)) => {
                (actions.into_iter()).for_each(|action| play.act_for(Seat::Second, action));
                self.waited = Duration::ZERO;
            }
            Ok(None) => {}
            Err(forfeit) => self.client = Err(forfeit.into()),
        }
    }
}
