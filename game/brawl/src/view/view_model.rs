//! The first-person view model: the player's arms and kicking leg, posed by IK to match the
//! simulation.

use std::f32::consts::PI;

use black_eye_brawl_sim::content::LimbPose;
use black_eye_brawl_sim::player::Player;
use black_eye_brawl_sim::state::Brawl;
use black_eye_core::anim::{HandIk, Limb, Pose, smoothing_factor};
use black_eye_core::blood::ObjectDecals;
use black_eye_core::model::Model;
use black_eye_core::scene::{Instance, InstanceId, Layer, Scene};
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{Segment, Side};
use glam::{Quat, Vec3};

use super::bodies;
use crate::content;

const LIMBS: [Segment; 3] =
    [Segment::Hand(Side::Left), Segment::Hand(Side::Right), Segment::Foot(Side::Right)];
const LEG_INDEX: usize = 2;
/// The base of each limb, in view space.
const ROOT_POSITIONS: [Vec3; 3] =
    [Vec3::new(-0.3, -0.46, 0.08), Vec3::new(0.3, -0.46, 0.08), Vec3::new(0.16, -0.8, 0.1)];
/// The fraction of its length that a limb extends to before its root moves forward.
const MAX_EXTENSION: f32 = 0.96;
/// The player's reach exceeds limb length. Beyond this distance in metres, the limb's end is pulled
/// back along the view ray by `FORESHORTENING` times the excess, so it still covers its target on
/// screen.
const FORESHORTENING_START: [f32; 3] = [0.56, 0.56, 0.72];
const FORESHORTENING: f32 = 0.85;
/// Smoothing half-lives in seconds, for stance changes and during a move.
const STANCE_HALF_LIFE: f32 = 0.035;
const SWING_HALF_LIFE: f32 = 0.006;
/// Amplitudes in metres of the walk sway and of the tremble at full charge.
const STRIDE_SWAY: Vec3 = Vec3::new(0.01, 0.0, 0.018);
const CHARGE_TREMBLE: Vec3 = Vec3::new(0.005, 0.004, 0.0);
/// How far the hand rotates to match a held item. At 1, the wrist would look broken.
const WRIST_FOLLOW_WEIGHT: f32 = 0.8;

pub(super) struct ViewModel {
    previous: [LimbPose; 3],
    current: [LimbPose; 3],
    /// In radians.
    breath_phase: f32,
    pub arm_decals: ObjectDecals,
    leg_decals: ObjectDecals,
}

impl ViewModel {
    pub(super) fn new(player: &Player) -> Self {
        let current = LIMBS.map(|limb| player.compute_limb_pose(limb, 0.0));
        Self {
            previous: current,
            current,
            breath_phase: 0.0,
            arm_decals: ObjectDecals::default(),
            leg_decals: ObjectDecals::default(),
        }
    }

    pub(super) fn tick(&mut self, brawl: &Brawl, models: &content::PlayerModels) {
        let player = &brawl.player;
        self.previous = self.current;
        if !brawl.is_in_hit_stop() {
            self.breath_phase += 0.04;
        }
        for (index, (pose, limb)) in self.current.iter_mut().zip(LIMBS).enumerate() {
            let mut target = player.compute_limb_pose(limb, 0.0);
            let phase_offset = index as f32 * PI;
            target.end +=
                STRIDE_SWAY * (player.interpolate_stride_phase(1.0) * PI + phase_offset).sin();
            target.end.y += 0.005 * (self.breath_phase + 0.3 * phase_offset).sin()
                - if player.is_down() { 0.5 } else { 0.0 };
            let active_move = player
                .combat
                .active_move
                .as_ref()
                .filter(|active| active.config.limbs.contains(&limb));
            if let Some(active) = active_move.as_ref().filter(|active| active.is_charging()) {
                target.end += CHARGE_TREMBLE * active.charge * (self.breath_phase * 40.0).sin();
            }
            *pose = pose.lerp(
                target,
                smoothing_factor(if active_move.is_some() {
                    SWING_HALF_LIFE
                } else {
                    STANCE_HALF_LIFE
                }),
            );
        }
        self.update_decals(brawl, models);
    }

