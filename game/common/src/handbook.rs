//! The formatted content blocks of a handbook page.

use black_eye_core::Localization;
use egui::Color32;

pub enum Block {
    /// In the markup of [`RichText`](crate::ui::RichText).
    Paragraph(String),
    Entry(Entry),
    /// The first row is the header, and the first cell of each row is its label.
    Table(Vec<Vec<Cell>>),
    /// Drawn side by side.
    Diagrams(Vec<HexDiagram>),
}

/// One item of a list.
#[derive(Default)]
pub struct Entry {
    pub name: String,
    /// Right-aligned text.
    pub detail: String,
    pub facts: Vec<String>,
    /// A description, drawn below `facts`.
    pub note: Option<String>,
}

pub struct Cell {
    pub text: String,
    /// Background color.
    pub tint: Option<Color32>,
}

impl From<String> for Cell {
    fn from(label_text: String) -> Self {
        Self { text: label_text, tint: None }
    }
}

/// A diagram of a small hex area.
pub struct HexDiagram {
    pub caption: String,
    /// Each hex's center (neighbors are 1 apart), whether it is shaded, and its symbol.
    pub hexes: Vec<(egui::Vec2, bool, &'static str)>,
}

/// Formats `number` with at most 2 decimal places and the language's decimal separator.
pub fn format_number(number: impl Into<f64>, text: &Localization) -> String {
    let rounded = (number.into() * 100.0).round() / 100.0;
    rounded.to_string().replace('.', &text.get("handbook-decimal-mark")).replace('-', "−")
}
