//! What came of the last key or click, in a line for the panel.

use std::time::Duration;

use examples::stars::refusal;
use ratatui::style::Stylize;
use ratatui::text::Line;
use stars_core::{ActionError, Cell, Event, PowerUp};

use crate::hint::Advice;

pub enum Notice {
    /// With the cell that was aimed at.
    Refused(Cell, ActionError),
    Popped {
        size: usize,
        points: u64,
    },
    Used(PowerUp),
    TimeBonus(Duration),
    EndBonus(u64),
    Dealt,
    Shuffled,
    Undone,
    Thinking,
    Advice(Advice),
}

impl Notice {
    pub fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Popped {
                ref cells, points, ..
            } => Self::Popped {
                size: cells.len(),
                points,
            },
            Event::PowerUpUsed { power_up, .. } => Self::Used(power_up),
            Event::TimeAdded { time, .. } => Self::TimeBonus(time),
            Event::BonusAwarded { points, .. } => Self::EndBonus(points),
            Event::Dealt { .. } => Self::Dealt,
            Event::Shuffled { .. } => Self::Shuffled,
            Event::Undone { .. } => Self::Undone,
            _ => return None,
        })
    }

    pub fn line(&self) -> Line<'static> {
        let span = match self {
            Self::Refused(_, cause) => format!("× {}", refusal(cause)).red(),
            Self::Popped { size, points } => format!("Popped {size}: +{points}").green(),
            Self::Used(power_up) => format!("Used a {power_up}").green(),
            Self::TimeBonus(time) => format!("★ Bonus: +{:.2} s", time.as_secs_f32()).yellow(),
            Self::EndBonus(points) => format!("★ Bonus: +{points}").yellow(),
            Self::Dealt => "A new board".cyan(),
            Self::Shuffled => "Shuffled".cyan(),
            Self::Undone => "Move taken back".cyan(),
            Self::Thinking => "Looking for a hint…".cyan(),
            Self::Advice(Advice { points, .. }) => match points {
                Some(points) => format!("Hint: {points} more in reach").cyan(),
                None => "Hint: pop here".cyan(),
            },
        };
        span.bold().into()
    }
}
