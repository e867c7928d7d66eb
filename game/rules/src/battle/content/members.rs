//! Definitions of party members and of the crystals that provide the hero's skills.

use black_eye_content::Validator;
use serde::Deserialize;

use super::{GearId, MAX_LEVEL, Perk, SkillId, Stats};
use crate::battle::Element;
use crate::content_table::UnparsedTable;

/// Growth is specified per this many levels, so that a stat can gain less than 1 point per level.
const GROWTH_LEVELS: u32 = 10;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member<S = SkillId, G = GearId> {
    pub key: String,
    /// Model path in `models/`, without the extension.
    pub model: String,
    /// 0 keeps the model's original colors.
    #[serde(default)]
    pub dye: u32,
    /// Stats at level 1.
    stats: Stats,
    /// Stat gain per `GROWTH_LEVELS` levels.
    growth: Stats,
    pub weak: Vec<Element>,
    pub resists: Vec<Element>,
    pub perk: Perk,
    /// Pairs of unlock level and skill.
    pub skills: Vec<(u32, S)>,
    /// Weapons and armour that the member can equip.
    pub gear: Vec<G>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crystal<S = SkillId> {
    pub key: String,
    /// Minimum party level at which the party owns it.
    pub level: u32,
    /// Pairs of unlock level and skill.
    pub skills: Vec<(u32, S)>,
}

impl Member {
    /// Returns the stats at `level`, excluding gear.
    pub(in crate::battle) fn compute_stats(&self, level: u32) -> Stats {
        let scale_stat = |get_stat: fn(&Stats) -> u32| {
            get_stat(&self.stats) + get_stat(&self.growth) * (level - 1) / GROWTH_LEVELS
        };
        Stats {
            health: scale_stat(|stats| stats.health),
            charge: scale_stat(|stats| stats.charge),
            strength: scale_stat(|stats| stats.strength),
            magic: scale_stat(|stats| stats.magic),
            endurance: scale_stat(|stats| stats.endurance),
            agility: scale_stat(|stats| stats.agility),
            luck: scale_stat(|stats| stats.luck),
            ..self.stats
        }
    }
}

impl Member<String, String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        skills: &UnparsedTable<SkillId>,
        gear: &UnparsedTable<GearId>,
    ) -> Member {
        let Self { key, model, dye, stats, growth, weak, resists, perk, .. } = self;
        stats.validate(1, validator);
        growth.validate(0, validator);
        for Stats { power, accuracy, armour, .. } in [stats, growth] {
            for (field, value) in [("power", power), ("accuracy", accuracy), ("armour", armour)] {
                validator.require(value == 0, field, "a member gets that from gear");
            }
        }
        perk.validate(validator);
        validate_affinities(&weak, &resists, validator);
        let skills = resolve_skill_unlocks(&self.skills, validator, skills);
        let gear = gear.resolve_all(validator, &self.gear);
        Member { key, model, dye, stats, growth, weak, resists, perk, skills, gear }
    }
}

impl Crystal<String> {
    pub(super) fn resolve_keys(
        self,
        validator: &mut Validator,
        skills: &UnparsedTable<SkillId>,
    ) -> Crystal {
        validator.check_range("level", self.level, 1..=MAX_LEVEL);
        let skills = resolve_skill_unlocks(&self.skills, validator, skills);
        Crystal { key: self.key, level: self.level, skills }
    }
}

fn resolve_skill_unlocks(
    unlocks: &[(u32, String)],
    validator: &mut Validator,
    skills: &UnparsedTable<SkillId>,
) -> Vec<(u32, SkillId)> {
    let resolve_unlock = |(level, key): &(u32, String)| {
        validator.require(
            (1..=MAX_LEVEL).contains(level),
            key,
            "a skill is learnt at level 1 to 99",
        );
        (*level, skills.resolve_key(validator, key))
    };
    unlocks.iter().map(resolve_unlock).collect()
}

pub(super) fn validate_affinities(
    weak: &[Element],
    resists: &[Element],
    validator: &mut Validator,
) {
    if let Some(duplicate) = weak.iter().find(|element| resists.contains(element)) {
        validator.add_error_at_token(
            "resists",
            format!("`{duplicate}` is in both `weak` and `resists`"),
        );
    }
}
