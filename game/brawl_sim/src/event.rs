use std::collections::BTreeMap;

use black_eye_rules::brawl::{DamageType, Segment};
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fighter {
    Player,
    Patron(usize),
}

impl Fighter {
    pub fn patron_index(self) -> Option<usize> {
        match self {
            Self::Player => None,
            Self::Patron(index) => Some(index),
        }
    }
}

/// Reports count these by their serialized names, which are therefore public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    WindUp,
    Swing,
    /// The player's attack is fully charged.
    Charged,
    /// A hit landed on a patron who was still in the fight.
    Hit,
    PlayerHit,
    Blocked,
    Parried,
    /// A fighter started a dodge.
    Dodge,
    /// The player's dodge avoided a hit.
    Dodged,
    /// A patron was hit while winding up.
    Interrupted,
    /// A slash was too slow to cut.
    Glanced,
    Shoved,
    Fired,
    DryFired,
    /// A reload began.
    Reload,
    Ricochet,

    Bruise,
    Cut,
    Stab,
    Gunshot,
    /// Blood landed on the arena or furniture. Accompanied by `Drip` or `Splat`.
    RoomBlood,
    Drip,
    Splat,
    SegmentBattered,
    SegmentRuined,
    SegmentRemoved,
    Staggered,
    Felled,
    /// A falling body hit the floor.
    Landed,
    GotUp,
    KnockedOut,
    Killed,
    /// A stuck ragdoll was teleported back to a valid position.
    #[serde(rename = "untangled")]
    RagdollReset,
    Step,

    PropTaken,
    PropThrown,
    PropKnocked,
    PropBroken,
    /// A broken prop contained a drink.
    Spilt,
    Drink,
    Ate,
    PassedOut,
    Blackout,
    Served,
    DiceRolled,
    DartThrown,
    Snored,

    NpcAttacking,
    NpcFleeing,
    NpcCalmed,
    NpcLeft,
    NpcHid,
    NpcEntered,
    WaveBegan,
    Won,
    Fled,
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: EventKind,
    pub position: Vec3,
    /// The fighter that the event happened to.
    pub subject: Option<Fighter>,
    /// The fighter that caused it.
    pub instigator: Option<Fighter>,
    pub direction: Vec3,
    /// In points, for a hit or a prop impact.
    pub force: f32,
    /// The material of the prop or weapon.
    pub material: Option<Material>,
    /// Set for hits, like `segment`.
    pub damage_type: Option<DamageType>,
    pub segment: Option<Segment>,
}

impl Event {
    pub(crate) fn new(kind: EventKind, position: Vec3) -> Self {
        Self {
            kind,
            position,
            subject: None,
            instigator: None,
            direction: Vec3::Y,
            force: 0.0,
            material: None,
            damage_type: None,
            segment: None,
        }
    }

    pub fn is_by_player(&self) -> bool {
        self.instigator == Some(Fighter::Player)
    }

    pub fn with_subject(self, subject: Fighter) -> Self {
        Self { subject: Some(subject), ..self }
    }

    pub(crate) fn with_material(self, material: Material) -> Self {
        Self { material: Some(material), ..self }
    }

    pub fn with_direction(self, direction: Vec3) -> Self {
        Self { direction, ..self }
    }
}

/// The number of occurrences of each event kind.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct EventCounter(BTreeMap<EventKind, u32>);

impl EventCounter {
    pub fn add<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        for event in events {
            *self.0.entry(event.kind).or_default() += 1;
        }
    }

    pub fn to_named_counts(&self) -> BTreeMap<String, u32> {
        let name = |kind| Some(serde_json::to_value(kind).ok()?.as_str()?.to_owned());
        self.0.iter().filter_map(|(kind, &count)| Some((name(kind)?, count))).collect()
    }

    pub fn count(&self, kind: EventKind) -> u32 {
        self.0.get(&kind).copied().unwrap_or(0)
    }
}
