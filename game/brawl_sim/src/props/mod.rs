//! Dynamic props, which can be knocked over, picked up and thrown.

mod breaking;
mod cleanup;
mod placement;

use std::sync::Arc;

use black_eye_core::physics::{BodyHandle, QueryHit};
use black_eye_core::{TICK, Transform};
use glam::Vec3;

use crate::arena::world::{ColliderOwner, PropId, World};
use crate::content::{PropPiece, SimContent};
use crate::event::{Event, EventKind, Fighter};
use crate::hit_detection::{Hit, Weapon, get_owning_fighter};
use crate::item::Item;

/// In m/s. Smaller impacts make no sound.
const MIN_AUDIBLE_VELOCITY_CHANGE: f32 = 1.3;
/// Force points per m/s of velocity change. Affects only loudness.
const FORCE_PER_VELOCITY_CHANGE: f32 = 2.5;
/// In m/s. Slower projectiles only push.
const MIN_DAMAGE_SPEED: f32 = 4.0;
/// Maximum distance in metres of a small prop from the view ray for it to be grabbed.
const GRAB_TOLERANCE: f32 = 0.25;

pub struct Prop {
    pub id: PropId,
    pub item: Item,
    /// Index into the kind's `pieces`, or `None` for an unbroken prop.
    piece_index: Option<usize>,
    pub transform: Transform,
    pub previous_transform: Transform,
    body: BodyHandle,
    velocity: Vec3,
    /// Magnitude of the velocity change in the last step, in m/s.
    velocity_change: f32,
    /// The thrower and the weapon that the prop counts as, until its first impact.
    projectile: Option<(Fighter, Weapon)>,
}

impl Prop {
    pub(crate) fn is_whole(&self) -> bool {
        self.piece_index.is_none()
    }

    pub fn get_piece(&self) -> &PropPiece {
        self.item.kind.get_piece(self.piece_index)
    }

    /// Intact and at rest.
    pub(crate) fn is_available(&self) -> bool {
        self.is_whole() && self.velocity.length() < 0.5
    }

    pub(crate) fn center(&self) -> Vec3 {
        self.transform.transform_point(self.get_piece().center)
    }

    fn create_event(&self, kind: EventKind) -> Event {
        Event::new(kind, self.center()).with_material(self.item.kind.config.material)
    }

    /// Returns the hit that the prop deals at `contact` with `velocity`, if any.
    fn compute_hit(&self, contact: QueryHit<ColliderOwner>, velocity: Vec3) -> Option<Hit> {
        let (attacker, weapon) = self.projectile?;
        let along = self.transform.rotation * Vec3::Z;
        let is_harmful =
            get_owning_fighter(contact.tag)? != attacker && velocity.length() > MIN_DAMAGE_SPEED;
        is_harmful.then(|| Hit {
            attacker,
            weapon,
            contact,
            velocity,
            direction: velocity.normalize(),
            along,
        })
    }
}

pub struct Props {
    content: Arc<SimContent>,
    /// Oldest first, and therefore sorted by ID.
    props: Vec<Prop>,
    last_id: u32,
    /// The spawn transform and kind index of each prop. Restocking refills these.
    slots: Vec<(Transform, usize)>,
}

impl Props {
    pub(crate) fn new(content: &Arc<SimContent>, world: &mut World) -> Self {
        let floor_slots = placement::assign_floor_slots(content, world);
        let initial_slots = [content.arena.props.as_slice(), &floor_slots.initial].concat();
        let slots = [initial_slots.as_slice(), &floor_slots.deferred].concat();
        let mut props = Self { content: Arc::clone(content), props: Vec::new(), last_id: 0, slots };
        for (transform, kind) in initial_slots {
            props.spawn(Item::new(&content.props[kind]), transform, world);
        }
        props
    }

    pub fn spawn(&mut self, item: Item, transform: Transform, world: &mut World) -> &mut Prop {
        let mass = item.kind.config.mass;
        self.spawn_piece(item, None, transform, mass, world)
    }

