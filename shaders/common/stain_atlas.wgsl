// Layout of the stain atlas. Mirrors `TileAllocator`.
//
// World space is divided into cubic cells. Each cell has six facings, numbered +X, -X, +Y, -Y, +Z,
// -Z, and each stained facing has one tile. The channels of a texel are:
//
//   r  signed distance to the edge of the blood, in meters, positive inside
//   g  time at which the blood was deposited, in seconds
//   b  depth of the blood along the facing's axis, in meters from the cell's center

// Side of a cell, in meters.
const CELL_SIZE = 0.4;
const TILES_PER_ROW = 56u;
// Distance in meters that a stain is painted beyond its edge, so that filtering reads valid values.
const MARGIN = 0.04;
// Distance in meters from its plane within which a stain is visible. Stains lie on colliders, which
// only approximate the rendered geometry.
const DEPTH_TOLERANCE = 0.15;

// Swizzles a world-space vector so that the axis of `facing` becomes Z.
fn to_facing_space(vector: vec3f, facing: u32) -> vec3f {
    return select(select(vector, vector.zxy, facing < 4u), vector.yzx, facing < 2u);
}

// Returns the top left corner of `tile` in the atlas, in tiles.
fn get_tile_origin(tile: u32) -> vec2f {
    return vec2f(f32(tile % TILES_PER_ROW), f32(tile / TILES_PER_ROW));
}

// Converts `offset`, in meters from a cell's center, to texels from its tile's origin. The border
// texels are centered on the cell's faces, so adjacent tiles match and filtering stays in the tile.
fn to_tile_texels(offset: vec2f, tile_size: f32) -> vec2f {
    return 0.5 + (offset / CELL_SIZE + 0.5) * (tile_size - 1.0);
}
