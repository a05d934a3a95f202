//! Draws the board, and finds the point under the mouse.

use examples::gomoku::{closed_points, foul_causes};
use gomoku_core::{Color, Game, Point};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::{self, Style, Stylize};

const WOOD: style::Color = style::Color::Indexed(137);
const GRID: style::Color = style::Color::Indexed(94);
const BLACK_STONE: style::Color = style::Color::Indexed(16);
const WHITE_STONE: style::Color = style::Color::Indexed(231);
const LAST_MOVE: style::Color = style::Color::Indexed(124);
const WINNING: style::Color = style::Color::Indexed(34);
const CURSOR: style::Color = style::Color::Indexed(21);
const FORBIDDEN: style::Color = style::Color::Indexed(160);
const CAUSE: style::Color = style::Color::Indexed(174);
const CLOSED: style::Color = style::Color::Indexed(95);

/// Columns that the row numbers take.
const MARGIN: u16 = 3;

/// Larger boards get two columns to a point instead of three, to fit a terminal of 80.
const LARGEST_ROOMY: u8 = 15;

/// The shapes differ too, for terminals without colour.
pub fn stone_symbol(color: Color) -> &'static str {
    match color {
        Color::Black => "●",
        Color::White => "○",
    }
}

/// The points that the player is shown.
#[derive(Clone, Copy, Default)]
pub struct Pointers {
    pub cursor: Option<Point>,
    pub hint: Option<Point>,
}

/// Where a board's points lie on the screen.
pub struct BoardView {
    points: u8,
    /// Columns from one point to the next.
    pitch: u16,
}

impl BoardView {
    pub fn new(game: &Game) -> Self {
        let points = game.board().size();
        let pitch = if points <= LARGEST_ROOMY { 3 } else { 2 };
        Self { points, pitch }
    }

    /// The space that the board takes, with its labels.
    pub fn size(&self) -> Size {
        let corner = self.position(Point::new(self.points - 1, 0));
        Size::new(corner.x + 2, corner.y + 2)
    }

    /// The point nearest to `position`, or `None` if that is off the board.
    pub fn nearest_point(&self, position: Position) -> Option<Point> {
        let last = self.points - 1;
        let wood = MARGIN..self.size().width;
        if !wood.contains(&position.x) {
            return None;
        }
        let x = u8::try_from((position.x - MARGIN) / self.pitch).ok()?;
        let y = last.checked_sub(u8::try_from(position.y).ok()?)?;
        Some(Point::new(x.min(last), y))
    }

    fn position(&self, point: Point) -> Position {
        let x = MARGIN + 1 + u16::from(point.x()) * self.pitch;
        Position::new(x, u16::from(self.points - 1 - point.y()))
    }

    pub fn draw(&self, buffer: &mut Buffer, origin: Position, game: &Game, pointers: Pointers) {
        let on_screen = |point| {
            let Position { x, y } = self.position(point);
            Position::new(origin.x + x, origin.y + y)
        };
        self.draw_grid(buffer, origin);
        for (color, paint) in [(Color::Black, BLACK_STONE), (Color::White, WHITE_STONE)] {
            for point in game.board().stones(color) {
                buffer[on_screen(point)]
                    .set_symbol(stone_symbol(color))
                    .set_style(Style::new().fg(paint).bold());
            }
        }
        for (point, symbol, paint) in marks(game, pointers) {
            buffer[on_screen(point)]
                .set_char(symbol)
                .set_style(Style::new().fg(paint).bold());
        }
        for (point, paint) in tints(game, pointers.cursor) {
            let Position { x, y } = on_screen(point);
            for x in x - 1..=x + 1 {
                buffer[(x, y)].set_bg(paint);
            }
        }
        if let Some(outcome) = game.outcome() {
            for point in outcome.winning_stones() {
                flank(
                    buffer,
                    on_screen(point),
                    ["*", "*"],
                    Style::new().fg(WHITE_STONE),
                );
            }
        }
        let cursor = pointers.cursor.filter(|_| !game.is_over());
        if let Some(cursor) = cursor {
            flank(
                buffer,
                on_screen(cursor),
                ["[", "]"],
                Style::new().fg(CURSOR),
            );
        }
        if let Some(point) = game.last_move() {
            // Under the cursor, the last stone keeps the cursor's brackets and takes its own colour.
            let marks = if cursor == Some(point) {
                ["[", "]"]
            } else {
                ["(", ")"]
            };
            flank(buffer, on_screen(point), marks, Style::new().fg(LAST_MOVE));
        }
    }

    fn draw_grid(&self, buffer: &mut Buffer, origin: Position) {
        let last = self.points - 1;
        let between = "─".repeat(usize::from(self.pitch) - 1);
        for y in 0..self.points {
            let [left, middle, right] = match y {
                0 => ["└", "┴", "┘"],
                _ if y == last => ["┌", "┬", "┐"],
                _ => ["├", "┼", "┤"],
            };
            let inner = format!("{middle}{between}").repeat(usize::from(last) - 1);
            let line = format!(" {left}{between}{inner}{right} ");
            let row = origin.y + self.position(Point::new(0, y)).y;
            buffer.set_string(origin.x, row, format!("{:2}", y + 1), Style::new());
            buffer.set_string(origin.x + MARGIN, row, line, Style::new().fg(GRID).bg(WOOD));
        }
        for (x, letter) in (0..self.points).zip('a'..) {
            let Position { x, y } = self.position(Point::new(x, 0));
            buffer[(origin.x + x, origin.y + y + 1)].set_char(letter);
        }
    }
}

/// The symbols on empty points.
fn marks(game: &Game, pointers: Pointers) -> Vec<(Point, char, style::Color)> {
    let blocked = game.board().blocked().into_iter();
    let mut marks = Vec::from_iter(blocked.map(|point| (point, '#', BLACK_STONE)));
    if !game.is_over() {
        let forbidden = game.rules().forbidden_points(game.board(), game.to_move());
        marks.extend(forbidden.iter().map(|point| (point, '×', FORBIDDEN)));
        marks.extend(
            closed_points(game)
                .into_iter()
                .map(|point| (point, '·', GRID)),
        );
        marks.extend(game.offers().iter().map(|&point| (point, '◆', BLACK_STONE)));
        marks.extend(pointers.hint.map(|point| (point, '!', CURSOR)));
    }
    marks
}

/// The backgrounds: of closed points, of the stones that won, and of those that make a foul.
fn tints(game: &Game, cursor: Option<Point>) -> Vec<(Point, style::Color)> {
    let mut tints: Vec<_> = closed_points(game)
        .into_iter()
        .map(|point| (point, CLOSED))
        .collect();
    if let Some(outcome) = game.outcome() {
        tints.extend(
            outcome
                .winning_stones()
                .iter()
                .map(|point| (point, WINNING)),
        );
    }
    tints.extend(foul_causes(game, cursor).iter().map(|point| (point, CAUSE)));
    tints
}

/// Puts a mark on each side of a point.
fn flank(buffer: &mut Buffer, at: Position, marks: [&str; 2], style: Style) {
    for (x, mark) in [at.x - 1, at.x + 1].into_iter().zip(marks) {
        buffer[(x, at.y)].set_symbol(mark).set_style(style.bold());
    }
}
