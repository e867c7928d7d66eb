//! Culls draws and merges them into instanced draw calls, sorted front to back.

use std::ops::Range;

use black_eye_core::model::Lod;

use crate::culling::{Aabb, CullingView};
use crate::draw_list::{Draw, GpuInstance};
use crate::frame::PassRecorder;
use crate::gpu::Gpu;
use crate::meshes::Chunk;

/// One draw call. `State` is any further pass state that must be constant within it.
pub(super) struct Batch<'a, State> {
    /// The first instance in the batch.
    pub draw: &'a Draw<'a>,
    pub state: State,
    pub texture: usize,
    /// A range of the mesh's index buffer, or of the frame's spliced indices if `is_spliced`.
    indices: Range<u32>,
    is_spliced: bool,
    instances: Range<u32>,
    distance: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PassKind {
    Color,
    Shadow,
}

/// Each batch list in a frame needs its own `Batcher`.
pub(super) struct Batcher {
    pass_kind: PassKind,
    instances: Vec<GpuInstance>,
    instance_buffer: wgpu::Buffer,
    /// Non-contiguous index ranges of a mesh are copied here, so that they need only one draw call.
    spliced_indices: Vec<u8>,
    spliced_buffer: wgpu::Buffer,
}

impl Batcher {
    pub(super) fn new(gpu: &Gpu, pass_kind: PassKind) -> Self {
        Self {
            pass_kind,
            instances: Vec::new(),
            instance_buffer: gpu.create_buffer(
                "instances",
                size_of::<GpuInstance>(),
                wgpu::BufferUsages::VERTEX,
            ),
            spliced_indices: Vec::new(),
            spliced_buffer: gpu.create_buffer(
                "spliced indices",
                size_of::<u32>(),
                wgpu::BufferUsages::INDEX,
            ),
        }
    }

