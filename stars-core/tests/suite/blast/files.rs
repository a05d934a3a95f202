//! Level files and the campaign.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use stars_core::level::LevelFault;
use stars_core::{Action, Game, Level, ObstacleType, Place, Pops};

use super::blast;
use crate::fixtures::kind;
use crate::generate::config;

const TOML: &str = r#"# A comment.
name = "Thaw"
move_limit = 12
goals = { ice = 2, A = 10 }
weights = { B = 3, duck = { weight = 1, stock = 2 } }
boosters.rocket = 4
board = """

# ? ? ?
? ? ? ?

? ? ? ?
x i(?) i(?) v
"""

[obstacles.ice]
sign = "i"
place = "loose"
hp = 2
pop = "B"
"#;

const JSON: &str = r##"{
  "obstacles": { "ice": { "pop": "B", "hp": 2, "place": "loose", "sign": "i" } },
  "goals": {
    "A": 10,
    "ice": 2
  },
  "board": [
    "# ? ? ?",
    "? ? ? ?",
    "? ? ? ?",
    "x i(?) i(?) v"
  ],
  "weights": { "duck": { "stock": 2, "weight": 1 }, "B": 3 },
  "boosters": { "rocket": 4 }, "move_limit": 12, "name": "Thaw"
}"##;

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

#[test]
fn toml_and_json_give_the_rules_that_the_builder_does() {
    let ice = ObstacleType::new('i', Place::Loose)
        .with_hp(2)
        .with_pop(Pops::Of(kind('B')));
    let rules = blast()
        .board(
            "# ? ? ? / ? ? ? ? / ? ? ? ? / x i(?) i(?) v"
                .parse()
                .unwrap(),
        )
        .move_limit(12)
        .goals([("A", 10), ("ice", 2)])
        .obstacle("ice", ice)
        .weight(kind('B'), 3)
        .supply("duck", 1, 2)
        .boosters(stars_core::Boosters::standard().with_rocket(4))
        .star_scores([]);
    assert_eq!(
        (level(TOML).name(), level(TOML).rules()),
        ("Thaw", &rules.build().unwrap())
    );
    assert_eq!(level(JSON), level(TOML));
}

#[test]
fn a_file_reads_the_same_however_it_is_typed() {
    for text in [
        format!("\u{feff}{}", TOML.replace('\n', "\r\n")),
        format!("\u{feff}\n{JSON}"),
        TOML.replace("? ?", "?\t?"),
        TOML.replace("? ? ? ?", "  ?, ?, ?, ?  "),
        TOML.replace("\"Thaw\"", "\" Thaw\\n\""),
    ] {
        assert_eq!(level(&text), level(TOML), "{text}");
    }
    let shouted = level(&TOML.replace("{ ice = 2, A = 10 }", "{ Ice = 2, a = 10 }"));
    assert_eq!(shouted.rules().goals(), level(TOML).rules().goals());
    let with_rows = |rows| level(&format!("goals.crate = 1\nboard = '{rows}'"));
    assert_eq!(with_rows("#??/x??"), with_rows("# ? ? / x ? ?"));
}

