//! Loads `lighting.ron`, which the brawl and the turn-based modes share.

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::scene::Lighting;

/// The asset files that define the particle bursts to which `lighting.ron` may refer.
const BURST_FILES: [&str; 2] = ["brawl/effects.ron", "theatre.ron"];

pub fn load(assets: &Assets) -> Result<Lighting, LoadErrors> {
    let mut bursts = Vec::new();
    for path in BURST_FILES {
        bursts.extend(assets.load_validator(path)?.select_strings("bursts.KEY"));
    }
    assets
        .load_validator("lighting.ron")?
        .check_ranges(&[
            ("range radius", 0.01, 1000.0),
            ("flicker", 0.0, 1.0),
            ("shadow", 1.0, 170.0),
            ("*", 0.0, 60_000.0),
        ])
        .check_names("burst", "burst", bursts)
        .check_sounds("sound")
        .parse()
}
