//! Tests of `check` on common modding mistakes.

use crate::simulate::create_sandbox;
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with};

/// Returns the printed lines, and whether the command succeeded.
pub(crate) fn run_check(sandbox: &Sandbox, directories: &str) -> (Vec<String>, bool) {
    let output = sandbox
        .command(&format!("check {directories}"))
        .output()
        .expect("the program should start");
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    let lines = String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect();
    (lines, output.status.success())
}

/// Each file in `cases` has one error on its last line. One run must report them all.
#[track_caller]
pub(crate) fn assert_reports_errors(cases: &[(&str, &str, &str)]) {
    let sandbox = create_sandbox();
    for (file, text, _) in cases {
        sandbox.write(&format!("unix/{file}"), text);
        let text = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "  \r\n"));
        sandbox.write(&format!("windows/{file}"), text);
    }
    for directory in ["unix", "windows"] {
        let (errors, is_valid) = run_check(&sandbox, directory);
        assert!(!is_valid && errors.len() == cases.len(), "{errors:#?}");
        for (file, text, expected) in cases {
            let location = format!("{directory}/{file}:{}: ", text.lines().count());
            let is_match =
                |error: &String| error.starts_with(&location) && error.contains(expected);
            assert!(errors.iter().any(is_match), "no {location}…{expected} in {errors:#?}");
        }
    }
}

#[test]
fn built_in_content_and_example_mod_are_valid() {
    let sandbox = create_sandbox();
    for directory in ["mods/example", "assets"] {
        let output = sandbox
            .command("check")
            .arg(project_path(directory))
            .output()
            .expect("the program should start");
        assert!(output.status.success() && output.stdout == b"no faults\n", "{output:?}");
    }
}

#[test]
fn invalid_references_are_reported_in_every_file_kind() {
    assert_reports_errors(&[
        ("brawl/cast.ron", "(crowds: {\"a\": [\"orc\",\n\"drawf\"]})", "mean `dwarf`?"),
        ("brawl/tactics.ron", "(\nanswer: \"conter\")", "mean `counter`?"),
        ("brawl/effects.ron", "(cues: {hit: [Heavy([\nSound(\"crnch\")])]})", "mean `crunch`?"),
        (
            "brawl/props.ron",
            "{\"a\": (mass: 1, material: Wood, throw_speed: 9, mark: Bar,\nmodel: \"gear/ax\")}",
            "mean `gear/axe`?",
        ),
        ("battle/show.ron", "(\nscuffle: [\"clod\"])", "mean `cloud`?"),
        (
            "battle/gear.ron",
            "[(key: \"a\", level: 1,\nkind: Weapon(power: 9, accuracy: 9, gear: \"swrd\"))]",
            "mean `sword`?",
        ),
        ("battle/crystals.ron", "[\n(key: \"a\", levle: 1)]", "mean `level`?"),
        (
            "skirmish/show.ron",
            "(abilities: {\n\"sowrd\": (sign: \"x\", touch: Impact)})",
            "`sword`?",
        ),
        ("duel/hero.ron", "(\ngifts: [Get(Weapon(\"dager\"))])", "mean `dagger`?"),
        ("duel/show.ron", "(\nplain_floor: \"celar_store\")", "mean `cellar_store`?"),
        ("controls.ron", "(\nfield: [(Udno, [])])", "mean `Undo`?"),
        ("shaders/passes/bloom.wgsl", "\nconst A = B;", "`B`"),
    ]);
}

#[test]
fn range_and_duplicate_errors_are_reported_despite_invalid_presentation_config() {
    assert_reports_errors(&[
        ("theatre.ron", "(bodies: {\n\"people/orc\": (\"man\", 0)})", "must be 0.25 to 4, not 0"),
        ("brawl/rules.ron", "(goals: (\ntroublemaker_in: 0))", "must be 1 to 64, not 0"),
        ("brawl/player.ron", "(\nspeed: NaN)", "not NaN"),
        ("brawl/tactics.ron", "(\nlast_resorts: [])", "may not be empty"),
        ("brawl/effects.ron", "(flash: (\nseconds: -1))", "`seconds` must be 0.01"),
        ("brawl/cast.ron", "(crowds: {\"a\": [\"orc\"],\n\"a\": [\"orc\"]})", "another `a`"),
        ("bodies/humanoid.ron", "[]", "must be belly, chest"),
        ("skirmish/rules.ron", "(\nlast_round: 0)", "`last_round` must be"),
        ("text/de/a.ftl", "title = A\ntitle = B", "another `title`"),
        ("text/ru/a.ftl", "title = A\nmenu quit = B", "Expected"),
    ]);
}

