//! The loop of a window or a page, which keeps the game across a reload.

use std::time::Duration;

use game_support::replay::{Recordable, Replay};
use macroquad::miniquad::date;
use macroquad::prelude::{Conf, Vec2, get_frame_time, next_frame, simulate_mouse_with_touch};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::canvas::Canvas;
use super::viewer::{Picture, Viewer};
use super::{link, page, sound};
use crate::Failure;

/// The page's key for the game on the screen, from which it also makes links.
const KEPT: &str = "replay";
/// Its key for a game that is kept without its replay.
const SNAPSHOT: &str = "snapshot";
/// Its key for the replay in its own address.
const LINKED: &str = "link";

/// Why a text that was kept cannot be read.
pub const DAMAGED: &str = "it is damaged";

/// A game in a window.
pub trait App: 'static {
    type Game: Recordable;
    type Picture: Picture<Self::Game>;

    const TITLE: &str;
    /// The canvas on a desktop. On a phone it is [`UPRIGHT`](super::UPRIGHT).
    const SIZE: Vec2;

    /// Draws a frame and takes its input.
    fn frame(&mut self, canvas: &Canvas);

    /// The game on the screen, unless none has been started.
    fn recording(&self) -> Option<&Replay<Self::Game>>;

    /// Goes on with the game that was on the screen before a reload.
    fn resume(&mut self, replay: Replay<Self::Game>) -> Result<(), Failure>;

    /// A game with no [`recording`](Self::recording), as the text of [`link::encode`].
    fn snapshot(&self) -> Option<Result<String, Failure>> {
        None
    }

    /// Goes on from a [`snapshot`](Self::snapshot).
    fn restore(&mut self, _snapshot: &str) -> Result<(), Failure> {
        Err(DAMAGED.into())
    }
}

/// Opens a resizable window, awaits `app` in it, and runs that until the window is closed.
pub fn run<A: App>(app: impl Future<Output = A> + 'static)
where
    Replay<A::Game>: Serialize + DeserializeOwned,
{
    sound::tolerate_missing_device();
    let conf = Conf {
        window_title: A::TITLE.into(),
        window_width: A::SIZE.x as i32,
        window_height: A::SIZE.y as i32,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    // On the heap: the future below is copied many times, and a browser's stack is small.
    let app = Box::pin(async { Box::new(app.await) });
    macroquad::Window::from_config(conf, async move {
        simulate_mouse_with_touch(false);
        let (mut canvas, mut app) = (Canvas::new(A::SIZE), app.await);
        let mut viewer = linked::<A>();
        if viewer.is_none() {
            resume(&mut *app);
        }
        loop {
            canvas.begin();
            match &mut viewer {
                Some(viewer) => viewer.frame(&canvas, frame_time()),
                None => app.frame(&canvas),
            }
            // The page takes the focus and asks for one more frame before it goes.
            if canvas.lost_focus() && viewer.is_none() && cfg!(target_arch = "wasm32") {
                keep(&*app);
            }
            canvas.show_question();
            next_frame().await;
        }
    });
}

fn linked<A: App>() -> Option<Viewer<A::Game, A::Picture>>
where
    Replay<A::Game>: DeserializeOwned,
{
    let replay = link::decode(&page::read(LINKED)?);
    if replay.is_none() {
        page::tell("This link is damaged or cut short, so its replay cannot be shown.");
        page::write(LINKED, "");
    }
    replay.map(Viewer::new)
}

fn resume<A: App>(app: &mut A)
where
    Replay<A::Game>: DeserializeOwned,
{
    go_on_from(KEPT, |text| app.resume(link::decode(text).ok_or(DAMAGED)?));
    go_on_from(SNAPSHOT, |text| app.restore(text));
}

fn go_on_from(key: &str, load: impl FnOnce(&str) -> Result<(), Failure>) {
    let Some(text) = page::read(key) else { return };
    if let Err(cause) = load(&text) {
        page::tell(&format!("Your last game cannot go on: {cause}."));
        // A later release may have written it, and can still read it.
        page::write("unread", &text);
        page::write(key, "");
    }
}

fn keep<A: App>(app: &A)
where
    Replay<A::Game>: Serialize,
{
    let replay = app.recording().map(link::encode);
    for (key, text) in [(KEPT, replay), (SNAPSHOT, app.snapshot())] {
        match text.transpose() {
            Ok(text) => page::write(key, &text.unwrap_or_default()),
            Err(cause) => page::tell(&format!("This game cannot be kept: {cause}.")),
        }
    }
}

/// A seed from the time of day. It asks macroquad, as `SystemTime` panics in a browser.
pub fn fresh_seed() -> u64 {
    (date::now() * 1000.0) as u64
}

/// The seed that everyone plays today: the days since 1970, in UTC.
pub fn daily_seed() -> u64 {
    date::now() as u64 / (24 * 60 * 60)
}

/// How long the last frame took.
pub fn frame_time() -> Duration {
    // The system's clock can be set back.
    Duration::try_from_secs_f32(get_frame_time()).unwrap_or_default()
}
