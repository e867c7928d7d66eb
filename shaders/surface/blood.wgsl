// The blood material, shared by wounds, stains and object decals.

// Linear colors.
const WET_BLOOD_ALBEDO = vec3f(0.4, 0.004, 0.008);
const DRY_BLOOD_ALBEDO = vec3f(0.105, 0.012, 0.009);
// Distance in meters from its edge over which wet blood rises to its full height.
const MENISCUS_WIDTH = 0.008;
// Finite-difference step for `Blood.slope`, in meters.
const SLOPE_STEP = 0.002;

struct Blood {
    // Distance to the edge of the blood in meters, positive inside.
    signed_distance: f32,
    // Derivative of `signed_distance` along the glint direction. It is -1 on the edge with the glint.
    slope: f32,
    // From 0 (dry) to 1 (fresh).
    wetness: f32,
    // In [0, 1].
    opacity: f32,
}

const NO_BLOOD = Blood(-1.0, 0.0, 0.0, 0.0);

// Returns the change in `value` over one pixel in the glint direction, which is fixed in screen
// space: 30° to the left of up.
fn compute_glint_derivative(value: vec3f) -> vec3f {
    return -0.5 * dpdx(value) - 0.87 * dpdy(value);
}

// Returns the distance in meters that `position` moves over that pixel. It is kept above zero: the
// derivative vanishes on a degenerate triangle, and where adjacent pixels round to one position.
fn get_glint_step_length(position: vec3f) -> f32 {
    return max(length(compute_glint_derivative(position)), 1e-12);
}

// Returns the unit surface tangent in the glint direction, or zero where the derivative is zero.
fn get_glint_direction(position: vec3f) -> vec3f {
    return compute_glint_derivative(position) / get_glint_step_length(position);
}

// Returns the antialiasing width: the pixel's footprint in meters, clamped to keep far edges sharp.
fn compute_filter_width(surface: Surface) -> f32 {
    return clamp(0.7 * length(fwidth(surface.position)), 0.0002, 0.012);
}

// Returns `base` with `blood` layered over it.
fn apply_blood(base: Surface, blood: Blood) -> Surface {
    let filter_width = compute_filter_width(base);
    let coverage = saturate(blood.signed_distance / filter_width + 0.5) * blood.opacity;
    let wetness = smoothstep(0.0, 0.9, blood.wetness);
    let meniscus = 1.0 - saturate(blood.signed_distance / MENISCUS_WIDTH);
    // The bump fades out when the meniscus is one or two pixels wide, to avoid specular aliasing.
    let bump = -clamp(blood.slope, -1.0, 1.0) * wetness * coverage * (1.0 - smoothstep(0.003, 0.008, filter_width));

    // Wet blood darkens with thickness. Dry blood is thin, so the base's luminance modulates it.
    let thickness = smoothstep(0.006, 0.07, blood.signed_distance);
    let base_brightness = 0.6 + 1.5 * sqrt(dot(base.albedo, vec3f(0.3, 0.6, 0.1)));
    let wet_albedo = WET_BLOOD_ALBEDO * (1.0 - 0.55 * thickness) * (1.0 + 0.45 * bump * meniscus);
    let albedo = mix(DRY_BLOOD_ALBEDO * base_brightness * (1.0 - 0.4 * meniscus), wet_albedo, wetness * wetness);

    var surface = base;
    surface.albedo = mix(base.albedo, albedo, coverage);
    surface.normal = normalize(base.normal + get_glint_direction(base.position) * 0.5 * bump * meniscus);
    surface.roughness = mix(base.roughness, mix(0.95, 0.2, wetness), coverage);
    // Metalness tints the specular term of dry blood, which a white highlight would turn gray.
    surface.metalness = mix(base.metalness, 0.7 * (1.0 - wetness), coverage);
    surface.glint = 0.4 * smoothstep(0.55, 0.9, bump) * (1.0 - smoothstep(0.08, 0.2, abs(meniscus - 0.68)));
    return surface;
}
