//! The difficulty curve, as SVG.

use svg::node::element::{Circle, Line, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};

use crate::report::Report;

const LEFT: f64 = 110.0;
const TOP: f64 = 56.0;
const HEIGHT: f64 = 300.0;
const STEP: f64 = 40.0;
const LABEL_ROOM: f64 = 130.0;
const MAX_LABEL_LEN: usize = 24;
const INK: &str = "#1f6fb2";

fn y_of(share: f64) -> f64 {
    (TOP + HEIGHT * (1.0 - share)).round()
}

fn line(from: (f64, f64), to: (f64, f64), colour: &str) -> Line {
    let line = Line::new().set("x1", from.0).set("y1", from.1);
    line.set("x2", to.0).set("y2", to.1).set("stroke", colour)
}

fn label(text: &str, x: f64, y: f64) -> Text {
    // XML has no way to hold these, and a file's name may.
    let text = text.replace(
        |symbol: char| symbol.is_control() || "\u{fffe}\u{ffff}".contains(symbol),
        " ",
    );
    Text::new(text).set("x", x).set("y", y)
}

/// Each level's win rate with its error, in the order given.
pub fn difficulty_curve(reports: &[Report], player: &str) -> String {
    let step = STEP.max(480.0 / reports.len() as f64).round();
    let right = LEFT + step * reports.len() as f64;
    let (width, height) = (right + 24.0, TOP + HEIGHT + LABEL_ROOM);
    let mut picture = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .add(Title::new("Win rate by level"))
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        );
    let heading = format!("Win rate of the {player} player, with 95% intervals");
    picture.append(label(&heading, LEFT, 30.0).set("font-size", 16));
    for percent in (0..=100).step_by(20) {
        let y = y_of(f64::from(percent) / 100.0);
        picture.append(line((LEFT, y), (right, y), "#ddd"));
        picture
            .append(label(&format!("{percent}%"), LEFT - 8.0, y + 4.0).set("text-anchor", "end"));
    }
    let mut points = Vec::new();
    for (number, report) in reports.iter().enumerate() {
        let (x, y) = (LEFT + step * (number as f64 + 0.5), y_of(report.win_rate));
        let [low, high] = report.win_rate_range.map(y_of);
        picture.append(line((x, low), (x, high), INK));
        picture.append(
            Circle::new()
                .set("cx", x)
                .set("cy", y)
                .set("r", 3)
                .set("fill", INK),
        );
        let title: String = report.title().chars().take(MAX_LABEL_LEN).collect();
        let foot = y_of(0.0) + 16.0;
        let name = label(&format!("{}. {title}", number + 1), x, foot).set("text-anchor", "end");
        picture.append(name.set("transform", format!("rotate(-45 {x} {foot})")));
        points.push(format!("{x},{y}"));
    }
    let curve = Polyline::new()
        .set("points", points.join(" "))
        .set("fill", "none");
    picture
        .add(curve.set("stroke", INK).set("stroke-width", 2))
        .to_string()
}
