//! Helpers for loading content and looking it up by key.

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Localization;
use black_eye_core::audio::{SoundBank, SoundNaming};

/// Returns the candidate with `requested_key`, or an error that lists the valid keys. Used for
/// command-line flags.
pub fn find_by_key<'k, T>(
    kind: &str,
    requested_key: &str,
    candidates: impl Iterator<Item = (T, &'k str)>,
) -> anyhow::Result<T> {
    let mut keys = Vec::new();
    for (value, key) in candidates {
        if key == requested_key {
            return Ok(value);
        }
        keys.push(key);
    }
    anyhow::bail!("there is no {kind} `{requested_key}`; there are {}", keys.join(", "))
}

pub fn load_sounds(assets: &Assets) -> Result<SoundBank, LoadErrors> {
    let naming = SoundNaming { directory: "sounds", music_prefix: "music_", voice_suffix: "pain" };
    SoundBank::load(assets, naming)
}

/// Loads every language, and selects `language`.
pub fn load_text(assets: &Assets, language: impl AsRef<str>) -> Result<Localization, LoadErrors> {
    Localization::load(assets, "text", language)
}
