//! An environment for an agent that learns: observations, a mask of legal actions, and rewards.

use tetris_core::{Action, ActionError, Event, Game, Gravity, Piece, Rules, Stack};

/// All that a player can see, as numbers.
struct Observation {
    /// From the floor up. Bit `x` is column `x`.
    rows: Vec<u16>,
    /// The falling piece, then the preview.
    queue: Vec<Piece>,
    held: Option<Piece>,
    /// The pieces that can show next.
    bag: Vec<Piece>,
    /// By action: a move's index, or the one after the last for a hold.
    is_legal: Vec<bool>,
}

struct Environment(Game);

impl Environment {
    fn reset(rules: &Rules, seed: u64) -> Self {
        Self(Game::new(rules.clone(), seed))
    }

    fn observe(&self) -> Observation {
        let (game, rules) = (&self.0, self.0.rules());
        let mut is_legal = vec![false; rules.move_index_count()];
        for index in game.moves().iter().filter_map(|one| rules.move_index(one)) {
            is_legal[index] = true;
        }
        is_legal.push(game.check(Action::Hold).is_ok());
        let falling = game.piece().map(|falling| falling.piece());
        Observation {
            rows: Stack::from(game.board()).row_masks().collect(),
            queue: falling.into_iter().chain(game.preview()).collect(),
            held: game.held(),
            bag: game.bag().collect(),
            is_legal,
        }
    }

    /// Returns the reward, in lines, and whether the episode is over.
    fn step(&mut self, index: usize) -> Result<(u32, bool), ActionError> {
        let falling = self.0.piece().map(|falling| falling.piece());
        let target = falling.and_then(|piece| self.0.rules().move_at_index(piece, index));
        let events = self.0.apply(target.map_or(Action::Hold, Action::Place))?;
        let lines = |event: &Event| match *event {
            Event::Locked { lines, .. } => lines.into(),
            _ => 0,
        };
        Ok((events.iter().map(lines).sum(), self.0.is_over()))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::guideline()
        .to_builder()
        .gravity(Gravity::Off)
        .build()?;
    for seed in 0..3 {
        let (mut environment, mut total) = (Environment::reset(&rules, seed), 0);
        let Observation {
            queue, held, bag, ..
        } = environment.observe();
        println!("episode {seed}: queue {queue:?}, held {held:?}, bag {bag:?}");
        loop {
            // In place of a policy: the first legal action, which is the lowest placement.
            let Observation { rows, is_legal, .. } = environment.observe();
            let action = is_legal.iter().position(|&legal| legal).ok_or("no move")?;
            let (reward, is_over) = environment.step(action)?;
            total += reward;
            if is_over {
                println!("  {total} lines; the floor was {:010b}", rows[0]);
                break;
            }
        }
    }
    Ok(())
}
