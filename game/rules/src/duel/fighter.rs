//! Public state of one fighter.

use serde::{Deserialize, Serialize};

use super::{
    AttackId, BarKind, Bars, ContentDatabase, DamageType, EnemyId, Equipment, Hero, Move, Skills,
    Stance, Statuses, SuperId, WeaponId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum FighterId {
    Hero,
    /// Zero-based index in the enemy line.
    Enemy(usize),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum DefeatKind {
    Dead,
    Unconscious,
    Fled,
    Surrendered,
}

/// What an enemy shows of its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Intent {
    /// A shown attack may be false if the enemy feints.
    Shown(Move),
    Hidden,
}

/// State of a tactic slot during a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TacticSlot {
    pub strike: SuperId,
    pub uses_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    /// `None` for the hero.
    pub enemy: Option<EnemyId>,
    /// `None` for a pawn.
    pub bars: Option<Bars>,
    pub statuses: Statuses,
    pub stance: Stance,
    /// An enemy's stance in each round so far, ending with the current one.
    #[serde(rename = "history")]
    pub stance_history: Vec<Stance>,
    /// `None` for the hero, and for an enemy that has acted or been defeated.
    #[serde(deserialize_with = "crate::store::default_if_missing")]
    pub intent: Option<Intent>,
    #[serde(rename = "fall")]
    pub defeat: Option<DefeatKind>,
    /// Empty for an enemy.
    #[serde(rename = "kit")]
    pub equipment: Equipment,
    pub skills: Skills,
    #[serde(deserialize_with = "crate::store::skip_missing")]
    pub tactics: Vec<TacticSlot>,
}

/// Base damage, damage type and weapon of an attack when used by a specific fighter.
#[derive(Clone, Copy, Debug)]
pub(super) struct AttackPower {
    pub(super) base: u32,
    pub(super) damage_type: DamageType,
    pub(super) weapon: Option<WeaponId>,
}

impl Fighter {
    pub(super) fn from_hero(database: &ContentDatabase, hero: &Hero) -> Self {
        let equipment = hero.equipment;
        let shield = equipment
            .shield_in_hand()
            .into_iter()
            .flat_map(|shield| &database[shield].opening_statuses);
        let opening =
            equipment.get_armour_traits(database).opening_statuses.iter().chain(shield).copied();
        Self {
            bars: Some(hero.bars),
            statuses: Statuses::from_opening(opening),
            equipment,
            skills: hero.skills,
            ..Self::new(database, FighterId::Hero, hero.tactics.iter().flatten())
        }
    }

    pub(super) fn from_enemy(database: &ContentDatabase, index: usize, enemy: EnemyId) -> Self {
        Self {
            enemy: Some(enemy),
            bars: database[enemy].bars.map(Bars::full),
            ..Self::new(database, FighterId::Enemy(index), database[enemy].supers.iter())
        }
    }

    fn new<'a>(
        database: &ContentDatabase,
        id: FighterId,
        super_strikes: impl Iterator<Item = &'a SuperId>,
    ) -> Self {
        let uses_left = database.rules().tactic_uses;
        Self {
            id,
            enemy: None,
            bars: None,
            statuses: Statuses::default(),
            stance: Stance::Block,
            stance_history: Vec::new(),
            intent: None,
            defeat: None,
            equipment: Equipment::default(),
            skills: Skills::default(),
            tactics: super_strikes.map(|&strike| TacticSlot { strike, uses_left }).collect(),
        }
    }

    pub fn is_standing(&self) -> bool {
        self.defeat.is_none()
    }

    /// Lists weapon attacks, secondary attacks, then every slotted super strike, usable or not.
    pub fn list_attacks(&self, database: &ContentDatabase) -> Vec<AttackId> {
        let mut attacks = Vec::new();
        if let Some(enemy) = self.enemy {
            attacks.extend(
                (0..database[enemy].attacks.len()).map(|index| AttackId::Enemy(enemy, index)),
            );
        } else {
            if let Some(main) = self.equipment.main_weapon() {
                attacks.extend(
                    (0..database[main].attacks.len()).map(|index| AttackId::Weapon(main, index)),
                );
            }
            attacks.extend(self.equipment.off_weapon().map(AttackId::OffHand));
            attacks.extend((0..database.rules().secondary.len()).map(AttackId::Secondary));
        }
        for strike in self.tactics.iter().map(|tactic| AttackId::Super(tactic.strike)) {
            if !attacks.contains(&strike) {
                attacks.push(strike);
            }
        }
        attacks
    }

    /// Sums the remaining uses over all slots that hold `strike`.
    pub fn count_uses_left(&self, strike: SuperId) -> u32 {
        self.tactics.iter().filter(|it| it.strike == strike).map(|it| it.uses_left).sum()
    }

    pub(super) fn is_exhausted(&self, attack: AttackId) -> bool {
        matches!(attack, AttackId::Super(strike) if self.count_uses_left(strike) == 0)
    }

    pub fn get_damage_modifier(&self, database: &ContentDatabase, damage_type: DamageType) -> i32 {
        match self.enemy {
            Some(enemy) => database[enemy].modifiers.get(damage_type),
            None => self.equipment.get_armour_traits(database).modifiers.get(damage_type),
        }
    }

    pub(super) fn compute_attack_power(
        &self,
        database: &ContentDatabase,
        attack: AttackId,
    ) -> AttackPower {
        let weapon = match attack {
            AttackId::Weapon(weapon, _) | AttackId::OffHand(weapon) => Some(weapon),
            AttackId::Super(_) => self.equipment.main_weapon(),
            AttackId::Secondary(_) | AttackId::Enemy(..) => None,
        };
        let (base_damage, damage_type) = match (weapon, self.enemy) {
            (Some(weapon), _) => (database[weapon].base_damage, database[weapon].damage_type),
            (None, Some(enemy)) => (database[enemy].base_damage, database[enemy].damage_type),
            (None, None) => (self.skills.unarmed, DamageType::Crushing),
        };
        let (damage_override, type_override) = match attack {
            AttackId::Super(strike) => (
                Some(base_damage.saturating_mul(database[strike].damage_multiplier)),
                database[strike].damage_type,
            ),
            _ => database
                .get_attack(attack)
                .map_or((None, None), |it| (it.base_damage, it.damage_type)),
        };
        AttackPower {
            base: damage_override.unwrap_or(base_damage),
            damage_type: type_override.unwrap_or(damage_type),
            weapon,
        }
    }

    pub(super) fn get_defeat_kind(
        &self,
        database: &ContentDatabase,
        emptied: BarKind,
    ) -> DefeatKind {
        match emptied {
            BarKind::Health => DefeatKind::Dead,
            BarKind::Stamina => DefeatKind::Unconscious,
            BarKind::Morale if self.enemy.is_some_and(|it| database[it].surrenders) => {
                DefeatKind::Surrendered
            }
            BarKind::Morale => DefeatKind::Fled,
        }
    }
}
