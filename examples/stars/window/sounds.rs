//! The sounds. Each note is a pitch in hertz and a length in seconds.

use examples::window::Tune;
use stars_core::{Event, Outcome};

/// The smallest group that gets the brighter sound.
const BIG_POP: usize = 4;

pub struct Sounds {
    pub refused: Tune,
    pop: Tune,
    big_pop: Tune,
    blast: Tune,
    win: Tune,
}

impl Sounds {
    pub async fn new() -> Self {
        let rising = [(659.0, 0.06), (831.0, 0.06), (988.0, 0.06), (1319.0, 0.22)];
        Self {
            refused: Tune::new(&[(220.0, 0.07), (165.0, 0.13)]).await,
            pop: Tune::new(&[(659.0, 0.12)]).await,
            big_pop: Tune::new(&rising).await,
            blast: Tune::new(&[(196.0, 0.04), (131.0, 0.05), (87.0, 0.2)]).await,
            win: Tune::new(&[(523.0, 0.12), (659.0, 0.12), (784.0, 0.12), (1047.0, 0.5)]).await,
        }
    }

    pub fn play(&self, event: &Event) {
        match event {
            Event::Popped { cells, .. } if cells.len() >= BIG_POP => self.big_pop.play(),
            Event::Popped { .. } | Event::PowerUpUsed { .. } => self.pop.play(),
            Event::Collected { .. } => self.big_pop.play(),
            Event::Fired { .. } => self.blast.play(),
            Event::GameOver {
                outcome: Outcome::Won { .. },
                ..
            } => self.win.play(),
            _ => {}
        }
    }
}
