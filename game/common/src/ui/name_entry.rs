//! A name entry dialog, with typed input and an on-screen keyboard for gamepads.

use black_eye_core::Localization;
use black_eye_core::input::{Control, Input, KeyCode};
use egui::{Align2, Color32, Event, Key, Rect, Sense, Ui, vec2};

use super::theme::{self, BRASS, DARK_WOOD, INK, LIGHT_WOOD, PARCHMENT, WOOD};
use crate::controls::Button;

const MAX_NAME_CHARS: usize = 32;
const COLUMN_COUNT: usize = 12;
const CELL_SIZE: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Done,
    Erase,
    Letter(char),
}

pub enum NameEntryResult {
    Confirmed(String),
    Canceled,
}

pub struct NameEntry {
    name: String,
    /// Whether `name` is still the suggestion, which the first input replaces.
    is_suggestion: bool,
    cells: Vec<Cell>,
    cursor: usize,
}

impl NameEntry {
    pub fn new(suggestion: &str, text: &Localization) -> Self {
        let alphabet = text.get("naming-alphabet") + " ";
        let cells = [Cell::Done, Cell::Erase].into_iter().chain(alphabet.chars().map(Cell::Letter));
        Self {
            name: suggestion.chars().take(MAX_NAME_CHARS).collect(),
            is_suggestion: true,
            cells: cells.collect(),
            cursor: 0,
        }
    }

    /// Returns whether `input` is a text key, which must not also act as a navigation button.
    pub fn intercepts(input: Input) -> bool {
        use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, NumpadEnter};
        let navigation_keys =
            [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, NumpadEnter];
        matches!(input, Input::Pressed(Control::Key(key)) if !navigation_keys.contains(&key))
    }

    pub fn press(&mut self, button: Button) -> Option<NameEntryResult> {
        let step = match button {
            Button::Confirm => return self.apply(self.cells[self.cursor]),
            Button::Pause | Button::Cancel => return Some(NameEntryResult::Canceled),
            Button::Right => 1,
            Button::Left => -1,
            Button::Back => COLUMN_COUNT as isize,
            Button::Forward => -(COLUMN_COUNT as isize),
            _ => 0,
        };
        self.cursor = (self.cursor as isize + step).rem_euclid(self.cells.len() as isize) as usize;
        None
    }

    fn apply(&mut self, cell: Cell) -> Option<NameEntryResult> {
        if cell == Cell::Done {
            let name = self.name.trim();
            return (!name.is_empty()).then(|| NameEntryResult::Confirmed(name.to_owned()));
        }
        if std::mem::take(&mut self.is_suggestion) {
            self.name.clear();
        }
        match cell {
            Cell::Letter(letter) if self.name.chars().count() < MAX_NAME_CHARS => {
                self.name.push(letter)
            }
            Cell::Erase => drop(self.name.pop()),
            _ => {}
        }
        None
    }

    fn handle_text_input(&mut self, ui: &Ui) {
        for event in ui.input(|input| input.events.clone()) {
            let cells = match event {
                Event::Text(typed) => typed.chars().map(Cell::Letter).collect(),
                Event::Key { key: Key::Backspace, pressed: true, .. } => vec![Cell::Erase],
                _ => Vec::new(),
            };
            for cell in cells {
                self.apply(cell);
                self.cursor = 0;
            }
        }
    }

    pub fn draw(&mut self, ui: &Ui, heading: &str) -> Option<NameEntryResult> {
        self.handle_text_input(ui);
        let (painter, row_count) = (ui.painter(), self.cells.len().div_ceil(COLUMN_COUNT));
        let size =
            vec2(COLUMN_COUNT as f32 * CELL_SIZE + 48.0, row_count as f32 * CELL_SIZE + 150.0);
        let panel = Rect::from_center_size(ui.max_rect().center(), size);
        painter.rect_filled(ui.max_rect(), 0, Color32::from_black_alpha(120));
        theme::draw_panel(painter, panel, WOOD);
        let top = panel.center_top();
        theme::draw_outlined_text(
            painter,
            top + vec2(0.0, 36.0),
            Align2::CENTER_CENTER,
            heading,
            theme::bold_font(24.0),
            BRASS,
        );
        let text_field = Rect::from_center_size(top + vec2(0.0, 88.0), vec2(size.x - 52.0, 42.0));
        theme::draw_parchment(painter, text_field);
        let text_color = if self.is_suggestion { INK.gamma_multiply(0.6) } else { INK };
        let left = text_field.left_center() + vec2(14.0, 0.0);
        theme::draw_label(
            painter,
            left,
            text_field.width() - 28.0,
            &format!("{}|", self.name),
            theme::bold_font(20.0),
            text_color,
        );

        let mut clicked = None;
        for (index, &cell) in self.cells.iter().enumerate() {
            let offset =
                vec2((index % COLUMN_COUNT) as f32, (index / COLUMN_COUNT) as f32) * CELL_SIZE;
            let rect = Rect::from_min_size(
                panel.min + vec2(24.0, 126.0) + offset,
                vec2(CELL_SIZE, CELL_SIZE),
            )
            .shrink(2.0);
            theme::draw_plate(
                painter,
                rect,
                if index == self.cursor { LIGHT_WOOD } else { DARK_WOOD },
                index == self.cursor,
            );
            let symbol = match cell {
                Cell::Done => '✔',
                Cell::Erase => '⌫',
                Cell::Letter(' ') => '␣',
                Cell::Letter(letter) => letter,
            };
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                symbol,
                theme::bold_font(20.0),
                PARCHMENT,
            );
            if ui.interact(rect, ui.scope_id().with(("letter", index)), Sense::CLICK).clicked() {
                clicked = Some(cell);
            }
        }
        clicked.and_then(|cell| self.apply(cell))
    }
}
