//! Shadow maps. Static scenery is drawn once and cached. Each frame copies the cache and adds
//! dynamic casters.

use black_eye_core::Transform;
use black_eye_core::model::{ModelId, PartMask};
use black_eye_core::scene::{Layer, MAX_SHADOW_LIGHTS, Scene};
use glam::{Mat4, UVec2};

use crate::batches::{Batcher, PassKind};
use crate::bindings::UniformBuffer;
use crate::culling::CullingView;
use crate::draw_list::{self, Draw, FrameDraws};
use crate::frame::{Attachments, FrameEncoder};
use crate::gpu::{Gpu, describe_render_target};
use crate::pipeline::{PipelineConfig, back_face_culling_state, depth_state};
use crate::shaders;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
/// LOD error allowed for dynamic casters.
const LOD_TOLERANCE_TEXELS: f32 = 1.5;

/// Everything that the cached static shadows depend on.
#[derive(Default, PartialEq)]
struct StaticShadowKey {
    lights: Vec<Mat4>,
    scenery: Vec<(ModelId, PartMask, Transform)>,
}

impl StaticShadowKey {
    fn from_scene(scene: &Scene, draws: &FrameDraws) -> Self {
        let scenery = draws.iter_layer(Layer::Scenery).map(|draw| {
            (draw.instance.model.id, draw.instance.parts, draw.instance.world_transform())
        });
        let lights = scene.shadow_casters().map(|(light, cone)| light.shadow_from_world(cone));
        Self { lights: lights.collect(), scenery: scenery.collect() }
    }
}

/// A depth texture array with one layer per light.
struct ShadowMapArray {
    texture: wgpu::Texture,
    layers: Vec<(wgpu::TextureView, Batcher)>,
}

impl ShadowMapArray {
    fn new(
        gpu: &Gpu,
        label: &str,
        size: u32,
        layer_count: u32,
        copy_usage: wgpu::TextureUsages,
    ) -> Self {
        let mut description = describe_render_target(label, UVec2::splat(size), FORMAT);
        description.size.depth_or_array_layers = layer_count;
        description.usage |= copy_usage;
        let texture = gpu.device.create_texture(&description);
        let layer = |layer| {
            let view = texture.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2),
                base_array_layer: layer,
                array_layer_count: Some(1),
                ..Default::default()
            });
            (view, Batcher::new(gpu, PassKind::Shadow))
        };
        Self { layers: (0..layer_count).map(layer).collect(), texture }
    }

    /// Returns the static maps and the per-frame maps that are copied from them.
    fn create_pair(gpu: &Gpu, size: u32, layer_count: u32) -> (Self, Self) {
        (
            Self::new(gpu, "scenery shadows", size, layer_count, wgpu::TextureUsages::COPY_SRC),
            Self::new(gpu, "shadows", size, layer_count, wgpu::TextureUsages::COPY_DST),
        )
    }
}

pub(crate) struct ShadowPass {
    /// Rigid, then skinned.
    pipelines: [wgpu::RenderPipeline; 2],
    light_matrices: [UniformBuffer<Mat4>; MAX_SHADOW_LIGHTS],
    static_maps: ShadowMapArray,
    static_key: StaticShadowKey,
    maps: ShadowMapArray,
}

