//! The screen for selecting, naming and deleting replays.

mod drawing;

use std::path::Path;

use anyhow::{Context, Result};
use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::ui::{self, NameEntry, NameEntryResult};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_core::input::Input;

use super::file::{self, Replay};
use super::store::{ReplayEntry, ReplayStore};
use crate::screen::{Screen, ScreenRequest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantNames)]
enum ReplayListCommand {
    Watch,
    #[strum(serialize = "Name")]
    Rename,
    Delete,
    Back,
    #[strum(serialize = "Spare")]
    CancelDelete,
    #[strum(serialize = "Destroy")]
    ConfirmDelete,
}

enum Dialog {
    Name(NameEntry),
    Delete,
}

pub(crate) struct ReplayList {
    entries: Vec<ReplayEntry>,
    cursor: usize,
    /// Index of the selected command in [`Self::available_commands`].
    command_index: usize,
    dialog: Option<Dialog>,
    /// Fluent id of the latest error message.
    error_id: Option<&'static str>,
    /// Mouse wheel distance, in UI points, that has not moved the cursor yet.
    scroll_remainder: f32,
}

impl ReplayList {
    /// Selects the replay in `file`, or else the newest.
    pub(crate) fn new(store: Option<&ReplayStore>, file: Option<&Path>, can_save: bool) -> Self {
        let entries = store.map(ReplayStore::read_entries).unwrap_or_default();
        Self {
            cursor: entries.iter().position(|it| Some(it.path.as_path()) == file).unwrap_or(0),
            entries,
            command_index: 0,
            dialog: None,
            error_id: (store.is_none() || !can_save).then_some("replay-not-kept"),
            scroll_remainder: 0.0,
        }
    }

    fn available_commands(&self) -> &'static [ReplayListCommand] {
        match (&self.dialog, self.entries.get(self.cursor)) {
            (Some(Dialog::Delete), _) => {
                &[ReplayListCommand::CancelDelete, ReplayListCommand::ConfirmDelete]
            }
            (_, None) => &[ReplayListCommand::Back],
            (_, Some(ReplayEntry { header: Err(_), .. })) => {
                &[ReplayListCommand::Back, ReplayListCommand::Delete]
            }
            (_, Some(_)) => &[
                ReplayListCommand::Watch,
                ReplayListCommand::Rename,
                ReplayListCommand::Delete,
                ReplayListCommand::Back,
            ],
        }
    }

    fn select(&mut self, index: usize) {
        (self.cursor, self.command_index, self.error_id) = (index, 0, None);
    }

    fn execute(
        &mut self,
        command: ReplayListCommand,
        services: &mut Services,
    ) -> Option<ScreenRequest> {
        services.audio.play(ui::CLICK_SOUND, PlaybackParams::DEFAULT);
        (self.command_index, self.dialog, self.error_id) = (0, None, None);
        let Some(entry) = self.entries.get_mut(self.cursor) else {
            return Some(ScreenRequest::Close);
        };
        match command {
            ReplayListCommand::Back => return Some(ScreenRequest::Close),
            // Corruption in the recording is detected only by reading the whole file.
            ReplayListCommand::Watch => match Replay::read(&entry.path) {
                Ok(_) => return Some(ScreenRequest::WatchReplay(entry.path.clone())),
                Err(error) => {
                    log::warn!("{}: {error}", entry.path.display());
                    entry.header = Err(error);
                }
            },
            ReplayListCommand::Rename => {
                let title = entry.header.as_ref().ok()?.format_title(&services.text);
                self.dialog = Some(Dialog::Name(NameEntry::new(&title, &services.text)));
            }
            ReplayListCommand::Delete => self.dialog = Some(Dialog::Delete),
            ReplayListCommand::CancelDelete => {}
            ReplayListCommand::ConfirmDelete => {
                let delete_result = self.delete_selected();
                self.report_result(delete_result, "replay-not-deleted");
            }
        }
        None
    }

    fn delete_selected(&mut self) -> Result<()> {
        let path = &self.entries[self.cursor].path;
        std::fs::remove_file(path).with_context(|| path.display().to_string())?;
        self.entries.remove(self.cursor);
        self.cursor = self.cursor.min(self.entries.len().saturating_sub(1));
        Ok(())
    }

    fn finish_naming(&mut self, naming_result: NameEntryResult) {
        self.dialog = None;
        if let (NameEntryResult::Confirmed(name), Some(entry)) =
            (naming_result, self.entries.get_mut(self.cursor))
        {
            let rename_result = file::rename(&entry.path, name);
            entry.header = file::read_header(&entry.path);
            self.report_result(rename_result, "replay-not-named");
        }
    }

    fn report_result(&mut self, result: Result<()>, error_id: &'static str) {
        self.error_id = result.inspect_err(|error| log::warn!("{error:#}")).err().map(|_| error_id);
    }
}

impl ReplayEntry {
    fn format_title(&self, text: &Localization) -> String {
        let file_name = || self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.header.as_ref().map_or_else(|_| file_name(), |header| header.format_title(text))
    }
}

impl Screen for ReplayList {
    fn intercept(&mut self, input: Input, _: &mut Services) -> bool {
        matches!(self.dialog, Some(Dialog::Name(_))) && NameEntry::intercepts(input)
    }

    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest> {
        if let Some(Dialog::Name(name_entry)) = &mut self.dialog {
            if let Some(naming_result) = name_entry.press(button) {
                self.finish_naming(naming_result);
            }
            return None;
        }
        let (commands, is_dialog_open) = (self.available_commands(), self.dialog.is_some());
        match button {
            Button::Confirm => return self.execute(commands[self.command_index], services),
            Button::Pause | Button::Cancel => {
                return self.execute(
                    if is_dialog_open {
                        ReplayListCommand::CancelDelete
                    } else {
                        ReplayListCommand::Back
                    },
                    services,
                );
            }
            Button::Left | Button::Right => {
                self.command_index =
                    ui::step_cursor(self.command_index, commands.len(), button == Button::Right)
            }
            Button::Forward | Button::Back if !is_dialog_open && !self.entries.is_empty() => self
                .select(ui::step_cursor(self.cursor, self.entries.len(), button == Button::Back)),
            _ => return None,
        }
        services.audio.play(ui::CURSOR_SOUND, PlaybackParams::DEFAULT);
        None
    }

    fn draw(&mut self, ui: &egui::Ui, services: &mut Services) -> Option<ScreenRequest> {
        if let Some(Dialog::Name(name_entry)) = &mut self.dialog {
            let naming_result = name_entry.draw(ui, &services.text.get("replay-naming"));
            if let Some(naming_result) = naming_result {
                self.finish_naming(naming_result);
            }
            return None;
        }
        let command = match self.dialog {
            Some(_) => self.draw_delete_confirmation(ui, &services.text),
            None => self.draw_list(ui, &services.text),
        };
        self.execute(command?, services)
    }
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::assert_variant_messages;

    use super::*;

    #[test]
    fn every_variant_has_message() {
        assert_variant_messages::<ReplayListCommand>("replay-{}", &[]);
    }
}
