// The surface overlay for instances without wounds, stains or object decals.

fn apply_overlay(base: Surface, fragment: VertexOutput) -> Surface {
    return base;
}

// A stub, because this overlay has no object decals.
fn find_nearest_decal(point: vec3f, decal_range: vec2u) -> mat2x4f {
    return mat2x4f();
}
