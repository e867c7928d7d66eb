//! Enemy and encounter definitions.

use black_eye_content::{Validator, describe_unknown_name};
use serde::Deserialize;

use super::gear::validate_amounts;
use super::{
    Attack, AttackId, Behavior, DamageModifiers, EnemyId, FloorId, MAX_AMOUNT, RoomKind, Rules,
    SuperId,
};
use crate::content_table::UnparsedTable;
use crate::duel::{Amounts, DamageType};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum Rank {
    Pawn,
    Regular,
    Elite,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "S: Deserialize<'de>, A: Deserialize<'de>"))]
pub struct Enemy<S = SuperId, A = AttackId> {
    pub key: String,
    pub rank: Rank,
    /// `None` for a pawn.
    pub bars: Option<Amounts>,
    /// Whether the enemy surrenders at 0 Morale instead of fleeing.
    #[serde(default)]
    pub surrenders: bool,
    #[serde(default)]
    pub modifiers: DamageModifiers,
    #[serde(rename = "harm")]
    pub base_damage: u32,
    #[serde(rename = "damage")]
    pub damage_type: DamageType,
    pub attacks: Vec<Attack>,
    /// Super strikes in the enemy's tactic slots.
    #[serde(default)]
    pub supers: Vec<S>,
    #[serde(rename = "behaviour")]
    pub behavior: Behavior<A>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter<F = FloorId, E = EnemyId> {
    pub key: String,
    pub floor: F,
    /// Kind of room in which the encounter occurs. Must satisfy [`RoomKind::is_fight`].
    pub room: RoomKind,
    pub enemies: Vec<E>,
}

impl Enemy<String, String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        id: EnemyId,
        super_table: &UnparsedTable<SuperId>,
    ) -> Enemy {
        self.validate_rank(validator);
        let Self {
            key, rank, bars, surrenders, modifiers, base_damage, damage_type, attacks, ..
        } = self;
        validator.check_range("harm", base_damage, 1..=MAX_AMOUNT);
        if let Some(bars) = bars {
            validate_amounts(bars, 1, validator);
        }
        modifiers.validate(validator);
        for attack in attacks.iter() {
            attack.validate(validator);
        }

        let supers = super_table.resolve_all(validator, &self.supers);
        let own_attacks =
            attacks.iter().zip(0..).map(|(it, index)| (&it.key, AttackId::Enemy(id, index)));
        let known =
            own_attacks.chain(self.supers.iter().zip(supers.iter().copied().map(AttackId::Super)));
        let behavior = self.behavior.resolve_keys(validator, |validator, key| {
            known.clone().find(|&(known, _)| known == key).map_or_else(
                || {
                    validator.add_error_at_token(
                        key,
                        describe_unknown_name("move", key, known.clone().map(|(key, _)| &**key)),
                    );
                    AttackId::Enemy(id, 0)
                },
                |(_, attack)| attack,
            )
        });
        Enemy {
            key,
            rank,
            bars,
            surrenders,
            modifiers,
            base_damage,
            damage_type,
            attacks,
            supers,
            behavior,
        }
    }

    fn validate_rank(&self, validator: &mut Validator) {
        let (is_pawn, is_elite) = (self.rank == Rank::Pawn, self.rank == Rank::Elite);
        let (attack_counts, message) = match self.rank {
            Rank::Pawn => (1..=1, "a pawn has one attack"),
            Rank::Regular | Rank::Elite => (2..=3, "a regular or an elite has 2 or 3 attacks"),
        };
        validator.require(attack_counts.contains(&self.attacks.len()), "attacks", message);
        validator.require(
            self.bars.is_none() == is_pawn,
            "rank",
            "all but pawns, and no pawn, have `bars`",
        );
        validator.require(
            self.supers.is_empty() != is_elite,
            "rank",
            "elites alone, and all, have `supers`",
        );
        let deceives = self.behavior.hide_chance > 0 || self.behavior.feint_chance > 0;
        validator.require(is_elite || !deceives, "behaviour", "only an elite `hides` or `feints`");
    }
}

impl Encounter<String, String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        rules: &Rules,
        floors: &UnparsedTable<FloorId>,
        enemies: &UnparsedTable<EnemyId>,
    ) -> Encounter {
        let Self { key, room, .. } = self;
        validator.require(room.is_fight(), "room", "`room` must be `Lesson`, `Fight` or `Elite`");
        let has_valid_size = (1..=rules.max_enemies).contains(&self.enemies.len());
        validator.require(
            has_valid_size,
            "enemies",
            &format!("there must be 1 to {} enemies", rules.max_enemies),
        );
        let floor = floors.resolve_key(validator, &self.floor);
        Encounter { key, floor, room, enemies: enemies.resolve_all(validator, &self.enemies) }
    }
}
