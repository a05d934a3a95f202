//! A player for long games. Random keys alone would hardly ever spin a piece or keep a chain.

use std::collections::VecDeque;

use proptest::prelude::RngCore;
use proptest::test_runner::TestRng;
use tetris_core::{
    Action, Button, Cell, Driver, Edit, Game, Input, Move, Piece, Placement, Spin, Strength, Tile,
    Turn,
};

use crate::generate::{BUTTONS, Step};

pub struct Player {
    rng: TestRng,
    driver: Driver,
    /// Buttons that are held by mistake, a tick each.
    fumbles: VecDeque<Input>,
}

impl Player {
    pub fn new(mut rng: TestRng) -> Self {
        Self {
            driver: Driver::new(Strength::Easy, 2 + (rng.next_u32() % 2) as u8),
            fumbles: VecDeque::new(),
            rng,
        }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.rng.next_u32() % bound
    }

    /// A bot's buttons, with fumbles and pauses.
    pub fn input(&mut self, game: &Game) -> Input {
        if self.fumbles.is_empty() && self.below(25) == 0 {
            let mut held: Input = BUTTONS.into_iter().filter(|_| self.below(5) == 0).collect();
            held = held.without(Button::HardDrop);
            let ticks = 1 + self.below(40);
            self.fumbles.extend((0..ticks).map(|_| held));
        }
        match self.fumbles.pop_front() {
            Some(held) => held,
            None => self.driver.input(game),
        }
    }

    /// The steps of a whole move that is greedy for spins and otherwise tidy. With `luck` in
    /// ten, the host fills the rows around the piece as it comes to rest.
    pub fn flourish(&mut self, game: &Game, luck: u32) -> Vec<Step> {
        let mut value = |choice: Move| {
            let (mut board, mut streak) = (game.board().clone(), game.streak());
            let Ok(clear) = game.rules().lock(&mut board, &mut streak, choice) else {
                return i64::MIN;
            };
            let heights = (0..board.width()).map(|x| i64::from(board.column_height(x)));
            let covered = heights.sum::<i64>() - board.tile_count() as i64;
            let is_hard = clear.spin() != Spin::None || clear.lines() >= 4;
            let top = choice.placement().corner().y() + choice.placement().height();
            i64::from(is_hard) * (15 + 60 * i64::from(clear.lines()))
                - 12 * covered
                - 4 * i64::from(top)
                + i64::from(self.below(16))
        };
        let best = game.moves().iter().max_by_key(|&choice| value(choice));
        let path = best.and_then(|best| game.path_to(best)).unwrap_or_default();
        let mut steps = Vec::from_iter(path.into_iter().map(Step::Apply));
        if self.below(10) < luck && steps.pop().is_some() {
            self.finish_with_luck(game.clone(), &mut steps);
        }
        steps
    }

    /// Lands the piece, walls it in, perhaps turns it, fills its rows and locks it.
    fn finish_with_luck(&mut self, mut game: Game, steps: &mut Vec<Step>) {
        steps.iter().for_each(|step| _ = step.run(&mut game));
        let mut play = |game: &mut Game, step: Step| {
            step.run(game);
            steps.push(step);
        };
        while game.piece() != game.landing() {
            play(&mut game, Step::Apply(Action::SoftDrop));
        }
        let tile = [Tile::Garbage, Tile::Piece(Piece::J)][self.below(2) as usize];
        let fill = |game: &Game, around: Placement, spared: Placement| {
            let rows = around.corner().y()..around.corner().y() + around.height();
            let cells = rows.flat_map(|y| (0..game.rules().width()).map(move |x| Cell::new(x, y)));
            let is_free =
                |cell: &Cell| ![around, spared].iter().any(|it| it.cells().contains(cell));
            Step::Edit(Edit::SetCells(
                cells
                    .filter(is_free)
                    .map(|cell| (cell, Some(tile)))
                    .collect(),
            ))
        };
        let turn = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half][self.below(3) as usize];
        let Some(from) = game.piece() else { return };
        if let Some((to, _)) = game.rules().rotate(game.board(), from, turn) {
            let walls = fill(&game, to, from);
            play(&mut game, walls);
            play(&mut game, Step::Apply(Action::Rotate(turn)));
        }
        let at = game.piece().unwrap();
        let rest = fill(&game, at, at);
        play(&mut game, rest);
        let lock = Some(Action::HardDrop).filter(|&drop| game.check(drop).is_ok());
        play(&mut game, Step::Apply(lock.unwrap_or(Action::SoftDrop)));
    }
}
