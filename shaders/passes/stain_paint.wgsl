// Paints stains into the stain atlas (see `common/stain_atlas.wgsl`), with max blending. Each
// instance is the part of one stain that overlaps one tile.

// Side of a tile, in texels.
override TILE_SIZE: f32;

// Discriminants of `StainKind`. Any other value is a pool.
const STAIN_DROP = 0u;
const STAIN_SPRAY = 1u;

// Mirrors the stain pass's `PaintQuad`. Vectors are in world space, and lengths are in meters.
struct PaintQuad {
    @location(0) position_and_radius: vec4f,
    // `w` is the time at which the blood was deposited, in seconds.
    @location(1) normal_and_time: vec4f,
    // The unit flight direction projected onto the surface. Zero for a perpendicular impact.
    @location(2) slant: vec3f,
    // The bounding box of the whole stain.
    @location(3) bounds_min: vec3f,
    @location(4) bounds_max: vec3f,
    @location(5) cell_center: vec3f,
    @location(6) kind_seed_facing_tile: vec4u,
}

struct VertexOutput {
    @builtin(position) clip_position: vec4f,
    // In meters from the stain's center, with X along the flight direction.
    @location(0) stain_position: vec2f,
    // In meters from the stain's center, with X horizontal and Y downhill.
    @location(1) drip_position: vec2f,
    // In meters from the cell's center, along the facing's axis.
    @location(2) depth: f32,
    @location(3) @interpolate(flat, either) radius: f32,
    @location(4) @interpolate(flat, either) slant: f32,
    @location(5) @interpolate(flat, either) timestamp: f32,
    @location(6) @interpolate(flat, either) kind: u32,
    @location(7) @interpolate(flat, either) seed: u32,
    // 1 if the surface is steeper than 60°, otherwise 0.
    @location(8) @interpolate(flat, either) is_on_wall: u32,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex_index: u32, quad: PaintQuad) -> VertexOutput {
    let facing = quad.kind_seed_facing_tile.z;
    let center = to_facing_space(quad.position_and_radius.xyz - quad.cell_center, facing);
    let normal = to_facing_space(quad.normal_and_time.xyz, facing);
    let slant = to_facing_space(quad.slant, facing);

    // Clamps a corner of the stain's bounds to the tile, then projects it along Z onto the stain's plane.
    let is_max_corner = vec2(vertex_index & 1u, vertex_index >> 1u) == vec2u(1u);
    let bounds_min = to_facing_space(quad.bounds_min - quad.cell_center, facing).xy;
    let bounds_max = to_facing_space(quad.bounds_max - quad.cell_center, facing).xy;
    let tile_half_extent = 0.5 * CELL_SIZE * TILE_SIZE / (TILE_SIZE - 1.0);
    let corner = clamp(select(bounds_min, bounds_max, is_max_corner), vec2f(-tile_half_extent), vec2f(tile_half_extent));
    let depth = center.z - dot(corner - center.xy, normal.xy) / normal.z;
    let offset = vec3f(corner, depth) - center;

    // The 1e-3 bias keeps the cross products nonzero when `slant` is zero or the surface is
    // horizontal. The bias is never parallel to the normal, which always has a large Z component.
    let bitangent = normalize(cross(normal, slant + vec3f(1e-3, 0.0, 0.0)));
    let horizontal = normalize(cross(normal, to_facing_space(vec3f(0.0, 1.0, 0.0), facing) + vec3f(1e-3, 0.0, 0.0)));
    let uv = (get_tile_origin(quad.kind_seed_facing_tile.w) + to_tile_texels(corner, TILE_SIZE) / TILE_SIZE)
        / f32(TILES_PER_ROW);
    return VertexOutput(
        vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0),
        vec2f(dot(offset, cross(bitangent, normal)), dot(offset, bitangent)),
        vec2f(dot(offset, horizontal), dot(offset, cross(normal, horizontal))),
        depth,
        quad.position_and_radius.w,
        length(slant),
        quad.normal_and_time.w,
        quad.kind_seed_facing_tile.x,
        quad.kind_seed_facing_tile.y,
        u32(abs(quad.normal_and_time.y) < 0.5),
    );
}

// Returns the signed distance to the edge of the stain in meters, positive inside.
fn compute_stain_sdf(fragment: VertexOutput) -> f32 {
    let point = fragment.stain_position / fragment.radius;
    let variant = fragment.seed % 3u;
    if fragment.kind == STAIN_DROP {
        return fragment.radius * compute_drop_sdf(variant, fragment.seed, point);
    }
    if fragment.kind != STAIN_SPRAY {
        return fragment.radius * compute_pool_sdf(variant, fragment.seed, point);
    }
    let spray_sdf = fragment.radius * compute_spray_sdf(variant, fragment.seed, fragment.slant, point);
    if fragment.is_on_wall == 0u {
        return spray_sdf;
    }
    return blend_union(spray_sdf, compute_drips_sdf(fragment.seed, fragment.radius, fragment.drip_position), 0.015);
}

@fragment
fn fragment_main(fragment: VertexOutput) -> @location(0) vec4f {
    let signed_distance = compute_stain_sdf(fragment);
    if signed_distance < -MARGIN {
        discard;
    }
    // The interior's timestamp is up to 10 s later, so that a pool dries from its edge inwards. The
    // margin's is up to 100 s earlier, so that a new drop does not wet the older blood around it.
    let margin_fraction = min(signed_distance, 0.0) / MARGIN;
    let time_bias = 10.0 * saturate(signed_distance / 0.1) - 100.0 * margin_fraction * margin_fraction;
    return vec4f(signed_distance, fragment.timestamp + time_bias, fragment.depth, 0.0);
}
