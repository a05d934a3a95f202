//! Starting and playing a match.

use alloc::vec::Vec;

use super::events::MatchEvents;
use super::seats::Seats;
use super::state::{Match, Standing};
use crate::game::{
    Action, ActionError, Edit, EditError, Events, Game, Input, Setup, SetupError, StepError,
};
use crate::rules::{MAX_PLAYERS, Rules, Seat};

impl Match {
    /// A match of two on empty fields.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let game = Game::new(rules, seed);
        Self::start([(0, game.clone()), (1, game)].into())
    }

    /// A match of so many `players` on empty fields, each against all.
    ///
    /// # Errors
    ///
    /// [`SetupError::Players`] unless they are 2 to 99.
    pub fn with_players(rules: Rules, players: usize, seed: u64) -> Result<Self, SetupError> {
        Self::with_setups(rules, (0..players).map(|_| Setup::new()), seed)
    }

    /// A match in which each player has a start of their own: their handling, or a handicap.
    ///
    /// # Errors
    ///
    /// [`SetupError::Players`] unless they are 2 to 99, or the error of the first setup that does
    /// not suit `rules`.
    pub fn with_setups(
        rules: Rules,
        setups: impl IntoIterator<Item = Setup>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        Self::with_teams(rules, setups.into_iter().map(|setup| [setup]), seed)
    }

    /// A match between `teams`, whose players take the seats in order. Nobody attacks a teammate,
    /// and a team wins when no opponent is left.
    ///
    /// ```
    /// use tetris_core::{Match, Rules, Seat, Setup};
    ///
    /// let pair = [Setup::new(), Setup::new()];
    /// let doubles = Match::with_teams(Rules::league(), [pair.clone(), pair], 7)?;
    /// assert_eq!(doubles.team(Seat::First), doubles.team(Seat::Second));
    /// # Ok::<(), tetris_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`with_setups`](Self::with_setups), and if a team is empty or the only one.
    pub fn with_teams(
        rules: Rules,
        teams: impl IntoIterator<Item: IntoIterator<Item = Setup>>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut players = Vec::new();
        for (setups, team) in teams.into_iter().zip(0..) {
            let before = players.len();
            for setup in setups.into_iter().take(MAX_PLAYERS + 1 - before) {
                players.push((team, Game::with_setup(rules.clone(), setup, seed)?));
            }
            if players.len() == before || players.len() > MAX_PLAYERS {
                return Err(SetupError::Players);
            }
        }
        match players.last() {
            Some((1.., _)) => Ok(Self::start(players)),
            _ => Err(SetupError::Players),
        }
    }

    fn start(players: Vec<(u8, Game)>) -> Self {
        let has_teams = players.windows(2).any(|pair| pair[0].0 == pair[1].0);
        let standing = |&(team, _): &(u8, Game)| Standing {
            team: has_teams.then_some(team),
            ..Standing::default()
        };
        let mut started = Self {
            standings: players
                .iter()
                .filter(|_| players.len() > 2)
                .map(standing)
                .collect(),
            games: players.into_iter().map(|(_, game)| game).collect(),
        };
        let (all, mut events) = (
            started.seats().collect(),
            MatchEvents::none(started.games.len()),
        );
        started.settle(all, &mut events);
        started.aim(
            started
                .playing()
                .iter()
                .filter(|&seat| started.target(seat).is_none())
                .collect(),
            &mut events,
        );
        started
    }

    /// [`Game::tick`] for all players at once, with an input and events for each of the first `N`
    /// seats. For a count that is not known in advance there is [`tick_all`](Self::tick_all).
    #[inline]
    pub fn tick<const N: usize>(&mut self, inputs: [Input; N]) -> [Events; N] {
        if N != self.games.len() {
            return self.tick_all(&inputs).into();
        }
        let mut events = core::array::from_fn(|_| Events::default());
        self.tick_into(&inputs, &mut events);
        events
    }

    /// [`Game::tick`] for all players at once, with `inputs` in the order of the seats. A seat
    /// beyond them holds no button.
    pub fn tick_all(&mut self, inputs: &[Input]) -> MatchEvents {
        let mut events = MatchEvents::none(self.games.len());
        self.tick_into(inputs, &mut events);
        events
    }

    #[inline]
    fn tick_into(&mut self, inputs: &[Input], events: &mut [Events]) {
        let (before, mut busy) = (self.ticks(), Seats::default());
        for (index, (game, events)) in self.games.iter_mut().zip(&mut *events).enumerate() {
            let input = inputs.get(index).copied().unwrap_or_default();
            // A piece that only moves is nothing to the other games.
            if game.tick_into(input, events) && (events.len() > 1 || game.is_over()) {
                busy.insert(Seat::EVERY[index]);
            }
        }
        if !busy.is_empty() {
            self.settle(busy, events);
        }
        if !self.is_duel() && self.ticks() != before {
            self.aim_on_time(events);
        }
    }

    /// [`Game::apply`] for one player. Its attack arrives at once, and a pause holds for all.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply`, and [`ActionError::NoSuchSeat`]. The match is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<MatchEvents, ActionError> {
        let game = self.games.get_mut(seat.index());
        let own = game.ok_or(ActionError::NoSuchSeat)?.apply(action)?;
        Ok(self.follow(seat, Some(action), own))
    }

    /// [`Game::apply_with`] for one player.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply_with`, and [`ActionError::NoSuchSeat`]. The match is then unchanged.
    pub fn apply_with(
        &mut self,
        seat: Seat,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<MatchEvents, StepError> {
        let game = self.games.get_mut(seat.index());
        let own = game
            .ok_or(ActionError::NoSuchSeat)?
            .apply_with(action, edits)?;
        Ok(self.follow(seat, Some(action), own))
    }

    /// [`Game::edit`] for one player. [`Edit::End`] with
    /// [`EndCause::Forfeit`](crate::EndCause::Forfeit) gives up.
    ///
    /// # Errors
    ///
    /// Those of `Game::edit`, and [`EditError::NoSuchSeat`]. The match is then unchanged.
    pub fn edit(&mut self, seat: Seat, edit: Edit) -> Result<MatchEvents, EditError> {
        let game = self.games.get_mut(seat.index());
        let own = game.ok_or(EditError::NoSuchSeat)?.edit(edit)?;
        Ok(self.follow(seat, None, own))
    }

    /// Tells the other games what one player's call has done.
    fn follow(&mut self, seat: Seat, action: Option<Action>, own: Events) -> MatchEvents {
        let mut events = MatchEvents::none(self.games.len());
        events[seat.index()] = own;
        self.settle(Seats::only(seat), &mut events);
        match action {
            Some(action @ (Action::Pause | Action::Resume)) => {
                for (game, events) in self.games.iter_mut().zip(events.iter_mut()) {
                    // Only the player's own game refuses, and those that are over.
                    events.append(game.apply(action).unwrap_or_default());
                }
            }
            Some(Action::Target(_)) => self.aim(Seats::only(seat), &mut events),
            _ => {}
        }
        events
    }
}
