//! Generates the mod's text files that add an imported model to the brawl.

use std::collections::BTreeMap;

use black_eye_content::MOD_FORMAT;
use glam::Vec3;

use super::name::ContentName;
use super::prop::Prop;

const LANGUAGES: [&str; 2] = ["en", "ru"];
/// In kilograms. A heavier prop stands on the floor, and a lighter one on a table.
const MAX_HANDHELD_MASS: f32 = 3.0;

/// The files that an import generates. Paths are relative to the mod, with `/` between components.
pub(super) struct ModFiles {
    pub model_path: String,
    model: Vec<u8>,
    /// Contents by path.
    pub texts: BTreeMap<String, String>,
}

impl ModFiles {
    /// Starts with the model, the manifest, and a message `PREFIX-KEY` for each of
    /// `message_prefixes` in each language.
    fn new(
        name: &ContentName,
        model_directory: &str,
        model: Vec<u8>,
        message_prefixes: &[&str],
    ) -> Self {
        let ContentName { key, title } = name;
        let messages: String =
            message_prefixes.iter().map(|prefix| format!("{prefix}-{key} = {title}\n")).collect();
        let mut texts = BTreeMap::from(
            LANGUAGES.map(|language| (format!("text/{language}/{key}.ftl"), messages.clone())),
        );
        texts.insert("mod.ron".into(), format!("(format: {})\n", MOD_FORMAT.current_version()));
        Self { model_path: format!("models/{model_directory}/{key}.glb"), model, texts }
    }

    fn with_text(mut self, path: &str, contents: String) -> Self {
        self.texts.insert(path.into(), contents);
        self
    }

    /// Yields the path and contents of every file.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let texts = self.texts.iter().map(|(path, text)| (path.as_str(), text.as_bytes()));
        texts.chain([(self.model_path.as_str(), self.model.as_slice())])
    }
}

/// `mass` is in kilograms, and `bones` is the contents of the bone corrections file.
pub(super) fn create_fighter_files(
    name: &ContentName,
    model: Vec<u8>,
    mass: f32,
    bones: String,
) -> ModFiles {
    let key = &name.key;
    let cast = format!(
        r#"(
    people: [
        (key: "{key}", crew: "{key}", voice: "man", pitch: 1.0, mass: {mass}, toughness: 1.0, strength: 1.0,
            style: Brawler, pause: (0.35, 1.05), blocks: 0.45, temper: (courage: Brave, patience: 0.5),
            drinks: (liquor: Ale, level: 0.0, limit: 0.3)),
    ],
    crowds: {{ "{key}": ["{key}"] }},
)
"#
    );
    ModFiles::new(name, "people", model, &["name", "stranger", "crowd"])
        .with_text("brawl/cast.ron", cast)
        .with_text("source/bones.ron", bones)
}

/// Returns the key of the tavern prop that `prop` replaces.
pub(super) fn get_replaced_prop(prop: &Prop) -> &'static str {
    if prop.mass > MAX_HANDHELD_MASS { "stool" } else { "plate" }
}

pub(super) fn create_prop_files(name: &ContentName, model: Vec<u8>, prop: &Prop) -> ModFiles {
    let (key, Prop { mass, substance, .. }) = (&name.key, prop);
    let [grip, turn] =
        [prop.grip.0, prop.grip.1].map(|Vec3 { x, y, z }| format!("({x:.3}, {y:.3}, {z:.3})"));
    let breaks = prop.break_speed.map_or("None".into(), |jolt| format!("(jolt: {jolt}, blows: 2)"));
    // In metres per second, matching the built-in furniture and crockery.
    let throw_speed = if *mass > MAX_HANDHELD_MASS { 8 } else { 12 };
    let entry = format!(
        r#"{{
    "{key}": (model: "props/{key}", mass: {mass:.2}, material: {substance}, throw_speed: {throw_speed}, mark: Bar,
        breaks: {breaks}, grip: {grip}, turn: {turn},
        instead_of: ["{}"]),
}}
"#,
        get_replaced_prop(prop)
    );
    let message_prefixes: &[_] =
        if prop.break_speed.is_some() { &["prop", "bill"] } else { &["prop"] };
    ModFiles::new(name, "props", model, message_prefixes).with_text("brawl/props.ron", entry)
}
