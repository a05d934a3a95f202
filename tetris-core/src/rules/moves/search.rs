//! Spreads the places that a piece can reach over whole planes, until nothing new turns up.
//!
//! A place is the corner of a placement, and there is a plane for each orientation.

use super::plane::Plane;
use crate::board::{Orientation, Piece, Shape, Turn};
use crate::rules::RotationSystem;
use crate::rules::kicks::{Kicks, Offset};
use crate::rules::spin::is_always_full;
use crate::unroll::unroll;

/// A plane for each orientation.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn each<P>(plane: impl Fn(usize) -> P) -> [P; 4] {
    [plane(0), plane(1), plane(2), plane(3)]
}

#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn all_empty<P: Plane>([north, east, south, west]: [P; 4]) -> bool {
    (north | east | south | west).is_empty()
}

#[derive(Clone, Copy)]
pub(super) struct Search<P> {
    /// Where the piece fits.
    pub(super) free: [P; 4],
    pub(super) reached: [P; 4],
    pub(super) piece: Piece,
    pub(super) system: RotationSystem,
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
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn none() -> Self {
        Self {
            ordinary: [P::empty(); 4],
            always_full: [P::empty(); 4],
        }
    }
}

impl<P: Plane> Search<P> {
    /// The places at which the piece has ground under it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn resting(&self) -> [P; 4] {
        each(|facing| self.free[facing] & !self.free[facing].raised(1))
    }

    /// Every resting place that can be reached, in some orientation that covers its cells.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn find_resting(mut self) -> [P; 4] {
        use RotationSystem::{Ars, Basic, Nes, Srs, SrsPlus};
        let wanted = self.resting();
        if P::IS_RARE {
            let (reached, _) = self.explore_any();
            return each(|facing| reached[facing] & wanted[facing]);
        }
        self.tuck();
        if !self.has_reached(wanted) {
            // The common cases get code of their own. All but the I and the O kick like the T.
            match (self.system, self.piece) {
                (_, Piece::O) => while self.slide() {},
                (Srs, Piece::I) => _ = self.explore(Srs, Piece::I, Some(wanted)),
                (Srs, _) => _ = self.explore(Srs, Piece::T, Some(wanted)),
                (SrsPlus, Piece::I) => _ = self.explore(SrsPlus, Piece::I, Some(wanted)),
                (SrsPlus, _) => _ = self.explore(SrsPlus, Piece::T, Some(wanted)),
                (Basic | Nes | Ars, _) => self.reached = self.explore_any().0,
            }
        }
        each(|facing| self.reached[facing] & wanted[facing])
    }

    /// All that a T can reach, and where its turns end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn find_all(mut self) -> ([P; 4], Arrivals<[P; 4]>) {
        use RotationSystem::{Ars, Basic, Nes, Srs, SrsPlus};
        if P::IS_RARE {
            return self.explore_any();
        }
        self.tuck();
        let turned = match self.system {
            Srs => self.explore(Srs, Piece::T, None),
            SrsPlus => self.explore(SrsPlus, Piece::T, None),
            Basic | Nes | Ars => return self.explore_any(),
        };
        (self.reached, turned)
    }

    /// Two slides find most tucks, and cost less than a test between them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn tuck(&mut self) {
        self.slide();
        self.slide();
    }

    /// Turns and slides until nothing new turns up, or until it has what is `wanted`. It tells the
    /// tests of a turn apart only if it wants everything.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn explore(
        &mut self,
        system: RotationSystem,
        piece: Piece,
        wanted: Option<[P; 4]>,
    ) -> Arrivals<[P; 4]> {
        loop {
            let (before, mut turned) = (self.reached, Arrivals::none());
            // Opposite orientations do not wait for each other's quarter turns.
            unroll!(to in [0, 2, 1, 3] {
                let ends = self.turns_into(to, system, piece, wanted.is_none());
                (turned.ordinary[to], turned.always_full[to]) = (ends.ordinary, ends.always_full);
                self.reached[to] = self.reached[to] | ends.ordinary | ends.always_full;
            });
            self.slide();
            if !self.has_gained_on(before) || wanted.is_some_and(|wanted| self.has_reached(wanted))
            {
                return turned;
            }
        }
    }

    /// Where the turns from every reached place end facing `to`. Each test takes the places that
    /// the earlier ones have left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn turns_into(
        &self,
        to: usize,
        system: RotationSystem,
        piece: Piece,
        apart: bool,
    ) -> Arrivals<P> {
        // A move sideways is the dear one, so all that go as far share it.
        let mut by_dx = [[P::empty(); 7]; 2];
        unroll!(way in [(Turn::Clockwise, 3), (Turn::Anticlockwise, 1), (Turn::Half, 2)] {
            let (turn, from) = (way.0, (to + way.1) % 4);
            let kicks = Kicks::of(system, piece, Orientation::ALL[from], turn);
            let mut left = self.reached[from];
            unroll!(test in [0, 1, 2, 3, 4, 5] {
                if let Some(&(dx, dy)) = kicks.offsets().get(test) {
                    let kind = usize::from(apart && is_always_full(turn, test));
                    let moved = &mut by_dx[kind][(dx + 3) as usize];
                    *moved = *moved | left.raised(dy);
                    left = left & !leads_into(self.free[to], (dx, dy));
                }
            });
            let _ = left;
        });
        let mut ends = [P::empty(); 2];
        unroll!(dx in [-3, -2, -1, 0, 1, 2, 3] {
            ends[0] = ends[0] | by_dx[0][(dx + 3) as usize].sideways(dx);
            ends[1] = ends[1] | by_dx[1][(dx + 3) as usize].sideways(dx);
        });
        Arrivals {
            ordinary: ends[0] & self.free[to],
            always_full: ends[1] & self.free[to],
        }
    }

    /// [`find_all`](Self::find_all) for any piece and system.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn explore_any(&self) -> ([P; 4], Arrivals<[P; 4]>) {
        self.copy().explore_by_table()
    }

    /// For a function that is not inlined. It keeps the caller's planes out of memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn copy(&self) -> Self {
        Self {
            free: each(|facing| self.free[facing]),
            reached: each(|facing| self.reached[facing]),
            piece: self.piece,
            system: self.system,
            width: self.width,
        }
    }

    #[inline(never)]
    fn explore_by_table(mut self) -> ([P; 4], Arrivals<[P; 4]>) {
        let system = self.system;
        loop {
            // Turns are dear here, so slide as far as possible first.
            while self.slide() {}
            let (before, mut turned) = (self.reached, Arrivals::none());
            for from in Orientation::ALL {
                for turn in Turn::ALL.into_iter().filter(|&turn| system.allows(turn)) {
                    let kicks = Kicks::of(system, self.piece, from, turn);
                    match system {
                        RotationSystem::Basic => {
                            self.push_inside(from as usize, kicks, &mut turned)
                        }
                        _ => self.kick(from as usize, turn, kicks, &mut turned),
                    }
                }
            }
            self.reached = each(|to| before[to] | turned.ordinary[to] | turned.always_full[to]);
            if !self.has_gained_on(before) {
                return (before, turned);
            }
        }
    }

    /// Adds what a shift and then a fall reach. Returns whether any of it is new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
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
    #[cfg_attr(debug_assertions, inline)]
    fn has_gained_on(&self, before: [P; 4]) -> bool {
        !all_empty(each(|facing| self.reached[facing] & !before[facing]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn has_reached(&self, wanted: [P; 4]) -> bool {
        let [north, east, south, west] = each(|facing| wanted[facing] & !self.reached[facing]);
        // Where opposite orientations cover the same cells, either will do.
        match self.piece.distinct_orientations() {
            4 => (north | east | south | west).is_empty(),
            _ => (north & south | east & west).is_empty(),
        }
    }

    /// One turn from every reached place at once.
    fn kick(&self, from: usize, turn: Turn, kicks: &Kicks, turned: &mut Arrivals<[P; 4]>) {
        let to = kicks.to as usize;
        let (free, mut left) = (self.free[to], self.reached[from]);
        for (test, &(dx, dy)) in kicks.offsets().iter().enumerate() {
            let ends = match is_always_full(turn, test) {
                true => &mut turned.always_full[to],
                false => &mut turned.ordinary[to],
            };
            *ends = *ends | left.sideways(dx).raised(dy) & free;
            left = left & !leads_into(free, (dx, dy));
        }
    }

    /// A turn of [`RotationSystem::Basic`] from every reached place at once.
    fn push_inside(&self, from: usize, kicks: &Kicks, turned: &mut Arrivals<[P; 4]>) {
        let (to, dy) = (kicks.to as usize, kicks.offsets()[0].1);
        let mut ends = self.reached[from].raised(dy.max(0));
        for _ in dy..0 {
            ends = ends.raised(-1) | ends & P::below(1);
        }
        let width = Shape::of(self.piece, kicks.to).width;
        let inside = P::left_of(self.width + 1 - width);
        for _ in 1..width {
            ends = ends & inside | (ends & !inside).sideways(-1);
        }
        turned.ordinary[to] = turned.ordinary[to] | ends & self.free[to];
    }
}

/// The places from which a step of `(dx, dy)` ends in `free`. Nothing above a plane is free, which
/// hinders only a piece so far over the stack that it reaches all that is open to the sky.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
pub(super) fn leads_into<P: Plane>(free: P, (dx, dy): Offset) -> P {
    free.raised(-dy).sideways(-dx)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::moves::plane::Rows16;

    /// On an open floor, with the left column reached in the orientations of `facings`.
    fn search(piece: Piece, facings: &[usize]) -> Search<Rows16> {
        Search {
            free: [floor(8); 4],
            reached: each(|facing| floor(facings.contains(&facing).into())),
            piece,
            system: RotationSystem::Srs,
            width: 10,
        }
    }

    fn floor(columns: u8) -> Rows16 {
        Rows16::left_of(columns) & Rows16::below(1)
    }

    #[test]
    fn a_tuck_goes_two_columns() {
        let mut search = search(Piece::T, &[0]);
        search.tuck();
        assert_eq!(search.reached[0].words(), floor(3).words());
    }

    #[test]
    fn a_search_is_done_once_some_orientation_has_covered_the_cells_of_each_place() {
        let cases: [(_, &[_], _); 6] = [
            (Piece::T, &[0, 1, 2, 3], true),
            (Piece::T, &[0, 1, 2], false),
            (Piece::S, &[0, 1], true),
            (Piece::S, &[2, 3], true),
            (Piece::S, &[0, 2], false),
            (Piece::S, &[1, 3], false),
        ];
        for (piece, facings, is_done) in cases {
            assert_eq!(
                search(piece, facings).has_reached([floor(1); 4]),
                is_done,
                "{piece}, {facings:?}"
            );
        }
    }
}
