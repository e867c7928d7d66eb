//! Hit resolution: computes the impact, applies it to the player or a patron, and wears the weapon.

use black_eye_rules::brawl::{DamageType, DefenceOutcome, Reaction};
use glam::Vec3;

use super::patron_damage;
use crate::arena::world::{ColliderOwner, heading_to_direction};
use crate::content::StoppedBy;
use crate::event::{Event, EventKind, Fighter};
use crate::hit_detection::{Hit, WeaponSource};
use crate::patron::Patron;
use crate::perception;
use crate::player::CombatState;
use crate::state::Brawl;

/// A guard covers attacks within about 70° of forward.
const GUARD_ARC_COSINE: f32 = 0.35;
/// The player's knockback speed per N·s of impulse, and its maximum, in m/s.
const KNOCKBACK: (f32, f32) = (0.07, 7.0);
/// The fraction of its momentum that a blade transfers. The rest goes into the wound.
const BLADE_IMPULSE_FRACTION: f32 = 0.4;

/// The fraction of the blood on a weapon that also gets on the hand.
const HAND_BLOOD_FRACTION: f32 = 0.25;

/// A hit that is fast enough to have an effect, with its computed strength.
pub(crate) struct Impact<'b> {
    pub hit: &'b Hit,
    /// In N·s.
    pub impulse: f32,
    /// In points.
    pub force: f32,
}

impl Impact<'_> {
    pub(crate) fn to_event(&self, kind: EventKind, subject: Fighter) -> Event {
        let Hit { attacker, contact: query_hit, direction, weapon, .. } = *self.hit;
        let segment = if let ColliderOwner::Patron(_, segment) = query_hit.tag {
            Some(segment)
        } else {
            None
        };
        let event = Event::new(kind, query_hit.point)
            .with_subject(subject)
            .with_direction(direction)
            .with_material(weapon.material);
        Event {
            instigator: Some(attacker),
            force: self.force,
            damage_type: Some(weapon.damage_type()),
            segment,
            ..event
        }
    }
}

pub(crate) fn resolve_hit(brawl: &mut Brawl, hit: &Hit) {
    let (victim, velocity) = match hit.contact.tag {
        ColliderOwner::Player => (Fighter::Player, brawl.player.velocity),
        ColliderOwner::Patron(index, segment) => (
            Fighter::Patron(index),
            brawl.patrons[index].body.segment_velocity(segment, &brawl.world),
        ),
        ColliderOwner::Prop(id) => return brawl.props.apply_hit(id, hit, &mut brawl.world),
        ColliderOwner::Scenery => return,
    };
    let (rules, weapon) = (&brawl.content.rules.hits, hit.weapon);
    let Some(impulse) =
        rules.compute_impulse(weapon.damage_type(), weapon.mass, hit.velocity.distance(velocity))
    else {
        if weapon.damage_type() == DamageType::Cut {
            brawl.world.events.push(
                Impact { hit, impulse: 0.0, force: 0.0 }.to_event(EventKind::Glanced, victim),
            );
        }
        return;
    };
    let impulse_fraction = if matches!(weapon.damage_type(), DamageType::Cut | DamageType::Stab) {
        BLADE_IMPULSE_FRACTION
    } else {
        1.0
    };
    let impact = Impact {
        hit,
        impulse: impulse * impulse_fraction,
        force: rules.impulse_to_force(impulse) * weapon.damage_factor,
    };

    let blood_amount = match hit.contact.tag {
        ColliderOwner::Patron(index, segment) => {
            Some(patron_damage::resolve_patron_hit(brawl, &impact, index, segment))
        }
        _ => resolve_player_hit(brawl, &impact),
    };
    if let Some(blood_amount) = blood_amount {
        apply_weapon_wear(brawl, hit, blood_amount);
    }
    if hit.attacker == Fighter::Player || victim == Fighter::Player {
        let (light, heavy) = brawl.content.player.hit_stop;
        brawl.hit_stop_ticks =
            if impact.force < brawl.content.player.heavy_force { light } else { heavy };
    }
}

pub(crate) fn is_in_front(
    brawl: &Brawl,
    attacker: Fighter,
    defender: Fighter,
    defender_heading: f32,
) -> bool {
    (brawl.fighter_position(attacker) - brawl.fighter_position(defender))
        .normalize_or_zero()
        .dot(heading_to_direction(defender_heading))
        > GUARD_ARC_COSINE
}

