//! Paints stains into a tile atlas, which scenery samples by world position.
//!
//! The atlas is a cache, allocated at the first stain and replaced when full. Max blending makes
//! painting order-independent, so new stains and grown pools are painted incrementally with the
//! same result as a repaint. Texels store timestamps, so drying needs no painting.

mod paint_quads;
mod tiles;

use black_eye_core::blood::{Stain, StainKind, Stains};
use black_eye_core::display::{Gore, Quality};
use black_eye_core::scene::Scene;
use bytemuck::{Pod, Zeroable};
use glam::{IVec3, UVec2, Vec3};
use wgpu::BindingResource;

use crate::culling::Aabb;
use crate::data_texture::DataTexture;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::{
    LazyPipeline, MAX_BLEND, PipelineConfig, create_lazy_pipeline, triangle_strip_state,
};
use crate::quality::QualityPreset;
use crate::shaders;
use paint_quads::QUAD_LAYOUT;
use tiles::{TILES_PER_ROW, TileAllocator};

/// Its channels are described in `common/stain_atlas.wgsl`.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
/// Lower than any painted value: far from any stain, long ago, and outside the cell.
const CLEAR_COLOR: wgpu::Color = wgpu::Color { r: -0.04, g: -200.0, b: -1.0, a: 0.0 };
/// Timestamps are rebased after this long. Half-float precision is then 0.5 s.
const EPOCH_SECONDS: f32 = 1000.0;

/// Mirrors `StainAtlasHeader` in `surface/stained.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct StainAtlasHeader {
    first_cell: IVec3,
    now: f32,
    cell_counts: IVec3,
    fades: u32,
}

struct StainAtlas {
    view: wgpu::TextureView,
    header: wgpu::Buffer,
    tile_table: DataTexture<u32>,
    bind_group: wgpu::BindGroup,
    bounds: (Vec3, Vec3),
    tiles: TileAllocator,
    /// The time on the stains' clock that texel timestamps are relative to.
    epoch: f32,
    /// The records as last painted, each with its timestamp.
    painted: Vec<(Stain, f32)>,
}

impl StainAtlas {
    /// Creates an atlas without stains. The texture is not cleared yet.
    fn new(gpu: &Gpu, view: wgpu::TextureView, stains: &Stains) -> Self {
        let (min_corner, max_corner) = stains.bounds();
        let tiles = TileAllocator::from_bounds(min_corner, max_corner);
        let header = gpu.create_buffer(
            "stain directory",
            size_of::<StainAtlasHeader>(),
            wgpu::BufferUsages::UNIFORM,
        );
        let tile_table = DataTexture::new(
            gpu,
            "stain tiles",
            tiles.tile_table.len(),
            wgpu::TextureFormat::R32Uint,
        );
        let resources = [
            BindingResource::TextureView(&view),
            BindingResource::Sampler(&gpu.layouts.clamped_sampler),
            header.as_entire_binding(),
            BindingResource::TextureView(&tile_table.view),
        ];
        let bind_group = gpu.create_bind_group(&gpu.layouts.atlas, resources);
        let (bounds, epoch) = (stains.bounds(), stains.now());
        Self { view, header, tile_table, bind_group, bounds, tiles, epoch, painted: Vec::new() }
    }

    /// Returns whether `stains` can be reached by painting over the atlas: nothing was removed,
    /// moved or shrunk.
    fn can_update_incrementally(&self, stains: &Stains) -> bool {
        let has_grown = |(&(old, painted_at), (new, wetted_at)): (&(Stain, f32), (Stain, f32))| {
            Stain { radius: old.radius, age: old.age, ..new } == old
                && (new.radius == old.radius
                    || (new.kind == StainKind::Pool && new.radius > old.radius))
                && wetted_at >= painted_at
        };
        self.bounds == stains.bounds()
            && (0.0..EPOCH_SECONDS).contains(&(stains.now() - self.epoch))
            && self.painted.len() <= stains.records().len()
            && self.painted.iter().zip(stains.iter_with_timestamps()).all(has_grown)
    }

    /// Returns the quads that bring the atlas up to date, and marks them as painted.
    fn collect_pending_quads(&mut self, gpu: &Gpu, stains: &Stains) -> Vec<paint_quads::PaintQuad> {
        let (mut quads, previous_tile_count) = (Vec::new(), self.tiles.allocated_count);
        for (index, (stain, wetted_at)) in stains.iter_with_timestamps().enumerate() {
            let painted =
                self.painted.get(index).map(|(painted, painted_at)| (painted.radius, *painted_at));
            if painted != Some((stain.radius, wetted_at)) {
                paint_quads::append_quads(
                    &stain,
                    wetted_at - self.epoch,
                    &mut self.tiles,
                    &mut quads,
                );
            }
        }
        self.painted.clear();
        self.painted.extend(stains.iter_with_timestamps());
        if self.tiles.allocated_count != previous_tile_count {
            self.tile_table.write(gpu, &self.tiles.tile_table);
        }
        quads
    }

