//! The campaign state that enters and leaves a brawl.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::sync::Arc;

use black_eye_core::Transform;
use black_eye_core::blood::{Stain, Stains};
use black_eye_core::body::{Injuries, InjuriesByCharacter, Wounds};
use black_eye_rules::brawl::{Drunkenness, Goal, Provocation, Segment};
use glam::{Quat, Vec3};

use crate::agent_index::{AgentIndex, AgentSnapshot, Faction};
use crate::arena::world::heading_to_direction;
use crate::content::PropKind;
use crate::item::Item;
use crate::patron::{ENTRANCE_RADIUS, Patron, SpawnPoint};
use crate::setup::Resident;
use crate::state::Brawl;

/// Distance in metres between the player and the rival when a bout begins.
const BOUT_START_DISTANCE: f32 = 2.6;

pub struct PersistentBrawlState {
    /// Of every named character (copy 0) who was present.
    pub injuries: InjuriesByCharacter,
    pub stains: Vec<Stain>,
    pub belt: BTreeMap<String, u32>,
}

fn get_resident(brawl: &Brawl, index: usize) -> Option<&Resident> {
    brawl.campaign_context.as_ref()?.residents.get(index)
}

/// Returns the spawn point of the patron at `index`, who is present from the first tick.
pub fn select_spawn_point(brawl: &Brawl, index: usize) -> SpawnPoint {
    match get_resident(brawl, index) {
        Some(resident) => resident.home_position.map_or(SpawnPoint::AnySpot, SpawnPoint::Home),
        None if brawl.objective.goal() == Goal::Bout
            && index == brawl.objective.opponents().start =>
        {
            let (feet, heading) = (brawl.player.position, brawl.player.heading);
            let position = brawl
                .world
                .nav_grid
                .find_nearest_walkable(feet + BOUT_START_DISTANCE * heading_to_direction(heading));
            let rotation = Quat::from_rotation_y(heading + std::f32::consts::PI);
            SpawnPoint::BoutStart(Transform::new(position, rotation))
        }
        None => SpawnPoint::AnySpot,
    }
}

/// Sets a new patron's faction and persistent injuries.
pub fn apply_campaign_state(brawl: &Brawl, index: usize, patron: &mut Patron) {
    let Some(context) = brawl.campaign_context.as_ref().filter(|_| patron.body.copy_index == 0)
    else {
        return;
    };
    patron.body.health.mark_essential();
    if let Some(resident) = get_resident(brawl, index) {
        (patron.role.faction, patron.role.is_neutral) = (Faction::Resident, !resident.fights);
    }
    if let Some(injuries) = context.injuries.get(&patron.body.character.config.key) {
        let segmented_model = &patron.body.character.segmented_model;
        (patron.damage.wounds, patron.damage.initially_battered) =
            (injuries.to_wounds(segmented_model), injuries.to_battered_flags(segmented_model));
    }
}

pub fn restore_campaign_state(brawl: &mut Brawl) {
    /// Per kind of drink. Bounds the allocation for a count that comes from a file.
    const MAX_BOTTLES: u32 = 999;

    let Some(context) = &brawl.campaign_context else { return };
    for &stain in context.stains.iter() {
        brawl.world.blood.stains.add(stain);
    }
    brawl.player.drunkenness = Drunkenness::new(&brawl.content.rules.drink, context.drunkenness);
    for (id, &count) in context.belt.iter().rev() {
        if let Ok(kind) = PropKind::find(&brawl.content.props, id) {
            brawl.player.belt.extend(repeat_n(Arc::clone(kind), count.min(MAX_BOTTLES) as usize));
        }
    }
}

/// Makes each fighting resident without a valid target attack the nearest gang member. Targets near
/// the door are ignored, so that residents do not block arrivals.
pub fn update_resident_targets(brawl: &mut Brawl, agents: &AgentIndex) {
    let exit = brawl.content.arena.exit.translation;
    let is_target = |other: &AgentSnapshot| {
        other.is_in_fight
            && other.faction == Some(Faction::Gang)
            && other.feet.distance(exit) > ENTRANCE_RADIUS
    };
    for patron in &mut brawl.patrons[..brawl.objective.opponents().start] {
        if patron.enemy().is_some_and(|enemy| is_target(agents.get(enemy))) {
            continue;
        }
        match agents.find_nearest(patron.body.fighter_id(), is_target) {
            Some(target) => {
                patron.provoke(Provocation::Grudge, (target.fighter, target.feet), &mut brawl.world)
            }
            None => patron.stop_attacking(&mut brawl.world),
        }
    }
}

impl Brawl {
    pub fn music_override(&self) -> Option<&str> {
        self.campaign_context.as_ref()?.music.as_deref()
    }

    pub fn collect_persistent_state(&self) -> PersistentBrawlState {
        let collect_injuries = |patron: &Patron| {
            let is_battered =
                |index: usize| patron.damage.appears_battered(Segment::ALL[index], &patron.body);
            let injuries = Injuries::from_wounds(
                &patron.body.character.segmented_model,
                &patron.damage.wounds,
                is_battered,
            );
            (patron.body.character.config.key.clone(), injuries)
        };
        let mut belt = BTreeMap::new();
        for kind in self.player.belt.iter() {
            *belt.entry(kind.id.clone()).or_default() += 1;
        }
        PersistentBrawlState {
            injuries: self
                .patrons
                .iter()
                .filter(|patron| patron.body.copy_index == 0)
                .map(collect_injuries)
                .collect(),
            stains: self.blood().stains.records().collect(),
            belt,
        }
    }

    pub fn clear_stains(&mut self) {
        self.world.blood.stains = Stains::new(self.content.arena.model.compute_bounds());
    }

    pub fn clear_wounds(&mut self) {
        for patron in &mut self.patrons {
            (patron.damage.wounds, patron.damage.initially_battered) =
                (Wounds::default(), Vec::new());
        }
    }

    /// Gives the player a full mug, or empties the hand.
    pub fn set_player_mug(&mut self, has_mug: bool) {
        self.player.held =
            has_mug.then(|| Item::new(&self.content.props[self.content.drink.mug_kind_index]));
    }

    /// Makes the patron at the given index talk to a face at the given position. Ends all other
    /// conversations.
    pub fn set_conversation(&mut self, conversation: Option<(usize, Vec3)>) {
        for (index, patron) in self.patrons.iter_mut().enumerate() {
            patron.idle.conversation_target = conversation
                .filter(|conversation| conversation.0 == index)
                .map(|conversation| conversation.1);
        }
    }

    pub fn has_line_of_sight(&self, from: Vec3, to: Vec3) -> bool {
        self.world.has_line_of_sight(from, to)
    }
}
