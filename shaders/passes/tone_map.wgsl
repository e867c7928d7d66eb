// Converts linear HDR color to display output: bloom, vignette, tone mapping, color grading, and
// sRGB encoding with dithering.

// Whether `bloom_texture` is added.
override BLOOM: bool;
// Whether the render target has an sRGB format, which expects linear output.
override SRGB_TARGET: bool;

// Mirrors `ColorGradingUniform`.
struct ColorGrading {
    // Linear color (rgb) and strength (a) of a tint that increases towards the screen's edges.
    vignette: vec4f,
    // 0 is grayscale and 1 is unchanged.
    saturation: f32,
}

@group(0) @binding(0) var hdr_texture: texture_2d<f32>;
@group(0) @binding(1) var hdr_sampler: sampler;
@group(1) @binding(0) var bloom_texture: texture_2d<f32>;
@group(1) @binding(1) var bloom_sampler: sampler;
@group(2) @binding(0) var<uniform> color_grading: ColorGrading;

const BLOOM_STRENGTH = 0.16;
// Fraction of the light that is removed where the vignette weight is 1.
const VIGNETTE_DARKENING = 0.32;
// Tone mapping is the identity below this linear value, which preserves the characters' colors.
const SHOULDER_START = 0.55;

// Compresses the brightest channel asymptotically to 1, and desaturates very bright colors. This is
// the highlight compression of the Khronos PBR Neutral tone mapper, with different constants.
fn apply_tone_mapping(color: vec3f) -> vec3f {
    let peak = max(max(color.r, color.g), max(color.b, SHOULDER_START));
    let headroom = 1.0 - SHOULDER_START;
    let compressed_peak = 1.0 - headroom * headroom / (peak - SHOULDER_START + headroom);
    let desaturation = 1.0 - 1.0 / (0.12 * (peak - compressed_peak) + 1.0);
    return mix(color * compressed_peak / peak, vec3f(compressed_peak), desaturation);
}

// Encodes a linear color in [0, 1]. This least-squares fit to the sRGB transfer function
// (IEC 61966-2-1) avoids `pow`, and its error is below 0.2/255.
fn encode_srgb(color: vec3f) -> vec3f {
    let sqrt_color = sqrt(color);
    let power_segment = 0.298924 * sqrt(sqrt_color) + 0.83433 * sqrt_color - 0.056666 * color - 0.077326;
    return select(power_segment, color * 12.92, color <= vec3f(0.0031308));
}

@fragment
fn fragment_main(fragment: FullscreenOutput) -> @location(0) vec4f {
    var color = textureSampleLevel(hdr_texture, hdr_sampler, fragment.uv, 0.0).rgb;
    if BLOOM {
        color += textureSample(bloom_texture, bloom_sampler, fragment.uv).rgb * BLOOM_STRENGTH;
    }
    let vignette_weight = smoothstep(0.25, 0.8, distance(fragment.uv, vec2f(0.5)));
    color = apply_tone_mapping(max(color, vec3f(0.0)) * (1.0 - VIGNETTE_DARKENING * vignette_weight));
    // The weights give Rec. 709 luminance.
    color = mix(vec3f(dot(color, vec3f(0.2126, 0.7152, 0.0722))), color, color_grading.saturation);
    color = saturate(mix(color, color_grading.vignette.rgb, color_grading.vignette.a * (0.08 + 0.92 * vignette_weight)));
    if SRGB_TARGET {
        return vec4f(color, 1.0);
    }
    // Dithering by ±0.5/255 hides banding in dark gradients. The pattern is the R2 sequence from
    // Roberts 2018, "The Unreasonable Effectiveness of Quasirandom Sequences".
    let dither = (fract(dot(fragment.position.xy, vec2f(0.754878, 0.56984))) - 0.5) / 255.0;
    return vec4f(encode_srgb(color) + dither, 1.0);
}
