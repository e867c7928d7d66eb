//! Buffers localized terminal output.

use std::fmt::Display;

use black_eye_core::Localization;
use black_eye_rules::duel::{BarKind, Bars, Color, LocalizedMessage, Stance};

pub(super) struct TextOutput<'t> {
    text: &'t Localization,
    buffer: String,
}

/// Creates a message that only the text game uses.
pub(super) fn create_terminal_message(key: impl Display) -> LocalizedMessage {
    LocalizedMessage::new(format_args!("terminal-{key}"))
}

impl<'t> TextOutput<'t> {
    pub(super) fn new(text: &'t Localization) -> Self {
        Self { text, buffer: String::new() }
    }

    pub(super) fn take_buffer(&mut self) -> String {
        std::mem::take(&mut self.buffer)
    }

    pub(super) fn localize(&self, message: &LocalizedMessage) -> String {
        message.format(&|key, arguments| self.text.format_with_args(key, arguments))
    }

    pub(super) fn write_line(&mut self, line: impl AsRef<str>) {
        self.buffer.extend([line.as_ref().trim_end(), "\n"]);
    }

    pub(super) fn write_message(&mut self, message: &LocalizedMessage) {
        self.write_line(self.localize(message));
    }

    pub(super) fn write_heading(&mut self, title: &LocalizedMessage) {
        self.write_line(format!("\n── {} ──", self.localize(title)));
    }

    /// Writes an indented table, with each column as wide as its widest cell.
    pub(super) fn write_table<const COLUMNS: usize>(&mut self, rows: &[[String; COLUMNS]]) {
        let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
        });
        for row in rows {
            let cells = row.iter().zip(widths).filter(|&(_, width)| width > 0);
            self.write_line(
                cells.map(|(cell, width)| format!("  {cell:width$}")).collect::<String>(),
            );
        }
    }

    /// Writes entries numbered from 1. An entry's further lines go below its first.
    pub(super) fn write_menu(&mut self, entries: impl IntoIterator<Item = Vec<LocalizedMessage>>) {
        let rows = entries.into_iter().zip(1..).flat_map(|(lines, number)| {
            let numbers =
                [format!("{number:2}")].into_iter().chain(std::iter::repeat(String::new()));
            numbers.zip(lines).map(|(number, line)| [number, self.localize(&line)])
        });
        self.write_table(&rows.collect::<Vec<_>>());
    }

    pub(super) fn format_bars(&self, bars: &Bars) -> String {
        let format_bar = |kind| {
            format!(
                "{} {}/{}",
                self.localize(&LocalizedMessage::from_variant("bar", kind)),
                bars[kind].current,
                bars[kind].normal
            )
        };
        BarKind::ALL.map(format_bar).join("  ")
    }

    pub(super) fn format_color(&self, color: Color) -> String {
        format!(
            "{} {}",
            color.glyph(),
            self.localize(&LocalizedMessage::from_variant("colour", color))
        )
    }

    pub(super) fn format_stance(&self, stance: Stance) -> String {
        format!(
            "{} {}",
            stance.color().glyph(),
            self.localize(&LocalizedMessage::from_variant("stance", stance))
        )
    }
}
