//! Uploads model textures and generates their mipmaps.

use std::borrow::Cow;

use black_eye_core::model::{Texture, Wrap, downsample_srgb};
use glam::UVec2;
use wgpu::util::DeviceExt;

use crate::gpu::{Gpu, compute_texture_bytes, describe_render_target};
use crate::layouts::bilinear_sampler_descriptor;

fn create_sampler(gpu: &Gpu, texture: &Texture, anisotropy: u16) -> wgpu::Sampler {
    let [address_mode_u, address_mode_v] = texture.wrap.map(|wrap| match wrap {
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::MirroredRepeat => wgpu::AddressMode::MirrorRepeat,
        Wrap::ClampToEdge => wgpu::AddressMode::ClampToEdge,
    });
    // Anisotropy is only allowed with linear filters.
    let (mag_filter, anisotropy_clamp) = if texture.is_pixelated {
        (wgpu::FilterMode::Nearest, 1)
    } else {
        (wgpu::FilterMode::Linear, anisotropy)
    };
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        anisotropy_clamp,
        ..bilinear_sampler_descriptor()
    })
}

/// Also returns the texture's size in bytes.
pub(super) fn upload_texture(
    gpu: &Gpu,
    texture: &Texture,
    anisotropy: u16,
) -> (wgpu::BindGroup, u64) {
    let (image, sampler) = (&texture.image, &create_sampler(gpu, texture, anisotropy));
    let size = UVec2::from(image.dimensions());
    let mip_level_count = size.max_element().ilog2() + 1;
    let mut texels = image.to_vec();
    let mut level = Cow::Borrowed(image);
    for _ in 1..mip_level_count {
        let (width, height) = ((level.width() / 2).max(1), (level.height() / 2).max(1));
        level = Cow::Owned(downsample_srgb(&level, width, height));
        texels.extend_from_slice(&level);
    }
    let description = wgpu::TextureDescriptor {
        mip_level_count,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        ..describe_render_target("base colour", size, wgpu::TextureFormat::Rgba8UnormSrgb)
    };
    let texture =
        gpu.device.create_texture_with_data(&gpu.queue, &description, Default::default(), &texels);
    (
        gpu.create_texture_bind_group(&texture.create_view(&Default::default()), sampler),
        compute_texture_bytes(&texture),
    )
}
