//! Routes player input to the active screen, menu or session.

use black_eye_common::controls::{Button, Device, InputContext};
use black_eye_common::ui::MenuPage;
use black_eye_core::TICK;
use black_eye_core::input::{Control, Input};
use black_eye_engine::Game;
use glam::Vec2;

use super::App;
use crate::saves::Slot;
use crate::script::ScriptStep;

impl App {
    pub(super) fn run_due_script_steps(&mut self) {
        while let Some(step) = self.script_runner.script.pop_due_step(self.run_state.tick_count) {
            match step {
                ScriptStep::Press(button) => self.press_button(button),
                ScriptStep::Release(button) => self.sessions.current.release(button),
                ScriptStep::Tap(button) => {
                    self.press_button(button);
                    self.sessions.current.release(button);
                }
                ScriptStep::Turn { right, up } => {
                    self.turn_view(Vec2::new(right.to_radians(), up.to_radians()))
                }
                ScriptStep::Down(control) => self.route_input(Input::Pressed(control)),
                ScriptStep::Up(control) => self.route_input(Input::Released(control)),
                ScriptStep::Hit(control) => {
                    self.route_input(Input::Pressed(control));
                    self.route_input(Input::Released(control));
                }
                ScriptStep::Tilt { stick, right, up } => {
                    self.route_input(Input::StickMoved(stick, Vec2::new(right, up)))
                }
                ScriptStep::Screenshot(path) => self.script_runner.queue_screenshot(path),
                ScriptStep::InjectFailure(failure) => self.script_runner.inject_failure(failure),
            }
        }
    }

    pub(super) fn route_input(&mut self, input: Input) {
        match input {
            Input::Pressed(control) => {
                self.services.bindings.hint_context.1 = Device::from_control(control)
            }
            Input::Released(control) => self
                .input_state
                .release(control)
                .into_iter()
                .for_each(|it| self.sessions.current.release(it)),
            _ => {}
        }
        if self
            .screens
            .screen
            .as_mut()
            .is_some_and(|screen| screen.intercept(input, &mut self.services))
        {
            return;
        }
        match input {
            Input::Pressed(control) => self.press_control(control),
            Input::Released(_) => {}
            Input::StickMoved(stick, deflection) => self
                .input_state
                .update_stick(stick, deflection)
                .into_iter()
                .for_each(|input| self.route_input(input)),
            Input::MouseMotion(mouse_delta) => self.turn_view(
                self.services.bindings.compute_mouse_rotation(mouse_delta, self.services.settings),
            ),
            Input::GamepadDisconnected if self.services.bindings.hint_context.1 != Device::Pad => {}
            Input::FocusLost | Input::GamepadDisconnected => {
                let held = std::mem::take(&mut self.input_state).release_all();
                for button in held {
                    self.sessions.current.release(button);
                }
                if self.requests_pointer_grab() {
                    self.open_menu(Some(MenuPage::Paused));
                }
            }
            Input::Close => self.quit(),
        }
    }

    fn press_control(&mut self, control: Control) {
        let input_context = self.input_context();
        let Some(button) = self.services.bindings.keymap(input_context).find_button(control) else {
            return;
        };
        let is_steering = Button::MOVEMENT.contains(&button) || Button::LOOK.contains(&button);
        // In first person, sticks are polled as analog axes every tick instead of acting as
        // buttons.
        if input_context.is_first_person() && is_steering && matches!(control, Control::Stick(..)) {
            return;
        }
        self.input_state.record_press(control, button, input_context);
        if !Button::LOOK.contains(&button) {
            self.press_button(button);
        }
    }

    fn press_button(&mut self, button: Button) {
        match (button, &mut self.screens.screen, &mut self.screens.menu) {
            (Button::Timings, ..) => self.debug_tools.toggle_timings(),
            (Button::DebugView, ..) => self.debug_tools.cycle_debug_view(),
            (Button::FullScreen, ..) => self.services.settings.full_screen ^= true,
            (_, Some(screen), _) => {
                if let Some(request) = screen.press(button, &mut self.services) {
                    self.handle_request(request);
                }
            }
            (Button::QuickSave, ..) => self.save(Slot::Quick),
            (Button::QuickLoad, ..) => self.quick_load(),
            (_, _, Some(menu)) => {
                if let Some(choice) = menu.press(button) {
                    self.handle_choice(choice);
                }
            }
            (Button::SkipLesson, ..) => self.tutorial.skip_lessons(),
            _ => {
                if !self.sessions.current.press(button, &mut self.services)
                    && button == Button::Pause
                {
                    self.open_menu(Some(MenuPage::Paused));
                }
            }
        }
    }

    /// Applies held buttons and stick deflection for one tick.
    pub(super) fn apply_held_input(&mut self) {
        let input_context = self.input_context();
        let repeated = self.input_state.tick(input_context);
        if input_context.is_first_person() {
            let (input_state, bindings) = (&self.input_state, &self.services.bindings);
            let keymap = bindings.keymap(input_context);
            let look = input_state.read_stick_axes(keymap, Button::LOOK)
                + input_state.read_key_axes(Button::LOOK);
            let speed = bindings
                .compute_stick_rotation_rate(look.clamp_length_max(1.0), self.services.settings);
            self.sessions
                .current
                .set_move_axis(input_state.read_stick_axes(keymap, Button::MOVEMENT));
            if speed != Vec2::ZERO {
                self.sessions.current.turn_over_tick(speed * TICK);
            }
            return;
        }
        self.sessions.current.set_move_axis(Vec2::ZERO);
        if let Some(button) = repeated {
            self.sessions.current.release(button);
            self.press_button(button);
        }
    }

    pub(super) fn input_context(&self) -> InputContext {
        if self.screens.has_focus() {
            InputContext::Menus
        } else {
            self.sessions.current.input_context()
        }
    }

    pub(super) fn turn_view(&mut self, radians: Vec2) {
        if self.screens.menu.is_none() {
            self.sessions.current.turn(radians);
        }
    }
}
