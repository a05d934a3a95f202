//! How a replay plays and judges a match.

use arrayvec::ArrayVec;
use game_support::replay::{Conduct, Pace, Recordable};

use super::held::AllHeld;
use super::solo::{conduct_of, defies_gravity, work_of, work_under_gravity};
use super::step::MatchStep;
use crate::game::{Game, Input, StepError};
use crate::rules::MAX_PLAYERS;
use crate::versus::{Match, MatchEvents};

impl Recordable for Match {
    type Step = MatchStep;
    type Events = MatchEvents;
    type StepError = StepError;
    type Time = u16;
    type Held = AllHeld;

    const MAX_STEPS: usize = Game::MAX_STEPS;
    const CHECKSUM_INTERVAL: u64 = Game::CHECKSUM_INTERVAL;
    const WORK_LIMIT: u64 = 1 << 25;

    fn wait_step(held: AllHeld, count: u16) -> MatchStep {
        if held.inputs().len() > 2 {
            let inputs = held.inputs().collect();
            return MatchStep::CrowdTicks { inputs, count };
        }
        let inputs = [0, 1].map(|seat| held.inputs().nth(seat).unwrap_or_default());
        MatchStep::Ticks { inputs, count }
    }

    fn as_wait(step: &MatchStep) -> Option<(AllHeld, u16)> {
        match step {
            MatchStep::Ticks { inputs, count } => Some((AllHeld::new(inputs), *count)),
            MatchStep::CrowdTicks { inputs, count } => Some((AllHeld::new(inputs), *count)),
            _ => None,
        }
    }

    fn play_input(&mut self, input: &MatchStep, work: &mut u64) -> Result<Self::Events, StepError> {
        if let MatchStep::Action(seat, action) | MatchStep::ActionWith(seat, action, _) = input {
            *work += work_under_gravity(self.game(*seat), *action);
        }
        // Each input gives events for every seat, and may make them pick targets.
        *work += self.standings.len() as u64;
        Ok(match input {
            MatchStep::Action(seat, action) => self.apply(*seat, *action)?,
            MatchStep::Edit(seat, edit) => self.edit(*seat, edit.clone())?,
            MatchStep::ActionWith(seat, action, edits) => {
                self.apply_with(*seat, *action, edits.iter().cloned())?
            }
            MatchStep::Ticks { .. } | MatchStep::CrowdTicks { .. } => Self::Events::default(),
        })
    }

    fn as_format_1<T>(&mut self, with: impl FnOnce(&mut Self) -> T) -> T {
        (self.games.iter_mut()).for_each(|game| game.is_format_1 = true);
        let result = with(self);
        (self.games.iter_mut()).for_each(|game| game.is_format_1 = false);
        result
    }

    #[inline]
    fn time_to_play(&self) -> Result<u16, StepError> {
        self.leading_game().time_to_play()
    }

    #[inline]
    fn play_wait(&mut self, held: &AllHeld, _: u16) -> Self::Events {
        self.tick_all(&ArrayVec::<Input, MAX_PLAYERS>::from_iter(held.inputs()))
    }

    fn append(all: &mut Self::Events, later: Self::Events) {
        all.append(later);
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
            MatchStep::Ticks { .. } | MatchStep::CrowdTicks { .. } => 0,
        }
    }

    fn wait_work(&self) -> u64 {
        self.games.len() as u64
    }

    fn checksum_work(&self) -> u64 {
        self.games.iter().map(Game::checksum_work).sum::<u64>() + self.clone_work()
    }

    fn clone_work(&self) -> u64 {
        16 * self.standings.len() as u64
    }

    fn starts_like(&self, expected: &Self) -> bool {
        let mut pairs = self.games.iter().zip(&expected.games);
        self.standings == expected.standings
            && pairs.all(|(own, expected)| own.starts_like(expected))
    }

    fn conduct(&self, input: &MatchStep) -> Conduct {
        match input {
            MatchStep::Action(seat, action) | MatchStep::ActionWith(seat, action, _)
                if (self.games.get(seat.index()))
                    .is_some_and(|game| defies_gravity(game, *action)) =>
            {
                Conduct::Edit
            }
            MatchStep::Action(_, action) => conduct_of(self, *action, &[]),
            MatchStep::ActionWith(_, action, edits) => conduct_of(self, *action, edits),
            MatchStep::Edit(..) => Conduct::Edit,
            MatchStep::Ticks { .. } | MatchStep::CrowdTicks { .. } => Conduct::Fair,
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
