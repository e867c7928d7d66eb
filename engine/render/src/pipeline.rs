use std::sync::LazyLock;

use crate::gpu::Gpu;
use crate::shaders::Program;

/// The settings that differ between pipelines. The entry points are `vertex_main` and, with a color
/// target, `fragment_main`.
#[derive(Default)]
pub(super) struct PipelineConfig<'a> {
    pub label: &'a str,
    pub source: Program,
    pub constants: &'a [(&'a str, f64)],
    pub bind_group_layouts: &'a [&'a wgpu::BindGroupLayout],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub primitive: wgpu::PrimitiveState,
    pub color_format: Option<wgpu::TextureFormat>,
    pub blend: Option<wgpu::BlendState>,
    pub depth: Option<wgpu::DepthStencilState>,
    pub multisample: wgpu::MultisampleState,
}

impl PipelineConfig<'_> {
    pub(super) fn build(self, gpu: &Gpu) -> wgpu::RenderPipeline {
        let label = Some(self.label);
        let source = wgpu::ShaderSource::Wgsl(gpu.shaders.assemble_source(self.source).into());
        let module =
            &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let layouts: Vec<_> = self.bind_group_layouts.iter().copied().map(Some).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &layouts,
            immediate_size: 0,
        });
        let options =
            wgpu::PipelineCompilationOptions { constants: self.constants, ..Default::default() };
        let targets = [self
            .color_format
            .map(|format| wgpu::ColorTargetState { blend: self.blend, ..format.into() })];
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex_main"),
                compilation_options: options.clone(),
                buffers: self.buffers,
            },
            fragment: self.color_format.map(|_| wgpu::FragmentState {
                module,
                entry_point: Some("fragment_main"),
                compilation_options: options,
                targets: &targets,
            }),
            primitive: self.primitive,
            depth_stencil: self.depth,
            multisample: self.multisample,
            multiview_mask: None,
            cache: None,
        })
    }
}

/// A pipeline that is compiled on first use, because a driver may hold megabytes for each. Any that
/// is needed during play must be warmed up in advance.
pub(super) type LazyPipeline =
    LazyLock<wgpu::RenderPipeline, Box<dyn FnOnce() -> wgpu::RenderPipeline + Send>>;

/// Mod shaders are compiled immediately, so that invalid ones can still be rejected.
pub(super) fn create_lazy_pipeline(
    gpu: &Gpu,
    build: impl FnOnce(&Gpu) -> wgpu::RenderPipeline + Send + 'static,
) -> LazyPipeline {
    let own_gpu = gpu.clone();
    let pipeline = LazyPipeline::new(Box::new(move || build(&own_gpu)));
    if !gpu.shaders.is_built_in() {
        LazyLock::force(&pipeline);
    }
    pipeline
}

pub(super) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub(super) fn depth_state(writes_depth: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(writes_depth),
        depth_compare: Some(wgpu::CompareFunction::Less),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

pub(super) fn back_face_culling_state() -> wgpu::PrimitiveState {
    wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() }
}

/// The topology that [`draw_quads`](crate::frame::PassRecorder::draw_quads) requires.
pub(super) fn triangle_strip_state() -> wgpu::PrimitiveState {
    wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() }
}

/// Each channel keeps the maximum value drawn, regardless of order.
pub(super) const MAX_BLEND: wgpu::BlendState = {
    let max_component = wgpu::BlendComponent {
        src_factor: wgpu::BlendFactor::One,
        dst_factor: wgpu::BlendFactor::One,
        operation: wgpu::BlendOperation::Max,
    };
    wgpu::BlendState { color: max_component, alpha: max_component }
};
