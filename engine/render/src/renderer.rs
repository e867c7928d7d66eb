use std::sync::Arc;

use black_eye_content::FileError;
use black_eye_core::display::Quality;
use black_eye_core::model::Model;
use black_eye_core::profile::{PassTime, RenderStats};
use black_eye_core::scene::{DebugView, OverlayVertex, Scene, Sprite};
use bytemuck::Zeroable;
use glam::UVec2;
use image::RgbaImage;
use tracing::trace_span;

use crate::adapters::{AdapterPreference, list_adapters};
use crate::culling::CullingView;
use crate::draw_list::DrawList;
use crate::error::GpuError;
use crate::frame::FrameEncoder;
use crate::gpu::{self, Gpu};
use crate::meshes::MeshCache;
use crate::model_cache::ModelCache;
use crate::passes::ui::{self, UiFrame};
use crate::passes::{
    self, bloom, opaque, particles, shadows, stains, tone_map, wound_map_debug, wounds,
};
use crate::quality::QualityPreset;
use crate::readback;
use crate::shaders::Shaders;
use crate::targets::FrameTargets;
use crate::timer::PassTimer;
use crate::view::ViewUniforms;

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    quality: Quality,
    /// Ratio of scene resolution to target resolution, per axis.
    render_scale: f32,
    /// Whether frames are drawn continuously, so that pipelines must be warmed up to avoid hitches.
    is_warm_up_enabled: bool,
    warmed_up_models: ModelCache<()>,
    timer: PassTimer,
    /// Draw call and triangle counts of the last frame.
    stats: RenderStats,
    pending_submission: Option<wgpu::SubmissionIndex>,
    targets: FrameTargets,
    meshes: MeshCache,
    draw_list: DrawList,
    view: ViewUniforms,
    wounds: wounds::WoundPass,
    stains: stains::StainPass,
    shadows: shadows::ShadowPass,
    opaque: opaque::OpaquePass,
    world_overlay: passes::world_overlay::WorldOverlayPass,
    particles: particles::ParticlePass,
    bloom: bloom::BloomPass,
    tone_map: tone_map::ToneMapPass,
    wound_map_debug: wound_map_debug::WoundMapDebugPass,
    ui: ui::UiPass,
}

