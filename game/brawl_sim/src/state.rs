//! The state that the systems update, and read-only queries on it.

use std::sync::Arc;

use black_eye_core::physics::DebugLine;
use black_eye_rules::Outcome;
use black_eye_rules::brawl::{Goal, ObjectiveState};
use glam::Vec3;

use crate::arena::bill::DamageBill;
use crate::arena::blood::BloodSimulation;
use crate::arena::world::{ColliderOwner, World};
use crate::content::{CharacterDefinition, SimContent};
use crate::event::{Event, EventKind, Fighter};
use crate::item::Item;
use crate::patron::Patron;
use crate::player::Player;
use crate::props::Props;
use crate::setup::CampaignContext;

/// Hit detection radius in metres. Larger than the visible fist, so that near misses count.
pub const FIST_RADIUS: f32 = 0.1;
/// Distance in metres within which a mug can be taken from a patron's hand.
const MUG_GRAB_RANGE: f32 = 1.3;
/// Distance in metres from the exit within which the player is warned.
const EXIT_WARNING_RADIUS: f32 = 2.2;

/// The objective's status, for the HUD.
pub struct ObjectiveProgress {
    pub goal: Goal,
    /// Opponents not yet defeated.
    pub standing_count: usize,
    /// `(started, total)`.
    pub waves: (usize, usize),
    pub fee: Option<u32>,
}

pub struct Brawl {
    pub content: Arc<SimContent>,
    pub world: World,
    pub player: Player,
    /// All participants, including future arrivals, each with its copy index.
    pub roster: Vec<(Arc<CharacterDefinition>, usize)>,
    /// The patrons spawned so far.
    pub patrons: Vec<Patron>,
    pub props: Props,
    pub objective: ObjectiveState,
    pub campaign_context: Option<CampaignContext>,
    pub is_riot: bool,
    /// Remaining ticks for which the simulation is frozen after a hit.
    pub hit_stop_ticks: u32,
    pub tick_count: u32,
    pub outcome: Outcome,
}

impl Brawl {
    pub fn events(&self) -> &[Event] {
        &self.world.events
    }

    /// Logs this tick's events, except the frequent ones from steps, props and blood.
    pub fn log_events(&self) {
        for Event { kind, subject, .. } in self.events() {
            let name = match *subject {
                _ if matches!(
                    kind,
                    EventKind::Step
                        | EventKind::PropKnocked
                        | EventKind::RoomBlood
                        | EventKind::Drip
                ) =>
                {
                    continue;
                }
                Some(Fighter::Patron(index)) => &self.patrons[index].body.character.config.key,
                Some(Fighter::Player) => "player",
                None => "room",
            };
            log::info!("tick {} {kind:?}: {name}", self.tick_count);
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn is_player_defeated(&self) -> bool {
        self.player.is_defeated()
    }

    /// Iterates over all participants, including future arrivals.
    pub fn characters(&self) -> impl Iterator<Item = &CharacterDefinition> {
        self.roster.iter().map(|(character, _)| &**character)
    }

    pub fn collect_debug_lines(&self) -> Vec<DebugLine> {
        self.world.physics.collect_debug_lines()
    }

    pub fn blood(&self) -> &BloodSimulation {
        &self.world.blood
    }

    pub fn is_in_hit_stop(&self) -> bool {
        self.hit_stop_ticks > 0
    }

    pub fn is_peaceful(&self) -> bool {
        self.patrons.iter().all(|patron| patron.enemy().is_none())
    }

    /// Returns the player's next waypoint towards `goal`.
    pub fn find_next_waypoint(&self, goal: Vec3) -> Vec3 {
        self.world.nav_grid.find_next_waypoint(self.player.position, goal)
    }

    /// Returns whether the player can stand somewhere with `position` in reach and in sight.
    pub fn is_reachable(&self, position: Vec3) -> bool {
        let feet = self.world.nav_grid.find_nearest_walkable(position.with_y(0.0));
        let eye = feet.with_y(self.content.player.eye_height);
        eye.distance(position) < 0.9 * self.content.player.grab_reach
            && self.world.has_line_of_sight(eye, position)
            && !self.is_near_exit(feet)
    }

    /// Returns the point on the table top or floor beneath `point`.
    pub fn find_surface_below(&self, point: Vec3) -> Vec3 {
        let ray_hit = self
            .world
            .physics
            .cast_ray(point, point.with_y(-1.0), |owner| owner == ColliderOwner::Scenery);
        ray_hit.map_or(point.with_y(0.0), |(query_hit, _)| query_hit.point)
    }

    /// Returns whether the player has line of sight to `point`.
    pub fn is_in_view(&self, point: Vec3) -> bool {
        self.world.has_line_of_sight(self.player.eye_transform().translation, point)
    }

    pub fn fighter_position(&self, subject: Fighter) -> Vec3 {
        subject
            .patron_index()
            .map_or(self.player.position, |index| self.patrons[index].body.position())
    }

    fn has_free_hand(&self) -> bool {
        self.player.held.is_none() && !self.player.is_down()
    }

    /// Returns the index of the patron under the crosshair, if it holds a drink and is in reach.
    pub fn find_drinker_in_reach(&self) -> Option<usize> {
        let patron = self
            .find_targeted_patron(MUG_GRAB_RANGE)
            .filter(|patron| patron.drinking.is_drinking());
        patron.and_then(|patron| patron.body.fighter_id().patron_index())
    }

    /// Returns the item that a grab would pick up.
    pub fn find_item_in_reach(&self) -> Option<&Item> {
        let loose_prop = self.props.find_grabbable(
            self.player.eye_transform(),
            self.content.player.grab_reach,
            &self.world,
        );
        let item = loose_prop
            .map(|prop| &prop.item)
            .or_else(|| self.patrons[self.find_drinker_in_reach()?].body.held.as_ref());
        item.filter(|_| self.has_free_hand())
    }

    /// Returns the patron under the crosshair, within `range` metres.
    pub fn find_targeted_patron(&self, range: f32) -> Option<&Patron> {
        let eye = self.player.eye_transform();
        let target = eye.transform_point(Vec3::NEG_Z * range);
        let is_solid = |owner| matches!(owner, ColliderOwner::Patron(..) | ColliderOwner::Scenery);
        match self.world.physics.cast_sphere(eye.translation, target, FIST_RADIUS, is_solid)?.tag {
            ColliderOwner::Patron(index, _) => Some(&self.patrons[index]),
            _ => None,
        }
    }

    pub fn progress(&self) -> ObjectiveProgress {
        let opponents = self.objective.opponents();
        let is_standing = |index: &usize| self.patrons.get(*index).is_none_or(Patron::is_standing);
        ObjectiveProgress {
            goal: self.objective.goal(),
            standing_count: opponents.filter(is_standing).count(),
            waves: self.objective.wave_progress(),
            fee: self.objective.fee(),
        }
    }

    pub fn bill(&self) -> &DamageBill {
        &self.world.bill
    }

    /// Returns whether the objective requires defeating `patron`.
    pub fn is_opponent(&self, patron: &Patron) -> bool {
        patron
            .body
            .fighter_id()
            .patron_index()
            .is_some_and(|index| self.objective.opponents().contains(&index))
    }

    pub fn is_near_exit(&self, position: Vec3) -> bool {
        position.distance(self.content.arena.exit.translation) < EXIT_WARNING_RADIUS
    }
}
