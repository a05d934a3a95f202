//! What is compared between a game and its twin.

use tetris_core::{Game, Phase, Piece, Spin, Status};

use super::grid::{Grid, Spot, spots};

#[derive(Debug, PartialEq, Eq)]
pub struct Sight {
    pub status: Status,
    pub phase: Option<Phase>,
    pub piece: Option<(Piece, Vec<Spot>, Spin)>,
    pub landing: Option<Vec<Spot>>,
    pub resets_left: Option<u8>,
    pub preview: Vec<Piece>,
    pub held: Option<Piece>,
    pub incoming: Vec<u16>,
    pub travelling: u32,
    pub garbage_cleared: u32,
    pub grade: Option<String>,
    pub combo: u32,
    pub back_to_back: bool,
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
            piece: game.piece().map(|at| (at.piece(), spots(at), game.spin())),
            landing: game.landing().map(spots),
            resets_left: game.lock_resets_left(),
            preview: game.preview().collect(),
            held: game.held(),
            incoming: game.incoming().collect(),
            travelling: game.travelling_lines(),
            garbage_cleared: game.garbage_rows_cleared(),
            grade: game.grade().map(|grade| grade.to_string()),
            combo: game.streak().combo().into(),
            back_to_back: game.streak().back_to_back(),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            pieces_locked: game.pieces_locked(),
            ticks: game.ticks(),
            grid: game.board().into(),
        }
    }
}
