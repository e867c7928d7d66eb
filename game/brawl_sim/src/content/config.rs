//! Loads the numeric config files whose types belong to other crates.

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::body::RagdollDefinition;
use black_eye_rules::brawl::Rules;

pub(super) fn load_rules(assets: &Assets) -> Result<Rules, LoadErrors> {
    let range_rules = [
        ("health tearing_force stagger_daze fall_daze", 1.0, 10_000.0),
        ("harms_from cuts_from fastest breaks_at", 0.1, 100.0),
        ("battered_below blocked_share low_health", 0.0, 1.0),
        ("ale wine spirits drunk_from wakes_at", 0.0, 1.0),
        ("troublemaker_in first_wave", 1.0, 64.0),
        ("*", 0.0, 1000.0),
    ];
    assets.load_validator("brawl/rules.ron")?.check_ranges(&range_rules).parse()
}

/// The rules identify segments by index, so a mod may change their values but not their names or
/// order.
pub(super) fn load_ragdoll_definition(assets: &Assets) -> Result<RagdollDefinition, LoadErrors> {
    const FILE: &str = "bodies/humanoid.ron";

    let range_rules = [("mass", 0.001, 1.0), ("stiffness", 0.01, 100.0), ("*", -180.0, 180.0)];
    let mut validator = assets.load_validator(FILE)?.check_ranges(&range_rules);
    let built_in_assets = assets.without_mods();
    let segments = built_in_assets.load_validator(FILE)?.select_strings("name");
    if validator.select_strings("name") != segments {
        validator.add_error_at_path(
            &[],
            format!("the segments must be {}, in that order", segments.join(", ")),
        );
    }
    validator.parse()
}
