// The shading model: wrapped diffuse and GGX specular from the point lights in `view`, hemispheric
// ambient light, and shadow maps for lights 0 and 1. Colors are linear. Vectors are in world space.

// Selects per-vertex lighting with one shadow tap, instead of per-pixel lighting with four.
override VERTEX_LIGHTING: bool;

// One layer per shadow-casting light.
@group(0) @binding(1) var shadow_maps: texture_depth_2d_array;
@group(0) @binding(2) var shadow_sampler: sampler_comparison;

// Diffuse light reaches zero at N·L = -DIFFUSE_WRAP, which softens the terminator.
// Green 2004, "Real-Time Approximations to Subsurface Scattering" (GPU Gems, chapter 16).
const DIFFUSE_WRAP = 0.25;
// Fraction of a light's diffuse term that remains in full shadow. Approximates indirect light.
const INDIRECT_FRACTION = 0.12;
// Specular reflectance of a dielectric at normal incidence.
const DIELECTRIC_F0 = 0.04;
// Brightness of a full glint, as a multiple of the sum of the two ambient colors.
const GLINT_INTENSITY = vec3f(3.4, 2.4, 2.0);

// The geometry and material at a shaded point.
struct Surface {
    position: vec3f,
    normal: vec3f,
    albedo: vec3f,
    // Perceptual roughness, in [0, 1].
    roughness: f32,
    // In [0, 1].
    metalness: f32,
    // Strength in [0, 1] of a stylized highlight on wet surfaces, independent of the point lights.
    glint: f32,
}

struct Lighting {
    // Not yet multiplied by the albedo.
    diffuse: vec3f,
    specular: vec3f,
}

// Returns the position of `surface` in the clip space of a light's shadow map. It is offset along
// the normal, in proportion to the shadow texel's size at that distance, to prevent shadow acne.
fn project_to_shadow_map(light_index: u32, surface: Surface) -> vec4f {
    let bias = view.shadow_normal_biases[light_index] * distance(surface.position, view.lights[light_index].position);
    return view.shadow_from_world[light_index] * vec4f(surface.position + surface.normal * bias, 1.0);
}

// Returns the occlusion of a light, from 0 (lit) to 1 (fully shadowed).
fn sample_shadow(light_index: u32, clip_position: vec4f) -> f32 {
    let ndc = clip_position.xyz / max(clip_position.w, 1e-6);
    let uv = ndc.xy * vec2f(0.5, -0.5) + 0.5;
    var visibility: f32;
    if VERTEX_LIGHTING {
        visibility = textureSampleCompareLevel(shadow_maps, shadow_sampler, uv, light_index, ndc.z);
    } else {
        // Percentage-closer filtering (PCF), with four bilinear taps on a rotated grid.
        let offset_a = vec2f(1.2, 0.5) * view.shadow_texel;
        let offset_b = vec2f(-offset_a.y, offset_a.x);
        visibility = 0.25 * (textureSampleCompareLevel(shadow_maps, shadow_sampler, uv + offset_a, light_index, ndc.z)
            + textureSampleCompareLevel(shadow_maps, shadow_sampler, uv - offset_a, light_index, ndc.z)
            + textureSampleCompareLevel(shadow_maps, shadow_sampler, uv + offset_b, light_index, ndc.z)
            + textureSampleCompareLevel(shadow_maps, shadow_sampler, uv - offset_b, light_index, ndc.z));
    }
    // Occlusion fades to 0 at the border of the map. It is also 0 where w <= 0: behind the light, or
    // for a light without a shadow map, whose matrix is zero.
    let max_ndc = max(abs(ndc.x), abs(ndc.y));
    return select(0.0, (1.0 - visibility) * (1.0 - smoothstep(0.75, 1.0, max_ndc)), clip_position.w > 0.0);
}

// Returns the occlusion of lights 0 and 1 at `surface`.
fn sample_shadows(surface: Surface) -> vec2f {
    return vec2f(
        sample_shadow(0u, project_to_shadow_map(0u, surface)),
        sample_shadow(1u, project_to_shadow_map(1u, surface)),
    );
}

// Returns π·D·V, the specular BRDF without its Fresnel term. The factor π is there because light
// colors are already divided by π. The direction vectors must be normalized.
//   D = α² / (π·((N·H)²·(α² - 1) + 1)²)   GGX: Walter et al. 2007
//   V = 1 / (4·(L·H)²)                    Kelemen and Szirmay-Kalos 2001
fn evaluate_specular(normal: vec3f, to_light: vec3f, to_eye: vec3f, roughness: f32) -> f32 {
    let half_vector = normalize(to_light + to_eye);
    let alpha = max(roughness * roughness, 0.03);
    let n_dot_h = dot(normal, half_vector);
    let sqrt_distribution = alpha / (n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0);
    let l_dot_h = dot(to_light, half_vector);
    return sqrt_distribution * sqrt_distribution * 0.25 / max(l_dot_h * l_dot_h, 0.1);
}

