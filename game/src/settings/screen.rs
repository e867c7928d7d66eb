//! The settings screen: a row of tabs, each with a page.

use black_eye_common::controls::{Button, InputContext};
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, DULL_BRASS, INK, PARCHMENT, WOOD};
use black_eye_common::ui::{self, CLICK_SOUND, CURSOR_SOUND, PointerResult};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_core::display::AdapterName;
use black_eye_core::input::Input;
use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, vec2};

use super::rebinding::RebindingTab;
use super::rows::{self, GAP, ROW_HEIGHT, SettingsRow};
use super::setting::{SETTING_GROUPS, Setting};
use crate::screen::{Screen, ScreenRequest};

const SIZE: egui::Vec2 = vec2(860.0, 672.0);
const PADDING: f32 = 26.0;
const HEADING_HEIGHT: f32 = 44.0;
const TAB_HEIGHT: f32 = 40.0;
/// Space at each end of the tab row for the tab-switching key cap.
const KEY_CAP_WIDTH: f32 = 56.0;
const NOTE_HEIGHT: f32 = 48.0;
/// The last tab is the controls tab.
const TAB_COUNT: usize = SETTING_GROUPS.len() + 1;

/// The focused element.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Tabs,
    Row(usize),
    Back,
}

pub(crate) struct SettingsScreen {
    tab_index: usize,
    focus: Focus,
    rebinding: RebindingTab,
    adapters: Vec<AdapterName>,
}

impl SettingsScreen {
    /// The controls tab initially shows `input_context`.
    pub(crate) fn new(input_context: InputContext, adapters: Vec<AdapterName>) -> Self {
        Self {
            tab_index: 0,
            focus: Focus::Tabs,
            rebinding: RebindingTab::new(input_context),
            adapters,
        }
    }

    /// Returns `None` on the controls tab.
    fn current_settings(&self) -> Option<&'static [Setting]> {
        SETTING_GROUPS.get(self.tab_index).map(|&(_, settings)| settings)
    }

    fn focused_row(&self) -> Option<usize> {
        if let Focus::Row(row) = self.focus { Some(row) } else { None }
    }

    fn set_focus(&mut self, focus: Focus) {
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.rebinding.clear_state();
        }
    }

    fn move_focus(&mut self, is_down: bool, services: &Services) {
        let row_count = self
            .current_settings()
            .map_or_else(|| self.rebinding.row_count(&services.bindings), <[_]>::len);
        let focus_order =
            [vec![Focus::Tabs], (0..row_count).map(Focus::Row).collect(), vec![Focus::Back]]
                .concat();
        let index = focus_order.iter().position(|&focus| focus == self.focus).unwrap_or(0);
        self.set_focus(focus_order[ui::step_cursor(index, focus_order.len(), is_down)]);
    }

    fn open_tab(&mut self, tab: usize, services: &Services) {
        (self.tab_index, self.rebinding.device) = (tab, services.bindings.hint_context.1);
        self.set_focus(Focus::Tabs);
    }

    fn format_note(&self, text: &Localization, services: &Services) -> String {
        match (self.current_settings(), self.focused_row()) {
            (None, row) => self.rebinding.format_note(row, services),
            (Some(settings), Some(row)) => text.get(&format!("setting-{}-note", settings[row])),
            (Some(_), None) => text.get("settings-note"),
        }
    }

    /// Returns the index of the clicked tab.
    fn draw_tabs(&self, ui: &Ui, row: Rect, services: &Services) -> Option<usize> {
        let (painter, text) = (ui.painter(), &services.text);
        for (position, side, button) in [
            (row.left_center(), 0.5, Button::PreviousTab),
            (row.right_center(), -0.5, Button::NextTab),
        ] {
            ui::draw_key_cap(
                painter,
                position + vec2(side * KEY_CAP_WIDTH, 0.0),
                button,
                text,
                &services.bindings,
            );
        }
        painter.hline(row.x_range(), row.bottom() + GAP, Stroke::new(1.5, DULL_BRASS));
        let row = row.shrink2(vec2(KEY_CAP_WIDTH, 0.0));
        let (size, mut clicked) = (vec2(row.width() / TAB_COUNT as f32, row.height()), None);
        let names = SETTING_GROUPS.iter().map(|&(name, _)| name).chain(["controls"]);
        for (tab, name) in names.enumerate() {
            let rect = Rect::from_min_size(row.min + vec2(tab as f32 * size.x, 0.0), size)
                .shrink2(vec2(3.0, 0.0));
            let (is_open, label) = (tab == self.tab_index, text.get(&format!("tab-{name}")));
            if is_open {
                theme::draw_parchment(painter, rect);
            } else {
                theme::draw_plate(painter, rect, DARK_WOOD, false);
            }
            if is_open && self.focus == Focus::Tabs {
                painter.rect_stroke(rect, 4, Stroke::new(3.0, BRASS), egui::StrokeKind::Outside);
            }
            rows::draw_centered_text(
                painter,
                rect,
                &label,
                18.0,
                if is_open { INK } else { PARCHMENT },
            );
            if ui.interact(rect, ui.scope_id().with(("tab", tab)), Sense::CLICK).clicked() {
                clicked = Some(tab);
            }
        }
        clicked
    }

    fn draw_page(&mut self, ui: &Ui, page: Rect, services: &mut Services) -> Option<PointerResult> {
        let Some(settings) = self.current_settings() else {
            return self.rebinding.draw(ui, page, self.focused_row(), services);
        };
        let mut pointer_result = None;
        for (index, &setting) in settings.iter().enumerate() {
            let corner = page.min + vec2(0.0, index as f32 * (ROW_HEIGHT + GAP));
            let rect = Rect::from_min_size(corner, vec2(page.width(), ROW_HEIGHT));
            let settings_row =
                SettingsRow { rect, index, is_selected: self.focused_row() == Some(index) };
            pointer_result = pointer_result.or(settings_row.draw_setting(ui, setting, services));
        }
        pointer_result
    }
}

