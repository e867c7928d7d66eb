//! Definitions of enemies, boss phases and encounters.

use black_eye_content::Validator;
use serde::Deserialize;

use super::members::validate_affinities;
use super::{EnemyId, ItemId, MAX_AMOUNT, MAX_LEVEL, MemberId, Perk, SkillId, Stats};
use crate::battle::{Affinities, Bar, Element, Party};
use crate::content_table::UnparsedTable;

pub(in crate::battle) const MAX_FORMATION_SIZE: usize = 6;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy<S = SkillId, I = ItemId> {
    pub key: String,
    /// Model path in `models/`, without the extension.
    pub model: String,
    /// 0 keeps the model's original colors.
    #[serde(default)]
    pub dye: u32,
    /// Model that a humanoid holds, in `models/gear/`, without the extension.
    pub gear: Option<String>,
    pub level: u32,
    /// Like a party member, a boss is `steady` after getting up.
    #[serde(default)]
    pub boss: bool,
    pub stats: Stats,
    pub perk: Perk,
    pub money: u32,
    pub experience: u32,
    pub loot: Option<I>,
    weak: Vec<Element>,
    resists: Vec<Element>,
    skills: Vec<S>,
    /// Phases after the initial one.
    #[serde(default = "Vec::new")]
    pub phases: Vec<Phase<S>>,
}

/// Entering a phase removes the enemy's negative effects and replaces its affinities and skills.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase<S = SkillId> {
    /// The phase begins when health falls below this percentage.
    pub below: u32,
    weak: Vec<Element>,
    resists: Vec<Element>,
    skills: Vec<S>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter<M = MemberId, E = EnemyId> {
    pub key: String,
    /// Model name in `models/places/`, without the extension.
    #[serde(rename = "stage")]
    pub environment: String,
    /// Intended party level.
    pub level: u32,
    /// The party cannot escape from a boss encounter.
    #[serde(default)]
    pub boss: bool,
    /// Suggested party.
    pub party: Vec<M>,
    pub formations: Vec<Vec<E>>,
}

impl Enemy {
    pub(in crate::battle) fn compute_phase(&self, health: Bar) -> usize {
        self.phases.iter().filter(|phase| health.current * 100 < phase.below * health.max).count()
    }

    pub(in crate::battle) fn get_skills(&self, phase: usize) -> &[SkillId] {
        self.get_later_phase(phase).map_or(&self.skills, |phase| &phase.skills)
    }

    pub(in crate::battle) fn get_affinities(&self, phase: usize) -> Affinities {
        match self.get_later_phase(phase) {
            Some(phase) => Affinities::from_lists(&phase.weak, &phase.resists),
            None => Affinities::from_lists(&self.weak, &self.resists),
        }
    }

    fn get_later_phase(&self, phase: usize) -> Option<&Phase> {
        self.phases.get(phase.checked_sub(1)?)
    }
}

impl Enemy<String, String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        skills: &UnparsedTable<SkillId>,
        items: &UnparsedTable<ItemId>,
    ) -> Enemy {
        self.stats.validate(1, validator);
        self.perk.validate(validator);
        validator.check_range("power", self.stats.power, 1..=MAX_AMOUNT);
        validator.check_range("accuracy", self.stats.accuracy, 1..=100);
        validator.check_range("level", self.level, 1..=MAX_LEVEL);
        validator.check_range("money", self.money, 0..=MAX_AMOUNT);
        validator.check_range("experience", self.experience, 0..=MAX_AMOUNT);
        validate_affinities(&self.weak, &self.resists, validator);
        let is_descending = self.phases.is_sorted_by(|earlier, later| earlier.below > later.below);
        validator.require(is_descending, "phases", "each phase must be `below` the one before");
        Enemy {
            key: self.key,
            model: self.model,
            dye: self.dye,
            gear: self.gear,
            level: self.level,
            boss: self.boss,
            stats: self.stats,
            perk: self.perk,
            money: self.money,
            experience: self.experience,
            loot: self.loot.map(|key| items.resolve_key(validator, &key)),
            weak: self.weak,
            resists: self.resists,
            skills: skills.resolve_all(validator, &self.skills),
            phases: self
                .phases
                .into_iter()
                .map(|phase| phase.resolve_keys(validator, skills))
                .collect(),
        }
    }
}

impl Phase<String> {
    fn resolve_keys(self, validator: &mut Validator, skills: &UnparsedTable<SkillId>) -> Phase {
        let Self { below, weak, resists, .. } = self;
        validator.check_range("below", below, 1..=99);
        validate_affinities(&weak, &resists, validator);
        Phase { below, weak, resists, skills: skills.resolve_all(validator, &self.skills) }
    }
}

impl Encounter<String, String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        members: &UnparsedTable<MemberId>,
        enemies: &UnparsedTable<EnemyId>,
    ) -> Encounter {
        let Self { key, environment, level, boss, party, formations } = self;
        validator.check_range("level", level, 1..=MAX_LEVEL);
        let is_valid = party.len() <= Party::MAX_SIZE
            && party.iter().any(|member| member == "hero")
            && (1..party.len()).all(|index| !party[..index].contains(&party[index]));
        validator.require(
            is_valid,
            "party",
            "a `party` is the hero and up to three others, each once",
        );
        let has_valid_size =
            |formation: &Vec<_>| (1..=MAX_FORMATION_SIZE).contains(&formation.len());
        validator.require(!formations.is_empty(), "formations", "there must be a formation");
        validator.require(
            formations.iter().all(has_valid_size),
            "formations",
            "a formation has 1 to 6 enemies",
        );
        let party = members.resolve_all(validator, &party);
        let formations =
            formations.iter().map(|keys| enemies.resolve_all(validator, keys)).collect();
        Encounter { key, environment, level, boss, party, formations }
    }
}
