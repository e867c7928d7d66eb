use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use black_eye_battle::BattleSession;
use black_eye_common::controls::Button::{self, *};
use black_eye_common::services::Services;
use black_eye_common::session::{FightKind, PlayerStat, PlayerStats, Session};
use black_eye_common::testing::{Interactive, Language, SessionHarness, load_strict_text};
use black_eye_core::Localization;
use black_eye_duel::{DuelMode, DuelSession};
use black_eye_rules::Difficulty;
use black_eye_rules::skirmish::Setup;
use black_eye_skirmish::{ControllerKind, MatchConfig, SkirmishSession};
use rand::{RngExt, SeedableRng};

use super::{TutorialConfig, TutorialController};
use crate::modes::testing::{get_assets, get_content};

const KINDS: [FightKind; 4] =
    [FightKind::Brawl, FightKind::Battle, FightKind::Skirmish, FightKind::Duel];

struct TutorialFixture {
    tutorial: TutorialController,
    fight: Box<dyn Session>,
}

impl Interactive for TutorialFixture {
    fn handle_button(&mut self, button: Button, services: &mut Services) {
        self.fight.press(button, services);
    }

    fn draw_frame(&mut self, ui: &egui::Ui, services: &mut Services) {
        self.tutorial.draw(ui, services);
        self.fight.draw_ui(ui, 1.0, false, services);
    }
}

trait HarnessExt {
    fn with_tutorial(
        text: &Rc<Localization>,
        tutorial: TutorialController,
        fight: impl Session + 'static,
    ) -> Self;
    /// Presses each button, and skips the animations after it.
    fn press_and_advance(&mut self, buttons: &[Button]);
    fn active_lesson_key(&self) -> Option<&str>;
    /// Calls `respond` with the active lesson's key, restarting fights as needed, until no lesson
    /// remains.
    fn complete_course(self, kind: FightKind, respond: impl FnMut(&mut Self, &str));
    /// Clicks the first line that starts with `prefix`, if any.
    fn click_line_with_prefix(&mut self, prefix: &str);
}

impl HarnessExt for SessionHarness<TutorialFixture> {
    fn with_tutorial(
        text: &Rc<Localization>,
        tutorial: TutorialController,
        fight: impl Session + 'static,
    ) -> Self {
        let mut harness = Self::new(text, TutorialFixture { tutorial, fight: Box::new(fight) });
        harness.press_and_advance(&[]);
        harness
    }

    fn press_and_advance(&mut self, buttons: &[Button]) {
        for button in buttons.iter().copied().chain([Skip]) {
            self.press(&[button]);
            for _ in 0..3 {
                let TutorialFixture { tutorial, fight } = &mut self.session;
                tutorial.tick(fight.fight_kind().zip(fight.player_stats()), &mut self.services);
                fight.tick(false, &mut self.services);
                fight.press(Skip, &mut self.services);
            }
        }
    }

    fn active_lesson_key(&self) -> Option<&str> {
        self.session.tutorial.active_lesson_key()
    }

    #[track_caller]
    fn complete_course(mut self, kind: FightKind, mut respond: impl FnMut(&mut Self, &str)) {
        for seed in 0..600 {
            if self.session.tutorial.remaining_lessons(kind).is_empty() {
                return;
            }
            if self.session.fight.results_page().is_some() {
                self.session.fight.restart(seed);
            } else {
                let lesson = self.active_lesson_key().unwrap_or_default().to_owned();
                respond(&mut self, &lesson);
            }
            self.press_and_advance(&[]);
        }
        panic!("lessons not completed: {:?}", self.session.tutorial.remaining_lessons(kind));
    }

    fn click_line_with_prefix(&mut self, prefix: &str) {
        if let Some(line) =
            self.collect_painted_text().into_iter().find(|line| line.starts_with(prefix))
        {
            self.click_label(&line);
        }
    }
}

fn load_config() -> Rc<TutorialConfig> {
    Rc::new(TutorialConfig::load(get_assets()).expect("the lessons should load"))
}

fn create_battle() -> BattleSession {
    let content = get_content::<black_eye_battle::Content>();
    let encounter = content.find_encounter(None).expect("a default encounter should exist");
    BattleSession::in_fight(content.clone(), (encounter, Difficulty::Normal), false, 1)
}

