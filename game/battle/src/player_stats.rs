//! Player statistics of a battle, for the tutorial and advice.

use black_eye_common::session::{PlayerStat, PlayerStats};
use black_eye_rules::battle::{
    Action, Affinity, ContentDatabase, Event, Fighter, PublicState, Side, SkillEffect, View,
};

/// Health fraction below which a member needs healing.
const LOW_HEALTH_FRACTION: f64 = 0.4;

/// `event` must already be applied to `state`.
pub fn record_player_stats(
    stats: &mut PlayerStats,
    database: &ContentDatabase,
    state: &PublicState,
    event: &Event,
) {
    match *event {
        _ if state.turn.who.side != Side::Party => {}
        Event::Acted { action, .. } => stats.record([
            (PlayerStat::Turn, !matches!(action, Action::SwapCrystal(_))),
            (PlayerStat::Attack, matches!(action, Action::Attack(_))),
            (PlayerStat::Skill, matches!(action, Action::Skill(..))),
            (PlayerStat::Item, matches!(action, Action::Item(..))),
            (PlayerStat::Healing, is_healing(database, action)),
            (PlayerStat::Guard, action == Action::Guard),
            (PlayerStat::CrystalSwap, matches!(action, Action::SwapCrystal(_))),
            (PlayerStat::TeamAttack, action == Action::TeamAttack),
        ]),
        Event::Damaged { affinity, .. } => stats.record([
            (PlayerStat::WeaknessHit, affinity == Affinity::Weak),
            (PlayerStat::Resisted, affinity == Affinity::Resistant),
        ]),
        _ => {}
    }
}

fn is_healing(database: &ContentDatabase, action: Action) -> bool {
    let skill_effect = match action {
        Action::Skill(skill, _) => database[skill].effect,
        Action::Item(item, _) => database[item].effect,
        _ => return false,
    };
    matches!(
        skill_effect,
        SkillEffect::Heal { .. } | SkillEffect::Restore { .. } | SkillEffect::Revive { .. }
    )
}

/// Returns `stats` with the current conditions added. `input_view` is the party's view while the
/// battle waits for the player.
pub(crate) fn add_current_stats(
    stats: &PlayerStats,
    input_view: Option<&View>,
    is_analysing: bool,
) -> PlayerStats {
    let check_view = |predicate: fn(&View) -> bool| input_view.is_some_and(predicate);
    stats.with_states([
        (PlayerStat::Analysing, is_analysing),
        (
            PlayerStat::Hurt,
            check_view(|view| view.state.iter_living(Side::Party).any(has_low_health)),
        ),
        (PlayerStat::TeamAttackOffered, check_view(|view| view.state.turn.team_attack_offered)),
        (PlayerStat::CrystalAtHand, check_view(can_swap)),
    ])
}

fn has_low_health(member: &Fighter) -> bool {
    member.health.fraction() < LOW_HEALTH_FRACTION
}

fn can_swap(view: &View) -> bool {
    view.crystals.iter().any(|&crystal| view.validate_action(Action::SwapCrystal(crystal)).is_ok())
}
