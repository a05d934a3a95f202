//! A match: twins that trade garbage.

use tetris_core::{Edit, EndCause, Events, Input, Outcome, Status};

use super::game::Twin;
use crate::generate::{Start, Step};

pub struct TwinMatch {
    pub twins: Vec<Twin>,
}

impl TwinMatch {
    pub fn new(starts: &[Start]) -> Self {
        let mut started = Self {
            twins: starts.iter().map(Twin::new).collect(),
        };
        started.settle();
        started
    }

    pub fn tick(&mut self, inputs: &[Input], events: &[Events]) {
        for ((twin, &input), events) in self.twins.iter_mut().zip(inputs).zip(events) {
            twin.run(&Step::Tick(input), events.iter().as_slice());
        }
        self.settle();
    }

    /// Plays a step of one seat, which gave the match `events` unless it was refused.
    pub fn run(&mut self, seat: usize, step: &Step, events: Option<&[Events]>) {
        let own = events.map_or(&[][..], |events| events[seat].iter().as_slice());
        assert_eq!(
            self.twins[seat].run(step, own),
            events.is_some(),
            "{step:?}"
        );
        self.settle();
    }

    fn settle(&mut self) {
        let news = [1, 0].map(|other| {
            let other = &mut self.twins[other];
            (other.status(), std::mem::take(&mut other.sent))
        });
        for (twin, (other, attacks)) in self.twins.iter_mut().zip(news) {
            match other {
                _ if twin.status() != Status::Playing => {}
                Status::Over(Outcome::GoalReached) => _ = twin.edit(&Edit::End(EndCause::Lost)),
                Status::Over(_) => _ = twin.edit(&Edit::End(EndCause::Won)),
                _ => attacks
                    .into_iter()
                    .for_each(|lines| _ = twin.edit(&Edit::QueueGarbage(lines as u8))),
            }
        }
    }
}
