//! RenjuNet's databases: XML with tables of rules, players and tournaments, and then the games.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::change::DEFAULT_SIZE;
use super::draft::Drafts;
use super::error::{RecordError, RecordFault};
use super::limits;
use super::list::MoveList;
use super::text::{after_word, lines, skip_blanks, strip_word, trim};

/// Far more than any element has.
const MAX_ATTRIBUTES: usize = 256;

pub(super) fn is_rif(text: &[u8]) -> bool {
    let starts = ["<?xml", "<database", "<game", "<!doctype database", "<!--"];
    let text = skip_blanks(text);
    starts.iter().any(|start| strip_word(text, start).is_some())
}

/// The value of `encoding` in the XML declaration.
pub(super) fn declared_charset(bytes: &[u8]) -> Option<&[u8]> {
    let rest = after_word(&bytes[..bytes.len().min(100)], "encoding=")?;
    rest.split(|byte| b"\"'".contains(byte)).nth(1)
}

pub(super) fn read(text: &[u8], drafts: &mut Drafts) -> Result<(), RecordError> {
    let xml = String::from_utf8_lossy(trim(text));
    let mut reader = Reader {
        xml: &xml,
        drafts,
        open: Vec::new(),
        attributes: Vec::new(),
        tables: BTreeMap::new(),
        content: String::new(),
        offset: 0,
        line: lines(text).next().map_or(1, |(number, _)| number),
    };
    for token in Tokenizer::from(&*xml) {
        let token = token.map_err(|cause| damaged(&cause).nowhere())?;
        reader.read_token(token)?;
    }
    if !reader.open.is_empty() {
        let inside = "an XML element";
        return Err(RecordFault::CutShort { inside }.on_line(reader.line));
    }
    Ok(())
}

fn damaged(cause: &impl ToString) -> RecordFault {
    let cause = cause.to_string().replace(char::is_control, "\u{fffd}");
    RecordFault::Xml { cause }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Table {
    Rules,
    Players,
    Tournaments,
    /// The first days of the tournaments.
    Dates,
}

struct Reader<'a> {
    xml: &'a str,
    drafts: &'a mut Drafts,
    /// The names of the open elements, in small letters.
    open: Vec<String>,
    /// Those of the tag that is being read.
    attributes: Vec<(String, String)>,
    /// Names by their ids.
    tables: BTreeMap<(Table, String), String>,
    /// The text since the last tag.
    content: String,
    offset: usize,
    /// The line of `offset`.
    line: u32,
}

