//! A RON file merged with its mod overlays, with a source map for error messages.

use std::fmt::Display;
use std::path::Path;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::diagnostics::describe_ron_error;
use super::overlay::merge_overlay;
use super::syntax_tree::Node;
use super::{File, FileError, LoadErrors};

#[derive(Clone, Default)]
pub struct MergedDocument<'f> {
    pub(super) root: Node<'f>,
}

/// Maps consecutive lines of the merged text to lines of one source file.
struct SourceMapEntry<'f> {
    merged_line: usize,
    file: &'f str,
    source_line: usize,
}

impl<'f> MergedDocument<'f> {
    pub(super) fn new(
        base: File<'f>,
        overlays: impl IntoIterator<Item = File<'f>>,
    ) -> Result<Self, LoadErrors> {
        let mut root = parse_syntax_tree(base)?;
        for overlay in
            LoadErrors::collect_results::<_, Vec<_>>(overlays.into_iter().map(parse_syntax_tree))?
        {
            merge_overlay(&mut root, overlay);
        }
        Ok(Self { root })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.parse_with(Extensions::empty())
    }

    /// Enables `extensions` in addition to implicit `Some`.
    pub(super) fn parse_with<T: DeserializeOwned>(
        &self,
        extensions: Extensions,
    ) -> Result<T, FileError> {
        let mut merged = MergedText::default();
        merged.write_node(&self.root, "");
        parse(&merged.text, extensions).map_err(|error| {
            merged.error_on_line(error.span.end.line, describe_ron_error(&merged.text, &error))
        })
    }

    /// Splits a list into unparsed entries, so that an error in one does not hide the next.
    pub(super) fn split_entries(&self) -> Result<Vec<Self>, FileError> {
        if self.root.opener != "[" {
            self.parse::<Vec<IgnoredAny>>()?;
        }
        Ok(self.root.children.iter().map(|entry| Self { root: entry.clone() }).collect())
    }

    /// Returns every number with its path of fields, keys and 0-based indices.
    pub fn collect_numbers(&self) -> Vec<(Vec<String>, f64)> {
        let (mut numbers, mut nodes) = (Vec::new(), vec![(Vec::new(), &self.root)]);
        while let Some((path, node)) = nodes.pop() {
            for (index, child) in node.children.iter().enumerate() {
                let segment = child.name().map_or_else(|| index.to_string(), str::to_owned);
                nodes.push(([&path[..], &[segment]].concat(), child));
            }
            numbers.extend(node.as_number().map(|number| (path, number)));
        }
        numbers
    }

    /// Creates an error at the value that the fields and keys in `path` select, or at its nearest
    /// existing ancestor.
    pub fn error_at(&self, path: &[&str], message: impl Display) -> FileError {
        let mut node = &self.root;
        for &segment in path {
            node = node.children.iter().find(|child| child.name() == Some(segment)).unwrap_or(node);
        }
        node.create_error(message)
    }
}

/// The serialized form of a syntax tree whose nodes come from several files.
#[derive(Default)]
struct MergedText<'f> {
    text: String,
    source_map: Vec<SourceMapEntry<'f>>,
    line_count: usize,
}

impl<'f> MergedText<'f> {
    /// Maps the 1-based `line` of the merged text to its source file and line.
    fn error_on_line(&self, line: usize, message: impl Display) -> FileError {
        let (line, source_map) = (line.clamp(1, self.line_count), &self.source_map);
        let entry = &source_map[source_map.partition_point(|it| it.merged_line <= line) - 1];
        FileError::on_line(entry.file, entry.source_line + line - entry.merged_line, message)
    }

    fn write_node(&mut self, node: &Node<'f>, comma: &str) {
        let label = node.label.map(|label| format!("{label}: ")).unwrap_or_default();
        if let Some(text) = node.text {
            return self.write_mapped_text(node, &format!("{label}{text}{comma}"));
        }
        self.write_mapped_text(node, &format!("{label}{}", node.opener));
        for child in node.children.iter() {
            self.write_node(child, ",");
        }
        let closer = match node.opener {
            "[" => ']',
            "{" => '}',
            _ => ')',
        };
        self.write_mapped_text(node, &format!("{closer}{comma}"));
    }

    fn write_mapped_text(&mut self, source_node: &Node<'f>, text: &str) {
        let merged_line = self.line_count + 1;
        self.source_map.push(SourceMapEntry {
            merged_line,
            file: source_node.file,
            source_line: source_node.line,
        });
        self.line_count += text.split('\n').count();
        self.text.extend([text, "\n"]);
    }
}

/// Builds the syntax tree first, because that rejects deep nesting before `ron` recurses into it.
fn parse_syntax_tree(file: File<'_>) -> Result<Node<'_>, LoadErrors> {
    let text = file.text()?;
    let root = Node::parse(file.name, text)?;
    parse::<IgnoredAny>(text, Extensions::empty()).map_err(|error| {
        FileError::on_line(file.name, error.span.end.line, describe_ron_error(text, &error))
    })?;
    let mut errors = LoadErrors::default();
    root.find_duplicate_keys(&mut errors);
    errors.into_result(root)
}

fn parse<T: DeserializeOwned>(text: &str, extensions: Extensions) -> Result<T, SpannedError> {
    let options =
        ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME | extensions);
    options.without_recursion_limit().from_str(text)
}

/// Parses a RON file that is not an asset.
pub fn parse_ron<T: DeserializeOwned>(file: &Path, bytes: &[u8]) -> Result<T, LoadErrors> {
    Ok(MergedDocument::new(File { name: &file.to_string_lossy(), bytes }, [])?.parse()?)
}
