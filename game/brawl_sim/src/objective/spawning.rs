//! Spawns new patrons and restocks props during long fights.

use black_eye_core::TICK_RATE;
use black_eye_rules::brawl::{Goal, Segment};
use glam::Vec3;

use super::update;
use crate::event::EventKind;
use crate::patron::{Patron, SpawnPoint};
use crate::state::Brawl;

/// Distance in metres around the exit that must be clear for a patron to spawn.
const SPAWN_CLEARANCE: f32 = 1.1;
/// In the sandbox, the time after which a defeated or departed patron is replaced.
const RESPAWN_DELAY_SECONDS: f32 = 25.0;
/// In steps.
const RESTOCK_PERIOD: u32 = 4 * TICK_RATE;
/// Minimum distance in metres between a restocked prop and any patron.
const RESTOCK_CLEARANCE: f32 = 0.9;

/// Returns whether an object at `position` can appear or disappear unseen.
fn is_behind_player(brawl: &Brawl, position: Vec3) -> bool {
    brawl.player.eye_transform().inverse().transform_point(position).z > 1.0
}

/// Spawns the next member of a wave, or replaces the patron who has been out of the fight longest.
pub(super) fn spawn_arrivals(brawl: &mut Brawl) {
    let is_replaceable = |&(_, patron): &(usize, &Patron)| {
        let is_due = brawl.objective.goal() == Goal::Sandbox
            && patron.role.seconds_out_of_fight > RESPAWN_DELAY_SECONDS;
        is_due
            && (patron.body.is_gone()
                || is_behind_player(brawl, patron.body.segment_center(Segment::Belly)))
    };
    let find_replaceable = || {
        let replaceable = brawl.patrons.iter().enumerate().filter(is_replaceable);
        replaceable
            .max_by(|a, b| a.1.role.seconds_out_of_fight.total_cmp(&b.1.role.seconds_out_of_fight))
            .map(|(index, _)| index)
    };
    let next = Some(brawl.patrons.len()).filter(|next| brawl.objective.opponents().contains(next));
    let Some(index) = next.or_else(find_replaceable) else { return };
    let agent_positions = brawl
        .patrons
        .iter()
        .filter(|patron| patron.body.is_upright())
        .map(|patron| patron.body.position());
    if agent_positions.chain([brawl.player.position]).any(|agent_position| {
        agent_position.distance(brawl.content.arena.exit.translation) < SPAWN_CLEARANCE
    }) {
        return;
    }
    if let Some(replaced) = brawl.patrons.get_mut(index) {
        replaced.despawn(&mut brawl.world);
    }
    let newcomer = update::spawn_patron(brawl, index, SpawnPoint::Door);
    newcomer.body.emit_event(EventKind::NpcEntered, &mut brawl.world);
    match brawl.patrons.get_mut(index) {
        Some(slot) => *slot = newcomer,
        None => brawl.patrons.push(newcomer),
    }
}

pub(super) fn restock_props(brawl: &mut Brawl) {
    if !brawl.world.is_periodic_step(RESTOCK_PERIOD, 0) {
        return;
    }
    let held_items: Vec<_> = brawl
        .patrons
        .iter()
        .filter_map(|patron| patron.body.held.clone())
        .chain(brawl.player.held.clone())
        .collect();
    let is_clear = |location: Vec3| {
        brawl
            .patrons
            .iter()
            .all(|patron| patron.body.position().distance(location.with_y(0.0)) > RESTOCK_CLEARANCE)
    };
    let free_slots: Vec<_> = brawl
        .props
        .find_restock_slots(&held_items)
        .filter(|(location, _)| {
            is_behind_player(brawl, location.translation) && is_clear(location.translation)
        })
        .collect();
    if let Some((location, item)) = free_slots
        .get((brawl.world.rng.sample_range((0.0, 1.0)) * free_slots.len() as f32) as usize)
    {
        brawl.props.spawn(item.clone(), *location, &mut brawl.world);
    }
}
