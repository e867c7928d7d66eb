//! A calm patron's drinking. The clip is overlaid on the current animation, and arm IK brings the
//! rim to the lips for any body proportions.

use std::sync::Arc;

use black_eye_core::TICK;
use black_eye_core::anim::{Animator, HandIk, Pose, smoothstep};
use black_eye_rules::brawl::Drunkenness;
use glam::{FloatExt, Vec3};

use super::activity::Activity;
use super::body::PatronBody;
use super::seat_transition::SeatTransition;
use crate::arena::world::World;
use crate::content::{DrinkAnimation, Rig};
use crate::event::EventKind;
use crate::item::Item;

/// Blend time for the head and chest overlay and for the hand IK.
const BLEND_SECONDS: f32 = 0.45;

pub(super) struct DrinkAnimator {
    animation: Arc<DrinkAnimation>,
    /// Seconds since the mug started rising. Negative while waiting.
    time: f32,
    /// Time between drinks.
    interval_seconds: f32,
    /// Whether the next drink will be taken.
    should_drink: bool,
}

impl DrinkAnimator {
    fn new(animation: &Arc<DrinkAnimation>, interval_seconds: f32) -> Self {
        Self {
            animation: Arc::clone(animation),
            time: -interval_seconds / 2.0,
            interval_seconds,
            should_drink: true,
        }
    }

    /// Returns 1 while the mug is at the lips, fading to 0 before and after.
    fn sip_weight(&self) -> f32 {
        self.compute_envelope(self.animation.sip_time, self.animation.swallow_time)
    }

    /// Returns 1 from `start` to `end`, easing in before and out after.
    fn compute_envelope(&self, start: f32, end: f32) -> f32 {
        smoothstep(f32::inverse_lerp(start - BLEND_SECONDS, start, self.time))
            * smoothstep(f32::inverse_lerp(end + BLEND_SECONDS, end, self.time))
    }

    fn has_just_swallowed(&self) -> bool {
        (self.time - TICK..self.time).contains(&self.animation.swallow_time)
    }

    fn rim_position(&self, pose: &Pose, rig: &Rig) -> Vec3 {
        rig.hands.grip_transform(pose, HandIk::RIGHT).transform_point(self.animation.rim_offset)
    }

    /// Advances by one tick and modifies `pose`.
    pub(super) fn apply(&mut self, pose: &mut Pose, animator: &Animator, rig: &Rig) {
        let clip = &self.animation.clip;
        self.time += TICK;
        if self.time > clip.duration() || (!self.should_drink && (0.0..TICK).contains(&self.time)) {
            self.time = -self.interval_seconds;
        }
        // The clip begins and ends with the mug at rest, so its first frame is the waiting pose.
        let time = self.time.max(0.0);
        animator.apply_overlay(pose, clip, time, &rig.right_arm, 1.0);
        animator.apply_overlay(
            pose,
            clip,
            time,
            &[rig.chest, rig.neck, rig.head],
            self.compute_envelope(BLEND_SECONDS, clip.duration() - BLEND_SECONDS),
        );

        let wrist = pose.position(rig.hands.arms[HandIk::RIGHT].end);
        let offset_to_mouth = pose.position(rig.mouth) - self.rim_position(pose, rig);
        rig.hands.set_wrist_position(
            pose,
            HandIk::RIGHT,
            wrist + offset_to_mouth * self.sip_weight(),
        );
    }
}

#[derive(Default)]
pub struct DrinkingBehavior {
    /// `None` unless the held item is a mug that the patron drinks from.
    pub(super) animator: Option<DrinkAnimator>,
}

impl DrinkingBehavior {
    pub(super) fn stop_drinking(&mut self) {
        self.animator = None;
    }

    /// Returns whether the patron holds a mug as a drink and not as a weapon.
    pub fn is_drinking(&self) -> bool {
        self.animator.is_some()
    }

    pub fn is_swallowing(&self) -> bool {
        self.animator.as_ref().is_some_and(|drink_animator| drink_animator.sip_weight() == 1.0)
    }

