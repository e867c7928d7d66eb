//! Totals for the report, the results screen and the tutorial.

use black_eye_common::session::{EventCounts, PlayerStats};
use black_eye_rules::skirmish::{ContentDatabase, Event, PublicState};
use serde::{Deserialize, Serialize};

use super::player_stats::record_player_stats;

/// Accumulated from the events that have been presented.
#[derive(Clone)]
pub struct FightStatistics {
    pub player_stats: PlayerStats,
    /// Damage dealt to enemies, indexed by unit.
    pub damage_dealt: Vec<u32>,
}

impl FightStatistics {
    pub(super) fn new(unit_count: usize) -> Self {
        Self { player_stats: PlayerStats::default(), damage_dealt: vec![0; unit_count] }
    }

    /// `event` must already be applied to `state`. `is_by_human` is whether a human controls the
    /// acting unit.
    pub fn record_event(
        &mut self,
        database: &ContentDatabase,
        state: &PublicState,
        event: &Event,
        is_by_human: bool,
    ) {
        if is_by_human {
            record_player_stats(&mut self.player_stats, database, state, event);
        }
        if let Event::Damaged { target, amount, .. } = *event
            && state[target].side != state.actor().side
        {
            let damage_dealt = &mut self.damage_dealt[state.turn.0];
            *damage_dealt = damage_dealt.saturating_add(amount);
        }
    }
}

/// The serialized form of [`FightStatistics`], which also holds the controller's event counts.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStatistics {
    #[serde(rename = "counts")]
    event_counts: EventCounts,
    player_stats: PlayerStats,
    #[serde(rename = "harm_done")]
    pub damage_dealt: Vec<u32>,
}

impl SavedStatistics {
    pub fn from_parts(event_counts: EventCounts, statistics: FightStatistics) -> Self {
        Self {
            event_counts,
            player_stats: statistics.player_stats,
            damage_dealt: statistics.damage_dealt,
        }
    }

    pub fn into_parts(self) -> (EventCounts, FightStatistics) {
        let Self { event_counts, player_stats, damage_dealt } = self;
        (event_counts, FightStatistics { player_stats, damage_dealt })
    }
}
