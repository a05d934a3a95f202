//! Where things stand, on a desktop and on a phone.

use examples::window::{Canvas, Controls};
use macroquad::prelude::Rect;

pub fn well(canvas: &Canvas) -> Rect {
    canvas.either(
        Rect::new(16.0, 92.0, 552.0, 552.0),
        Rect::new(0.0, 68.0, 390.0, 438.0),
    )
}

/// The cards above the well, each with its share of the width.
pub fn cards<const N: usize>(canvas: &Canvas, shares: [f32; N]) -> [Rect; N] {
    let (row, gap) = canvas.either(
        (Rect::new(16.0, 16.0, 552.0, 64.0), 12.0),
        (Rect::new(6.0, 2.0, 378.0, 60.0), 6.0),
    );
    let mut x = row.x;
    shares.map(|share| {
        let card = Rect {
            x,
            w: share * (row.w + gap) - gap,
            ..row
        };
        x = card.right() + gap;
        card
    })
}

/// Controls from `top` down beside the well; or on a phone, `count` of them in a `row` of the
/// `rows` under it.
pub fn controls(canvas: &Canvas, top: f32, (row, rows): (u8, u8), count: usize) -> Controls<'_> {
    let pitch = 150.0 / f32::from(rows.max(3));
    let under = Rect::new(6.0, 512.0 + pitch * f32::from(row), 378.0, pitch - 6.0);
    canvas.either(
        Controls::column(canvas, Rect::new(584.0, top, 176.0, 38.0), 8.0),
        Controls::grid(canvas, under, 6.0, count),
    )
}
