//! Gear that a character holds or wears.

use std::sync::Arc;

use black_eye_core::Transform;
use black_eye_core::anim::{HandIk, Pose, smoothing_factor};
use black_eye_core::scene::{Instance, InstanceId, Scene};
use glam::{Quat, Vec3};
use serde::Deserialize;

use super::presentation_assets::{Appearance, AttackStyle, Body, Gear, Motion, PresentationAssets};

/// An attachment point on a body: offset from a joint in metres, and direction, in the bind pose.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttachmentSocket {
    joint: String,
    offset: Vec3,
    #[serde(rename = "along")]
    direction: Vec3,
}

impl AttachmentSocket {
    pub(super) fn compute_transform(&self, body: &Body, pose: &Pose) -> Option<Transform> {
        let joint = body.anatomy.model().find_joint(&self.joint).ok()?;
        let rotation = Quat::from_rotation_arc(Vec3::Y, self.direction.normalize_or(Vec3::Y));
        Some(pose.world(joint) * Transform::new(self.offset, rotation))
    }
}

pub struct Attachments {
    presentation_assets: Arc<PresentationAssets>,
    /// The weapon, then the off-hand item.
    held: [Option<Arc<Gear>>; 2],
    socketed: Vec<(Arc<Gear>, AttachmentSocket)>,
    /// Direction in which the idle motion points the weapon. Its length, up to 1, is the blend
    /// weight.
    weapon_direction: Vec3,
}

impl Attachments {
    pub(super) fn new(
        presentation_assets: Arc<PresentationAssets>,
        appearance: &Appearance,
    ) -> Self {
        let mut attachments = Self {
            presentation_assets,
            held: [None, None],
            socketed: Vec::new(),
            weapon_direction: Vec3::ZERO,
        };
        attachments.set_held(appearance);
        attachments
    }

    pub fn set_held(&mut self, appearance: &Appearance) {
        self.held = [&appearance.gear, &appearance.off_hand]
            .map(|name| self.presentation_assets.gear.get(name.as_ref()?).cloned());
    }

    pub fn set_socketed(&mut self, items: impl Iterator<Item = (String, AttachmentSocket)>) {
        self.socketed = items
            .filter_map(|(name, socket)| {
                Some((self.presentation_assets.gear.get(&name)?.clone(), socket))
            })
            .collect();
    }

    pub fn is_armed(&self) -> bool {
        self.held[0].is_some()
    }

    /// Returns the weapon's attack style.
    pub(super) fn get_attack_style(&self) -> Option<AttackStyle> {
        self.held[0].as_ref().map(|gear| gear.attack_style)
    }

    fn iter_held(&self) -> impl Iterator<Item = (&Gear, usize)> {
        let is_bow = self
            .get_attack_style()
            .is_some_and(|attack_style| attack_style.motion == Motion::Shoot);
        let main_hand = if is_bow { 1 - HandIk::RIGHT } else { HandIk::RIGHT };
        self.held
            .iter()
            .zip([main_hand, 1 - main_hand])
            .filter_map(|(gear, hand)| Some((gear.as_deref()?, hand)))
    }

    /// Updates the hands for one tick, for a character facing `heading`. `idle_motion` is `Some`
    /// while the character is idle.
    pub(super) fn update_grips(
        &mut self,
        hands: HandIk,
        pose: &mut Pose,
        idle_motion: Option<Motion>,
        heading: Quat,
    ) {
        let target_direction =
            idle_motion.and_then(|motion| self.presentation_assets.weapon_directions.get(&motion));
        self.weapon_direction = self.weapon_direction.lerp(
            target_direction.map_or(Vec3::ZERO, |direction| direction.normalize_or_zero()),
            smoothing_factor(0.04),
        );
        for (gear, hand) in self.iter_held() {
            hands.close_fist(pose, hand);
            let grip = hands.grip_transform(pose, hand).rotation;
            let (axis, direction) = match gear.attack_style.motion {
                // A shield faces the enemy.
                Motion::Shove => (Vec3::Z, Vec3::Z),
                _ => (Vec3::Y, self.weapon_direction.normalize_or(Vec3::Y)),
            };
            let aligned = Quat::from_rotation_arc(grip * axis, heading * direction) * grip;
            hands.set_grip_rotation(
                pose,
                hand,
                grip.slerp(aligned, self.weapon_direction.length()),
            );
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene, instance_key: usize, body: &Body, pose: &Pose) {
        for (gear, hand) in self.iter_held() {
            let id = InstanceId::new("held gear", instance_key).with_child_index(hand);
            let grip = body.hands.map(|hands| hands.grip_transform(pose, hand));
            scene.instances.extend(grip.map(|grip| Instance::rigid(id, &gear.model, grip)));
        }
        for (index, (gear, attachment_socket)) in self.socketed.iter().enumerate() {
            let id = InstanceId::new("attached gear", instance_key).with_child_index(index);
            let socket = attachment_socket.compute_transform(body, pose);
            scene.instances.extend(socket.map(|socket| Instance::rigid(id, &gear.model, socket)));
        }
    }
}
