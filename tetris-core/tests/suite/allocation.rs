//! Ticks and actions stay off the heap.

use proptest::prelude::*;

use crate::generate::{self, Step, games, rules};

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn a_tick_or_an_action_allocates_nothing((start, steps) in games(rules())) {
        let mut game = start.game();
        for step in steps {
            if matches!(step, Step::Edit(_)) {
                step.run(&mut game);
                continue;
            }
            let heap = allocation_counter::measure(|| match step {
                Step::Apply(action) => _ = std::hint::black_box(game.apply(action)),
                Step::Tick(input) => _ = std::hint::black_box(game.tick(input)),
                Step::Edit(_) => unreachable!(),
            });
            prop_assert_eq!(heap.count_total, 0, "{:?}", step);
        }
    }
}
