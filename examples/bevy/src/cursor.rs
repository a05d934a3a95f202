//! Picks a cell of a board by keys, gamepad or mouse.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::controls::{Binding, Controls};
use crate::shell::PlayState;

/// The board fits a square of this side, left of a panel.
const SIDE: f32 = 580.0;
const MIDDLE: Vec2 = Vec2::new(-160.0, -15.0);

#[derive(Clone, Copy)]
enum Order {
    Step(IVec2),
    Pick,
}

#[rustfmt::skip]
const BINDINGS: [Binding<Order>; 5] = [
    (KeyCode::ArrowLeft, GamepadButton::DPadLeft, Order::Step(IVec2::NEG_X)),
    (KeyCode::ArrowRight, GamepadButton::DPadRight, Order::Step(IVec2::X)),
    (KeyCode::ArrowDown, GamepadButton::DPadDown, Order::Step(IVec2::NEG_Y)),
    (KeyCode::ArrowUp, GamepadButton::DPadUp, Order::Step(IVec2::Y)),
    (KeyCode::Space, GamepadButton::South, Order::Pick),
];

/// Cells count from the bottom left, in the engines as in Bevy's world.
#[derive(Component)]
pub struct Cursor {
    pub cell: IVec2,
    size: IVec2,
}

/// The player chose the cell with this `x` and `y`.
#[derive(Message)]
pub struct Picked(pub u8, pub u8);

impl Cursor {
    pub fn new(width: u8, height: u8) -> Self {
        let size = IVec2::new(width.into(), height.into());
        let cell = size / 2;
        Self { cell, size }
    }

    /// The side of a cell.
    pub fn pitch(&self) -> f32 {
        SIDE / self.size.max_element() as f32
    }

    /// Where the middle of a cell is in the world.
    pub fn position(&self, x: u8, y: u8) -> Vec2 {
        MIDDLE + (Vec2::new(x.into(), y.into()) + 0.5 - self.size.as_vec2() / 2.0) * self.pitch()
    }

    pub fn xy(&self) -> (u8, u8) {
        (self.cell.x as u8, self.cell.y as u8)
    }

    fn cell_at(&self, position: Vec2) -> Option<IVec2> {
        let cell = (position - MIDDLE) / self.pitch() + self.size.as_vec2() / 2.0;
        Some(cell.floor().as_ivec2()).filter(|&cell| cell == self.nearest(cell))
    }

    fn nearest(&self, cell: IVec2) -> IVec2 {
        cell.clamp(IVec2::ZERO, self.size - 1)
    }

    fn pick(&self) -> Picked {
        let (x, y) = self.xy();
        Picked(x, y)
    }
}

#[derive(Component)]
struct Highlight;

pub fn plugin(app: &mut App) {
    let highlight = Sprite::from_color(Color::srgba(1.0, 1.0, 1.0, 0.35), Vec2::ONE);
    app.world_mut().spawn((Highlight, highlight));
    app.add_message::<Picked>()
        .add_systems(PreUpdate, (steer, point).chain().after(InputSystems))
        .add_systems(Update, draw);
}

fn steer(
    mut controls: Controls,
    state: Res<State<PlayState>>,
    mut cursor: Single<&mut Cursor>,
    mut picked: MessageWriter<Picked>,
) {
    for order in controls.presses(&BINDINGS) {
        match order {
            _ if *state != PlayState::Playing => {}
            Order::Step(step) => cursor.cell = cursor.nearest(cursor.cell + step),
            Order::Pick => _ = picked.write(cursor.pick()),
        }
    }
}

/// `WindowEvent`s keep their order, so a click does not land where the mouse went next.
fn point(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Option<Vec2>>,
    state: Res<State<PlayState>>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut cursor: Single<&mut Cursor>,
    mut picked: MessageWriter<Picked>,
) {
    let (camera, eye) = *camera;
    for event in events.read() {
        let is_click = match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = camera.viewport_to_world_2d(eye, moved.position).ok();
                false
            }
            WindowEvent::MouseButtonInput(click) => {
                click.button == MouseButton::Left && click.state.is_pressed()
            }
            _ => continue,
        };
        if *state == PlayState::Playing
            && let Some(cell) = mouse.and_then(|mouse| cursor.cell_at(mouse))
        {
            cursor.cell = cell;
            picked.write_batch(is_click.then(|| cursor.pick()));
        }
    }
}

fn draw(cursor: Single<&Cursor>, mut highlight: Single<&mut Transform, With<Highlight>>) {
    let (x, y) = cursor.xy();
    highlight.translation = cursor.position(x, y).extend(2.0);
    highlight.scale = Vec2::splat(cursor.pitch()).extend(1.0);
}
