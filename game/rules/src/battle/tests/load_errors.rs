//! Tests of content error reporting.

use super::fixture::*;
use super::*;

/// Replaces the first `from` with `to` in fixture file `name`, and returns the load errors.
fn collect_errors_after_edit(name: &str, from: &str, to: &str) -> Vec<String> {
    let mut files = create_fixture_files(&[&["dummy"]]);
    let text = files.get_mut(&format!("battle/{name}.ron")).expect("it is a content file");
    assert!(text.contains(from), "no `{from}` in {name}");
    *text = text.replacen(from, to, 1);
    let errors = load_content(&files).expect_err("the content is invalid");

    files.values_mut().for_each(add_bom_and_crlf);
    assert_eq!(load_content(&files).err().as_ref(), Some(&errors));
    errors.iter().map(ToString::to_string).collect()
}

fn add_bom_and_crlf(text: &mut String) {
    *text = format!("\u{feff}{}\r\n", text.replace('\n', "  \r\n"));
}

#[test]
fn bom_and_crlf_are_ignored() {
    let mut files = read_shipped_files();
    files.values_mut().for_each(add_bom_and_crlf);
    assert_eq!(
        format!("{:?}", load_content(&files).expect("the content is valid")),
        format!("{:?}", *SHIPPED_CONTENT)
    );
}

#[test]
fn each_error_is_reported_once_with_file_and_line() {
    for (name, from, to, line, message) in [
        ("skills", "Cure,", "Cure", 9, "Expected"),
        ("skills", "cost: Charge(9)", "cots: Charge(9)", 5, "field `cots`; did you mean `cost`?"),
        ("skills", "element: Ice", "element: Ise", 6, "did you mean `Ice`?"),
        ("skills", "Charge(9)", "Charge(-9)", 5, "out of bounds"),
        ("skills", "\"ice\"", "\"fire\"", 6, "there is another `fire`"),
        ("skills", "percent: 50", "percent: 500", 8, "`percent` must be 1 to 100, not 500"),
        ("skills", "Cure, reach: OneAlly", "Cure, reach: OneEnemy", 9, "does not suit"),
        ("skills", "cost: Free", "cost: Charge(1)", 12, "must be `Free`"),
        ("gear", "accuracy: 100", "accuracy: 101", 2, "`accuracy` must be 1 to 100"),
        ("crystals", "\"lull\"", "\"lul\"", 7, "unknown skill `lul`; did you mean `lull`?"),
        ("members", "endurance: 16", "endurance: 0", 4, "`endurance` must be 1 to 999, not 0"),
        ("members", "\"club\", ", "", 6, "needs a weapon"),
        ("members", "strength: 10,", "strength: 1000,", 5, "`strength` must be 0 to 999"),
        ("members", "luck: 0", "luck: 0, power: 9", 4, "from gear"),
        ("members", "from: 61", "from: 62", 3, "`from` must be 0 to 61"),
        ("enemies", "\"pie\"", "\"pies\"", 4, "unknown item `pies`; did you mean `pie`?"),
        ("enemies", "resists: [Ice]", "resists: [Fire]", 11, "`Fire` is in both"),
        ("encounters", "\"hero\", ", "", 1, "the hero and up to three others"),
        ("encounters", "[\"dummy\"]", "[]", 2, "1 to 6 enemies"),
        ("rules", "luck_per_critical: 3", "luck_per_critical: 0", 9, "must be 0.01 to 100"),
        ("rules", "guard_factor: 2", "guard_factor: NaN", 13, "not NaN"),
        ("rules", "defence: 0.9)", "defence: 0)", 31, "`defence` must be"),
        ("rules", "up_to: 100", "up_to: 99", 26, "end at 100"),
    ] {
        let errors = collect_errors_after_edit(name, from, to);
        let location = format!("battle/{name}.ron:{line}: ");
        assert!(errors.len() == 1 && errors[0].starts_with(&location), "{to}: {errors:?}");
        assert!(errors[0].contains(message), "{errors:?}");
    }
}

#[test]
fn invalid_entry_does_not_hide_next_error() {
    let invalid_entries = r#"[(key: "a", colour: 1), (key: "b", level: 0, skills: []),"#;
    assert_eq!(collect_errors_after_edit("crystals", "[", invalid_entries).len(), 2);
}

#[test]
fn missing_oversized_or_deeply_nested_file_is_rejected() {
    assert_eq!(load_content(&ContentFiles::new()).err().map(|errors| errors.iter().len()), Some(8));
    assert!(collect_errors_after_edit("items", "[", &" ".repeat(17 << 20))[0].contains("16 MB"));
    assert!(
        collect_errors_after_edit("items", "[", &"[".repeat(100_000))[0]
            .contains("nested more than 64 levels")
    );
}
