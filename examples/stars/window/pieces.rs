//! How boosters, obstacles and covers look. No two differ by colour alone.

use std::f32::consts::TAU;

use examples::window::{Align, Canvas, mix, palette};
use macroquad::prelude::*;
use stars_core::{Booster, Kind, Obstacle, Piece, Place, Rules};

use crate::pen::Pen;
use crate::tile;

const STEEL: Color = Color::from_hex(0xd5dbea);
const GLEAM: Color = Color::new(1.0, 1.0, 1.0, 0.6);
const WOOD: Color = Color::from_hex(0xc98a4b);
const ICE: Color = Color::from_hex(0xcdefff);
const MIDDLE: (f32, f32) = (0.0, 0.0);

fn dark(color: Color) -> Color {
    mix(color, BLACK, 0.42)
}

/// The colour of its sparks.
pub fn color(piece: Piece) -> Color {
    match piece {
        Piece::Tile(kind) => tile::color(kind),
        Piece::Obstacle(it) if it.sign() == 'x' => WOOD,
        Piece::Obstacle(it) => it.kind().map_or(STEEL, tile::color),
        _ => palette::ACCENT,
    }
}

/// A cover is drawn as the obstacle that it is.
pub fn draw(canvas: &Canvas, rules: &Rules, piece: Piece, pen: Pen, lit: bool) {
    match piece {
        Piece::Tile(kind) => tile::draw(kind, pen.center, pen.side, lit, pen.alpha),
        Piece::Booster(it) => {
            pen.disc(MIDDLE, 0.96, WHITE.with_alpha(if lit { 0.45 } else { 0.1 }));
            booster(it, pen);
        }
        Piece::Obstacle(it) => obstacle(canvas, rules, it, pen),
        _ => {}
    }
}

fn booster(booster: Booster, pen: Pen) {
    match booster {
        Booster::Rocket => rocket(pen),
        Booster::UprightRocket => rocket(Pen {
            heading: Vec2::NEG_Y,
            ..pen
        }),
        Booster::ColorBomb(kind) => {
            pen.disc(MIDDLE, 0.9, WHITE);
            for (step, dot) in (0..8).filter_map(|step| Some((step, Kind::new(step % 5)?))) {
                let at = Vec2::from_angle(f32::from(step) / 8.0 * TAU) * 0.72;
                pen.disc(at.into(), 0.13, tile::color(dot));
            }
            pen.disc(MIDDLE, 0.54, tile::color(kind));
            tile::shape(kind, pen.center, pen.side * 0.2, pen.ink(WHITE));
        }
        _ => {
            pen.line(&[(0.3, -0.35), (0.5, -0.62), (0.7, -0.68)], 0.16, STEEL);
            pen.disc((0.74, -0.7), 0.2, palette::ORANGE);
            pen.disc((0.74, -0.7), 0.1, palette::YELLOW);
            pen.disc((-0.06, 0.12), 0.74, STEEL);
            pen.disc((-0.06, 0.12), 0.66, Color::from_hex(0x2b3048));
            pen.oval((-0.3, -0.15), (0.17, 0.13), GLEAM);
        }
    }
}

/// It flies along the pen's heading.
pub fn rocket(pen: Pen) {
    pen.fill(
        &[(-0.98, 0.0), (-0.55, -0.22), (-0.55, 0.22)],
        palette::ORANGE,
    );
    for side in [-1.0, 1.0] {
        pen.fill(
            &[(-0.6, 0.0), (-0.75, 0.62 * side), (-0.05, 0.3 * side)],
            palette::RED,
        );
    }
    pen.fill(
        &[(-0.6, -0.3), (0.4, -0.34), (0.4, 0.34), (-0.6, 0.3)],
        WHITE,
    );
    pen.fill(
        &[
            (0.96, 0.0),
            (0.7, -0.24),
            (0.4, -0.34),
            (0.4, 0.34),
            (0.7, 0.24),
        ],
        palette::RED,
    );
    pen.disc((0.05, 0.0), 0.17, palette::BLUE);
}

