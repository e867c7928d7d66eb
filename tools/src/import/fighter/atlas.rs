//! Generates the wound atlas: unique UVs for every triangle, even where the model's own UVs
//! overlap.

use glam::Vec2;

use super::charts::{self, Chart};
use super::segments::Segment;
use crate::import::joints::Bone;

/// Padding between charts and at the edges: slightly over two texels of the smallest wound map.
const CHART_PADDING: f32 = 2.1 / 512.0;
/// Texel density of the head relative to the other segments, because it is hit and viewed most.
const HEAD_TEXEL_DENSITY: f32 = 1.4;

/// Returns the fraction of the atlas that is used.
pub(super) fn generate_wound_uvs(segments: &mut [Segment]) -> f32 {
    let mut charts: Vec<(usize, f32, Chart)> = Vec::new();
    for (index, segment) in segments.iter().enumerate() {
        let density = if segment.joint.bone == Bone::Head { HEAD_TEXEL_DENSITY } else { 1.0 };
        charts.extend(
            charts::create_charts(&segment.triangles)
                .into_iter()
                .map(|chart| (index, density, chart)),
        );
    }
    charts.sort_by(|a, b| (b.1 * b.2.size.y).total_cmp(&(a.1 * a.2.size.y)));
    let sizes: Vec<_> = charts.iter().map(|(_, density, chart)| chart.size * *density).collect();

    // Binary search for the largest scale at which the charts fit.
    let (mut fitting_scale, mut overflowing_scale, mut origins) = (0.0, 2.0, Vec::new());
    for _ in 0..12 {
        let scale = f32::midpoint(fitting_scale, overflowing_scale);
        match pack_shelves(&sizes, scale) {
            Some(found) => (fitting_scale, origins) = (scale, found),
            None => overflowing_scale = scale,
        }
    }

    let mut used_area = 0.0;
    for ((segment, density, chart), origin) in charts.iter().zip(origins) {
        for &(triangle, chart_points) in &chart.triangles {
            let [a, b, c] = chart_points.map(|point| origin + point * *density * fitting_scale);
            let corners = segments[*segment].triangles[triangle].corners.iter_mut();
            for (corner, point) in corners.zip([a, b, c]) {
                corner.wound_uv = point;
            }
            used_area += (b - a).perp_dot(c - a).abs() / 2.0;
        }
    }
    used_area
}

/// First-fit shelf packing of `sizes`, which must be sorted tallest first. Returns `None` if they
/// do not fit.
fn pack_shelves(sizes: &[Vec2], scale: f32) -> Option<Vec<Vec2>> {
    // The origin of the next box on each shelf.
    let (mut shelves, mut top) = (Vec::<Vec2>::new(), 2.0 * CHART_PADDING);
    let place_box = |size: &Vec2| {
        let size = *size * scale + CHART_PADDING;
        let shelf_index =
            shelves.iter().position(|next| next.x + size.x <= 1.0).unwrap_or_else(|| {
                shelves.push(Vec2::new(CHART_PADDING, top));
                top += size.y;
                shelves.len() - 1
            });
        let origin = shelves[shelf_index];
        shelves[shelf_index].x += size.x;
        (origin + size).cmple(Vec2::ONE).all().then_some(origin)
    };
    sizes.iter().map(place_box).collect()
}
