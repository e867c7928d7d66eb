//! A patron's item handling: finding, picking up and dropping.

use black_eye_core::anim::smoothstep;
use black_eye_core::{TICK, Transform};
use black_eye_rules::brawl::{Gait, Mood, Segment, Side};
use glam::Vec3;

use super::activity::Activity;
use super::animated_body::HandIkTarget;
use super::command::PatronCommand;
use super::context::BehaviorContext;
use crate::arena::world::PropId;
use crate::content::{FetchPreference, Material};
use crate::props::Prop;

const RIGHT_HAND: Segment = Segment::Hand(Side::Right);
/// Horizontal distance in metres.
const PICKUP_RANGE: f32 = 1.0;
const FETCH_TIMEOUT_SECONDS: f32 = 5.0;
/// Steps between searches for an item.
const SEARCH_PERIOD: u32 = 20;
/// In metres. A patron does not fetch with its enemy closer than this.
const MIN_ENEMY_DISTANCE: f32 = 1.4;

/// Sends an unarmed patron to pick up a weapon.
#[derive(Default)]
pub(super) struct FetchBehavior {
    /// The prop being fetched, and the seconds until timeout.
    fetch_target: Option<(PropId, f32)>,
}

impl FetchBehavior {
    pub(super) fn has_target(&self) -> bool {
        self.fetch_target.is_some()
    }

    pub(super) fn clear_target(&mut self) {
        self.fetch_target = None;
    }

    /// Moves towards a weapon if one is needed. Returns whether the patron is fetching.
    pub(super) fn try_fetch_weapon(
        &mut self,
        enemy_distance: f32,
        context: &mut BehaviorContext,
    ) -> bool {
        let can_fetch = context.body.held.is_none()
            && context.body.health.can_use(RIGHT_HAND)
            && context.body.health.gait() == Gait::Walk;
        let Some(preference) = get_fetch_preference(context)
            .filter(|_| can_fetch && enemy_distance > MIN_ENEMY_DISTANCE)
        else {
            return false;
        };
        if self.fetch_target.is_none()
            && context.world.is_periodic_step(SEARCH_PERIOD, context.body.index)
        {
            let candidates =
                context.props.as_slice().iter().filter_map(|prop| {
                    Some((prop.id, compute_fetch_cost(prop, preference, context)?))
                });
            self.fetch_target = candidates
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(id, _)| (id, FETCH_TIMEOUT_SECONDS));
        }
        let Some((id, timeout_seconds)) = self.fetch_target.take() else { return false };
        let Some(position) =
            context.props.get(id).map(Prop::center).filter(|_| timeout_seconds > 0.0)
        else {
            return false;
        };
        if context.body.position().distance(position.with_y(0.0)) < PICKUP_RANGE {
            context.body.animated.animator.play(&context.content.clips.pick_up, 0.15);
            context.body.activity = Activity::PickingUp(id);
        } else {
            self.fetch_target = Some((id, timeout_seconds - TICK));
            context.move_towards_goal(position.with_y(0.0), &context.content.clips.run, None);
            // Keeps the enemy in memory while fetching.
            context.perception.enemy.age = context.perception.enemy.age.min(1.0);
        }
        true
    }
}

fn get_fetch_preference(context: &BehaviorContext) -> Option<FetchPreference> {
    context.content.strikes.styles[&context.body.character.config.style].fetch_preference
}

/// A calm patron keeps only a drink, and an attacking one only what its style uses.
pub(super) fn update_held_item(context: &mut BehaviorContext) {
    let can_hold = context.body.is_upright()
        && !context.body.health.is_defeated()
        && context.body.health.can_use(RIGHT_HAND)
        && context.body.health.gait() != Gait::Crawl;
    if !can_hold || context.mood_state.mood() != Mood::Calm {
        context.drinking.stop_drinking();
    }
    let keeps_item = context.drinking.is_drinking()
        || (context.get_enemy().is_some() && get_fetch_preference(context).is_some());
    if let Some(item) = context.body.held.take_if(|_| !can_hold || !keeps_item) {
        let transform = context.body.grip_transform(context.body.pose())
            * item.kind.grip_transform
            * Transform::from_translation(item.kind.whole.center);
        let chest = context.body.segment_center(Segment::Chest);
        context.commands.push(PatronCommand::DropItem { item: Box::new(item), transform, chest });
    }
    if let Some(item) = &mut context.body.held {
        item.decals.advance_age(TICK);
    }
}

/// Returns the cost in metres of walking, or `None` if `prop` is unseen, unreachable or unsuitable.
fn compute_fetch_cost(
    prop: &Prop,
    preference: FetchPreference,
    context: &BehaviorContext,
) -> Option<f32> {
    let (kind, ai_config, position) = (&prop.item.kind, &context.content.ai_config, prop.center());
    let distance = context.body.position().distance(position.with_y(0.0));
    let is_deadly = kind.config.edge.is_some() || kind.is_firearm();
    let is_usable = prop.is_available()
        && (!is_deadly
            || context.body.health.overall_health() < ai_config.lethal_weapon_health_threshold)
        && kind.config.material != Material::Food
        && kind.config.mass
            <= ai_config.max_item_mass_per_strength * context.body.character.config.strength;
    let is_reachable = || {
        context.world.has_line_of_sight(context.body.segment_center(Segment::Head), position)
            && context
                .world
                .nav_grid
                .find_nearest_walkable(position.with_y(0.0))
                .distance(position.with_y(0.0))
                < PICKUP_RANGE - 0.1
    };
    let is_unbreakable = kind.config.breaks.is_none();
    let preference_bonus = match preference {
        FetchPreference::Weapons if is_unbreakable => 2.5,
        FetchPreference::Missiles if !is_unbreakable && !kind.is_furniture() => 2.0,
        _ => 0.0,
    };
    (is_usable && distance < ai_config.fetching_distance && is_reachable())
        .then_some(distance - preference_bonus)
}

pub(super) fn update_pickup(id: PropId, context: &mut BehaviorContext) {
    let (time, grasp_time) =
        (context.body.animated.animator.time(), context.content.clips.grasp_time);
    let Some(position) =
        context.props.get(id).map(Prop::center).filter(|_| context.body.held.is_none())
    else {
        return;
    };
    context.body.face_target(position);
    let offset_to_item = position - context.body.segment_center(RIGHT_HAND);
    context.body.animated.hand_target = Some(HandIkTarget {
        side: Side::Right,
        offset: Vec3::ZERO,
        target: position,
        weight: smoothstep(time / grasp_time),
    });
    if time >= grasp_time && offset_to_item.length() < 1.5 * PICKUP_RANGE {
        context.commands.push(PatronCommand::TakeProp(id));
    }
}
