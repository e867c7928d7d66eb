//! Wounds and blood trail links, in the layout that `wound_paint.wgsl` reads.

use black_eye_content::list_variants;
use black_eye_core::blood::compute_wetness;
use black_eye_core::body::{BladeType, BloodTrail, Wound, WoundKind};
use black_eye_core::model::Vertex;
use bytemuck::{Pod, Zeroable};
use glam::Vec3;

/// Seconds for a bruise to go from red to dark.
const DARKENING_SECONDS: f32 = 6.0;
/// Seconds for a dark bruise to go wholly yellow.
const YELLOWING_SECONDS: f32 = 16.0 * 3600.0;
/// Bruises darken and blood dries in this many steps, because each step needs painting.
pub(super) const AGEING_STEPS: f32 = 8.0;

/// Each kind has its own pipeline. The discriminants match the shader.
#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub(super) enum DecalKind {
    Bruise,
    Open,
    BloodTrail,
}

impl DecalKind {
    pub(super) const ALL: [Self; 3] = list_variants();
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct WoundDecal {
    pub position: Vec3,
    /// In metres: half the length of a wound, or the full length of a link.
    size: f32,
    direction: Vec3,
    /// The shader's shape index within `kind`.
    shape: u32,
    long_axis: Vec3,
    /// From 0 to 1, the redness of a bruise or the wetness of blood. From 0 to −1, the yellowness
    /// of a bruise.
    freshness: f32,
    /// A link's half width at each end, in metres.
    half_widths: [f32; 2],
    force: f32,
    blade_type: u32,
    seed: u32,
    /// Distance in metres from `position` beyond which nothing is painted.
    pub max_radius: f32,
    pub segment: u32,
    kind: u32,
}

impl WoundDecal {
    /// Wetness is evaluated `lag` seconds in the past.
    pub(super) fn from_wound(wound: &Wound, lag: f32) -> Self {
        let (shape, blade_type) = match wound.kind {
            WoundKind::Fist => (0, None),
            WoundKind::Boot => (1, None),
            WoundKind::Rim => (2, None),
            WoundKind::Bar => (3, None),
            WoundKind::Cut(blade_type) => (0, Some(blade_type)),
            WoundKind::Stab(blade_type) => (1, Some(blade_type)),
            WoundKind::Shot => (2, None),
        };
        let size = wound.radius();
        // Blood soaks into cloth by a fixed margin around a wound of any size.
        let (kind, freshness, max_radius) = if wound.kind.is_open() {
            (DecalKind::Open, compute_wetness(wound.age - lag), 1.2 * size + 0.05)
        } else {
            let redness = (1.0 - wound.age / DARKENING_SECONDS).max(0.0);
            (DecalKind::Bruise, redness - (wound.age / YELLOWING_SECONDS).min(1.0), 1.4 * size)
        };
        Self {
            position: wound.position,
            size,
            direction: wound.direction,
            shape,
            long_axis: wound.long_axis(),
            freshness: quantize_freshness(freshness),
            half_widths: [0.0; 2],
            force: wound.force,
            blade_type: blade_type.unwrap_or(BladeType::Fine) as u32,
            seed: wound.seed(),
            max_radius,
            segment: wound.segment as u32,
            kind: kind as u32,
        }
    }

    /// One decal per trail point, plus one for the drop that forms at the end of a stopped trail.
    pub(super) fn count_for_trail(blood_trail: &BloodTrail) -> usize {
        blood_trail.points.len() + usize::from(blood_trail.has_stopped())
    }

    /// Creates the link that ends at point `link_index`, or the final drop if that is past the last
    /// point.
    pub(super) fn from_trail_link(blood_trail: &BloodTrail, link_index: usize, lag: f32) -> Self {
        /// Distance in metres that a link paints beyond its ends, for its width and soaked cloth.
        const LINK_MARGIN: f32 = 0.03;

        let last_index = blood_trail.points.len() - 1;
        let ends = [link_index.saturating_sub(1), link_index.min(last_index)];
        // Widest at the wound, tapering along the trail.
        let width_factor = |point: usize| {
            if link_index > last_index { 1.3 } else { 0.7 + 1.4 / (point + 2) as f32 }
        };
        let [from, to] = ends.map(|point| blood_trail.points[point]);
        let (long_axis, size) = (to.position - from.position).normalize_and_length();
        Self {
            position: from.position,
            size,
            direction: -(from.normal + to.normal).normalize_or(to.normal),
            long_axis,
            freshness: quantize_freshness(compute_wetness(blood_trail.age - lag)),
            half_widths: ends.map(|point| width_factor(point) * blood_trail.half_width),
            max_radius: size + LINK_MARGIN,
            segment: to.segment as u32,
            kind: DecalKind::BloodTrail as u32,
            ..Self::zeroed()
        }
    }

    pub(super) fn kind(&self) -> DecalKind {
        DecalKind::ALL[self.kind as usize]
    }

    /// Returns whether painting this decal over `old` hides it completely. A darker bruise hides a
    /// redder one.
    pub(super) fn covers(&self, old: &Self) -> bool {
        let has_darkened =
            self.kind() == DecalKind::Bruise && (0.0..old.freshness).contains(&self.freshness);
        *old == if has_darkened { Self { freshness: old.freshness, ..*self } } else { *self }
    }

    /// Returns `false` for a back-facing triangle, which the shader would not paint.
    pub(super) fn may_affect(&self, corners: &[&Vertex; 3]) -> bool {
        corners.iter().any(|corner| corner.normal.dot(self.direction) < 0.25)
    }
}

fn quantize_freshness(freshness: f32) -> f32 {
    (freshness * AGEING_STEPS).round() / AGEING_STEPS
}
