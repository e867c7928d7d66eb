//! One frame of a recording: a list of objects, each serialized as a row of integers.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use glam::{Quat, Vec3};

use crate::Transform;

/// The discriminants are part of the recording format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ObjectKind {
    View,
    Light,
    Instance,
    Sprite,
    Overlay,
    Wounds,
    BloodTrail,
    Stains,
}

impl ObjectKind {
    pub(super) const ALL: [Self; 8] = [
        Self::View,
        Self::Light,
        Self::Instance,
        Self::Sprite,
        Self::Overlay,
        Self::Wounds,
        Self::BloodTrail,
        Self::Stains,
    ];

    /// Returns whether objects of this kind are interpolated between frames.
    pub(super) fn is_interpolated(self) -> bool {
        matches!(self, Self::View | Self::Light | Self::Instance | Self::Sprite)
    }
}

pub(super) struct RecordedObject {
    pub kind: ObjectKind,
    /// Offset of the object's row in `values`.
    pub row_start: usize,
    /// The object's index in the previous frame.
    pub previous_index: Option<usize>,
    /// Shared by the objects that `previous_index` links within one chunk. Not serialized.
    pub track_id: usize,
    /// Used with `position` to match the object in the previous frame. Neither is serialized.
    pub match_key: u64,
    pub position: Vec3,
}

#[derive(Default)]
pub struct RecordedFrame {
    pub(super) objects: Vec<RecordedObject>,
    pub(super) values: Vec<i32>,
}

impl RecordedFrame {
    /// Starts a row. Only objects with equal `kind` and `match_key` are matched across frames.
    pub(super) fn add_object(
        &mut self,
        kind: ObjectKind,
        match_key: impl Hash,
        position: Vec3,
    ) -> RowWriter<'_> {
        let mut hasher = DefaultHasher::new();
        (kind, match_key).hash(&mut hasher);
        let row_start = self.values.len();
        let track_id = self.objects.len();
        self.objects.push(RecordedObject {
            kind,
            row_start,
            previous_index: None,
            track_id,
            match_key: hasher.finish(),
            position,
        });
        RowWriter(&mut self.values)
    }

    pub(super) fn row_range(&self, object_index: usize) -> Range<usize> {
        let end =
            self.objects.get(object_index + 1).map_or(self.values.len(), |next| next.row_start);
        self.objects[object_index].row_start..end
    }

    /// Returns a reader for each object that interpolates from the frame `before` by `alpha`.
    pub(super) fn read_rows<'f>(
        &'f self,
        before: &'f Self,
        alpha: f32,
    ) -> impl Iterator<Item = (&'f RecordedObject, RowReader<'f>)> {
        self.objects.iter().enumerate().map(move |(index, object)| {
            let after = &self.values[self.row_range(index)];
            let previous_index = object
                .previous_index
                .filter(|&it| object.kind.is_interpolated() && it < before.objects.len());
            let before = previous_index
                .map_or(after, |previous_index| &before.values[before.row_range(previous_index)]);
            (object, RowReader { before, after, alpha })
        })
    }
}

/// Quantization steps per unit.
pub(super) type QuantizationScale = f32;

pub(super) struct RowWriter<'f>(&'f mut Vec<i32>);

impl RowWriter<'_> {
    pub(super) fn write_i32(&mut self, value: i32) -> &mut Self {
        self.0.push(value);
        self
    }

    pub(super) fn write_index(&mut self, index: usize) -> &mut Self {
        self.write_i32(index as i32)
    }

    pub(super) fn write_f32(&mut self, value: f32, scale: QuantizationScale) -> &mut Self {
        self.write_i32((value * scale + 0.5_f32.copysign(value)) as i32)
    }

    pub(super) fn write_vec3(&mut self, value: Vec3, scale: QuantizationScale) -> &mut Self {
        self.write_f32(value.x, scale).write_f32(value.y, scale).write_f32(value.z, scale)
    }

    pub(super) fn write_color(&mut self, rgba: [f32; 4], scale: QuantizationScale) -> &mut Self {
        rgba.into_iter().fold(self, |row, channel| row.write_f32(channel, scale))
    }

    /// Writes without quantization, for positions that seed procedural shapes.
    pub(super) fn write_exact_vec3(&mut self, position: Vec3) -> &mut Self {
        position
            .to_array()
            .into_iter()
            .fold(self, |row, axis| row.write_i32(axis.to_bits().cast_signed()))
    }

    /// `scale` applies to the translation. The rotation is stored as three modified Rodrigues
    /// parameters, which have nearly uniform precision at about four radians per unit.
    pub(super) fn write_transform(
        &mut self,
        value: Transform,
        scale: QuantizationScale,
    ) -> &mut Self {
        let quaternion = if value.rotation.w < 0.0 { -value.rotation } else { value.rotation };
        self.write_vec3(value.translation, scale)
            .write_vec3(quaternion.xyz() / (1.0 + quaternion.w), ROTATION_SCALE_FACTOR * scale)
    }
}

/// Ratio of the rotation's quantization scale to the translation's.
const ROTATION_SCALE_FACTOR: f32 = 2.0;

/// Reads an object's rows in two frames and interpolates them. Returns zeros past the end.
pub(super) struct RowReader<'f> {
    before: &'f [i32],
    after: &'f [i32],
    alpha: f32,
}

impl RowReader<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.after.is_empty()
    }

    fn read_pair(&mut self) -> (i32, i32) {
        let after = self.after.split_off_first().copied().unwrap_or(0);
        (self.before.split_off_first().copied().unwrap_or(after), after)
    }

    pub(super) fn read_i32(&mut self) -> i32 {
        self.read_pair().1
    }

    pub(super) fn read_index(&mut self) -> usize {
        self.read_i32().cast_unsigned() as usize
    }

    /// An unchanged value is bit-identical at any `alpha`, as the renderer's caches require.
    pub(super) fn read_f32(&mut self, scale: QuantizationScale) -> f32 {
        let (before, after) = self.read_pair();
        (before as f32 + (after as f32 - before as f32) * self.alpha) / scale
    }

    pub(super) fn read_vec3(&mut self, scale: QuantizationScale) -> Vec3 {
        Vec3::from_array(std::array::from_fn(|_| self.read_f32(scale)))
    }

    pub(super) fn read_color(&mut self, scale: QuantizationScale) -> [f32; 4] {
        std::array::from_fn(|_| self.read_f32(scale))
    }

    pub(super) fn read_exact_vec3(&mut self) -> Vec3 {
        /// In metres.
        const MAX_COORDINATE: f32 = 1e4;

        let position = std::array::from_fn(|_| f32::from_bits(self.read_i32().cast_unsigned()));
        Vec3::from_array(position.map(|axis| if axis.abs() < MAX_COORDINATE { axis } else { 0.0 }))
    }

    pub(super) fn read_transform(&mut self, scale: QuantizationScale) -> Transform {
        let translation = self.read_vec3(scale);
        let pairs: [_; 3] = std::array::from_fn(|_| self.read_pair());
        let quaternion = |parameters: [i32; 3]| {
            let parameters =
                glam::IVec3::from_array(parameters).as_vec3() / (ROTATION_SCALE_FACTOR * scale);
            let length_squared = parameters.length_squared();
            Quat::from_vec4(
                (2.0 * parameters).extend(1.0 - length_squared) / (1.0 + length_squared),
            )
        };
        let (before, after) = (quaternion(pairs.map(|it| it.0)), quaternion(pairs.map(|it| it.1)));
        let rotation = if before == after { after } else { before.lerp(after, self.alpha) };
        Transform::new(translation, rotation)
    }
}
