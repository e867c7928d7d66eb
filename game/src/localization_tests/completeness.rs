//! Tests that the two built-in languages match each other and cover the ids in the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use black_eye_common::testing::Language;
use black_eye_common::ui::theme;
use black_eye_content::Assets;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

#[derive(Default)]
struct MessageInfo {
    text: String,
    variables: BTreeSet<&'static str>,
    /// The variant keys of each select expression.
    selector_keys: Vec<BTreeSet<&'static str>>,
}

impl MessageInfo {
    fn visit_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(it) } => {
                    self.visit_expression(it)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.visit_expression(selector);
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name } => name,
                        VariantKey::NumberLiteral { value } => value,
                    });
                    self.selector_keys.push(keys.collect());
                    for variant in variants.iter() {
                        self.visit_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn visit_expression(&mut self, expression: &InlineExpression<&'static str>) {
        if let InlineExpression::VariableReference { id } = expression {
            self.variables.insert(id.name);
        }
    }
}

fn parse_messages(language: Language) -> BTreeMap<&'static str, MessageInfo> {
    static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::from_repository);

    let layers = ASSETS
        .read_layers(&format!("text/{}/", language.as_ref()), ".ftl")
        .expect("the language should be built in");
    let mut messages = BTreeMap::<_, MessageInfo>::new();
    for source in
        layers.into_iter().flatten().map(|file| file.text().expect("the file should be UTF-8"))
    {
        for entry in
            fluent_syntax::parser::parse(source).expect("the file should be valid Fluent").body
        {
            if let Entry::Message(message) = entry {
                let pattern = message.value.expect("the message should have a value");
                messages.entry(message.id.name).or_default().visit_pattern(&pattern);
            }
        }
    }
    assert!(messages.contains_key("title"));
    messages
}

/// Concatenates the source under `directory`, without tests and comments.
fn read_source_code(directory: &Path) -> String {
    let mut code = String::new();
    for path in directory
        .read_dir()
        .expect("the directory should be readable")
        .map(|it| it.expect("the entry should be readable").path())
    {
        if path.file_stem().is_some_and(|stem| {
            ["tests", "testing", "completeness", "variant_ids"].iter().any(|name| stem == *name)
        }) {
            continue;
        }
        if path.is_dir() {
            code += &self::read_source_code(&path);
            continue;
        }
        let source = std::fs::read_to_string(path).expect("the file should be UTF-8");
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        code.extend(lines.map(str::trim).filter(|line| !line.starts_with("//")));
    }
    code
}

fn read_game_source() -> String {
    let game_directory = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = game_directory.read_dir().expect("the directory exists");
    let crates = entries.map(|entry| entry.expect("the entry is readable").path());
    // The rules build their ids from prefixes, which their own tests check.
    let crates = crates.filter(|path| path.join("Cargo.toml").exists() && !path.ends_with("rules"));
    crates.chain([game_directory.into()]).map(|path| read_source_code(&path.join("src"))).collect()
}

#[track_caller]
fn assert_none<T: std::fmt::Debug>(description: &str, found: impl IntoIterator<Item = T>) {
    let found = Vec::from_iter(found);
    assert!(found.is_empty(), "{description}: {found:?}");
}

#[test]
fn languages_have_same_messages_and_variables() {
    let [english, russian] = [Language::En, Language::Ru].map(parse_messages);
    assert_none("only in Russian", russian.keys().filter(|id| !english.contains_key(*id)));
    assert_none("only in English", english.keys().filter(|id| !russian.contains_key(*id)));
    let pairs = english.iter().map(|(id, it)| (id, &it.variables, &russian[id].variables));
    assert_none(
        "with different variables",
        pairs.filter(|(_, english, russian)| english != russian),
    );
}

#[test]
fn plurals_have_all_forms() {
    for (language, forms) in [(Language::En, &["one"][..]), (Language::Ru, &["one", "few"])] {
        let lacks_plural_form = |keys: &BTreeSet<&str>| {
            let has = |key: &&str| keys.contains(key);
            let is_plural = ["one", "few", "many"].iter().any(has);
            is_plural && !(forms.iter().all(has) && ["many", "other"].iter().any(has))
        };
        let incomplete = parse_messages(language)
            .into_iter()
            .filter(|(_, it)| it.selector_keys.iter().any(lacks_plural_form));
        assert_none("missing a plural form", incomplete.map(|(id, _)| id));
    }
}

#[test]
fn only_key_names_are_untranslated() {
    let is_latin = |message_text: &str| {
        message_text.chars().any(|it| it.is_ascii_alphabetic())
            && !message_text.chars().any(|it| ('А'..='я').contains(&it))
    };
    let russian = parse_messages(Language::Ru).into_iter();
    let latin = russian.filter(|(id, message)| !id.starts_with("key-") && is_latin(&message.text));
    assert_none("not translated", latin.map(|(id, _)| id));
}

/// A string literal counts as an id if it is passed to a lookup method or starts with a known id
/// prefix. Placeholders match anything, so those ids are fully checked only where another test uses
/// them.
#[test]
fn every_id_in_code_is_defined() {
    let (messages, code) = (parse_messages(Language::En), read_game_source());
    let id_prefixes =
        BTreeSet::from_iter(messages.keys().filter_map(|id| Some(id.split_once('-')?.0)));
    let pieces = Vec::from_iter(code.split('"'));
    let ids = Vec::from_iter(pieces.array_windows().filter_map(|&[before, string]| {
        let is_lookup = ["text.get(", "text.format_with_arg(", "text.format_with_args("]
            .iter()
            .any(|it| before.ends_with(it));
        let has_id_syntax =
            string.chars().all(|it| it.is_ascii_alphanumeric() || "-_{}:?".contains(it));
        let has_known_prefix =
            string.split_once('-').is_some_and(|(prefix, _)| id_prefixes.contains(prefix));
        (is_lookup || has_id_syntax && has_known_prefix).then_some(string)
    }));
    assert!(ids.len() > 200, "only {} were found", ids.len());
    assert_none("built from Debug output", ids.iter().filter(|id| id.contains(":?")));
    let is_known = |id: &&str| match id.split_once('{').zip(id.rsplit_once('}')) {
        Some(((start, _), (_, end))) => {
            messages.keys().any(|it| it.starts_with(start) && it.ends_with(end))
        }
        None => messages.keys().any(|it| {
            it.strip_prefix(id).is_some_and(|suffix| suffix.is_empty() || suffix.starts_with('-'))
        }),
    };
    assert_none("missing", ids.into_iter().filter(|id| !is_known(id)));
}

#[test]
fn fonts_cover_all_characters() {
    let texts = [Language::En, Language::Ru].map(parse_messages);
    let message_text = texts.iter().flat_map(BTreeMap::values).map(|message| message.text.clone());
    let all_text = String::from_iter(message_text.chain([read_game_source()]));
    let characters =
        BTreeSet::from_iter(all_text.chars().filter(|character| !character.is_ascii()));
    let context = egui::Context::default();
    theme::install_fonts(&context);
    let mut output = context.run_ui(Default::default(), |ui| {
        for font in [theme::regular_font(14.0), theme::bold_font(14.0)] {
            let lacks_glyph =
                |character: &&char| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, **character));
            assert_none("with no glyph", characters.iter().filter(lacks_glyph));
        }
    });
    output.textures_delta.clear();
}
