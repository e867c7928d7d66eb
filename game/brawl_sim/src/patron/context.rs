//! The borrows that a patron's behaviors use during one update.

use black_eye_core::anim::Clip;
use black_eye_rules::brawl::MoodStateMachine;
use glam::Vec3;

use super::body::PatronBody;
use super::command::PatronCommand;
use super::drinking::DrinkingBehavior;
use super::locomotion::Locomotion;
use super::perception::Perception;
use super::timer::DecisionTimer;
use crate::agent_index::AgentIndex;
use crate::arena::world::World;
use crate::content::SimContent;
use crate::event::Fighter;
use crate::props::Props;

/// The components that all of one patron's behaviors share, and the world around the patron.
pub(super) struct BehaviorContext<'a> {
    pub content: &'a SimContent,
    pub body: &'a mut PatronBody,
    pub mood_state: &'a mut MoodStateMachine<Fighter>,
    pub perception: &'a mut Perception,
    pub locomotion: &'a mut Locomotion,
    pub drinking: &'a mut DrinkingBehavior,
    pub timer: &'a mut DecisionTimer,
    pub agents: &'a mut AgentIndex,
    pub props: &'a Props,
    /// For events and spot reservations. Changes to its physics go through `commands`.
    pub world: &'a mut World,
    pub commands: &'a mut Vec<PatronCommand>,
}

impl BehaviorContext<'_> {
    pub(super) fn get_enemy(&self) -> Option<Fighter> {
        self.body.get_enemy(self.mood_state.mood())
    }

    /// Calls [`Locomotion::move_towards_goal`] for this patron.
    pub(super) fn move_towards_goal(
        &mut self,
        goal: Vec3,
        locomotion_clip: &Clip,
        target: Option<Fighter>,
    ) -> Vec3 {
        self.locomotion.move_towards_goal(
            self.body,
            goal,
            locomotion_clip,
            target,
            self.agents,
            &self.world.nav_grid,
        )
    }

    pub(super) fn face_enemy(&mut self) {
        if let Some(enemy) = self.get_enemy().filter(|_| self.perception.sees_enemy()) {
            self.body.face_target(self.agents.get(enemy).head);
        }
    }
}
