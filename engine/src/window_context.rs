//! An open window and its rendering state.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use black_eye_core::TICK;
use black_eye_core::display::DisplayConfig;
use black_eye_core::profile::take_spans;
use black_eye_render::{GpuError, Recovery, RecoveryAction, Shaders, UiFrame};
use glam::UVec2;
use tracing::trace_span;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, OwnedDisplayHandle};
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use crate::display::{compute_software_render_scale, fit_window_size};
use crate::error::RunError;
use crate::fixed_timestep::FixedTimestep;
use crate::frame_profiler::FrameProfiler;
use crate::game::{Game, GraphicsEvent, WindowIdentity};
use crate::graphics::Graphics;
use crate::offscreen::save_thumbnail;
use crate::pointer::PointerGrab;
use crate::renderer_sync::rebuild_renderer_if_stale;

/// Gives a resize or a change of video mode time to finish.
const SURFACE_RETRY_DELAY: Duration = Duration::from_millis(50);

pub(super) struct WindowContext {
    /// `None` only while it is being used or replaced, and after a fatal error.
    graphics: Option<Graphics>,
    recovery: Recovery,
    built_in_shaders: Shaders,
    window: Arc<Window>,
    display_handle: OwnedDisplayHandle,
    timestep: FixedTimestep,
    last_frame: Instant,
    profiler: FrameProfiler,
    core_count: usize,
    has_reported_fallback: bool,
    /// The configuration last applied to the window.
    display: DisplayConfig,
    title: String,
    pub is_focused: bool,
    pub pointer: PointerGrab,
    /// A thumbnail during which the GPU failed. It is tried once more after the restart.
    interrupted_thumbnail: Option<PathBuf>,
}

