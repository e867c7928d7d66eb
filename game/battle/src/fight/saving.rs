//! Serializable state of a battle in progress, which a [`Fight`] is created from and saved to.

use anyhow::{Result, ensure};
use black_eye_common::session::{EventCounts, PlayerStats};
use black_eye_rules::Difficulty;
use black_eye_rules::battle::{
    Action, AiAgent, Battle, ContentDatabase, EncounterId, FighterId, FighterKind, Party,
    PublicState, Side,
};
use black_eye_rules::store::{self, IfPresent, Playback};
use black_eye_rules::turns::{AiLevel, TurnBasedRules as _};
use black_eye_turn_based::{PresentationSnapshot, Presenter};
use serde::{Deserialize, Serialize};

use super::Fight;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightState {
    pub battle: Battle,
    /// If absent, the presentation starts from the rules' current state.
    pub playback: IfPresent<Playback<PublicState>>,
    pub enemy_agent: AiAgent,
    /// `None` while a human controls the party.
    pub party_agent: Option<AiAgent>,
    #[serde(rename = "counts")]
    pub event_counts: EventCounts,
    pub player_stats: PlayerStats,
    /// The action being presented, and its actor.
    #[serde(deserialize_with = "store::default_if_missing")]
    pub last_action: Option<(FighterId, Action)>,
    /// `None` before anything has been presented.
    #[serde(rename = "stage")]
    pub snapshot: Option<PresentationSnapshot>,
}

impl FightState {
    /// Creates the state at the start of a battle, with a human controlling the party.
    pub fn new(
        database: &ContentDatabase,
        party: &Party,
        encounter: EncounterId,
        difficulty: Difficulty,
        seed: u64,
    ) -> Self {
        let (battle, events) = Battle::new(database, party, encounter, seed);
        let enemy_level = match difficulty {
            Difficulty::Easy => AiLevel::Easy,
            Difficulty::Normal => AiLevel::Normal,
            Difficulty::Hard => AiLevel::Hard,
        };
        Self {
            playback: IfPresent(Some(Playback { state: battle.view(Side::Party).state, events })),
            battle,
            enemy_agent: AiAgent::new(enemy_level, seed),
            party_agent: None,
            event_counts: EventCounts::new(),
            player_stats: PlayerStats::default(),
            last_action: None,
            snapshot: None,
        }
    }

    /// Assigns the party to `bot`, or to a human for `None`. An existing agent of the same level
    /// keeps its state.
    pub fn set_party_bot(&mut self, bot: Option<AiLevel>, seed: u64) {
        self.party_agent = bot.map(|ai_level| {
            let saved_agent = self.party_agent.take().filter(|it| it.level() == ai_level);
            saved_agent.unwrap_or_else(|| AiAgent::new(ai_level, !seed))
        });
    }

    /// The agent of the side to act, if it has one and the battle is not over.
    pub fn get_acting_agent(&mut self) -> Option<&mut AiAgent> {
        match self.battle.side_to_act() {
            _ if self.battle.outcome().is_some() => None,
            Side::Party => self.party_agent.as_mut(),
            Side::Enemy => Some(&mut self.enemy_agent),
        }
    }

    /// Checks that the fields of a loaded state are consistent with each other and with `party`.
    pub fn validate(&self, party: &Party) -> Result<()> {
        let state = self.battle.view(Side::Party).state;
        let is_in_party = |fighter_id| matches!(fighter_id, FighterKind::Member(member) if party.is_enlisted(member));
        ensure!(
            state.iter_side(Side::Party).all(|fighter| is_in_party(fighter.kind)),
            "the battle has a member who is not in the party"
        );
        let is_in_battle =
            |fighter_id| state.fighters.iter().any(|fighter| fighter.id == fighter_id);
        ensure!(
            self.last_action.is_none_or(|(fighter_id, _)| is_in_battle(fighter_id)),
            "`last_action` is by an absent fighter"
        );
        if let Some(playback) = &self.playback.0 {
            playback.require_same_fighters(&state)?;
        }
        Ok(())
    }
}

impl Fight {
    pub(crate) fn capture_state(&self) -> FightState {
        FightState {
            battle: self.get_rules_state().clone(),
            playback: IfPresent(Some(self.presenter.capture_playback())),
            enemy_agent: self.enemy_agent.clone(),
            party_agent: self.party_agent.clone(),
            event_counts: self.controller.event_counts.clone(),
            player_stats: self.presenter.player_stats.clone(),
            last_action: self.presenter.last_action,
            snapshot: Some(PresentationSnapshot::capture(
                &self.presenter.sequencer,
                &self.controller.log,
            )),
        }
    }
}
