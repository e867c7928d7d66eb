use std::path::Path;

use black_eye_core::{TICK, save_image};
use black_eye_render::{Renderer, Shaders, UiFrame};
use glam::UVec2;
use tracing::trace_span;

use crate::error::RunError;
use crate::frame_profiler::FrameProfiler;
use crate::game::Game;
use crate::renderer_sync::rebuild_renderer_if_stale;

const THUMBNAIL_SIZE: UVec2 = UVec2::new(384, 216);
/// Thumbnails are supersampled, because no quality level anti-aliases enough at their size.
const THUMBNAIL_SCALE: f32 = 2.0;

/// Renders the screenshots that a game requests. Draws offscreen, so the output is identical with
/// and without a window.
pub(super) struct OffscreenRenderer {
    built_in_shaders: Shaders,
    renderer_and_context: Option<(Renderer, egui::Context)>,
    resource_generation: u32,
    /// Render target and profiler for a game in lockstep.
    lockstep_state: Option<(wgpu::Texture, FrameProfiler)>,
}

impl OffscreenRenderer {
    pub(super) fn new(built_in_shaders: &Shaders) -> Self {
        Self {
            built_in_shaders: built_in_shaders.clone(),
            renderer_and_context: None,
            resource_generation: 0,
            lockstep_state: None,
        }
    }

    /// Saves all pending screenshots. Returns whether the game is still running.
    pub(super) fn process_screenshot_requests(
        &mut self,
        game: &mut impl Game,
    ) -> Result<bool, RunError> {
        game.pre_tick();
        while let Some(path) = game.next_screenshot() {
            self.save_screenshot(game, &path)?;
        }
        Ok(!game.is_finished())
    }

    /// Requests are dropped unless a screenshot has already opened the GPU.
    pub(super) fn process_thumbnail_requests(
        &mut self,
        game: &mut impl Game,
    ) -> Result<(), RunError> {
        while let Some(path) = game.next_thumbnail() {
            if let Some((renderer, _)) = &mut self.renderer_and_context {
                rebuild_renderer_if_stale(
                    renderer,
                    &mut self.resource_generation,
                    game,
                    game.display(),
                )?;
                save_thumbnail(renderer, game, &path);
            }
        }
        Ok(())
    }

    /// Returns the up-to-date renderer and the game's UI laid out for it.
    fn prepare_frame(
        &mut self,
        game: &mut impl Game,
    ) -> Result<(&mut Renderer, UiFrame), RunError> {
        let display = game.display();
        let (renderer, context) = match &mut self.renderer_and_context {
            Some(existing) => existing,
            empty_slot => {
                let context = egui::Context::default();
                game.configure_ui(&context);
                empty_slot.insert((
                    Renderer::offscreen(&self.built_in_shaders, display.quality)?,
                    context,
                ))
            }
        };
        rebuild_renderer_if_stale(renderer, &mut self.resource_generation, game, display)?;
        let scale = display.pixels_per_point(display.size);
        let size_in_points = display.size.as_vec2() / scale;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(
                egui::Pos2::ZERO,
                egui::vec2(size_in_points.x, size_in_points.y),
            )),
            predicted_dt: TICK,
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        let build_ui = || UiFrame::new(context, context.run_ui(input, |ui| game.draw_ui(ui, 1.0)));
        Ok((renderer, trace_span!("interface").in_scope(build_ui)))
    }

    fn save_screenshot(&mut self, game: &mut impl Game, path: &Path) -> Result<(), RunError> {
        let (renderer, ui_frame) = self.prepare_frame(game)?;
        let image = renderer.capture(&game.build_scene(1.0), ui_frame, game.display().size)?;
        Ok(save_image(path, &image)?)
    }

    /// Draws a frame offscreen and discards it. As with a window, the GPU may lag by one frame.
    pub(super) fn draw_lockstep_frame(&mut self, game: &mut impl Game) -> Result<(), RunError> {
        let lockstep_state = self.lockstep_state.take();
        let (renderer, ui_frame) = self.prepare_frame(game)?;
        let (target, mut profiler) = match lockstep_state {
            Some(lockstep_state) => lockstep_state,
            None => {
                (renderer.create_offscreen_target(game.display().size)?, FrameProfiler::start())
            }
        };
        renderer.enable_warm_up();
        let scene = trace_span!("scene").in_scope(|| game.build_scene(1.0));
        trace_span!("wait for GPU").in_scope(|| renderer.wait_for_frame())?;
        trace_span!("render").in_scope(|| renderer.draw(&scene, ui_frame, &target))?;
        profiler.end_frame(renderer, game);
        self.lockstep_state = Some((target, profiler));
        Ok(())
    }
}

/// Thumbnails are optional, so a failure is only logged as a warning.
pub(super) fn save_thumbnail(renderer: &mut Renderer, game: &impl Game, path: &Path) {
    let mut save = || -> Result<(), RunError> {
        renderer.set_quality(game.display().quality, THUMBNAIL_SCALE)?;
        let image = renderer.capture(&game.build_scene(1.0), UiFrame::default(), THUMBNAIL_SIZE)?;
        Ok(save_image(path, &image)?)
    };
    if let Err(error) = save() {
        log::warn!("a thumbnail was not saved: {error}");
    }
}
