//! The player's interactions with the world: attacking, grabbing and using items.

use black_eye_core::physics::GRAVITY;
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::Segment;
use glam::Vec3;

use crate::arena::world::ColliderOwner;
use crate::content::{Material, MoveEffect, PropUse, StoppedBy};
use crate::event::{EventKind, Fighter};
use crate::hit_detection::{Hit, Weapon, WeaponSource, WeaponSweep, fire_gun};
use crate::item::Item;
use crate::perception;
use crate::player::ActiveMove;
use crate::props::Props;
use crate::state::{Brawl, FIST_RADIUS};

/// Hit radii in metres, enlarged like [`FIST_RADIUS`].
const BOOT_RADIUS: f32 = 0.15;
const BLADE_RADIUS: f32 = 0.06;
/// From the wrist to the center of the fist, in view space.
const FIST_OFFSET: Vec3 = Vec3::new(0.0, 0.02, -0.08);
/// An attack with at least this charge is unblockable.
const GUARD_BREAKING_CHARGE: f32 = 0.6;
/// In metres. Throws are aimed upwards enough to hit a target at this distance.
const THROWING_RANGE: f32 = 3.5;

pub(crate) fn grab_item(brawl: &mut Brawl) {
    if let Some(prop) = brawl.props.find_grabbable(
        brawl.player.eye_transform(),
        brawl.content.player.grab_reach,
        &brawl.world,
    ) {
        let position = prop.center();
        brawl.player.held = brawl.props.pick_up(prop.id, &mut brawl.world);
        if brawl
            .player
            .held
            .as_ref()
            .is_some_and(|item| item.kind.is_drink() && item.remaining_uses > 0)
        {
            perception::handle_drink_theft(brawl, position);
        }
    } else if let Some(index) = brawl.find_drinker_in_reach() {
        brawl.player.held =
            brawl.patrons[index].surrender_mug(brawl.player.position, &mut brawl.world);
    }
}

/// Advances the player's active move by one tick. Returns the hit if it lands.
pub(crate) fn update_player_attack(brawl: &mut Brawl) -> Option<Hit> {
    let active_move = brawl.player.combat.move_in_active_window()?.clone();
    let limb = *active_move.config.limbs.first()?;
    let held = brawl.player.held.as_ref().map(|item| &item.kind);
    let weapon = match active_move.config.effect {
        MoveEffect::Strike { mass, stopped_by } => Weapon::from_limb(limb, mass, stopped_by),
        MoveEffect::Shove { mass } => Weapon::from_shove(limb, mass),
        MoveEffect::Swing { mass } => Weapon::from_swing(held?, mass),
        MoveEffect::Thrust { mass } => Weapon::from_thrust(held?, mass),
        MoveEffect::Throw { .. } | MoveEffect::Fire | MoveEffect::Reload | MoveEffect::Consume => {
            brawl.player.combat.mark_spent(false);
            return use_held_item(brawl, active_move.config.effect);
        }
    };
    let charge_factor = 1.0 + (brawl.content.player.charge.1 - 1.0) * active_move.charge;
    let mut weapon =
        weapon.with_mass_factor(charge_factor * brawl.player.drunkenness.strength_factor());
    if active_move.charge >= GUARD_BREAKING_CHARGE {
        weapon.stopped_by = StoppedBy::Nothing;
    }
    active_move
        .config
        .limbs
        .iter()
        .find_map(|&limb| detect_player_hit(brawl, &active_move, &build_sweep(brawl, limb, weapon)))
}

fn build_sweep(brawl: &Brawl, limb: Segment, weapon: Weapon) -> WeaponSweep {
    let (player, eye) = (&brawl.player, brawl.player.eye_transform());
    // Excludes view rotation, or a flick of the mouse would count as a strike.
    let [from, to] = [TICK, 0.0].map(|seconds_ago| {
        Transform::from_translation(-player.velocity * seconds_ago)
            * eye
            * Transform::from_translation(FIST_OFFSET)
            * player.compute_limb_pose(limb, seconds_ago).grip_transform()
    });
    let (length, radius, origin) =
        match (player.held.as_ref().filter(|_| weapon.source == WeaponSource::Held), limb) {
            (Some(item), _) => (
                item.kind.length,
                item.kind.whole.half_extents.min_element().clamp(BLADE_RADIUS, 0.2),
                eye.translation,
            ),
            // A low origin lets a kick reach under a table.
            (None, Segment::Foot(_)) => (0.0, BOOT_RADIUS, player.position + Vec3::Y * 0.6),
            (None, _) => (0.0, FIST_RADIUS, eye.translation),
        };
    WeaponSweep {
        attacker: Fighter::Player,
        weapon,
        path: (from, to),
        length,
        radius,
        origin,
        forward: eye.rotation * Vec3::NEG_Z,
    }
}

