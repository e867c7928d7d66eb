//! One patron: a body, a mood state machine, and a behavior for each mood that controls the body.

mod activity;
mod animated_body;
mod behavior;
mod body;
mod combat;
mod command;
mod context;
mod drinking;
mod fetching;
mod fleeing;
mod hit_reactions;
mod idle;
mod locomotion;
mod perception;
mod phases;
mod procedural_motion;
mod seat_transition;
mod striking;
mod timer;
mod wounds;

use std::sync::Arc;

use black_eye_core::TICK;
use black_eye_rules::brawl::{
    AttackPatternMemory, Drunkenness, FearStimulus, Mood, MoodStateMachine, Provocation, Reaction,
    Segment,
};
use glam::Vec3;

use crate::action::PlayerMove;
use crate::agent_index::{AgentIndex, AgentSnapshot, Faction};
use crate::arena::world::World;
use crate::content::{CharacterDefinition, SimContent, StoppedBy};
use crate::event::{Event, EventKind, Fighter};
use crate::hit_detection::Hit;
use crate::item::Item;
use crate::props::Props;
use activity::Activity;
use animated_body::{BodyInputs, PoseResult};
use behavior::MoodBehaviors;
use body::PatronBody;
use combat::CombatBehavior;
use command::PatronCommand;
use context::BehaviorContext;
use drinking::DrinkingBehavior;
use fleeing::{FleeBehavior, FleeResult};
use hit_reactions::ReactionContext;
use idle::IdleBehavior;
pub use idle::{ENTRANCE_RADIUS, SpawnPoint};
use locomotion::Locomotion;
use perception::{Perception, RememberedPosition};
pub use phases::{update_after_physics, update_before_physics};
use timer::DecisionTimer;
use wounds::WoundState;

/// The default cross-fade time between clips.
const DEFAULT_FADE_SECONDS: f32 = 0.22;
/// Unsteadiness from a battered head, on the drunkenness scale.
const REELING_UNSTEADINESS: f32 = 0.7;
/// Members of a faction are allies only within the same block of this many patron indices.
/// Otherwise a quarter of a full arena would respond to every punch.
const FACTION_GROUP_SIZE: usize = 12;

/// The state that a patron's update reads and changes.
pub struct UpdateContext<'a> {
    pub agents: &'a mut AgentIndex,
    pub props: &'a mut Props,
    pub world: &'a mut World,
}

/// A patron's part in the objective.
pub struct PatronRole {
    pub faction: Faction,
    /// Ignores all provocation and fear.
    pub is_neutral: bool,
    /// Whether this bystander is already on the bouncer's bill.
    pub is_billed: bool,
    /// Time since being defeated or leaving.
    pub seconds_out_of_fight: f32,
}

/// Owns the components, and implements the operations that involve several of them.
pub struct Patron {
    content: Arc<SimContent>,
    pub role: PatronRole,
    pub body: PatronBody,
    pub damage: WoundState,
    pub mood_state: MoodStateMachine<Fighter>,
    pub perception: Perception,
    pub locomotion: Locomotion,
    timer: DecisionTimer,
    pub drinking: DrinkingBehavior,
    pub idle: IdleBehavior,
    pub combat: CombatBehavior,
    pub fleeing: FleeBehavior,
    /// Empty outside the update phases.
    commands: Vec<PatronCommand>,
}

impl Patron {
    pub(crate) fn new(
        content: &Arc<SimContent>,
        index: usize,
        (character, copy_index): (&Arc<CharacterDefinition>, usize),
        spawn_point: SpawnPoint,
        world: &mut World,
    ) -> Self {
        let spot = match spawn_point {
            SpawnPoint::Door | SpawnPoint::BoutStart(_) => None,
            SpawnPoint::AnySpot => {
                idle::claim_initial_spot(index, character.config.serves && copy_index == 0, world)
            }
            SpawnPoint::Home(home_position) => world.spots.claim(index, |spot| {
                (!spot.kind.is_hiding_spot())
                    .then(|| spot.transform.translation.distance(home_position))
            }),
        };
        let transform = match spawn_point {
            SpawnPoint::BoutStart(transform) => transform,
            _ => spot.map_or(content.arena.exit, |spot| spot.transform),
        };
        let body = PatronBody::new(
            content,
            index,
            character,
            copy_index,
            transform,
            world.rng.fork_stream(),
        );
        let mut patron = Self::from_body(body, spawn_point);
        if let Some(spot) = spot {
            let Self { body, locomotion, drinking, timer, mood_state, .. } = &mut patron;
            idle::start_at_spot(spot, body, locomotion, drinking, timer, &mood_state.drunkenness);
        }
        patron.body.animated.create_ragdoll(index, patron.drinking.animator.as_mut(), world);
        patron
    }

