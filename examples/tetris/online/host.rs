//! The host: it plays the first seat, lets guests in, and puts everyone's buttons in one order.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use examples::Failure;
use examples::tetris::settings::Tuning;
use tetris_core::{Game, Input};

use crate::code::Code;
use crate::messages::{
    COPIES, Feed, FromGuest, FromHost, MAX_SPECTATORS, PATIENCE, Progress, Refusal, Request, Row,
    Stage, Standing,
};
use crate::round::Round;
use crate::secure::{LineId, Switchboard};
use crate::series::Series;
use crate::side::Side;

const OWN_SEAT: u8 = 0;
/// How long the end of a round stays on the screen.
const BREAK: Duration = Duration::from_secs(3);
/// The bytes of a packet that rows may fill.
const ROW_BYTES: usize = 800;

pub struct Host {
    lines: Switchboard,
    series: Series,
    members: BTreeMap<LineId, Member>,
    /// What those are told who have no place any more, or never had one.
    turned_away: BTreeMap<LineId, FromHost>,
    round: Option<Round>,
    /// The match's checksum before the first row, and after each.
    checksums: Vec<u64>,
    /// How long the round has been over.
    rest: Duration,
    notes: Vec<String>,
}

struct Member {
    /// `None` for a spectator.
    seat: Option<u8>,
    progress: Progress,
    silence: Duration,
}

impl Member {
    /// Its progress, unless that is of an earlier round.
    fn progress_in(&self, round: &Round) -> Option<&Progress> {
        Some(&self.progress).filter(|progress| progress.round == round.deal().round)
    }

    fn name(&self) -> String {
        self.seat
            .map_or("A spectator".into(), |seat| format!("Player {}", seat + 1))
    }
}

impl Host {
    pub fn new(lines: Switchboard, mut series: Series, tuning: Tuning) -> Self {
        series.sit(tuning);
        Self {
            lines,
            series,
            members: BTreeMap::new(),
            turned_away: BTreeMap::new(),
            round: None,
            checksums: Vec::new(),
            rest: Duration::ZERO,
            notes: Vec::new(),
        }
    }

    fn hear(&mut self, line: LineId, message: FromGuest) {
        let FromGuest::Report(request, progress) = message else {
            return self.dismiss(line, "left");
        };
        if !self.members.contains_key(&line) && !self.turned_away.contains_key(&line) {
            if let Err(refusal) = self.admit(line, request) {
                self.turned_away.insert(line, FromHost::Refused(refusal));
            }
        }
        let Some(member) = self.members.get_mut(&line) else {
            return self.lines.send(line, &self.turned_away[&line]);
        };
        let round = self.round.as_ref().map(|round| round.deal().round);
        if let Some(seat) = member.seat.filter(|_| progress.rematch_after == round) {
            self.series.ask_for_rematch(seat);
        }
        (member.progress, member.silence) = (progress, Duration::ZERO);
    }

    fn admit(&mut self, line: LineId, request: Request) -> Result<(), Refusal> {
        let seat = match request.tuning {
            None if self.spectators() >= MAX_SPECTATORS => return Err(Refusal::NoRoomToWatch),
            None => None,
            Some(tuning) => {
                let wishes = self
                    .series
                    .wishes
                    .merge(&request.wishes)
                    .map_err(|complaint| {
                        self.notes
                            .push(format!("A guest was turned away: {complaint}"));
                        Refusal::Terms(self.series.wishes.clone())
                    })?;
                let seat = self.series.sit(tuning).ok_or(Refusal::NoSeat)?;
                self.series.wishes = wishes;
                Some(seat)
            }
        };
        let member = Member {
            seat,
            progress: Progress::default(),
            silence: Duration::ZERO,
        };
        self.notes.push(format!("{} joined", member.name()));
        self.members.insert(line, member);
        Ok(())
    }

    fn dismiss(&mut self, line: LineId, how: &str) {
        if let Some(member) = self.members.remove(&line) {
            self.notes.push(format!("{} {how}", member.name()));
            self.turned_away.insert(line, FromHost::Dropped);
            member.seat.inspect(|&seat| self.series.leave(seat));
        }
    }

    fn spectators(&self) -> usize {
        self.members.values().filter(|it| it.seat.is_none()).count()
    }

    fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.values().filter(|it| it.seat.is_some())
    }

    /// The buttons of the next tick, once every player who is still there has sent them.
    fn next_row(&self) -> Option<Row> {
        let round = self.round.as_ref().filter(|it| !it.known().is_over())?;
        let mut row = vec![None; self.series.standing.chairs.len()];
        row[usize::from(OWN_SEAT)] = Some(*round.ahead().front()?);
        for player in self.players() {
            let progress = player.progress_in(round)?;
            let sent = progress
                .inputs
                .get(round.rows().len().checked_sub(progress.rows)?)?;
            row[usize::from(player.seat?)] = Some(*sent);
        }
        Some(row)
    }

    fn confirm_rows(&mut self) {
        while let (Some(row), Some(round)) = (self.next_row(), &mut self.round) {
            round.confirm(row);
            self.checksums.push(round.known().checksum());
            if round.known().is_over() {
                self.series.score(round.known());
            }
        }
    }

    fn least_lead(&self) -> usize {
        let own = self.round.as_ref().map_or(0, |round| round.ahead().len());
        self.players()
            .map(|it| it.progress.inputs.len())
            .fold(own, usize::min)
    }

    /// Deals the next round once every player has seen the end of the last.
    fn go_on(&mut self, elapsed: Duration) -> Result<(), Failure> {
        if let Some(round) = &self.round {
            if !round.known().is_over() {
                return Ok(());
            }
            self.rest += elapsed;
            let has_seen_it = |it: &Member| {
                it.progress_in(round)
                    .is_some_and(|it| it.rows == round.rows().len())
            };
            let is_resting = self.series.standing.stage == Stage::Playing && self.rest < BREAK;
            if is_resting || !self.players().all(has_seen_it) {
                return Ok(());
            }
        }
        if let Some(deal) = self.series.deal() {
            let round = self.round.insert(Round::new(deal, Some(OWN_SEAT))?);
            (self.checksums, self.rest) = (vec![round.known().checksum()], Duration::ZERO);
        }
        Ok(())
    }

    /// As many of the rows that `member` lacks as fit a packet.
    fn feed(&self, member: &Member) -> Option<Feed> {
        let round = self.round.as_ref()?;
        let first = member
            .progress_in(round)
            .map_or(0, |it| it.rows.min(round.rows().len()));
        let mut bytes = 0;
        let fits = |row: &&Row| {
            let seats = row
                .iter()
                .map(|input| 2 + input.map_or(0, |held| held.buttons().count()));
            bytes += 1 + seats.sum::<usize>();
            bytes <= ROW_BYTES
        };
        let rows = Vec::from_iter(round.rows()[first..].iter().take_while(fits).cloned());
        Some(Feed {
            deal: round.deal().clone(),
            first,
            checksum: self.checksums[first + rows.len()],
            rows,
            least_lead: self.least_lead(),
        })
    }
}

impl Side for Host {
    fn update(
        &mut self,
        elapsed: Duration,
        buttons: &mut dyn FnMut(&Game) -> Input,
    ) -> Result<(), Failure> {
        self.members
            .values_mut()
            .for_each(|it| it.silence += elapsed);
        for (line, message) in self.lines.receive() {
            self.hear(line, message);
        }
        let silent = self.members.iter().filter(|(_, it)| it.silence > PATIENCE);
        for line in Vec::from_iter(silent.map(|(&line, _)| line)) {
            self.dismiss(line, "left: no answer");
        }
        self.series.standing.spectators = self.spectators() as u8;
        self.confirm_rows();
        self.go_on(elapsed)?;
        let least_lead = self.least_lead();
        if let Some(round) = &mut self.round {
            round.update(elapsed, least_lead, buttons);
        }
        for (&line, member) in &self.members {
            let (standing, seat) = (self.series.standing.clone(), member.seat);
            let feed = self.feed(member);
            self.lines.send(
                line,
                &FromHost::News {
                    standing,
                    seat,
                    feed,
                },
            );
        }
        Ok(())
    }

    fn code(&self) -> Option<&Code> {
        Some(self.lines.code())
    }

    fn standing(&self) -> Option<&Standing> {
        Some(&self.series.standing)
    }

    fn seat(&self) -> Option<u8> {
        Some(OWN_SEAT)
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn ask_for_rematch(&mut self) {
        self.series.ask_for_rematch(OWN_SEAT);
    }

    fn may_leave(&self) -> bool {
        let round = self.round.as_ref().map(|round| round.deal().round);
        matches!(self.series.standing.stage, Stage::Decided { .. })
            && self
                .members
                .values()
                .all(|it| it.progress.saw_result == round)
    }

    fn take_notes(&mut self) -> Vec<String> {
        mem::take(&mut self.notes)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        for &line in self.members.keys() {
            (0..COPIES).for_each(|_| self.lines.send(line, &FromHost::Goodbye));
        }
    }
}
