// Draws particles as camera-facing billboards with procedural shapes.

// Discriminants of `ParticleShape`. Any other value is a star.
const SHAPE_PUFF = 0u;
const SHAPE_DROP = 1u;
const SHAPE_SHARD = 2u;

// Mirrors `Sprite`.
struct Sprite {
    // In world space.
    @location(0) position: vec3f,
    // In meters.
    @location(1) radius: f32,
    // Linear, with premultiplied alpha. An alpha of 0 gives additive blending.
    @location(2) color: vec4f,
    // Rotation in the view plane, in radians.
    @location(3) angle: f32,
    @location(4) shape: u32,
}

struct VertexOutput {
    @builtin(position) clip_position: vec4f,
    // In [-1, 1] across the quad.
    @location(0) local_position: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
    @location(2) @interpolate(flat, either) shape: u32,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex_index: u32, sprite: Sprite) -> VertexOutput {
    let local_position = vec2f(f32(vertex_index & 1u), f32(vertex_index >> 1u)) * 2.0 - 1.0;
    let x_axis = vec2f(cos(sprite.angle), sin(sprite.angle));
    let offset = mat2x2f(x_axis, vec2f(-x_axis.y, x_axis.x)) * local_position * sprite.radius;
    let world_position = sprite.position + view.right * offset.x + view.up * offset.y;
    // Sprites fade out within 0.45 m of the camera, where one could cover the whole screen.
    let near_fade = smoothstep(0.15, 0.45, distance(sprite.position, view.eye));
    return VertexOutput(
        view.clip_from_world * vec4f(world_position, 1.0),
        local_position,
        sprite.color * near_fade,
        sprite.shape,
    );
}

// A distance field for a five-pointed star, whose outline is at a value of 0.42.
fn compute_star_distance(point: vec2f) -> f32 {
    let sector = atan2(point.x, point.y) * 5.0 / 6.2831853;
    let angle_from_tip = abs(fract(sector + 0.5) - 0.5) * 6.2831853 / 5.0;
    // Projects the point onto (0.42, 0.91), the normal of the edge from a tip to an inner vertex.
    return length(point) * (0.42 * cos(angle_from_tip) + 0.91 * sin(angle_from_tip));
}

@fragment
fn fragment_main(fragment: VertexOutput) -> @location(0) vec4f {
    let point = fragment.local_position;
    var coverage: f32;
    if fragment.shape == SHAPE_PUFF {
        let falloff = saturate(1.0 - dot(point, point));
        coverage = falloff * falloff;
    } else if fragment.shape == SHAPE_DROP {
        coverage = 1.0 - smoothstep(0.75, 1.0, length(point));
    } else if fragment.shape == SHAPE_SHARD {
        coverage = 1.0 - smoothstep(0.8, 1.0, max(abs(point.x) * 3.5 + point.y, -point.y));
    } else {
        coverage = 1.0 - smoothstep(0.36, 0.42, compute_star_distance(point));
    }
    return fragment.color * coverage;
}
