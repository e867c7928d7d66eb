//! Defensive AI decisions. Costs are in points of damage to the hero.

use super::find_min_cost;
use crate::duel::{
    Action, AttackId, BarKind, Color, Event, Fighter, Stance, StatusGain, StatusKind, Strike,
    Threat, View,
};
use crate::turns::View as _;

/// The result is independent of the current stance, so one change per round suffices.
pub(super) fn find_best_stance(view: &View) -> Stance {
    let costs = Stance::ALL.map(|stance| {
        (
            stance,
            view.predict_threats(stance)
                .attacks
                .iter()
                .map(|threat| compute_expected_cost(view, threat))
                .sum(),
        )
    });
    find_min_cost(costs).map_or(Stance::Block, |(stance, _)| stance)
}

/// Returns an item or a breather if a bar is about to empty and `planned` does not end the duel.
pub(super) fn find_recovery_action(view: &View, planned: Action) -> Option<Action> {
    let (hero, database) = (&view.state.hero, &view.database);
    let incoming_damage =
        view.predict_threats_after(planned, hero.stance).ok()?.sum_worst_case_damage();
    let (bars, margin_rounds) = (hero.bars?, database.rules().ai_config.safety_margin_rounds);
    let is_critical =
        |&kind: &BarKind| bars[kind].current as f32 <= incoming_damage[kind] as f32 * margin_rounds;
    let recovery_actions = BarKind::ALL.into_iter().filter(is_critical).flat_map(|kind| {
        let items = view.state.items.keys().map(|&item| Action::Item(item, None));
        items.chain([Action::Breather]).filter_map(move |action| {
            let restored = view.forecast(&action).ok()?.events.iter().find_map(|event| {
                if let Event::Restored { amounts, .. } = event { Some(amounts[kind]) } else { None }
            })?;
            // Skips a recovery that one round of hits would undo: it only delays defeat.
            (restored > incoming_damage[kind] * 3 / 2).then_some((action, restored))
        })
    });
    recovery_actions.max_by_key(|&(_, restored)| restored).map(|(action, _)| action)
}

fn compute_expected_cost(view: &View, threat: &Threat) -> f32 {
    let cost = |strike: &Strike| {
        let defeat_penalty = if strike.defeat.is_some() { f32::from(u16::MAX) } else { 0.0 };
        defeat_penalty
            + strike.damage() as f32
            + strike.status_gain.map_or(0.0, |gain| compute_status_cost(view, gain))
    };
    let hidden_cost =
        threat.alternatives.iter().map(cost).sum::<f32>() / threat.alternatives.len().max(1) as f32;
    let feint_chance =
        view.state[threat.who].get_behavior(&view.database).feint_chance as f32 / 100.0;
    threat.shown.map_or(hidden_cost, |shown| {
        cost(&shown) * (1.0 - feint_chance) + hidden_cost * feint_chance
    })
}

fn compute_status_cost(view: &View, StatusGain { who, status, rounds }: StatusGain) -> f32 {
    let (state, color) = (&view.state, status.color());
    let sum_enemy_damage = |colors: &[Color]| {
        state
            .iter_standing_enemies()
            .map(|enemy| estimate_damage_per_round(view, enemy, colors))
            .sum::<f32>()
    };
    let cost_per_round = match status.kind() {
        StatusKind::DealsDouble => estimate_damage_per_round(view, &state[who], &[color]),
        StatusKind::TakesDouble => sum_enemy_damage(&[color]),
        StatusKind::DealsHalf | StatusKind::TakesHalf => {
            let main = state.hero.equipment.main_weapon().map(|weapon| &view.database[weapon]);
            let weakens_hero = main.is_none_or(|it| it.attacks.iter().any(|it| it.color == color));
            let fraction =
                if weakens_hero { view.database.rules().ai_config.halved_damage_cost } else { 0.0 };
            sum_enemy_damage(&Color::ALL) * fraction
        }
    };
    cost_per_round
        * f32::from(
            rounds.saturating_add(1).saturating_sub(state[who].statuses.rounds(status)).min(rounds),
        )
}

/// Returns the mean base damage of the ordinary attacks, counting those outside `colors` as 0.
fn estimate_damage_per_round(view: &View, enemy: &Fighter, colors: &[Color]) -> f32 {
    let mut attacks = enemy.list_attacks(&view.database);
    attacks.retain(|attack| !matches!(attack, AttackId::Super(_)));
    let counted =
        attacks.iter().filter(|&&it| colors.contains(&view.database.get_attack_color(it)));
    counted.map(|&it| enemy.compute_attack_power(&view.database, it).base as f32).sum::<f32>()
        / attacks.len() as f32
}
