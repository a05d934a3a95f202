//! Words that rise from the board and fade.

use stars_core::{ActionError, Cell, Event, Events};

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

    /// All that the events of one move have to tell.
    pub fn of(events: &Events) -> Option<Self> {
        let (mut label, mut parts) = (Self::default(), Vec::new());
        for event in events {
            parts.push(match event {
                Event::Popped { cells, points, .. } => {
                    label.cells.clone_from(cells);
                    format!("+{points}")
                }
                Event::TimeAdded { time, .. } => format!("+{} s", time.as_millis() as f32 / 1000.0),
                Event::BonusAwarded { points, .. } => format!("Bonus +{points}"),
                Event::Dealt { .. } => "New board".into(),
                Event::GameOver { .. } => "Game over".into(),
                _ => continue,
            });
            label.is_bonus |= matches!(event, Event::TimeAdded { .. } | Event::BonusAwarded { .. });
        }
        label.text = parts.join("   ");
        (!parts.is_empty()).then_some(label)
    }
}
