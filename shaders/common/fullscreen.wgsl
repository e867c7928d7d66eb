// Vertex stage of the full-screen passes: one oversized triangle that covers the render target.

struct FullscreenOutput {
    // In the fragment stage, `xy` is in pixels.
    @builtin(position) position: vec4f,
    // In [0, 1] over the render target, with the origin at the top left.
    @location(0) uv: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex_index: u32) -> FullscreenOutput {
    let uv = vec2f(f32(vertex_index & 1u), f32(vertex_index >> 1u)) * 2.0;
    return FullscreenOutput(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}
