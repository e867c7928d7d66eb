//! The rules data that a version 1 save may have been played with.

use std::path::PathBuf;

use black_eye_content::{Assets, Mod};
use black_eye_rules::RulesData;
use include_dir::{Dir, include_dir};

static FROZEN_RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/migration/version-1");

/// Bounds the search. With more mods than this, only all or none of the rest are tried.
const MAX_OPTIONAL_MOD_COUNT: usize = 6;

/// Returns the frozen rules under each combination of the mods that change them, likeliest first:
/// all the mods, then none, then the other combinations. Skips those that fail to load.
pub(super) fn iter_databases<Database: RulesData>(
    mod_paths: &[PathBuf],
) -> impl Iterator<Item = Database> {
    let frozen_rules = Assets::from_embedded(&[(&FROZEN_RULES, "")]);
    let changes_rules = |path: &&PathBuf| {
        let assets = frozen_rules.with_mods(Mod::open(path));
        Database::FILES.iter().any(|file| assets.is_modded(file))
    };
    let paths = Vec::from_iter(mod_paths.iter().filter(changes_rules).cloned());
    let full_mask = (1_u32 << paths.len().min(MAX_OPTIONAL_MOD_COUNT + 1)) - 1;
    std::iter::once(full_mask).chain(0..full_mask).filter_map(move |mask| {
        let is_selected = |index: usize| mask >> index.min(MAX_OPTIONAL_MOD_COUNT) & 1 == 1;
        let selection = paths.iter().enumerate().filter(|&(index, _)| is_selected(index));
        let selected_paths = Vec::from_iter(selection.map(|(_, path)| path.clone()));
        Database::from_assets(&frozen_rules.load_mods(&selected_paths).ok()?).ok()
    })
}
