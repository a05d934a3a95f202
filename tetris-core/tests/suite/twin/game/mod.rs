//! A whole game. Only the options and the seed's pieces and holes come from the crate.

mod entry;
mod moves;
mod reward;
mod stack;
mod tick;

use std::collections::VecDeque;

use tetris_core::{
    AfterQueue, Event, Game, Goal, Gravity, Handling, Leveling, Outcome, Phase, Piece, Rules,
    Status,
};

use super::Sight;
use super::falling::Falling;
use super::garbage::Waiting;
use super::grid::Grid;
use super::keys::Keys;
use crate::generate::{Start, Step};
use crate::helpers::{basic, deals};

/// No game is played further.
const MOST_PIECES: usize = 600;

pub struct Twin {
    rules: Rules,
    grid: Grid,
    stage: Stage,
    paused: bool,
    queue: VecDeque<Piece>,
    after_queue: VecDeque<Piece>,
    held: Option<Piece>,
    hold_used: bool,
    waiting: Waiting,
    /// The attacks of the last step that were not cancelled.
    pub sent: Vec<u32>,
    /// What a match adds to a clear: lines for the attackers, and then a quarter for each badge.
    pub boost: (u32, u32),
    combo: u32,
    chain: u32,
    /// TGM's factor for the combo.
    combo_factor: u64,
    /// The levels that TGM has given for pieces.
    piece_levels: u32,
    checks_passed: usize,
    garbage_cleared: u32,
    cheese_hole: Option<u8>,
    /// The holes of the game's last step.
    holes: VecDeque<u8>,
    timers: Timers,
    handling: Handling,
    keys: Keys,
    pub score: u64,
    lines: u32,
    pieces_locked: u64,
    ticks: u64,
}

/// What starts afresh with each piece.
#[derive(Default)]
struct Timers {
    /// Parts of a row fallen.
    fall: u64,
    hang: u16,
    on_ground: u16,
    restarted: bool,
    moves: u32,
    lowest: i32,
    /// The rows of the unbroken soft drop that the piece is in.
    soft_rows: u64,
    soft_ticks: u64,
}

#[derive(Clone, Copy)]
enum Stage {
    Falling(Falling),
    /// `rows` has a bit for each that goes.
    Clearing {
        ticks_left: u16,
        entry: u16,
        rows: u64,
    },
    Entering {
        ticks_left: u16,
    },
    Over(Outcome),
}

impl Twin {
    pub fn new(start: &Start) -> Self {
        // Dealt on another field with other moves, which must make no difference.
        let dealer = basic()
            .randomizer(start.rules.randomizer().clone())
            .pieces(start.rules.pieces().to_vec());
        let seeded = deals(Game::new(dealer.build().unwrap(), start.seed));
        let mut twin = Self {
            rules: start.rules.clone(),
            grid: (&start.board).into(),
            stage: Stage::Entering { ticks_left: 0 },
            paused: false,
            queue: start.queue.clone().into(),
            after_queue: match start.after_queue {
                AfterQueue::End => VecDeque::new(),
                _ => seeded.take(MOST_PIECES).collect(),
            },
            held: None,
            hold_used: false,
            waiting: Waiting::default(),
            sent: Vec::new(),
            boost: (0, 0),
            combo: 0,
            chain: 0,
            combo_factor: 1,
            piece_levels: 0,
            checks_passed: 0,
            garbage_cleared: 0,
            cheese_hole: None,
            holes: VecDeque::new(),
            timers: Timers::default(),
            handling: start.handling,
            keys: Keys::default(),
            score: start.score,
            lines: start.lines,
            pieces_locked: 0,
            ticks: 0,
        };
        twin.bring_next(true);
        twin
    }

    /// Plays a step that gave the game `events`. Returns whether it is accepted.
    pub fn run(&mut self, step: &Step, events: &[Event]) -> bool {
        self.sent.clear();
        self.holes.clear();
        for event in events {
            if let Event::GarbageRose { holes, .. } = event {
                self.holes.extend(holes.iter());
            }
        }
        match (step, self.status()) {
            (Step::Tick(input), status) => {
                if status == Status::Playing {
                    self.tick(*input);
                    let time_up = self.rules.goal() == Goal::Ticks(self.ticks);
                    if time_up && self.status() == Status::Playing {
                        self.cut_short(Outcome::GoalReached);
                    }
                }
                true
            }
            (_, Status::Over(_)) => false,
            (Step::Apply(action), _) => self.apply(*action),
            (Step::Edit(edit), _) => self.edit(edit),
        }
    }