    fn from_body(mut body: PatronBody, spawn_point: SpawnPoint) -> Self {
        let (content, config) = (&body.content, &body.character.config);
        let drunkenness = Drunkenness::new(&content.rules.drink, config.drinks.level);
        Self {
            content: Arc::clone(content),
            role: PatronRole {
                faction: Faction::Crew(body.character.crew_id, body.index / FACTION_GROUP_SIZE),
                is_neutral: false,
                is_billed: false,
                seconds_out_of_fight: 0.0,
            },
            damage: WoundState::default(),
            mood_state: MoodStateMachine::new(&content.rules.mood, config.temperament, drunkenness),
            perception: Perception::new(content.ai_config.perception),
            locomotion: Locomotion::default(),
            timer: DecisionTimer::new(&mut body.rng),
            drinking: DrinkingBehavior::default(),
            idle: IdleBehavior::new(spawn_point),
            combat: CombatBehavior::new(AttackPatternMemory::new(
                content.strikes.styles[&config.style].repeat_threshold,
            )),
            fleeing: FleeBehavior::default(),
            commands: Vec::new(),
            body,
        }
    }

    pub fn enemy(&self) -> Option<Fighter> {
        self.body.get_enemy(self.mood_state.mood())
    }

    pub fn has_lost_enemy(&self) -> bool {
        self.enemy().is_some() && self.perception.is_enemy_position_stale()
    }

    pub fn can_see(&self, point: Vec3, world: &World) -> bool {
        !self.locomotion.has_eyes_closed() && self.perception.can_see(point, &self.body, world)
    }

    /// In the fight, and has not yielded by hiding.
    pub fn is_standing(&self) -> bool {
        self.body.is_in_fight() && !self.fleeing.has_yielded
    }

    pub fn is_hiding(&self) -> bool {
        self.mood_state.mood() == Mood::Fleeing
            && self.locomotion.has_arrived
            && self.body.is_in_fight()
    }

    /// Returns whether the patron is moving during a fight, and so jostles others.
    pub fn is_jostling(&self) -> bool {
        let is_moving = self.body.animated.animator.clip().mean_speed() > 0.0;
        is_moving && (self.mood_state.mood() != Mood::Calm || self.perception.is_spectating())
    }

    pub fn is_strike_unblockable(&self) -> bool {
        let weapon = self.body.strike_definition().and_then(|strike| {
            striking::create_weapon(strike, &self.body, &self.mood_state.drunkenness)
        });
        weapon.is_some_and(|weapon| weapon.stopped_by == StoppedBy::Nothing)
    }

    /// Returns the patron's entry for the [`AgentIndex`].
    pub fn take_snapshot(&self) -> AgentSnapshot {
        AgentSnapshot {
            fighter: self.body.fighter_id(),
            feet: self.body.position(),
            head: self.body.segment_center(Segment::Head),
            is_upright: self.body.is_upright(),
            is_in_fight: self.body.is_in_fight(),
            enemy: self.enemy(),
            faction: Some(self.role.faction),
            is_hiding: self.is_hiding(),
            is_engaging: self.combat.is_engaging(&self.body),
            is_swinging: self.body.active_strike().is_some(),
        }
    }

    /// `provoker` is the responsible fighter and its position.
    pub fn provoke(
        &mut self,
        provocation: Provocation,
        provoker: (Fighter, Vec3),
        world: &mut World,
    ) {
        if self.role.faction == Faction::Resident && provoker.0 == Fighter::Player {
            return;
        }
        self.update_mood(world, |mood_state| mood_state.provoke(provocation, provoker.0));
        if self.enemy() == Some(provoker.0) {
            self.perception.enemy = RememberedPosition { position: provoker.1, age: 0.0 };
        }
    }

    pub fn stop_attacking(&mut self, world: &mut World) {
        self.update_mood(world, MoodStateMachine::stop_attacking);
    }

    pub fn frighten(&mut self, stimulus: FearStimulus, world: &mut World) {
        self.update_mood(world, |mood_state| mood_state.frighten(stimulus));
    }

    pub fn react_to_gun(&mut self, world: &mut World) {
        if !std::mem::replace(&mut self.perception.has_faced_gun, true) {
            self.frighten(FearStimulus::FacedGun, world);
        }
    }

