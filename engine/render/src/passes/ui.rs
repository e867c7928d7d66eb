//! Draws egui over the tone-mapped image.

use std::collections::HashMap;

use egui::epaint::{ImageData, ImageDelta, Primitive, Vertex};
use egui::{TextureFilter, TextureId};
use glam::{UVec2, Vec2, Vec4};

use crate::bindings::UniformBuffer;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::{Gpu, describe_render_target};
use crate::pipeline::PipelineConfig;
use crate::shaders;

const VERTEX_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
};

/// One tessellated frame of egui. The default is empty.
#[derive(Default)]
pub struct UiFrame {
    primitives: Vec<egui::ClippedPrimitive>,
    textures: egui::TexturesDelta,
    pixels_per_point: f32,
}

impl UiFrame {
    pub fn new(context: &egui::Context, output: egui::FullOutput) -> Self {
        Self {
            primitives: context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
        }
    }

    fn meshes(&self) -> impl Iterator<Item = (&egui::Mesh, egui::Rect)> {
        self.primitives.iter().filter_map(|clipped| match &clipped.primitive {
            Primitive::Mesh(mesh) => Some((mesh, clipped.clip_rect)),
            Primitive::Callback(_) | Primitive::Clear(_) => None,
        })
    }
}

/// egui sends each texture only once, so these must survive recreation of the pass.
#[derive(Default)]
pub(crate) struct UiTextures(HashMap<TextureId, (wgpu::Texture, wgpu::BindGroup)>);

impl UiTextures {
    fn apply_delta(&mut self, gpu: &Gpu, id: TextureId, delta: &ImageDelta) {
        let ImageData::Color(image) = &delta.image;
        let size = UVec2::new(delta.image.width() as u32, delta.image.height() as u32);
        if delta.pos.is_none() {
            let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
                usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
                ..describe_render_target("interface", size, wgpu::TextureFormat::Rgba8Unorm)
            });
            let sampler = match delta.options.magnification {
                TextureFilter::Nearest => &gpu.layouts.nearest_sampler,
                TextureFilter::Linear => &gpu.layouts.clamped_sampler,
            };
            let bind_group =
                gpu.create_texture_bind_group(&texture.create_view(&Default::default()), sampler);
            self.0.insert(id, (texture, bind_group));
        }
        if let Some((texture, _)) = self.0.get(&id).filter(|_| size.min_element() > 0) {
            let offset = UVec2::from(delta.pos.unwrap_or_default().map(|texels| texels as u32));
            gpu.write_texels(texture, offset, size, bytemuck::cast_slice(image.pixels()));
        }
    }

    pub(crate) fn textures(&self) -> impl Iterator<Item = &wgpu::Texture> {
        self.0.values().map(|(texture, _)| texture)
    }
}

pub(crate) struct UiPass {
    pipeline: wgpu::RenderPipeline,
    /// The size of the screen, in points.
    screen_size: UniformBuffer<Vec4>,
    vertex_buffer: wgpu::Buffer,
    index_buffer: wgpu::Buffer,
    pub textures: UiTextures,
}

impl UiPass {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let pipeline = PipelineConfig {
            label: "interface",
            source: shaders::UI,
            constants: &[("SRGB_TARGET", format.has_srgb_suffix().into())],
            bind_group_layouts: &[&gpu.layouts.uniform, &gpu.layouts.texture],
            buffers: &[Some(VERTEX_LAYOUT)],
            color_format: Some(format),
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            ..Default::default()
        };
        Self {
            pipeline: pipeline.build(gpu),
            screen_size: UniformBuffer::new(gpu, "screen"),
            vertex_buffer: gpu.create_buffer(
                "interface",
                size_of::<Vertex>(),
                wgpu::BufferUsages::VERTEX,
            ),
            index_buffer: gpu.create_buffer(
                "interface",
                size_of::<u32>(),
                wgpu::BufferUsages::INDEX,
            ),
            textures: UiTextures::default(),
        }
    }

    pub(crate) fn record(
        &mut self,
        frame: &mut FrameEncoder,
        mut ui_frame: UiFrame,
        output: &wgpu::TextureView,
    ) {
        for (id, deltas) in ui_frame.textures.set.drain() {
            for delta in &deltas {
                self.textures.apply_delta(frame.gpu, id, delta);
            }
        }
        if !ui_frame.primitives.is_empty() {
            self.draw(frame, &ui_frame, output);
        }
        for id in ui_frame.textures.free.drain() {
            self.textures.0.remove(&id);
        }
    }

    fn draw(&mut self, frame: &mut FrameEncoder, ui_frame: &UiFrame, output: &wgpu::TextureView) {
        let (mut vertices, mut indices) = (Vec::<Vertex>::new(), Vec::new());
        for (mesh, _) in ui_frame.meshes() {
            indices.extend(mesh.indices.iter().map(|index| index + vertices.len() as u32));
            vertices.extend(&mesh.vertices);
        }
        let (gpu, scale) = (frame.gpu, ui_frame.pixels_per_point);
        let size = UVec2::new(output.texture().width(), output.texture().height());
        gpu.write_or_grow_buffer("interface", &mut self.vertex_buffer, &vertices);
        gpu.write_or_grow_buffer("interface", &mut self.index_buffer, &indices);
        self.screen_size.write(gpu, &Vec4::from((size.as_vec2() / scale, Vec2::ZERO)));

        frame.record_pass("interface", Attachments::loaded(output), |pass| {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.screen_size.bind_group, &[]);
            pass.set_vertex_buffer(0, self.vertex_buffer.slice(..));
            pass.set_index_buffer(self.index_buffer.slice(..), wgpu::IndexFormat::Uint32);
            let mut index_range = 0..0;
            for (mesh, clip_rect) in ui_frame.meshes() {
                index_range = index_range.end..index_range.end + mesh.indices.len() as u32;
                let [min, max] = [clip_rect.min, clip_rect.max].map(|point| {
                    (Vec2::new(point.x, point.y) * scale).round().as_uvec2().min(size)
                });
                if let Some((_, bind_group)) =
                    self.textures.0.get(&mesh.texture_id).filter(|_| min.cmplt(max).all())
                {
                    pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
                    pass.set_bind_group(1, bind_group, &[]);
                    pass.draw_instanced(index_range.clone(), 0..1);
                }
            }
        });
    }
}
