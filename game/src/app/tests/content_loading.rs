//! Each mode's content is loaded when the mode starts, and released when it ends.

use black_eye_common::ui::MenuPage;
use black_eye_content::{Assets, Mod, write_file};

use super::AppHarness;
use crate::menu::MenuChoice;
use crate::modes::testing::find_content;

#[test]
fn content_is_loaded_on_mode_start_and_released_on_mode_end() {
    let (harness, assets) = (AppHarness::new(), Assets::from_repository().without_mods());
    let mut driver = harness.try_launch(&assets, "").expect("the application starts");
    assert!(find_content::<black_eye_brawl::Content>(&assets).is_some());
    assert!(find_content::<black_eye_battle::Content>(&assets).is_none());

    driver.app.handle_choice(MenuChoice::Battle);
    driver.advance_ticks(2);
    assert!(find_content::<black_eye_battle::Content>(&assets).is_some());
    assert!(find_content::<black_eye_brawl::Content>(&assets).is_none());

    driver.app.handle_choice(MenuChoice::ExitToTitle);
    assert!(find_content::<black_eye_battle::Content>(&assets).is_none());
}

#[test]
fn content_load_error_keeps_current_session() -> anyhow::Result<()> {
    let harness = AppHarness::new();
    write_file(&harness.data_path("mod/duel/rules.ron"), b"(unknown_field: 1)")?;
    let assets = Assets::from_repository().with_mods([Mod::open(&harness.data_path("mod"))?]);
    let mut driver = harness.try_launch(&assets, "").expect("the application starts");

    driver.app.handle_choice(MenuChoice::Duel);

    assert_eq!(driver.app.sessions.current.mode(), "title");
    assert_eq!(driver.app.screens.get_root_page(), Some(MenuPage::Title));
    assert!(driver.shows_text("unknown_field"));
    Ok(())
}

#[test]
fn hot_reload_releases_previous_content() -> anyhow::Result<()> {
    let harness = AppHarness::new();
    let [old_assets, new_assets] = [(); 2].map(|()| harness.assets.without_mods());
    let mut driver = harness.try_launch(&old_assets, "battle")?;

    driver.app.recreate_with_content(&new_assets)?;

    assert!(find_content::<black_eye_battle::Content>(&old_assets).is_none());
    assert!(find_content::<black_eye_battle::Content>(&new_assets).is_some());
    Ok(())
}

#[test]
fn failed_hot_reload_keeps_current_session() -> anyhow::Result<()> {
    let harness = AppHarness::new();
    write_file(&harness.data_path("mod/battle/rules.ron"), b"(unknown_field: 1)")?;
    let invalid_assets = harness.assets.with_mods([Mod::open(&harness.data_path("mod"))?]);
    let mut driver = harness.launch("battle --autoplay");
    driver.advance_ticks(300);
    let expected_hash = driver.app.sessions.current.state_hash();

    assert!(driver.app.recreate_with_content(&invalid_assets).is_err());

    assert_eq!(driver.app.sessions.current.state_hash(), expected_hash);
    Ok(())
}
