//! What the games in a window share: a canvas that fits any window, its widgets, and one look.

mod canvas;
mod controls;
mod input;
mod paint;
pub mod palette;
mod picker;
mod question;
mod sound;
mod widgets;

use std::time::Duration;

use macroquad::miniquad::date;
use macroquad::prelude::{Conf, Vec2, get_frame_time, next_frame};

pub use crate::GIVE_UP;
pub use canvas::{Align, Canvas};
pub use controls::Controls;
pub use input::Stroke;
pub use paint::{
    CIRCLE_SIDES, centered, cross, disc, ease_in, ease_out, inset, mix, panel, rounded,
};
pub use picker::Picker;
pub use sound::{Speaker, Tune};

/// A page in a browser has nothing to quit to.
pub const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

/// Opens a resizable window at `size`, awaits `app` in it, and calls `frame` until it is closed.
pub fn run<A: 'static>(
    title: &str,
    size: Vec2,
    app: impl Future<Output = A> + 'static,
    frame: fn(&mut A, &Canvas),
) {
    sound::tolerate_missing_device();
    let conf = Conf {
        window_title: title.into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async move {
        let (mut canvas, mut app) = (Canvas::new(size), app.await);
        loop {
            canvas.begin();
            frame(&mut app, &canvas);
            canvas.show_question();
            next_frame().await;
        }
    });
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
