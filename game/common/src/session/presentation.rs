use black_eye_core::Localization;
use black_eye_core::scene::Scene;

use crate::debug::DebugSource;
use crate::services::Services;
use crate::settings::Settings;
use crate::ui::{CombatLog, MenuPage, Results};

/// The visible output of a session: its scene, its UI and its results.
pub trait SessionPresentation {
    fn scene(&self, interpolation_alpha: f32, settings: Settings) -> Scene;
    fn draw_ui(
        &mut self,
        ui: &egui::Ui,
        interpolation_alpha: f32,
        is_covered: bool,
        services: &mut Services,
    );
    fn log(&self) -> Option<&CombatLog> {
        None
    }
    /// `None` for sessions without physics.
    fn debug_source(&self) -> Option<&dyn DebugSource> {
        None
    }
    /// The page to show once the fight and its ending animation are over.
    fn results_page(&self) -> Option<MenuPage>;
    fn format_results(&self, text: &Localization) -> Option<Results>;
}
