use glam::{Quat, Vec3};

use super::Skeleton;
use crate::Transform;

/// Each joint's transform relative to its parent. The root's is relative to the world.
#[derive(Clone, Debug)]
pub struct Pose {
    skeleton: Skeleton,
    local_transforms: Vec<Transform>,
}

impl Pose {
    pub const ROOT: usize = 0;

    pub fn bind(skeleton: &Skeleton) -> Self {
        let local_transforms = skeleton
            .joints()
            .map(|joint| Transform::from_translation(skeleton.bind_offset(joint)))
            .collect();
        Self { skeleton: skeleton.clone(), local_transforms }
    }

    pub fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    pub fn local(&self, joint: usize) -> Transform {
        self.local_transforms[joint]
    }

    pub fn local_mut(&mut self, joint: usize) -> &mut Transform {
        &mut self.local_transforms[joint]
    }

    pub fn world(&self, joint: usize) -> Transform {
        self.parent_world(joint) * self.local_transforms[joint]
    }

    pub fn position(&self, joint: usize) -> Vec3 {
        self.world(joint).translation
    }

    fn parent_world(&self, joint: usize) -> Transform {
        self.skeleton.parent(joint).map_or(Transform::IDENTITY, |parent| self.world(parent))
    }

    pub fn set_world(&mut self, joint: usize, world: Transform) {
        self.local_transforms[joint] = self.parent_world(joint).inverse() * world;
    }

    pub fn set_world_rotation(&mut self, joint: usize, rotation: Quat) {
        self.local_transforms[joint].rotation =
            (self.parent_world(joint).rotation.inverse() * rotation).normalize();
    }

    /// Applies the world-space `rotation` to `joint` and its descendants.
    pub fn rotate_joint(&mut self, joint: usize, rotation: Quat) {
        self.set_world_rotation(joint, rotation * self.world(joint).rotation);
    }

    /// Interpolates towards `other`, a pose of the same skeleton, by `weight`.
    pub fn blend(&mut self, other: &Self, weight: f32) {
        for (local, &other) in self.local_transforms.iter_mut().zip(&other.local_transforms) {
            *local = local.lerp(other, weight);
        }
    }

    /// Returns the transform from bind space to world space for geometry attached to `joint`.
    pub fn skinning_transform(&self, joint: usize) -> Transform {
        self.world(joint) * Transform::from_translation(-self.skeleton.bind_position(joint))
    }

    /// Replaces the contents of `world_transforms` with each joint's world transform, in one pass.
    pub fn compute_world_transforms(&self, world_transforms: &mut Vec<Transform>) {
        world_transforms.clear();
        for (joint, &local) in self.local_transforms.iter().enumerate() {
            world_transforms.push(
                self.skeleton
                    .parent(joint)
                    .map_or(local, |parent| world_transforms[parent] * local),
            );
        }
    }
}
