//! One model in the viewer, with its animation and damage state.

use std::rc::Rc;
use std::sync::Arc;

use black_eye_content::FileError;
use black_eye_core::anim::{Animator, Clip, HandIk, Pose};
use black_eye_core::body::{Contact, SegmentVariant, Wound, WoundKind, Wounds};
use black_eye_core::model::{Model, PartMask};
use black_eye_core::scene::{Dye, Instance, InstanceId, Scene};
use black_eye_core::{TICK, Transform};
use black_eye_rules::skeleton::{ARM_JOINTS, GRIP_JOINTS};
use glam::Vec3;

use super::asset::PreviewAsset;

/// In the exploded view, each piece moves outwards by this fraction of its distance from the
/// center.
const EXPLODE_FACTOR: f32 = 0.45;
/// Distance in metres between a body and a severed piece.
const SEVERED_GAP: f32 = 0.22;

pub(super) struct PreviewModel {
    pub asset: Rc<PreviewAsset>,
    /// The model that provides the clips, if not this one.
    clip_source: Option<Arc<Model>>,
    pub transform: Transform,
    dye: Dye,
    animator: Option<Animator>,
    /// `Some` for a model with the standard character skeleton.
    pub hands: Option<HandIk>,
    /// Each segment's name and variant.
    pub segments: Vec<(String, SegmentVariant)>,
    pub wounds: Wounds,
    /// Seconds not yet applied to the wounds, which advance in whole ticks.
    wound_time_accumulator: f32,
}

impl PreviewModel {
    pub(super) fn new(
        asset: Rc<PreviewAsset>,
        clip_source: Option<Arc<Model>>,
        transform: Transform,
        dye: Dye,
    ) -> Self {
        let segments = match &*asset {
            PreviewAsset::Body(segmented_model) => segmented_model
                .segment_names()
                .map(|name| (name.to_owned(), SegmentVariant::Whole))
                .collect(),
            PreviewAsset::Plain(_) => Vec::new(),
        };
        Self {
            hands: asset.model().find_hands(ARM_JOINTS, GRIP_JOINTS).ok(),
            asset,
            clip_source,
            transform,
            dye,
            animator: None,
            segments,
            wounds: Wounds::default(),
            wound_time_accumulator: 0.0,
        }
    }

    pub(super) fn clip_source(&self) -> &Model {
        self.clip_source.as_deref().unwrap_or(self.asset.model())
    }

    pub(super) fn clip(&self) -> Option<&Clip> {
        self.animator.as_ref().map(Animator::clip)
    }

    /// Cross-fades to the start of the clip `name`.
    pub(super) fn play_clip(&mut self, name: &str) -> Result<(), FileError> {
        let model = self.asset.model();
        if model.skeleton().is_empty() {
            return Err(model.create_error("has no skeleton for a clip to move"));
        }
        let clip = self.clip_source().find_clip(name)?.clone();
        match &mut self.animator {
            Some(animator) => animator.play(&clip, 0.2),
            None => {
                self.animator =
                    Some(Animator::new(model.skeleton(), self.clip_source().skeleton(), &clip))
            }
        }
        Ok(())
    }

    /// Advances the animation and the wounds. Root motion is not applied.
    pub(super) fn advance(&mut self, seconds: f32) {
        self.age_wounds(seconds);
        if let Some(animator) = &mut self.animator {
            animator.advance(seconds);
        }
    }

    /// Simulates bleeding in the current pose. Drops are discarded, because there is no floor.
    pub(super) fn age_wounds(&mut self, seconds: f32) {
        let (PreviewAsset::Body(segmented_model), Some(pose)) = (&*self.asset, self.compute_pose())
        else {
            return;
        };
        self.wound_time_accumulator += seconds;
        while self.wound_time_accumulator >= TICK {
            self.wound_time_accumulator -= TICK;
            self.wounds.tick(segmented_model, |_| &pose, |_| {});
        }
    }

    /// Restarts a one-shot clip after a short pause at its end.
    pub(super) fn loop_finished_clip(&mut self) {
        if let Some(animator) =
            self.animator.as_mut().filter(|animator| animator.has_been_finished_for(0.6))
        {
            animator.play(&animator.clip().clone(), 0.2);
        }
    }

    /// Returns `None` for a model with no skeleton.
    fn compute_pose(&self) -> Option<Pose> {
        let skeleton = self.asset.model().skeleton();
        if skeleton.is_empty() {
            return None;
        }
        let Some(animator) = &self.animator else {
            let mut pose = Pose::bind(skeleton);
            *pose.local_mut(Pose::ROOT) = self.transform * pose.local(Pose::ROOT);
            return Some(pose);
        };
        let mut pose = animator.compute_pose(self.transform);
        if let Some(hand_ik) = self.hands {
            hand_ik.correct_retargeting(animator, &mut pose);
        }
        Some(pose)
    }

