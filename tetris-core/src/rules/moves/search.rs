//! Spreads the places that a piece can reach over whole planes, until nothing new turns up.
//!
//! A place is the corner of a placement, and there is a plane for each orientation.

use super::plane::Plane;
use crate::board::{MAX_ROWS, Orientation, Piece, Shape, Turn};
use crate::rules::RotationSystem;
use crate::rules::kicks::{Kicks, Offset};
use crate::rules::spin::is_always_full;
use crate::unroll::unroll;

/// A plane for each orientation.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn each<P>(plane: impl Fn(usize) -> P) -> [P; 4] {
    [plane(0), plane(1), plane(2), plane(3)]
}

#[cfg_attr(not(debug_assertions), inline(always))]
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

impl<P: Plane> Arrivals<[P; 4]> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn none() -> Self {
        Self {
            ordinary: [P::empty(); 4],
            always_full: [P::empty(); 4],
        }
    }
}

impl<P: Plane> Search<P> {
    /// Reaches all that is wanted, or else all that can be reached.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn run(mut self, system: RotationSystem, piece: Piece) -> Self {
        use RotationSystem::{Srs, SrsPlus};
        // Two slides find most tucks, and cost less than a test between them.
        self.slide();
        self.slide();
        if self.is_done() {
            return self;
        }
        // The common cases get code of their own. All pieces but the I and the O kick like the T.
        match (system, piece) {
            _ if usize::from(P::ROWS) == MAX_ROWS => self.run_any(system, piece),
            (_, Piece::O) => self.repeat(|_| {}),
            (Srs, Piece::I) => self.repeat(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |search| search.kick_all(Srs, Piece::I),
            ),
            (Srs, _) => self.repeat(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |search| search.kick_all(Srs, Piece::T),
            ),
            (SrsPlus, Piece::I) => self.repeat(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |search| search.kick_all(SrsPlus, Piece::I),
            ),
            (SrsPlus, _) => self.repeat(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |search| search.kick_all(SrsPlus, Piece::T),
            ),
            _ => self.run_any(system, piece),
        }
    }

    #[inline(never)]
    fn run_any(self, system: RotationSystem, piece: Piece) -> Self {
        self.repeat(|search| {
            // Turns are dear here, so slide as far as possible first.
            while search.slide() {}
            for from in Orientation::ALL {
                for turn in Turn::ALL.into_iter().filter(|&turn| system.allows(turn)) {
                    let kicks = Kicks::of(system, piece, from, turn);
                    match system {
                        RotationSystem::Basic => search.push_inside(from as usize, piece, kicks),
                        _ => search.kick(from as usize, turn, kicks),
                    }
                }
            }
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn repeat(mut self, turn: impl Fn(&mut Self)) -> Self {
        loop {
            self.turned = Arrivals::none();
            turn(&mut self);
            let before = self.reached;
            unroll!(facing in [0, 1, 2, 3] {
                let ends = self.turned.ordinary[facing] | self.turned.always_full[facing];
                self.reached[facing] = before[facing] | ends;
            });
            self.slide();
            if self.is_done() || !self.has_gained_on(before) {
                return self;
            }
        }
    }

    /// Adds what a shift and then a fall reach. Returns whether any of it is new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slide(&mut self) -> bool {
        let before = self.reached;
        unroll!(facing in [0, 1, 2, 3] {
            let (from, free) = (before[facing], self.free[facing]);
            let shifted = (from | from.sideways(-1) | from.sideways(1)) & free;
            self.reached[facing] = shifted.fallen(free);
        });
        self.has_gained_on(before)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_gained_on(&self, before: [P; 4]) -> bool {
        !all_empty(each(|facing| self.reached[facing] & !before[facing]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_done(&self) -> bool {
        let twins = if self.symmetric {
            !P::empty()
        } else {
            P::empty()
        };
        let found = each(|facing| self.reached[facing] | self.reached[facing ^ 2] & twins);
        all_empty(each(|facing| self.wanted[facing] & !found[facing]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn kick_all(&mut self, system: RotationSystem, piece: Piece) {
        unroll!(from in [0, 1, 2, 3] {
            unroll!(turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
                self.kick(from, turn, Kicks::of(system, piece, Orientation::ALL[from], turn));
            });
        });
    }

    /// Turns from every reached place at once. Each test takes the places that the earlier ones
    /// have left.
    #[cfg_attr(not(debug_assertions), inline(always))]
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
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn leads_into<P: Plane>(free: P, (dx, dy): Offset) -> P {
    let level = match dy > 0 && usize::from(P::ROWS) < MAX_ROWS {
        true => !(!free).raised(-dy),
        false => free.raised(-dy),
    };
    level.sideways(-dx)
}
