//! Records render passes, each labelled, timed and counted.

use std::ops::{Deref, DerefMut, Range};

use black_eye_core::profile::RenderStats;

use crate::gpu::Gpu;
use crate::timer::{FrameQueries, PassTimer};

/// The attachments of a pass, with their load operations.
#[derive(Default)]
pub(crate) struct Attachments<'a> {
    pub color: Option<(&'a wgpu::TextureView, wgpu::LoadOp<wgpu::Color>)>,
    pub resolve: Option<&'a wgpu::TextureView>,
    pub depth: Option<(&'a wgpu::TextureView, wgpu::LoadOp<f32>)>,
}

impl<'a> Attachments<'a> {
    pub(super) fn cleared(view: &'a wgpu::TextureView) -> Self {
        Self { color: Some((view, wgpu::LoadOp::Clear(wgpu::Color::BLACK))), ..Self::default() }
    }

    pub(super) fn loaded(view: &'a wgpu::TextureView) -> Self {
        Self { color: Some((view, wgpu::LoadOp::Load)), ..Self::default() }
    }
}

/// A render pass that counts draw calls and triangles.
pub(crate) struct PassRecorder<'a> {
    pass: wgpu::RenderPass<'static>,
    stats: &'a mut RenderStats,
}

impl PassRecorder<'_> {
    fn record_draw_call(&mut self, triangle_count: usize) {
        self.stats.draw_call_count += 1;
        self.stats.triangle_count = self.stats.triangle_count.saturating_add(triangle_count as u32);
    }

    pub(super) fn draw_triangles(&mut self, vertices: Range<u32>) {
        self.record_draw_call(vertices.len() / 3);
        self.pass.draw(vertices, 0..1);
    }

    pub(super) fn draw_instanced_quads(&mut self, quad_count: usize) {
        self.record_draw_call(2 * quad_count);
        self.pass.draw(0..4, 0..quad_count as u32);
    }

    /// Draws one four-vertex instance for each of `quads`.
    pub(super) fn draw_quads(
        &mut self,
        gpu: &Gpu,
        pipeline: &wgpu::RenderPipeline,
        quads: &[impl bytemuck::Pod],
    ) {
        if !quads.is_empty() {
            self.set_pipeline(pipeline);
            self.set_vertex_buffer(
                0,
                gpu.create_buffer_with_data("quads", quads, wgpu::BufferUsages::VERTEX).slice(..),
            );
            self.draw_instanced_quads(quads.len());
        }
    }

    pub(super) fn draw_instanced(&mut self, indices: Range<u32>, instances: Range<u32>) {
        self.record_draw_call(indices.len() / 3 * instances.len());
        self.pass.draw_indexed(indices, 0, instances);
    }
}

impl Deref for PassRecorder<'_> {
    type Target = wgpu::RenderPass<'static>;

    fn deref(&self) -> &Self::Target {
        &self.pass
    }
}

impl DerefMut for PassRecorder<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.pass
    }
}

pub(crate) struct FrameEncoder<'a> {
    pub gpu: &'a Gpu,
    pub encoder: wgpu::CommandEncoder,
    timer: &'a mut PassTimer,
    queries: FrameQueries,
    stats: RenderStats,
}

impl<'a> FrameEncoder<'a> {
    pub(super) fn begin(gpu: &'a Gpu, timer: &'a mut PassTimer) -> Self {
        let queries = timer.begin_frame(gpu);
        let encoder = gpu.device.create_command_encoder(&Default::default());
        Self { gpu, encoder, timer, queries, stats: RenderStats::default() }
    }

    pub(super) fn record_pass(
        &mut self,
        label: &str,
        attachments: Attachments,
        record: impl FnOnce(&mut PassRecorder),
    ) {
        let store = wgpu::StoreOp::Store;
        let color = attachments.color.map(|(view, load)| wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: attachments.resolve,
            ops: wgpu::Operations { load, store },
        });
        let depth = attachments.depth.map(|(view, load)| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(wgpu::Operations { load, store }),
            stencil_ops: None,
        });
        let pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: if color.is_some() { std::slice::from_ref(&color) } else { &[] },
            depth_stencil_attachment: depth,
            timestamp_writes: self.queries.add_pass(label),
            ..Default::default()
        });
        record(&mut PassRecorder { pass: pass.forget_lifetime(), stats: &mut self.stats });
    }

    /// A pass that runs one fragment shader over all of its target.
    pub(super) fn record_fullscreen_pass(
        &mut self,
        label: &str,
        attachments: Attachments,
        pipeline: &wgpu::RenderPipeline,
        bind_groups: &[&wgpu::BindGroup],
    ) {
        self.record_pass(label, attachments, |pass| {
            pass.set_pipeline(pipeline);
            for (group, &bind_group) in (0..).zip(bind_groups) {
                pass.set_bind_group(group, bind_group, &[]);
            }
            pass.draw_triangles(0..3);
        });
    }

    pub(super) fn submit(mut self) -> (RenderStats, Option<wgpu::SubmissionIndex>) {
        self.queries.resolve_timestamps(&mut self.encoder);
        let submission = self.gpu.queue.submit([self.encoder.finish()]);
        self.timer.end_frame(self.gpu, self.queries);
        (self.stats, submission)
    }
}
