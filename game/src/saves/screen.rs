//! The save and load screen.

use std::path::{Path, PathBuf};

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, MARGIN, WOOD};
use black_eye_common::ui::{self, ListItem, NameEntry, NameEntryResult};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_core::input::Input;
use egui::{Align2, Color32, ColorImage, Rect, Sense, TextureHandle, Ui, pos2, vec2};

use super::directory::{SaveEntry, delete_save};
use super::{Lineage, Save, SaveDirectory, Slot, get_thumbnail_path};
use crate::screen::{Screen, ScreenRequest};

const LIST_WIDTH: f32 = 680.0;
const THUMBNAIL_SIZE: egui::Vec2 = vec2(384.0, 216.0);
const GAP: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
enum SaveListCommand {
    LoadOrOverwrite,
    Delete,
    ConfirmDelete,
}

pub(crate) struct SavesScreen {
    directory: SaveDirectory,
    /// The default name for a new save. `None` on the load screen.
    suggested_name: Option<String>,
    /// `None` is the row that creates a new save.
    rows: Vec<Option<SaveEntry>>,
    /// Cached text of `rows`, formatted when they are first drawn.
    lines: Vec<ListItem>,
    cursor: usize,
    command: SaveListCommand,
    name_entry: Option<NameEntry>,
    /// The cached thumbnail, with the path of its save.
    thumbnail: Option<(PathBuf, Option<TextureHandle>)>,
}

impl SavesScreen {
    pub(crate) fn new(directory: SaveDirectory, suggested_name: Option<String>) -> Self {
        let (rows, command) = (Vec::new(), SaveListCommand::LoadOrOverwrite);
        let mut screen = Self {
            directory,
            suggested_name,
            rows,
            lines: Vec::new(),
            cursor: 0,
            command,
            name_entry: None,
            thumbnail: None,
        };
        screen.reload_rows();
        screen
    }

    fn is_saving(&self) -> bool {
        self.suggested_name.is_some()
    }

    fn reload_rows(&mut self) {
        let is_named =
            |entry: &SaveEntry| matches!(entry.get_save(), Some(Save { slot: Slot::Named(_), .. }));
        let entries = self
            .directory
            .read_entries("")
            .into_iter()
            .filter(|it| !self.is_saving() || is_named(it));
        self.rows = self.is_saving().then_some(None).into_iter().chain(entries.map(Some)).collect();
        self.lines.clear();
        (self.cursor, self.command) =
            (self.cursor.min(self.rows.len().saturating_sub(1)), SaveListCommand::LoadOrOverwrite);
    }

    fn confirm(&mut self, text: &Localization) -> Option<ScreenRequest> {
        let Some(row) = self.rows.get(self.cursor) else { return Some(ScreenRequest::Close) };
        match (row, self.command) {
            (None, _) => {
                self.name_entry = Some(NameEntry::new(self.suggested_name.as_ref()?, text))
            }
            (Some(entry), SaveListCommand::LoadOrOverwrite)
                if self.is_saving()
                    && let Some(Save { slot: Slot::Named(name), .. }) = entry.get_save() =>
            {
                return Some(ScreenRequest::Save(name.clone()));
            }
            (Some(entry), SaveListCommand::LoadOrOverwrite) => {
                return Some(ScreenRequest::Load(entry.path.clone()));
            }
            (Some(_), SaveListCommand::Delete) => self.command = SaveListCommand::ConfirmDelete,
            (Some(entry), SaveListCommand::ConfirmDelete) => {
                delete_save(&entry.path).unwrap_or_else(|error| log::warn!("{error:#}"));
                self.reload_rows();
            }
        }
        None
    }

    fn finish_naming(&mut self, naming_result: NameEntryResult) -> Option<ScreenRequest> {
        self.name_entry = None;
        if let NameEntryResult::Confirmed(name) = naming_result {
            Some(ScreenRequest::Save(name))
        } else {
            None
        }
    }

