//! The rules as the search needs them: tables by number of tiles.

use alloc::vec::Vec;

/// What can be played and won on one board.
#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub(super) min_group: usize,
    pub(super) collapse: bool,
    /// The most pops that may be played, where that is fewer than the board could give.
    pub(super) pop_limit: Option<usize>,
    /// By the size of a group.
    pub(super) points: Vec<u64>,
    /// By the tiles left at the end.
    pub(super) bonus: Vec<u64>,
    /// The most that so many tiles of one kind can earn, in any groups.
    pub(super) points_ceiling: Vec<u64>,
    /// The greatest bonus with at least so many tiles left.
    pub(super) bonus_ceiling: Vec<u64>,
}

impl Problem {
    /// `points` runs up to the count of the commonest kind, and `bonus` to that of all tiles.
    pub(super) fn new(
        min_group: usize,
        collapse: bool,
        pop_limit: Option<usize>,
        points: Vec<u64>,
        bonus: Vec<u64>,
    ) -> Self {
        let mut points_ceiling = Vec::<u64>::with_capacity(points.len());
        for tiles in 0..points.len() {
            let with_group =
                |size: usize| points[size].saturating_add(points_ceiling[tiles - size]);
            let most = (min_group..=tiles).map(with_group).max();
            points_ceiling.push(most.max(points_ceiling.last().copied()).unwrap_or(0));
        }
        let mut bonus_ceiling = bonus.clone();
        for left in (1..bonus.len()).rev() {
            bonus_ceiling[left - 1] = bonus_ceiling[left - 1].max(bonus_ceiling[left]);
        }
        Self {
            min_group,
            collapse,
            pop_limit: pop_limit.filter(|&limit| limit < (bonus.len() - 1) / min_group),
            points,
            bonus,
            points_ceiling,
            bonus_ceiling,
        }
    }

    /// The greatest bonus left with so many tiles of each kind, since too few can never pop.
    #[inline]
    pub(super) fn bonus_within_reach(&self, counts: &[u16]) -> u64 {
        let counts = counts.iter().map(|&count| usize::from(count));
        self.bonus_ceiling[counts
            .filter(|&count| count < self.min_group)
            .sum::<usize>()]
    }

    /// No game on so many tiles of each kind earns more.
    #[inline]
    pub(super) fn ceiling(&self, counts: &[u16]) -> u64 {
        let points = counts
            .iter()
            .map(|&count| self.points_ceiling[usize::from(count)]);
        points.fold(self.bonus_within_reach(counts), u64::saturating_add)
    }
}
