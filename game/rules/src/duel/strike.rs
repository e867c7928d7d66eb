//! The result of one attack on one target.

use serde::{Deserialize, Serialize};

use super::{
    Amounts, AttackId, ContentDatabase, DamageType, DefeatKind, Fighter, FighterId, Hit, Matchup,
    SpecialEffect, Status, WeaponId,
};

/// The forecast and the `Struck` event hold the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Strike {
    pub attacker: FighterId,
    pub target: FighterId,
    pub attack: AttackId,
    /// The hero's weapon, if the attack uses one.
    pub weapon: Option<WeaponId>,
    #[serde(rename = "damage")]
    pub damage_type: DamageType,
    /// Inputs of the damage formula: color, stance and statuses.
    #[serde(rename = "blow")]
    pub hit: Hit,
    /// May exceed what remained. Always 0 for a pawn, even when it dies.
    #[serde(rename = "harm")]
    pub bar_damage: Amounts,
    /// The attack's bonus or penalty, or the status of a super strike's special effect.
    #[serde(rename = "gain")]
    pub status_gain: Option<StatusGain>,
    /// Morale that the attacker gains.
    pub morale: u32,
    #[serde(rename = "fall")]
    pub defeat: Option<DefeatKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StatusGain {
    pub who: FighterId,
    pub status: Status,
    /// Excludes the current round.
    pub rounds: u8,
}

impl Strike {
    pub(super) fn new(
        database: &ContentDatabase,
        attacker: &Fighter,
        attack: AttackId,
        target: &Fighter,
    ) -> Self {
        let power = attacker.compute_attack_power(database, attack);
        let hit = Hit {
            color: database.get_attack_color(attack),
            stance: target.stance,
            base: power.base,
            is_super: matches!(attack, AttackId::Super(_)),
            modifier: target.get_damage_modifier(database, power.damage_type),
            shield: target.equipment.shield_in_hand().map_or(0, |shield| database[shield].value),
            attacker: attacker.statuses,
            defender: target.statuses,
        };
        let (bar_damage, defeat) = match target.bars {
            Some(bars) => {
                let bar_damage = power.damage_type.distribute(hit.compute_damage());
                (
                    bar_damage,
                    bars.find_emptied_bar(bar_damage)
                        .map(|bar| target.get_defeat_kind(database, bar)),
                )
            }
            None => (
                Amounts::default(),
                hit.compute_multiplier().kills_pawn().then_some(DefeatKind::Dead),
            ),
        };
        // Every damage type reaches Morale, so its Morale component is the damage amount.
        let gains_morale = attacker.bars.is_some() && (bar_damage.morale > 0 || defeat.is_some());
        let morale_gain = bar_damage.morale.saturating_mul(database.rules().morale_percent) / 100;
        let gain = StatusGain::from_attack(database, attacker, attack, target.id, &hit);
        Self {
            attacker: attacker.id,
            target: target.id,
            attack,
            weapon: power.weapon,
            damage_type: power.damage_type,
            hit,
            bar_damage,
            status_gain: gain.filter(|gain| gain.who == attacker.id || defeat.is_none()),
            morale: if gains_morale { morale_gain.max(1) } else { 0 },
            defeat,
        }
    }

    /// Returns the damage dealt to each affected bar.
    pub fn damage(&self) -> u32 {
        self.bar_damage.morale
    }
}

impl StatusGain {
    fn from_attack(
        database: &ContentDatabase,
        attacker: &Fighter,
        attack: AttackId,
        target: FighterId,
        hit: &Hit,
    ) -> Option<Self> {
        let (who, status, rounds) = if let AttackId::Super(strike) = attack {
            match database[strike].special {
                SpecialEffect::Inflict(status, rounds) => (target, status, rounds),
                SpecialEffect::Gain(status, rounds) => (attacker.id, status, rounds),
                _ => return None,
            }
        } else {
            let (attack, skills) = (database.get_attack(attack)?, attacker.skills);
            let extend_duration = |extra_rounds| attack.rounds.saturating_add(extra_rounds);
            match hit.get_status_outcome()? {
                Matchup::Bonus => (attacker.id, attack.bonus, extend_duration(skills.bonus_rounds)),
                _ => (target, attack.penalty, extend_duration(skills.penalty_rounds)),
            }
        };
        Some(Self { who, status, rounds })
    }
}
