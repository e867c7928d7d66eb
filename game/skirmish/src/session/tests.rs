//! Headless tests that play skirmishes through button and mouse input.

use std::rc::Rc;

use black_eye_common::testing::{
    self, Language, SCREEN, assert_has_no_missing_text, load_strict_text,
};
use black_eye_rules::skirmish::{Hex, Parameter, Plan, Reason, Route, Tile, UnitId};
use egui::Pos2;

use super::*;
use crate::turn_input::TurnInput;

type SessionHarness = testing::SessionHarness<SkirmishSession>;

const HOT_SEAT: [ControllerKind; 2] = [ControllerKind::Person; 2];

/// Uses the smallest map. An empty `classes` means one of each.
fn create_match(seed: u64, classes: &[&str], controllers: [ControllerKind; 2]) -> MatchConfig {
    let content = Content::shipped();
    let mut setup = Setup { rings: 3, ..Setup::standard(&content.database, seed) };
    if !classes.is_empty() {
        setup.squads.fill(
            classes
                .iter()
                .map(|key| content.find_class(key).expect("the key is in the shipped content"))
                .collect(),
        );
    }
    MatchConfig::new(&content, setup, controllers).expect("the setup is valid")
}

trait HarnessExt {
    fn in_battle(text: &Rc<Localization>, match_config: MatchConfig) -> Self;
    fn fight(&self) -> &Fight;
    fn turn_input(&self) -> &TurnInput;
    /// Ticks until a human's next decision or the results. Returns the tick count.
    fn run_until_input(&mut self) -> usize;
    /// Waits for the camera to stop first.
    fn get_screen_position(&mut self, hex: Hex) -> Pos2;
    fn click_hex(&mut self, hex: Hex);
    fn count_events(&self, event: &str) -> u32;
    fn find_route_nearest_flag(&self) -> Option<&Route>;
}

impl HarnessExt for SessionHarness {
    fn in_battle(text: &Rc<Localization>, match_config: MatchConfig) -> Self {
        let mut harness =
            Self::new(text, SkirmishSession::in_fight(Content::shipped(), match_config));
        harness.run_until_input();
        harness
    }

    fn fight(&self) -> &Fight {
        self.session.active_fight().expect("a fight is active")
    }

    fn turn_input(&self) -> &TurnInput {
        self.fight().turn_input.as_ref().expect("it is a human's turn")
    }

    fn run_until_input(&mut self) -> usize {
        let ticks = (0..200_000).take_while(|_| {
            self.session.tick(false, &mut self.services);
            self.fight().turn_input.is_none() && self.session.results_page().is_none()
        });
        ticks.count()
    }

    fn get_screen_position(&mut self, hex: Hex) -> Pos2 {
        for _ in 0..90 {
            self.session.tick(false, &mut self.services);
        }
        let fight = self.fight();
        let position = fight
            .presenter
            .state
            .find_unit_at(hex)
            .map_or(fight.presenter.battlefield.get_ground_position(hex), |unit| {
                fight.presenter.sequencer[unit.id].center_position()
            });
        black_eye_common::ui::world_to_screen(
            fight.presenter.sequencer.camera(1.0),
            SCREEN,
            position,
        )
        .expect("the position is in front of the camera")
    }

    fn click_hex(&mut self, hex: Hex) {
        let position = self.get_screen_position(hex);
        self.click(position);
        self.run_until_input();
    }

    fn count_events(&self, event: &str) -> u32 {
        self.session.event_counts().get(event).copied().unwrap_or(0)
    }

    fn find_route_nearest_flag(&self) -> Option<&Route> {
        self.turn_input()
            .routes
            .iter()
            .min_by_key(|route| (route.to.distance(Hex::FLAG), route.cost))
    }
}

#[test]
fn two_humans_play_whole_game_by_mouse() {
    let text = load_strict_text(Language::En);
    let mut harness =
        SessionHarness::in_battle(&text, create_match(1, &["warrior", "archer"], HOT_SEAT));
    for _ in 0..200 {
        if harness.session.results_page().is_some() {
            break;
        }
        let before = harness.session.state_hash();
        for enemy in harness.turn_input().list_target_hexes() {
            if harness.session.state_hash() == before
                && !harness.turn_input().view.has_no_actions_left()
            {
                harness.click_hex(enemy);
            }
        }
        if harness.session.state_hash() == before {
            harness.click_label("End turn");
            harness.run_until_input();
        }
    }
    let state = &harness.fight().presenter.state;
    assert_eq!(
        (harness.session.results_page(), state),
        (Some(MenuPage::Rematch), harness.fight().get_rules_state().state())
    );
    let scene = harness.session.scene(1.0, harness.services.settings);
    assert!(scene.stains.is_some_and(|stains| !stains.is_empty()), "expected at least one stain");
    for side in Side::BOTH {
        assert!(
            state.units.iter().any(|unit| unit.side == side
                && harness.fight().presenter.statistics.damage_dealt[unit.id.0] > 0),
            "{side:?} did nothing"
        );
    }
}

