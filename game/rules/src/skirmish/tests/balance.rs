//! Coarse balance checks. `black-eye-tools simulate skirmish` gives precise measurements.

use super::*;

fn run_report(game_count: u32, ai_levels: [AiLevel; 2]) -> BalanceReport {
    let setup = Setup { mirror: true, ..Setup::standard(&SHIPPED_CONTENT, 1) };
    BalanceReport::run(&SHIPPED_CONTENT, &setup, game_count, ai_levels).expect("the setup is valid")
}

#[test]
fn normal_beats_random_and_easy() {
    assert!(run_report(20, [AiLevel::Normal, AiLevel::Random]).wins >= 19);
    assert!(run_report(30, [AiLevel::Normal, AiLevel::Easy]).wins >= 21);
}

#[test]
fn equal_agents_are_balanced_and_use_every_ability() {
    let report = run_report(60, [AiLevel::Normal; 2]);
    assert!((20..=40).contains(&report.won_by_west), "{report:?}");
    assert!((7..=24).contains(&report.won_by_flag) && report.draws == 0, "{report:?}");
    for (id, ability) in SHIPPED_CONTENT.abilities().filter(|(_, ability)| !ability.drink) {
        // A winning wizard may never use the staff.
        let is_used = report.abilities.keys().any(|&(_, used)| used == id);
        assert!(is_used || ability.key == "staff", "{} is never used", ability.key);
    }
}
