//! Player statistics of a duel, for the tutorial and advice.

use black_eye_common::session::{PlayerStat, PlayerStats};
use black_eye_rules::duel::{Event, Fighter, FighterId, Matchup, PublicState};

use super::sequence_builder::is_eightfold;

fn is_pawn(fighter: &Fighter) -> bool {
    fighter.bars.is_none()
}

/// `event` must already be applied to `state`.
pub(crate) fn record_player_stats(stats: &mut PlayerStats, state: &PublicState, event: &Event) {
    const HERO: FighterId = FighterId::Hero;

    match event {
        Event::Struck(strike) if strike.attacker == HERO => stats.record([
            (PlayerStat::Match, strike.hit.matchup() == Matchup::Match),
            (PlayerStat::Bonus, strike.hit.get_status_outcome() == Some(Matchup::Bonus)),
            (PlayerStat::Penalty, strike.hit.get_status_outcome() == Some(Matchup::Penalty)),
            (PlayerStat::Eightfold, is_eightfold(strike)),
            (PlayerStat::PawnKilled, strike.defeat.is_some() && is_pawn(&state[strike.target])),
        ]),
        Event::Struck(strike) => {
            stats.record([(PlayerStat::DoubleTaken, strike.hit.matchup() == Matchup::Match)])
        }
        _ => stats.record([
            (PlayerStat::Turn, matches!(event, Event::RoundBegan { .. })),
            (PlayerStat::Attack, matches!(event, Event::Attacked { who: HERO, .. })),
            (PlayerStat::StanceChange, matches!(event, Event::StanceChanged { .. })),
            (PlayerStat::Breather, matches!(event, Event::BreatherTaken { who: HERO })),
            (PlayerStat::Item, matches!(event, Event::ItemUsed { .. })),
        ]),
    }
}

/// Returns `stats` with the current conditions added. `target` is the selected enemy.
pub(crate) fn add_current_stats(
    stats: &PlayerStats,
    state: &PublicState,
    target: FighterId,
) -> PlayerStats {
    let enemies = || state.iter_standing_enemies();
    stats.with_states([
        (PlayerStat::Penalised, state.hero.statuses.iter_penalties().next().is_some()),
        (PlayerStat::FacingPawn, enemies().any(is_pawn)),
        (PlayerStat::Outnumbered, enemies().count() > 1),
        (PlayerStat::Retargeted, enemies().skip(1).any(|enemy| enemy.id == target)),
        (PlayerStat::ItemAtHand, !state.items.is_empty()),
    ])
}