fn obstacle(canvas: &Canvas, rules: &Rules, it: Obstacle, pen: Pen) {
    let place = rules.obstacle(it.sign()).map(|declared| declared.place());
    match (it.sign(), place) {
        (_, Some(Place::Tight)) => cage(pen),
        ('b', Some(Place::Loose)) => {
            pen.disc(MIDDLE, 0.95, ICE.with_alpha(0.3));
            pen.ring(0.88, 0.1, ICE);
            pen.oval((-0.42, -0.5), (0.2, 0.12), WHITE);
        }
        (_, Some(Place::Loose)) => {
            pen.slab(
                MIDDLE,
                (0.98, 0.98),
                0.12,
                ICE.with_alpha(if it.hp() > 1 { 0.45 } else { 0.28 }),
            );
            pen.line(
                &[
                    (-0.95, -0.92),
                    (0.92, -0.92),
                    (0.92, 0.92),
                    (-0.92, 0.92),
                    (-0.92, -0.92),
                ],
                0.12,
                ICE,
            );
            pen.line(&[(-0.8, -0.3), (-0.3, -0.8)], 0.12, WHITE);
            pen.line(&[(-0.8, 0.05), (0.05, -0.8)], 0.05, WHITE);
        }
        ('o' | 'c', _) => balloon(it.kind(), pen),
        ('v', _) => vase(pen),
        ('p', _) => pinata(pen),
        ('d', _) => duck(pen),
        ('x', _) => wooden_crate(pen),
        ('s', _) => stone(pen),
        ('w', _) => wall(pen),
        // A level's own: round if it falls, and with its sign.
        (sign, _) => {
            let radius = if place == Some(Place::Falls) {
                0.9
            } else {
                0.1
            };
            pen.slab(MIDDLE, (0.9, 0.9), radius, color(Piece::Obstacle(it)));
            write(canvas, &sign.to_string(), pen, MIDDLE, 0.6, palette::WELL);
        }
    }
    if let Some(kind) = it.kind().filter(|_| it.sign() != 'c') {
        tile::draw(kind, pen.at((-0.6, 0.6)), pen.side * 0.4, false, pen.alpha);
    }
    if it.hp() > 1 {
        pen.disc((0.6, 0.6), 0.38, palette::WELL);
        write(canvas, &it.hp().to_string(), pen, (0.6, 0.6), 0.32, WHITE);
    }
}

/// Glyphs are kept for each size, so a piece that grows or shrinks gets only a few.
fn write(canvas: &Canvas, text: &str, pen: Pen, at: (f32, f32), part_of_side: f32, color: Color) {
    let size = (pen.side * part_of_side / 2.0).round() * 2.0;
    canvas.text(
        text,
        pen.at(at),
        size.max(2.0),
        pen.ink(color),
        Align::Center,
    );
}

fn balloon(kind: Option<Kind>, pen: Pen) {
    let color = kind.map_or(palette::PINK, tile::color);
    pen.line(&[(0.0, 0.6), (0.14, 0.8), (-0.04, 0.98)], 0.06, STEEL);
    pen.fill(&[(0.0, 0.45), (-0.17, 0.72), (0.17, 0.72)], dark(color));
    pen.oval((0.0, -0.17), (0.66, 0.76), color);
    pen.oval((-0.3, -0.52), (0.13, 0.18), GLEAM);
    if let Some(kind) = kind {
        tile::shape(
            kind,
            pen.at((0.0, -0.12)),
            pen.side * 0.2,
            pen.ink(dark(color)),
        );
    }
}

