//! Generators of boards, rules, setups and whole games, for every property test.

mod rules;

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use stars_core::{Action, Board, Cell, Edit, Events, Game, Kind, PowerUp, Recorder, Rules, Setup};

use rules::duration;
pub use rules::{rules, setup};

use crate::fixtures::CAUSES;
use crate::twin::Grid;

/// A seeded run of `cases` cases, unless `PROPTEST_CASES` gives another number.
pub fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // A long run filters out more values than the default allows.
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    config
}

/// Every width and height that a board can have.
pub fn every_size() -> impl Iterator<Item = (u8, u8)> {
    let heights = |width| (1..=Board::MAX_HEIGHT).map(move |height| (width, height));
    (1..=Board::MAX_WIDTH).flat_map(heights)
}

/// Any size, most often a small one or one whose sides are next to a power of two.
pub fn size() -> impl Strategy<Value = (u8, u8)> {
    let side = |most| {
        prop_oneof![
            1..=5_u8,
            select(&[1, 7, 8, 9, 15, 16, 17, 31, 32][..]),
            1..=most,
        ]
    };
    (side(Board::MAX_WIDTH), side(Board::MAX_HEIGHT))
}

fn kind(kinds: u8) -> impl Strategy<Value = Kind> {
    (0..kinds).prop_map(|index| Kind::new(index).unwrap())
}

fn power_up() -> impl Strategy<Value = PowerUp> {
    select(PowerUp::all().collect::<Vec<_>>())
}

/// A cell that is mostly on a board of this size, and otherwise just off it or far away.
pub fn cell((width, height): (u8, u8)) -> impl Strategy<Value = Cell> {
    prop_oneof![
        12 => (0..width, 0..height),
        2 => (0..=width, 0..=height),
        1 => any::<(u8, u8)>(),
    ]
    .prop_map(|(x, y)| Cell::new(x, y))
}

/// A grid with up to `kinds` kinds, where `holes` in a hundred cells are empty, anywhere.
///
/// A varying share of the tiles is of one kind, which makes groups that wind over the board.
pub fn grid((width, height): (u8, u8), kinds: u8, holes: u8) -> impl Strategy<Value = Grid> {
    let rolls = vec(vec(any::<u32>(), usize::from(height)), usize::from(width));
    let share = select(&[0, 0, 30, 55, 90, 100][..]);
    (rolls, kind(kinds), share).prop_map(move |(rolls, common, share)| {
        let tile = |roll: u32| {
            if roll % 100 < u32::from(holes) {
                None
            } else if roll / 100 % 100 < share {
                Some(common)
            } else {
                Kind::new((roll / 10_000 % u32::from(kinds)) as u8)
            }
        };
        let column = |rolls: Vec<u32>| rolls.into_iter().map(tile).collect();
        Grid(rolls.into_iter().map(column).collect())
    })
}

/// A grid of this size: full, with holes, or empty.
pub fn any_grid(size: (u8, u8)) -> impl Strategy<Value = Grid> {
    let holes = select(&[0, 0, 0, 5, 5, 30, 70, 100][..]);
    (2..=9_u8, holes).prop_flat_map(move |(kinds, holes)| grid(size, kinds, holes))
}

/// An edit, now and then one that `rules` refuse.
pub fn edit(rules: &Rules) -> impl Strategy<Value = Edit> + use<> {
    let size = (rules.width(), rules.height());
    let kind = prop_oneof![12 => kind(rules.kinds()), 1 => kind(9)];
    let points = prop_oneof![4 => -500..500_i64, 1 => select(&[i64::MIN, i64::MAX][..])];
    let cause = select(&CAUSES[..]);
    prop_oneof![
        8 => vec((cell(size), kind), 0..6).prop_map(Edit::SetCells),
        8 => vec(cell(size), 0..8).prop_map(Edit::RemoveTiles),
        3 => points.prop_map(Edit::AddScore),
        3 => duration(5_000).prop_map(Edit::AddTime),
        3 => (power_up(), prop_oneof![6 => -2..4, 1 => Just(i32::MAX)]).prop_map(|(power_up, count)| Edit::AddStock(power_up, count)),
        1 => cause.prop_map(Edit::End),
    ]
}

