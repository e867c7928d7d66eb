//! Tests of squad drinks.

use super::*;
use crate::test_assets::{DRINKS, round_trip};

fn create_skirmish_with_drinks(seed: u64) -> Skirmish {
    let setup = Setup { rings: 4, ..Setup::standard(&SHIPPED_CONTENT, seed) };
    assert_eq!(round_trip(&*SHIPPED_CONTENT, &setup), setup);
    let (mut skirmish, _) = Skirmish::new(&SHIPPED_CONTENT, &setup).expect("the setup is valid");
    let drinks = DRINKS.map(|key| {
        (SHIPPED_CONTENT.find_ability(key).expect("the key is in the shipped content"), 1)
    });
    skirmish.set_drinks(skirmish.side_to_act(), &drinks.into());
    skirmish
}

#[test]
fn drink_costs_action_is_shared_by_squad_and_cannot_be_undone() {
    let (mut skirmish, cider) = (
        create_skirmish_with_drinks(1),
        SHIPPED_CONTENT.find_ability("bog_cider").expect("the key is in the shipped content"),
    );
    let (side, before) = (skirmish.side_to_act(), skirmish.state().actor().clone());
    skirmish
        .apply_action(Action::Use(cider, TargetHexes::single(before.hex)))
        .expect("there is one");
    let after = skirmish.state().actor();
    assert_eq!(after.action_points, before.action_points - 1);
    assert!(after.current_stats().evasion > before.stats.evasion);
    assert!(after.current_stats().accuracy < before.stats.accuracy);
    assert_eq!(skirmish.apply_action(Action::Undo), Err(ActionError::NothingToUndo));
    for _ in &skirmish.state().turn_order.clone() {
        skirmish.apply_action(Action::EndTurn).expect("it can always be ended");
        let is_same_side = skirmish.side_to_act() == side;
        let error = if is_same_side { ActionError::NoCharges } else { ActionError::UnknownAbility };
        assert_eq!(skirmish.current_view().validate_ability(cider), Err(error));
    }
}

#[test]
fn ai_uses_ale_only_when_damaged() {
    let (ale, mut use_count) =
        (SHIPPED_CONTENT.find_ability("abbey_ale").expect("the key is in the shipped content"), 0);
    for seed in 0..4 {
        let mut skirmish = create_skirmish_with_drinks(seed);
        let mut agents = [0, 1].map(|side| AiAgent::new(AiLevel::Normal, seed + side));
        while skirmish.outcome().is_none() {
            let (view, actor) = (skirmish.current_view(), skirmish.state().actor());
            let action = agents[view.side as usize].choose_action(view).action;
            assert_eq!(round_trip(&*SHIPPED_CONTENT, &action), action);
            if matches!(action, Action::Use(used, _) if used == ale) {
                assert!(actor.stats.health - actor.health >= 6, "{actor:?}");
                use_count += 1;
            }
            skirmish.apply_action(action).expect("it is legal");
        }
    }
    assert!(use_count > 0);
}
