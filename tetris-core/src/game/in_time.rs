//! Which moves keys can make before gravity has its way. A copy of the game is ticked forward, so
//! no rule of time is written here again.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::machine::Ride;
use super::{Active, Button, Controls, Game, Input, Stage};
use crate::board::{MAX_ROWS, Placement, Turn};
use crate::rules::{Move, MoveTable, Moves, Ratio, Spin};

/// The keys of a tick: up to one, and then a shift with a turn.
const INPUTS: [Input; 12] = [
    Input::NONE,
    only(Button::RotateClockwise),
    only(Button::RotateAnticlockwise),
    only(Button::RotateHalf),
    only(Button::Left),
    only(Button::Right),
    only(Button::Left).with(Button::RotateClockwise),
    only(Button::Left).with(Button::RotateAnticlockwise),
    only(Button::Left).with(Button::RotateHalf),
    only(Button::Right).with(Button::RotateClockwise),
    only(Button::Right).with(Button::RotateAnticlockwise),
    only(Button::Right).with(Button::RotateHalf),
];
const SINGLE_INPUTS: usize = 6;

const fn only(button: Button) -> Input {
    Input::NONE.with(button)
}

/// The most that turning lowers the corner of a piece.
const TURN_DEPTH: u64 = 3;

/// So many ways to a place are told apart exactly. Kicks that climb lead to thousands, so after
/// these a way counts only if it leaves more time.
const EXACT_WAYS: usize = 12;

impl Game {
    /// Whether a row passes sooner than a player can tap across the field and all the way round.
    #[inline]
    pub(crate) fn gravity_binds(&self) -> bool {
        let ticks = 2 * (u64::from(self.rules.width()) + 4);
        u64::from(self.speed.numerator()) * ticks > self.speed.denominator().into()
    }

    /// The move of a piece that is left alone.
    pub(super) fn plain_lock(&self, from: Move) -> Move {
        match self.room_below(from.placement()) {
            0 => self.rules.settled(self.board(), from),
            rows => Move::new(from.placement().lowered(rows), Spin::None),
        }
    }

    /// Those of `candidates` that keys reach in time. Without a clock, the piece reaches them all.
    pub(super) fn in_time(&self, from: Move, candidates: impl IntoIterator<Item = Move>) -> Moves {
        let spare_rows = self.rows_to_spare(from.placement());
        let mut tally = Tally::default();
        for one in candidates {
            if spare_rows.is_some() && self.is_under_the_sky(one) {
                tally.reached.insert(one);
            } else {
                tally.doubtful.insert(one);
                tally.doubts += 1;
            }
        }
        tally.note(self.plain_lock(from));
        // Few moves need two keys in one tick, and a search without that is four times as quick.
        for inputs in [&INPUTS[..SINGLE_INPUTS], &INPUTS] {
            if let (Stage::Active(mut active), 1..) = (self.state.stage, tally.doubts) {
                if let Some(rows @ 1..) = spare_rows {
                    self.let_fall(&mut active, rows);
                }
                Trial::new(self).run(active, inputs, &mut tally);
            }
        }
        tally.reached.into_moves(from.placement().piece())
    }

    /// Whether a plain drop from above the stack makes this move.
    fn is_under_the_sky(&self, one: Move) -> bool {
        let mut cells = one.placement().cells();
        one.spin() == Spin::None
            && cells.all(|cell| self.board().column_height(cell.x()) <= cell.y())
    }

    /// Skips the ticks in which the piece falls by up to `rows`. It keeps what gravity has counted
    /// by then, which decides whether the rows that follow take a tick more or less.
    fn let_fall(&self, active: &mut Active, rows: u8) {
        let (step, row) = (
            u64::from(self.speed.numerator()),
            u64::from(self.speed.denominator()),
        );
        let start = u64::from(fall_after_hang(*active, self.speed));
        let ticks = (u64::from(rows) * row).saturating_sub(start) / step.max(1);
        let fall = start + ticks * step;
        active.move_to(active.placement.lowered((fall / row) as u8), Spin::None);
        (active.fall, active.hang) = ((fall % row) as u32, 0);
    }

    /// How far the piece can fall and still get to any column, facing any way, above the stack.
    fn rows_to_spare(&self, piece: Placement) -> Option<u8> {
        let x = piece.corner().x();
        let taps = u64::from(x.max(self.rules.width() - x)) + 2;
        let fall = 2 * taps * u64::from(self.speed.numerator());
        let needed = fall.div_ceil(self.speed.denominator().into()) + 1 + TURN_DEPTH;
        let room = piece
            .corner()
            .y()
            .checked_sub(self.board().stack_height())?;
        room.checked_sub(needed.try_into().ok()?)
    }
}

