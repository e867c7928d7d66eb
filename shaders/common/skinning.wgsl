// Linear blend skinning, from the bind pose to world space.

// If false, the instance is rigid and has a single matrix.
override SKINNED: bool;

// The frame's joint matrices, at three texels (rows) each, and its object decals.
@group(1) @binding(0) var instance_data: texture_2d<f32>;

fn load_instance_data(index: u32) -> vec4f {
    return textureLoad(instance_data, get_data_texel(index), 0);
}

// Loads the affine matrix whose first row is element `offset` of `instance_data`.
fn load_joint_matrix(offset: u32) -> mat3x4f {
    return mat3x4f(load_instance_data(offset), load_instance_data(offset + 1u), load_instance_data(offset + 2u));
}

// Returns the transposed model-to-world matrix of `vertex`. Apply it as `vector * matrix`.
fn compute_world_matrix(vertex: Vertex, instance: Instance) -> mat3x4f {
    if !SKINNED {
        return load_joint_matrix(instance.first_joint);
    }
    let offsets = 3u * vertex.joints + instance.first_joint;
    // Renormalized, because quantized weights do not sum to exactly 1.
    let weights = vertex.weights / dot(vertex.weights, vec4f(1.0));
    return load_joint_matrix(offsets.x) * weights.x + load_joint_matrix(offsets.y) * weights.y
        + load_joint_matrix(offsets.z) * weights.z + load_joint_matrix(offsets.w) * weights.w;
}
