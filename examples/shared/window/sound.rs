//! Tunes made from sine waves. Without the `sound` feature, they are silent.

use std::f32::consts::TAU;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::audio::{self, Sound};

use super::page;

const SAMPLE_RATE: u32 = 44_100;
/// Low enough that sounds which overlap do not clip.
const VOLUME: f32 = 0.3;
/// The page has a button of its own for this key.
const MUTED: &str = "muted";

static HAS_DEVICE: AtomicBool = AtomicBool::new(cfg!(feature = "sound"));

/// A few notes, ready to play.
#[derive(Debug)]
pub struct Tune(Option<Sound>);

impl Tune {
    /// Each note is a pitch in hertz and a length in seconds.
    pub async fn new(notes: &[(f32, f32)]) -> Self {
        if !has_device() {
            return Self(None);
        }
        let samples: Vec<i16> = notes.iter().copied().flat_map(pluck).collect();
        let loaded = audio::load_sound_from_bytes(&wav(&samples)).await;
        Self(loaded.map_err(|cause| give_up(&cause.to_string())).ok())
    }

    /// Starts it over whatever is playing, unless the sound is off.
    pub fn play(&self) {
        if let Some(sound) = self.0.as_ref().filter(|_| is_on()) {
            audio::play_sound_once(sound);
        }
    }
}

pub(super) fn is_on() -> bool {
    has_device() && page::read(MUTED).is_none()
}

pub(super) fn toggle() {
    page::write(MUTED, if is_on() { "yes" } else { "" });
}

pub(super) fn has_device() -> bool {
    HAS_DEVICE.load(Ordering::Relaxed)
}

/// macroquad's audio thread starts with the window, and panics if it finds no device. The game
/// goes on, so this turns that panic into one line, and leaves all others as they are.
pub(super) fn tolerate_missing_device() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic
            .location()
            .is_some_and(|at| at.file().contains("quad-snd"))
        {
            give_up(
                panic
                    .payload()
                    .downcast_ref::<&str>()
                    .unwrap_or(&"the device failed"),
            );
        } else {
            report(panic);
        }
    }));
}

fn give_up(cause: &str) {
    HAS_DEVICE.store(false, Ordering::Relaxed);
    eprintln!("playing without sound: {cause}");
}

/// A note with one overtone. It swells from silence and dies away, so that it does not click.
fn pluck((pitch, length): (f32, f32)) -> impl Iterator<Item = i16> {
    (0..(length * SAMPLE_RATE as f32) as u32).map(move |index| {
        let time = index as f32 / SAMPLE_RATE as f32;
        let phase = time * pitch * TAU;
        let wave = 0.75 * phase.sin() + 0.25 * (2.0 * phase).sin();
        let envelope = (time / 0.004).min(1.0) * (1.0 - time / length).powi(2);
        (wave * envelope * VOLUME * f32::from(i16::MAX)) as i16
    })
}

/// macroquad takes sounds only as files: this is a WAV file of one 16-bit channel.
fn wav(samples: &[i16]) -> Vec<u8> {
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|sample| sample.to_le_bytes())
        .collect();
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let [pcm, channels, frame_bytes, bits] = [1, 1, 2, 16].map(u16::to_le_bytes);
    let [rate, byte_rate] = [SAMPLE_RATE, SAMPLE_RATE * 2].map(u32::to_le_bytes);
    let format = [&pcm[..], &channels, &rate, &byte_rate, &frame_bytes, &bits].concat();
    let wave = [
        &b"WAVE"[..],
        &chunk(b"fmt ", &format),
        &chunk(b"data", &data),
    ]
    .concat();
    chunk(b"RIFF", &wave)
}