#[test]
fn picking_finds_every_hex_at_any_camera_rotation() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::in_battle(&text, create_match(2, &["archer"], HOT_SEAT));
    assert!(
        Hex::FLAG
            .iter_within(1)
            .any(|hex| harness.fight().presenter.state.map.get_tile(hex) == Some(Tile::High))
    );
    for _ in 0..3 {
        for hex in Hex::FLAG.iter_within(1) {
            let position = harness.get_screen_position(hex);
            harness.hover(position);
            assert_eq!(harness.fight().presenter.cursor, hex);
        }
        harness.press(&[Button::TurnLeft]);
    }
}

#[test]
fn arrow_keys_follow_screen_column_and_are_reversible() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::in_battle(&text, create_match(1, &[], HOT_SEAT));
    harness.press(&[Button::TurnRight]);
    let start = harness.get_screen_position(Hex::FLAG);
    harness.hover(start);
    harness.press(&[Button::Forward; 2]);
    let (above, below) = (
        harness.get_screen_position(harness.fight().presenter.cursor),
        harness.get_screen_position(Hex::FLAG),
    );
    assert!(
        above.y < below.y - 60.0 && (above.x - below.x).abs() < 15.0,
        "{above} is not above {below}"
    );
    harness.press(&[Button::Right, Button::Back, Button::Left, Button::Back]);
    assert_eq!(harness.fight().presenter.cursor, Hex::FLAG);
}

#[test]
fn undo_reverts_move_and_character_but_not_attack() {
    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::in_battle(&text, create_match(1, &["archer"], HOT_SEAT));
    let (unit_id, before) = (harness.fight().presenter.state.turn, harness.session.state_hash());
    let (home, destination) = (
        harness.fight().presenter.sequencer[unit_id].position(),
        harness.find_route_nearest_flag().expect("a route exists").to,
    );
    harness.click_hex(destination);
    harness.get_screen_position(destination);
    assert!(
        harness.fight().presenter.sequencer[unit_id]
            .position()
            .distance(harness.fight().presenter.battlefield.get_ground_position(destination))
            < 0.05
    );
    harness.click_label("Undo");
    harness.get_screen_position(destination);
    assert!(
        harness.session.state_hash() == before
            && harness.fight().presenter.sequencer[unit_id].position().distance(home) < 0.05
    );

    harness.click_hex(destination);
    harness.click_label("End turn");
    harness.run_until_input();
    harness.click_hex(destination);
    let after = harness.session.state_hash();
    harness.press(&[Button::Undo]);
    assert_eq!((harness.count_events("used"), harness.session.state_hash()), (1, after));
}

#[test]
fn one_click_moves_and_attacks_at_displayed_chance() {
    let text = load_strict_text(Language::En);
    let harnesses = (0..20).map(|seed| {
        let mut harness =
            SessionHarness::in_battle(&text, create_match(seed, &["archer"], HOT_SEAT));
        harness.press(&[Button::NextTarget]);
        harness
    });
    let must_walk = |harness: &SessionHarness| {
        harness.turn_input().preview.as_ref().is_ok_and(|preview| preview.route.is_some())
    };
    let mut harness = harnesses.into_iter().find(must_walk).expect("some map requires a move");
    let preview = harness.turn_input().preview.as_ref().expect("the enemy can be reached");
    let (end, ability_use) = (
        preview.route.as_ref().expect("the preview has a route").to,
        preview.ability_use.as_ref().expect("the preview has an attack"),
    );
    let (chance, unit_id) = (
        ability_use.forecast.targets[0].hit_chance.as_ref().expect("chance is set").chance,
        harness.fight().presenter.state.turn,
    );
    let painted = harness.collect_painted_text();
    assert!(
        painted.contains("Chance to hit") && painted.contains(&format!("{chance}%")),
        "{painted:?}"
    );
    harness.press(&[Button::Confirm]);
    harness.run_until_input();
    assert_eq!(
        (
            harness.fight().presenter.state[unit_id].hex,
            harness.count_events("hit") + harness.count_events("missed")
        ),
        (end, 1)
    );
}

