//! Localization of all player-facing text, using Fluent.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use black_eye_content::{Assets, File, FileError, LoadErrors, line_at};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

/// Used for messages that the current language lacks.
const FALLBACK_LANGUAGE: &str = "en";

type Bundle = FluentBundle<FluentResource>;

/// All loaded languages and the current one. Both can change through a shared reference, for hot
/// reload.
pub struct Localization {
    /// Keyed by language code.
    bundles: RefCell<BTreeMap<String, Bundle>>,
    language: RefCell<String>,
    /// Called once for each message that is missing or lacks an argument.
    on_message_error: fn(&str),
    reported_errors: RefCell<HashSet<String>>,
}

impl Localization {
    /// Loads the `.ftl` files in each `CODE/` subdirectory of `directory`. A mod's message
    /// overrides one with the same id.
    pub fn load(
        assets: &Assets,
        directory: &str,
        language: impl AsRef<str>,
    ) -> Result<Self, LoadErrors> {
        let files = assets.list_names(&format!("{directory}/"), ".ftl").into_iter();
        let codes = BTreeSet::from_iter(files.filter_map(|file| Some(file.split_once('/')?.0)));
        let bundles = codes
            .into_iter()
            .map(|code| load_bundle(assets, directory, code).map(|it| (code.to_owned(), it)));
        let localization = Self {
            bundles: RefCell::new(LoadErrors::collect_results(bundles)?),
            language: RefCell::default(),
            on_message_error: |message| log::warn!("{message}"),
            reported_errors: RefCell::default(),
        };
        let language = language.as_ref();
        if !localization.set_language(language) {
            let available = localization.languages().join(", ");
            let description = format!("there is no language `{language}`; there are {available}");
            return Err(FileError::new(directory, description).into());
        }
        Ok(localization)
    }

    /// Sends message errors to `on_message_error` instead of the log.
    pub fn with_error_handler(self, on_message_error: fn(&str)) -> Self {
        Self { on_message_error, ..self }
    }

    /// Returns the language codes, such as `en`.
    pub fn languages(&self) -> Vec<String> {
        self.bundles.borrow().keys().cloned().collect()
    }

    pub fn language(&self) -> String {
        self.language.borrow().clone()
    }

    /// Returns `false`, and changes nothing, if `language` is not loaded.
    pub fn set_language(&self, language: &str) -> bool {
        let is_known = self.bundles.borrow().contains_key(language);
        if is_known {
            self.language.replace(language.to_owned());
        }
        is_known
    }

    /// Takes the messages of `reloaded` and keeps the current language.
    pub fn replace_bundles(&self, reloaded: Self) {
        self.bundles.swap(&reloaded.bundles);
    }

    /// Returns whether the current language defines the message `id`.
    pub fn has_message(&self, id: &str) -> bool {
        let bundles = self.bundles.borrow();
        bundles.get(&*self.language.borrow()).is_some_and(|bundle| bundle.has_message(id))
    }

    pub fn try_get(&self, id: &str) -> Option<String> {
        self.format_with_fallback(id, None)
    }

    /// Looks only in the current language.
    pub fn try_get_without_fallback(&self, id: &str) -> Option<String> {
        self.format_in_language(&self.language.borrow(), id, None)
    }

    /// Returns `id` itself if the message is missing.
    pub fn get(&self, id: &str) -> String {
        self.try_get(id).unwrap_or_else(|| self.report_missing(id))
    }

    pub fn format_with_arg<'a>(
        &self,
        id: &str,
        name: &'a str,
        value: impl Into<FluentValue<'a>>,
    ) -> String {
        self.format_with_args(id, [(name, value.into())])
    }

    pub fn format_with_args<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        self.format_with_fallback(id, Some(&arguments)).unwrap_or_else(|| self.report_missing(id))
    }

    fn format_with_fallback(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let language = self.language.borrow();
        [language.as_str(), FALLBACK_LANGUAGE]
            .into_iter()
            .find_map(|it| self.format_in_language(it, id, arguments))
    }

    fn format_in_language(
        &self,
        language: &str,
        id: &str,
        arguments: Option<&FluentArgs>,
    ) -> Option<String> {
        let (bundles, mut errors) = (self.bundles.borrow(), Vec::new());
        let bundle = bundles.get(language)?;
        let formatted =
            bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        for error in &errors {
            self.report_error(format!("faulty text `{id}`: {error}"));
        }
        Some(formatted.into_owned())
    }

    fn report_missing(&self, id: &str) -> String {
        self.report_error(format!("faulty text `{id}`: no language has it"));
        id.to_owned()
    }

    fn report_error(&self, message: String) {
        if self.reported_errors.borrow_mut().insert(message.clone()) {
            (self.on_message_error)(&message);
        }
    }
}

fn load_bundle(assets: &Assets, directory: &str, code: &str) -> Result<Bundle, LoadErrors> {
    let language_directory = format!("{directory}/{code}/");
    assets.mark_used(&language_directory, ".ftl");
    let locale: unic_langid::LanguageIdentifier = code.parse().map_err(|_| {
        FileError::new(
            &language_directory,
            "must be named by a language code, such as `de` or `pt-BR`",
        )
    })?;
    let (mut bundle, mut errors) = (Bundle::new(vec![locale]), LoadErrors::default());
    // egui would draw the Unicode bidi isolation marks as boxes.
    bundle.set_use_isolating(false);
    for layer in assets.read_layers(&language_directory, ".ftl")? {
        let mut definitions = HashMap::new();
        for resource in layer
            .into_iter()
            .filter_map(|file| errors.record(parse_resource(file, &mut definitions)))
        {
            bundle.add_resource_overriding(resource);
        }
    }
    errors.into_result(bundle)
}

/// `definitions` maps each message id so far in this file's directory to the file that defines it.
fn parse_resource<'f>(
    file: File<'f>,
    definitions: &mut HashMap<String, &'f str>,
) -> Result<FluentResource, LoadErrors> {
    // Fluent would keep trailing spaces on the lines of a multiline message.
    let source = Vec::from_iter(file.text()?.lines().map(str::trim_end)).join("\n");
    let resource = FluentResource::try_new(source).map_err(|(resource, parser_errors)| {
        let line = |offset| line_at(resource.source(), offset);
        LoadErrors::from_iter(
            parser_errors.iter().map(|it| FileError::on_line(file.name, line(it.pos.start), it)),
        )
    })?;
    let mut errors = LoadErrors::default();
    for entry in resource.entries() {
        if let Entry::Message(message) = entry
            && let Some(other_file) = definitions.insert(message.id.name.to_owned(), file.name)
        {
            let (id, source) = (message.id.name, resource.source());
            let line = line_at(source, id.as_ptr().addr() - source.as_ptr().addr());
            let description = format!("there is another `{id}` in {other_file}; remove one");
            errors.add(FileError::on_line(file.name, line, description));
        }
    }
    errors.into_result(resource)
}
