//! Applies the stored preferences, and persists changes to them.

use anyhow::{Result, ensure};
use black_eye_common::services::Services;
use black_eye_common::settings::Settings;
use black_eye_core::Localization;
use black_eye_core::display::{AdapterName, DisplayConfig};

use super::file::{BindingsFile, FileNotice, SettingsFile, VersionedFile};
use crate::cli::Options;

pub(crate) struct SettingsStore {
    settings: VersionedFile<SettingsFile>,
    bindings: VersionedFile<BindingsFile>,
    /// The settings and language at the last sync.
    last_synced: (Settings, String),
    /// The display settings that the window last drew a frame with. Only these are stored, so that
    /// a setting that breaks the GPU does not also break the next run. `None` if headless.
    verified_display: Option<DisplayConfig>,
    /// The adapters that the settings screen offers. Empty if headless.
    pub adapters: Vec<AdapterName>,
}

impl SettingsStore {
    /// Command-line flags override the stored values.
    pub(crate) fn open(options: &Options, services: &mut Services) -> Result<Self> {
        let (directory, text) = (options.paths.data_directory(), &services.text);
        let settings = VersionedFile::<SettingsFile>::open(directory.as_deref());
        let bindings = VersionedFile::<BindingsFile>::open(directory.as_deref());
        if let Some(code) = &options.overrides.lang {
            let supported = text.languages().join(", ");
            ensure!(text.set_language(code), "--lang: there is no `{code}`; there are {supported}");
        } else {
            let system_locales =
                (!options.run.headless).then(sys_locale::get_locales).into_iter().flatten();
            set_first_supported_language(
                text,
                settings.contents.language.clone().into_iter().chain(system_locales),
            );
        }
        log::info!("language {}", text.language());
        services.settings = options.apply_overrides(settings.contents.settings);
        services.audio.set_volumes(services.settings.to_volumes());
        services.bindings.set_overrides(bindings.contents.changes.clone());
        Ok(Self {
            settings,
            bindings,
            last_synced: (services.settings, text.language()),
            verified_display: (!options.run.headless).then(|| services.settings.display()),
            adapters: Vec::new(),
        })
    }

    /// Call when `active_adapter` has drawn a frame with `display`.
    pub(crate) fn record_verified_display(
        &mut self,
        mut display: DisplayConfig,
        active_adapter: AdapterName,
    ) {
        if display.adapter.is_some_and(|selected| selected != active_adapter) {
            display.adapter = self.last_synced.0.adapter;
        }
        self.verified_display = Some(display);
    }

    fn get_storable_settings(&self, services: &Services) -> Settings {
        let settings = services.settings;
        self.verified_display.map_or(settings, |display| settings.with_display(display))
    }

    pub(crate) fn is_first_start(&self) -> bool {
        self.settings.is_missing()
    }

    pub(crate) fn last_synced_settings(&self) -> Settings {
        self.last_synced.0
    }

    pub(crate) fn take_notice(&mut self) -> Option<FileNotice> {
        self.settings.notice.take().or_else(|| self.bindings.notice.take())
    }

    /// Applies and persists any change since the last call.
    pub(crate) fn save_changes(&mut self, services: &mut Services) {
        if self.last_synced != (self.get_storable_settings(services), services.text.language()) {
            services.audio.set_volumes(services.settings.to_volumes());
            self.store_settings(services);
        }
        let changes = services.bindings.overrides();
        if *changes != self.bindings.contents.changes {
            self.bindings.save(|version| BindingsFile { version, changes: changes.clone() });
        }
    }

    /// A value from a flag or from the OS is not stored until the player changes it.
    pub(crate) fn store_settings(&mut self, services: &Services) {
        fn select_if_changed<T: PartialEq>(stored_value: T, previous: T, current: T) -> T {
            if current == previous { stored_value } else { current }
        }

        let (current, language) = (self.get_storable_settings(services), services.text.language());
        let (previous, previous_language) =
            std::mem::replace(&mut self.last_synced, (current, language.clone()));
        let stored_value = &self.settings.contents;
        let language = select_if_changed(
            stored_value.language.clone(),
            Some(previous_language),
            Some(language),
        );
        let settings = Settings {
            difficulty: select_if_changed(
                stored_value.settings.difficulty,
                previous.difficulty,
                current.difficulty,
            ),
            gore: select_if_changed(stored_value.settings.gore, previous.gore, current.gore),
            size: select_if_changed(stored_value.settings.size, previous.size, current.size),
            quality: select_if_changed(
                stored_value.settings.quality,
                previous.quality,
                current.quality,
            ),
            ..current
        };
        self.settings.save(|version| SettingsFile { version, language, settings });
    }
}

/// A tag such as `ru-RU` falls back to `ru`.
fn set_first_supported_language(text: &Localization, mut tags: impl Iterator<Item = String>) {
    tags.any(|tag| {
        text.set_language(&tag)
            || tag.split_once('-').is_some_and(|(code, _)| text.set_language(code))
    });
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::{self, Language};

    use super::*;

    #[test]
    fn first_supported_system_language_is_selected() {
        for (tags, expected) in
            [(&["fi-FI", "ru-RU", "en"][..], "ru"), (&["en-GB", "ru"], "en"), (&["C"], "en")]
        {
            let text = testing::load_strict_text(Language::En);
            set_first_supported_language(&text, tags.iter().map(|&tag| tag.to_owned()));
            assert_eq!(text.language(), expected);
        }
    }
}
