//! Bloom: extracts bright pixels, downsamples them through a chain of targets, and upsamples
//! additively.

use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::{LazyPipeline, PipelineConfig, create_lazy_pipeline};
use crate::shaders;
use crate::targets::{FrameTargets, HDR_FORMAT};

/// Above white, so that flames and lanterns bloom but faces do not.
const THRESHOLD: f64 = 1.1;

pub(crate) struct BloomPass {
    extract: LazyPipeline,
    downsample: LazyPipeline,
    upsample: LazyPipeline,
}

impl BloomPass {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let create_pipeline = |threshold, blend| {
            create_lazy_pipeline(gpu, move |gpu| {
                PipelineConfig {
                    label: "bloom",
                    source: shaders::BLOOM,
                    constants: &[("THRESHOLD", threshold)],
                    bind_group_layouts: &[&gpu.layouts.texture],
                    color_format: Some(HDR_FORMAT),
                    blend,
                    ..Default::default()
                }
                .build(gpu)
            })
        };
        let additive = wgpu::BlendComponent {
            dst_factor: wgpu::BlendFactor::One,
            ..wgpu::BlendComponent::REPLACE
        };
        Self {
            extract: create_pipeline(THRESHOLD, None),
            downsample: create_pipeline(0.0, None),
            upsample: create_pipeline(
                0.0,
                Some(wgpu::BlendState { color: additive, alpha: additive }),
            ),
        }
    }

    pub(crate) fn record(&self, frame: &mut FrameEncoder, targets: &FrameTargets) {
        let Some(first) = targets.bloom.first() else { return };
        frame.record_fullscreen_pass(
            "bloom",
            Attachments::cleared(&first.view),
            &self.extract,
            &[&targets.hdr.bind_group],
        );
        for [large, small] in targets.bloom.array_windows() {
            frame.record_fullscreen_pass(
                "bloom",
                Attachments::cleared(&small.view),
                &self.downsample,
                &[&large.bind_group],
            );
        }
        for [large, small] in targets.bloom.array_windows().rev() {
            frame.record_fullscreen_pass(
                "bloom",
                Attachments::loaded(&large.view),
                &self.upsample,
                &[&small.bind_group],
            );
        }
    }
}
