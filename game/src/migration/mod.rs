//! Converts the state in a version 1 save to the current format.
//!
//! Version 1 stored a fight as its start and its actions. They are replayed here with the rules data
//! of that version, which is frozen in `version-1/`, so later tuning cannot change the result. Any
//! new rule must therefore be enabled by a data field, and disabled when that field is absent.

mod action_log;
mod battle;
mod duel;
mod rule_sets;
mod skirmish;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use black_eye_common::session::{FightKind, SerializedState};
use black_eye_rules::store::Omissions;
use serde_json::json;

pub(crate) struct Migration<'a> {
    /// The mods in use. A version 1 save does not record its mods.
    mod_paths: &'a [PathBuf],
    pub omissions: Omissions,
    /// Whether a fight was rebuilt with rules data that does not reproduce its checksums.
    pub is_approximate: bool,
}

impl<'a> Migration<'a> {
    pub(crate) fn new(mod_paths: &'a [PathBuf]) -> Self {
        Self { mod_paths, omissions: Omissions::default(), is_approximate: false }
    }

    /// The state of an unknown `mode` is returned unchanged.
    pub(crate) fn convert_state(
        &mut self,
        mode: &str,
        state: SerializedState,
    ) -> Result<SerializedState> {
        match mode {
            black_eye_campaign::MODE => self.convert_campaign(state),
            "battle" => self.convert_battle(&state),
            "skirmish" => self.convert_skirmish(&state),
            "duel" => self.convert_duel(&state),
            _ => Ok(state),
        }
    }

    fn convert_campaign(&mut self, mut state: SerializedState) -> Result<SerializedState> {
        let fields = state.as_object_mut().context("`state` is not an object")?;
        fields.insert("counts".to_owned(), json!({}));
        let Some(SerializedState::Object(active_encounter)) = fields.get_mut("outing") else {
            return Ok(state);
        };
        let fight = active_encounter.get("fight").context("`outing` has no `fight`")?;
        ensure!(fight.is_object(), "`fight` is not an object");
        // The fight's kind can only be inferred from its fields.
        let (kind, fight) = if fight.get("venue").is_some() {
            (FightKind::Duel, self.convert_duel(fight)?)
        } else if fight.get("pending").is_some() {
            (FightKind::Skirmish, self.convert_skirmish(fight)?)
        } else {
            (FightKind::Battle, self.convert_battle(fight)?)
        };
        active_encounter.extend([("kind".to_owned(), json!(kind)), ("fight".to_owned(), fight)]);
        Ok(state)
    }
}
