//! Tests that every clip fits every body that plays it.

use black_eye_core::Transform;
use black_eye_core::anim::{Animator, Pose};
use black_eye_core::model::Model;
use black_eye_rules::skeleton::{ARM_JOINTS, GRIP_JOINTS};

use crate::catalog::{list_models, load_model};
use crate::support::project_path;

#[test]
fn character_bind_poses_match_clip_skeleton() {
    let clips = load_model(&project_path("assets/models/clips.glb"));
    assert!(clips.clips().len() >= 40);
    let bones =
        [("upper_arm", "forearm"), ("forearm", "hand"), ("thigh", "shin"), ("shin", "foot")];
    for path in list_models(&["people"]) {
        let person = load_model(&path);
        for joint in clips.skeleton().subtree(Pose::ROOT) {
            person
                .find_joint(clips.skeleton().name(joint))
                .expect("the model should have every joint");
        }
        for (side, (from, to)) in
            ["L", "R"].into_iter().flat_map(|side| bones.map(|bone| (side, bone)))
        {
            let [actual, reference] = [&person, &clips].map(|model| {
                let bind = |name| {
                    model.skeleton().bind_position(
                        model
                            .find_joint(&format!("{name}.{side}"))
                            .expect("the joint should exist"),
                    )
                };
                bind(to) - bind(from)
            });
            assert!(actual.angle_between(reference) < 0.02, "{path:?}: {from}.{side}");
        }
    }
}

#[test]
fn clips_play_without_discontinuities() {
    /// Metres per 1/60 s: slightly more than the fastest fist or tail.
    const MAX_JOINT_STEP: f32 = 0.55;

    let character_clips = load_model(&project_path("assets/models/clips.glb"));
    for path in list_models(&["people", "creatures"]) {
        let body = load_model(&path);
        let clip_source = if body.clips().is_empty() { &character_clips } else { &body };
        if !body.clips().is_empty() {
            ["idle", "walk", "attack", "flinch", "die"]
                .iter()
                .for_each(|name| _ = body.find_clip(name).expect("the clip should exist"));
        }
        for clip in clip_source.clips() {
            let mut animator = Animator::new(body.skeleton(), clip_source.skeleton(), clip);
            let mut previous_pose = animator.compute_pose(Transform::IDENTITY);
            // Continues past the end, to cover the loop point.
            while animator.remaining_seconds() > -0.1 {
                animator.advance(1.0 / 60.0);
                let pose = animator.compute_pose(Transform::IDENTITY);
                let limit = if animator.remaining_seconds().abs() < 0.02 {
                    MAX_JOINT_STEP / 4.0
                } else {
                    MAX_JOINT_STEP
                };
                for joint in body.skeleton().subtree(Pose::ROOT) {
                    let step = pose.position(joint).distance(previous_pose.position(joint));
                    assert!(
                        step < limit,
                        "{path:?}: {} moves {} by {step} m at {} s",
                        clip.name(),
                        body.skeleton().name(joint),
                        animator.time()
                    );
                }
                previous_pose = pose;
            }
        }
    }
}

#[test]
fn hands_stay_above_floor_and_meet_on_hilt() {
    let clips = load_model(&project_path("assets/models/clips.glb"));
    let get_wrist_positions = |person: &Model, name: &str, fraction: f32| {
        let (input_state, clip) = (
            person.find_hands(ARM_JOINTS, GRIP_JOINTS).expect("the model should have hands"),
            clips.find_clip(name).expect("the clip should exist"),
        );
        let mut animator = Animator::new(person.skeleton(), clips.skeleton(), clip);
        animator.advance(clip.duration() * fraction);
        let mut pose = animator.compute_pose(Transform::IDENTITY);
        input_state.correct_retargeting(&animator, &mut pose);
        input_state.arms.map(|arm| pose.position(arm.end))
    };
    for path in list_models(&["people"]) {
        let person = load_model(&path);
        for name in ["get_up_back", "get_up_front", "crawl"] {
            let heights = (0..40)
                .flat_map(|step| get_wrist_positions(&person, name, step as f32 / 40.0))
                .map(|wrist| wrist.y);
            let lowest = heights.fold(f32::MAX, f32::min);
            assert!(lowest > 0.04, "{path:?}: {name} has a wrist at {lowest} m");
        }
        let [actual, expected] = [&person, &clips]
            .map(|model| get_wrist_positions(model, "overhead", 0.5))
            .map(|[left, right]| left - right);
        assert!(
            actual.distance(expected) < 0.06,
            "{path:?}: the hands are {actual} apart, expected {expected}"
        );
    }
}