#[test]
fn prop_requires_pieces_and_replacement_target() {
    let prop = |extra_fields| {
        format!(
            "{{\"a\": (model: \"gear/axe\", mass: 1, material: Wood, throw_speed: 9, mark: Bar,\n{extra_fields})}}"
        )
    };
    assert_reports_errors(&[(
        "brawl/props.ron",
        &prop("breaks: (jolt: 1, blows: 1)"),
        "no pieces",
    )]);
    let duplicate_replacement = prop("instead_of: [\"pistol\", \"pistol\"]");
    assert_reports_errors(&[("brawl/props.ron", &duplicate_replacement, "no `pistol` left")]);
}

#[test]
fn only_unreferenced_models_and_sounds_are_reported_unused() {
    let sandbox = create_sandbox();
    let copy = |from: &str, to: &str| {
        let bytes = std::fs::read(project_path(&format!("assets/{from}")))
            .expect("the asset should be readable");
        sandbox.write(&format!("mod/{to}"), bytes);
    };
    for name in ["click.9", "tune", "clikc.1"] {
        copy("sounds/click.1.ogg", &format!("sounds/{name}.ogg"));
    }
    for name in ["axe", "pick", "aex"] {
        copy("models/gear/axe.glb", &format!("models/gear/{name}.glb"));
    }
    sandbox.write("mod/theatre.ron", r#"(gear: {"pick": (motion: Chop, wound: Bar)})"#);
    sandbox.write("mod/battle/show.ron", r#"(music: "tune")"#);
    let (errors, _) = run_check(&sandbox, "mod");
    let [model, sound] = &errors[..] else { panic!("{errors:#?}") };
    assert!(model.starts_with("mod/models/gear/aex.glb") && model.ends_with("gear/axe.glb`?"));
    assert!(sound.starts_with("mod/sounds/clikc.1.ogg") && sound.ends_with("click.1.ogg`?"));
}

#[test]
fn oversized_deeply_nested_or_corrupt_file_is_rejected() {
    let sandbox = create_sandbox();
    sandbox.write("mod/duel/items.ron", " ".repeat((16 << 20) + 1));
    sandbox.write("mod/brawl/props.ron", "[".repeat(1 << 20));
    sandbox.write("mod/controls.ron", b"(\n\xff)");
    sandbox.write("mod/sounds/click.1.ogg", "RIFF");
    sandbox.write("mod/models/hexes/flag.glb", "");
    let errors = run_check(&sandbox, "mod").0.join("\n");
    for expected in [
        "mod/duel/items.ron: is larger than 16 MB",
        "mod/brawl/props.ron:1: is nested more than 64 levels deep",
        "mod/controls.ron:2: is not UTF-8",
        "mod/sounds/click.1.ogg: is not Ogg Vorbis",
        "mod/models/hexes/flag.glb: ",
    ] {
        assert!(errors.contains(expected), "no `{expected}` in {errors}");
    }
    assert_fails_with(sandbox.command("check nowhere"), &["nowhere", "no such directory"]);
}

#[test]
fn decimal_comma_is_named_in_every_kind_of_file() {
    let expected = "`2,5` has a decimal comma; write `2.5`";
    assert_reports_errors(&[
        ("brawl/props.ron", "{\"a\": (model: \"gear/axe\",\nmass: 2,5, mark: Bar)}", expected),
        ("battle/rules.ron", "(\nweak_factor: 2,5)", expected),
        ("brawl/cast.ron", "(people: [(key: \"a\",\npause: (1, 2,5))])", expected),
    ]);
}

#[test]
fn prop_remnant_cycle_is_rejected() {
    let sandbox = create_sandbox();
    for (remnants, expected_error_count, expected_cycle) in [
        (&[("a", "a")][..], 1, "`a` -> `a`"),
        (&[("a", "b"), ("b", "a"), ("c", "a")], 2, "`a` -> `b` -> `a`"),
    ] {
        let entries = String::from_iter(remnants.iter().map(|(key, remnant)| {
            format!(
                "\"{key}\": (model: \"props/mug\", mass: 1, material: Wood, throw_speed: 9, mark: Bar,
                breaks: (jolt: 1, blows: 1, leaves: \"{remnant}\")),\n"
            )
        }));
        sandbox.write("mod/brawl/props.ron", format!("{{{entries}}}"));
        let (errors, _) = run_check(&sandbox, "mod");
        assert_eq!(errors.len(), expected_error_count, "{errors:?}");
        assert_eq!(
            errors[0],
            format!("mod/brawl/props.ron:2: `leaves` forms a cycle: {expected_cycle}")
        );
    }
}
