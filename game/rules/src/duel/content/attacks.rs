//! Ordinary attacks, defined inline in their weapon or enemy.

use black_eye_content::Validator;
use serde::{Deserialize, Serialize};

use super::{ContentDatabase, EnemyId, MAX_AMOUNT, MAX_STATUS_ROUNDS, SuperId, WeaponId};
use crate::duel::serialized::SerializedAttack;
use crate::duel::{Color, DamageType, Status};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub key: String,
    #[serde(rename = "colour")]
    pub color: Color,
    pub penalty: Status,
    pub bonus: Status,
    /// Duration of either status, before the user's upgrades.
    pub rounds: u8,
    /// Overrides the owner's base damage.
    #[serde(rename = "harm")]
    pub base_damage: Option<u32>,
    /// Overrides the owner's damage type.
    #[serde(rename = "damage")]
    pub damage_type: Option<DamageType>,
}

/// Identifies any attack of any fighter. A `usize` is an index into the owner's attack list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedAttack", try_from = "SerializedAttack")]
pub enum AttackId {
    Weapon(WeaponId, usize),
    OffHand(WeaponId),
    /// The kick, the shove or the sweep.
    Secondary(usize),
    Enemy(EnemyId, usize),
    Super(SuperId),
}

impl Attack {
    pub(super) fn validate(&self, validator: &mut Validator) {
        let Self { penalty, bonus, .. } = self;
        if !penalty.is_penalty() {
            validator.add_error_at_token(
                &format!("penalty: {penalty}"),
                format!("`{penalty}` is a bonus"),
            );
        }
        if bonus.is_penalty() {
            validator
                .add_error_at_token(&format!("bonus: {bonus}"), format!("`{bonus}` is a penalty"));
        }
        validator.check_range("rounds", self.rounds, 1..=MAX_STATUS_ROUNDS);
        validator.check_range("harm", self.base_damage.unwrap_or(1), 1..=MAX_AMOUNT);
    }
}

impl ContentDatabase {
    /// Returns `None` for a super strike.
    pub fn get_attack(&self, id: AttackId) -> Option<&Attack> {
        match id {
            AttackId::Weapon(weapon, index) => self[weapon].attacks.get(index),
            AttackId::OffHand(weapon) => self[weapon].off_hand.as_ref(),
            AttackId::Secondary(index) => self.rules().secondary.get(index),
            AttackId::Enemy(enemy, index) => self[enemy].attacks.get(index),
            AttackId::Super(_) => None,
        }
    }

    /// # Panics
    ///
    /// Panics if the owner has no such attack.
    pub fn get_attack_key(&self, id: AttackId) -> &str {
        match id {
            AttackId::Super(strike) => &self[strike].key,
            _ => &self.get_attack(id).expect("the attack ID is valid").key,
        }
    }

    /// # Panics
    ///
    /// Panics if the owner has no such attack.
    pub fn get_attack_color(&self, id: AttackId) -> Color {
        match id {
            AttackId::Super(strike) => self[strike].color,
            _ => self.get_attack(id).expect("the attack ID is valid").color,
        }
    }
}
