//! A coach: each placement of a replay beside the bot's.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::plan::Plan;
use super::position::Choice;
use super::strength::Strength;
use super::thinker::Bot;
use super::view::View;
use crate::game::{Event, Events, Game, Status};
use crate::replay::{Playback, PlaybackError, Position, Replay};
use crate::rules::{Move, Seat};
use crate::versus::{Match, MatchEvents};

/// Goes through a replay, and weighs each placement against the best that a [`Bot`] finds with what
/// the player could see as the piece appeared.
///
/// ```
/// use tetris_core::{Action, Game, Recorder, Review, Rules, Strength};
///
/// let mut recorder = Recorder::new(Game::new(Rules::guideline(), 7));
/// for _ in 0..6 {
///     recorder.apply(Action::HardDrop)?;
/// }
/// let mut review = Review::new(recorder.replay(), Strength::Hard);
/// assert_eq!(review.finish()?.len(), 6);
/// for mistake in review.mistakes().take(3) {
///     let better = mistake.better().and_then(|plan| plan.target());
///     println!("{}\n{:?}, not {:?}", mistake.game(), better, mistake.played());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    source: Source,
    strength: Strength,
    /// The start of the turn that is being played back.
    turn: (Position, Game),
    inquiry: Option<Inquiry>,
    moves: Vec<ReviewedMove>,
    /// How the playback has ended.
    end: Option<Result<(), PlaybackError>>,
}

/// One placement of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    position: Position,
    game: Game,
    played: Move,
    better: Option<Plan>,
    loss: u32,
}

impl ReviewedMove {
    /// Where in the replay the piece appeared, to [`seek`](Playback::seek) to.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The player's game as the piece appeared.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where a piece locked.
    pub fn played(&self) -> Move {
        self.played
    }

    /// What the bot would have played, if it finds that better.
    pub fn better(&self) -> Option<&Plan> {
        self.better.as_ref()
    }

    /// By how much, on the scale of [`Plan::score`].
    pub fn loss(&self) -> u32 {
        self.loss
    }
}

#[derive(Clone, Debug)]
enum Source {
    Solo(Box<Playback>),
    Versus(Box<Playback<Match>>, Seat),
}

impl Source {
    fn now(&self) -> (Position, &Game) {
        match self {
            Self::Solo(playback) => (playback.position(), playback.game()),
            Self::Versus(playback, seat) => (playback.position(), playback.game().game(*seat)),
        }
    }

    fn step(&mut self) -> Result<Option<Events>, PlaybackError> {
        match self {
            Self::Solo(playback) => playback.step(),
            Self::Versus(playback, seat) => {
                let own = |all: MatchEvents| all.into_iter().nth(seat.index());
                Ok(playback.step()?.map(|all| own(all).unwrap_or_default()))
            }
        }
    }
}

/// A placement that is being weighed.
#[derive(Clone, Debug)]
struct Inquiry {
    verdict: ReviewedMove,
    free: Bot,
    /// A search that has to begin as the player did; `None` if the bot could not have.
    bound: Option<Bot>,
}

impl Inquiry {
    fn new((position, game): (Position, Game), played: Move, strength: Strength) -> Self {
        let bind = |view: View| {
            let (piece, falling) = (played.placement().piece(), game.piece()?.piece());
            let choice = Choice {
                holds: piece != falling,
                target: played,
            };
            let is_foreseen = !choice.holds || view.swap() == Some(piece);
            let is_open = is_foreseen && game.board().fits(played.placement());
            is_open.then(|| Bot::among(view, [choice].into_iter()))
        };
        Self {
            free: Bot::new(&game, strength),
            bound: View::of(&game, strength.effort()).and_then(bind),
            verdict: ReviewedMove {
                position,
                game,
                played,
                better: None,
                loss: 0,
            },
        }
    }

    fn step(&mut self) -> bool {
        (self.bound.as_mut()).is_some_and(|bound| self.free.step() || bound.step())
    }

    fn conclude(mut self) -> ReviewedMove {
        let played = self.verdict.played;
        let differs = |plan: &Plan| plan.target().is_some_and(|target| target != played);
        let (best, own) = (
            self.free.best().filter(differs),
            self.bound.and_then(|bot| bot.best()),
        );
        if let Some((best, own)) = best
            .zip(own)
            .filter(|(best, own)| best.score() > own.score())
        {
            self.verdict.loss = best.score().abs_diff(own.score());
            self.verdict.better = Some(best);
        }
        self.verdict
    }
}

impl Review {
    /// Starts on the replay of a game.
    pub fn new(replay: &Replay, strength: Strength) -> Self {
        Self::of(Source::Solo(Playback::new(replay.clone()).into()), strength)
    }

    /// Starts on one player's game in the replay of a match.
    pub fn of_match(replay: &Replay<Match>, seat: Seat, strength: Strength) -> Self {
        Self::of(
            Source::Versus(Playback::new(replay.clone()).into(), seat),
            strength,
        )
    }

    fn of(source: Source, strength: Strength) -> Self {
        let (position, game) = source.now();
        Self {
            turn: (position, game.clone()),
            source,
            strength,
            inquiry: None,
            moves: Vec::new(),
            end: None,
        }
    }

    /// Works for some microseconds, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if let Some(inquiry) = &mut self.inquiry {
            if !inquiry.step() {
                self.moves
                    .extend(self.inquiry.take().map(Inquiry::conclude));
            }
        } else if self.end.is_none() {
            match self.source.step() {
                Ok(Some(events)) => self.follow(&events),
                stop => self.end = Some(stop.map(drop)),
            }
        }
        !self.is_finished()
    }

    fn follow(&mut self, events: &Events) {
        let locked = events.iter().find_map(|event| match *event {
            Event::Locked { piece, spin, .. } => Some(Move::new(piece, spin)),
            _ => None,
        });
        self.inquiry = locked.map(|played| Inquiry::new(self.turn.clone(), played, self.strength));
        let ((position, game), start) = (self.source.now(), &self.turn.1);
        let had_no_move = start.piece().is_none() || start.status() != Status::Playing;
        if locked.is_some() || had_no_move || start.board() != game.board() {
            self.turn = (position, game.clone());
        }
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        self.inquiry.is_none() && self.end.is_some()
    }

    /// The placements that have been weighed so far, in the order of play.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Those for which the bot has a [`better`](ReviewedMove::better) one, the worst first.
    pub fn mistakes(&self) -> impl Iterator<Item = &ReviewedMove> {
        let mut mistakes: Vec<_> = self.moves.iter().filter(|one| one.loss > 0).collect();
        mistakes.sort_by_key(|one| Reverse(one.loss));
        mistakes.into_iter()
    }

    /// Does all the steps that are left, and returns all the [`moves`](Self::moves).
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if the replay does not go as recorded. The moves before that stand.
    pub fn finish(&mut self) -> Result<&[ReviewedMove], PlaybackError> {
        while self.step() {}
        self.end.clone().unwrap_or(Ok(())).map(|()| self.moves())
    }
}