#[derive(Default)]
struct Tally {
    reached: MoveTable,
    doubtful: MoveTable,
    doubts: usize,
}

impl Tally {
    fn note(&mut self, one: Move) {
        if self.doubtful.remove(one) {
            self.reached.insert(one);
            self.doubts -= 1;
        }
    }
}

/// A breadth-first search over ticks.
struct Trial {
    game: Game,
    ticks: u64,
    /// By place, the ways in which the piece has been there.
    seen: Vec<Vec<Leeway>>,
    waiting: VecDeque<(Active, Controls)>,
}

impl Trial {
    fn new(game: &Game) -> Self {
        let board = game.board();
        let places = 4 * usize::from(board.width()) * usize::from(board.height());
        Self {
            game: game.clone(),
            ticks: game.ticks(),
            seen: vec![Vec::new(); places],
            waiting: VecDeque::new(),
        }
    }

    fn run(mut self, start: Active, inputs: &[Input], tally: &mut Tally) {
        self.waiting.push_back((start, self.game.state.controls));
        while let (Some(from), 1..) = (self.waiting.pop_front(), tally.doubts) {
            for &input in inputs {
                if self.is_of_use(input, from.1.held) {
                    self.try_keys(from, input, tally);
                }
            }
        }
    }

    /// Whether `input` has no key for a turn that is `held` already, or that the rules lack.
    fn is_of_use(&self, input: Input, held: Input) -> bool {
        match input.contains(Button::RotateHalf) {
            true if !self.game.rules.rotation_system().allows(Turn::Half) => false,
            _ => input.has_turn() == input.pressed_since(held).has_turn(),
        }
    }

    /// Plays a tick. With no key down before or now, it plays on until the piece falls.
    fn try_keys(
        &mut self,
        (mut from, controls): (Active, Controls),
        input: Input,
        tally: &mut Tally,
    ) {
        let game = &mut self.game;
        let waits = input.is_empty() && controls.held.is_empty();
        if waits {
            if game.room_below(from.placement) == 0 {
                return;
            }
            (from.fall, from.hang) = (fall_after_hang(from, game.speed), 0);
        }
        (game.state.stage, game.state.controls) = (Stage::Active(from), controls);
        game.calm_ticks = 0;
        let active = loop {
            (game.state.ticks, game.ride) = (self.ticks, Some(Ride::Trying(None)));
            game.tick(input);
            match (game.ride, game.state.stage) {
                (Some(Ride::Trying(Some(locked))), _) => {
                    return tally.note(game.rules.settled(game.board(), locked));
                }
                (_, Stage::Active(active)) if waits && active.placement == from.placement => {}
                (_, Stage::Active(active)) => break active,
                _ => return,
            }
        };
        tally.note(game.plain_lock(Move::new(active.placement, active.spin)));
        let (piece, board) = (active.placement, game.board());
        let row = usize::from(piece.corner().y()) * usize::from(board.width());
        let place = (row + usize::from(piece.corner().x())) * 4 + piece.orientation() as usize;
        let (leeway, seen) = (Leeway::of(active, game), &mut self.seen[place]);
        if !leeway.adds_nothing_to(seen, game.speed) {
            seen.push(leeway);
            self.waiting.push_back((active, game.state.controls));
        }
    }
}

/// What gravity has counted once the piece hangs no more.
fn fall_after_hang(active: Active, speed: Ratio) -> u32 {
    let counted = speed.numerator().saturating_mul(active.hang.into());
    (active.fall.saturating_add(counted)).min(speed.denominator() - 1)
}

/// All but its place that decides where a piece can still go.
#[derive(Clone, Copy)]
struct Leeway {
    held: Input,
    /// Whether a shift among them repeats.
    is_charged: bool,
    /// The ticks that pass before the one in which it falls.
    ticks: u32,
    /// What is left of the row after them. It decides which of the next rows take a tick more.
    spare: u32,
    rested: u16,
    resets: u8,
    lowest: u8,
}

impl Leeway {
    fn of(active: Active, game: &Game) -> Self {
        let (step, row) = (game.speed.numerator().max(1), game.speed.denominator());
        let room = row - 1 - fall_after_hang(active, game.speed);
        let controls = game.state.controls;
        let shifts = controls.held.contains(Button::Left) || controls.held.contains(Button::Right);
        Self {
            held: controls.held,
            is_charged: shifts && controls.shift_charge >= game.handling().shift_delay().into(),
            ticks: (room / step).saturating_add(active.hang.into()),
            spare: room % step,
            rested: active.rested,
            resets: active.resets,
            lowest: if game.delays_lock { active.lowest } else { 0 },
        }
    }

