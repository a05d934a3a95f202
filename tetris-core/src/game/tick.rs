//! Real time: one tick with the buttons held.

use super::controls::{ALL_THE_WAY, Requests};
use super::{Button, DropCause, Event, Events, Game, Input, Side, Stage, Status};
use crate::board::{Placement, Turn};

const TURNS: [(Button, Turn); 2] = [
    (Button::RotateClockwise, Turn::Clockwise),
    (Button::RotateAnticlockwise, Turn::Anticlockwise),
];

impl Game {
    /// Lets one tick pass with the buttons of `input` held. A game that is paused or over does not
    /// change.
    ///
    /// The order is: shift, turn, hard drop, soft drop, gravity. A lock ends the tick, and a piece
    /// first moves in the tick after it appears. With left and right both held, the later press
    /// wins. Held buttons go on charging during delays, but a press there moves nothing.
    ///
    /// [`TickClock`](super::TickClock) says how many ticks are due, and
    /// [`TapLatch`](super::TapLatch) gives the input for each.
    ///
    /// ```
    /// use tetris_core::{Button, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::basic(), 7);
    /// for _ in 0..50 {
    ///     game.tick(Button::Left.into());
    /// }
    /// assert_eq!(game.piece().map(|piece| piece.corner().x()), Some(0));
    /// ```
    #[inline]
    pub fn tick(&mut self, input: Input) -> Events {
        if self.status() != Status::Playing {
            return Events::default();
        }
        self.state.ticks = self.state.ticks.saturating_add(1);
        let requests = self.state.controls.update(input, self.state.handling);
        // Most ticks only count towards the next row. They stay inline, and copy no events.
        if let (None, Stage::Active(active)) = (requests, &mut self.state.stage) {
            if active.sink_within_row(self.speed) {
                return Events::default();
            }
        }
        self.busy_tick(requests)
    }

    fn busy_tick(&mut self, requests: Option<Requests>) -> Events {
        let mut events = Events::default();
        if requests.is_none_or(|requests| self.follow_buttons(requests, &mut events)) {
            self.pass_time(&mut events);
        }
        events
    }

    /// Returns whether the tick goes on, which it does unless a piece locked.
    fn follow_buttons(&mut self, requests: Requests, events: &mut Events) -> bool {
        let Some(mut piece) = self.piece() else {
            return true;
        };
        if let Some((side, columns)) = requests.shift {
            piece = self.slide(piece, side, columns, events);
        }
        for (button, turn) in TURNS {
            if requests.pressed.holds(button) {
                piece = self.turn(piece, turn, events);
            }
        }
        if requests.pressed.holds(Button::HardDrop) {
            self.hard_drop(piece, events);
            return false;
        }
        let rows = requests.soft_drop_rows;
        rows == 0 || self.lower(piece, rows, DropCause::Soft, events)
    }

    fn slide(
        &mut self,
        from: Placement,
        side: Side,
        columns: u8,
        events: &mut Events,
    ) -> Placement {
        let mut to = from;
        for _ in 0..columns {
            match self.board().moved(to, side.dx(), 0) {
                Some(next) => to = next,
                None => break,
            }
        }
        if to != from {
            self.move_piece(to, Event::Shifted { from, to }, events);
        }
        to
    }

    fn turn(&mut self, from: Placement, turn: Turn, events: &mut Events) -> Placement {
        let Some((to, _)) = self.rules.rotate(self.board(), from, turn) else {
            return from;
        };
        self.move_piece(to, Event::Rotated { from, to }, events);
        to
    }

    #[inline]
    fn pass_time(&mut self, events: &mut Events) {
        let Stage::Active(active) = &mut self.state.stage else {
            return self.wait(events);
        };
        if active.sink_within_row(self.speed) {
            return;
        }
        let fall = u64::from(active.fall) + u64::from(self.speed.numerator());
        let row = u64::from(self.speed.denominator());
        active.fall = (fall % row) as u32;
        let (from, rows) = (
            active.placement,
            (fall / row).try_into().unwrap_or(ALL_THE_WAY),
        );
        self.lower(from, rows, DropCause::Gravity, events);
    }

    /// Counts a tick of a delay.
    fn wait(&mut self, events: &mut Events) {
        match &mut self.state.stage {
            Stage::Clearing { waited } => {
                *waited += 1;
                if *waited == self.rules.line_clear_delay() {
                    self.finish_clear(self.board().full_rows(), events);
                }
            }
            Stage::Entering { waited } => {
                *waited += 1;
                if *waited == self.rules.entry_delay() {
                    self.spawn(events);
                }
            }
            Stage::Active(_) | Stage::Over(_) => {}
        }
    }
}
