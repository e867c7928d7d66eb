// SDFs of cuts, stabs and gunshot wounds, positive inside (see `sdf.wgsl`). Each shape lies along X
// within the unit circle. `variant` is 0, 1 or 2.

// Discriminants of `BladeType`. Any other value is a jagged blade.
const BLADE_FINE = 0u;
const BLADE_BROAD = 1u;

// The ends of a full-length wound.
const AXIS_START = vec2f(-1.0, 0.0);
const AXIS_END = vec2f(1.0, 0.0);

// Returns a value in [-1, 1]. The period is 1.
fn sample_triangle_wave(phase: f32) -> f32 {
    return 4.0 * abs(fract(phase) - 0.5) - 1.0;
}

// Returns a value in [0, 1] that forms seven spikes of random length around the origin.
fn sample_radial_spikes(point: vec2f, seed: u32) -> f32 {
    let turns = atan2(point.y, point.x) / TAU + 0.5;
    let phase = 7.0 * turns + 0.3 * sin(2.0 * TAU * turns);
    return (0.5 - 0.5 * sample_triangle_wave(phase)) * (0.35 + 0.65 * get_random(seed, i32(phase)));
}

fn compute_cut_sdf(blade_type: u32, variant: u32, point: vec2f) -> f32 {
    if blade_type == BLADE_FINE {
        switch variant {
            // A straight cut.
            case 0u: {
                return compute_lens_sdf(point, AXIS_START, AXIS_END, 0.085, 0.0, 0.0);
            }
            // A curved, tapering cut.
            case 1u: {
                return compute_lens_sdf(point, vec2f(-1.0, -0.12), vec2f(1.0, -0.12), 0.07, 0.24, -0.8);
            }
            // Two staggered cuts.
            default: {
                let first_cut = compute_lens_sdf(point, vec2f(-1.0, 0.14), vec2f(0.35, 0.06), 0.07, 0.0, 0.3);
                return max(first_cut, compute_lens_sdf(point, vec2f(-0.05, -0.14), vec2f(1.0, -0.16), 0.05, 0.0, -0.3));
            }
        }
    }
    if blade_type == BLADE_BROAD {
        switch variant {
            // A wide, straight cut.
            case 0u: {
                return compute_lens_sdf(point, AXIS_START, AXIS_END, 0.17, 0.0, 0.0);
            }
            // A wedge, with a cross cut from the heel of the blade at its wide end.
            case 1u: {
                let cross_cut = compute_lens_sdf(point, vec2f(-0.85, -0.3), vec2f(-0.68, 0.34), 0.06, 0.0, 0.0);
                return max(
                    cross_cut,
                    min(compute_lens_sdf(point, vec2f(-1.2, 0.0), AXIS_END, 0.13, 0.0, -1.0), point.x + 0.78),
                );
            }
            // A curved flap.
            default: {
                return compute_lens_sdf(point, vec2f(-0.95, 0.2), vec2f(0.95, 0.2), 0.14, -0.34, 0.4);
            }
        }
    }
    let warped_point = point + vec2f(0.0, 0.025 * sample_triangle_wave(point.x * 4.3));
    switch variant {
        // One zigzag tear.
        case 0u: {
            return compute_lens_sdf(
                warped_point + vec2f(0.0, 0.09 * sample_triangle_wave(point.x * 1.7)),
                AXIS_START, AXIS_END, 0.1, 0.0, 0.0,
            );
        }
        // Three parallel tears.
        case 1u: {
            let outer_tears = compute_lens_sdf(
                vec2f(warped_point.x + 0.5 * warped_point.y, abs(warped_point.y)),
                vec2f(-0.7, 0.27), vec2f(0.7, 0.3), 0.042, 0.0, 0.4,
            );
            return max(outer_tears, compute_lens_sdf(warped_point, AXIS_START, AXIS_END, 0.055, 0.0, 0.4));
        }
        // A forked tear.
        default: {
            let branch = compute_lens_sdf(warped_point, vec2f(-0.35, 0.0), vec2f(0.8, 0.42), 0.055, -0.06, 0.0);
            return max(branch, compute_lens_sdf(warped_point, AXIS_START, vec2f(0.95, -0.2), 0.08, 0.06, -0.3));
        }
    }
}

