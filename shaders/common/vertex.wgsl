// Per-vertex and per-instance attributes of a mesh. Mirrors `Vertex` and `GpuInstance`.

struct Vertex {
    // In model space. A skinned mesh is in its bind pose.
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    // Coordinates in the base color texture.
    @location(2) uv: vec2f,
    @location(3) albedo: vec3f,
    @location(4) emission: vec3f,
    // Roughness, metalness and bruise visibility, each in [0, 1], then the dye slot divided by 255.
    @location(5) material: vec4f,
    // The bit index of the vertex's part in a `PartMask`.
    @location(6) part: u32,
    @location(7) joints: vec4u,
    @location(8) weights: vec4f,
    // Coordinates in the wound map.
    @location(9) wound_uv: vec2f,
}

struct Instance {
    // Index of the first joint matrix in `instance_data`.
    @location(10) first_joint: u32,
    // Start and exclusive end of the object decals in `instance_data`.
    @location(11) decal_range: vec2u,
    // Hue rotations in radians for the two garment dyes (x, y), and a hair brightness factor (z).
    @location(12) dye: vec3f,
}
