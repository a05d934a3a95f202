//! What the games in a window share: a canvas that fits any window, its widgets, and one look.

mod canvas;
mod controls;
mod input;
pub mod link;
pub mod page;
mod paint;
pub mod palette;
mod picker;
mod pointer;
mod question;
mod run;
mod sound;
mod viewer;
mod widgets;

pub use crate::GIVE_UP;
pub use canvas::{Align, Canvas, UPRIGHT};
pub use controls::{CAN_QUIT, Controls};
pub use input::Stroke;
pub use paint::{
    CIRCLE_SIDES, centered, cross, disc, ease_in, ease_out, inset, mix, panel, rounded,
};
pub use picker::Picker;
pub use pointer::Touch;
pub use run::{App, DAMAGED, daily_seed, frame_time, fresh_seed, run};
pub use sound::Tune;
pub use viewer::Picture;
