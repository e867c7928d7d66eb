//! A RON syntax tree with source locations, which the `ron` crate does not keep.

use std::collections::HashSet;
use std::fmt::Display;

use super::{FileError, LoadErrors};

const MAX_DEPTH: usize = 64;

/// One RON value.
#[derive(Clone, Default)]
pub(super) struct Node<'t> {
    pub file: &'t str,
    pub line: usize,
    /// The field name or map key before the colon.
    pub label: Option<&'t str>,
    /// For example `[` or `Weapon(`. Empty for a number, a string or an identifier.
    pub opener: &'t str,
    /// The source text. `None` after an overlay has been merged into the node.
    pub text: Option<&'t str>,
    pub children: Vec<Self>,
}

impl<'t> Node<'t> {
    /// Accepts any text, but the tree is meaningful only for valid RON.
    pub(super) fn parse(file: &'t str, text: &'t str) -> Result<Self, FileError> {
        Scanner { file, remaining: text, line: 1 }.parse_value(0)
    }

    /// Returns the name that identifies the node among its siblings: its label, or else its `key`
    /// field.
    pub(super) fn name(&self) -> Option<&'t str> {
        let key = || self.children.iter().find(|field| field.label == Some("key"))?.text;
        self.label.or_else(key).map(|name| name.trim_matches('"'))
    }

    /// Returns the identifier before the opening bracket, unless it is `Some`.
    pub(super) fn variant(&self) -> Option<&'t str> {
        let name = self
            .opener
            .split(|character: char| !character.is_alphanumeric() && character != '_')
            .next();
        name.filter(|name| !matches!(*name, "" | "Some"))
    }

    pub(super) fn as_string(&self) -> Option<&'t str> {
        let text = self.text.filter(|_| self.opener.is_empty())?;
        text.trim_start_matches('r').trim_matches('#').strip_prefix('"')?.strip_suffix('"')
    }

    pub(super) fn as_number(&self) -> Option<f64> {
        match ron::from_str(self.text.filter(|_| self.opener.is_empty())?) {
            Ok(ron::Value::Number(number)) => Some(number.into_f64()),
            _ => None,
        }
    }

    /// Returns the first node in source order, among this one and its descendants, that `token`
    /// names: as its label, variant or value, or in the form `label: value`.
    pub(super) fn find_token(&self, token: &str) -> Option<&Self> {
        let label = self.label.map(|label| label.trim_matches('"'));
        let value_part = label.and_then(|label| token.strip_prefix(label)?.strip_prefix(": "));
        let is_match = [label, self.variant(), self.as_string(), self.text].contains(&Some(token))
            || value_part.is_some_and(|value| self.text == Some(value));
        if is_match {
            return Some(self);
        }
        self.children.iter().find_map(|child| child.find_token(token))
    }

    pub(super) fn create_error(&self, message: impl Display) -> FileError {
        FileError::on_line(self.file, self.line, message)
    }

    /// serde would silently keep the last of two entries with the same key.
    pub(super) fn find_duplicate_keys(&self, errors: &mut LoadErrors) {
        let mut seen = HashSet::new();
        for child in &self.children {
            if let Some(name) = child.name().filter(|&name| !seen.insert(name)) {
                errors.add(
                    child.create_error(format!("there is another `{name}`; rename or remove one")),
                );
            }
            child.find_duplicate_keys(errors);
        }
    }
}

struct Scanner<'t> {
    file: &'t str,
    remaining: &'t str,
    line: usize,
}

impl<'t> Scanner<'t> {
    fn parse_value(&mut self, depth: usize) -> Result<Node<'t>, FileError> {
        self.skip_trivia();
        let (file, line, start) = (self.file, self.line, self.remaining);
        let consumed_text = |remaining: &str| &start[..start.len() - remaining.len()];
        self.advance(token_length(self.remaining));
        let mut node = Node {
            file,
            line,
            label: None,
            opener: "",
            text: Some(consumed_text(self.remaining)),
            children: vec![],
        };
        if !self.consume(['(', '[', '{']) {
            return Ok(node);
        }
        if depth == MAX_DEPTH {
            return Err(node.create_error(format!("is nested more than {MAX_DEPTH} levels deep")));
        }
        node.opener = consumed_text(self.remaining);
        while !self.consume([')', ']', '}']) && !self.remaining.is_empty() {
            let mut child = self.parse_value(depth + 1)?;
            if self.consume([':']) {
                child = Node { label: child.text, ..self.parse_value(depth + 1)? };
            }
            node.children.push(child);
            self.consume([',']);
        }
        node.text = Some(consumed_text(self.remaining));
        Ok(node)
    }

    fn consume<const N: usize>(&mut self, delimiters: [char; N]) -> bool {
        self.skip_trivia();
        let is_next = self.remaining.starts_with(delimiters);
        self.advance(is_next.into());
        is_next
    }

    /// Skips whitespace, comments and `#![…]` attributes.
    fn skip_trivia(&mut self) {
        loop {
            self.advance(self.remaining.len() - self.remaining.trim_start().len());
            self.advance(match self.remaining.as_bytes() {
                [b'/', b'/', ..] => length_through(self.remaining, 0, "\n"),
                [b'/', b'*', ..] => block_comment_length(self.remaining),
                [b'#', ..] => length_through(self.remaining, 0, "]"),
                _ => return,
            });
        }
    }

    fn advance(&mut self, byte_count: usize) {
        let (consumed, remaining) = self.remaining.split_at(byte_count);
        self.line += consumed.matches('\n').count();
        self.remaining = remaining;
    }
}

/// Returns the byte length of the number, identifier or string at the start of `text`.
fn token_length(text: &str) -> usize {
    let is_delimiter =
        |character: char| character.is_whitespace() || "()[]{},:/\"".contains(character);
    let length = text.find(is_delimiter).unwrap_or(text.len());
    match text.split_at(length) {
        _ if text.starts_with(['"', '\'']) => quoted_length(text),
        (word, remaining) if word.starts_with('r') && remaining.starts_with('"') => {
            length_through(text, length + 1, &format!("\"{}", &word[1..]))
        }
        // Consumes a stray slash, so that the scanner makes progress.
        ("", remaining) => remaining.starts_with('/').into(),
        _ => length,
    }
}

fn quoted_length(text: &str) -> usize {
    let (bytes, mut offset) = (text.as_bytes(), 1);
    while offset < bytes.len() && bytes[offset] != bytes[0] {
        offset += if bytes[offset] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(offset + 1)
}

/// Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut offset) = (1, 2);
    while depth > 0 && offset < text.len() {
        (depth, offset) = match text.as_bytes()[offset..] {
            [b'/', b'*', ..] => (depth + 1, offset + 2),
            [b'*', b'/', ..] => (depth - 1, offset + 2),
            _ => (depth, offset + 1),
        };
    }
    offset
}

fn length_through(text: &str, start_offset: usize, terminator: &str) -> usize {
    text[start_offset..]
        .find(terminator)
        .map_or(text.len(), |offset| start_offset + offset + terminator.len())
}
