//! From tokens to trees.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::str;

use encoding_rs::Encoding;

use super::tokens::{Token, Tokens, starts_game};
use crate::notation::change::{DEFAULT_SIZE, Effect, each_setup, halves, move_point, square_size};
use crate::notation::draft::Drafts;
use crate::notation::error::{RecordError, RecordFault};
use crate::notation::limits;
use crate::notation::node::FILE_PROPERTIES;
use crate::notation::properties::{is_named, push_spelt};
use crate::notation::text::{charset, count, skip_blanks, trim};
use crate::notation::tree::{Move, NodeId, ROOT};

pub(in crate::notation) fn is_sgf(text: &[u8]) -> bool {
    skip_blanks(text).starts_with(b"(") || (0..text.len()).any(|at| starts_game(&text[at..]))
}

pub(in crate::notation) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    let mut tokens = Tokens::new(text);
    if !tokens.find_game()? {
        return Err(tokens.expected("`(;` to start a game"));
    }
    loop {
        let survey = Survey::of(tokens.clone())?;
        drafts.current.size = Some(survey.size);
        Builder::new(survey, drafts).build(&mut tokens)?;
        drafts.end_game()?;
        if !tokens.find_game()? {
            return Ok(());
        }
    }
}

/// What must be known of a game before its values can be read. Its properties may come last.
struct Survey {
    size: u8,
    charset: &'static Encoding,
}

impl Survey {
    /// Also checks the game's syntax and depth.
    fn of(mut tokens: Tokens) -> Result<Self, RecordError> {
        let (mut size, mut declared, game) = (None, None, tokens.rest);
        let (mut depth, mut is_main, mut name) = (0, true, None);
        loop {
            match tokens.next()? {
                Token::Open if depth == limits::DEPTH => {
                    return Err(RecordFault::TooDeep.on_line(tokens.line));
                }
                Token::Open => (depth, name) = (depth + 1, None),
                Token::Close if depth == 1 => break,
                Token::Close => (depth, is_main, name) = (depth - 1, false, None),
                Token::Node => name = None,
                Token::Name(spelling) => {
                    let spelling = spelt_name(spelling);
                    name = Some(["SZ", "CA"].map(|name| is_main && is_named(&spelling, name)));
                }
                Token::Value(value) => {
                    match name.ok_or_else(|| tokens.expected("a property's name"))? {
                        [true, _] if size.is_none() && !trim(value).is_empty() => {
                            let read = board_size(trim(value));
                            size = Some(read.map_err(|fault| fault.on_line(tokens.line))?);
                        }
                        [_, true] => declared = declared.or(Some(value)),
                        _ => {}
                    }
                }
            }
        }
        let charset = charset(&game[..game.len() - tokens.rest.len()], declared);
        let size = size.unwrap_or(DEFAULT_SIZE);
        Ok(Self { size, charset })
    }
}

/// The place in the tree where the next node goes.
#[derive(Clone, Copy)]
struct Fork {
    parent: NodeId,
    last_child: Option<NodeId>,
}

struct Builder<'a> {
    survey: Survey,
    drafts: &'a mut Drafts,
    /// The node that takes properties. Before the first `;` there is none.
    node: Option<NodeId>,
    next: Fork,
    is_main: bool,
}

/// The property whose values are being read.
struct Property<'a> {
    name: Cow<'a, str>,
    effect: Option<Effect>,
    /// The writer supplies it.
    is_of_file: bool,
    is_game_type: bool,
    is_written: bool,
}

impl<'a> Builder<'a> {
    fn new(survey: Survey, drafts: &'a mut Drafts) -> Self {
        Self {
            survey,
            drafts,
            node: None,
            next: Fork::below(ROOT),
            is_main: true,
        }
    }

    /// Reads a game that has passed its survey. The main line is all before the first `)`.
    fn build(mut self, tokens: &mut Tokens) -> Result<(), RecordError> {
        let (mut forks, mut property) = (Vec::new(), None);
        loop {
            let token = tokens.next()?;
            let line = tokens.line;
            match token {
                Token::Open => forks.push(self.next),
                Token::Close => {
                    self.check_setup()?;
                    let Some(fork) = forks.pop().filter(|_| !forks.is_empty()) else {
                        return Ok(());
                    };
                    self.return_to(fork);
                }
                Token::Node => self.start_node(line)?,
                Token::Name(spelling) => property = Some(Property::named(spelling)),
                Token::Value(value) => {
                    if let Some(property) = &mut property {
                        self.add_value(property, value, line)?;
                    }
                }
            }
        }
    }

