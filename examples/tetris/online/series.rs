//! First to N: who sits where, who has won what, and what is dealt next.

use examples::tetris::settings::Tuning;
use tetris_core::Match;

use crate::messages::{Chair, Stage, Standing};
use crate::terms::{Deal, Wishes};

pub struct Series {
    pub standing: Standing,
    pub wishes: Wishes,
    /// In case nobody chooses one.
    spare_seed: u64,
    tunings: Vec<Tuning>,
    rounds_dealt: u32,
}

impl Series {
    pub fn new(players: u8, first_to: u8, wishes: Wishes, spare_seed: u64) -> Self {
        Self {
            standing: Standing {
                first_to,
                chairs: vec![Chair::default(); players.into()],
                ..Standing::default()
            },
            wishes,
            spare_seed,
            tunings: vec![Tuning::default(); players.into()],
            rounds_dealt: 0,
        }
    }

    /// Gives a newcomer a seat, unless all are taken or a match is on.
    pub fn sit(&mut self, tuning: Tuning) -> Option<u8> {
        let Standing { chairs, stage, .. } = &mut self.standing;
        let is_free = |chair: &Chair| !chair.is_taken && *stage != Stage::Playing;
        let seat = chairs.iter().position(is_free)?;
        chairs[seat].is_taken = true;
        // Whoever joins has come to play.
        chairs[seat].wants_rematch = true;
        self.tunings[seat] = tuning;
        Some(seat as u8)
    }

    pub fn leave(&mut self, seat: u8) {
        let chair = &mut self.standing.chairs[usize::from(seat)];
        (chair.is_taken, chair.wants_rematch) = (false, false);
    }

    pub fn ask_for_rematch(&mut self, seat: u8) {
        if let Stage::Decided { .. } = self.standing.stage {
            self.standing.chairs[usize::from(seat)].wants_rematch = true;
        }
    }

    /// Counts a round that is over. In a match of one round a draw stands; in a longer one it is
    /// played again.
    pub fn score(&mut self, round: &Match) {
        let Standing {
            chairs,
            first_to,
            stage,
            ..
        } = &mut self.standing;
        let winner = round.seats().position(|seat| round.has_won(seat));
        let wins = winner.map(|seat| {
            chairs[seat].wins += 1;
            chairs[seat].wins
        });
        if wins == Some(*first_to) || *first_to == 1 {
            *stage = Stage::Decided {
                winner: winner.map(|seat| seat as u8),
            };
        }
    }

    /// The next round, if one is due. A player who is left alone wins the match.
    pub fn deal(&mut self) -> Option<Deal> {
        let Standing { chairs, stage, .. } = &mut self.standing;
        let mut present = (0..).zip(chairs.iter()).filter(|(_, chair)| chair.is_taken);
        let is_due = match (*stage, present.clone().count()) {
            (Stage::Lobby, count) => count == chairs.len(),
            (Stage::Playing, ..2) => {
                *stage = Stage::Decided {
                    winner: present.next().map(|(seat, _)| seat),
                };
                false
            }
            (Stage::Playing, _) => true,
            (Stage::Decided { .. }, count) => count > 1 && present.all(|(_, it)| it.wants_rematch),
        };
        if !is_due {
            return None;
        }
        if std::mem::replace(stage, Stage::Playing) != Stage::Playing {
            for chair in chairs {
                (chair.wins, chair.wants_rematch) = (0, false);
            }
        }
        // From here on a newcomer takes the terms as they are.
        let rules = self.wishes.rules_name().to_owned();
        self.wishes.rules = Some(rules.clone());
        let seed = *self.wishes.seed.get_or_insert(self.spare_seed);
        self.rounds_dealt += 1;
        Some(Deal {
            round: self.rounds_dealt,
            rules,
            seed: seed.wrapping_add(u64::from(self.rounds_dealt) - 1),
            seconds: self.wishes.seconds,
            tunings: self.tunings.clone(),
        })
    }
}
