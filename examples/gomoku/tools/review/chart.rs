//! Black's win chance through a game, as SVG.

use examples::capitalized;
use examples::gomoku::review::{Slip, change, curve, headline};
use gomoku_core::bot::ReviewedMove;
use gomoku_core::{Color, Game, Record};

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 400.0;
/// The edges of the plot.
const LEFT: f32 = 76.0;
const RIGHT: f32 = 776.0;
const TOP: f32 = 76.0;
const BOTTOM: f32 = 326.0;
/// The most letters of a text from the record, so that two names fit the title.
const NAME_LENGTH: usize = 24;

/// `game` is the main line of `record`.
pub fn draw(record: &Record, game: &Game, turns: &[ReviewedMove]) -> String {
    let x = |number: usize| LEFT + (RIGHT - LEFT) * number as f32 / turns.len().max(1) as f32;
    let y = |chance: f32| BOTTOM - (BOTTOM - TOP) * chance;
    let [black, white] = Color::ALL.map(|color| match record.player(color) {
        Some(name) => format!("{} ({color})", as_text(&name)),
        None => capitalized(color),
    });
    let rules = capitalized(game.rules().preset_name().unwrap_or("gomoku"));
    let curve = (0..).zip(curve(turns));
    let curve = String::from_iter(
        curve.map(|(number, chance)| format!("{:.1},{:.1} ", x(number), y(chance))),
    );
    let result = match (game.outcome(), record.result()) {
        (Some(outcome), _) => outcome.to_string(),
        (None, Some(claimed)) => format!("recorded as {}", as_text(&claimed)),
        (None, None) => "unfinished".into(),
    };
    let (width, height) = (RIGHT - LEFT, BOTTOM - TOP);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" font-family="sans-serif" font-size="13" fill="#444a5a">
<title>Black's win chance after each move</title>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#ffffff"/>
<text x="{LEFT}" y="32" font-size="19" fill="#151826">{black} against {white}</text>
<text x="{LEFT}" y="56">{rules}, {result}. Black's win chance after each move:</text>
<rect x="{LEFT}" y="{TOP}" width="{width}" height="{height}" fill="#eeeeea"/>
<polygon points="{LEFT},{BOTTOM} {curve}{RIGHT},{BOTTOM}" fill="#2b2f3d"/>
"##
    );
    for percent in [0_u8, 25, 50, 75, 100] {
        let (y, opacity) = (
            y(f32::from(percent) / 100.0),
            if percent == 50 { 0.9 } else { 0.3 },
        );
        svg +=
            &format!(r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#8a90a3" opacity="{opacity}"/>"##);
        svg += &label(LEFT - 10.0, y + 4.5, "end", format!("{percent}%"));
    }
    let spacing = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|spacing| turns.len() <= 20 * spacing);
    for number in (0..=turns.len())
        .step_by(spacing.unwrap_or(turns.len() / 10))
        .skip(1)
    {
        svg += &label(x(number), BOTTOM + 22.0, "middle", number.to_string());
    }
    svg += &label(LEFT - 10.0, BOTTOM + 22.0, "end", "move".into());
    for (number, turn) in (1..).zip(turns) {
        let note = format!("{}; {}", headline(number, turn), change(turn));
        svg += &dot(x(number), y(turn.black_win_chance()), Slip::of(turn), &note);
    }
    for (place, slip) in (0_u8..).zip(Slip::ALL) {
        let x = LEFT + 6.0 + 120.0 * f32::from(place);
        svg += &dot(x, HEIGHT - 24.0, Some(slip), &slip.to_string());
        svg += &label(x + 12.0, HEIGHT - 19.5, "start", slip.to_string());
    }
    svg + "</svg>\n"
}

fn label(x: f32, y: f32, anchor: &str, text: String) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{text}</text>\n")
}

/// A browser shows the note under the mouse. A sound move has an unseen dot for that.
fn dot(x: f32, y: f32, slip: Option<Slip>, note: &str) -> String {
    let paint = slip.map_or(r#"opacity="0""#.into(), |slip| {
        format!(
            r##"fill="#{:06x}" stroke="#ffffff" stroke-width="1.5""##,
            slip.paint()
        )
    });
    format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"6\" {paint}><title>{note}</title></circle>\n")
}

/// A name as XML text, which cannot hold control characters even as references.
fn as_text(name: &str) -> String {
    let escaped = name.chars().take(NAME_LENGTH).map(|letter| match letter {
        '<' | '>' | '&' => format!("&#{};", u32::from(letter)),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => " ".into(),
        _ => letter.into(),
    });
    escaped
        .chain(name.chars().nth(NAME_LENGTH).map(|_| "…".into()))
        .collect()
}
