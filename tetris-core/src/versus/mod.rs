//! Two games that trade garbage.

mod status;

use alloc::string::ToString;
use core::fmt;

use status::has_won;
pub use status::{MatchStatus, Seat};

use crate::game::{
    Action, ActionError, Edit, EditError, EndCause, Event, Events, Game, Input, Setup, SetupError,
    Status, StepError,
};
use crate::rules::Rules;
use game_support::Checksum;

/// Two players with the same rules, pieces and garbage holes. Cloning it allocates nothing, so a
/// clone is a snapshot for rollback.
///
/// Both games finish a tick before either attack arrives, so attacks of one tick cross and neither
/// side is favoured. When one game ends, the other ends with it, as [`EndCause::Won`] or
/// [`EndCause::Lost`]. Each call returns the events of both games.
///
/// ```
/// use tetris_core::{Button, Input, Match, MatchStatus, Seat, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Match::new(Rules::guideline(), 7));
/// while !recorder.game().is_over() {
///     recorder.tick([Button::HardDrop.into(), Input::NONE]);
///     recorder.tick([Input::NONE; 2]);
/// }
/// assert_eq!(recorder.game().status(), MatchStatus::Won(Seat::Second));
/// assert_eq!(recorder.game().ticks(), recorder.game().game(Seat::Second).ticks());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// They share their rules and their count of ticks, and are playing, paused or over together.
    pub(crate) games: [Game; 2],
}

impl Match {
    /// A match on two empty fields.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let game = Game::new(rules, seed);
        Self::start([game.clone(), game])
    }

    /// A match in which each player has a start of their own: their handling, or a handicap.
    ///
    /// # Errors
    ///
    /// The [`SetupError`] of the first setup that does not suit `rules`.
    pub fn with_setups(rules: Rules, setups: [Setup; 2], seed: u64) -> Result<Self, SetupError> {
        let [first, second] = setups.map(|setup| Game::with_setup(rules.clone(), setup, seed));
        Ok(Self::start([first?, second?]))
    }

    fn start(games: [Game; 2]) -> Self {
        let mut started = Self { games };
        started.settle(&mut Default::default());
        started
    }

    /// The rules of both games.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.games[0].rules()
    }

    /// One player's game.
    #[inline]
    pub fn game(&self, seat: Seat) -> &Game {
        &self.games[seat as usize]
    }

    /// Whether it is playing, paused, won or drawn.
    #[inline]
    pub fn status(&self) -> MatchStatus {
        MatchStatus::of(&self.games)
    }

    /// Whether it has been won or drawn.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.games[0].is_over()
    }

    /// The ticks played, which are the same in both games. They stop when the match does.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.games[0].ticks()
    }

    /// [`Game::tick`] for both players at once.
    pub fn tick(&mut self, inputs: [Input; 2]) -> [Events; 2] {
        let [first, second] = &mut self.games;
        let mut events = [first.tick(inputs[0]), second.tick(inputs[1])];
        self.settle(&mut events);
        events
    }

    /// [`Game::apply`] for one player. Its attack arrives at once, and a pause holds for both.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply`. The match is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<[Events; 2], ActionError> {
        let mut events = self.run(seat, |game| game.apply(action))?;
        self.share_pause(seat, action, &mut events);
        Ok(events)
    }

    /// [`Game::apply_with`] for one player.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply_with`. The match is then unchanged.
    pub fn apply_with(
        &mut self,
        seat: Seat,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<[Events; 2], StepError> {
        let mut events = self.run(seat, |game| game.apply_with(action, edits))?;
        self.share_pause(seat, action, &mut events);
        Ok(events)
    }

    fn share_pause(&mut self, seat: Seat, action: Action, events: &mut [Events; 2]) {
        if matches!(action, Action::Pause | Action::Resume) {
            let other = seat.opponent() as usize;
            // Only a game that the edits have ended refuses.
            events[other].append(self.games[other].apply(action).unwrap_or_default());
        }
    }

    /// [`Game::edit`] for one player. [`Edit::End`] with [`EndCause::Forfeit`] gives up the match.
    ///
    /// # Errors
    ///
    /// Those of `Game::edit`. The match is then unchanged.
    pub fn edit(&mut self, seat: Seat, edit: Edit) -> Result<[Events; 2], EditError> {
        self.run(seat, |game| game.edit(edit))
    }

    /// [`Game::reseed`] for both games. Each keeps only what its own player has seen, so their
    /// pieces differ from there on.
    #[must_use]
    pub fn reseed(&self, seed: u64) -> Self {
        let games = self.games.each_ref().map(|game| game.reseed(seed));
        Self { games }
    }

    /// A number that is equal for equal matches, on every platform and in every release. It folds
    /// the [`Game::checksum`] of the first seat and then that of the second.
    pub fn checksum(&self) -> u64 {
        let [first, second] = self.games.each_ref().map(Game::checksum);
        Checksum::default().add(first).add(second).finish()
    }

    fn run<E>(
        &mut self,
        seat: Seat,
        call: impl FnOnce(&mut Game) -> Result<Events, E>,
    ) -> Result<[Events; 2], E> {
        let mut events = <[Events; 2]>::default();
        events[seat as usize] = call(&mut self.games[seat as usize])?;
        self.settle(&mut events);
        Ok(events)
    }

    /// Tells each game what the other has done. Both edits are chosen before either is made.
    #[inline]
    fn settle(&mut self, events: &mut [Events; 2]) {
        let edits = [1, 0].map(|other| consequence(&self.games[other], &events[other]));
        for ((game, events), edit) in self.games.iter_mut().zip(events).zip(edits) {
            // Only a game that has ended by itself refuses.
            if let Some(Ok(later)) = edit.map(|edit| game.edit(edit)) {
                events.append(later);
            }
        }
    }
}

/// What `game` and its `events` mean for the opponent. One call locks at most one piece.
#[inline]
fn consequence(game: &Game, events: &Events) -> Option<Edit> {
    match game.status() {
        Status::Over(_) if has_won(game) => Some(Edit::End(EndCause::Lost)),
        Status::Over(_) => Some(Edit::End(EndCause::Won)),
        _ => events.iter().find_map(|event| match *event {
            Event::Locked {
                attack: attack @ 1..,
                ..
            } => Some(Edit::QueueGarbage(attack)),
            _ => None,
        }),
    }
}

/// Draws both games side by side, as [`Game`] draws one.
impl fmt::Display for Match {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [left, right] = self.games.each_ref().map(Game::to_string);
        let width = left.lines().map(str::len).max().unwrap_or(0);
        // A stack in the hidden rows makes one picture the taller; their floors stay level.
        for row in (0..left.lines().count().max(right.lines().count())).rev() {
            let [left, right] =
                [&left, &right].map(|text| text.lines().nth_back(row).unwrap_or(""));
            let end = if row == 0 { "" } else { "\n" };
            write!(formatter, "{left:width$}   {right}{end}")?;
        }
        Ok(())
    }
}
