use std::sync::Arc;

use glam::Vec3;

#[derive(Clone, Debug)]
struct Joint {
    name: String,
    parent: Option<usize>,
    bind_position: Vec3,
}

/// A joint hierarchy, parents first. Clones share the data. Bind poses have no rotation, so the
/// same joint rotations suit any skeleton of the same layout.
#[derive(Clone, Debug, Default)]
pub struct Skeleton(Arc<Vec<Joint>>);

impl Skeleton {
    pub fn add_joint(&mut self, name: &str, parent: Option<usize>, bind_position: Vec3) {
        Arc::make_mut(&mut self.0).push(Joint { name: name.to_owned(), parent, bind_position });
    }

    pub fn joints(&self) -> std::ops::Range<usize> {
        0..self.0.len()
    }

    /// Returns the first child of the root. The root stays on the ground and carries root motion,
    /// and this joint carries the body.
    pub fn find_base_joint(&self) -> Option<usize> {
        self.joints().nth(1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn find_joint(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|joint| joint.name == name)
    }

    pub fn name(&self, joint: usize) -> &str {
        &self.0[joint].name
    }

    pub fn parent(&self, joint: usize) -> Option<usize> {
        self.0[joint].parent
    }

    /// Iterates over `root` and its descendants.
    pub fn subtree(&self, root: usize) -> impl Iterator<Item = usize> {
        let is_in_subtree = move |&joint: &usize| {
            std::iter::successors(Some(joint), |&joint| self.parent(joint))
                .any(|ancestor| ancestor == root)
        };
        self.joints().filter(is_in_subtree)
    }

    /// Model-space position of `joint` in the bind pose.
    pub fn bind_position(&self, joint: usize) -> Vec3 {
        self.0[joint].bind_position
    }

    /// Offset of `joint` from its parent in the bind pose.
    pub fn bind_offset(&self, joint: usize) -> Vec3 {
        self.bind_position(joint)
            - self.parent(joint).map_or(Vec3::ZERO, |parent| self.bind_position(parent))
    }
}
