//! What is shown: one game, or a match.

use std::slice;

use tetris_core::{Game, Match, Outcome, Rules, Seat};

use super::words::{self, Figure, TARGETINGS};

#[derive(Clone, Copy, Debug)]
pub enum Arena<'a> {
    Solo(&'a Game),
    Versus(&'a Match),
}

/// Another player, as one seat sees them.
#[derive(Clone, Copy, Debug)]
pub struct Rival<'a> {
    pub seat: Seat,
    pub game: &'a Game,
    pub is_target: bool,
    pub is_attacker: bool,
    pub badges: usize,
    /// Once they are out.
    pub place: Option<u8>,
}

impl<'a> Arena<'a> {
    pub fn games(self) -> &'a [Game] {
        match self {
            Self::Solo(game) => slice::from_ref(game),
            Self::Versus(versus) => versus.games(),
        }
    }

    pub fn rules(self) -> &'a Rules {
        self.games()[0].rules()
    }

    /// Whether there is a choice of targets.
    pub fn is_crowd(self) -> bool {
        self.games().len() > 2
    }

    pub fn rivals(self, own: Seat) -> Vec<Rival<'a>> {
        let Self::Versus(versus) = self else {
            return Vec::new();
        };
        let is_in = !versus.game(own).is_over();
        let rival = |seat| Rival {
            seat,
            game: versus.game(seat),
            is_target: is_in && versus.target(own) == Some(seat),
            is_attacker: is_in && versus.target(seat) == Some(own),
            badges: versus.badges(seat).into(),
            place: versus.place(seat),
        };
        versus
            .seats()
            .filter(|&seat| seat != own)
            .map(rival)
            .collect()
    }

    pub fn figures(self, seat: Seat) -> [Figure; 4] {
        let game = &self.games()[seat.index()];
        let Self::Versus(versus) = self else {
            return words::figures(game);
        };
        if !self.is_crowd() {
            return words::figures(game);
        }
        let aim = TARGETINGS.iter().find(|(way, _)| *way == game.targeting());
        let badges = "*".repeat(versus.badges(seat).into());
        [
            (
                "Alive",
                format!("{} / {}", versus.players_left(), versus.games().len()),
            ),
            ("K.O.s", format!("{} {badges}", versus.knockouts(seat))),
            ("Target", aim.map_or("In turn", |(_, name)| name).into()),
            ("Time", words::stopwatch(game)),
        ]
    }

    /// How it has ended for `seat`, if it has: a headline, and a line that may be empty.
    pub fn verdict(self, seat: Seat) -> Option<(&'static str, String)> {
        let game = &self.games()[seat.index()];
        Some(match (self, game.outcome()?) {
            (Self::Solo(_), Outcome::GoalReached) => ("Finished", words::result(game)),
            (Self::Solo(_), _) => ("Game over", words::result(game)),
            (Self::Versus(versus), _) => {
                let headline = match versus.place(seat) {
                    _ if versus.has_won(seat) => "You win",
                    Some(1) => "Draw",
                    _ => "You lose",
                };
                let place = versus.place(seat).filter(|_| self.is_crowd());
                let of = |place| format!("Place {place} of {}", versus.games().len());
                (headline, place.map(of).unwrap_or_default())
            }
        })
    }
}

impl<'a> From<&'a Game> for Arena<'a> {
    fn from(game: &'a Game) -> Self {
        Self::Solo(game)
    }
}

impl<'a> From<&'a Match> for Arena<'a> {
    fn from(versus: &'a Match) -> Self {
        Self::Versus(versus)
    }
}
