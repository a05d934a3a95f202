//! What a seed deals: first boards, refills, later boards, levels and shuffles.

use std::fmt::Write;

use stars_core::{Action, Game, Levels, Rules, Setup};

use super::pin;
use crate::fixtures::{popstar, recording, samegame, sized};

#[test]
fn each_preset_has_its_deals() {
    for name in ["timed", "timed-easy", "popstar", "samegame"] {
        let mut text = String::new();
        for seed in [0, 1, 7, u64::MAX] {
            let start = Game::new(Rules::preset(name).unwrap(), seed);
            let later = recording(start.clone(), 100).game().checksum();
            writeln!(
                text,
                "seed {seed}\n{}\nafter 100 turns {later}\n",
                start.board()
            )
            .unwrap();
        }
        pin(&format!("{name}.deals.txt"), text);
    }
}

/// Chance brings no group this large, so it is planted, and a shuffle keeps it in place.
#[test]
fn planted_groups_have_their_places_before_and_after_a_shuffle() {
    let rules = popstar().kinds(9).min_group(23).build().unwrap();
    let mut text = String::new();
    for seed in 0..4 {
        let mut game = Game::new(rules.clone(), seed);
        let planted = game.groups().next().unwrap();
        writeln!(text, "{}\n", game.board()).unwrap();
        game.apply(Action::Shuffle).unwrap();
        let kept = game.group_at(planted.cell()).unwrap();
        assert!(planted.cells().all(|cell| kept.contains(cell)));
        writeln!(text, "{}\n", game.board()).unwrap();
    }
    pin("planted.deals.txt", text);
}

#[test]
fn later_levels_and_shuffles_have_their_deals() {
    let mut text = String::new();
    // A group of 9 takes a deal or a shuffle several draws.
    for (level, min_group) in [(2, 2), (5, 2), (5, 9), (u32::MAX, 9)] {
        let rules = popstar().min_group(min_group).build().unwrap();
        let mut game = Game::with_setup(rules, Setup::new().level(level), 7).unwrap();
        for _ in 0..3 {
            writeln!(text, "{}\n", game.board()).unwrap();
            game.apply(Action::Shuffle).unwrap();
        }
    }
    pin("level.deals.txt", text);
}

#[test]
fn deals_that_can_be_cleared_have_their_tiles() {
    let mut text = String::new();
    for (width, height, kinds) in [(15, 15, 5), (10, 5, 3), (7, 3, 2)] {
        let rules = Rules::samegame().to_builder().clearable(true).kinds(kinds);
        let rules = rules.width(width).height(height).build().unwrap();
        writeln!(text, "{}\n", Game::new(rules, 7).board()).unwrap();
    }
    pin("clearable.deals.txt", text);
}

/// Two kinds are dealt in one way and more in another, and narrow boards meet the most dead ends.
#[test]
fn deals_that_can_be_cleared_have_their_checksums_on_sizes_of_every_sort() {
    let sides = [1, 2, 3, 4, 5, 9, 16, 17, 31, 32];
    let mut text = String::new();
    for (width, height) in sides.iter().flat_map(|&x| sides.map(|y| (x, y))).skip(1) {
        let rules = popstar().clearable(true).width(width).height(height);
        let checksums = [(2, 1), (3, 1), (5, 2), (9, 1)].map(|(kinds, level)| {
            let rules = rules.clone().kinds(kinds).build().unwrap();
            let seed = u64::from(width) * 100 + u64::from(height);
            let game = Game::with_setup(rules, Setup::new().level(level), seed);
            game.unwrap().checksum()
        });
        writeln!(text, "{width} x {height} {checksums:016x?}").unwrap();
    }
    pin("clearable-sizes.deals.txt", text);
}

#[test]
fn refills_and_the_boards_after_a_dead_end_have_their_tiles() {
    let no_targets = Levels::Linear { first: 0, step: 0 };
    let mut text = String::new();
    for rules in [
        sized(6, 4),
        sized(7, 2).kinds(3).min_group(2).collapse(true),
        sized(18, 3).kinds(9).move_limit(3).levels(no_targets),
        samegame().width(4).height(3).refill(true).min_group(9),
    ] {
        let mut game = Game::new(rules.build().unwrap(), 7);
        for _ in 0..30 {
            let first = game.groups().map(|group| group.cell()).min().unwrap();
            game.apply(Action::NextLevel)
                .or_else(|_| game.apply(Action::Pop(first)))
                .unwrap();
            writeln!(text, "{}", game.board().to_string().replace('\n', "/")).unwrap();
        }
        text.push('\n');
    }
    pin("refills.deals.txt", text);
}
