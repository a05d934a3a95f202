//! The size, time and memory of tetris replays, as rows of a table. `cargo test` runs the shortest.

mod person;

use std::env;
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tetris_core::{Playback, Policy, Recorder, Replay, Step};

const TICKS_PER_MINUTE: u64 = 6000;
const TEN_MINUTES_MAX_BYTES: usize = 20_000;
const SEEKS: u32 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let benching = env::args().any(|argument| argument == "--bench");
    let lengths: &[u64] = if benching { &[10, 60, 600] } else { &[10] };
    println!("| Minutes | Pieces | Steps | Postcard | Record | Load | Verify | Seek | Memory |");
    lengths.iter().try_for_each(|&minutes| measure(minutes))
}

fn measure(minutes: u64) -> Result<(), Box<dyn Error>> {
    let played = person::play(minutes * TICKS_PER_MINUTE);
    let (replay, start) = (played.replay(), person::start());
    let steps: Vec<Step> = replay.steps().collect();
    let bytes = postcard::to_stdvec(replay)?;
    assert!(minutes != 10 || bytes.len() < TEN_MINUTES_MAX_BYTES);

    let load = || postcard::from_bytes::<Replay>(&bytes).expect("it loads");
    let policy = || Policy::new().allow_steps(|_, _| true).allow_unfinished();
    let verify = || replay.verify_with(&start, policy()).expect("it verifies");
    let record = || {
        let mut recorder = Recorder::new(start.clone());
        for step in &steps {
            recorder.play(step).expect("it was played before");
        }
        recorder.into_replay()
    };
    assert!(load() == *replay && record() == *replay && verify().game() == played.game());

    let watch = || {
        let mut playback = Playback::new(load());
        playback.seek(replay.end()).expect("it plays");
        playback
    };
    let memory = allocation_counter::measure(|| drop(watch())).bytes_max;
    let mut playback = watch();
    let seek_about = || {
        for index in (0..SEEKS).rev() {
            let tick = replay.end().ticks() * u64::from(index) / u64::from(SEEKS);
            playback.seek(replay.at_tick(tick)).expect("it plays");
        }
    };
    println!(
        "| {minutes} | {} | {} | {:.1} KB | {:.1?} | {:.1?} | {:.1?} | {:.0?} | {:.1} MB |",
        played.game().pieces_locked(),
        steps.len(),
        bytes.len() as f64 / 1e3,
        median_time(record),
        median_time(load),
        median_time(verify),
        median_time(seek_about) / SEEKS,
        memory as f64 / 1e6,
    );
    Ok(())
}

fn median_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut times = [(); 5].map(|()| {
        let begun = Instant::now();
        black_box(work());
        begun.elapsed()
    });
    times.sort();
    times[2]
}
