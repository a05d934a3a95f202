//! A record, and what it says of its game.

use alloc::string::String;

use super::limits;
use super::node::{Node, NodeMut};
use super::text::{count, strip_word, trim};
use super::tree::{NodeId, ROOT, Tree};
use crate::board::Color;
use crate::rules::{Allowance, Rules};

/// What `RU` may start with besides a preset's name.
const RENJU_OPENINGS: [&str; 4] = ["rif", "soos", "taraguchi", "yamaguchi"];
const PROTOCOL_CODES: [(usize, &str); 4] =
    [(0, "freestyle"), (1, "standard"), (4, "renju"), (9, "caro")];

/// One game of a file, not yet judged, as an SGF tree: its moves and variations, names, date,
/// result and comments, and any property that we do not know. `Display` gives the main line as a
/// pos string.
///
/// Records are equal when their sizes and trees are. To compare the play alone, compare
/// [games](Record::to_game).
///
/// ```
/// use gomoku_core::{Color, Record, RecordFormat, Rules};
///
/// let mut record = Record::from_bytes(b"(;GM[4]SZ[15]PB[Ann];B[hh];W[ig])")?;
/// assert_eq!(record.to_string(), "h8i9");
/// assert_eq!(record.player(Color::Black).as_deref(), Some("Ann"));
///
/// let game = record.to_game(record.fit_rules(&Rules::renju()))?;
/// assert_eq!(RecordFormat::MoveList.write(&game)?, "1. h8 i9\n");
///
/// let first = record.root_mut().add_move(Color::Black, game.board().center())?;
/// first.add_move(Color::White, None)?.set_comment("A pass [!]");
/// let sgf = record.write(RecordFormat::Sgf)?;
/// assert!(sgf.ends_with(";B[hh]\n(;W[ig])\n(;W[]C[A pass [!\\]]))\n"));
/// # Ok::<(), gomoku_core::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) size: Option<u8>,
    pub(super) tree: Tree,
    /// Its place in the file, from 1, if the file holds several games.
    pub(super) number: Option<usize>,
    /// Its share of the trial stones of its file.
    pub(super) trials: u64,
}

impl Record {
    /// The largest file that is read: 128 MiB. Below the limits, time is linear in the file's size.
    pub const MAX_BYTES: usize = limits::BYTES;
    /// The most games in a file.
    pub const MAX_GAMES: usize = limits::GAMES;
    /// The most moves in a file. Other nodes, setup points and property values count as moves.
    pub const MAX_MOVES: usize = limits::ITEMS;
    /// The deepest nesting of SGF variations or XML elements.
    pub const MAX_DEPTH: usize = limits::DEPTH;

    pub(super) fn blank() -> Self {
        Self {
            size: None,
            tree: Tree::new(),
            number: None,
            trials: Allowance::FOR_A_FILE,
        }
    }

    /// The side of the board. Pos strings and move lists carry none; SGF without `SZ` means 15.
    pub fn size(&self) -> Option<u8> {
        self.size
    }

    /// The preset that SGF's `RU` names, by its name, its Gomocup code or a renju opening.
    pub fn preset(&self) -> Option<Rules> {
        let text = self.info("RU")?;
        let text = trim(text.as_bytes());
        let starts_with = |word: &&str| strip_word(text, word).is_some();
        let coded = |&(code, name)| (count(text) == Some(code)).then_some(name);
        let name = (Rules::preset_names().find(starts_with))
            .or_else(|| RENJU_OPENINGS.iter().any(starts_with).then_some("renju"))
            .or_else(|| PROTOCOL_CODES.iter().find_map(coded))?;
        Rules::preset(name).ok()
    }

    /// The name of a player: `PB` or `PW`.
    pub fn player(&self, color: Color) -> Option<String> {
        self.info(["PB", "PW"][color as usize])
    }

    /// The day of the game as the file gives it, `DT`, which ought to be like `2024-03-01`.
    pub fn date(&self) -> Option<String> {
        self.info("DT")
    }

    /// The result that the file claims, `RE`, such as `B+R` or `0`. The moves may say otherwise.
    pub fn result(&self) -> Option<String> {
        self.info("RE")
    }

    /// The first node, which holds what is known of the whole game.
    pub fn root(&self) -> Node<'_> {
        self.node_at(ROOT)
    }

    /// The root, and then the first child at every fork.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree.line_from(ROOT).map(|id| self.node_at(id))
    }

    /// Every node, in the order of an SGF file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree.subtree(ROOT).map(|id| self.node_at(id))
    }

    /// The node named `id`, unless it was removed.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.tree.contains(id).then(|| self.node_at(id))
    }

    /// The root, to change it or to add moves.
    pub fn root_mut(&mut self) -> NodeMut<'_> {
        self.node_mut_at(ROOT)
    }

    /// The node named `id`, to change it, unless it was removed.
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_>> {
        self.tree.contains(id).then(|| self.node_mut_at(id))
    }

    pub(super) fn node_at(&self, id: NodeId) -> Node<'_> {
        let tree = &self.tree;
        Node { tree, id }
    }

    pub(super) fn node_mut_at(&mut self, id: NodeId) -> NodeMut<'_> {
        let (tree, size) = (&mut self.tree, &mut self.size);
        NodeMut { tree, size, id }
    }

    /// SGF lets any node of a line hold these. A blank value says nothing.
    fn info(&self, name: &str) -> Option<String> {
        let mut values = self.main_line().flat_map(|node| node.values(name));
        values.find(|value| !value.trim().is_empty())
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.tree == other.tree
    }
}

impl Eq for Record {}
