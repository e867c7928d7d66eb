//! Serializes wounds, blood trails, stains and object decals to and from a frame.

use glam::Vec3;

use super::frame::{ObjectKind, QuantizationScale, RecordedFrame, RowReader, RowWriter};
use super::model_table::ResolvedModel;
use crate::TICK_RATE;
use crate::blood::{ObjectDecal, ObjectDecals, Stain, StainKind, Stains};
use crate::body::{BladeType, BloodTrail, TrailPoint, Wound, WoundKind, Wounds};

const LENGTH_SCALE: QuantizationScale = 8192.0;
const UNIT_SCALE: QuantizationScale = 512.0;
const TIME_SCALE: QuantizationScale = TICK_RATE as f32;

/// The order of both arrays is part of the recording format.
const STAIN_KINDS: [StainKind; 3] = [StainKind::Drop, StainKind::Spray, StainKind::Pool];
const WOUND_KINDS: [WoundKind; 11] = [
    WoundKind::Fist,
    WoundKind::Boot,
    WoundKind::Rim,
    WoundKind::Bar,
    WoundKind::Cut(BladeType::Fine),
    WoundKind::Cut(BladeType::Broad),
    WoundKind::Cut(BladeType::Jagged),
    WoundKind::Stab(BladeType::Fine),
    WoundKind::Stab(BladeType::Broad),
    WoundKind::Stab(BladeType::Jagged),
    WoundKind::Shot,
];

/// Each row starts with `body_key` and `model_index`.
pub(super) fn write_wounds(
    frame: &mut RecordedFrame,
    body_key: usize,
    model_index: usize,
    wounds: &Wounds,
) {
    let mut row = frame.add_object(ObjectKind::Wounds, body_key, Vec3::ZERO);
    row.write_index(body_key).write_index(model_index);
    for wound in wounds.records() {
        let kind = WOUND_KINDS.iter().position(|&kind| kind == wound.kind);
        row.write_index(wound.segment)
            .write_index(kind.unwrap_or(0))
            .write_exact_vec3(wound.position);
        row.write_vec3(wound.direction, UNIT_SCALE)
            .write_vec3(wound.along.normalize_or_zero(), UNIT_SCALE);
        row.write_f32(wound.force, UNIT_SCALE).write_f32(wound.age, TIME_SCALE);
    }
    for blood_trail in wounds.blood_trails() {
        let mut row =
            frame.add_object(ObjectKind::BloodTrail, body_key, blood_trail.points[0].position);
        row.write_index(body_key)
            .write_index(model_index)
            .write_i32(blood_trail.has_stopped().into());
        row.write_f32(blood_trail.half_width, LENGTH_SCALE).write_f32(blood_trail.age, TIME_SCALE);
        for point in &blood_trail.points {
            row.write_index(point.segment)
                .write_vec3(point.position, LENGTH_SCALE)
                .write_vec3(point.normal, UNIT_SCALE);
        }
    }
}

/// Reads up to `max_count` items until the row ends. Skips invalid items.
fn read_list<T>(
    mut row: RowReader,
    max_count: usize,
    read: impl Fn(&mut RowReader) -> Option<T>,
) -> Vec<T> {
    std::iter::from_fn(|| (!row.is_empty()).then(|| read(&mut row)))
        .take(max_count)
        .flatten()
        .collect()
}

pub(super) fn read_wounds(row: RowReader, resolved_model: &ResolvedModel) -> Wounds {
    Wounds::from_recording(read_list(row, Wounds::MAX_COUNT, |row| {
        let (segment, kind, position) = (row.read_index(), row.read_index(), row.read_exact_vec3());
        let (direction, along) = (row.read_vec3(UNIT_SCALE), row.read_vec3(UNIT_SCALE));
        let (force, age) = (row.read_f32(UNIT_SCALE).clamp(0.0, 1.0), row.read_f32(TIME_SCALE));
        let (segment, kind) = (resolved_model.map_segment(segment)?, *WOUND_KINDS.get(kind)?);
        let direction = direction.try_normalize()?;
        Some(Wound { segment, position, direction, along, kind, force, age })
    }))
}

pub(super) fn read_blood_trail(
    mut row: RowReader,
    resolved_model: &ResolvedModel,
) -> Option<BloodTrail> {
    let (has_stopped, half_width, age) =
        (row.read_i32() != 0, row.read_f32(LENGTH_SCALE), row.read_f32(TIME_SCALE));
    let points = read_list(row, 1 + usize::from(BloodTrail::MAX_STEPS), |row| {
        let (segment, position, normal) =
            (row.read_index(), row.read_vec3(LENGTH_SCALE), row.read_vec3(UNIT_SCALE));
        Some(TrailPoint {
            segment: resolved_model.map_segment(segment)?,
            position,
            normal: normal.try_normalize()?,
        })
    });
    BloodTrail::from_recording(points, half_width, age, has_stopped)
}

pub(super) fn write_stains(frame: &mut RecordedFrame, stains: &Stains) {
    let (mut row, (min, max)) =
        (frame.add_object(ObjectKind::Stains, (), Vec3::ZERO), stains.bounds());
    row.write_exact_vec3(min).write_exact_vec3(max).write_f32(stains.now(), TIME_SCALE);
    for (stain, wetted_at) in stains.iter_with_timestamps() {
        row.write_index(stain.kind as usize).write_exact_vec3(stain.position);
        row.write_vec3(stain.normal, UNIT_SCALE)
            .write_vec3(stain.along.normalize_or_zero(), UNIT_SCALE);
        row.write_f32(stain.radius, LENGTH_SCALE).write_f32(wetted_at, TIME_SCALE);
    }
}

pub(super) fn read_stains(mut row: RowReader) -> Stains {
    let (bounds, now) = ((row.read_exact_vec3(), row.read_exact_vec3()), row.read_f32(TIME_SCALE));
    let timestamped_stains = read_list(row, Stains::MAX_COUNT, |row| {
        let (kind, position) = (row.read_index(), row.read_exact_vec3());
        let (normal, along) = (row.read_vec3(UNIT_SCALE), row.read_vec3(UNIT_SCALE));
        let (radius, wetted_at) = (row.read_f32(LENGTH_SCALE), row.read_f32(TIME_SCALE));
        let (kind, normal) = (*STAIN_KINDS.get(kind)?, normal.try_normalize()?);
        Some((Stain { position, normal, along, radius, kind, age: now - wetted_at }, wetted_at))
    });
    Stains::from_recording(bounds, now, timestamped_stains)
}

pub(super) fn write_decals(row: &mut RowWriter, decals: &ObjectDecals) {
    for decal in decals.0 {
        row.write_vec3(decal.center, LENGTH_SCALE)
            .write_f32(decal.amount, UNIT_SCALE)
            .write_f32(decal.age, TIME_SCALE);
    }
}

pub(super) fn read_decals(row: &mut RowReader) -> ObjectDecals {
    ObjectDecals(std::array::from_fn(|_| ObjectDecal {
        center: row.read_vec3(LENGTH_SCALE),
        amount: row.read_f32(UNIT_SCALE),
        age: row.read_f32(TIME_SCALE),
    }))
}
