//! The battle's reference tables in the handbook. They do not reveal enemy affinities.

use black_eye_common::handbook::{Block, Cell, Entry, format_number};
use black_eye_core::Localization;
use black_eye_rules::battle::{
    Action, Crystal, Effect, Element, Enemy, EnemyId, FighterKind, Gear, GearKind, Item, Member,
    MemberId, Skill, SkillEffect, SkillId, Targeting,
};
use serde::Deserialize;

use super::Content;
use super::text_formatter::{TextFormatter, get_element_icon};

#[derive(Clone, Copy, Deserialize)]
pub enum Reference {
    Elements,
    Fervour,
    Effects,
    Members,
    Crystals,
    Skills,
    Items,
    Gear,
    Enemies,
}

impl Reference {
    pub fn build_blocks(self, content: &Content, text: &Localization) -> Vec<Block> {
        let database = &content.database;
        let formatter = TextFormatter { text, database };
        let entries: Vec<_> = match self {
            Self::Elements => {
                let names = Element::ALL.map(|element| formatter.format_element(element).into());
                return vec![Block::Table(vec![Vec::<Cell>::from(names)])];
            }
            Self::Fervour => return vec![formatter.build_fervour_table()],
            Self::Effects => Effect::ALL.map(|effect| formatter.build_effect_entry(effect)).into(),
            Self::Members => {
                database.members().map(|it| formatter.build_member_entry(it)).collect()
            }
            Self::Crystals => {
                database.crystals().map(|(_, it)| formatter.build_crystal_entry(it)).collect()
            }
            Self::Skills => {
                database.skills().map(|(_, it)| formatter.build_skill_entry(it)).collect()
            }
            Self::Items => database.items().map(|(_, it)| formatter.build_item_entry(it)).collect(),
            Self::Gear => database.gear().map(|(_, it)| formatter.build_gear_entry(it)).collect(),
            Self::Enemies => database.enemies().map(|it| formatter.build_enemy_entry(it)).collect(),
        };
        entries.into_iter().map(Block::Entry).collect()
    }
}

