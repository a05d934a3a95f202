//! Writes a review into the record, beside all that it holds.

use examples::capitalized;
use examples::gomoku::review::{Slip, advice, alternatives, better, change, headline};
use gomoku_core::bot::ReviewedMove;
use gomoku_core::notation::{NodeId, NodeMut};
use gomoku_core::{Color, Game, Plan, Record, RecordError};

/// Starts each of our lines in a comment, so that a later review replaces them and no other.
const MARK: &str = "(review) ";

/// SGF allows a move one of these: bad, doubtful, interesting, good.
const JUDGEMENTS: [&str; 4] = ["BM", "DO", "IT", "TE"];

/// `turns` are those of `game`, which is the main line of `record`.
pub fn annotate(
    record: &mut Record,
    game: &Game,
    turns: &[ReviewedMove],
) -> Result<(), RecordError> {
    // The file must open under the rules that it was reviewed by.
    if let (None, Some(name)) = (record.root().property("RU"), game.rules().preset_name()) {
        record.root_mut().set_property("RU", [capitalized(name)])?;
    }
    // This adds no move, but settles the size of a record whose format has none.
    record.add_game(game)?;
    let moves = record.main_line().filter(|node| node.action().is_some());
    let moves =
        Vec::from_iter(moves.map(|node| (node.id(), node.parent().map(|parent| parent.id()))));
    // Where a record hands over the turn, its game starts afresh, and so is the end of its line.
    let skipped = moves.len().saturating_sub(turns.len());
    for (number, ((id, parent), turn)) in
        (skipped + 1..).zip(moves.into_iter().skip(skipped).zip(turns))
    {
        if let Some(node) = record.node_mut(id) {
            describe(node, number, turn)?;
        }
        if let (Some(parent), Some(better)) = (parent, better(turn)) {
            add_line(record, parent, turn.color(), better)?;
        }
    }
    Ok(())
}

fn describe(mut node: NodeMut, number: usize, turn: &ReviewedMove) -> Result<(), RecordError> {
    let best = alternatives(turn)
        .zip(1..)
        .map(|(plan, rank)| format!("best {rank}: {}", advice(plan)));
    let was_ours = comment(
        &mut node,
        [headline(number, turn), change(turn)]
            .into_iter()
            .chain(best),
    );
    let is_free = |node: &NodeMut, name| node.as_node().property(name).is_none();
    // Sabaki and other viewers draw this, black's win rate, as a curve.
    if was_ours || is_free(&node, "SBKV") {
        node.set_property("SBKV", [format!("{:.1}", 100.0 * turn.black_win_chance())])?;
    }
    match Slip::of(turn).filter(|_| JUDGEMENTS.iter().all(|name| is_free(&node, name))) {
        None => Ok(()),
        Some(Slip::Inaccuracy) => node.set_property("DO", [""]),
        Some(Slip::Mistake) => node.set_property("BM", ["1"]),
        Some(Slip::Blunder | Slip::MissedWin) => node.set_property("BM", ["2"]),
    }
}

fn add_line(
    record: &mut Record,
    parent: NodeId,
    mut color: Color,
    plan: &Plan,
) -> Result<(), RecordError> {
    let Some(mut node) = record.node_mut(parent) else {
        return Ok(());
    };
    for (index, &point) in plan.line().iter().enumerate() {
        node = node.add_move(color, point)?;
        if index == 0 {
            comment(&mut node, [advice(plan)]);
        }
        color = color.opponent();
    }
    Ok(())
}

/// Puts `lines` under the node's own comment, and says whether they replace earlier ones.
fn comment(node: &mut NodeMut, lines: impl IntoIterator<Item = String>) -> bool {
    let old = node.as_node().comment().unwrap_or_default();
    let (ours, kept): (Vec<_>, _) = old
        .lines()
        .map(String::from)
        .partition(|line| line.starts_with(MARK));
    let lines = kept
        .into_iter()
        .chain(lines.into_iter().map(|line| format!("{MARK}{line}")));
    node.set_comment(&Vec::from_iter(lines).join("\n"));
    !ours.is_empty()
}
