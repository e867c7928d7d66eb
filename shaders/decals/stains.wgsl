// SDFs of blood stains, positive inside (see `sdf.wgsl`). The unit is the stain's radius, +X is the
// flight direction, and `variant` is 0, 1 or 2. Each shape must stay within the bounds that the
// stain pass computes for its `PaintQuad`s.

fn compute_drop_sdf(variant: u32, seed: u32, point: vec2f) -> f32 {
    let direction = to_direction(TAU * get_random(seed, 0));
    switch variant {
        // A circle with one satellite droplet.
        case 0u: {
            return max(compute_circle_sdf(point, vec2f(0.0), 1.0), compute_circle_sdf(point, 1.8 * direction, 0.3));
        }
        // A splash with seven radial spikes.
        case 1u: {
            var sdf = compute_circle_sdf(point, vec2f(0.0), 0.85);
            for (var index = 0; index < 7; index++) {
                let tip = to_direction(TAU * (f32(index) + 0.6 * get_random(seed, index)) / 7.0)
                    * (1.1 + 0.8 * get_random(seed, index + 7));
                sdf = blend_union(sdf, compute_capsule_sdf(point, 0.4 * tip, tip, vec2f(0.08, 0.2)), 0.25);
            }
            return sdf;
        }
        // Two merged drops with one satellite droplet.
        default: {
            let merged_drops = blend_union(
                compute_circle_sdf(point, -0.3 * direction, 0.85),
                compute_circle_sdf(point, 1.05 * direction, 0.52),
                0.5,
            );
            return max(merged_drops, compute_circle_sdf(point, 1.7 * vec2f(direction.y, -direction.x), 0.28));
        }
    }
}

// A central splash with satellite droplets. `slant` is the sine of the angle of incidence: 0 for a
// perpendicular impact, which scatters in all directions, and 1 for a grazing one.
fn compute_spray_sdf(variant: u32, seed: u32, slant: f32, point: vec2f) -> f32 {
    const DROPLET_COUNT = 30;

    // The variants are a narrow jet, a wide fan, and a curved line of droplets thrown from a blade.
    let spread_angle = mix(TAU, array(0.9, 2.2, 0.35)[variant], sqrt(slant));
    let curve_angle = select(0.0, 0.7, variant == 2u) * sign(get_random(seed, 0) - 0.5);
    let core_radius = array(0.34, 0.42, 0.16)[variant] + 0.15 * (1.0 - slant);
    let edge_noise = sample_noise_2d(normalize(point + 1e-6) * 3.2, i32(seed)) - 0.5;
    let radius_scale = 1.0 + 0.7 * edge_noise * smoothstep(0.0, core_radius, length(point));
    var sdf = 0.8 * (core_radius * radius_scale - length(point * vec2f(1.0 - 0.3 * slant, 1.0)));
    for (var index = 1; index <= DROPLET_COUNT; index++) {
        let range_fraction = f32(index) / f32(DROPLET_COUNT);
        // Every fifth droplet has a uniformly random direction.
        let is_outlier = index % 5 == 0;
        // The others follow the golden ratio sequence, which covers `spread_angle` evenly.
        let scatter = fract(0.618 * f32(index) + get_random(seed, 0)) - 0.5;
        let direction = to_direction(select(
            spread_angle * scatter + curve_angle * (range_fraction - 0.5),
            TAU * get_random(seed, index + 50),
            is_outlier,
        ));
        let head = direction
            * select(0.55 + range_fraction * (1.3 + 0.75 * slant), 0.6 + 0.45 * range_fraction, is_outlier);
        let radius = mix(0.11, 0.05, range_fraction) * (0.5 + 0.8 * get_random(seed, index));
        // The tails of the nearest droplets connect to the core.
        let is_connected = index < 10 && !is_outlier && variant != 2u;
        let tail = select(head - direction * radius * (0.3 + 2.5 * slant), 0.25 * head, is_connected);
        sdf = blend_union(sdf, compute_capsule_sdf(point, tail, head, vec2f(0.3, 1.0) * radius), 0.07);
    }
    return sdf;
}

// The radius depends only on the polar angle, so a grown pool contains all of its earlier shapes and
// can be painted over them.
fn compute_pool_sdf(variant: u32, seed: u32, point: vec2f) -> f32 {
    let angle = atan2(point.y, point.x) + TAU * get_random(seed, 0);
    let lobe_count = array(2.0, 3.0, 5.0)[variant];
    let lobe_offset = array(0.17, 0.15, 0.1)[variant] * sin(lobe_count * angle + 0.8 * sin(angle));
    return 0.97 + lobe_offset + 0.26 * (sample_noise_2d(to_direction(angle) * 2.2, i32(seed)) - 0.5) - length(point);
}

// In meters. Mirrors `MAX_DRIP_LENGTH`.
const MAX_DRIP_LENGTH = 0.3;

// Three drips below a stain on a wall. Unlike the SDFs above, it is in meters and +Y is downhill.
fn compute_drips_sdf(seed: u32, radius: f32, point: vec2f) -> f32 {
    var sdf = -1.0;
    let half_width = clamp(0.09 * radius, 0.006, 0.011);
    for (var index = 0; index < 3; index++) {
        let top = vec2f(0.26 * radius * (f32(index) - 1.25 + 0.5 * get_random(seed, index + 44)), 0.0);
        let drip_length = min(3.0 * radius, MAX_DRIP_LENGTH + 0.8 * radius)
            * mix(0.4, 1.0, fract(0.38 * f32(index) + get_random(seed, 40)));
        let bottom = top + vec2f(0.0, drip_length);
        let trail = compute_capsule_sdf(point, top, bottom, vec2f(1.2, 0.7) * half_width);
        sdf = max(sdf, blend_union(trail, compute_circle_sdf(point, bottom, 1.15 * half_width), half_width));
    }
    return sdf;
}
