//! The rules on offer.

use tetris_core::{Goal, RotationSystem, Rules};

pub struct Mode {
    pub name: &'static str,
    pub about: &'static str,
    pub rules: Rules,
}

pub fn all() -> [Mode; 5] {
    let race = |goal| {
        let builder = Rules::guideline().to_builder().goal(goal);
        let rules = builder.rotation_system(RotationSystem::SrsPlus).build();
        rules.expect("the goal is above zero")
    };
    let mode = |name, about, rules| Mode { name, about, rules };
    [
        mode(
            "Guideline",
            "Hold, wall kicks and T-spins, for as long as you last.",
            Rules::guideline(),
        ),
        mode(
            "Sprint",
            "Clear 40 lines as fast as you can.",
            race(Goal::Lines(40)),
        ),
        mode(
            "Ultra",
            "Score all that you can in two minutes.",
            race(Goal::Ticks(2 * 60 * 60)),
        ),
        mode(
            "NES",
            "As in 1989: one piece ahead, no hold, no hard drop.",
            Rules::nes(),
        ),
        mode(
            "Basic",
            "No preview, no hold, and a level every two lines.",
            Rules::basic(),
        ),
    ]
}
