//! Weapons and hit detection.

use black_eye_core::body::WoundKind;
use black_eye_core::physics::QueryHit;
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{DamageType, Segment};
use glam::Vec3;

use crate::arena::world::{ColliderOwner, World};
use crate::content::{Material, PropKind, PropUse, StoppedBy};
use crate::event::{Event, EventKind, Fighter};
use crate::item::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeaponSource {
    Limb(Segment),
    Held,
    /// A thrown item or a bullet.
    Missile,
}

#[derive(Clone, Copy, Debug)]
pub struct Weapon {
    pub source: WeaponSource,
    /// Effective mass in kilograms.
    pub mass: f32,
    pub damage_factor: f32,
    /// `None` for a shove.
    pub wound_kind: Option<WoundKind>,
    pub stopped_by: StoppedBy,
    pub material: Material,
}

impl Weapon {
    pub(crate) fn from_limb(segment: Segment, mass: f32, stopped_by: StoppedBy) -> Self {
        let (wound_kind, material) = match segment {
            Segment::Foot(_) => (WoundKind::Boot, Material::Leather),
            _ => (WoundKind::Fist, Material::Flesh),
        };
        Self {
            source: WeaponSource::Limb(segment),
            mass,
            damage_factor: 1.0,
            wound_kind: Some(wound_kind),
            stopped_by,
            material,
        }
    }

    pub fn from_shove(hand: Segment, mass: f32) -> Self {
        Self {
            damage_factor: 0.0,
            wound_kind: None,
            ..Self::from_limb(hand, mass, StoppedBy::Nothing)
        }
    }

    pub fn from_swing(kind: &PropKind, mass: f32) -> Self {
        let prop_config = &kind.config;
        let is_stoppable = prop_config.edge.is_none() && !kind.is_furniture();
        Self {
            source: WeaponSource::Held,
            mass: mass + kind.effective_mass(),
            damage_factor: kind.damage_factor(),
            wound_kind: Some(prop_config.edge.map_or(prop_config.wound_kind, WoundKind::Cut)),
            stopped_by: if is_stoppable { StoppedBy::ReadyGuard } else { StoppedBy::Nothing },
            material: prop_config.material,
        }
    }

    pub fn from_thrust(kind: &PropKind, mass: f32) -> Self {
        let wound_kind = Some(kind.config.edge.map_or(kind.config.wound_kind, WoundKind::Stab));
        // A thrust has no leverage, so it adds the plain mass instead of `effective_mass`.
        Self { wound_kind, mass: mass + kind.config.mass, ..Self::from_swing(kind, mass) }
    }

    pub fn from_throw(kind: &PropKind, mass: f32) -> Self {
        Self {
            source: WeaponSource::Missile,
            mass: mass + kind.effective_mass(),
            ..Self::from_thrust(kind, mass)
        }
    }

    pub fn from_shot(gun: &PropKind, mass: f32) -> Self {
        Self {
            mass,
            damage_factor: 1.0,
            wound_kind: Some(WoundKind::Shot),
            stopped_by: StoppedBy::Nothing,
            ..Self::from_throw(gun, 0.0)
        }
    }

    pub fn with_mass_factor(self, factor: f32) -> Self {
        Self { mass: self.mass * factor, ..self }
    }