    fn update_decals(&mut self, brawl: &Brawl, models: &content::PlayerModels) {
        self.arm_decals.advance_age(TICK);
        self.leg_decals.advance_age(TICK);
        // The hand extends from the wrist along the forearm, and the foot forward from the ankle.
        let point_past_end = |model: &Model, limb: Limb, distance: f32| {
            let [hinge, end] =
                [limb.hinge, limb.end].map(|joint| model.skeleton().bind_position(joint));
            end + (end - hinge).normalize_or_zero() * distance
        };
        match brawl.player.last_blood_contact {
            Some((Segment::Hand(side), amount)) => self
                .arm_decals
                .add(point_past_end(&models.arms, models.hands.arms[side as usize], 0.14), amount),
            Some((_, amount)) => self
                .leg_decals
                .add(point_past_end(&models.body, models.leg, 0.04) + Vec3::Z * 0.16, amount),
            None => {}
        }
    }

    /// Solves IK for one limb of `pose`. Returns its interpolated target.
    fn solve_limb(
        &self,
        pose: &mut Pose,
        index: usize,
        limb: Limb,
        eye: Transform,
        interpolation_alpha: f32,
    ) -> LimbPose {
        let mut limb_pose = self.previous[index].lerp(self.current[index], interpolation_alpha);
        limb_pose.end -= limb_pose.end.normalize()
            * (limb_pose.end.length() - FORESHORTENING_START[index]).max(0.0)
            * FORESHORTENING;
        let root = limb_pose.end
            + (ROOT_POSITIONS[index] - limb_pose.end)
                .clamp_length_max(limb.length(pose.skeleton()) * MAX_EXTENSION);
        pose.set_world(
            limb.base,
            Transform::new(eye.transform_point(root), pose.world(limb.base).rotation),
        );
        limb.solve_ik(pose, eye.transform_point(limb_pose.end));
        limb.set_pole_direction(pose, eye.rotation * limb_pose.hinge);
        limb_pose
    }

    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        brawl: &Brawl,
        models: &content::PlayerModels,
        interpolation_alpha: f32,
    ) {
        let (eye, player) = (scene.camera.transform, &brawl.player);
        let create_pose_at_eye = |model: &Model| {
            let mut pose = Pose::bind(model.skeleton());
            // The model faces +Z, and the eye looks along −Z.
            *pose.local_mut(Pose::ROOT) =
                eye * Transform::new(Vec3::ZERO, Quat::from_rotation_y(PI));
            pose
        };

        let mut arms = create_pose_at_eye(&models.arms);
        for (index, arm) in models.hands.arms.into_iter().enumerate() {
            let limb_pose = self.solve_limb(&mut arms, index, arm, eye, interpolation_alpha);
            if let Some(item) = player.held.as_ref().filter(|_| index == HandIk::RIGHT) {
                let rotation = eye.rotation * limb_pose.grip_transform().rotation;
                let relaxed_rotation = models.hands.grip_transform(&arms, index).rotation;
                models.hands.set_grip_rotation(
                    &mut arms,
                    index,
                    relaxed_rotation.slerp(rotation, WRIST_FOLLOW_WEIGHT),
                );
                let grip =
                    Transform::new(models.hands.grip_transform(&arms, index).translation, rotation);
                scene.instances.push(
                    bodies::create_held_instance(InstanceId::singleton("player item"), item, grip)
                        .with_layer(Layer::Foreground),
                );
            } else {
                let forearm_axis = (arms.position(arm.end) - arms.position(arm.hinge)).normalize();
                arms.rotate_joint(
                    arm.end,
                    Quat::from_axis_angle(forearm_axis, -limb_pose.roll.to_radians()),
                );
            }
        }
        scene.instances.push(
            Instance::skinned(InstanceId::singleton("player arms"), &models.arms, arms)
                .with_decals(&self.arm_decals)
                .with_layer(Layer::Foreground),
        );

        if player
            .combat
            .active_move
            .as_ref()
            .is_some_and(|active| active.config.limbs.contains(&LIMBS[LEG_INDEX]))
        {
            let mut body = create_pose_at_eye(&models.body);
            self.solve_limb(&mut body, LEG_INDEX, models.leg, eye, interpolation_alpha);
            // The hips must follow, because the top of the thigh is weighted to them.
            let (thigh, bind) = (
                body.world(models.leg.base),
                models.body.skeleton().bind_position(models.leg.base),
            );
            *body.local_mut(Pose::ROOT) = thigh * Transform::from_translation(-bind);
            body.set_world(models.leg.base, thigh);
            let leg = Instance::skinned(InstanceId::singleton("player leg"), &models.body, body)
                .with_parts(models.leg_parts);
            scene.instances.push(leg.with_decals(&self.leg_decals).with_layer(Layer::Foreground));
        }
    }
}
