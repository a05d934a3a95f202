//! Generated rules, starts and steps, for every property test.

use std::ops::RangeInclusive;

use crate::generate_later::later_mixes;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use tetris_core::{
    Action, AfterQueue, BlockOutRule, Board, Button, Cell, Edit, EndCause, Event, Game,
    GarbageRule, Goal, Gravity, Handling, Input, Leveling, LockRule, Orientation, Piece, Placement,
    Randomizer, Ratio, RotationSystem, Rules, Scoring, Setup, ShiftRule, SoftDropRule, SpinRule,
    Tile, Turn,
};

pub const WIDTHS: RangeInclusive<u8> = 4..=16;
pub const HEIGHTS: RangeInclusive<u8> = 4..=40;
pub const MAX_ROWS: u8 = 64;

/// Every action that `legal_actions` can list.
pub const LISTED_ACTIONS: [Action; 10] = [
    Action::Left,
    Action::Right,
    Action::Rotate(Turn::Clockwise),
    Action::Rotate(Turn::Anticlockwise),
    Action::SoftDrop,
    Action::HardDrop,
    Action::Pause,
    Action::Resume,
    Action::Rotate(Turn::Half),
    Action::Hold,
];

pub const BUTTONS: [Button; 8] = [
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    Button::HardDrop,
    Button::RotateClockwise,
    Button::RotateAnticlockwise,
    Button::RotateHalf,
    Button::Hold,
];

/// The same cases on every run; `PROPTEST_CASES` sets how many.
pub fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// All that a game starts from, in the open, so that the twin can start from it too.
#[derive(Clone, Debug)]
pub struct Start {
    pub rules: Rules,
    pub board: Board,
    pub queue: Vec<Piece>,
    pub after_queue: AfterQueue,
    pub score: u64,
    pub lines: u32,
    pub handling: Handling,
    pub seed: u64,
}

impl Start {
    pub fn game(&self) -> Game {
        let setup = Setup::new()
            .board(self.board.clone())
            .queue(self.queue.iter().copied())
            .after_queue(self.after_queue)
            .score(self.score)
            .lines(self.lines)
            .handling(self.handling);
        Game::with_setup(self.rules.clone(), setup, self.seed).unwrap()
    }
}

/// One call on a game.
#[derive(Clone, Debug)]
pub enum Step {
    Apply(Action),
    Tick(Input),
    Edit(Edit),
}

impl Step {
    /// The events, or `None` if the step is refused.
    pub fn run(&self, game: &mut Game) -> Option<Vec<Event>> {
        let events = match self {
            Self::Apply(action) => game.apply(*action).ok(),
            Self::Tick(input) => Some(game.tick(*input)),
            Self::Edit(edit) => game.edit(edit.clone()).ok(),
        };
        events.map(|events| events.into_iter().collect())
    }
}

/// A start under one of `rules`, and steps to play on it, legal and not.
pub fn games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = (Start, Vec<Step>)> {
    // Boxed, because unoptimised code copies these large values about on the stack.
    rules.prop_flat_map(|rules| (start(rules.clone()).boxed(), steps(&rules).boxed()))
}

/// Every preset, and every mix of options.
pub fn rules() -> impl Strategy<Value = Rules> {
    let presets = Rules::preset_names().map(|name| Rules::preset(name).unwrap());
    prop_oneof![1 => select(presets.collect::<Vec<_>>()), 3 => mixes().boxed(), 4 => later_mixes(mixes().boxed()).boxed()]
}

/// The presets and options that format 1 has.
#[cfg(feature = "serde")]
pub fn format_1_rules() -> impl Strategy<Value = Rules> {
    let presets = vec![Rules::basic(), Rules::guideline(), Rules::nes()];
    prop_oneof![1 => select(presets), 5 => mixes().boxed()]
}

/// Any part of one preset with any part of another.
fn mixes() -> impl Strategy<Value = Rules> {
    use RotationSystem::{Basic, Nes, Srs, SrsPlus};
    let turns = (
        select(&[Basic, Srs, SrsPlus, Nes]),
        select(&[SpinRule::Off, SpinRule::ThreeCorners]),
    );
    let keys = (
        select(&[ShiftRule::Standard, ShiftRule::Nes]),
        select(&[SoftDropRule::Standard, SoftDropRule::Nes]),
        any::<bool>(),
    );
    let block_out = select(&[BlockOutRule::AtSpawn, BlockOutRule::AtLock]);
    let chance = || (0..=2_u32).prop_map(|halves| Ratio::new(halves, 2));
    let garbage = (1..=20_u8, any::<bool>(), chance(), chance());
    let worth = prop::option::of(select(vec![Rules::guideline(), Rules::nes()]));
    (basic_variants(), turns, keys, block_out, garbage, worth).prop_map(
        |(rules, (system, spin), (shift, soft_drop, fixed), block_out, garbage, worth)| {
            let (cap, blocking, within, between) = garbage;
            let garbage = GarbageRule::default().with_cap(cap).with_blocking(blocking);
            let worth = worth.as_ref().unwrap_or(&rules);
            let builder = rules
                .to_builder()
                .rotation_system(system)
                .spin_rule(spin)
                .shift_rule(shift)
                .soft_drop_rule(soft_drop)
                .fixed_handling(fixed)
                .block_out(block_out)
                .garbage(garbage.with_move_within(within).with_move_between(between))
                .scoring(worth.scoring().clone())
                .attack(worth.attack().clone());
            builder.build().unwrap()
        },
    )
}