impl TextFormatter<'_> {
    fn format_element(self, element: Element) -> String {
        format!("{}\u{a0}{}", get_element_icon(element), self.format_key("element", element))
    }

    fn build_fervour_table(self) -> Block {
        let ids = ["fervour", "handbook-row-attack", "handbook-row-defence"];
        let (mut rows, mut from) = (ids.map(|id| vec![Cell::from(self.text.get(id))]), 0);
        for band in &self.database.rules().gauge_bands {
            let factors =
                [band.attack, band.defence].map(|it| format!("×{}", format_number(it, self.text)));
            let column = [format!("{from}–{}", band.up_to)].into_iter().chain(factors);
            for (row, cell_text) in rows.iter_mut().zip(column) {
                row.push(cell_text.into());
            }
            from = band.up_to + 1;
        }
        Block::Table(rows.into())
    }

    /// Lists each skill with its unlock level.
    fn format_skill_unlocks(self, skills: &[(u32, SkillId)]) -> String {
        let format_unlock = |&(level, skill): &(u32, SkillId)| {
            let icon = Self::get_skill_effect_icon(self.database[skill].effect);
            format!("{icon}\u{a0}{}\u{a0}({level})", self.format_action(Action::Skill(skill, None)))
        };
        Vec::from_iter(skills.iter().map(format_unlock)).join(", ")
    }

    fn build_effect_entry(self, effect: Effect) -> Entry {
        let icon = Self::get_skill_effect_icon(SkillEffect::Effect(effect));
        Entry {
            name: format!("{icon} {}", self.format_key("effect", effect)),
            detail: self.format_key("meaning", effect),
            ..Entry::default()
        }
    }

    fn build_member_entry(self, (id, member): (MemberId, &Member)) -> Entry {
        let affinities = [("Weak", &member.weak), ("Resistant", &member.resists)];
        let affinities = affinities.iter().filter(|(_, elements)| !elements.is_empty()).map(
            |(kind, elements)| {
                let names =
                    Vec::from_iter(elements.iter().map(|&element| self.format_element(element)));
                format!("{}: {}", self.format_key("affinity", kind), names.join(", "))
            },
        );
        let affinities = Vec::from_iter(affinities).join(" · ");
        let facts =
            [affinities, self.format_perk(member), self.format_skill_unlocks(&member.skills)];
        Entry {
            name: self.format_kind(FighterKind::Member(id)),
            facts: facts.into_iter().filter(|fact| !fact.is_empty()).collect(),
            ..Entry::default()
        }
    }

    fn build_crystal_entry(self, crystal: &Crystal) -> Entry {
        Entry {
            name: self.format_key("crystal", &crystal.key),
            facts: vec![self.format_skill_unlocks(&crystal.skills)],
            ..Entry::default()
        }
    }

    fn build_skill_effect_entry(
        self,
        kind: &str,
        key: &str,
        skill_effect: SkillEffect,
        targeting: Targeting,
    ) -> Entry {
        let amount = match skill_effect {
            SkillEffect::Damage { power, .. } | SkillEffect::Heal { power } => {
                Some(self.text.format_with_arg("handbook-fact-power", "power", power))
            }
            SkillEffect::Restore { health } => Some(format!("+{health} ♥")),
            SkillEffect::Recharge { charge } => Some(format!("+{charge} ◆")),
            SkillEffect::Revive { percent } => Some(format!("{percent}% ♥")),
            SkillEffect::GiveFervour { points } | SkillEffect::TakeFervour { points } => {
                Some(self.text.format_with_arg("handbook-fact-up-to", "points", points))
            }
            SkillEffect::Cure | SkillEffect::Effect(_) => None,
        };
        Entry {
            name: format!(
                "{} {}",
                Self::get_skill_effect_icon(skill_effect),
                self.format_key(kind, key)
            ),
            facts: vec![
                Vec::from_iter(
                    [self.format_skill_effect(skill_effect, targeting)].into_iter().chain(amount),
                )
                .join(" · "),
            ],
            note: self.text.try_get(&format!("{kind}-{key}-note")),
            ..Entry::default()
        }
    }

    fn build_skill_entry(self, skill: &Skill) -> Entry {
        let entry =
            self.build_skill_effect_entry("skill", &skill.key, skill.effect, skill.targeting);
        Entry { detail: self.format_cost(skill.cost), ..entry }
    }

    fn build_item_entry(self, item: &Item) -> Entry {
        let entry = self.build_skill_effect_entry("item", &item.key, item.effect, item.targeting);
        Entry { detail: self.format_key("handbook-temper", item.gauge_direction), ..entry }
    }

    fn build_gear_entry(self, gear: &Gear) -> Entry {
        let (id, values) = match &gear.kind {
            GearKind::Weapon(it) => {
                ("handbook-fact-weapon", [("power", it.power), ("accuracy", it.accuracy)])
            }
            GearKind::Armour(it) => {
                ("handbook-fact-armour", [("armour", it.armour), ("weight", it.weight)])
            }
        };
        let detail =
            self.text.format_with_args(id, values.map(|(name, figure)| (name, figure.into())));
        Entry { name: self.format_key("gear", &gear.key), detail, ..Entry::default() }
    }

    fn build_enemy_entry(self, (id, enemy): (EnemyId, &Enemy)) -> Entry {
        let facts = [
            enemy.boss.then(|| {
                self.text.format_with_arg("handbook-fact-boss", "count", enemy.phases.len() + 1)
            }),
            Some(format!("{} ♥", enemy.stats.health)),
            Some(self.text.format_with_arg("handbook-fact-experience", "points", enemy.experience)),
            Some(self.text.format_with_arg("coins", "count", enemy.money)),
            enemy.loot.map(|item| {
                self.text.format_with_arg(
                    "handbook-fact-loot",
                    "item",
                    self.format_action(Action::Item(item, None)),
                )
            }),
        ];
        Entry {
            name: self.format_kind(FighterKind::Enemy(id)),
            detail: self.text.format_with_arg("level", "level", enemy.level),
            facts: vec![Vec::from_iter(facts.into_iter().flatten()).join(" · ")],
            note: None,
        }
    }
}
