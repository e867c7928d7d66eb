//! Merges a mod's RON file into the base file with the same path.

use std::collections::HashMap;

use super::syntax_tree::Node;

/// How a value that is present in both files is merged.
#[derive(Clone, Copy)]
enum MergePolicy {
    /// An entry of a map or keyed list is replaced entirely.
    Replace,
    /// A struct field is merged recursively, so a mod lists only what it changes.
    Recurse,
}

pub(super) fn merge_overlay<'t>(base: &mut Node<'t>, mut overlay: Node<'t>) {
    let Some(policy) = select_merge_policy(base, &overlay) else { return *base = overlay };
    let mut children = std::mem::take(&mut base.children);
    let indices: HashMap<_, _> = children.iter().map(Node::name).zip(0..).collect();
    for child in std::mem::take(&mut overlay.children) {
        match (indices.get(&child.name()), policy) {
            (None, _) => children.push(child),
            (Some(&index), MergePolicy::Replace) => children[index] = child,
            (Some(&index), MergePolicy::Recurse) => merge_overlay(&mut children[index], child),
        }
    }
    *base = Node { children, text: None, ..overlay };
}

/// Returns `None` for values that cannot be merged, such as numbers, tuples and unkeyed lists.
fn select_merge_policy(base: &Node, overlay: &Node) -> Option<MergePolicy> {
    let all_named = |node: &Node| node.children.iter().all(|child| child.name().is_some());
    let has_fields = |node: &Node| node.children.iter().all(|child| child.label.is_some());
    match (base.opener, overlay.opener) {
        ("{", "{") => Some(MergePolicy::Replace),
        ("[", "[") if !base.children.is_empty() && all_named(base) => Some(MergePolicy::Replace),
        ("(", "(") if has_fields(base) && has_fields(overlay) => Some(MergePolicy::Recurse),
        _ => None,
    }
}
