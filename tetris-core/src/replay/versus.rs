//! How a replay plays and judges a match.

use game_support::replay::{Conduct, Pace, Recordable};

use super::held::AllHeld;
use super::solo::{conduct_of, work_of};
use super::step::MatchStep;
use crate::game::{Events, Game, StepError};
use crate::versus::Match;

fn pair(held: &AllHeld) -> [crate::game::Input; 2] {
    [0, 1].map(|seat| held.inputs().nth(seat).unwrap_or_default())
}

impl Recordable for Match {
    type Step = MatchStep;
    type Events = [Events; 2];
    type StepError = StepError;
    type Time = u16;
    type Held = AllHeld;

    const MAX_STEPS: usize = Game::MAX_STEPS;
    const CHECKSUM_INTERVAL: u64 = Game::CHECKSUM_INTERVAL;
    const WORK_LIMIT: u64 = 1 << 25;

    fn wait_step(held: AllHeld, count: u16) -> MatchStep {
        let inputs = pair(&held);
        MatchStep::Ticks { inputs, count }
    }

    fn as_wait(step: &MatchStep) -> Option<(AllHeld, u16)> {
        match step {
            MatchStep::Ticks { inputs, count } => Some((AllHeld::new(inputs), *count)),
            _ => None,
        }
    }

    fn play_input(&mut self, input: &MatchStep, _: &mut u64) -> Result<Self::Events, StepError> {
        Ok(match input {
            MatchStep::Action(seat, action) => self.apply(*seat, *action)?,
            MatchStep::Edit(seat, edit) => self.edit(*seat, edit.clone())?,
            MatchStep::ActionWith(seat, action, edits) => {
                self.apply_with(*seat, *action, edits.iter().cloned())?
            }
            MatchStep::Ticks { .. } => Self::Events::default(),
        })
    }

    #[inline]
    fn time_to_play(&self) -> Result<u16, StepError> {
        self.games[0].time_to_play()
    }

    #[inline]
    fn play_wait(&mut self, held: &AllHeld, _: u16) -> Self::Events {
        self.tick(pair(held))
    }

    fn append(all: &mut Self::Events, later: Self::Events) {
        (all.iter_mut().zip(later)).for_each(|(all, later)| all.append(later));
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn time_unit(&self) -> (u32, u32) {
        self.games[0].time_unit()
    }

    fn work(input: &MatchStep) -> u64 {
        match input {
            MatchStep::Action(_, action) => work_of(Some(*action), &[]),
            MatchStep::Edit(_, edit) => work_of(None, core::slice::from_ref(edit)),
            MatchStep::ActionWith(_, action, edits) => work_of(Some(*action), edits),
            MatchStep::Ticks { .. } => 0,
        }
    }

    fn wait_work(&self) -> u64 {
        self.games.len() as u64
    }

    fn checksum_work(&self) -> u64 {
        self.games.iter().map(Game::checksum_work).sum()
    }

    fn starts_like(&self, expected: &Self) -> bool {
        (self.games.iter().zip(&expected.games)).all(|(own, expected)| own.starts_like(expected))
    }

    fn conduct(&self, input: &MatchStep) -> Conduct {
        match input {
            MatchStep::Action(_, action) => conduct_of(self, *action, &[]),
            MatchStep::ActionWith(_, action, edits) => conduct_of(self, *action, edits),
            MatchStep::Edit(..) => Conduct::Edit,
            MatchStep::Ticks { .. } => Conduct::Fair,
        }
    }

    fn moves_made(&self) -> u64 {
        self.games
            .iter()
            .map(Game::pieces_locked)
            .max()
            .unwrap_or(0)
    }

    fn human_pace(&self) -> Option<Pace> {
        self.games[0].human_pace()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}
