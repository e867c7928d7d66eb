//! Ability targeting: valid target hexes and affected units.
//!
//! Many functions take a `from` hex separately from the user, so that they can evaluate a hex that
//! the user has not moved to yet.

use super::View;
use crate::skirmish::{
    Ability, AbilityId, ActionError, BaseAbility, CombatantInputs, Hex, HitChanceInputs, Target,
    TargetHexes, Unit,
};

impl View {
    /// Checks that the acting unit has `ability` and can pay for it.
    pub fn validate_ability(&self, ability: AbilityId) -> Result<(), ActionError> {
        let actor = self.state.actor();
        if !self.iter_abilities().any(|known| known == ability) {
            Err(ActionError::UnknownAbility)
        } else if self.state.get_uses_left(ability) == Some(0) {
            Err(ActionError::NoCharges)
        } else if actor.action_points < self.database[ability].cost {
            Err(ActionError::NoActionPoints)
        } else {
            Ok(())
        }
    }

    /// Lists the acting unit's valid target hexes for `ability`. Empty if it cannot pay for it.
    pub fn list_target_hexes(&self, ability: AbilityId) -> Vec<Hex> {
        if self.validate_ability(ability).is_err() {
            return Vec::new();
        }
        let (actor, ability) = (self.state.actor(), &self.database[ability]);
        let in_range = actor.hex.iter_within(ability.range);
        in_range
            .filter(|&hex| self.validate_target(actor, actor.hex, ability, hex).is_ok())
            .collect()
    }

    /// Lists the map hexes that `targets` covers for the acting unit, whether or not the use is
    /// legal.
    pub fn list_covered_hexes(&self, ability: AbilityId, targets: TargetHexes) -> Vec<Hex> {
        let (area, from) = (self.database[ability].area, self.state.actor().hex);
        let on_map = |hex: &Hex| self.state.map.get_tile(*hex).is_some();
        let target_hexes = targets.hexes().iter().copied().filter(on_map);
        target_hexes
            .flat_map(|target_hex| area.iter_hexes(from, target_hex))
            .filter(on_map)
            .collect()
    }

    pub(super) fn validate_use(
        &self,
        ability: AbilityId,
        targets: TargetHexes,
    ) -> Result<(), ActionError> {
        self.validate_ability(ability)?;
        let (actor, ability, target_hexes) =
            (self.state.actor(), &self.database[ability], targets.hexes());
        if target_hexes.len() > ability.area.max_targets() {
            return Err(ActionError::TooManyPicks);
        }
        for (index, &target_hex) in target_hexes.iter().enumerate() {
            if target_hexes[..index].contains(&target_hex) {
                return Err(ActionError::PickedTwice);
            }
            self.validate_target(actor, actor.hex, ability, target_hex)?;
        }
        Ok(())
    }

    pub(in crate::skirmish) fn validate_target(
        &self,
        user: &Unit,
        from: Hex,
        ability: &Ability,
        target_hex: Hex,
    ) -> Result<(), ActionError> {
        self.state.map.get_tile(target_hex).ok_or(ActionError::OffTheMap)?;
        let other_unit = || self.state.find_unit_at(target_hex).filter(|unit| unit.id != user.id);
        let is_on_side = |side| other_unit().is_some_and(|unit| unit.side == side);
        match ability.target {
            Target::Enemy if !is_on_side(user.side.opposite()) => Err(ActionError::NeedsEnemy),
            Target::Ally if !is_on_side(user.side) => Err(ActionError::NeedsAlly),
            Target::AllyOrSelf if target_hex != from && !is_on_side(user.side) => {
                Err(ActionError::NeedsAlly)
            }
            _ => self.validate_range_and_path(user, from, ability, target_hex),
        }
    }

    /// Validates `target_hex` regardless of what occupies it.
    pub(in crate::skirmish) fn validate_range_and_path(
        &self,
        user: &Unit,
        from: Hex,
        ability: &Ability,
        target_hex: Hex,
    ) -> Result<(), ActionError> {
        let distance = from.distance(target_hex);
        if distance > ability.range {
            Err(ActionError::OutOfRange)
        } else if distance < ability.min_range() {
            Err(ActionError::TooClose)
        } else if !ability.area.can_aim(from, target_hex) {
            Err(ActionError::NotInLine)
        } else if ability.has_rush()
            && self.iter_rush_path(user, from, ability, target_hex).any(|step| step.is_none())
        {
            Err(ActionError::WayBlocked)
        } else {
            Ok(())
        }
    }

    /// Yields the intended targets of one target hex, when the acting unit acts from `from`.
    pub(in crate::skirmish) fn iter_affected_units(
        &self,
        from: Hex,
        ability: &Ability,
        target_hex: Hex,
    ) -> impl Iterator<Item = &Unit> {
        let user = self.state.actor();
        self.state.iter_living().filter(move |unit| {
            let is_user = unit.id == user.id;
            let is_affected = match ability.base {
                BaseAbility::Move => is_user,
                BaseAbility::Melee | BaseAbility::Ranged => {
                    unit.side != user.side || ability.friendly_fire
                }
                BaseAbility::Defend => {
                    unit.side == user.side && !(is_user && ability.target == Target::Ally)
                }
            };
            is_affected
                && ability.area.covers(from, target_hex, if is_user { from } else { unit.hex })
        })
    }

    /// Yields the units to which the acting unit's shot at `target` may stray.
    pub(in crate::skirmish) fn iter_bystanders(
        &self,
        ability: &Ability,
        target: &Unit,
    ) -> impl Iterator<Item = &Unit> {
        let others =
            self.state.iter_living().filter(|unit| ability.stray && unit.id != self.state.turn);
        others.filter(|unit| unit.hex.distance(target.hex) == 1)
    }

    /// Each unit is paired with the hex to evaluate it on.
    pub(in crate::skirmish) fn get_hit_chance_inputs<'a>(
        &self,
        ability: &Ability,
        attacker: &'a Unit,
        from: Hex,
        target: &'a Unit,
        target_hex: Hex,
    ) -> HitChanceInputs<'a> {
        let map = &self.state.map;
        let to_inputs = |unit: &'a Unit, hex, skill| CombatantInputs {
            skill,
            tile: map.tile_at(hex),
            effects: &unit.effects,
        };
        let ranged = ability.base == BaseAbility::Ranged;
        let cover =
            ranged.then(|| map.find_cover(self.database.rules(), from, target_hex)).flatten();
        HitChanceInputs {
            attacker: to_inputs(attacker, from, attacker.stats.accuracy),
            target: to_inputs(target, target_hex, target.stats.evasion),
            modifier: ability.accuracy,
            ranged,
            cover: cover.map(|hex| map.tile_at(hex)),
        }
    }
}
