use glam::Vec3;

use super::{Clip, Pose, Skeleton, smoothstep};
use crate::Transform;

#[derive(Debug)]
struct Layer {
    clip: Clip,
    time: f32,
    /// Fade-in progress over the lower layers, from 0 to 1.
    fade_progress: f32,
    fade_seconds: f32,
}

/// Plays clips with cross-fading, retargeted to another skeleton of the same layout.
#[derive(Debug)]
pub struct Animator {
    skeleton: Skeleton,
    clip_skeleton: Skeleton,
    /// For each joint, the index of the same-named joint in `clip_skeleton`.
    source_joints: Vec<Option<usize>>,
    retarget_scale: f32,
    /// Oldest first. Never empty.
    layers: Vec<Layer>,
}

impl Animator {
    pub fn new(skeleton: &Skeleton, clip_skeleton: &Skeleton, initial_clip: &Clip) -> Self {
        // The base joint's height approximates the leg length.
        let get_base_height = |skeleton: &Skeleton| {
            skeleton.find_base_joint().map_or(0.0, |joint| skeleton.bind_position(joint).y)
        };
        let scale = get_base_height(skeleton) / get_base_height(clip_skeleton);
        Self {
            skeleton: skeleton.clone(),
            clip_skeleton: clip_skeleton.clone(),
            source_joints: skeleton
                .joints()
                .map(|joint| clip_skeleton.find_joint(skeleton.name(joint)))
                .collect(),
            retarget_scale: if scale.is_normal() { scale } else { 1.0 },
            layers: vec![Layer {
                clip: initial_clip.clone(),
                time: 0.0,
                fade_progress: 1.0,
                fade_seconds: 0.0,
            }],
        }
    }

