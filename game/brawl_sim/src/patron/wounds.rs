//! A patron's wounds, bleeding and dismemberment.

use black_eye_core::TICK;
use black_eye_core::anim::Pose;
use black_eye_core::blood::ObjectDecals;
use black_eye_core::body::{Contact, Wound, WoundKind, Wounds};
use black_eye_rules::brawl::Segment;
use glam::Vec3;

use super::body::PatronBody;
use crate::arena::world::World;

/// Bleeding time for the largest open wound, and for a stump.
const WOUND_BLEEDING_SECONDS: f32 = 7.0;
const STUMP_BLEEDING_SECONDS: f32 = 9.0;
/// Blood from a blunt hit on a battered segment, as a fraction of that from an open wound.
const BLUNT_BLOOD_FRACTION: f32 = 0.3;
/// Steps between spurts from a stump, and between additions to a pool.
const SPURT_PERIOD: u32 = 36;

/// The visible damage to one patron, and the bleeding that it causes.
#[derive(Default)]
pub struct WoundState {
    pub wounds: Wounds,
    /// For each segment, whether it is battered from an earlier fight.
    pub initially_battered: Vec<bool>,
    /// Opponents' blood on the fists and boots.
    pub decals: ObjectDecals,
    /// Remaining seconds of bleeding.
    bleeding_timer: f32,
}

impl WoundState {
    pub fn appears_battered(&self, segment: Segment, body: &PatronBody) -> bool {
        body.health.is_battered(segment)
            || self.initially_battered.get(segment.index()) == Some(&true)
    }

    /// Adds a wound of `size` from 0 to 1. Returns the blood amount, also from 0 to 1.
    pub fn add_wound(
        &mut self,
        segment: Segment,
        contact: Contact,
        kind: WoundKind,
        size: f32,
        body: &PatronBody,
        world: &mut World,
    ) -> f32 {
        let pose = &body.animated.poses_for_segment(segment).current;
        let contact = if let WoundKind::Cut(_) = kind {
            compute_slash_midpoint(segment, contact, body)
        } else {
            contact
        };
        self.wounds.add(Wound::from_hit(
            &body.character.segmented_model,
            pose,
            segment.index(),
            contact,
            kind,
            size,
        ));
        let blood_amount = match kind.is_open() {
            true => size.max(0.3),
            false if body.health.is_battered(segment) => size * BLUNT_BLOOD_FRACTION,
            false => return 0.0,
        };
        if kind.is_open() {
            self.bleeding_timer = self.bleeding_timer.max(blood_amount * WOUND_BLEEDING_SECONDS);
        }
        let spray_direction =
            if let WoundKind::Cut(_) = kind { contact.along } else { contact.direction };
        world.blood.emit_spray(contact.point, spray_direction, blood_amount);
        blood_amount
    }

    /// Adds an opponent's blood to a fist, boot or forehead.
    pub fn spawn_decal(&mut self, segment: Segment, amount: f32, body: &PatronBody) {
        if amount > 0.0 {
            self.decals.add(
                body.character
                    .segmented_model
                    .segment_center(segment.index(), &Pose::bind(body.pose().skeleton())),
                amount,
            );
        }
    }

    pub fn sever(
        &mut self,
        severed_root: Segment,
        direction: Vec3,
        body: &mut PatronBody,
        world: &mut World,
    ) {
        /// In m/s.
        const LAUNCH_SPEED: f32 = 2.5;

        body.animated.sever(severed_root, (direction + Vec3::Y) * LAUNCH_SPEED, world);
        self.bleeding_timer = STUMP_BLEEDING_SECONDS;
        world.blood.emit_spray(body.segment_center(severed_root), direction, 1.0);
    }

    pub(super) fn update_bleeding(&mut self, body: &PatronBody, world: &mut World) {
        self.decals.advance_age(TICK);
        self.bleeding_timer -= TICK;
        let (animated_body, is_gone) = (&body.animated, body.is_gone());
        let get_pose =
            |segment: usize| &animated_body.poses_for_segment(Segment::ALL[segment]).current;
        self.wounds.tick(&body.character.segmented_model, get_pose, |drop| {
            if !is_gone {
                world.blood.emit_drop(drop, Vec3::ZERO);
            }
        });
        if is_gone
            || self.bleeding_timer <= 0.0
            || !world.is_periodic_step(SPURT_PERIOD, 7 * body.index)
        {
            return;
        }
        let mut source = self
            .wounds
            .records()
            .iter()
            .rfind(|wound| wound.kind.is_open())
            .map(|wound| body.segment_center(Segment::ALL[wound.segment]));
        for &(severed_root, _) in &body.animated.severed_pieces {
            // The body's own pose still has the severed segment in its attached position.
            let segment_center =
                body.character.segmented_model.segment_center(severed_root.index(), body.pose());
            let stump =
                body.character.segmented_model.joint_position(severed_root.index(), body.pose());
            world.blood.emit_spray(
                stump,
                (segment_center - stump).normalize_or_zero() * 0.6,
                0.25 * self.bleeding_timer / STUMP_BLEEDING_SECONDS,
            );
            source = Some(stump);
        }
        if let Some(source) = source.filter(|_| !body.is_upright()) {
            world.blood.emit_pool(source);
        }
    }
}

/// A slash first touches the side of a segment and continues across it. Returns the contact halfway
/// through.
fn compute_slash_midpoint(segment: Segment, contact: Contact, body: &PatronBody) -> Contact {
    let lateral_offset =
        (contact.point - body.segment_center(segment)).reject_from(contact.direction);
    let entry_point = body.character.segmented_model.find_entry_point(
        segment.index(),
        &body.animated.poses_for_segment(segment).current,
        contact.direction,
    );
    Contact {
        point: entry_point + 0.7 * lateral_offset
            - 0.5 * lateral_offset.project_onto(contact.along),
        ..contact
    }
}
