//! Wounds on a character's face, which persist between fights.

use black_eye_core::anim::Pose;
use black_eye_core::body::{Contact, Injuries, SegmentedModel, Wound, WoundKind};
use glam::Vec3;

const HEAD_SEGMENT: &str = "head";

pub fn has_bruised_face(injuries: &Injuries) -> bool {
    injuries.has_wound_on(HEAD_SEGMENT)
}

/// Adds a face wound for each of `hit_forces` (0 to 1). Used for the first-person player, whose
/// body is not simulated.
pub fn add_face_wounds(injuries: &mut Injuries, anatomy: &SegmentedModel, hit_forces: &[f32]) {
    /// Angle in radians between consecutive wounds, so that none overlap exactly.
    const GOLDEN_ANGLE: f32 = 2.4;
    /// Long enough for the bruises to darken.
    const AGE: f32 = 60.0;

    let Some(head) = anatomy.segment_names().position(|name| name == HEAD_SEGMENT) else { return };
    let (pose, mut wounds) = (Pose::bind(anatomy.model().skeleton()), injuries.to_wounds(anatomy));
    for &force in hit_forces {
        let (vertical, horizontal) = (GOLDEN_ANGLE * wounds.records().len() as f32).sin_cos();
        let direction = Vec3::new(0.5 * horizontal, 0.3 * vertical, -1.0).normalize();
        let point = anatomy.find_entry_point(head, &pose, direction);
        let contact = Contact { point, direction, along: Vec3::ZERO };
        let wound = Wound::from_hit(anatomy, &pose, head, contact, WoundKind::Fist, force);
        wounds.add(Wound { age: AGE, ..wound });
    }
    injuries.set_wounds(anatomy, &wounds);
}
