//! A player or a spectator who has joined a host.

use std::time::Duration;

use examples::Failure;
use tetris_core::{Game, Input};

use crate::messages::{
    COPIES, Feed, FromGuest, FromHost, PATIENCE, Progress, Refusal, Request, Stage, Standing,
};
use crate::round::Round;
use crate::secure::Call;
use crate::side::Side;

const CALL_FOR: Duration = Duration::from_secs(10);

pub struct Guest {
    call: Call,
    request: Request,
    standing: Option<Standing>,
    seat: Option<u8>,
    round: Option<Round>,
    least_lead: usize,
    rematch_after: Option<u32>,
    silence: Duration,
    notes: Vec<String>,
}

impl Guest {
    pub fn new(call: Call, request: Request) -> Self {
        Self {
            call,
            request,
            standing: None,
            seat: None,
            round: None,
            least_lead: 0,
            rematch_after: None,
            silence: Duration::ZERO,
            notes: Vec::new(),
        }
    }

    fn hear(&mut self, message: FromHost) -> Result<(), Failure> {
        self.silence = Duration::ZERO;
        let complaint = match message {
            FromHost::News {
                standing,
                seat,
                feed,
            } => {
                if self.standing.is_none() {
                    let role = seat.map_or("a spectator".into(), |it| {
                        format!("player {}", u32::from(it) + 1)
                    });
                    self.notes.push(format!("Joined as {role}"));
                }
                (self.standing, self.seat) = (Some(standing), seat);
                return feed.map_or(Ok(()), |feed| self.follow(feed));
            }
            FromHost::Refused(Refusal::NoSeat) => "every seat is taken; add --watch to look on",
            FromHost::Refused(Refusal::NoRoomToWatch) => "there is no room for another spectator",
            FromHost::Refused(Refusal::Terms(room)) => {
                room.merge(&self.request.wishes)?;
                "the host does not know these rules"
            }
            FromHost::Dropped => "the host heard nothing from here for too long, and went on",
            FromHost::Goodbye => "the host left",
        };
        Err(complaint.into())
    }

    fn follow(&mut self, feed: Feed) -> Result<(), Failure> {
        let round = match &mut self.round {
            Some(round) if *round.deal() == feed.deal => round,
            slot => slot.insert(Round::new(feed.deal, self.seat)?),
        };
        self.least_lead = feed.least_lead;
        let Some(had) = round.rows().len().checked_sub(feed.first) else {
            return Ok(());
        };
        let is_level = had <= feed.rows.len();
        feed.rows
            .into_iter()
            .skip(had)
            .for_each(|row| round.confirm(row));
        if is_level && round.known().checksum() != feed.checksum {
            let (ticks, advice) = (round.rows().len(), "do all sides run the same version?");
            return Err(format!("the games went out of sync by tick {ticks}; {advice}").into());
        }
        Ok(())
    }

    fn check_silence(&self) -> Result<(), String> {
        let host = self.call.host();
        match self.standing {
            Some(_) if self.silence > PATIENCE => Err("the host left: no answer".into()),
            _ if self.silence <= CALL_FOR => Ok(()),
            _ if self.call.was_rebuffed => Err(format!("the host at {host} has another join code")),
            _ => Err(format!("no host answers at {host}")),
        }
    }

    fn round_number(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.deal().round)
    }
}

impl Side for Guest {
    fn update(
        &mut self,
        elapsed: Duration,
        buttons: &mut dyn FnMut(&Game) -> Input,
    ) -> Result<(), Failure> {
        self.silence += elapsed;
        for message in self.call.receive() {
            self.hear(message)?;
        }
        self.check_silence()?;
        let mut progress = Progress {
            round: self.round_number(),
            rematch_after: self.rematch_after,
            saw_result: self.may_leave().then(|| self.round_number()),
            ..Progress::default()
        };
        if let Some(round) = &mut self.round {
            round.update(elapsed, self.least_lead, buttons);
            progress.rows = round.rows().len();
            progress.inputs = round.ahead().iter().copied().collect();
        }
        self.call
            .send(&FromGuest::Report(self.request.clone(), progress));
        Ok(())
    }

    fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
    }

    fn seat(&self) -> Option<u8> {
        self.seat
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn ask_for_rematch(&mut self) {
        if self.may_leave() {
            self.rematch_after = Some(self.round_number());
        }
    }

    fn may_leave(&self) -> bool {
        let stage = self.standing.as_ref().map(|standing| standing.stage);
        let has_seen_the_end = self.round.as_ref().is_some_and(|it| it.known().is_over());
        matches!(stage, Some(Stage::Decided { .. })) && has_seen_the_end
    }

    fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        (0..COPIES).for_each(|_| self.call.send(&FromGuest::Goodbye));
    }
}
