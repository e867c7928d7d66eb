//! The hub's HUD: purse, markers, prompts, dialogue and menus.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{
    self, AMBER, BRASS, DARK_WOOD, GREEN, INK, MARGIN, PARCHMENT, WOOD,
};
use black_eye_common::ui::{self, draw_key_row, draw_list, draw_notes, draw_prompt};
use black_eye_core::Localization;
use egui::{Align2, Color32, Painter, Rect, Sense, Stroke, Ui, pos2, vec2};
use glam::Vec3;

use super::dialogue::TITLE_CARD_SECONDS;
use super::{DialogueStep, Hub, Interactable};
use crate::command::{HubCommand, HubMenu};
use crate::progress::Progress;
use crate::results_tables;

const SPEECH_SIZE: egui::Vec2 = vec2(900.0, 112.0);
const LIST_WIDTH: f32 = 380.0;
const TABLE_WIDTH: f32 = 400.0;
const GAP: f32 = 12.0;
/// Delay before a click advances, so that the click that opens a dialogue does not also close it.
const CLICK_DELAY_SECONDS: f32 = 0.3;

impl Hub {
    /// Returns the button that a mouse click maps to, if any.
    pub(crate) fn draw(
        &mut self,
        ui: &Ui,
        interpolation_alpha: f32,
        progress: &Progress,
        services: &Services,
    ) -> Option<Button> {
        let (painter, screen, text) = (ui.painter(), ui.max_rect(), &services.text);
        let background = ui.interact(screen, ui.scope_id().with("taproom"), Sense::CLICK);
        if let Some((speaker, id)) = self.current_line() {
            draw_speech(painter, screen, &text.get(&format!("name-{speaker}")), &text.get(id));
        }
        let (keys, clicked): (&[_], _) = match self.dialogue_queue.front() {
            Some(DialogueStep::TitleCard) => {
                self.draw_title_card(painter, screen, progress, text);
                (&[], background.clicked().then_some(Button::Confirm))
            }
            Some(DialogueStep::Line { .. }) => (
                &[(Button::Cancel, "hub-skip"), (Button::Confirm, "hub-next")],
                background.clicked().then_some(Button::Confirm),
            ),
            None if self.panel.is_some() => (
                &[(Button::Cancel, "hub-back"), (Button::Confirm, "hub-choose")],
                self.draw_panel(ui, progress, text),
            ),
            None => {
                self.draw_interactables(ui, interpolation_alpha, progress, services);
                (
                    &[
                        (Button::Forward, "control-walk"),
                        (Button::Log, "hub-slate"),
                        (Button::Pause, "control-pause"),
                    ],
                    None,
                )
            }
        };
        let shows_accounts =
            self.panel.as_ref().is_some_and(|it| !matches!(it.menu, HubMenu::Character(_)));
        if self.dialogue_queue.is_empty() && !shows_accounts {
            draw_purse(painter, screen, progress, text);
        }
        self.toasts.draw(ui, Align2::RIGHT_TOP, 0.0);
        let keys = Vec::from_iter(keys.iter().map(|&(button, id)| (button, text.get(id))));
        let corner = screen.right_bottom() - vec2(MARGIN + 6.0, MARGIN + 2.0);
        let key = draw_key_row(ui, corner, &keys, text, &services.bindings);
        key.or(clicked).filter(|_| !self.can_walk() && self.shown_seconds > CLICK_DELAY_SECONDS)
    }

