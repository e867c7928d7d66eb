//! A large array for shader lookups. It is a texture because software renderers read storage
//! buffers one lane at a time, at several times the cost. Mirrors `common/data_texture.wgsl`.

use std::marker::PhantomData;

use bytemuck::Pod;
use glam::UVec2;

use crate::gpu::{Gpu, describe_render_target};

const ROW_LENGTH: usize = 2048;

/// Each `T` is one texel.
pub(super) struct DataTexture<T> {
    pub view: wgpu::TextureView,
    marker: PhantomData<T>,
}

impl<T: Pod> DataTexture<T> {
    pub(super) fn new(gpu: &Gpu, label: &str, length: usize, format: wgpu::TextureFormat) -> Self {
        // The height is never a power of two, for which lavapipe would compile a second variant of
        // each shader.
        let size = UVec2::new(ROW_LENGTH as u32, length.div_ceil(ROW_LENGTH).max(3) as u32 | 1);
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            ..describe_render_target(label, size, format)
        });
        Self { view: texture.create_view(&Default::default()), marker: PhantomData }
    }

    pub(super) fn capacity(&self) -> usize {
        ROW_LENGTH * self.view.texture().height() as usize
    }

    /// Writes `entries` from index 0.
    pub(super) fn write(&self, gpu: &Gpu, entries: &[T]) {
        let (full_rows, remainder) = entries.split_at(entries.len() / ROW_LENGTH * ROW_LENGTH);
        for (first_row, block) in [(0, full_rows), (full_rows.len() / ROW_LENGTH, remainder)] {
            if !block.is_empty() {
                let size = UVec2::new(
                    block.len().min(ROW_LENGTH) as u32,
                    block.len().div_ceil(ROW_LENGTH) as u32,
                );
                let offset = UVec2::new(0, first_row as u32);
                gpu.write_texels(self.view.texture(), offset, size, bytemuck::cast_slice(block));
            }
        }
    }
}
