//! State and input handling of the controls tab.

mod table;

use black_eye_common::controls::{Bindings, Button, Device, InputContext, RebindResult};
use black_eye_common::services::Services;
use black_eye_common::ui::{self, CLICK_SOUND, REJECT_SOUND, cycle_value};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_core::input::{Control, Input, KeyCode, PadButton};

use super::rows;

/// The control that cancels rebinding, indexed by [`Device`].
const CANCEL_CONTROLS: [Control; 2] =
    [Control::Key(KeyCode::Escape), Control::Pad(PadButton::Start)];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    InputContext,
    Button(Button),
    Reset,
}

#[derive(Clone, Copy, PartialEq)]
enum RebindingState {
    Browsing,
    AwaitingControl(Button),
    Bound(Button, Control, RebindResult),
    /// Reset has been pressed once and awaits confirmation.
    ConfirmingReset,
    Reset,
}

pub(super) struct RebindingTab {
    input_context: InputContext,
    /// The selected column.
    pub device: Device,
    state: RebindingState,
    /// Index of the first visible button.
    first_visible_index: usize,
    /// The row that was last scrolled into view. The wheel may have scrolled it out since.
    last_scrolled_to_row: Option<usize>,
    /// Accumulated scroll distance in UI points, less than one line.
    scroll_remainder: f32,
}

impl RebindingTab {
    pub(super) fn new(input_context: InputContext) -> Self {
        Self {
            input_context,
            device: Device::Keys,
            state: RebindingState::Browsing,
            first_visible_index: 0,
            last_scrolled_to_row: None,
            scroll_remainder: 0.0,
        }
    }

    fn list_buttons(&self, bindings: &Bindings) -> Vec<Button> {
        let mut buttons = Vec::from_iter(bindings.keymap(self.input_context).buttons());
        buttons.sort();
        buttons
    }

    pub(super) fn row_count(&self, bindings: &Bindings) -> usize {
        self.list_buttons(bindings).len() + 2
    }

    fn row_at(&self, index: usize, bindings: &Bindings) -> Row {
        let Some(button_index) = index.checked_sub(1) else { return Row::InputContext };
        self.list_buttons(bindings)
            .get(button_index)
            .map_or(Row::Reset, |&button| Row::Button(button))
    }

    /// Call when the cursor leaves its row.
    pub(super) fn clear_state(&mut self) {
        self.state = RebindingState::Browsing;
    }

    pub(super) fn press(&mut self, index: usize, button: Button, bindings: &mut Bindings) {
        match (self.row_at(index, bindings), button, rows::get_adjustment_step(button)) {
            (Row::InputContext, _, Some(step)) => {
                (self.input_context, self.first_visible_index) =
                    (cycle_value(&InputContext::ALL, self.input_context, step), 0)
            }
            (Row::Button(target_button), Button::Confirm, _) => {
                self.state = RebindingState::AwaitingControl(target_button)
            }
            (Row::Button(_), _, Some(step)) => {
                self.device = cycle_value(&Device::ALL, self.device, step)
            }
            (Row::Reset, Button::Confirm, _) if self.state == RebindingState::ConfirmingReset => {
                bindings.reset(self.input_context);
                self.state = RebindingState::Reset;
            }
            (Row::Reset, Button::Confirm, _) => self.state = RebindingState::ConfirmingReset,
            _ => {}
        }
    }

    /// A press on the other device also cancels, because the player may not have the selected
    /// device.
    pub(super) fn intercept(&mut self, input: Input, services: &mut Services) -> bool {
        let (RebindingState::AwaitingControl(button), Input::Pressed(control)) =
            (self.state, input)
        else {
            return false;
        };
        self.state = RebindingState::Browsing;
        if Device::from_control(control) == self.device && !CANCEL_CONTROLS.contains(&control) {
            let result = services.bindings.rebind(self.input_context, button, control);
            let is_rejected =
                matches!(result, RebindResult::RequiredBy(_) | RebindResult::Reserved);
            services.audio.play(
                if is_rejected { REJECT_SOUND } else { CLICK_SOUND },
                PlaybackParams::DEFAULT,
            );
            self.state = RebindingState::Bound(button, control, result);
        }
        true
    }

    /// An input context may override a button's label.
    fn format_label(&self, button: Button, text: &Localization) -> String {
        if let Button::Ability(number) = button {
            return text.format_with_arg("button-Ability", "number", number);
        }
        let context_label = text.try_get(&format!("button-{}-{button}", self.input_context));
        context_label.unwrap_or_else(|| text.get(&format!("button-{button}")))
    }

    /// While awaiting a control, returns the prompt and the cancel hint.
    pub(super) fn format_prompt(&self, services: &Services) -> Option<[String; 2]> {
        let (RebindingState::AwaitingControl(button), text) = (self.state, &services.text) else {
            return None;
        };
        let cancel_control = CANCEL_CONTROLS[services.bindings.hint_context.1 as usize];
        Some([
            text.format_with_arg(
                &format!("rebind-ask-{}", self.device),
                "button",
                self.format_label(button, text),
            ),
            text.format_with_arg(
                "rebind-way-out",
                "control",
                ui::format_control_name(cancel_control, text),
            ),
        ])
    }

    pub(super) fn format_note(&self, index: Option<usize>, services: &Services) -> String {
        let text = &services.text;
        match (self.state, index.map(|index| self.row_at(index, &services.bindings))) {
            (RebindingState::Bound(button, control, result), _) => {
                self.format_rebind_result(button, control, result, text)
            }
            (RebindingState::ConfirmingReset, _) => text.get("rebind-reset-doubt"),
            (RebindingState::Reset, _) => text.get("rebind-reset-done"),
            (_, Some(Row::Button(_))) => text.get("rebind-note"),
            (_, Some(Row::Reset)) => text.get("rebind-reset-note"),
            (_, Some(Row::InputContext) | None) => text.get("rebind-layout-note"),
        }
    }

    fn format_rebind_result(
        &self,
        button: Button,
        control: Control,
        result: RebindResult,
        text: &Localization,
    ) -> String {
        let (id, other, replacement) = match result {
            RebindResult::Assigned => ("rebound-freely", button, control),
            RebindResult::TakenFrom(other) => ("rebound-taken", other, control),
            RebindResult::Swapped(other, replacement) => ("rebound-swapped", other, replacement),
            RebindResult::RequiredBy(other) => ("rebound-needed", other, control),
            RebindResult::Reserved => ("rebound-reserved", button, control),
        };
        let arguments = [
            ("button", self.format_label(button, text)),
            ("other", self.format_label(other, text)),
            ("control", ui::format_control_name(control, text)),
            ("given", ui::format_control_name(replacement, text)),
        ];
        text.format_with_args(id, arguments.map(|(name, value)| (name, value.into())))
    }
}
