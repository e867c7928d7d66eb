//! Selects the source of the built-in assets, by the `embedded` cargo feature.

use anyhow::Result;
use black_eye_content::Assets;

/// Returns the assets that are compiled into the program.
#[cfg(feature = "embedded")]
pub fn open_built_in_assets() -> Result<Assets> {
    Ok(Assets::from_embedded(&black_eye_embedded::DIRECTORIES))
}

/// Returns the assets in the working directory.
#[cfg(not(feature = "embedded"))]
pub fn open_built_in_assets() -> Result<Assets> {
    Ok(Assets::from_directory(&std::env::current_dir()?)?)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use black_eye_content::{PatternTracker, write_file};

    use super::*;

    /// A mod that sets the validated fields that are optional and unused in the built-in content.
    const OPTIONAL_FIELDS_MOD: [(&str, &str); 2] = [
        (
            "brawl/props.ron",
            r#"{"mace": (model: "gear/mace", mass: 2, material: Metal, throw_speed: 10, mark: Bar,
                instead_of: ["cudgel"])}"#,
        ),
        (
            "duel/show.ron",
            r#"(enemies: {"goblin": (model: "people/goblin", off_hand: "buckler")})"#,
        ),
    ];

    #[test]
    fn every_validator_pattern_matches_a_value() -> Result<()> {
        let mod_directory = tempfile::tempdir()?;
        for (path, text) in OPTIONAL_FIELDS_MOD {
            write_file(&mod_directory.path().join(path), text.as_bytes())?;
        }
        let tracker = Arc::new(PatternTracker::default());
        let assets = Assets::from_repository()
            .with_pattern_tracker(tracker.clone())
            .load_mods(&[mod_directory.path().to_owned()])?;
        let errors = crate::check_assets(&assets).errors;
        assert!(errors.is_empty(), "{errors}");
        assert_eq!(tracker.list_unmatched(), [""; 0]);
        Ok(())
    }

    #[test]
    #[cfg(feature = "embedded")]
    fn embedded_assets_contain_every_repository_file() -> Result<()> {
        let (embedded, repository) = (open_built_in_assets()?, Assets::from_repository());
        assert!(embedded.list_names("", "").is_superset(&repository.list_names("", "")));
        Ok(())
    }
}
