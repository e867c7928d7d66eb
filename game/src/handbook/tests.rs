use std::collections::BTreeSet;

use black_eye_common::content::load_text;
use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::session::FightKind;
use black_eye_common::testing::{
    Interactive, Language, SessionHarness, assert_has_no_missing_text, load_strict_text,
};
use black_eye_content::{Assets, Mod, write_file};

use super::{HandbookContents, HandbookScreen};
use crate::modes::testing::{get_assets, get_content};
use crate::screen::{Screen, ScreenRequest};

type HandbookHarness = SessionHarness<HandbookScreen>;

fn open_handbook(fight: Option<FightKind>) -> HandbookScreen {
    HandbookScreen::open(get_assets(), fight).expect("the handbook loads")
}

impl Interactive for HandbookScreen {
    fn handle_button(&mut self, button: Button, services: &mut Services) {
        self.press(button, services);
    }

    fn draw_frame(&mut self, ui: &egui::Ui, services: &mut Services) {
        self.draw(ui, services);
    }
}

fn contains_text(page: &BTreeSet<String>, substring: &str) -> bool {
    page.iter().any(|line| line.contains(substring))
}

#[test]
fn articles_are_complete_in_both_languages() {
    let contents = HandbookContents::load(get_assets()).expect("the handbook loads");
    for text in [Language::En, Language::Ru].map(load_strict_text) {
        let (mut harness, mut pages) =
            (HandbookHarness::new(&text, open_handbook(None)), BTreeSet::new());
        let articles = contents.chapters.iter().map(|chapter| chapter.articles.len());
        for count in articles.clone() {
            for _ in 0..count {
                let page = harness.collect_painted_text();
                assert_has_no_missing_text(&page, 10);
                let is_raw =
                    |line: &&String| line.contains(['{', '_']) || line.contains("handbook-");
                assert_eq!(page.iter().find(is_raw), None);
                pages.insert(page);
                harness.press(&[Button::Back]);
            }
            harness.press(&[Button::Right]);
        }
        assert_eq!(pages.len(), articles.sum::<usize>());
    }
}

#[test]
fn opens_at_current_fight_and_responds_to_clicks() {
    let text = load_strict_text(Language::En);
    let mut harness = HandbookHarness::new(&text, open_handbook(Some(FightKind::Duel)));
    assert!(contains_text(&harness.collect_painted_text(), "Every attack lands"));
    harness.click_label("✸  The brawl");
    harness.click_label("Block, parry, dodge");
    let page = harness.collect_painted_text();
    assert!(contains_text(&page, "to block: only 20% of a blow") && page.contains("Space"));
    let request = harness.session.press(Button::Cancel, &mut harness.services);
    assert_eq!(request, Some(ScreenRequest::Close));
}

#[test]
fn confirm_scrolls_to_end_then_opens_next_article() {
    let text = load_strict_text(Language::En);
    let mut harness = HandbookHarness::new(&text, open_handbook(Some(FightKind::Battle)));
    harness.collect_painted_text();
    harness.click_label("Skills");
    let content = get_content::<black_eye_battle::Content>();
    let (_, last) = content.database.skills().last().expect("skills should exist");
    let (note, mut last_skill_bottoms) =
        (text.get(&format!("skill-{}-note", last.key)), Vec::new());
    while let Some(bounds) = harness.find_label_bounds(&note) {
        last_skill_bottoms.push(bounds.bottom());
        harness.press(&[Button::Confirm]);
    }
    assert!(
        last_skill_bottoms[0] > 720.0 && last_skill_bottoms.last() < Some(&660.0),
        "{last_skill_bottoms:?}"
    );
    assert!(contains_text(&harness.collect_painted_text(), "Snowball"));
}

#[test]
fn modded_number_and_skill_are_shown() -> anyhow::Result<()> {
    let directory = tempfile::tempdir()?;
    let skill =
        "[(key: \"glare\", deed: Damage(element: Dark, power: 77), reach: OneEnemy, cost: Free)]";
    for (file, contents) in [
        ("battle/rules.ron", "(party_first_chance: 12.5)"),
        ("battle/skills.ron", skill),
        ("text/ru/glare.ftl", "skill-glare = Косой взгляд"),
    ] {
        write_file(&directory.path().join(file), contents.as_bytes())?;
    }
    let mods = [Mod::open(directory.path())?];
    let assets = &Assets::from_repository().with_mods(mods);
    let text = load_text(assets, "ru")?;
    let mut harness =
        HandbookHarness::new(&text.into(), HandbookScreen::open(assets, Some(FightKind::Battle))?);
    assert!(contains_text(&harness.collect_painted_text(), "с шансом 12,5%"));
    harness.click_label("Навыки");
    let page = harness.collect_painted_text();
    assert!(contains_text(&page, "☾ Косой взгляд") && contains_text(&page, "мощь 77"));
    Ok(())
}
