use std::path::{Path, PathBuf};
use std::rc::Rc;

use black_eye_battle::BattleSession;
use black_eye_brawl::{BrawlSession, InputSource};
use black_eye_brawl_sim::bot::Skill;
use black_eye_brawl_sim::setup::Setup;
use black_eye_campaign::CampaignSession;
use black_eye_common::controls::Button;
use black_eye_common::session::{
    FightKind, SerializedState, Session, SessionInput, SessionPresentation, SessionStatus,
};
use black_eye_common::settings::Settings;
use black_eye_common::testing::{Language, SessionHarness, load_strict_text};
use black_eye_content::write_file;
use black_eye_core::display::Gore;
use black_eye_core::scene::{Layer, Scene};
use black_eye_core::scene_recording::{ChunkDecoder, ModelRegistry, ModelTable, SceneDecoder};
use black_eye_core::{Localization, TICK_RATE};
use black_eye_rules::{Difficulty, Outcome};
use glam::{Vec2, Vec3};
use tempfile::TempDir;

use super::file::{self, ReplayFileError, ReplayHeader};
use super::recording::{
    FrameEvents, RecordingBuilder, RecordingChunk, STEPS_PER_CHUNK, pack, unpack,
};
use super::store::MAX_UNNAMED_REPLAYS;
use super::*;
use crate::modes;
use crate::modes::testing::{get_assets, get_content};
use crate::screen::{Screen, ScreenRequest};

fn load_brawl_models() -> ModelRegistry {
    let load_assets = modes::get_replay_support(FightKind::Brawl).load_assets;
    load_assets(get_assets()).expect("the content should load").model_registry
}

fn sample_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/replays/version-1.replay")
}

fn load_sample() -> Replay {
    Replay::load(&sample_path()).expect("the sample should load")
}

fn create_temp_directory() -> TempDir {
    TempDir::new().expect("the temporary directory should be created")
}

fn create_brawl() -> BrawlSession {
    let setup = Setup { patron_count: 4, ..Setup::default() };
    BrawlSession::new(get_content(), setup, InputSource::Bot(Skill::Fighter), 1)
}

/// Calls `on_tick` with the session after each tick.
fn record_session<S: Session>(
    session: S,
    recorder: &mut ReplayRecorder,
    ticks: u32,
    mut on_tick: impl FnMut(&S),
) {
    let text = load_strict_text(Language::En);
    let SessionHarness { mut session, mut services, .. } = SessionHarness::new(&text, session);
    for _ in 0..ticks {
        session.tick(false, &mut services);
        recorder.record_tick(&session, &mut services);
        on_tick(&session);
    }
    recorder.finish(&session, &text);
    recorder.close().expect("the replay should be written");
}

fn record_replay<S: Session>(session: S, ticks: u32, on_tick: impl FnMut(&S)) -> Replay {
    let directory = create_temp_directory();
    let path = directory.path().join("a.replay");
    record_session(session, &mut ReplayRecorder::new(Some(path.clone()), None), ticks, on_tick);
    Replay::load(&path).expect("the replay should load")
}

fn open_viewer(text: &Rc<Localization>, replay: Replay) -> SessionHarness<ReplayViewer> {
    SessionHarness::new(
        text,
        ReplayViewer::new(get_assets(), Rc::new(replay)).expect("the content should load"),
    )
}

/// Returns the resulting playback position in ticks.
fn advance_ticks(harness: &mut SessionHarness<ReplayViewer>, ticks: u32) -> u64 {
    for _ in 0..ticks {
        harness.session.tick(false, &mut harness.services);
    }
    harness.session.state_hash()
}

fn tap_buttons(harness: &mut SessionHarness<ReplayViewer>, buttons: &[Button]) {
    harness.press(buttons);
    for &button in buttons.iter() {
        harness.session.release(button);
    }
}

/// Returns a point for the camera, every prop and every joint.
fn collect_scene_points(scene: &Scene) -> Vec<Vec3> {
    let mut points = vec![scene.camera.transform.transform_point(Vec3::NEG_Z)];
    for instance in &scene.instances {
        points.push(instance.world_transform().transform_point(Vec3::splat(0.1)));
        let pose = instance.pose().into_iter();
        points.extend(pose.flat_map(|it| it.skeleton().joints().map(|joint| it.position(joint))));
    }
    points
}