#[test]
fn battle_lessons_can_be_completed() {
    let (tutorial_config, text) =
        (Rc::new(TutorialConfig::without_skip_thresholds()), load_strict_text(Language::En));
    let harness = SessionHarness::with_tutorial(
        &text,
        TutorialController::new(tutorial_config.clone(), None),
        create_battle(),
    );
    harness.complete_course(FightKind::Battle, |harness, lesson| {
        let lines: &[_] = match lesson {
            "analyse" => return harness.press_and_advance(&[Analyse, Analyse]),
            "team_attack" => &["Team attack"],
            "attack" => &["Attack"],
            "mend" => &["Items", "✚"],
            "crystal" => &["Crystal"],
            "guard" => return harness.click_line_with_prefix("Guard"),
            _ => {
                harness.press(&[Assist, Confirm, Cancel, Cancel]);
                &["Skills", "Carry on"]
            }
        };
        for line in lines.iter() {
            harness.click_line_with_prefix(line);
        }
        harness.press(&[Confirm, Confirm, Cancel, Cancel]);
        harness.click_line_with_prefix("Guard");
    });
}

#[test]
fn skirmish_lessons_can_be_completed() {
    let (tutorial_config, text, content) = (
        Rc::new(TutorialConfig::without_skip_thresholds()),
        load_strict_text(Language::En),
        get_content::<black_eye_skirmish::Content>(),
    );
    let setup = Setup { rings: 3, ..Setup::standard(&content.database, 1) };
    let skirmish_match =
        MatchConfig::new(&content, setup, [ControllerKind::Person, ControllerKind::Easy])
            .expect("the match should be valid");
    let harness = SessionHarness::with_tutorial(
        &text,
        TutorialController::new(tutorial_config.clone(), None),
        SkirmishSession::in_fight(content.clone(), skirmish_match),
    );
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    harness.complete_course(FightKind::Skirmish, |harness, lesson| {
        let mut step = || [Right, Right, Forward, Back][rng.random_range(0..4)];
        match lesson {
            "move" => harness.press_and_advance(&[step(), Confirm]),
            "reach" => harness.press_and_advance(&[Danger]),
            "attack" => harness.press_and_advance(&[NextTarget, Confirm, EndTurn]),
            "ability" => {
                harness.press_and_advance(&[Ability(3), NextTarget, Confirm, Confirm, EndTurn])
            }
            "flag" | "high_ground" => {
                harness.press_and_advance(&[step(), step(), Confirm, NextTarget, Confirm, EndTurn])
            }
            _ => harness.press_and_advance(&[EndTurn]),
        }
    });
}

#[test]
fn first_dungeon_fight_completes_one_lesson_per_attack() {
    let (text, content) =
        (load_strict_text(Language::En), get_content::<black_eye_duel::Content>());
    let fight = DuelSession::new(content.clone(), DuelMode::new_dungeon(&content, 1));
    let mut harness =
        SessionHarness::with_tutorial(&text, TutorialController::new(load_config(), None), fight);
    assert_eq!(harness.active_lesson_key(), None);
    let lessons = [(); 3].map(|()| {
        harness.press_and_advance(&[Confirm]);
        harness.active_lesson_key().map(str::to_owned)
    });
    assert_eq!(lessons, ["bonus", "penalty", "match"].map(|key| Some(key.to_owned())));
    assert!(harness.collect_painted_text().is_superset(&["2/8", "✔"].map(str::to_owned).into()));
}

#[test]
fn duel_lessons_can_be_completed() {
    let (tutorial_config, text, content) = (
        Rc::new(TutorialConfig::without_skip_thresholds()),
        load_strict_text(Language::En),
        get_content::<black_eye_duel::Content>(),
    );
    let enemies = ["rat_albino", "rat", "wolf"]
        .map(|key| content.find_enemy(key).expect("the enemy should exist"));
    let duel_mode = DuelMode::arena_with_enemies(&content, enemies.into(), 1)
        .expect("the enemies should be valid");
    let mut harness = SessionHarness::with_tutorial(
        &text,
        TutorialController::new(tutorial_config.clone(), None),
        DuelSession::new(content.clone(), duel_mode),
    );
    harness.session.fight.restart(1);
    harness.complete_course(FightKind::Duel, |harness, lesson| match lesson {
        "stance" => harness.press_and_advance(&[Right]),
        "target" => harness.press_and_advance(&[NextTarget]),
        "breather" => harness.click_line_with_prefix("Breather"),
        _ => harness.press_and_advance(&[Ability(1)]),
    });
}

