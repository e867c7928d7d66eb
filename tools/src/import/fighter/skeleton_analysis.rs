//! A source skeleton, with the total weight and centroid of each joint's vertices.

use black_eye_core::anim::Skeleton;
use black_eye_core::model::GltfScene;
use glam::{DVec4, Vec3};

pub(super) struct SkeletonAnalysis {
    pub skeleton: Skeleton,
    /// For each joint: the weighted sum of its vertex positions (xyz), and the sum of the weights
    /// (w).
    own_sums: Vec<DVec4>,
    /// Like `own_sums`, including the joint's descendants.
    branch_sums: Vec<DVec4>,
    /// For each joint, the children whose branches have any weight.
    children: Vec<Vec<usize>>,
}

impl SkeletonAnalysis {
    pub(super) fn from_source(source: &GltfScene) -> Self {
        let skeleton = source.skeleton.clone();
        let mut own_sums = vec![DVec4::ZERO; skeleton.joints().len()];
        let primitives = source.meshes.iter().flat_map(|mesh| &mesh.primitives);
        for vertex in primitives.flat_map(|primitive| &primitive.vertices) {
            for (joint, weight) in vertex.joints.into_iter().zip(vertex.weights) {
                own_sums[usize::from(joint)] +=
                    vertex.position.as_dvec3().extend(1.0) * f64::from(weight);
            }
        }
        let (mut branch_sums, mut children) = (own_sums.clone(), vec![Vec::new(); own_sums.len()]);
        for joint in skeleton.joints().rev() {
            let branch_sum = branch_sums[joint];
            if let Some(parent) = skeleton.parent(joint).filter(|_| branch_sum.w > 0.0) {
                branch_sums[parent] += branch_sum;
                children[parent].push(joint);
            }
        }
        Self { skeleton, own_sums, branch_sums, children }
    }

    /// Returns the joints that deform any vertex, parents first. Excludes control joints.
    pub(super) fn deforming_joints(&self) -> impl Iterator<Item = usize> + Clone {
        self.skeleton.joints().filter(|&joint| self.is_deforming(joint))
    }

    pub(super) fn is_deforming(&self, joint: usize) -> bool {
        self.branch_sums[joint].w > 0.0
    }

    pub(super) fn bind_position(&self, joint: usize) -> Vec3 {
        self.skeleton.bind_position(joint)
    }

    pub(super) fn own_weight(&self, joint: usize) -> f64 {
        self.own_sums[joint].w
    }

    /// Returns the weighted centroid of all vertices that `joint` deforms.
    pub(super) fn compute_skin_centroid(&self, joint: usize) -> Vec3 {
        let sum = self.branch_sums[joint];
        if sum.w > 0.0 { (sum.truncate() / sum.w).as_vec3() } else { self.bind_position(joint) }
    }

    pub(super) fn children(&self, joint: usize) -> &[usize] {
        &self.children[joint]
    }

    /// Yields `joint`, then its ancestors.
    pub(super) fn iter_ancestors(&self, joint: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(joint), |&joint| self.skeleton.parent(joint))
    }

    /// Returns `root`, followed by the child with the most weight at each fork.
    pub(super) fn find_main_chain(&self, root: usize) -> Vec<usize> {
        let heaviest_child = |&joint: &usize| {
            self.children[joint]
                .iter()
                .copied()
                .max_by(|&a, &b| self.branch_sums[a].w.total_cmp(&self.branch_sums[b].w))
        };
        std::iter::successors(Some(root), heaviest_child).collect()
    }
}

pub(super) fn find_max_by_score<T: Copy>(
    items: impl Iterator<Item = T>,
    score: impl Fn(T) -> f32,
) -> Option<T> {
    items.max_by(|&a, &b| score(a).total_cmp(&score(b)))
}
