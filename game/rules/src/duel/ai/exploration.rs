//! Chooses rooms and rewards in the dungeon. Scores are roughly in points of Health.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::find_min_cost;
use crate::duel::{
    Amounts, BarKind, Choice, EnemyId, Hero, HeroEffect, OwnableId, PerBar, Rest, RoomId, RoomKind,
    Run, RunAction, RunPhase,
};

/// Search depth, in map rows, for choosing a room.
const LOOKAHEAD_ROWS: usize = 3;

/// The fields are documented in `assets/duel/rules.ron`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ExplorationWeights {
    point: PerBar<f32>,
    #[serde(rename = "longer_bar")]
    bar_extension: f32,
    rooms: BTreeMap<RoomKind, f32>,
    item: f32,
    gear: f32,
    super_strike: f32,
    status_round: f32,
    unarmed: f32,
    tactic_slot: f32,
}

/// Chooses an action outside a duel. Does not consider gear changes.
pub(super) fn choose_next_action(run: &Run) -> RunAction {
    let costs = run.list_progress_actions().into_iter().map(|action| {
        let score = match (action, run.phase()) {
            (RunAction::Enter(room), _) => evaluate_path(run, room, LOOKAHEAD_ROWS),
            (RunAction::Take(index), RunPhase::Offer(offer)) => {
                evaluate_choice(run, &offer.choices[index])
            }
            _ => 0.0,
        };
        (action, -score)
    });
    let (best, _) = find_min_cost(costs).expect("the run is not over");
    get_room_enemies(run, best).and_then(|_| find_restorative_item(run)).unwrap_or(best)
}

/// Returns the enemies of the room that `action` enters, if any.
pub(super) fn get_room_enemies(run: &Run, action: RunAction) -> Option<&[EnemyId]> {
    let RunAction::Enter(room) = action else { return None };
    Some(&run.database()[run.map()[room].encounter?].enemies)
}

/// Finds an item whose restoration would not be wasted. Items cost no turn outside a duel.
fn find_restorative_item(run: &Run) -> Option<RunAction> {
    let mut items = run.hero().iter_items().map(|(id, _)| (id, &run.database()[id]));
    let (item, _) = items.find(|(_, item)| {
        let fits = |(kind, amount)| compute_missing_points(run.hero())[kind] >= amount;
        !item.restores.is_zero() && item.restores.iter().take(1).all(fits)
    })?;
    Some(RunAction::Use(item))
}

fn evaluate_path(run: &Run, room: RoomId, rows: usize) -> f32 {
    let room = &run.map()[room];
    let room_score = match room.kind {
        RoomKind::ShortRest => evaluate_hero_effect(run, HeroEffect::Rest(Rest::Short)),
        RoomKind::LongRest => evaluate_hero_effect(run, HeroEffect::Rest(Rest::Long)),
        kind => run
            .database()
            .rules()
            .ai_config
            .exploration_weights
            .rooms
            .get(&kind)
            .copied()
            .unwrap_or(0.0),
    };
    let next_scores =
        room.doors.iter().filter(|_| rows > 1).map(|&next| evaluate_path(run, next, rows - 1));
    room_score + next_scores.reduce(f32::max).unwrap_or(0.0)
}

fn evaluate_choice(run: &Run, choice: &Choice) -> f32 {
    let score_effects = |hero_effects: &[HeroEffect]| {
        hero_effects.iter().map(|&hero_effect| evaluate_hero_effect(run, hero_effect)).sum::<f32>()
    };
    choice.chance_outcome.as_ref().map_or(score_effects(&choice.effects), |chance_outcome| {
        let chance = chance_outcome.chance as f32 / 100.0;
        score_effects(&choice.effects) * chance
            + score_effects(&chance_outcome.otherwise) * (1.0 - chance)
    })
}

fn evaluate_hero_effect(run: &Run, hero_effect: HeroEffect) -> f32 {
    let (database, hero) = (run.database(), run.hero());
    let weights = &database.rules().ai_config.exploration_weights;
    let score_amounts = |bar_amounts: Amounts| {
        bar_amounts.iter().map(|(kind, amount)| amount as f32 * weights.point[kind]).sum::<f32>()
    };
    // Each additional weapon, armour or super strike of a kind has diminishing value.
    let discount = |score: f32, ownable: OwnableId| {
        let is_same_kind =
            |other: &OwnableId| std::mem::discriminant(other) == std::mem::discriminant(&ownable);
        score / (1 + hero.iter_owned().filter(is_same_kind).count()) as f32
    };
    match hero_effect {
        _ if !hero.can_receive(database, hero_effect) => 0.0,
        HeroEffect::Get(OwnableId::Item(item)) => {
            weights.item + score_amounts(database[item].restores)
        }
        HeroEffect::Get(ownable @ OwnableId::Super(_)) => discount(weights.super_strike, ownable),
        HeroEffect::Get(gear) => discount(weights.gear, gear),
        HeroEffect::ExtendBar(kind, amount) => {
            weights.bar_extension * weights.point[kind] * amount as f32
        }
        HeroEffect::BonusRounds(amount) | HeroEffect::PenaltyRounds(amount) => {
            weights.status_round * f32::from(amount)
        }
        HeroEffect::Unarmed(amount) => weights.unarmed * amount as f32,
        HeroEffect::TacticSlot => weights.tactic_slot,
        HeroEffect::Restore(amounts) => score_amounts(hero.bars.clamp_restoration(amounts)),
        HeroEffect::Hurt(amounts) => -score_amounts(amounts),
        HeroEffect::Rest(Rest::Short) => {
            score_amounts(Amounts { health: 0, ..compute_missing_points(hero) })
        }
        HeroEffect::Rest(Rest::Long) => score_amounts(compute_missing_points(hero)),
    }
}

fn compute_missing_points(hero: &Hero) -> Amounts {
    Amounts::from_fn(|kind: BarKind| hero.bars[kind].normal.saturating_sub(hero.bars[kind].current))
}
