// The surface overlay for instances with a wound map or object decals.
// `common/wound_map.wgsl` describes the map's channels.

@group(3) @binding(0) var wound_map: texture_2d<f32>;
@group(3) @binding(1) var wound_sampler: sampler;

// Linear colors.
const POWDER_BURN_ALBEDO = vec3f(0.018, 0.015, 0.015);
const GASH_ALBEDO = vec3f(0.045, 0.001, 0.004);
const FLESH_ALBEDO = vec3f(0.3, 0.004, 0.016);
const THREAD_ALBEDO = vec3f(0.62, 0.4, 0.33);

// Returns `albedo` with the bruise or powder burn of the wound map's `texel`.
// `bruise_visibility`, in [0, 1], scales bruises but not powder burns.
fn apply_bruise(albedo: vec3f, texel: vec4f, bruise_visibility: f32) -> vec3f {
    // The inverse of `encode_tone`, after dividing out the coverage.
    let tone = mix(HEALING_TONE, 1.0, texel.g / max(texel.r, 0.004));
    let burn_weight = smoothstep(DARK_TONE, 0.92, tone);
    let fresh_color = mix(vec3f(0.62, 0.05, 0.05), vec3f(0.36, 0.028, 0.09), saturate(tone / 0.3));
    let darkened_color = mix(fresh_color, vec3f(0.05, 0.018, 0.15), saturate((tone - 0.3) / (DARK_TONE - 0.3)));
    let color = mix(darkened_color, vec3f(0.5, 0.42, 0.045), saturate(tone / HEALING_TONE));
    // Scaling by the base's luminance preserves texture detail and skin tone.
    let bruise_albedo = color * (0.25 + 1.5 * dot(albedo, vec3f(0.3, 0.6, 0.1)));
    return mix(
        albedo,
        mix(bruise_albedo, POWDER_BURN_ALBEDO, burn_weight),
        texel.r * mix(bruise_visibility, 1.0, burn_weight),
    );
}

// Returns the albedo of blood-soaked cloth. Low levels tint it multiplicatively before higher levels
// replace it, so that the edge is red instead of a desaturated blend.
fn apply_soaking(albedo: vec3f, level: f32, wetness: f32) -> vec3f {
    let tinted_albedo = albedo * mix(vec3f(1.0), vec3f(0.7, 0.1, 0.09), smoothstep(0.17, 0.29, level));
    let soaked_albedo = mix(0.7 * DRY_BLOOD_ALBEDO, 0.45 * WET_BLOOD_ALBEDO, wetness);
    return mix(tinted_albedo, soaked_albedo, 0.8 * smoothstep(0.22, SOAKED_LEVEL, level));
}

// `gash_distance` is the signed distance to the edge of the gash, positive inside. It and
// `filter_width` are in meters.
fn apply_gash(base: Surface, gash_distance: f32, wetness: f32, filter_width: f32) -> Surface {
    let coverage = saturate(gash_distance / filter_width + 0.5);
    let albedo = mix(FLESH_ALBEDO * (0.35 + 0.65 * wetness), GASH_ALBEDO, smoothstep(0.0, 0.005, gash_distance));
    var surface = base;
    surface.albedo = mix(base.albedo, albedo, coverage);
    // Metalness tints highlights with the dark albedo. White ones would make the cavity look flat.
    surface.metalness = mix(base.metalness, 1.0, coverage);
    surface.roughness = mix(base.roughness, 0.7, coverage);
    surface.glint *= 1.0 - coverage;
    return surface;
}

// Adds pale threads along the edge of a gash in cloth, which keep it visible on red fabric.
// `point` is in model space.
fn apply_fraying(albedo: vec3f, gash_distance: f32, wetness: f32, filter_width: f32, point: vec3f) -> vec3f {
    var noise: f32;
    if VERTEX_LIGHTING {
        noise = sample_triangle_noise(point * 110.0);
    } else {
        noise = sample_noise_3d(point * 170.0);
    }
    let half_width = 0.0032 * (noise - 0.2);
    let coverage = saturate((half_width - abs(gash_distance - 0.0008)) / filter_width + 0.3);
    return mix(albedo, THREAD_ALBEDO * (0.5 + 0.5 * wetness), 0.85 * coverage);
}

fn apply_overlay(base: Surface, fragment: VertexOutput) -> Surface {
    let texel = textureSampleLevel(wound_map, wound_sampler, fragment.wound_uv, 0.0);
    let level = texel.b;
    let wetness = texel.a;
    // Bruise visibility also encodes the material class.
    let bruise_visibility = fragment.material.z;
    let is_hard = bruise_visibility == 0.0;
    let is_porous = !is_hard && bruise_visibility < 0.5;
    let is_woven = is_porous && bruise_visibility > 0.35;

    var surface = base;
    surface.albedo = apply_bruise(base.albedo, texel, bruise_visibility);
    if is_porous {
        surface.albedo = apply_soaking(surface.albedo, level, wetness);
    }
    let blood_distance = (level - BLOOD_EDGE_LEVEL) * METERS_PER_LEVEL;
    let slope = compute_glint_derivative(vec3f(blood_distance)).x / get_glint_step_length(base.position);
    surface = apply_blood(surface, merge_object_decals(Blood(blood_distance, slope, wetness, 1.0), fragment));

    let filter_width = compute_filter_width(base);
    let gash_distance = (level - GASH_EDGE_LEVEL) * METERS_PER_LEVEL;
    if !is_hard {
        surface = apply_gash(surface, gash_distance, wetness, filter_width);
    }
    if is_woven {
        surface.albedo = apply_fraying(surface.albedo, gash_distance, wetness, filter_width, fragment.model_position);
    }
    return surface;
}
