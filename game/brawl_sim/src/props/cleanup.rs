//! Limits the amount of debris, and finds the props that need restocking.

use black_eye_core::Transform;

use super::{Prop, Props};
use crate::arena::world::{VALID_HEIGHT_RANGE, World};
use crate::item::Item;

/// Beyond these counts, the oldest is removed.
const MAX_PIECES: usize = 100;
const MAX_LITTER: usize = 30;

impl Props {
    /// Litter is an empty container, a patron's mug, or a remnant.
    fn is_litter(&self, prop: &Prop) -> bool {
        let kind = &prop.item.kind;
        let is_spent = kind.config.uses > 0 && prop.item.remaining_uses == 0;
        let is_remnant = self.content.props.iter().any(|other| other.remnant == Some(kind.index));
        prop.is_whole()
            && (is_spent || is_remnant || kind.index == self.content.drink.mug_kind_index)
    }

    /// Also removes any prop that is out of bounds.
    pub(super) fn remove_excess(&mut self, world: &mut World) {
        let find_oldest_over_limit = |max_count: usize, predicate: &dyn Fn(&Prop) -> bool| {
            let is_over_limit =
                self.props.iter().filter(|prop| predicate(prop)).count() > max_count;
            self.props.iter().position(predicate).filter(|_| is_over_limit)
        };
        let removed_index =
            find_oldest_over_limit(0, &|prop| !VALID_HEIGHT_RANGE.contains(&prop.center().y))
                .or_else(|| find_oldest_over_limit(MAX_PIECES, &|prop| !prop.is_whole()))
                .or_else(|| find_oldest_over_limit(MAX_LITTER, &|prop| self.is_litter(prop)));
        if let Some(index) = removed_index {
            self.remove(index, world);
        }
    }

    /// Returns the free slots of the prop kinds whose count is below the initial count.
    pub fn find_restock_slots(
        &self,
        held_items: &[Item],
    ) -> impl Iterator<Item = (Transform, Item)> {
        let (slots, kinds) = (&self.slots, &self.content.props);
        let is_understocked = move |kind: usize| {
            let is_stock = |item: &&Item| {
                item.kind.index == kind && (item.remaining_uses > 0 || item.kind.config.uses == 0)
            };
            let loose_items =
                self.props.iter().filter(|prop| prop.is_whole()).map(|prop| &prop.item);
            loose_items.filter(is_stock).count() + held_items.iter().filter(is_stock).count()
                < slots.iter().filter(|slots| slots.1 == kind).count()
        };
        let is_empty = move |&&(transform, kind): &&(Transform, usize)| {
            let whole = &kinds[kind].whole;
            let (center, clearance) =
                (transform.transform_point(whole.center), whole.half_extents.length() + 0.1);
            self.props.iter().all(|prop| prop.center().distance(center) > clearance)
        };
        slots
            .iter()
            .filter(move |slots| is_understocked(slots.1))
            .filter(is_empty)
            .map(move |&(transform, kind)| (transform, Item::new(&kinds[kind])))
    }
}
