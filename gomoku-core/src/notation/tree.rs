//! The nodes of a record, linked by index, so that no depth of tree can overflow the stack.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::successors;

use crate::board::{Color, Point};

/// Names a [`Node`](super::Node) of one record or its clones. Edits leave it valid until that node
/// is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// A stone, or a pass.
pub(super) type Move = (Color, Option<Point>);

pub(super) const ROOT: NodeId = NodeId(0);
/// No node, no text, or the parent of a node that is out of the tree.
const NONE: u32 = u32::MAX;

#[derive(Clone, Debug)]
struct Slot {
    parent: u32,
    first_child: u32,
    next_sibling: u32,
    /// Its place in `texts`. Most nodes hold nothing but a move.
    text: u32,
    /// Its line in the file, or 0.
    line: u32,
    played: Option<Move>,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    slots: Vec<Slot>,
    texts: Vec<String>,
}

fn link(index: u32) -> Option<NodeId> {
    (index != NONE).then_some(NodeId(index))
}

impl Slot {
    fn new(parent: u32, played: Option<Move>, line: u32) -> Self {
        Self {
            parent,
            first_child: NONE,
            next_sibling: NONE,
            text: NONE,
            line,
            played,
        }
    }
}

impl Tree {
    /// A root alone. The root never holds a move.
    pub fn new() -> Self {
        Self {
            slots: [Slot::new(NONE, None, 0)].into(),
            texts: Vec::new(),
        }
    }

    fn slot(&self, id: NodeId) -> &Slot {
        &self.slots[id.0 as usize]
    }

    fn slot_mut(&mut self, id: NodeId) -> &mut Slot {
        &mut self.slots[id.0 as usize]
    }

    pub fn contains(&self, id: NodeId) -> bool {
        id == ROOT || (self.slots.get(id.0 as usize)).is_some_and(|slot| slot.parent != NONE)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        link(self.slot(id).parent)
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        link(self.slot(id).first_child)
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        link(self.slot(id).next_sibling)
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// `id`, and then the first child at every fork.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.first_child(id))
    }

    pub fn main_end(&self) -> NodeId {
        self.line_from(ROOT).last().unwrap_or(ROOT)
    }

    /// From the root to `id`.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// `top` and all below it, in the order of an SGF file.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&id| {
            self.first_child(id).or_else(|| {
                let upwards = successors(Some(id), |&id| self.parent(id));
                let mut inside = upwards.take_while(|&id| id != top);
                inside.find_map(|id| self.next_sibling(id))
            })
        })
    }

    pub fn played(&self, id: NodeId) -> Option<Move> {
        self.slot(id).played
    }

    pub fn line(&self, id: NodeId) -> u32 {
        self.slot(id).line
    }

    /// The node's [properties](super::properties), apart from its move.
    pub fn text(&self, id: NodeId) -> &str {
        let text = self.texts.get(self.slot(id).text as usize);
        text.map_or("", String::as_str)
    }

    pub fn text_mut(&mut self, id: NodeId) -> &mut String {
        if self.slot(id).text == NONE {
            self.slot_mut(id).text = self.texts.len() as u32;
            self.texts.push(String::new());
        }
        let index = self.slot(id).text as usize;
        &mut self.texts[index]
    }

    pub fn set_line(&mut self, id: NodeId, line: u32) {
        self.slot_mut(id).line = line;
    }

    pub fn set_played(&mut self, id: NodeId, played: Move) {
        self.slot_mut(id).played = Some(played);
    }

    /// Adds a last child.
    pub fn push(&mut self, parent: NodeId, played: Option<Move>, line: u32) -> NodeId {
        let elder = self.children(parent).last();
        self.push_after(parent, elder, played, line)
    }

    /// [`Self::push`], for a caller that knows the last child.
    pub fn push_after(
        &mut self,
        parent: NodeId,
        elder: Option<NodeId>,
        played: Option<Move>,
        line: u32,
    ) -> NodeId {
        let index = self.slots.len() as u32;
        self.slots.push(Slot::new(parent.0, played, line));
        match elder {
            Some(elder) => self.slot_mut(elder).next_sibling = index,
            None => self.slot_mut(parent).first_child = index,
        }
        NodeId(index)
    }

    /// Makes the way to `id` the main line.
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path_to(id).windows(2) {
            let (parent, child) = (pair[0], pair[1]);
            self.unlink(parent, child);
            self.slot_mut(child).next_sibling = self.slot(parent).first_child;
            self.slot_mut(parent).first_child = child.0;
        }
    }

    /// Takes `id` out with all below it. The root stays, and loses its children.
    pub fn remove(&mut self, id: NodeId) {
        let gone: Vec<_> = self.subtree(id).filter(|&id| id != ROOT).collect();
        match self.parent(id) {
            Some(parent) => self.unlink(parent, id),
            None => self.slot_mut(ROOT).first_child = NONE,
        }
        for id in gone {
            self.slot_mut(id).parent = NONE;
        }
    }

    fn unlink(&mut self, parent: NodeId, child: NodeId) {
        let next = self.slot(child).next_sibling;
        let elder = self.children(parent).take_while(|&id| id != child).last();
        match elder {
            Some(elder) => self.slot_mut(elder).next_sibling = next,
            None => self.slot_mut(parent).first_child = next,
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.slots.shrink_to_fit();
        self.texts.shrink_to_fit();
    }
}

/// The same nodes in the same shape, wherever they are stored and whatever line they came from.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn content(tree: &Tree) -> impl Iterator<Item = (Option<Move>, &str, usize)> {
            let nodes = tree.subtree(ROOT);
            nodes.map(|id| (tree.played(id), tree.text(id), tree.children(id).count()))
        }
        content(self).eq(content(other))
    }
}

impl Eq for Tree {}
