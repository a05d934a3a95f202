//! A frame's clicks and touches. Positions are in the window's units, whatever its density.

use std::collections::{HashSet, VecDeque};

use macroquad::miniquad::TouchPhase;
use macroquad::prelude::Vec2;

/// A double click comes within so many seconds and units.
const DOUBLE_CLICK: (f64, f32) = (0.5, 16.0);

/// What a finger does while it is the only one on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Moved,
    Up,
    /// Another finger came, as for a pinch, or the system took over.
    Cancelled,
}

/// A mouse clicks where its button goes down. A finger clicks where it lifts, so that its aim can be
/// corrected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Click {
    pub from: Vec2,
    pub at: Vec2,
    /// The frame in which it came, which on a slow machine is long before its turn.
    time: f64,
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// The mouse, or a lone finger.
    pub at: Option<Vec2>,
    pub click: Option<Click>,
    pub touches: Vec<(Touch, Vec2)>,
    /// A frame takes one click, and the others wait.
    clicks: VecDeque<Click>,
    /// When and where a button was clicked that takes a double click for one.
    single: Option<(f64, Vec2)>,
    /// The time of this frame, in seconds.
    pub now: f64,
    fingers: HashSet<u64>,
    /// Where the finger came down that has been alone ever since.
    lone_from: Option<Vec2>,
}

impl Pointer {
    /// Takes this frame's click, once its events are in.
    pub fn next_click(&mut self) {
        let is_double = |click: &Click| {
            self.single.is_some_and(|(then, there)| {
                click.time - then < DOUBLE_CLICK.0 && click.at.distance(there) < DOUBLE_CLICK.1
            })
        };
        self.click = self.clicks.pop_front().filter(|click| !is_double(click));
    }

    /// If this frame's click is the first half of a double click, the second does nothing.
    pub fn ignore_double_click(&mut self) {
        self.single = self.click.map(|click| (click.time, click.at));
    }

    pub fn press(&mut self, at: Vec2) {
        self.at = Some(at);
        self.clicks.push_back(Click {
            from: at,
            at,
            time: self.now,
        });
    }

    pub fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        match phase {
            TouchPhase::Started => drop(self.fingers.insert(finger)),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => drop(self.fingers.remove(&finger)),
        }
        let touch = match (phase, self.lone_from) {
            (TouchPhase::Started, _) if self.fingers.len() == 1 => {
                self.lone_from = Some(at);
                Touch::Down
            }
            (_, None) => return,
            (TouchPhase::Moved, _) => Touch::Moved,
            (TouchPhase::Ended, Some(from)) => {
                self.clicks.push_back(Click {
                    from,
                    at,
                    time: self.now,
                });
                Touch::Up
            }
            (TouchPhase::Started | TouchPhase::Cancelled, _) => Touch::Cancelled,
        };
        self.at = matches!(touch, Touch::Down | Touch::Moved).then_some(at);
        self.lone_from = self.at.and(self.lone_from);
        self.touches.push((touch, at));
    }

    /// For when fingers may lift unreported.
    pub fn forget_fingers(&mut self) {
        for finger in self.fingers.clone() {
            self.touch(TouchPhase::Cancelled, finger, Vec2::ZERO);
        }
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancelled, Ended, Moved, Started};

    use super::*;

    fn clicked_at(pointer: &mut Pointer, now: f64) -> Option<f32> {
        pointer.now = now;
        pointer.next_click();
        pointer.click.map(|click| click.at.x)
    }

    fn touched(events: &[(TouchPhase, u64, f32)]) -> Pointer {
        let mut pointer = Pointer::default();
        for &(phase, finger, at) in events {
            pointer.touch(phase, finger, Vec2::splat(at));
        }
        pointer
    }

    #[test]
    fn each_click_lands_where_the_button_went_down() {
        let mut pointer = Pointer::default();
        pointer.press(Vec2::splat(10.0));
        pointer.press(Vec2::splat(60.0));
        pointer.at = Some(Vec2::splat(110.0));
        let clicks = [0.0, 0.016, 0.032].map(|now| clicked_at(&mut pointer, now));
        assert_eq!(clicks, [Some(10.0), Some(60.0), None]);
    }

    #[test]
    fn a_double_click_on_a_button_is_one_action() {
        for (later, at, counts) in [(0.2, 12.0, false), (0.2, 60.0, true), (0.7, 10.0, true)] {
            let mut pointer = Pointer::default();
            pointer.press(Vec2::splat(10.0));
            pointer.next_click();
            pointer.ignore_double_click();
            pointer.now = later;
            pointer.press(Vec2::splat(at));
            let click = clicked_at(&mut pointer, later + 1.0);
            assert_eq!(click.is_some(), counts, "{later} s later at {at}");
        }
    }

    #[test]
    fn a_finger_clicks_where_it_lifts_and_takes_its_highlight_along() {
        let mut pointer = touched(&[(Started, 1, 10.0), (Moved, 1, 40.0)]);
        assert_eq!(pointer.at, Some(Vec2::splat(40.0)));
        assert_eq!(clicked_at(&mut pointer, 0.0), None);
        pointer.touch(Ended, 1, Vec2::splat(42.0));
        assert_eq!(pointer.at, None);
        assert_eq!(clicked_at(&mut pointer, 0.1), Some(42.0));
    }

    #[test]
    fn a_pinch_is_no_click_and_the_next_tap_is_one() {
        let pinch = [
            (Started, 1),
            (Started, 2),
            (Ended, 2),
            (Moved, 1),
            (Ended, 1),
        ];
        for gesture in [&pinch[..], &[(Started, 1), (Cancelled, 1)]] {
            let mut events = Vec::from_iter(gesture.iter().map(|&(phase, id)| (phase, id, 10.0)));
            events.extend([(Started, 3, 70.0), (Ended, 3, 70.0)]);
            assert_eq!(clicked_at(&mut touched(&events), 0.0), Some(70.0));
        }
    }
}
