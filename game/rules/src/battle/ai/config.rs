//! AI evaluation weights. A "turn" is the damage of a fighter's best attack.

use black_eye_content::Validator;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::battle) struct AiConfig {
    pub(super) easy: AiLevelConfig,
    pub(super) normal: AiLevelConfig,
    pub(super) hard: AiLevelConfig,
    /// Value of a kill or revival, in turns of the target.
    #[serde(rename = "life")]
    pub(super) life_value: f64,
    /// Extra weight of damage to a target near 0 health.
    #[serde(rename = "focus")]
    pub(super) low_health_weight: f64,
    /// Multiplier for all scores that concern the hero.
    #[serde(rename = "hero")]
    pub(super) hero_weight: f64,
    /// Assumed probability, in `0.0..=1.0`, that an untested element is a weakness.
    #[serde(rename = "curiosity")]
    pub(super) unknown_weakness_chance: f64,
    /// Value of one point of healing to a target near 0 health.
    #[serde(rename = "mending")]
    pub(super) healing: f64,
    /// Value of an active perk, as a fraction of a turn.
    #[serde(rename = "perk")]
    pub(super) perk_value: f64,
    /// Fraction of a turn's value that comes from skills.
    #[serde(rename = "skills")]
    pub(super) skill_fraction: f64,
    /// Cost of one point of charge or health, in points of damage. Each rises as its bar empties.
    pub(super) charge_price: f64,
    pub(super) health_price: f64,
    /// Cost of an item, in turns of the user.
    pub(super) item_price: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AiLevelConfig {
    /// Each action's score is multiplied or divided by a random factor of up to `1 + noise`.
    #[serde(rename = "whim")]
    pub(super) noise: f64,
    /// Maximum number of enemies that target the hero in a round while a companion is alive.
    #[serde(rename = "most_on_the_hero")]
    pub(super) max_hero_attackers: usize,
}

impl AiConfig {
    pub(in crate::battle) fn validate(&self, validator: &mut Validator) {
        for level_config in [self.easy, self.normal, self.hard] {
            validator.check_range("whim", level_config.noise, 0.0..=100.0);
        }
        for (field, fraction) in [
            ("curiosity", self.unknown_weakness_chance),
            ("perk", self.perk_value),
            ("skills", self.skill_fraction),
        ] {
            validator.check_range(field, fraction, 0.0..=1.0);
        }
        for (field, weight) in [
            ("life", self.life_value),
            ("focus", self.low_health_weight),
            ("hero", self.hero_weight),
            ("mending", self.healing),
            ("charge_price", self.charge_price),
            ("health_price", self.health_price),
            ("item_price", self.item_price),
        ] {
            validator.check_range(field, weight, 0.0..=100.0);
        }
    }
}
