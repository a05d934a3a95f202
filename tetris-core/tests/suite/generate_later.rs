//! Generated mixes of the options that league play, The Grand Master and custom pieces bring.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use tetris_core::{
    CustomPiece, Goal, Handling, Initial, KickTable, Leveling, Piece, Ramp, Randomizer, Ratio,
    RotationSystem, Rules, RulesBuilder, ShiftRule, SoftDropRule, SpinRule,
};

type Change = fn(RulesBuilder) -> RulesBuilder;

const CHANGES: &[Change] = &[
    |rules| rules.spawn_rise(2),
    |rules| rules.spawn_retry(true),
    |rules| rules.clutch_clears(true),
    |rules| rules.fall_on_spawn(true),
    |rules| rules.irs_at_entry(true),
    |rules| rules.turn_before_shift(true),
    |rules| rules.soft_drop_locks(true),
    |rules| rules.gravity_rise(Ramp::new(20, Ratio::new(1, 70))),
    |rules| rules.rotation_system(RotationSystem::Ars),
    |rules| rules.spin_rule(SpinRule::AllMiniPlus),
    |rules| rules.spin_rule(SpinRule::All),
    |rules| rules.randomizer(Randomizer::History { rolls: 4 }),
    |rules| rules.leveling(Leveling::Tgm),
    |rules| rules.shift_rule(ShiftRule::Tgm),
    |rules| rules.soft_drop_rule(SoftDropRule::League),
    |rules| rules.soft_drop_rule(SoftDropRule::Tgm),
    |rules| rules.scoring(Rules::tgm().scoring().clone()),
    |rules| rules.grade_scores([10, 100, 300]),
    |rules| rules.cheese_rows(3).cheese_min_rows(2),
    |rules| rules.goal(Goal::GarbageRows(4)),
    |rules| rules.garbage(Rules::league().garbage().clone()),
    |rules| {
        let attack = Rules::league()
            .attack()
            .clone()
            .with_chaining(true)
            .with_surge(1);
        rules.attack(attack.with_margin(Ramp::new(10, Ratio::new(1, 30))))
    },
    |rules| {
        let handling = Handling::new(2, 1)
            .with_das(2.5)
            .with_arr(0.4)
            .with_das_cut(1.5);
        let handling = handling.with_irs(Initial::Hold).with_ihs(Initial::Tap);
        rules.suggested_handling(handling).fixed_handling(true)
    },
    |rules| {
        let handling = Handling::new(3, 0)
            .with_irs(Initial::Tap)
            .with_ihs(Initial::Hold);
        rules.suggested_handling(handling).fixed_handling(true)
    },
];

/// Rules of `base`, with any of the changes and any pieces, as far as the builder takes them.
pub fn later_mixes(base: impl Strategy<Value = Rules>) -> impl Strategy<Value = Rules> {
    let shapes = subsequence(Vec::from_iter(Piece::all_shapes()), 1..9);
    let kicks = prop::option::of(prop::collection::vec((-2..=2_i8, -2..=2_i8), 0..4));
    let pieces = prop::option::weighted(0.3, (shapes, kicks));
    let changes = prop::collection::vec(select(CHANGES), 1..12);
    (base, changes, pieces).prop_map(|(rules, changes, pieces)| {
        let (shapes, kicks) = pieces.unwrap_or_default();
        let custom = |piece: Piece| match kicks.clone() {
            Some(kicks) => CustomPiece::from(piece).with_kicks(KickTable::everywhere(kicks)),
            None => piece.into(),
        };
        let dealt = rules.to_builder().pieces(shapes.into_iter().map(custom));
        let try_change =
            |rules: Rules, change: Change| change(rules.to_builder()).build().unwrap_or(rules);
        changes
            .into_iter()
            .fold(dealt.build().unwrap_or(rules), try_change)
    })
}
