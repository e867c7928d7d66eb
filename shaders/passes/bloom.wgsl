// One downsampling or upsampling step of the bloom chain.

// Linear brightness that is subtracted from the brightest channel. Nonzero only in the first step.
override THRESHOLD: f32 = 0.0;

@group(0) @binding(0) var source_texture: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn fragment_main(fragment: FullscreenOutput) -> @location(0) vec4f {
    // When downsampling, the four bilinear taps form a 4×4 box filter.
    let texel_size = 1.0 / vec2f(textureDimensions(source_texture));
    let color = 0.25 * (textureSample(source_texture, source_sampler, fragment.uv + texel_size).rgb
        + textureSample(source_texture, source_sampler, fragment.uv - texel_size).rgb
        + textureSample(source_texture, source_sampler, fragment.uv + texel_size * vec2f(1.0, -1.0)).rgb
        + textureSample(source_texture, source_sampler, fragment.uv - texel_size * vec2f(1.0, -1.0)).rgb);
    // All channels are scaled equally, so that thresholding preserves hue.
    let peak = max(max(color.r, color.g), max(color.b, 1e-4));
    return vec4f(color * max(peak - THRESHOLD, 0.0) / peak, 1.0);
}
