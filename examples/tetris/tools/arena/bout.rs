//! One game between two bots, a piece at a time in turn.

use std::time::{Duration, Instant};

use examples::Failure;
use examples::tetris::tbp::client::Forfeit;
use tetris_core::{Edit, EndCause, Event, Input, Match, Recorder, Rules, Seat};

use crate::player::{Entrant, Player};

pub const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

/// What all games have in common.
pub struct Terms {
    pub rules: Rules,
    /// The game's time from one turn to the opponent's.
    pub half_turn: Duration,
    pub thinking: Duration,
    pub patience: Duration,
    /// After so many pieces each, the game is a draw.
    pub pieces: u32,
}

/// What one bot has done in a game, or in many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub pieces: u64,
    /// The lines of its attacks, before cancelling.
    pub attack: u64,
    pub thinking: Duration,
}

pub struct Bout {
    pub recorder: Recorder<Match>,
    pub work: [Work; 2],
    pub forfeit: Option<(Seat, Forfeit)>,
}

impl Bout {
    pub fn play(entrants: [&Entrant; 2], terms: &Terms, seed: u64) -> Result<Self, Failure> {
        let mut bout = Self {
            recorder: Recorder::new(Match::new(terms.rules.clone(), seed)),
            work: Default::default(),
            forfeit: None,
        };
        let mut players = Vec::new();
        for (entrant, seat) in entrants.into_iter().zip(SEATS) {
            players.push(entrant.seat(bout.recorder.game().game(seat), terms.patience)?);
        }
        for (player, seat) in players.iter_mut().zip(SEATS) {
            if let Err(forfeit) = player.greet(&terms.rules) {
                return bout.forfeited(seat, forfeit);
            }
        }
        for turn in 0..2 * terms.pieces {
            let (index, due) = (
                turn as usize % 2,
                terms.rules.ticks_in(terms.half_turn * turn),
            );
            if let Some(forfeit) = bout.take_turn(&mut players[index], SEATS[index], due, terms)? {
                return bout.forfeited(SEATS[index], forfeit);
            }
            if bout.recorder.game().is_over() {
                break;
            }
        }
        Ok(bout)
    }

    /// Waits for the tick that is `due` and for a piece, and has it placed.
    fn take_turn(
        &mut self,
        player: &mut Player,
        seat: Seat,
        due: u64,
        terms: &Terms,
    ) -> Result<Option<Forfeit>, Failure> {
        let work = &mut self.work[seat.index()];
        loop {
            let versus = self.recorder.game();
            let game = versus.game(seat);
            if versus.is_over() || game.pieces_locked() > work.pieces {
                work.pieces = game.pieces_locked();
                return Ok(None);
            } else if self.recorder.is_full() {
                return Err(
                    "the game is too long for a replay: raise --pps or lower --pieces".into(),
                );
            } else if versus.ticks() < due || game.piece().is_none() {
                self.recorder.tick([Input::NONE; 2]);
                continue;
            }
            let start = Instant::now();
            let actions = match player.decide(game, terms.thinking) {
                Ok(actions) => actions,
                Err(forfeit) => return Ok(Some(forfeit)),
            };
            work.thinking += start.elapsed();
            for action in actions {
                for event in self.recorder.apply(seat, action)?[seat.index()].iter() {
                    if let Event::Attacked { lines, .. } = *event {
                        work.attack += u64::from(lines);
                    }
                }
            }
        }
    }

    fn forfeited(mut self, seat: Seat, forfeit: Forfeit) -> Result<Self, Failure> {
        self.recorder.edit(seat, Edit::End(EndCause::Forfeit))?;
        self.forfeit = Some((seat, forfeit));
        Ok(self)
    }

    /// 2 for a win, 1 for a draw.
    pub fn half_points(&self, seat: Seat) -> u32 {
        let has_won = |seat| u32::from(self.recorder.game().has_won(seat));
        1 + has_won(seat) - has_won(SEATS[1 - seat.index()])
    }
}
