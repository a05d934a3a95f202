//! The rules as the search needs them: tables by number of tiles.

use alloc::vec::Vec;

use super::columns::counts;
use crate::game::Game;
use crate::rules::Rules;

/// A point, as the value of a board.
pub(super) const ONE: i64 = 256;

/// What can be played and won on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    /// 0 under the rules and size of SameGame, and 1 under those of PopStar.
    pub(super) standard_game: Option<usize>,
    /// Points lose this many bits on their way into a value, so that no rules overflow one.
    pub(super) shift: u32,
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
    pub(super) fn of(game: &Game) -> Self {
        let (rules, board) = (game.rules(), game.board());
        let min_group = rules.min_group();
        let pop_limit: Option<usize> = game.moves_left().and_then(|left| left.try_into().ok());
        let commonest = counts(board).into_iter().max().unwrap_or(0);
        let points: Vec<u64> = (0..=commonest).map(|size| rules.points(size)).collect();
        // With refills the board does not run out, and so earns no bonus.
        let end_points = |left| u64::from(!rules.refill()) * rules.end_points(left);
        let bonus: Vec<u64> = (0..=board.tile_count()).map(end_points).collect();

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
        let essence = |rules: &Rules| {
            let size = (rules.width(), rules.height(), rules.kinds());
            let points = (rules.scoring().clone(), rules.end_bonus().clone());
            (
                size,
                rules.min_group(),
                rules.collapse(),
                rules.refill(),
                points,
            )
        };
        let pop_limit = pop_limit.filter(|&limit| limit < board.tile_count() / min_group);
        let standard_game = [Rules::samegame(), Rules::popstar()]
            .iter()
            .position(|standard| essence(standard) == essence(rules));
        let most = points_ceiling[commonest] | bonus_ceiling[0];
        Self {
            standard_game: standard_game.filter(|_| pop_limit.is_none()),
            shift: 32_u32.saturating_sub(most.leading_zeros()),
            min_group,
            collapse: rules.collapse(),
            pop_limit,
            points,
            bonus,
            points_ceiling,
            bonus_ceiling,
        }
    }

    /// The value of points that are in hand.
    #[inline]
    pub(super) fn value_of(&self, points: u64) -> i64 {
        (points >> self.shift) as i64 * ONE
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
