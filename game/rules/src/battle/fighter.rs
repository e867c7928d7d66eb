//! Public state of one fighter.

use serde::{Deserialize, Serialize};

use super::{
    Affinities, Attacker, ContentDatabase, CrystalId, Defender, Effects, EnemyId, MemberId, Perk,
    PerkBonus, SkillId, Stat, Stats,
};

/// Maximum value of the fervour gauge.
pub const MAX_GAUGE: u32 = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
pub enum Side {
    Party,
    Enemy,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Party => Self::Enemy,
            Self::Enemy => Self::Party,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FighterId {
    pub side: Side,
    /// Zero-based index in the party's lineup or the enemy formation.
    #[serde(rename = "place")]
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FighterKind {
    Member(MemberId),
    Enemy(EnemyId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bar {
    #[serde(rename = "now")]
    pub current: u32,
    pub max: u32,
}

impl Bar {
    fn full(max: u32) -> Self {
        Self { current: max, max }
    }

    /// Returns `current / max`, in `0.0..=1.0`.
    pub fn fraction(self) -> f64 {
        f64::from(self.current) / f64::from(self.max.max(1))
    }

    pub(super) fn missing(self) -> u32 {
        self.max - self.current
    }

    /// Returns `percent` of `max`, rounded down, and at least 1.
    pub(super) fn percent_of_max(self, percent: u32) -> u32 {
        (self.max * percent / 100).max(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    #[serde(rename = "who")]
    pub kind: FighterKind,
    pub level: u32,
    pub health: Bar,
    pub charge: Bar,
    /// From 0 to [`MAX_GAUGE`].
    pub gauge: u32,
    pub perk: Perk,
    pub effects: Effects,
    pub down: bool,
    /// Set after getting up. Prevents knockdowns until the fighter has acted.
    pub steady: bool,
    pub guarding: bool,
    pub affinities: Affinities,
    /// `Some` only for the hero.
    #[serde(deserialize_with = "crate::store::default_if_missing")]
    pub crystal: Option<CrystalId>,
    /// Number of boss phase changes so far.
    pub phase: usize,
    /// Includes gear. Excludes the perk and effects.
    pub stats: Stats,
}

impl Fighter {
    /// Creates a fighter with full health and all affinities hidden.
    pub(super) fn new(
        database: &ContentDatabase,
        id: FighterId,
        kind: FighterKind,
        level: u32,
        stats: Stats,
    ) -> Self {
        Self {
            id,
            kind,
            level,
            health: Bar::full(stats.health),
            charge: Bar::full(stats.charge),
            gauge: database.rules().gauge_start,
            perk: match kind {
                FighterKind::Member(member) => database[member].perk,
                FighterKind::Enemy(enemy) => database[enemy].perk,
            },
            effects: Effects::default(),
            down: false,
            steady: false,
            guarding: false,
            affinities: Affinities::default(),
            crystal: None,
            phase: 0,
            stats,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.health.current == 0
    }

    pub fn is_hero(&self) -> bool {
        self.crystal.is_some()
    }

    pub fn is_perk_active(&self) -> bool {
        self.perk.gauge_range().contains(&self.gauge)
    }

    /// Returns `stat` including the bonus of an active perk.
    pub fn get_effective_stat(&self, stat: Stat) -> u32 {
        match self.perk.bonus {
            PerkBonus::Raise(raised, by) if raised == stat && self.is_perk_active() => {
                self.stats[stat] + by
            }
            _ => self.stats[stat],
        }
    }

    pub(super) fn can_be_knocked_down(&self) -> bool {
        !self.down && !self.steady
    }

    pub(super) fn attacker_stats(&self, stat: Stat) -> Attacker {
        Attacker { stat: self.get_effective_stat(stat), gauge: self.gauge, effects: self.effects }
    }

    pub(super) fn defender_stats(&self) -> Defender {
        Defender {
            endurance: self.get_effective_stat(Stat::Endurance),
            armour: self.stats.armour,
            gauge: self.gauge,
            guarding: self.guarding,
            effects: self.effects,
        }
    }

    pub(super) fn iter_skills<'l>(
        &self,
        database: &'l ContentDatabase,
    ) -> impl Iterator<Item = SkillId> + use<'l> {
        let (learned, innate): (&[_], &[_]) = match (self.crystal, self.kind) {
            (Some(crystal), _) => (&database[crystal].skills, &[]),
            (None, FighterKind::Member(member)) => (&database[member].skills, &[]),
            (None, FighterKind::Enemy(enemy)) => (&[], database[enemy].get_skills(self.phase)),
        };
        let level = self.level;
        let learned = learned.iter().filter(move |(unlock_level, _)| *unlock_level <= level);
        learned.map(|(_, skill)| skill).chain(innate).copied()
    }

    /// Includes hidden affinities, so only the fighter's own side may see the result.
    pub(super) fn get_true_affinities(&self, database: &ContentDatabase) -> Affinities {
        match self.kind {
            FighterKind::Member(member) => {
                Affinities::from_lists(&database[member].weak, &database[member].resists)
            }
            FighterKind::Enemy(enemy) => database[enemy].get_affinities(self.phase),
        }
    }
}
