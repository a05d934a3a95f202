//! The name of each seat's last clear.

use std::time::Duration;

use tetris_core::{Event, Events, Spin};

const SHOWN_FOR: Duration = Duration::from_secs(2);
const COUNTS: [&str; 4] = ["Single", "Double", "Triple", "Tetris"];

#[derive(Default)]
pub struct Callouts([Callout; 2]);

#[derive(Default)]
struct Callout {
    words: Vec<String>,
    time_left: Duration,
}

impl Callouts {
    pub fn notice(&mut self, seats: &[Events]) {
        for (callout, events) in self.0.iter_mut().zip(seats) {
            for words in events.iter().map(words).filter(|words| !words.is_empty()) {
                let time_left = SHOWN_FOR;
                *callout = Callout { words, time_left };
            }
        }
    }

    pub fn fade(&mut self, elapsed: Duration) {
        for callout in &mut self.0 {
            callout.time_left = callout.time_left.saturating_sub(elapsed);
            if callout.time_left.is_zero() {
                callout.words.clear();
            }
        }
    }

    /// One for each line of a narrow column.
    pub fn words(&self, seat: usize) -> &[String] {
        &self.0[seat].words
    }
}

fn words(event: &Event) -> Vec<String> {
    let Event::Locked {
        lines,
        spin,
        combo,
        back_to_back,
        perfect_clear,
        ..
    } = *event
    else {
        return Vec::new();
    };
    let count = COUNTS[usize::from(lines).clamp(1, COUNTS.len()) - 1];
    let parts = [
        (back_to_back, "B2B"),
        (spin == Spin::Mini, "Mini"),
        (spin != Spin::None, "T-spin"),
        (lines > 0, count),
        (combo > 0, &format!("Combo {combo}")),
        (perfect_clear, "Perfect"),
        (perfect_clear, "clear"),
    ];
    let said = parts.into_iter().filter(|&(applies, _)| applies);
    said.map(|(_, word)| word.into()).collect()
}
