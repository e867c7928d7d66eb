//! Converts a command into an action, using the numbering shown on screen.

use black_eye_rules::duel::{
    Action, ActionError, FighterId, GearChange, Hand, OwnableId, Run, RunAction, RunPhase, Slot,
    Stance,
};
use black_eye_rules::turns::TurnBasedRules;

use super::command::{Command, Verb};
use super::gear;

/// `target` is the default target of an attack or a thrown item.
pub(super) fn to_run_action(
    run: &Run,
    command: &Command,
    target: Option<FighterId>,
) -> Result<RunAction, ActionError> {
    let (first, second) = (command.index_argument(0), command.index_argument(1));
    let target = second.map(FighterId::Enemy).or(target);
    let in_duel = |action| Ok(RunAction::Duel(action));
    match (command.verb, run.phase()) {
        (None, RunPhase::Duel(duel)) => {
            let attack = select_nth(duel.view(()).list_attacks(), first)?;
            in_duel(Action::Attack(attack, target.ok_or(ActionError::BadTarget)?))
        }
        (None, RunPhase::Doors(doors)) => select_nth(doors.iter().copied(), first)
            .map(RunAction::Enter)
            .or(Err(ActionError::NoDoor)),
        (Some(Verb::Block), _) => in_duel(Action::Stance(Stance::Block)),
        (Some(Verb::Dodge), _) => in_duel(Action::Stance(Stance::Dodge)),
        (Some(Verb::Counter), _) => in_duel(Action::Stance(Stance::Counter)),
        (Some(Verb::Breather), _) => in_duel(Action::Breather),
        (Some(Verb::Sheathe), _) => {
            in_duel(Action::Sheathe(select_nth([Hand::Main, Hand::Off], first.or(Some(0)))?))
        }
        (Some(Verb::Leave), _) => Ok(RunAction::Leave),
        (Some(Verb::Wield), phase) => {
            let hands = select_nth(gear::current_equipment(run).list_grips(run.database()), first)?;
            match phase {
                RunPhase::Duel(_) => in_duel(Action::Wield(hands)),
                _ => Ok(RunAction::Gear(GearChange::Hands(hands))),
            }
        }
        (Some(Verb::Use), phase) => {
            let (item, _) = select_nth(gear::list_items(run), first)?;
            match phase {
                RunPhase::Duel(_) => {
                    in_duel(Action::Item(item, target.filter(|_| run.database()[item].is_thrown())))
                }
                _ => Ok(RunAction::Use(item)),
            }
        }
        (Some(Verb::Wear), _) => {
            create_equip_change(run, select_nth(run.hero().iter_owned(), first)?, second)
                .map(RunAction::Gear)
        }
        (Some(Verb::Remove), _) => {
            create_unequip_change(run, select_nth(run.hero().iter_owned(), first)?)
                .map(RunAction::Gear)
        }
        _ => first.map(RunAction::Take).ok_or(ActionError::NotOffered),
    }
}

/// Returns the enemy at `index` if it is standing.
pub(super) fn find_standing_enemy(
    run: &Run,
    index: Option<usize>,
) -> Result<FighterId, ActionError> {
    let enemies = &run.duel().ok_or(ActionError::NoFight)?.state().enemies;
    select_nth(enemies, index)
        .ok()
        .filter(|it| it.is_standing())
        .map(|it| it.id)
        .ok_or(ActionError::BadTarget)
}

fn select_nth<T>(
    items: impl IntoIterator<Item = T>,
    index: Option<usize>,
) -> Result<T, ActionError> {
    index.and_then(|index| items.into_iter().nth(index)).ok_or(ActionError::NotOffered)
}

/// If `index` is `None`, uses a free slot, or else the first slot.
fn create_equip_change(
    run: &Run,
    ownable: OwnableId,
    index: Option<usize>,
) -> Result<GearChange, ActionError> {
    let hero = run.hero();
    match ownable {
        OwnableId::Weapon(weapon) => {
            let size = run.database()[weapon].size;
            let is_free = |slot: Slot| slot.fits(size) && hero.equipment().weapon(slot).is_none();
            let index = index.or(Slot::ALL.into_iter().rposition(is_free)).or(Some(0));
            Ok(GearChange::Weapon(select_nth(Slot::ALL, index)?, Some(weapon)))
        }
        OwnableId::Shield(shield) => Ok(GearChange::Shield(Some(shield))),
        OwnableId::Armour(armour) => Ok(GearChange::Armour(Some(armour))),
        OwnableId::Super(strike) => {
            let index = index.or(hero.tactics().iter().position(Option::is_none));
            Ok(GearChange::Tactic(index.unwrap_or(0), Some(strike)))
        }
        OwnableId::Item(_) => Err(ActionError::NotOffered),
    }
}

fn create_unequip_change(run: &Run, ownable: OwnableId) -> Result<GearChange, ActionError> {
    let (equipment, tactics) = (run.hero().equipment(), run.hero().tactics());
    let change = match ownable {
        OwnableId::Weapon(weapon) => {
            equipment.find_slot(weapon).map(|slot| GearChange::Weapon(slot, None))
        }
        OwnableId::Shield(shield) => {
            (equipment.shield == Some(shield)).then_some(GearChange::Shield(None))
        }
        OwnableId::Armour(armour) => {
            (equipment.armour == Some(armour)).then_some(GearChange::Armour(None))
        }
        OwnableId::Super(strike) => tactics
            .iter()
            .position(|&it| it == Some(strike))
            .map(|slot| GearChange::Tactic(slot, None)),
        OwnableId::Item(_) => None,
    };
    change.ok_or(ActionError::NoChange)
}
