//! Shapes, colours and easing.

use std::f32::consts::FRAC_PI_2;

use macroquad::prelude::*;

use super::palette;

/// The sides of a polygon that passes for a circle.
pub const CIRCLE_SIDES: u8 = 40;
const PANEL_RADIUS: f32 = 10.0;

/// Starts slowly. `t` is clamped to 0..=1.
pub fn ease_in(t: f32) -> f32 {
    t.clamp(0.0, 1.0).powi(2)
}

/// Ends slowly. `t` is clamped to 0..=1.
pub fn ease_out(t: f32) -> f32 {
    1.0 - ease_in(1.0 - t)
}

/// The colour that lies `t` of the way from one to the other.
pub fn mix(from: Color, to: Color, t: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), t.clamp(0.0, 1.0)))
}

/// `rect` with every side moved in.
pub fn inset(rect: Rect, by: f32) -> Rect {
    Rect::new(
        rect.x + by,
        rect.y + by,
        rect.w - 2.0 * by,
        rect.h - 2.0 * by,
    )
}

/// The rectangle of `size` around `center`.
pub fn centered(center: Vec2, size: Vec2) -> Rect {
    let corner = center - size / 2.0;
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// A filled circle, rounder than macroquad's own.
pub fn disc(center: Vec2, radius: f32, color: Color) {
    draw_poly(center.x, center.y, CIRCLE_SIDES, radius, 0.0, color);
}

/// An X that reaches `arm` to each side.
pub fn cross(Vec2 { x, y }: Vec2, arm: f32, thickness: f32, color: Color) {
    draw_line(x - arm, y - arm, x + arm, y + arm, thickness, color);
    draw_line(x - arm, y + arm, x + arm, y - arm, thickness, color);
}

/// The card behind a group of things.
pub fn panel(rect: Rect) {
    rounded(rect, PANEL_RADIUS, palette::PANEL);
}

/// A filled rectangle with round corners. No part is drawn twice, so `color` may be translucent.
pub fn rounded(rect: Rect, radius: f32, color: Color) {
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let core = inset(rect, radius);
    let centres = [
        (core.right(), core.bottom()),
        (core.left(), core.bottom()),
        (core.left(), core.top()),
        (core.right(), core.top()),
    ];
    let steps = (radius as u16).clamp(2, 8);
    let mut vertices = Vec::new();
    for (quarter, (x, y)) in centres.into_iter().enumerate() {
        vertices.extend((0..=steps).map(|step| {
            let angle = (quarter as f32 + f32::from(step) / f32::from(steps)) * FRAC_PI_2;
            let (sin, cos) = angle.sin_cos();
            Vertex::new(x + radius * cos, y + radius * sin, 0.0, 0.0, 0.0, color)
        }));
    }
    let fan = (2..vertices.len() as u16).flat_map(|index| [0, index - 1, index]);
    draw_mesh(&Mesh {
        indices: fan.collect(),
        vertices,
        texture: None,
    });
}
