//! The node tree of a glTF scene, and the skeleton and markers in it.

use std::collections::HashSet;

use glam::{Mat4, Vec3};
use gltf::Document;

use super::limits::MAX_DEPTH;
use crate::Transform;
use crate::anim::Skeleton;
use crate::model::MarkerNode;

pub(super) struct Node<'a> {
    pub source: gltf::Node<'a>,
    pub world: Mat4,
    pub parent_world: Mat4,
    /// The node's skeleton index, if it is a joint.
    pub joint: Option<usize>,
    /// The nearest ancestor joint.
    pub parent_joint: Option<usize>,
}

impl Node<'_> {
    pub(super) fn name(&self) -> String {
        let name = self.source.name().or_else(|| self.source.mesh()?.name());
        name.map_or_else(|| format!("node {}", self.source.index()), str::to_owned)
    }
}

pub(super) struct NodeTree<'a> {
    /// The scene's nodes, parents first.
    list: Vec<Node<'a>>,
    /// For each node of the file, its index in `list`.
    list_indices: Vec<Option<usize>>,
    /// Whether joint 0 is a synthetic root that is not in the file.
    has_added_root: bool,
}

impl<'a> NodeTree<'a> {
    pub(super) fn read(document: &'a Document, scale: f32) -> Result<Self, String> {
        let roots = find_root_nodes(document)?;
        let scene = document.default_scene().or(document.scenes().next());
        let roots = scene.map_or(roots, |scene| scene.nodes().collect());
        let channels = document.animations().flat_map(|animation| animation.channels());
        let animated = channels.map(|channel| channel.target().node());
        let joints = document.skins().flat_map(|skin| skin.joints());
        let joints: HashSet<_> = joints.chain(animated).map(|node| node.index()).collect();

        let (mut list, mut list_indices) = (Vec::new(), vec![None; document.nodes().len()]);
        let (mut joint_indices, scene) = (0.., Mat4::from_scale(Vec3::splat(scale)));
        let mut stack: Vec<_> = roots.into_iter().rev().map(|root| (root, scene, None)).collect();
        while let Some((source, parent_world, parent_joint)) = stack.pop() {
            if list_indices[source.index()].replace(list.len()).is_some() {
                return Err(format!("has node {} in its scene twice", source.index()));
            }
            let world = parent_world * Mat4::from_cols_array_2d(&source.transform().matrix());
            if !world.is_finite() {
                return Err(format!("has node {} at a place that is not finite", source.index()));
            }
            let is_joint = joints.contains(&source.index());
            let joint = if is_joint { joint_indices.next() } else { None };
            let first_child = stack.len();
            stack.extend(source.children().map(|child| (child, world, joint.or(parent_joint))));
            stack[first_child..].reverse();
            list.push(Node { source, world, parent_world, joint, parent_joint });
        }
        let mut nodes = Self { list, list_indices, has_added_root: false };
        if nodes.needs_root(document) {
            nodes.add_root();
        }
        Ok(nodes)
    }

    /// A pose is positioned by its first joint, so that must be the only root. A mesh outside the
    /// skeleton also follows that joint, which therefore must not be animated.
    fn needs_root(&self, document: &Document) -> bool {
        let outside = || self.iter().filter(|node| node.parent_joint.is_none());
        let is_rigid = |node: &Node| node.source.mesh().is_some() && node.source.skin().is_none();
        let root_count = outside().filter(|node| node.joint.is_some()).count();
        root_count > 1
            || (root_count == 1 && document.animations().len() > 0 && outside().any(is_rigid))
    }

    fn add_root(&mut self) {
        self.has_added_root = true;
        for node in &mut self.list {
            node.joint = node.joint.map(|joint| joint + 1);
            node.parent_joint = Some(node.parent_joint.map_or(0, |joint| joint + 1));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Node<'a>> {
        self.list.iter()
    }

    pub(super) fn find(&self, source: &gltf::Node) -> Option<&Node<'a>> {
        self.list_indices[source.index()].map(|index| &self.list[index])
    }

    pub(super) fn joint_count(&self) -> usize {
        self.list.iter().rev().find_map(|node| node.joint).map_or(0, |last| last + 1)
    }

    pub(super) fn build_skeleton(&self) -> Skeleton {
        let mut skeleton = Skeleton::default();
        if self.has_added_root {
            skeleton.add_joint("(scene)", None, Vec3::ZERO);
        }
        // Clips find joints by name, so no two may share one.
        let mut used_names = HashSet::new();
        for node in self.iter().filter(|node| node.joint.is_some()) {
            let mut name = node.name();
            if !used_names.insert(name.clone()) {
                name = format!("{name} ({})", node.source.index());
            }
            skeleton.add_joint(&name, node.parent_joint, node.world.w_axis.truncate());
        }
        skeleton
    }

    pub(super) fn collect_markers(&self) -> Vec<MarkerNode<String>> {
        let empties =
            self.iter().filter(|node| node.joint.is_none() && node.source.mesh().is_none());
        let marker = |node: &Node| {
            let (scale, rotation, translation) = node.world.to_scale_rotation_translation();
            let extras = node.source.extras().as_ref()?.get().to_owned();
            Some(MarkerNode { transform: Transform::new(translation, rotation), scale, extras })
        };
        empties.filter_map(marker).filter(|marker| marker.extras.starts_with('{')).collect()
    }
}

/// Returns the nodes without a parent, after checking for cycles, shared children and excessive
/// depth.
fn find_root_nodes(document: &Document) -> Result<Vec<gltf::Node<'_>>, String> {
    let mut parents = vec![None; document.nodes().len()];
    for node in document.nodes() {
        for child in node.children().map(|child| child.index()) {
            if parents[child].replace(node.index()).is_some() {
                return Err(format!("has node {child} in a cycle, or under two parents"));
            }
        }
    }
    for node in 0..parents.len() {
        let ancestors = std::iter::successors(parents[node], |&parent| parents[parent]);
        for (depth, ancestor) in (2..).zip(ancestors) {
            if ancestor == node {
                return Err(format!("has node {node} in a cycle"));
            } else if depth > MAX_DEPTH {
                return Err(format!("has nodes over {MAX_DEPTH} deep, or in a cycle"));
            }
        }
    }
    Ok(document.nodes().filter(|node| parents[node.index()].is_none()).collect())
}
