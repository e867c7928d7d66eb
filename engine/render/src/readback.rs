//! Reads a rendered image back from the GPU.

use glam::UVec2;
use image::RgbaImage;

use crate::error::GpuError;
use crate::gpu::{Gpu, describe_render_target};

pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub(super) fn create_target(gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> wgpu::Texture {
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        ..describe_render_target("screenshot", size, format)
    })
}

/// Blocks until the GPU is idle.
pub(super) fn read_texture(gpu: &Gpu, texture: &wgpu::Texture) -> Result<RgbaImage, GpuError> {
    let [red, green, blue] = match texture.format().remove_srgb_suffix() {
        wgpu::TextureFormat::Rgba8Unorm => [0, 1, 2],
        wgpu::TextureFormat::Bgra8Unorm => [2, 1, 0],
        other => return Err(GpuError::failed(format!("{other:?} cannot be read back"))),
    };
    let row_bytes = (texture.width() * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.create_buffer(
        "screenshot",
        row_bytes as usize * texture.height() as usize,
        wgpu::BufferUsages::MAP_READ,
    );
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        texture.size(),
    );
    gpu.queue.submit([encoder.finish()]);

    // A mapping failure is reported by `get_mapped_range`.
    buffer.map_async(wgpu::MapMode::Read, .., |_| ());
    gpu.wait_until_idle()?;
    let bytes = buffer.get_mapped_range(..).map_err(GpuError::failed)?;

    Ok(RgbaImage::from_fn(texture.width(), texture.height(), |x, y| {
        let pixel = &bytes[(y * row_bytes + x * 4) as usize..];
        image::Rgba([pixel[red], pixel[green], pixel[blue], u8::MAX])
    }))
}
