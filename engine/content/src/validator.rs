//! Validates the numbers and names in a RON file. Collects every error, each with its source line.
//!
//! Values are checked either before deserialization, selected by [patterns](crate::pattern), or
//! after it, located by a token of their source text.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::pattern::{Selection, select_strings, select_values};
use crate::syntax_tree::Node;
use crate::{Assets, FileError, LoadErrors, MergedDocument, describe_unknown_name};

/// Patterns, with the inclusive minimum and maximum for the numbers that they select.
pub type RangeRule = (&'static str, f64, f64);

/// Collects the errors in one RON file, or in one entry of it.
#[derive(Clone)]
pub struct Validator<'m> {
    assets: &'m Assets,
    /// The asset path of the file.
    path: String,
    document: MergedDocument<'m>,
    extensions: Extensions,
    errors: LoadErrors,
}

impl Assets {
    pub fn load_validator(&self, path: &str) -> Result<Validator<'_>, LoadErrors> {
        let document = self.load_document(path)?;
        Ok(Validator { assets: self, path: path.to_owned(), document, ..Validator::default() })
    }
}

/// Has no file, for checking values that come from elsewhere. Its errors have no location.
impl Default for Validator<'_> {
    fn default() -> Self {
        static NO_ASSETS: LazyLock<Assets> = LazyLock::new(|| Assets::new(Default::default()));

        Self {
            assets: &NO_ASSETS,
            path: String::new(),
            document: MergedDocument::default(),
            extensions: Extensions::empty(),
            errors: LoadErrors::default(),
        }
    }
}

impl<'m> Validator<'m> {
    /// Deserializes a newtype variant from `Variant(field: 1)` instead of `Variant((field: 1))`.
    pub fn unwrap_variant_newtypes(self) -> Self {
        Self { extensions: Extensions::UNWRAP_VARIANT_NEWTYPES, ..self }
    }

    /// Returns a validator for each entry of the top-level list.
    pub fn split_entries(&self) -> Result<Vec<Self>, FileError> {
        let to_validator = |document| Self {
            path: self.path.clone(),
            document,
            errors: LoadErrors::default(),
            ..*self
        };
        Ok(self.document.split_entries()?.into_iter().map(to_validator).collect())
    }

    /// Checks each number against the first of `rules` that selects it.
    pub fn check_ranges(mut self, rules: &[RangeRule]) -> Self {
        let mut checked_nodes = HashSet::new();
        for &(patterns, min, max) in rules {
            let select =
                |patterns: &str| select_values(&self.document.root, patterns, Node::as_number);
            self.track_patterns(patterns, select);
            for Selection { value, node, field } in select(patterns) {
                if checked_nodes.insert(std::ptr::from_ref(node)) && !(min..=max).contains(&value) {
                    let literal = node.text.unwrap_or_default();
                    self.errors.add(node.create_error(describe_range_error(
                        field,
                        literal,
                        min..=max,
                    )));
                }
            }
        }
        self
    }

