//! Plays seeded games of every preset and reports each checksum. Every build must give the same
//! report.

mod gomoku;
mod script;
mod stars;
mod tetris;

/// A line for every checksum, save and replay.
pub fn report() -> String {
    let mut report = String::new();
    tetris::play_all(&mut report);
    gomoku::play_all(&mut report);
    stars::play_all(&mut report);
    report
}

/// The report for `run-wasm.mjs`, which reads it from memory up to the zero byte.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn report_address() -> *const u8 {
    (report() + "\0").leak().as_ptr()
}
