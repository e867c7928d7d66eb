//! Saved presentation state of a turn-based fight that the rules do not hold: wounds, stains and
//! the log.

use black_eye_common::ui::CombatLog;
use black_eye_core::blood::Stain;
use black_eye_core::body::Injuries;
use serde::{Deserialize, Serialize};

use super::Sequencer;

#[derive(Serialize, Deserialize)]
pub struct PresentationSnapshot {
    /// One per character, in fighter ID order.
    #[serde(rename = "marks")]
    pub injuries: Vec<Injuries>,
    stains: Vec<Stain>,
    log: Vec<String>,
}

impl PresentationSnapshot {
    pub fn capture<Id: Copy + Ord, Event>(
        sequencer: &Sequencer<Id, Event>,
        log: &CombatLog,
    ) -> Self {
        Self {
            injuries: sequencer.iter_ids().map(|id| sequencer[id].capture_injuries()).collect(),
            stains: sequencer.effects.stains.records().collect(),
            log: log.lines().map(str::to_owned).collect(),
        }
    }

    /// Restores wounds and stains on a new `sequencer`, whose characters must already have their
    /// idle motions.
    pub(crate) fn apply_to<Id: Copy + Ord, Event>(&self, sequencer: &mut Sequencer<Id, Event>) {
        sequencer.skip_transitions();
        for (id, injuries) in Vec::from_iter(sequencer.iter_ids()).into_iter().zip(&self.injuries) {
            sequencer[id].apply_injuries(injuries);
        }
        for &stain in &self.stains {
            sequencer.effects.stains.restore_record(stain);
        }
    }

    pub fn create_log(&self) -> CombatLog {
        let mut log = CombatLog::default();
        log.append(self.log.iter().cloned());
        log
    }
}
