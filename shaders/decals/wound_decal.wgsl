// Evaluates each kind of wound decal to a wound map texel (see `common/wound_map.wgsl`).
// Throughout, `offset` is the texel's bind-pose position relative to `decal.position`, in meters.

// Mirrors `WoundDecal`. Vectors are in the bind pose's model space.
struct WoundDecal {
    position: vec3f,
    // In meters: half the length of a wound, or the full length of a blood trail link.
    size: f32,
    // Unit projection direction, pointing into the body.
    direction: vec3f,
    // One of the `SHAPE_*` constants for the decal's kind.
    shape: u32,
    // Unit vector along the decal.
    long_axis: vec3f,
    // From 0 to 1, the redness of a bruise or the wetness of blood. From 0 to -1, the yellowness of
    // a healing bruise.
    freshness: f32,
    // Half width of a blood trail link at its start and its end, in meters.
    half_widths: vec2f,
    // Strength of the hit. It increases a bruise's coverage.
    force: f32,
    blade_type: u32,
    // Seeds the noise. `seed % 3` is the shape's variant.
    seed: u32,
    // Distance in meters from `position` beyond which nothing is painted.
    max_radius: f32,
}

// Bruise shapes. Any other value is a bar.
const SHAPE_FIST = 0u;
const SHAPE_BOOT = 1u;
const SHAPE_RIM = 2u;
// Open wound shapes.
const SHAPE_CUT = 0u;
const SHAPE_STAB = 1u;
const SHAPE_SHOT = 2u;

// Upper limit on the level of blood on intact skin, so that it is never shaded as a gash.
const MAX_BLOOD_LEVEL = GASH_EDGE_LEVEL - 0.02;

// Returns `offset` in decal space: X along the decal, Y across it and Z into the body.
fn to_decal_space(decal: WoundDecal, offset: vec3f) -> vec3f {
    return offset * mat3x3f(decal.long_axis, cross(decal.long_axis, decal.direction), decal.direction);
}

// Returns 1 near the decal's plane, falling to 0 at `max_depth` meters on either side of it.
fn compute_depth_fade(depth: f32, max_depth: f32) -> f32 {
    return 1.0 - smoothstep(0.65 * max_depth, max_depth, abs(depth));
}

// `point` and the result are in units of `decal.size`.
fn compute_bruise_sdf(decal: WoundDecal, point: vec2f) -> f32 {
    let variant = decal.seed % 3u;
    switch decal.shape {
        case SHAPE_FIST: { return compute_fist_sdf(variant, point); }
        case SHAPE_BOOT: { return compute_boot_sdf(variant, point); }
        case SHAPE_RIM: { return compute_rim_sdf(variant, point); }
        default: { return compute_bar_sdf(variant, point); }
    }
}

fn evaluate_bruise(decal: WoundDecal, offset: vec3f) -> vec4f {
    let local_position = to_decal_space(decal, offset);
    let point = local_position.xy / decal.size;
    let coarse_noise = sample_noise_2d(point * 2.5, i32(decal.seed)) - 0.5;
    let fine_noise = sample_noise_2d(point * 8.0, i32(decal.seed)) - 0.5;
    let sdf = compute_bruise_sdf(decal, point);
    let imprint = smoothstep(-0.14, 0.08, sdf + 0.06 * fine_noise);
    // A wider falloff, for the blood that spreads under the skin around the imprint.
    let spread = smoothstep(-0.6, 0.0, sdf + 0.22 * coarse_noise);
    let mask = smoothstep(0.0, 0.7, spread) * (1.0 - smoothstep(0.85, 1.2, length(point)));
    let coverage = mask * min(0.66 + 0.2 * decal.force + 0.25 * imprint, 0.98)
        * compute_depth_fade(local_position.z, decal.size);

    let intensity = saturate(0.5 * imprint + 0.55 * spread * spread + 0.15 * fine_noise + 0.2 * coarse_noise);
    let unhealed_tone = mix(mix(0.2, DARK_TONE, intensity), 0.36 * intensity * intensity, max(decal.freshness, 0.0));
    // Low intensities heal first, so the bruise turns yellow from its edge inwards.
    let healing = max(-decal.freshness, 0.0);
    let tone = mix(unhealed_tone, HEALING_TONE, saturate(healing * (3.4 - 2.8 * intensity)));
    let faded_coverage = coverage * (1.0 - 0.2 * healing);
    return vec4f(faded_coverage, faded_coverage * encode_tone(tone), 0.0, 0.0);
}

// `point` and the result are in units of `decal.size`.
fn compute_open_wound_sdf(decal: WoundDecal, point: vec2f) -> f32 {
    let variant = decal.seed % 3u;
    switch decal.shape {
        case SHAPE_CUT: { return compute_cut_sdf(decal.blade_type, variant, point); }
        case SHAPE_STAB: { return compute_stab_sdf(decal.blade_type, variant, decal.seed, point); }
        default: { return compute_shot_sdf(variant, decal.seed, point); }
    }
}

// Masks the decal's wetness by its own `level`, so that older blood nearby stays dry.
fn compute_wetness(level: f32, decal: WoundDecal) -> f32 {
    return decal.freshness * smoothstep(0.08, 0.24, level);
}

fn evaluate_open_wound(decal: WoundDecal, offset: vec3f) -> vec4f {
    let local_position = to_decal_space(decal, offset);
    let point = local_position.xy / decal.size;
    let signed_distance = compute_open_wound_sdf(decal, point) * decal.size;
    let noise = sample_noise_2d(local_position.xy * 55.0, i32(decal.seed));

    let gash_level = GASH_EDGE_LEVEL + signed_distance / METERS_PER_LEVEL;
    let blood_level = min(gash_level + 0.11 * smoothstep(0.2, 1.0, noise), MAX_BLOOD_LEVEL);
    let soak_level = SOAKED_LEVEL * smoothstep(-0.046, -0.01, signed_distance + 0.025 * (noise - 0.5));
    let level = max(max(gash_level, blood_level), soak_level);

    // Reddened skin around the wound, or a powder burn around a shot.
    var bruise_channels = vec2f(0.6, 0.6 * encode_tone(mix(0.3, 0.05, decal.freshness)))
        * smoothstep(-0.026, -0.003, signed_distance);
    if decal.shape == SHAPE_SHOT {
        bruise_channels = vec2f(compute_powder_burn(decal.seed % 3u, decal.seed, point));
    }
    // The depth limit grows with distance from the center, because the body curves away from the plane.
    return vec4f(bruise_channels, level, compute_wetness(level, decal))
        * compute_depth_fade(local_position.z, 0.05 + 0.5 * length(local_position.xy));
}

// One link of a blood trail: a tapered capsule that starts at `decal.position`.
fn evaluate_blood_trail(decal: WoundDecal, offset: vec3f) -> vec4f {
    let t = saturate(dot(offset, decal.long_axis) / max(decal.size, 1e-6));
    let axis_offset = offset - decal.long_axis * decal.size * t;
    // Depth is scaled by 0.2, so that the trail keeps its width on an uneven surface.
    let axis_distance = length(axis_offset - 0.8 * decal.direction * dot(axis_offset, decal.direction));
    let signed_distance = mix(decal.half_widths.x, decal.half_widths.y, t) - axis_distance;
    let level = min(BLOOD_EDGE_LEVEL + signed_distance / METERS_PER_LEVEL, MAX_BLOOD_LEVEL);
    return vec4f(0.0, 0.0, level, compute_wetness(level, decal));
}
