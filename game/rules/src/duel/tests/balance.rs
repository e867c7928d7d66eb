//! Balance tests: planning matters, the dungeon is winnable and every weapon has a use.

use std::collections::BTreeSet;

use super::*;

static HARD_REPORT: LazyLock<BalanceReport> = LazyLock::new(|| run_report(AiLevel::Hard));

fn run_report(ai_level: AiLevel) -> BalanceReport {
    let encounter_count =
        u32::try_from(SHIPPED_CONTENT.encounters().len()).expect("the count fits in u32");
    BalanceReport::run(&SHIPPED_CONTENT, encounter_count * 4, 1, ai_level)
}

#[test]
fn random_ai_loses_and_hard_ai_wins() {
    let (random, hard) =
        (run_report(AiLevel::Random).total.win_percent(), HARD_REPORT.total.win_percent());
    assert!(random <= 35.0 && hard >= 85.0, "{random}, {hard}");
}

#[test]
fn hard_ai_outperforms_easy_against_every_elite() {
    let easy = run_report(AiLevel::Easy);
    for (id, encounter) in SHIPPED_CONTENT.encounters().filter(|(_, it)| it.room == RoomKind::Elite)
    {
        let (easy, hard) = (easy.encounters[&id], HARD_REPORT.encounters[&id]);
        let takes_less_damage =
            hard.wins >= easy.wins && hard.mean_damage() * 2.0 < easy.mean_damage();
        assert!(
            hard.wins > easy.wins * 2 || takes_less_damage,
            "{}: {easy:?}, {hard:?}",
            encounter.key
        );
    }
}

#[test]
fn hard_ai_clears_dungeon_in_intended_length() {
    let runs = DungeonReport::run(&SHIPPED_CONTENT, 2, 1, AiLevel::Hard);
    assert!(runs.won.games >= 1 && (60.0..=100.0).contains(&runs.won.mean_rounds()), "{runs:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it plays thousands of duels; run it with --release")]
fn every_weapon_is_best_against_some_encounter() {
    let weapon_report = WeaponReport::run(&SHIPPED_CONTENT, 40, 1, AiLevel::Hard);
    let mut never_best: BTreeSet<_> =
        SHIPPED_CONTENT.weapons().map(|(_, weapon)| &weapon.key).collect();
    for (encounter, _) in SHIPPED_CONTENT.encounters() {
        let [(best, first), (_, second), ..] = weapon_report.ranking(encounter) else { continue };
        if first.wins > second.wins || first.mean_damage() < second.mean_damage() {
            never_best.remove(&SHIPPED_CONTENT[*best].key);
        }
    }
    assert!(never_best.is_empty(), "{never_best:?}");
}
