//! A quick search for a win by continuous fours (VCF), for the leaves of the main search. What it
//! finds is sure, but it tries only the likely fours.

use arrayvec::ArrayVec;

use super::cell::Cell;
use super::cross::Threat;
use super::position::Position;

/// The most fours that one search tries.
const MOST_FOURS: u32 = 24;

/// The first move of a win for the side to move, who faces no four, and the number of moves of
/// both sides up to the five. Adds the moves that it tries to `nodes`.
#[inline]
pub(super) fn find(position: &mut Position, nodes: &mut u64) -> Option<(Cell, i32)> {
    let mut left = MOST_FOURS;
    let win = attack(position, None, &mut left);
    *nodes += u64::from(2 * (MOST_FOURS - left));
    win
}

/// Tries the fours that build on the `previous` one.
fn attack(position: &mut Position, previous: Option<Cell>, left: &mut u32) -> Option<(Cell, i32)> {
    let (attacker, defender) = (position.to_move(), position.to_move().opponent());
    // Any four may win if its block is forbidden.
    let traps = position.own_rules(defender).has_fouls()
        && (position.has(defender, Threat::DoubleThree)
            || position.has(defender, Threat::Unstoppable));
    let weakest = if traps {
        Threat::Four
    } else {
        Threat::UsefulFour
    };
    if !traps
        && !position.has(attacker, Threat::UsefulFour)
        && !position.has(attacker, Threat::FourThree)
    {
        return None;
    }
    let mut fours = ArrayVec::<Cell, 16>::new();
    for cell in position.fours(attacker).iter() {
        let threat = position.pattern(cell, attacker).threat;
        if threat >= Threat::FourThree {
            _ = fours.try_insert(0, cell);
        } else if threat >= weakest
            && previous.is_none_or(|previous| previous.is_in_line_with(cell, 4))
        {
            _ = fours.try_push(cell);
        }
    }
    (fours.into_iter()).find_map(|four| Some((four, try_four(position, four, left)?)))
}

fn try_four(position: &mut Position, four: Cell, left: &mut u32) -> Option<i32> {
    if *left == 0 || !position.is_legal(four, position.to_move()) {
        return None;
    }
    *left -= 1;
    position.play(four);
    let moves = position.defences(Threat::Five).and_then(|blocks| {
        blocks.iter().try_fold(3, |longest: i32, block| {
            if !position.is_legal(block, position.to_move()) {
                return Some(longest);
            }
            position.play(block);
            let rest = go_on(position, four, left);
            position.undo();
            Some(longest.max(rest? + 2))
        })
    });
    position.undo();
    moves
}

fn go_on(position: &mut Position, previous: Cell, left: &mut u32) -> Option<i32> {
    if let Some((_, moves)) = position.quick_win() {
        return Some(moves);
    }
    let Some(blocks) = position.defences(Threat::Five) else {
        return attack(position, Some(previous), left).map(|(_, moves)| moves);
    };
    let fours = blocks.and(position.fours(position.to_move()));
    fours.iter().find_map(|four| try_four(position, four, left))
}
