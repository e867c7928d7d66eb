//! Paints each wounded body's records into its own wound map texture.
//!
//! A map is a cache, allocated at the first wound and dropped when its body leaves the scene. Max
//! blending makes painting order-independent, so new wounds, darker bruises and longer trails are
//! painted incrementally. Only drying and merging need a repaint.

mod contents;
mod decals;
mod paint_quads;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use black_eye_core::display::{Gore, Quality};
use black_eye_core::model::ModelId;
use black_eye_core::scene::{InstanceId, Scene, WoundedBody};
use bytemuck::Zeroable;
use glam::UVec2;

use crate::bindings::RenderTarget;
use crate::culling::CullingView;
use crate::draw_list::FrameDraws;
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::Gpu;
use crate::pipeline::{
    LazyPipeline, MAX_BLEND, PipelineConfig, create_lazy_pipeline, triangle_strip_state,
};
use crate::quality::QualityPreset;
use crate::shaders;
use contents::WoundMapContents;
use decals::{DecalKind, WoundDecal};

/// Its channels are described in `common/wound_map.wgsl`.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

struct WoundMap {
    target: RenderTarget,
    model: ModelId,
    gore: Gore,
    painted: WoundMapContents,
    /// Frames since it first needed a repaint.
    stale_frame_count: u32,
}

pub(crate) struct WoundPass {
    pipelines: [LazyPipeline; DecalKind::ALL.len()],
    size: UVec2,
    max_repaints_per_frame: usize,
    empty_map: RenderTarget,
    maps: BTreeMap<InstanceId, WoundMap>,
}

impl WoundPass {
    pub(crate) fn new(gpu: &Gpu, quality: Quality) -> Self {
        let size = quality.wound_map_size();
        let pipeline = move |gpu: &Gpu, kind| {
            PipelineConfig {
                label: "wound paint",
                source: shaders::WOUND_PAINT,
                constants: &[("DECAL_KIND", f64::from(kind as u8)), ("MAP_SIZE", size.into())],
                bind_group_layouts: &[&gpu.layouts.storage],
                buffers: &[paint_quads::QUAD_LAYOUT],
                primitive: triangle_strip_state(),
                color_format: Some(FORMAT),
                blend: Some(MAX_BLEND),
                ..Default::default()
            }
            .build(gpu)
        };
        Self {
            pipelines: DecalKind::ALL
                .map(|kind| create_lazy_pipeline(gpu, move |gpu| pipeline(gpu, kind))),
            size: UVec2::splat(size),
            max_repaints_per_frame: quality.max_wound_repaints(),
            empty_map: RenderTarget::new(gpu, "no wounds", UVec2::ONE, FORMAT),
            maps: BTreeMap::new(),
        }
    }

    /// Paints additions immediately. Full repaints are limited per frame, longest waiting first.
    /// Bodies outside the view are skipped.
    pub(crate) fn paint(
        &mut self,
        frame: &mut FrameEncoder,
        scene: &Scene,
        draws: &FrameDraws,
        camera: &CullingView,
    ) {
        // One entry per key, however many pieces the body is drawn in.
        let bodies = scene
            .instances
            .iter()
            .filter_map(|instance| instance.get_body_id().zip(instance.wounded_body.as_ref()));
        let bodies: BTreeMap<_, _> =
            bodies.filter(|(_, body)| !body.wounds.records().is_empty()).collect();
        self.maps.retain(|body_id, map| {
            let model = bodies.get(body_id).map(|body| body.segmented_model.model().id);
            model == Some(map.model) && scene.gore == map.gore
        });

        let mut stale = Vec::new();
        let visible = draws.draws.iter().filter(|draw| camera.is_visible(draw.bounds));
        let visible = BTreeSet::from_iter(visible.filter_map(|draw| draw.instance.get_body_id()));
        for (body_id, body) in bodies.into_iter().filter(|(body_id, _)| visible.contains(body_id)) {
            let contents = WoundMapContents::from_wounds(&body.wounds, scene.gore);
            if contents.is_empty() {
                continue;
            }
            let map = self.maps.entry(body_id).or_insert_with(|| WoundMap {
                target: RenderTarget::new(frame.gpu, "wound map", self.size, FORMAT),
                model: body.segmented_model.model().id,
                gore: scene.gore,
                painted: WoundMapContents::default(),
                stale_frame_count: 0,
            });
            if !contents.is_superset_of(&map.painted) {
                map.stale_frame_count += 1;
                stale.push((map.stale_frame_count, body_id, body, contents));
            } else if contents != map.painted {
                map.paint_changes(frame, &self.pipelines, body, contents);
            }
        }

        stale.sort_by_key(|&(stale_frame_count, ..)| Reverse(stale_frame_count));
        for (_, body_id, body, contents) in stale.into_iter().take(self.max_repaints_per_frame) {
            if let Some(map) = self.maps.get_mut(&body_id) {
                (map.painted, map.stale_frame_count) = (WoundMapContents::default(), 0);
                map.paint_changes(frame, &self.pipelines, body, contents);
            }
        }
    }

