//! Serialized form of a battle in progress. Fighters keep the stats that they started it with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::get_starting_crystal;
use super::party::SerializedBestiary;
use crate::battle::content::{MAX_FORMATION_SIZE, MAX_LEVEL};
use crate::battle::{
    Action, Affinities, Affinity, Battle, ContentDatabase, CrystalId, Effect, Effects, Element,
    EncounterId, Event, Fighter, FighterId, FighterKind, ItemId, MAX_GAUGE, Party, PublicState,
    Side, Stat,
};
use crate::rng::SeededRng;
use crate::store::{self, EventSourced, MAX_COUNTER, StoreError, require, require_in_range};

/// Exceeds any value that content yields at the maximum level, and keeps percentages within `u32`.
const MAX_BAR: u32 = 10_000_000;
const MAX_STAT: u32 = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::battle) struct SerializedBattle {
    encounter: EncounterId,
    #[serde(rename = "board")]
    state: PublicState,
    bestiary: SerializedBestiary,
    #[serde(deserialize_with = "store::skip_missing")]
    crystals: Vec<CrystalId>,
    #[serde(deserialize_with = "store::skip_missing")]
    loot: Vec<ItemId>,
    team_attack_used: bool,
    #[serde(rename = "fresh_effects")]
    new_self_effects: Effects,
    rng: SeededRng,
}

impl From<Battle> for SerializedBattle {
    fn from(battle: Battle) -> Self {
        Self {
            encounter: battle.encounter,
            state: battle.state,
            bestiary: SerializedBestiary::new(&battle.bestiary),
            crystals: battle.crystals,
            loot: battle.loot,
            team_attack_used: battle.team_attack_used,
            new_self_effects: battle.new_self_effects,
            rng: battle.rng,
        }
    }
}

impl TryFrom<SerializedBattle> for Battle {
    type Error = StoreError;

    fn try_from(serialized: SerializedBattle) -> Result<Self, StoreError> {
        let (database, mut state) = (store::get_database(), serialized.state);
        state.revalidate(&database)?;
        let can_continue = !state.actor().is_dead()
            && state.iter_living(Side::Party).any(Fighter::is_hero)
            && state.iter_living(Side::Enemy).next().is_some()
            && (!state.turn.team_attack_offered || state.turn.who.side == Side::Party);
        require(can_continue || state.outcome.is_some(), "outcome", "null if nobody can act")?;
        Ok(Self {
            bestiary: serialized.bestiary.into_bestiary(&database),
            database,
            state,
            team_attack_used: serialized.team_attack_used,
            loot: serialized.loot,
            encounter: serialized.encounter,
            crystals: serialized.crystals,
            rng: serialized.rng,
            new_self_effects: serialized.new_self_effects,
            events: Vec::new(),
        })
    }
}

impl EventSourced for PublicState {
    type Database = ContentDatabase;
    type Event = Event;

    fn revalidate(&mut self, database: &ContentDatabase) -> Result<(), StoreError> {
        let mut expected_ids = Vec::new();
        for (side, max_count) in [(Side::Party, Party::MAX_SIZE), (Side::Enemy, MAX_FORMATION_SIZE)]
        {
            let count = self.iter_side(side).count();
            require((1..=max_count).contains(&count), "fighters", format!("{count} on a side"))?;
            expected_ids.extend((0..count).map(|index| FighterId { side, index }));
        }
        let ids = Vec::from_iter(self.fighters.iter().map(|fighter| fighter.id));
        require(ids == expected_ids, "fighters", "out of order")?;
        let mut order = self.round_order.clone();
        order.sort();
        require(order == ids, "order", "other than each fighter once")?;
        require(ids.contains(&self.turn.who), "turn", "of an absent fighter")?;
        require_in_range("round", self.round, 1..=MAX_COUNTER)?;
        for &(_, count) in &self.items {
            require_in_range("items", count, 1..=MAX_COUNTER)?;
        }
        self.fighters.iter_mut().try_for_each(|fighter| fighter.revalidate(database))
    }

    fn apply_event(&mut self, event: &Event) {
        self.apply(event);
    }

