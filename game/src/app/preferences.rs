//! Opens the settings screen and applies changes made there.

use black_eye_common::controls::InputContext;
use black_eye_common::services::Services;
use black_eye_common::ui::Toasts;
use black_eye_engine::GraphicsEvent;
use black_eye_rules::Difficulty;

use super::ScreenStack;
use crate::settings::{SettingsScreen, SettingsStore};

pub(super) struct Preferences {
    pub settings_store: SettingsStore,
    /// Whether the open screen is the first-start welcome screen.
    pub is_welcome_shown: bool,
}

impl Preferences {
    /// Creates the settings screen, with the controls of `input_context` selected.
    pub(super) fn create_screen(&self, input_context: InputContext) -> SettingsScreen {
        SettingsScreen::new(input_context, self.settings_store.adapters.clone())
    }

    /// Returns the difficulty setting if it has changed since the settings were last stored.
    pub(super) fn get_changed_difficulty(&self, services: &Services) -> Option<Difficulty> {
        let difficulty = services.settings.difficulty;
        (difficulty != self.settings_store.last_synced_settings().difficulty).then_some(difficulty)
    }

    pub(super) fn apply_graphics_event(
        &mut self,
        event: GraphicsEvent,
        services: &mut Services,
        toasts: &mut Toasts,
    ) {
        let (text, settings) = (&services.text, &mut services.settings);
        match event {
            GraphicsEvent::AdapterOpened { active, available } => {
                self.settings_store.adapters = available.to_vec();
                if settings.adapter.is_some_and(|selected| selected != active) {
                    toasts.post(text.format_with_arg(
                        "graphics-other-adapter",
                        "name",
                        active.to_string(),
                    ));
                }
            }
            GraphicsEvent::DisplayVerified { display, adapter } => {
                self.settings_store.record_verified_display(display, adapter)
            }
            GraphicsEvent::OutOfMemory { reduced } => {
                *settings = settings.with_display(reduced);
                toasts.post(text.get("graphics-out-of-memory"));
            }
            GraphicsEvent::SoftwareFallback { scale_factor } => {
                let scale = (scale_factor * settings.render_scale * 100.0).round();
                log::info!("no GPU: drawing on low quality at {scale}%");
                toasts.post(text.format_with_arg("no-gpu", "scale", scale));
            }
        }
    }

    pub(super) fn sync_preferences(&mut self, services: &mut Services, screens: &mut ScreenStack) {
        self.settings_store.save_changes(services);
        // The settings file's existence records that the welcome screen has been shown.
        if self.is_welcome_shown && screens.screen.is_none() {
            self.is_welcome_shown = false;
            self.settings_store.store_settings(services);
        }
        while let Some(notice) = self.settings_store.take_notice() {
            screens.toasts.post(services.text.format_with_arg(
                notice.message_id,
                "cause",
                notice.cause,
            ));
        }
    }
}
