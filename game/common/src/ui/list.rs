//! A selectable list widget, and note panels.

use egui::{Align2, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::theme::{self, BRASS, INK, LIGHT_WOOD, PARCHMENT, WOOD};
use crate::controls::Button;

const LINE_HEIGHT: f32 = 31.0;
/// A longer list is paginated.
const LINES_PER_PAGE: usize = 17;
const PADDING: f32 = 12.0;
const SELECTOR_ARROW: char = '◂';

#[derive(Clone)]
pub struct ListItem {
    pub label: String,
    /// Right-aligned text.
    pub detail: String,
    pub is_enabled: bool,
}

impl ListItem {
    /// Creates an item whose value is adjusted with left and right.
    pub fn selector(label: String, value: &str) -> Self {
        Self { label, detail: format!("{SELECTOR_ARROW} {value} ▸"), is_enabled: true }
    }

    /// Creates an item that opens another screen.
    pub fn submenu(label: String) -> Self {
        Self { label, detail: "▸".into(), is_enabled: true }
    }
}

/// Moves `cursor` by one in a list of `count` items, wrapping around.
pub fn step_cursor(cursor: usize, count: usize, is_down: bool) -> usize {
    (cursor + if is_down { 1 } else { count - 1 }) % count
}

/// Returns the element `step` positions after `current`, wrapping around.
pub fn cycle_value<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(position as isize + step).rem_euclid(choices.len() as isize) as usize]
}

/// A hover or click on an item.
#[derive(Clone, Copy)]
pub struct PointerResult {
    pub index: usize,
    /// The button that a click maps to: `Confirm`, or `Left` on the left half of a selector's
    /// value.
    pub press: Option<Button>,
}

impl PointerResult {
    pub fn from_response(ui: &Ui, response: Response, index: usize) -> Option<Self> {
        let press = response.clicked().then_some(Button::Confirm);
        // A stationary pointer must not override the keyboard's selection.
        let has_moved =
            response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        (has_moved || press.is_some()).then_some(Self { index, press })
    }
}

pub fn compute_list_height(line_count: usize) -> f32 {
    line_count.min(LINES_PER_PAGE) as f32 * LINE_HEIGHT + 2.0 * PADDING
}

/// `corner` is the bottom left. Returns the list's bounds and the pointer result.
pub fn draw_list(
    ui: &Ui,
    corner: Pos2,
    width: f32,
    lines: &[ListItem],
    cursor: usize,
) -> (Rect, Option<PointerResult>) {
    let painter = ui.painter();
    let panel =
        Align2::LEFT_BOTTOM.anchor_size(corner, vec2(width, compute_list_height(lines.len())));
    theme::draw_panel(painter, panel, WOOD);
    let (page, page_count, mut pointer_result) =
        (cursor / LINES_PER_PAGE, lines.len().div_ceil(LINES_PER_PAGE), None);
    if page_count > 1 {
        let page_button = theme::draw_chip(
            painter,
            Align2::RIGHT_CENTER,
            panel.right_top() - vec2(20.0, 0.0),
            &format!("{} / {page_count} ▸", page + 1),
            15.0,
            LIGHT_WOOD,
        );
        pointer_result =
            ui.interact(page_button, ui.scope_id().with("page"), Sense::CLICK).clicked().then_some(
                PointerResult { index: (page + 1) % page_count * LINES_PER_PAGE, press: None },
            );
    }
    for (index, line) in lines.iter().enumerate().skip(page * LINES_PER_PAGE).take(LINES_PER_PAGE) {
        let rect = Rect::from_min_size(
            panel.min + vec2(PADDING, PADDING + (index % LINES_PER_PAGE) as f32 * LINE_HEIGHT),
            vec2(width - 2.0 * PADDING, LINE_HEIGHT),
        );
        if index == cursor {
            painter.rect(rect, 5, LIGHT_WOOD, Stroke::new(2.0, BRASS), StrokeKind::Inside);
        }
        let color = if line.is_enabled { PARCHMENT } else { PARCHMENT.gamma_multiply(0.4) };
        let inner = rect.shrink2(vec2(10.0, 0.0));
        let detail = painter.text(
            inner.right_center(),
            Align2::RIGHT_CENTER,
            &line.detail,
            theme::regular_font(16.0),
            color,
        );
        let font = theme::fit_font(
            painter,
            &line.label,
            theme::bold_font(17.0),
            detail.left() - inner.left() - 6.0,
        );
        painter.text(inner.left_center(), Align2::LEFT_CENTER, &line.label, font, color);
        let response = ui.interact(rect, ui.scope_id().with(("line", index)), Sense::CLICK);
        let is_left_half = line.detail.starts_with(SELECTOR_ARROW)
            && response.interact_pointer_pos().is_some_and(|pointer| pointer.x < detail.center().x);
        let line_result = PointerResult::from_response(ui, response, index);
        pointer_result = pointer_result.or(line_result.map(|found| PointerResult {
            press: found.press.map(|press| if is_left_half { Button::Left } else { press }),
            ..found
        }));
    }
    (panel, pointer_result)
}

pub fn draw_note(painter: &Painter, note_rect: Rect, note: &str) {
    theme::draw_parchment(painter, note_rect);
    let galley = painter.layout(
        note.to_owned(),
        theme::regular_font(14.0),
        INK,
        note_rect.width() - 2.0 * PADDING,
    );
    painter.galley(note_rect.left_center() + vec2(PADDING, -galley.size().y / 2.0), galley, INK);
}

/// Draws `notes` as paragraphs on a panel sized to fit. Draws nothing if it is empty.
pub fn draw_notes(painter: &Painter, anchor: Align2, position: Pos2, width: f32, notes: &[String]) {
    if notes.is_empty() {
        return;
    }
    let galley =
        painter.layout(notes.join("\n"), theme::regular_font(15.0), INK, width - 2.0 * PADDING);
    let note_rect = anchor.anchor_size(position, vec2(width, galley.size().y + 1.5 * PADDING));
    theme::draw_parchment(painter, note_rect);
    painter.galley(note_rect.left_center() + vec2(PADDING, -galley.size().y / 2.0), galley, INK);
}
