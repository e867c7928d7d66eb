//! Rule parameters. Chances are percentages and factors are multipliers.

use black_eye_content::Validator;
use serde::Deserialize;

use super::{MAX_AMOUNT, MAX_LEVEL};
use crate::battle::MAX_GAUGE;
use crate::battle::ai::AiConfig;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(crate) party_first_chance: f64,

    /// Coefficients of weapon power and of the healer's Magic inside the formulas' square root.
    #[serde(rename = "weapon_share")]
    pub(crate) weapon_coefficient: f64,
    #[serde(rename = "healing_share")]
    pub(crate) healing_coefficient: f64,
    pub(crate) critical_factor: f64,
    /// Critical hit chance at 0 Luck, and the Luck required per additional percent.
    #[serde(rename = "least_critical")]
    pub(crate) min_critical_chance: f64,
    pub(crate) luck_per_critical: f64,
    pub(crate) agility_per_evasion: f64,
    pub(crate) weak_factor: f64,
    pub(crate) resistant_factor: f64,
    pub(crate) guard_factor: f64,

    /// Boosts multiply by this factor and curses divide by it.
    pub(crate) effect_factor: f64,
    pub(crate) effect_dodge_chance: f64,
    pub(crate) effect_turns: u8,
    pub(crate) asleep_factor: f64,
    pub(crate) frozen_factor: f64,
    pub(crate) fear_chance: f64,
    /// Percentage of the bar's maximum, per turn.
    pub(crate) sleep_percent: u32,
    pub(crate) burn_percent: u32,

    pub(crate) gauge_start: u32,
    pub(crate) gauge_step: u32,
    pub gauge_bands: Vec<GaugeBand>,

    /// Multiplier for money and experience.
    pub team_attack_bonus: f64,
    /// Rolled for each killed enemy that has loot.
    pub(crate) loot_chance: f64,
    /// Leveling up requires this much experience times the current level.
    experience_per_level: u32,
    #[serde(rename = "tactics")]
    pub(in crate::battle) ai_config: AiConfig,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GaugeBand {
    pub up_to: u32,
    pub attack: f64,
    pub defence: f64,
}

impl Rules {
    /// Returns `None` at the maximum level.
    pub fn get_level_up_experience(&self, level: u32) -> Option<u32> {
        (level < MAX_LEVEL).then(|| self.experience_per_level * level)
    }

    pub(crate) fn find_gauge_band(&self, gauge: u32) -> &GaugeBand {
        let contains_gauge = |band: &&GaugeBand| gauge.min(MAX_GAUGE) <= band.up_to;
        self.gauge_bands.iter().find(contains_gauge).expect("the bands cover the gauge")
    }

    pub(super) fn validate(&self, validator: &mut Validator) {
        for (field, chance) in [
            ("party_first_chance", self.party_first_chance),
            ("least_critical", self.min_critical_chance),
            ("effect_dodge_chance", self.effect_dodge_chance),
            ("fear_chance", self.fear_chance),
            ("loot_chance", self.loot_chance),
        ] {
            validator.check_range(field, chance, 0.0..=100.0);
        }
        let factors = [
            ("weapon_share", self.weapon_coefficient),
            ("healing_share", self.healing_coefficient),
            ("critical_factor", self.critical_factor),
            ("luck_per_critical", self.luck_per_critical),
            ("agility_per_evasion", self.agility_per_evasion),
            ("weak_factor", self.weak_factor),
            ("resistant_factor", self.resistant_factor),
            ("guard_factor", self.guard_factor),
            ("effect_factor", self.effect_factor),
            ("asleep_factor", self.asleep_factor),
            ("frozen_factor", self.frozen_factor),
            ("team_attack_bonus", self.team_attack_bonus),
        ];
        let bands = &self.gauge_bands;
        let band_factors =
            bands.iter().flat_map(|band| [("attack", band.attack), ("defence", band.defence)]);
        for (field, factor) in factors.into_iter().chain(band_factors) {
            validator.check_range(field, factor, 0.01..=100.0);
        }
        validator.check_range("effect_turns", self.effect_turns, 1..=9);
        validator.check_range("sleep_percent", self.sleep_percent, 1..=100);
        validator.check_range("burn_percent", self.burn_percent, 1..=100);
        validator.check_range("gauge_start", self.gauge_start, 0..=MAX_GAUGE);
        validator.check_range("gauge_step", self.gauge_step, 0..=MAX_GAUGE);
        validator.check_range("experience_per_level", self.experience_per_level, 1..=MAX_AMOUNT);
        self.ai_config.validate(validator);
        let covers_gauge = bands.is_sorted_by(|lower, higher| lower.up_to < higher.up_to)
            && bands.last().is_some_and(|last| last.up_to == MAX_GAUGE);
        validator.require(covers_gauge, "gauge_bands", "`gauge_bands` must rise, and end at 100");
    }
}
