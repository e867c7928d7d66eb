//! The UI layers over the session, from bottom to top: a menu, a screen and toasts.

use black_eye_common::ui::{MenuPage, Toasts};
use black_eye_core::Localization;

use crate::menu::Menu;
use crate::screen::Screen;

/// Height in UI points that a fight's HUD occupies at the top of the screen.
const TOAST_TOP_OFFSET: f32 = 140.0;

#[derive(Default)]
pub(super) struct ScreenStack {
    /// `None` during gameplay.
    pub menu: Option<Menu>,
    /// Drawn in place of the menu that opened it.
    pub screen: Option<Box<dyn Screen>>,
    pub toasts: Toasts,
}

impl ScreenStack {
    pub(super) fn show(&mut self, screen: impl Screen + 'static) {
        self.screen = Some(Box::new(screen));
    }

    /// Whether a menu or a screen receives input in place of the session.
    pub(super) fn has_focus(&self) -> bool {
        self.menu.is_some() || self.screen.is_some()
    }

    /// Returns the page at which the menu was opened, or `None` if there is no menu.
    pub(super) fn get_root_page(&self) -> Option<MenuPage> {
        self.menu.as_ref().map(Menu::root)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.get_root_page() == Some(MenuPage::Paused)
    }

    /// Returns 1.0 while paused, because there is no next tick to interpolate towards.
    pub(super) fn effective_interpolation_alpha(&self, interpolation_alpha: f32) -> f32 {
        if self.is_paused() { 1.0 } else { interpolation_alpha }
    }

    /// Logs `error`, and shows it as the `cause` argument of the message `message_id`.
    pub(super) fn report_error(
        &mut self,
        message_id: &str,
        error: &anyhow::Error,
        text: &Localization,
    ) {
        log::warn!("{error:#}");
        self.toasts.post(text.format_with_arg(message_id, "cause", format!("{error:#}")));
    }

    pub(super) fn draw_toasts(&mut self, ui: &egui::Ui) {
        let top_offset = if self.menu.is_some() { 0.0 } else { TOAST_TOP_OFFSET };
        self.toasts.draw(ui, egui::Align2::CENTER_TOP, top_offset);
    }
}
