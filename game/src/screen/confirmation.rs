//! A modal confirmation dialog for irreversible actions.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, PARCHMENT, WOOD};
use black_eye_common::ui::{CURSOR_SOUND, PointerResult};
use black_eye_core::audio::PlaybackParams;
use egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use super::{Screen, ScreenRequest};

const WIDTH: f32 = 560.0;
const PADDING: f32 = 28.0;
const TITLE_HEIGHT: f32 = 48.0;
const BUTTON_HEIGHT: f32 = 46.0;

pub(crate) struct ConfirmationDialog {
    /// Fluent id of the question. `-note`, `-no` and `-yes` are appended for the other texts.
    message_id: &'static str,
    on_accept: ScreenRequest,
    on_cancel: ScreenRequest,
    /// Initially `false`, so that an accidental key press loses nothing.
    is_accept_selected: bool,
}

impl ConfirmationDialog {
    pub(crate) fn new(
        message_id: &'static str,
        on_accept: ScreenRequest,
        on_cancel: ScreenRequest,
    ) -> Self {
        Self { message_id, on_accept, on_cancel, is_accept_selected: false }
    }
}

impl Screen for ConfirmationDialog {
    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest> {
        match button {
            Button::Confirm if self.is_accept_selected => return Some(self.on_accept.clone()),
            Button::Confirm | Button::Cancel | Button::Pause => {
                return Some(self.on_cancel.clone());
            }
            Button::Left | Button::Right => self.is_accept_selected = button == Button::Right,
            _ => return None,
        }
        services.audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
        None
    }

    fn draw(&mut self, ui: &Ui, services: &mut Services) -> Option<ScreenRequest> {
        let (painter, text, id) = (ui.painter(), &services.text, self.message_id);
        let inner_width = WIDTH - 2.0 * PADDING;
        let note = painter.layout(
            text.get(&format!("{id}-note")),
            theme::regular_font(17.0),
            PARCHMENT,
            inner_width,
        );
        let height = TITLE_HEIGHT + note.size().y + BUTTON_HEIGHT + 3.0 * PADDING;
        let panel = Rect::from_center_size(ui.max_rect().center(), vec2(WIDTH, height));
        let inner = panel.shrink(PADDING);
        painter.rect_filled(ui.max_rect(), 0, Color32::from_black_alpha(150));
        theme::draw_panel(painter, panel, WOOD);
        let title = text.get(id);
        let font = theme::fit_font(painter, &title, theme::bold_font(26.0), inner_width);
        theme::draw_outlined_text(
            painter,
            inner.center_top(),
            Align2::CENTER_TOP,
            &title,
            font,
            BRASS,
        );
        painter.galley(
            inner.center_top() + vec2(-note.size().x / 2.0, TITLE_HEIGHT),
            note,
            PARCHMENT,
        );

        let row = inner.with_min_y(inner.bottom() - BUTTON_HEIGHT);
        let (left, right) = row.split_left_right_at_fraction(0.5);
        let mut press = None;
        for (rect, suffix, is_accept) in [(left, "no", false), (right, "yes", true)] {
            let rect = rect.shrink2(vec2(4.0, 0.0));
            let label = text.get(&format!("{id}-{suffix}"));
            theme::draw_button(painter, rect, &label, is_accept == self.is_accept_selected);
            let response = ui.interact(rect, ui.scope_id().with(suffix), Sense::CLICK);
            if let Some(pointer_result) = PointerResult::from_response(ui, response, 0) {
                (self.is_accept_selected, press) = (is_accept, pointer_result.press);
            }
        }
        self.press(press?, services)
    }
}
