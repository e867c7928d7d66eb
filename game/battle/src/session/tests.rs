//! Headless tests that play battles through button input.

use std::collections::BTreeSet;
use std::rc::Rc;

use black_eye_common::testing::{self, Language, assert_has_no_missing_text, load_strict_text};
use black_eye_rules::battle::{Action, FighterKind, Side};
use black_eye_rules::turns::{TurnBasedRules as _, View as _};

use super::*;

type SessionHarness = testing::SessionHarness<BattleSession>;

trait HarnessExt {
    /// Starts at the first player decision of an encounter.
    fn at_encounter(text: &Rc<Localization>, encounter: usize, seed: u64) -> Self;
    fn fight(&self) -> &Fight;
    /// Ticks until the next player decision or the results. Returns the tick count.
    fn run_until_input(&mut self) -> usize;
    fn list_menu_labels(&self) -> Vec<String>;
    fn get_cursor(&self) -> usize;
}

impl HarnessExt for SessionHarness {
    fn at_encounter(text: &Rc<Localization>, encounter: usize, seed: u64) -> Self {
        let content = Content::shipped();
        let (encounter, _) =
            content.database.encounters().nth(encounter).expect("the encounter index is valid");
        let mut harness = Self::new(
            text,
            BattleSession::in_fight(content.clone(), (encounter, Difficulty::Normal), false, seed),
        );
        harness.run_until_input();
        harness
    }

    fn fight(&self) -> &Fight {
        self.session.fight.as_ref().expect("a fight is active")
    }

    fn run_until_input(&mut self) -> usize {
        let ticks = (0..60_000).take_while(|_| {
            self.session.tick(false, &mut self.services);
            self.fight().get_input_view().is_none() && self.session.results_page().is_none()
        });
        ticks.count()
    }

    fn list_menu_labels(&self) -> Vec<String> {
        let (fight, view) =
            (self.fight(), self.fight().get_input_view().expect("it is the party's turn"));
        fight
            .command_menu
            .build_entries(&view, fight.text_formatter(&self.services.text))
            .into_iter()
            .map(|entry| entry.list_item.label)
            .collect()
    }

    fn get_cursor(&self) -> usize {
        let (fight, view) =
            (self.fight(), self.fight().get_input_view().expect("it is the party's turn"));
        fight.command_menu.get_cursor(
            &view,
            &fight.command_menu.build_entries(&view, fight.text_formatter(&self.services.text)),
        )
    }
}

#[test]
fn speed_and_skip_change_only_turn_duration() {
    let text = load_strict_text(Language::En);
    testing::assert_speed_does_not_affect_state(|buttons| {
        let mut harness = SessionHarness::at_encounter(&text, 0, 1);
        harness.press(&[Button::Confirm; 2]);
        harness.press(buttons);
        (harness.run_until_input(), harness)
    });
}

#[test]
fn presented_state_lags_rules_and_catches_up() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::at_encounter(&text, 3, 2);
    let is_in_sync = |harness: &SessionHarness| {
        harness.fight().presenter.state == harness.fight().get_rules_state().view(Side::Party).state
    };
    for _ in 0..8 {
        let before = harness.session.state_hash();
        while harness.session.state_hash() == before {
            harness.press(&[Button::Confirm]);
        }
        assert!(!is_in_sync(&harness));
        harness.run_until_input();
        let [shown, resolved] = [
            &harness.fight().presenter.state,
            &harness.fight().get_rules_state().view(Side::Party).state,
        ]
        .map(|state| {
            Vec::from_iter(state.fighters.iter().map(|fighter| {
                (fighter.health, fighter.charge, fighter.gauge, fighter.effects, fighter.down)
            }))
        });
        assert_eq!(shown, resolved);
    }
}

#[test]
fn cursor_is_kept_per_member_and_escape_goes_back_before_pausing() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::at_encounter(&text, 0, 1);
    let hero = harness.fight().presenter.state.turn.who;
    harness.press(&[Button::Back, Button::Confirm]);
    assert!(
        harness.session.press(Button::Pause, &mut harness.services)
            && !harness.session.press(Button::Pause, &mut harness.services)
    );
    harness.press(&[Button::Back, Button::Back, Button::Confirm]);
    harness.run_until_input();
    assert_eq!(harness.get_cursor(), 0);
    while harness.fight().presenter.state.turn.who != hero {
        harness.press(&[Button::Forward, Button::Confirm]);
        harness.run_until_input();
    }
    assert_eq!(harness.list_menu_labels()[harness.get_cursor()], "Guard");
}