#[test]
fn a_mistake_has_its_line_and_cause() {
    for (text, right, wrong, line, cause) in [
        (TOML, "ice = 2", "ice = 3", 4, "cannot be met: at most 2"),
        (
            TOML,
            "ice = 2",
            "ise = 2",
            4,
            "`ise` in goals is an unknown",
        ),
        (TOML, "ice = 2", "a = 2", 4, "named twice"),
        (TOML, "A = 10", "E = 10", 4, "`E` in goals"),
        (TOML, "A = 10", "A = 0", 4, "above zero"),
        (TOML, "{ ice = 2, A = 10 }", "'off'", 4, "needs goals"),
        (
            TOML,
            "# ? ? ?",
            "(#) ? ? ?",
            9,
            "column 1 has a cover on a gap",
        ),
        (
            TOML,
            "\n\n? ? ? ?",
            "\n\n? ? z ?",
            12,
            "column 3: `z` is an unknown obstacle",
        ),
        (TOML, "\n\n? ? ? ?", "\n\n? zz ? ?", 12, "`zz`"),
        (
            TOML,
            "\n\n? ? ? ?",
            "\n\n? ? ? ? ? ?",
            12,
            "row 3 is not as long",
        ),
        (
            TOML,
            "x i(?)",
            "[x] i(?)",
            13,
            "a tight cover needs a piece",
        ),
        (TOML, "x i(?)", "i i(?)", 13, "written as `i(A)`"),
        (TOML, "x i(?)", "c i(?)", 13, "needs a kind"),
        (TOML, "x i(?)", "E i(?)", 13, "kinds to be 5"),
        (
            TOML,
            "move_limit = 12",
            "moves = 12",
            3,
            "unknown key `moves`",
        ),
        (TOML, "move_limit = 12", "move_limit = 0", 3, "above zero"),
        (TOML, "move_limit = 12", "move_limit = 'many'", 3, "many"),
        (TOML, "move_limit = 12", "width = 5", 3, "4 x 4 cells"),
        (
            TOML,
            "move_limit = 12",
            "star_scores = [9, 1]",
            3,
            "the lower first",
        ),
        (
            TOML,
            "move_limit = 12",
            "preset = 'popstar'",
            3,
            "levels must be off",
        ),
        (TOML, "rocket = 4", "rocket = 8", 6, "must rise"),
        (TOML, "duck = {", "crate = {", 5, "weight `crate`"),
        (TOML, "{ weight = 1, stock = 2 }", "1", 5, "stock"),
        (
            TOML,
            "hp = 2",
            "exit = true",
            16,
            "only an obstacle that falls",
        ),
        (TOML, "hp = 2", "hits = 2", 19, "hits"),
        (TOML, "\"Thaw\"", "\"Thaw", 2, "string"),
        (JSON, "\"ice\": 2", "\"ice\": 3", 5, "cannot be met"),
        (JSON, "\"ice\": 2", "\"A\": 3", 5, "named twice"),
        (JSON, "x i(?)", "[#] i(?)", 11, "a cover on a gap"),
        (JSON, "x i(?)", "q i(?)", 11, "unknown obstacle"),
        (JSON, "\"move_limit\"", "\"moves\"", 14, "unknown key"),
    ] {
        let error = text.replace(right, wrong).parse::<Level>().unwrap_err();
        let message = error.to_string();
        assert!(
            message.starts_with(&format!("line {line}: ")) && message.contains(cause),
            "{wrong}: {message}"
        );
    }
}

#[test]
fn a_level_that_cannot_begin_or_is_too_long_is_refused() {
    let fault = |text: &str| text.parse::<Level>().unwrap_err().fault().clone();
    assert_eq!(fault(""), LevelFault::NoGoals);
    assert_eq!(
        fault("goals.A = 1\nboard = '? x ?'"),
        LevelFault::OverAtOnce
    );
    assert_eq!(
        fault(&" ".repeat(Level::MAX_BYTES + 1)),
        LevelFault::TooLarge
    );
    assert!(fault("goals.crate = 1").to_string().contains("at most 0"));
}

#[test]
fn the_campaign_brings_in_the_obstacles_one_by_one() {
    let campaign = Level::campaign();
    assert_eq!(campaign.len(), 20);
    let mut seen = BTreeSet::new();
    for level in &campaign {
        let layout = level
            .rules()
            .board()
            .unwrap()
            .to_string()
            .replace("i(", "i");
        let before = seen.len();
        seen.extend(
            layout
                .chars()
                .filter(|sign| sign.is_lowercase() || "([".contains(*sign)),
        );
        assert!(
            seen.len() <= before + 1 && !level.tip().is_empty(),
            "{}",
            level.name()
        );
    }
    assert_eq!(seen.into_iter().collect::<String>(), "([cdiopsvwx");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_mistyped_file_is_refused_or_plays(
        text in select(&[TOML, JSON][..]),
        slips in prop::collection::vec((any::<Index>(), "[ -~\né]{0,2}"), 1..3),
    ) {
        let mut letters: Vec<_> = text.chars().map(String::from).collect();
        for (place, slip) in slips {
            *place.get_mut(&mut letters) = slip;
        }
        let text = letters.concat();
        match text.parse::<Level>() {
            Err(error) => prop_assert!(error.line().is_none_or(|line| line <= 1 + text.lines().count())),
            Ok(level) => {
                let mut game = Game::new(level.rules().clone(), 1);
                prop_assert!(game.hint().is_none_or(|cell| game.apply(Action::Pop(cell)).is_ok()));
            }
        }
    }
}
