// 2D signed distance field (SDF) primitives. The sign is the opposite of the usual convention:
// distances are positive inside, so `max` is union and `min` is intersection, and max blending
// merges decals. Tapered and curved shapes give approximate distances.

const TAU = 6.2831853;

// Returns the unit vector at `angle` radians from +X.
fn to_direction(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}

fn compute_circle_sdf(point: vec2f, center: vec2f, radius: f32) -> f32 {
    return radius - distance(point, center);
}

// Returns the parameter of the segment's closest point to `point`, from 0 at `start` to 1 at `end`.
fn project_onto_segment(point: vec2f, start: vec2f, end: vec2f) -> f32 {
    let segment = end - start;
    return saturate(dot(point - start, segment) / max(dot(segment, segment), 1e-12));
}

// A tapered capsule, with radius `radii.x` at `start` and `radii.y` at `end`.
fn compute_capsule_sdf(point: vec2f, start: vec2f, end: vec2f, radii: vec2f) -> f32 {
    let t = project_onto_segment(point, start, end);
    return compute_circle_sdf(point, mix(start, end, t), mix(radii.x, radii.y, t));
}

// A lens: a segment with a parabolic width profile and pointed ends. `bend` is the sideways offset
// of its midpoint. `skew`, in [-1, 1], moves its widest part towards `start` (-1) or `end` (1).
fn compute_lens_sdf(point: vec2f, start: vec2f, end: vec2f, half_width: f32, bend: f32, skew: f32) -> f32 {
    let t = project_onto_segment(point, start, end);
    let parabola = 4.0 * t * (1.0 - t);
    let normal = normalize(vec2f(start.y - end.y, end.x - start.x));
    let radius = half_width * parabola * (1.0 + skew * (2.0 * t - 1.0));
    return compute_circle_sdf(point, mix(start, end, t) + normal * bend * parabola, radius);
}

// Returns the union of two SDFs, with a fillet where they differ by less than `blend_width`.
// This is the quadratic polynomial of Quilez, "Smooth Minimum", with the sign reversed.
fn blend_union(sdf_a: f32, sdf_b: f32, blend_width: f32) -> f32 {
    let overlap = saturate(1.0 - abs(sdf_a - sdf_b) / blend_width);
    return max(sdf_a, sdf_b) + 0.25 * blend_width * overlap * overlap;
}
