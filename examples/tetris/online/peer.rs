//! One side of a match, from the countdown to a result that both sides hold.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use examples::Failure;
use ggrs::{
    DesyncDetection, Frame, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder,
    SessionState,
};
use tetris_core::{Events, Game, Input, Match, MatchStatus, Rules, Seat, TickClock};

use crate::link::{Link, Notice};
use crate::rollback::{Timeline, Versus};

/// How far to play ahead of the other player's buttons before waiting for them.
const MAX_ROLLBACK: Duration = Duration::from_millis(250);
const CHECKSUM_EVERY: u32 = 10;
const COUNTDOWN: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(5);

pub fn rollback_ticks(rules: &Rules) -> usize {
    rules.ticks_in(MAX_ROLLBACK) as usize
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Connecting,
    Countdown(Duration),
    Playing,
    /// Nothing has come from the other side for a moment.
    Interrupted,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The match was played to its end.
    Result(MatchStatus),
    PeerQuit,
    PeerSilent,
    Desync,
}

pub struct Peer {
    link: Link,
    notices: Receiver<Notice>,
    session: P2PSession<Versus>,
    timeline: Timeline,
    clock: TickClock,
    created: Instant,
    countdown: Duration,
    /// The last frame that we gave buttons for, and those buttons.
    given: Option<(Frame, Input)>,
    /// Ticks to sit out, so that the other side catches up.
    ahead: u32,
    interrupted: bool,
    their_last_checksum: Option<u64>,
    ending: Option<Ending>,
}

impl Peer {
    pub fn new(link: Link, game: Match) -> Result<Self, Failure> {
        let (seat, interval) = (link.seat(), CHECKSUM_EVERY);
        let (socket, notices) = link.split();
        // No input delay: the other player reaches our field only through garbage, which waits.
        let session = SessionBuilder::new()
            .with_fps(game.rules().ticks_in(Duration::from_secs(1)) as usize)?
            .with_max_prediction_window(rollback_ticks(game.rules()))
            .with_desync_detection_mode(DesyncDetection::On { interval })
            .with_disconnect_timeout(PATIENCE)
            .add_player(PlayerType::Local, seat as usize)?
            .add_player(PlayerType::Remote(()), seat.opponent() as usize)?
            .start_p2p_session(socket)?;
        Ok(Self {
            link,
            notices,
            session,
            clock: TickClock::new(game.rules()),
            timeline: Timeline::new(game),
            created: Instant::now(),
            countdown: COUNTDOWN,
            given: None,
            ahead: 0,
            interrupted: false,
            their_last_checksum: None,
            ending: None,
        })
    }

    pub fn seat(&self) -> Seat {
        self.link.seat()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn stage(&self) -> Stage {
        match (self.ending, self.session.current_state()) {
            (Some(ending), _) => Stage::Ended(ending),
            (_, SessionState::Synchronizing) => Stage::Connecting,
            _ if self.interrupted => Stage::Interrupted,
            _ if self.countdown.is_zero() => Stage::Playing,
            _ => Stage::Countdown(self.countdown),
        }
    }

    /// Serves the network and plays the ticks that are due, asking `buttons` once for each. Returns
    /// the events that have been confirmed.
    pub fn update(
        &mut self,
        elapsed: Duration,
        mut buttons: impl FnMut(&Game) -> Input,
    ) -> Result<Vec<[Events; 2]>, GgrsError> {
        let mut confirmed = Vec::new();
        if self.ending.is_none() {
            self.session.poll_remote_clients();
            self.read_events();
            self.read_notices();
            self.compare_results();
        }
        match self.stage() {
            Stage::Connecting if self.created.elapsed() > PATIENCE => self.end(Ending::PeerSilent),
            Stage::Countdown(left) => self.countdown = left.saturating_sub(elapsed),
            Stage::Playing => {
                for _ in 0..self.clock.advance(elapsed) {
                    match self.ahead.checked_sub(1) {
                        _ if self.ending.is_some() => break,
                        Some(ahead) => self.ahead = ahead,
                        None => self.tick(&mut buttons, &mut confirmed)?,
                    }
                }
            }
            _ => {}
        }
        Ok(confirmed)
    }

    fn tick(
        &mut self,
        buttons: impl FnOnce(&Game) -> Input,
        confirmed: &mut Vec<[Events; 2]>,
    ) -> Result<(), GgrsError> {
        // While ggrs waits at a frame it keeps the first input, so asking again would lose taps.
        let frame = self.session.current_frame();
        let input = match self.given {
            Some((given_for, input)) if given_for == frame => input,
            _ => buttons(self.timeline.game().game(self.seat())),
        };
        self.given = Some((frame, input));
        self.session.add_local_input(self.seat() as usize, input)?;
        let requests = self.session.advance_frame()?;
        // Once ggrs has dropped a peer, it makes up that peer's inputs and calls them confirmed.
        self.read_events();
        if self.ending.is_none() {
            for request in requests {
                self.timeline.serve(request);
            }
            confirmed.extend(self.timeline.confirm(self.session.confirmed_frame()));
        }
        Ok(())
    }

    fn read_events(&mut self) {
        for event in self.session.events().collect::<Vec<_>>() {
            match event {
                GgrsEvent::NetworkInterrupted { .. } => self.interrupted = true,
                GgrsEvent::NetworkResumed { .. } => self.interrupted = false,
                GgrsEvent::WaitRecommendation { skip_frames } => self.ahead = skip_frames,
                GgrsEvent::DesyncDetected { .. } => self.end(Ending::Desync),
                GgrsEvent::Disconnected { .. } => self.lose_peer(Ending::PeerSilent),
                _ => {}
            }
        }
    }

    fn read_notices(&mut self) {
        while let Ok(notice) = self.notices.try_recv() {
            match notice {
                Notice::Finished { checksum } => self.their_last_checksum = Some(checksum),
                Notice::Desync => self.end(Ending::Desync),
                Notice::Quit => self.lose_peer(Ending::PeerQuit),
            }
        }
    }

    /// We stay until the other side has finished too, as it may still lack our last inputs.
    fn compare_results(&mut self) {
        if self.ending.is_some() || !self.timeline.is_final() {
            return;
        }
        let checksum = self.timeline.game().checksum();
        self.link.notify(Notice::Finished { checksum });
        match self.their_last_checksum {
            Some(theirs) if theirs == checksum => self.end(self.result()),
            Some(_) => self.end(Ending::Desync),
            None => {}
        }
    }

    /// Leaving does not undo a result that rests on confirmed inputs.
    fn lose_peer(&mut self, how: Ending) {
        let is_final = self.timeline.is_final();
        self.end(if is_final { self.result() } else { how });
    }

    fn result(&self) -> Ending {
        Ending::Result(self.timeline.game().status())
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_none() && ending == Ending::Desync {
            self.link.notify(Notice::Desync);
        }
        self.ending.get_or_insert(ending);
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        if self.ending.is_none() {
            self.link.notify(Notice::Quit);
        }
    }
}
