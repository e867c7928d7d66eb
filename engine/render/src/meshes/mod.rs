//! GPU meshes, uploaded when a scene first uses their model.

mod chunks;
mod indices;
mod textures;

use std::ops::Range;
use std::sync::Arc;

use black_eye_core::display::Quality;
use black_eye_core::model::{Model, Texture, Vertex, Wrap};
use image::RgbaImage;

use crate::culling::Aabb;
use crate::gpu::Gpu;
use crate::model_cache::ModelCache;
use crate::quality::QualityPreset;
pub(super) use chunks::Chunk;
use indices::PackedIndices;

pub(super) const VERTEX_LAYOUT: Option<wgpu::VertexBufferLayout> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Float32x3, 4 => Float32x3,
        5 => Unorm8x4, 6 => Uint32, 7 => Uint16x4, 8 => Unorm16x4, 9 => Float32x2,
    ],
});

pub(crate) struct GpuMesh {
    pub vertex_buffer: wgpu::Buffer,
    pub index_buffer: wgpu::Buffer,
    /// CPU copy of `index_buffer`, for splicing.
    pub indices: PackedIndices,
    pub chunks: Vec<Chunk>,
    /// Whether chunks are culled individually.
    pub is_chunked: bool,
    /// `None` is plain white.
    pub textures: Vec<Option<wgpu::BindGroup>>,
    pub bounds: Aabb,
    /// For each joint, the distance in metres to the furthest vertex that it influences, if any.
    pub joint_radii: Vec<Option<f32>>,
    texture_memory: u64,
}

impl GpuMesh {
    /// Every mesh's indices begin with a zero-area triangle.
    pub(super) const DEGENERATE_TRIANGLE: Range<u32> = 0..3;

    fn new(gpu: &Gpu, model: &Model, anisotropy: u16) -> Self {
        let mut indices = vec![0; Self::DEGENERATE_TRIANGLE.len()];
        let chunks = chunks::split_into_chunks(model, &mut indices);
        let indices = PackedIndices::new(&indices);
        let mut texture_memory = 0;
        let upload = |texture: &Option<Texture>| {
            let (bind_group, bytes) = textures::upload_texture(gpu, texture.as_ref()?, anisotropy);
            texture_memory += bytes;
            Some(bind_group)
        };
        let (min, max) = model.compute_bounds();
        Self {
            vertex_buffer: gpu.create_buffer_with_data(
                "vertices",
                &model.vertices,
                wgpu::BufferUsages::VERTEX,
            ),
            index_buffer: gpu.create_buffer_with_data(
                "indices",
                &indices.bytes,
                wgpu::BufferUsages::INDEX,
            ),
            indices,
            chunks,
            is_chunked: model.is_chunked(),
            textures: model.textures.iter().map(upload).collect(),
            bounds: Aabb { min, max },
            joint_radii: compute_joint_radii(model),
            texture_memory,
        }
    }

    /// Groups the chunks by texture.
    pub(super) fn chunks_by_texture(&self) -> impl Iterator<Item = &[Chunk]> {
        self.chunks.chunk_by(|first, second| first.texture == second.texture)
    }
}

fn compute_joint_radii(model: &Model) -> Vec<Option<f32>> {
    let skeleton = model.skeleton();
    let mut joint_radii = vec![None; skeleton.joints().len()];
    for vertex in &model.vertices {
        for (joint, _) in vertex.joints.into_iter().zip(vertex.weights).filter(|it| it.1 > 0) {
            if let Some(radius) = joint_radii.get_mut(usize::from(joint)) {
                let distance = vertex.position.distance(skeleton.bind_position(joint.into()));
                *radius = Some(distance.max(radius.unwrap_or(0.0)));
            }
        }
    }
    joint_radii
}

pub(super) struct MeshCache {
    uploaded: ModelCache<GpuMesh>,
    anisotropy: u16,
    pub white_texture: wgpu::BindGroup,
}

impl MeshCache {
    pub(super) fn new(gpu: &Gpu, quality: Quality) -> Self {
        // Anisotropic filtering is too slow on a software rasterizer.
        let anisotropy = if gpu.is_software() { 1 } else { quality.anisotropy() };
        let image = RgbaImage::from_pixel(1, 1, image::Rgba([u8::MAX; 4]));
        let white = Texture { image, wrap: [Wrap::Repeat; 2], is_pixelated: false };
        Self {
            uploaded: ModelCache::default(),
            white_texture: textures::upload_texture(gpu, &white, 1).0,
            anisotropy,
        }
    }

    /// Uploads those of `models` that are new, after evicting the buffers and textures of every
    /// model that has been dropped.
    pub(super) fn upload<'m>(&mut self, gpu: &Gpu, models: impl Iterator<Item = &'m Arc<Model>>) {
        self.uploaded.evict_dropped();
        for model in models.filter(|model| !model.vertices.is_empty()) {
            self.uploaded.insert_if_absent(model, || GpuMesh::new(gpu, model, self.anisotropy));
        }
    }

    /// In bytes.
    pub(super) fn texture_memory(&self) -> u64 {
        self.uploaded.values().map(|mesh| mesh.texture_memory).sum()
    }

    /// `None` for a model with nothing to draw.
    pub(super) fn get(&self, model: &Model) -> Option<&GpuMesh> {
        self.uploaded.get(model)
    }
}