    /// Fades the screen in from black, and fades the text in and out.
    fn draw_title_card(
        &self,
        painter: &Painter,
        screen: Rect,
        progress: &Progress,
        text: &Localization,
    ) {
        let darkness = ((TITLE_CARD_SECONDS - self.shown_seconds) / 1.2).clamp(0.0, 1.0);
        let opacity = (self.shown_seconds * 3.0)
            .min((TITLE_CARD_SECONDS - self.shown_seconds) * 3.0)
            .clamp(0.0, 1.0);
        painter.rect_filled(screen, 0, Color32::BLACK.gamma_multiply(darkness));
        let night = progress.campaign.current_night(&progress.content.story);
        for (label_text, y_offset, size, color) in [
            (format_night_number(progress, text), -52.0, 24.0, PARCHMENT),
            (text.get(&format!("night-{}", night.key)), 4.0, 58.0, BRASS),
            (
                format!(
                    "{}: {}",
                    text.get("hub-due"),
                    text.format_with_arg(
                        "coins",
                        "count",
                        progress.compute_statement().compute_amount_owed()
                    )
                ),
                62.0,
                20.0,
                PARCHMENT,
            ),
        ] {
            let (position, color) =
                (screen.center() + vec2(0.0, y_offset), color.gamma_multiply(opacity));
            theme::draw_outlined_text(
                painter,
                position,
                Align2::CENTER_CENTER,
                &label_text,
                theme::bold_font(size),
                color,
            );
        }
    }

    fn draw_interactables(
        &self,
        ui: &Ui,
        interpolation_alpha: f32,
        progress: &Progress,
        services: &Services,
    ) {
        /// Height above a head or station, in metres.
        const MARKER_HEIGHT: f32 = 0.5;

        let (painter, screen, text) = (ui.painter(), ui.max_rect(), &services.text);
        let camera = self.taproom.compute_camera(interpolation_alpha, services.settings);
        for (interactable, position) in self.list_interactables(progress) {
            if let Some(marker) = interactable.find_marker(progress)
                && let Some(point) =
                    ui::world_to_screen(camera, screen, position + Vec3::Y * MARKER_HEIGHT)
            {
                painter.circle(point, 15.0, WOOD, Stroke::new(2.5, BRASS));
                painter.text(
                    point,
                    Align2::CENTER_CENTER,
                    marker,
                    theme::bold_font(18.0),
                    PARCHMENT,
                );
            }
        }
        painter.circle(screen.center(), 2.5, PARCHMENT, Stroke::new(1.0, DARK_WOOD));
        let (button, label) = match self.find_targeted_interactable(progress) {
            Some(Interactable::Character(key)) => (
                Button::Confirm,
                text.format_with_arg("hub-talk", "name", text.get(&format!("name-{key}"))),
            ),
            Some(Interactable::Station(kind)) => {
                (Button::Confirm, text.get(&format!("station-{kind}")))
            }
            None if self.taproom.remaining_drinks() > 0 => (
                Button::Use,
                text.format_with_arg("hint-drink", "count", self.taproom.remaining_drinks()),
            ),
            None => return,
        };
        draw_prompt(
            painter,
            screen.center() + vec2(0.0, 130.0),
            button,
            &label,
            text,
            &services.bindings,
        );
    }

    fn draw_panel(&mut self, ui: &Ui, progress: &Progress, text: &Localization) -> Option<Button> {
        let (painter, screen, panel) = (ui.painter(), ui.max_rect(), self.panel.as_mut()?);
        let commands = panel.menu.list_commands(progress);
        let lines =
            Vec::from_iter(commands.iter().map(|command| command.format_list_item(progress, text)));
        let notes = commands
            .get(panel.cursor)
            .map(|command| command.format_notes(progress, text))
            .unwrap_or_default();
        let pointer_result = if let HubMenu::Character(_) = panel.menu {
            let corner = screen.right_bottom() - vec2(MARGIN + LIST_WIDTH, SPEECH_SIZE.y + 64.0);
            let (board, pointer_result) = draw_list(ui, corner, LIST_WIDTH, &lines, panel.cursor);
            draw_notes(
                painter,
                Align2::LEFT_BOTTOM,
                board.left_top() - vec2(0.0, GAP),
                LIST_WIDTH,
                &notes,
            );
            pointer_result
        } else {
            painter.rect_filled(screen, 0, Color32::from_black_alpha(110));
            let (center_x, top) = (screen.center().x, screen.center().y - 220.0);
            let mut corner = pos2(center_x + GAP, top);
            for sheet in [
                results_tables::format_statement(progress, text),
                results_tables::format_household(progress, text),
            ] {
                sheet.draw(painter, Rect::from_min_size(corner, vec2(TABLE_WIDTH, sheet.height())));
                corner.y += sheet.height() + GAP;
            }
            let corner = pos2(center_x - TABLE_WIDTH, top + ui::compute_list_height(lines.len()));
            let (board, pointer_result) = draw_list(ui, corner, TABLE_WIDTH, &lines, panel.cursor);
            draw_notes(
                painter,
                Align2::LEFT_TOP,
                board.left_bottom() + vec2(0.0, GAP),
                TABLE_WIDTH,
                &notes,
            );
            pointer_result
        }?;
        panel.cursor = pointer_result.index;
        pointer_result.press
    }
}

