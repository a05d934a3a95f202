//! A solution as SVG: the board before each move, with the group that pops in full colour.

use std::fmt::Write;

use examples::Failure;
use stars_core::{Action, Cell, Game};
use svg::node::element::{Circle, Group, Path, Rectangle, Text};
use svg::{Document, Node};

const TILE: u32 = 10;
const MARGIN: u32 = 14;
const CAPTION: u32 = 20;
const LEAST_PANEL_WIDTH: u32 = 150;
const PANELS_PER_ROW: u32 = 6;
/// Okabe and Ito's colours, which stay apart in colour blindness, and a grey.
const COLOURS: [&str; 9] = [
    "#d55e00", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#f0e442", "#000000",
    "#888888",
];

fn panel(game: &Game, tapped: Option<Cell>, caption: &str) -> Result<Group, Failure> {
    let board = game.board();
    let (width, height) = (
        u32::from(board.width()) * TILE,
        u32::from(board.height()) * TILE,
    );
    let corner = |cell: Cell| {
        (
            u32::from(cell.x()) * TILE,
            CAPTION + height - (u32::from(cell.y()) + 1) * TILE,
        )
    };
    let ground = Rectangle::new()
        .set("y", CAPTION)
        .set("width", width)
        .set("height", height);
    let mut panel = Group::new()
        .add(Text::new(caption).set("y", CAPTION - 6))
        .add(ground.set("fill", "#f4f4f4"));

    let popped = tapped.map_or(Vec::new(), |cell| game.cells_at(cell));
    // One path for each kind, faint and full, keeps the file small.
    let mut paths = [(); 2].map(|()| COLOURS.map(|colour| (colour, String::new())));
    for (cell, kind) in board.tiles() {
        let ((x, y), side) = (corner(cell), TILE - 1);
        let (_, path) = &mut paths[usize::from(popped.contains(&cell))][usize::from(kind.index())];
        write!(path, "M{x} {y}h{side}v{side}h-{side}z")?;
    }
    for (paths, opacity) in paths.into_iter().zip([0.35, 1.0]) {
        for (colour, path) in paths.into_iter().filter(|(_, path)| !path.is_empty()) {
            panel.append(
                Path::new()
                    .set("d", path)
                    .set("fill", colour)
                    .set("opacity", opacity),
            );
        }
    }
    if let Some((x, y)) = tapped.map(corner) {
        let [x, y] = [x, y].map(|corner| f64::from(2 * corner + TILE - 1) / 2.0);
        panel.append(
            Circle::new()
                .set("cx", x)
                .set("cy", y)
                .set("r", 3)
                .set("fill", "white")
                .set("stroke", "black"),
        );
    }
    Ok(panel)
}

pub fn draw(game: &Game, moves: &[Cell]) -> Result<String, Failure> {
    let (mut game, mut panels) = (game.clone(), Vec::new());
    for (&cell, number) in moves.iter().zip(1..) {
        let points = game.points_at(cell).unwrap_or(0);
        panels.push(panel(
            &game,
            Some(cell),
            &format!("{number}. at {cell}: +{points}"),
        )?);
        game.apply(Action::Pop(cell))?;
    }
    panels.push(panel(&game, None, &format!("Score {}", game.score()))?);

    let across = (u32::from(game.board().width()) * TILE).max(LEAST_PANEL_WIDTH) + MARGIN;
    let down = u32::from(game.board().height()) * TILE + CAPTION + MARGIN;
    let count = panels.len() as u32;
    let (width, height) = (
        MARGIN + across * count.min(PANELS_PER_ROW),
        MARGIN + down * count.div_ceil(PANELS_PER_ROW),
    );
    let mut picture = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 12)
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        );
    for (panel, number) in panels.into_iter().zip(0..) {
        let (x, y) = (
            MARGIN + number % PANELS_PER_ROW * across,
            MARGIN + number / PANELS_PER_ROW * down,
        );
        picture.append(panel.set("transform", format!("translate({x} {y})")));
    }
    Ok(picture.to_string())
}
