// SDFs of the imprints of blunt weapons, positive inside (see `sdf.wgsl`). Each shape lies along X
// within the unit circle. `variant` is 0, 1 or 2.

fn compute_fist_sdf(variant: u32, point: vec2f) -> f32 {
    var sdf = -1.0;
    switch variant {
        // Four knuckles on an arc.
        case 0u: {
            for (var knuckle = -1.5; knuckle < 2.0; knuckle += 1.0) {
                sdf = max(sdf, compute_circle_sdf(point, vec2f(0.36 * knuckle, 0.13 - 0.11 * knuckle * knuckle), 0.17));
            }
        }
        // Four fingers, side by side.
        case 1u: {
            for (var finger = -1.5; finger < 2.0; finger += 1.0) {
                let top = vec2f(0.33 * finger, 0.36 - 0.08 * finger * finger);
                sdf = max(sdf, compute_capsule_sdf(point, top, vec2f(0.29 * finger, -0.3), vec2f(0.13, 0.08)));
            }
        }
        // Two large, merged knuckles.
        default: {
            sdf = blend_union(
                compute_circle_sdf(point, vec2f(-0.2, 0.0), 0.36),
                compute_circle_sdf(point, vec2f(0.36, 0.1), 0.24),
                0.15,
            );
        }
    }
    return sdf;
}

fn compute_boot_sdf(variant: u32, point: vec2f) -> f32 {
    switch variant {
        // A sole with a tread pattern, and a separate heel.
        case 0u: {
            let sole = compute_capsule_sdf(point, vec2f(-0.02, 0.0), vec2f(0.5, 0.03), vec2f(0.24, 0.32));
            let tread = 0.05 * (sin(point.x * 24.0) + 0.55);
            return max(min(sole, tread), min(compute_circle_sdf(point, vec2f(-0.55, 0.0), 0.27), -0.38 - point.x));
        }
        // A U-shaped heel plate around three nails.
        case 1u: {
            let heel_plate = min(0.1 - abs(length(point) - 0.46), 0.3 - point.x);
            let nails = compute_circle_sdf(vec2f(point.x, abs(point.y)), vec2f(0.16, 0.14), 0.08);
            return max(max(heel_plate, nails), compute_circle_sdf(point, vec2f(-0.13, 0.0), 0.08));
        }
        // A crescent-shaped toe cap with trailing scrapes.
        default: {
            let toe_cap = min(
                compute_circle_sdf(point, vec2f(0.25, 0.0), 0.46),
                -compute_circle_sdf(point, vec2f(-0.25, 0.0), 0.5),
            );
            let mirrored_point = vec2f(point.x, abs(abs(point.y) - 0.12));
            return max(
                toe_cap,
                compute_capsule_sdf(mirrored_point, vec2f(-0.7, 0.12), vec2f(0.15, 0.12), vec2f(0.01, 0.06)),
            );
        }
    }
}

// The base of a mug or bottle.
fn compute_rim_sdf(variant: u32, point: vec2f) -> f32 {
    switch variant {
        // A ring.
        case 0u: {
            return 0.1 - abs(length(point) - 0.52);
        }
        // A crescent.
        case 1u: {
            return min(
                compute_circle_sdf(point, vec2f(0.0, -0.1), 0.62),
                -compute_circle_sdf(point, vec2f(0.0, -0.42), 0.6),
            );
        }
        // Two overlapping rings.
        default: {
            let first_ring = 0.08 - abs(distance(point, vec2f(-0.24, 0.06)) - 0.42);
            return max(first_ring, 0.06 - abs(distance(point, vec2f(0.3, -0.08)) - 0.36));
        }
    }
}

// A rod, such as the leg of a stool.
fn compute_bar_sdf(variant: u32, point: vec2f) -> f32 {
    switch variant {
        // One wide stripe.
        case 0u: {
            return compute_capsule_sdf(point, vec2f(-0.7, 0.0), vec2f(0.7, 0.0), vec2f(0.16));
        }
        // Two parallel lines, one on each side of the impact.
        case 1u: {
            return compute_lens_sdf(vec2f(point.x, abs(point.y)), vec2f(-0.9, 0.2), vec2f(0.9, 0.2), 0.1, 0.0, 0.0);
        }
        // A row of four ridges, from a lathe-turned leg.
        default: {
            var ridges = -1.0;
            for (var x = -0.66; x < 0.7; x += 0.44) {
                let top = vec2f(x, 0.17 + 0.14 * x);
                ridges = max(ridges, compute_capsule_sdf(point, top * vec2f(1.0, -1.0), top, vec2f(0.12)));
            }
            return ridges;
        }
    }
}
