// Procedural blood decals on objects. Each is a noise-displaced sphere in model space, and needs no
// texture.

// Elements of `instance_data` per decal: (center, radius) in meters, then the wetness in `x`.
const DECAL_STRIDE = 2u;

// Returns the approximate signed distance in meters to the edge of the decal, positive inside.
// The noise is fixed in model space, so a growing decal expands continuously. Its amplitude is large
// enough to break the edge into separate spots.
fn compute_object_decal_sdf(sphere: vec4f, point: vec3f) -> f32 {
    // The shear hides the noise lattice on flat, axis-aligned surfaces such as blades.
    let sheared_point = point + 0.5 * point.yzx;
    var noise: f32;
    if VERTEX_LIGHTING {
        noise = sample_triangle_noise(sheared_point * 22.0);
    } else {
        noise = 0.68 * sample_noise_3d(sheared_point * 28.0) + 0.32 * sample_noise_3d(sheared_point * 75.0);
    }
    return 0.032 * (1.0 - distance(point, sphere.xyz) / sphere.w + 1.5 * (noise - 0.55));
}

// Returns the two elements of the decal nearest to `point`, measured in decal radii. If
// `decal_range` is empty, returns a distant decal that covers nothing.
fn find_nearest_decal(point: vec3f, decal_range: vec2u) -> mat2x4f {
    var nearest_sphere = vec4f(vec3f(100.0), 0.01);
    var nearest_index = decal_range.x;
    for (var index = decal_range.x; index < decal_range.y; index += DECAL_STRIDE) {
        let sphere = load_instance_data(index);
        if distance(point, sphere.xyz) * nearest_sphere.w < distance(point, nearest_sphere.xyz) * sphere.w {
            nearest_sphere = sphere;
            nearest_index = index;
        }
    }
    return mat2x4f(nearest_sphere, load_instance_data(nearest_index + 1u));
}

// Returns `wound_blood` or the instance's nearest decal, whichever has the greater signed distance.
fn merge_object_decals(wound_blood: Blood, fragment: VertexOutput) -> Blood {
    let point = fragment.model_position;
    let slope_offset = get_glint_direction(point) * SLOPE_STEP;
    var decal = mat2x4f(fragment.decal_sphere, vec4f(fragment.decal_wetness));
    if !VERTEX_LIGHTING {
        if fragment.decal_range.x == fragment.decal_range.y {
            return wound_blood;
        }
        decal = find_nearest_decal(point, fragment.decal_range);
    }
    let signed_distance = compute_object_decal_sdf(decal[0], point);
    if signed_distance <= wound_blood.signed_distance {
        return wound_blood;
    }
    var slope = 0.0;
    if !VERTEX_LIGHTING {
        slope = (compute_object_decal_sdf(decal[0], point + slope_offset) - signed_distance) / SLOPE_STEP;
    }
    return Blood(signed_distance, slope, decal[1].x, 1.0);
}