/// One thing that a player, a host or the clock does to a game.
#[derive(Clone, Debug)]
pub enum Input {
    Action(Action),
    Edit(Edit),
    Time(Duration),
}

impl Input {
    pub fn to_step(&self) -> stars_core::Step {
        match self {
            Self::Action(action) => stars_core::Step::Action(*action),
            Self::Edit(edit) => stars_core::Step::Edit(edit.clone()),
            Self::Time(elapsed) => stars_core::Step::Advance(*elapsed),
        }
    }

    /// The events, or `None` when the game refuses.
    pub fn send(&self, game: &mut Game) -> Option<Events> {
        match self {
            Self::Action(action) => game.apply(*action).ok(),
            Self::Edit(edit) => game.edit(edit.clone()).ok(),
            Self::Time(elapsed) => Some(game.advance(*elapsed)),
        }
    }
}

/// An input, or a choice among the actions that are legal when its turn comes.
#[derive(Clone, Debug)]
pub enum Step {
    Legal(Index),
    /// Among pops and the next level alone, which the uses of power-ups would drown.
    Onward(Index),
    Exactly(Input),
}

impl Step {
    pub fn input(&self, game: &Game) -> Input {
        let onward = |action: &Action| matches!(action, Action::Pop(_) | Action::NextLevel);
        let (index, legal): (_, Vec<_>) = match self {
            Self::Exactly(input) => return input.clone(),
            Self::Legal(index) => (index, game.legal_actions().collect()),
            Self::Onward(index) => (index, game.legal_actions().filter(onward).collect()),
        };
        Input::Action(if legal.is_empty() {
            Action::Resume
        } else {
            *index.get(&legal)
        })
    }
}

pub fn step(rules: &Rules) -> impl Strategy<Value = Step> + use<> {
    let cell = || cell((rules.width(), rules.height()));
    let action = prop_oneof![
        3 => cell().prop_map(Action::Pop),
        1 => cell().prop_map(Action::Remove),
        1 => (cell(), kind(9)).prop_map(|(cell, kind)| Action::Paint(cell, kind)),
        4 => Just(Action::Undo),
        4 => select(&[Action::Pause, Action::Resume, Action::Shuffle, Action::NextLevel][..]),
    ];
    let input = prop_oneof![
        10 => action.prop_map(Input::Action),
        4 => edit(rules).prop_map(Input::Edit),
        3 => duration(4_000).prop_map(Input::Time),
    ];
    prop_oneof![
        1 => any::<Index>().prop_map(Step::Legal),
        2 => any::<Index>().prop_map(Step::Onward),
        3 => input.prop_map(Step::Exactly)
    ]
}

/// A start and what then happens.
#[derive(Clone, Debug)]
pub struct Script {
    pub rules: Rules,
    pub setup: Setup,
    pub seed: u64,
    pub steps: Vec<Step>,
}

/// One played step of a [`Script`]. It has no events if the input was refused.
#[derive(Debug, PartialEq)]
pub struct Turn {
    pub before: Game,
    pub events: Option<Events>,
    pub after: Game,
}

impl Script {
    pub fn start(&self) -> Game {
        Game::with_setup(self.rules.clone(), self.setup.clone(), self.seed).unwrap()
    }

    pub fn record(&self) -> Recorder {
        let mut recorder = Recorder::new(self.start());
        for (input, turn) in self.play() {
            assert_eq!(recorder.play(&input.to_step()).ok(), turn.events);
        }
        recorder
    }

    pub fn play(&self) -> impl Iterator<Item = (Input, Turn)> {
        self.steps.iter().scan(self.start(), |game, step| {
            let before = game.clone();
            let input = step.input(game);
            let events = input.send(game);
            let after = game.clone();
            Some((
                input,
                Turn {
                    before,
                    events,
                    after,
                },
            ))
        })
    }
}

pub fn script() -> impl Strategy<Value = Script> {
    (rules(), any::<u64>()).prop_flat_map(|(rules, seed)| {
        (setup(&rules), vec(step(&rules), 1..60)).prop_map(move |(setup, steps)| Script {
            rules: rules.clone(),
            setup,
            seed,
            steps,
        })
    })
}
