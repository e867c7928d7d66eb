//! Bind groups, and the resources that own one.

use std::marker::PhantomData;

use wgpu::BindingResource;

use crate::gpu::Gpu;

impl Gpu {
    pub(super) fn create_bind_group<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }

    pub(super) fn create_texture_bind_group(
        &self,
        view: &wgpu::TextureView,
        sampler: &wgpu::Sampler,
    ) -> wgpu::BindGroup {
        self.create_bind_group(
            &self.layouts.texture,
            [BindingResource::TextureView(view), BindingResource::Sampler(sampler)],
        )
    }
}

/// A texture that one pass draws into and a later one samples.
pub(super) struct RenderTarget {
    pub view: wgpu::TextureView,
    pub bind_group: wgpu::BindGroup,
}

impl RenderTarget {
    pub(super) fn new(
        gpu: &Gpu,
        label: &str,
        size: glam::UVec2,
        format: wgpu::TextureFormat,
    ) -> Self {
        let view = gpu.create_render_target_view(label, size, format);
        Self {
            bind_group: gpu.create_texture_bind_group(&view, &gpu.layouts.clamped_sampler),
            view,
        }
    }
}

/// A uniform buffer that holds one `T`.
pub(super) struct UniformBuffer<T> {
    buffer: wgpu::Buffer,
    pub bind_group: wgpu::BindGroup,
    marker: PhantomData<T>,
}

impl<T: bytemuck::Pod> UniformBuffer<T> {
    pub(super) fn new(gpu: &Gpu, label: &str) -> Self {
        let buffer = gpu.create_buffer(label, size_of::<T>(), wgpu::BufferUsages::UNIFORM);
        let bind_group = gpu.create_bind_group(&gpu.layouts.uniform, [buffer.as_entire_binding()]);
        Self { buffer, bind_group, marker: PhantomData }
    }

    pub(super) fn write(&self, gpu: &Gpu, value: &T) {
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(value));
    }
}
