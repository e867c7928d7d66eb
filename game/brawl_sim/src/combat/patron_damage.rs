//! Applies a hit to a patron.

use black_eye_core::body::{Contact, WoundKind};
use black_eye_rules::brawl::{
    DamageResult, DamageType, DefeatCause, FearStimulus, Provocation, Reaction, Segment,
};

use super::hit_resolution::{self, Impact};
use crate::agent_index::Faction;
use crate::arena::bill::BillItem;
use crate::event::{EventKind, Fighter};
use crate::perception;
use crate::state::Brawl;

/// The force in points that leaves the largest wound.
const MAX_WOUND_FORCE: f32 = 36.0;

/// Returns the blood amount, from 0 to 1.
pub(super) fn resolve_patron_hit(
    brawl: &mut Brawl,
    impact: &Impact,
    index: usize,
    segment: Segment,
) -> f32 {
    let (hit, fighter) = (impact.hit, Fighter::Patron(index));
    let is_facing = hit_resolution::is_in_front(
        brawl,
        hit.attacker,
        fighter,
        brawl.patrons[index].body.heading(),
    );
    let (patron, world) = (&mut brawl.patrons[index], &mut brawl.world);
    patron.body.apply_impulse(segment, hit.contact.point, hit.direction * impact.impulse, world);
    // A severed piece receives a wound, but its former owner does not react.
    if patron.body.health.find_severed_root(segment).is_some() {
        return apply_wound(brawl, impact, index, segment);
    }
    let is_blocked = is_facing && patron.combat.try_block(hit.weapon.stopped_by, &mut patron.body);
    if is_blocked {
        world.events.push(impact.to_event(EventKind::Blocked, fighter));
    } else if patron.body.is_winding_up() {
        world.events.push(impact.to_event(EventKind::Interrupted, fighter));
        patron.combat.attack_memory.alert();
    }
    if hit.attacker == Fighter::Player && patron.enemy() != Some(Fighter::Player) {
        charge_for_bystander(brawl, index);
    }

    let blood_amount = if is_blocked { 0.0 } else { apply_wound(brawl, impact, index, segment) };
    match hit.weapon.wound_kind {
        _ if is_blocked => {}
        Some(_) => apply_damage(brawl, impact, index, segment),
        None => apply_shove(brawl, impact, index),
    }
    perception::broadcast_attack(brawl, hit.attacker, fighter);
    blood_amount
}

fn apply_wound(brawl: &mut Brawl, impact: &Impact, index: usize, segment: Segment) -> f32 {
    let hit = impact.hit;
    let Some(wound_kind) = hit.weapon.wound_kind else { return 0.0 };
    let (kind, direction) = match wound_kind {
        // A cut penetrates perpendicular to its stroke.
        WoundKind::Cut(_) => {
            (EventKind::Cut, hit.direction.reject_from(hit.along).normalize_or(hit.direction))
        }
        WoundKind::Stab(_) => (EventKind::Stab, hit.direction),
        WoundKind::Shot => (EventKind::Gunshot, hit.direction),
        _ => (EventKind::Bruise, hit.direction),
    };
    brawl.world.events.push(impact.to_event(kind, Fighter::Patron(index)));
    let contact = Contact { point: hit.contact.point, direction, along: hit.along };
    let patron = &mut brawl.patrons[index];
    patron.damage.add_wound(
        segment,
        contact,
        wound_kind,
        (impact.force / MAX_WOUND_FORCE).min(1.0),
        &patron.body,
        &mut brawl.world,
    )
}

fn apply_shove(brawl: &mut Brawl, impact: &Impact, index: usize) {
    let (patron, world) = (&mut brawl.patrons[index], &mut brawl.world);
    let provocation =
        if patron.is_hiding() { Provocation::StruckInHiding } else { Provocation::Shoved };
    if patron.body.is_in_fight() {
        world.events.push(impact.to_event(EventKind::Shoved, patron.body.fighter_id()));
    }
    let reaction = patron.body.health.apply_daze(brawl.content.ai_config.shove_daze);
    patron.react_to_hit(reaction.max(Reaction::Stagger), None, impact.hit.direction, world);
    provoke_victim(brawl, index, provocation, impact.hit.attacker);
}

