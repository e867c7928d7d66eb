//! Damage to a patron. Force, health and daze are all in points; a jab is about 10.

use std::sync::Arc;

use serde::Deserialize;

use super::{DamageType, Segment, Side};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SegmentRules {
    health: f32,
    /// The fraction of overall health that is lost with all of this segment's health.
    weight: f32,
    /// Daze per point of force.
    daze: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    head: SegmentRules,
    chest: SegmentRules,
    belly: SegmentRules,
    limb: SegmentRules,
    /// A hand or a foot.
    extremity: SegmentRules,
    /// A segment with less than this fraction of its health is battered.
    #[serde(rename = "battered_below")]
    battered_threshold: f32,
    /// A blunt hit of at least this force severs a segment that it ruins.
    #[serde(rename = "tearing_force")]
    blunt_sever_force: f32,
    /// Daze from a blade, as a fraction of that from a blunt hit.
    blade_daze: f32,
    stagger_daze: f32,
    fall_daze: f32,
    /// Daze lost per second.
    #[serde(rename = "recovery")]
    daze_recovery_rate: f32,
}

impl DamageRules {
    fn segment_rules(&self, segment: Segment) -> SegmentRules {
        match segment {
            Segment::Head => self.head,
            Segment::Chest => self.chest,
            Segment::Belly => self.belly,
            Segment::Hand(_) | Segment::Foot(_) => self.extremity,
            _ => self.limb,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reaction {
    Flinch,
    Stagger,
    Fall,
}

/// Why a patron is out of the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DefeatCause {
    PassedOut,
    KnockedOut,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk,
    /// Holds the side of the injured leg.
    Limp(Side),
    Crawl,
}

/// The state changes that one hit caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamageResult {
    pub reaction: Reaction,
    pub became_battered: bool,
    pub became_ruined: bool,
    pub became_severed: bool,
    pub defeat_cause: Option<DefeatCause>,
}

/// The health of one body.
#[derive(Clone, Debug)]
pub struct BodyHealth {
    rules: Arc<DamageRules>,
    /// Divides the force of every hit.
    toughness: f32,
    /// An essential character can be battered and knocked out, but never maimed or killed.
    is_essential: bool,
    /// Health fraction of each segment, from 0 to 1.
    segment_health: [f32; Segment::ALL.len()],
    /// Whether each segment is detached from its parent.
    severed: [bool; Segment::ALL.len()],
    daze: f32,
    defeat_cause: Option<DefeatCause>,
}

impl BodyHealth {
    pub fn new(rules: &Arc<DamageRules>, toughness: f32) -> Self {
        let (segment_health, severed) = ([1.0; Segment::ALL.len()], [false; Segment::ALL.len()]);
        Self {
            rules: Arc::clone(rules),
            toughness,
            is_essential: false,
            segment_health,
            severed,
            daze: 0.0,
            defeat_cause: None,
        }
    }

    /// For characters that must survive the brawl.
    pub fn mark_essential(&mut self) {
        self.is_essential = true;
    }

    /// Returns the weighted health of all segments, from 0 to 1.
    pub fn overall_health(&self) -> f32 {
        let loss = |segment: Segment| {
            let fraction = if self.find_severed_root(segment).is_some() {
                0.0
            } else {
                self.segment_health[segment.index()]
            };
            (1.0 - fraction) * self.rules.segment_rules(segment).weight
        };
        (1.0 - Segment::ALL.into_iter().map(loss).sum::<f32>()).max(0.0)
    }

    pub fn defeat_cause(&self) -> Option<DefeatCause> {
        self.defeat_cause
    }

    pub fn is_defeated(&self) -> bool {
        self.defeat_cause.is_some()
    }

    pub fn is_battered(&self, segment: Segment) -> bool {
        self.segment_health[segment.index()] < self.rules.battered_threshold
    }

    fn is_ruined(&self, segment: Segment) -> bool {
        self.segment_health[segment.index()] <= 0.0
    }

