// Depth-only pass that renders shadow casters into one light's shadow map.

// The light's view-projection matrix.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> @builtin(position) vec4f {
    return clip_from_world * vec4f(vec4f(vertex.position, 1.0) * compute_world_matrix(vertex, instance), 1.0);
}
