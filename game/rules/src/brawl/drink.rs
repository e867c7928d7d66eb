//! Drunkenness, from 0 (sober) to 1 (passing out).

use std::sync::Arc;

use serde::Deserialize;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames,
)]
pub enum Liquor {
    #[default]
    Ale,
    Wine,
    Spirits,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrinkRules {
    /// Level added by one drink of each liquor.
    ale: f32,
    wine: f32,
    spirits: f32,
    /// Level lost per second.
    #[serde(rename = "sobering")]
    sobering_rate: f32,
    /// Level from which a character counts as drunk.
    #[serde(rename = "drunk_from")]
    drunk_threshold: f32,
    #[serde(rename = "wakes_at")]
    level_after_blackout: f32,
    #[serde(rename = "at_the_brink")]
    max_factors: DrunkFactors,
}

/// The multipliers at level 1. Each is interpolated linearly from 1 at level 0.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct DrunkFactors {
    anger: f32,
    fear: f32,
    pain: f32,
    strength: f32,
    aim: f32,
}

#[derive(Clone, Debug)]
pub struct Drunkenness {
    rules: Arc<DrinkRules>,
    level: f32,
}

impl Drunkenness {
    pub fn new(rules: &Arc<DrinkRules>, level: f32) -> Self {
        Self { rules: Arc::clone(rules), level }
    }

    pub fn level(&self) -> f32 {
        self.level
    }

    pub fn is_drunk(&self) -> bool {
        self.level >= self.rules.drunk_threshold
    }

    fn level_increase(&self, liquor: Liquor) -> f32 {
        match liquor {
            Liquor::Ale => self.rules.ale,
            Liquor::Wine => self.rules.wine,
            Liquor::Spirits => self.rules.spirits,
        }
    }

    pub fn would_pass_out(&self, liquor: Liquor) -> bool {
        self.level + self.level_increase(liquor) >= 1.0
    }

    /// Takes one drink. Returns whether the drinker passes out.
    pub fn drink(&mut self, liquor: Liquor) -> bool {
        let passes_out = self.would_pass_out(liquor);
        self.level = if passes_out {
            self.rules.level_after_blackout
        } else {
            self.level + self.level_increase(liquor)
        };
        passes_out
    }

    pub fn sober_up(&mut self, seconds: f32) {
        self.level = (self.level - self.rules.sobering_rate * seconds).max(0.0);
    }

    fn interpolate_factor(&self, max_factor: f32) -> f32 {
        1.0 + (max_factor - 1.0) * self.level
    }

    pub(super) fn anger_factor(&self) -> f32 {
        self.interpolate_factor(self.rules.max_factors.anger)
    }

    pub(super) fn fear_factor(&self) -> f32 {
        self.interpolate_factor(self.rules.max_factors.fear)
    }

    /// Multiplier on the force of hits taken.
    pub fn pain_factor(&self) -> f32 {
        self.interpolate_factor(self.rules.max_factors.pain)
    }

    /// Multiplier on the force of hits dealt.
    pub fn strength_factor(&self) -> f32 {
        self.interpolate_factor(self.rules.max_factors.strength)
    }

    /// Probability that a hit goes where it is aimed.
    pub fn accuracy(&self) -> f32 {
        self.interpolate_factor(self.rules.max_factors.aim)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brawl::DEFAULT_RULES;

    #[test]
    fn stronger_liquor_causes_blackout_sooner() {
        let count_drinks = |liquor| {
            let mut drinker = Drunkenness::new(&DEFAULT_RULES.drink, 0.0);
            (1..100)
                .find(|_| drinker.drink(liquor))
                .expect("the drinker passes out within 100 drinks")
        };
        let [ale, wine, spirits] = [Liquor::Ale, Liquor::Wine, Liquor::Spirits].map(count_drinks);
        assert!(ale > wine && wine > spirits && spirits > 2, "{ale}, {wine}, {spirits}");
    }

    #[test]
    fn drunkenness_decays_over_time() {
        let mut drinker = Drunkenness::new(&DEFAULT_RULES.drink, 0.8);
        drinker.sober_up(10.0);
        assert!(drinker.is_drunk() && drinker.level() < 0.8);
        drinker.sober_up(600.0);
        assert_eq!(drinker.level(), 0.0);
    }

    #[test]
    fn drunkenness_raises_strength_and_lowers_pain_and_accuracy() {
        let [sober, drunk] = [0.0, 0.7].map(|level| Drunkenness::new(&DEFAULT_RULES.drink, level));
        assert_eq!([sober.strength_factor(), sober.pain_factor(), sober.accuracy()], [1.0; 3]);
        assert!(
            drunk.strength_factor() > 1.2 && drunk.pain_factor() < 0.8 && drunk.accuracy() < 0.8
        );
    }
}
