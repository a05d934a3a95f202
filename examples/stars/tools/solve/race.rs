//! Searches that run side by side on one board, against a clock.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use stars_core::{Game, Solver};

use crate::solution::Solution;

/// What the threads share.
pub struct Race<'a> {
    pub game: &'a Game,
    pub start: Instant,
    pub thinking_time: Duration,
    pub shows_progress: bool,
    pub save: Option<&'a Path>,
    pub is_interrupted: &'a AtomicBool,
    pub is_proven: AtomicBool,
    pub record: Mutex<Option<Solution>>,
}

impl Race<'_> {
    pub fn run(&self, mut solver: Solver) {
        let began = self.start.elapsed();
        let mut offered = None;
        for steps in 0..u32::MAX {
            let solution = Solution::new(self.game, solver.best().as_ref());
            if offered.replace(solution.score) < Some(solution.score) {
                self.offer(solution);
            }
            self.is_proven
                .fetch_or(solver.is_finished(), Ordering::Relaxed);
            let now = self.start.elapsed();
            let is_called_off =
                [&self.is_proven, self.is_interrupted].map(|flag| flag.load(Ordering::Relaxed));
            if now >= self.thinking_time || is_called_off.contains(&true) {
                break;
            }
            let step_time = (now - began + Duration::from_micros(500)) / (steps + 1);
            solver.pace((self.thinking_time - now).div_duration_f64(step_time) as u64);
            solver.step();
        }
    }

    fn offer(&self, solution: Solution) {
        let mut record = self.record.lock().expect("no search panics");
        if record
            .as_ref()
            .is_some_and(|record| record.score >= solution.score)
        {
            return;
        }
        // Neither progress that nobody reads nor a disk that is full for now is a reason to stop.
        if let Some(Err(failure)) = self.save.map(|path| solution.save(path)) {
            let _ = writeln!(io::stderr(), "warning: {failure}");
        }
        if self.shows_progress {
            let seconds = self.start.elapsed().as_secs_f64();
            let _ = writeln!(io::stderr(), "{seconds:8.2} s {:8}", solution.score);
        }
        *record = Some(solution);
    }
}
