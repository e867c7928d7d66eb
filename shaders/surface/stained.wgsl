// The surface overlay for scenery. It samples the stain atlas by world position and normal.

// Mirrors `Header`.
struct StainAtlasHeader {
    // Coordinates of the grid's minimum cell.
    first_cell: vec3i,
    // In seconds, on the same clock as the atlas's timestamps.
    current_time: f32,
    cell_counts: vec3i,
    // 1 if stains fade out, or 0 if they persist.
    fade_enabled: u32,
}

@group(3) @binding(0) var atlas: texture_2d<f32>;
@group(3) @binding(1) var atlas_sampler: sampler;
@group(3) @binding(2) var<uniform> header: StainAtlasHeader;
// A data texture. For each facing of each cell, it holds the tile index plus one, or 0 for no tile.
@group(3) @binding(3) var tile_table: texture_2d<u32>;

// Age at which blood is fully dry. Mirrors `DRYING_SECONDS`.
const DRYING_SECONDS = 40.0;
// Ages at which the fade-out starts and ends.
const FADE_RANGE_SECONDS = vec2f(25.0, 60.0);

// Returns the facing of the dominant axis of `normal`: 2 * axis, plus 1 for the negative direction.
fn select_facing(normal: vec3f) -> u32 {
    let abs_normal = abs(normal);
    if abs_normal.y >= max(abs_normal.x, abs_normal.z) {
        return 2u + u32(normal.y < 0.0);
    }
    return select(4u + u32(normal.z < 0.0), u32(normal.x < 0.0), abs_normal.x > abs_normal.z);
}

// `offset` is in meters from the center of the tile.
fn sample_tile(tile: u32, offset: vec2f) -> vec4f {
    let tile_size = f32(textureDimensions(atlas).x / TILES_PER_ROW);
    let uv = (get_tile_origin(tile) * tile_size + to_tile_texels(offset, tile_size)) / vec2f(textureDimensions(atlas));
    return textureSampleLevel(atlas, atlas_sampler, uv, 0.0);
}

// Returns the blood at `surface`. `slope_offset` is the world-space step for `Blood.slope`.
fn sample_stain(surface: Surface, slope_offset: vec3f) -> Blood {
    let world_cell = floor(surface.position / CELL_SIZE + 0.5);
    let cell = vec3i(world_cell) - header.first_cell;
    if any(cell < vec3i(0)) || any(cell >= header.cell_counts) {
        return NO_BLOOD;
    }
    let facing = select_facing(surface.normal);
    let cell_index = u32((cell.z * header.cell_counts.y + cell.y) * header.cell_counts.x + cell.x);
    let tile_entry = textureLoad(tile_table, get_data_texel(cell_index * 6u + facing), 0).r;
    if tile_entry == 0u {
        return NO_BLOOD;
    }

    let offset = to_facing_space(surface.position - world_cell * CELL_SIZE, facing);
    let texel = sample_tile(tile_entry - 1u, offset.xy);
    var slope = 0.0;
    if !VERTEX_LIGHTING {
        let neighbor_offset = clamp(
            offset.xy + to_facing_space(slope_offset, facing).xy,
            vec2f(-CELL_SIZE / 2.0),
            vec2f(CELL_SIZE / 2.0),
        );
        slope = (sample_tile(tile_entry - 1u, neighbor_offset).r - texel.r) / SLOPE_STEP;
    }
    let age = header.current_time - texel.g;
    let fade = f32(header.fade_enabled) * smoothstep(FADE_RANGE_SECONDS.x, FADE_RANGE_SECONDS.y, age);
    let is_depth_match = abs(offset.z - texel.b) < DEPTH_TOLERANCE;
    return Blood(texel.r, slope, saturate(1.0 - age / DRYING_SECONDS), f32(is_depth_match) * (1.0 - fade));
}

fn apply_overlay(base: Surface, fragment: VertexOutput) -> Surface {
    var surface = apply_blood(base, sample_stain(base, get_glint_direction(base.position) * SLOPE_STEP));
    if VERTEX_LIGHTING {
        surface.glint = 0.0;
    }
    return surface;
}

// A stub, because this overlay has no object decals.
fn find_nearest_decal(point: vec3f, decal_range: vec2u) -> mat2x4f {
    return mat2x4f();
}
