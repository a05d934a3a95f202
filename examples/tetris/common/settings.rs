//! A player's keys and handling.

use serde::{Deserialize, Serialize};
use tetris_core::{Handling, Initial, Rules};

use super::keys::Bindings;

/// Players know their handling in sixtieths of a second, whatever a tick of the rules is.
pub const FRAMES_PER_SECOND: f32 = 60.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub keys: Bindings,
    pub tuning: Tuning,
}

/// What a player changes of the handling that the rules suggest. Times are in frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub das: Option<f32>,
    pub arr: Option<f32>,
    pub das_cut: Option<f32>,
    pub soft_drop: Option<SoftDrop>,
    pub irs: Option<Initial>,
    pub ihs: Option<Initial>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SoftDrop {
    Factor(u16),
    Instant,
}

impl Tuning {
    /// Rules that fix the handling keep theirs.
    pub fn handling(self, rules: &Rules) -> Handling {
        let mut it = rules.suggested_handling();
        if rules.fixed_handling() {
            return it;
        }
        let ticks = |frames: f32| frames / FRAMES_PER_SECOND / rules.tick_length().to_f32();
        it = self.das.map_or(it, |frames| it.with_das(ticks(frames)));
        it = self.arr.map_or(it, |frames| it.with_arr(ticks(frames)));
        it = self
            .das_cut
            .map_or(it, |frames| it.with_das_cut(ticks(frames)));
        it = self.irs.map_or(it, |irs| it.with_irs(irs));
        it = self.ihs.map_or(it, |ihs| it.with_ihs(ihs));
        match self.soft_drop {
            Some(SoftDrop::Factor(factor)) => it.with_soft_drop_factor(factor),
            Some(SoftDrop::Instant) => it.with_instant_soft_drop(),
            None => it,
        }
    }
}
