//! Playing a tape: forwards with its checksums compared, and backwards from keyframes.

use alloc::vec::Vec;

use super::{CHECKSUM_INTERVAL, Machine, PlaybackError, Position, Span, StepError, Tape};

/// The ticks and commands from one keyframe to the next.
const KEYFRAME_INTERVAL: u64 = 2048;

/// A machine at a point of a tape.
#[derive(Clone, Debug)]
pub(super) struct Cursor<M> {
    pub(super) machine: M,
    position: Position,
    /// Kept, so that nothing plays on from a state that is known to be wrong.
    failure: Option<PlaybackError>,
}

impl<M: Machine> Cursor<M> {
    pub(super) fn new(tape: &Tape<M>) -> Self {
        let mut cursor = Self::at(tape.start.clone(), Position::default());
        cursor.failure = cursor.compare(tape, tape.timeline.end()).err();
        cursor
    }

    fn at(machine: M, position: Position) -> Self {
        Self {
            machine,
            position,
            failure: None,
        }
    }

    /// Plays on to `to`, a point of the tape, and shows `observe` each tick and command that passes.
    pub(super) fn run(
        &mut self,
        tape: &Tape<M>,
        to: Position,
        observe: impl FnMut(&M, Position, M::Events),
    ) -> Result<(), PlaybackError> {
        if self.failure.is_none() {
            self.failure = self.run_spans(tape, to, observe).err();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn run_spans(
        &mut self,
        tape: &Tape<M>,
        to: Position,
        mut observe: impl FnMut(&M, Position, M::Events),
    ) -> Result<(), PlaybackError> {
        let end = tape.timeline.end();
        let refused = |position, cause: StepError| PlaybackError::Refused { position, cause };
        for span in tape.timeline.spans(self.position, to) {
            match span {
                Span::Command(command) => {
                    let played = self.machine.run_command(command);
                    let events = played.map_err(|cause| refused(self.position, cause))?;
                    self.position.inputs += 1;
                    self.compare(tape, end)?;
                    observe(&self.machine, self.position, events);
                }
                Span::Ticks(held, count) => {
                    for _ in 0..count {
                        let played = self.machine.run_tick(held);
                        let events = played.map_err(|cause| refused(self.position, cause))?;
                        self.position.ticks += 1;
                        self.compare(tape, end)?;
                        observe(&self.machine, self.position, events);
                    }
                }
            }
        }
        Ok(())
    }

    /// Holds the machine to the checksums that are stored for this point.
    #[inline]
    fn compare(&self, tape: &Tape<M>, end: Position) -> Result<(), PlaybackError> {
        let moves = self.position.moves();
        if moves % CHECKSUM_INTERVAL == 0 && moves > 0 {
            let index = usize::try_from(moves / CHECKSUM_INTERVAL - 1).ok();
            if let Some(&expected) = index.and_then(|index| tape.checksums.get(index)) {
                self.require(expected)?;
            }
        }
        if self.position == end {
            self.require(tape.end_checksum())?;
        }
        Ok(())
    }

    fn require(&self, expected: u64) -> Result<(), PlaybackError> {
        let found = self.machine.digest();
        let diverged = PlaybackError::Diverged {
            position: self.position,
            expected,
            found,
        };
        (found == expected).then_some(()).ok_or(diverged)
    }
}

/// A cursor that moves both ways.
#[derive(Clone, Debug)]
pub(crate) struct Player<M> {
    cursor: Cursor<M>,
    /// The start, and one for each `KEYFRAME_INTERVAL` that has been played.
    keyframes: Vec<Cursor<M>>,
}

impl<M: Machine> Player<M> {
    /// Every later call takes the same `tape`.
    pub(crate) fn new(tape: &Tape<M>) -> Self {
        let cursor = Cursor::new(tape);
        Self {
            keyframes: Vec::from([cursor.clone()]),
            cursor,
        }
    }

    pub(crate) fn machine(&self) -> &M {
        &self.cursor.machine
    }

    pub(crate) fn position(&self) -> Position {
        self.cursor.position
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.cursor.failure.is_some()
    }

    /// Plays the next tick or command, if there is one.
    pub(crate) fn step(&mut self, tape: &Tape<M>) -> Result<Option<M::Events>, PlaybackError> {
        let Position { ticks, inputs } = self.position();
        let next_tick = tape.timeline.at_tick(ticks + 1);
        let next_command = tape.timeline.after_inputs(inputs + 1);
        let mut played = None;
        self.run(tape, next_tick.min(next_command), |events| {
            played = Some(events)
        })?;
        Ok(played)
    }

    /// Plays the commands before the next tick, and that tick.
    pub(crate) fn tick(
        &mut self,
        tape: &Tape<M>,
        report: impl FnMut(M::Events),
    ) -> Result<(), PlaybackError> {
        self.run(
            tape,
            tape.timeline.at_tick(self.position().ticks + 1),
            report,
        )
    }

    pub(crate) fn seek(&mut self, tape: &Tape<M>, to: Position) -> Result<(), PlaybackError> {
        let to = tape.timeline.clamp(to);
        let passed = self.keyframes.partition_point(|frame| frame.position <= to);
        let keyframe = &self.keyframes[passed - 1];
        let on_the_way = (keyframe.position..=to).contains(&self.position());
        if !on_the_way || self.has_failed() {
            self.cursor = keyframe.clone();
        }
        self.run(tape, to, drop)
    }

    fn run(
        &mut self,
        tape: &Tape<M>,
        to: Position,
        mut report: impl FnMut(M::Events),
    ) -> Result<(), PlaybackError> {
        let keyframes = &mut self.keyframes;
        self.cursor.run(tape, to, |machine, position, events| {
            if position.moves() == keyframes.len() as u64 * KEYFRAME_INTERVAL {
                keyframes.push(Cursor::at(machine.clone(), position));
            }
            report(events);
        })
    }
}
