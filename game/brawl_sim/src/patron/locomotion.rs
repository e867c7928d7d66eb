//! Pathfinding to a goal, and arrival at activity spots.

use black_eye_core::TICK;
use black_eye_core::anim::Clip;
use black_eye_core::navigation::NavGrid;
use black_eye_rules::brawl::Gait;
use glam::Vec3;

use super::DEFAULT_FADE_SECONDS;
use super::body::PatronBody;
use super::seat_transition::SeatTransition;
use crate::agent_index::AgentIndex;
use crate::arena::spots::Spot;
use crate::arena::world::{World, heading_to_direction};
use crate::content::SpotKind;
use crate::event::Fighter;

/// In metres. A patron arrives at a spot within the first radius, and leaves it beyond the second.
const ARRIVAL_RADII: (f32, f32) = (0.3, 1.0);
/// Pathfinding is too expensive to run on every step.
const REPATH_INTERVAL_SECONDS: f32 = 0.4;

#[derive(Default)]
struct PathCache {
    /// `None` if the goal is directly reachable.
    waypoint: Option<Vec3>,
    goal: Vec3,
    /// In seconds.
    repath_timer: f32,
}

impl PathCache {
    /// Returns the point to move towards in this step.
    fn next_waypoint(&mut self, position: Vec3, goal: Vec3, nav_grid: &NavGrid) -> Vec3 {
        self.repath_timer -= TICK;
        let is_at_waypoint =
            self.waypoint.is_some_and(|waypoint| waypoint.distance(position) < 0.15);
        if self.repath_timer <= 0.0 || is_at_waypoint || goal.distance(self.goal) > 1.0 {
            let waypoint = Some(nav_grid.find_next_waypoint(position, goal))
                .filter(|&waypoint| waypoint != goal);
            *self = Self { waypoint, goal, repath_timer: REPATH_INTERVAL_SECONDS };
        }
        self.waypoint.unwrap_or(goal)
    }
}

#[derive(Default)]
pub struct Locomotion {
    path_cache: PathCache,
    /// The claimed activity or hiding spot.
    pub(super) spot: Option<Spot>,
    pub(super) has_arrived: bool,
}

impl Locomotion {
    /// Assigns `spot` as already reached, and seats `body` if the spot has a seat.
    pub(super) fn occupy_spot(&mut self, spot: Spot, body: &mut PatronBody) {
        (self.spot, self.has_arrived) = (Some(spot), true);
        if Spot::is_off_nav_grid(spot.kind) {
            body.animated.position = compute_rest_position(&spot, body);
            body.animated.seat_transition =
                Some(SeatTransition::new_seated(spot.approach, body.animated.position));
        }
    }

    /// Moves towards `goal`, avoiding furniture and all agents except `target`. Returns the path
    /// direction.
    pub(super) fn move_towards_goal(
        &mut self,
        body: &mut PatronBody,
        goal: Vec3,
        locomotion_clip: &Clip,
        target: Option<Fighter>,
        agents: &AgentIndex,
        nav_grid: &NavGrid,
    ) -> Vec3 {
        let position = body.position();
        let direction = (self.path_cache.next_waypoint(position, goal, nav_grid) - position)
            .normalize_or(heading_to_direction(body.heading()));
        let steered = agents.steer_around(body.fighter_id(), direction, target);
        // Avoiding an agent must not steer into furniture, where the patron would get stuck.
        let is_walkable = nav_grid.is_walkable(position + steered * 0.3);
        body.turn_towards(if is_walkable { steered } else { direction });
        let clips = &body.content.clips;
        let locomotion_clip = match body.health.gait() {
            Gait::Walk => locomotion_clip,
            Gait::Limp(side) => &clips.limps[side as usize],
            Gait::Crawl => &clips.crawl,
        };
        body.animated.animator.crossfade_to(locomotion_clip, DEFAULT_FADE_SECONDS);
        direction
    }

    /// Updates and returns whether the patron is at `spot`. Starts the seat transition on arrival.
    pub(super) fn update_arrival(&mut self, spot: &Spot, body: &mut PatronBody) -> bool {
        if body.animated.seat_transition.is_some() {
            return self.has_arrived;
        }
        let radius = if self.has_arrived { ARRIVAL_RADII.1 } else { ARRIVAL_RADII.0 };
        self.has_arrived = body.position().distance(spot.approach) < radius;
        if self.has_arrived && Spot::is_off_nav_grid(spot.kind) {
            body.animated.seat_transition =
                Some(SeatTransition::new(body.position(), compute_rest_position(spot, body)));
        }
        self.has_arrived
    }

    pub(super) fn release_spot(&mut self, body: &mut PatronBody, world: &mut World) {
        world.spots.release(body.index);
        self.spot = None;
        self.leave_seat(body);
    }

    pub(super) fn leave_seat(&mut self, body: &mut PatronBody) {
        self.has_arrived = false;
        if let Some(transition) = &mut body.animated.seat_transition {
            transition.leave();
        }
    }

    /// Returns whether the patron is still leaving a spot under a table, where it cannot stand.
    pub(super) fn is_crawling_out(&self, body: &PatronBody) -> bool {
        let is_hiding_clip = |clip: &Clip| {
            body.content.clips.idle_activities[&SpotKind::UnderTable].clips.contains(clip)
        };
        body.animated.seat_transition.is_some()
            && !self.has_arrived
            && is_hiding_clip(body.animated.animator.clip())
    }

    pub fn is_seated(&self, body: &PatronBody) -> bool {
        self.has_arrived && body.animated.seat_transition.is_some()
    }

    /// Dozing, or hiding under a table.
    pub fn has_eyes_closed(&self) -> bool {
        self.has_arrived
            && self
                .spot
                .is_some_and(|spot| matches!(spot.kind, SpotKind::Doze | SpotKind::UnderTable))
    }
}

/// Returns the root position at `spot`. On a seat, the height is adjusted for leg length.
fn compute_rest_position(spot: &Spot, body: &PatronBody) -> Vec3 {
    let seat_offset = if spot.kind.is_seat() {
        body.content.ai_config.seat_height * body.animated.animator.retarget_scale()
    } else {
        0.0
    };
    spot.transform.translation - Vec3::Y * seat_offset
}