    fn start_node(&mut self, line: u32) -> Result<(), RecordError> {
        self.check_setup()?;
        self.node = Some(if self.is_at_start() {
            self.drafts.current.tree.set_line(ROOT, line);
            ROOT
        } else {
            self.push_node(line)?
        });
        Ok(())
    }

    fn is_at_start(&self) -> bool {
        self.drafts.current.tree.line(ROOT) == 0
    }

    fn push_node(&mut self, line: u32) -> Result<NodeId, RecordError> {
        (self.drafts.count_item()).map_err(|fault| fault.on_line(line))?;
        let Fork { parent, last_child } = self.next;
        let id = (self.drafts.current.tree).push_after(parent, last_child, None, line);
        self.next = Fork::below(id);
        Ok(id)
    }

    /// Ends a variation that began at `fork`.
    fn return_to(&mut self, fork: Fork) {
        let tree = &self.drafts.current.tree;
        let mut last_child = fork.last_child.or(tree.first_child(fork.parent));
        while let Some(next) = last_child.and_then(|child| tree.next_sibling(child)) {
            last_child = Some(next);
        }
        // A variation with no node of its own leaves the main line open.
        self.is_main &= last_child.is_none();
        self.next = Fork { last_child, ..fork };
    }

    fn add_value(
        &mut self,
        property: &mut Property,
        value: &[u8],
        line: u32,
    ) -> Result<(), RecordError> {
        if self.node.is_none() {
            self.start_node(line)?;
        }
        let node = self.node.unwrap_or(ROOT);
        if let Some(Effect::Move(color)) = property.effect {
            match move_point(value, self.survey.size) {
                Ok(point) => return self.add_move(node, (color, point), line),
                Err(fault) if self.is_main => {
                    return Err(fault.on_line(line).at_move(Some(self.drafts.moves + 1)));
                }
                Err(_) => {}
            }
        }
        if property.is_of_file || (property.is_game_type && trim(value) == b"4") {
            return Ok(());
        }
        (self.drafts.count_item()).map_err(|fault| fault.on_line(line))?;
        let (value, _) = self.survey.charset.decode_without_bom_handling(value);
        let text = self.drafts.current.tree.text_mut(node);
        if !core::mem::replace(&mut property.is_written, true) {
            text.push_str(&property.name);
        }
        push_spelt(text, &value);
        Ok(())
    }

    /// A move in the root, and any after a node's first, gets a node of its own.
    fn add_move(&mut self, mut node: NodeId, played: Move, line: u32) -> Result<(), RecordError> {
        if node == ROOT || self.drafts.current.tree.played(node).is_some() {
            node = self.push_node(line)?;
        }
        self.drafts.current.tree.set_played(node, played);
        self.drafts.current.tree.set_line(node, line);
        self.drafts.moves += usize::from(self.is_main);
        Ok(())
    }

    /// Ends a node. A fault in a variation is kept, and is an error only if that is played.
    fn check_setup(&mut self) -> Result<(), RecordError> {
        let Some(node) = self.node.take() else {
            return Ok(());
        };
        let tree = &mut self.drafts.current.tree;
        if tree.text(node).is_empty() {
            return Ok(());
        }
        let (line, text) = (tree.line(node), core::mem::take(tree.text_mut(node)));
        let checked = each_setup(&text, self.survey.size, |_| self.drafts.count_item());
        *self.drafts.current.tree.text_mut(node) = text;
        match checked {
            Err(fault) if self.is_main || fault == RecordFault::TooManyMoves => {
                Err(fault.on_line(line))
            }
            _ => Ok(()),
        }
    }
}

impl Fork {
    fn below(parent: NodeId) -> Self {
        let last_child = None;
        Self { parent, last_child }
    }
}

impl<'a> Property<'a> {
    fn named(spelling: &'a [u8]) -> Self {
        let name = spelt_name(spelling);
        Self {
            effect: Effect::of(&name),
            is_of_file: FILE_PROPERTIES.iter().any(|own| is_named(&name, own)),
            is_game_type: is_named(&name, "GM"),
            is_written: false,
            name,
        }
    }
}

/// A name with no capitals was typed in small letters.
fn spelt_name(spelling: &[u8]) -> Cow<'_, str> {
    let name = str::from_utf8(spelling).unwrap_or_default();
    match spelling.iter().any(u8::is_ascii_uppercase) {
        true => name.into(),
        false => name.to_ascii_uppercase().into(),
    }
}

fn board_size(text: &[u8]) -> Result<u8, RecordFault> {
    let (width, height) = halves(text);
    match (count(width), count(height)) {
        (Some(width), Some(height)) => square_size(width, height),
        _ => Err(RecordFault::syntax("a size such as 15", text)),
    }
}
