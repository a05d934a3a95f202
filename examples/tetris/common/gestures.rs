//! Plays tetris with one finger: drag to move, tap to turn, flick down to drop and up to hold.

use macroquad::prelude::Vec2;
use tetris_core::{Action, Turn};

use crate::window::Touch;

/// A finger that strays no more than this many cells is a tap.
const TAP: f32 = 0.5;
/// A flick goes this many cells up or down, within this many seconds.
const FLICK: (f32, f64) = (2.0, 0.3);

/// The finger on the screen, if there is one. Positions are in cells from the middle of the well,
/// with `y` downwards.
#[derive(Debug, Default)]
pub struct Gestures(Option<Drag>);

#[derive(Debug)]
struct Drag {
    start: Vec2,
    is_tap: bool,
    /// The piece has followed the finger this far.
    anchor: Vec2,
    /// When and at what height the finger was last at rest or went sideways.
    level: (f64, f32),
}

impl Gestures {
    /// What a touch at `now` seconds asks of the piece.
    pub fn follow(&mut self, touch: Touch, at: Vec2, now: f64) -> Vec<Action> {
        match touch {
            Touch::Down => {
                self.0 = Some(Drag {
                    start: at,
                    is_tap: true,
                    anchor: at,
                    level: (now, at.y),
                });
                Vec::new()
            }
            Touch::Moved => self.0.as_mut().map_or(Vec::new(), |it| it.go(at, now)),
            Touch::Up => Vec::from_iter(self.0.take().and_then(|drag| drag.end(at, now))),
            Touch::Cancelled => {
                self.forget();
                Vec::new()
            }
        }
    }

    /// For when the piece has locked: the rest of the gesture is not meant for the next.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

impl Drag {
    fn go(&mut self, at: Vec2, now: f64) -> Vec<Action> {
        self.is_tap &= at.distance(self.start) <= TAP;
        let moved = at - self.anchor;
        let cells = moved.trunc();
        // The slant of a thumb on its way down does not move the piece aside, nor the reverse.
        if moved.x.abs() > moved.y.abs() && cells.x != 0.0 {
            self.anchor = at.with_x(self.anchor.x + cells.x);
            self.level = (now, at.y);
            let shift = if cells.x < 0.0 {
                Action::Left
            } else {
                Action::Right
            };
            return vec![shift; cells.x.abs() as usize];
        }
        if (at.y - self.level.1).abs() < TAP {
            self.level.0 = now;
        }
        if cells.y != 0.0 {
            self.anchor = at.with_y(self.anchor.y + cells.y);
        }
        vec![Action::SoftDrop; cells.y.max(0.0) as usize]
    }

    fn end(self, at: Vec2, now: f64) -> Option<Action> {
        let (fall, is_quick) = (at.y - self.level.1, now - self.level.0 <= FLICK.1);
        if self.is_tap && at.distance(self.start) <= TAP {
            let turn = if at.x < 0.0 {
                Turn::Anticlockwise
            } else {
                Turn::Clockwise
            };
            Some(Action::Rotate(turn))
        } else if fall <= -FLICK.0 {
            Some(Action::Hold)
        } else {
            (fall >= FLICK.0 && is_quick).then_some(Action::HardDrop)
        }
    }
}

#[cfg(test)]
mod tests {
    use Action::{HardDrop, Hold, Left, Right, Rotate, SoftDrop};

    use super::*;

    /// A finger that passes through `path`, taking `pace` seconds from each point to the next.
    fn played(path: &[(f32, f32)], pace: f64) -> Vec<Action> {
        let (mut gestures, mut actions) = (Gestures::default(), Vec::new());
        let mut now = 0.0;
        gestures.follow(Touch::Down, path[0].into(), now);
        for &at in &path[1..] {
            now += pace;
            actions.extend(gestures.follow(Touch::Moved, at.into(), now));
        }
        actions.extend(gestures.follow(Touch::Up, path[path.len() - 1].into(), now));
        actions
    }

    #[test]
    fn a_finger_moves_turns_drops_and_holds() {
        assert_eq!(
            played(&[(2.0, 0.0), (2.2, 0.1)], 0.05),
            [Rotate(Turn::Clockwise)]
        );
        assert_eq!(played(&[(-2.0, 0.0)], 0.05), [Rotate(Turn::Anticlockwise)]);
        let there_and_back = [(0.0, 0.0), (2.1, 0.9), (0.9, 1.6)];
        assert_eq!(played(&there_and_back, 0.05), [Right, Right, Left]);
        assert_eq!(played(&[(0.0, 0.0), (0.3, -3.0)], 0.1), [Hold]);
        let slanting = [(0.0, 0.0), (0.7, 1.1), (1.4, 2.2)];
        assert_eq!(played(&slanting, 0.05), [SoftDrop, SoftDrop, HardDrop]);
        assert_eq!(played(&slanting, 0.4), [SoftDrop, SoftDrop]);
    }
}