// Inverse-square attenuation in 1/m², windowed to reach zero at `light.range`. `light.radius`
// removes the singularity. After Karis 2013, "Real Shading in Unreal Engine 4".
fn compute_attenuation(light: Light, distance_squared: f32) -> f32 {
    let range_fraction_squared = distance_squared / (light.range * light.range);
    let window = saturate(1.0 - range_fraction_squared * range_fraction_squared);
    return window * window / (distance_squared + light.radius * light.radius);
}

// Returns the unshadowed diffuse (x) and specular (y) factors on the color of one light.
fn evaluate_light(light_index: u32, surface: Surface, to_eye: vec3f) -> vec2f {
    let light = view.lights[light_index];
    let offset = light.position - surface.position;
    let distance_squared = dot(offset, offset);
    let to_light = offset * inverseSqrt(distance_squared);
    let n_dot_l = dot(surface.normal, to_light);
    let specular = saturate(n_dot_l) * evaluate_specular(surface.normal, to_light, to_eye, surface.roughness);
    return vec2f(saturate((n_dot_l + DIFFUSE_WRAP) / (1.0 + DIFFUSE_WRAP)), specular)
        * compute_attenuation(light, distance_squared);
}

// Adds one light to `total`. `occlusion` is in [0, 1].
//
// Unused light slots have a range of 0, so the range test skips them. Never branch on a uniform
// alone, such as a light count: lavapipe may then recompile the shader at every draw, and leak it.
fn accumulate_light(total: ptr<function, Lighting>, light_index: u32, surface: Surface, to_eye: vec3f, occlusion: f32) {
    let offset = view.lights[light_index].position - surface.position;
    if dot(offset, offset) < view.lights[light_index].range * view.lights[light_index].range {
        let factors = evaluate_light(light_index, surface, to_eye)
            * (1.0 - occlusion * vec2f(1.0 - INDIRECT_FRACTION, 1.0));
        (*total).diffuse += factors.x * view.lights[light_index].color;
        (*total).specular += factors.y * view.lights[light_index].color;
    }
}

// Metals keep half of their diffuse term. There is no environment map, so a physically based metal
// would be black outside its highlights.
fn compute_diffuse_weight(surface: Surface) -> f32 {
    return 1.0 - 0.5 * surface.metalness;
}

// Sums the point lights and the ambient light. `occlusion` applies to lights 0 and 1.
fn compute_lighting(surface: Surface, occlusion: vec2f) -> Lighting {
    let to_eye = normalize(view.eye - surface.position);
    var total: Lighting;
    // Unrolled, because a loop is four times slower on a software rasterizer.
    accumulate_light(&total, 0u, surface, to_eye, occlusion.x);
    accumulate_light(&total, 1u, surface, to_eye, occlusion.y);
    accumulate_light(&total, 2u, surface, to_eye, 0.0);
    accumulate_light(&total, 3u, surface, to_eye, 0.0);
    accumulate_light(&total, 4u, surface, to_eye, 0.0);
    accumulate_light(&total, 5u, surface, to_eye, 0.0);
    accumulate_light(&total, 6u, surface, to_eye, 0.0);
    accumulate_light(&total, 7u, surface, to_eye, 0.0);
    accumulate_light(&total, 8u, surface, to_eye, 0.0);
    accumulate_light(&total, 9u, surface, to_eye, 0.0);

    let ambient = mix(view.ambient_below, view.ambient_above, surface.normal.y * 0.5 + 0.5);
    // Rim lighting, (1 - N·V)³, separates a character's silhouette from the background.
    let rim = 1.0 - saturate(dot(surface.normal, to_eye));
    return Lighting(
        total.diffuse * compute_diffuse_weight(surface) + ambient * (1.0 + 1.2 * rim * rim * rim),
        total.specular * mix(vec3f(DIELECTRIC_F0), surface.albedo, surface.metalness),
    );
}

// Returns the diffuse light that full occlusion would remove, as factors on the colors of lights 0
// and 1. The factor is 0 for a light without a shadow map.
fn compute_shadowable_diffuse(surface: Surface) -> vec2f {
    let diffuse = vec2f(evaluate_light(0u, surface, surface.normal).x, evaluate_light(1u, surface, surface.normal).x);
    return select(
        vec2f(0.0),
        diffuse * (1.0 - INDIRECT_FRACTION) * compute_diffuse_weight(surface),
        vec2u(0u, 1u) < vec2u(view.shadow_count),
    );
}

// Returns the outgoing radiance of `surface` under `lighting`.
fn shade_surface(surface: Surface, lighting: Lighting) -> vec3f {
    return surface.albedo * lighting.diffuse + lighting.specular
        + surface.glint * (view.ambient_above + view.ambient_below) * GLINT_INTENSITY;
}