impl WindowContext {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        built_in_shaders: &Shaders,
        game: &mut impl Game,
    ) -> Result<Self, RunError> {
        let (title, display) = (game.title(), game.display());
        // Wayland has no primary monitor.
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_fullscreen(get_fullscreen_mode(display))
            .with_inner_size(get_window_size(game, monitor));
        let window = event_loop
            .create_window(game.window_identity().into_iter().fold(attributes, apply_identity))
            .map_err(|error| RunError::Window(error.to_string()))?;
        let mut context = Self {
            graphics: None,
            recovery: Recovery::default(),
            built_in_shaders: built_in_shaders.clone(),
            is_focused: window.has_focus(),
            window: Arc::new(window),
            display_handle: event_loop.owned_display_handle(),
            display,
            title,
            timestep: FixedTimestep::default(),
            last_frame: Instant::now(),
            profiler: FrameProfiler::start(),
            core_count: std::thread::available_parallelism().map_or(1, usize::from),
            has_reported_fallback: false,
            pointer: PointerGrab::new(event_loop),
            interrupted_thumbnail: None,
        };
        context.restart_gpu(game)?;
        Ok(context)
    }

    /// Wounds and stains are repainted from their CPU-side records.
    fn restart_gpu(&mut self, game: &mut impl Game) -> Result<(), GpuError> {
        self.graphics = None;
        let display_handle = self.display_handle.clone();
        self.graphics = Some(Graphics::open(
            &self.window,
            display_handle,
            &self.recovery,
            &self.built_in_shaders,
            game,
        )?);
        (self.last_frame, self.profiler) = (Instant::now(), FrameProfiler::start());
        Ok(())
    }

    pub(super) fn handle_window_event(&mut self, event: &WindowEvent) {
        if let Some(graphics) = &mut self.graphics {
            // Whether egui consumed the event is irrelevant: the game knows when a menu is open.
            let _ = graphics.egui.on_window_event(&self.window, event);
        }
    }

    pub(super) fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Returns the number of ticks due since the last call.
    pub(super) fn advance_timestep(&mut self) -> u32 {
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        self.timestep.advance(elapsed.as_secs_f32())
    }

    /// Applies only the settings that changed, so that the player can still resize the window
    /// manually.
    fn apply_window_settings(&mut self, game: &mut impl Game) -> Result<(), GpuError> {
        let (title, display) = (game.title(), game.display());
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        let previous = std::mem::replace(&mut self.display, display);
        if display.full_screen != previous.full_screen {
            self.window.set_fullscreen(get_fullscreen_mode(display));
            log::info!("full screen {}", if display.full_screen { "on" } else { "off" });
        }
        if !display.full_screen && (previous.full_screen || display.size != previous.size) {
            // The surface follows whatever size the desktop grants.
            let size = get_window_size(game, self.window.current_monitor());
            let _ = self.window.request_inner_size(size);
        }
        if display.adapter != previous.adapter {
            self.recovery = Recovery::default();
            self.restart_gpu(game)?;
        }
        Ok(())
    }

    pub(super) fn save_thumbnails(&mut self, game: &mut impl Game) {
        let Some(Graphics { renderer, .. }) = &mut self.graphics else { return };
        if let Some(path) = self.interrupted_thumbnail.take() {
            save_thumbnail(renderer, game, &path);
        }
        while let Some(path) = game.next_thumbnail() {
            save_thumbnail(renderer, game, &path);
            if renderer.gpu().check().is_err() {
                self.interrupted_thumbnail = Some(path);
            }
        }
    }

    /// On a software renderer with no quality selected, lowers the render scale to what the CPU
    /// sustains.
    fn apply_software_fallback(
        &mut self,
        graphics: &Graphics,
        game: &mut impl Game,
        size: UVec2,
    ) -> DisplayConfig {
        let mut display = self.display;
        // A lockstep benchmark must have the same workload on every machine.
        let is_automatic = display.quality.is_none() && !game.is_in_lockstep();
        if is_automatic && graphics.renderer.gpu().is_software() {
            let scale_factor = compute_software_render_scale(size, self.core_count);
            display.render_scale *= scale_factor;
            if !std::mem::replace(&mut self.has_reported_fallback, true) {
                game.handle_graphics_event(GraphicsEvent::SoftwareFallback { scale_factor });
            }
        }
        display
    }

    /// Fails only if no working adapter remains.
    pub(super) fn draw(&mut self, game: &mut impl Game) -> Result<(), GpuError> {
        self.apply_window_settings(game)?;
        self.pointer.update(&*self.window, self.is_focused && game.requests_pointer_grab());
        let Some(mut graphics) = self.graphics.take() else { return Ok(()) };
        let result = self.draw_frame(&mut graphics, game);
        let graphics = self.graphics.insert(graphics);
        let error = match result {
            Ok(is_presented) => {
                if is_presented {
                    self.save_thumbnails(game);
                }
                return Ok(());
            }
            Err(error) => error,
        };
        match self
            .recovery
            .record_failure(graphics.adapter, error, || graphics.reduce_display(game))
        {
            RecoveryAction::RecreateSurface => {
                std::thread::sleep(SURFACE_RETRY_DELAY);
                graphics.surface.recreate().or_else(|_| self.restart_gpu(game))
            }
            RecoveryAction::RestartGpu => self.restart_gpu(game),
        }
    }

    /// Returns whether a frame was presented.
    fn draw_frame(
        &mut self,
        graphics: &mut Graphics,
        game: &mut impl Game,
    ) -> Result<bool, GpuError> {
        let gpu = graphics.renderer.gpu();
        gpu.check()?;
        graphics.surface.set_vsync(self.display.vsync);
        let Some(target) = trace_span!("acquire").in_scope(|| graphics.surface.acquire(gpu))?
        else {
            // Without a present call, nothing else throttles the loop.
            std::thread::sleep(Duration::from_secs_f32(TICK));
            take_spans();
            return Ok(false);
        };
        let size = UVec2::new(target.texture.width(), target.texture.height());
        let display = self.apply_software_fallback(graphics, game, size);
        let Graphics { renderer, resource_generation, surface, egui, .. } = graphics;
        rebuild_renderer_if_stale(renderer, resource_generation, game, display)?;
        let context = egui.egui_ctx().clone();
        let zoom = display.pixels_per_point(size) / self.window.scale_factor() as f32;
        if zoom != context.zoom_factor() {
            context.set_zoom_factor(zoom);
            // The pointer position is in the old scale, so a stationary pointer would appear to
            // move and select a row.
            egui.egui_input_mut().events.push(egui::Event::PointerGone);
        }
        let interpolation_alpha =
            if game.is_in_lockstep() { 1.0 } else { self.timestep.interpolation_alpha() };
        let input = egui.take_egui_input(&self.window);
        let ui_frame = trace_span!("interface").in_scope(|| {
            UiFrame::new(
                &context,
                context.run_ui(input, |ui| game.draw_ui(ui, interpolation_alpha)),
            )
        });

        let scene = trace_span!("scene").in_scope(|| game.build_scene(interpolation_alpha));
        trace_span!("render").in_scope(|| renderer.draw(&scene, ui_frame, &target.texture))?;
        trace_span!("present").in_scope(|| surface.present(renderer.gpu(), target))?;
        self.profiler.end_frame(renderer, game);
        graphics.verify_display(self.display, game)?;
        self.recovery.record_presented_frame();
        if let Some(error) = game.take_injected_gpu_failure() {
            graphics.inject_failure(error);
        }
        Ok(true)
    }
}

fn apply_identity(attributes: WindowAttributes, identity: WindowIdentity) -> WindowAttributes {
    // X11 takes its class from the same name.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes,
        identity.id,
        "",
    );
    let (width, height) = identity.icon.dimensions();
    attributes.with_window_icon(Icon::from_rgba(identity.icon.into_raw(), width, height).ok())
}

fn get_fullscreen_mode(display: DisplayConfig) -> Option<Fullscreen> {
    display.full_screen.then_some(Fullscreen::Borderless(None))
}

fn get_window_size(game: &impl Game, monitor: Option<MonitorHandle>) -> LogicalSize<u32> {
    let mut size = game.display().size;
    // A lockstep benchmark must have the same workload on every machine.
    if let Some(monitor) = monitor.filter(|_| !game.is_in_lockstep()) {
        let monitor_size = UVec2::new(monitor.size().width, monitor.size().height);
        size = fit_window_size(size, monitor_size, monitor.scale_factor() as f32);
    }
    LogicalSize::new(size.x, size.y)
}
