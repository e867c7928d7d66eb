// Camera and light uniforms. Mirrors `ViewData`. Vectors are in world space, and colors are linear.

// A point light.
struct Light {
    position: vec3f,
    // Distance in meters at which the intensity reaches zero. It is 0 in an unused slot.
    range: f32,
    // The color of a white surface one meter from a zero-radius source.
    color: vec3f,
    // Source radius in meters. A larger source is less intense at close range.
    radius: f32,
}

struct View {
    clip_from_world: mat4x4f,
    // Shadow map projections of the first `shadow_count` lights. The others are zero.
    shadow_from_world: array<mat4x4f, 2>,
    // The camera's position.
    eye: vec3f,
    // Hemispheric ambient light, for a normal of +Y.
    ambient_above: vec3f,
    shadow_count: u32,
    // Hemispheric ambient light, for a normal of -Y.
    ambient_below: vec3f,
    // 1 in the debug view that gives each model part a distinct color, otherwise 0.
    shows_parts: u32,
    // The camera's unit X and Y axes.
    right: vec3f,
    up: vec3f,
    // Normal offset for each shadow map lookup, in meters per meter of distance from the light.
    @align(16) shadow_normal_biases: vec2f,
    // Size of a shadow map texel, in UV units.
    shadow_texel: vec2f,
    // Shadow-casting lights come first.
    lights: array<Light, 10>,
}

@group(0) @binding(0) var<uniform> view: View;
