//! What the benches ask of an engine, and how ours answers.

use std::hint::black_box;

use tetris_core::{
    Action, Board, Game, Gravity, Handling, Input, Placement, Randomizer, Ratio, RotationSystem,
    Rules,
};

use crate::script::Script;

/// Every engine runs at this rate, with a row of gravity a second and no delays.
pub const FRAMES_PER_SECOND: u32 = 60;
/// The key repeat of every engine, in frames.
pub const HANDLING: Handling = Handling::new(10, 2);

/// The basic rules with SRS and a bag.
pub fn rules() -> Rules {
    let rules = Rules::basic()
        .to_builder()
        .hidden_rows(20)
        .rotation_system(RotationSystem::Srs)
        .randomizer(Randomizer::Bag)
        .tick_length(Ratio::new(1, FRAMES_PER_SECOND))
        .gravity(Gravity::Linear {
            ticks: FRAMES_PER_SECOND,
            step: 0,
        })
        .suggested_handling(HANDLING);
    rules.build().unwrap()
}

pub trait Engine {
    /// The contender's name in the bench's ids.
    const NAME: &str;

    fn start(script: &Script) -> Self;
    fn piece(&self) -> Placement;
    fn board(&self) -> Board;
    /// One frame with `input` held, with its events.
    fn frame(&mut self, input: Input);
    /// Drop, lock, clear and spawn, with their events.
    fn hard_drop(&mut self);
}

impl Engine for Game {
    const NAME: &str = "ours";

    fn start(script: &Script) -> Self {
        Self::new(rules(), script.seed)
    }

    fn piece(&self) -> Placement {
        self.piece().unwrap()
    }

    fn board(&self) -> Board {
        self.board().clone()
    }

    #[inline]
    fn frame(&mut self, input: Input) {
        black_box(&self.tick(input));
    }

    #[inline]
    fn hard_drop(&mut self) {
        black_box(&self.apply(Action::HardDrop));
    }
}
