//! A summary of a wound map's contents, for finding cheaply what remains to be painted.

use black_eye_core::TICK;
use black_eye_core::blood::DRYING_SECONDS;
use black_eye_core::body::{Wound, WoundKind, Wounds};
use black_eye_core::display::Gore;

use super::decals::{AGEING_STEPS, WoundDecal};

#[derive(Default, PartialEq)]
pub(super) struct WoundMapContents {
    wounds: Vec<WoundDecal>,
    /// Each trail's first decal and decal count. Trails are append-only.
    blood_trails: Vec<(WoundDecal, usize)>,
}

impl WoundMapContents {
    pub(super) fn from_wounds(wounds: &Wounds, gore: Gore) -> Self {
        let (records, lag) = (wounds.records().iter(), compute_drying_lag(wounds));
        match gore {
            Gore::Full => Self {
                wounds: records.map(|wound| WoundDecal::from_wound(wound, lag)).collect(),
                blood_trails: (wounds.blood_trails().iter())
                    .map(|blood_trail| {
                        (
                            WoundDecal::from_trail_link(blood_trail, 0, lag),
                            WoundDecal::count_for_trail(blood_trail),
                        )
                    })
                    .collect(),
            },
            Gore::Bruises => Self {
                wounds: records
                    .map(|wound| WoundDecal::from_wound(&to_bruise(wound), lag))
                    .collect(),
                blood_trails: Vec::new(),
            },
            Gore::Off => Self::default(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.wounds.is_empty()
    }

    /// Returns whether this can be reached by painting over `painted`: nothing has dried, merged or
    /// been removed.
    pub(super) fn is_superset_of(&self, painted: &Self) -> bool {
        let mut blood_trails = self.blood_trails.iter().zip(&painted.blood_trails);
        self.wounds.len() >= painted.wounds.len()
            && self
                .wounds
                .iter()
                .zip(&painted.wounds)
                .all(|(current, previous)| current.covers(previous))
            && self.blood_trails.len() >= painted.blood_trails.len()
            && blood_trails
                .all(|(current, previous)| current.0 == previous.0 && current.1 >= previous.1)
    }

    /// Returns the decals that `painted` lacks. `wounds` must be the source of `self`.
    pub(super) fn collect_new_decals(&self, painted: &Self, wounds: &Wounds) -> Vec<WoundDecal> {
        let is_new =
            |&(index, decal): &(usize, &WoundDecal)| painted.wounds.get(index) != Some(decal);
        let mut decals: Vec<_> =
            self.wounds.iter().enumerate().filter(is_new).map(|(_, &decal)| decal).collect();
        for (index, (blood_trail, &(_, decal_count))) in
            wounds.blood_trails().iter().zip(&self.blood_trails).enumerate()
        {
            let painted_count =
                painted.blood_trails.get(index).map_or(0, |&(_, decal_count)| decal_count);
            decals.extend((painted_count..decal_count).map(|link_index| {
                WoundDecal::from_trail_link(blood_trail, link_index, compute_drying_lag(wounds))
            }));
        }
        decals
    }
}

/// Returns the seconds since the body's last drying step. All wounds dry in step with the first, so
/// that each step causes one repaint instead of one per wound.
fn compute_drying_lag(wounds: &Wounds) -> f32 {
    let lag = |first: &Wound| first.age % (DRYING_SECONDS / AGEING_STEPS);
    // Ages differ by whole ticks. Half a tick keeps them off step boundaries, where rounding errors
    // would cause flicker.
    wounds.records().first().map_or(0.0, lag) + TICK / 2.0
}

/// Returns the bruise that replaces `wound` when blood is hidden.
fn to_bruise(wound: &Wound) -> Wound {
    let kind = match wound.kind {
        WoundKind::Cut(_) => WoundKind::Bar,
        WoundKind::Stab(_) => WoundKind::Fist,
        WoundKind::Shot => WoundKind::Rim,
        bruise => bruise,
    };
    Wound { kind, ..*wound }
}
