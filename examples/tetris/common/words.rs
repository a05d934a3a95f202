//! The words and figures around a game.

use tetris_core::{Event, Finesse, Game, Goal, Outcome, Piece, Rules, Spin, Stats, Targeting};

const COUNTS: [&str; 5] = ["Single", "Double", "Triple", "Tetris", "Pentris"];

/// A label and its value.
pub type Figure = (&'static str, String);

/// What to call out for `event`, a word or two to a line; nothing for most events.
pub fn callout(event: &Event) -> Vec<String> {
    match *event {
        Event::Locked {
            piece,
            lines,
            spin,
            combo,
            back_to_back,
            perfect_clear,
            ..
        } => {
            let count = COUNTS[usize::from(lines).clamp(1, COUNTS.len()) - 1];
            let spin_name = match Piece::ALL.contains(&piece.piece()) {
                true => format!("{}-spin", piece.piece()),
                false => "Spin".into(),
            };
            let parts = [
                (back_to_back, "B2B"),
                (spin == Spin::Mini, "Mini"),
                (spin != Spin::None, &spin_name),
                (lines > 0, count),
                (combo > 0, &format!("Combo {combo}")),
                (perfect_clear, "Perfect"),
                (perfect_clear, "clear"),
            ];
            let said = parts.into_iter().filter(|&(applies, _)| applies);
            said.map(|(_, word)| word.into()).collect()
        }
        Event::KnockedOut { .. } => vec!["K.O.".into()],
        _ => Vec::new(),
    }
}

/// The time played, or what is left of it.
pub fn stopwatch(game: &Game) -> String {
    let ticks = match game.rules().goal() {
        Goal::Ticks(goal) => goal.saturating_sub(game.ticks()),
        _ => game.ticks(),
    };
    time_of(game.rules(), ticks)
}

/// So many ticks as minutes, seconds and tenths.
pub fn time_of(rules: &Rules, ticks: u64) -> String {
    let length = rules.tick_length();
    let tenths =
        10 * u128::from(ticks) * u128::from(length.numerator()) / u128::from(length.denominator());
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// Whether a game is measured by its time, and not by its points.
pub fn is_race(rules: &Rules) -> bool {
    matches!(rules.goal(), Goal::Lines(_) | Goal::GarbageRows(_))
}

/// What a game of one has come to.
pub fn result(game: &Game) -> String {
    let (done, goal, unit) = match (game.rules().goal(), game.grade()) {
        (Goal::Lines(goal), _) => (game.lines(), goal, "lines"),
        (Goal::GarbageRows(goal), _) => (game.garbage_rows_cleared(), goal, "rows"),
        (_, Some(grade)) => return format!("Grade {grade}, level {}", game.level()),
        _ if game.rules().cheese_rows() > 0 => {
            return format!("{} rows", game.garbage_rows_cleared());
        }
        _ => return format!("{} points", game.score()),
    };
    match game.outcome() {
        Some(Outcome::GoalReached) => format!("{goal} {unit} in {}", stopwatch(game)),
        _ => format!("{done} of {goal} {unit}"),
    }
}

/// The score, the level, the way to the goal and the time.
pub fn figures(game: &Game) -> [Figure; 4] {
    let (lines, dug) = (game.lines(), game.garbage_rows_cleared());
    let progress = match (game.rules().goal(), game.grade()) {
        (Goal::Lines(goal), _) => ("Lines", format!("{lines} / {goal}")),
        (Goal::GarbageRows(goal), _) => ("Dug", format!("{dug}/{goal}")),
        (_, Some(grade)) => ("Grade", grade.to_string()),
        _ if game.rules().cheese_rows() > 0 => ("Dug", dug.to_string()),
        _ => ("Lines", lines.to_string()),
    };
    [
        ("Score", format!("{:06}", game.score())),
        ("Level", game.level().to_string()),
        progress,
        ("Time", stopwatch(game)),
    ]
}

/// The statistics, each in at most four signs.
pub fn rates(stats: &Stats) -> [Figure; 5] {
    let short = |rate: tetris_core::Rate| match rate.hundredths() {
        ..1000 => rate.to_string(),
        hundredths @ ..10_000 => format!("{}.{}", hundredths / 100, hundredths / 10 % 10),
        hundredths => (hundredths / 100).min(9999).to_string(),
    };
    [
        ("PPS", short(stats.pps())),
        ("APM", short(stats.apm())),
        ("VS", short(stats.vs_score())),
        ("KPP", short(stats.kpp())),
        ("Faults", stats.faults().to_string()),
    ]
}

/// How the last piece was keyed, and the shortest way to its place.
pub fn finesse(rules: &Rules, piece: Finesse) -> [String; 2] {
    let verdict = match piece.faults() {
        0 => "No fault".into(),
        1 => "1 key too many".into(),
        faults => format!("{faults} keys too many"),
    };
    let shortest = rules.finesse(piece.placement()).into_iter().flatten();
    let keys = shortest
        .map(|press| press.to_string())
        .chain(["drop".into()]);
    [
        verdict,
        format!("Best: {}", Vec::from_iter(keys).join(", ")),
    ]
}

/// The ways to choose a target, in the order in which one key goes through them.
pub const TARGETINGS: [(Targeting, &str); 5] = [
    (Targeting::Random, "Random"),
    (Targeting::Knockouts, "K.O.s"),
    (Targeting::Attackers, "Attackers"),
    (Targeting::Badges, "Badges"),
    (Targeting::Payback, "Payback"),
];
