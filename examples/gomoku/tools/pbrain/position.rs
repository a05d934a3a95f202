//! The manager's board, in its coordinates: `x,y` from 0 at the top left.

use examples::Failure;
use gomoku_core::{Board, Color, Game, Point, Rules, Setup};

const PASS: &str = "-1,-1";

const OWN: i64 = 1;
const OPPONENT: i64 = 2;
/// Part of a five in a continuous game, which belongs to nobody.
const DEAD: i64 = 3;

/// The manager is the judge, so this takes any stone on an empty point, forbidden or not.
#[derive(Clone)]
pub struct Position {
    board: Board,
    to_move: Color,
}

/// The numbers of `7,7`, `7, 7` or `15 15`.
pub fn numbers(text: &str) -> Option<Vec<i64>> {
    let fields = text
        .split([',', ' ', '\t'])
        .filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect()
}

impl Position {
    pub fn new(size: u8) -> Result<Self, Failure> {
        Ok(Self {
            board: Board::new(size)?,
            to_move: Color::Black,
        })
    }

    /// The position of `BOARD`'s lines, which may come in any order, with the brain to move.
    pub fn from_lines(size: u8, lines: &[String]) -> Result<Self, Failure> {
        let mut position = Self::new(size)?;
        let mut stones = Vec::new();
        for line in lines {
            let Some(&[x, y, owner @ OWN..=DEAD]) = numbers(line).as_deref() else {
                return Err(format!("`{line:.40}` is not x,y,1 or x,y,2 or x,y,3").into());
            };
            match (position.point_at(x, y)?, owner) {
                (Some(point), DEAD) => position.board.block(point)?,
                (None, DEAD) => {}
                stone => stones.push(stone),
            }
        }
        let own = stones.iter().filter(|(_, owner)| *owner == OWN).count();
        let other = stones.len() - own;
        // Counts that no turns explain leave only the order to go by.
        let is_black = own == other || (own + 1 != other && stones[0].1 != OPPONENT);
        let color = if is_black { Color::Black } else { Color::White };
        for (point, owner) in stones {
            position.to_move = if owner == OWN {
                color
            } else {
                color.opponent()
            };
            position.play(point)?;
        }
        position.to_move = color;
        Ok(position)
    }

    pub fn size(&self) -> u8 {
        self.board.size()
    }

    /// The point that `text` names, or `None` for a pass.
    pub fn parse(&self, text: &str) -> Result<Option<Point>, Failure> {
        match numbers(text).as_deref() {
            Some(&[x, y]) => self.point_at(x, y),
            _ => Err(format!("`{text:.40}` is not x,y").into()),
        }
    }

    fn point_at(&self, x: i64, y: i64) -> Result<Option<Point>, Failure> {
        let index = |index| u8::try_from(index).ok().filter(|&at| at < self.size());
        match (index(x), index(y)) {
            (Some(x), Some(y)) => Ok(Some(Point::new(x, self.size() - 1 - y))),
            _ if (x, y) == (-1, -1) => Ok(None),
            _ => Err(format!("{x},{y} is off the board").into()),
        }
    }

    pub fn name(&self, point: Option<Point>) -> String {
        let named = point.map(|point| self.coordinates(point));
        named.map_or_else(|| PASS.into(), |(x, y)| format!("{x},{y}"))
    }

    pub fn coordinates(&self, point: Point) -> (u8, u8) {
        (point.x(), self.size() - 1 - point.y())
    }

    pub fn stone_count(&self) -> usize {
        Color::ALL
            .map(|color| self.board.stones(color).len())
            .iter()
            .sum()
    }

    /// The stones, black and white by turns for as long as that goes.
    pub fn stones_in_turn(&self) -> Vec<Point> {
        let mut stones = Color::ALL.map(|color| self.board.stones(color).into_iter());
        (0..).map_while(|turn| stones[turn % 2].next()).collect()
    }

    /// Black's forbidden points for Yixin-Board: two digits of x and two of y for each.
    pub fn forbidden(&self, rules: &Rules) -> String {
        let mut reply = String::from("FORBID ");
        for point in rules.forbidden_points(&self.board, Color::Black) {
            let (x, y) = self.coordinates(point);
            reply += &format!("{x:02}{y:02}");
        }
        reply + "."
    }

    pub fn play(&mut self, point: Option<Point>) -> Result<(), Failure> {
        if let Some(at) = point {
            if self.board.place(at, self.to_move).is_err() {
                return Err(format!("{} is occupied", self.name(point)).into());
            }
        }
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    pub fn take_back(&mut self, point: Option<Point>) -> Result<(), Failure> {
        let mover = point.map_or(Some(self.to_move.opponent()), |at| self.board.remove(at));
        self.to_move = mover.ok_or_else(|| format!("{} has no stone", self.name(point)))?;
        Ok(())
    }

    pub fn to_game(&self, rules: Rules) -> Result<Game, Failure> {
        let setup = Setup::new().board(self.board.clone()).to_move(self.to_move);
        Ok(Game::with_setup(rules, setup)?)
    }
}
