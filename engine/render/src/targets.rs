use black_eye_core::display::Quality;
use glam::UVec2;

use crate::bindings::RenderTarget;
use crate::gpu::{Gpu, describe_render_target};
use crate::pipeline::DEPTH_FORMAT;
use crate::quality::QualityPreset;

pub(super) const HDR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;

/// The render targets whose size follows the output's.
pub(crate) struct FrameTargets {
    pub size: UVec2,
    pub hdr: RenderTarget,
    /// `hdr` with nearest filtering, which is cheaper when the output has the same size.
    pub hdr_nearest: wgpu::BindGroup,
    msaa: Option<wgpu::TextureView>,
    pub depth: wgpu::TextureView,
    /// Largest first.
    pub bloom: Vec<RenderTarget>,
}

impl FrameTargets {
    pub(super) fn new(gpu: &Gpu, size: UVec2, quality: Quality) -> Self {
        let attachment = |label, format| {
            let description = wgpu::TextureDescriptor {
                sample_count: quality.msaa_sample_count(),
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                ..describe_render_target(label, size, format)
            };
            gpu.device.create_texture(&description).create_view(&Default::default())
        };
        let bloom_level = |level: u32| {
            RenderTarget::new(gpu, "bloom", (size >> (level + 2)).max(UVec2::ONE), HDR_FORMAT)
        };
        let hdr = RenderTarget::new(gpu, "scene", size, HDR_FORMAT);
        Self {
            size,
            hdr_nearest: gpu.create_texture_bind_group(&hdr.view, &gpu.layouts.nearest_sampler),
            hdr,
            msaa: (quality.msaa_sample_count() > 1)
                .then(|| attachment("scene samples", HDR_FORMAT)),
            depth: attachment("depth", DEPTH_FORMAT),
            bloom: (0..quality.bloom_level_count()).map(bloom_level).collect(),
        }
    }

    pub(super) fn textures(&self) -> impl Iterator<Item = &wgpu::Texture> {
        let views = self.bloom.iter().chain([&self.hdr]).map(|target| &target.view);
        views.chain(&self.msaa).chain([&self.depth]).map(wgpu::TextureView::texture)
    }

    /// The target that geometry is drawn to.
    pub(super) fn color_attachment(&self) -> &wgpu::TextureView {
        self.msaa.as_ref().unwrap_or(&self.hdr.view)
    }

    /// The MSAA resolve target for the last geometry pass, or `None` without MSAA.
    pub(super) fn resolve_target(&self) -> Option<&wgpu::TextureView> {
        self.msaa.as_ref().map(|_| &self.hdr.view)
    }
}

pub(super) fn multisample_state(quality: Quality) -> wgpu::MultisampleState {
    wgpu::MultisampleState { count: quality.msaa_sample_count(), ..Default::default() }
}
