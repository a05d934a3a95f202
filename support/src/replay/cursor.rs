//! A game on its way through a replay, held to the stored checksums.

use super::error::PlaybackError;
use super::position::{Position, Time};
use super::recordable::Recordable;
use super::tape::Replay;
use super::timeline::{At, Next};

pub(super) type Fault<G> = PlaybackError<<G as Recordable>::Time, <G as Recordable>::StepError>;

#[derive(Clone, Debug)]
pub(super) struct Cursor<G: Recordable> {
    pub(super) game: G,
    pub(super) position: At<G>,
    /// All that it took to come here.
    pub(super) work: u64,
    /// Kept, so that nothing plays on from a state that is known to be wrong.
    pub(super) fault: Option<Fault<G>>,
    run: usize,
}

impl<G: Recordable> Cursor<G> {
    pub(super) fn new(replay: &Replay<G>) -> Self {
        let mut cursor = Self {
            game: replay.start.clone(),
            position: Position::default(),
            work: 0,
            fault: None,
            run: 0,
        };
        cursor.fault = cursor.compare_end(replay).err();
        cursor
    }

    /// The next step towards `to`, which is a point of `replay`.
    #[inline]
    pub(super) fn peek<'a>(
        &mut self,
        replay: &'a Replay<G>,
        to: At<G>,
    ) -> Result<Option<Next<'a, G>>, Fault<G>> {
        match &self.fault {
            None => Ok(replay.timeline.next(self.position, to, &mut self.run)),
            Some(fault) => Err(fault.clone()),
        }
    }

    /// Plays what [`peek`](Self::peek) gave: the input, its first tick, or the stretch of time.
    /// The events go to `take`, since returning them would copy them at every tick.
    #[inline]
    pub(super) fn play(
        &mut self,
        replay: &Replay<G>,
        next: Next<G>,
        take: impl FnOnce(G::Events),
    ) -> Result<(), Fault<G>> {
        let before = self.position;
        let played = match next {
            Next::Input(input) => self.play_input(replay, input).map(take),
            Next::Wait(held, time) => {
                (self.count_wait(time)).map(|time| take(self.game.play_wait(held, time)))
            }
        };
        let checked = match played {
            Ok(()) => self.compare(replay, before),
            Err(cause) => Err(PlaybackError::Refused {
                position: before,
                cause,
            }),
        };
        checked.inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    /// Calls `with` on the game as it takes the next input.
    #[inline]
    pub(super) fn for_input<T>(&mut self, replay: &Replay<G>, with: impl FnOnce(&mut G) -> T) -> T {
        match self.position.inputs < replay.format_1_inputs {
            true => self.game.as_format_1(with),
            false => with(&mut self.game),
        }
    }

    fn play_input(
        &mut self,
        replay: &Replay<G>,
        input: &G::Step,
    ) -> Result<G::Events, G::StepError> {
        let mut work = G::work(input);
        let events = self.for_input(replay, |game| game.play_input(input, &mut work));
        self.work += work;
        events.inspect(|_| self.position.inputs += 1)
    }

    /// Moves on by the part of `time` that is played next. Time that a recorder would not count is
    /// refused, or a pause could pad out a fast game.
    #[inline]
    fn count_wait(&mut self, time: G::Time) -> Result<G::Time, G::StepError> {
        self.work += self.game.wait_work();
        let most = self.game.time_to_play()?;
        let time = match G::Time::TICKS {
            true => Time::from_units(1),
            false => time.min(most),
        };
        self.position.units += time.units();
        Ok(time)
    }

    #[inline]
    fn compare(&mut self, replay: &Replay<G>, before: At<G>) -> Result<(), Fault<G>> {
        let count = self.position.count();
        if count % G::CHECKSUM_INTERVAL == 0 && count != before.count() {
            let index = usize::try_from(count / G::CHECKSUM_INTERVAL - 1).ok();
            if let Some(&expected) = index.and_then(|index| replay.checksums.get(index)) {
                self.require(expected)?;
            }
        }
        self.compare_end(replay)
    }

    #[inline]
    fn compare_end(&mut self, replay: &Replay<G>) -> Result<(), Fault<G>> {
        if self.position != replay.end() {
            return Ok(());
        }
        self.require(replay.end_checksum())
    }

    fn require(&mut self, expected: u64) -> Result<(), Fault<G>> {
        self.work += self.game.checksum_work();
        let found = self.game.checksum();
        let diverged = PlaybackError::Diverged {
            position: self.position,
            expected,
            found,
        };
        (found == expected).then_some(()).ok_or(diverged)
    }
}
