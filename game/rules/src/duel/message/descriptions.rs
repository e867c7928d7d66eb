//! Descriptions generated from content data, so that text always matches the numbers.

use super::LocalizedMessage;
use crate::duel::{
    ArmourTraits, Attack, Choice, ContentDatabase, DamageModifiers, GearRequirement, HeroEffect,
    OwnableId, SpecialEffect, Status, Weapon,
};

impl LocalizedMessage {
    pub fn from_hero_effect(database: &ContentDatabase, hero_effect: HeroEffect) -> Self {
        match hero_effect {
            HeroEffect::Get(ownable) => Self::from_ownable(database, ownable),
            HeroEffect::ExtendBar(bar, amount) => Self::new("gift-longer")
                .with_message("bar", Self::from_variant("bar", bar))
                .with_number("by", amount),
            HeroEffect::BonusRounds(amount) => {
                Self::new("gift-bonus-rounds").with_number("rounds", amount)
            }
            HeroEffect::PenaltyRounds(amount) => {
                Self::new("gift-penalty-rounds").with_number("rounds", amount)
            }
            HeroEffect::Unarmed(amount) => Self::new("gift-unarmed").with_number("by", amount),
            HeroEffect::TacticSlot => Self::new("gift-tactic-slot"),
            HeroEffect::Restore(amounts) => Self::from_amounts(amounts, '+'),
            HeroEffect::Hurt(amounts) => Self::from_amounts(amounts, '−'),
            HeroEffect::Rest(rest) => Self::from_variant("gift-rest", rest),
        }
    }

    /// Describes every effect of `choice`, including its chance outcome.
    pub fn from_choice_effects(database: &ContentDatabase, choice: &Choice) -> Self {
        let list_effects = |hero_effects: &[HeroEffect]| match hero_effects {
            [] => Self::new("nothing"),
            _ => Self::new("list").with_list(
                "all",
                hero_effects.iter().map(|&it| Self::from_hero_effect(database, it)),
            ),
        };
        choice.chance_outcome.as_ref().map_or(list_effects(&choice.effects), |chance_outcome| {
            let message = Self::new("gamble").with_number("chance", chance_outcome.chance);
            message
                .with_message("gifts", list_effects(&choice.effects))
                .with_message("otherwise", list_effects(&chance_outcome.otherwise))
        })
    }

    /// Returns the tooltip lines that follow the name and the note.
    pub fn describe_ownable(database: &ContentDatabase, ownable: OwnableId) -> Vec<Self> {
        match ownable {
            OwnableId::Weapon(weapon) => Self::describe_weapon(&database[weapon]),
            OwnableId::Shield(shield) => {
                let value = Self::new("fact-shield").with_number("value", database[shield].value);
                [value]
                    .into_iter()
                    .chain(describe_statuses("fact-opening", &database[shield].opening_statuses))
                    .collect()
            }
            OwnableId::Armour(armour) => Self::describe_traits(&database[armour].traits),
            OwnableId::Item(item) => {
                let item = &database[item];
                let restores =
                    (!item.restores.is_zero()).then(|| Self::from_amounts(item.restores, '+'));
                let gives = describe_statuses("fact-gives", &item.gives);
                [restores, gives, describe_statuses("fact-inflicts", &item.inflicts)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            OwnableId::Super(strike) => {
                let strike = &database[strike];
                let damage = strike
                    .damage_type
                    .map_or(Self::new("damage-of-weapon"), |it| Self::from_variant("damage", it));
                let summary = Self::new("fact-super")
                    .with_message("colour", Self::from_variant("colour", strike.color))
                    .with_number("times", strike.damage_multiplier)
                    .with_message("damage", damage);
                vec![
                    summary,
                    Self::describe_special_effect(strike.special),
                    Self::describe_requirement(strike.requirement),
                ]
            }
        }
    }

    /// Describes an armour's traits, or the unarmoured ones.
    pub fn describe_traits(traits: &ArmourTraits) -> Vec<Self> {
        let opening = describe_statuses("fact-opening", &traits.opening_statuses);
        Self::describe_modifiers(&traits.modifiers).into_iter().chain(opening).collect()
    }

    /// Returns `None` if there are no modifiers.
    pub fn describe_modifiers(modifiers: &DamageModifiers) -> Option<Self> {
        let describe_entry = |(damage, amount): (_, i32)| {
            let amount =
                format_args!("{}{}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs());
            Self::new("amount")
                .with_message("what", Self::from_variant("damage", damage))
                .with_literal("by", amount)
        };
        let entries: Vec<_> = modifiers.iter().map(describe_entry).collect();
        (!entries.is_empty()).then(|| Self::new("fact-modifiers").with_list("all", entries))
    }

    /// Describes the attack's name, color, bonus and penalty.
    pub fn describe_attack(attack: &Attack) -> Self {
        Self::new("fact-attack")
            .with_message("attack", Self::new(format_args!("attack-{}", attack.key)))
            .with_message("colour", Self::from_variant("colour", attack.color))
            .with_message("bonus", Self::from_variant("status", attack.bonus))
            .with_message("penalty", Self::from_variant("status", attack.penalty))
            .with_number("rounds", attack.rounds)
    }

    fn describe_weapon(weapon: &Weapon) -> Vec<Self> {
        let kind = [
            Some(Self::from_variant("size", weapon.size)),
            weapon.two_handed.then(|| Self::new("fact-two-handed")),
            weapon.implement.map(|size| Self::from_variant("implement", size)),
        ];
        let summary = Self::new("fact-weapon")
            .with_number("harm", weapon.base_damage)
            .with_message("damage", Self::from_variant("damage", weapon.damage_type))
            .with_list("kind", kind.into_iter().flatten());
        let off_hand = weapon.off_hand.iter().map(|attack| {
            let fact =
                Self::new("fact-off-hand").with_message("attack", Self::describe_attack(attack));
            fact.with_number("harm", attack.base_damage.unwrap_or(weapon.base_damage))
        });
        [summary]
            .into_iter()
            .chain(weapon.attacks.iter().map(Self::describe_attack))
            .chain(off_hand)
            .collect()
    }

    fn describe_special_effect(special: SpecialEffect) -> Self {
        let describe_status = |key, status, rounds| {
            Self::new(key).with_message("all", Self::from_timed_status(status, rounds))
        };
        match special {
            SpecialEffect::Inflict(status, rounds) => {
                describe_status("fact-inflicts", status, rounds)
            }
            SpecialEffect::Gain(status, rounds) => describe_status("fact-gives", status, rounds),
            _ => Self::from_variant("special", special),
        }
    }

    fn describe_requirement(requirement: GearRequirement) -> Self {
        match requirement {
            GearRequirement::Weapon(damage) => Self::new("need-Weapon")
                .with_message("damage", Self::from_variant("damage", damage)),
            GearRequirement::Implement(size) => Self::from_variant("need-Implement", size),
            _ => Self::from_variant("need", requirement),
        }
    }
}

fn describe_statuses(key: &str, statuses: &[(Status, u8)]) -> Option<LocalizedMessage> {
    let entries = statuses
        .iter()
        .map(|&(status, rounds)| LocalizedMessage::from_timed_status(status, rounds));
    (!statuses.is_empty()).then(|| LocalizedMessage::new(key).with_list("all", entries))
}
