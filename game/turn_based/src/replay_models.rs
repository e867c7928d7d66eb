//! Gives replays access to the presentation assets.

use std::sync::Arc;

use black_eye_core::Transform;
use black_eye_core::anim::{Animator, Pose};
use black_eye_core::scene_recording::ModelRegistry;

use super::{Body, Motion, PresentationAssets};

impl PresentationAssets {
    pub fn register_models(&self, registry: &mut ModelRegistry) {
        registry.add_bodies(self.bodies.values().map(|body| &body.anatomy));
        registry.add_models(self.gear.values().map(|gear| &gear.model));
        registry.add_models([&self.arrow, &self.potion]);
    }

    pub fn find_body(&self, name: &str) -> Option<&Arc<Body>> {
        self.bodies.get(name)
    }
}

impl Body {
    /// Samples `motion` at `seconds`, without root motion. Time wraps, including negative values.
    pub fn sample_pose(&self, motion: Motion, seconds: f32, transform: Transform) -> Pose {
        let (skeleton, clip) = (self.anatomy.model().skeleton(), self.get_clip(motion));
        let mut animator = Animator::new(skeleton, &self.clip_skeleton, clip);
        animator.advance(seconds.rem_euclid(clip.duration().max(f32::EPSILON)));
        animator.compute_pose(transform)
    }
}
