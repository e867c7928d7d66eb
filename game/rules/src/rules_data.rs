//! Loading of a turn-based mode's content from the assets.

use black_eye_content::{Assets, LoadErrors};

/// The content database of one turn-based mode.
pub trait RulesData: Sized {
    /// The asset paths of the files that [`Self::from_assets`] reads.
    const FILES: &[&str];

    /// Reports every error that it can find, not only the first.
    fn from_assets(assets: &Assets) -> Result<Self, LoadErrors>;
}
