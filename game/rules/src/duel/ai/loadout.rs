//! Chooses gear for a duel.

use std::cmp::Reverse;

use super::{find_min_cost, planner};
use crate::duel::{
    ArmourId, AttackId, ContentDatabase, Duel, EnemyId, GearChange, Hands, Hero, OffHand,
    OwnableId, Slot, WeaponId,
};
use crate::turns::TurnBasedRules;

/// Simulated duels per weapon. Each starts at different steps of the enemies' patterns.
const TRIAL_COUNT: u64 = 3;

pub(super) fn find_best_loadout(
    database: &ContentDatabase,
    hero: &Hero,
    enemies: &[EnemyId],
    search_depth: usize,
) -> Vec<GearChange> {
    let weapons = hero.iter_owned().filter_map(|ownable| {
        let OwnableId::Weapon(weapon) = ownable else { return None };
        let mut armed = hero.clone();
        let changes = equip_weapon(database, &mut armed, weapon);
        let duels =
            (0..TRIAL_COUNT).filter_map(|seed| Duel::new(database, &armed, enemies, seed).ok());
        let rounds = duels.map(|duel| duel.view(())).map(|view| {
            view.state
                .enemies
                .iter()
                .map(|it| planner::estimate_rounds_to_defeat(&view, it, search_depth))
                .sum::<f32>()
        });
        Some((changes, rounds.sum()))
    });
    let mut changes = find_min_cost(weapons).map(|(changes, _)| changes).unwrap_or_default();
    let armour = find_best_armour(database, hero, enemies);
    changes.extend((armour != hero.equipment.armour).then_some(GearChange::Armour(armour)));
    changes
}

/// Equips an owned `weapon`, the best shield if a hand is free, and the strongest usable super
/// strikes. Returns the changes made.
pub(in crate::duel) fn equip_weapon(
    database: &ContentDatabase,
    hero: &mut Hero,
    weapon: WeaponId,
) -> Vec<GearChange> {
    let mut changes = Vec::new();
    let mut try_change = |hero: &mut Hero, change| {
        let before = hero.clone();
        if hero.apply_gear_change(database, change).is_ok() && *hero != before {
            changes.push(change);
        }
    };
    let slot = hero.equipment.find_slot(weapon).unwrap_or(Slot::Back);
    try_change(hero, GearChange::Weapon(slot, Some(weapon)));
    let shields = hero
        .iter_owned()
        .filter_map(|it| if let OwnableId::Shield(id) = it { Some(id) } else { None });
    let shield = shields.max_by_key(|&shield| database[shield].value);
    try_change(hero, GearChange::Shield(shield));
    let off = shield.filter(|_| !database[weapon].two_handed).map(|_| OffHand::Shield);
    try_change(hero, GearChange::Hands(Hands { main: Some(slot), off }));

    let mut strikes: Vec<_> = hero.iter_super_strikes().collect();
    strikes
        .retain(|&strike| hero.equipment.meets_requirement(database, database[strike].requirement));
    strikes.sort_by_key(|&strike| Reverse(database[strike].damage_multiplier));
    for (slot, &strike) in (0..hero.tactics.len()).zip(strikes.iter().cycle()) {
        try_change(hero, GearChange::Tactic(slot, Some(strike)));
    }
    changes
}

/// Returns the armour that minimizes the enemies' unmultiplied damage. No armour wins ties, because
/// of its bonus.
fn find_best_armour(
    database: &ContentDatabase,
    hero: &Hero,
    enemies: &[EnemyId],
) -> Option<ArmourId> {
    let armours = hero
        .iter_owned()
        .filter_map(|it| if let OwnableId::Armour(id) = it { Some(id) } else { None });
    let damage_by_armour = [None].into_iter().chain(armours.map(Some)).filter_map(|armour| {
        let mut equipped_hero = hero.clone();
        equipped_hero.equipment.armour = armour;
        let duel = Duel::new(database, &equipped_hero, enemies, 0).ok()?;
        let state = duel.state();
        let damage_by_enemy = state.enemies.iter().map(|enemy| {
            let attacks: Vec<AttackId> = enemy.list_attacks(database);
            let powers = attacks.iter().map(|&attack| enemy.compute_attack_power(database, attack));
            let net_damage = powers.map(|it| {
                it.base
                    .saturating_add_signed(state.hero.get_damage_modifier(database, it.damage_type))
            });
            net_damage.sum::<u32>() as f32 / attacks.len() as f32
        });
        Some((armour, damage_by_enemy.sum()))
    });
    find_min_cost(damage_by_armour).and_then(|(armour, _)| armour)
}