    /// Returns the root of the severed piece that contains `segment`, or `None` if it is attached.
    pub fn find_severed_root(&self, segment: Segment) -> Option<Segment> {
        segment.self_and_ancestors().find(|ancestor| self.severed[ancestor.index()])
    }

    /// Returns whether `extremity` and the rest of its limb are not ruined.
    pub fn can_use(&self, extremity: Segment) -> bool {
        !extremity
            .self_and_ancestors()
            .any(|segment| !segment.is_trunk() && self.is_ruined(segment))
    }

    pub fn gait(&self) -> Gait {
        match Side::BOTH.map(|side| self.can_use(Segment::Foot(side))) {
            [true, true] => Gait::Walk,
            [false, true] => Gait::Limp(Side::Left),
            [true, false] => Gait::Limp(Side::Right),
            [false, false] => Gait::Crawl,
        }
    }

    /// A reeling character sways and loses accuracy.
    pub fn is_reeling(&self) -> bool {
        self.is_battered(Segment::Head)
    }

    pub fn apply_hit(
        &mut self,
        segment: Segment,
        force: f32,
        damage_type: DamageType,
    ) -> DamageResult {
        let (rules, previous) = (self.rules.segment_rules(segment), self.clone());
        let fraction = &mut self.segment_health[segment.index()];
        *fraction = (*fraction - force / self.toughness / rules.health).max(0.0);

        let can_sever = damage_type != DamageType::Blunt
            || force / self.toughness >= self.rules.blunt_sever_force;
        let became_severed = can_sever
            && !self.is_essential
            && self.is_ruined(segment)
            && !segment.is_trunk()
            && self.find_severed_root(segment).is_none();
        self.severed[segment.index()] |= became_severed;

        let vitals = [Segment::Head, Segment::Chest];
        let is_depleted =
            self.overall_health() <= 0.0 || vitals.iter().any(|&vital| self.is_ruined(vital));
        // A hit on a limb cannot kill a character who is already defeated.
        if is_depleted
            && (!previous.is_defeated() || segment.is_trunk() || segment == Segment::Head)
        {
            let survives = self.is_essential
                || (damage_type == DamageType::Blunt
                    && self.find_severed_root(Segment::Head).is_none());
            self.defeat_cause = self.defeat_cause.max(Some(if survives {
                DefeatCause::KnockedOut
            } else {
                DefeatCause::Dead
            }));
        }

        let is_blade = matches!(damage_type, DamageType::Cut | DamageType::Stab);
        let daze_reaction = self
            .apply_daze(force * rules.daze * if is_blade { self.rules.blade_daze } else { 1.0 });
        DamageResult {
            reaction: if self.gait() == previous.gait() { daze_reaction } else { Reaction::Fall },
            became_battered: self.is_battered(segment) && !previous.is_battered(segment),
            became_ruined: self.is_ruined(segment) && !previous.is_ruined(segment),
            became_severed,
            defeat_cause: self.defeat_cause.filter(|_| self.defeat_cause != previous.defeat_cause),
        }
    }

    /// Adds daze without damage, as a shove does.
    pub fn apply_daze(&mut self, daze: f32) -> Reaction {
        // The square root ensures that even the toughest characters sometimes fall.
        self.daze += daze / self.toughness.sqrt();
        if self.is_defeated() || self.daze >= self.rules.fall_daze {
            self.daze = 0.0;
            Reaction::Fall
        } else if self.daze >= self.rules.stagger_daze {
            Reaction::Stagger
        } else {
            Reaction::Flinch
        }
    }

    pub fn pass_out(&mut self) {
        self.defeat_cause = self.defeat_cause.max(Some(DefeatCause::PassedOut));
    }

    pub fn recover(&mut self, seconds: f32) {
        self.daze = (self.daze - self.rules.daze_recovery_rate * seconds).max(0.0);
    }
}

#[cfg(test)]
mod tests;
