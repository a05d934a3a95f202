//! What is compared between a game and its twin.

use tetris_core::{Game, Phase, Piece, Status};

use super::grid::{Grid, Spot, spots};

#[derive(Debug, PartialEq, Eq)]
pub struct Sight {
    pub status: Status,
    pub phase: Option<Phase>,
    pub piece: Option<(char, Vec<Spot>)>,
    pub landing: Option<Vec<Spot>>,
    pub preview: Vec<Piece>,
    pub held: Option<Piece>,
    pub incoming: u32,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces_locked: u64,
    pub ticks: u64,
    pub grid: Grid,
}

impl From<&Game> for Sight {
    fn from(game: &Game) -> Self {
        Self {
            status: game.status(),
            phase: game.phase(),
            piece: game.piece().map(|at| (at.piece().letter(), spots(at))),
            landing: game.landing().map(spots),
            preview: game.preview().collect(),
            held: game.held(),
            incoming: game.incoming_lines(),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            pieces_locked: game.pieces_locked(),
            ticks: game.ticks(),
            grid: game.board().into(),
        }
    }
}