fn vase(pen: Pen) {
    let clay = Color::from_hex(0x2fb8a8);
    pen.slab((0.0, 0.8), (0.38, 0.1), 0.05, dark(clay));
    pen.fill(
        &[(-0.36, -0.8), (0.36, -0.8), (0.2, -0.3), (-0.2, -0.3)],
        clay,
    );
    pen.slab((0.0, -0.8), (0.48, 0.11), 0.1, dark(clay));
    pen.oval((0.0, 0.2), (0.7, 0.6), clay);
    pen.line(
        &[
            (-0.64, 0.2),
            (-0.32, 0.0),
            (0.0, 0.28),
            (0.32, 0.0),
            (0.64, 0.2),
        ],
        0.11,
        WHITE,
    );
}

fn pinata(pen: Pen) {
    let colors = [palette::PINK, palette::CYAN, palette::ORANGE];
    for (step, color) in (0_u8..6).zip(colors.into_iter().cycle()) {
        let heading = Vec2::from_angle((f32::from(step) + 0.5) / 6.0 * TAU);
        Pen { heading, ..pen }.fill(&[(1.0, 0.0), (0.35, -0.3), (0.35, 0.3)], color);
    }
    for (radius, color) in [(0.55, palette::PINK), (0.38, WHITE), (0.2, palette::CYAN)] {
        pen.disc(MIDDLE, radius, color);
    }
}

fn duck(pen: Pen) {
    let down = Color::from_hex(0xffe45c);
    pen.fill(&[(-0.92, -0.12), (-0.3, 0.2), (-0.6, 0.6)], down);
    pen.oval((-0.05, 0.4), (0.76, 0.48), down);
    pen.fill(
        &[(0.98, -0.28), (0.55, -0.5), (0.55, -0.14)],
        palette::ORANGE,
    );
    pen.disc((0.24, -0.38), 0.44, down);
    pen.disc((0.36, -0.48), 0.08, palette::WELL);
    pen.oval((-0.15, 0.4), (0.38, 0.2), mix(down, palette::ORANGE, 0.5));
}

fn wooden_crate(pen: Pen) {
    pen.slab(MIDDLE, (0.94, 0.94), 0.1, WOOD);
    pen.slab(MIDDLE, (0.7, 0.7), 0.0, dark(WOOD));
    for side in [-1.0, 1.0] {
        pen.line(&[(-0.72, -0.72 * side), (0.72, 0.72 * side)], 0.24, WOOD);
    }
}

fn stone(pen: Pen) {
    let outline = [
        (-0.92, 0.6),
        (-0.8, -0.4),
        (-0.3, -0.88),
        (0.5, -0.8),
        (0.94, -0.1),
        (0.86, 0.7),
        (0.4, 0.9),
        (-0.55, 0.9),
    ];
    pen.fill(&outline, palette::GREY);
    pen.fill(
        &[(0.15, -0.15), outline[1], outline[2], outline[3]],
        mix(palette::GREY, WHITE, 0.3),
    );
    pen.fill(
        &[(0.15, -0.15), outline[4], outline[5], outline[6]],
        mix(palette::GREY, BLACK, 0.25),
    );
}

fn wall(pen: Pen) {
    let brick = Color::from_hex(0x565f80);
    pen.slab(MIDDLE, (1.0, 1.0), 0.0, dark(brick));
    for y in [-0.66, 0.66] {
        pen.slab((-0.5, y), (0.45, 0.28), 0.05, brick);
        pen.slab((0.5, y), (0.45, 0.28), 0.05, brick);
    }
    for (x, half) in [(-0.77, 0.2), (0.0, 0.45), (0.77, 0.2)] {
        pen.slab((x, 0.0), (half, 0.28), 0.05, brick);
    }
}

fn cage(pen: Pen) {
    for (grow, color) in [(0.04, palette::WELL), (0.0, STEEL)] {
        for x in [-0.86, -0.4, 0.4, 0.86] {
            pen.slab((x, 0.0), (0.055 + grow, 0.9), 0.05, color);
        }
        for y in [-0.86, 0.86] {
            pen.slab((0.0, y), (0.94 + grow, 0.08 + grow), 0.08, color);
        }
    }
}
