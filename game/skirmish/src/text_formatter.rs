//! Localized text for skirmishes. Ability and tile descriptions are generated from their data.

use black_eye_common::ui::format_signed;
use black_eye_core::Localization;
use black_eye_rules::skirmish::{
    AbilityId, Area, ClassId, Effect, Event, HitChanceTerm, Parameter, PublicState, Side, Tile,
    UnitId,
};

use super::Content;

#[derive(Clone, Copy)]
pub(super) struct TextFormatter<'a> {
    pub text: &'a Localization,
    pub content: &'a Content,
}

/// The icon matches the ring at a unit's feet.
pub(super) fn get_side_icon(side: Side) -> &'static str {
    if side == Side::West { "●" } else { "✸" }
}

impl TextFormatter<'_> {
    /// Falls back to `key` if the content has no text.
    fn format_key(self, kind: &str, key: &str) -> String {
        self.text.try_get(&format!("{kind}-{key}")).unwrap_or_else(|| key.to_owned())
    }

    pub(super) fn format_side(self, side: Side) -> String {
        format!("{} {}", get_side_icon(side), self.text.get(&format!("side-{side}")))
    }

    pub(super) fn format_class(self, class: ClassId) -> String {
        self.format_key("class", &self.content.database[class].key)
    }

    /// Units are numbered if their squad has several of the class.
    pub(super) fn format_unit(self, state: &PublicState, id: UnitId) -> String {
        let unit = &state[id];
        let same_class = || {
            state.units.iter().filter(|other| (other.side, other.class) == (unit.side, unit.class))
        };
        let name = format!("{} {}", get_side_icon(unit.side), self.format_class(unit.class));
        if same_class().count() > 1 {
            format!("{name} {}", same_class().filter(|other| other.id <= id).count())
        } else {
            name
        }
    }

    pub(super) fn format_ability(self, ability: AbilityId) -> String {
        self.format_key("ability", &self.content.database[ability].key)
    }

    pub(super) fn format_tile(self, tile: Tile) -> String {
        self.format_key("tile", tile.key())
    }

    pub(super) fn format_parameter(self, parameter: Parameter) -> String {
        self.format_key("parameter", parameter.key())
    }

    pub(super) fn format_change(self, parameter: Parameter, by: i32) -> String {
        format!("{} {}", self.format_parameter(parameter), format_signed(by))
    }

    pub(super) fn format_term(self, term: HitChanceTerm) -> String {
        match term {
            HitChanceTerm::Accuracy => self.format_parameter(Parameter::Accuracy),
            HitChanceTerm::Evasion => self.text.get("term-evasion"),
            HitChanceTerm::Ability => self.text.get("term-ability"),
            HitChanceTerm::Limit => self.text.get("term-limit"),
            HitChanceTerm::AttackerTile(tile) => {
                self.text.format_with_arg("term-from", "what", self.format_tile(tile))
            }
            HitChanceTerm::TargetTile(tile) => {
                self.text.format_with_arg("term-target", "what", self.format_tile(tile))
            }
            HitChanceTerm::AttackerEffect(ability) => self.format_ability(ability),
            HitChanceTerm::TargetEffect(ability) => {
                self.text.format_with_arg("term-target", "what", self.format_ability(ability))
            }
            HitChanceTerm::Cover(tile) => self.format_tile(tile),
        }
    }

    /// Returns pairs of label and value.
    pub(super) fn describe_terrain(self, tile: Tile) -> Vec<(String, String)> {
        let terrain = self.content.database.rules().terrain(tile);
        let cost = if tile.is_passable() {
            terrain.cost.to_string()
        } else {
            self.text.get("tile-impassable")
        };
        let changes = [
            (self.format_parameter(Parameter::Accuracy), terrain.accuracy),
            (self.format_parameter(Parameter::Evasion), terrain.evasion),
            (self.text.get("tile-shots-across"), -terrain.cover),
        ];
        let changes = changes
            .into_iter()
            .filter(|&(_, by)| by != 0)
            .map(|(label, by)| (label, format_signed(by)));
        [(self.text.get("tile-cost"), cost)].into_iter().chain(changes).collect()
    }

    pub(super) fn describe_ability(self, id: AbilityId) -> String {
        let (ability, text) = (&self.content.database[id], self.text);
        let effects = ability.effects.iter().map(|&effect| match effect {
            Effect::Change { parameter, by, rounds: None } => self.format_change(parameter, by),
            Effect::Change { parameter, by, rounds: Some(rounds) } => format!(
                "{} {}",
                self.format_change(parameter, by),
                text.format_with_arg("deed-lasting", "count", rounds)
            ),
            Effect::Push { steps } => text.format_with_arg("deed-push", "count", steps),
            Effect::Rush => text.get("deed-rush"),
        });
        let area = match ability.area {
            Area::Hex { picks: 1 } => None,
            Area::Hex { picks } => Some(text.format_with_arg("area-picks", "count", picks)),
            Area::Circle { size } => Some(text.format_with_arg("area-circle", "count", size)),
            Area::Ray { size } => Some(text.format_with_arg("area-ray", "count", size)),
            Area::Cone { size } => Some(text.format_with_arg("area-cone", "count", size)),
            Area::Arc { .. } => Some(text.get("area-arc")),
        };
        let range = match (ability.min_range(), ability.range) {
            (_, 0) => Some(text.get("deed-self")),
            _ if ability.area.is_directed() => None,
            (min @ 2.., max) => {
                Some(text.format_with_arg("deed-range", "range", format!("{min}–{max}")))
            }
            (_, max) => Some(text.format_with_arg("deed-range", "range", max)),
        };
        let notes = [
            (ability.accuracy != 0).then(|| {
                text.format_with_arg("deed-accuracy", "by", format_signed(ability.accuracy))
            }),
            ability.stray.then(|| text.get("deed-stray")),
            ability.friendly_fire.then(|| text.get("deed-friendly-fire")),
        ];
        Vec::from_iter(effects.chain(range).chain(area).chain(notes.into_iter().flatten()))
            .join(" · ")
    }

    /// Returns the log line for `event`, or `None` if it is not logged.
    pub(super) fn format_event(self, event: &Event, state: &PublicState) -> Option<String> {
        let text = self.text;
        let (who, description) = match *event {
            Event::RoundBegan { round } => {
                return Some(format!("— {} —", text.format_with_arg("round", "round", round)));
            }
            Event::FlagContested => return Some(text.get("skirmish-contested")),
            Event::FlagPoint { side, .. } => {
                return Some(text.format_with_arg(
                    "skirmish-point",
                    "side",
                    self.format_side(side),
                ));
            }
            Event::Used { who, ability, .. } => (who, self.format_ability(ability)),
            Event::Undone { who, .. } => (who, text.get("skirmish-undone")),
            Event::Strayed { to, .. } => (to, text.get("skirmish-stray")),
            Event::Missed { target, chance, .. } => {
                (target, text.format_with_arg("skirmish-missed", "chance", chance))
            }
            Event::Damaged { target, amount, .. } => (target, format!("−{amount} ♥")),
            Event::Healed { target, amount, .. } => (target, format!("+{amount} ♥")),
            Event::Changed { target, parameter, by, .. } => {
                (target, self.format_change(parameter, by))
            }
            Event::EffectGained { target, effect } => {
                (target, self.format_change(effect.parameter, effect.by))
            }
            Event::Pushed { target, .. } => (target, text.get("skirmish-pushed")),
            Event::Died { who } => (who, text.get("battle-out")),
            _ => return None,
        };
        Some(format!("{}: {description}", self.format_unit(state, who)))
    }
}
