//! Checks that simulation events reach faces, the camera, the image and audio.

use std::collections::HashMap;

use black_eye_brawl_sim::action::Action;
use black_eye_brawl_sim::bot::Bot;
use black_eye_brawl_sim::event::{EventKind, Fighter};
use black_eye_brawl_sim::patron::Patron;
use black_eye_brawl_sim::setup::Setup;
use black_eye_core::TICK_RATE;
use black_eye_core::anim::Pose;
use black_eye_rules::brawl::Mood;
use glam::Vec3;

use super::*;

struct ViewFixture {
    brawl: Brawl,
    view: BrawlView,
    bot: Option<Bot>,
}

impl ViewFixture {
    fn new(bot: Option<Bot>) -> Self {
        let brawl = Brawl::new(Content::built_in().sim.clone(), &Setup::default(), 1);
        Self { view: BrawlView::new(Content::built_in().clone(), &brawl, 1), brawl, bot }
    }

    fn tick(&mut self) {
        let action =
            self.bot.as_mut().map_or_else(Action::default, |bot| bot.choose_action(&self.brawl));
        self.brawl.tick(&action);
        self.view.tick(&self.brawl, Gore::Full, &mut Audio::silent());
    }

    /// Ticks until `predicate` has held for one patron for `tick_count` consecutive ticks. Returns
    /// that patron's index.
    #[track_caller]
    fn run_until(&mut self, tick_count: u32, predicate: impl Fn(&Brawl, &Patron) -> bool) -> usize {
        let mut streaks = vec![0; self.brawl.patrons.len()];
        for _ in 0..120 * TICK_RATE {
            self.tick();
            for (streak, patron) in streaks.iter_mut().zip(&self.brawl.patrons) {
                *streak = if !patron.body.is_gone() && predicate(&self.brawl, patron) {
                    *streak + 1
                } else {
                    0
                };
            }
            if let Some(index) = streaks.iter().position(|&streak| streak >= tick_count) {
                return index;
            }
        }
        panic!("timeout: the predicate never held");
    }

    fn compute_pose(&self, index: usize) -> Pose {
        let patron = &self.brawl.patrons[index];
        let mut pose = patron.body.pose().clone();
        self.view.faces[index].apply(&mut pose, patron);
        pose
    }

    /// Returns the angles of the left brow, left lid and jaw, in degrees.
    fn measure_face(&self, index: usize) -> [f32; 3] {
        let (pose, rig) = (self.compute_pose(index), &self.brawl.patrons[index].body.character.rig);
        let get_rotation = |joint| pose.local(joint).rotation.to_scaled_axis();
        [get_rotation(rig.brows[0]).z, get_rotation(rig.lids[0]).x, get_rotation(rig.jaw).x]
            .map(f32::to_degrees)
    }
}

#[test]
fn calm_face_blinks_and_eyes_track_gaze_target() {
    let mut calm_fixture = ViewFixture::new(None);
    let sober = calm_fixture.run_until(1, |_, patron| {
        !patron.drinking.is_drinking()
            && !patron.mood_state.drunkenness.is_drunk()
            && patron.body.gaze().is_some()
    });
    let lids: Vec<_> = (0..6 * TICK_RATE)
        .map(|_| {
            calm_fixture.tick();
            calm_fixture.measure_face(sober)[1]
        })
        .collect();
    let closed_tick_count = lids.iter().filter(|&&lid| lid > 40.0).count();
    assert!((1..20).contains(&closed_tick_count), "closed for {closed_tick_count} ticks");

    let watcher = calm_fixture.run_until(1, |_, patron| patron.body.gaze().is_some());
    let (patron, pose) = (&calm_fixture.brawl.patrons[watcher], calm_fixture.compute_pose(watcher));
    let eye = patron.body.character.rig.eyes[0];
    let gaze_direction =
        patron.body.gaze().expect("the patron has a gaze target") - pose.position(eye);
    let gaze_error =
        |pose: &Pose| (pose.world(eye).rotation * Vec3::Z).angle_between(gaze_direction);
    assert!(
        gaze_error(&pose) < gaze_error(patron.body.pose()) / 2.0
            || gaze_error(patron.body.pose()) - gaze_error(&pose) > 0.3
    );
}

