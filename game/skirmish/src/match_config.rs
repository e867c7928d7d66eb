use std::collections::BTreeMap;

use anyhow::Result;
use black_eye_rules::skirmish::{AbilityId, ContentDatabase, Event, Setup, Side, Skirmish};
use black_eye_rules::{Difficulty, store};
use serde::{Deserialize, Serialize};

use super::{Content, ControllerKind};

/// All options selected before a skirmish. Its setup has been validated.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchConfig {
    pub(super) setup: Setup,
    #[serde(rename = "captains")]
    pub(super) controllers: [ControllerKind; 2],
    /// Carried by the western squad.
    #[serde(deserialize_with = "store::skip_missing_entries")]
    pub(super) drinks: BTreeMap<AbilityId, u32>,
}

impl MatchConfig {
    pub fn new(content: &Content, setup: Setup, controllers: [ControllerKind; 2]) -> Result<Self> {
        setup.validate(&content.database)?;
        Ok(Self { setup, controllers, drinks: BTreeMap::new() })
    }

    pub(super) fn with_drinks(
        self,
        content: &Content,
        drinks: &BTreeMap<String, u32>,
    ) -> Result<Self> {
        let drinks = drinks.iter().map(|(key, &count)| Ok((content.find_drink(key)?, count)));
        Ok(Self { drinks: drinks.collect::<Result<_>>()?, ..self })
    }

    /// Applies to every AI-controlled side.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        let ai_controllers =
            self.controllers.iter_mut().filter(|controller| **controller != ControllerKind::Person);
        for controller in ai_controllers {
            *controller = difficulty.into();
        }
    }

    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        Self { setup: Setup { seed, ..self.setup.clone() }, ..self.clone() }
    }

    pub(super) fn create_skirmish(&self, database: &ContentDatabase) -> (Skirmish, Vec<Event>) {
        let (mut skirmish, opening_events) =
            Skirmish::new(database, &self.setup).expect("the setup has been validated");
        skirmish.set_drinks(Side::West, &self.drinks);
        (skirmish, opening_events)
    }
}
