//! The player's guard and moves, from button press to recovery.

use std::collections::BTreeMap;
use std::sync::Arc;

use black_eye_core::TICK;
use black_eye_core::anim::smoothstep;
use black_eye_rules::brawl::{Defence, DefenceOutcome, Segment, Side};
use glam::Vec3;

use super::Player;
use crate::action::{Action, PlayerMove};
use crate::arena::world::World;
use crate::content::{LimbPose, Material, MoveConfig, MoveEffect, MoveKind, SimContent};
use crate::event::{Event, EventKind, Fighter};
use crate::item::Item;

/// How long an input is buffered while another move is active.
const INPUT_BUFFER_SECONDS: f32 = 0.3;
/// Repeat penalty lost per idle second, and per use of a different move.
const REPEAT_PENALTY_DECAY: (f32, f32) = (1.5, 0.35);
/// Roll in degrees that strafing adds to a thrust.
const THRUST_TWIST: f32 = 80.0;

#[derive(Clone)]
pub struct ActiveMove {
    pub config: Arc<MoveConfig>,
    /// Seconds along the track, continuing through the recovery.
    pub time: f32,
    /// From 0 to 1.
    pub charge: f32,
    /// Playback speed of the track: 1, or less with a repeat penalty or a heavy weapon.
    speed_factor: f32,
    /// Degrees added to the roll of the hand.
    twist: f32,
    /// The time at which the limb stops extending: the end of the track, or a hit.
    stop_time: f32,
    recovery_seconds: f32,
    /// Whether the move has already had its effect.
    is_spent: bool,
    /// A move hits props only once, and is not spent by them.
    pub has_hit_prop: bool,
}

impl ActiveMove {
    pub fn is_charging(&self) -> bool {
        self.charge > 0.0 && self.config.charge_at == Some(self.time)
    }
}

pub struct CombatState {
    defence: Defence,
    is_guarding: bool,
    pub active_move: Option<ActiveMove>,
    /// The fractional slowdown of each move from repeating it.
    repeat_penalties: BTreeMap<PlayerMove, f32>,
    /// With the seconds since it was requested.
    buffered_move: Option<(PlayerMove, f32)>,
}

/// The action that the player started in this tick.
pub enum StartedAction {
    Grab,
    Move(PlayerMove, MoveKind),
}

impl CombatState {
    pub(crate) const RIGHT_HAND: Segment = Segment::Hand(Side::Right);

    pub(super) fn new(content: &SimContent) -> Self {
        Self {
            defence: Defence::new(&content.rules.defence),
            is_guarding: false,
            active_move: None,
            repeat_penalties: BTreeMap::new(),
            buffered_move: None,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_guarding || self.active_move.is_some()
    }

    pub(super) fn resolve_defence(&self) -> DefenceOutcome {
        if self.is_guarding { self.defence.resolve_hit() } else { DefenceOutcome::Unguarded }
    }

    pub(super) fn buffer_input(&mut self, action: &Action) {
        self.buffered_move =
            action.player_move.map(|player_move| (player_move, 0.0)).or(self.buffered_move);
    }

    fn decay_repeat_penalties(&mut self, amount: f32) {
        for penalty in self.repeat_penalties.values_mut() {
            *penalty = (*penalty - amount).max(0.0);
        }
    }

    /// Cancels a charge, a drink or a reload. Called when the player is hit.
    pub(super) fn interrupt(&mut self) {
        if self
            .active_move
            .as_ref()
            .is_some_and(|active| active.is_charging() || is_interruptible(&active.config))
        {
            self.mark_spent(true);
        }
    }

    /// Returns the active move during the ticks in which it can have its effect.
    pub fn move_in_active_window(&self) -> Option<&ActiveMove> {
        self.active_move.as_ref().filter(|active| {
            !active.is_spent
                && (active.config.active_from..active.stop_time + TICK).contains(&active.time)
        })
    }

    /// Prevents further effects of the active move. `is_stopped` is whether the limb hit something
    /// and stops extending.
    pub fn mark_spent(&mut self, is_stopped: bool) {
        if let Some(active) = &mut self.active_move {
            active.is_spent = true;
            if is_stopped {
                active.stop_time = active.stop_time.min(active.time);
            }
        }
    }
}

/// Returns whether the move is a slow one that blocking or a hit cancels.
fn is_interruptible(config: &MoveConfig) -> bool {
    matches!(config.effect, MoveEffect::Reload | MoveEffect::Consume)
}

impl Player {
    pub fn update_combat(&mut self, action: &Action, world: &mut World) -> Option<StartedAction> {
        self.update_active_move(action, world);
        let started_action = match self
            .combat
            .buffered_move
            .take()
            .filter(|&(_, buffered_seconds)| buffered_seconds < INPUT_BUFFER_SECONDS)
        {
            Some((player_move, buffered_seconds)) if self.combat.active_move.is_some() => {
                self.combat.buffered_move = Some((player_move, buffered_seconds + TICK));
                None
            }
            Some((PlayerMove::Grab, _)) if self.held.is_none() => Some(StartedAction::Grab),
            Some((player_move, _)) => {
                // An empty drink is swapped for one from the belt.
                let is_empty = |item: &Item| item.kind.is_drink() && item.remaining_uses == 0;
                if player_move == PlayerMove::Use && self.held.as_ref().is_none_or(is_empty) {
                    self.held = self.belt.pop().as_ref().map(Item::new).or(self.held.take());
                }
                self.select_move(player_move, action, world)
                    .map(|move_kind| self.start_move(player_move, move_kind, action))
            }
            None => None,
        };
        let combat = &mut self.combat;
        if action.block
            && combat
                .active_move
                .as_ref()
                .is_some_and(|active| active.is_charging() || is_interruptible(&active.config))
        {
            combat.mark_spent(true);
        }
        // The guard can be raised during recovery, although the next move must still wait.
        let is_striking =
            combat.active_move.as_ref().is_some_and(|active| active.time < active.stop_time);
        // Only a new press parries, so the guard counts as held throughout a move.
        combat.defence.update(action.block, TICK);
        combat.is_guarding = action.block && !is_striking;
        started_action
    }

