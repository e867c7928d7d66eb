use std::path::Path;

use black_eye_content::{FileError, write_file};
use serde::Serialize;

use crate::session::EventCounts;
use black_eye_rules::Outcome;

/// The output of `--report`. Other programs depend on these keys.
#[derive(Clone, Serialize)]
pub struct Report {
    pub mode: &'static str,
    pub ticks: u64,
    pub outcome: Outcome,
    /// Hexadecimal, as JSON numbers cannot hold 64 bits.
    pub state_hash: String,
    pub events: EventCounts,
}

impl Report {
    /// Creates the report of a turn-based fight that was simulated without ticks.
    pub fn without_ticks(
        mode: &'static str,
        outcome: Outcome,
        state_hash: u64,
        events: EventCounts,
    ) -> Self {
        Self { mode, ticks: 0, outcome, state_hash: format!("{state_hash:016x}"), events }
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        let json =
            serde_json::to_string_pretty(self).map_err(|error| FileError::new(path, error))?;
        write_file(path, format!("{json}\n").as_bytes())
    }
}
