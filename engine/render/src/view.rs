//! The camera and lights, as `common/view.wgsl` reads them.

use black_eye_core::scene::{DebugView, Light, MAX_SHADOW_LIGHTS, Scene};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use wgpu::BindingResource;

use crate::gpu::Gpu;
use crate::layouts::bilinear_sampler_descriptor;

const MAX_LIGHTS: usize = 10;
/// In texels. Offsetting a surface by this much prevents shadow acne.
const SHADOW_NORMAL_BIAS: f32 = 1.5;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LightData {
    position: Vec3,
    range: f32,
    color: Vec3,
    radius: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ViewData {
    clip_from_world: Mat4,
    shadow_from_world: [Mat4; MAX_SHADOW_LIGHTS],
    eye: Vec4,
    ambient_above: Vec3,
    shadow_count: u32,
    ambient_below: Vec3,
    shows_parts: u32,
    right: Vec4,
    up: Vec4,
    shadow_normal_biases: [f32; MAX_SHADOW_LIGHTS],
    shadow_texel: Vec2,
    lights: [LightData; MAX_LIGHTS],
}

pub(crate) struct ViewUniforms {
    buffer: wgpu::Buffer,
    /// In texels per side.
    shadow_map_size: u32,
    pub bind_group: wgpu::BindGroup,
}

impl ViewUniforms {
    pub(super) fn new(gpu: &Gpu, shadow_maps: &wgpu::TextureView) -> Self {
        let buffer = gpu.create_buffer("view", size_of::<ViewData>(), wgpu::BufferUsages::UNIFORM);
        let comparison_descriptor = wgpu::SamplerDescriptor {
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..bilinear_sampler_descriptor()
        };
        let sampler = gpu.device.create_sampler(&comparison_descriptor);
        let resources = [
            buffer.as_entire_binding(),
            BindingResource::TextureView(shadow_maps),
            BindingResource::Sampler(&sampler),
        ];
        Self {
            bind_group: gpu.create_bind_group(&gpu.layouts.view, resources),
            buffer,
            shadow_map_size: shadow_maps.texture().width(),
        }
    }

    pub(super) fn update(&self, gpu: &Gpu, scene: &Scene, size: UVec2) {
        let camera = scene.camera.transform;
        let mut data = ViewData {
            clip_from_world: scene.camera.clip_from_world(size.x as f32 / size.y as f32),
            eye: camera.translation.extend(0.0),
            ambient_above: scene.ambient.above,
            ambient_below: scene.ambient.below,
            shows_parts: (scene.debug_view == Some(DebugView::Parts)).into(),
            right: (camera.rotation * Vec3::X).extend(0.0),
            up: (camera.rotation * Vec3::Y).extend(0.0),
            shadow_texel: Vec2::splat(1.0 / self.shadow_map_size as f32),
            ..Zeroable::zeroed()
        };
        // Shadow-casting lights come first, so that a light's index is also its shadow map layer.
        let with_shadow = |has_shadow| {
            scene.lights.iter().filter(move |light| light.shadow.is_some() == has_shadow)
        };
        for (slot, &Light { position, color, range, radius, .. }) in
            data.lights.iter_mut().zip(with_shadow(true).chain(with_shadow(false)))
        {
            *slot = LightData { position, range, color, radius };
        }
        for (index, (light, cone)) in scene.shadow_casters().enumerate() {
            data.shadow_from_world[index] = light.shadow_from_world(cone);
            data.shadow_normal_biases[index] =
                SHADOW_NORMAL_BIAS * cone.texel_angle(self.shadow_map_size);
            data.shadow_count += 1;
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&data));
    }
}
