//! What Yixin-Board shows of a search.

use std::time::Duration;

use gomoku_core::{Action, Plan, Symmetry};

use crate::position::Position;

/// The lines that tell of `plans`, the best first. Other managers log them as any message.
pub fn lines(position: &Position, plans: &[Plan], nodes: u64, spent: Duration) -> Vec<String> {
    let mut lines = Vec::new();
    for (plan, rank) in plans.iter().zip(1..) {
        // Yixin-Board sends the row first, so its board is ours mirrored in a diagonal.
        let seen = |&point| Symmetry::MirrorFalling.apply(point, position.size());
        let names = plan
            .line()
            .iter()
            .filter_map(seen)
            .map(|point| point.to_string());
        let line = Vec::from_iter(names).join(" ").to_uppercase();
        let (depth, score, millis) = (plan.depth(), plan.score(), spent.as_millis());
        let value = match plan.moves_to_five() {
            Some(moves) => format!("{}M{moves}", if score > 0 { '+' } else { '-' }),
            None => score.to_string(),
        };
        let chance = 100.0 * plan.win_chance();
        let place = if plans.len() > 1 {
            format!("({rank}) ")
        } else {
            String::new()
        };
        lines.push(format!(
            "MESSAGE {place}Depth {depth} | Value {value} | Win {chance:.1}% | Nodes {nodes} | Time {millis} ms | Line {line}"
        ));
        if let (1, Action::Place(point)) = (rank, plan.action()) {
            lines.push(format!(
                "MESSAGE REALTIME BEST {}",
                position.name(Some(point))
            ));
            lines.push(format!("MESSAGE REALTIME VAL {score}"));
            lines.push(format!("MESSAGE REALTIME PV {line}"));
        }
    }
    lines
}
