// Draws egui's meshes. Vertex colors and textures are sRGB-encoded with premultiplied alpha, and are
// multiplied in gamma space.

// Whether the render target has an sRGB format, which expects linear output.
override SRGB_TARGET: bool;

// `xy` is the size in egui points.
@group(0) @binding(0) var<uniform> screen_size: vec4f;
@group(1) @binding(0) var ui_texture: texture_2d<f32>;
@group(1) @binding(1) var ui_sampler: sampler;

struct VertexOutput {
    @builtin(position) clip_position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(linear) color: vec4f,
}

// `position` is in egui points, with the origin at the top left.
@vertex
fn vertex_main(@location(0) position: vec2f, @location(1) uv: vec2f, @location(2) color: vec4f) -> VertexOutput {
    return VertexOutput(vec4f((2.0 * position / screen_size.xy - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0), uv, color);
}

@fragment
fn fragment_main(fragment: VertexOutput) -> @location(0) vec4f {
    let color = fragment.color * textureSampleLevel(ui_texture, ui_sampler, fragment.uv, 0.0);
    if SRGB_TARGET {
        // Decodes sRGB to linear (IEC 61966-2-1).
        let power_segment = pow((color.rgb + 0.055) / 1.055, vec3f(2.4));
        return vec4f(select(power_segment, color.rgb / 12.92, color.rgb <= vec3f(0.04045)), color.a);
    }
    return color;
}