    /// Draws a degenerate quad with each pipeline, so that the driver compiles them in advance.
    pub(crate) fn warm_up_pipelines(&self, frame: &mut FrameEncoder) {
        let gpu = frame.gpu;
        let decal_data = create_decal_bind_group(gpu, &[WoundDecal::zeroed()]);
        frame.record_pass(
            "pipeline warm-up",
            Attachments::cleared(
                &RenderTarget::new(gpu, "pipeline warm-up", UVec2::ONE, FORMAT).view,
            ),
            |pass| {
                pass.set_bind_group(0, &decal_data, &[]);
                for pipeline in &self.pipelines {
                    pass.draw_quads(gpu, pipeline, &[paint_quads::PaintQuad::zeroed()]);
                }
            },
        );
    }

    pub(super) fn has_map(&self, body_id: InstanceId) -> bool {
        self.maps.contains_key(&body_id)
    }

    /// Returns the empty map if `key` has none.
    pub(super) fn map_bind_group(&self, body_id: Option<InstanceId>) -> &wgpu::BindGroup {
        &body_id
            .and_then(|body_id| self.maps.get(&body_id))
            .map_or(&self.empty_map, |map| &map.target)
            .bind_group
    }

    /// Sorted by body key.
    pub(crate) fn map_targets(&self) -> impl ExactSizeIterator<Item = &RenderTarget> {
        self.maps.values().map(|map| &map.target)
    }
}

fn create_decal_bind_group(gpu: &Gpu, decals: &[WoundDecal]) -> wgpu::BindGroup {
    let decal_data = gpu.create_buffer_with_data("marks", decals, wgpu::BufferUsages::STORAGE);
    gpu.create_bind_group(&gpu.layouts.storage, [decal_data.as_entire_binding()])
}

impl WoundMap {
    /// Paints what `contents` adds to the map. An empty map is cleared first.
    fn paint_changes(
        &mut self,
        frame: &mut FrameEncoder,
        pipelines: &[LazyPipeline],
        body: &WoundedBody,
        contents: WoundMapContents,
    ) {
        let gpu = frame.gpu;
        let decals = contents.collect_new_decals(&self.painted, &body.wounds);
        let decal_data = create_decal_bind_group(gpu, &decals);
        let (label, load) = if self.painted.is_empty() {
            ("wound paint", wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT))
        } else {
            ("wound touch-up", wgpu::LoadOp::Load)
        };
        let attachments =
            Attachments { color: Some((&self.target.view, load)), ..Default::default() };
        frame.record_pass(label, attachments, |pass| {
            pass.set_bind_group(0, &decal_data, &[]);
            for (kind, pipeline) in DecalKind::ALL.into_iter().zip(pipelines) {
                pass.draw_quads(
                    gpu,
                    pipeline,
                    &paint_quads::build_quads(&decals, kind, &body.segmented_model),
                );
            }
        });
        self.painted = contents;
    }
}
