//! Short ways to set up, play and read a game.

use tetris_core::{
    Action, Board, Edit, EndCause, Event, Game, Gravity, Input, Outcome, Piece, Rules,
    RulesBuilder, Setup, Spin, Status, Turn,
};

pub fn basic() -> RulesBuilder {
    Rules::basic().to_builder()
}

pub fn guideline() -> RulesBuilder {
    Rules::guideline().to_builder()
}

pub fn nes() -> RulesBuilder {
    Rules::nes().to_builder()
}

pub fn weightless() -> RulesBuilder {
    basic().gravity(Gravity::Off)
}

pub fn pieces(letters: &str) -> Vec<Piece> {
    let piece = |letter| Piece::from_letter(letter).unwrap();
    letters.chars().map(piece).collect()
}

/// A start with `stack` on the floor (`-` for none) and the pieces of `queue`.
pub fn position(stack: &str, queue: &str) -> Setup {
    let setup = Setup::new().queue(pieces(queue));
    match stack {
        "-" => setup,
        rows => setup.board(rows.parse().unwrap()),
    }
}

pub fn start(rules: RulesBuilder, setup: Setup) -> Game {
    Game::with_setup(rules.build().unwrap(), setup, 0).unwrap()
}

pub fn action(key: char) -> Action {
    match key {
        'l' => Action::Left,
        'r' => Action::Right,
        'c' => Action::Rotate(Turn::Clockwise),
        'a' => Action::Rotate(Turn::Anticlockwise),
        'd' => Action::SoftDrop,
        'h' => Action::HardDrop,
        'x' => Action::Hold,
        _ => panic!("{key} is not a key"),
    }
}

/// Plays `keys`, none of which may be refused. `D` soft-drops to the ground.
pub fn play(game: &mut Game, keys: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for key in keys.chars() {
        if key != 'D' {
            events.extend(game.apply(action(key)).unwrap());
        }
        while key == 'D' && game.landing() != game.piece() {
            events.extend(game.apply(Action::SoftDrop).unwrap());
        }
    }
    events
}

/// The lines, spin and points of each lock.
pub fn locks(events: &[Event]) -> Vec<(u8, Spin, u32)> {
    let lock = |event: &Event| match *event {
        Event::Locked {
            lines,
            spin,
            points,
            ..
        } => Some((lines, spin, points)),
        _ => None,
    };
    events.iter().filter_map(lock).collect()
}

/// Holds `input` for `ticks`, and gives each event with its tick, counted from 1.
pub fn hold(game: &mut Game, input: impl Into<Input>, ticks: u32) -> Vec<(u32, Event)> {
    let input = input.into();
    let numbered = |tick| game.tick(input).into_iter().map(move |event| (tick, event));
    (1..=ticks).flat_map(numbered).collect()
}

/// The ticks in which anything happens while `input` is held.
pub fn eventful_ticks(game: &mut Game, input: impl Into<Input>, ticks: u32) -> Vec<u32> {
    let input = input.into();
    (1..=ticks)
        .filter(|_| !game.tick(input).is_empty())
        .collect()
}

/// The bottom-left corner of the falling piece.
pub fn corner(game: &Game) -> (u8, u8) {
    let corner = game.piece().unwrap().corner();
    (corner.x(), corner.y())
}

/// The filled cells as `#`, from the highest filled row down; `-` when there are none.
pub fn stack(board: &Board) -> String {
    let text = board.to_string().replace(char::is_alphabetic, "#");
    let rows: Vec<_> = text.lines().skip_while(|row| !row.contains('#')).collect();
    if rows.is_empty() {
        "-".into()
    } else {
        rows.join("/")
    }
}

/// The pieces of a game without delays, which is kept alive by sweeping each away.
pub fn deals(mut game: Game) -> impl Iterator<Item = Piece> {
    std::iter::from_fn(move || {
        let piece = game.piece()?.piece();
        game.apply(Action::HardDrop).unwrap();
        while !game.board().is_empty() && game.edit(Edit::RemoveRow(0)).is_ok() {}
        Some(piece)
    })
}

/// The outcome with this `cause`, which only a game can make.
pub fn ended(cause: EndCause) -> Outcome {
    let mut game = Game::new(Rules::basic(), 0);
    game.edit(Edit::End(cause)).unwrap();
    match game.status() {
        Status::Over(outcome @ Outcome::Ended { cause: kept, .. }) if kept == cause => outcome,
        status => panic!("{cause:?} gave {status:?}"),
    }
}
