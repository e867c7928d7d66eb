//! The bot's item handling: what it picks up, and when it uses or throws it.

use black_eye_rules::brawl::{Goal, Segment};

use super::steering::{look_at, walk_to};
use super::{Bot, choose_enemy};
use crate::action::{Action, PlayerMove};
use crate::content::PropUse;
use crate::event::Fighter;
use crate::item::Item;
use crate::props::Prop;
use crate::state::Brawl;

/// The health fraction below which the bot seeks food.
const LOW_HEALTH_FRACTION: f32 = 0.55;
/// Minimum distances to the nearest enemy, in metres, for fetching an item and for starting a
/// reload.
const MIN_FETCH_CLEARANCE: f32 = 1.6;
const MIN_RELOAD_CLEARANCE: f32 = 3.5;
/// The bot throws an item after this many strikes with it, for variety.
const MAX_STRIKES_PER_ITEM: usize = 12;
/// The bot ignores the pistol until it has made this many strikes, because a shot makes most
/// patrons flee.
const MIN_STRIKES_BEFORE_FIREARM: usize = 14;

impl Bot {
    pub(super) fn choose_item_action(&mut self, brawl: &Brawl) -> Option<Action> {
        let player = &brawl.player;
        let enemies = brawl
            .patrons
            .iter()
            .filter(|patron| patron.enemy() == Some(Fighter::Player) && patron.body.is_upright());
        let enemy_distance = enemies
            .map(|patron| patron.body.position().distance(player.position))
            .fold(f32::MAX, f32::min);
        match &player.held {
            _ if player.combat.active_move.is_some() => None,
            Some(item) => self.use_held_item(brawl, item, enemy_distance),
            None => self.fetch_item(brawl, enemy_distance),
        }
    }

    fn use_held_item(&mut self, brawl: &Brawl, item: &Item, enemy_distance: f32) -> Option<Action> {
        let player_move = match item.kind.config.purpose {
            Some(PropUse::Food(_)) => PlayerMove::Use,
            Some(PropUse::Drink(_)) if !std::mem::replace(&mut self.has_drunk, true) => {
                PlayerMove::Use
            }
            _ if item.can_be_reloaded() && enemy_distance > MIN_RELOAD_CLEARANCE => PlayerMove::Use,
            _ if item.is_loaded => return None,
            _ if item.kind.is_firearm()
                || self.strike_count > self.strike_count_at_pickup + MAX_STRIKES_PER_ITEM
                || self.needs_food_urgently(brawl) =>
            {
                let head = choose_enemy(brawl)?.body.segment_center(Segment::Head);
                let is_on_target =
                    brawl.player.compute_turn_to(head).length() < super::MELEE_AIM_TOLERANCE;
                return Some(Action {
                    player_move: is_on_target.then_some(PlayerMove::Grab),
                    ..look_at(brawl, head)
                });
            }
            _ => return None,
        };
        Some(Action { player_move: Some(player_move), ..Action::default() })
    }

    fn needs_food_urgently(&self, brawl: &Brawl) -> bool {
        let is_food = |prop: &Prop| matches!(prop.item.kind.config.purpose, Some(PropUse::Food(_)));
        brawl.player.health_fraction() < LOW_HEALTH_FRACTION / 2.0
            && brawl.props.as_slice().iter().any(is_food)
    }

    /// Returns how far the bot would walk for `item`, in metres.
    fn max_fetch_distance(&self, brawl: &Brawl, item: &Item) -> f32 {
        let prop_config = &item.kind.config;
        match prop_config.purpose {
            Some(PropUse::Food(_)) if brawl.player.health_fraction() < LOW_HEALTH_FRACTION => 14.0,
            // Breakages and funerals would be deducted from the fee.
            _ if brawl.progress().goal == Goal::Bouncer => 0.0,
            Some(PropUse::Drink(_)) if !self.has_drunk && item.kind.remnant.is_some() => 25.0,
            Some(PropUse::Firearm { .. })
                if item.is_loaded && self.strike_count >= MIN_STRIKES_BEFORE_FIREARM =>
            {
                16.0
            }
            Some(_) => 0.0,
            None if prop_config.breaks.is_none() => 6.0 * item.kind.damage_factor().powi(2),
            None if item.kind.is_furniture() => 2.0,
            None => 0.0,
        }
    }

    fn fetch_item(&mut self, brawl: &Brawl, enemy_distance: f32) -> Option<Action> {
        let position = brawl.player.position;
        let score = |prop: &Prop| {
            self.max_fetch_distance(brawl, &prop.item)
                - prop.center().with_y(0.0).distance(position)
        };
        let props = brawl.props.as_slice().iter().filter(|prop| {
            prop.is_available() && score(prop) > 0.0 && brawl.is_reachable(prop.center())
        });
        let prop = props.max_by(|a, b| score(a).total_cmp(&score(b)))?;
        let is_in_reach =
            brawl.find_item_in_reach().is_some_and(|item| item.kind.index == prop.item.kind.index);
        if enemy_distance < MIN_FETCH_CLEARANCE && !is_in_reach {
            return None;
        }
        self.strike_count_at_pickup = self.strike_count;
        let walk = walk_to(brawl, prop.center().with_y(0.0));
        Some(Action {
            walk,
            player_move: is_in_reach.then_some(PlayerMove::Grab),
            ..look_at(brawl, prop.center())
        })
    }
}
