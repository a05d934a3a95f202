//! What the games in a window share: a canvas that fits any window, its widgets, and one look.

mod canvas;
mod paint;
pub mod palette;
mod widgets;

use std::time::Duration;

use macroquad::miniquad::date;
use macroquad::prelude::{Conf, Vec2, get_frame_time};

pub use canvas::{Align, Canvas};
pub use paint::{ease_in, ease_out, inset, mix, panel, rounded};

/// A page in a browser has nothing to quit to.
pub const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

/// A resizable window that opens at `size`.
pub fn conf(title: &str, size: Vec2) -> Conf {
    Conf {
        window_title: title.into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    }
}

/// A seed from the time of day. It asks macroquad, as `SystemTime` panics in a browser.
pub fn fresh_seed() -> u64 {
    (date::now() * 1000.0) as u64
}

/// How long the last frame took.
pub fn frame_time() -> Duration {
    // The system's clock can be set back.
    Duration::try_from_secs_f32(get_frame_time()).unwrap_or_default()
}
