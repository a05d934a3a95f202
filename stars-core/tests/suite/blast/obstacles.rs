//! Types of obstacle that a level declares.

use std::collections::BTreeSet;

use stars_core::rules::ObstacleFault;
use stars_core::{Game, ObstacleType, Place, Pops, RulesError};

use super::blast;
use crate::fixtures::kind;

const ICE: ObstacleType = ObstacleType::new('i', Place::Loose);

#[test]
fn each_key_reads_back_and_is_the_same_in_a_file() {
    let egg = ObstacleType::new('e', Place::Falls).with_pop(Pops::Own);
    let egg = egg.with_blast(false).with_exit(true);
    assert_eq!(
        (egg.pop(), egg.blast(), egg.exit()),
        (Pops::Own, false, true)
    );
    #[cfg(feature = "serde")]
    assert_eq!(
        toml::from_str("sign = 'e'\nplace = 'falls'\npop = 'own'\nblast = false\nexit = true"),
        Ok(egg)
    );
}

#[test]
fn one_with_a_built_in_name_or_sign_takes_that_types_place() {
    let jelly = ObstacleType::new('b', Place::Loose).with_hp(3);
    let rules = blast()
        .obstacle("crate", ICE)
        .obstacle("jelly", jelly)
        .build()
        .unwrap();
    assert_eq!(
        ['i', 'x', 'b'].map(|sign| rules.obstacle(sign)),
        [Some(ICE), None, Some(jelly)]
    );
    assert!(rules.obstacles().all(|(name, _)| name != "bubble"));
}

#[test]
fn it_needs_a_printable_name_of_its_own() {
    let build = |name: &str| {
        let mud = ObstacleType::new('m', Place::Loose);
        blast().obstacle("ice", ICE).obstacle(name, mud).build()
    };
    for name in ["m", &"m".repeat(41), "m\nud", "Ice"] {
        let Err(RulesError::Obstacle { fault, .. }) = build(name) else {
            panic!("{name}");
        };
        assert_eq!(fault, ObstacleFault::Name);
    }
    assert!(build("mu").is_ok() && build(&"ü".repeat(40)).is_ok());
}

#[test]
fn the_checksum_tells_which_pops_hurt_it() {
    let of_kinds = ['A', 'B', 'C', 'D'].map(|letter| Pops::Of(kind(letter)));
    let pops = [Pops::No, Pops::Any, Pops::Own].into_iter().chain(of_kinds);
    let rules = pops.map(|pop| blast().obstacle("ice", ICE.with_pop(pop)).build().unwrap());
    let checksums: BTreeSet<_> = rules.map(|rules| Game::new(rules, 0).checksum()).collect();
    assert_eq!(checksums.len(), 7);
}
