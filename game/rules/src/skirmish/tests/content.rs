//! Tests of adding content and of content error reporting.

use super::*;

#[test]
fn new_class_and_abilities_need_no_code_and_ai_uses_them() {
    let abilities = r#"
        (key: "gas", base: Ranged, cost: 1, target: Tile, range: 3, area: Circle(size: 1),
         effects: [Change(parameter: Health, by: -3, rounds: 3)]),
        (key: "tonic", base: Defend, cost: 1, target: Ally, range: 2,
         effects: [Change(parameter: ActionPoints, by: 1, rounds: 2)]),
        (key: "vault", base: Move, cost: 1, target: Tile, range: 5, effects: [Rush]),
        (key: "move","#;
    let class = r#"(
        key: "alchemist", initiative: (1, 9), abilities: ["gas", "tonic", "vault"],
        stats: (health: 25, action_points: 3, movement: 2, accuracy: 90, evasion: 10),
        temperament: (role: Shooter, plans: {Snipe: 1}),
    ), (
        key: "warrior","#;
    let files = edit_file(read_shipped_files(), "abilities", "(key: \"move\",", abilities);
    let database =
        load_content(&edit_file(files, "classes", "(\n        key: \"warrior\",", class));
    let database = database.expect("the setup is valid");

    let report =
        BalanceReport::run(&database, &Setup::standard(&database, 0), 3, [AiLevel::Normal; 2]);
    let (report, alchemist) =
        (report.expect("the setup is valid"), database.find_class("alchemist"));
    for key in ["gas", "tonic", "vault"] {
        let usage_key = alchemist.zip(database.find_ability(key)).expect("both were added");
        assert!(report.abilities.contains_key(&usage_key), "{key} was never used");
    }
}

#[test]
fn shipped_abilities_use_every_area_and_effect_kind() {
    let ability = |key| {
        &SHIPPED_CONTENT
            [SHIPPED_CONTENT.find_ability(key).expect("the key is in the shipped content")]
    };
    assert!(matches!(ability("cleave").area, Area::Arc { .. }));
    assert!(ability("charge").has_rush() && ability("charge").get_push_distance() > 0);
    assert!(ability("volley").area.max_targets() > 1 && ability("bless").area.max_targets() > 1);
    assert!(matches!(ability("piercing_shot").area, Area::Ray { .. }));
    assert!(
        matches!(ability("fireball").area, Area::Circle { .. })
            && ability("fireball").friendly_fire
    );
    assert!(matches!(ability("frost").area, Area::Cone { .. }));
    assert!(
        matches!(ability("heal").area, Area::Circle { .. }) && ability("heal").charges.is_some()
    );
}

#[test]
fn each_error_is_reported_once_with_file_and_line() {
    for (name, from, to, line, message) in [
        ("abilities", "\"move\", base: Move", "\"move\", base: Melee", 2, "based on `Move`"),
        ("abilities", "cost: 2", "cost: 0", 6, "`cost` must be 1 to 6, not 0"),
        ("abilities", "range: 5", "range: 1", 5, "`range` must be 2 to 12, not 1"),
        ("abilities", "picks: 2", "picks: 9", 6, "`picks` must be 1 to 4"),
        ("abilities", "Circle(size: 2)", "Hex(picks: 2)", 7, "only units can be picked"),
        ("abilities", "Ray(size: 4)", "Ray(size: 0)", 8, "`size` must be 1 to 12"),
        ("abilities", "Cone(", "Cane(", 10, "did you mean `Cone`?"),
        ("abilities", "friendly_fire", "stray", 7, "can stray"),
        ("abilities", "Melee, cost: 1, target: Enemy", "Melee, cost: 1, target: Ally", 4, "suit"),
        ("abilities", "rounds: 2", "rounds: 0", 12, "`rounds` must be 1 to 99"),
        ("abilities", "rounds: 2", "runds: 2", 12, "did you mean `rounds`?"),
        ("abilities", "[Rush]", "[Push(steps: 1)]", 15, "needs a `Rush`"),
        ("abilities", "4, effects: [Rush", "4, area: Ray(size: 2), effects: [Rush", 11, "one hex"),
        ("classes", "health: 20", "health: 0", 12, "`health` must be 1 to 999"),
        ("classes", "(4, 6)", "(6, 4)", 6, "the least roll, then the most"),
        ("classes", "\"dash\"", "\"dish\"", 7, "unknown ability `dish`; did you mean `dash`?"),
        ("classes", "\"dash\"", "\"bow\"", 7, "has `bow` already"),
        ("classes", "Pin: 1", "Pin: -1", 8, "`Pin` must be"),
        ("classes", "Snipe", "Snip", 15, "did you mean `Snipe`?"),
        ("rules", "share: 40", "share: 41", 5, "add up to 101"),
        ("rules", "tile: Rough", "tile: Plain", 5, "in that order"),
        ("rules", "cost: 2", "cost: 0", 7, "`cost` must be 1 to 12"),
        ("tactics", "Quarry: ", "Kill: NaN, Quarry: ", 6, "not NaN"),
    ] {
        let errors = load_content(&edit_file(read_fixture_files(), name, from, to)).expect_err(to);
        let [error] = Vec::from_iter(errors.iter())[..] else { panic!("{to}: {errors:?}") };
        assert_eq!(
            (error.file.as_str(), error.line),
            (format!("skirmish/{name}.ron").as_str(), Some(line)),
            "{to}"
        );
        assert!(error.message.contains(message), "{error}");
    }
    assert_eq!(load_content(&ContentFiles::new()).err().map(|errors| errors.iter().len()), Some(4));
}
