use std::fs;

use serde_json::{Value, json};

use super::*;

const SMALL: &str =
    "name = '<b> & co'\nmove_limit = 5\ngoals = { A = 12 }\nwidth = 5\nheight = 5\n";

/// What is printed for a folder with these files.
fn output(files: &[(&str, &str)], flags: &str) -> Result<String, Failure> {
    let folder = tempfile::tempdir()?;
    for (name, text) in files {
        fs::write(folder.path().join(name), text)?;
    }
    let arguments = ["stars_level", folder.path().to_str().unwrap()].into_iter();
    let options = Options::try_parse_from(arguments.chain(flags.split_whitespace()))?;
    let mut out = Vec::new();
    run(&options, &mut out)?;
    Ok(String::from_utf8(out)?)
}

fn report(level: &str, flags: &str) -> Value {
    let printed = output(&[("level.toml", level)], &format!("--json {flags}")).unwrap();
    let mut report = printed.parse::<Value>().unwrap()["levels"][0].take();
    report["file"].take();
    report
}

#[test]
fn a_level_without_chance_has_exact_figures() {
    let level = "refill = false\nmove_limit = 3\nstar_scores = [900]\nboard = 'A A B B x2'\n";
    let won = report(&format!("{level}goals.A = 2\ngoals.B = 2"), "--games 9");
    assert_eq!(
        (&won["win_rate"], &won["moves_to_spare"]),
        (&json!(1.0), &json!(1.0))
    );
    assert_eq!(
        (&won["stars"], &won["suggested_move_limit"]),
        (&json!([1.0, 0.0, 0.0]), &json!(2))
    );

    let lost = report(&format!("{level}goals.A = 2\ngoals.crate = 1"), "--games 9");
    assert_eq!(
        (&lost["stuck_rate"], &lost["suggested_move_limit"]),
        (&json!(1.0), &Value::Null)
    );
    let missed = [0, 1].map(|goal| lost["goals"][goal]["missed_rate"].clone());
    assert_eq!(missed, [0.0, 1.0]);
}

#[test]
fn the_suggested_limit_gives_the_wanted_rate_on_other_seeds() {
    let limit = report(SMALL, "--games 400 --win-rate 80%")["suggested_move_limit"]
        .as_u64()
        .unwrap();
    let rate = |limit: u64| {
        let level = SMALL.replace("move_limit = 5", &format!("move_limit = {limit}"));
        report(&level, "--games 400 --seed 1000")["win_rate"]
            .as_f64()
            .unwrap()
    };
    assert!(
        rate(limit) > 0.74 && rate(limit - 1) < 0.86 && rate(limit - 2) < 0.8,
        "{limit}"
    );
}

#[test]
fn the_number_of_threads_makes_no_difference() {
    assert_eq!(
        report(SMALL, "--games 50 --threads 1"),
        report(SMALL, "--games 50 --threads 3")
    );
}

#[test]
fn the_plot_has_a_point_for_each_level_in_order_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("curve.svg");
    let levels = [
        ("l10.json", r#"{"name": "Ten", "goals": {"A": 9}}"#),
        ("l2.toml", SMALL),
    ];
    output(&levels, &format!("--games 5 --plot {}", path.display())).unwrap();
    let picture = fs::read_to_string(path).unwrap();
    assert_eq!(picture.matches("<circle").count(), 2);
    assert!(
        picture.contains("1. &lt;b&gt; &amp; co") && picture.contains("2. Ten"),
        "{picture}"
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let bad = [
        ("a.toml", "goals.A = 1\nboard = '? (#)'"),
        ("b.toml", "goals.crates = 1"),
    ];
    let error = output(&bad, "").unwrap_err().to_string();
    assert!(
        error.contains("a.toml: line 2") && error.contains("b.toml: line 1"),
        "{error}"
    );
    for (flags, cause) in [
        ("--plot a.toml", ".svg"),
        ("--win-rate 1", "1% or 100%"),
        ("--games 0", "--games"),
    ] {
        let error = output(&[("a.toml", SMALL)], flags).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_campaign_grows_harder_and_stays_fair() {
    let win_rate = |level: &Level| {
        let play = |seed| Trial::play(level.rules(), Player::Casual, Duration::ZERO, seed);
        (0..60).filter_map(|seed| play(seed).stars()).count() as f64 / 60.0
    };
    let rates: Vec<_> = Level::campaign().iter().map(win_rate).collect();
    let quarters: Vec<f64> = rates
        .chunks(5)
        .map(|rates| rates.iter().sum::<f64>() / 5.0)
        .collect();
    assert!(
        quarters.is_sorted_by(|earlier, later| earlier > later),
        "{rates:?}"
    );
    assert!(
        rates[0] > 0.9 && rates.iter().all(|&rate| rate > 0.1),
        "{rates:?}"
    );
}