    /// Draws the selected save's thumbnail, details and buttons. Returns whether a button was
    /// clicked.
    fn draw_entry(&mut self, ui: &Ui, corner: egui::Pos2, text: &Localization) -> bool {
        let Some(Some(entry)) = self.rows.get(self.cursor) else { return false };
        let (painter, frame) =
            (ui.painter(), Rect::from_min_size(corner, THUMBNAIL_SIZE + vec2(24.0, 24.0)));
        if self.thumbnail.as_ref().is_none_or(|(path, _)| *path != entry.path) {
            self.thumbnail = Some((entry.path.clone(), load_thumbnail(ui, &entry.path)));
        }
        theme::draw_panel(painter, frame, WOOD);
        let inner = Rect::from_center_size(frame.center(), THUMBNAIL_SIZE);
        painter.rect_filled(inner, 0, DARK_WOOD);
        if let Some((_, Some(thumbnail))) = &self.thumbnail {
            painter.image(
                thumbnail.id(),
                inner,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }

        let primary_label_id = if self.is_saving() { "saves-do-save" } else { "saves-do-load" };
        let delete_label_id = if self.command == SaveListCommand::ConfirmDelete {
            "saves-sure"
        } else {
            "saves-do-delete"
        };
        let row =
            Rect::from_min_size(frame.left_bottom() + vec2(0.0, GAP), vec2(frame.width(), 42.0));
        let details = match &entry.file {
            Ok(file) => format_details(&file.save, text),
            Err(error) => vec![format!("{error:#}")],
        };
        ui::draw_notes(
            painter,
            Align2::LEFT_TOP,
            row.left_bottom() + vec2(0.0, GAP),
            frame.width(),
            &details,
        );

        let ((left, right), mut clicked) = (row.split_left_right_at_fraction(0.5), false);
        for (rect, id, command) in [
            (left, primary_label_id, SaveListCommand::LoadOrOverwrite),
            (right, delete_label_id, SaveListCommand::Delete),
        ] {
            let (rect, is_selected) = (
                rect.shrink2(vec2(2.0, 0.0)),
                (command == SaveListCommand::LoadOrOverwrite)
                    == (self.command == SaveListCommand::LoadOrOverwrite),
            );
            theme::draw_button(painter, rect, &text.get(id), is_selected);
            if ui
                .interact(
                    rect,
                    ui.scope_id().with(command == SaveListCommand::LoadOrOverwrite),
                    Sense::CLICK,
                )
                .clicked()
            {
                (self.command, clicked) = (if is_selected { self.command } else { command }, true);
            }
        }
        clicked
    }
}

impl Screen for SavesScreen {
    fn intercept(&mut self, input: Input, _: &mut Services) -> bool {
        self.name_entry.is_some() && NameEntry::intercepts(input)
    }

    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest> {
        if let Some(name_entry) = &mut self.name_entry {
            let naming_result = name_entry.press(button)?;
            return self.finish_naming(naming_result);
        }
        match button {
            Button::Confirm => return self.confirm(&services.text),
            Button::Cancel | Button::Pause => return Some(ScreenRequest::Close),
            Button::Forward | Button::Back if !self.rows.is_empty() => {
                self.cursor = ui::step_cursor(self.cursor, self.rows.len(), button == Button::Back);
                self.command = SaveListCommand::LoadOrOverwrite;
            }
            Button::Left => self.command = SaveListCommand::LoadOrOverwrite,
            Button::Right => self.command = SaveListCommand::Delete,
            _ => return None,
        }
        services.audio.play(ui::CURSOR_SOUND, PlaybackParams::DEFAULT);
        None
    }