    fn write_header(&self, gpu: &Gpu, now: f32, fades: bool) {
        let TileAllocator { first_cell, cell_counts, .. } = self.tiles;
        let header = StainAtlasHeader {
            first_cell,
            now: now - self.epoch,
            cell_counts,
            fades: fades.into(),
        };
        gpu.queue.write_buffer(&self.header, 0, bytemuck::bytes_of(&header));
    }
}

pub(crate) struct StainPass {
    pipeline: LazyPipeline,
    /// In texels per side.
    tile_size: u32,
    atlas: Option<StainAtlas>,
    /// A minimal atlas, for warm-up and for scenes without stains.
    empty_atlas: StainAtlas,
}

impl StainPass {
    pub(crate) fn new(gpu: &Gpu, quality: Quality) -> Self {
        let pipeline = create_lazy_pipeline(gpu, move |gpu| {
            PipelineConfig {
                label: "stain paint",
                source: shaders::STAIN_PAINT,
                constants: &[("TILE_SIZE", quality.stain_tile_size().into())],
                buffers: &[QUAD_LAYOUT],
                primitive: triangle_strip_state(),
                color_format: Some(FORMAT),
                blend: Some(MAX_BLEND),
                ..Default::default()
            }
            .build(gpu)
        });
        let empty_atlas =
            gpu.create_render_target_view("no stains", UVec2::splat(TILES_PER_ROW), FORMAT);
        let empty_atlas = StainAtlas::new(gpu, empty_atlas, &Stains::new((Vec3::ZERO, Vec3::ZERO)));
        Self { pipeline, tile_size: quality.stain_tile_size(), atlas: None, empty_atlas }
    }

    /// Draws a degenerate quad, so that the driver compiles the pipeline in advance.
    pub(crate) fn warm_up_pipelines(&self, frame: &mut FrameEncoder) {
        let (gpu, attachments) = (frame.gpu, Attachments::loaded(&self.empty_atlas.view));
        frame.record_pass("pipeline warm-up", attachments, |pass| {
            pass.draw_quads(gpu, &self.pipeline, &[paint_quads::PaintQuad::zeroed()])
        });
    }

    pub(crate) fn paint(&mut self, frame: &mut FrameEncoder, scene: &Scene) {
        let gpu = frame.gpu;
        let is_visible = |stains: &&Stains| scene.gore == Gore::Full && !stains.is_empty();
        let Some(stains) = scene.stains.as_ref().filter(is_visible) else {
            self.atlas = None;
            return;
        };
        let (mut atlas, mut load) = match self.atlas.take() {
            Some(atlas) if atlas.can_update_incrementally(stains) => (atlas, wgpu::LoadOp::Load),
            stale_atlas => {
                let view =
                    stale_atlas.map_or_else(|| self.empty_atlas.view.clone(), |atlas| atlas.view);
                (StainAtlas::new(gpu, view, stains), wgpu::LoadOp::Clear(CLEAR_COLOR))
            }
        };
        let mut quads = atlas.collect_pending_quads(gpu, stains);
        let size = self.tile_size * UVec2::new(TILES_PER_ROW, atlas.tiles.compute_row_count());
        if atlas.view.texture().height() < size.y {
            atlas = StainAtlas::new(
                gpu,
                gpu.create_render_target_view("stain atlas", size, FORMAT),
                stains,
            );
            (quads, load) =
                (atlas.collect_pending_quads(gpu, stains), wgpu::LoadOp::Clear(CLEAR_COLOR));
        }
        atlas.write_header(gpu, stains.now(), scene.stains_fade);
        if !quads.is_empty() || load != wgpu::LoadOp::Load {
            let attachments =
                Attachments { color: Some((&atlas.view, load)), ..Default::default() };
            frame.record_pass("stain paint", attachments, |pass| {
                // The shader lays out tiles for the largest atlas, of which this texture is the top
                // part.
                pass.set_viewport(0.0, 0.0, size.x as f32, size.x as f32, 0.0, 1.0);
                pass.draw_quads(gpu, &self.pipeline, &quads);
            });
        }
        self.atlas = Some(atlas);
    }

    pub(crate) fn textures(&self) -> impl Iterator<Item = &wgpu::Texture> {
        self.atlas.iter().flat_map(|atlas| [atlas.view.texture(), atlas.tile_table.view.texture()])
    }

    /// Returns whether any stain may lie within `bounds`.
    pub(super) fn overlaps(&self, bounds: Aabb) -> bool {
        self.atlas
            .as_ref()
            .is_some_and(|atlas| atlas.tiles.has_tiles_within(bounds.min, bounds.max))
    }

    pub(super) fn atlas_bind_group(&self) -> &wgpu::BindGroup {
        &self.atlas.as_ref().unwrap_or(&self.empty_atlas).bind_group
    }
}