    pub fn damage_type(&self) -> DamageType {
        match self.wound_kind {
            Some(WoundKind::Cut(_)) => DamageType::Cut,
            Some(WoundKind::Stab(_)) => DamageType::Stab,
            Some(WoundKind::Shot) => DamageType::Shot,
            _ => DamageType::Blunt,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub attacker: Fighter,
    pub weapon: Weapon,
    pub contact: QueryHit<ColliderOwner>,
    /// Velocity of the hand, foot or missile.
    pub velocity: Vec3,
    /// The direction in which the target is pushed.
    pub direction: Vec3,
    /// The long axis of the resulting wound.
    pub along: Vec3,
}

/// The motion of a hand with its item, a foot or a forehead during the last step.
pub(crate) struct WeaponSweep {
    pub attacker: Fighter,
    pub weapon: Weapon,
    /// The grip transform before and after the step.
    pub path: (Transform, Transform),
    /// The weapon's extent along the grip's +Y, in metres, like `radius`.
    pub length: f32,
    pub radius: f32,
    /// The attacker's shoulder or hip position. `forward` is its facing direction.
    pub origin: Vec3,
    pub forward: Vec3,
}

impl WeaponSweep {
    fn velocity(&self) -> Vec3 {
        (self.path.1.translation - self.path.0.translation) / TICK
    }

    pub(crate) fn speed(&self) -> f32 {
        self.velocity().length()
    }

    /// Casts spheres along the weapon. Returns the hit on the first collider that passes `filter`.
    pub(crate) fn find_hit(
        &self,
        world: &World,
        filter: impl Fn(ColliderOwner) -> bool,
    ) -> Option<Hit> {
        let (from, to) = self.path;
        let sphere_count = (self.length / (2.0 * self.radius)).ceil() as u32;
        // Starts at the tip, which is the intended striking part.
        let (contact, path) = (0..=sphere_count).rev().find_map(|sphere_index| {
            let offset = Vec3::Y * self.length * sphere_index as f32 / sphere_count.max(1) as f32;
            let path = (from.transform_point(offset), to.transform_point(offset));
            let contact = world.physics.cast_sphere(path.0, path.1, self.radius, &filter)?;
            let is_in_reach = contact.tag == ColliderOwner::Scenery
                || world.has_line_of_sight(self.origin, contact.point);
            is_in_reach.then_some((contact, path))
        })?;
        let sweep_direction = (path.1 - path.0).normalize_or(self.forward);
        let along = match self.weapon.damage_type() {
            DamageType::Cut => sweep_direction,
            DamageType::Stab => to.rotation * Vec3::Z,
            DamageType::Blunt | DamageType::Shot => to.rotation * Vec3::Y,
        };
        // The attacker's weight follows the hit, so even a hook pushes the target back.
        let direction = (sweep_direction + self.forward).normalize_or(self.forward);
        let velocity = self.velocity();
        Some(Hit {
            attacker: self.attacker,
            weapon: self.weapon,
            contact,
            velocity,
            direction,
            along,
        })
    }
}

/// Fires the loaded `gun`, which is at `transform`. The bullet travels from `from` along
/// `direction`.
pub(crate) fn fire_gun(
    gun: &mut Item,
    transform: Transform,
    attacker: Fighter,
    (from, direction): (Vec3, Vec3),
    world: &mut World,
) -> Option<Hit> {
    /// In metres and m/s.
    const RANGE: f32 = 30.0;
    const BULLET_RADIUS: f32 = 0.03;
    const BULLET_SPEED: f32 = 250.0;

    let Some(PropUse::Firearm { muzzle, mass }) = gun.kind.config.purpose else { return None };
    (gun.is_loaded, gun.remaining_uses) = (false, gun.remaining_uses.saturating_sub(1));
    world.events.push(
        Event::new(EventKind::Fired, transform.transform_point(muzzle))
            .with_subject(attacker)
            .with_direction(direction),
    );
    // The bullet has a radius only against damageable targets.
    let (wall_hit, _) = world
        .physics
        .cast_ray(from, from + direction * RANGE, |owner| owner == ColliderOwner::Scenery)?;
    let is_target =
        |owner| owner != ColliderOwner::Scenery && get_owning_fighter(owner) != Some(attacker);
    let contact = world
        .physics
        .cast_sphere(from, wall_hit.point, BULLET_RADIUS, is_target)
        .unwrap_or(wall_hit);
    if contact.tag == ColliderOwner::Scenery {
        world
            .events
            .push(Event::new(EventKind::Ricochet, contact.point).with_direction(-direction));
    }
    let weapon = Weapon::from_shot(&gun.kind, mass);
    Some(Hit {
        attacker,
        weapon,
        contact,
        velocity: direction * BULLET_SPEED,
        direction,
        along: Vec3::ZERO,
    })
}

/// Returns the fighter that a collider belongs to, if any.
pub(crate) fn get_owning_fighter(owner: ColliderOwner) -> Option<Fighter> {
    match owner {
        ColliderOwner::Player => Some(Fighter::Player),
        ColliderOwner::Patron(index, _) => Some(Fighter::Patron(index)),
        ColliderOwner::Scenery | ColliderOwner::Prop(_) => None,
    }
}
