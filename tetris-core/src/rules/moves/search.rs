//! Spreads the places that a piece can reach over whole planes, until nothing new turns up.
//!
//! A place is the corner of a placement, and there is a plane for each orientation.

use super::plane::Plane;
use crate::board::{MAX_ROWS, Orientation, Piece, Shape, Turn};
use crate::rules::RotationSystem;
use crate::rules::kicks::{Kicks, Offset};
use crate::rules::spin::is_always_full;

/// Repeats a block for each value. Unlike a loop, this is sure to turn table entries into
/// constants and to keep planes in registers.
macro_rules! unroll {
    ($name:ident in [$($value:expr),*] $body:block) => {
        $({
            let $name = $value;
            $body
        })*
    };
}
pub(super) use unroll;

/// A plane for each orientation.
#[inline(always)]
pub(super) fn each<P>(plane: impl Fn(usize) -> P) -> [P; 4] {
    [plane(0), plane(1), plane(2), plane(3)]
}

#[inline(always)]
pub(super) fn all_empty<P: Plane>([north, east, south, west]: [P; 4]) -> bool {
    (north | east | south | west).is_empty()
}

pub(super) struct Search<P> {
    /// Where the piece fits.
    pub(super) free: [P; 4],
    pub(super) reached: [P; 4],
    /// The search may stop once it has reached these.
    pub(super) wanted: [P; 4],
    /// Where turns end. Complete only if the search does not stop early.
    pub(super) turned: Arrivals<[P; 4]>,
    /// Whether opposite orientations cover the same cells, so that either will do.
    pub(super) symmetric: bool,
    pub(super) width: u8,
}

/// Where turns end, by what their test means for a spin.
#[derive(Clone, Copy)]
pub(super) struct Arrivals<P> {
    pub(super) ordinary: P,
    pub(super) always_full: P,
}

impl<P: Plane> Search<P> {
    /// Adds what shifts and drops reach. Returns whether all that is wanted has been reached.
    #[inline(always)]
    pub(super) fn slide(&mut self) -> bool {
        let mut reached = self.reached;
        let done = loop {
            let mut gained = P::empty();
            unroll!(facing in [0, 1, 2, 3] {
                let (before, free) = (reached[facing], self.free[facing]);
                let shifted = (before | before.sideways(-1) | before.sideways(1)) & free;
                reached[facing] = shifted.fallen(free);
                gained = gained | reached[facing] & !before;
            });
            let twin = if self.symmetric {
                !P::empty()
            } else {
                P::empty()
            };
            let mut missing = P::empty();
            unroll!(facing in [0, 1, 2, 3] {
                let found = reached[facing] | reached[facing ^ 2] & twin;
                missing = missing | self.wanted[facing] & !found;
            });
            if missing.is_empty() || gained.is_empty() {
                break missing.is_empty();
            }
        };
        self.reached = reached;
        done
    }

    /// Goes on from a [`slide`](Self::slide) with turns too.
    #[inline(always)]
    pub(super) fn turn_and_slide(&mut self, system: RotationSystem, piece: Piece) {
        use RotationSystem::{Srs, SrsPlus};
        // The common cases get code of their own. All pieces but the I and the O kick like the T.
        match (system, piece) {
            (_, Piece::O) => {}
            _ if P::ROWS as usize == MAX_ROWS => self.run_any(system, piece),
            (Srs, Piece::I) => self.run_fixed::<{ Srs as usize }, { Piece::I as usize }>(),
            (Srs, _) => self.run_fixed::<{ Srs as usize }, { Piece::T as usize }>(),
            (SrsPlus, Piece::I) => self.run_fixed::<{ SrsPlus as usize }, { Piece::I as usize }>(),
            (SrsPlus, _) => self.run_fixed::<{ SrsPlus as usize }, { Piece::T as usize }>(),
            _ => self.run_any(system, piece),
        }
    }

    #[inline(never)]
    fn run_fixed<const SYSTEM: usize, const PIECE: usize>(&mut self) {
        let (system, piece) = (RotationSystem::ALL[SYSTEM], Piece::ALL[PIECE]);
        loop {
            unroll!(from in [0, 1, 2, 3] {
                unroll!(turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
                    self.kick(from, turn, Kicks::of(system, piece, Orientation::ALL[from], turn));
                });
            });
            if !self.take_turns() || self.slide() {
                return;
            }
        }
    }

    #[inline(never)]
    fn run_any(&mut self, system: RotationSystem, piece: Piece) {
        loop {
            for from in Orientation::ALL {
                for turn in Turn::ALL.into_iter().filter(|&turn| system.allows(turn)) {
                    let kicks = Kicks::of(system, piece, from, turn);
                    match system {
                        RotationSystem::Basic => self.push_inside(from as usize, piece, kicks),
                        _ => self.kick(from as usize, turn, kicks),
                    }
                }
            }
            if !self.take_turns() || self.slide() {
                return;
            }
        }
    }

    /// Counts the ends of turns as reached. Returns whether any is new.
    #[inline(always)]
    fn take_turns(&mut self) -> bool {
        let mut gained = P::empty();
        unroll!(facing in [0, 1, 2, 3] {
            let ends = self.turned.ordinary[facing] | self.turned.always_full[facing];
            gained = gained | ends & !self.reached[facing];
            self.reached[facing] = self.reached[facing] | ends;
        });
        !gained.is_empty()
    }

    /// Turns from every reached place at once. Each test takes the places that the earlier ones
    /// have left.
    #[inline(always)]
    fn kick(&mut self, from: usize, turn: Turn, kicks: &Kicks) {
        let to = kicks.to as usize;
        let (free, mut left) = (self.free[to], self.reached[from]);
        unroll!(test in [0, 1, 2, 3, 4, 5] {
            if let Some(&(dx, dy)) = kicks.offsets().get(test) {
                let ends = match is_always_full(turn, test) {
                    true => &mut self.turned.always_full[to],
                    false => &mut self.turned.ordinary[to],
                };
                *ends = *ends | left.sideways(dx).raised(dy) & free;
                left = left & !leads_into(free, (dx, dy));
            }
        });
        let _ = left;
    }

    /// A turn of [`RotationSystem::Basic`] from every reached place at once.
    fn push_inside(&mut self, from: usize, piece: Piece, kicks: &Kicks) {
        let (to, dy) = (kicks.to as usize, kicks.offsets()[0].1);
        let mut ends = self.reached[from].raised(dy.max(0));
        for _ in dy..0 {
            ends = ends.raised(-1) | ends & P::below(1);
        }
        let width = Shape::of(piece, kicks.to).width;
        let inside = P::left_of(self.width + 1 - width);
        for _ in 1..width {
            ends = ends & inside | (ends & !inside).sideways(-1);
        }
        self.turned.ordinary[to] = self.turned.ordinary[to] | ends & self.free[to];
    }
}

/// The places from which a step of `(dx, dy)` ends in `free`. Above a plane that is lower than the
/// highest board there is open air.
#[inline(always)]
pub(super) fn leads_into<P: Plane>(free: P, (dx, dy): Offset) -> P {
    let level = match dy > 0 && usize::from(P::ROWS) < MAX_ROWS {
        true => !(!free).raised(-dy),
        false => free.raised(-dy),
    };
    level.sideways(-dx)
}