impl Reader<'_> {
    fn read_token(&mut self, token: Token) -> Result<(), RecordError> {
        let start = token.span().start();
        let passed = self.xml.as_bytes()[self.offset..start].iter();
        self.line += passed.filter(|&&byte| byte == b'\n').count() as u32;
        self.offset = start;
        let line = self.line;
        match token {
            Token::ElementStart { local, .. } => {
                let name = local.to_ascii_lowercase();
                if self.open.len() == limits::DEPTH {
                    return Err(RecordFault::TooDeep.on_line(line));
                }
                if self.is_in("move") || (name == "game" && self.is_in_game()) {
                    return Err(RecordFault::syntax("an end tag", local.as_bytes()).on_line(line));
                }
                self.open.push(name);
                self.attributes.clear();
                self.content.clear();
            }
            Token::Attribute { local, value, .. } => {
                if self.attributes.len() == MAX_ATTRIBUTES {
                    return Err(damaged(&"an element has over 256 attributes").on_line(line));
                }
                let name = local.to_ascii_lowercase();
                self.attributes.push((name, unescape(&value)));
            }
            Token::Text { text } => self.content += &unescape(&text),
            Token::Cdata { text, .. } => self.content += &text,
            Token::ElementEnd { end, span } => match end {
                ElementEnd::Open => self.start_element()?,
                ElementEnd::Empty => self.start_element().and_then(|()| self.end_element())?,
                ElementEnd::Close(_, name) if self.is_in(&name) => self.end_element()?,
                ElementEnd::Close(..) => {
                    let expected = "the end tag of the open element";
                    return Err(RecordFault::syntax(expected, span.as_bytes()).on_line(line));
                }
            },
            _ => {}
        }
        Ok(())
    }

    fn is_in(&self, name: &str) -> bool {
        (self.open.last()).is_some_and(|open| open.eq_ignore_ascii_case(name))
    }

    fn is_in_game(&self) -> bool {
        // A game has its size from its start tag on.
        self.drafts.current.size.is_some()
    }

    fn attribute(&self, name: &str) -> &str {
        let found = self.attributes.iter().find(|(own, _)| own == name);
        found.map_or("", |(_, value)| value.trim())
    }

    fn start_element(&mut self) -> Result<(), RecordError> {
        let name = self.attribute("name").to_string();
        match self.open.last().map_or("", String::as_str) {
            "game" => self.start_game(),
            "rule" => self.enter(Table::Rules, name),
            "player" => {
                let name = format!("{name} {}", self.attribute("surname"));
                self.enter(Table::Players, name)
            }
            "tournament" => {
                self.enter(Table::Dates, self.attribute("start").into())?;
                self.enter(Table::Tournaments, name)
            }
            _ => Ok(()),
        }
    }

    fn enter(&mut self, table: Table, name: String) -> Result<(), RecordError> {
        if self.tables.len() == limits::GAMES {
            let cause = format!("its tables have more than {} entries", limits::GAMES);
            return Err(damaged(&cause).on_line(self.line));
        }
        let id = self.attribute("id").into();
        self.tables.insert((table, id), name);
        Ok(())
    }

    fn start_game(&mut self) -> Result<(), RecordError> {
        self.drafts.current.size = Some(DEFAULT_SIZE);
        let look_up = |table, id: &str| self.tables.get(&(table, id.trim().into()));
        let rule = look_up(Table::Rules, self.attribute("rule"));
        // The federation's gomoku is won by exactly five. All its other rules are renju's openings.
        let is_gomoku = rule.is_some_and(|name| after_word(name.as_bytes(), "gomoku").is_some());
        let preset = if is_gomoku { "Standard" } else { "Renju" };
        let rules = rule.map_or(preset.into(), |name| format!("{preset} ({name})"));
        self.drafts.describe_game("RU", &rules)?;
        for (name, value) in &self.attributes {
            let named = |table| look_up(table, value).map(String::as_str);
            let (property, text) = match (name.as_str(), value.trim()) {
                ("rule", _) if rule.is_some() => continue,
                ("black", _) => ("PB", named(Table::Players)),
                ("white", _) => ("PW", named(Table::Players)),
                ("tournament", _) => {
                    let date = named(Table::Dates).unwrap_or_default();
                    self.drafts.describe_game("DT", date)?;
                    ("EV", named(Table::Tournaments))
                }
                ("round", round) => ("RO", Some(round)),
                ("bresult", "1") => ("RE", Some("B+")),
                ("bresult", "0") => ("RE", Some("W+")),
                ("bresult", "0.5") => ("RE", Some("0")),
                _ => ("", None),
            };
            match text {
                Some(text) => self.drafts.describe_game(property, text)?,
                None => self.drafts.note(name, value)?,
            }
        }
        Ok(())
    }

    fn end_element(&mut self) -> Result<(), RecordError> {
        let name = self.open.pop().unwrap_or_default();
        let content = core::mem::take(&mut self.content);
        match name.as_str() {
            "game" if content.trim().is_empty() => self.drafts.end_game(),
            "move" if self.is_in_game() => {
                MoveList::default().read(self.line, content.as_bytes(), self.drafts)
            }
            "game" | "move" => {
                let expected = "moves in a <move> of a <game>";
                Err(RecordFault::syntax(expected, content.trim().as_bytes()).on_line(self.line))
            }
            _ if self.is_in_game() => self.drafts.note(&name, &content),
            _ => Ok(()),
        }
    }
}

/// Resolves `&amp;` and its kind. An `&` that starts no known reference stands for itself.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let reference = format!("&{piece}");
        let mut stream = Stream::from(reference.as_str());
        match stream.try_consume_reference() {
            Some(Reference::Char(symbol)) => {
                plain.push(symbol);
                plain += &reference[stream.pos()..];
            }
            _ => plain += &reference,
        }
    }
    plain
}
