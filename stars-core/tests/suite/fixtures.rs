//! Short ways to write the positions of the example-based tests.

use std::time::Duration;

use stars_core::{
    Action, Board, Cell, EndCause, Game, Kind, Policy, Recorder, Rules, RulesBuilder, Setup,
};

pub const CAUSES: [EndCause; 4] = [
    EndCause::Won,
    EndCause::Lost,
    EndCause::TimeUp,
    EndCause::Forfeit,
];

pub fn presets() -> impl Iterator<Item = Rules> {
    Rules::preset_names().map(|name| Rules::preset(name).unwrap())
}

/// A recording of `turns` turns that any rules allow, with a wait before each. Golden files
/// rest on it, so its choices depend on no hint, no order of moves and no action of a later release.
pub fn recording(start: Game, turns: u64) -> Recorder {
    use Action::{NextLevel, Paint, Pop, Remove, Shuffle, Undo};
    let mut recorder = Recorder::new(start);
    for turn in 0..turns {
        recorder.advance(millis(20 + turn % 7));
        let mut actions: Vec<_> = recorder.game().legal_actions().collect();
        actions.retain(|action| {
            matches!(
                action,
                Pop(_) | Undo | NextLevel | Remove(_) | Paint(..) | Shuffle
            )
        });
        actions.sort_by_cached_key(|action| format!("{action:?}"));
        if let Some(&action) = actions.get(turn as usize * 7 % actions.len().max(1)) {
            recorder.apply(action).unwrap();
        }
    }
    recorder
}

/// Allows whatever plays as recorded.
pub fn lenient() -> Policy<'static> {
    let policy = Policy::new().allow_steps(|_, _| true);
    policy.allow_unfinished().allow_any_pace()
}

pub fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

pub fn kind(letter: char) -> Kind {
    Kind::new(letter as u8 - b'A').unwrap()
}

pub fn pop(x: u8, y: u8) -> Action {
    Action::Pop(Cell::new(x, y))
}

pub fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// The timed rules at another size.
pub fn sized(width: u8, height: u8) -> RulesBuilder {
    Rules::timed().to_builder().width(width).height(height)
}

/// The timed rules, where pairs pop.
pub fn pairs() -> RulesBuilder {
    Rules::timed().to_builder().min_group(2)
}

pub fn popstar() -> RulesBuilder {
    Rules::popstar().to_builder()
}

pub fn samegame() -> RulesBuilder {
    Rules::samegame().to_builder()
}

/// A game on `rows`, which also set the size of the rules.
pub fn game_with(rules: RulesBuilder, rows: &str, seed: u64) -> Game {
    let board = board(rows);
    let rules = rules.width(board.width()).height(board.height());
    Game::with_setup(rules.build().unwrap(), Setup::new().board(board), seed).unwrap()
}

/// A timed game on `rows`.
pub fn game(rows: &str) -> Game {
    game_with(Rules::timed().to_builder(), rows, 1)
}

/// A pop that is legal now.
pub fn hinted(game: &Game) -> Action {
    Action::Pop(game.hint().unwrap())
}
