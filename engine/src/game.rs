//! The interface between the engine and a game.

use std::path::PathBuf;

use black_eye_content::FileError;
use black_eye_core::display::{AdapterName, DisplayConfig};
use black_eye_core::input::Input;
use black_eye_core::profile::FrameProfile;
use black_eye_core::scene::Scene;
use black_eye_render::Shaders;

/// The interface through which the engine drives a game.
pub trait Game {
    /// The window title.
    fn title(&self) -> String;

    fn window_identity(&self) -> Option<WindowIdentity> {
        None
    }

    /// Polled every frame. Changes are applied to the window.
    fn display(&self) -> DisplayConfig;

    /// Sets fonts and style. Called once per egui context.
    fn configure_ui(&self, context: &egui::Context);

    fn handle_input(&mut self, input: Input);

    /// Advances the simulation by one fixed timestep of [`black_eye_core::TICK`] seconds.
    fn tick(&mut self);

    /// `interpolation_alpha` is the frame's position between the previous tick (0) and the latest
    /// tick (1).
    fn build_scene(&self, interpolation_alpha: f32) -> Scene;

    fn draw_ui(&mut self, ui: &mut egui::Ui, interpolation_alpha: f32);

    /// Receives the profile of each frame drawn in a window or in lockstep.
    fn on_frame_drawn(&mut self, _profile: FrameProfile) {}

    /// Whether exactly one frame is drawn per tick, regardless of real time, even when headless.
    fn is_in_lockstep(&self) -> bool {
        false
    }

    fn handle_graphics_event(&mut self, _event: GraphicsEvent) {}

    /// Polled after each frame that the window presents, before any thumbnail is drawn.
    fn take_injected_gpu_failure(&mut self) -> Option<InjectedGpuFailure> {
        None
    }

    /// Whether to hide the pointer and send its motion as [`Input::MouseMotion`].
    fn requests_pointer_grab(&self) -> bool;

    /// Called before each tick and once at exit, so that the game can inject scripted input.
    fn pre_tick(&mut self) {}

    /// Polled after [`Self::pre_tick`] until it returns `None`.
    fn next_screenshot(&mut self) -> Option<PathBuf>;

    /// Returns the output path for a thumbnail of the next frame's scene. Ignored if no GPU is
    /// open.
    fn next_thumbnail(&mut self) -> Option<PathBuf> {
        None
    }

    fn is_finished(&self) -> bool;

    /// Waits for background writes. Called when the OS may end the process before
    /// [`run_in_window`](crate::run_in_window) returns.
    fn flush_pending_writes(&mut self) {}

    /// For a game that overrides shaders or hot reloads models.
    fn resource_generation(&self) -> Option<ResourceGeneration> {
        None
    }

    /// Called if the latest generation's shaders fail to compile. The last valid ones stay in use.
    fn on_shader_error(&mut self, _fault: FileError) {}
}

/// Identifies the application to the desktop environment.
pub struct WindowIdentity {
    /// The name of the desktop entry.
    pub id: &'static str,
    pub icon: image::RgbaImage,
}

/// The current version of a game's shaders and models.
pub struct ResourceGeneration {
    /// 0 with the built-in shaders. Incremented on each change of shaders or models.
    pub number: u32,
    pub shaders: Shaders,
}

/// What a window reports to its [`Game`] about the GPU.
#[derive(Clone, Copy, Debug)]
pub enum GraphicsEvent<'a> {
    /// A device has been created on `active`. `available` lists, once each, the adapters that can
    /// present to the window.
    AdapterOpened { active: AdapterName, available: &'a [AdapterName] },
    /// `adapter` has finished its first frame with `display`.
    DisplayVerified { display: DisplayConfig, adapter: AdapterName },
    /// The GPU is out of memory. To continue on it, return `reduced` from [`Game::display`].
    OutOfMemory { reduced: DisplayConfig },
    /// The adapter is a software renderer and no quality is selected, so the scene is drawn on low
    /// quality, with its render scale multiplied by `scale_factor`.
    SoftwareFallback { scale_factor: f32 },
}

/// A failure that a [`Game`] can inject into its window, to test recovery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InjectedGpuFailure {
    DeviceLoss,
    OutOfMemory,
    SurfaceError,
}
