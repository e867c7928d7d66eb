//! The callbacks through which the engine's event loop drives the [`App`].

use std::path::PathBuf;

use black_eye_common::controls::InputContext;
use black_eye_common::ui;
use black_eye_core::display::DisplayConfig;
use black_eye_core::input::Input;
use black_eye_core::profile::FrameProfile;
use black_eye_core::scene::Scene;
use black_eye_engine::{Game, GraphicsEvent, InjectedGpuFailure};
use tracing::trace_span;

use super::App;
use crate::debug::DebugViewMode;
use crate::menu::{MenuValues, brawl_options};
use crate::replay;

impl Game for App {
    fn title(&self) -> String {
        self.services.text.get("title")
    }

    fn display(&self) -> DisplayConfig {
        self.services.settings.display()
    }

    fn configure_ui(&self, context: &egui::Context) {
        ui::install_fonts(context);
    }

    fn handle_input(&mut self, input: Input) {
        self.route_input(input);
    }

    fn tick(&mut self) {
        self.run_state.tick_count += 1;
        self.apply_held_input();
        self.screens.toasts.tick();
        self.tutorial.tick(&*self.sessions.current, &mut self.services);
        if self.screens.is_paused() {
            return self.services.audio.duck_music();
        }
        self.sessions.current.tick(self.screens.menu.is_some(), &mut self.services);
        self.saves.autosave_if_due(
            &mut *self.sessions.current,
            &self.services.text,
            &mut self.screens,
        );
        trace_span!("replay").in_scope(|| {
            self.replays.recorder.record_tick(&*self.sessions.current, &mut self.services)
        });
        if self.sessions.current.mode() == replay::MODE
            && self.sessions.current.results_page().is_some()
            && self.screens.menu.is_none()
        {
            self.leave_replay();
        }
        if let (None, Some(page)) = (&self.screens.menu, self.sessions.current.results_page()) {
            self.open_menu(Some(page));
        }
    }

    fn build_scene(&self, interpolation_alpha: f32) -> Scene {
        let mut scene = self.sessions.current.scene(
            self.screens.effective_interpolation_alpha(interpolation_alpha),
            self.services.settings,
        );
        scene.debug_view = self.debug_tools.debug_view.and_then(DebugViewMode::to_renderer_view);
        scene
    }

    fn draw_ui(&mut self, ui: &mut egui::Ui, interpolation_alpha: f32) {
        let (interpolation_alpha, text) = (
            self.screens.effective_interpolation_alpha(interpolation_alpha),
            &self.services.text.clone(),
        );
        self.services.bindings.hint_context.0 = self.sessions.current.input_context();
        if let Some(view) = self.debug_tools.debug_view {
            view.draw(
                ui,
                &self.build_scene(interpolation_alpha),
                self.sessions.current.debug_source(),
                text,
            );
        }
        if !self.screens.has_focus() {
            self.tutorial.draw_lesson(ui, &self.services);
        }
        self.sessions.current.draw_ui(
            ui,
            interpolation_alpha,
            self.screens.menu.is_some(),
            &mut self.services,
        );
        self.services.bindings.hint_context.0 = InputContext::Menus;
        if let Some(screen) = &mut self.screens.screen {
            if let Some(request) = screen.draw(ui, &mut self.services) {
                self.handle_request(request);
            }
        } else if let Some(menu) = &mut self.screens.menu {
            let menu_values = MenuValues {
                format_option: &|option| {
                    brawl_options::format_option(option, &self.sessions.config.brawl_setup, text)
                },
                goal_note: text
                    .get(&format!("goal-{}-note", self.sessions.config.brawl_setup.goal)),
                results: self.sessions.current.format_results(text),
            };
            if let Some(choice) = menu.draw(ui, text, &menu_values) {
                self.handle_choice(choice);
            }
            if self
                .screens
                .get_root_page()
                .is_some_and(|page| Some(page) == self.sessions.current.results_page())
            {
                self.tutorial.draw_advice(ui, &*self.sessions.current, &mut self.services);
            }
        }
        self.screens.draw_toasts(ui);
        self.debug_tools.profiler_overlay.draw(ui, text);
    }

    fn on_frame_drawn(&mut self, profile: FrameProfile) {
        self.debug_tools.profiler_overlay.record_frame(profile);
    }

    fn handle_graphics_event(&mut self, event: GraphicsEvent) {
        self.preferences.apply_graphics_event(event, &mut self.services, &mut self.screens.toasts);
    }

    fn take_injected_gpu_failure(&mut self) -> Option<InjectedGpuFailure> {
        self.script_runner.pending_gpu_error.take()
    }

    fn requests_pointer_grab(&self) -> bool {
        self.screens.menu.is_none() && self.sessions.current.requests_pointer_grab()
    }

    fn pre_tick(&mut self) {
        self.run_due_script_steps();
        if let Some(difficulty) = self.preferences.get_changed_difficulty(&self.services) {
            self.sessions.config.set_difficulty(difficulty);
        }
        self.preferences.sync_preferences(&mut self.services, &mut self.screens);
    }

    fn next_screenshot(&mut self) -> Option<PathBuf> {
        let is_over = self.is_finished();
        self.script_runner.take_screenshot_path(is_over)
    }

    fn next_thumbnail(&mut self) -> Option<PathBuf> {
        self.saves.pending_thumbnail.take()
    }

    fn is_finished(&self) -> bool {
        self.run_state.is_over(&*self.sessions.current)
    }

    fn flush_pending_writes(&mut self) {
        if let Err(error) = self.stop_recording() {
            log::error!("{error:#}");
        }
    }
}
