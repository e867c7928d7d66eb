// Procedural noise. It uses integer hashing, which gives the same result on every GPU.

// Returns a multiply-xorshift hash of `cell`, in [0, 1). The multipliers are large odd constants.
fn hash_cell(cell: vec3i) -> f32 {
    let bits = bitcast<vec3u>(cell) * vec3u(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    var hash = bits.x ^ bits.y ^ bits.z;
    hash = (hash ^ (hash >> 15u)) * 0x2c1b3c6du;
    hash = (hash ^ (hash >> 13u)) * 0x297a2d39u;
    return f32(hash >> 8u) / 16777216.0;
}

// Value noise in [0, 1), with Hermite interpolation on a unit lattice. `seed` selects the pattern.
fn sample_noise_2d(point: vec2f, seed: i32) -> f32 {
    let cell = vec3i(vec2i(floor(point)), seed);
    let weights = smoothstep(vec2f(0.0), vec2f(1.0), fract(point));
    let lower_row = mix(hash_cell(cell), hash_cell(cell + vec3i(1, 0, 0)), weights.x);
    let upper_row = mix(hash_cell(cell + vec3i(0, 1, 0)), hash_cell(cell + vec3i(1, 1, 0)), weights.x);
    return mix(lower_row, upper_row, weights.y);
}

// Value noise in [0, 1), interpolated between two 2D slices.
fn sample_noise_3d(point: vec3f) -> f32 {
    let slice = i32(floor(point.z));
    let weight = smoothstep(0.0, 1.0, fract(point.z));
    return mix(sample_noise_2d(point.xy, slice), sample_noise_2d(point.xy, slice + 1), weight);
}

// Domain-warped triangle waves in [0, 1.05]. Replaces `sample_noise_3d` at a tenth of the cost.
fn sample_triangle_noise(point: vec3f) -> f32 {
    let warped_point = point + 1.4 * abs(fract(0.73 * point.yzx) - 0.5);
    return dot(abs(fract(warped_point) - 0.5), vec3f(0.7));
}

// Stateless RNG. Returns element `index` of the sequence for `seed`, in [0, 1).
fn get_random(seed: u32, index: i32) -> f32 {
    return hash_cell(vec3i(i32(seed), index, 1));
}
