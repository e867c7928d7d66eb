//! Player statistics of a skirmish, for the tutorial and advice.

use black_eye_common::session::{PlayerStat, PlayerStats};
use black_eye_rules::skirmish::{ContentDatabase, EndReason, Event, PublicState, Tile};

use crate::turn_input::is_basic_attack;

/// Hit chance, in percent.
const LONG_SHOT_THRESHOLD: u32 = 50;

/// `event` must be from a human's turn, and already applied to `state`.
pub(super) fn record_player_stats(
    stats: &mut PlayerStats,
    database: &ContentDatabase,
    state: &PublicState,
    event: &Event,
) {
    let actor = state.actor();
    match *event {
        Event::TurnEnded { .. } => stats.record([(PlayerStat::Turn, true)]),
        Event::Moved { .. } => stats
            .record([(PlayerStat::Move, true), (PlayerStat::FlagReached, actor.hex.is_at_flag())]),
        Event::Used { ability, .. } => {
            let ability = &database[ability];
            let is_high = state.map.get_tile(actor.hex) == Some(Tile::High);
            stats.record([
                (PlayerStat::Attack, ability.is_attack()),
                (PlayerStat::FromHighGround, ability.is_attack() && is_high),
                (PlayerStat::Skill, !is_basic_attack(ability)),
            ])
        }
        Event::Hit { target, chance, .. } | Event::Missed { target, chance, .. } => {
            let (is_ally, is_hit) =
                (state[target].side == actor.side, matches!(event, Event::Hit { .. }));
            stats.record([
                (PlayerStat::LongShot, !is_ally && chance < LONG_SHOT_THRESHOLD),
                (PlayerStat::FriendlyFire, is_ally && is_hit),
            ])
        }
        _ => {}
    }
}

/// Returns `stats` with the current conditions added. `shows_danger` is the overlay's toggle.
pub(crate) fn add_current_stats(
    stats: &PlayerStats,
    state: &PublicState,
    shows_danger: bool,
) -> PlayerStats {
    stats.with_states([
        (PlayerStat::ShowingReach, shows_danger),
        (
            PlayerStat::Outflagged,
            state.outcome.is_some_and(|outcome| outcome.cause == EndReason::Flag),
        ),
    ])
}
