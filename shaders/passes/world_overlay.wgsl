// Draws the world overlay: unlit, depth-tested, alpha-blended triangles in world space.

// Mirrors `OverlayVertex`.
struct OverlayVertex {
    @location(0) position: vec3f,
    // Linear, with premultiplied alpha.
    @location(1) color: vec4f,
}

struct VertexOutput {
    @builtin(position) clip_position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn vertex_main(vertex: OverlayVertex) -> VertexOutput {
    return VertexOutput(view.clip_from_world * vec4f(vertex.position, 1.0), vertex.color);
}

@fragment
fn fragment_main(fragment: VertexOutput) -> @location(0) vec4f {
    return fragment.color;
}
