//! A bot that plays a brawl through the same actions as a human player. It has full knowledge of
//! the world state.

mod items;
mod steering;

use black_eye_core::TICK;
use black_eye_rules::brawl::{Goal, Mood, Segment, Side};
use black_eye_rules::turns::AiLevel;
use glam::{Vec2, Vec3};

use crate::action::{Action, PlayerMove};
use crate::content::StrikeMethod;
use crate::event::{Event, EventKind, Fighter};
use crate::patron::Patron;
use crate::state::Brawl;

pub use steering::{look_at, walk_to};

/// Maximum aim errors for swinging and for shooting, in radians.
const MELEE_AIM_TOLERANCE: f32 = 0.12;
const SHOT_AIM_TOLERANCE: f32 = 0.04;
/// Preferred and maximum distance from the eye to the aim point, in metres.
const MELEE_RANGE: (f32, f32) = (1.0, 1.2);
const SHOOTING_RANGE: f32 = 5.0;
/// Seconds before an incoming hit at which the bot stops attacking, and at which it defends.
const REACTION_SECONDS: (f32, f32) = (0.45, 0.15);
/// The bot dodges one attack in this many and parries the rest.
const DODGE_PERIOD: usize = 5;
/// To mimic a human, the bot fails to react to one attack in this many, and pauses between strikes.
const MISSED_REACTION_PERIOD: usize = 4;
const STRIKE_COOLDOWN_SECONDS: f32 = 0.2;
const CHARGE_SECONDS: f32 = 0.9;
const UNARMED_SEQUENCE: [PlayerMove; 6] = [
    PlayerMove::Jab,
    PlayerMove::Hook,
    PlayerMove::Uppercut,
    PlayerMove::Kick,
    PlayerMove::Jab,
    PlayerMove::Hook,
];
const ARMED_SEQUENCE: [PlayerMove; 5] =
    [PlayerMove::Hook, PlayerMove::Jab, PlayerMove::Uppercut, PlayerMove::Hook, PlayerMove::Kick];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Skill {
    /// Parries, moves, mixes its blows, and uses whatever is lying about
    #[default]
    Fighter,
    /// Mixes its bare-handed blows, and never defends itself
    Slugger,
    /// Walks up to people and jabs, and does nothing else
    Jabber,
}

impl Skill {
    /// Returns the AI level that the campaign bot uses in turn-based fights.
    pub fn to_ai_level(self) -> AiLevel {
        if self == Self::Fighter { AiLevel::Hard } else { AiLevel::Random }
    }
}

#[derive(Default)]
pub struct Bot {
    skill: Skill,
    elapsed_seconds: f32,
    charge_end_time: f32,
    cooldown_end_time: f32,
    /// Attacks aimed at the bot so far. `strike_count` counts its own.
    threat_count: usize,
    strike_count: usize,
    /// The value of `strike_count` when the held item was picked up.
    strike_count_at_pickup: usize,
    has_drunk: bool,
}

impl Bot {
    pub fn new(skill: Skill) -> Self {
        Self { skill, ..Self::default() }
    }

    pub fn choose_action(&mut self, brawl: &Brawl) -> Action {
        self.elapsed_seconds += TICK;
        let targets_player = |event: &&Event| {
            event.kind == EventKind::WindUp
                && event.subject.and_then(Fighter::patron_index).is_some_and(|index| {
                    brawl.patrons[index].body.seconds_until_hit_on(Fighter::Player).is_some()
                })
        };
        self.threat_count += brawl.events().iter().filter(targets_player).count();
        if brawl.player.combat.active_move.is_some() && self.skill != Skill::Jabber {
            self.cooldown_end_time = self.elapsed_seconds + STRIKE_COOLDOWN_SECONDS;
        }
        // A bout is fought unarmed.
        let is_bout = brawl.progress().goal == Goal::Bout;
        let tactical_action = (self.skill == Skill::Fighter).then(|| {
            self.choose_defence(brawl)
                .or_else(|| drink_from_belt(brawl))
                .or_else(|| self.choose_item_action(brawl).filter(|_| !is_bout))
        });
        tactical_action
            .flatten()
            .or_else(|| Some(self.choose_attack(brawl, choose_enemy(brawl)?)))
            .unwrap_or_else(|| return_to_start(brawl))
    }

