//! Games of the bot against itself, and their form in a file.

use std::fmt;
use std::str::FromStr;
use std::thread;

use gomoku_core::bot::training::{Effort, LOGIT, custom_bot};
use gomoku_core::{Action, Bot, Game, Point, Rules};

use crate::common::{Dice, Failure, Weights, random_opening, think};

/// The rule sets, each as often as it is played.
pub const MIX: [&str; 12] = [
    "freestyle",
    "renju",
    "standard",
    "renju",
    "freestyle",
    "renju",
    "freestyle",
    "standard",
    "renju",
    "freestyle",
    "omok",
    "freestyle",
];
/// A game that lasts this long is nearly always drawn.
const LONGEST_GAME: usize = 90;
/// One move in this many is not the best, so that the network sees what comes of mistakes.
const STRAY_ONE_IN: usize = 14;

/// The players are no levels of the bot, so that those can change and leave the weights alone.
const STRONG: Effort = Effort {
    rounds: 60,
    steps: 36,
    noise: 30,
    oversight: 0,
    sees_fours: true,
    has_solver: false,
};
const CARELESS: Effort = Effort {
    rounds: 0,
    steps: 0,
    noise: 900,
    oversight: 5,
    ..STRONG
};

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub played: Point,
    /// The search's choice and its score, except in the opening.
    pub searched: Option<(Point, i32)>,
}

#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// An index of [`MIX`].
    pub kind: usize,
    pub turns: Vec<Turn>,
}

pub fn rules_of(kind: usize) -> Rules {
    Rules::preset(MIX[kind]).expect("the mix names presets")
}

/// Plays `count` games with `steps` of search a move. The number of `threads` changes none of them.
pub fn play_games(
    weights: Weights,
    count: usize,
    steps: u32,
    threads: usize,
    dice: &mut Dice,
) -> Vec<PlayedGame> {
    let seed = dice.below(1 << 30) as u64;
    let play_kind = |kind: usize| {
        let (rules, mut dice) = (rules_of(kind), Dice::new(seed, kind as u64));
        let empty = Game::new(rules.clone());
        let mut bots = [STRONG, CARELESS].map(|effort| custom_bot(&empty, effort, seed, weights));
        (kind..count).step_by(MIX.len()).map(move |_| {
            let start = fair_opening(&rules, &mut bots[0], &mut dice);
            PlayedGame {
                kind,
                turns: play(start, &mut bots, steps, &mut dice),
            }
        })
    };
    let share =
        |first: usize| Vec::from_iter((first..MIX.len()).step_by(threads).flat_map(play_kind));
    let mut games = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|first| scope.spawn(move || share(first))));
        Vec::from_iter(
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("self-play does not panic")),
        )
    });
    games.sort_by_key(|game| game.kind);
    games
}

/// Most random openings are lopsided, and teach little.
fn fair_opening(rules: &Rules, bot: &mut Bot, dice: &mut Dice) -> Game {
    let mut margin = LOGIT / 2;
    loop {
        let (stones, from_edge) = (2 + dice.below(7), dice.below(3));
        let game = random_opening(rules, stones, from_edge, dice);
        bot.restart(&game);
        if think(bot, 1).score().abs() < margin {
            return game;
        }
        margin += LOGIT / 8;
    }
}

fn play(
    mut game: Game,
    [strong, careless]: &mut [Bot; 2],
    steps: u32,
    dice: &mut Dice,
) -> Vec<Turn> {
    let mut turns = Vec::from_iter(game.moves_played().map(|played| Turn {
        played,
        searched: None,
    }));
    while !game.is_over() && turns.len() < LONGEST_GAME {
        strong.restart(&game);
        let plan = think(strong, steps);
        let mut action = plan.action();
        if dice.below(STRAY_ONE_IN) == 0 {
            careless.restart(&game);
            action = think(careless, 0).action();
        }
        let (Action::Place(best), Action::Place(played)) = (plan.action(), action) else {
            break;
        };
        turns.push(Turn {
            played,
            searched: Some((best, plan.score())),
        });
        game.apply(action).expect("a plan is legal");
        if plan.moves_to_five().is_some_and(|moves| moves <= 3) {
            break;
        }
    }
    turns
}

/// One line: the kind, then each move as `played` or `played,best,score`.
impl fmt::Display for PlayedGame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.kind)?;
        self.turns.iter().try_for_each(|turn| match turn.searched {
            Some((best, score)) => write!(formatter, " {},{best},{score}", turn.played),
            None => write!(formatter, " {}", turn.played),
        })
    }
}

impl FromStr for PlayedGame {
    type Err = Failure;

    fn from_str(line: &str) -> Result<Self, Failure> {
        let turn = |word: &str| match Vec::from_iter(word.split(','))[..] {
            [played] => Ok(Turn {
                played: played.parse()?,
                searched: None,
            }),
            [played, best, score] => Ok(Turn {
                played: played.parse()?,
                searched: Some((best.parse()?, score.parse()?)),
            }),
            _ => Err(Failure::from(format!("{word:?} is not a move"))),
        };
        let mut words = line.split_whitespace();
        let kind = words
            .next()
            .and_then(|word| word.parse().ok())
            .filter(|&kind| kind < MIX.len());
        Ok(Self {
            kind: kind.ok_or("a game starts with the number of its rule set")?,
            turns: words.map(turn).collect::<Result<_, _>>()?,
        })
    }
}
