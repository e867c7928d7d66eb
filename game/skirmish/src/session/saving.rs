//! Serialized form of a skirmish session.

use std::sync::Arc;

use anyhow::Result;
use black_eye_common::session::{EventCounts, SerializedState, SessionStatus};
use black_eye_rules::skirmish::Side;
use black_eye_rules::store::{self, Omissions};
use black_eye_rules::turns::AiLevel;
use black_eye_turn_based::EncounterParams;
use serde::{Deserialize, Serialize};

use super::SkirmishSession;
use crate::fight::Fight;
use crate::{Content, ControllerKind, FightState, MatchConfig};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSession {
    #[serde(rename = "errand")]
    encounter_params: Option<EncounterParams>,
    #[serde(rename = "choices")]
    match_config: MatchConfig,
    /// Event counts of the skirmishes before `fight`.
    earlier_counts: EventCounts,
    /// `None` on the setup screen.
    #[serde(deserialize_with = "store::omit_fight_if_missing")]
    fight: Option<FightState>,
}

impl SkirmishSession {
    pub(super) fn serialize_state(&self) -> SerializedState {
        let saved = SavedSession {
            encounter_params: self.encounter_params.clone(),
            match_config: self.setup_screen.match_config.clone(),
            earlier_counts: if self.is_in_setup {
                self.event_counts()
            } else {
                self.earlier_counts.clone()
            },
            fight: self.active_fight().map(Fight::capture_state),
        };
        store::write(&self.content.database, &saved)
    }

    /// `bot`, or a human for `None`, plays regardless of who saved the session. If a unit's class
    /// is missing, the session opens on the setup screen.
    pub fn resume(
        content: Arc<Content>,
        serialized: &SerializedState,
        bot: Option<AiLevel>,
        omissions: &mut Omissions,
    ) -> Result<Self> {
        let SavedSession { encounter_params, mut match_config, earlier_counts, fight } =
            store::read(&content.database, serialized, omissions)?;
        let encounter_params =
            encounter_params.map(|encounter_params| EncounterParams { bot, ..encounter_params });
        let controllers = &mut match_config.controllers;
        if bot.is_some() {
            *controllers = controllers.map(|it| {
                if it == ControllerKind::Person { ControllerKind::from_ai_level(bot) } else { it }
            });
        }
        let lacks_human =
            bot.is_none() && fight.is_some() && !controllers.contains(&ControllerKind::Person);
        if encounter_params.is_some() || lacks_human {
            controllers[Side::West as usize] = ControllerKind::from_ai_level(bot);
        }
        let mut session =
            Self { encounter_params, earlier_counts, ..Self::at_setup(content, match_config) };
        if let Some(mut state) = fight {
            state.validate()?;
            state.assign_agents(
                &session.setup_screen.match_config,
                session.encounter_params.as_ref(),
            );
            session.enter_fight(state);
        } else if bot.is_some() {
            session.start_fight();
        }
        Ok(session)
    }
}
