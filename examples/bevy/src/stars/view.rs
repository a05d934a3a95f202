//! Keeps the tiles from the messages alone, and lets them fall.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use stars_core::{Cell, Event, Kind};

use super::{Stars, StarsMessage};
use crate::cursor::Cursor;
use crate::shell::label;

const CELLS_PER_SECOND: f32 = 14.0;
const HELP: &str = "Arrows, D-pad: move\nSpace, A, click: pop\nTab, Y: hint";

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draw;

/// Each tile by the cell that it has in the game. On the screen it may still be on its way there.
#[derive(Component, Default, Deref, DerefMut)]
struct Tiles(HashMap<Cell, Entity>);

#[derive(Component)]
struct Panel;

/// A shape and a colour for each kind.
#[derive(Resource)]
struct Looks(Vec<(Mesh2d, MeshMaterial2d<ColorMaterial>)>);

impl FromWorld for Looks {
    fn from_world(world: &mut World) -> Self {
        let shapes: [(Mesh, f32); 7] = [
            (Circle::new(0.4).into(), 0.0),
            (RegularPolygon::new(0.46, 3).into(), 28.0),
            (Rhombus::new(0.9, 0.9).into(), 55.0),
            (Rectangle::new(0.7, 0.7).into(), 120.0),
            (Annulus::new(0.22, 0.4).into(), 185.0),
            (RegularPolygon::new(0.43, 5).into(), 225.0),
            (Capsule2d::new(0.22, 0.4).into(), 295.0),
        ];
        let looks = shapes.map(|(shape, hue)| {
            let material = world.add_asset(Color::hsl(hue, 0.75, 0.6));
            (Mesh2d(world.add_asset(shape)), MeshMaterial2d(material))
        });
        Self(looks.into())
    }
}

impl Looks {
    fn tile(&self, kind: Kind, position: Vec2) -> impl Bundle {
        let look = self.0[usize::from(kind.index()) % self.0.len()].clone();
        (look, Transform::from_translation(position.extend(3.0)))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Looks>()
        .add_observer(spawn)
        .add_systems(Update, (follow, fall, write_panel).chain().in_set(Draw));
}

fn spawn(
    added: On<Add, Stars>,
    mut commands: Commands,
    looks: Res<Looks>,
    game: Single<(&Stars, &Cursor)>,
) {
    let (stars, cursor) = *game;
    let mut tiles = Tiles::default();
    for (cell, kind) in stars.board().tiles() {
        let tile = looks.tile(kind, cursor.position(cell.x(), cell.y()));
        tiles.insert(cell, commands.spawn((tile, ChildOf(added.entity))).id());
    }
    let mut board = commands.entity(added.entity);
    board.insert(tiles);
    board.with_child((Panel, label("", 310.0, 120.0)));
    board.with_child(label(HELP, 310.0, -250.0));
}

/// These are all the events by which the timed rules change the board.
fn follow(
    mut commands: Commands,
    mut messages: MessageReader<StarsMessage>,
    looks: Res<Looks>,
    board: Single<(Entity, &Cursor, &mut Tiles)>,
) {
    let (parent, cursor, mut tiles) = board.into_inner();
    for StarsMessage(event) in messages.read() {
        let (mut gone, mut new) = (Vec::new(), Vec::new());
        match event {
            Event::Popped { cells, .. } => {
                gone.extend(cells.iter().filter_map(|at| tiles.remove(at)))
            }
            Event::Fell { from, to, .. } => {
                let tile = tiles.remove(from);
                tiles.extend(tile.map(|tile| (*to, tile)));
            }
            Event::Entered {
                cell, kind, from_y, ..
            } => new.push((*cell, *kind, *from_y)),
            Event::Dealt { board, .. } => {
                gone.extend(tiles.drain().map(|(_, tile)| tile));
                new.extend(board.tiles().map(|(cell, kind)| (cell, kind, cell.y())));
            }
            _ => {}
        }
        for tile in gone {
            commands.entity(tile).despawn();
        }
        for (cell, kind, from_y) in new {
            let tile = looks.tile(kind, cursor.position(cell.x(), from_y));
            tiles.insert(cell, commands.spawn((tile, ChildOf(parent))).id());
        }
    }
}

/// Also swells the group under the cursor.
fn fall(
    time: Res<Time>,
    board: Single<(&Stars, &Cursor, &Tiles)>,
    mut transforms: Query<&mut Transform>,
) -> Result {
    let (stars, cursor, tiles) = *board;
    let (x, y) = cursor.xy();
    let group = stars.cells_at(Cell::new(x, y));
    let step = CELLS_PER_SECOND * cursor.pitch() * time.delta_secs();
    for (cell, &tile) in tiles.iter() {
        let mut transform = transforms.get_mut(tile)?;
        let home = cursor.position(cell.x(), cell.y()).extend(3.0);
        transform.translation = transform.translation.move_towards(home, step);
        let size = if group.contains(cell) { 1.15 } else { 0.9 };
        transform.scale = Vec2::splat(size * cursor.pitch()).extend(1.0);
    }
    Ok(())
}

fn write_panel(stars: Single<&Stars>, panel: Single<&mut Text2d, With<Panel>>) {
    let seconds = stars.time_left().unwrap_or_default().as_secs_f32().ceil();
    let text = format!(
        "Pop three or more\n\n{} points\n{seconds} s left",
        stars.score()
    );
    let panel = panel.into_inner();
    panel.map_unchanged(|panel| &mut panel.0).set_if_neq(text);
}
