//! The rules in version 1 of the save format. These types are frozen: a change needs a new version.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::wire::List;
use crate::rules::{EndBonus, Levels, PowerUp, Rules, RulesError, Scoring};

type Table = List<u64, { Rules::MAX_TABLE_LEN }>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesV1 {
    width: u8,
    height: u8,
    kinds: u8,
    min_group: u16,
    scoring: ScoringV1,
    time_limit: Option<Duration>,
    bonus_min_group: u16,
    bonus_per_tile: Duration,
    allow_pause: bool,
    refill: bool,
    collapse: bool,
    clearable: bool,
    end_bonus: EndBonusV1,
    levels: LevelsV1,
    move_limit: Option<u32>,
    allow_undo: bool,
    stock: StockV1,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum ScoringV1 {
    Square { factor: u32, offset: u16 },
    Table(Table),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum EndBonusV1 {
    Off,
    Square { base: u32, factor: u32 },
    Table(Table),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum LevelsV1 {
    Off,
    Linear { first: u64, step: u64 },
    Table { targets: Table, step: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StockV1 {
    pub(super) remove: u32,
    pub(super) paint: u32,
    pub(super) shuffle: u32,
}

impl StockV1 {
    pub(super) fn of(count: impl Fn(PowerUp) -> u32) -> Self {
        Self {
            remove: count(PowerUp::Remove),
            paint: count(PowerUp::Paint),
            shuffle: count(PowerUp::Shuffle),
        }
    }
}

impl RulesV1 {
    pub(super) fn of(rules: &Rules) -> Self {
        Self {
            width: rules.width(),
            height: rules.height(),
            kinds: rules.kinds(),
            min_group: rules.min_group() as u16,
            bonus_min_group: rules.bonus_min_group() as u16,
            time_limit: rules.time_limit(),
            bonus_per_tile: rules.bonus_per_tile(),
            allow_pause: rules.allow_pause(),
            refill: rules.refill(),
            collapse: rules.collapse(),
            clearable: rules.clearable(),
            move_limit: rules.move_limit(),
            allow_undo: rules.allow_undo(),
            scoring: match *rules.scoring() {
                Scoring::Square { factor, offset } => ScoringV1::Square { factor, offset },
                Scoring::Table(ref table) => ScoringV1::Table(List(table.clone())),
            },
            end_bonus: match *rules.end_bonus() {
                EndBonus::Off => EndBonusV1::Off,
                EndBonus::Square { base, factor } => EndBonusV1::Square { base, factor },
                EndBonus::Table(ref table) => EndBonusV1::Table(List(table.clone())),
            },
            levels: match *rules.levels() {
                Levels::Off => LevelsV1::Off,
                Levels::Linear { first, step } => LevelsV1::Linear { first, step },
                Levels::Table { ref targets, step } => LevelsV1::Table {
                    targets: List(targets.clone()),
                    step,
                },
            },
            stock: StockV1::of(|power_up| rules.stock(power_up)),
        }
    }

    pub(super) fn to_rules(&self) -> Result<Rules, RulesError> {
        Rules::timed()
            .to_builder()
            .width(self.width)
            .height(self.height)
            .kinds(self.kinds)
            .min_group(self.min_group.into())
            .bonus_min_group(self.bonus_min_group.into())
            .time_limit(self.time_limit)
            .bonus_per_tile(self.bonus_per_tile)
            .allow_pause(self.allow_pause)
            .refill(self.refill)
            .collapse(self.collapse)
            .clearable(self.clearable)
            .move_limit(self.move_limit)
            .allow_undo(self.allow_undo)
            .scoring(match self.scoring {
                ScoringV1::Square { factor, offset } => Scoring::Square { factor, offset },
                ScoringV1::Table(ref table) => Scoring::Table(table.0.clone()),
            })
            .end_bonus(match self.end_bonus {
                EndBonusV1::Off => EndBonus::Off,
                EndBonusV1::Square { base, factor } => EndBonus::Square { base, factor },
                EndBonusV1::Table(ref table) => EndBonus::Table(table.0.clone()),
            })
            .levels(match self.levels {
                LevelsV1::Off => Levels::Off,
                LevelsV1::Linear { first, step } => Levels::Linear { first, step },
                LevelsV1::Table { ref targets, step } => Levels::Table {
                    targets: targets.0.clone(),
                    step,
                },
            })
            .stock(PowerUp::Remove, self.stock.remove)
            .stock(PowerUp::Paint, self.stock.paint)
            .stock(PowerUp::Shuffle, self.stock.shuffle)
            .build()
    }
}
