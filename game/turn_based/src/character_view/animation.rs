//! Plays a character's clips, and computes its transform and pose on each tick.

use black_eye_core::TICK;
use black_eye_core::anim::{Animator, HandIk, smoothing_factor, smoothstep};
use glam::Vec3;

use super::expression::select_expression;
use super::{CharacterView, DASH_SPEED, face_towards};
use crate::{Motion, Posture};

/// Playback rate of action clips, which keeps turns short.
const CLIP_SPEED: f32 = 1.35;
const CROSSFADE_SECONDS: f32 = 0.14;
const FALL_SECONDS: f32 = 0.4;

impl CharacterView {
    /// Returns the time from the start of `motion` to its contact or release, in seconds.
    pub fn get_contact_seconds(&self, motion: Motion) -> f32 {
        /// Time from the start of the drink motion to the swallow.
        const SWALLOW_SECONDS: f32 = 0.9;

        if motion == Motion::Drink {
            return SWALLOW_SECONDS;
        }
        let clip = self.body.get_clip(motion);
        clip.marker_time("contact").or(clip.marker_time("release")).unwrap_or(0.0) / CLIP_SPEED
    }

    pub fn play_motion(&mut self, motion: Motion) {
        if self.idle_motion != Motion::Fall {
            self.animator.play(self.body.get_clip(motion), CROSSFADE_SECONDS);
            self.active_motion = Some(motion);
        }
    }

    pub fn set_idle_motion(&mut self, idle_motion: Motion) {
        match (std::mem::replace(&mut self.idle_motion, idle_motion), idle_motion) {
            (before, after) if before == after => {}
            (_, Motion::Fall) => {
                self.animator.play(self.body.get_clip(Motion::Fall), CROSSFADE_SECONDS);
                self.active_motion = None;
            }
            (Motion::Fall, _) if self.body.hands.is_some() => {
                self.animator.play(self.body.get_clip(Motion::Rise), 0.0);
                (self.active_motion, self.fall_progress) = (Some(Motion::Rise), 0.0);
            }
            _ => {}
        }
    }

    /// Calls `on_blood_drop` with the ground position of each drop of blood.
    pub(crate) fn tick(&mut self, mut on_blood_drop: impl FnMut(Vec3)) {
        let movement = self.advance_waypoint();
        let is_dashing = movement.is_some();
        let (destination, speed) = movement.unwrap_or((self.target_transform.translation, 0.0));
        let offset = destination - self.position();
        self.active_motion
            .take_if(|_| self.animator.remaining_seconds() < CROSSFADE_SECONDS || is_dashing);
        if self.active_motion.is_none() && self.idle_motion != Motion::Fall {
            self.animator.crossfade_to(
                self.body.get_clip(if is_dashing { Motion::Run } else { self.idle_motion }),
                1.5 * CROSSFADE_SECONDS,
            );
        }
        let playback_rate = match self.active_motion {
            _ if is_dashing => 1.0 + speed / DASH_SPEED,
            Some(Motion::Rise) => 2.4,
            Some(_) => CLIP_SPEED,
            None if self.is_frozen => 0.05,
            None => 1.0,
        };
        let root_motion = self.animator.advance(TICK * playback_rate);
        self.transform.translation += match self.active_motion {
            _ if self.is_sliding && !is_dashing => offset * smoothing_factor(0.06),
            Some(_) => self.transform.rotation * root_motion,
            None if is_dashing => offset.clamp_length_max(speed * TICK),
            None => offset * smoothing_factor(0.06),
        };
        let heading =
            if is_dashing { face_towards(Vec3::ZERO, offset) } else { self.target_transform };
        self.transform.rotation =
            self.transform.rotation.slerp(heading.rotation, smoothing_factor(0.04));

        let is_idle = self.active_motion.is_none() && self.idle_motion != Motion::Fall;
        self.current_posture = self
            .current_posture
            .lerp(if is_idle { self.posture } else { Posture::default() }, smoothing_factor(0.07));
        self.elapsed_seconds += TICK;
        self.poses.current = self
            .animator
            .compute_pose(self.transform * self.current_posture.to_transform(self.elapsed_seconds));
        if let Some(hands) = self.body.hands {
            self.apply_humanoid_pose(hands, (is_idle && !is_dashing).then_some(self.idle_motion));
        }
        let ground = self.position().y;
        self.wounds.tick(
            &self.body.anatomy,
            |_| &self.poses.current,
            |drop| on_blood_drop(drop.with_y(ground)),
        );
    }

    /// Humanoids have no fall clip, so a fall blends to the first pose of the get-up clip.
    fn apply_humanoid_pose(&mut self, hands: HandIk, idle_motion: Option<Motion>) {
        hands.correct_retargeting(&self.animator, &mut self.poses.current);
        if self.idle_motion == Motion::Fall {
            self.fall_progress = (self.fall_progress + TICK / FALL_SECONDS).min(1.0);
            let lying_pose = Animator::new(
                self.poses.current.skeleton(),
                &self.body.clip_skeleton,
                self.body.get_clip(Motion::Rise),
            )
            .compute_pose(self.transform);
            self.poses.current.blend(&lying_pose, smoothstep(self.fall_progress.powi(2)));
        }
        self.attachments.update_grips(
            hands,
            &mut self.poses.current,
            idle_motion,
            self.transform.rotation,
        );
        let expression = select_expression(self.idle_motion, self.active_motion, self.is_asleep);
        self.body.face_rig.apply_expression(&mut self.poses.current, expression);
    }
}