#[test]
fn ignored_lesson_expires_and_untriggered_lesson_is_deferred() {
    let (text, tutorial_config) = (load_strict_text(Language::En), load_config());
    let mut services = SessionHarness::new(&text, create_battle()).services;
    let (mut tutorial, mut player_stats, mut shown) =
        (TutorialController::new(tutorial_config.clone(), None), PlayerStats::default(), vec![]);
    for _ in 0..30 {
        player_stats.record([(PlayerStat::Turn, true)]);
        tutorial.tick(Some((FightKind::Battle, player_stats.clone())), &mut services);
        shown.extend(tutorial.active_lesson_key().map(str::to_owned));
    }
    shown.dedup();
    assert_eq!(shown, ["attack", "weakness", "analyse", "guard"]);
    tutorial.tick(
        Some((FightKind::Battle, player_stats.with_states([(PlayerStat::Hurt, true)]))),
        &mut services,
    );
    assert_eq!(tutorial.active_lesson_key(), Some("mend"));
}

#[test]
fn skipped_lessons_persist_until_setting_is_toggled() {
    let (text, tutorial_config) = (load_strict_text(Language::En), load_config());
    let directory = tempfile::tempdir().expect("the temporary directory should be created");
    let launch = || {
        SessionHarness::with_tutorial(
            &text,
            TutorialController::new(tutorial_config.clone(), Some(directory.path())),
            create_battle(),
        )
    };
    let mut harness = launch();
    assert_eq!(harness.active_lesson_key(), Some("attack"));
    harness.click_label("Skip the lessons");
    assert!(!harness.collect_painted_text().contains("Old Tobb"));

    let mut harness = launch();
    assert_eq!(
        (
            harness.active_lesson_key(),
            harness.session.tutorial.remaining_lessons(FightKind::Duel).len()
        ),
        (None, 8)
    );
    harness.services.settings.lessons = false;
    harness.press_and_advance(&[]);
    assert_eq!((harness.active_lesson_key(), launch().active_lesson_key()), (None, Some("attack")));
}

#[test]
fn version_1_progress_loads() {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/lessons/version-1");
    let tutorial = TutorialController::new(load_config(), Some(&directory));
    assert_eq!(tutorial.remaining_lessons(FightKind::Brawl)[0], "heavy");
}

#[test]
fn lessons_are_localized_and_all_advice_is_reachable() {
    let tutorial_config = load_config();
    for (text, kind) in [Language::En, Language::Ru]
        .map(load_strict_text)
        .iter()
        .flat_map(|it| KINDS.map(|kind| (it, kind)))
    {
        let course = tutorial_config.course(kind);
        let mut lines = BTreeSet::from_iter(
            course.lessons.iter().map(|it| text.get(&format!("lesson-{kind}-{}", it.key))),
        );
        // Correcting one mistake at a time must reach each piece of advice in turn.
        let mut corrected_stats = PlayerStats::default();
        for advice in &course.advice {
            let triggering_stats =
                advice.at_least.iter().flat_map(|(&it, &count)| vec![(it, true); count as usize]);
            lines.extend(tutorial_config.format_advice(
                kind,
                &corrected_stats.with_states(triggering_stats),
                text,
            ));
            corrected_stats.record(advice.at_most.keys().map(|&stat| (stat, true)));
        }
        assert_eq!(lines.len(), course.lessons.len() + course.advice.len(), "{lines:#?}");
        for line in &lines {
            let mut buttons = line.split(['<', '>']).skip(1).step_by(2);
            assert!(buttons.all(|button| ron::from_str::<Button>(button).is_ok()), "{line}");
            assert!(!line.contains('{') && !line.contains(&format!("{kind}-")), "{line}");
        }
    }
}
