//! Creates a [`Brawl`], and runs its systems in order once per tick.

use std::sync::Arc;

use black_eye_rules::Outcome;
use black_eye_rules::brawl::{Goal, ObjectiveState};
use tracing::trace_span;

use crate::action::Action;
use crate::agent_index::AgentIndex;
use crate::arena::world::World;
use crate::combat::{hit_resolution, player_interaction};
use crate::content::SimContent;
use crate::event::Fighter;
use crate::objective;
use crate::patron::{Patron, UpdateContext, update_after_physics, update_before_physics};
use crate::player::{Player, StartedAction};
use crate::props::Props;
use crate::setup::Setup;
use crate::state::Brawl;
use crate::{campaign_state, perception};

impl Brawl {
    pub fn new(content: Arc<SimContent>, setup: &Setup, seed: u64) -> Self {
        let roster = content.characters.build_roster(setup).into_iter();
        let roster = Vec::from_iter(
            roster.map(|(character, copy_index)| (Arc::clone(character), copy_index)),
        );
        let resident_count = setup.residents().len();
        let mut world = World::new(&content, setup, roster.len(), seed);
        let mut brawl = Self {
            player: Player::new(&content, &mut world),
            patrons: Vec::new(),
            props: Props::new(&content, &mut world),
            objective: ObjectiveState::new(
                &content.rules.goals,
                setup.goal,
                roster.len() - resident_count,
            )
            .with_residents(resident_count),
            campaign_context: setup.campaign_context.clone(),
            is_riot: setup.is_riot,
            content,
            roster,
            world,
            hit_stop_ticks: 0,
            tick_count: 0,
            outcome: Outcome::Unfinished,
        };
        let initial_count =
            if setup.goal == Goal::Waves { resident_count } else { brawl.roster.len() };
        for index in 0..initial_count {
            let spawn_point = campaign_state::select_spawn_point(&brawl, index);
            let patron = objective::spawn_patron(&mut brawl, index, spawn_point);
            brawl.patrons.push(patron);
        }
        campaign_state::restore_campaign_state(&mut brawl);
        brawl
    }

    /// Advances the simulation by one tick. Afterwards, [`Self::events`] lists what happened.
    pub fn tick(&mut self, action: &Action) {
        let action = if self.player.is_down() { &Action::default() } else { action };
        self.tick_count += 1;
        self.world.events.clear();
        self.player.apply_input(action);
        for patron in &mut self.patrons {
            patron.body.store_previous_state();
        }
        self.props.store_previous_state();
        if self.hit_stop_ticks > 0 {
            self.hit_stop_ticks -= 1;
            return;
        }

        self.world.step_count += 1;
        let mut agents =
            AgentIndex::new(&self.player, self.patrons.iter().map(Patron::take_snapshot));
        self.update_player(action, &agents);
        let mut context =
            UpdateContext { agents: &mut agents, props: &mut self.props, world: &mut self.world };
        trace_span!("patrons act")
            .in_scope(|| update_before_physics(&mut self.patrons, &mut context));

        context.world.physics.step();

        let mut hits = context.props.post_physics_update(context.world);
        trace_span!("patrons follow")
            .in_scope(|| hits.extend(update_after_physics(&mut self.patrons, &mut context)));
        hits.extend(player_interaction::update_player_attack(self));
        trace_span!("blows").in_scope(|| {
            for hit in &hits {
                hit_resolution::resolve_hit(self, hit);
            }
        });
        self.props.update_blood(&mut self.world);
        perception::detect_jostling(self, &agents);
        perception::broadcast_shots(self);
        perception::detect_gun_threats(self);
        objective::update_objective(self, action, &agents);
    }

    fn update_player(&mut self, action: &Action, agents: &AgentIndex) {
        self.player.update_status_effects(&self.world);
        self.player.update_movement(
            action,
            agents.compute_separation(Fighter::Player),
            &mut self.world,
        );
        match self.player.update_combat(action, &mut self.world) {
            Some(StartedAction::Grab) => player_interaction::grab_item(self),
            Some(StartedAction::Move(player_move, move_kind)) => {
                perception::broadcast_player_attack(self, player_move, move_kind)
            }
            None if self.player.is_down() => player_interaction::drop_held_item(self),
            None => {}
        }
    }
}

// A brawl owns all of its data, so it can outlive its creator and move to another thread.
const _: () = {
    const fn assert_owned<T: Send + 'static>() {}
    assert_owned::<Brawl>();
};
