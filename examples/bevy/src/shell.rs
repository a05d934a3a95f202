//! What is around each game: the window, the camera, the seed, and the states of play.

use std::hash::{BuildHasher, RandomState};

use bevy::camera::ScalingMode;
use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::controls::Controls;

const SIZE: UVec2 = UVec2::new(960, 680);

/// A game ticks only while `Playing`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlayState {
    #[default]
    Playing,
    Paused,
    Over,
}

/// The schedule that starts each game after the first.
pub const PLAY_AGAIN: OnTransition<PlayState> = OnTransition {
    exited: PlayState::Over,
    entered: PlayState::Playing,
};

/// The seed of the next game. Insert one to choose it.
#[derive(Resource)]
pub struct Seed(pub u64);

impl Default for Seed {
    fn default() -> Self {
        Self(RandomState::new().hash_one(()))
    }
}

impl Seed {
    /// Neighbouring seeds deal unrelated games, so counting up is enough.
    pub fn take(&mut self) -> u64 {
        let seed = self.0;
        self.0 = seed.wrapping_add(1);
        seed
    }
}

pub fn window(title: &str) -> WindowPlugin {
    let window = Window {
        title: title.into(),
        resolution: SIZE.into(),
        ..default()
    };
    WindowPlugin {
        primary_window: Some(window),
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    let pause_systems = (toggle, pause_when_away).chain();
    app.init_state::<PlayState>()
        .init_resource::<Seed>()
        .insert_resource(ClearColor(Color::srgb_u8(18, 20, 28)))
        .add_systems(Startup, spawn_camera)
        .add_systems(PreUpdate, pause_systems.after(InputSystems));
    for (state, text) in [
        (PlayState::Playing, "Esc or Start: pause"),
        (PlayState::Paused, "PAUSED. Esc or Start: go on"),
        (PlayState::Over, "GAME OVER. Esc or Start: play again"),
    ] {
        app.add_systems(OnEnter(state), move |mut commands: Commands| {
            commands.spawn((label(text, 0.0, 315.0), DespawnOnExit(state)));
        });
    }
}

/// Text that is centred on a point.
pub fn label(text: &str, x: f32, y: f32) -> impl Bundle {
    let font = TextFont::from_font_size(18.0);
    (Text2d::new(text), font, Transform::from_xyz(x, y, 9.0))
}

fn spawn_camera(mut commands: Commands) {
    let projection = OrthographicProjection {
        scaling_mode: ScalingMode::AutoMin {
            min_width: SIZE.x as f32,
            min_height: SIZE.y as f32,
        },
        ..OrthographicProjection::default_2d()
    };
    commands.spawn((Camera2d, Projection::Orthographic(projection)));
}

fn toggle(
    mut controls: Controls,
    state: Res<State<PlayState>>,
    mut next: ResMut<NextState<PlayState>>,
) {
    for () in controls.presses(&[(KeyCode::Escape, GamepadButton::Start, ())]) {
        next.set(match state.get() {
            PlayState::Playing => PlayState::Paused,
            PlayState::Paused | PlayState::Over => PlayState::Playing,
        });
    }
}

fn pause_when_away(
    mut windows: MessageReader<WindowFocused>,
    mut has_focus: Local<bool>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    state: Res<State<PlayState>>,
    mut next: ResMut<NextState<PlayState>>,
) {
    let mut lost_focus = false;
    for window in windows.read() {
        // A new window may report that it has no focus, before it has had any.
        lost_focus |= *has_focus && !window.focused;
        *has_focus = window.focused;
    }
    let unplugged = pads.read().filter(|pad| pad.disconnected()).count() > 0;
    if (lost_focus || unplugged) && *state == PlayState::Playing {
        next.set(PlayState::Paused);
    }
}
