//! Recorded games and their stored forms, for the tests of saves and replays.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tetris_core::replay::Recordable;
use tetris_core::{
    Action, Button, Cell, Edit, Game, Handling, Input, Piece, Policy, Recorder, Rules, Step, Tile,
    Turn,
};

use crate::generate;

pub fn presets() -> impl Iterator<Item = (&'static str, Rules)> {
    Rules::preset_names().map(|name| (name, Rules::preset(name).unwrap()))
}

/// Asks only that a replay plays as recorded.
pub fn anything<G: Recordable + 'static>() -> Policy<'static, G> {
    Policy::new()
        .allow_steps(|_, _| true)
        .allow_unfinished()
        .allow_any_pace()
}

pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

pub fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

/// The JSON of `value`, with the part at `pointer` below the envelope replaced.
pub fn altered(value: &impl Serialize, pointer: &str, part: Value) -> Value {
    let mut json = serde_json::to_value(value).unwrap();
    let body = json.as_object_mut().unwrap().values_mut().next().unwrap();
    // A field that has its old value is not there.
    let mut place = body;
    for key in pointer.split('/').skip(1) {
        place = match key.parse::<usize>() {
            Ok(index) => &mut place[index],
            Err(_) => &mut place[key],
        };
    }
    *place = part;
    json
}

pub fn ticks(input: impl Into<Input>, count: u16) -> Step {
    let input = input.into();
    Step::Ticks { input, count }
}

impl From<&generate::Step> for Step {
    fn from(step: &generate::Step) -> Self {
        match step {
            generate::Step::Apply(action) => Self::Action(*action),
            generate::Step::Tick(input) => ticks(*input, 1),
            generate::Step::Edit(edit) => Self::Edit(edit.clone()),
        }
    }
}

/// A fixed game that ends in mid-fall with a key held. The golden files depend on it.
pub fn script() -> Vec<Step> {
    let cells = vec![
        (Cell::new(0, 0), Some(Tile::Piece(Piece::T))),
        (Cell::new(1, 0), None),
    ];
    vec![
        ticks(Button::Left, 40),
        Step::Action(Action::Rotate(Turn::Clockwise)),
        Step::Action(Action::HardDrop),
        ticks(Input::NONE, 250),
        Step::Action(Action::Pause),
        Step::Action(Action::SetHandling(
            Handling::new(9, 2).with_soft_drop(4, 3),
        )),
        Step::Edit(Edit::AddGarbage { rows: 2, hole: 3 }),
        Step::Action(Action::Resume),
        ticks(
            Input::from(Button::Right).with(Button::RotateAnticlockwise),
            30,
        ),
        ticks(Button::HardDrop, 200),
        Step::Edit(Edit::SetCells(cells)),
        Step::Edit(Edit::RemoveRow(1)),
        Step::Edit(Edit::AddScore(150)),
        Step::Edit(Edit::SetNextPieces(vec![Piece::I, Piece::S])),
        ticks(Button::RotateClockwise, 3),
        ticks(Input::from(Button::Left).with(Button::SoftDrop), 7),
    ]
}

/// Steps that the game refuses are passed over.
pub fn record(start: Game, steps: impl IntoIterator<Item = Step>) -> Recorder {
    let mut recorder = Recorder::new(start);
    for step in steps {
        let _ = recorder.play(&step);
    }
    recorder
}

pub fn scripted(rules: Rules) -> Recorder {
    record(Game::new(rules, u64::MAX - 6), script())
}
