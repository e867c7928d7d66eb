//! Tests of the advice shown after a loss.

use black_eye_core::input::KeyCode;

use super::AppHarness;

#[test]
fn lost_campaign_fight_shows_advice() {
    let harness = AppHarness::new();
    let mut driver = harness.launch("campaign --difficulty hard");
    for _ in 0..300 {
        if driver.app.screens.menu.is_none() {
            // Skips the dialogue, then idles.
            driver.type_keys(&[KeyCode::Backspace]);
            driver.advance_ticks(60);
        }
    }
    assert!(driver.shows_text("Try again") && driver.shows_text("never"));
}
