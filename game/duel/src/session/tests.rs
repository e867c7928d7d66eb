//! Headless tests that play duels and runs through button and mouse input.

use std::rc::Rc;

use black_eye_common::testing::{self, Language, assert_has_no_missing_text, load_strict_text};
use black_eye_rules::duel::{self as rules, Multiplier, OwnableId, Slot, Stance};

use super::*;
use crate::text_formatter::TextFormatter;

type SessionHarness = testing::SessionHarness<DuelSession>;

trait HarnessExt {
    fn in_dungeon(text: &Rc<Localization>, seed: u64) -> Self;
    /// Starts on the setup screen.
    fn with_enemies(text: &Rc<Localization>, enemies: &[&str]) -> Self;
    fn presenter(&self) -> &DuelPresenter;
    /// Ticks until the session waits for input. Returns the tick count.
    fn run_until_input(&mut self) -> usize;
}

impl HarnessExt for SessionHarness {
    fn in_dungeon(text: &Rc<Localization>, seed: u64) -> Self {
        Self::new(
            text,
            DuelSession::new(Content::shipped(), DuelMode::new_dungeon(&Content::shipped(), seed)),
        )
    }

    fn with_enemies(text: &Rc<Localization>, enemies: &[&str]) -> Self {
        let content = Content::shipped();
        let enemies = enemies
            .iter()
            .map(|key| content.find_enemy(key).expect("the key is in the shipped content"))
            .collect();
        Self::new(
            text,
            DuelSession::new(
                content.clone(),
                DuelMode::arena_with_enemies(&content, enemies, 1)
                    .expect("the enemy count is valid"),
            ),
        )
    }

    fn presenter(&self) -> &DuelPresenter {
        self.session.fight.presenter.as_ref().expect("a duel is active")
    }

    fn run_until_input(&mut self) -> usize {
        let ticks = (0..10_000).take_while(|_| {
            self.session.tick(false, &mut self.services);
            !self.session.fight.is_idle()
        });
        ticks.count()
    }
}

#[test]
fn first_duel_completes_checklist_and_ends_in_eightfold_hit() {
    let text = load_strict_text(Language::En);
    for seed in 0..5 {
        let mut harness = SessionHarness::in_dungeon(&text, seed);
        harness.press(&[Button::Confirm]);
        let checklist_states = [(); 3].map(|()| {
            let painted = harness.collect_painted_text();
            harness.press(&[Button::Confirm]);
            harness.run_until_input();
            (
                painted.iter().filter(|line| line.starts_with('✔')).count(),
                painted.contains(&Multiplier::EIGHTFOLD.to_string()),
            )
        });
        assert_eq!(
            (checklist_states, harness.session.fight.statistics.eightfold_count),
            ([(0, false), (1, false), (3, true)], 1)
        );
        assert!(harness.collect_painted_text().contains("The spoils"));
    }
}

#[test]
fn mouse_selects_target_stance_and_attack_and_damage_matches_forecast() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::with_enemies(&text, &["wolf", "sailor"]);
    harness.click_label("Fight");
    let card = harness
        .collect_painted_text()
        .into_iter()
        .find(|line| line.starts_with("2  ") && !line.contains('\u{a0}'))
        .expect("the enemy has a card");
    harness.click_label(&card);
    harness.click_label("◆\u{a0}Counter");
    assert_eq!(
        (harness.presenter().state.hero.stance, harness.presenter().command_menu.target),
        (Stance::Counter, FighterId::Enemy(1))
    );

    harness.press(&[Button::Back, Button::Back]);
    let (before, painted) = (harness.presenter().state.clone(), harness.collect_painted_text());
    harness.click_label("Kick");
    harness.run_until_input();
    let stamina_lost = |fighter_id: FighterId| {
        let stamina = |state: &rules::PublicState| {
            state[fighter_id].bars.expect("the fighter has bars").stamina.current
        };
        stamina(&before) - stamina(&harness.presenter().state)
    };
    assert_eq!(stamina_lost(FighterId::Enemy(0)), 0);
    assert!(
        painted.contains(&format!("−{} ⚡⚑", stamina_lost(FighterId::Enemy(1)))),
        "{painted:?}"
    );
    assert_eq!(
        &harness.presenter().state,
        harness.session.fight.get_rules_state().duel().expect("the duel continues").state()
    );
}

#[test]
fn speed_and_skip_change_only_round_duration() {
    let text = load_strict_text(Language::En);
    testing::assert_speed_does_not_affect_state(|buttons| {
        let mut harness = SessionHarness::with_enemies(&text, &["wolf", "rat"]);
        harness.press(&[Button::Confirm; 2]);
        harness.press(buttons);
        (harness.run_until_input(), harness)
    });
}

#[test]
fn gear_screen_offers_only_valid_gear_and_duel_uses_selection() {
    let (text, database) = (load_strict_text(Language::En), &Content::shipped().database);
    let greatsword = database.find_weapon("greatsword").expect("the key is in the shipped content");
    let name =
        TextFormatter { text: &text, database }.format_ownable(OwnableId::Weapon(greatsword));
    let mut harness = SessionHarness::with_enemies(&text, &["wolf"]);
    harness.click_label("Gear");
    harness.click_label("Boot");
    assert!(
        harness.collect_painted_text().contains("Dagger")
            && !harness.collect_painted_text().contains(&name)
    );
    harness.press(&[Button::Cancel]);
    // Moves the cursor to the back slot, which follows the hands.
    harness.press(&[Button::Forward; 4]);
    harness.press(&[Button::Confirm]);
    for label in [&name, "In hand", &name] {
        harness.click_label(label);
    }
    assert!(
        harness.session.press(Button::Pause, &mut harness.services)
            && !harness.session.press(Button::Pause, &mut harness.services)
    );
    for label in ["Enemy 2", "Spider", "Enemy 1", "Nobody", "Enemy 1", "Nobody", "Fight"] {
        harness.click_label(label);
    }
    let state = &harness.presenter().state;
    assert_eq!(
        (state.hero.equipment.weapon(Slot::Back), state.hero.equipment.main_weapon()),
        (Some(greatsword), Some(greatsword))
    );
    assert_eq!(
        Vec::from_iter(state.enemies.iter().map(|enemy| enemy.enemy)),
        [database.find_enemy("spider")]
    );
}

#[test]
fn no_screen_of_run_has_missing_text_in_either_language() {
    for language in [Language::En, Language::Ru] {
        let (text, mut bot) = (load_strict_text(language), AiAgent::new(AiLevel::Normal, 1));
        let mut harness = SessionHarness::in_dungeon(&text, 1);
        let mut seen = harness.collect_painted_text();
        while harness.session.results_page().is_none() {
            let action = harness
                .session
                .fight
                .get_rules_state()
                .choose_action(&mut bot)
                .expect("a run always has a next action");
            harness.session.fight.apply_action(action, &mut harness.services);
            harness.press(&[Button::Skip, Button::Back]);
            seen.extend(harness.collect_painted_text());
        }
        let results = harness.session.format_results(&text).expect("the run is finished");
        seen.extend([results.heading, results.note]);
        assert_has_no_missing_text(&seen, 300);
    }
}
