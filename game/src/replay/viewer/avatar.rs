//! A third-person body for the player. A brawl records only the arms and boot, which would appear
//! to float in the free camera.

use std::f32::consts::PI;
use std::sync::Arc;

use black_eye_core::anim::{Limb, Pose, smoothing_factor, smoothstep};
use black_eye_core::body::SegmentVariant;
use black_eye_core::scene::{Instance, InstanceId, Layer, Scene};
use black_eye_core::{TICK, Transform};
use black_eye_turn_based::{Body, Motion, PresentationAssets};
use glam::{EulerRot, FloatExt, Quat, Vec3};

const HERO_BODY_KEY: &str = "people/hero";
const KICKING_LEG: [&str; 3] = ["thigh.R", "shin.R", "foot.R"];
/// Distance in metres from the eyes back to the body's center.
const FACE_DEPTH: f32 = 0.14;
/// Eye heights in metres when lying on the floor, and when starting to fall.
const FALL_EYE_HEIGHTS: (f32, f32) = (0.3, 1.45);
/// Full running speed, in metres per second.
const RUN_SPEED: f32 = 3.0;

pub(super) struct PlayerAvatar {
    body: Arc<Body>,
    /// `speed` is in metres per second and `distance` in metres. Both are negative when moving
    /// backwards.
    speed: f32,
    distance: f32,
    eye_position: Vec3,
}

impl PlayerAvatar {
    pub(super) fn new(presentation_assets: &PresentationAssets) -> Option<Self> {
        Some(Self {
            body: presentation_assets.find_body(HERO_BODY_KEY)?.clone(),
            speed: 0.0,
            distance: 0.0,
            eye_position: Vec3::ZERO,
        })
    }

    /// Updates the movement from the player's `eye` transform, after playback has advanced by
    /// `ticks`.
    pub(super) fn update(&mut self, eye: Transform, ticks: f32) {
        let displacement = (eye.translation
            - std::mem::replace(&mut self.eye_position, eye.translation))
        .with_y(0.0);
        if ticks > 0.0 {
            let is_moving_backward =
                displacement.dot(eye.rotation * Vec3::Z) > 0.5 * displacement.length();
            let speed = (displacement.length() / (ticks * TICK)).min(RUN_SPEED);
            self.speed = self.speed.lerp(
                if is_moving_backward { -speed } else { speed },
                smoothing_factor(0.08 / ticks),
            );
            self.distance += self.speed * ticks * TICK;
        }
    }

    /// Draws the avatar in place of the first-person `limbs`. `time` is in seconds.
    pub(super) fn draw(&self, scene: &mut Scene, limbs: Vec<Instance>, time: f32) {
        let (anatomy, eye) = (&self.body.anatomy, scene.camera.transform);
        let fall_fraction = smoothstep(f32::inverse_lerp(
            FALL_EYE_HEIGHTS.1,
            FALL_EYE_HEIGHTS.0,
            eye.translation.y,
        ));
        let mut pose = self.compute_base_pose(eye, time, fall_fraction);
        // Offset from the recorded right hand to the avatar's.
        let mut hand_offset = Vec3::ZERO;
        for (asset, recorded_pose) in
            limbs.iter().filter_map(|it| Some((it.asset_path(), it.pose()?)))
        {
            let mut match_limb = |limb: Limb| {
                match_recorded_limb(&mut pose, limb, recorded_pose, 1.0 - fall_fraction)
            };
            if asset == anatomy.model().asset_path() {
                anatomy
                    .model()
                    .find_limb(KICKING_LEG)
                    .into_iter()
                    .for_each(|leg| _ = match_limb(leg));
            } else {
                self.body
                    .hands
                    .iter()
                    .flat_map(|it| it.arms)
                    .for_each(|arm| hand_offset = match_limb(arm));
            }
        }
        let held_props = limbs.into_iter().filter(|it| it.pose().is_none()).map(|prop| {
            let transform = Transform::from_translation(hand_offset) * prop.world_transform();
            prop.with_rigid_transform(transform).with_layer(Layer::Moving)
        });
        scene.instances.extend(held_props);
        let visible_parts = anatomy.select_parts(|_| SegmentVariant::Whole);
        scene.instances.push(
            Instance::skinned(InstanceId::singleton("player avatar"), anatomy.model(), pose)
                .with_parts(visible_parts),
        );
    }

    fn compute_base_pose(&self, eye: Transform, time: f32, fall_fraction: f32) -> Pose {
        let (yaw, pitch, _) = eye.rotation.to_euler(EulerRot::YXZ);
        // A model faces +Z, and a camera looks along −Z.
        let heading = Quat::from_rotation_y(yaw + PI);
        let feet = eye.translation.with_y(0.0) - heading * Vec3::Z * FACE_DEPTH;
        let transform = Transform::new(feet, heading);
        let mut pose = self.body.sample_pose(Motion::DodgeStance, time, transform);
        let run_pose = self.body.sample_pose(Motion::Run, self.distance / RUN_SPEED, transform);
        pose.blend(&run_pose, 0.7 * self.speed.abs() / RUN_SPEED);
        if let Some(head) = pose.skeleton().find_joint("head") {
            pose.rotate_joint(head, Quat::from_axis_angle(heading * Vec3::NEG_X, 0.6 * pitch));
        }
        pose.blend(&self.body.sample_pose(Motion::Rise, 0.0, transform), fall_fraction);
        pose
    }
}

/// Moves the limb's end by `weight` towards the joint of the same name in `recorded_pose`, using
/// IK. Returns the remaining offset.
fn match_recorded_limb(pose: &mut Pose, limb: Limb, recorded_pose: &Pose, weight: f32) -> Vec3 {
    let Some(joint) = recorded_pose.skeleton().find_joint(pose.skeleton().name(limb.end)) else {
        return Vec3::ZERO;
    };
    let target = recorded_pose.world(joint);
    let end = pose.world(limb.end).lerp(target, weight);
    limb.solve_ik(pose, end.translation);
    pose.set_world_rotation(limb.end, end.rotation);
    pose.position(limb.end) - target.translation
}
