//! Paints the fields from the game, and calls out its clears from the messages.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use tetris_core::{Cell, Event, Game, Orientation, Piece, Placement, Seat, Spin, Tile};

use super::{BOT, PLAYER, Tetris, TetrisMessage};
use crate::shell::label;

const PITCH: f32 = 22.0;
const HELP: &str = "Arrows: move, rotate   Z: rotate back   Space: drop   C: hold\n\
                    D-pad: move, drop   A, B: rotate   LB: hold";

/// A square of a seat's field, or of the hold and the preview beside it.
#[derive(Component)]
struct Square(Seat, IVec2);

#[derive(Component)]
struct Score(Seat);

#[derive(Component)]
struct Callout;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(Update, (paint, write_scores, call_out, fade));
}

fn middle(seat: Seat) -> f32 {
    if seat == PLAYER { -235.0 } else { 235.0 }
}

fn spawn(added: On<Add, Tetris>, mut commands: Commands) {
    commands.entity(added.entity).with_children(|parent| {
        parent.spawn(label(HELP, 0.0, -305.0));
        for seat in [PLAYER, BOT] {
            parent.spawn((Score(seat), label("", middle(seat), -250.0)));
            for at in (-5..15).flat_map(|x| (0..22).map(move |y| IVec2::new(x, y))) {
                let position = (at.as_vec2() - Vec2::new(4.5, 9.5)) * PITCH;
                parent.spawn((
                    Square(seat, at),
                    Sprite::from_color(Color::NONE, Vec2::splat(PITCH - 1.0)),
                    Transform::from_xyz(middle(seat) + position.x, position.y, 0.0),
                ));
            }
        }
    });
}

fn paint(tetris: Single<&Tetris, Changed<Tetris>>, mut squares: Query<(&Square, &mut Sprite)>) {
    let [player, bot] = [PLAYER, BOT].map(|seat| picture(tetris.game(seat)));
    for (Square(seat, at), mut sprite) in &mut squares {
        let picture = if *seat == PLAYER { &player } else { &bot };
        sprite.color = picture.get(at).copied().unwrap_or(Color::NONE);
    }
}

fn picture(game: &Game) -> HashMap<IVec2, Color> {
    let mut picture = HashMap::new();
    let at = |cell: Cell| IVec2::new(cell.x().into(), cell.y().into());
    let rules = game.rules();
    for cell in (0..rules.width()).flat_map(|x| (0..rules.height()).map(move |y| Cell::new(x, y))) {
        picture.insert(at(cell), Color::srgb_u8(34, 38, 52));
    }
    for (cell, tile) in game.board().tiles() {
        match tile {
            Tile::Piece(piece) => picture.insert(at(cell), color(piece)),
            _ => picture.insert(at(cell), Color::srgb_u8(120, 124, 136)),
        };
    }
    for y in 0..game.incoming_lines().min(rules.height().into()) {
        picture.insert(IVec2::new(10, y as i32), Color::srgb_u8(255, 60, 60));
    }

    let mut stamp = |placement: Placement, offset: IVec2, alpha: f32| {
        let color = color(placement.piece()).with_alpha(alpha);
        picture.extend(placement.cells().map(|cell| (at(cell) + offset, color)));
    };
    if let (Some(ghost), Some(piece)) = (game.landing(), game.piece()) {
        stamp(ghost, IVec2::ZERO, 0.2);
        stamp(piece, IVec2::ZERO, 1.0);
    }
    let at_rest = |piece| Placement::new(piece, Orientation::North, Cell::new(0, 0));
    if let Some(held) = game.held() {
        stamp(at_rest(held), IVec2::new(-5, 18), 1.0);
    }
    for (place, piece) in (0..).zip(game.preview()) {
        stamp(at_rest(piece), IVec2::new(11, 18 - 3 * place), 1.0);
    }
    picture
}

fn color(piece: Piece) -> Color {
    let hue = match piece.color() {
        Piece::Z => 0.0,
        Piece::L => 28.0,
        Piece::O => 52.0,
        Piece::S => 120.0,
        Piece::I => 185.0,
        Piece::J => 225.0,
        _ => 285.0,
    };
    Color::hsl(hue, 0.75, 0.58)
}

fn write_scores(tetris: Single<&Tetris>, mut scores: Query<(&Score, &mut Text2d)>) {
    for (&Score(seat), text) in &mut scores {
        let name = if seat == PLAYER { "You" } else { "Bot" };
        let won = if tetris.has_won(seat) { " won" } else { "" };
        let (score, lines) = (tetris.game(seat).score(), tetris.game(seat).lines());
        let line = format!("{name}{won}: {score} points, {lines} lines");
        text.map_unchanged(|text| &mut text.0).set_if_neq(line);
    }
}

fn call_out(mut commands: Commands, mut messages: MessageReader<TetrisMessage>) {
    for message in messages.read() {
        if let Event::Locked { lines, spin, .. } = message.event
            && lines > 0
        {
            let spin = if spin == Spin::None { "" } else { "T-spin " };
            let clear = ["single", "double", "triple", "tetris"][usize::from(lines.min(4)) - 1];
            let text = format!("{spin}{clear}").to_uppercase();
            commands.spawn((Callout, label(&text, middle(message.seat), 100.0)));
        }
    }
}

fn fade(
    mut commands: Commands,
    time: Res<Time>,
    mut callouts: Query<(Entity, &mut TextColor), With<Callout>>,
) {
    for (entity, mut color) in &mut callouts {
        let alpha = color.alpha() - time.delta_secs();
        color.set_alpha(alpha.max(0.0));
        if alpha <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