    pub(super) fn take_mug(&mut self, body: &mut PatronBody) {
        let animation = &body.content.drink;
        body.held = Some(Item::new(&body.content.props[animation.mug_kind_index]));
        self.animator = Some(DrinkAnimator::new(
            animation,
            body.rng.sample_range(body.content.ai_config.drink_interval_range),
        ));
    }

    /// Returns any empty mug, and takes a full one if below the drink limit.
    pub(super) fn exchange_mug(
        &mut self,
        body: &mut PatronBody,
        drunkenness: &Drunkenness,
        world: &mut World,
    ) {
        (body.held, self.animator) = (None, None);
        if drunkenness.level() < body.character.config.drinks.limit {
            self.take_mug(body);
            body.emit_event(EventKind::Served, world);
        }
    }

    /// A drink that would cause passing out is deferred until the patron is seated. Returns `true`
    /// if the patron passed out while standing, and must fall.
    #[must_use]
    pub(super) fn update_drinking(
        &mut self,
        body: &mut PatronBody,
        drunkenness: &mut Drunkenness,
        world: &mut World,
    ) -> bool {
        let liquor = body.character.config.drinks.liquor;
        let is_seated =
            body.animated.seat_transition.as_ref().is_some_and(SeatTransition::is_seated);
        let (Some(drink_animator), Some(mug)) = (&mut self.animator, &mut body.held) else {
            return false;
        };
        drink_animator.should_drink =
            mug.remaining_uses > 0 && (is_seated || !drunkenness.would_pass_out(liquor));
        if !drink_animator.has_just_swallowed() {
            return false;
        }
        mug.remaining_uses = mug.remaining_uses.saturating_sub(1);
        let passes_out = drunkenness.drink(liquor);
        body.emit_event(EventKind::Drink, world);
        if passes_out {
            body.health.pass_out();
            body.emit_event(EventKind::PassedOut, world);
            if is_seated {
                body.animated.animator.crossfade_to(&body.content.clips.slump, 1.0);
                body.activity = Activity::Slumped;
            }
        }
        passes_out && !is_seated
    }
}

pub(super) fn is_near_blackout(body: &PatronBody, drunkenness: &Drunkenness) -> bool {
    let drink_config = &body.character.config.drinks;
    drink_config.limit >= 1.0 && drunkenness.would_pass_out(drink_config.liquor)
}

#[cfg(test)]
mod tests {
    use black_eye_content::Assets;
    use black_eye_core::Transform;
    use black_eye_core::model::Model;

    use super::*;
    use crate::content::SimContent;

    #[test]
    fn mug_reaches_mouth_and_stays_upright_for_every_model() {
        let content = SimContent::built_in();
        let assets = Assets::from_repository();
        let model_files = assets.list_names("models/people/", "");
        assert!(model_files.len() >= 12);
        for file in model_files {
            let model =
                Model::load(&assets, &format!("models/people/{file}")).expect("the model loads");
            let rig = Rig::find(&model).expect("the model has the required joints");
            let mut animator =
                Animator::new(model.skeleton(), &content.clips.skeleton, &content.clips.walk);
            let mut drink_animator = DrinkAnimator::new(&content.drink, 1.0);
            let mut sip_tick_count = 0;
            for _ in 0..200 {
                animator.advance(TICK);
                let mut pose = animator.compute_pose(Transform::IDENTITY);
                drink_animator.apply(&mut pose, &animator, &rig);
                let mug = rig.hands.grip_transform(&pose, HandIk::RIGHT);
                if drink_animator.sip_weight() == 1.0 {
                    let offset_to_mouth = mug
                        .transform_point(content.drink.rim_offset)
                        .distance(pose.position(rig.mouth));
                    assert!(offset_to_mouth < 0.01, "{file} misses by {offset_to_mouth} m");
                    sip_tick_count += 1;
                } else if drink_animator.time < 0.0 {
                    assert!(
                        (mug.rotation * Vec3::Y).y > 0.85,
                        "{file} tilts the mug while waiting"
                    );
                }
            }
            assert!(sip_tick_count > 30);
        }
    }
}
