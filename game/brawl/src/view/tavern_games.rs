//! Cosmetic darts and dice that patrons throw. They have no physics.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use black_eye_brawl_sim::event::{Event, EventKind};
use black_eye_brawl_sim::state::Brawl;
use black_eye_core::model::Model;
use black_eye_core::scene::{Instance, InstanceId, Scene};
use black_eye_core::{TICK, Transform};
use glam::{Quat, Vec2, Vec3};

use crate::content::ArenaDecor;

/// In radians. Successive throws are this far apart, so the pattern does not repeat.
const GOLDEN_ANGLE: f32 = 2.4;

struct ThrownObject {
    id: InstanceId,
    from: Vec3,
    /// The resting transform of the object's center.
    to: Transform,
    /// In seconds.
    age: f32,
}

/// The trajectory of one kind of object.
struct FlightConfig {
    /// Beyond this count, the oldest is removed.
    max_count: usize,
    duration: f32,
    /// Peak height above the straight line, in metres. It decays over `bounce_count` bounces.
    arc_height: f32,
    bounce_count: f32,
    /// Total end-over-end rotation, in radians.
    tumble: f32,
}

const DART: FlightConfig =
    FlightConfig { max_count: 3, duration: 0.3, arc_height: 0.15, bounce_count: 1.0, tumble: 0.0 };
const DIE: FlightConfig =
    FlightConfig { max_count: 2, duration: 0.7, arc_height: 0.1, bounce_count: 3.0, tumble: 12.0 };

#[derive(Default)]
pub(super) struct TavernGames {
    darts: VecDeque<ThrownObject>,
    dice: VecDeque<ThrownObject>,
    throw_count: u32,
}

impl TavernGames {
    pub(super) fn tick(&mut self, brawl: &Brawl) {
        for object in self.darts.iter_mut().chain(&mut self.dice) {
            object.age += TICK;
        }
        for event in brawl.events() {
            match event.kind {
                EventKind::DartThrown => self.throw_dart(event, brawl.content.arena.dartboard),
                EventKind::DiceRolled => {
                    (0..DIE.max_count).for_each(|_| self.roll_die(event, brawl))
                }
                _ => {}
            }
        }
    }

    /// Returns a point within the unit circle.
    fn next_scatter_offset(&mut self) -> Vec2 {
        self.throw_count += 1;
        Vec2::from_angle(self.throw_count as f32 * GOLDEN_ANGLE)
            * (0.4 + 0.6 * (self.throw_count as f32 * 0.37).fract())
    }

    fn get_latest_throw_id(&self) -> InstanceId {
        InstanceId::new("toss", self.throw_count as usize)
    }

    fn throw_dart(&mut self, event: &Event, board: Transform) {
        let offset = Transform::new(
            (self.next_scatter_offset() * 0.16).extend(0.1),
            Quat::from_rotation_y(PI),
        );
        let id = self.get_latest_throw_id();
        push_object(
            &mut self.darts,
            &DART,
            ThrownObject { id, from: event.position, to: board * offset, age: 0.0 },
        );
    }

    fn roll_die(&mut self, event: &Event, brawl: &Brawl) {
        /// In metres.
        const DIE_HALF_SIZE: f32 = 0.036;

        let scatter = self.next_scatter_offset();
        let ray_origin =
            event.position + event.direction * 0.2 + Vec3::new(scatter.x, 1.0, scatter.y) * 0.12;
        let rotation = Quat::from_rotation_y(scatter.to_angle())
            * Quat::from_rotation_x(FRAC_PI_2 * self.throw_count as f32);
        let to = Transform::new(
            brawl.find_surface_below(ray_origin) + Vec3::Y * DIE_HALF_SIZE,
            rotation,
        );
        let id = self.get_latest_throw_id();
        push_object(&mut self.dice, &DIE, ThrownObject { id, from: event.position, to, age: 0.0 });
    }

    pub(super) fn draw(&self, scene: &mut Scene, decor: &ArenaDecor, interpolation_alpha: f32) {
        for (objects, flight, model) in
            [(&self.darts, &DART, &decor.dart), (&self.dice, &DIE, &decor.die)]
        {
            scene.instances.extend(
                objects
                    .iter()
                    .map(|object| object.create_instance(flight, model, interpolation_alpha)),
            );
        }
    }
}

fn push_object(objects: &mut VecDeque<ThrownObject>, flight: &FlightConfig, object: ThrownObject) {
    if objects.len() == flight.max_count {
        objects.pop_front();
    }
    objects.push_back(object);
}

impl ThrownObject {
    fn create_instance(
        &self,
        flight: &FlightConfig,
        model: &Arc<Model>,
        interpolation_alpha: f32,
    ) -> Instance {
        let remaining_fraction =
            1.0 - ((self.age + interpolation_alpha * TICK) / flight.duration).min(1.0);
        let height = flight.arc_height
            * remaining_fraction.sqrt()
            * (remaining_fraction * flight.bounce_count * PI).sin().abs();
        let translation = self
            .to
            .translation
            .lerp(self.from, remaining_fraction.powf(flight.bounce_count.sqrt()))
            + Vec3::Y * height;
        let rotation =
            Quat::from_rotation_x(flight.tumble * remaining_fraction * remaining_fraction)
                * self.to.rotation;
        let (min, max) = model.compute_bounds();
        Instance::rigid(
            self.id,
            model,
            Transform::new(translation, rotation) * Transform::from_translation(-min.midpoint(max)),
        )
    }
}