    fn update_active_move(&mut self, action: &Action, world: &mut World) {
        let Some(mut active) = self.combat.active_move.take() else {
            self.combat.decay_repeat_penalties(REPEAT_PENALTY_DECAY.0 * TICK);
            return;
        };
        let previous_time = active.time;
        active.time +=
            if active.time < active.stop_time { TICK * active.speed_factor } else { TICK };
        if let Some(hold_time) = active.config.charge_at.filter(|&hold_time| {
            action.charge && !active.is_spent && (previous_time..active.time).contains(&hold_time)
        }) {
            let charge = (active.charge + TICK / self.config.charge.0).min(1.0);
            if charge == 1.0 && active.charge < 1.0 {
                self.emit_event(EventKind::Charged, world);
            }
            (active.time, active.charge) = (hold_time, charge);
        }
        let swing_sound_time = active.config.active_from * 0.9;
        if (previous_time..active.time).contains(&swing_sound_time)
            && !active.is_spent
            && (active.config.effect.is_melee()
                || matches!(active.config.effect, MoveEffect::Throw { .. }))
        {
            let material = self
                .held
                .as_ref()
                .filter(|_| active.config.limbs == [CombatState::RIGHT_HAND])
                .map_or(Material::Flesh, |item| item.kind.config.material);
            world.events.push(
                Event::new(EventKind::Swing, self.eye_transform().translation)
                    .with_subject(Fighter::Player)
                    .with_material(material),
            );
        }
        self.combat.active_move =
            (active.time < active.stop_time + active.recovery_seconds).then_some(active);
    }

    /// Maps `player_move` to a move for the held item.
    fn select_move(
        &self,
        player_move: PlayerMove,
        action: &Action,
        world: &mut World,
    ) -> Option<MoveKind> {
        Some(match (player_move, &self.held) {
            (PlayerMove::Kick, _) => MoveKind::Kick,
            (PlayerMove::Shove, _) => MoveKind::Shove,
            (PlayerMove::Jab, None) => MoveKind::Jab,
            (PlayerMove::Hook, None) => MoveKind::Hook,
            (PlayerMove::Uppercut, None) => MoveKind::Uppercut,
            (PlayerMove::Grab | PlayerMove::Use, None) => return None,
            (PlayerMove::Jab, Some(item)) if item.is_loaded => MoveKind::Fire,
            (PlayerMove::Jab | PlayerMove::Use, Some(item)) if item.can_be_reloaded() => {
                self.emit_event(EventKind::Reload, world);
                MoveKind::Reload
            }
            (PlayerMove::Jab, Some(item)) if item.kind.is_firearm() => {
                self.emit_event(EventKind::DryFired, world);
                return None;
            }
            (PlayerMove::Jab, Some(_)) => MoveKind::Thrust,
            (PlayerMove::Hook, Some(_)) if action.walk.x > 0.3 => MoveKind::Backhand,
            (PlayerMove::Hook, Some(_)) => MoveKind::Slash,
            (PlayerMove::Uppercut, Some(_)) => MoveKind::Chop,
            (PlayerMove::Grab, Some(_)) => MoveKind::Throw,
            (PlayerMove::Use, Some(item)) if !item.can_be_consumed() => return None,
            (PlayerMove::Use, Some(item)) if item.kind.is_held_inverted() => MoveKind::Swig,
            (PlayerMove::Use, Some(_)) => MoveKind::Sip,
        })
    }