impl ShadowPass {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let pipelines = [false, true].map(|is_skinned| {
            let bias = wgpu::DepthBiasState { constant: 2, slope_scale: 2.5, clamp: 0.0 };
            PipelineConfig {
                label: "shadow",
                source: shaders::SHADOW,
                constants: &[("SKINNED", is_skinned.into())],
                bind_group_layouts: &[&gpu.layouts.uniform, &gpu.layouts.data_texture],
                buffers: draw_list::MESH_BUFFER_LAYOUTS,
                primitive: back_face_culling_state(),
                depth: Some(wgpu::DepthStencilState { format: FORMAT, bias, ..depth_state(true) }),
                ..Default::default()
            }
            .build(gpu)
        });
        let (static_maps, maps) = ShadowMapArray::create_pair(gpu, 1, 1);
        Self {
            pipelines,
            light_matrices: std::array::from_fn(|_| UniformBuffer::new(gpu, "shadow light")),
            static_maps,
            static_key: StaticShadowKey::default(),
            maps,
        }
    }

    /// Ensures `light_count` maps of `size` texels per side. Returns whether they were reallocated.
    pub(crate) fn ensure_capacity(&mut self, gpu: &Gpu, size: u32, light_count: usize) -> bool {
        let is_new = self.maps.texture.width() != size || self.maps.layers.len() < light_count;
        if is_new {
            (self.static_maps, self.maps) =
                ShadowMapArray::create_pair(gpu, size, light_count.max(1) as u32);
            self.static_key = StaticShadowKey::default();
        }
        is_new
    }

    pub(crate) fn create_array_view(&self) -> wgpu::TextureView {
        let dimension = Some(wgpu::TextureViewDimension::D2Array);
        self.maps
            .texture
            .create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() })
    }

    pub(crate) fn textures(&self) -> [&wgpu::Texture; 2] {
        [&self.static_maps.texture, &self.maps.texture]
    }

    pub(crate) fn record(
        &mut self,
        frame: &mut FrameEncoder,
        scene: &Scene,
        draws: &FrameDraws,
        camera: &CullingView,
    ) {
        let (static_key, size) =
            (StaticShadowKey::from_scene(scene, draws), self.maps.texture.width());
        let is_stale = static_key != self.static_key;
        for (index, (light, cone)) in scene.shadow_casters().enumerate() {
            let create_light_view =
                |tolerance| CullingView::new(light.position, static_key.lights[index], tolerance);
            if is_stale {
                self.light_matrices[index].write(frame.gpu, &static_key.lights[index]);
                self.draw_casters(
                    frame,
                    draws,
                    Layer::Scenery,
                    index,
                    create_light_view(0.0),
                    |_| true,
                );
            }
            self.copy_static_map(frame, index);
            let filter =
                |draw: &Draw| camera.is_shadow_potentially_visible(draw.bounds, light.position);
            let culling_view = create_light_view(LOD_TOLERANCE_TEXELS * cone.texel_angle(size));
            self.draw_casters(frame, draws, Layer::Moving, index, culling_view, filter);
        }
        self.static_key = static_key;
    }

    fn copy_static_map(&self, frame: &mut FrameEncoder, light_index: usize) {
        let origin = wgpu::Origin3d { z: light_index as u32, ..wgpu::Origin3d::ZERO };
        let [from, to] =
            self.textures().map(|it| wgpu::TexelCopyTextureInfo { origin, ..it.as_image_copy() });
        let size = wgpu::Extent3d { depth_or_array_layers: 1, ..self.maps.texture.size() };
        frame.encoder.copy_texture_to_texture(from, to, size);
    }

    fn draw_casters(
        &mut self,
        frame: &mut FrameEncoder,
        draws: &FrameDraws,
        layer: Layer,
        light_index: usize,
        culling_view: CullingView,
        filter: impl Fn(&Draw) -> bool,
    ) {
        let (label, maps, load) = match layer {
            Layer::Scenery => ("scenery shadows", &mut self.static_maps, wgpu::LoadOp::Clear(1.0)),
            _ => ("shadows", &mut self.maps, wgpu::LoadOp::Load),
        };
        let (map, batcher) = &mut maps.layers[light_index];
        let casters = draws.iter_layer(layer).filter(|draw| filter(draw));
        let mut batches =
            batcher.build_batches(frame.gpu, casters, &culling_view, |draw, _| draw.is_skinned());
        batches.sort_by_key(|batch| batch.state);
        let depth = Some((&*map, load));
        frame.record_pass(label, Attachments { depth, ..Default::default() }, |pass| {
            pass.set_bind_group(0, &self.light_matrices[light_index].bind_group, &[]);
            pass.set_bind_group(1, draws.bind_group, &[]);
            batcher.bind_instances(pass);
            for batch in &batches {
                pass.set_pipeline(&self.pipelines[usize::from(batch.state)]);
                batcher.draw(pass, batch);
            }
        });
    }
}
