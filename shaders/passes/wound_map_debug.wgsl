// Debug view that displays the RGB channels of a wound map (see `common/wound_map.wgsl`).

@group(0) @binding(0) var wound_map: texture_2d<f32>;
@group(0) @binding(1) var wound_sampler: sampler;

// Minimum output color, so that an empty map is visible against a dark scene.
const BACKGROUND_COLOR = vec3f(0.16);

@fragment
fn fragment_main(fragment: FullscreenOutput) -> @location(0) vec4f {
    return vec4f(max(sqrt(textureSample(wound_map, wound_sampler, fragment.uv).rgb), BACKGROUND_COLOR), 1.0);
}
