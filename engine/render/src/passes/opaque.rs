//! Draws and lights all instances.

use std::collections::BTreeMap;

use black_eye_core::display::Quality;
use black_eye_core::model::Model;
use black_eye_core::scene::{InstanceId, Layer};
use glam::Vec3;

use super::{stains, wounds};
use crate::batches::{Batcher, PassKind};
use crate::culling::{Aabb, CullingView};
use crate::draw_list::{self, Draw, FrameDraws};
use crate::frame::{Attachments, FrameEncoder, PassRecorder};
use crate::gpu::Gpu;
use crate::meshes::{GpuMesh, MeshCache};
use crate::pipeline::{
    LazyPipeline, PipelineConfig, back_face_culling_state, create_lazy_pipeline, depth_state,
};
use crate::quality::QualityPreset;
use crate::shaders;
use crate::targets::{FrameTargets, HDR_FORMAT, multisample_state};
use crate::view::ViewUniforms;

/// The foreground layer uses the depth range below this and the world the range above, so that the
/// player's hands never clip into walls.
const FOREGROUND_DEPTH: f32 = 0.1;

/// The resources that the pass reads.
#[derive(Clone, Copy)]
pub(crate) struct OpaqueInputs<'a> {
    pub view: &'a ViewUniforms,
    pub draws: &'a FrameDraws<'a>,
    pub meshes: &'a MeshCache,
    pub wounds: &'a wounds::WoundPass,
    pub stains: &'a stains::StainPass,
}

/// The blood shading that a surface needs. Clean surfaces skip it entirely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SurfaceOverlay {
    Clean,
    /// Holds the id of the body that owns the wound map, or `None` if there are only object decals.
    Wounded(Option<InstanceId>),
    Stained,
}

impl SurfaceOverlay {
    const ALL: [Self; 3] = [Self::Clean, Self::Wounded(None), Self::Stained];

    fn select(
        draw: &Draw,
        bounds: Aabb,
        OpaqueInputs { wounds, stains, .. }: OpaqueInputs,
    ) -> Self {
        let body_id = draw.instance.get_body_id().filter(|&body_id| wounds.has_map(body_id));
        if body_id.is_some() || draw.has_decals() {
            Self::Wounded(body_id)
        } else if draw.instance.layer == Layer::Scenery
            && !draw.is_skinned()
            && stains.overlaps(bounds)
        {
            Self::Stained
        } else {
            Self::Clean
        }
    }
}

/// A shader permutation. Each has its own pipeline.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PipelineVariant {
    overlay: SurfaceOverlay,
    is_skinned: bool,
    is_textured: bool,
}

impl PipelineVariant {
    fn iter_all() -> impl Iterator<Item = Self> {
        let flag_combinations = [(false, false), (false, true), (true, false), (true, true)];
        let variants_for = move |overlay| {
            flag_combinations.map(|(is_skinned, is_textured)| Self {
                overlay,
                is_skinned,
                is_textured,
            })
        };
        SurfaceOverlay::ALL
            .into_iter()
            .flat_map(variants_for)
            .filter(|it| !(it.is_skinned && it.overlay == SurfaceOverlay::Stained))
    }

    fn create_pipeline(self, gpu: &Gpu, quality: Quality) -> wgpu::RenderPipeline {
        let layouts = &gpu.layouts;
        let (source, overlay_binding) = match self.overlay {
            SurfaceOverlay::Clean => (shaders::OPAQUE_CLEAN, None),
            SurfaceOverlay::Wounded(_) => (shaders::OPAQUE_WOUNDED, Some(&layouts.texture)),
            SurfaceOverlay::Stained => (shaders::OPAQUE_STAINED, Some(&layouts.atlas)),
        };
        let shared = [&layouts.view, &layouts.data_texture, &layouts.texture];
        PipelineConfig {
            label: "opaque",
            source,
            constants: &[
                ("SKINNED", self.is_skinned.into()),
                ("TEXTURED", self.is_textured.into()),
                ("VERTEX_LIGHTING", quality.uses_vertex_lighting().into()),
            ],
            bind_group_layouts: &Vec::from_iter(shared.into_iter().chain(overlay_binding)),
            buffers: draw_list::MESH_BUFFER_LAYOUTS,
            primitive: back_face_culling_state(),
            color_format: Some(HDR_FORMAT),
            blend: None,
            depth: Some(depth_state(true)),
            multisample: multisample_state(quality),
        }
        .build(gpu)
    }
}

pub(crate) struct OpaquePass {
    pipelines: BTreeMap<PipelineVariant, LazyPipeline>,
    batcher: Batcher,
}