    fn adds_nothing_to(&self, seen: &[Self], speed: Ratio) -> bool {
        match seen.len() < EXACT_WAYS {
            true => seen.iter().any(|earlier| earlier.covers(self, speed)),
            false => seen.iter().any(|earlier| earlier.outlasts(self)),
        }
    }

    /// Whether the piece can do with this all that it can with `other`.
    fn covers(&self, other: &Self, speed: Ratio) -> bool {
        self.has_keys_for(other)
            && self.ticks >= other.ticks
            && self.rested <= other.rested
            && self.resets <= other.resets
            && self.lowest >= other.lowest
            && (self.spare == other.spare || self.keeps_step_with(other, speed))
    }

    /// Whether it has as much time: by its resets, then its lock delay, then its way to the next row.
    fn outlasts(&self, other: &Self) -> bool {
        let used = |one: &Self| (one.resets, one.rested, Reverse(one.ticks));
        self.has_keys_for(other) && used(self) <= used(other)
    }

    /// Whatever can be done with keys down can be done with fewer, but for a repeat.
    fn has_keys_for(&self, other: &Self) -> bool {
        self.held.pressed_since(other.held).is_empty() && self.is_charged >= other.is_charged
    }

    /// Whether each row of the longest fall takes both as many ticks.
    fn keeps_step_with(&self, other: &Self, speed: Ratio) -> bool {
        let (step, row) = (u64::from(speed.numerator()), u64::from(speed.denominator()));
        let ticks = |leeway: &Self, rows: u64| (u64::from(leeway.spare) + rows * row) / step;
        (1..=MAX_ROWS as u64).all(|rows| ticks(self, rows) == ticks(other, rows))
    }
}

#[cfg(test)]
mod tests {
    use super::Button::{Left, Right, RotateAnticlockwise, RotateClockwise, RotateHalf};
    use super::*;
    use crate::board::{Cell, Orientation, Piece};
    use crate::game::fixtures::{active, falling, start, t_at};
    use crate::rules::{Handling, LockRule, RotationSystem};

    #[test]
    fn the_rows_to_spare_leave_time_to_tap_to_the_further_wall() {
        let game = start(falling(2, 5));
        for (x, y, rows) in [
            (3, 19, Some(5)),
            (0, 19, Some(3)),
            (7, 19, Some(5)),
            (3, 14, Some(0)),
            (3, 13, None),
        ] {
            assert_eq!(game.rows_to_spare(t_at(x, y)), rows, "{x}, {y}");
        }
    }

    #[test]
    fn only_a_plain_drop_needs_no_search() {
        let game = start(falling(2, 5));
        assert!(game.is_under_the_sky(Move::new(t_at(4, 0), Spin::None)));
        assert!(!game.is_under_the_sky(Move::new(t_at(4, 0), Spin::Mini)));
        let buried = Placement::new(Piece::I3, Orientation::North, Cell::new(0, 0));
        assert!(!game.is_under_the_sky(Move::new(buried, Spin::None)));
    }

    #[test]
    fn a_skipped_fall_ends_where_the_ticks_would() {
        // The last tick that does not take the piece beyond six rows.
        for (hang, before, ticks) in [(0, 0, 14), (0, 1, 13), (1, 0, 14), (2, 0, 14), (5, 0, 17)] {
            let mut game = start(falling(3, 7).first_piece_delay(hang));
            (0..before).for_each(|_| _ = game.tick(Input::NONE));
            let mut skipped = active(&game);
            game.let_fall(&mut skipped, 6);
            (0..ticks).for_each(|_| _ = game.tick(Input::NONE));
            assert_eq!(skipped, active(&game), "{hang}, {before}");
        }
    }

    #[test]
    fn each_doubt_is_settled_once() {
        let [one, other] = [4, 5].map(|x| Move::new(t_at(x, 0), Spin::None));
        let mut tally = Tally {
            doubts: 2,
            ..Tally::default()
        };
        tally.doubtful.insert(one);
        tally.doubtful.insert(other);
        let doubts = [one, one, other].map(|found| {
            tally.note(found);
            tally.doubts
        });
        assert_eq!(doubts, [1, 1, 0]);
    }

