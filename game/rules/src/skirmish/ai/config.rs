//! AI weights and class temperaments, as defined in content.

use std::collections::BTreeMap;
use std::ops::Mul;

use black_eye_content::{Validator, format_variant};
use serde::Deserialize;

use super::{Plan, Reason};

const MAX_WEIGHT: f32 = 1000.0;

/// Parameters shared by all classes. `skirmish/tactics.ron` documents each one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::skirmish) struct AiConfig {
    pub(super) weights: Weights,
    pub(super) plans: BTreeMap<Plan, Weights>,
    pub(super) wounded_percent: u32,
    #[serde(rename = "persistence")]
    pub(super) plan_retention_chance: f64,
    #[serde(rename = "life")]
    pub(super) life_value: f32,
    #[serde(rename = "remorse")]
    pub(super) friendly_kill_factor: f32,
    #[serde(rename = "stride")]
    pub(super) step_cost: f32,
    #[serde(rename = "repeat")]
    pub(super) repeat_attack_factor: f32,
    pub(super) movement_point: f32,
    #[serde(rename = "flag_pull")]
    pub(super) flag_proximity_weight: f32,
    pub(super) flag_point: f32,
    #[serde(rename = "loyalty")]
    pub(super) plan_switch_penalty: f32,
    pub(super) easy: AiLevelConfig,
    pub(super) normal: AiLevelConfig,
    pub(super) hard: AiLevelConfig,
}

/// Parameters of one AI level.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AiLevelConfig {
    /// Maximum factor of random error in the score of each target and ability.
    #[serde(rename = "whim")]
    pub(super) noise: f32,
    /// Number of candidate turns to simulate before choosing.
    #[serde(rename = "foresight", default)]
    pub(super) rollout_count: usize,
    #[serde(default)]
    pub(super) weights: Weights,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::skirmish) struct Temperament {
    pub(super) role: Role,
    /// Selection weight of each plan, among those that apply.
    pub(super) plans: BTreeMap<Plan, f64>,
    /// `attacked` takes priority when the unit is under attack, then `wounded` when it is wounded.
    #[serde(default)]
    pub(super) attacked: BTreeMap<Plan, f64>,
    #[serde(default)]
    pub(super) wounded: BTreeMap<Plan, f64>,
    #[serde(default)]
    pub(super) weights: Weights,
}

/// How other units' plans classify a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) enum Role {
    Fighter,
    Shooter,
    Healer,
}

/// One factor per reason. Factors that content omits are 1.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "BTreeMap<Reason, f32>")]
pub(super) struct Weights([f32; Reason::ALL.len()]);

impl AiConfig {
    pub(in crate::skirmish) fn validate(&self, validator: &mut Validator) {
        validator.check_range("wounded_percent", self.wounded_percent, 0..=100);
        validator.check_range("persistence", self.plan_retention_chance, 0.0..=100.0);
        validator.check_range("repeat", self.repeat_attack_factor, 0.0..=1.0);
        for (field, value) in [
            ("life", self.life_value),
            ("remorse", self.friendly_kill_factor),
            ("stride", self.step_cost),
            ("movement_point", self.movement_point),
            ("flag_pull", self.flag_proximity_weight),
            ("flag_point", self.flag_point),
            ("loyalty", self.plan_switch_penalty),
        ] {
            validator.check_range(field, value, 0.0..=MAX_WEIGHT);
        }
        for level_config in [&self.easy, &self.normal, &self.hard] {
            validator.check_range("whim", level_config.noise, 1.0..=100.0);
            validator.check_range("foresight", level_config.rollout_count, 0..=32);
            level_config.weights.validate(validator);
        }
        for weights in self.plans.values().chain([&self.weights]) {
            weights.validate(validator);
        }
    }
}

impl Temperament {
    pub(in crate::skirmish) fn validate(&self, validator: &mut Validator) {
        for (plan, &weight) in self.plans.iter().chain(&self.attacked).chain(&self.wounded) {
            validator.check_range(&format_variant(plan), weight, 0.01..=MAX_WEIGHT.into());
        }
        self.weights.validate(validator);
    }
}

impl Weights {
    pub(super) fn get(&self, reason: Reason) -> f32 {
        self.0[reason as usize]
    }

    pub(super) fn weighted_sum(&self, terms: impl IntoIterator<Item = (Reason, f32)>) -> f32 {
        terms.into_iter().map(|(reason, value)| self.get(reason) * value).sum()
    }

    fn validate(&self, validator: &mut Validator) {
        for reason in Reason::ALL {
            validator.check_range(
                &format_variant(&reason),
                self.get(reason),
                -MAX_WEIGHT..=MAX_WEIGHT,
            );
        }
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self([1.0; Reason::ALL.len()])
    }
}

impl From<BTreeMap<Reason, f32>> for Weights {
    fn from(specified: BTreeMap<Reason, f32>) -> Self {
        Self(Reason::ALL.map(|reason| specified.get(&reason).copied().unwrap_or(1.0)))
    }
}

impl Mul for Weights {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(Reason::ALL.map(|reason| self.get(reason) * other.get(reason)))
    }
}