    /// `state` is called with the bounds of each unchunked draw and of each chunk.
    pub(super) fn build_batches<'a, State: Copy + Ord>(
        &mut self,
        gpu: &Gpu,
        draws: impl Iterator<Item = &'a Draw<'a>>,
        culling_view: &CullingView,
        state: impl Fn(&Draw, Aabb) -> State,
    ) -> Vec<Batch<'a, State>> {
        self.instances.clear();
        self.spliced_indices.clear();
        let (mut batches, mut unchunked_draws) = (Vec::new(), Vec::new());
        for draw in draws.filter(|draw| culling_view.is_visible(draw.bounds)) {
            let Draw { instance, mesh, bounds, .. } = *draw;
            if mesh.is_chunked {
                self.add_chunked_draw(draw, culling_view, &state, &mut batches);
            } else {
                let instancing_key =
                    (instance.layer, instance.model.id, instance.parts, draw.is_skinned());
                // In shadow passes, all instances use the LOD of the median instance.
                let lod =
                    (self.pass_kind == PassKind::Color).then(|| culling_view.select_lod(bounds));
                let sort_key = (state(draw, bounds), lod, instancing_key);
                unchunked_draws.push((sort_key, culling_view.distance_to(bounds), draw));
            }
        }
        unchunked_draws.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for group in unchunked_draws.chunk_by(|a, b| a.0 == b.0) {
            let ((state, ..), distance, draw) = group[0];
            let lod = culling_view.select_lod(group[group.len() / 2].2.bounds);
            let instances = self.add_instances(group.iter().map(|entry| entry.2));
            for chunks in draw.mesh.chunks_by_texture() {
                let enabled_chunks =
                    chunks.iter().filter(|chunk| draw.instance.parts.contains(chunk.part));
                let ranges = enabled_chunks.map(|chunk| (chunk, lod));
                batches.extend(self.merge_chunks(draw, state, ranges, instances.clone(), distance));
            }
        }
        // Front to back, so that the depth test rejects the most fragments.
        batches.sort_by(|a, b| {
            a.draw
                .instance
                .layer
                .cmp(&b.draw.instance.layer)
                .then(a.distance.total_cmp(&b.distance))
        });
        gpu.write_or_grow_buffer("instances", &mut self.instance_buffer, &self.instances);
        gpu.write_or_grow_buffer(
            "spliced indices",
            &mut self.spliced_buffer,
            &self.spliced_indices,
        );
        batches
    }

    fn add_instances<'a>(&mut self, draws: impl Iterator<Item = &'a Draw<'a>>) -> Range<u32> {
        let start = self.instances.len() as u32;
        self.instances.extend(draws.map(|draw| draw.gpu_instance));
        start..self.instances.len() as u32
    }

    fn add_chunked_draw<'a, State: Copy + Ord>(
        &mut self,
        draw: &'a Draw<'a>,
        culling_view: &CullingView,
        state: impl Fn(&Draw, Aabb) -> State,
        batches: &mut Vec<Batch<'a, State>>,
    ) {
        let (instances, transform) =
            (self.add_instances([draw].into_iter()), draw.instance.world_transform());
        let enabled_chunks =
            draw.mesh.chunks.iter().filter(|chunk| draw.instance.parts.contains(chunk.part));
        let world_chunks = enabled_chunks.map(|chunk| (chunk, chunk.bounds.transformed(transform)));
        let mut visible_chunks = Vec::from_iter(
            world_chunks.filter(|it| culling_view.is_visible(it.1)).map(|(chunk, bounds)| {
                let sort_key = (chunk.texture, state(draw, bounds));
                (sort_key, culling_view.distance_to(bounds), chunk, culling_view.select_lod(bounds))
            }),
        );
        visible_chunks.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for group in visible_chunks.chunk_by(|a, b| a.0 == b.0) {
            let ((_, state), median_distance, ..) = group[group.len() / 2];
            let ranges = group.iter().map(|&(.., chunk, lod)| (chunk, lod));
            batches.extend(self.merge_chunks(
                draw,
                state,
                ranges,
                instances.clone(),
                median_distance,
            ));
        }
    }

    /// Returns `None` if `chunks`, which share a texture, have no triangles.
    fn merge_chunks<'a, State>(
        &mut self,
        draw: &'a Draw<'a>,
        state: State,
        chunks: impl Iterator<Item = (&'a Chunk, Lod)> + Clone,
        instances: Range<u32>,
        distance: f32,
    ) -> Option<Batch<'a, State>> {
        let texture = chunks.clone().next()?.0.texture;
        let pass_kind = self.pass_kind;
        let ranges = chunks.map(move |(chunk, lod)| match pass_kind {
            PassKind::Color => chunk.lod_ranges[lod as usize].clone(),
            PassKind::Shadow => chunk.shadow_lod_ranges[lod as usize].clone(),
        });
        let mut ranges = ranges.filter(|range| !range.is_empty()).peekable();
        let (all_ranges, mut indices) = (ranges.clone(), ranges.next()?);
        while let Some(next) = ranges.next_if(|next| next.start == indices.end) {
            indices.end = next.end;
        }
        let is_spliced = ranges.peek().is_some();
        if is_spliced {
            indices = draw.mesh.indices.splice(all_ranges, &mut self.spliced_indices);
        }
        Some(Batch { draw, state, texture, indices, is_spliced, instances, distance })
    }

    pub(super) fn bind_instances(&self, pass: &mut PassRecorder) {
        pass.set_vertex_buffer(1, self.instance_buffer.slice(..));
    }

    /// `pass` must already have its pipeline, bind groups and instance buffer set.
    pub(super) fn draw<State>(&self, pass: &mut PassRecorder, batch: &Batch<State>) {
        let mesh = batch.draw.mesh;
        let indices = if batch.is_spliced { &self.spliced_buffer } else { &mesh.index_buffer };
        pass.set_vertex_buffer(0, mesh.vertex_buffer.slice(..));
        pass.set_index_buffer(indices.slice(..), mesh.indices.format);
        pass.draw_instanced(batch.indices.clone(), batch.instances.clone());
    }
}
