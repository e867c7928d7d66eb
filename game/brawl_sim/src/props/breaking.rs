//! Breaks props into fragments.

use black_eye_core::Transform;
use glam::Vec3;

use super::{Prop, PropId, Props};
use crate::arena::bill::BillItem;
use crate::arena::world::World;
use crate::event::{Event, EventKind};
use crate::item::Item;

/// Outward speed of fragments, in m/s.
const FRAGMENT_SPEED_RANGE: (f32, f32) = (0.8, 2.2);

impl Props {
    /// The fragments inherit `velocity`.
    pub(super) fn shatter(&mut self, id: PropId, velocity: Vec3, world: &mut World) {
        let Some(index) = self.find_index(id) else { return };
        // Uses the previous transform, because a fast prop ends its step slightly inside what it
        // hit.
        let Prop { item, previous_transform: transform, .. } = self.remove(index, world);
        if let Some(remnant) = self.spawn_fragments(&item, transform, velocity, world) {
            let remnant_transform = Transform::new(
                transform.transform_point(item.kind.whole.center),
                (transform * item.kind.grip_transform.inverse()).rotation,
            );
            let body = self.spawn(remnant, remnant_transform, world).body;
            world.physics.set_velocity(body, velocity, Vec3::ZERO);
        }
    }

    /// Breaks an item held at `grip`. Returns the remnant that stays in the hand.
    pub fn shatter_in_hand(
        &mut self,
        item: &Item,
        grip: Transform,
        velocity: Vec3,
        world: &mut World,
    ) -> Option<Item> {
        self.spawn_fragments(item, grip * item.kind.grip_transform, velocity * 0.35, world)
    }

    /// Returns the remnant, if any, for the caller to place.
    fn spawn_fragments(
        &mut self,
        item: &Item,
        transform: Transform,
        velocity: Vec3,
        world: &mut World,
    ) -> Option<Item> {
        let (kind, center) = (&item.kind, transform.transform_point(item.kind.whole.center));
        world
            .events
            .push(Event::new(EventKind::PropBroken, center).with_material(kind.config.material));
        if kind.is_drink() && item.remaining_uses > 0 {
            world.events.push(Event::new(EventKind::Spilt, center));
        }
        world.bill.charge(BillItem::Breakage(kind.index), kind.config.price);
        let mass = kind.config.mass / kind.pieces.len() as f32;
        for (index, piece) in kind.pieces.iter().enumerate().skip(kind.remnant.iter().count()) {
            let outward = (transform.transform_point(piece.center) - center).normalize_or(Vec3::Y);
            let velocity = velocity + outward * world.rng.sample_range(FRAGMENT_SPEED_RANGE);
            let angular_velocity =
                outward.any_orthonormal_vector() * world.rng.sample_range((-20.0, 20.0));
            let body = self.spawn_piece(item.clone(), Some(index), transform, mass, world).body;
            world.physics.set_velocity(body, velocity, angular_velocity);
        }
        kind.remnant.map(|index| Item::new(&self.content.props[index]))
    }

    /// Breaks the furniture beneath a body that falls at `position`.
    pub fn crush_furniture(&mut self, position: Vec3, velocity: Vec3, world: &mut World) {
        /// In metres: slightly more than half a chest.
        const BODY_RADIUS: f32 = 0.32;

        let is_beneath = |prop: &&Prop| {
            let offset =
                prop.transform.inverse().transform_point(position) - prop.get_piece().center;
            prop.is_whole()
                && prop.item.kind.is_furniture()
                && offset.abs().cmplt(prop.get_piece().half_extents + BODY_RADIUS).all()
        };
        if let Some(prop) = self.props.iter().find(is_beneath) {
            self.shatter(prop.id, velocity * 0.5, world);
        }
    }
}
