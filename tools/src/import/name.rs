//! Derives a content key and a display title from a name in any script.

use std::path::Path;

use black_eye_content::Assets;
use heck::{ToSnakeCase, ToTitleCase};

use super::record::compute_checksum;

/// Characters of the name that are used.
const MAX_NAME_LENGTH: usize = 40;
/// Hexadecimal digits of the name's checksum that make a key distinct.
const SUFFIX_LENGTH: usize = 6;

/// The name of a fighter or a prop.
pub(super) struct ContentName {
    /// Used in files and on the command line. Contains only ASCII letters, digits and underscores.
    pub key: String,
    /// Shown to the player.
    pub title: String,
}

impl ContentName {
    /// Derives the name from `chosen`, or else from the file name. Only an explicit name can
    /// replace built-in content.
    pub(super) fn new(assets: &Assets, file: &Path, chosen: Option<&str>) -> Self {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = chosen.unwrap_or(&stem);
        let identifier = to_identifier(name);
        let is_taken = ["people", "props", "gear"].iter().any(|directory| {
            assets.list_names(&format!("models/{directory}/"), ".glb").contains(identifier.as_str())
        });
        let is_usable = identifier.starts_with(|first: char| first.is_ascii_lowercase())
            && (chosen.is_some() || !is_taken);
        let key = if is_usable { identifier } else { format!("imported_{identifier}") };
        let title = Some(truncate_name(name).to_title_case()).filter(|title| !title.is_empty());
        Self { title: title.unwrap_or_else(|| key.to_title_case()), key }
    }
}

/// Transliteration and truncation map different names to the same text, as with homophones in
/// Chinese. A name that needs either gets a suffix from its checksum.
fn to_identifier(name: &str) -> String {
    let ascii = truncate_name(&deunicode::deunicode_with_tofu(name, " "));
    let identifier = ascii.to_snake_case();
    if name.is_ascii() && name.len() <= MAX_NAME_LENGTH && !identifier.is_empty() {
        return identifier;
    }
    // FNV's high digits hardly depend on the last bytes of its input.
    let checksum = compute_checksum(name.as_bytes());
    format!("{identifier} {}", &checksum[checksum.len() - SUFFIX_LENGTH..]).to_snake_case()
}

fn truncate_name(name: &str) -> String {
    name.chars().take(MAX_NAME_LENGTH).collect()
}
