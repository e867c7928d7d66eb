//! The event loop of a game in a window.

use black_eye_core::input::Input;
use black_eye_render::Shaders;
use glam::Vec2;
use tracing::trace_span;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::error::RunError;
use crate::event_loop::create_event_loop;
use crate::game::Game;
use crate::gamepads::Gamepads;
use crate::input::convert_button_event;
use crate::offscreen::OffscreenRenderer;
use crate::shutdown::{SIGNAL_POLL_INTERVAL, Shutdown, install_signal_handlers};
use crate::window_context::WindowContext;

/// Runs until the game finishes or the window is closed.
pub fn run_in_window(game: &mut impl Game, built_in_shaders: &Shaders) -> Result<(), RunError> {
    let event_loop = create_event_loop()?;
    install_signal_handlers();
    let mut runner = Runner::new(game, built_in_shaders);
    event_loop.run_app(&mut runner).map_err(|error| RunError::Window(error.to_string()))?;
    runner.result.unwrap_or(Ok(()))
}

struct Runner<'a, G> {
    game: &'a mut G,
    built_in_shaders: Shaders,
    gamepads: Gamepads,
    offscreen: OffscreenRenderer,
    window_context: Option<WindowContext>,
    shutdown: Shutdown,
    /// `None` until the run has ended.
    result: Option<Result<(), RunError>>,
}

impl<'a, G: Game> Runner<'a, G> {
    fn new(game: &'a mut G, built_in_shaders: &Shaders) -> Self {
        Self {
            game,
            built_in_shaders: built_in_shaders.clone(),
            gamepads: Gamepads::open(),
            offscreen: OffscreenRenderer::new(built_in_shaders),
            window_context: None,
            shutdown: Shutdown::default(),
            result: None,
        }
    }

    fn run_frame(&mut self) -> Result<(), RunError> {
        let Some(context) = &mut self.window_context else { return Ok(()) };
        // Unlike keyboard events, gamepad events also reach unfocused windows.
        for input in self.gamepads.poll().into_iter().filter(|_| context.is_focused) {
            self.game.handle_input(input);
        }
        let tick_count = if self.game.is_in_lockstep() { 1 } else { context.advance_timestep() };
        for _ in 0..tick_count {
            if !self.offscreen.process_screenshot_requests(self.game)? {
                return Ok(());
            }
            trace_span!("tick").in_scope(|| self.game.tick());
        }
        Ok(context.draw(self.game)?)
    }

    /// Saves pending screenshots. Sets `result` if that fails or the game has finished.
    fn poll_game(&mut self) {
        match self.offscreen.process_screenshot_requests(self.game) {
            Ok(true) => {}
            Ok(false) => {
                if let Some(context) = &mut self.window_context {
                    context.save_thumbnails(self.game);
                }
                self.finish(Ok(()));
            }
            Err(error) => self.finish(Err(error)),
        }
    }

    fn finish(&mut self, result: Result<(), RunError>) {
        self.result = Some(result);
        self.window_context = None;
    }

    /// On Cmd+Q or logout, macOS sends no close request and ends the process when this returns.
    fn handle_loop_exit(&mut self) {
        if self.result.is_none() {
            self.shutdown.close_game(self.game);
            self.poll_game();
            self.game.flush_pending_writes();
        }
    }
}

impl<G: Game> ApplicationHandler for Runner<'_, G> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window_context.is_none() && self.result.is_none() {
            match WindowContext::open(event_loop, &self.built_in_shaders, self.game) {
                Ok(context) => self.window_context = Some(context),
                Err(error) => self.finish(Err(error)),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(context) = &mut self.window_context else { return };
        context.handle_window_event(&event);
        match event {
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.run_frame() {
                    self.finish(Err(error));
                }
            }
            WindowEvent::CloseRequested => self.shutdown.close_game(self.game),
            WindowEvent::Focused(focused) => {
                if std::mem::replace(&mut context.is_focused, focused) && !focused {
                    self.game.handle_input(Input::FocusLost);
                }
            }
            _ => {
                if let Some(input) = convert_button_event(&event) {
                    self.game.handle_input(input);
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (right, down) } = event
            && let Some(context) = &mut self.window_context
            && let Some(counts) =
                context.pointer.convert_motion(device, Vec2::new(right as f32, down as f32))
        {
            self.game.handle_input(Input::MouseMotion(counts));
        }
    }

    /// A hidden window may receive no redraw events, which pauses the game.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(context) = &self.window_context {
            context.request_redraw();
            self.shutdown.poll_signals(self.game);
            self.poll_game();
        }
        if self.result.is_some() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::wait_duration(SIGNAL_POLL_INTERVAL));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.handle_loop_exit();
    }
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use black_eye_core::display::DisplayConfig;
    use black_eye_core::scene::Scene;
    use black_eye_render::GpuError;
    use glam::UVec2;

    use super::*;

    /// Records the calls that it receives, and never ends in response to them.
    #[derive(Default)]
    struct FakeGame {
        calls: Vec<String>,
        is_finished: bool,
    }

    impl Game for FakeGame {
        fn title(&self) -> String {
            String::new()
        }

        fn display(&self) -> DisplayConfig {
            DisplayConfig::windowed(UVec2::ONE, None)
        }

        fn configure_ui(&self, _: &egui::Context) {}

        fn handle_input(&mut self, input: Input) {
            self.calls.push(format!("{input:?}"));
        }

        fn tick(&mut self) {}

        fn build_scene(&self, _: f32) -> Scene {
            Scene::default()
        }

        fn draw_ui(&mut self, _: &mut egui::Ui, _: f32) {}

        fn requests_pointer_grab(&self) -> bool {
            false
        }

        fn next_screenshot(&mut self) -> Option<PathBuf> {
            None
        }

        fn is_finished(&self) -> bool {
            self.is_finished
        }

        fn flush_pending_writes(&mut self) {
            self.calls.push("flush".into());
        }
    }

    #[test]
    fn loop_exit_without_close_request_closes_and_flushes_game() {
        let mut game = FakeGame::default();
        Runner::new(&mut game, &Shaders::from_repository()).handle_loop_exit();
        assert_eq!(game.calls, ["Close", "flush"]);
    }

    #[test]
    fn close_is_sent_once_for_repeated_requests() {
        let mut game = FakeGame::default();
        let mut runner = Runner::new(&mut game, &Shaders::from_repository());
        runner.shutdown.close_game(runner.game);
        runner.shutdown.close_game(runner.game);
        runner.handle_loop_exit();
        assert_eq!(game.calls, ["Close", "flush"]);
    }

    #[test]
    fn close_is_not_sent_to_game_that_has_quit() {
        let mut game = FakeGame { is_finished: true, ..FakeGame::default() };
        Runner::new(&mut game, &Shaders::from_repository()).handle_loop_exit();
        assert_eq!(game.calls, ["flush"]);
    }

    #[test]
    fn loop_exit_after_failure_keeps_error() {
        let mut game = FakeGame::default();
        let mut runner = Runner::new(&mut game, &Shaders::from_repository());
        runner.finish(Err(GpuError::Lost.into()));
        runner.handle_loop_exit();
        assert!(matches!(runner.result, Some(Err(RunError::Gpu(GpuError::Lost)))));
        assert!(game.calls.is_empty());
    }
}
