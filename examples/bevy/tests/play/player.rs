//! An app with no window, and a player who sends it what a keyboard or a gamepad would.

use std::time::{Duration, Instant};

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use bevy_games::cursor::Cursor;
use bevy_games::shell::{PlayState, Seed};

pub type Control = (KeyCode, GamepadButton);

pub const LEFT: Control = (KeyCode::ArrowLeft, GamepadButton::DPadLeft);
pub const RIGHT: Control = (KeyCode::ArrowRight, GamepadButton::DPadRight);
pub const DOWN: Control = (KeyCode::ArrowDown, GamepadButton::DPadDown);
pub const UP: Control = (KeyCode::ArrowUp, GamepadButton::DPadUp);
pub const PICK: Control = (KeyCode::Space, GamepadButton::South);
pub const PAUSE: Control = (KeyCode::Escape, GamepadButton::Start);

pub struct Player {
    app: App,
    pad: Option<Entity>,
}

#[derive(Resource)]
struct Heard<M>(Vec<M>);

/// Runs `test` by keys and by gamepad, each on a new app that keeps the messages `M`.
pub fn on_each_device<M: Message + Clone, P: Plugin>(plugin: fn() -> P, test: fn(&mut Player)) {
    for has_pad in [false, true] {
        println!("with a gamepad: {has_pad}");
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, StatesPlugin))
            .add_plugins((WindowPlugin::default(), AssetPlugin::default()))
            .init_asset::<Mesh>()
            .init_asset::<ColorMaterial>()
            .insert_resource(Seed(7))
            .insert_resource(Heard::<M>(Vec::new()))
            .add_plugins(plugin())
            .add_systems(
                Last,
                |mut new: MessageReader<M>, mut heard: ResMut<Heard<M>>| {
                    heard.0.extend(new.read().cloned());
                },
            );
        let pad = has_pad.then(|| app.world_mut().spawn_empty().id());
        let mut player = Player { app, pad };
        player.plug(GamepadConnection::Connected {
            name: "pad".into(),
            vendor_id: None,
            product_id: None,
        });
        // As a new window does on X11.
        for focused in [false, true] {
            player.focus(focused);
            player.frame(0);
        }
        test(&mut player);
    }
}

impl Player {
    /// Runs one frame, with so many runs of `FixedUpdate`.
    pub fn frame(&mut self, ticks: u32) {
        self.app
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks));
        self.app.update();
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame(1));
    }

    /// Runs frames in which no game time passes, so that a slow machine plays the same game.
    pub fn wait_for_bot(&mut self, has_answered: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !has_answered(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "no answer");
            std::thread::sleep(Duration::from_millis(5));
            self.frame(0);
        }
    }

    pub fn send(&mut self, (key_code, button): Control, state: ButtonState) {
        let world = self.app.world_mut();
        if let Some(pad) = self.pad {
            let change = RawGamepadButtonChangedEvent::new(pad, button, state.is_pressed().into());
            world.write_message(RawGamepadEvent::Button(change));
        } else {
            world.write_message(KeyboardInput {
                key_code,
                logical_key: Key::Unidentified(NativeKey::Unidentified),
                state,
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            });
        }
    }

    /// A press and a release before the next frame.
    pub fn flick(&mut self, control: Control) {
        self.send(control, ButtonState::Pressed);
        self.send(control, ButtonState::Released);
    }

    pub fn tap(&mut self, control: Control) {
        self.flick(control);
        self.wait(2);
    }

    /// Steers the cursor to a cell, and picks it.
    pub fn pick(&mut self, x: u8, y: u8) {
        let way = IVec2::new(x.into(), y.into()) - self.get::<Cursor>().cell;
        for (control, steps) in [(RIGHT, way.x), (LEFT, -way.x), (UP, way.y), (DOWN, -way.y)] {
            (0..steps).for_each(|_| self.flick(control));
        }
        self.flick(PICK);
        self.frame(0);
    }

    /// Unplugs the gamepad, or turns to another window.
    pub fn leave(&mut self) {
        self.plug(GamepadConnection::Disconnected);
        if self.pad.is_none() {
            self.focus(false);
        }
        self.frame(0);
    }

    fn focus(&mut self, focused: bool) {
        let window = Entity::PLACEHOLDER;
        self.app
            .world_mut()
            .write_message(WindowFocused { window, focused });
    }

    fn plug(&mut self, connection: GamepadConnection) {
        if let Some(pad) = self.pad {
            self.app
                .world_mut()
                .write_message(GamepadConnectionEvent::new(pad, connection));
        }
    }

    pub fn get<C: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query::<&C>().single(world).expect("there is one")
    }

    pub fn state(&self) -> PlayState {
        *self.app.world().resource::<State<PlayState>>().get()
    }

    pub fn heard<M: Message>(&self) -> &[M] {
        &self.app.world().resource::<Heard<M>>().0
    }

    /// The place and the material of each stone or tile on the screen.
    fn drawn(&mut self) -> Vec<(Vec2, AssetId<ColorMaterial>)> {
        let world = self.app.world_mut();
        let mut shapes = world.query::<(&Transform, &MeshMaterial2d<ColorMaterial>)>();
        let shapes = shapes.iter(world);
        shapes
            .map(|(at, material)| (at.translation.truncate(), material.id()))
            .collect()
    }

    /// Asserts that the screen has just `pieces`, with one material for each kind.
    pub fn assert_drawn<K: PartialEq>(&mut self, pieces: &[(u8, u8, K)]) {
        let drawn = self.drawn();
        assert_eq!(drawn.len(), pieces.len());
        let cursor = self.get::<Cursor>();
        let looks: Vec<_> = (pieces.iter())
            .map(|(x, y, kind)| {
                let shape = drawn.iter().find(|(at, _)| *at == cursor.position(*x, *y));
                (kind, shape.expect("the piece is drawn").1)
            })
            .collect();
        for (kind, look) in &looks {
            assert!(
                looks
                    .iter()
                    .all(|other| (other.0 == *kind) == (other.1 == *look))
            );
        }
    }
}
