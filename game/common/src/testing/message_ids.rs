//! Pins the enum variant names that Fluent message ids contain.

use strum::VariantNames;

use super::{Language, load_strict_text};

/// Asserts that every variant of `T` outside `excluded` has a message. The id is `template` with
/// `{}` replaced by the variant's `strum` name.
///
/// Translations in mods use these ids, so a renamed variant needs `#[strum(serialize = "Old")]`.
#[track_caller]
pub fn assert_variant_messages<T: VariantNames>(template: &str, excluded: &[&str]) {
    let localization = load_strict_text(Language::En);
    let variants = T::VARIANTS.iter().filter(|variant| !excluded.contains(variant));
    let ids = variants.map(|variant| template.replace("{}", variant));
    let missing_ids = Vec::from_iter(ids.filter(|id| !localization.has_message(id)));
    assert!(missing_ids.is_empty(), "missing messages: {missing_ids:?}");
}
