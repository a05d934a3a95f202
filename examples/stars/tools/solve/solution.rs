//! A solution as it is printed, saved and read again.

use std::path::Path;

use examples::{Failure, files};
use stars_core::{Action, Cell, Game, Plan};

const MAX_BYTES: usize = 1 << 20;

/// The moves of a game, and the score at its end.
#[derive(Clone, Debug)]
pub struct Solution {
    pub score: u64,
    pub moves: Vec<Cell>,
}

impl Solution {
    pub fn new(game: &Game, plan: Option<&Plan>) -> Self {
        // A board without a move is over as it is set up, and its bonus is paid by then.
        Self {
            score: game.score() + plan.map_or(0, Plan::score),
            moves: plan.map_or(&[][..], Plan::line).into(),
        }
    }

    /// The fields of a JSON object, without its braces.
    pub fn json_fields(&self) -> String {
        let pair = |cell: &Cell| format!("[{}, {}]", cell.x(), cell.y());
        let moves: Vec<_> = self.moves.iter().map(pair).collect();
        format!(
            r#""score": {}, "moves": [{}]"#,
            self.score,
            moves.join(", ")
        )
    }

    pub fn text(&self, is_proven: bool) -> String {
        let moves: Vec<_> = self.moves.iter().map(ToString::to_string).collect();
        let proof = if is_proven { " (proven best)" } else { "" };
        format!("score: {}{proof}\nmoves: {}", self.score, moves.join(" "))
    }

    pub fn save(&self, path: &Path) -> Result<(), Failure> {
        files::write(path, format!("{{{}}}\n", self.json_fields()).as_bytes())
    }
}

#[derive(serde::Deserialize)]
struct Saved {
    score: Option<u64>,
    moves: Vec<[u8; 2]>,
}

/// Reads either printed form, or bare moves such as `3,0 7,2`.
fn parse(text: &str) -> Result<Saved, Failure> {
    if text.trim_start().starts_with('{') {
        return Ok(serde_json::from_str(text)?);
    }
    let pair = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let words = text
        .split_once("moves:")
        .map_or(text, |(_, moves)| moves)
        .split_whitespace();
    let moves =
        words.map(|word| pair(word).ok_or_else(|| format!("`{word:.20}` is no move, such as 3,0")));
    Ok(Saved {
        score: None,
        moves: moves.collect::<Result<_, _>>()?,
    })
}

/// The moves in a file, which must be legal in `game` and give any score that it states.
pub fn read_moves(path: &Path, game: &Game) -> Result<Vec<Cell>, Failure> {
    let bytes = files::read(path, MAX_BYTES)?;
    let read = || -> Result<Vec<Cell>, Failure> {
        let Saved { score, moves } = parse(&encoding_rs::UTF_8.decode(&bytes).0)?;
        let moves: Vec<_> = moves.into_iter().map(|[x, y]| Cell::new(x, y)).collect();
        let mut game = game.clone();
        for (&cell, number) in moves.iter().zip(1..) {
            game.apply(Action::Pop(cell))
                .map_err(|cause| format!("move {number}: {cause}"))?;
        }
        match score.filter(|&score| score != game.score()) {
            Some(score) => Err(format!("it scores {}, not {score}", game.score()).into()),
            None => Ok(moves),
        }
    };
    read().map_err(|cause| {
        format!(
            "{} is no game of this board and these rules: {cause}",
            path.display()
        )
        .into()
    })
}
