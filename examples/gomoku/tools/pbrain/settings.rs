//! What `INFO` sets: the rules, the clocks and the memory.

use std::time::Duration;

use examples::Failure;
use gomoku_core::{Rules, RulesBuilder, WinRule};

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move may take this share of the game's remaining time.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// The whole process, with room to spare. The bot's tables have a fixed size.
const MEMORY_NEEDED: i64 = 16 << 20;

const EXACTLY_FIVE: i64 = 1;
const CONTINUOUS: i64 = 2;
const RENJU: i64 = 4;
const CARO: i64 = 8;
const OMOK: i64 = 16;

#[derive(Default)]
pub struct Settings {
    turn: Option<Duration>,
    whole_game: Option<Duration>,
    left: Option<Duration>,
    /// Whether the manager keeps the clock, and sends `time_left`.
    is_told_time: bool,
    memory: i64,
    rule: i64,
    show_detail: Option<bool>,
    /// Yixin-Board numbers its rules, where other managers send a bit mask.
    pub is_yixin: bool,
    pub has_played_swap2: bool,
}

impl Settings {
    /// Unknown keys and unreadable values are ignored, since `INFO` has no reply.
    pub fn set(&mut self, key: &str, value: &str) {
        let Ok(value) = value.parse::<i64>() else {
            return;
        };
        let time = Duration::from_millis(value.try_into().unwrap_or(0));
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn = Some(time),
            "timeout_match" => self.whole_game = (value > 0).then_some(time),
            "time_left" => (self.left, self.is_told_time) = (Some(time), true),
            "max_memory" => self.memory = value,
            "show_detail" => self.show_detail = Some(value != 0),
            "rule" => self.rule = value,
            _ => {}
        }
    }

    /// Yixin-Board sends `time_left` and then `START` before every move, so what was told stands.
    /// Whether to tell the depth, value and line of a search.
    pub fn shows_search(&self) -> bool {
        self.show_detail.unwrap_or(self.is_yixin)
    }

    pub fn start_game(&mut self) {
        self.left = self.left.filter(|_| self.is_told_time);
    }

    /// Keeps the game's clock for a manager that does not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.time_left().map(|left| left.saturating_sub(time));
    }

    /// How long to search for one reply. The margin covers the last step, the pipe and a busy host.
    pub fn thinking_time(&self) -> Duration {
        let with_margin = |limit: Duration| {
            let margin = Duration::from_millis(6) + limit / 25;
            limit.saturating_sub(margin.min(Duration::from_millis(500)))
        };
        let turn = with_margin(self.turn.unwrap_or(DEFAULT_TURN));
        let share = |left| with_margin(left) / MOVES_TO_PLAN_FOR;
        self.time_left().map_or(turn, |left| turn.min(share(left)))
    }

    fn time_left(&self) -> Option<Duration> {
        self.left.or(self.whole_game)
    }

    pub fn check_memory(&self) -> Result<(), Failure> {
        if (1..MEMORY_NEEDED).contains(&self.memory) {
            return Err(format!("max_memory must be at least {MEMORY_NEEDED}").into());
        }
        Ok(())
    }

    pub fn rules(&self) -> Result<RulesBuilder, Failure> {
        let mask = match self.rule {
            2 if self.is_yixin => RENJU,
            // Freestyle with a swap opening, as Rapfi numbers it.
            5 | 6 if self.is_yixin || self.has_played_swap2 => 0,
            mask => mask & !CONTINUOUS,
        };
        let rules = match (mask & !EXACTLY_FIVE, mask & EXACTLY_FIVE != 0) {
            (0, false) => Rules::freestyle().to_builder(),
            (0, true) => Rules::standard().to_builder(),
            (RENJU, _) => Rules::renju().to_builder(),
            (CARO, true) => Rules::caro().to_builder(),
            (CARO, false) => (Rules::caro().to_builder())
                .black_win(WinRule::UnblockedFiveOrMore)
                .white_win(WinRule::UnblockedFiveOrMore),
            (OMOK, _) => Rules::omok().to_builder(),
            _ => return Err(format!("rule {} is not supported", self.rule).into()),
        };
        // Few managers take a pass.
        Ok(rules.allow_pass(false))
    }
}