#[test]
fn recorded_positions_are_accurate_to_one_centimeter() {
    let mut recorded_points = Vec::new();
    let replay = record_replay(create_brawl(), 600, |it| {
        recorded_points.push(collect_scene_points(&it.scene(1.0, Settings::default())))
    });
    let text = load_strict_text(Language::En);
    let mut harness = open_viewer(&text, replay);
    for expected_points in recorded_points.iter().skip(2).step_by(3) {
        let tick = advance_ticks(&mut harness, 3);
        let actual_points = collect_scene_points(&harness.session.scene(1.0, Settings::default()));
        assert_eq!(actual_points.len(), expected_points.len(), "at tick {tick}");
        let max_error = actual_points
            .iter()
            .zip(expected_points)
            .map(|(a, b)| a.distance(*b))
            .fold(0.0, f32::max);
        assert!(max_error < 0.01, "{max_error} m at tick {tick}");
    }
}

#[test]
fn tampered_action_log_diverges() {
    let mut replay = record_replay(create_brawl(), 150, |_| {});
    assert_eq!(replay.resimulate(get_assets()).expect("the replay should resimulate").ticks, 150);
    let original_log: SerializedState =
        unpack(replay.body.action_log.as_ref().expect("the replay should have an action log"))
            .expect("the action log should unpack");
    let mut get_error_message = |tamper: fn(&mut SerializedState)| {
        let mut action_log = original_log.clone();
        tamper(&mut action_log);
        replay.body.action_log = pack(&action_log).ok();
        format!(
            "{:#}",
            replay.resimulate(get_assets()).err().expect("the tampered log should be rejected")
        )
    };
    assert!(get_error_message(|it| it["seed"] = 2.into()).contains("mismatch at tick 60"));
    // This change comes after the last hash in the action log.
    let truncation_error =
        get_error_message(|it| drop(it["actions"].as_array_mut().and_then(Vec::pop)));
    assert!(
        truncation_error.contains("a.replay")
            && truncation_error.contains("final state hash mismatch"),
        "{truncation_error}"
    );
}

#[test]
fn idle_time_is_trimmed() {
    let encounter = get_content::<black_eye_battle::Content>()
        .find_encounter(None)
        .expect("a default encounter should exist");
    let battle = BattleSession::in_fight(get_content(), (encounter, Difficulty::Normal), false, 1);
    let replay = record_replay(battle, 60 * TICK_RATE, |_| {});
    assert!((2 * TICK_RATE..20 * TICK_RATE).contains(&replay.ticks()), "{}", replay.ticks());
}

#[test]
fn oversized_recording_drops_oldest_chunks() -> anyhow::Result<()> {
    let (mut builder, mut model_table, last_frame) =
        (RecordingBuilder::new(2000), ModelTable::default(), 50 * STEPS_PER_CHUNK + 7);
    for frame in 0..=last_frame {
        let frame_events =
            FrameEvents { captions: vec![frame.to_string()], ..FrameEvents::default() };
        builder.push(model_table.record_frame(&Scene::default()), frame_events)?;
    }
    let recording = builder.finish(model_table)?;
    assert!(
        (1000..=2000).contains(&recording.chunks.iter().map(|chunk| chunk.len()).sum::<usize>())
    );
    let first_chunk: RecordingChunk = unpack(&recording.chunks[0])?;
    assert_eq!(
        first_chunk.frame_events[0].captions,
        [(last_frame - recording.step_count).to_string()]
    );
    Ok(())
}

#[test]
fn missing_model_is_skipped_and_different_skeleton_is_shown() -> anyhow::Result<()> {
    let recording = load_sample().body.recording;
    let mut chunk =
        ChunkDecoder::new(unpack::<RecordingChunk>(&recording.chunks[0])?.frames.into_vec());
    chunk.decode_to(0);
    let list_shown_assets = |model_table: &ModelTable, model_registry: &ModelRegistry| {
        let (mut decoder, frame) =
            (SceneDecoder::new(model_table, model_registry), &chunk.frames()[0]);
        decoder.load_blood(frame);
        let scene = decoder.build_scene([frame; 2], 1.0, Gore::Full);
        assert!(collect_scene_points(&scene).iter().all(|point| point.is_finite()));
        assert_eq!(scene.find_duplicate_id(), None);
        Vec::from_iter(scene.instances.iter().map(|it| it.asset_path().to_owned()))
    };
    let all_assets = list_shown_assets(&recording.model_table, &load_brawl_models());
    let person = all_assets
        .iter()
        .find(|asset| asset.contains("people/"))
        .expect("the sample should contain patrons");
    let replace_model = |model| {
        serde_json::from_str(&serde_json::to_string(&recording.model_table)?.replace(person, model))
    };

    let with_rat =
        list_shown_assets(&replace_model("models/creatures/rat.glb")?, &load_brawl_models());
    assert!(with_rat.len() == all_assets.len() && with_rat.iter().any(|it| it.contains("rat")));
    assert!(
        list_shown_assets(&replace_model("models/nobody.glb")?, &load_brawl_models()).len()
            < all_assets.len()
    );
    assert!(list_shown_assets(&recording.model_table, &ModelRegistry::default()).is_empty());
    Ok(())
}

