//! Tone mapping and color grading from HDR to the output format.

use black_eye_core::display::Quality;
use black_eye_core::scene::{ColorGrading, Scene};
use bytemuck::{Pod, Zeroable};
use glam::Vec4;

use crate::bindings::UniformBuffer;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::PipelineConfig;
use crate::quality::QualityPreset;
use crate::shaders;
use crate::targets::FrameTargets;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ColorGradingUniform {
    vignette: Vec4,
    saturation: f32,
    padding: [f32; 3],
}

pub(crate) struct ToneMapPass {
    pipeline: wgpu::RenderPipeline,
    color_grading: UniformBuffer<ColorGradingUniform>,
}

impl ToneMapPass {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let pipeline = PipelineConfig {
            label: "tone map",
            source: shaders::TONE_MAP,
            constants: &[
                ("BLOOM", (quality.bloom_level_count() > 0).into()),
                ("SRGB_TARGET", format.has_srgb_suffix().into()),
            ],
            bind_group_layouts: &[&gpu.layouts.texture, &gpu.layouts.texture, &gpu.layouts.uniform],
            color_format: Some(format),
            ..Default::default()
        };
        Self { pipeline: pipeline.build(gpu), color_grading: UniformBuffer::new(gpu, "grade") }
    }

    pub(crate) fn record(
        &self,
        frame: &mut FrameEncoder,
        targets: &FrameTargets,
        scene: &Scene,
        output: &wgpu::TextureView,
    ) {
        let ColorGrading { saturation, vignette_color, vignette_strength } = scene.color_grading;
        self.color_grading.write(
            frame.gpu,
            &ColorGradingUniform {
                vignette: vignette_color.extend(vignette_strength),
                saturation,
                padding: [0.0; 3],
            },
        );
        // Without bloom the binding is never read, but must be set.
        let bloom = targets.bloom.first().unwrap_or(&targets.hdr);
        let is_scaled = targets.size.x != output.texture().width();
        let hdr_bind_group = if is_scaled { &targets.hdr.bind_group } else { &targets.hdr_nearest };
        let bind_groups = [hdr_bind_group, &bloom.bind_group, &self.color_grading.bind_group];
        frame.record_fullscreen_pass(
            "tone map",
            Attachments::cleared(output),
            &self.pipeline,
            &bind_groups,
        );
    }
}
