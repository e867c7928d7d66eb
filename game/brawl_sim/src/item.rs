use std::sync::Arc;

use black_eye_core::blood::ObjectDecals;

use crate::content::PropKind;

/// The state of one item, whether it is loose, in flight or held.
#[derive(Clone)]
pub struct Item {
    pub kind: Arc<PropKind>,
    /// Drinks, bites or shots.
    pub remaining_uses: u32,
    /// For a firearm, whether one of the remaining shots is loaded.
    pub is_loaded: bool,
    pub decals: ObjectDecals,
    hit_count: u32,
}

impl Item {
    pub(crate) fn new(kind: &Arc<PropKind>) -> Self {
        Self {
            kind: Arc::clone(kind),
            remaining_uses: kind.config.uses,
            is_loaded: kind.is_firearm(),
            decals: ObjectDecals::default(),
            hit_count: 0,
        }
    }

    pub(crate) fn can_be_reloaded(&self) -> bool {
        self.kind.is_firearm() && !self.is_loaded && self.remaining_uses > 0
    }

    pub(crate) fn can_be_consumed(&self) -> bool {
        !self.kind.is_firearm() && self.remaining_uses > 0
    }

    /// Counts a hit dealt with the item. Returns whether it breaks.
    pub(crate) fn record_hit(&mut self) -> bool {
        self.hit_count += 1;
        self.kind.config.breaks.as_ref().is_some_and(|breaks| self.hit_count >= breaks.hit_count)
    }
}
