//! Character injuries, in a form that transfers between all fight kinds.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{SegmentedModel, Wound, WoundKind, Wounds};

/// Keyed by character, such as `hero` or `warrior`.
pub type InjuriesByCharacter = BTreeMap<String, Injuries>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Injuries {
    wounds: Vec<PortableWound>,
    /// Names of the swollen segments.
    battered: BTreeSet<String>,
}

/// A [`Wound`] that identifies its segment by name, because segment indices differ between fight
/// kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PortableWound {
    segment: String,
    position: Vec3,
    direction: Vec3,
    along: Vec3,
    kind: WoundKind,
    force: f32,
    age: f32,
}

impl Injuries {
    /// `is_battered` is called with each segment's index.
    pub fn from_wounds(
        segmented_model: &SegmentedModel,
        wounds: &Wounds,
        is_battered: impl Fn(usize) -> bool,
    ) -> Self {
        let names = Vec::from_iter(segmented_model.segment_names());
        let to_portable =
            |&Wound { segment, position, direction, along, kind, force, age }| PortableWound {
                segment: names[segment].to_owned(),
                position,
                direction,
                along,
                kind,
                force,
                age,
            };
        let battered = (0..names.len()).filter(|&index| is_battered(index));
        Self {
            wounds: wounds.records().iter().map(to_portable).collect(),
            battered: battered.map(|index| names[index].to_owned()).collect(),
        }
    }

    /// Skips wounds that are invalid for `segmented_model`, for example after a mod has changed it.
    pub fn to_wounds(&self, segmented_model: &SegmentedModel) -> Wounds {
        let mut wounds = Wounds::default();
        for &PortableWound { ref segment, position, direction, along, kind, force, age } in
            &self.wounds
        {
            if let Some(segment) = segmented_model.segment_names().position(|name| name == segment)
                && direction.is_normalized()
                // In metres. No character is this large.
                && position.length() < 100.0
            {
                let force = force.clamp(0.0, 1.0);
                wounds.add(Wound { segment, position, direction, along, kind, force, age });
            }
        }
        wounds
    }

    /// Returns one flag per segment index.
    pub fn to_battered_flags(&self, segmented_model: &SegmentedModel) -> Vec<bool> {
        segmented_model.segment_names().map(|name| self.battered.contains(name)).collect()
    }

    pub fn wound_count(&self) -> usize {
        self.wounds.len()
    }

    pub fn has_wound_on(&self, segment_name: &str) -> bool {
        self.wounds.iter().any(|wound| wound.segment == segment_name)
    }

    /// Ages the wounds by `seconds`. A swelling is removed only if all wounds on its segment were
    /// already at least `seconds` old.
    pub fn advance_age(&mut self, seconds: f32) {
        let is_fresh = |segment: &String| {
            self.wounds.iter().any(|wound| wound.segment == *segment && wound.age < seconds)
        };
        self.battered.retain(is_fresh);
        for wound in &mut self.wounds {
            wound.age += seconds;
        }
    }

    /// Replaces the wounds with `wounds`, whose segments are those of `segmented_model`.
    pub fn set_wounds(&mut self, segmented_model: &SegmentedModel, wounds: &Wounds) {
        self.wounds = Self::from_wounds(segmented_model, wounds, |_| false).wounds;
    }
}
