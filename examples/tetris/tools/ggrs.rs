//! A match on ggrs, for peer-to-peer rollback: save it, load it and tick it. The program runs the
//! sync test of ggrs, which rolls back on every frame and compares the checksums.

use std::collections::VecDeque;
use std::process::ExitCode;

use examples::Failure;
use ggrs::{Config, Frame, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use tetris_core::{Driver, Events, Input, Match, Rules, Seat, Strength};

const FRAMES: u32 = 600;
const MAX_ROLLBACK: usize = 15;

struct Versus;

impl Config for Versus {
    /// Its encoding varies in length, which ggrs allows with one player on each machine.
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Match;
    type Address = ();
}

/// A match whose last ticks rest on a guess at the other player's buttons. A frame of ggrs is a tick.
struct Timeline {
    game: Match,
    /// The events of each tick that may yet be taken back, with its number from 0.
    unconfirmed: VecDeque<(u64, [Events; 2])>,
    rollbacks: u64,
}

impl Timeline {
    fn new(game: Match) -> Self {
        Self {
            game,
            unconfirmed: VecDeque::new(),
            rollbacks: 0,
        }
    }

    /// The best guess at the present.
    fn game(&self) -> &Match {
        &self.game
    }

    fn rollbacks(&self) -> u64 {
        self.rollbacks
    }

    fn serve(&mut self, request: GgrsRequest<Versus>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                // Without the checksum, ggrs finds no desync and every sync test passes.
                let checksum = self.game.checksum().into();
                cell.save(frame, Some(self.game.clone()), Some(checksum));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                self.game = cell.load().expect("ggrs loads only what it has saved");
                let now = self.game.ticks();
                self.unconfirmed.retain(|&(tick, _)| tick < now);
                self.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } if !self.game.is_over() => {
                let tick = self.game.ticks();
                let events = self.game.tick([inputs[0].0, inputs[1].0]);
                self.unconfirmed.push_back((tick, events));
            }
            GgrsRequest::AdvanceFrame { .. } => {}
        }
    }

    /// The events up to `frame`, whose inputs are all known. Each comes once and is never taken
    /// back, so they are the ones to play sounds for.
    fn confirm(&mut self, frame: Frame) -> impl Iterator<Item = [Events; 2]> {
        let is_known = |&(tick, _): &(u64, _)| u64::try_from(frame).is_ok_and(|last| tick <= last);
        let known = self.unconfirmed.partition_point(is_known);
        self.unconfirmed.drain(..known).map(|(_, events)| events)
    }

    /// Whether the match is over, and no late input can change that.
    fn is_final(&self) -> bool {
        self.game.is_over() && self.unconfirmed.is_empty()
    }
}

/// Lets two bots play, and counts the events that are confirmed. `meddle` sees each request before it
/// is served.
fn sync_test(
    rules: Rules,
    meddle: impl Fn(&GgrsRequest<Versus>),
) -> Result<(Timeline, usize), GgrsError> {
    let mut session = SessionBuilder::<Versus>::new()
        .with_max_prediction_window(MAX_ROLLBACK + 1)
        .with_check_distance(MAX_ROLLBACK)
        .start_synctest_session()?;
    let (mut timeline, mut confirmed) = (Timeline::new(Match::new(rules, 7)), 0);
    let mut bots = [3, 4].map(|pace| Driver::new(Strength::Medium, pace));
    while session.current_frame() < FRAMES as Frame && !timeline.is_final() {
        for (bot, seat) in bots.iter_mut().zip(Seat::ALL) {
            session.add_local_input(seat.index(), bot.input(timeline.game().game(seat)))?;
        }
        for request in session.advance_frame()? {
            meddle(&request);
            timeline.serve(request);
        }
        // Between peers this is the session's `confirmed_frame`.
        let settled = timeline.confirm(session.current_frame() - MAX_ROLLBACK as Frame - 1);
        confirmed += settled.flatten().map(|events| events.len()).sum::<usize>();
    }
    Ok((timeline, confirmed))
}

fn main() -> ExitCode {
    examples::exit(
        Rules::preset_names().try_for_each(|name| -> Result<(), Failure> {
            let (timeline, events) = sync_test(Rules::preset(name)?, |_| {})?;
            println!(
                "{name}: in sync after {} rollbacks, with {events} events",
                timeline.rollbacks()
            );
            Ok(())
        }),
    )
}

#[test]
fn every_preset_plays_the_same_after_a_rollback() {
    for name in Rules::preset_names() {
        let (timeline, events) = sync_test(Rules::preset(name).unwrap(), |_| {}).expect(name);
        assert!(
            timeline.rollbacks() > u64::from(FRAMES) / 2 && events > 0,
            "{name}"
        );
    }
}

#[test]
fn a_planted_difference_is_caught() {
    const FAULTY_FRAME: Frame = 300;
    let add_a_point = |request: &GgrsRequest<Versus>| {
        if let GgrsRequest::LoadGameState {
            cell,
            frame: FAULTY_FRAME,
        } = request
        {
            let mut game = cell.load().unwrap();
            game.edit(Seat::Second, tetris_core::Edit::AddScore(1))
                .unwrap();
            cell.save(FAULTY_FRAME, Some(game), None);
        }
    };
    match sync_test(Rules::guideline(), add_a_point).err() {
        Some(GgrsError::MismatchedChecksum {
            mismatched_frames, ..
        }) => {
            assert_eq!(mismatched_frames[0], FAULTY_FRAME + 1);
        }
        other => panic!("{other:?}"),
    }
}
