//! A debug view that draws the raw wound maps in a grid over the image.

use super::wounds;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::PipelineConfig;
use crate::shaders;

const GAP_PIXELS: f32 = 4.0;

pub(crate) struct WoundMapDebugPass(wgpu::RenderPipeline);

impl WoundMapDebugPass {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let pipeline = PipelineConfig {
            label: "wound sheet",
            source: shaders::WOUND_MAP_DEBUG,
            bind_group_layouts: &[&gpu.layouts.texture],
            color_format: Some(format),
            ..Default::default()
        };
        Self(pipeline.build(gpu))
    }

    pub(crate) fn record(
        &self,
        frame: &mut FrameEncoder,
        wounds: &wounds::WoundPass,
        output: &wgpu::TextureView,
    ) {
        let (width, height) = (output.texture().width() as f32, output.texture().height() as f32);
        // The grid covers at most the lower half of the output.
        let max_side = (width * height / 2.0 / wounds.map_targets().len().max(1) as f32).sqrt();
        let row_count = (height / 2.0 / max_side).ceil().max(2.0);
        let pitch = height / 2.0 / row_count;
        let column_count = (width / pitch).floor().max(1.0) as usize;
        frame.record_pass("wound sheet", Attachments::loaded(output), |pass| {
            pass.set_pipeline(&self.0);
            for (index, wound_map) in wounds.map_targets().enumerate() {
                let (column, row) =
                    ((index % column_count) as f32, (index / column_count + 1) as f32);
                let side = (pitch - GAP_PIXELS).max(1.0);
                pass.set_viewport(column * pitch, height - row * pitch, side, side, 0.0, 1.0);
                pass.set_bind_group(0, &wound_map.bind_group, &[]);
                pass.draw_triangles(0..3);
            }
        });
    }
}
