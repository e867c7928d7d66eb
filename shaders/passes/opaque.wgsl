// Forward shading of opaque meshes, to linear HDR color.
//
// Each program includes one surface overlay from `surface/` (clean, wounded or stained), which
// provides `apply_overlay` and `find_nearest_decal`.

// Whether the albedo is multiplied by `base_color_texture`.
override TEXTURED: bool;

@group(2) @binding(0) var base_color_texture: texture_2d<f32>;
@group(2) @binding(1) var base_color_sampler: sampler;

struct VertexOutput {
    @builtin(position) clip_position: vec4f,
    @location(0) world_position: vec3f,
    @location(1) world_normal: vec3f,
    // Centroid sampling stops MSAA from extrapolating beyond the edge of a UV island.
    @location(2) @interpolate(perspective, centroid) uv: vec2f,
    @location(3) albedo: vec3f,
    @location(4) @interpolate(flat, either) emission: vec3f,
    // Roughness, metalness and bruise visibility.
    @location(5) @interpolate(flat, either) material: vec3f,
    // Before skinning.
    @location(6) model_position: vec3f,
    @location(7) @interpolate(flat, either) decal_range: vec2u,
    @location(8) @interpolate(perspective, centroid) wound_uv: vec2f,

    // The remaining fields are used only with `VERTEX_LIGHTING`. Skinned meshes are dense enough for
    // per-vertex shadows. Rigid meshes have large triangles, so they sample shadows per pixel.

    // `w` is the shadowable diffuse factor of light 0.
    @location(9) diffuse: vec4f,
    // `rgb` includes the emission. `w` is the shadowable diffuse factor of light 1.
    @location(10) specular: vec4f,
    // Positions in the clip spaces of the two shadow maps.
    @location(11) shadow_position_0: vec4f,
    @location(12) shadow_position_1: vec4f,
    // The object decal nearest to the provoking vertex.
    @location(13) @interpolate(flat, either) decal_sphere: vec4f,
    @location(14) @interpolate(flat, either) decal_wetness: f32,
}

// Dye slot 0 is undyed, and slots 1 and 2 are garments.
const HAIR_DYE_SLOT = 3u;
// Limit on emitted light. Above it, bloom saturates the whole image; above 65504, the `Rgba16Float`
// target overflows to infinity.
const MAX_RADIANCE = vec3f(16.0);

// Returns the albedo of `vertex`, recolored by the component of `dye` for its dye slot.
fn apply_dye(vertex: Vertex, dye: vec3f) -> vec3f {
    let dye_slot = u32(round(vertex.material.w * 255.0));
    if dye_slot == 0u {
        return vertex.albedo;
    }
    if dye_slot >= HAIR_DYE_SLOT {
        return vertex.albedo * dye.z;
    }
    // Hue rotation by Rodrigues' formula, about (1, 1, 1) / √3. Working in gamma 2 space keeps the
    // perceived lightness approximately constant.
    let gray_axis = vec3f(0.57735);
    let gamma_color = sqrt(vertex.albedo);
    let angle = dye[dye_slot - 1u];
    let achromatic = gray_axis * dot(gray_axis, gamma_color);
    let chroma = (gamma_color - achromatic) * cos(angle) + cross(gray_axis, gamma_color) * sin(angle);
    // Chroma falls to 60% at one radian. Otherwise a saturated red would become an oversaturated green.
    let rotated_color = max(achromatic + chroma * mix(1.0, 0.6, saturate(abs(angle))), vec3f(0.0));
    return rotated_color * rotated_color;
}

// Returns the debug color of `part`. Consecutive hues differ by the golden angle, 0.382 turns.
fn compute_part_color(part: u32) -> vec3f {
    let hue = fract(f32(part) * 0.382 + vec3f(0.0, 0.667, 0.333));
    return 0.05 + 0.9 * saturate(abs(hue * 6.0 - 3.0) - 1.0);
}

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> VertexOutput {
    let world_matrix = compute_world_matrix(vertex, instance);
    var out: VertexOutput;
    out.world_position = vec4f(vertex.position, 1.0) * world_matrix;
    out.clip_position = view.clip_from_world * vec4f(out.world_position, 1.0);
    out.world_normal = vec4f(vertex.normal, 0.0) * world_matrix;
    out.uv = vertex.uv;
    out.albedo = select(apply_dye(vertex, instance.dye), compute_part_color(vertex.part), view.shows_parts == 1u);
    out.emission = clamp(vertex.emission, vec3f(0.0), MAX_RADIANCE);
    out.material = vertex.material.xyz;
    out.model_position = vertex.position;
    out.decal_range = instance.decal_range;
    out.wound_uv = vertex.wound_uv;
    if VERTEX_LIGHTING {
        // A highlight smaller than a triangle would flicker as it crosses vertices.
        let roughness = max(vertex.material.x, 0.4);
        let surface =
            Surface(out.world_position, normalize(out.world_normal), out.albedo, roughness, vertex.material.y, 0.0);
        var occlusion = vec2f(0.0);
        var shadowable_diffuse = vec2f(0.0);
        if SKINNED {
            occlusion = sample_shadows(surface);
        } else {
            shadowable_diffuse = compute_shadowable_diffuse(surface);
            out.shadow_position_0 = project_to_shadow_map(0u, surface);
            out.shadow_position_1 = project_to_shadow_map(1u, surface);
        }
        let lighting = compute_lighting(surface, occlusion);
        out.diffuse = vec4f(lighting.diffuse, shadowable_diffuse.x);
        out.specular = vec4f(lighting.specular + out.emission, shadowable_diffuse.y);
        let decal = find_nearest_decal(vertex.position, instance.decal_range);
        out.decal_sphere = decal[0];
        out.decal_wetness = decal[1].x;
    }
    return out;
}

// Returns the interpolated vertex lighting. For a rigid mesh, subtracts the per-pixel shadows.
fn resolve_vertex_lighting(fragment: VertexOutput) -> Lighting {
    var lighting = Lighting(fragment.diffuse.rgb, fragment.specular.rgb);
    if !SKINNED {
        lighting.diffuse -= view.lights[0].color * (fragment.diffuse.w * sample_shadow(0u, fragment.shadow_position_0))
            + view.lights[1].color * (fragment.specular.w * sample_shadow(1u, fragment.shadow_position_1));
    }
    return lighting;
}

@fragment
fn fragment_main(fragment: VertexOutput) -> @location(0) vec4f {
    var albedo = saturate(fragment.albedo);
    if TEXTURED {
        albedo *= textureSample(base_color_texture, base_color_sampler, fragment.uv).rgb;
    }
    var normal = fragment.world_normal;
    if !VERTEX_LIGHTING {
        normal = normalize(normal);
    }
    let surface = apply_overlay(
        Surface(fragment.world_position, normal, albedo, fragment.material.x, fragment.material.y, 0.0),
        fragment,
    );
    if VERTEX_LIGHTING {
        return vec4f(min(shade_surface(surface, resolve_vertex_lighting(fragment)), MAX_RADIANCE), 1.0);
    }
    // Reflected light is clamped, so that one bright sample cannot dominate the MSAA resolve.
    return vec4f(
        min(shade_surface(surface, compute_lighting(surface, sample_shadows(surface))), vec3f(4.0)) + fragment.emission,
        1.0,
    );
}
