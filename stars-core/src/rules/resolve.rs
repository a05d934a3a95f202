//! Looking up the names that the tap-to-blast options use.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::error::{ObstacleFault, RulesError};
use super::goals::{Goal, Target, Weight};
use super::obstacles::{BUILT_IN, ObstacleType, Place, Pops};
use super::options::Options;
use super::parts::{Parts, SIGNS, Start, Supply};
use crate::board::{Board, Kind, Layout, Obstacle, Piece};

const MAX_NAME_LEN: usize = 40;

impl Parts {
    /// The parts of options whose size and kinds are in range.
    pub(super) fn of(options: &Options) -> Result<Self, RulesError> {
        let mut parts = Self {
            is_plain: options.boosters.sizes().next().is_none()
                && options.goals.0.is_empty()
                && options.weights.0.is_empty()
                && options.board.is_none(),
            types: [None; SIGNS],
            names: Vec::new(),
            goals: Vec::new(),
            weights: vec![1; options.kinds.into()],
            supplies: Vec::new(),
            start: None,
        };
        for (name, &obstacle) in &options.obstacles.0 {
            let fault = |fault| RulesError::Obstacle {
                name: name.clone(),
                fault,
            };
            parts.check_type(name, obstacle).map_err(fault)?;
            parts.declare(name.clone().into(), obstacle);
        }
        for (name, obstacle) in BUILT_IN {
            if parts.obstacle(obstacle.sign()).is_none() && parts.find(name).is_none() {
                parts.declare(name.into(), obstacle);
            }
        }
        for (target, name, count) in parts.look_up("goals", options.goals.0.iter())? {
            if count == 0 {
                return Err(RulesError::ZeroGoal { name });
            }
            parts.goals.push(Goal { target, count });
        }
        for (target, name, weight) in parts.look_up("weights", options.weights.0.iter())? {
            parts
                .weigh(target, weight)
                .ok_or(RulesError::Weight { name })?;
        }
        if parts.weights.iter().all(|&weight| weight == 0) {
            return Err(RulesError::NoWeight);
        }
        parts.start = options
            .board
            .as_ref()
            .map(|layout| parts.lay_out(layout))
            .transpose()?;
        Ok(parts)
    }

    fn check_type(&self, name: &str, obstacle: ObstacleType) -> Result<(), ObstacleFault> {
        if !(2..=MAX_NAME_LEN).contains(&name.chars().count())
            || name.contains(char::is_control)
            || self.find(name).is_some()
        {
            Err(ObstacleFault::Name)
        } else if !obstacle.sign().is_ascii_lowercase() || self.obstacle(obstacle.sign()).is_some()
        {
            Err(ObstacleFault::Sign)
        } else if !(1..=Obstacle::MAX_HP).contains(&obstacle.hp()) {
            Err(ObstacleFault::Hp)
        } else if obstacle.exit() && obstacle.place() != Place::Falls {
            Err(ObstacleFault::Exit)
        } else if matches!(obstacle.pop(), Pops::Of(kind) if self.check_kind(kind).is_err()) {
            Err(ObstacleFault::Kind)
        } else {
            Ok(())
        }
    }

    fn declare(&mut self, name: Cow<'static, str>, obstacle: ObstacleType) {
        self.types[obstacle.sign() as usize - 'a' as usize] = Some(obstacle);
        self.names.push((name, obstacle.sign()));
    }

    fn find(&self, name: &str) -> Option<Target> {
        let kind = Kind::from_name(name).filter(|&kind| self.check_kind(kind).is_ok());
        let obstacle = self.names().find(|(own, _)| own.eq_ignore_ascii_case(name));
        (kind.map(Target::Tile)).or(obstacle.map(|(_, sign)| Target::Obstacle(sign)))
    }

    /// The entries of an option: kinds first, and then obstacles by name.
    fn look_up<'a, V: Copy + 'a>(
        &self,
        option: &str,
        entries: impl Iterator<Item = (&'a String, &'a V)>,
    ) -> Result<Vec<(Target, String, V)>, RulesError> {
        let mut found: Vec<(Target, String, V)> = Vec::new();
        for (name, &value) in entries {
            let (option, name) = (option.into(), name.clone());
            match self.find(&name) {
                Some(target) if found.iter().any(|entry| entry.0 == target) => {
                    return Err(RulesError::NamedTwice { option, name });
                }
                Some(target) => found.push((target, name, value)),
                None => {
                    let kinds = (0..self.weights.len() as u8).map(|kind| Target::Tile(Kind(kind)));
                    let kinds = kinds.map(|kind| self.name_of(kind));
                    let known = kinds.chain(self.names().map(|(name, _)| name));
                    let known = known.map(String::from).collect();
                    return Err(RulesError::UnknownName {
                        option,
                        name,
                        known,
                    });
                }
            }
        }
        found.sort_by_key(|&(target, ..)| {
            (!matches!(target, Target::Tile(_)), self.name_of(target))
        });
        Ok(found)
    }

    fn weigh(&mut self, target: Target, Weight { weight, stock }: Weight) -> Option<()> {
        match (target, stock) {
            (Target::Tile(kind), None) => self.weights[usize::from(kind.index())] = weight.into(),
            (Target::Obstacle(sign), Some(stock)) => self.supplies.push(Supply {
                obstacle: self
                    .obstacle(sign)
                    .filter(|own| own.place() == Place::Falls)?,
                weight: weight.into(),
                stock: stock.into(),
            }),
            _ => return None,
        }
        Some(())
    }

    fn lay_out(&self, layout: &Layout) -> Result<Start, RulesError> {
        let mut board = Board::empty(layout.width(), layout.height());
        let mut random = Vec::new();
        let make_whole = |obstacle: &mut Obstacle| {
            if obstacle.hp == 0 {
                obstacle.hp = self.type_of(*obstacle).hp();
            }
        };
        for (cell, spot) in layout.spots() {
            let mut slot = spot.slot;
            self.check_slot(slot).map_err(|fault| RulesError::Piece {
                row: usize::from(layout.height() - cell.y()),
                column: usize::from(cell.x()) + 1,
                fault,
            })?;
            if let Some(Piece::Obstacle(obstacle)) = &mut slot.piece {
                make_whole(obstacle);
            }
            if let Some(cover) = &mut slot.cover {
                make_whole(&mut cover.obstacle);
            }
            board.put_slot(cell, slot);
            random.extend(spot.is_random.then_some(cell));
        }
        random.sort_unstable();
        Ok(Start { board, random })
    }
}
