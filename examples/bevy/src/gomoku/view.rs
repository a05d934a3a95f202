//! Draws the board, and keeps its stones from the messages alone.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::TextBounds;
use gomoku_core::{Event, Point};

use super::{BOT, Gomoku, GomokuMessage, PLAYER};
use crate::cursor::Cursor;
use crate::shell::label;

const HELP: &str = "Arrows, D-pad: move\nSpace, A, click: place\nBackspace, B: undo";

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draw;

#[derive(Component, Default, Deref, DerefMut)]
struct Stones(HashMap<Point, Entity>);

/// A dot on the last stone, or on the five that won.
#[derive(Component)]
struct Mark;

#[derive(Component)]
struct Panel;

#[derive(Resource)]
struct Looks {
    disc: Handle<Mesh>,
    black: Handle<ColorMaterial>,
    white: Handle<ColorMaterial>,
}

impl FromWorld for Looks {
    fn from_world(world: &mut World) -> Self {
        Self {
            disc: world.add_asset(Circle::new(0.46)),
            black: world.add_asset(Color::srgb_u8(22, 22, 26)),
            white: world.add_asset(Color::srgb_u8(244, 242, 235)),
        }
    }
}

pub fn plugin(app: &mut App) {
    let marks = mark.run_if(on_message::<GomokuMessage>);
    app.init_resource::<Looks>()
        .add_observer(spawn)
        .add_systems(Update, (follow, marks, write_panel).in_set(Draw));
}

fn spawn(added: On<Add, Gomoku>, mut commands: Commands, game: Single<(&Gomoku, &Cursor)>) {
    let (gomoku, cursor) = *game;
    let last = gomoku.game.board().size() - 1;
    let mut board = commands.entity(added.entity);
    board.insert(Stones::default());
    board.with_child((
        Panel,
        label("", 310.0, 120.0),
        TextBounds::new_horizontal(280.0),
    ));
    board.with_child(label(HELP, 310.0, -250.0));

    let mut rectangle = |from: Vec2, to: Vec2, margin: f32, color: Color, z: f32| {
        let sprite = Sprite::from_color(color, to - from + margin);
        board.with_child((
            sprite,
            Transform::from_translation(from.midpoint(to).extend(z)),
        ));
    };
    let at = |x, y| cursor.position(x, y);
    let (wood, ink) = (Color::srgb_u8(214, 170, 98), Color::srgb_u8(84, 60, 28));
    rectangle(at(0, 0), at(last, last), cursor.pitch(), wood, 0.0);
    for line in 0..=last {
        rectangle(at(line, 0), at(line, last), 1.5, ink, 1.0);
        rectangle(at(0, line), at(last, line), 1.5, ink, 1.0);
    }
}

fn follow(
    mut commands: Commands,
    mut messages: MessageReader<GomokuMessage>,
    looks: Res<Looks>,
    board: Single<(Entity, &Cursor, &mut Stones)>,
) {
    let (board, cursor, mut stones) = board.into_inner();
    for GomokuMessage(event) in messages.read() {
        match *event {
            Event::Placed { point, color, .. } => {
                let material = match color {
                    gomoku_core::Color::Black => &looks.black,
                    gomoku_core::Color::White => &looks.white,
                };
                let stone = commands.spawn((
                    Mesh2d(looks.disc.clone()),
                    MeshMaterial2d(material.clone()),
                    on(cursor, point, 3.0),
                    ChildOf(board),
                ));
                stones.insert(point, stone.id());
            }
            Event::TakenBack { point, .. } => {
                if let Some(stone) = stones.remove(&point) {
                    commands.entity(stone).despawn();
                }
            }
            _ => {}
        }
    }
}

fn mark(
    mut commands: Commands,
    board: Single<(Entity, &Gomoku, &Cursor)>,
    marks: Query<Entity, With<Mark>>,
) {
    let (board, Gomoku { game, .. }, cursor) = *board;
    for mark in &marks {
        commands.entity(mark).despawn();
    }
    let five = game.outcome().map(|outcome| outcome.winning_stones());
    for point in five.into_iter().flatten().chain(game.last_move()) {
        let dot = Sprite::from_color(Color::srgb_u8(230, 60, 60), Vec2::splat(0.25));
        commands.spawn((Mark, dot, on(cursor, point, 4.0), ChildOf(board)));
    }
}

/// Puts a shape that is drawn in units of a cell on `point`.
fn on(cursor: &Cursor, point: Point, z: f32) -> Transform {
    Transform::from_translation(cursor.position(point.x(), point.y()).extend(z))
        .with_scale(Vec2::splat(cursor.pitch()).extend(1.0))
}

fn write_panel(gomoku: Single<&Gomoku>, panel: Single<&mut Text2d, With<Panel>>) {
    let game = &gomoku.game;
    let mut text = String::from("Renju\n\n");
    for (name, seat) in [("You", PLAYER), ("Bot", BOT)] {
        if let Some(clock) = game.clock(seat) {
            text += &format!("{name} ({})  {clock}\n", game.color_of(seat));
        }
    }
    text += &match (game.outcome(), &gomoku.refusal) {
        (Some(outcome), _) => format!("\n{outcome}"),
        (None, Some(refusal)) => format!("\n{refusal}"),
        (None, None) => format!("\n{} to move", game.to_move()),
    };
    let panel = panel.into_inner();
    panel.map_unchanged(|panel| &mut panel.0).set_if_neq(text);
}
