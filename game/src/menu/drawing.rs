//! Draws a menu page.

use black_eye_common::ui::theme::{
    self, BRASS, DARK_WOOD, DULL_BRASS, INK, LIGHT_WOOD, PARCHMENT, WOOD,
};
use black_eye_common::ui::{MenuPage, Results};
use black_eye_core::Localization;
use egui::{Align2, Color32, Painter, Rangef, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::emblems::Emblem;
use super::{BrawlOption, Menu, MenuChoice, MenuEntry, inn_sign};

const WIDTH: f32 = 540.0;
const TITLE_WIDTH: f32 = 520.0;
const RESULTS_WIDTH: f32 = 720.0;
const PADDING: f32 = 26.0;
const HEADING_HEIGHT: f32 = 108.0;
const ROW_HEIGHT: f32 = 42.0;
/// The quick-fight row has a caption above it, and an emblem on each tile.
const CAPTION_HEIGHT: f32 = 24.0;
const TILE_HEIGHT: f32 = 84.0;
/// The title page's footer, which describes the selected entry.
const NOTE_HEIGHT: f32 = 44.0;
const GAP: f32 = 9.0;
/// Horizontal positions of a selector's two arrows, as fractions of the row's width.
const SELECTOR_SPAN: (f32, f32) = (0.4, 0.95);

/// The game state that menu pages display.
pub(crate) struct MenuValues<'a> {
    pub format_option: &'a dyn Fn(BrawlOption) -> String,
    /// Description of the selected goal.
    pub goal_note: String,
    pub results: Option<Results>,
}

fn find_emblem(entry: MenuEntry) -> Option<Emblem> {
    match entry {
        MenuEntry::Setup => Some(Emblem::Tankard),
        MenuEntry::Choice(MenuChoice::Battle) => Some(Emblem::Swords),
        MenuEntry::Choice(MenuChoice::Skirmish) => Some(Emblem::Flag),
        MenuEntry::Choice(MenuChoice::Dungeon) => Some(Emblem::Skull),
        MenuEntry::Choice(MenuChoice::Duel) => Some(Emblem::Shield),
        _ => None,
    }
}

/// Returns each entry with its (row, column) and bounds, in a column of `width` at the origin.
fn lay_out_entries(rows: &[Vec<MenuEntry>], width: f32) -> Vec<((usize, usize), MenuEntry, Rect)> {
    let (mut slots, mut top) = (Vec::new(), 0.0);
    for (row, entries) in rows.iter().enumerate() {
        let (caption, height) = match find_emblem(entries[0]) {
            Some(_) => (CAPTION_HEIGHT, TILE_HEIGHT),
            None => (0.0, ROW_HEIGHT),
        };
        let spacing = (width + GAP) / entries.len() as f32;
        slots.extend(entries.iter().enumerate().map(|(slot, &entry)| {
            let corner = pos2(slot as f32 * spacing, top + caption);
            ((row, slot), entry, Rect::from_min_size(corner, vec2(spacing - GAP, height)))
        }));
        top += caption + height + GAP;
    }
    slots
}

/// Draws `caption` between two horizontal lines.
fn draw_caption(painter: &Painter, span: Rangef, height: f32, caption: &str) {
    let center = pos2(span.center(), height);
    let text_bounds =
        painter.text(center, Align2::CENTER_CENTER, caption, theme::bold_font(15.0), BRASS);
    for rule in [span.min..=text_bounds.left() - GAP, text_bounds.right() + GAP..=span.max] {
        painter.hline(rule, height, Stroke::new(1.0, DULL_BRASS));
    }
}

