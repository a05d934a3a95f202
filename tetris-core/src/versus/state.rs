//! A match, and what can be read from it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use game_support::Checksum;
use smallvec::SmallVec;

use crate::game::Game;
use crate::rules::{Rules, Seat};

/// Two to 99 players, alone or in teams, with the same rules, pieces and garbage holes. A clone is
/// a snapshot for rollback; that of two players allocates nothing.
///
/// All games finish a tick before any attack arrives, so no seat is favoured, and a player who loses
/// with a lock sends nothing. When one team is
/// left, or a player reaches the goal, the games that still go on end as
/// [`EndCause::Won`](crate::EndCause::Won) or [`EndCause::Lost`](crate::EndCause::Lost). Each call
/// returns the events of all games.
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
#[derive(Debug, PartialEq, Eq)]
pub struct Match {
    /// They share their rules. Those that go on share their count of ticks and any pause, and are
    /// of two teams or more.
    pub(crate) games: SmallVec<[Game; 2]>,
    /// One for each game, but none between two players, who have no use for them.
    pub(crate) standings: Vec<Standing>,
}

game_support::fields! {
    /// What a match of three or more knows of a player.
    pub(crate) struct Standing {
        team: Option<u8> = None,
        /// An opponent who still plays, for as long as this player does.
        target: Option<Seat> = None,
        last_attacker: Option<Seat> = None,
        /// The lines received.
        received: u32 = 0,
        knockouts: u8 = 0,
        /// Towards badges.
        points: u16 = 0,
        /// Set for a player who loses while the match goes on.
        place: u8 = 0,
        /// How many lots for a target have come from the seed.
        drawn: u32 = 0,
    }
}

impl Clone for Match {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            games: match &self.games[..] {
                // In place, which a loop is not.
                [first, second] => SmallVec::from_buf([first.clone(), second.clone()]),
                games => SmallVec::from_vec(games.to_vec()),
            },
            standings: self.standings.clone(),
        }
    }
}

impl Match {
    /// The rules of all games.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.games[0].rules()
    }

    /// The seats, in order.
    #[inline]
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        Seat::EVERY[..self.games.len()].iter().copied()
    }

    /// The games, in the order of the seats.
    #[inline]
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// One player's game. For a seat beyond the last it is the last, so look a stranger's seat up
    /// in [`games`](Self::games).
    #[inline]
    pub fn game(&self, seat: Seat) -> &Game {
        &self.games[seat.index().min(self.games.len() - 1)]
    }

    /// Whether it has been won or drawn.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.leading_game().is_over()
    }

    /// The ticks played, which are the same in all games that go on. They stop when the match does.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.leading_game().ticks()
    }

    /// A game that goes on, or else one that lasted to the end.
    #[inline]
    pub(crate) fn leading_game(&self) -> &Game {
        let last = || self.games.iter().max_by_key(|game| game.ticks());
        let playing = self.games.iter().find(|game| !game.is_over());
        playing.or_else(last).unwrap_or(&self.games[0])
    }

    #[inline]
    pub(super) fn is_duel(&self) -> bool {
        self.standings.is_empty()
    }

    #[inline]
    pub(super) fn standing(&self, seat: Seat) -> Standing {
        self.standings
            .get(seat.index())
            .cloned()
            .unwrap_or_default()
    }

    /// [`Game::reseed`] for all games. Each keeps only what its own player has seen, so their
    /// pieces differ from there on.
    #[must_use]
    pub fn reseed(&self, seed: u64) -> Self {
        Self {
            games: self.games.iter().map(|game| game.reseed(seed)).collect(),
            standings: self.standings.clone(),
        }
    }

    /// A number that is equal for equal matches, on every platform and in every release. It folds
    /// the [`Game::checksum`] of each seat and then, with three or more, a number for each seat's
    /// team, target, last attacker, lines received, knock-outs, points, place and lots drawn.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        self.games
            .iter()
            .for_each(|game| _ = sum.add(game.checksum()));
        self.standings
            .iter()
            .for_each(|standing| _ = sum.fold(standing));
        sum.finish()
    }
}

/// Draws the games side by side, as [`Game`] draws one.
impl fmt::Display for Match {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let texts: Vec<String> = self.games.iter().map(Game::to_string).collect();
        let rows = texts.iter().map(|text| text.lines().count()).max();
        // A stack in the hidden rows makes one picture the taller; their floors stay level.
        for row in (0..rows.unwrap_or(0)).rev() {
            let mut gap = 0;
            for text in &texts {
                let line = text.lines().nth_back(row).unwrap_or("");
                write!(formatter, "{:gap$}{line}", "")?;
                gap = text.lines().map(str::len).max().unwrap_or(0) + 3 - line.len();
            }
            formatter.write_str(if row == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}