#[test]
fn multiple_targets_are_selected_in_turn_and_reselecting_confirms() {
    let text = load_strict_text(Language::En);
    let count_blessed = |picks: [usize; 2]| {
        let mut harness =
            SessionHarness::in_battle(&text, create_match(1, &["priest"; 3], HOT_SEAT));
        harness.click_label("Bless");
        let allies = harness.turn_input().view.list_target_hexes(
            harness.turn_input().selected_ability.expect("an ability is selected"),
        );
        harness.click_hex(allies[picks[0]]);
        assert_eq!(harness.count_events("used"), 0);
        harness.click_hex(allies[picks[1]]);
        harness
            .fight()
            .presenter
            .state
            .iter_living()
            .filter(|unit| !unit.effects.is_empty())
            .count()
    };
    assert_eq!([count_blessed([0, 1]), count_blessed([1, 1])], [2, 1]);
}

#[test]
fn speed_and_skip_change_only_ai_turn_duration() {
    let text = load_strict_text(Language::En);
    testing::assert_speed_does_not_affect_state(|buttons| {
        let mut harness = SessionHarness::in_battle(
            &text,
            create_match(3, &["wizard"], [ControllerKind::Person, ControllerKind::Normal]),
        );
        harness.press(&[Button::EndTurn]);
        harness.press(buttons);
        (harness.run_until_input(), harness)
    });
}

#[test]
fn setup_screen_configures_game_within_limits() {
    use Button::{Back, Left, Right};

    let text = load_strict_text(Language::En);
    let mut harness = SessionHarness::new(
        &text,
        SkirmishSession::at_setup(Content::shipped(), create_match(5, &["warrior"], HOT_SEAT)),
    );
    // The minimums are three rings and one unit.
    harness.press(&[Back, Left, Right, Back, Right, Back, Right, Back, Back, Left]);
    harness.press(&[Back]);
    harness.press(&[Right; 9]);
    harness.click_label("To the field");
    let (state, setup) =
        (&harness.fight().presenter.state, &harness.session.setup_screen.match_config.setup);
    assert_eq!(
        (state.map.rings(), setup.seed, Side::BOTH.map(|side| state.iter_squad(side).count())),
        (4, 6, [8, 1])
    );
    assert!(state.map.iter_tiles().all(|(hex, tile)| state.map.get_tile(-hex) == Some(tile)));
    assert_eq!(
        TextFormatter { text: &text, content: &Content::shipped() }.format_unit(state, UnitId(7)),
        "● Archer 7"
    );
}

#[test]
fn all_text_exists_in_both_languages() {
    for language in [Language::En, Language::Ru] {
        let (text, database) = (load_strict_text(language), &Content::shipped().database);
        let ids = (Plan::ALL.map(|plan| ("plan", plan.key())).into_iter())
            .chain(Reason::ALL.map(|reason| ("reason", reason.key())))
            .chain(Tile::ALL.map(|tile| ("tile", tile.key())))
            .chain(Parameter::ALL.map(|parameter| ("parameter", parameter.key())))
            .chain(database.classes().map(|(_, class)| ("class", class.key.as_str())))
            .chain(database.abilities().map(|(_, ability)| ("ability", ability.key.as_str())));
        for (kind, key) in ids {
            assert!(
                text.try_get(&format!("{kind}-{key}")).is_some(),
                "{language:?} has no {kind}-{key}"
            );
        }

        let mut harness = SessionHarness::new(
            &text,
            SkirmishSession::at_setup(
                Content::shipped(),
                create_match(1, &[], [ControllerKind::Person, ControllerKind::Normal]),
            ),
        );
        let mut seen = harness.collect_painted_text();
        harness.press(&[Button::Confirm, Button::Why, Button::Log]);
        for _ in 0..4 {
            harness.run_until_input();
            for button in [Button::NextTarget, Button::NextAbility].repeat(5) {
                harness.press(&[button]);
                seen.extend(harness.collect_painted_text());
            }
            harness.press(&[Button::EndTurn]);
        }
        assert_has_no_missing_text(&seen, 120);
    }
}
