//! The bot's move for the piece in play, worked out a little in each frame.

use tetris_core::{Board, Bot, Game, Goal, Piece, Placement, Rules, Strength};

/// About a millisecond.
const STEPS_PER_FRAME: usize = 100;

/// The strength whose advice suits `rules`: a sprint is won by clearing lines, not by attacking.
pub fn coach_for(rules: &Rules) -> Strength {
    match rules.goal() {
        Goal::Lines(_) => Strength::Medium,
        _ => Strength::Expert,
    }
}

#[derive(Debug)]
pub struct Hint {
    bot: Bot,
    /// What the bot is thinking about. The hint stays put while the piece moves.
    turn: Turn,
}

type Turn = (Board, Option<Piece>, Option<Piece>, u64);

fn turn_of(game: &Game) -> Turn {
    let falling = game.piece().map(Placement::piece);
    (
        game.board().clone(),
        falling,
        game.held(),
        game.pieces_locked(),
    )
}

impl Hint {
    pub fn new(game: &Game) -> Self {
        Self {
            bot: Bot::new(game, coach_for(game.rules())),
            turn: turn_of(game),
        }
    }

    pub fn think(&mut self, game: &Game) {
        let turn = turn_of(game);
        if turn != self.turn || self.bot.best().is_none() {
            self.bot.restart(game);
            self.turn = turn;
        }
        _ = (0..STEPS_PER_FRAME).all(|_| self.bot.step());
    }

    /// Where to lock a piece, once that is settled. Another than the falling one takes a hold.
    pub fn placement(&self) -> Option<Placement> {
        let plan = self.bot.best().filter(|_| self.bot.is_finished())?;
        Some(plan.target()?.placement())
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::Action;

    use super::*;

    #[test]
    fn a_hint_stays_while_the_piece_moves_and_goes_with_it() {
        let mut game = Game::new(Rules::guideline(), 1);
        let mut hint = Hint::new(&game);
        let mut settled = |game: &Game| {
            (0..20).for_each(|_| hint.think(game));
            hint.placement().unwrap()
        };
        let first = settled(&game);
        game.apply(Action::Left).unwrap();
        assert_eq!(settled(&game), first);
        for action in Bot::new(&game, Strength::Expert)
            .finish()
            .unwrap()
            .actions()
        {
            game.apply(action).unwrap();
        }
        assert!(!game.board().fits(first) && game.board().fits(settled(&game)));
    }
}