    #[test]
    fn a_turn_is_tried_only_if_it_is_fresh_and_the_rules_have_it() {
        let trial = |system| Trial::new(&start(falling(1, 2).rotation_system(system)));
        let (srs, plus) = (trial(RotationSystem::Srs), trial(RotationSystem::SrsPlus));
        let held = only(Left).with(RotateClockwise);
        assert!(srs.is_of_use(only(Left), held));
        assert!(srs.is_of_use(only(RotateAnticlockwise), held));
        assert!(!srs.is_of_use(only(RotateClockwise), held));
        assert!(!srs.is_of_use(only(RotateHalf), held));
        assert!(plus.is_of_use(only(RotateHalf), held));
    }

    #[test]
    fn a_key_takes_a_tick_and_a_wait_lasts_until_the_next_row() {
        // Under SRS the key for a half turn leaves the piece where it is.
        for (hang, input, ticks) in [
            (0, only(RotateHalf), 1),
            (0, Input::NONE, 4),
            (2, Input::NONE, 4),
            (6, Input::NONE, 7),
        ] {
            let mut game = start(falling(3, 10).first_piece_delay(hang));
            let mut trial = Trial::new(&game);
            trial.try_keys(
                (active(&game), game.state.controls),
                input,
                &mut Tally::default(),
            );
            (0..ticks).for_each(|_| _ = game.tick(input));
            assert_eq!(
                trial.waiting,
                [(active(&game), game.state.controls)],
                "{hang}"
            );
        }
    }

    #[test]
    fn leeway_is_the_ticks_before_the_next_row_and_what_is_left_over() {
        for (hang, fall, expected) in [
            (0, 0, (3, 1)),
            (0, 5, (1, 2)),
            (2, 0, (3, 1)),
            (6, 0, (6, 0)),
        ] {
            let game = start(falling(3, 11));
            let leeway = Leeway::of(
                Active {
                    hang,
                    fall,
                    ..active(&game)
                },
                &game,
            );
            assert_eq!((leeway.ticks, leeway.spare), expected, "{hang}, {fall}");
        }
        let prompt = start(falling(3, 11).lock_rule(LockRule::OnBlockedDrop));
        assert_eq!(Leeway::of(active(&prompt), &prompt).lowest, 0);
    }

    const SOME: Leeway = Leeway {
        held: only(Left),
        is_charged: false,
        ticks: 2,
        spare: 0,
        rested: 2,
        resets: 2,
        lowest: 2,
    };

    #[test]
    fn more_leeway_covers_less_and_not_the_other_way_round() {
        let speed = Ratio::new(2, 5);
        assert!(SOME.covers(&SOME, speed));
        for more in [
            Leeway {
                held: Input::NONE,
                ..SOME
            },
            Leeway {
                is_charged: true,
                ..SOME
            },
            Leeway { ticks: 3, ..SOME },
            Leeway { rested: 1, ..SOME },
            Leeway { resets: 1, ..SOME },
            Leeway { lowest: 3, ..SOME },
        ] {
            assert!(more.covers(&SOME, speed) && !SOME.covers(&more, speed));
        }
    }

    #[test]
    fn only_more_time_counts_at_a_place_that_has_had_many_ways() {
        let adds = |way: Leeway, ways| !way.adds_nothing_to(&vec![SOME; ways], Ratio::new(2, 5));
        let other_rhythm = Leeway { spare: 1, ..SOME };
        assert!(adds(other_rhythm, EXACT_WAYS - 1));
        assert!(!adds(other_rhythm, EXACT_WAYS));
        assert!(adds(Leeway { ticks: 3, ..SOME }, EXACT_WAYS));
        assert!(adds(
            Leeway {
                held: Input::NONE,
                ..SOME
            },
            EXACT_WAYS
        ));
    }

    #[test]
    fn a_shift_is_charged_from_its_delay_on_and_while_it_is_held() {
        let mut game = start(falling(1, 2).suggested_handling(Handling::new(10, 2)));
        for (held, charge, is_charged) in [
            (Left, 10, true),
            (Right, 11, true),
            (Left, 9, false),
            (RotateHalf, 10, false),
        ] {
            (game.state.controls.held, game.state.controls.shift_charge) = (only(held), charge);
            assert_eq!(
                Leeway::of(active(&game), &game).is_charged,
                is_charged,
                "{held:?}, {charge}"
            );
        }
    }

    #[test]
    fn counts_of_gravity_are_alike_unless_they_part_within_64_rows() {
        // Each row leaves a thousandth of a tick over.
        let speed = Ratio::new(1000, 2001);
        assert!(SOME.covers(&Leeway { spare: 935, ..SOME }, speed));
        assert!(!SOME.covers(&Leeway { spare: 936, ..SOME }, speed));
    }
}