/// Returns the blood amount from 0 to 1, or `None` if the player dodged.
fn resolve_player_hit(brawl: &mut Brawl, impact: &Impact) -> Option<f32> {
    let (hit, player_config) = (impact.hit, &brawl.content.player);
    if brawl.player.is_invulnerable() {
        brawl.world.events.push(impact.to_event(EventKind::Dodged, Fighter::Player));
        return None;
    }
    let is_defendable = hit.weapon.damage_type() != DamageType::Shot
        && is_in_front(brawl, hit.attacker, Fighter::Player, brawl.player.heading);
    let outcome = match brawl.player.resolve_defence() {
        DefenceOutcome::Blocked if hit.weapon.stopped_by == StoppedBy::Nothing => {
            DefenceOutcome::Unguarded
        }
        outcome if is_defendable => outcome,
        _ => DefenceOutcome::Unguarded,
    };
    let (kind, fraction) = match outcome {
        DefenceOutcome::Unguarded if hit.weapon.wound_kind.is_none() => (EventKind::Shoved, 1.0),
        DefenceOutcome::Unguarded => (EventKind::PlayerHit, 1.0),
        DefenceOutcome::Blocked => {
            (EventKind::Blocked, brawl.content.rules.defence.blocked_fraction)
        }
        DefenceOutcome::Parried => (EventKind::Parried, 0.0),
    };
    brawl.world.events.push(impact.to_event(kind, Fighter::Player));
    let damage = impact.force.min(player_config.max_hit_force)
        * fraction
        * brawl.world.difficulty.damage_factor;
    let knockback = (impact.impulse * fraction.sqrt() * KNOCKBACK.0).min(KNOCKBACK.1);
    brawl.player.apply_damage(damage, hit.direction.with_y(0.0) * knockback, outcome);

    if let (DefenceOutcome::Parried, Some(index), false) =
        (outcome, hit.attacker.patron_index(), hit.weapon.source == WeaponSource::Missile)
    {
        let attacker = &mut brawl.patrons[index];
        let reaction = attacker
            .body
            .health
            .apply_daze(brawl.content.ai_config.parry_daze)
            .max(Reaction::Stagger);
        attacker.react_to_hit(
            reaction,
            None,
            attacker.body.position() - brawl.player.position,
            &mut brawl.world,
        );
    }
    perception::broadcast_attack(brawl, hit.attacker, Fighter::Player);
    let bleeds =
        outcome == DefenceOutcome::Unguarded && hit.weapon.damage_type() != DamageType::Blunt;
    Some(if bleeds { 0.3 } else { 0.0 })
}

/// Adds blood to the weapon or limb of `hit`, and breaks a weapon that is worn out.
fn apply_weapon_wear(brawl: &mut Brawl, hit: &Hit, blood: f32) {
    let (held, grip_transform) = match (hit.weapon.source, hit.attacker) {
        (WeaponSource::Missile, _) => return,
        (WeaponSource::Limb(segment), Fighter::Player) => {
            return brawl.player.record_blood_contact(segment, blood);
        }
        (WeaponSource::Limb(segment), Fighter::Patron(index)) => {
            let patron = &mut brawl.patrons[index];
            return patron.damage.spawn_decal(segment, blood, &patron.body);
        }
        (WeaponSource::Held, Fighter::Player) => {
            brawl.player.record_blood_contact(CombatState::RIGHT_HAND, blood * HAND_BLOOD_FRACTION);
            let grip = brawl.player.grip_transform();
            (&mut brawl.player.held, grip)
        }
        (WeaponSource::Held, Fighter::Patron(index)) => {
            let Patron { body, damage, .. } = &mut brawl.patrons[index];
            damage.spawn_decal(CombatState::RIGHT_HAND, blood * HAND_BLOOD_FRACTION, body);
            let grip = body.grip_transform(body.pose());
            (&mut body.held, grip)
        }
    };
    let Some(item) = held else { return };
    if blood > 0.0 {
        let blade_offset = grip_transform
            .inverse()
            .transform_point(hit.contact.point)
            .y
            .clamp(0.5 * item.kind.length, 0.9 * item.kind.length);
        item.decals
            .add(item.kind.grip_transform.inverse().transform_point(Vec3::Y * blade_offset), blood);
    }
    if item.record_hit() {
        *held = brawl.props.shatter_in_hand(item, grip_transform, hit.velocity, &mut brawl.world);
    }
}
