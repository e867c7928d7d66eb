//! Serialized form of a battle session.

use std::sync::Arc;

use anyhow::Result;
use black_eye_common::session::{EventCounts, SerializedState};
use black_eye_core::body::InjuriesByCharacter;
use black_eye_rules::Difficulty;
use black_eye_rules::battle::{EncounterId, Party};
use black_eye_rules::store::{self, IfPresent, Omissions};
use black_eye_rules::turns::AiLevel;
use serde::{Deserialize, Serialize};

use super::BattleSession;
use crate::fight::Fight;
use crate::setup_screen::PartySetupScreen;
use crate::{Content, FightState};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSession {
    /// Excludes the rewards of `fight`.
    party: Party,
    encounter: IfPresent<EncounterId>,
    difficulty: Difficulty,
    seed: u64,
    #[serde(rename = "errand_marks")]
    campaign_injuries: Option<InjuriesByCharacter>,
    /// Event counts of the battles before `fight`.
    earlier_counts: EventCounts,
    /// `None` at party setup.
    #[serde(deserialize_with = "store::omit_fight_if_missing")]
    fight: Option<FightState>,
}

impl BattleSession {
    pub(super) fn serialize_state(&self) -> SerializedState {
        let party =
            self.fight.as_ref().map_or(&self.setup_screen.party, |fight| &fight.starting_party);
        let saved = SavedSession {
            party: party.clone(),
            encounter: IfPresent(Some(self.setup_screen.encounter)),
            difficulty: self.setup_screen.difficulty,
            seed: self.seed,
            campaign_injuries: self.setup_screen.campaign_injuries.clone(),
            earlier_counts: self.earlier_counts.clone(),
            fight: self.fight.as_ref().map(Fight::capture_state),
        };
        store::write(&self.content.database, &saved)
    }

    /// `bot`, or a human for `None`, controls the party regardless of who saved the session. If the
    /// encounter or one of its fighters is missing, the session opens at party setup.
    pub fn resume(
        content: Arc<Content>,
        serialized: &SerializedState,
        bot: Option<AiLevel>,
        omissions: &mut Omissions,
    ) -> Result<Self> {
        let SavedSession {
            party,
            encounter,
            difficulty,
            seed,
            campaign_injuries,
            earlier_counts,
            fight,
        } = store::read(&content.database, serialized, omissions)?;
        omissions.is_fight_omitted |= encounter.0.is_none();
        let encounter = encounter.0.map_or_else(|| content.find_encounter(None), Ok)?;
        let setup_screen =
            PartySetupScreen::new(content.clone(), party, encounter, difficulty, campaign_injuries);
        let mut session =
            Self { earlier_counts, ..Self::with_setup_screen(content, setup_screen, bot, seed) };
        if let Some(state) = fight {
            state.validate(&session.setup_screen.party)?;
            session.enter_fight(state);
            session.collect_rewards();
        } else if bot.is_some() {
            session.start_fight();
        }
        Ok(session)
    }
}