    fn update_mood(
        &mut self,
        world: &mut World,
        change: impl FnOnce(&mut MoodStateMachine<Fighter>),
    ) {
        if !self.body.is_in_fight() || self.role.is_neutral {
            return;
        }
        let old_mood = self.mood_state.mood();
        change(&mut self.mood_state);
        let new_mood = self.mood_state.mood();
        if new_mood == old_mood {
            return;
        }
        // A strike is cancelled even on a change of enemy, who may have no free attack slot.
        if matches!(
            self.body.activity,
            Activity::Striking(_) | Activity::PickingUp(_) | Activity::Reloading
        ) {
            self.body.activity = Activity::Free;
        }
        let (kind, cooldown) = match (old_mood, new_mood) {
            (Mood::Attacking(_), Mood::Attacking(_)) => return,
            (_, Mood::Attacking(_)) => {
                (EventKind::NpcAttacking, self.content.ai_config.first_strike_delay)
            }
            (_, Mood::Fleeing) => (EventKind::NpcFleeing, 0.0),
            (_, Mood::Calm) => (EventKind::NpcCalmed, 0.0),
        };
        self.fleeing.has_yielded &= kind != EventKind::NpcAttacking;
        self.timer.decision_cooldown = cooldown;
        self.combat.fetching.clear_target();
        self.locomotion.release_spot(&mut self.body, world);
        if new_mood == Mood::Fleeing {
            self.fleeing.choose_hiding_spot(
                &mut self.body,
                &self.perception,
                &mut self.locomotion,
                world,
            );
        }
        self.body.emit_event(kind, world);
    }

    /// Calls [`ReactionContext::react_to_hit`] for this patron.
    pub fn react_to_hit(
        &mut self,
        reaction: Reaction,
        segment: Option<Segment>,
        direction: Vec3,
        world: &mut World,
    ) {
        let Self { content, body, locomotion, timer, .. } = self;
        ReactionContext { content, body, locomotion, timer, world }
            .react_to_hit(reaction, segment, direction);
    }

    /// Returns whether the patron predicts `player_move` in time to defend against it.
    pub fn anticipates_attack(&mut self, player_move: PlayerMove) -> bool {
        let has_enemy = self.enemy().is_some();
        self.combat.anticipates_attack(player_move, &mut self.body, has_enemy)
    }

    /// Blocks or dodges a predicted strike, if the player is this patron's enemy.
    pub fn evade_attack(&mut self, stopped_by: StoppedBy, world: &mut World) {
        if self.enemy() == Some(Fighter::Player) {
            combat::evade_attack(stopped_by, &mut self.body, &mut self.timer, world);
        }
    }

    /// Gives up the mug to the player, who stands at `thief_position`.
    pub fn surrender_mug(&mut self, thief_position: Vec3, world: &mut World) -> Option<Item> {
        self.drinking.stop_drinking();
        self.body.emit_event(EventKind::PropTaken, world);
        self.provoke(Provocation::RobbedOfDrink, (Fighter::Player, thief_position), world);
        self.body.held.take()
    }

    /// Removes the patron and its held item from the arena. Severed pieces stay.
    pub fn leave(&mut self, world: &mut World) {
        (self.body.activity, self.body.held) = (Activity::Gone, None);
        self.locomotion.release_spot(&mut self.body, world);
        self.body.animated.disable_ragdoll(world);
    }

    /// Removes the patron and its severed pieces, so that its slot can be reused.
    pub fn despawn(&mut self, world: &mut World) {
        self.leave(world);
        self.body.animated.remove(world);
    }

    /// The decide phase: updates the mood and the behaviors, and queues any changes to the physics.
    fn decide_action(&mut self, update_context: &mut UpdateContext) {
        self.damage.update_bleeding(&self.body, update_context.world);
        if !self.body.is_in_fight() {
            self.role.seconds_out_of_fight += TICK;
        }
        if self.body.is_gone() {
            return;
        }
        self.body.health.recover(TICK);
        let (enemy, is_hiding) = (self.enemy(), self.is_hiding());
        let threat_state = self.perception.update_perception(
            &self.body,
            enemy,
            is_hiding,
            update_context.agents,
            update_context.world,
        );
        self.update_mood(update_context.world, |mood_state| mood_state.update(TICK, threat_state));
        if self.drinking.update_drinking(
            &mut self.body,
            &mut self.mood_state.drunkenness,
            update_context.world,
        ) {
            self.commands.push(PatronCommand::Fall);
            return;
        }
        fetching::update_held_item(&mut self.split_borrows(update_context).1);
        self.timer.decision_cooldown -= TICK;
        self.body.animated.gaze = None;
        let (behaviors, mut context) = self.split_borrows(update_context);
        match behaviors.update_activity(&mut context) {
            Some(FleeResult::ReachedExit) => self.commands.push(PatronCommand::LeaveArena),
            Some(FleeResult::Cornered { enemy, position }) => {
                self.provoke(Provocation::Cornered, (enemy, position), update_context.world)
            }
            None => {}
        }
    }