    pub(super) fn find_segment(&self, name: &str) -> Result<usize, FileError> {
        self.segments.iter().position(|(segment_names, _)| segment_names == name).ok_or_else(|| {
            let segment_names: Vec<_> =
                self.segments.iter().map(|(name, _)| name.as_str()).collect();
            self.asset.model().create_error(format!(
                "has no segment `{name}`; its segments are [{}]",
                segment_names.join(", ")
            ))
        })
    }

    /// Returns the first segment that a ray hits, and the hit point.
    pub(super) fn pick_segment(&self, origin: Vec3, direction: Vec3) -> Option<(usize, Vec3)> {
        let PreviewAsset::Body(segmented_model) = &*self.asset else { return None };
        segmented_model.cast_ray(&self.compute_pose()?, origin, direction)
    }

    /// Adds a wound along `direction` at `point`, or else at the center of the segment.
    pub(super) fn add_wound(
        &mut self,
        segment: usize,
        point: Option<Vec3>,
        direction: Vec3,
        (kind, force): (WoundKind, f32),
    ) {
        if let (PreviewAsset::Body(segmented_model), Some(pose)) =
            (&*self.asset, self.compute_pose())
        {
            let point = point
                .unwrap_or_else(|| segmented_model.find_entry_point(segment, &pose, direction));
            // Blades and clubs strike diagonally.
            let along = direction.cross(Vec3::Y) + 0.5 * Vec3::Y;
            let contact = Contact { point, direction, along };
            self.wounds.add(Wound::from_hit(segmented_model, &pose, segment, contact, kind, force));
        }
    }

    /// `key` must be unique among the scene's models.
    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        key: usize,
        is_exploded: bool,
        held: Option<&Arc<Model>>,
    ) {
        let model = self.asset.model();
        let mut pose = self.compute_pose();
        if let (Some(held), Some(pose), Some(hand_ik)) = (held, &mut pose, self.hands) {
            hand_ik.close_fist(pose, HandIk::RIGHT);
            let whole = held.find_part("whole").map_or(PartMask::ALL, PartMask::from_part);
            scene.instances.push(
                Instance::rigid(
                    InstanceId::new("held item", key),
                    held,
                    hand_ik.grip_transform(pose, HandIk::RIGHT),
                )
                .with_parts(whole),
            );
        }
        for (piece_index, (parts, offset)) in self.list_pieces(is_exploded).into_iter().enumerate()
        {
            let id = InstanceId::new("model", key).with_child_index(piece_index);
            let offset_pose = pose.clone().map(|mut pose| {
                pose.local_mut(Pose::ROOT).translation += offset;
                pose
            });
            let instance = match (&*self.asset, offset_pose) {
                (PreviewAsset::Body(segmented_model), Some(pose)) => {
                    Instance::body(id, segmented_model, pose, &self.wounds)
                }
                (_, Some(pose)) => Instance::skinned(id, model, pose),
                (_, None) => {
                    Instance::rigid(id, model, Transform::from_translation(offset) * self.transform)
                }
            };
            scene.instances.push(instance.with_parts(parts).with_dye(self.dye));
        }
    }

    /// Returns the parts to draw, each with its offset.
    fn list_pieces(&self, is_exploded: bool) -> Vec<(PartMask, Vec3)> {
        let (PreviewAsset::Body(segmented_model), Some(pose)) = (&*self.asset, self.compute_pose())
        else {
            return list_prop_pieces(self.asset.model(), is_exploded);
        };
        let outward = |segment| {
            segmented_model.segment_center(segment, &pose)
                - segmented_model.segment_center(0, &pose)
        };
        let variant = |segment: usize| self.segments[segment].1;
        let mut pieces = Vec::new();
        for segment in 0..self.segments.len() {
            if is_exploded {
                let only_this_segment =
                    |other| if other == segment { variant(other) } else { SegmentVariant::Severed };
                pieces.push((
                    segmented_model.select_severed_parts(segment, only_this_segment),
                    outward(segment) * EXPLODE_FACTOR,
                ));
            } else if segment == 0 {
                pieces.push((segmented_model.select_parts(variant), Vec3::ZERO));
            } else if variant(segment) == SegmentVariant::Severed {
                pieces.push((
                    segmented_model.select_severed_parts(segment, variant),
                    outward(segment).normalize_or_zero() * SEVERED_GAP,
                ));
            }
        }
        pieces
    }
}

/// Returns the intact prop, or its pieces in the exploded view.
fn list_prop_pieces(model: &Model, is_exploded: bool) -> Vec<(PartMask, Vec3)> {
    let Ok(whole) = model.find_part("whole") else { return vec![(PartMask::ALL, Vec3::ZERO)] };
    let part_center = |part| {
        let (min_corner, max_corner) = model.compute_part_bounds(part);
        min_corner.midpoint(max_corner)
    };
    let pieces = (0..model.part_names().count()).filter(|&part| is_exploded && part != whole);
    let pieces: Vec<_> = pieces
        .map(|part| {
            (PartMask::from_part(part), (part_center(part) - part_center(whole)) * EXPLODE_FACTOR)
        })
        .collect();
    if pieces.is_empty() { vec![(PartMask::from_part(whole), Vec3::ZERO)] } else { pieces }
}
