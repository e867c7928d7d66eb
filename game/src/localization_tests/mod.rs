//! Tests of the localization files.

mod completeness;
mod variant_ids;

use black_eye_common::content::load_text;
use black_eye_common::testing::Language;
use black_eye_content::{Assets, LoadErrors, Mod, write_file};

#[test]
fn mod_messages_override_built_in_and_fall_back_to_english() -> Result<(), LoadErrors> {
    let directory = tempfile::tempdir().expect("the temporary directory should be created");
    for (code, line) in [("ru", "title = Синяк"), ("de", "title = Veilchen  \r\n  Zwei")] {
        write_file(&directory.path().join(format!("text/{code}/a.ftl")), line.as_bytes())?;
    }
    let assets = Assets::from_repository().with_mods([Mod::open(directory.path())?]);
    for (code, expected) in [("ru", ["Синяк", "Пауза"]), ("de", ["Veilchen\nZwei", "Paused"])]
    {
        let text = load_text(&assets, code)?;
        assert_eq!(["title", "paused"].map(|id| text.get(id)), expected);
    }
    Ok(())
}

#[test]
fn russian_has_three_plural_forms() -> Result<(), LoadErrors> {
    let text = load_text(&Assets::from_repository(), Language::Ru)?;
    let messages = [21, 3, 11].map(|count| text.format_with_arg("patrons-left", "count", count));
    assert_eq!(
        messages,
        ["Остался 21 посетитель", "Осталось 3 посетителя", "Осталось 11 посетителей"]
    );
    Ok(())
}