impl OpaquePass {
    pub(crate) fn new(gpu: &Gpu, quality: Quality) -> Self {
        let pipelines = PipelineVariant::iter_all()
            .map(|it| (it, create_lazy_pipeline(gpu, move |gpu| it.create_pipeline(gpu, quality))));
        Self { pipelines: pipelines.collect(), batcher: Batcher::new(gpu, PassKind::Color) }
    }

    fn bind_variant(
        &self,
        pass: &mut PassRecorder,
        overlay: SurfaceOverlay,
        is_skinned: bool,
        texture: Option<&wgpu::BindGroup>,
        inputs: OpaqueInputs,
    ) {
        let (overlay, overlay_binding) = match overlay {
            SurfaceOverlay::Clean => (overlay, None),
            SurfaceOverlay::Wounded(body_id) => {
                (SurfaceOverlay::Wounded(None), Some(inputs.wounds.map_bind_group(body_id)))
            }
            SurfaceOverlay::Stained => (overlay, Some(inputs.stains.atlas_bind_group())),
        };
        pass.set_pipeline(
            &self.pipelines
                [&PipelineVariant { overlay, is_skinned, is_textured: texture.is_some() }],
        );
        pass.set_bind_group(2, texture.unwrap_or(&inputs.meshes.white_texture), &[]);
        pass.set_bind_group(3, overlay_binding, &[]);
    }

    /// Draws a degenerate triangle of `model` with each overlay that it may need. Some drivers
    /// finish compiling a pipeline only on its first use with each kind of texture.
    fn warm_up_pipelines(&self, pass: &mut PassRecorder, model: &Model, inputs: OpaqueInputs) {
        let Some(mesh) = inputs.meshes.get(model) else { return };
        let is_skinned = !model.skeleton().is_empty();
        pass.set_vertex_buffer(0, mesh.vertex_buffer.slice(..));
        pass.set_index_buffer(mesh.index_buffer.slice(..), mesh.indices.format);
        let is_possible = |overlay: &SurfaceOverlay| match overlay {
            SurfaceOverlay::Clean => true,
            SurfaceOverlay::Wounded(_) => !mesh.is_chunked,
            SurfaceOverlay::Stained => !is_skinned,
        };
        for chunks in mesh.chunks_by_texture() {
            for overlay in SurfaceOverlay::ALL.into_iter().filter(is_possible) {
                self.bind_variant(
                    pass,
                    overlay,
                    is_skinned,
                    mesh.textures[chunks[0].texture].as_ref(),
                    inputs,
                );
                pass.draw_instanced(GpuMesh::DEGENERATE_TRIANGLE, 0..1);
            }
        }
    }

    pub(crate) fn record(
        &mut self,
        frame: &mut FrameEncoder,
        targets: &FrameTargets,
        background: Vec3,
        camera: &CullingView,
        inputs: OpaqueInputs,
        warm_up_models: &[&Model],
    ) {
        let overlay = |draw: &Draw, bounds| SurfaceOverlay::select(draw, bounds, inputs);
        let batches =
            self.batcher.build_batches(frame.gpu, inputs.draws.draws.iter(), camera, overlay);
        let [r, g, b] = background.as_dvec3().to_array();
        let color = Some((
            targets.color_attachment(),
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
        ));
        let depth = Some((&targets.depth, wgpu::LoadOp::Clear(1.0)));
        frame.record_pass("opaque", Attachments { color, resolve: None, depth }, |pass| {
            pass.set_bind_group(0, &inputs.view.bind_group, &[]);
            pass.set_bind_group(1, inputs.draws.bind_group, &[]);
            self.batcher.bind_instances(pass);
            for layer_batches in
                batches.chunk_by(|a, b| a.draw.instance.layer == b.draw.instance.layer)
            {
                set_depth_range(pass, targets, layer_batches[0].draw.instance.layer);
                for batch in layer_batches {
                    let texture = batch.draw.mesh.textures[batch.texture].as_ref();
                    self.bind_variant(pass, batch.state, batch.draw.is_skinned(), texture, inputs);
                    self.batcher.draw(pass, batch);
                }
            }
            for model in warm_up_models {
                self.warm_up_pipelines(pass, model, inputs);
            }
        });
    }
}

pub(super) fn set_depth_range(pass: &mut wgpu::RenderPass, targets: &FrameTargets, layer: Layer) {
    let (near, far) = match layer {
        Layer::Foreground => (0.0, FOREGROUND_DEPTH),
        Layer::Moving | Layer::Scenery => (FOREGROUND_DEPTH, 1.0),
    };
    let size = targets.size.as_vec2();
    pass.set_viewport(0.0, 0.0, size.x, size.y, near, far);
}
