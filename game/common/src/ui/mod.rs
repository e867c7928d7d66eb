//! UI widgets and theme shared by all screens.
//!
//! Sizes are in points, on a virtual screen of at least 1280×720 that the engine scales to the
//! window.

pub mod callouts;
mod combat_log;
mod control_hints;
mod key_caps;
mod list;
mod menu_page;
mod name_entry;
mod results;
mod rich_text;
pub mod theme;
mod toasts;

use black_eye_core::scene::Camera;
use egui::{Pos2, Rect};
use glam::{Vec2, Vec3};

pub use combat_log::CombatLog;
pub use control_hints::{ActionTile, HeldItemKind, draw_controls, draw_key_row, draw_prompt};
pub use key_caps::{draw_key_cap, draw_key_caps, format_control_name};
pub use list::{
    ListItem, PointerResult, compute_list_height, cycle_value, draw_list, draw_note, draw_notes,
    step_cursor,
};
pub use menu_page::MenuPage;
pub use name_entry::{NameEntry, NameEntryResult};
pub use results::{Results, ResultsTable};
pub use rich_text::RichText;
pub use theme::install_fonts;
pub use toasts::Toasts;

/// Sound names for confirming, moving the cursor, and rejecting a choice.
pub const CLICK_SOUND: &str = "click";
pub const CURSOR_SOUND: &str = "cursor";
pub const REJECT_SOUND: &str = "refuse";

/// Projects a world `position` to the screen. Returns `None` behind the camera.
pub fn world_to_screen(camera: Camera, screen: Rect, position: Vec3) -> Option<Pos2> {
    let point = camera.world_to_screen(position, Vec2::new(screen.width(), screen.height()))?;
    Some(screen.min + egui::vec2(point.x, point.y))
}

/// Formats `number` with a plus sign or a Unicode minus sign.
pub fn format_signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}