    /// Checks that the selected strings are in `valid_names`. `kind` names them in error messages.
    pub fn check_names<'k>(
        mut self,
        patterns: &str,
        kind: &str,
        valid_names: impl IntoIterator<Item = &'k str>,
    ) -> Self {
        let valid_names = BTreeSet::from_iter(valid_names);
        let unknown_entries = self
            .select_string_nodes(patterns)
            .into_iter()
            .filter(|(name, _)| !valid_names.contains(name));
        let errors = LoadErrors::from_iter(unknown_entries.map(|(name, node)| {
            node.create_error(describe_unknown_name(kind, name, &valid_names))
        }));
        self.errors.add(errors);
        self
    }

    /// Checks that the selected strings are entry keys in `file`. Errors in `file` are left to its
    /// own loader.
    pub fn check_keys(self, patterns: &str, kind: &str, file: &str) -> Self {
        match self.assets.load_validator(file) {
            Ok(other) => self.check_names(patterns, kind, other.select_strings(".KEY")),
            Err(_) => self,
        }
    }

    /// Checks that the selected strings name `.glb` files in `directory`.
    pub fn check_models(self, patterns: &str, directory: &str) -> Self {
        let valid_names = self.assets.list_names(&format!("{directory}/"), ".glb");
        self.check_names(patterns, "model", valid_names)
    }

    pub fn check_sounds(self, patterns: &str) -> Self {
        self.mark_sounds_used(patterns, '.');
        let valid_names = self.sound_names();
        self.check_names(patterns, "sound", valid_names)
    }

    /// Checks that for each selected string `VOICE` a sound named `VOICE_<required_suffix>` exists.
    pub fn check_voices(self, patterns: &str, required_suffix: &str) -> Self {
        self.mark_sounds_used(patterns, '_');
        let valid_names = self
            .sound_names()
            .filter_map(|name| name.strip_suffix(required_suffix)?.strip_suffix('_'));
        self.check_names(patterns, "voice", valid_names)
    }

    /// Checks that the selected lists are not empty.
    pub fn check_non_empty(mut self, patterns: &str) -> Self {
        let get_length = |node: &Node| (node.opener == "[").then_some(node.children.len());
        let select = |patterns: &str| select_values(&self.document.root, patterns, get_length);
        self.track_patterns(patterns, select);
        for list in select(patterns).into_iter().filter(|list| list.value == 0) {
            self.errors.add(list.node.create_error(format!("`{}` may not be empty", list.field)));
        }
        self
    }

    /// Records an error found by the caller. `path` is as for [`MergedDocument::error_at`].
    pub fn add_error_at_path(&mut self, path: &[&str], message: impl Display) {
        self.errors.add(self.document.error_at(path, message));
    }

    /// Reports `message` at the first label, variant, value or `label: value` that equals `token`,
    /// or else at the start of the file or entry.
    pub fn add_error_at_token(&mut self, token: &str, message: impl Display) {
        let root = &self.document.root;
        self.errors.add(root.find_token(token).unwrap_or(root).create_error(message));
    }

    /// Unless `condition` is true, reports `message` as [`Self::add_error_at_token`] does.
    pub fn require(&mut self, condition: bool, token: &str, message: &str) {
        if !condition {
            self.add_error_at_token(token, message);
        }
    }

    /// Reports an error at `field` unless its deserialized `value` is in `range`.
    pub fn check_range<T: PartialOrd + Display>(
        &mut self,
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        if !range.contains(&value) {
            // An entry may have several fields with this name. The value disambiguates them.
            let field_text = format!("{field}: {value}");
            let token = if self.document.root.find_token(&field_text).is_some() {
                &field_text
            } else {
                field
            };
            self.add_error_at_token(token, describe_range_error(field, value, range));
        }
    }

    /// Runs `check` on a copy of this validator, and adds what it reports to `errors`.
    pub fn run_check<T>(&self, errors: &mut LoadErrors, check: impl FnOnce(&mut Self) -> T) -> T {
        let mut validator = self.clone();
        let output = check(&mut validator);
        errors.add(validator.errors);
        output
    }

    /// Unlike [`Self::parse`], ignores the errors that have been reported so far.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.document.parse_with(self.extensions)
    }

    pub fn select_strings(&self, patterns: &str) -> Vec<&'m str> {
        self.select_string_nodes(patterns).into_iter().map(|(string, _)| string).collect()
    }

    pub fn finish(self) -> Result<(), LoadErrors> {
        self.errors.into_result(())
    }

    pub fn parse<T: DeserializeOwned>(mut self) -> Result<T, LoadErrors> {
        match self.errors.record(self.deserialize()) {
            Some(value) => self.errors.into_result(value),
            None => Err(self.errors),
        }
    }

    fn select_string_nodes(&self, patterns: &str) -> Vec<(&'m str, &Node<'m>)> {
        let select = |patterns: &str| select_strings(&self.document.root, patterns);
        self.track_patterns(patterns, select);
        select(patterns)
    }

    /// If pattern tracking is on, records each of `patterns` for which `select` returns nothing.
    fn track_patterns<T>(&self, patterns: &str, select: impl Fn(&str) -> Vec<T>) {
        let Some(tracker) = self.assets.pattern_tracker() else { return };
        for pattern in patterns.split(' ').filter(|pattern| select(pattern).is_empty()) {
            tracker.record_unmatched(&self.path, pattern);
        }
    }

    fn sound_names(&self) -> impl Iterator<Item = &'m str> + use<'m> {
        self.assets
            .list_names("sounds/", ".ogg")
            .into_iter()
            .filter_map(|file| file.split('.').next())
    }

    fn mark_sounds_used(&self, patterns: &str, separator: char) {
        for name in BTreeSet::from_iter(self.select_strings(patterns)) {
            self.assets.mark_used(&format!("sounds/{name}{separator}"), ".ogg");
        }
    }
}

