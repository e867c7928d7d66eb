//! Draws all sprites in one instanced call, and performs the MSAA resolve.

use black_eye_core::display::Quality;
use black_eye_core::scene::{Layer, Sprite};

use super::opaque::set_depth_range;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::{PipelineConfig, depth_state};
use crate::shaders;
use crate::targets::{FrameTargets, HDR_FORMAT, multisample_state};
use crate::view::ViewUniforms;

const SPRITE_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Sprite>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32, 2 => Float32x4, 3 => Float32, 4 => Uint32],
};

pub(crate) struct ParticlePass {
    pipeline: wgpu::RenderPipeline,
    sprite_buffer: wgpu::Buffer,
}

impl ParticlePass {
    pub(crate) fn new(gpu: &Gpu, quality: Quality) -> Self {
        let pipeline = PipelineConfig {
            label: "particles",
            source: shaders::PARTICLES,
            constants: &[],
            bind_group_layouts: &[&gpu.layouts.view],
            buffers: &[Some(SPRITE_LAYOUT)],
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            color_format: Some(HDR_FORMAT),
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth: Some(depth_state(false)),
            multisample: multisample_state(quality),
        };
        Self {
            pipeline: pipeline.build(gpu),
            sprite_buffer: gpu.create_buffer(
                "sprites",
                size_of::<Sprite>(),
                wgpu::BufferUsages::VERTEX,
            ),
        }
    }

    pub(crate) fn record(
        &mut self,
        frame: &mut FrameEncoder,
        targets: &FrameTargets,
        view: &ViewUniforms,
        sprites: &[Sprite],
    ) {
        frame.gpu.write_or_grow_buffer("sprites", &mut self.sprite_buffer, sprites);
        let attachments = Attachments {
            resolve: targets.resolve_target(),
            depth: Some((&targets.depth, wgpu::LoadOp::Load)),
            ..Attachments::loaded(targets.color_attachment())
        };
        frame.record_pass("particles", attachments, |pass| {
            set_depth_range(pass, targets, Layer::Moving);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &view.bind_group, &[]);
            pass.set_vertex_buffer(0, self.sprite_buffer.slice(..));
            pass.draw_instanced_quads(sprites.len());
        });
    }
}