    /// The pose phase. Returns `None` if the ragdoll needs no motors.
    fn compute_target_pose(&mut self, agents: &AgentIndex, world: &World) -> Option<PoseResult> {
        if self.body.is_gone()
            || (self.body.health.is_defeated() && self.body.animated.is_asleep(world))
        {
            return None;
        }
        let body_inputs = BodyInputs {
            health: &self.body.health,
            drink_animator: self.drinking.animator.as_mut(),
            is_calm: self.mood_state.mood() == Mood::Calm,
            is_holding: self.body.held.is_some(),
            unsteadiness: self.mood_state.drunkenness.level()
                + if self.body.health.is_reeling() { REELING_UNSTEADINESS } else { 0.0 },
            separation: agents.compute_separation(self.body.fighter_id()),
        };
        Some(self.body.animated.compute_target_pose(body_inputs, world))
    }

    /// The apply phase: writes `pose_result` and the queued commands to the physics world.
    fn apply_changes(&mut self, pose_result: Option<PoseResult>, context: &mut UpdateContext) {
        let UpdateContext { props, world, .. } = context;
        if let Some(PoseResult { ragdoll_mode: mode, has_stepped }) = pose_result {
            self.body.animated.pre_physics_update(mode, world);
            if has_stepped {
                world.events.push(
                    Event::new(EventKind::Step, self.body.position())
                        .with_subject(self.body.fighter_id()),
                );
            }
        }
        for command in std::mem::take(&mut self.commands) {
            match command {
                PatronCommand::DropItem { item, transform, chest } => {
                    props.release(*item, transform, chest, world);
                }
                PatronCommand::TakeProp(id) => self.body.held = props.pick_up(id, world),
                PatronCommand::CrushProps { position, velocity } => {
                    props.crush_furniture(position, velocity, world)
                }
                PatronCommand::Fall => self.react_to_hit(Reaction::Fall, None, Vec3::ZERO, world),
                PatronCommand::LeaveArena => {
                    self.body.emit_event(EventKind::NpcLeft, world);
                    self.leave(world);
                }
            }
        }
    }

    /// Returns the hit that the patron's strike dealt in the last physics step, if any.
    fn detect_hit(&mut self, context: &mut UpdateContext) -> Option<Hit> {
        let striking = self.body.active_strike()?;
        striking.detect_strike_hit(
            &self.content,
            &mut self.body,
            &self.mood_state.drunkenness,
            context,
        )
    }

    fn split_borrows<'a>(
        &'a mut self,
        context: &'a mut UpdateContext,
    ) -> (MoodBehaviors<'a>, BehaviorContext<'a>) {
        let Self {
            content,
            body,
            mood_state,
            perception,
            locomotion,
            timer,
            drinking,
            idle,
            combat,
            fleeing,
            commands,
            ..
        } = self;
        let UpdateContext { agents, props, world } = context;
        (
            MoodBehaviors { idle, combat, fleeing },
            BehaviorContext {
                content,
                body,
                mood_state,
                perception,
                locomotion,
                drinking,
                timer,
                agents,
                props,
                world,
                commands,
            },
        )
    }
}

#[cfg(test)]
impl Patron {
    pub fn clip(&self) -> &black_eye_core::anim::Clip {
        self.body.animated.animator.clip()
    }

    pub fn body_handles(&self) -> Vec<black_eye_core::physics::BodyHandle> {
        self.body.animated.body_handles().collect()
    }

    /// Creates a calm patron that stays at `transform`.
    pub fn new_stationary(
        content: &Arc<SimContent>,
        index: usize,
        character: &Arc<CharacterDefinition>,
        transform: black_eye_core::Transform,
        rng: crate::arena::random::RandomStream,
        world: &mut World,
    ) -> Self {
        let body = PatronBody::new(content, index, character, 0, transform, rng);
        let mut patron = Self::from_body(body, SpawnPoint::AnySpot);
        let kind = crate::content::SpotKind::Patron;
        let spot = crate::arena::spots::Spot { kind, transform, approach: transform.translation };
        patron.locomotion.occupy_spot(spot, &mut patron.body);
        patron.timer.decision_cooldown = 600.0;
        patron.body.animated.create_ragdoll(index, None, world);
        patron
    }
}
