//! The levels that a player can go through: their own files, and then the campaign.

use stars_core::{Bot, Cell, Edit, Game, Level, Outcome, Rules, Status, Strength};

/// What a player who is out of moves is offered.
pub const EXTRA_MOVES: Edit = Edit::AddMoves(5);

/// A level with its place among the others.
#[derive(Clone, Debug)]
pub struct Stage {
    pub level: Level,
    /// Such as "5. Crates".
    pub title: String,
    is_own: bool,
}

#[derive(Clone, Debug)]
pub struct Course(Vec<Stage>);

impl Course {
    pub fn new(own: Vec<Level>) -> Self {
        let own = own.into_iter().map(|level| Stage {
            title: match level.name() {
                "" => "Your level".into(),
                name => name
                    .chars()
                    .filter(|it| !it.is_control())
                    .take(40)
                    .collect(),
            },
            level,
            is_own: true,
        });
        let campaign = (1..).zip(Level::campaign()).map(|(number, level)| Stage {
            title: format!("{number}. {}", level.name()),
            level,
            is_own: false,
        });
        Self(own.chain(campaign).collect())
    }

    pub fn stages(&self) -> &[Stage] {
        &self.0
    }

    /// The level that `rules` are. A save or a replay holds no more than those.
    pub fn find(&self, rules: &Rules) -> Option<usize> {
        self.0.iter().position(|stage| stage.level.rules() == rules)
    }

    /// What a win on the level at `index` leads to.
    pub fn after(&self, index: usize) -> Option<usize> {
        (self.0.get(index + 1)?.is_own == self.0[index].is_own).then_some(index + 1)
    }
}

/// The stars of a game that has been won.
pub fn stars_won(game: &Game) -> Option<u8> {
    match game.status() {
        Status::Over(Outcome::Won { stars, .. }) => Some(stars),
        _ => None,
    }
}

/// Whether [`EXTRA_MOVES`] would let a level go on.
pub fn can_go_on(game: &Game) -> bool {
    game.status() == Status::Over(Outcome::OutOfMoves) && !game.rules().goals().is_empty()
}

/// A tap that works towards the goals.
pub fn advice(game: &Game) -> Option<Cell> {
    Bot::new(game, Strength::Expert)
        .finish()?
        .line()
        .first()
        .copied()
}