fn apply_damage(brawl: &mut Brawl, impact: &Impact, index: usize, segment: Segment) {
    let (hit, patron, world) = (impact.hit, &mut brawl.patrons[index], &mut brawl.world);
    let was_in_fight = patron.body.is_in_fight();
    let provocation =
        if patron.is_hiding() { Provocation::StruckInHiding } else { Provocation::Hit };
    let min_reaction = if patron.body.is_blocking() { Reaction::Stagger } else { Reaction::Flinch };
    if was_in_fight {
        world.events.push(impact.to_event(EventKind::Hit, patron.body.fighter_id()));
    }
    let force = impact.force * patron.mood_state.drunkenness.pain_factor();
    let result = patron.body.health.apply_hit(segment, force, hit.weapon.damage_type());
    if result.became_severed {
        patron.damage.sever(segment, hit.direction, &mut patron.body, world);
    }
    patron.react_to_hit(result.reaction.max(min_reaction), Some(segment), hit.direction, world);
    provoke_victim(brawl, index, provocation, hit.attacker);

    let (patron, world) = (&mut brawl.patrons[index], &mut brawl.world);
    patron.frighten(FearStimulus::Hurt(patron.body.health.overall_health()), world);
    if result.became_ruined {
        patron.frighten(FearStimulus::LostSegment, world);
    }
    if was_in_fight && result.defeat_cause.is_some() {
        perception::broadcast_fear(brawl, index, FearStimulus::FriendDown);
        if hit.attacker == Fighter::Player {
            brawl.player.heal(brawl.content.player.health_per_defeat);
        }
    }
    report_damage(brawl, impact, index, result);
}

/// Gang members and residents ignore friendly fire.
fn provoke_victim(brawl: &mut Brawl, index: usize, provocation: Provocation, attacker: Fighter) {
    let faction = brawl.patrons[index].role.faction;
    let is_same_faction =
        attacker.patron_index().is_some_and(|other| brawl.patrons[other].role.faction == faction);
    if !(is_same_faction && matches!(faction, Faction::Gang | Faction::Resident)) {
        let attacker = (attacker, brawl.fighter_position(attacker));
        brawl.patrons[index].provoke(provocation, attacker, &mut brawl.world);
    }
}

/// Emits the events for `result`, notifies witnesses and updates the bill.
fn report_damage(brawl: &mut Brawl, impact: &Impact, index: usize, result: DamageResult) {
    let is_dead = result.defeat_cause == Some(DefeatCause::Dead);
    let changes = [
        (result.became_battered, EventKind::SegmentBattered),
        (result.became_ruined, EventKind::SegmentRuined),
        (result.became_severed, EventKind::SegmentRemoved),
        (result.defeat_cause == Some(DefeatCause::KnockedOut), EventKind::KnockedOut),
        (is_dead, EventKind::Killed),
    ];
    let kinds = changes.into_iter().filter_map(|(has_occurred, kind)| has_occurred.then_some(kind));
    brawl.world.events.extend(kinds.map(|kind| impact.to_event(kind, Fighter::Patron(index))));
    if is_dead {
        perception::broadcast_fear(brawl, index, FearStimulus::SawDeath);
        perception::broadcast_killing(brawl, impact.hit.attacker);
    }
    if result.became_battered || impact.hit.weapon.damage_type() != DamageType::Blunt {
        charge_for_bystander(brawl, index);
    }
    let prices = &brawl.content.rules.prices;
    match impact.hit.attacker {
        Fighter::Player if is_dead => brawl.world.bill.charge(BillItem::Funeral, prices.funeral),
        Fighter::Player
            if result.became_severed
                && brawl.patrons[index].body.health.defeat_cause() != Some(DefeatCause::Dead) =>
        {
            brawl.world.bill.charge(BillItem::Limb, prices.limb)
        }
        _ => {}
    }
}

/// Bills the bouncer once for each injured bystander.
fn charge_for_bystander(brawl: &mut Brawl, index: usize) {
    if !brawl.is_opponent(&brawl.patrons[index])
        && !std::mem::replace(&mut brawl.patrons[index].role.is_billed, true)
    {
        brawl.world.bill.charge(BillItem::Bystander, brawl.content.rules.prices.bystander);
    }
}
