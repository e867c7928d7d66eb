//! Airborne blood and the stains that it leaves. It has its own RNG and never affects gameplay.

use black_eye_core::TICK;
use black_eye_core::blood::{Stain, StainKind, Stains};
use black_eye_core::physics::{GRAVITY, Physics};
use glam::Vec3;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::world::{ColliderOwner, PropId};
use crate::event::{Event, EventKind};

/// No droplets are spawned beyond this count.
const MAX_DROPLETS: usize = 256;
/// Stain radii in metres, for a drop and for the lead droplet of the heaviest spray.
const DROP_RADIUS_RANGE: (f32, f32) = (0.014, 0.04);
const MAX_SPRAY_RADIUS: f32 = 0.3;
const POOL_RADIUS: f32 = 0.12;

pub struct Droplet {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Radius of the resulting stain.
    radius: f32,
    kind: StainKind,
}

/// A drop that has hit a prop.
pub struct PropStain {
    pub prop: PropId,
    pub position: Vec3,
    /// From 0 to 1.
    pub amount: f32,
}

pub struct BloodSimulation {
    pub droplets: Vec<Droplet>,
    pub stains: Stains,
    rng: Pcg32,
}

impl BloodSimulation {
    pub(crate) fn new(bounds: (Vec3, Vec3), seed: u64) -> Self {
        Self { droplets: Vec::new(), stains: Stains::new(bounds), rng: Pcg32::seed_from_u64(!seed) }
    }

    fn spawn_droplet(&mut self, position: Vec3, velocity: Vec3, radius: f32, kind: StainKind) {
        if self.droplets.len() < MAX_DROPLETS {
            self.droplets.push(Droplet { position, velocity, radius, kind });
        }
    }

    pub fn emit_drop(&mut self, position: Vec3, velocity: Vec3) {
        let radius = self.rng.random_range(DROP_RADIUS_RANGE.0..DROP_RADIUS_RANGE.1);
        self.spawn_droplet(position, velocity, radius, StainKind::Drop);
    }

    /// `amount` is from 0 to 1.
    pub fn emit_spray(&mut self, position: Vec3, direction: Vec3, amount: f32) {
        let velocity = (direction + Vec3::Y * 0.3) * (2.0 + 3.0 * amount);
        self.spawn_droplet(position, velocity, MAX_SPRAY_RADIUS * amount.sqrt(), StainKind::Spray);
        for _ in 0..(2.0 + 10.0 * amount) as u32 {
            let scatter =
                Vec3::from_array(std::array::from_fn(|_| self.rng.random_range(-1.0..1.0)));
            let fraction = self.rng.random_range(0.2..1.0);
            self.emit_drop(position, velocity * fraction + scatter);
        }
    }

    /// Adds to the pool beneath a bleeding body.
    pub fn emit_pool(&mut self, position: Vec3) {
        self.spawn_droplet(position, Vec3::NEG_Y, POOL_RADIUS, StainKind::Pool);
    }

    /// Advances the drops by one tick. Returns those that hit a prop which passes `is_stainable`.
    pub(crate) fn tick(
        &mut self,
        physics: &Physics<ColliderOwner>,
        is_stainable: impl Fn(PropId) -> bool,
        events: &mut Vec<Event>,
    ) -> Vec<PropStain> {
        /// In metres. A droplet below this has fallen through a gap and is removed.
        const KILL_HEIGHT: f32 = -1.0;

        self.stains.advance_age(TICK);
        let mut prop_stains = Vec::new();
        self.droplets.retain_mut(|drop| {
            drop.velocity.y -= GRAVITY * TICK;
            let segment = (drop.position, drop.position + drop.velocity * TICK);
            drop.position = segment.1;
            let catches_blood = |owner| match owner {
                ColliderOwner::Prop(id) => is_stainable(id),
                _ => owner == ColliderOwner::Scenery,
            };
            let Some((query_hit, normal)) = physics.cast_ray(segment.0, segment.1, catches_blood)
            else {
                return drop.position.y > KILL_HEIGHT;
            };
            let Droplet { radius, kind, velocity, .. } = *drop;
            match query_hit.tag {
                ColliderOwner::Prop(id) => prop_stains.push(PropStain {
                    prop: id,
                    position: query_hit.point,
                    amount: radius / MAX_SPRAY_RADIUS,
                }),
                // A ray that starts inside a collider has no surface normal.
                _ if !normal.is_normalized() => return false,
                _ => self.stains.add(Stain {
                    position: query_hit.point,
                    normal,
                    along: velocity.normalize_or_zero(),
                    radius,
                    kind,
                    age: 0.0,
                }),
            }
            let sound_event =
                if kind == StainKind::Spray { EventKind::Splat } else { EventKind::Drip };
            events.extend(
                [EventKind::RoomBlood, sound_event].map(|kind| Event::new(kind, query_hit.point)),
            );
            false
        });
        prop_stains
    }
}
