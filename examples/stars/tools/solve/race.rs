//! Threads that share the search of one board, against a clock.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use stars_core::solver::SolverError;
use stars_core::{Game, Solver};

use crate::solution::Solution;

/// What the threads share.
pub struct Race<'a> {
    pub game: &'a Game,
    pub start: Instant,
    pub thinking_time: Duration,
    pub threads: u16,
    pub shows_progress: bool,
    pub save: Option<&'a Path>,
    pub is_interrupted: &'a AtomicBool,
    pub is_proven: AtomicBool,
    pub solver: Mutex<Solver>,
}

impl Race<'_> {
    /// Does the solver's tasks until the time is up. Each thread calls this.
    pub fn run(&self) -> Result<(), SolverError> {
        let (began, mut steps) = (self.start.elapsed(), 0_u32);
        while let Some(left) = self.time_left() {
            let thought = self.start.elapsed() - began + Duration::from_micros(400);
            let own_steps = left.div_duration_f64(thought) * (f64::from(steps) + 1.0);
            let mut solver = self.solver();
            solver.pace((own_steps * f64::from(self.threads)) as u64);
            let Some(mut task) = solver.task() else {
                break;
            };
            drop(solver);
            loop {
                steps = steps.saturating_add(1);
                if !task.step() || self.time_left().is_none() {
                    break;
                }
            }
            let mut solver = self.solver();
            let before = solver.best();
            solver.merge(task)?;
            self.is_proven
                .store(solver.is_finished(), Ordering::Relaxed);
            if solver.best() != before {
                self.announce(&Solution::new(self.game, solver.best().as_ref()));
            }
        }
        Ok(())
    }

    fn solver(&self) -> MutexGuard<'_, Solver> {
        self.solver.lock().expect("no search panics")
    }

    fn time_left(&self) -> Option<Duration> {
        let is_called_off =
            [&self.is_proven, self.is_interrupted].map(|flag| flag.load(Ordering::Relaxed));
        let left = self.thinking_time.checked_sub(self.start.elapsed());
        left.filter(|_| !is_called_off.contains(&true))
    }

    fn announce(&self, solution: &Solution) {
        // Neither progress that nobody reads nor a disk that is full for now is a reason to stop.
        if let Some(Err(failure)) = self.save.map(|path| solution.save(path)) {
            let _ = writeln!(io::stderr(), "warning: {failure}");
        }
        if self.shows_progress {
            let seconds = self.start.elapsed().as_secs_f64();
            let _ = writeln!(io::stderr(), "{seconds:8.2} s {:8}", solution.score);
        }
    }
}
