//! Selects the values of a RON syntax tree by pattern.
//!
//! A pattern list is separated by spaces. A pattern matches a suffix of a node's path of fields,
//! keys and variants: `mass` selects every field of that name, and `crowds.*` every child of
//! `crowds`. A leading `.` anchors it at the root. A final `KEY` segment selects entry keys instead
//! of values.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::syntax_tree::Node;

/// Records the patterns that match nothing. Patterns name fields in strings, so without a test that
/// uses this, renaming a field would silently disable its validation.
#[derive(Default)]
pub struct PatternTracker(Mutex<BTreeSet<String>>);

impl PatternTracker {
    /// Returns the recorded patterns in the form `path: pattern`, sorted.
    pub fn list_unmatched(&self) -> Vec<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    pub(crate) fn record_unmatched(&self, path: &str, pattern: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(format!("{path}: {pattern}"));
    }
}

/// A value that a pattern selected.
pub(crate) struct Selection<'n, 't, T> {
    pub value: T,
    pub node: &'n Node<'t>,
    /// The last segment of the node's path.
    pub field: &'t str,
}

/// Returns the nodes under `root` that match `patterns` and for which `extract` returns a value.
pub(crate) fn select_values<'n, 't, T>(
    root: &'n Node<'t>,
    patterns: &str,
    extract: impl Fn(&Node<'t>) -> Option<T>,
) -> Vec<Selection<'n, 't, T>> {
    let mut selections = Vec::new();
    visit(root, &mut vec![""], &mut |node, path| {
        if matches_path(patterns, path)
            && let Some(value) = extract(node)
        {
            selections.push(Selection { value, node, field: path[path.len() - 1] });
        }
    });
    selections
}

/// Returns the strings and the entry keys under `root` that match `patterns`.
pub(crate) fn select_strings<'n, 't>(
    root: &'n Node<'t>,
    patterns: &str,
) -> Vec<(&'t str, &'n Node<'t>)> {
    let mut selections = Vec::new();
    visit(root, &mut vec![""], &mut |node, path| {
        selections
            .extend(node.as_string().filter(|_| matches_path(patterns, path)).map(|it| (it, node)));
        let mut tables = patterns.split(' ').filter_map(|pattern| pattern.strip_suffix(".KEY"));
        if tables.any(|table| matches_path(table, path)) {
            selections
                .extend(node.children.iter().filter_map(|entry| Some((entry.name()?, entry))));
        }
    });
    selections
}

fn matches_path(patterns: &str, path: &[&str]) -> bool {
    patterns.split(' ').any(|pattern| {
        let mut path = path.iter().rev();
        pattern.rsplit('.').all(|expected| {
            path.next().is_some_and(|&segment| expected == "*" || expected == segment)
        })
    })
}

fn visit<'n, 't>(
    node: &'n Node<'t>,
    path: &mut Vec<&'t str>,
    visitor: &mut impl FnMut(&'n Node<'t>, &[&'t str]),
) {
    let depth = path.len();
    path.extend(node.name().into_iter().chain(node.variant()));
    visitor(node, path);
    for child in node.children.iter() {
        visit(child, path, visitor);
    }
    path.truncate(depth);
}