#[test]
fn viewer_pauses_changes_speed_steps_and_seeks() {
    use Button::*;
    let text = load_strict_text(Language::En);
    let mut harness = open_viewer(&text, load_sample());
    let script: [(&[Button], u32, u64); 7] = [
        (&[], 10, 10),
        (&[Slower; 3], 40, 20),
        (&[Faster; 5], 5, 40),
        (&[Confirm], 10, 40),
        (&[FastForward, FastForward, Rewind], 1, 43),
        (&[Confirm, FastForward], 0, 343),
        (&[Rewind, Rewind, Confirm], 0, 0),
    ];
    for (buttons, ticks, position) in script {
        tap_buttons(&mut harness, buttons);
        assert_eq!(advance_ticks(&mut harness, ticks), position, "after {buttons:?}");
    }
    harness.press(&[FastForward]);
    assert_eq!(advance_ticks(&mut harness, 2000), u64::from(load_sample().ticks()));
    tap_buttons(&mut harness, &[FastForward, Confirm]);
    assert_eq!(advance_ticks(&mut harness, 1), 4, "playback should restart at the same speed");
}

#[test]
fn one_shot_sounds_play_at_normal_speed_only() {
    let text = load_strict_text(Language::En);
    let get_played_sounds = |buttons: &[Button]| {
        let mut harness = open_viewer(&text, load_sample());
        harness.services.audio.take_requests();
        tap_buttons(&mut harness, buttons);
        advance_ticks(&mut harness, 300);
        let requests = harness.services.audio.take_requests();
        [false, true].map(|is_loop| requests.iter().any(|it| it.is_looping == is_loop))
    };
    assert_eq!(
        [&[][..], &[Button::Faster], &[Button::Confirm]].map(get_played_sounds),
        [[true; 2], [false, true], [false; 2]]
    );
}

#[test]
fn mouse_operates_timeline_and_buttons() {
    let text = load_strict_text(Language::Ru);
    let mut harness = open_viewer(&text, load_sample());
    harness.click(egui::pos2(595.0, 655.0));
    let fraction = advance_ticks(&mut harness, 0) as f32 / load_sample().ticks() as f32;
    assert!((fraction - 0.5).abs() < 0.01, "{fraction}");
    harness.click_label("+");
    assert!(harness.collect_painted_text().contains("2×"));
    harness.click_label("Выйти");
    assert!(harness.session.results_page().is_some());
}

#[test]
fn free_camera_moves_and_shows_player_avatar() {
    let text = load_strict_text(Language::En);
    let mut harness = open_viewer(&text, load_sample());
    let get_view = |harness: &SessionHarness<ReplayViewer>| {
        let scene = harness.session.scene(1.0, Settings::default());
        let has_first_person_arms =
            scene.instances.iter().any(|it| it.layer() == Layer::Foreground);
        let has_body = scene.instances.iter().any(|it| it.asset_path().ends_with("hero.glb"));
        (scene.camera.transform, [has_first_person_arms, has_body])
    };
    let recorded = get_view(&harness);
    tap_buttons(&mut harness, &[Button::Confirm, Button::FreeCamera]);
    let free_view = get_view(&harness);
    assert_eq!([recorded.1, free_view.1], [[true, false], [false, true]]);

    harness.session.set_move_axis(Vec2::Y);
    advance_ticks(&mut harness, 30);
    assert!(free_view.0.inverse().transform_point(get_view(&harness).0.translation).z < -1.0);
    tap_buttons(&mut harness, &[Button::FreeCamera]);
    assert_eq!(get_view(&harness), recorded);
}

