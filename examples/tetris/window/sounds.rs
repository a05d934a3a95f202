//! The sounds. Each note is a pitch in hertz and a length in seconds.

use examples::window::Tune;
use tetris_core::Event;

pub struct Sounds {
    lock: Tune,
    clear: Tune,
    tetris: Tune,
    end: Tune,
}

impl Sounds {
    pub async fn new() -> Self {
        let rising = [(523.0, 0.06), (659.0, 0.06), (784.0, 0.06), (1047.0, 0.25)];
        Self {
            lock: Tune::new(&[(147.0, 0.06)]).await,
            clear: Tune::new(&[(523.0, 0.06), (784.0, 0.14)]).await,
            tetris: Tune::new(&rising).await,
            end: Tune::new(&[(392.0, 0.14), (330.0, 0.14), (262.0, 0.4)]).await,
        }
    }

    pub fn play(&self, event: &Event) {
        match event {
            Event::Locked { lines: 0, .. } => self.lock.play(),
            Event::Locked { lines: 1..4, .. } => self.clear.play(),
            Event::Locked { .. } => self.tetris.play(),
            Event::GameOver { .. } => self.end.play(),
            _ => {}
        }
    }
}
