//! From a tree to text.

use alloc::format;
use alloc::string::String;
use core::iter::successors;

use crate::notation::change::{Change, check_on_board};
use crate::notation::error::RecordError;
use crate::notation::properties::values;
use crate::notation::tree::{ROOT, Tree};

const NODES_PER_LINE: usize = 10;

pub(in crate::notation) fn write(tree: &Tree, size: u8) -> Result<String, RecordError> {
    let root = tree.text(ROOT);
    let game_type = values(root, "GM").next().map_or("GM[4]", |_| "");
    let mut text = format!("(;FF[4]{game_type}CA[UTF-8]SZ[{size}]{root}");
    let is_variation = |id| {
        let second = |parent| tree.children(parent).nth(1);
        tree.parent(id).and_then(second).is_some()
    };
    let mut in_line = NODES_PER_LINE;
    for id in tree.subtree(ROOT).skip(1) {
        if is_variation(id) || in_line == NODES_PER_LINE {
            text += if is_variation(id) { "\n(" } else { "\n" };
            in_line = 0;
        }
        in_line += 1;
        text.push(';');
        if let Some((color, point)) = tree.played(id) {
            check_on_board(point, size).map_err(|fault| fault.on_line(tree.line(id)))?;
            let (name, value) = Change::Move(color, point).to_property(size);
            text.extend([name, "[", &value, "]"]);
        }
        text += tree.text(id);
        if tree.first_child(id).is_none() {
            // A leaf ends every variation up to the first that has another after it.
            let is_last = |&id: &_| tree.next_sibling(id).is_none();
            let ended = successors(Some(id), |id| tree.parent(*id).filter(|_| is_last(id)));
            text.extend(ended.filter(|&id| is_variation(id)).map(|_| ')'));
        }
    }
    Ok(text + ")\n")
}