/// The rules that the twin knows: basic movement, with any size, speed, scoring, delays, lock rule,
/// supply and goal.
pub fn basic_variants() -> impl Strategy<Value = Rules> {
    let delay = (1..8_u16, 0..4_u8).prop_map(|(ticks, resets)| LockRule::Delay { ticks, resets });
    let lock = prop_oneof![Just(LockRule::OnBlockedDrop), delay];
    let allowed = (any::<bool>(), prop::bool::weighted(0.8), any::<bool>());
    let timing = (
        0..5_u8,
        vec(0..3_u16, 0..4),
        prop_oneof![Just(0), 0..20_u16],
    );
    (plain_variants(), lock, 0..=16_u8, allowed, timing, goal()).prop_map(
        |(rules, lock, preview, (hold, hard_drop, lock_out), (alignment, by_row, hang), goal)| {
            let builder = rules
                .to_builder()
                .lock_rule(lock)
                .preview(preview)
                .allow_hold(hold)
                .allow_hard_drop(hard_drop)
                .lock_out(lock_out)
                .line_clear_alignment(alignment)
                .entry_delay_by_row(by_row)
                .first_piece_delay(hang)
                .goal(goal);
            builder.build().unwrap()
        },
    )
}

fn goal() -> impl Strategy<Value = Goal> {
    prop_oneof![
        6 => Just(Goal::Off),
        1 => (1..12_u32).prop_map(Goal::Lines),
        1 => (1..200_u64).prop_map(Goal::Ticks),
        1 => (1..12_u64).prop_map(Goal::Pieces),
        1 => Just(Goal::EmptyField),
    ]
}

fn plain_variants() -> impl Strategy<Value = Rules> {
    let size = (WIDTHS, HEIGHTS, prop_oneof![Just(0), 0..=MAX_ROWS]);
    let delay = || prop_oneof![Just(0), 1..6_u16];
    let pace = (gravity(), leveling(), count(), delay(), delay());
    let rest = (randomizer(), scoring(), prop::bool::weighted(0.8));
    (size, pace, rest).prop_map(|(size, pace, (randomizer, scoring, allow_pause))| {
        let (width, height, hidden_rows) = size;
        let (gravity, leveling, start_level, line_clear_delay, entry_delay) = pace;
        let builder = Rules::basic()
            .to_builder()
            .width(width)
            .height(height)
            .hidden_rows(hidden_rows.min(MAX_ROWS - height))
            .gravity(gravity)
            .leveling(leveling)
            .start_level(start_level)
            .line_clear_delay(line_clear_delay)
            .entry_delay(entry_delay)
            .randomizer(randomizer)
            .scoring(scoring)
            .allow_pause(allow_pause);
        builder.build().unwrap()
    })
}

/// Mostly small, and sometimes about to overflow.
fn count() -> impl Strategy<Value = u32> {
    prop_oneof![9 => 0..5_u32, 1 => u32::MAX - 2..=u32::MAX]
}

fn positive_count() -> impl Strategy<Value = u32> {
    count().prop_map(|count| count.saturating_add(1))
}

fn gravity() -> impl Strategy<Value = Gravity> {
    let speed = (count(), positive_count()).prop_map(|(rows, ticks)| Ratio::new(rows, ticks));
    prop_oneof![
        1 => Just(Gravity::Off),
        2 => (0..40_u32, count()).prop_map(|(ticks, step)| Gravity::Linear { ticks, step }),
        1 => vec(speed, 1..8).prop_map(Gravity::Table),
    ]
}

fn leveling() -> impl Strategy<Value = Leveling> {
    prop_oneof![
        Just(Leveling::Off),
        Just(Leveling::Nes),
        positive_count().prop_map(Leveling::Lines),
        (1..400_u32).prop_map(Leveling::Points),
    ]
}

fn randomizer() -> impl Strategy<Value = Randomizer> {
    let weighted = prop::array::uniform7(prop_oneof![9 => 0..4_u16, 1 => Just(u16::MAX)])
        .prop_filter("some piece is dealt", |weights| *weights != [0; 7])
        .prop_map(Randomizer::Weighted);
    prop_oneof![weighted, Just(Randomizer::Bag), Just(Randomizer::Nes)]
}

fn scoring() -> impl Strategy<Value = Scoring> {
    let points = prop::array::uniform4(prop_oneof![0..900_u32, count()]);
    (points, prop::option::of(0..3000_u64))
        .prop_map(|(points, cap)| Scoring::new(points).with_cap(cap))
}

