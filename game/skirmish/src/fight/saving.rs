//! Serializable state of a skirmish in progress, which a [`Fight`] is created from and saved to.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use black_eye_common::session::EventCounts;
use black_eye_rules::skirmish::{Action, AiAgent, ContentDatabase, PublicState, Side, Skirmish};
use black_eye_rules::store::{self, IfPresent, Playback};
use black_eye_turn_based::{EncounterParams, PresentationSnapshot, Presenter};
use serde::{Deserialize, Serialize};

use super::Fight;
use crate::side_controller::SideController;
use crate::statistics::{FightStatistics, SavedStatistics};
use crate::{ControllerKind, MatchConfig};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightState {
    pub skirmish: Skirmish,
    /// If absent, the presentation starts from the rules' current state.
    pub playback: IfPresent<Playback<PublicState>>,
    /// West, then east. `None` for a human's side.
    pub agents: [Option<AiAgent>; 2],
    /// The remaining actions of one click.
    #[serde(deserialize_with = "store::default_if_missing")]
    pub queued_actions: VecDeque<Action>,
    pub statistics: SavedStatistics,
    /// `None` before anything has been presented.
    #[serde(rename = "stage")]
    pub snapshot: Option<PresentationSnapshot>,
}

impl FightState {
    /// Creates the state at the start of a skirmish.
    pub fn new(
        database: &ContentDatabase,
        match_config: &MatchConfig,
        encounter_params: Option<&EncounterParams>,
    ) -> Self {
        let (skirmish, events) = match_config.create_skirmish(database);
        let state = skirmish.state().clone();
        let statistics = SavedStatistics::from_parts(
            EventCounts::new(),
            FightStatistics::new(state.units.len()),
        );
        let mut fight_state = Self {
            skirmish,
            playback: IfPresent(Some(Playback { state, events })),
            agents: [None, None],
            queued_actions: VecDeque::new(),
            statistics,
            snapshot: None,
        };
        fight_state.assign_agents(match_config, encounter_params);
        fight_state
    }

    /// Assigns each side to its controller in `match_config`. An existing agent of the right level
    /// keeps its state.
    pub fn assign_agents(
        &mut self,
        match_config: &MatchConfig,
        encounter_params: Option<&EncounterParams>,
    ) {
        let seed = encounter_params
            .map_or(match_config.setup.seed, |encounter_params| encounter_params.seed);
        for side in Side::BOTH {
            let (agent, controller) =
                (&mut self.agents[side as usize], match_config.controllers[side as usize]);
            if ControllerKind::from_ai_level(agent.as_ref().map(AiAgent::level)) != controller {
                *agent = controller.create_agent(seed.wrapping_add(side as u64));
                self.queued_actions.clear();
            }
        }
    }

    /// Checks that the fields of a loaded state are consistent with each other.
    pub fn validate(&self) -> Result<()> {
        let state = self.skirmish.state();
        let (actual, expected) = (self.statistics.damage_dealt.len(), state.units.len());
        ensure!(actual == expected, "`harm_done` has {actual} entries for {expected} units");
        if let Some(playback) = &self.playback.0 {
            playback.require_same_fighters(state)?;
        }
        Ok(())
    }
}

impl Fight {
    pub(crate) fn capture_state(&self) -> FightState {
        FightState {
            skirmish: self.get_rules_state().clone(),
            playback: IfPresent(Some(self.presenter.capture_playback())),
            agents: self.side_controllers.each_ref().map(SideController::clone_agent),
            queued_actions: self.queued_actions.clone(),
            statistics: SavedStatistics::from_parts(
                self.controller.event_counts.clone(),
                self.presenter.statistics.clone(),
            ),
            snapshot: Some(PresentationSnapshot::capture(
                &self.presenter.sequencer,
                &self.controller.log,
            )),
        }
    }
}