fn describe_range_error<T: Display>(
    field: &str,
    value: impl Display,
    range: RangeInclusive<T>,
) -> String {
    format!("`{field}` must be {} to {}, not {value}", range.start(), range.end())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::PatternTracker;

    const PATH: &str = "gear.ron";
    const GEAR: &str = r#"[
        (key: "axe", mass: 3, tags: ["sharp"]), // mass: 70
        (key: "bow", mass: 1,
            ammunition: Arrow(mass: 70)),
    ]"#;

    fn create_assets(text: &'static str) -> Assets {
        Assets::from_memory([(PATH, text.as_bytes())])
    }

    fn format_errors(validator: Validator) -> String {
        validator.finish().expect_err("an error was reported").to_string()
    }

    #[test]
    fn decimal_comma_is_reported_with_its_line() {
        let assets = create_assets("[\n(key: \"axe\",\nmass: 2,2)]");
        let errors = assets.load_validator(PATH).err().expect("the list is invalid");
        assert_eq!(errors.to_string(), "gear.ron:3: `2,2` has a decimal comma; write `2.2`");
    }

    #[test]
    fn pattern_and_typed_range_checks_report_the_same_error() -> Result<(), LoadErrors> {
        let assets = create_assets(GEAR);
        let mut entry = assets.load_validator(PATH)?.split_entries()?.remove(1);
        entry.check_range("mass", 70, 1..=9);
        for validator in [entry, assets.load_validator(PATH)?.check_ranges(&[("mass", 1.0, 9.0)])] {
            assert_eq!(format_errors(validator), "gear.ron:4: `mass` must be 1 to 9, not 70");
        }
        Ok(())
    }

    #[test]
    fn only_the_first_matching_range_applies() -> Result<(), LoadErrors> {
        let rules = [("Arrow.mass", 70.0, 70.0), ("*", 1.0, 9.0)];
        create_assets(GEAR).load_validator(PATH)?.check_ranges(&rules).finish()
    }

    #[test]
    fn absent_token_is_reported_at_the_start_of_its_entry() -> Result<(), LoadErrors> {
        let assets = create_assets(GEAR);
        let mut entry = assets.load_validator(PATH)?.split_entries()?.remove(1);
        entry.add_error_at_token("tags", "needs `tags`");
        assert_eq!(format_errors(entry), "gear.ron:3: needs `tags`");
        Ok(())
    }

    #[test]
    fn tracker_records_each_pattern_that_matches_nothing() -> Result<(), LoadErrors> {
        let tracker = Arc::new(PatternTracker::default());
        let assets = create_assets(GEAR).with_pattern_tracker(tracker.clone());
        assets
            .load_validator(PATH)?
            .check_ranges(&[("mass weight", 0.0, 99.0)])
            .check_names("tags mass", "tag", ["sharp"])
            .check_non_empty("tags labels")
            .finish()?;
        let expected = ["gear.ron: labels", "gear.ron: mass", "gear.ron: weight"];
        assert_eq!(tracker.list_unmatched(), expected);
        Ok(())
    }
}