    fn try_apply(&mut self, event: &Event) -> Result<(), StoreError> {
        let is_valid = event.list_fighters().iter().all(|&id| self.find_fighter(id).is_some());
        require(is_valid, "events", "about an absent fighter")?;
        self.apply(event);
        Ok(())
    }

    fn has_same_fighters(&self, other: &Self) -> bool {
        let get_identity = |fighter: &Fighter| (fighter.id, fighter.kind);
        self.fighters.iter().map(get_identity).eq(other.fighters.iter().map(get_identity))
    }
}

impl Fighter {
    fn revalidate(&mut self, database: &ContentDatabase) -> Result<(), StoreError> {
        let is_member = matches!(self.kind, FighterKind::Member(_));
        require(is_member == (self.id.side == Side::Party), "who", "on the other side")?;
        require_in_range("level", self.level, 1..=MAX_LEVEL)?;
        require_in_range("gauge", self.gauge, 0..=MAX_GAUGE)?;
        for (field, bar, min) in [("health", self.health, 1), ("charge", self.charge, 0)] {
            require_in_range(field, bar.max, min..=MAX_BAR)?;
            require_in_range(field, bar.current, 0..=bar.max)?;
        }
        let stats = self.stats;
        let other_stats = [stats.power, stats.accuracy, stats.armour];
        for value in Stat::ALL.map(|stat| stats[stat]).into_iter().chain(other_stats) {
            require_in_range("stats", value, 0..=MAX_STAT)?;
        }
        store::require_valid_content(|validator| self.perk.validate(validator))?;

        let is_hero = self.kind == FighterKind::Member(database.hero());
        self.crystal =
            is_hero.then(|| self.crystal.unwrap_or_else(|| get_starting_crystal(database)));
        let true_affinities = self.get_true_affinities(database);
        for element in Element::ALL {
            self.affinities[element] = self.affinities[element].and(true_affinities[element]);
        }
        Ok(())
    }
}

impl Event {
    fn list_fighters(&self) -> Vec<FighterId> {
        match *self {
            Self::Acted { who, action, ref targets } => {
                let action_target = match action {
                    Action::Attack(target) => Some(target),
                    Action::Skill(_, target) | Action::Item(_, target) => target,
                    _ => None,
                };
                targets.iter().copied().chain([who]).chain(action_target).collect()
            }
            Self::TurnBegan { who, .. }
            | Self::Missed { target: who, .. }
            | Self::Damaged { target: who, .. }
            | Self::Revealed { target: who, .. }
            | Self::Burnt { who, .. }
            | Self::HealthSpent { who, .. }
            | Self::Healed { target: who, .. }
            | Self::Revived { target: who, .. }
            | Self::ChargeChanged { who, .. }
            | Self::GaugeChanged { who, .. }
            | Self::EffectApplied { target: who, .. }
            | Self::EffectDodged { target: who, .. }
            | Self::EffectTicked { target: who, .. }
            | Self::EffectEnded { target: who, .. }
            | Self::TurnLost { who, .. }
            | Self::KnockedDown { target: who }
            | Self::GotUp { who, .. }
            | Self::Died { who }
            | Self::TeamAttackOffered { who }
            | Self::PhaseChanged { who, .. } => vec![who],
            Self::Began { .. }
            | Self::RoundBegan { .. }
            | Self::EscapeFailed
            | Self::Ended { .. } => Vec::new(),
        }
    }
}

impl From<Effects> for BTreeMap<Effect, u8> {
    fn from(effects: Effects) -> Self {
        effects.iter().collect()
    }
}

impl From<BTreeMap<Effect, u8>> for Effects {
    fn from(serialized: BTreeMap<Effect, u8>) -> Self {
        let mut effects = Self::default();
        for (effect, turns) in serialized {
            effects.set(effect, turns);
        }
        effects
    }
}

impl From<Affinities> for BTreeMap<Element, Affinity> {
    fn from(affinities: Affinities) -> Self {
        affinities.iter().filter_map(|(element, affinity)| Some((element, affinity?))).collect()
    }
}

impl From<BTreeMap<Element, Affinity>> for Affinities {
    fn from(serialized: BTreeMap<Element, Affinity>) -> Self {
        let mut affinities = Self::default();
        for (element, affinity) in serialized {
            affinities[element] = Some(affinity);
        }
        affinities
    }
}
