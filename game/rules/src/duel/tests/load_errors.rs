//! Tests of content error reporting.

use super::*;

#[test]
fn each_error_is_reported_once_with_file_and_line() {
    for (name, from, to, line, message) in [
        ("rules", "tactic_uses: 1", "tactic_uses: 0", 5, "`tactic_uses` must be 1 to 99, not 0"),
        ("rules", "hard_foresight: 4", "hard_foresight: 40", 15, "must be 1 to 6"),
        ("hero", "\"sword\"", "\"swrod\"", 1, "unknown weapon `swrod`; did you mean `sword`?"),
        ("hero", ", morale: 100", "", 1, "`morale` must be 1 to 9999, not 0"),
        ("weapons", "colour: Precise", "colour: Percise", 4, "did you mean `Precise`?"),
        ("weapons", "penalty: Pain", "penalty: Aim", 4, "`Aim` is a bonus"),
        ("weapons", "bonus: Nimble", "bonus: Dazed", 9, "`Dazed` is a penalty"),
        ("weapons", "rounds: 2", "rounds: 0", 7, "`rounds` must be 1 to 99"),
        ("weapons", "rounds: 2", "rounds: 2, harm: 9", 6, "take their `harm` from the weapon"),
        ("weapons", "size: Light", "size: Light, two_handed: true", 9, "two-handed"),
        ("weapons", "\"staff\"", "\"dagger\"", 10, "there is another `dagger`"),
        ("armours", "Ice: 5", "Ice: 50000", 1, "`Ice` must be -9999 to 9999"),
        ("items", ", restores: (health: 30)", "", 2, "an item needs"),
        ("supers", "times: 3", "time: 3", 3, "did you mean `times`?"),
        ("supers", "Stiffness, 99", "Stiffness, 100", 4, "must be 1 to 99"),
        (
            "enemies",
            "Use(\"hack\")",
            "Use(\"hak\")",
            16,
            "unknown move `hak`; did you mean `hack`?",
        ),
        ("enemies", "stances: [Dodge]", "stances: []", 19, "at least one step"),
        ("enemies", "stances: [Dodge]", "stances: [Dodge], feints: 5", 19, "only an elite"),
        (
            "enemies",
            "rank: Pawn",
            "rank: Pawn, bars: (health: 1, stamina: 1, morale: 1)",
            17,
            "`bars`",
        ),
        ("enemies", "habits: []", "habits: [(when: Alone)]", 9, "a habit needs"),
        ("enemies", "supers: [\"freeze\"],", "", 20, "`supers`"),
        ("encounters", "[\"boss\"]", "[]", 3, "1 to 5 enemies"),
        ("encounters", "room: Elite", "room: Loot", 3, "`room` must be"),
        ("events", "chance: 50", "chance: 100", 1, "`chance` must be 1 to 99"),
        ("floors", "[Elite]", "[Fight]", 4, "no encounter of this floor has `room: Fight`"),
        ("floors", "[Elite]", "[]", 4, "rows of 1 to 4 rooms"),
        ("floors", "[\"keg\"]", "[]", 8, "needs some `events`"),
        ("floors", "Unarmed(1)", "Unarmed(0)", 7, "`Unarmed` must be 1 to 9999"),
    ] {
        let mut files = fixture::read_fixture_files();
        edit_file(&mut files, name, from, to);
        let errors: Vec<_> =
            load_content(&files).expect_err(to).iter().map(ToString::to_string).collect();
        let location = format!("duel/{name}.ron:{line}: ");
        assert!(errors.len() == 1 && errors[0].starts_with(&location), "{to}: {errors:?}");
        assert!(errors[0].contains(message), "{errors:?}");
    }
}

#[test]
fn every_missing_file_is_reported() {
    let errors = load_content(&ContentFiles::new()).expect_err("there is nothing to load");
    let mut expected = ContentDatabase::FILES.to_vec();
    expected.sort_unstable();
    assert_eq!(Vec::from_iter(errors.iter().map(|error| &error.file)), expected);
}
