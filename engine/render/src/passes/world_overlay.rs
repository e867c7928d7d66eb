//! Draws the world overlay in one call. The pass is skipped if the overlay is empty.

use black_eye_core::display::Quality;
use black_eye_core::scene::{Layer, OverlayVertex};

use super::opaque::set_depth_range;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::{PipelineConfig, depth_state};
use crate::shaders;
use crate::targets::{FrameTargets, HDR_FORMAT, multisample_state};
use crate::view::ViewUniforms;

const VERTEX_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<OverlayVertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x4],
};

pub(crate) struct WorldOverlayPass {
    pipeline: wgpu::RenderPipeline,
    vertex_buffer: wgpu::Buffer,
}

impl WorldOverlayPass {
    pub(crate) fn new(gpu: &Gpu, quality: Quality) -> Self {
        let pipeline = PipelineConfig {
            label: "markings",
            source: shaders::WORLD_OVERLAY,
            bind_group_layouts: &[&gpu.layouts.view],
            buffers: &[Some(VERTEX_LAYOUT)],
            color_format: Some(HDR_FORMAT),
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth: Some(depth_state(false)),
            multisample: multisample_state(quality),
            ..Default::default()
        };
        Self {
            pipeline: pipeline.build(gpu),
            vertex_buffer: gpu.create_buffer(
                "markings",
                size_of::<OverlayVertex>(),
                wgpu::BufferUsages::VERTEX,
            ),
        }
    }

    pub(crate) fn record(
        &mut self,
        frame: &mut FrameEncoder,
        targets: &FrameTargets,
        view: &ViewUniforms,
        vertices: &[OverlayVertex],
    ) {
        if vertices.is_empty() {
            return;
        }
        frame.gpu.write_or_grow_buffer("markings", &mut self.vertex_buffer, vertices);
        let attachments = Attachments {
            depth: Some((&targets.depth, wgpu::LoadOp::Load)),
            ..Attachments::loaded(targets.color_attachment())
        };
        frame.record_pass("markings", attachments, |pass| {
            set_depth_range(pass, targets, Layer::Moving);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &view.bind_group, &[]);
            pass.set_vertex_buffer(0, self.vertex_buffer.slice(..));
            pass.draw_triangles(0..vertices.len() as u32);
        });
    }
}