    fn spawn_piece(
        &mut self,
        item: Item,
        piece_index: Option<usize>,
        transform: Transform,
        mass: f32,
        world: &mut World,
    ) -> &mut Prop {
        self.last_id += 1;
        let id = PropId(self.last_id);
        let body = world.physics.add_dynamic_body(
            transform,
            &item.kind.get_piece(piece_index).hull,
            mass,
            ColliderOwner::Prop(id),
        );
        self.props.push_mut(Prop {
            id,
            item,
            piece_index,
            transform,
            previous_transform: transform,
            body,
            velocity: Vec3::ZERO,
            velocity_change: 0.0,
            projectile: None,
        })
    }

    pub fn as_slice(&self) -> &[Prop] {
        &self.props
    }

    fn find_index(&self, id: PropId) -> Option<usize> {
        self.props.binary_search_by_key(&id, |prop| prop.id).ok()
    }

    pub(crate) fn get(&self, id: PropId) -> Option<&Prop> {
        self.find_index(id).map(|index| &self.props[index])
    }

    fn remove(&mut self, index: usize, world: &mut World) -> Prop {
        let prop = self.props.remove(index);
        world.physics.remove(prop.body);
        prop
    }

    /// Returns the intact prop that a character looking from `eye` would pick up.
    pub fn find_grabbable(
        &self,
        eye: Transform,
        max_distance: f32,
        world: &World,
    ) -> Option<&Prop> {
        let candidates = self.props.iter().filter_map(|prop| {
            let view_position = eye.inverse().transform_point(prop.center());
            let lateral_offset = view_position.truncate().length()
                / (GRAB_TOLERANCE + prop.get_piece().half_extents.min_element());
            let is_near = prop.is_whole()
                && view_position.z < 0.0
                && view_position.length() < max_distance
                && lateral_offset < 1.0;
            (is_near && world.has_line_of_sight(eye.translation, prop.center()))
                .then_some((prop, lateral_offset))
        });
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(prop, _)| prop)
    }

    pub fn pick_up(&mut self, id: PropId, world: &mut World) -> Option<Item> {
        let prop = self.remove(self.find_index(id)?, world);
        world.events.push(prop.create_event(EventKind::PropTaken));
        Some(prop.item)
    }

    /// Spawns `item` centered at `hand`, or at `body_center` if a wall lies between them.
    pub(crate) fn release(
        &mut self,
        item: Item,
        hand: Transform,
        body_center: Vec3,
        world: &mut World,
    ) -> &mut Prop {
        let whole = &item.kind.whole;
        let far_point = hand.translation
            + (hand.translation - body_center).normalize_or_zero()
                * whole.half_extents.max_element();
        let center = if world.has_line_of_sight(body_center, far_point) {
            hand.translation
        } else {
            body_center
        };
        let transform = Transform::new(center - hand.rotation * whole.center, hand.rotation);
        self.spawn(item, transform, world)
    }

    /// Throws a prop that has just been [released](Self::release).
    pub fn launch(
        prop: &mut Prop,
        attacker: Fighter,
        mass: f32,
        velocity: Vec3,
        world: &mut World,
    ) {
        /// In rad/s, for a prop of one kilogram.
        const TUMBLE_SPEED: f32 = 11.0;

        let kind = &prop.item.kind;
        (prop.projectile, prop.velocity) =
            (Some((attacker, Weapon::from_throw(kind, mass))), velocity);
        let angular_velocity = Vec3::Y.cross(velocity).normalize_or_zero() * TUMBLE_SPEED
            / kind.config.mass.max(1.0).sqrt();
        world.physics.set_velocity(prop.body, velocity, angular_velocity);
        world.events.push(prop.create_event(EventKind::PropThrown).with_subject(attacker));
    }

    /// A prop that is hit becomes a projectile of the attacker.
    pub fn apply_hit(&mut self, id: PropId, hit: &Hit, world: &mut World) {
        /// In m/s.
        const MAX_HIT_SPEED: f32 = 10.0;

        let Some(index) = self.find_index(id) else { return };
        let prop = &mut self.props[index];
        let impulse = hit.weapon.mass * hit.velocity.length().min(MAX_HIT_SPEED);
        world.physics.apply_impulse(
            prop.body,
            hit.contact.point,
            (hit.direction.with_y(0.0) + Vec3::Y * 0.35) * impulse,
        );
        prop.velocity = world.physics.velocity(prop.body);
        prop.projectile = Some((hit.attacker, Weapon::from_throw(&prop.item.kind, 0.0)));
        world.events.push(prop.create_event(EventKind::PropKnocked));
        let breaks = prop.item.kind.config.breaks.as_ref().filter(|_| prop.is_whole());
        if breaks
            .is_some_and(|breaks| prop.velocity.length() > 2.0 * breaks.velocity_change_threshold)
        {
            let velocity = prop.velocity;
            self.shatter(id, velocity, world);
        }
    }

    /// Advances the blood drops of `world`, which stain unbroken furniture.
    pub fn update_blood(&mut self, world: &mut World) {
        let is_stainable =
            |id| self.get(id).is_some_and(|prop| prop.is_whole() && prop.item.kind.is_furniture());
        for stain in world.blood.tick(&world.physics, is_stainable, &mut world.events) {
            self.spawn_decal(stain.prop, stain.position, stain.amount);
        }
    }

    /// `amount` is from 0 to 1.
    fn spawn_decal(&mut self, id: PropId, point: Vec3, amount: f32) {
        if let Some(prop) = self.find_index(id).map(|index| &mut self.props[index]) {
            prop.item.decals.add(prop.transform.inverse().transform_point(point), amount);
        }
    }

    pub(crate) fn store_previous_state(&mut self) {
        for prop in &mut self.props {
            prop.previous_transform = prop.transform;
        }
    }

    /// Reads back the physics step. Returns the hits that projectiles dealt in it.
    pub(crate) fn post_physics_update(&mut self, world: &mut World) -> Vec<Hit> {
        let (mut hits, mut broken) = (Vec::new(), Vec::new());
        for prop in &mut self.props {
            prop.item.decals.advance_age(TICK);
            prop.transform = world.physics.transform(prop.body);
            let previous_velocity =
                std::mem::replace(&mut prop.velocity, world.physics.velocity(prop.body));
            let velocity_change = previous_velocity.distance(prop.velocity);
            // One impact may span two steps.
            let total_velocity_change =
                velocity_change + std::mem::replace(&mut prop.velocity_change, velocity_change);
            if prop.velocity.length() < MIN_DAMAGE_SPEED
                && velocity_change < MIN_AUDIBLE_VELOCITY_CHANGE
            {
                prop.projectile = None;
            }
            if velocity_change < MIN_AUDIBLE_VELOCITY_CHANGE || !prop.is_whole() {
                continue;
            }
            let Some(contact) = world.physics.find_strongest_contact(prop.body) else { continue };
            let hit = prop.compute_hit(contact, previous_velocity);
            prop.projectile = None;
            if hit.is_some() && prop.item.kind.config.edge.is_some() {
                prop.item.decals.add(Vec3::Y * 0.8 * prop.item.kind.length, 0.5);
            }
            let exceeds_break_threshold = prop
                .item
                .kind
                .config
                .breaks
                .as_ref()
                .is_some_and(|breaks| total_velocity_change > breaks.velocity_change_threshold);
            if exceeds_break_threshold || (hit.is_some() && prop.item.record_hit()) {
                broken.push((prop.id, prop.velocity + previous_velocity.with_y(0.0) * 0.35));
            } else {
                let force = velocity_change * FORCE_PER_VELOCITY_CHANGE;
                world.events.push(Event { force, ..prop.create_event(EventKind::PropKnocked) });
            }
            hits.extend(hit);
        }
        for (id, velocity) in broken {
            self.shatter(id, velocity, world);
        }
        self.remove_excess(world);
        hits
    }
}
