//! The tap-to-blast options with their names looked up: the form that play reads.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::error::PieceFault;
use super::goals::{Goal, Target};
use super::obstacles::{ObstacleType, Place, Pops};
use crate::board::{Board, Booster, Cell, Kind, Obstacle, Piece, Slot};

pub(crate) const SIGNS: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    /// Whether a board of tiles alone stays one, and plays without any of the rest.
    pub(crate) is_plain: bool,
    /// By the number of the sign.
    pub(super) types: [Option<ObstacleType>; SIGNS],
    pub(super) names: Vec<(Cow<'static, str>, char)>,
    pub(crate) goals: Vec<Goal>,
    /// For each kind of the rules. Their sum is above zero.
    pub(crate) weights: Vec<u32>,
    /// In the order of their names.
    pub(crate) supplies: Vec<Supply>,
    pub(crate) start: Option<Start>,
}

/// An obstacle that enters with the refills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Supply {
    pub(crate) obstacle: ObstacleType,
    pub(crate) weight: u32,
    pub(crate) stock: u32,
}

/// A layout, with a stand-in for each tile that is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    pub(crate) board: Board,
    /// In the order of the cells.
    pub(crate) random: Vec<Cell>,
}

impl Parts {
    #[inline]
    pub(crate) fn obstacle(&self, sign: char) -> Option<ObstacleType> {
        *self.types.get((sign as usize).wrapping_sub('a' as usize))?
    }

    /// The type of an obstacle that the rules have accepted.
    #[inline]
    pub(crate) fn type_of(&self, obstacle: Obstacle) -> ObstacleType {
        const INERT: ObstacleType =
            (ObstacleType::new('?', Place::Fixed).with_pop(Pops::No)).with_blast(false);
        self.types[obstacle.number()].unwrap_or(INERT)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = (&str, char)> {
        self.names.iter().map(|(name, sign)| (&**name, *sign))
    }

    pub(super) fn name_of(&self, target: Target) -> &str {
        match target {
            Target::Tile(kind) => &"ABCDEFGHI"[kind.index().into()..][..1],
            Target::Obstacle(sign) => {
                (self.names().find(|&(_, own)| own == sign)).map_or("?", |(name, _)| name)
            }
        }
    }

    /// Checks that a game can have all this in one cell.
    pub(crate) fn check_slot(&self, slot: Slot) -> Result<(), PieceFault> {
        let mut falls = slot.piece.is_some();
        match slot.piece {
            Some(Piece::Tile(kind) | Piece::Booster(Booster::ColorBomb(kind))) => {
                self.check_kind(kind)?
            }
            Some(Piece::Obstacle(obstacle)) => {
                self.check_obstacle(obstacle, &[Place::Falls, Place::Fixed])?;
                falls = self.type_of(obstacle).place() == Place::Falls;
            }
            _ => {}
        }
        match slot.cover {
            None => Ok(()),
            Some(cover) if !cover.is_tight => self.check_obstacle(cover.obstacle, &[Place::Loose]),
            Some(cover) if falls => self.check_obstacle(cover.obstacle, &[Place::Tight]),
            Some(_) => Err(PieceFault::NothingToHold),
        }
    }

    pub(super) fn check_kind(&self, kind: Kind) -> Result<(), PieceFault> {
        let is_known = usize::from(kind.index()) < self.weights.len();
        is_known
            .then_some(())
            .ok_or(PieceFault::UnknownKind { kind })
    }

    fn check_obstacle(&self, obstacle: Obstacle, places: &[Place]) -> Result<(), PieceFault> {
        let sign = obstacle.sign();
        let own = self
            .obstacle(sign)
            .ok_or(PieceFault::UnknownObstacle { sign })?;
        if !places.contains(&own.place()) {
            return Err(PieceFault::WrongPlace {
                sign,
                place: own.place(),
            });
        }
        match (own.pop(), obstacle.kind()) {
            (Pops::Own, Some(kind)) => self.check_kind(kind),
            (Pops::Own, None) => Err(PieceFault::KindMissing { sign }),
            (_, Some(_)) => Err(PieceFault::KindNotTaken { sign }),
            (_, None) => Ok(()),
        }
    }
}
