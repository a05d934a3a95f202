//! Game review: the best moves, the loss and the missed wins at every turn.

use alloc::vec::Vec;

use super::plan::Plan;
use super::player::Bot;
use super::score::{PROVEN, WIN};
use super::strength::Strength;
use crate::board::Color;
use crate::game::{Action, Edit, Entry, Game};

/// A position of the game.
#[derive(Clone, Debug)]
struct Stop {
    game: Game,
    /// The move from it, with its place in the history. There is none at the end, or before an edit.
    played: Option<(usize, Action)>,
}

/// The bot's opinion of every stone and pass of a game, at full strength.
///
/// It works backwards from the end, so that it judges each move knowing what came of it.
///
/// ```
/// use gomoku_core::{Record, Review, Rules};
///
/// let game = Record::from_bytes(b"h8 h9 i8 i9 j8 a1 b2 k8")?.to_game(Rules::freestyle())?;
/// let mut review = Review::new(&game).with_steps(20);
/// let b2 = &review.finish()[6];
/// assert_eq!(b2.missed_win().and_then(|win| win.moves_to_five()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    bot: Bot,
    steps_per_move: u32,
    lines: usize,
    /// The positions that are left. The bot has spent `steps` on the last.
    stops: Vec<Stop>,
    steps: u32,
    /// The best plan in the position after the last of `stops`, unless the game ends there.
    reply: Option<Plan>,
    /// That position's score for black.
    black_score: i32,
    moves: Vec<ReviewedMove>,
    move_count: usize,
}

impl Review {
    /// Starts a review of the moves that stand in `game`, which need not be over.
    pub fn new(game: &Game) -> Self {
        let stops = stops(game);
        Self {
            bot: Bot::new(game, Strength::Expert),
            steps_per_move: 400,
            lines: 3,
            move_count: stops.iter().filter(|stop| stop.played.is_some()).count(),
            stops,
            steps: 0,
            reply: None,
            black_score: 0,
            moves: Vec::new(),
        }
    }

    /// The most steps of search in each position. The default of 400 takes about 0.15 s.
    #[must_use]
    pub fn with_steps(mut self, steps: u32) -> Self {
        self.steps_per_move = steps;
        self
    }

    /// How many of the best moves each position lists: 3 by default, and at least 1.
    #[must_use]
    pub fn with_lines(mut self, count: usize) -> Self {
        self.lines = count.max(1);
        self
    }

    /// Thinks for under a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let Some(stop) = self.stops.last() else {
            return false;
        };
        if self.steps == 0 {
            // If the played move turns out worse than it looked, the position is worth the next best.
            self.bot.analyse(&stop.game, self.lines.max(2));
        }
        self.steps += 1;
        if !self.bot.step() || self.steps >= self.steps_per_move {
            self.steps = 0;
            self.conclude();
        }
        !self.is_finished()
    }

    fn conclude(&mut self) {
        let Some(Stop { game, played }) = self.stops.pop() else {
            return;
        };
        let (color, mut plans) = (game.to_move(), self.bot.plans());
        if let Some((index, action)) = played {
            let played = self.played_plan(action, color, &plans);
            let place = plans.iter().position(|plan| plan.action == action);
            _ = place.map(|place| plans.remove(place));
            // The played move is the first of equals.
            let place = plans.partition_point(|plan| plan.score > played.score);
            plans.insert(place, played.clone());
            let best = match game.stage() {
                None => plans.iter().take(self.lines).cloned().collect(),
                Some(_) => Vec::new(),
            };
            self.moves.insert(
                0,
                ReviewedMove {
                    index,
                    color,
                    played,
                    best,
                },
            );
        }
        self.reply = plans.into_iter().next();
        self.black_score = match (
            &self.reply,
            game.outcome().and_then(|outcome| outcome.winner()),
        ) {
            (Some(plan), _) => seen_by(color, plan.score),
            (None, Some(winner)) => seen_by(winner, WIN),
            (None, None) => 0,
        };
    }

    /// The search of the next position knows more of a move than this one, short of a proof.
    fn played_plan(&self, action: Action, color: Color, plans: &[Plan]) -> Plan {
        let mut score = seen_by(color, self.black_score);
        if score.abs() >= PROVEN {
            score -= score.signum();
        } else if let Some(proof) = plans
            .iter()
            .find(|plan| plan.action == action && plan.score.abs() >= PROVEN)
        {
            return proof.clone();
        }
        let reply = self.reply.as_ref();
        let line = match action {
            Action::Place(point) => [&[point][..], reply.map_or(&[][..], Plan::line)].concat(),
            _ => Vec::new(),
        };
        Plan {
            action,
            score,
            depth: reply.map_or(0, Plan::depth) + 1,
            line,
        }
    }

    /// Whether every move has been reviewed.
    pub fn is_finished(&self) -> bool {
        self.stops.is_empty()
    }

    /// The number of moves that have been reviewed, and of all.
    pub fn progress(&self) -> (usize, usize) {
        (self.moves.len(), self.move_count)
    }

    /// The moves that have been reviewed, in the order of play. Until the review is finished, they
    /// are the last of the game.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Does all the steps that are left, and returns the [`moves`](Self::moves).
    pub fn finish(&mut self) -> &[ReviewedMove] {
        while self.step() {}
        self.moves()
    }
}