impl Screen for SettingsScreen {
    fn intercept(&mut self, input: Input, services: &mut Services) -> bool {
        self.rebinding.intercept(input, services)
    }

    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest> {
        match (button, self.focus) {
            (Button::Pause | Button::Cancel, _) | (Button::Confirm, Focus::Back) => {
                services.audio.play(CLICK_SOUND, PlaybackParams::DEFAULT);
                return Some(ScreenRequest::Close);
            }
            (Button::Back, _) | (Button::Confirm, Focus::Tabs) => self.move_focus(true, services),
            (Button::Forward, _) => self.move_focus(false, services),
            (Button::NextTab, _) | (Button::Right, Focus::Tabs) => {
                self.open_tab(ui::step_cursor(self.tab_index, TAB_COUNT, true), services)
            }
            (Button::PreviousTab, _) | (Button::Left, Focus::Tabs) => {
                self.open_tab(ui::step_cursor(self.tab_index, TAB_COUNT, false), services)
            }
            (_, Focus::Row(row)) => match self.current_settings() {
                Some(settings) => settings[row].adjust(
                    rows::get_adjustment_step(button)?,
                    &mut services.settings,
                    &services.text,
                    &self.adapters,
                ),
                None => self.rebinding.press(row, button, &mut services.bindings),
            },
            _ => return None,
        }
        services.audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
        None
    }

    fn draw(&mut self, ui: &Ui, services: &mut Services) -> Option<ScreenRequest> {
        let (painter, text) = (ui.painter(), &services.text.clone());
        let panel = Rect::from_center_size(ui.max_rect().center(), SIZE);
        theme::draw_panel(painter, panel, WOOD);
        let inner = panel.shrink2(vec2(PADDING, PADDING - 6.0));
        let (heading, body) = inner.split_top_bottom_at_y(inner.top() + HEADING_HEIGHT);
        let (title, font) = (text.get("menu-Settings"), theme::bold_font(30.0));
        theme::draw_outlined_text(
            painter,
            heading.center_top(),
            Align2::CENTER_TOP,
            &title,
            font,
            BRASS,
        );
        let tabs = body.with_max_y(body.top() + TAB_HEIGHT);
        let back =
            Align2::CENTER_BOTTOM.anchor_size(inner.center_bottom(), vec2(260.0, ROW_HEIGHT - 4.0));
        let note = Rect::from_x_y_ranges(
            inner.x_range(),
            back.top() - GAP - NOTE_HEIGHT..=back.top() - GAP,
        );
        let page =
            Rect::from_x_y_ranges(inner.x_range(), tabs.bottom() + 2.5 * GAP..=note.top() - GAP);

        let clicked_tab = self.draw_tabs(ui, tabs, services);
        let page_pointer = self.draw_page(ui, page, services);
        draw_note(painter, note, &self.format_note(text, services));
        let settings_row =
            SettingsRow { rect: back, index: usize::MAX, is_selected: self.focus == Focus::Back };
        let back_pointer = settings_row.draw_button(ui, &text.get("menu-back"));
        if let Some(prompt) = self.rebinding.format_prompt(services) {
            draw_prompt(ui, &prompt);
            return None;
        }

        if let Some(tab) = clicked_tab {
            services.audio.play(CURSOR_SOUND, PlaybackParams::DEFAULT);
            self.open_tab(tab, services);
            return None;
        }
        let row_pointer = page_pointer.map(|it| (Focus::Row(it.index), it.press));
        let (focus, press) = row_pointer.or(back_pointer.map(|it| (Focus::Back, it.press)))?;
        self.set_focus(focus);
        self.press(press?, services)
    }
}

fn draw_note(painter: &egui::Painter, note_rect: Rect, note: &str) {
    theme::draw_parchment(painter, note_rect);
    let layout = painter.layout(
        note.to_owned(),
        theme::regular_font(16.0),
        INK,
        note_rect.width() - PADDING,
    );
    painter.galley(note_rect.center() - layout.size() / 2.0, layout, INK);
}

/// Covers the screen and consumes clicks, so that a click being bound has no other effect.
fn draw_prompt(ui: &Ui, [question, cancel_hint]: &[String; 2]) {
    let (painter, screen) = (ui.painter(), ui.max_rect());
    ui.interact(screen, ui.scope_id().with("prompt"), Sense::CLICK | Sense::DRAG);
    painter.rect_filled(screen, 0, Color32::from_black_alpha(130));
    let card = Rect::from_center_size(screen.center(), vec2(700.0, 130.0));
    theme::draw_panel(painter, card, WOOD);
    let (upper, lower) = card.shrink(20.0).split_top_bottom_at_fraction(0.6);
    rows::draw_centered_text(painter, upper, question, 23.0, BRASS);
    rows::draw_centered_text(painter, lower, cancel_hint, 16.0, PARCHMENT);
}