#[test]
fn expressions_show_drunkenness_pain_anger_and_fear() {
    let mut calm_fixture = ViewFixture::new(None);
    let drunk = calm_fixture.run_until(30, |_, patron| {
        patron.mood_state.drunkenness.is_drunk() && !patron.drinking.is_swallowing()
    });
    assert!(
        (20.0..35.0).contains(&calm_fixture.measure_face(drunk)[1]),
        "{:?}",
        calm_fixture.measure_face(drunk)
    );

    let mut fight = ViewFixture::new(Some(Bot::default()));
    let hurt = fight.run_until(1, |brawl, patron| {
        brawl.events().iter().any(|event| {
            event.kind == EventKind::Hit && event.subject == Some(patron.body.fighter_id())
        })
    });
    for _ in 0..5 {
        fight.tick();
    }
    let [_, lid, jaw] = fight.measure_face(hurt);
    assert!(lid > 45.0 && jaw > 12.0, "{lid} and {jaw}");

    let is_unhurt =
        |patron: &Patron| patron.damage.wounds.records().is_empty() && !patron.body.is_staggering();
    let afraid = fight
        .run_until(20, |_, patron| is_unhurt(patron) && patron.mood_state.mood() == Mood::Fleeing);
    assert!(fight.measure_face(afraid)[0] < -15.0);
    let angry = fight.run_until(20, |_, patron| {
        is_unhurt(patron) && matches!(patron.mood_state.mood(), Mood::Attacking(_))
    });
    assert!(fight.measure_face(angry)[0] > 12.0);
}

#[test]
fn pose_is_interpolated_between_ticks() {
    let mut fight = ViewFixture::new(Some(Bot::default()));
    let runner = fight.run_until(30, |brawl, patron| {
        patron.mood_state.mood() == Mood::Fleeing && !patron.is_hiding() && !brawl.is_in_hit_stop()
    });
    let before = fight.brawl.patrons[runner].body.pose().position(Pose::ROOT);
    fight.tick();
    let patron = &fight.brawl.patrons[runner];
    let after = patron.body.pose().position(Pose::ROOT);
    assert!(before.distance(after) > 0.005);
    assert!(
        patron.body.interpolate_pose(0.25).position(Pose::ROOT).distance(before.lerp(after, 0.25))
            < 1e-4
    );
}

#[test]
fn severed_piece_is_drawn_only_with_full_gore() {
    let mut fight = ViewFixture::new(Some(Bot::default()));
    fight.run_until(1, |_, patron| patron.body.interpolate_severed_poses(1.0).next().is_some());
    let [full, bruises] = [Gore::Full, Gore::Bruises].map(|gore| {
        fight
            .view
            .build_scene(
                &fight.brawl,
                Camera::default(),
                1.0,
                Settings { gore, ..Settings::default() },
            )
            .instances
            .len()
    });
    assert_eq!(full, bruises + 1);
}

#[test]
fn instance_ids_are_unique_and_follow_their_objects() {
    /// Metres. More than anything moves in one tick.
    const MAX_STEP: f32 = 1.0;

    let mut fixture = ViewFixture::new(Some(Bot::default()));
    let mut previous_states: HashMap<_, (_, Vec3)> = HashMap::new();
    let mut matched_count = 0;
    for _ in 0..20 * TICK_RATE {
        fixture.tick();
        let scene =
            fixture.view.build_scene(&fixture.brawl, Camera::default(), 1.0, Settings::default());
        assert_eq!(scene.find_duplicate_id(), None);
        let states = scene.instances.iter().map(|instance| {
            (instance.id, (instance.model.id, instance.world_transform().translation))
        });
        let states = HashMap::from_iter(states);
        for (id, (model_id, position)) in &states {
            if let Some((previous_model_id, previous_position)) = previous_states.get(id) {
                assert_eq!(model_id, previous_model_id, "{id:?}");
                assert!(position.distance(*previous_position) < MAX_STEP, "{id:?}");
                matched_count += 1;
            }
        }
        previous_states = states;
    }
    assert!(matched_count > 10 * TICK_RATE as usize * previous_states.len(), "{matched_count}");
}