    fn start_move(
        &mut self,
        player_move: PlayerMove,
        move_kind: MoveKind,
        action: &Action,
    ) -> StartedAction {
        let (player_config, config) = (&self.config, &self.config.moves[&move_kind]);
        let penalty = self
            .combat
            .repeat_penalties
            .remove(&player_move)
            .filter(|_| config.effect.is_melee())
            .unwrap_or(0.0);
        self.combat.decay_repeat_penalties(REPEAT_PENALTY_DECAY.1);
        self.combat.repeat_penalties.insert(
            player_move,
            (penalty + player_config.repeat_penalty.0).min(player_config.repeat_penalty.1),
        );
        let drag = match (config.effect, &self.held) {
            (MoveEffect::Swing { .. } | MoveEffect::Thrust { .. }, Some(item)) => {
                penalty * player_config.drag.0 + item.kind.config.mass * player_config.drag.1
            }
            _ => 0.0,
        };
        self.combat.active_move = Some(ActiveMove {
            config: Arc::clone(config),
            time: 0.0,
            charge: 0.0,
            speed_factor: 1.0 / (1.0 + drag),
            twist: if move_kind == MoveKind::Thrust { -action.walk.x * THRUST_TWIST } else { 0.0 },
            stop_time: config.path.duration(),
            recovery_seconds: config.recovery * (1.0 + if drag > 0.0 { 0.0 } else { penalty }),
            is_spent: false,
            has_hit_prop: false,
        });
        StartedAction::Move(player_move, move_kind)
    }

    fn select_stance(&self, limb: Segment) -> LimbPose {
        let stances = &self.config.stances;
        match self.held.as_ref().filter(|_| limb == CombatState::RIGHT_HAND) {
            _ if matches!(limb, Segment::Foot(_)) => stances.stand,
            Some(item) if item.kind.is_furniture() => stances.shoulder,
            Some(_) if self.combat.is_guarding => stances.parry,
            Some(item) if item.kind.is_firearm() => stances.aim,
            Some(_) => stances.carry,
            None if self.combat.is_guarding => stances.block,
            None => stances.guard,
        }
    }

    /// Returns the view-space pose of a hand or foot, `seconds_ago` in the past.
    pub fn compute_limb_pose(&self, limb: Segment, seconds_ago: f32) -> LimbPose {
        let rest_pose = self.select_stance(limb);
        let pose = self.combat.active_move.as_ref().map_or(rest_pose, |active| {
            let track = match limb {
                _ if active.config.limbs.contains(&limb) => &active.config.path,
                Segment::Hand(_) => &active.config.other_hand,
                _ => return rest_pose,
            };
            let time = active.time - seconds_ago * active.speed_factor;
            let mut extended_pose = track.sample(rest_pose, time.min(active.stop_time));
            if let Segment::Foot(_) = limb {
                // When looking down, the kick aims at the floor under the crosshair, which is
                // further from the eye.
                let downward_factor =
                    (-self.pitch).clamp(0.0, 0.8) * smoothstep(time / active.config.active_from);
                extended_pose.end *=
                    Vec3::new(1.0, 1.0 - downward_factor, 1.0 + 0.7 * downward_factor);
            }
            extended_pose.roll += active.twist * smoothstep(time / active.config.active_from);
            extended_pose
                .lerp(rest_pose, smoothstep((time - active.stop_time) / active.recovery_seconds))
        });
        pose.for_side(if limb == Segment::Hand(Side::Left) { Side::Left } else { Side::Right })
    }
}
