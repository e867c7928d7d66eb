use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::*;

const ARMOURY: &str = r#"// A comment, with a ( in it.
(
    rules: (dice: (1, 6), rounds: 3),
    weapons: [
        (key: "axe", power: 5, note: "a \" ] /* in a string"),
        (key: "bow", power: 3, note: "far"), /* one /* in */ another ] */
    ],
    racks: { "hall": ["axe", "bow"] },
)"#;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Armoury {
    rules: Rules,
    weapons: Vec<Weapon>,
    racks: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    dice: (u8, u8),
    rounds: u8,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weapon {
    key: String,
    power: u8,
    note: Option<String>,
}

fn merge_documents<'t>(mods: &[&'t str]) -> Result<MergedDocument<'t>, LoadErrors> {
    let file = |(name, text): (_, &&'t str)| File { name, bytes: text.as_bytes() };
    MergedDocument::new(
        file(("base", &ARMOURY)),
        ["first", "second"].into_iter().zip(mods).map(file),
    )
}

fn load_armoury(mods: &[&str]) -> Result<Armoury, LoadErrors> {
    Ok(merge_documents(mods)?.parse()?)
}

fn get_error_message(mods: &[&str]) -> String {
    load_armoury(mods).expect_err("the input is invalid").to_string()
}

#[test]
fn mods_append_new_keys_and_replace_existing_keys_in_place() -> Result<(), LoadErrors> {
    let first = r#"(weapons: [(key: "pan", power: 1)], racks: {"kitchen": ["pan"]})"#;
    let second = r##"(weapons: [(key: "oar", power: 2, note: r#"")"#), (power: 9, key: "axe")],
        racks: {"hall": ["oar"]})"##;
    let Armoury { weapons, racks, .. } = load_armoury(&[first, second])?;
    let powers = Vec::from_iter(weapons.iter().map(|it| (it.key.as_str(), it.power)));
    assert_eq!(powers, [("axe", 9), ("bow", 3), ("pan", 1), ("oar", 2)]);
    assert_eq!((weapons[0].note.as_deref(), weapons[3].note.as_deref()), (None, Some("\")")));
    assert_eq!(format!("{racks:?}"), r#"{"hall": ["oar"], "kitchen": ["pan"]}"#);
    Ok(())
}

#[test]
fn struct_fields_merge_and_later_mod_wins() -> Result<(), LoadErrors> {
    let mods = ["(rules: (rounds: 4, dice: (2, 8)))", "(rules: (rounds: 5))"];
    assert_eq!(load_armoury(&mods)?.rules, Rules { dice: (2, 8), rounds: 5 });
    assert_eq!(load_armoury(&["()"])?, load_armoury(&[])?);
    Ok(())
}

#[test]
fn error_reports_source_file_and_line_with_any_line_ending() {
    for (text, expected) in [
        (
            "\n(weapons: [\n(key: \"a\",\npowr: 1)])",
            "4: unknown field `powr`; did you mean `power`?",
        ),
        ("(\n\nrulez: ())", "3: unknown field `rulez`; did you mean `rules`?"),
        ("(rules: (\nrounds: -1))", "2: "),
        ("(rules: (rounds: 1\n\ndice: (1, 2)))", "3: Expected comma"),
        (
            "(weapons: [\n(key: \"a\", power: 1),\n(key: \"a\", power: 2)])",
            "3: there is another `a`",
        ),
        ("(racks: {\"a\": [],\n\"a\": []})", "2: there is another `a`"),
        ("\n[]", "2: Expected"),
    ] {
        let actual =
            get_error_message(&[text, "(weapons: [])"][..if text.ends_with(']') { 1 } else { 2 }]);
        assert!(actual.starts_with(&format!("first:{expected}")), "{actual}");
        let windows_text = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "  \r\n"));
        assert_eq!(get_error_message(&[&windows_text]), actual);
    }
}

#[test]
fn nesting_is_limited_to_64_levels() {
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(merge_documents(&[&nested(64)]).is_ok());
    for depth in [65, 1_000_000] {
        assert_eq!(
            get_error_message(&[&nested(depth)]),
            "first:1: is nested more than 64 levels deep"
        );
    }
}

#[test]
fn merging_fuzzed_text_never_panics_or_changes_meaning() {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    let punctuation = Vec::from_iter("()[]{},:/*\"'\\#r é\n".chars());
    let mut valid_count = 0;
    for _ in 0..5000 {
        let mut characters = Vec::from_iter(ARMOURY.chars());
        for _ in 0..rng.random_range(1..4) {
            let index = rng.random_range(0..characters.len());
            characters[index] = punctuation[rng.random_range(0..punctuation.len())];
        }
        let text = String::from_iter(characters);
        let options = ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        let expected = options.from_str::<Armoury>(&text).ok();
        assert_eq!(parse_ron("a".as_ref(), text.as_bytes()).ok(), expected, "{text}");
        assert!(expected.is_none() || load_armoury(&[&text]).is_ok(), "{text}");
        valid_count += usize::from(expected.is_some());
    }
    assert!(valid_count > 100);
}