#[test]
fn shot_adds_flash_light_and_camera_kick() {
    let mut fight = ViewFixture::new(Some(Bot::default()));
    let count_lights = |fight: &ViewFixture| {
        fight
            .view
            .build_scene(&fight.brawl, Camera::default(), 1.0, Settings::default())
            .lights
            .len()
    };
    let lamp_count = count_lights(&fight);
    fight.run_until(1, |brawl, _| {
        brawl
            .events()
            .iter()
            .any(|event| event.kind == EventKind::Fired && event.subject == Some(Fighter::Player))
    });
    for _ in 0..3 {
        fight.tick();
    }
    let forward = |eye: Transform| eye.rotation * Vec3::NEG_Z;
    let kick = forward(
        fight.view.compute_camera(&fight.brawl, 1.0, Vec2::ZERO, Default::default()).transform,
    )
    .distance(forward(fight.brawl.player.eye_transform()));
    assert!(count_lights(&fight) == lamp_count + 1 && kick > 0.02, "{kick}");
    for _ in 0..20 {
        fight.tick();
    }
    assert_eq!(count_lights(&fight), lamp_count);
}

#[test]
fn hit_emits_particles_kicks_camera_and_adds_hand_decals() {
    let mut fight = ViewFixture::new(Some(Bot::default()));
    let (particle_count, initial_decals) =
        (fight.view.particles.particle_count(), fight.view.view_model.arm_decals);
    fight.run_until(1, |brawl, _| {
        brawl.events().iter().any(|event| event.kind == EventKind::Hit && event.is_by_player())
    });
    assert!(fight.view.particles.particle_count() > particle_count + 15);
    for _ in 0..3 {
        fight.tick();
    }
    let forward = |eye: Transform| eye.rotation * Vec3::NEG_Z;
    assert!(
        forward(
            fight.view.compute_camera(&fight.brawl, 1.0, Vec2::ZERO, Default::default()).transform
        )
        .distance(forward(fight.brawl.player.eye_transform()))
            > 0.005
    );

    fight.run_until(1, |brawl, _| brawl.player.last_blood_contact.is_some());
    assert!(initial_decals.is_empty() && !fight.view.view_model.arm_decals.is_empty());
}

#[test]
fn ambience_switches_to_gasp_and_fight_sounds() {
    let (mut it, mut audio) = (ViewFixture::new(None), Audio::silent());
    audio.take_requests();
    let mut collect_requests = |it: &mut ViewFixture, seconds| {
        for _ in 0..seconds * TICK_RATE {
            let action =
                it.bot.as_mut().map_or_else(Action::default, |bot| bot.choose_action(&it.brawl));
            it.brawl.tick(&action);
            it.view.tick(&it.brawl, Gore::Full, &mut audio);
        }
        Vec::from_iter(audio.take_requests().into_iter().filter(|it| it.params.gain > 0.0))
    };
    let calm = collect_requests(&mut it, 3);
    assert_eq!(calm.iter().filter(|it| it.name == "murmur").count(), 3 * TICK_RATE as usize);
    assert!(calm.iter().all(|it| it.name != "hush" && it.name != "music_brawl"));

    it.bot = Some(Bot::new(black_eye_brawl_sim::bot::Skill::Fighter));
    let fight = collect_requests(&mut it, 12);
    let gasp = fight.iter().position(|it| it.name == "hush").expect("the gasp is played");
    let next_loops = fight[gasp..].iter().filter(|it| it.is_looping).take(30);
    let next_loops = Vec::from_iter(next_loops.map(|it| it.name.as_str()));
    assert!(next_loops.contains(&"music_brawl") && !next_loops.contains(&"murmur"));
    assert!(fight.iter().any(|it| it.name.ends_with("_pain") && it.params.position.is_some()));
    let hits = fight.iter().filter(|it| it.name.starts_with("punch_"));
    let gains = Vec::from_iter(hits.map(|it| it.params.gain));
    assert!(gains.iter().any(|&gain| gain < 0.9) && gains.contains(&1.0), "{gains:?}");
}
