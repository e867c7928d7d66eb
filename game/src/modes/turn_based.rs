//! Helpers shared by the definitions of the three turn-based modes.

use std::sync::Arc;

use black_eye_brawl_sim::bot::Skill;
use black_eye_content::{Assets, LoadErrors};
use black_eye_rules::RulesData;
use black_eye_rules::turns::AiLevel;
use black_eye_turn_based::PresentationAssets;

/// Returns the cached content `C`, or else the result of `load`.
///
/// If the shared presentation assets fail to load, the errors in the rules data `R` are still
/// reported.
pub(super) fn load_content<C: Send + Sync + 'static, R: RulesData>(
    assets: &Assets,
    load: fn(&Assets, Arc<PresentationAssets>) -> Result<C, LoadErrors>,
) -> Result<Arc<C>, LoadErrors> {
    let presentation_assets =
        assets.load_shared(PresentationAssets::load).map_err(|mut errors| {
            errors.record(R::from_assets(assets));
            errors
        })?;
    assets.load_shared(|assets| load(assets, presentation_assets))
}

/// Returns the AI level that takes over the player's side of a restored fight, if `bot` is set.
pub(super) fn get_ai_level(bot: Option<Skill>) -> Option<AiLevel> {
    bot.map(|_| AiLevel::Hard)
}