    fn choose_defence(&self, brawl: &Brawl) -> Option<Action> {
        let threats = brawl.patrons.iter().filter_map(|patron| {
            Some((patron.body.seconds_until_hit_on(Fighter::Player)?, patron))
        });
        let (seconds, attacker) = threats
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|threat| threat.0 < REACTION_SECONDS.0)?;
        let (look_action, is_due) = (
            look_at(brawl, attacker.body.segment_center(Segment::Head)),
            seconds < REACTION_SECONDS.1
                && !self.threat_count.is_multiple_of(MISSED_REACTION_PERIOD),
        );
        let is_flanked =
            brawl.player.compute_turn_to(attacker.body.segment_center(Segment::Head)).x.abs() > 1.0;
        let dodges = brawl.player.can_dodge()
            && (is_flanked || self.threat_count.is_multiple_of(DODGE_PERIOD));
        Some(match attacker.body.strike_definition()?.method {
            StrikeMethod::Throw | StrikeMethod::Shot => {
                Action { walk: Vec2::X, dodge: is_due, ..look_action }
            }
            _ if dodges => Action { dodge: is_due, ..look_action },
            _ => Action { block: is_due, ..look_action },
        })
    }

    fn choose_attack(&mut self, brawl: &Brawl, enemy: &Patron) -> Action {
        let (player, aim_point) = (&brawl.player, self.choose_aim_point(brawl, enemy));
        let distance = player.eye_transform().translation.distance(aim_point);
        let is_shooting = player.held.as_ref().is_some_and(|item| item.is_loaded);
        let (reach, aim_tolerance) = match &player.held {
            _ if is_shooting => (SHOOTING_RANGE, SHOT_AIM_TOLERANCE),
            Some(item) => (MELEE_RANGE.1 + 0.3 * item.kind.length, MELEE_AIM_TOLERANCE),
            None => (MELEE_RANGE.1, MELEE_AIM_TOLERANCE),
        };
        let mut action = Action {
            charge: self.elapsed_seconds < self.charge_end_time,
            ..look_at(brawl, aim_point)
        };
        let is_in_view = brawl.is_in_view(aim_point);
        if !is_in_view
            || enemy.body.position().distance(player.position)
                > reach - (MELEE_RANGE.1 - MELEE_RANGE.0)
        {
            action.walk = walk_to(brawl, enemy.body.position());
        }
        let is_on_target = is_in_view && player.compute_turn_to(aim_point).length() < aim_tolerance;
        if distance < reach
            && is_on_target
            && player.combat.active_move.is_none()
            && self.elapsed_seconds >= self.cooldown_end_time
        {
            action.player_move = Some(self.choose_move(brawl, enemy));
            self.strike_count += 1;
        }
        action
    }

    /// Aims at the head. With a blade, half of the strikes aim at an arm.
    fn choose_aim_point(&self, brawl: &Brawl, enemy: &Patron) -> Vec3 {
        let arm = Segment::Forearm(Side::Right);
        let has_blade =
            brawl.player.held.as_ref().is_some_and(|item| item.kind.config.edge.is_some());
        let targets_arm = has_blade
            && self.strike_count % 4 < 2
            && enemy.body.health.find_severed_root(arm).is_none();
        enemy.body.segment_center(if targets_arm { arm } else { Segment::Head })
    }

    fn choose_move(&mut self, brawl: &Brawl, enemy: &Patron) -> PlayerMove {
        let held = &brawl.player.held;
        if self.skill == Skill::Jabber || held.as_ref().is_some_and(|item| item.is_loaded) {
            PlayerMove::Jab
        } else if enemy.body.is_blocking() {
            PlayerMove::Kick
        } else if enemy.enemy().is_none() && held.is_none() {
            self.charge_end_time = self.elapsed_seconds + CHARGE_SECONDS;
            PlayerMove::Hook
        } else if held.is_some() {
            ARMED_SEQUENCE[self.strike_count % ARMED_SEQUENCE.len()]
        } else {
            UNARMED_SEQUENCE[self.strike_count % UNARMED_SEQUENCE.len()]
        }
    }
}

/// Between waves, walks back to the start position to keep the doorway clear.
fn return_to_start(brawl: &Brawl) -> Action {
    let start_position = brawl.content.arena.player_spot.translation;
    let is_away = brawl.progress().goal == Goal::Waves
        && brawl.player.position.distance(start_position) > 1.0;
    Action {
        walk: if is_away { walk_to(brawl, start_position) } else { Vec2::ZERO },
        ..Action::default()
    }
}

/// Drinks from the belt while backing away, if badly hurt and not too drunk.
fn drink_from_belt(brawl: &Brawl) -> Option<Action> {
    let player = &brawl.player;
    let is_due = player.health_fraction() < 0.45 && player.drunkenness.level() < 0.6;
    (is_due && player.held.is_none() && !player.belt.is_empty()).then_some(Action {
        walk: Vec2::NEG_Y,
        player_move: Some(PlayerMove::Use),
        ..Action::default()
    })
}

/// Returns the nearest opponent, preferring those who attack the player and those who are upright.
/// Ignores fleeing patrons.
fn choose_enemy(brawl: &Brawl) -> Option<&Patron> {
    let targets_player = |patron: &Patron| patron.enemy() == Some(Fighter::Player);
    let is_valid_target = |patron: &&Patron| {
        patron.is_standing()
            && patron.mood_state.mood() != Mood::Fleeing
            && (targets_player(patron) || brawl.is_opponent(patron))
            && !brawl.is_near_exit(patron.body.position())
    };
    let target_cost = |patron: &&Patron| {
        let penalty = if targets_player(patron) { 0.0 } else { 4.0 }
            + if patron.body.is_upright() { 0.0 } else { 6.0 };
        patron.body.position().distance(brawl.player.position) + penalty
    };
    brawl
        .patrons
        .iter()
        .filter(is_valid_target)
        .min_by(|a, b| target_cost(a).total_cmp(&target_cost(b)))
}