fn format_night_number(progress: &Progress, text: &Localization) -> String {
    let (night, nights) = (progress.campaign.night, progress.content.story.nights.len());
    text.format_with_args("night-number", [("night", night.into()), ("nights", nights.into())])
}

/// Draws progress towards tonight's payment, including expected takings, and a hint.
fn draw_purse(painter: &Painter, screen: Rect, progress: &Progress, text: &Localization) {
    let board = Rect::from_min_size(screen.shrink(MARGIN).min, vec2(330.0, 108.0));
    let (inner, statement) = (board.shrink2(vec2(18.0, 0.0)), progress.compute_statement());
    let row = |y_offset: f32| inner.left_top() + vec2(0.0, y_offset);
    theme::draw_panel(painter, board, WOOD);
    theme::draw_label(
        painter,
        row(20.0),
        inner.width(),
        &format_night_number(progress, text),
        theme::bold_font(17.0),
        BRASS,
    );
    let [purse, due] =
        [("hub-purse", statement.purse), ("hub-due", statement.compute_amount_owed())]
            .map(|(id, amount)| format!("{} {amount}", text.get(id)));
    painter.text(row(43.0), Align2::LEFT_CENTER, purse, theme::regular_font(15.0), PARCHMENT);
    painter.text(
        pos2(inner.right(), row(43.0).y),
        Align2::RIGHT_CENTER,
        due,
        theme::regular_font(15.0),
        PARCHMENT,
    );

    let shortfall = statement.compute_shortfall();
    let fraction =
        statement.compute_amount_paid() as f32 / statement.compute_amount_owed().max(1) as f32;
    let gauge = Rect::from_min_size(row(57.0), vec2(inner.width(), 12.0));
    theme::draw_gauge(painter, gauge, if shortfall == 0 { GREEN } else { AMBER }, fraction, 0.0);
    let is_open = |command: &HubCommand| {
        matches!(command, HubCommand::StartJob(_)) && command.find_error(progress).is_none()
    };
    let advice = match shortfall {
        _ if !HubMenu::JobList.list_commands(progress).iter().any(is_open) => text.get("hub-spent"),
        0 => text.get("hub-enough"),
        _ => text.format_with_arg("hub-short", "count", shortfall),
    };
    theme::draw_label(
        painter,
        row(86.0),
        inner.width(),
        &advice,
        theme::bold_font(15.0),
        PARCHMENT,
    );
}

fn draw_speech(painter: &Painter, screen: Rect, name: &str, line_text: &str) {
    let sheet =
        Align2::CENTER_BOTTOM.anchor_size(screen.center_bottom() - vec2(0.0, 44.0), SPEECH_SIZE);
    theme::draw_parchment(painter, sheet);
    let line_text =
        painter.layout(line_text.to_owned(), theme::regular_font(22.0), INK, sheet.width() - 64.0);
    painter.galley(
        sheet.left_center() + vec2(32.0, 6.0 - line_text.size().y / 2.0),
        line_text,
        INK,
    );
    let width = theme::measure_text_width(painter, name, theme::bold_font(19.0)) + 48.0;
    let plate =
        Align2::LEFT_CENTER.anchor_size(sheet.left_top() + vec2(20.0, 0.0), vec2(width, 36.0));
    theme::draw_panel(painter, plate, WOOD);
    painter.text(plate.center(), Align2::CENTER_CENTER, name, theme::bold_font(19.0), BRASS);
}
