//! A full screen that a menu opens, such as the settings or the save list.

mod confirmation;

use std::path::PathBuf;

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_core::input::Input;

pub(crate) use confirmation::ConfirmationDialog;

/// A request from a screen to the application.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScreenRequest {
    Close,
    /// Closes the menu too, and resumes play.
    Resume,
    WatchReplay(PathBuf),
    Load(PathBuf),
    /// Saves under this name.
    Save(String),
}

pub(crate) trait Screen {
    /// Receives raw input before it is mapped to buttons. Returns whether it consumed the input.
    fn intercept(&mut self, _input: Input, _services: &mut Services) -> bool {
        false
    }
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }
    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest>;
    fn draw(&mut self, ui: &egui::Ui, services: &mut Services) -> Option<ScreenRequest>;
}
