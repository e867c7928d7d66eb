//! Balance tests: win rate by AI level, battle length and ability usage.

use super::*;

static HARD_REPORT: LazyLock<BalanceReport> = LazyLock::new(|| run_report(AiLevel::Hard, 2400));

fn run_report(party: AiLevel, game_count: u32) -> BalanceReport {
    BalanceReport::run(&SHIPPED_CONTENT, game_count, 1, party, AiLevel::Normal)
}

#[test]
fn win_rate_increases_with_ai_level() {
    let [random, easy] =
        [AiLevel::Random, AiLevel::Easy].map(|it| run_report(it, 600).total.win_percent());
    let hard = HARD_REPORT.total.win_percent();
    assert!(random <= 35.0 && hard >= 85.0, "{random}, {hard}");
    assert!(random + 10.0 < easy && easy + 10.0 < hard, "{random}, {easy}, {hard}");
}

#[test]
fn non_boss_battles_last_three_to_seven_rounds() {
    for (&id, record) in HARD_REPORT.encounters.iter().filter(|&(&id, _)| !SHIPPED_CONTENT[id].boss)
    {
        assert!(
            (3.0..=7.0).contains(&record.mean_rounds()),
            "{}: {record:?}",
            SHIPPED_CONTENT[id].key
        );
    }
}

#[test]
fn no_ability_is_unused_or_dominant() {
    let skills = SHIPPED_CONTENT.skills().map(|(id, _)| Ability::Skill(id));
    let stocked = SHIPPED_CONTENT.items().filter(|(_, item)| item.stock > 0);
    for ability in skills.chain(stocked.map(|(id, _)| Ability::Item(id))) {
        // Prefers the party's hard AI as the measure, because the enemy's noise selects anything.
        let usage = [Side::Party, Side::Enemy]
            .iter()
            .find_map(|&side| HARD_REPORT.abilities.get(&(side, ability)));
        let is_balanced = usage.is_some_and(|usage| usage.chosen >= 10 && usage.percent() < 70.0);
        assert!(is_balanced, "{}: {usage:?}", ability.key(&SHIPPED_CONTENT));
    }
}
