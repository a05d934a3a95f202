//! Walking and editing the tree of a record.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::change::{DEFAULT_SIZE, Effect, check_on_board, each_setup};
use super::error::{RecordError, RecordFault};
use super::properties::{self, is_named};
use super::tree::{NodeId, Tree};
use crate::board::{Board, Color, Point};
use crate::game::Action;

/// What the writer supplies, and so no node holds.
pub(super) const FILE_PROPERTIES: [&str; 3] = ["FF", "CA", "SZ"];

/// A node of a [`Record`](crate::Record): at most one move, with any other SGF properties. The root
/// holds no move, but what is known of the whole game.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    pub(super) id: NodeId,
}

/// A [`Node`] that can be changed.
pub struct NodeMut<'a> {
    pub(super) tree: &'a mut Tree,
    pub(super) size: &'a mut Option<u8>,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    /// Its name in the record, to come back to it or to [change it](crate::Record::node_mut).
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node before it. The root has none.
    pub fn parent(self) -> Option<Self> {
        self.tree.parent(self.id).map(|id| Self { id, ..self })
    }

    /// The nodes that may follow. The first continues the line, and the others begin variations.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let children = self.tree.children(self.id);
        children.map(move |id| Self { id, ..self })
    }

    /// The colour that moves or passes here, if one does.
    pub fn color(self) -> Option<Color> {
        self.tree.played(self.id).map(|(color, _)| color)
    }

    /// Where the move puts its stone: `None` for a pass, and without a move.
    pub fn point(self) -> Option<Point> {
        self.tree.played(self.id)?.1
    }

    /// The move, as a game takes it.
    pub fn action(self) -> Option<Action> {
        let (_, point) = self.tree.played(self.id)?;
        Some(point.map_or(Action::Pass, Action::Place))
    }

    /// The comment, `C`.
    pub fn comment(self) -> Option<String> {
        let parts: Vec<_> = self.values("C").collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// The first value of an SGF property, such as `EV`, as plain text.
    pub fn property(self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    /// Every value of a property that holds a list, such as `LB`.
    pub fn values(self, name: &str) -> impl Iterator<Item = String> {
        properties::values(self.tree.text(self.id), name)
    }

    /// Every value with the name of its property, known to us or not, in the order of the file. The
    /// move is not among them, nor are `FF`, `CA`, `SZ` and `GM[4]`, which the writer supplies.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, String)> {
        let spelt = properties::spelt(self.tree.text(self.id));
        spelt.map(|(name, value)| (name, properties::unescape(value)))
    }
}

impl NodeMut<'_> {
    /// The node, to read.
    pub fn as_node(&self) -> Node<'_> {
        let (tree, id) = (&*self.tree, self.id);
        Node { tree, id }
    }

    /// Its name in the record.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// Replaces the comment by any text. An empty one removes it. Every line end becomes `\n`.
    pub fn set_comment(&mut self, comment: &str) {
        self.replace("C", Some(comment).filter(|text| !text.is_empty()));
    }

    /// Replaces a property by these values, which may be any text. With none, it is removed.
    ///
    /// # Errors
    ///
    /// If the name is not capitals and digits; if it is `B`, `W`, `FF`, `CA` or `SZ`; or if it is
    /// `AB`, `AW`, `AE` or `PL` with a value that is no point or colour. The node is then unchanged.
    pub fn set_property(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), RecordError> {
        let is_letter = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        let effect = Effect::of(name);
        if name.is_empty()
            || !name.bytes().all(is_letter)
            || FILE_PROPERTIES.contains(&name)
            || matches!(effect, Some(Effect::Move(_)))
        {
            let expected = "a name in capitals other than B, W, FF, CA and SZ";
            return Err(RecordFault::syntax(expected, name.as_bytes()).nowhere());
        }
        let text = self.text_with(name, values);
        if effect.is_some() {
            // SGF counts rows from the top, so these points settle the size.
            let size = self.size.unwrap_or(DEFAULT_SIZE);
            each_setup(&text, size, |_| Ok(())).map_err(RecordFault::nowhere)?;
            *self.size = Some(size);
        }
        *self.tree.text_mut(self.id) = text;
        Ok(())
    }

    /// Goes on to the child with this move, or with a pass for `None`. If there is none, it is
    /// added after the others. Moves are judged only when [played](crate::Record::game_at).
    ///
    /// # Errors
    ///
    /// If the point is off the board.
    pub fn add_move(
        self,
        color: Color,
        point: impl Into<Option<Point>>,
    ) -> Result<Self, RecordError> {
        let point = point.into();
        let size = self.size.unwrap_or(Board::MAX_SIZE);
        check_on_board(point, size).map_err(RecordFault::nowhere)?;
        let played = Some((color, point));
        let known = (self.tree.children(self.id)).find(|&id| self.tree.played(id) == played);
        let id = known.unwrap_or_else(|| self.tree.push(self.id, played, 0));
        Ok(Self { id, ..self })
    }

    /// Adds a last child with no move, for setup stones or a comment, and goes on to it.
    #[must_use]
    pub fn add_node(self) -> Self {
        let id = self.tree.push(self.id, None, 0);
        Self { id, ..self }
    }

    /// Makes the way to this node the main line. What was the main line becomes a variation.
    pub fn promote(&mut self) {
        self.tree.promote(self.id);
    }

    /// Removes the node and all that follows it. The root stays, and loses its children.
    pub fn remove(self) {
        self.tree.remove(self.id);
    }

    pub(super) fn replace(&mut self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        *self.tree.text_mut(self.id) = self.text_with(name, values);
    }

    fn text_with(&self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) -> String {
        let mut text = properties::filtered(self.tree.text(self.id), |own| !is_named(own, name));
        properties::push(&mut text, name, values);
        text
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (formatter.debug_struct("Node"))
            .field("id", &self.id)
            .field("played", &self.tree.played(self.id))
            .field("properties", &self.tree.text(self.id))
            .finish()
    }
}

impl fmt::Debug for NodeMut<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_node().fmt(formatter)
    }
}
