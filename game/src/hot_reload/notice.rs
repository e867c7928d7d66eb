//! The on-screen notice that reports the result of a hot reload.

use std::time::{Duration, Instant};

use black_eye_common::ui::theme::{self, INK, MARGIN, RED};
use black_eye_core::Localization;
use egui::{Align2, Color32, FontId, Ui, vec2};

/// Applies to a notice without errors. One with errors stays until they are fixed.
const DISPLAY_DURATION: Duration = Duration::from_secs(4);
const MAX_ERRORS: usize = 5;
const MAX_ERROR_CHARS: usize = 400;
/// In UI points.
const MAX_WIDTH: f32 = 900.0;
const PADDING: egui::Vec2 = vec2(18.0, 12.0);
const GAP: f32 = 6.0;

#[derive(Clone, Copy, Debug, strum::Display, strum::VariantNames)]
pub(super) enum ReloadOutcome {
    /// The edit was applied without restarting the fight.
    Continued,
    Restarted,
    #[strum(serialize = "Refused")]
    Rejected,
}

pub(super) struct ReloadNotice {
    outcome: ReloadOutcome,
    errors: Vec<String>,
    posted_at: Instant,
}

impl ReloadNotice {
    /// `errors` has one error per line. Also logs them.
    pub(super) fn post(outcome: ReloadOutcome, errors: &impl ToString) -> Self {
        let errors = Vec::from_iter(errors.to_string().lines().map(str::to_owned));
        for error in errors.iter() {
            log::warn!("{error}");
        }
        log::info!("reload: {outcome}");
        Self { outcome, errors, posted_at: Instant::now() }
    }

    pub(super) fn draw(&self, ui: &Ui, text: &Localization) {
        if self.errors.is_empty() && self.posted_at.elapsed() > DISPLAY_DURATION {
            return;
        }
        let painter = ui.painter();
        let lay_out = |message, font, text_color: Color32| {
            painter.layout(message, font, text_color, MAX_WIDTH)
        };
        let text_color = if matches!(self.outcome, ReloadOutcome::Rejected) { RED } else { INK };
        let heading = text.get(&format!("reload-{}", self.outcome));
        let mut lines = vec![lay_out(heading, theme::bold_font(18.0), text_color)];
        for error in self.errors.iter().take(MAX_ERRORS) {
            let message = error.chars().take(MAX_ERROR_CHARS).collect();
            lines.push(lay_out(message, FontId::monospace(14.0), INK));
        }
        if let hidden_count @ 1.. = self.errors.len().saturating_sub(MAX_ERRORS) {
            lines.push(lay_out(
                text.format_with_arg("reload-more", "count", hidden_count),
                theme::regular_font(15.0),
                INK,
            ));
        }

        let size = lines.iter().fold(vec2(0.0, -GAP), |size, line| {
            vec2(size.x.max(line.size().x), size.y + GAP + line.size().y)
        });
        let top = ui.max_rect().shrink(MARGIN).center_top();
        let panel = Align2::CENTER_TOP.anchor_size(top, size + 2.0 * PADDING);
        theme::draw_parchment(painter, panel);
        let mut cursor = panel.min + PADDING;
        for line in lines {
            let height = line.size().y;
            painter.galley(cursor, line, INK);
            cursor.y += height + GAP;
        }
    }
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::assert_variant_messages;

    use super::*;

    #[test]
    fn every_variant_has_message() {
        assert_variant_messages::<ReloadOutcome>("reload-{}", &[]);
    }
}
