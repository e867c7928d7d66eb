//! The first-start screen: a gore warning, and the language and gore settings.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, INK, WOOD};
use black_eye_common::ui::{self, CLICK_SOUND, CURSOR_SOUND};
use black_eye_core::audio::PlaybackParams;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Rect, Ui, vec2};

use super::rows::{self, GAP, ROW_HEIGHT, SettingsRow};
use super::setting::Setting;
use crate::screen::{Screen, ScreenRequest};

const WELCOME_SETTINGS: [Setting; 2] = [Setting::Language, Setting::Gore];
const SIZE: egui::Vec2 = vec2(620.0, 366.0);
const PADDING: f32 = 26.0;

pub(crate) struct WelcomeScreen {
    /// The index after the last setting is the continue button.
    cursor: usize,
}

impl WelcomeScreen {
    pub(crate) fn new() -> Self {
        Self { cursor: WELCOME_SETTINGS.len() }
    }
}

impl Screen for WelcomeScreen {
    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest> {
        match (button, WELCOME_SETTINGS.get(self.cursor)) {
            (Button::Pause, _) | (Button::Confirm, None) => {
                services.audio.play(CLICK_SOUND, PlaybackParams::DEFAULT);
                return Some(ScreenRequest::Close);
            }
            (Button::Back | Button::Forward, _) => {
                self.cursor =
                    ui::step_cursor(self.cursor, WELCOME_SETTINGS.len() + 1, button == Button::Back)
            }
            (_, setting) => setting?.adjust(
                rows::get_adjustment_step(button)?,
                &mut services.settings,
                &services.text,
                &[],
            ),
        }
        services.audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
        None
    }

    fn draw(&mut self, ui: &Ui, services: &mut Services) -> Option<ScreenRequest> {
        let (painter, text) = (ui.painter(), &services.text.clone());
        painter.rect_filled(ui.max_rect(), 0, Color32::from_black_alpha(90));
        let card = Rect::from_center_size(ui.max_rect().center(), SIZE);
        theme::draw_panel(painter, card, WOOD);
        let (inner, heading) = (card.shrink(PADDING), text.get("welcome"));
        theme::draw_outlined_text(
            painter,
            inner.center_top(),
            Align2::CENTER_TOP,
            &heading,
            theme::bold_font(30.0),
            BRASS,
        );
        let warning_rect =
            Rect::from_min_size(inner.min + vec2(0.0, 52.0), vec2(inner.width(), 100.0));
        theme::draw_parchment(painter, warning_rect);
        let job = LayoutJob::simple(
            text.get("welcome-blood"),
            theme::regular_font(18.0),
            INK,
            warning_rect.width() - PADDING,
        );
        let layout = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
        painter.galley(warning_rect.center() - vec2(0.0, layout.size().y / 2.0), layout, INK);

        let mut pointer_result = None;
        for index in 0..=WELCOME_SETTINGS.len() {
            let top = inner.bottom()
                - ROW_HEIGHT
                - (WELCOME_SETTINGS.len() - index) as f32 * (ROW_HEIGHT + GAP);
            let rect = Rect::from_x_y_ranges(inner.x_range(), top..=top + ROW_HEIGHT);
            let settings_row = SettingsRow { rect, index, is_selected: index == self.cursor };
            pointer_result = pointer_result.or(match WELCOME_SETTINGS.get(index) {
                Some(&setting) => settings_row.draw_setting(ui, setting, services),
                None => settings_row.draw_button(ui, &text.get("welcome-go-on")),
            });
        }
        self.cursor = pointer_result?.index;
        self.press(pointer_result?.press?, services)
    }
}