fn compute_stab_sdf(blade_type: u32, variant: u32, seed: u32, point: vec2f) -> f32 {
    if blade_type == BLADE_FINE {
        switch variant {
            // A symmetric lens.
            case 0u: {
                return compute_lens_sdf(point, AXIS_START, AXIS_END, 0.3, 0.0, 0.0);
            }
            // A teardrop: pointed at the blade's edge and round at its spine.
            case 1u: {
                return compute_capsule_sdf(point, AXIS_START, vec2f(0.55, 0.0), vec2f(0.0, 0.4));
            }
            // A V shape, from a twisted blade.
            default: {
                return compute_lens_sdf(
                    vec2f(point.x, abs(point.y)),
                    vec2f(-1.0, -0.12), vec2f(0.95, 0.42), 0.19, -0.08, 0.0,
                );
            }
        }
    }
    if blade_type == BLADE_BROAD {
        switch variant {
            // A long wedge.
            case 0u: {
                return min(compute_capsule_sdf(point, AXIS_START, AXIS_END, vec2f(0.0, 0.36)), 0.85 - point.x);
            }
            // An L shape, from the corner of the blade.
            case 1u: {
                let corner = compute_lens_sdf(point, vec2f(0.55, -0.25), vec2f(0.75, 0.62), 0.15, 0.0, -0.5);
                return max(corner, compute_lens_sdf(point, vec2f(-1.0, -0.08), vec2f(0.95, -0.08), 0.2, 0.0, 0.5));
            }
            // A wide crescent.
            default: {
                return compute_lens_sdf(point, vec2f(-0.95, -0.2), vec2f(0.95, -0.2), 0.26, 0.34, 0.0);
            }
        }
    }
    switch variant {
        // An interrupted elliptical ring, from a broken bottle.
        case 0u: {
            let scaled_point = point * vec2f(1.0, 1.6);
            let width_noise = sample_noise_2d(normalize(scaled_point + 1e-6) * 2.6, i32(seed));
            return 0.75 * (0.42 * (width_noise - 0.2) - abs(length(scaled_point) - 0.7));
        }
        // An elliptical hole with a spiked edge.
        case 1u: {
            return 0.55 * (0.4 + 0.65 * sample_radial_spikes(point, seed) - length(point * vec2f(1.0, 1.8)));
        }
        // Two opposing jagged arcs.
        default: {
            let mirrored_point = vec2f(point.x, abs(point.y) + 0.04 * sample_triangle_wave(point.x * 2.5));
            return compute_lens_sdf(mirrored_point, vec2f(-0.9, 0.2), vec2f(0.9, 0.2), 0.12, 0.17, 0.5 * sign(point.y));
        }
    }
}

fn compute_shot_sdf(variant: u32, seed: u32, point: vec2f) -> f32 {
    switch variant {
        // A round hole.
        case 0u: {
            return compute_circle_sdf(point, vec2f(0.0), 0.33);
        }
        // A star-shaped hole.
        case 1u: {
            return 0.7 * (0.27 + 0.5 * sample_radial_spikes(point, seed) - length(point));
        }
        // A central hole, and five small ones from fragments.
        default: {
            var sdf = compute_circle_sdf(point, vec2f(0.0), 0.24);
            for (var index = 0; index < 5; index++) {
                let direction = to_direction(TAU * (f32(index) + 0.6 * get_random(seed, index)) / 5.0);
                sdf = max(sdf, compute_circle_sdf(point, direction * (0.62 + 0.35 * get_random(seed, index + 5)), 0.08));
            }
            return sdf;
        }
    }
}

// Returns the coverage in [0, 1] of the powder burn around a shot. It is 0 beyond a radius of 2.
fn compute_powder_burn(variant: u32, seed: u32, point: vec2f) -> f32 {
    let streak_noise = sample_noise_2d(normalize(point + 1e-6) * 3.5, i32(seed));
    let grain_noise = sample_noise_2d(point * 7.0, i32(seed));
    let radius = select(1.25 + 0.3 * streak_noise, 1.0 + 0.75 * streak_noise, variant == 1u) + 0.5 * (grain_noise - 0.5);
    return 0.92 * (1.0 - smoothstep(0.45, 1.0, length(point) / radius));
}