#[test]
fn campaign_fight_is_saved_with_own_outcome_and_resimulates() -> anyhow::Result<()> {
    let (directory, text) = (create_temp_directory(), load_strict_text(Language::En));
    let store = ReplayStore::in_data_directory(directory.path());
    let campaign = CampaignSession::new(get_content(), 1).with_bot(Some(Skill::Fighter));
    let SessionHarness { mut session, mut services, .. } = SessionHarness::new(&text, campaign);
    let (mut recorder, mut has_fought) = (ReplayRecorder::new(None, Some(store.clone())), false);
    for _ in 0..10 * 60 * TICK_RATE {
        session.tick(false, &mut services);
        recorder.record_tick(&session, &mut services);
        if has_fought && session.fight_kind().is_none() {
            break;
        }
        has_fought = session.fight_kind().is_some();
    }
    assert!(recorder.wait_for_write());
    let replay = Replay::load(&store.read_entries()[0].path)?;
    assert_ne!(replay.header.outcome, Outcome::Unfinished);
    assert_eq!(replay.resimulate(get_assets())?.outcome, replay.header.outcome);
    assert!(replay.body.recording.model_table.find_missing_models(&load_brawl_models()).is_empty());
    Ok(())
}

/// Adds a copy of the sample dated at each of `seconds`.
fn add_copies(store: &ReplayStore, seconds: std::ops::Range<i64>) {
    let Replay { header, body, .. } = load_sample();
    let body = pack(&body).expect("the body should pack");
    for second in seconds {
        store
            .add(&ReplayHeader { date: 1000 * second, ..header.clone() }, &body)
            .expect("the replay should be added");
    }
}

#[test]
fn store_keeps_latest_named_and_unreadable_replays() -> anyhow::Result<()> {
    let directory = create_temp_directory();
    let store = ReplayStore::in_data_directory(directory.path());
    add_copies(&store, 0..3);
    let paths = Vec::from_iter(store.read_entries().into_iter().map(|entry| entry.path));
    file::rename(&paths[2], "../{ $x }".into())?;
    let mut corrupt_bytes = std::fs::read(&paths[1])?;
    for byte in corrupt_bytes.iter_mut().rev().take(100) {
        *byte = 0;
    }
    write_file(&paths[1], &corrupt_bytes)?;
    write_file(&paths[0].with_file_name("other.replay"), b"BLACKEYE REPLAY\n\x02\0\0\0")?;
    add_copies(&store, 3..30);

    let entries = store.read_entries();
    let seconds = entries.iter().filter_map(|it| Some(it.header.as_ref().ok()?.date / 1000));
    assert!(seconds.eq((10..30).rev().chain([1, 0])));
    assert!(
        matches!(&entries[MAX_UNNAMED_REPLAYS + 2].header, Err(ReplayFileError::NewerVersion(error)) if error.version == 2)
    );
    assert_eq!(Replay::load(&paths[2])?.header.name.as_deref(), Some("../{ $x }"));
    Ok(())
}

#[test]
fn short_unfinished_fight_is_not_saved() {
    let directory = create_temp_directory();
    let store = ReplayStore::in_data_directory(directory.path());
    for (seconds, expected_count) in [(3, 0), (11, 1)] {
        record_session(
            create_brawl(),
            &mut ReplayRecorder::new(None, Some(store.clone())),
            seconds * TICK_RATE,
            |_| {},
        );
        assert_eq!(store.read_entries().len(), expected_count);
    }
}

#[test]
fn list_opens_renames_and_deletes_with_confirmation() {
    use Button::*;
    let (directory, text) = (create_temp_directory(), load_strict_text(Language::En));
    let store = ReplayStore::in_data_directory(directory.path());
    add_copies(&store, 0..2);
    let older = store.read_entries().remove(1).path;
    let mut services = open_viewer(&text, load_sample()).services;
    let mut list = ReplayList::new(Some(&store), None, true);
    let mut press = |buttons: &[Button]| {
        Vec::from_iter(buttons.iter().filter_map(|&button| list.press(button, &mut services)))
    };
    assert_eq!(press(&[Back, Confirm]), [ScreenRequest::WatchReplay(older.clone())]);

    // The third cell is the first letter.
    press(&[Right, Confirm, Right, Right, Confirm, Confirm, Left, Left, Confirm]);
    assert_eq!(file::read_header(&older).ok().and_then(|it| it.name).as_deref(), Some("AA"));

    press(&[Right, Right, Confirm, Confirm]);
    assert!(older.exists());
    press(&[Right, Right, Confirm, Right, Confirm]);
    assert!(!older.exists() && store.read_entries().len() == 1);
    assert_eq!(press(&[Cancel]), [ScreenRequest::Close]);
}
