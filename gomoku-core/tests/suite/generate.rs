//! Generators of boards and of whole games, legal and not.

use std::fmt::Debug;

use gomoku_core::{
    Action, Board, Color, Edit, EndCause, Events, Game, Opening, Point, Recorder, Rules, Seat,
    Setup,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::play::presets;
use crate::twin::all_points;

/// The cases of one property are shared among the sizes, so that none is left to chance.
pub fn on_every_size<S: Strategy<Value: Debug>>(
    strategy: impl Fn(u8) -> S,
    property: impl Fn(S::Value),
) {
    let sizes = Board::MIN_SIZE..=Board::MAX_SIZE;
    let cases = Config::default().cases.div_ceil(sizes.len() as u32);
    for size in sizes {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(size.into()),
            failure_persistence: None,
            ..Config::default()
        };
        let result = TestRunner::new(config).run(&strategy(size), |value| {
            property(value);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("size {size}: {failure}"));
    }
}

/// An action, for a named seat or not, an edit, or both.
#[derive(Clone, Debug)]
pub enum Input {
    Act(Option<Seat>, Action),
    Edit(Edit),
    ActWith(Action, Vec<Edit>),
}

impl Input {
    /// The events, or `None` if the game refuses.
    pub fn feed(&self, game: &mut Game) -> Option<Events> {
        match *self {
            Self::Act(None, action) => game.apply(action).ok(),
            Self::Act(Some(seat), action) => game.apply_as(seat, action).ok(),
            Self::Edit(ref edit) => game.edit(edit.clone()).ok(),
            Self::ActWith(action, ref edits) => game.apply_with(action, edits.clone()).ok(),
        }
    }

    /// Whether it is a move, a pass or a decision, which an undo takes back.
    pub fn is_turn(&self) -> bool {
        use Action::{AcceptUndo, AskUndo, DeclineUndo, Resign, Undo};
        matches!(self, Self::Act(_, action) | Self::ActWith(action, _)
            if ![Undo, Resign, AskUndo, AcceptUndo, DeclineUndo].contains(action))
    }

    /// The same through a recorder.
    pub fn record(&self, recorder: &mut Recorder) -> Option<Events> {
        match *self {
            Self::Act(None, action) => recorder.apply(action).ok(),
            Self::Act(Some(seat), action) => recorder.apply_as(seat, action).ok(),
            Self::Edit(ref edit) => recorder.edit(edit.clone()).ok(),
            Self::ActWith(action, ref edits) => recorder.apply_with(action, edits.clone()).ok(),
        }
    }
}

pub fn recorded(start: &Game, inputs: &[Input]) -> Recorder {
    let mut recorder = Recorder::new(start.clone());
    for input in inputs {
        input.record(&mut recorder);
    }
    recorder
}

fn color() -> impl Strategy<Value = Color> {
    select(&Color::ALL)
}

fn seat() -> impl Strategy<Value = Seat> {
    select(&Seat::ALL)
}

/// Anywhere on the board, just off it, or far off it.
pub fn point(size: u8) -> impl Strategy<Value = Point> {
    prop_oneof![9 => (0..=size, 0..=size), 1 => any::<(u8, u8)>()]
        .prop_map(|(x, y)| Point::new(x, y))
}

/// From empty to full, and with any share of black, so that fives are neither rare nor certain.
pub fn board(size: u8) -> impl Strategy<Value = Board> {
    let rolls = vec((0..10_u8, 0..10_u8), usize::from(size).pow(2));
    (0..=10_u8, 0..=10_u8, rolls).prop_map(move |(filled, black, rolls)| {
        let mut board = Board::new(size).unwrap();
        for (point, (fill_roll, color_roll)) in all_points(size).zip(rolls) {
            if fill_roll < filled {
                let color = if color_roll < black {
                    Color::Black
                } else {
                    Color::White
                };
                board.place(point, color).unwrap();
            }
        }
        board
    })
}

/// Full but for a few points, with no five, so that draws happen on every size.
fn nearly_full_board(size: u8) -> impl Strategy<Value = Board> {
    vec(0..size, 1..=4).prop_map(move |holes| {
        let mut board = Board::new(size).unwrap();
        for point in all_points(size) {
            let color = Color::ALL[usize::from((point.x() / 2 + point.y()) % 2)];
            board.place(point, color).unwrap();
        }
        for (y, x) in (0..).zip(holes) {
            board.remove(Point::new(x % 5, y));
        }
        board
    })
}

/// Any preset, with its options changed. White may win as in another preset.
fn rules(size: u8) -> impl Strategy<Value = Rules> {
    let preset = || select(presets().map(|(_, rules)| rules).collect::<Vec<_>>());
    let opening =
        prop_oneof![1 => Just(Opening::Free), 2 => select(Vec::from_iter(Opening::all()))];
    let switches = (prop::bool::weighted(0.8), any::<bool>(), any::<bool>());
    let options = (preset(), option::weighted(0.2, preset()), opening, switches);
    options.prop_filter_map("unplayable", move |(preset, other, opening, switches)| {
        let (undo, pass, foul_loses) = switches;
        (preset.to_builder().size(size).opening(opening))
            .white_win(other.unwrap_or(preset).win_rule(Color::White))
            .allow_undo(undo)
            .allow_pass(pass)
            .foul_loses(foul_loses)
            .build()
            .ok()
    })
}

fn start(size: u8) -> impl Strategy<Value = Game> {
    let empty = Just(Board::new(size).unwrap());
    let board = prop_oneof![1 => empty, 1 => board(size), 1 => nearly_full_board(size)];
    let position = option::weighted(0.5, (board, color()));
    let blocked = option::weighted(0.3, vec(prop_oneof![point(4), point(size)], 1..5));
    let parts = (rules(size), position, seat(), blocked);
    parts.prop_filter_map("no start", |(rules, position, seat, blocked)| {
        let mut setup = Setup::new().black_seat(seat);
        let mut board = rules.empty_board();
        if let Some((stones, to_move)) = position {
            (board, setup) = (stones, setup.to_move(to_move).skip_opening());
        }
        for point in blocked.into_iter().flatten() {
            board.remove(point);
            board.block(point).ok();
        }
        Game::with_setup(rules, setup.board(board)).ok()
    })
}

/// Most points lie in one corner, where fives come about by chance.
fn input(size: u8) -> impl Strategy<Value = Input> {
    let point = move || prop_oneof![6 => point(4), 1 => point(size)];
    let action = prop_oneof![
        300 => point().prop_map(Action::Place),
        60 => Just(Action::Undo),
        1 => Just(Action::Resign),
        20 => Just(Action::Pass),
        40 => Just(Action::AskUndo),
        10 => point().prop_map(Action::Offer),
        5 => color().prop_map(Action::Choose),
        5 => Just(Action::Defer),
        5 => (0..10_u8).prop_map(Action::Declare),
    ];
    let edit = prop_oneof![
        30 => (point(), option::of(color())).prop_map(|(point, stone)| Edit::SetStone { point, stone }),
        1 => seat().prop_map(|loser| Edit::End(EndCause::TimeUp { loser })),
        1 => seat().prop_map(|loser| Edit::End(EndCause::Forfeit { loser })),
        1 => Just(Edit::End(EndCause::AgreedDraw)),
    ];
    let (action, edit) = (action.boxed(), edit.boxed());
    prop_oneof![
        1 => (action.clone(), vec(edit.clone(), 1..4)).prop_map(|(action, edits)| Input::ActWith(action, edits)),
        15 => (option::of(seat()), action).prop_map(|(seat, action)| Input::Act(seat, action)),
        1 => edit.prop_map(Input::Edit),
    ]
}

/// What chance alone would seldom hit: the choices of an opening, or else the forbidden points.
fn rare_actions(game: &Game) -> Vec<Action> {
    if game.stage().is_some() {
        let is_choice = |action: &Action| !matches!(action, Action::Undo | Action::Resign);
        return game.legal_actions().filter(is_choice).collect();
    }
    let forbidden = game.rules().forbidden_points(game.board(), game.to_move());
    forbidden.iter().map(Action::Place).collect()
}

/// A start, and inputs to feed it.
pub fn script(size: u8) -> impl Strategy<Value = (Game, Vec<Input>)> {
    let steered = (input(size), option::weighted(0.4, any::<Index>()));
    (start(size), vec(steered, 0..160)).prop_map(|(start, steered)| {
        let mut game = start.clone();
        let inputs = steered.into_iter().map(|(mut input, steer)| {
            if let Some(index) = steer.filter(|_| !game.is_over()) {
                let rare = rare_actions(&game);
                if let Some(asker) = game.undo_request() {
                    let answer = *index.get(&[Action::AcceptUndo, Action::DeclineUndo]);
                    input = Input::Act(Some(asker.opponent()), answer);
                } else if !rare.is_empty() {
                    input = Input::Act(None, *index.get(&rare));
                }
            }
            input.feed(&mut game);
            input
        });
        (start, inputs.collect())
    })
}