/// Turns a score for black into one for `color`, and back.
fn seen_by(color: Color, score: i32) -> i32 {
    match color {
        Color::Black => score,
        Color::White => -score,
    }
}

/// The positions before and after every move. A resignation or a loss on time is left out, since it
/// says nothing of the board.
fn stops(whole: &Game) -> Vec<Stop> {
    let (mut game, mut stops) = (whole.at_start(), Vec::<Stop>::new());
    let close = |stops: &mut Vec<Stop>, game: &Game| {
        if stops.last().is_some_and(|stop| stop.played.is_some()) {
            stops.push(Stop {
                game: game.clone(),
                played: None,
            });
        }
    };
    for (index, entry) in whole.history().iter().enumerate() {
        let action = match entry {
            Entry::Place { point, .. } => Action::Place(*point),
            Entry::Pass { .. } => Action::Pass,
            Entry::Decide { action, .. } => *action,
            Entry::Edit {
                edit: edit @ Edit::SetStone { .. },
                with_turn: false,
                ..
            } => {
                close(&mut stops, &game);
                _ = game.edit(edit.clone());
                continue;
            }
            _ => continue,
        };
        let before = matches!(action, Action::Place(_) | Action::Pass).then(|| game.clone());
        let riding = whole.history()[index + 1..]
            .iter()
            .map_while(Entry::riding_edit);
        let on_board = riding.filter(|edit| matches!(edit, Edit::SetStone { .. }));
        if game.apply_with(action, on_board.cloned()).is_err() {
            break;
        }
        stops.extend(before.map(|game| Stop {
            game,
            played: Some((index, action)),
        }));
    }
    close(&mut stops, &game);
    stops
}

/// A stone or a pass, as a [`Review`] judges it. Chances are those of [`Plan::win_chance`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedMove {
    index: usize,
    color: Color,
    played: Plan,
    best: Vec<Plan>,
}

impl ReviewedMove {
    /// Its place in [`Game::history`].
    pub fn index(&self) -> usize {
        self.index
    }

    /// The colour that moved.
    pub fn color(&self) -> Color {
        self.color
    }

    /// What was played.
    pub fn action(&self) -> Action {
        self.played.action
    }

    /// The move that was played, with its score and the best play after it.
    pub fn played(&self) -> &Plan {
        &self.played
    }

    /// The best moves in the position before it, the best first. There are none for a stone of an
    /// opening, which may be weak on purpose, and so has no loss.
    pub fn best(&self) -> &[Plan] {
        &self.best
    }

    /// The mover's chance with the best move.
    pub fn win_chance_before(&self) -> f32 {
        self.best.first().unwrap_or(&self.played).win_chance()
    }

    /// The mover's chance with the move that was played.
    pub fn win_chance_after(&self) -> f32 {
        self.played.win_chance()
    }

    /// Black's chance after the move: a point of the game's curve.
    pub fn black_win_chance(&self) -> f32 {
        match self.color {
            Color::Black => self.win_chance_after(),
            Color::White => 1.0 - self.win_chance_after(),
        }
    }

    /// How much of a chance the move gave away, from 0 to 1.
    pub fn loss(&self) -> f32 {
        self.win_chance_before() - self.win_chance_after()
    }

    /// The forced win that the mover had, if the search finds none after the move.
    pub fn missed_win(&self) -> Option<&Plan> {
        (self.best.first()).filter(|best| best.score >= PROVEN && self.played.score < PROVEN)
    }
}
