//! Localized names and log lines for battles.

use black_eye_core::Localization;
use black_eye_rules::battle::{
    Action, ContentDatabase, Cost, Element, Event, FighterId, FighterKind, Item, Member, PerkBonus,
    PublicState, SkillEffect, Targeting, TurnSkipReason,
};

#[derive(Clone, Copy)]
pub(super) struct TextFormatter<'a> {
    pub text: &'a Localization,
    pub database: &'a ContentDatabase,
}

/// Returns an icon for `element`, so that no element is distinguished by color alone.
pub(super) fn get_element_icon(element: Element) -> &'static str {
    match element {
        Element::Physical => "⚔",
        Element::Fire => "♨",
        Element::Ice => "❄",
        Element::Lightning => "⚡",
        Element::Wind => "≋",
        Element::Light => "☀",
        Element::Dark => "☾",
    }
}

impl TextFormatter<'_> {
    /// Returns the message `KIND-KEY`.
    pub(super) fn format_key(&self, kind: &str, key: impl std::fmt::Display) -> String {
        self.text.get(&format!("{kind}-{key}"))
    }

    pub(super) fn format_kind(&self, kind: FighterKind) -> String {
        match kind {
            FighterKind::Member(id) => self.format_key("name", &self.database[id].key),
            FighterKind::Enemy(id) => self.format_key("enemy", &self.database[id].key),
        }
    }

    /// Fighters of the same kind are numbered.
    pub(super) fn format_fighter(&self, state: &PublicState, id: FighterId) -> String {
        let (name, same_kind) = (
            self.format_kind(state[id].kind),
            state.fighters.iter().filter(|other| other.kind == state[id].kind),
        );
        match same_kind.clone().position(|other| other.id == id).filter(|_| same_kind.count() > 1) {
            Some(index) => format!("{name} {}", index + 1),
            None => name,
        }
    }

    pub(super) fn format_action(&self, action: Action) -> String {
        match action {
            Action::Attack(_) => self.text.get("command-attack"),
            Action::Skill(skill, _) => self.format_key("skill", &self.database[skill].key),
            Action::Item(item, _) => self.format_key("item", &self.database[item].key),
            Action::Guard => self.text.get("command-guard"),
            Action::SwapCrystal(crystal) => self.format_key("crystal", &self.database[crystal].key),
            Action::Escape => self.text.get("command-escape"),
            Action::TeamAttack => self.text.get("command-team-attack"),
            Action::Decline => self.text.get("command-decline"),
        }
    }

    /// Formats the perk's name, bonus and gauge range.
    pub(super) fn format_perk(self, member: &Member) -> String {
        let bonus_text = match member.perk.bonus {
            PerkBonus::Health(points) => {
                self.text.format_with_arg("perk-each-turn", "gift", format!("+{points} ♥"))
            }
            PerkBonus::Charge(points) => {
                self.text.format_with_arg("perk-each-turn", "gift", format!("+{points} ◆"))
            }
            PerkBonus::Raise(stat, points) => {
                format!("{} +{points}", self.format_key("stat", stat))
            }
        };
        let range =
            format!("{}–{}", member.perk.gauge_range().start(), member.perk.gauge_range().end());
        format!(
            "★ {}: {bonus_text}, {}",
            self.format_key("perk", &member.key),
            self.text.format_with_arg("perk-while", "range", range)
        )
    }

    pub(super) fn format_cost(&self, cost: Cost) -> String {
        match cost {
            Cost::Free => String::new(),
            Cost::Charge(points) => format!("{points} ◆"),
            Cost::Health(points) => format!("{points} ♥"),
        }
    }

    pub(super) fn get_skill_effect_icon(skill_effect: SkillEffect) -> &'static str {
        match skill_effect {
            SkillEffect::Damage { element, .. } => get_element_icon(element),
            SkillEffect::Effect(effect) if effect.is_negative() => "▼",
            SkillEffect::Effect(_) => "▲",
            SkillEffect::GiveFervour { .. } | SkillEffect::TakeFervour { .. } => "⇄",
            _ => "✚",
        }
    }

    /// Describes the effect and targeting of a skill or item.
    pub(super) fn format_skill_effect(
        &self,
        skill_effect: SkillEffect,
        targeting: Targeting,
    ) -> String {
        let description = match skill_effect {
            SkillEffect::Damage { element, .. } => self.format_key("element", element),
            SkillEffect::Effect(effect) => {
                format!(
                    "{}: {}",
                    self.format_key("effect", effect),
                    self.format_key("meaning", effect)
                )
            }
            SkillEffect::Heal { .. } | SkillEffect::Restore { .. } => self.text.get("deed-heal"),
            SkillEffect::Recharge { .. } => self.text.get("deed-recharge"),
            SkillEffect::Revive { .. } => self.text.get("deed-revive"),
            SkillEffect::Cure => self.text.get("deed-cure"),
            SkillEffect::GiveFervour { .. } => self.text.get("deed-give"),
            SkillEffect::TakeFervour { .. } => self.text.get("deed-take"),
        };
        format!("{description} · {}", self.format_key("reach", targeting))
    }

    pub(super) fn format_item(&self, item: &Item) -> String {
        let effect_text = self.format_skill_effect(item.effect, item.targeting);
        item.hangover.map_or(effect_text.clone(), |effect| {
            let hangover = self.text.format_with_arg(
                "deed-hangover",
                "effect",
                self.format_key("effect", effect),
            );
            format!("{effect_text} · {hangover}")
        })
    }

    /// Returns the log line for `event`, or `None` if it is not logged.
    pub(super) fn format_event(&self, event: &Event, state: &PublicState) -> Option<String> {
        let (who, description) = match *event {
            Event::RoundBegan { round } => {
                return Some(format!("— {} —", self.text.format_with_arg("round", "round", round)));
            }
            Event::EscapeFailed => return Some(self.text.get("battle-escape-failed")),
            Event::Acted { who, action, .. } => (who, self.format_action(action)),
            Event::Damaged { target: who, amount, .. } | Event::Burnt { who, amount, .. } => {
                (who, format!("−{amount} ♥"))
            }
            Event::Healed { target, amount, .. } => (target, format!("+{amount} ♥")),
            Event::Missed { target, .. } | Event::EffectDodged { target, .. } => {
                (target, self.text.get("battle-miss"))
            }
            Event::Revived { target, .. } => (target, self.text.get("battle-revived")),
            Event::EffectApplied { target, effect, .. } => {
                (target, self.format_key("effect", effect))
            }
            Event::TurnLost { who, reason: TurnSkipReason::Down } => {
                (who, self.text.get("battle-gets-up"))
            }
            Event::TurnLost { who, .. } => (who, self.text.get("battle-turn-lost")),
            Event::KnockedDown { target } => (target, self.text.get("battle-down")),
            Event::Died { who } => (who, self.text.get("battle-out")),
            Event::TurnBegan { who, extra: true } => (who, self.text.get("battle-extra-turn")),
            Event::PhaseChanged { who, .. } => (who, self.text.get("battle-phase")),
            _ => return None,
        };
        Some(format!("{}: {description}", self.format_fighter(state, who)))
    }
}