impl Menu {
    /// Returns the clicked choice.
    pub(crate) fn draw(
        &mut self,
        ui: &Ui,
        text: &Localization,
        menu_values: &MenuValues,
    ) -> Option<MenuChoice> {
        let (painter, screen) = (ui.painter(), ui.max_rect());
        let results = menu_values
            .results
            .as_ref()
            .filter(|_| !matches!(self.page, MenuPage::Title | MenuPage::Setup | MenuPage::Paused));
        // Space reserved above and below the rows.
        let (width, rows_top, footer_height) = match results {
            Some(results) => (RESULTS_WIDTH, HEADING_HEIGHT + results.height() + 1.5 * GAP, 0.0),
            None if self.page == MenuPage::Title => (TITLE_WIDTH, PADDING, NOTE_HEIGHT + GAP),
            None => (WIDTH, HEADING_HEIGHT + GAP / 2.0, 0.0),
        };
        let slots = lay_out_entries(&self.enabled_rows(), width - 2.0 * PADDING);
        let size = vec2(
            width,
            rows_top + slots.last().map_or(0.0, |it| it.2.bottom()) + footer_height + PADDING,
        );
        let panel = if self.page == MenuPage::Title {
            inn_sign::draw_title_sign(painter, screen, size, text)
        } else {
            painter.rect_filled(screen, 0, Color32::from_black_alpha(90));
            Rect::from_center_size(screen.center(), size)
        };
        theme::draw_panel(painter, panel, WOOD);
        self.draw_heading(painter, panel, text, menu_values);
        if let Some(results) = results {
            let corner = panel.min + vec2(PADDING, HEADING_HEIGHT);
            results.draw(
                painter,
                Rect::from_min_size(corner, vec2(width - 2.0 * PADDING, results.height())),
            );
        }

        let mut clicked = None;
        for (slot, entry, rect) in slots {
            let rect = rect.translate(panel.min.to_vec2() + vec2(PADDING, rows_top));
            // Not focusable: keyboard input arrives through `press`, as scripted input does.
            let response = ui.interact(rect, ui.scope_id().with(slot), Sense::CLICK);
            // A stationary pointer must not override the keyboard's selection.
            if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                self.selected = slot;
            }
            if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
                let x_fraction = (pointer.x - rect.left()) / rect.width();
                clicked = Some((
                    entry,
                    if x_fraction < SELECTOR_SPAN.0.midpoint(SELECTOR_SPAN.1) { -1 } else { 1 },
                ));
            }
            if entry == MenuEntry::Setup {
                let height = rect.top() - (CAPTION_HEIGHT + GAP) / 2.0;
                draw_caption(
                    painter,
                    panel.shrink(PADDING).x_range(),
                    height,
                    &text.get("menu-quick"),
                );
            }
            self.draw_entry(painter, rect, entry, slot == self.selected, text, menu_values);
        }
        clicked.and_then(|(entry, step)| self.activate(entry, step))
    }

    fn draw_note(&self, painter: &Painter, inner: Rect, text: &Localization) {
        let note_rect = inner.with_min_y(inner.bottom() - NOTE_HEIGHT);
        theme::draw_parchment(painter, note_rect);
        let (row, slot) = self.selected;
        let note =
            text.get(&format!("{}-note", self.format_message_id(self.enabled_rows()[row][slot])));
        let font =
            theme::fit_font(painter, &note, theme::regular_font(16.0), note_rect.width() - PADDING);
        painter.text(note_rect.center(), Align2::CENTER_CENTER, note, font, INK);
    }

    fn format_message_id(&self, entry: MenuEntry) -> String {
        match entry {
            MenuEntry::Selector(option) => format!("dial-{option}"),
            MenuEntry::Choice(MenuChoice::Restart) if self.page == MenuPage::Defeat => {
                "menu-retry".into()
            }
            MenuEntry::Choice(MenuChoice::Proceed) if self.page == MenuPage::Defeat => {
                "menu-give-up".into()
            }
            MenuEntry::Choice(choice) => format!("menu-{choice}"),
            MenuEntry::Setup => "menu-setup".into(),
            MenuEntry::Back => "menu-back".into(),
        }
    }

    /// The title page has its own heading, and draws a footer note instead.
    fn draw_heading(
        &self,
        painter: &Painter,
        panel: Rect,
        text: &Localization,
        menu_values: &MenuValues,
    ) {
        let (heading, note) = match self.page {
            MenuPage::Title => return self.draw_note(painter, panel.shrink(PADDING), text),
            MenuPage::Setup => (text.get("setup"), menu_values.goal_note.clone()),
            MenuPage::Paused => (text.get("paused"), text.get("paused-note")),
            _ => menu_values
                .results
                .as_ref()
                .map(|results| (results.heading.clone(), results.note.clone()))
                .unwrap_or_default(),
        };
        let (top, max_width) = (panel.center_top(), panel.width() - 2.0 * PADDING);
        let font = theme::fit_font(painter, &heading, theme::bold_font(34.0), max_width);
        theme::draw_outlined_text(
            painter,
            top + vec2(0.0, 46.0),
            Align2::CENTER_CENTER,
            &heading,
            font,
            BRASS,
        );
        let font = theme::fit_font(painter, &note, theme::regular_font(16.0), max_width);
        painter.text(top + vec2(0.0, 88.0), Align2::CENTER_CENTER, note, font, PARCHMENT);
    }

    fn draw_entry(
        &self,
        painter: &Painter,
        rect: Rect,
        entry: MenuEntry,
        is_selected: bool,
        text: &Localization,
        menu_values: &MenuValues,
    ) {
        theme::draw_plate(
            painter,
            rect,
            if is_selected { LIGHT_WOOD } else { DARK_WOOD },
            is_selected,
        );
        let draw_text = |(x_fraction, y_fraction): (f32, f32),
                         anchor,
                         label_text: &str,
                         size,
                         color| {
            let font =
                theme::fit_font(painter, label_text, theme::bold_font(size), rect.width() - 8.0);
            theme::draw_outlined_text(
                painter,
                rect.lerp_inside(vec2(x_fraction, y_fraction)),
                anchor,
                label_text,
                font,
                color,
            );
        };
        let centered = Align2::CENTER_CENTER;
        let label = text.get(&self.format_message_id(entry));
        if let MenuEntry::Selector(option) = entry {
            let center_fraction = SELECTOR_SPAN.0.midpoint(SELECTOR_SPAN.1);
            draw_text((0.05, 0.5), Align2::LEFT_CENTER, &label, 18.0, PARCHMENT);
            draw_text((SELECTOR_SPAN.0, 0.5), centered, "◀", 16.0, BRASS);
            draw_text(
                (center_fraction, 0.5),
                centered,
                &(menu_values.format_option)(option),
                18.0,
                PARCHMENT,
            );
            return draw_text((SELECTOR_SPAN.1, 0.5), centered, "▶", 16.0, BRASS);
        }
        if let Some(emblem) = find_emblem(entry) {
            emblem.draw(painter, rect.lerp_inside(vec2(0.5, 0.38)), 21.0);
            return draw_text((0.5, 0.81), centered, &label, 15.0, PARCHMENT);
        }
        let is_wide = rect.width() > WIDTH / 2.0;
        draw_text((0.5, 0.5), centered, &label, if is_wide { 20.0 } else { 17.0 }, PARCHMENT);
        if is_selected && is_wide {
            draw_text((0.07, 0.5), centered, "▶", 18.0, BRASS);
        }
    }
}