    fn top_layer(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    /// Ratio of the leg length of `skeleton` to that of `clip_skeleton`.
    pub fn retarget_scale(&self) -> f32 {
        self.retarget_scale
    }

    pub fn clip(&self) -> &Clip {
        &self.top_layer().clip
    }

    /// Seconds since the current clip began.
    pub fn time(&self) -> f32 {
        self.top_layer().time
    }

    /// Seconds until the current clip first reaches its end.
    pub fn remaining_seconds(&self) -> f32 {
        self.clip().duration() - self.time()
    }

    /// Returns whether the current clip is non-looping and ended more than `seconds` ago.
    pub fn has_been_finished_for(&self, seconds: f32) -> bool {
        !self.clip().is_looping() && self.remaining_seconds() < -seconds
    }

    /// Plays `clip` from the start, fading it in over `fade_seconds`.
    pub fn play(&mut self, clip: &Clip, fade_seconds: f32) {
        let fade_progress = if fade_seconds > 0.0 { 0.0 } else { 1.0 };
        self.layers.push(Layer { clip: clip.clone(), time: 0.0, fade_progress, fade_seconds });
    }

    /// Sets the playback time of the current clip.
    pub fn seek(&mut self, seconds: f32) {
        let top_index = self.layers.len() - 1;
        self.layers[top_index].time = seconds;
    }

    /// Cross-fades to `clip` unless it is already playing. Between looping clips the phase is
    /// preserved, so that footfalls match.
    pub fn crossfade_to(&mut self, clip: &Clip, fade_seconds: f32) {
        if self.clip() == clip {
            return;
        }
        let keeps_phase = self.clip().is_looping() && clip.is_looping();
        let phase = if keeps_phase { (self.time() / self.clip().duration()).fract() } else { 0.0 };
        self.play(clip, fade_seconds);
        self.seek(phase * clip.duration());
    }

    /// Advances playback by `seconds`. Returns the root motion in character space.
    pub fn advance(&mut self, seconds: f32) -> Vec3 {
        let mut root_motion = Vec3::ZERO;
        for layer in &mut self.layers {
            let previous_root_motion = layer.clip.compute_root_motion(layer.time);
            layer.time += seconds;
            if layer.fade_progress < 1.0 {
                layer.fade_progress += seconds / layer.fade_seconds;
            }
            root_motion = root_motion.lerp(
                layer.clip.compute_root_motion(layer.time) - previous_root_motion,
                smoothstep(layer.fade_progress),
            );
        }
        let hidden_layer_count =
            self.layers.iter().rposition(|layer| layer.fade_progress >= 1.0).unwrap_or(0);
        self.layers.drain(..hidden_layer_count);
        root_motion * self.retarget_scale
    }

    /// Returns the blended pose with its root at `root_transform`.
    pub fn compute_pose(&self, root_transform: Transform) -> Pose {
        let mut pose = Pose::bind(&self.skeleton);
        for (joint, source) in self.source_joints.iter().enumerate() {
            let Some(source) = *source else { continue };
            let Transform { translation, rotation } = self.sample_joint(source);
            *pose.local_mut(joint) = Transform::new(
                self.skeleton.bind_offset(joint) + translation * self.retarget_scale,
                rotation,
            );
        }
        *pose.local_mut(Pose::ROOT) = root_transform * pose.local(Pose::ROOT);
        pose
    }

    /// Blends the rotations of `clip` at `time` into `joints` of `pose` by `weight`.
    pub fn apply_overlay(
        &self,
        pose: &mut Pose,
        clip: &Clip,
        time: f32,
        joints: &[usize],
        weight: f32,
    ) {
        for &joint in joints {
            if let Some(source) = self.source_joints[joint] {
                let rotation = &mut pose.local_mut(joint).rotation;
                *rotation = rotation.lerp(clip.sample(source, time).0, weight);
            }
        }
    }

    /// Returns the animated height of `joint` above its bind height, in metres. Retargeted
    /// rotations alone miss it by a few centimetres.
    pub(super) fn compute_joint_lift(&self, joint: usize) -> f32 {
        let bind_height = self.source_joints[joint]
            .map_or(0.0, |source| self.clip_skeleton.bind_position(source).y);
        (self.compute_source_position(joint).y - bind_height) * self.retarget_scale
    }

    /// Returns the animated position of `joint` on `clip_skeleton`, relative to the root.
    pub(super) fn compute_source_position(&self, joint: usize) -> Vec3 {
        let skeleton = &self.clip_skeleton;
        let chain =
            std::iter::successors(self.source_joints[joint], |&joint| skeleton.parent(joint));
        chain.fold(Vec3::ZERO, |point, joint| {
            skeleton.bind_offset(joint) + self.sample_joint(joint).transform_point(point)
        })
    }

    /// Returns the blended rotation and translation of joint `source` of `clip_skeleton`, without
    /// root motion.
    fn sample_joint(&self, source: usize) -> Transform {
        self.layers.iter().fold(Transform::IDENTITY, |blended, layer| {
            let (rotation, translation) = layer.clip.sample(source, layer.time);
            let translation = if source == Pose::ROOT { Vec3::ZERO } else { translation };
            blended.lerp(Transform::new(translation, rotation), smoothstep(layer.fade_progress))
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;

    #[test]
    fn crossfade_blends_pose_and_root_motion() {
        let mut skeleton = Skeleton::default();
        skeleton.add_joint("root", None, Vec3::ZERO);
        let standing = Clip::create_test_stride(0.0, Quat::IDENTITY, true);
        let walking = Clip::create_test_stride(2.0, Quat::from_rotation_y(1.0), true);
        let mut animator = Animator::new(&skeleton, &skeleton, &standing);
        let get_yaw = |animator: &Animator| {
            animator.compute_pose(Transform::IDENTITY).local(0).rotation.to_scaled_axis().y
        };

        animator.crossfade_to(&walking, 0.5);
        assert_eq!(animator.advance(0.25).z, 0.25);
        assert!((get_yaw(&animator) - 0.5).abs() < 1e-4);

        animator.crossfade_to(&walking, 0.5);
        assert_eq!(animator.advance(0.25).z, 0.5);
        assert!((get_yaw(&animator) - 1.0).abs() < 1e-4);
    }
}
