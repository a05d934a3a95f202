//! Games that the search plays against garbage, and the lessons that they give.

use game_support::Deal;
use tetris_core::bot::training::{Finding, LINE, Leaf, Trial};
use tetris_core::{Game, Rules};

/// Games take turns, so that neighbouring lessons are unrelated.
const GAMES: usize = 256;
const PIECES_PER_GAME: usize = 200;
/// The attacks of an opponent, each as likely as the others.
const ATTACKS: [u32; 10] = [1, 1, 2, 2, 3, 4, 5, 5, 5, 9];

/// A position, and what a search found it to be worth, in lines.
pub struct Lesson {
    pub leaf: Leaf,
    pub value: f32,
    /// How many more lines of garbage arrived than do on average.
    pub surprise: f32,
}

/// What the games have come to, leaving out the side lines.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub pieces: usize,
    pub lines: f64,
    pub defeats: usize,
}

struct Run {
    leaf: Leaf,
    /// A position that the last search passed over. The network must know such ones too.
    side_line: Option<Leaf>,
    pieces: usize,
}

pub struct Practice {
    rules: Rules,
    /// The lines that arrive in 100 pieces.
    pressure: u32,
    runs: Vec<Run>,
    turn: usize,
    pub tally: Tally,
}

impl Practice {
    pub fn new(rules: &Rules, pressure: u32, deal: &mut Deal) -> Self {
        let rules = rules.to_builder().preview(0).build();
        let mut practice = Self {
            rules: rules.expect("any rules may hide the preview"),
            pressure,
            runs: Vec::new(),
            turn: 0,
            tally: Tally::default(),
        };
        let staggered = |number| Run {
            pieces: number * PIECES_PER_GAME / GAMES,
            ..practice.new_run(deal)
        };
        practice.runs = (0..GAMES).map(staggered).collect();
        practice
    }

    fn new_run(&self, deal: &mut Deal) -> Run {
        Run {
            leaf: Leaf::of(&Game::new(self.rules.clone(), deal.below(u32::MAX).into())),
            side_line: None,
            pieces: 0,
        }
    }

    /// Searches one position. A game plays the whole of the best line, so that the position it
    /// comes to owes nothing to the pieces that follow. The outlook at its end counts for less
    /// by the `haste` of each piece.
    pub fn next_lesson(&mut self, mut trial: Trial, haste: f32, deal: &mut Deal) -> Lesson {
        self.turn = (self.turn + 1) % GAMES;
        let run = &mut self.runs[self.turn];
        let mean_in_tenths: u32 = ATTACKS.iter().sum();
        for _ in 0..trial.depth {
            if deal.below(10 * mean_in_tenths) < self.pressure {
                let lines = ATTACKS[deal.below(ATTACKS.len() as u32) as usize];
                trial.incoming = trial.incoming.saturating_add(lines as u8);
            }
        }
        let side_line = run.side_line.take();
        let is_side_line = side_line.is_some();
        let leaf = side_line.unwrap_or_else(|| run.leaf.clone());
        let finding = leaf.explore(trial, deal);
        let outlook = (finding.value - finding.earned) as f32;
        let value = (finding.value as f32 - haste * trial.depth as f32 * outlook) / LINE as f32;
        if !is_side_line {
            self.play_on(finding, trial.depth, deal);
        }
        let usual = (self.pressure as usize * trial.depth) as f32 / 100.0;
        Lesson {
            leaf,
            value,
            surprise: f32::from(trial.incoming) - usual,
        }
    }

    fn play_on(&mut self, finding: Finding, pieces: usize, deal: &mut Deal) {
        self.tally.pieces += pieces;
        self.tally.lines += f64::from(finding.earned) / f64::from(LINE);
        self.tally.defeats += usize::from(finding.best.is_none());
        let run = &mut self.runs[self.turn];
        run.pieces += pieces;
        match finding.best.filter(|_| run.pieces < PIECES_PER_GAME) {
            Some(leaf) => {
                run.leaf = leaf;
                run.side_line = finding.other.filter(|_| deal.below(3) > 0);
            }
            None => self.runs[self.turn] = self.new_run(deal),
        }
    }
}
