//! Property tests over the shipped content and arbitrary legal actions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Far exceeds the length of any battle.
const MAX_ACTIONS: usize = 5000;

#[derive(Clone, Copy, Debug)]
struct GameParams {
    encounter: EncounterId,
    companion_count: usize,
    seed: u64,
}

fn generate_games() -> impl Strategy<Value = GameParams> {
    let encounters: Vec<_> = SHIPPED_CONTENT.encounters().map(|(id, _)| id).collect();
    (prop::sample::select(encounters), 0..Party::MAX_SIZE, any::<u64>()).prop_map(
        |(encounter, companion_count, seed)| GameParams { encounter, companion_count, seed },
    )
}

impl GameParams {
    fn start(self) -> (Battle, Vec<Event>) {
        let mut party = Party::for_encounter(&SHIPPED_CONTENT, self.encounter);
        party.line_up.truncate(1 + self.companion_count);
        Battle::new(&SHIPPED_CONTENT, &party, self.encounter, self.seed)
    }

    /// Calls `check` for each action with the battle before it, the action, its events and the
    /// battle after it.
    fn play(self, mut check: impl FnMut(&Battle, Action, &[Event], &Battle)) -> Battle {
        let (mut battle, _) = self.start();
        // Some games use the easy AI, to reach team attacks and boss phases that random play seldom
        // does.
        let ai_level = if self.seed.is_multiple_of(4) { AiLevel::Easy } else { AiLevel::Random };
        let mut agents = [ai_level, AiLevel::Random].map(|it| AiAgent::new(it, self.seed));
        for _ in 0..MAX_ACTIONS {
            if battle.outcome().is_some() {
                return battle;
            }
            let (before, side) = (battle.clone(), battle.side_to_act());
            let action = agents[side as usize].choose_action(&battle.view(side));
            let events = battle.apply_action(action).expect("a legal action is accepted");
            check(&before, action, &events, &battle);
        }
        panic!("the battle did not end within the action limit");
    }
}

/// Includes illegal actions.
fn list_all_actions(state: &PublicState) -> Vec<Action> {
    let targets = state.fighters.iter().map(|fighter| fighter.id);
    let mut actions = vec![Action::Guard, Action::Escape, Action::TeamAttack, Action::Decline];
    actions.extend(SHIPPED_CONTENT.crystals().map(|(id, _)| Action::SwapCrystal(id)));
    for target in targets.chain([FighterId { side: Side::Enemy, index: 6 }]).map(Some).chain([None])
    {
        actions.extend(target.map(Action::Attack));
        actions.extend(SHIPPED_CONTENT.skills().map(|(id, _)| Action::Skill(id, target)));
        actions.extend(SHIPPED_CONTENT.items().map(|(id, _)| Action::Item(id, target)));
    }
    actions
}

fn matches_forecast(forecast: &TargetForecast, before: &PublicState, event: &Event) -> bool {
    let (target_id, fighter) = (forecast.target, &before[forecast.target]);
    match (forecast.change, event) {
        (_, &Event::Missed { target, .. } | &Event::EffectDodged { target, .. }) => {
            target == target_id && forecast.chance() < 100.0
        }
        (Change::Damage(hit), &Event::Damaged { target, amount, affinity, critical, .. }) => {
            let predicted = if critical { hit.critical_amount } else { hit.amount };
            let was_affinity_hidden = hit.affinity.is_none() && affinity != Affinity::Normal;
            target == target_id
                && (was_affinity_hidden || amount == predicted)
                && hit.critical_chance >= f64::from(critical)
        }
        (Change::Heal(predicted), &Event::Healed { target, amount, .. })
        | (Change::Revive(predicted), &Event::Revived { target, health: amount }) => {
            (target, amount) == (target_id, predicted)
        }
        (Change::Recharge(predicted), &Event::ChargeChanged { who, by, .. }) => {
            (who, by) == (target_id, predicted.cast_signed())
        }
        (Change::Fervour(predicted), &Event::GaugeChanged { who, by, .. }) => {
            (who, by) == (target_id, predicted)
        }
        (Change::Effect(predicted), &Event::EffectApplied { target, effect, .. }) => {
            (target, effect) == (target_id, predicted)
        }
        (Change::Cure, &Event::EffectEnded { target, .. }) => target == target_id,
        (Change::Cure, _) => fighter.effects.iter().all(|(effect, _)| !effect.is_negative()),
        (change, _) => matches!(change, Change::Recharge(0) | Change::Fervour(0)),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn battle_terminates_with_bars_in_range(game in generate_games()) {
        game.play(|_, _, _, after| {
            for fighter in &after.state.fighters {
                assert!(fighter.health.current <= fighter.health.max);
                assert!(fighter.charge.current <= fighter.charge.max && fighter.gauge <= MAX_GAUGE);
                assert!(fighter.effects.iter().filter(|(it, _)| it.is_ailment()).count() <= 1);
            }
            let actor = after.state.actor();
            let is_helpless = actor.is_dead() || actor.down || actor.effects.is_incapacitated();
            assert!(after.outcome().is_some() || !is_helpless);
        });
    }

    #[test]
    fn illegal_actions_are_rejected_and_change_nothing(game in generate_games()) {
        let mut part = 0;
        game.play(|_, _, _, after| {
            let (view, mut battle) = (after.view(after.side_to_act()), after.clone());
            let legal = view.list_legal_actions();
            // Checks a different subset each time, because there are hundreds of actions.
            part = (part + 1) % 20;
            for action in list_all_actions(&view.state).into_iter().skip(part).step_by(20) {
                assert_eq!(view.validate_action(action).is_ok(), legal.contains(&action), "{action:?}");
                if let Err(error) = view.forecast(&action) {
                    assert_eq!(battle.apply_action(action), Err(error));
                }
            }
            assert_eq!(battle.compute_hash(), after.compute_hash());
        });
    }

    #[test]
    fn outcome_matches_forecast(game in generate_games()) {
        game.play(|before, action, events, _| {
            let view = before.view(before.side_to_act());
            for forecast in view.forecast(&action).expect("it is legal").targets {
                let mut action_events = events.iter().take_while(|event| event.name() != "turn_began");
                assert!(action_events.any(|event| matches_forecast(&forecast, &view.state, event)), "{forecast:?}");
            }
        });
    }

    #[test]
    fn events_reproduce_state(game in generate_games()) {
        let (battle, opening) = game.start();
        let mut shown = battle.view(Side::Party).state;
        opening.iter().for_each(|event| shown.apply(event));
        game.play(|_, _, events, after| {
            events.iter().for_each(|event| shown.apply(event));
            assert_eq!(shown, after.view(Side::Party).state);
        });
    }

    #[test]
    fn revealed_affinities_match_content(game in generate_games()) {
        for fighter in &game.play(|_, _, _, _| {}).state.fighters {
            let truth = fighter.get_true_affinities(&SHIPPED_CONTENT);
            assert!(fighter.affinities.iter().all(|(of, is)| is.is_none() || is == truth[of]));
        }
    }

    #[test]
    fn battle_is_determined_by_seed(game in generate_games()) {
        let other = GameParams { seed: game.seed ^ 1, ..game };
        let [once, again, other] = [game, game, other].map(|it| it.play(|_, _, _, _| {}).compute_hash());
        assert!(once == again && once != other);
    }
}