    pub fn sight(&self) -> Sight {
        let piece = self.piece();
        Sight {
            status: self.status(),
            phase: self.phase(),
            piece: piece.map(|piece| (piece.piece, piece.spots(), piece.spin)),
            landing: piece.map(|piece| piece.landed(&self.grid).spots()),
            resets_left: piece
                .and(self.lock_delay())
                .map(|(_, resets)| resets.saturating_sub(self.timers.moves) as u8),
            preview: self
                .queue
                .iter()
                .chain(&self.after_queue)
                .copied()
                .take(self.rules.preview().into())
                .collect(),
            held: self.held,
            incoming: self.waiting.attacks(),
            travelling: self.waiting.len() - self.waiting.landed(self.ticks),
            garbage_cleared: self.garbage_cleared,
            grade: self.grade(),
            combo: self.combo,
            back_to_back: self.chain > 0,
            score: self.score,
            lines: self.lines,
            level: self.level(),
            pieces_locked: self.pieces_locked,
            ticks: self.ticks,
            grid: self.grid.clone(),
        }
    }

    pub fn status(&self) -> Status {
        match self.stage {
            Stage::Over(outcome) => Status::Over(outcome),
            _ if self.paused => Status::Paused,
            _ => Status::Playing,
        }
    }

    /// How near the player is to losing.
    pub fn danger(&self) -> u32 {
        self.grid.stack_height() + self.waiting.len()
    }

    fn phase(&self) -> Option<Phase> {
        match self.stage {
            Stage::Falling(piece) if piece.moved(0, -1).fits(&self.grid) => Some(Phase::Falling),
            Stage::Falling(_) => Some(Phase::Locking),
            Stage::Clearing { .. } => Some(Phase::Clearing),
            Stage::Entering { .. } => Some(Phase::Entering),
            Stage::Over(_) => None,
        }
    }

    fn piece(&self) -> Option<Falling> {
        match self.stage {
            Stage::Falling(piece) => Some(piece),
            _ => None,
        }
    }

    fn level(&self) -> u32 {
        let gained = match self.rules.leveling() {
            Leveling::Off => 0,
            Leveling::Lines(step) => u64::from(self.lines / step),
            Leveling::Points(step) => self.score / u64::from(step),
            Leveling::Nes => {
                // At every tenth line, if the level is below the tens read as a hexadecimal number.
                let start = u64::from(self.rules.start_level());
                let as_hexadecimal =
                    |tens: u64| u64::from_str_radix(&tens.to_string(), 16).unwrap();
                let tens = u64::from(self.lines / 10);
                // The first such ten is found by halving, as the counts can be huge.
                let (mut low, mut high) = (1, tens + 1);
                while low < high {
                    match (low + high) / 2 {
                        middle if as_hexadecimal(middle) > start => high = middle,
                        middle => low = middle + 1,
                    }
                }
                tens + 1 - low
            }
            Leveling::Tgm => {
                let gained = self.lines.saturating_add(self.piece_levels);
                return self.rules.start_level().saturating_add(gained).min(999);
            }
            other => panic!("the twin does not know {other:?}"),
        };
        let level = u128::from(self.rules.start_level()) + u128::from(gained);
        level.try_into().unwrap_or(u32::MAX)
    }

    /// The parts fallen in a tick, and the parts in a row.
    fn speed(&self) -> (u64, u64) {
        let (parts, row) = self.speed_of_level();
        let rise = self.rules.gravity_rise().map_or(0, |ramp| {
            assert_eq!(
                u64::from(ramp.per_tick().denominator()),
                row,
                "the twin does not round"
            );
            self.ticks.saturating_sub(ramp.after().into()) * u64::from(ramp.per_tick().numerator())
        });
        (parts + rise, row)
    }

    fn speed_of_level(&self) -> (u64, u64) {
        match self.rules.gravity() {
            Gravity::Off => (0, 1),
            &Gravity::Linear { ticks, step } => {
                let ticks = i128::from(ticks) - i128::from(step) * i128::from(self.level());
                (1, ticks.max(1) as u64)
            }
            Gravity::Table(speeds) => {
                let speed = speeds[(self.level() as usize).min(speeds.len() - 1)];
                (speed.numerator().into(), speed.denominator().into())
            }
            other => panic!("the twin does not know {other:?}"),
        }
    }
}