fn handling() -> impl Strategy<Value = Handling> {
    let factor = prop_oneof![9 => Just(0), 6 => 1..30_u16, 1 => Just(u16::MAX)];
    let times = prop::array::uniform4(prop_oneof![15 => 0..5_u16, 1 => Just(u16::MAX)]);
    (times, factor).prop_map(|([a, b, c, d], factor)| {
        Handling::new(a, b)
            .with_soft_drop(c, d)
            .with_soft_drop_factor(factor)
    })
}

pub fn piece() -> impl Strategy<Value = Piece> {
    select(&Piece::ALL)
}

fn tile() -> impl Strategy<Value = Tile> {
    prop_oneof![Just(Tile::Garbage), piece().prop_map(Tile::Piece)]
}

/// A cell of the board, or one just beyond it, or one as far away as can be.
fn cell(width: u8, height: u8) -> impl Strategy<Value = Cell> {
    let up_to = |size| prop_oneof![30 => 0..=size, 1 => 250..=u8::MAX];
    (up_to(width), up_to(height)).prop_map(|(x, y)| Cell::new(x, y))
}

pub fn placement(width: u8, height: u8) -> impl Strategy<Value = Placement> {
    (piece(), select(&Orientation::ALL), cell(width, height))
        .prop_map(|(piece, orientation, corner)| Placement::new(piece, orientation, corner))
}

/// A stack of up to `rows`. Most rows are full or lack only the middle, so that lines are cleared.
pub fn board(width: u8, height: u8, rows: u8) -> impl Strategy<Value = Board> {
    let middle = width / 2 - 1;
    let holes = prop_oneof![
        1 => Just(0),
        4 => (1..8_u16).prop_map(move |holes| holes << middle),
        3 => any::<u16>(),
    ];
    vec((holes, tile()), 0..=usize::from(rows)).prop_map(move |rows| {
        let mut board = Board::new(width, height).unwrap();
        for ((holes, tile), y) in rows.into_iter().zip(0..) {
            for x in (0..width).filter(|x| holes >> x & 1 == 0) {
                board.set(Cell::new(x, y), Some(tile)).unwrap();
            }
        }
        board
    })
}

pub fn start(rules: Rules) -> impl Strategy<Value = Start> {
    let rows = rules.empty_board().height();
    let board = board(rules.width(), rows, rules.height() - 3);
    let after_queue = prop_oneof![9 => Just(AfterQueue::Continue), 1 => Just(AfterQueue::End)];
    let supply = (vec(piece(), 0..12), after_queue, any::<u64>());
    let score = prop_oneof![9 => 0..500_u64, 1 => Just(u64::MAX - 1)];
    (board, supply, score, count(), handling()).prop_map(
        move |(board, (queue, after_queue, seed), score, lines, handling)| Start {
            score: score.min(rules.scoring().cap().unwrap_or(u64::MAX)),
            handling: if rules.fixed_handling() {
                rules.suggested_handling()
            } else {
                handling
            },
            rules: rules.clone(),
            board,
            queue,
            after_queue,
            lines,
            seed,
        },
    )
}

pub fn steps(rules: &Rules) -> impl Strategy<Value = Vec<Step>> + use<> {
    let single = |step: BoxedStrategy<Step>| step.prop_map(|step| vec![step]);
    let held = (subsequence(&BUTTONS, 0..=3), 1..12_usize)
        .prop_map(|(buttons, ticks)| vec![Step::Tick(buttons.into_iter().collect()); ticks]);
    let edit = edit(rules.width(), rules.empty_board().height());
    let run = prop_oneof![
        5 => single(action().prop_map(Step::Apply).boxed()),
        3 => held,
        2 => single(edit.prop_map(Step::Edit).boxed()),
    ];
    vec(run, 0..80).prop_map(|runs| runs.concat())
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        16 => select(&LISTED_ACTIONS),
        // Without these a game would be paused half the time.
        6 => Just(Action::Resume),
        1 => handling().prop_map(Action::SetHandling),
    ]
}

fn edit(width: u8, height: u8) -> impl Strategy<Value = Edit> {
    let cells = vec((cell(width, height), prop::option::of(tile())), 0..5);
    let garbage = (prop_oneof![9 => 0..4_u8, 1 => 0..=height + 1], 0..=width);
    let points = prop_oneof![9 => -500..500_i64, 1 => select(&[i64::MIN, i64::MAX])];
    let causes = [
        EndCause::Won,
        EndCause::Lost,
        EndCause::TimeUp,
        EndCause::Forfeit,
    ];
    prop_oneof![
        20 => cells.prop_map(Edit::SetCells),
        20 => prop_oneof![0..4_u8, 0..=height].prop_map(Edit::RemoveRow),
        15 => garbage.prop_map(|(rows, hole)| Edit::AddGarbage { rows, hole }),
        8 => vec(piece(), 0..6).prop_map(Edit::SetNextPieces),
        8 => prop_oneof![9 => 0..4_u8, 1 => any::<u8>()].prop_map(Edit::QueueGarbage),
        8 => points.prop_map(Edit::AddScore),
        1 => select(causes.to_vec()).prop_map(Edit::End),
    ]
}
