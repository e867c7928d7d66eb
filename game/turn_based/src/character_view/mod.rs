//! A fighter's animated character. It is driven only by animation clips, with no physics.

mod animation;
mod expression;
mod injuries;
mod movement;

use std::collections::VecDeque;
use std::sync::Arc;

use black_eye_common::character::{CharacterInstances, SegmentDamage};
use black_eye_core::Transform;
use black_eye_core::anim::{Animator, PoseHistory};
use black_eye_core::blood::ObjectDecals;
use black_eye_core::body::{BladeType, WoundKind, Wounds};
use black_eye_core::scene::{Dye, InstanceId, Scene};
use glam::Vec3;

use super::attachments::Attachments;
use super::presentation_assets::{Appearance, Body, Motion, PresentationAssets};
use super::{AttachmentSocket, Posture};
pub use injuries::WoundHit;
pub use movement::{DASH_SPEED, face_towards};

pub struct CharacterView {
    pub body: Arc<Body>,
    pub attachments: Attachments,
    dye: Dye,
    pub home: Transform,
    /// Destination, and the rotation to take on arrival.
    target_transform: Transform,
    /// Remaining waypoints, and the speed in metres per second.
    waypoints: (VecDeque<Vec3>, f32),
    transform: Transform,
    is_sliding: bool,
    /// Played when no other motion is active.
    pub(crate) idle_motion: Motion,
    pub posture: Posture,
    /// The smoothed value, which approaches `posture`.
    current_posture: Posture,
    elapsed_seconds: f32,
    animator: Animator,
    /// A one-shot motion in progress.
    active_motion: Option<Motion>,
    /// From 0, standing, to 1, lying.
    fall_progress: f32,
    pub is_asleep: bool,
    pub is_frozen: bool,
    /// Indexed by segment.
    battered: Vec<bool>,
    wounds: Wounds,
    poses: PoseHistory,
}

impl CharacterView {
    pub fn new(
        presentation_assets: &Arc<PresentationAssets>,
        appearance: &Appearance,
        home: Transform,
        idle_motion: Motion,
    ) -> Self {
        let body = &presentation_assets.bodies[&appearance.model];
        let mut animator = Animator::new(
            body.anatomy.model().skeleton(),
            &body.clip_skeleton,
            body.get_clip(idle_motion),
        );
        // Offsets the phase by position, so that idle animations are not synchronized.
        animator.advance(7.0 * home.translation.length());
        let pose = animator.compute_pose(home);
        let mut character = Self {
            body: body.clone(),
            attachments: Attachments::new(presentation_assets.clone(), appearance),
            dye: Dye::from_index(appearance.dye as usize),
            home,
            target_transform: home,
            waypoints: Default::default(),
            transform: home,
            is_sliding: false,
            idle_motion,
            posture: Posture::default(),
            current_posture: Posture::default(),
            elapsed_seconds: home.translation.x,
            animator,
            active_motion: None,
            fall_progress: 0.0,
            is_asleep: false,
            is_frozen: false,
            battered: vec![false; body.anatomy.segment_names().count()],
            wounds: Wounds::default(),
            poses: PoseHistory::new(pose),
        };
        character.tick(|_| {});
        character.store_previous_state();
        character
    }

    pub fn is_humanoid(&self) -> bool {
        self.body.hands.is_some()
    }

    pub fn get_socket_position(&self, socket: &AttachmentSocket) -> Option<Vec3> {
        Some(socket.compute_transform(&self.body, &self.poses.current)?.translation)
    }

    /// Returns the attack motion and wound kind of the weapon, or of an unarmed attack.
    pub fn get_attack_style(&self) -> (Motion, WoundKind) {
        let unarmed_wound = if self.body.hands.is_some() {
            WoundKind::Fist
        } else {
            WoundKind::Cut(BladeType::Jagged)
        };
        self.attachments.get_attack_style().map_or((Motion::Punch, unarmed_wound), |attack_style| {
            (attack_style.motion, attack_style.wound)
        })
    }

    pub fn position(&self) -> Vec3 {
        self.transform.translation
    }

    pub fn center_position(&self) -> Vec3 {
        self.position() + Vec3::Y * self.body.height * (0.55 - 0.35 * self.fall_progress)
    }

    pub fn head_position(&self) -> Vec3 {
        self.position() + Vec3::Y * self.body.height
    }

    pub(crate) fn store_previous_state(&mut self) {
        self.poses.store_previous_state();
    }

    /// `instance_key` distinguishes this body from the others in the scene.
    pub(crate) fn draw(&self, scene: &mut Scene, instance_key: usize, interpolation_alpha: f32) {
        let pose = self.poses.interpolate(interpolation_alpha);
        self.attachments.draw(scene, instance_key, &self.body, &pose);
        let instances = CharacterInstances {
            id: InstanceId::new("actor", instance_key),
            anatomy: &self.body.anatomy,
            dye: self.dye,
            wounds: &self.wounds,
            decals: &ObjectDecals::default(),
            get_segment_damage: &|segment| SegmentDamage {
                is_battered: self.battered[segment],
                is_severed: false,
            },
        };
        instances.draw_body(scene, pose);
    }
}
