//! The bind group layouts that all passes share.

use wgpu::{BindingType, BufferBindingType, ShaderStages};

#[derive(Clone)]
pub(super) struct BindGroupLayouts {
    /// One uniform buffer.
    pub uniform: wgpu::BindGroupLayout,
    /// One storage buffer.
    pub storage: wgpu::BindGroupLayout,
    /// A data texture of vectors.
    pub data_texture: wgpu::BindGroupLayout,
    /// A texture and its sampler.
    pub texture: wgpu::BindGroupLayout,
    /// An atlas texture, its sampler, and a uniform buffer and integer data texture that describe
    /// its layout.
    pub atlas: wgpu::BindGroupLayout,
    /// The camera and lights, the shadow maps and their sampler.
    pub view: wgpu::BindGroupLayout,
    pub clamped_sampler: wgpu::Sampler,
    pub nearest_sampler: wgpu::Sampler,
}

impl BindGroupLayouts {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let layout = |label, bindings: &[(ShaderStages, BindingType)]| {
            let entry = |(binding, &(visibility, ty))| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: Some(label),
                entries: &entries,
            })
        };
        let buffer = |stages, ty| {
            (stages, BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None })
        };
        let texture = |sample_type, view_dimension| {
            let ty = BindingType::Texture { sample_type, view_dimension, multisampled: false };
            (ShaderStages::VERTEX_FRAGMENT, ty)
        };
        let data_texture = |sample_type| texture(sample_type, wgpu::TextureViewDimension::D2);
        let sampler = |kind| (ShaderStages::VERTEX_FRAGMENT, BindingType::Sampler(kind));
        let filtering = sampler(wgpu::SamplerBindingType::Filtering);
        let storage = |stages| buffer(stages, BufferBindingType::Storage { read_only: true });
        let uniform = buffer(ShaderStages::VERTEX_FRAGMENT, BufferBindingType::Uniform);
        let color = texture(
            wgpu::TextureSampleType::Float { filterable: true },
            wgpu::TextureViewDimension::D2,
        );
        let depth_array =
            texture(wgpu::TextureSampleType::Depth, wgpu::TextureViewDimension::D2Array);
        Self {
            uniform: layout("uniform", &[uniform]),
            storage: layout("records", &[storage(ShaderStages::VERTEX_FRAGMENT)]),
            data_texture: layout(
                "table",
                &[data_texture(wgpu::TextureSampleType::Float { filterable: false })],
            ),
            texture: layout("texture", &[color, filtering]),
            atlas: layout(
                "atlas",
                &[color, filtering, uniform, data_texture(wgpu::TextureSampleType::Uint)],
            ),
            view: layout(
                "view",
                &[uniform, depth_array, sampler(wgpu::SamplerBindingType::Comparison)],
            ),
            clamped_sampler: device.create_sampler(&bilinear_sampler_descriptor()),
            nearest_sampler: device.create_sampler(&Default::default()),
        }
    }
}

pub(super) fn bilinear_sampler_descriptor() -> wgpu::SamplerDescriptor<'static> {
    wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    }
}
