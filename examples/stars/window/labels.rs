//! Words that rise from the board and fade.

use std::slice;

use stars_core::{ActionError, Cell, Event, Outcome};

/// In seconds.
pub const LABEL_TIME: f32 = 0.9;

#[derive(Default)]
pub struct Label {
    pub text: String,
    /// It starts among these, or with none in the middle of the board.
    pub cells: Vec<Cell>,
    pub is_bonus: bool,
    pub is_refusal: bool,
    pub age: f32,
}

impl Label {
    pub fn refusal(cell: Cell, cause: ActionError) -> Self {
        Self {
            text: examples::stars::refusal(&cause),
            cells: vec![cell],
            is_refusal: true,
            ..Self::default()
        }
    }

    /// All that the events of one moment have to tell.
    pub fn of(events: &[Event]) -> Option<Self> {
        let (mut label, mut parts, mut gain) = (Self::default(), Vec::new(), 0_u64);
        for event in events {
            let (cells, points) = match event {
                Event::Popped { cells, points, .. } => (&cells[..], *points),
                Event::Removed { cell, points, .. }
                | Event::Damaged { cell, points, .. }
                | Event::Collected { cell, points, .. } => (slice::from_ref(cell), *points),
                _ => (&[][..], 0),
            };
            label.cells.extend(cells);
            gain = gain.saturating_add(points);
            parts.push(match event {
                Event::TimeAdded { time, .. } => format!("+{} s", time.as_millis() as f32 / 1000.0),
                Event::BonusAwarded { points, .. } => format!("Bonus +{points}"),
                Event::Dealt { .. } => "New board".into(),
                Event::Shuffled { .. } => "Shuffle".into(),
                Event::GameOver {
                    outcome: Outcome::Won { .. },
                    ..
                } => "Won".into(),
                Event::GameOver { .. } => "Game over".into(),
                _ => continue,
            });
            label.is_bonus |= matches!(event, Event::TimeAdded { .. } | Event::BonusAwarded { .. });
        }
        if gain > 0 {
            parts.insert(0, format!("+{gain}"));
        }
        label.text = parts.join("   ");
        (!parts.is_empty()).then_some(label)
    }
}
