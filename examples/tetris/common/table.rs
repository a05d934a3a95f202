//! What is played and recorded: one game, or a match. The keyboard belongs to the first seat.

use tetris_core::{Action, Edit, EndCause, Events, Game, Input, Match, Recorder, Seat};

use super::arena::Arena;

#[derive(Clone, Debug)]
pub enum Table {
    Solo(Box<Recorder<Game>>),
    Versus(Box<Recorder<Match>>),
}

impl Table {
    pub fn arena(&self) -> Arena<'_> {
        match self {
            Self::Solo(recorder) => recorder.game().into(),
            Self::Versus(recorder) => recorder.game().into(),
        }
    }

    /// A tick, with the buttons of each seat. Gives the events of each.
    pub fn tick(&mut self, inputs: &[Input]) -> Vec<Events> {
        match self {
            Self::Solo(recorder) => vec![recorder.tick(inputs[0])],
            Self::Versus(recorder) => recorder.tick_all(inputs).into_iter().collect(),
        }
    }

    /// An action of the first seat. One that is refused has no events.
    pub fn apply(&mut self, action: Action) -> Vec<Events> {
        self.apply_for(Seat::First, action)
    }

    /// Ends the game of `seat` in a match, unless it has ended.
    pub fn forfeit(&mut self, seat: Seat) {
        if let Self::Versus(recorder) = self {
            _ = recorder.edit(seat, Edit::End(EndCause::Forfeit));
        }
    }

    pub fn apply_for(&mut self, seat: Seat, action: Action) -> Vec<Events> {
        let events = match self {
            Self::Solo(recorder) => recorder.apply(action).map(|events| vec![events]),
            Self::Versus(recorder) => recorder.apply(seat, action).map(Vec::from_iter),
        };
        events.unwrap_or_else(|_| vec![Events::default()])
    }
}

impl From<Game> for Table {
    fn from(game: Game) -> Self {
        Self::Solo(Recorder::new(game).into())
    }
}

impl From<Match> for Table {
    fn from(versus: Match) -> Self {
        Self::Versus(Recorder::new(versus).into())
    }
}
