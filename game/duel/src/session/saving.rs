//! Serialized form of a dungeon run or single duel session.

use std::sync::Arc;

use anyhow::Result;
use black_eye_common::session::{EventCounts, PlayerStats, SerializedState};
use black_eye_rules::duel::{AiAgent, PublicState};
use black_eye_rules::store::{self, IfPresent, Omissions, Playback};
use black_eye_rules::turns::{AiLevel, TurnBasedRules as _};
use black_eye_turn_based::{EncounterParams, PresentationSnapshot, Presenter};
use serde::{Deserialize, Serialize};

use super::{DuelSession, HERO_KEY, create_agent};
use crate::fight::{Fight, FightStatistics};
use crate::presenter::DuelPresenter;
use crate::{Content, DuelMode};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSession {
    #[serde(rename = "errand")]
    encounter_params: Option<EncounterParams>,
    #[serde(rename = "venue")]
    mode: DuelMode,
    /// For the duel on screen, which may already be finished in the rules.
    playback: IfPresent<Playback<PublicState>>,
    /// `None` while a human plays.
    agent: Option<AiAgent>,
    #[serde(rename = "counts")]
    event_counts: EventCounts,
    #[serde(rename = "tally")]
    statistics: FightStatistics,
    player_stats: PlayerStats,
    #[serde(rename = "stage")]
    snapshot: PresentationSnapshot,
    /// Messages on the latest room screen.
    #[serde(rename = "news")]
    recent_messages: Vec<String>,
}

impl DuelSession {
    pub(super) fn serialize_state(&self) -> SerializedState {
        let playback = self.fight.presenter.as_ref().map(Presenter::capture_playback);
        let saved = SavedSession {
            encounter_params: self.encounter_params.clone(),
            mode: self.fight.get_rules_state().clone(),
            playback: IfPresent(playback),
            agent: self.fight.agent.clone(),
            event_counts: self.fight.controller.event_counts.clone(),
            statistics: self.fight.statistics.clone(),
            player_stats: self
                .fight
                .presenter
                .as_ref()
                .map(|presenter| presenter.player_stats.clone())
                .unwrap_or_default(),
            snapshot: PresentationSnapshot::capture(
                self.fight.active_sequencer(),
                &self.fight.controller.log,
            ),
            recent_messages: self.fight.dungeon_screens.recent_messages.clone(),
        };
        store::write(&self.fight.content.database, &saved)
    }

    /// `bot`, or a human for `None`, plays regardless of who saved the session. If an enemy of the
    /// current duel is missing, only that duel restarts.
    pub fn resume(
        content: Arc<Content>,
        serialized: &SerializedState,
        bot: Option<AiLevel>,
        omissions: &mut Omissions,
    ) -> Result<Self> {
        let saved: SavedSession = store::read(&content.database, serialized, omissions)?;
        let encounter_params = saved
            .encounter_params
            .map(|encounter_params| EncounterParams { bot, ..encounter_params });
        let agent = bot.map(|ai_level| {
            let saved_agent = saved.agent.filter(|agent| agent.level() == ai_level);
            saved_agent
                .unwrap_or_else(|| create_agent(ai_level, &saved.mode, encounter_params.as_ref()))
        });
        let starting_injuries = encounter_params
            .as_ref()
            .and_then(|encounter_params| encounter_params.injuries.get(HERO_KEY));
        let hero_injuries = saved.snapshot.injuries.first().or(starting_injuries);
        let mut fight =
            Fight::new(content.clone(), saved.mode, saved.event_counts, agent, hero_injuries);
        fight.controller.log = saved.snapshot.create_log();
        (fight.statistics, fight.dungeon_screens.recent_messages) =
            (saved.statistics, saved.recent_messages);

        let duel = fight.get_rules_state().duel();
        let current_playback =
            || Some(Playback { state: duel?.state().clone(), events: Vec::new() });
        if let Some(playback) = saved.playback.0.or_else(current_playback)
            && !omissions.is_fight_omitted
        {
            let (floor, hero) = (fight.get_rules_state().floor(), fight.dungeon_screens.hero());
            let mut presenter = DuelPresenter::new(content, playback.state.clone(), floor, hero);
            presenter.player_stats = saved.player_stats;
            if let Some(duel) = duel {
                playback.require_same_fighters(duel.state())?;
                presenter.command_menu.select_next_target(&duel.view(()), true);
            }
            fight.controller.start_playback(&mut presenter, Some(&saved.snapshot), playback.events);
            fight.presenter = Some(presenter);
            fight.close_finished_duel();
        }
        Ok(Self { fight, bot_level: bot, encounter_params })
    }
}
