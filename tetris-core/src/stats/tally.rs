//! The counts of one player, and the rates that follow from them.

use super::{Finesse, Rate};
use crate::board::{Placement, Turn};
use crate::game::{Action, Button, Event, Events, Game, Input, Status};
use crate::rules::Rules;

/// One player's statistics. Tell it each call on the game, with the events that came back. In a
/// [`Match`](crate::Match), keep one for each seat. Counts saturate.
///
/// ```
/// use tetris_core::{Driver, Game, Rules, Stats, Strength};
///
/// let mut game = Game::new(Rules::guideline(), 7);
/// let (mut stats, mut player) = (Stats::new(&game), Driver::new(Strength::Medium, 4));
/// for _ in 0..600 {
///     let input = player.input(&game);
///     stats.tick(input, &game.tick(input));
/// }
/// assert_eq!(stats.pps().hundredths(), 10 * game.pieces_locked());
/// println!("{} PPS, {} APM, {} faults", stats.pps(), stats.apm(), stats.faults());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    rules: Rules,
    playing: bool,
    buttons: Input,
    keying: Keying,
    last_piece: Option<Finesse>,
    ticks: u64,
    pieces: u64,
    presses: u64,
    attack: u64,
    garbage_cleared: u64,
    faults: u64,
}

/// The keys of the piece in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Keying {
    presses: u32,
    released_soft_drop: bool,
}

impl Stats {
    /// Counts from nothing, starting with `game` as it stands.
    pub fn new(game: &Game) -> Self {
        Self {
            rules: game.rules().clone(),

            playing: game.status() == Status::Playing,
            buttons: Input::NONE,
            keying: Keying::default(),
            last_piece: None,
            ticks: 0,
            pieces: 0,
            presses: 0,
            attack: 0,
            garbage_cleared: 0,
            faults: 0,
        }
    }

    /// Keeps the counts, and goes on from another position, as when a trainer takes a piece back.
    pub fn continue_from(&mut self, game: &Game) {
        self.playing = game.status() == Status::Playing;
        self.keying = Keying::default();
    }

    /// Counts a [`Game::tick`] with `input`, which gave `events`. Neither time nor keys count while
    /// the game is paused or over.
    pub fn tick(&mut self, input: Input, events: &Events) {
        if self.playing && !events.iter().any(|event| *event == Event::ReplayFull) {
            add(&mut self.ticks, 1);
            let before = core::mem::replace(&mut self.buttons, input);
            for button in input.buttons().filter(|&button| !before.contains(button)) {
                self.press(button);
            }
            self.keying.released_soft_drop |=
                before.contains(Button::SoftDrop) && !input.contains(Button::SoftDrop);
        }
        self.edit(events);
    }

    /// Counts a [`Game::apply`] of `action` as a press and a release of its key. For an action that
    /// was refused, which is a press all the same, give no events.
    pub fn apply(&mut self, action: Action, events: &Events) {
        let button = match action {
            Action::Left => Some(Button::Left),
            Action::Right => Some(Button::Right),
            Action::Rotate(Turn::Clockwise) => Some(Button::RotateClockwise),
            Action::Rotate(Turn::Anticlockwise) => Some(Button::RotateAnticlockwise),
            Action::Rotate(Turn::Half) => Some(Button::RotateHalf),
            Action::SoftDrop => Some(Button::SoftDrop),
            Action::HardDrop => Some(Button::HardDrop),
            Action::Hold => Some(Button::Hold),
            _ => None,
        };
        if let Some(button) = button.filter(|_| self.playing) {
            self.press(button);
            self.keying.released_soft_drop |= button == Button::SoftDrop;
        }
        self.edit(events);
    }

    /// Follows events that no key of this player caused: those of a [`Game::edit`], or of another
    /// player's action in a match.
    pub fn edit(&mut self, events: &Events) {
        for event in events {
            match *event {
                Event::Locked {
                    piece,
                    garbage_rows,
                    ..
                } => {
                    add(&mut self.garbage_cleared, garbage_rows.into());
                    self.lock(piece);
                }
                Event::Attacked { lines, .. } => add(&mut self.attack, lines.into()),
                Event::HoldChanged { .. } => self.keying = Keying::default(),
                Event::Resumed => self.playing = true,
                Event::Paused | Event::GameOver { .. } => self.playing = false,
                _ => {}
            }
        }
    }

    fn press(&mut self, button: Button) {
        add(&mut self.presses, 1);
        self.keying.presses = self.keying.presses.saturating_add(match button {
            Button::Left | Button::Right => 1,
            Button::RotateClockwise | Button::RotateAnticlockwise => 1,
            Button::RotateHalf => 2,
            _ => 0,
        });
    }

    fn lock(&mut self, placement: Placement) {
        add(&mut self.pieces, 1);
        let Keying {
            presses,
            released_soft_drop,
        } = core::mem::take(&mut self.keying);
        let fewest = self
            .rules
            .finesse(placement)
            .filter(|_| !released_soft_drop);
        let faults = fewest.map_or(0, |fewest| presses.saturating_sub(fewest.len() as u32));
        add(&mut self.faults, faults.into());
        self.last_piece = Some(Finesse {
            placement,
            presses,
            faults,
        });
    }

    /// The ticks played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The pieces locked.
    pub fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The keys pressed. Drops and hold count, and repeats do not.
    pub fn presses(&self) -> u64 {
        self.presses
    }

    /// The lines of attack, before cancelling.
    pub fn attack(&self) -> u64 {
        self.attack
    }

    /// The rows cleared that held garbage.
    pub fn garbage_cleared(&self) -> u64 {
        self.garbage_cleared
    }

    /// The [`Finesse::faults`] of all pieces.
    pub fn faults(&self) -> u64 {
        self.faults
    }

    /// How the last piece to lock was keyed.
    pub fn last_piece(&self) -> Option<Finesse> {
        self.last_piece
    }

    /// Pieces a second.
    pub fn pps(&self) -> Rate {
        self.per_seconds(self.pieces, 1)
    }

    /// Attack a minute.
    pub fn apm(&self) -> Rate {
        self.per_seconds(self.attack, 60)
    }

    /// The VS score: attack and garbage rows cleared in 100 seconds.
    pub fn vs_score(&self) -> Rate {
        self.per_seconds(self.attack.saturating_add(self.garbage_cleared), 100)
    }

    /// Keys a piece.
    pub fn kpp(&self) -> Rate {
        Rate::of(self.presses.into(), self.pieces.into())
    }

    fn per_seconds(&self, amount: u64, seconds: u128) -> Rate {
        let tick = self.rules.tick_length();
        Rate::of(
            u128::from(amount) * seconds * u128::from(tick.denominator()),
            u128::from(self.ticks) * u128::from(tick.numerator()),
        )
    }
}

fn add(count: &mut u64, more: u64) {
    *count = count.saturating_add(more);
}
