//! The brawl content that the replay viewer needs.

use black_eye_core::scene_recording::ModelRegistry;
use glam::Vec3;

use super::{Content, Cue};

impl Content {
    pub fn register_models(&self, registry: &mut ModelRegistry) {
        let (arena, Self { decor, player_models, .. }) = (&self.sim.arena, self);
        registry.add_bodies(
            self.sim.characters.definitions.iter().map(|character| &character.segmented_model),
        );
        registry.add_models(self.sim.props.iter().map(|prop| &prop.model));
        registry.add_models([
            &arena.model,
            &decor.dart,
            &decor.die,
            &player_models.arms,
            &player_models.body,
        ]);
    }

    /// Returns the `(min, max)` corners of a box inside the arena's walls and below its beams.
    pub fn compute_camera_bounds(&self) -> (Vec3, Vec3) {
        /// In metres.
        const HEIGHT_RANGE: (f32, f32) = (0.2, 2.8);

        let spot_positions =
            self.sim.arena.activity_spots.iter().map(|(transform, _)| transform.translation);
        let start = self.sim.arena.player_spot.translation;
        let (min, max) =
            spot_positions.fold((start, start), |(min, max), it| (min.min(it), max.max(it)));
        (min.with_y(HEIGHT_RANGE.0), max.with_y(HEIGHT_RANGE.1))
    }

    /// Returns whether the sound `name` plays only with full gore.
    pub fn is_gory_sound(&self, name: &str) -> bool {
        let matches_name = |cue: &Cue| matches!(cue, Cue::Sound(sound) if sound == name);
        let mut cues = self.effects.cues.values().flatten();
        cues.any(|cue| matches!(cue, Cue::Gory(cues) if cues.iter().any(matches_name)))
    }
}