    fn draw(&mut self, ui: &Ui, services: &mut Services) -> Option<ScreenRequest> {
        let (painter, screen, text) = (ui.painter(), ui.max_rect(), &services.text);
        if let Some(name_entry) = &mut self.name_entry {
            let naming_result = name_entry.draw(ui, &text.get("saves-name"))?;
            return self.finish_naming(naming_result);
        }
        painter.rect_filled(screen, 0, Color32::from_black_alpha(150));
        let top = screen.center() - vec2(0.0, 262.0);
        let heading = text.get(if self.is_saving() { "saves-save" } else { "saves-load" });
        theme::draw_outlined_text(
            painter,
            top - vec2(0.0, 44.0),
            Align2::CENTER_CENTER,
            &heading,
            theme::bold_font(34.0),
            BRASS,
        );

        let left = top.x - (LIST_WIDTH + GAP + THUMBNAIL_SIZE.x + 24.0) / 2.0;
        let lines = &mut self.lines;
        if lines.is_empty() {
            lines.extend(self.rows.iter().map(|row| format_line(row.as_ref(), text)));
        }
        if lines.is_empty() {
            lines.push(ListItem {
                label: text.get("saves-none"),
                detail: String::new(),
                is_enabled: false,
            });
        }
        let corner = pos2(left, top.y + ui::compute_list_height(lines.len()));
        let (list_rect, pointer_result) = ui::draw_list(ui, corner, LIST_WIDTH, lines, self.cursor);
        if let Some(pointer_result) = pointer_result {
            (self.cursor, self.command) = (pointer_result.index, SaveListCommand::LoadOrOverwrite);
        }
        let clicked = self.draw_entry(ui, list_rect.right_top() + vec2(GAP, 0.0), text);
        let keys = [(Button::Cancel, text.get("menu-back"))];
        let corner = screen.right_bottom() - vec2(MARGIN + 6.0, MARGIN + 2.0);
        let key = ui::draw_key_row(ui, corner, &keys, text, &services.bindings);
        let press =
            key.or(pointer_result.and_then(|it| it.press)).or(clicked.then_some(Button::Confirm))?;
        self.press(press, services)
    }
}

fn format_line(entry: Option<&SaveEntry>, text: &Localization) -> ListItem {
    let Some(entry) = entry else { return ListItem::submenu(text.get("saves-new")) };
    let Some(save) = entry.get_save() else {
        let label = entry.path.file_name().unwrap_or_default().display().to_string();
        return ListItem { label, detail: text.get("saves-unreadable"), is_enabled: false };
    };
    let label = match &save.slot {
        Slot::Auto => text.format_with_arg(
            "saves-auto",
            "caption",
            format_caption(&save.mode, save.state.get(), text),
        ),
        Slot::Quick => text.get("saves-quick"),
        Slot::Named(name) => name.clone(),
    };
    let time = jiff::Timestamp::from_millisecond(save.saved_at).unwrap_or_default();
    let detail =
        time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
    ListItem { label, detail, is_enabled: true }
}

pub(crate) fn format_caption(mode: &str, state_json: &str, text: &Localization) -> String {
    let caption = match mode {
        black_eye_campaign::MODE => black_eye_campaign::format_save_caption(state_json, text),
        _ => text.try_get(&format!("saves-mode-{mode}")),
    };
    caption.unwrap_or_else(|| text.get("saves-unreadable"))
}

/// The paragraphs under the thumbnail.
fn format_details(save: &Save, text: &Localization) -> Vec<String> {
    let mut details = vec![format_caption(&save.mode, save.state.get(), text)];
    if let Some(Lineage { id, branch, .. }) = save.campaign {
        // The first digits are enough to tell which saves belong together.
        let [campaign, branch] = [id.as_fields().0, branch].map(|it| format!("{:04X}", it >> 16));
        details.push(text.format_with_args(
            "saves-lineage",
            [("campaign", campaign.into()), ("branch", branch.into())],
        ));
    }
    if !save.mods.is_empty() {
        details.push(text.format_with_arg("saves-mods", "mods", save.mods.join(", ")));
    }
    details
}

fn load_thumbnail(ui: &Ui, save_path: &Path) -> Option<TextureHandle> {
    let thumbnail = image::open(get_thumbnail_path(save_path)).ok()?;
    let thumbnail =
        thumbnail.thumbnail_exact(THUMBNAIL_SIZE.x as u32, THUMBNAIL_SIZE.y as u32).into_rgba8();
    let size = [thumbnail.width(), thumbnail.height()].map(|dimension| dimension as usize);
    let pixels = ColorImage::from_rgba_unmultiplied(size, &thumbnail);
    Some(ui.ctx().load_texture("thumbnail", pixels, Default::default()))
}