fn detect_player_hit(
    brawl: &mut Brawl,
    active_move: &ActiveMove,
    sweep: &WeaponSweep,
) -> Option<Hit> {
    // Hands in an idle guard would stop most punches by chance, so they count only during a block.
    // A blade hits any segment.
    let is_blade = sweep.weapon.wound_kind.is_some_and(|wound| wound.is_open());
    let is_target = |owner| match owner {
        ColliderOwner::Patron(index, Segment::Hand(_) | Segment::Forearm(_)) => {
            is_blade || brawl.patrons[index].body.is_blocking()
        }
        ColliderOwner::Patron(..) => true,
        ColliderOwner::Scenery | ColliderOwner::Player | ColliderOwner::Prop(_) => false,
    };
    if let Some(hit) = sweep.find_hit(&brawl.world, is_target) {
        // A cut continues through its target.
        brawl.player.combat.mark_spent(
            !matches!(active_move.config.effect, MoveEffect::Swing { .. }) || !is_blade,
        );
        return Some(hit);
    }
    // A bottle breaks on scenery, unless the player is aiming at a patron.
    if brawl.player.held.as_ref().is_some_and(|item| {
        sweep.weapon.source == WeaponSource::Held
            && item.kind.remnant.is_some()
            && item.kind.config.material == Material::Glass
    }) && brawl.find_targeted_patron(2.0).is_none()
        && let Some(hit) = sweep.find_hit(&brawl.world, |owner| owner == ColliderOwner::Scenery)
    {
        brawl.player.combat.mark_spent(true);
        let transform = brawl.player.eye_transform().lerp(sweep.path.1, 0.6);
        brawl.player.held = brawl.props.shatter_in_hand(
            brawl.player.held.as_ref()?,
            transform,
            hit.velocity,
            &mut brawl.world,
        );
        return None;
    }
    let prop_hit = sweep
        .find_hit(&brawl.world, |owner| matches!(owner, ColliderOwner::Prop(_)))
        .filter(|_| !active_move.has_hit_prop)?;
    brawl.player.combat.active_move.as_mut()?.has_hit_prop = true;
    Some(prop_hit)
}

/// Converts the view-space `aim` to a world direction, with random spread from drunkenness.
fn apply_aim_spread(brawl: &mut Brawl, aim: Vec3) -> Vec3 {
    let spread = brawl.content.player.aim_spread * brawl.player.drunkenness.level();
    let [right, up] = [(); 2].map(|()| brawl.world.rng.sample_range((-spread, spread)));
    brawl.player.eye_transform().rotation * (aim + Vec3::new(right, up, 0.0)).normalize()
}

fn use_held_item(brawl: &mut Brawl, effect: MoveEffect) -> Option<Hit> {
    /// In metres. Clear of the thrower's body.
    const RELEASE_OFFSET: Vec3 = Vec3::new(0.06, -0.04, -0.5);

    let (mut item, eye) = (brawl.player.held.take()?, brawl.player.eye_transform());
    let mut hit = None;
    match effect {
        MoveEffect::Throw { mass } => {
            let speed = item.kind.config.throw_speed;
            let velocity = apply_aim_spread(
                brawl,
                Vec3::new(-0.015, GRAVITY * THROWING_RANGE / (2.0 * speed.powi(2)), -1.0),
            ) * speed;
            let hand = eye
                * Transform::from_translation(
                    RELEASE_OFFSET + Vec3::NEG_Z * item.kind.whole.half_extents.max_element(),
                );
            let prop = brawl.props.release(item, hand, eye.translation, &mut brawl.world);
            Props::launch(
                prop,
                Fighter::Player,
                mass * brawl.player.drunkenness.strength_factor(),
                velocity,
                &mut brawl.world,
            );
            return None;
        }
        MoveEffect::Fire => {
            let ray = (eye.translation, apply_aim_spread(brawl, Vec3::NEG_Z));
            hit = fire_gun(
                &mut item,
                brawl.player.grip_transform() * Transform::from_translation(Vec3::Z * 0.08),
                Fighter::Player,
                ray,
                &mut brawl.world,
            );
        }
        MoveEffect::Reload => item.is_loaded = true,
        _ => {
            consume_item(brawl, item);
            return None;
        }
    }
    brawl.player.held = Some(item);
    hit
}

fn consume_item(brawl: &mut Brawl, mut item: Item) {
    item.remaining_uses -= 1;
    match item.kind.config.purpose {
        Some(PropUse::Food(points)) => {
            brawl.player.heal(points);
            brawl.player.emit_event(EventKind::Ate, &mut brawl.world);
            brawl.player.held = (item.remaining_uses > 0).then_some(item);
        }
        Some(PropUse::Drink(liquor)) => {
            brawl.player.heal(item.kind.config.heals);
            brawl.player.held = Some(item);
            brawl.player.emit_event(EventKind::Drink, &mut brawl.world);
            if brawl.player.drunkenness.drink(liquor) {
                brawl.player.black_out(&mut brawl.world);
            }
        }
        Some(PropUse::Firearm { .. }) | None => brawl.player.held = Some(item),
    }
}

/// Called when the player falls.
pub(crate) fn drop_held_item(brawl: &mut Brawl) {
    if let Some(item) = brawl.player.held.take() {
        let eye = brawl.player.eye_transform();
        brawl.props.release(
            item,
            eye * Transform::from_translation(Vec3::new(0.3, -0.3, -0.6)),
            eye.translation,
            &mut brawl.world,
        );
    }
}
