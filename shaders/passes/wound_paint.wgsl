// Paints decals into a body's wound map (see `common/wound_map.wgsl`), with max blending. Each
// instance is one decal on one mesh triangle, rasterized in UV space. The decal is evaluated at each
// texel's bind-pose position, so it is continuous across UV seams.

// A discriminant of `DecalKind`. Any value other than the two below is a blood trail.
override DECAL_KIND: u32;
const DECAL_BRUISE = 0u;
const DECAL_OPEN_WOUND = 1u;

// Side of the wound map, in texels.
override MAP_SIZE: f32;

// Each triangle is dilated by this much (conservative rasterization), so that filtering at a seam
// reads painted texels and sub-texel UV islands are covered. Islands are twice this far apart.
const DILATION_TEXELS = 1.0;

@group(0) @binding(0) var<storage, read> decals: array<WoundDecal>;

// Mirrors the wound pass's `PaintQuad`: a bind-pose triangle ABC, with its wound map coordinates.
struct PaintQuad {
    @location(0) position_a: vec3f,
    @location(1) position_b: vec3f,
    @location(2) position_c: vec3f,
    @location(3) normal_a: vec3f,
    @location(4) normal_b: vec3f,
    @location(5) normal_c: vec3f,
    @location(6) uv_a: vec2f,
    @location(7) uv_b: vec2f,
    @location(8) uv_c: vec2f,
    @location(9) decal_index: u32,
}

struct VertexOutput {
    @builtin(position) clip_position: vec4f,
    // On the triangle's plane, extrapolated beyond its edges.
    @location(0) model_position: vec3f,
    @location(1) barycentrics: vec3f,
    // The lower bound of each barycentric coordinate within the dilated triangle.
    @location(2) @interpolate(flat, either) min_barycentrics: vec3f,
    // The cosine of the decal's angle of incidence at each vertex.
    @location(3) @interpolate(flat, either) incidence_cosines: vec3f,
    @location(4) @interpolate(flat, either) decal_index: u32,
}

// Emits one corner of the dilated triangle's bounding rectangle.
@vertex
fn vertex_main(@builtin(vertex_index) vertex_index: u32, quad: PaintQuad) -> VertexOutput {
    // The coordinates of A, B and C, in texels.
    let xs = vec3f(quad.uv_a.x, quad.uv_b.x, quad.uv_c.x) * MAP_SIZE;
    let ys = vec3f(quad.uv_a.y, quad.uv_b.y, quad.uv_c.y) * MAP_SIZE;
    let bounds_min = min(quad.uv_a, min(quad.uv_b, quad.uv_c)) * MAP_SIZE - DILATION_TEXELS;
    let bounds_max = max(quad.uv_a, max(quad.uv_b, quad.uv_c)) * MAP_SIZE + DILATION_TEXELS;
    let corner = select(bounds_min, bounds_max, vec2(vertex_index & 1u, vertex_index >> 1u) == vec2u(1u));

    // Twice the triangle's signed area. A degenerate triangle produces an empty quad.
    let double_area = (xs.y - xs.x) * (ys.z - ys.x) - (xs.z - xs.x) * (ys.y - ys.x);
    if abs(double_area) < 1e-3 {
        return VertexOutput();
    }
    // Derivatives of the barycentric coordinates, per texel.
    let gradient_x = (ys.yzx - ys.zxy) / double_area;
    let gradient_y = (xs.zxy - xs.yzx) / double_area;
    let barycentrics = vec3f(1.0, 0.0, 0.0) + gradient_x * (corner.x - xs.x) + gradient_y * (corner.y - ys.x);
    return VertexOutput(
        vec4f(corner / MAP_SIZE * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0),
        quad.position_a + (quad.position_b - quad.position_a) * barycentrics.y
            + (quad.position_c - quad.position_a) * barycentrics.z,
        barycentrics,
        -DILATION_TEXELS * (abs(gradient_x) + abs(gradient_y)),
        -decals[quad.decal_index].direction * mat3x3f(quad.normal_a, quad.normal_b, quad.normal_c),
        quad.decal_index,
    );
}

@fragment
fn fragment_main(fragment: VertexOutput) -> @location(0) vec4f {
    if any(fragment.barycentrics < fragment.min_barycentrics) {
        discard;
    }
    let decal = decals[fragment.decal_index];
    let offset = fragment.model_position - decal.position;
    let weights = saturate(fragment.barycentrics);
    let incidence_cosine = dot(fragment.incidence_cosines, weights) / dot(weights, vec3f(1.0));
    // Fades out on back-facing surfaces, and before `max_radius`, beyond which triangles have no quads.
    let fade = smoothstep(-0.25, 0.15, incidence_cosine)
        * (1.0 - smoothstep(0.85, 1.0, length(offset) / decal.max_radius));
    if DECAL_KIND == DECAL_BRUISE {
        return fade * evaluate_bruise(decal, offset);
    }
    if DECAL_KIND == DECAL_OPEN_WOUND {
        return fade * evaluate_open_wound(decal, offset);
    }
    return fade * evaluate_blood_trail(decal, offset);
}
