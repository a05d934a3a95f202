//! `falling-tetromino-engine`, set as near to our rules as it goes: no delays, no preview
//! and no actions at spawn.
//!
//! Both turn by SRS. Beyond the compared work it keeps a lock delay and time to the nanosecond,
//! looks for spins and calls hooks for mods (it has none here). It is spared one thing: it reads
//! its pieces from a list, while ours draws them from a bag.

use std::hint::black_box;
use std::time::Duration;

use falling_tetromino_engine as peer;
use peer::{GameRng, SuperRot, Tetromino, TetrominoGenerator};
use tetris_core::{Board, Button, Cell, Input, Orientation, Piece, Placement, Tile};

use crate::engine::{Engine, FRAMES_PER_SECOND, HANDLING, rules};
use crate::script::Script;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);

/// In the order of `Tetromino::VARIANTS`.
const PIECES: [Piece; 7] = [
    Piece::O,
    Piece::I,
    Piece::S,
    Piece::Z,
    Piece::T,
    Piece::L,
    Piece::J,
];

const BUTTONS: [(Button, peer::Button); 5] = [
    (Button::Left, peer::Button::MoveLeft),
    (Button::Right, peer::Button::MoveRight),
    (Button::HardDrop, peer::Button::DropHard),
    (Button::RotateClockwise, peer::Button::RotateRight),
    (Button::RotateAnticlockwise, peer::Button::RotateLeft),
];

/// The pieces of a script, over and over.
#[derive(Clone)]
struct Scripted(std::iter::Cycle<std::vec::IntoIter<Tetromino>>);

impl Scripted {
    fn new(pieces: Vec<Tetromino>) -> Self {
        Self(pieces.into_iter().cycle())
    }
}

impl TetrominoGenerator for Scripted {
    fn from_rng(_: &mut GameRng) -> Self {
        Self::new(Tetromino::VARIANTS.into())
    }

    fn using_rng<'a>(&'a mut self, _: &'a mut GameRng) -> impl Iterator<Item = Tetromino> + 'a {
        &mut self.0
    }
}

pub struct Peer {
    game: peer::prelude_generic::Game<Scripted, SuperRot, Tetromino>,
    now: Duration,
    held: Input,
}

impl Peer {
    #[inline]
    fn update(&mut self, input: Option<peer::Input>) {
        black_box(&self.game.update(self.now, input));
    }
}

impl Engine for Peer {
    const NAME: &str = "falling-tetromino-engine";

    fn start(script: &Script) -> Self {
        let pieces = script.moves.iter().map(|planned| {
            let index = PIECES
                .iter()
                .position(|&piece| piece == planned.target.piece());
            Tetromino::VARIANTS[index.unwrap()]
        });
        let game = peer::prelude_generic::Game::builder()
            .seed(script.seed)
            .tetromino_generator(Scripted::new(pieces.collect()))
            .generate_piece_preview(0)
            .allow_spawn_manipulation(false)
            .spawn_delay(Duration::ZERO)
            .line_clear_duration(Duration::ZERO)
            .delayed_auto_shift(FRAME * HANDLING.shift_delay().into())
            .auto_repeat_rate(FRAME * HANDLING.shift_interval().into())
            .build();
        let mut peer = Self {
            game,
            now: Duration::ZERO,
            held: Input::NONE,
        };
        peer.update(None);
        peer
    }

    fn piece(&self) -> Placement {
        let piece = self.game.phase().piece().unwrap();
        let (x, y) = piece.position;
        let orientation = Orientation::ALL[piece.orientation as usize];
        Placement::new(
            PIECES[piece.tetromino as usize],
            orientation,
            Cell::new(x as u8, y as u8),
        )
    }

    fn board(&self) -> Board {
        let mut board = rules().empty_board();
        for ((row, _), y) in self.game.state().board.iter().zip(0..) {
            for (tile, x) in row.iter().zip(0..) {
                let tile = tile.map(|tetromino| Tile::Piece(PIECES[tetromino as usize]));
                board.set(Cell::new(x, y), tile).unwrap();
            }
        }
        board
    }

    #[inline]
    fn frame(&mut self, input: Input) {
        self.now += FRAME;
        if input == self.held {
            return self.update(None);
        }
        for (ours, theirs) in BUTTONS {
            match (self.held.contains(ours), input.contains(ours)) {
                (false, true) => self.update(Some(peer::Input::Activate(theirs))),
                (true, false) => self.update(Some(peer::Input::Deactivate(theirs))),
                _ => {}
            }
        }
        self.held = input;
    }

    #[inline]
    fn hard_drop(&mut self) {
        // The next frame, which is not timed, releases the button.
        self.held = self.held.with(Button::HardDrop);
        self.update(Some(peer::Input::Activate(peer::Button::DropHard)));
    }
}