#[test]
fn rush_attacks_until_cancelled_and_single_target_needs_no_selection() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::at_encounter(&text, 0, 1);
    harness.press(&[Button::Rush]);
    while harness.fight().get_rules_state().view(Side::Party).state.iter_living(Side::Enemy).count()
        > 1
    {
        assert_eq!(harness.session.outcome(), Outcome::Unfinished);
        harness.session.tick(false, &mut harness.services);
    }
    harness.press(&[Button::Cancel]);
    harness.run_until_input();
    let (before, view) = (
        harness.session.state_hash(),
        harness.fight().get_input_view().expect("the rush has stopped"),
    );
    assert!(
        view.list_legal_actions()
            .iter()
            .any(|action| matches!(action, Action::Attack(_) | Action::TeamAttack))
    );
    harness.press(&[Button::Confirm]);
    assert_ne!(harness.session.state_hash(), before);
}

#[test]
fn attack_only_play_usually_wins_first_battle() {
    let text = load_strict_text(Language::En);
    let wins = (0..20).filter(|&seed| {
        let mut harness = SessionHarness::at_encounter(&text, 0, seed);
        harness.press(&[Button::Rush]);
        harness.run_until_input();
        harness.session.outcome() == Outcome::Won
    });
    assert!(wins.count() >= 18);
}

#[test]
fn assist_suggests_only_known_weaknesses() {
    let (text, mut has_assisted) = (load_strict_text(Language::En), false);
    for seed in 0..4 {
        let mut harness = SessionHarness::at_encounter(&text, 0, seed);
        let root = harness.list_menu_labels();
        harness.press(&[Button::Assist]);
        assert_eq!(harness.list_menu_labels(), root);
        // Uses the hero's first skill, twice if it hits a weakness.
        harness.press(&[Button::Back, Button::Confirm, Button::Confirm, Button::Confirm]);
        harness.run_until_input();
        if harness.fight().get_input_view().is_some_and(|view| view.suggest_action().is_some()) {
            let previous_count = harness.session.event_counts()["knocked_down"]
                + harness.session.event_counts().get("missed").unwrap_or(&0);
            harness.press(&[Button::Assist, Button::Confirm]);
            harness.run_until_input();
            let counts = harness.session.event_counts();
            has_assisted |=
                counts["knocked_down"] + counts.get("missed").unwrap_or(&0) > previous_count;
        }
    }
    assert!(has_assisted);
}

#[test]
fn party_setup_selects_line_up_and_victory_advances_with_levels() {
    let (text, content) = (load_strict_text(Language::En), Content::shipped());
    let mut harness =
        SessionHarness::new(&text, BattleSession::at_setup(content.clone(), Difficulty::Easy, 1));
    let default_line_up = harness.session.setup_screen.party.line_up().to_vec();
    // Moves the second member to the front, then removes the third from the line-up.
    use Button::{Back, Confirm, Forward, Left, Right};
    harness.press(&[
        Back, Back, Back, Right, Back, Back, Left, Forward, Forward, Right, Back, Confirm,
    ]);
    harness.press(&[Forward, Forward, Forward, Forward, Confirm]);
    let line_up = Vec::from_iter(
        harness.fight().presenter.state.iter_side(Side::Party).map(|member| member.kind),
    );
    assert_eq!(
        line_up,
        [default_line_up[1], default_line_up[0], default_line_up[3]].map(FighterKind::Member)
    );

    harness.press(&[Button::Rush]);
    harness.run_until_input();
    assert_eq!(
        (harness.session.outcome(), harness.session.results_page()),
        (Outcome::Won, Some(MenuPage::Victory))
    );
    let (money, first) =
        (harness.session.setup_screen.party.money, harness.session.setup_screen.encounter);
    harness.session.continue_after_win(2);
    let party_setup = &harness.session.setup_screen;
    assert!(
        money > 0
            && party_setup.party.money == money
            && party_setup.encounter.index() == first.index() + 1
    );
    assert!(
        party_setup
            .party
            .members()
            .iter()
            .all(|recruit| recruit.level >= content.database[party_setup.encounter].level)
    );
}

#[test]
fn no_page_has_missing_text_in_either_language() {
    use Button::{Analyse, Back, Cancel, Confirm, Right};

    for language in [Language::En, Language::Ru] {
        let text = load_strict_text(language);
        let mut seen = BTreeSet::new();
        let mut harness = SessionHarness::new(
            &text,
            BattleSession::at_setup(Content::shipped(), Difficulty::Normal, 1),
        );
        for button in [Back, Right, Right, Back, Back, Right, Right, Right, Right] {
            harness.press(&[button]);
            seen.extend(harness.collect_painted_text());
        }
        let mut harness = SessionHarness::at_encounter(&text, 11, 1);
        for page in 0..6 {
            for button in [
                &[Back][..],
                &[Confirm, Back, Back, Back, Back, Back]
                    [..usize::from([0, 1, 3].contains(&page)) * 6],
                &[Cancel, Analyse, Analyse],
            ]
            .concat()
            {
                harness.press(&[button]);
                seen.extend(harness.collect_painted_text());
            }
        }
        assert_has_no_missing_text(&seen, 120);
    }
}