impl Renderer {
    /// Creates a renderer without a window. If `quality` is `None`, selects one based on the GPU.
    pub fn offscreen(shaders: &Shaders, quality: Option<Quality>) -> Result<Self, GpuError> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        AdapterPreference::from_env(None).open_first_working(list_adapters(&instance), |adapter| {
            Self::new(Gpu::open(&adapter, shaders)?, readback::FORMAT, quality)
        })
    }

    pub fn new(
        gpu: Gpu,
        format: wgpu::TextureFormat,
        quality: Option<Quality>,
    ) -> Result<Self, GpuError> {
        let quality = quality.unwrap_or_else(|| gpu.get_default_quality());
        let shadows = shadows::ShadowPass::new(&gpu);
        let renderer = Self {
            format,
            quality,
            render_scale: 1.0,
            is_warm_up_enabled: false,
            warmed_up_models: ModelCache::default(),
            timer: PassTimer::default(),
            stats: RenderStats::default(),
            pending_submission: None,
            targets: FrameTargets::new(&gpu, UVec2::ONE, quality),
            meshes: MeshCache::new(&gpu, quality),
            draw_list: DrawList::new(&gpu, 0),
            view: ViewUniforms::new(&gpu, &shadows.create_array_view()),
            wounds: wounds::WoundPass::new(&gpu, quality),
            stains: stains::StainPass::new(&gpu, quality),
            shadows,
            opaque: opaque::OpaquePass::new(&gpu, quality),
            world_overlay: passes::world_overlay::WorldOverlayPass::new(&gpu, quality),
            particles: particles::ParticlePass::new(&gpu, quality),
            bloom: bloom::BloomPass::new(&gpu),
            tone_map: tone_map::ToneMapPass::new(&gpu, format, quality),
            wound_map_debug: wound_map_debug::WoundMapDebugPass::new(&gpu, format),
            ui: ui::UiPass::new(&gpu, format),
            gpu,
        };
        renderer.gpu.check()?;
        Ok(renderer)
    }

    /// Hot reloads: recreates the renderer with `shaders`, or keeps the old ones on a validation
    /// error. Clears the mesh cache in both cases.
    pub fn rebuild(&mut self, shaders: &Shaders) -> Result<(), FileError> {
        self.meshes = MeshCache::new(&self.gpu, self.quality);
        let mut gpu = self.gpu.clone();
        gpu.shaders = shaders.clone();
        let scope = self.gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let replacement = Self::new(gpu, self.format, Some(self.quality));
        if let Some(error) = pollster::block_on(scope.pop()) {
            return Err(shaders.create_pipeline_error(&error));
        }
        self.replace_with(replacement.map_err(|error| shaders.create_pipeline_error(&error))?);
        Ok(())
    }

    /// Sets the render scale, and recreates the renderer if the quality has changed.
    pub fn set_quality(
        &mut self,
        quality: Option<Quality>,
        render_scale: f32,
    ) -> Result<(), GpuError> {
        if quality.unwrap_or_else(|| self.gpu.get_default_quality()) != self.quality {
            self.replace_with(Self::new(self.gpu.clone(), self.format, quality)?);
        }
        self.render_scale = render_scale;
        Ok(())
    }

    fn replace_with(&mut self, replacement: Self) {
        let old = std::mem::replace(self, replacement);
        self.ui.textures = old.ui.textures;
        self.is_warm_up_enabled = old.is_warm_up_enabled;
    }

    /// Enables model preloading and pipeline warm-up.
    pub fn enable_warm_up(&mut self) {
        self.is_warm_up_enabled = true;
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn draw(
        &mut self,
        scene: &Scene,
        ui_frame: UiFrame,
        target: &wgpu::Texture,
    ) -> Result<(), GpuError> {
        self.resize_targets(scene, UVec2::new(target.width(), target.height()));
        let warm_up_models = trace_span!("upload").in_scope(|| self.upload_models(scene));
        let camera = self.create_culling_view(scene);
        self.view.update(&self.gpu, scene, self.targets.size);
        let draws = trace_span!("draw list")
            .in_scope(|| self.draw_list.build(&self.gpu, scene, &self.meshes));
        let output = target.create_view(&Default::default());

        let mut frame = FrameEncoder::begin(&self.gpu, &mut self.timer);
        if !warm_up_models.is_empty() {
            self.wounds.warm_up_pipelines(&mut frame);
            self.stains.warm_up_pipelines(&mut frame);
        }
        self.wounds.paint(&mut frame, scene, &draws, &camera);
        self.stains.paint(&mut frame, scene);
        self.shadows.record(&mut frame, scene, &draws, &camera);
        let (view, meshes, wounds, stains) = (&self.view, &self.meshes, &self.wounds, &self.stains);
        let inputs = opaque::OpaqueInputs { view, draws: &draws, meshes, wounds, stains };
        self.opaque.record(
            &mut frame,
            &self.targets,
            scene.background,
            &camera,
            inputs,
            &warm_up_models,
        );
        let (degenerate_triangle, degenerate_sprite) =
            ([OverlayVertex::zeroed(); 3], [Sprite::zeroed()]);
        let (mut overlay_vertices, mut sprites) = (&scene.world_overlay.0[..], &scene.sprites[..]);
        // To warm up, these two passes draw degenerate geometry if they would be empty.
        if !warm_up_models.is_empty() {
            overlay_vertices =
                if overlay_vertices.is_empty() { &degenerate_triangle } else { overlay_vertices };
            sprites = if sprites.is_empty() { &degenerate_sprite } else { sprites };
        }
        self.world_overlay.record(&mut frame, &self.targets, &self.view, overlay_vertices);
        self.particles.record(&mut frame, &self.targets, &self.view, sprites);
        self.bloom.record(&mut frame, &self.targets);
        self.tone_map.record(&mut frame, &self.targets, scene, &output);
        if scene.debug_view == Some(DebugView::WoundMaps) {
            self.wound_map_debug.record(&mut frame, &self.wounds, &output);
        }
        self.ui.record(&mut frame, ui_frame, &output);
        let (stats, submission) = trace_span!("submit").in_scope(|| frame.submit());
        (self.stats, self.pending_submission) = (stats, submission);

        self.gpu.check()
    }

    /// Uploads new models. Returns those that need pipeline warm-up in this frame.
    fn upload_models<'s>(&mut self, scene: &'s Scene) -> Vec<&'s Model> {
        let preloads = scene.preload_models.iter().filter(|_| self.is_warm_up_enabled);
        let models = scene.instances.iter().map(|instance| &instance.model).chain(preloads);
        self.meshes.upload(&self.gpu, models.clone());
        self.warmed_up_models.evict_dropped();
        if !self.is_warm_up_enabled || !scene.can_show_blood() {
            return Vec::new();
        }
        models
            .filter(|model| self.warmed_up_models.insert_if_absent(model, || ()))
            .map(Arc::as_ref)
            .collect()
    }

    fn create_culling_view(&self, Scene { camera, .. }: &Scene) -> CullingView {
        let size = self.targets.size.as_vec2();
        let tolerance = self.quality.lod_tolerance_pixels() * camera.field_of_view / size.y;
        CullingView::new(
            camera.transform.translation,
            camera.clip_from_world(size.x / size.y),
            tolerance,
        )
    }

    fn resize_targets(&mut self, scene: &Scene, output: UVec2) {
        let max_size = self.gpu.max_texture_size();
        let render_scale = self.render_scale.min(max_size as f32 / output.max_element() as f32);
        let size = (output.as_vec2() * render_scale).as_uvec2().max(UVec2::ONE);
        if self.targets.size != size {
            self.targets = FrameTargets::new(&self.gpu, size, self.quality);
        }
        let shadow_size =
            self.quality.shadow_map_size().max(scene.min_shadow_map_size).min(max_size);
        if self.shadows.ensure_capacity(&self.gpu, shadow_size, scene.shadow_casters().count()) {
            self.view = ViewUniforms::new(&self.gpu, &self.shadows.create_array_view());
        }
    }

    /// Waits until the GPU has drawn the last frame.
    pub fn wait_for_frame(&mut self) -> Result<(), GpuError> {
        if let submission_index @ Some(_) = self.pending_submission.take() {
            let wait = wgpu::PollType::Wait { submission_index, timeout: None };
            self.gpu.device.poll(wait).map_err(GpuError::failed)?;
        }
        Ok(())
    }

    /// Creates a texture that [`Self::draw`] can render to instead of a window.
    pub fn create_offscreen_target(&self, size: UVec2) -> Result<wgpu::Texture, GpuError> {
        self.gpu.check_size(size)?;
        Ok(readback::create_target(&self.gpu, size, self.format))
    }

    /// Draws a frame offscreen and reads it back.
    pub fn capture(
        &mut self,
        scene: &Scene,
        ui_frame: UiFrame,
        size: UVec2,
    ) -> Result<RgbaImage, GpuError> {
        let target = self.create_offscreen_target(size)?;
        self.draw(scene, ui_frame, &target)?;
        readback::read_texture(&self.gpu, &target)
    }

    /// Returns the GPU time of each pass of the latest finished frame.
    pub fn poll_pass_times(&mut self) -> &[PassTime] {
        self.timer.poll_pass_times(&self.gpu)
    }

    /// Returns the statistics of the last frame.
    pub fn compute_stats(&self) -> RenderStats {
        let wound_maps = self.wounds.map_targets().map(|target| target.view.texture());
        let painted = wound_maps.chain(self.stains.textures()).chain(self.ui.textures.textures());
        let textures = self
            .targets
            .textures()
            .chain(self.shadows.textures())
            .chain(painted)
            .chain([self.draw_list.texture()]);
        let pass_bytes: u64 = textures.map(gpu::compute_texture_bytes).sum();
        RenderStats { texture_memory: pass_bytes + self.meshes.texture_memory(), ..self.stats }
    }
}
