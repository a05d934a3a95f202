//! A review in words, alike in a file and in the window.

use std::fmt;

use gomoku_core::bot::ReviewedMove;
use gomoku_core::{Color, Plan};

use super::words::describe;

/// The stones of a line that are worth reading, unless it is a forced win.
const LINE_LENGTH: usize = 7;

/// What was wrong with a move, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Slip {
    pub const ALL: [Self; 4] = [
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
        Self::MissedWin,
    ];

    pub fn of(turn: &ReviewedMove) -> Option<Self> {
        match turn.loss() {
            _ if turn.missed_win().is_some() => Some(Self::MissedWin),
            0.35.. => Some(Self::Blunder),
            0.2.. => Some(Self::Mistake),
            0.1.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    /// Its colour on the curve, as `0xRRGGBB`.
    pub fn paint(self) -> u32 {
        [0xe0b420, 0xf8822c, 0xe5384a, 0xab5bf0][self as usize]
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["inaccuracy", "mistake", "blunder", "missed win"][*self as usize])
    }
}

/// 0 and 100 are kept for a forced result.
pub fn percent(chance: f32) -> u8 {
    let least = f32::from(chance > 0.0);
    (100.0 * chance)
        .round()
        .clamp(least, 99.0 + f32::from(chance >= 1.0)) as u8
}

/// Black's win chance before the first of `turns`, and after each.
pub fn curve(turns: &[ReviewedMove]) -> impl Iterator<Item = f32> {
    let start = turns.first().map(|turn| match turn.color() {
        Color::Black => turn.win_chance_before(),
        Color::White => 1.0 - turn.win_chance_before(),
    });
    start
        .into_iter()
        .chain(turns.iter().map(ReviewedMove::black_win_chance))
}

/// Such as `12. white h9: mistake`.
pub fn headline(number: usize, turn: &ReviewedMove) -> String {
    let slip = Slip::of(turn).map(|slip| format!(": {slip}"));
    let (color, action) = (turn.color(), describe(turn.action()));
    format!("{number}. {color} {action}{}", slip.unwrap_or_default())
}

/// What the move did to its player's chances.
pub fn change(turn: &ReviewedMove) -> String {
    let [before, after] = [turn.win_chance_before(), turn.win_chance_after()].map(percent);
    match before.saturating_sub(after) {
        0 => format!("{}'s win chance is {after}%", turn.color()),
        _ => format!(
            "{}'s win chance falls from {before}% to {after}%",
            turn.color()
        ),
    }
}

/// The best moves in its place, with a win that was missed first.
pub fn alternatives(turn: &ReviewedMove) -> impl Iterator<Item = &Plan> {
    let missed = turn.missed_win();
    let is_other = move |plan: &&Plan| missed.is_none_or(|win| win.action() != plan.action());
    missed
        .into_iter()
        .chain(turn.best().iter().filter(is_other))
}

/// What should have been played, if the move was a slip.
pub fn better(turn: &ReviewedMove) -> Option<&Plan> {
    let best = Slip::of(turn).and(alternatives(turn).next());
    best.filter(|plan| plan.action() != turn.action())
}

/// Such as `j9 62%, then k10 h7`, or `j9 wins in 2, then j8 j13`.
pub fn advice(plan: &Plan) -> String {
    let (worth, length) = match plan.moves_to_five() {
        Some(moves) if plan.score() > 0 => (format!("wins in {}", moves.div_ceil(2)), usize::MAX),
        Some(moves) => (format!("loses in {}", moves.div_ceil(2)), LINE_LENGTH),
        None => (format!("{}%", percent(plan.win_chance())), LINE_LENGTH),
    };
    let replies = plan.line().iter().take(length).skip(1);
    let replies = String::from_iter(replies.map(|point| format!(" {point}")));
    let then = if replies.is_empty() { "" } else { ", then" };
    format!("{} {worth}{then}{replies}", describe(plan.action()))
}
