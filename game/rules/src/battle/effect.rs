//! Timed status effects: three boosts, three curses and six ailments.

use std::collections::BTreeMap;

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Effect {
    AttackUp,
    DefenceUp,
    AgilityUp,
    AttackDown,
    DefenceDown,
    EvasionDown,
    Sleep,
    Fear,
    Confusion,
    Burn,
    Shock,
    Freeze,
}

impl Effect {
    pub const ALL: [Self; 12] = list_variants();

    /// Negative effects can be dodged and cured.
    pub fn is_negative(self) -> bool {
        !matches!(self, Self::AttackUp | Self::DefenceUp | Self::AgilityUp)
    }

    /// A fighter has at most one ailment at a time.
    pub fn is_ailment(self) -> bool {
        self.is_negative()
            && !matches!(self, Self::AttackDown | Self::DefenceDown | Self::EvasionDown)
    }
}

/// Remaining turns of each effect. 0 means inactive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "BTreeMap<Effect, u8>", from = "BTreeMap<Effect, u8>")]
pub struct Effects([u8; Effect::ALL.len()]);

impl Effects {
    pub fn turns_left(self, effect: Effect) -> u8 {
        self.0[effect as usize]
    }

    pub fn has(self, effect: Effect) -> bool {
        self.turns_left(effect) > 0
    }

    pub fn set(&mut self, effect: Effect, turns: u8) {
        self.0[effect as usize] = turns;
    }

    /// Yields each active effect with its remaining turns.
    pub fn iter(self) -> impl Iterator<Item = (Effect, u8)> {
        Effect::ALL.into_iter().zip(self.0).filter(|&(_, turns)| turns > 0)
    }

    pub fn find_ailment(self) -> Option<Effect> {
        self.iter().map(|(effect, _)| effect).find(|effect| effect.is_ailment())
    }

    /// Returns whether the effects prevent both acting and evading.
    pub(super) fn is_incapacitated(self) -> bool {
        self.has(Effect::Sleep) || self.has(Effect::Shock) || self.has(Effect::Freeze)
    }
}
