//! Converts the events of one action into sequencer steps.

use black_eye_rules::skirmish::{AbilityId, Event, Hex, TargetHexes, UnitId};
use black_eye_turn_based::{Cue, DASH_SPEED, FLIGHT_SECONDS, Motion, face_towards};
use glam::Vec3;

use super::battlefield::Battlefield;
use super::{Content, Sequencer};

/// In metres per second.
const WALK_SPEED: f32 = 5.5;

pub(crate) type SequenceStep = black_eye_turn_based::SequenceStep<UnitId, Event>;

pub(super) struct SequenceBuilder<'a> {
    pub content: &'a Content,
    pub battlefield: &'a Battlefield,
    pub sequencer: &'a Sequencer,
}

/// Returns the delay after `event` before the next one, in seconds.
fn get_pause_seconds(event: &Event) -> f32 {
    match event {
        Event::TurnBegan { .. } | Event::Strayed { .. } | Event::Died { .. } => 0.3,
        Event::Damaged { .. } | Event::Missed { .. } | Event::Healed { .. } => 0.12,
        Event::RoundBegan { round: 1 } | Event::FlagPoint { .. } => 1.1,
        Event::FlagContested => 0.6,
        Event::Ended { .. } => 2.4,
        _ => 0.0,
    }
}

impl SequenceBuilder<'_> {
    /// The sequencer must have finished every earlier action.
    pub(super) fn build_steps(&self, events: Vec<Event>) -> Vec<SequenceStep> {
        let mut steps = Vec::new();
        let mut follow_through = None;
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            match &event {
                Event::Moved { who: unit_id, path, .. } => {
                    steps.extend(self.build_walk(*unit_id, path, WALK_SPEED))
                }
                // A `Rushed` is separated from its `Used` only by a save made during a charge.
                Event::Rushed { who: unit_id, path } => {
                    steps.extend(self.build_walk(*unit_id, path, DASH_SPEED))
                }
                Event::Pushed { target, path } => steps.extend(self.build_push(*target, path)),
                Event::TurnEnded { .. } | Event::Ended { .. } => {
                    steps.extend(follow_through.take())
                }
                _ => {}
            }
            steps.extend([
                SequenceStep::PresentEvent(event.clone()),
                SequenceStep::Wait(get_pause_seconds(&event)),
            ]);
            if let Event::Used { who: unit_id, ability, targets, covered, .. } = event {
                let mut position = self.sequencer[unit_id].home.translation;
                if let Some(rush) = events.next_if(|next| matches!(next, Event::Rushed { .. })) {
                    if let Event::Rushed { path, .. } = &rush
                        && let Some(end) = path.last()
                    {
                        steps.extend(self.build_walk(unit_id, path, DASH_SPEED));
                        position = self.battlefield.get_ground_position(*end);
                    }
                    steps.push(SequenceStep::PresentEvent(rush));
                }
                steps.extend(self.build_wind_up((unit_id, position), ability, targets, &covered));
                follow_through = Some(SequenceStep::Wait(0.5));
            }
        }
        steps.extend(follow_through);
        steps
    }

    fn build_walk(&self, unit_id: UnitId, path: &[Hex], speed: f32) -> [SequenceStep; 2] {
        let route = self.battlefield.compute_waypoints(path);
        let waypoints = path
            .first()
            .map(|&start| self.battlefield.get_ground_position(start))
            .into_iter()
            .chain(route.iter().copied());
        let distance: f32 = waypoints.zip(&route).map(|(from, &to)| from.distance(to)).sum();
        [SequenceStep::FollowPath(unit_id, route, speed), SequenceStep::Wait(distance / speed)]
    }

    fn build_push(&self, unit_id: UnitId, path: &[Hex]) -> Vec<SequenceStep> {
        let &[start, .., end] = path else { return Vec::new() };
        let (start, end) = (
            self.battlefield.get_ground_position(start),
            self.battlefield.get_ground_position(end),
        );
        vec![
            SequenceStep::SlideTo(unit_id, face_towards(end, start)),
            SequenceStep::ShakeCamera(0.1),
            SequenceStep::Wait(0.3),
            SequenceStep::PlayCue(Cue::Fell, end),
        ]
    }

    /// Builds the steps that precede an ability's effect.
    fn build_wind_up(
        &self,
        (unit_id, position): (UnitId, Vec3),
        ability: AbilityId,
        targets: TargetHexes,
        covered: &[Hex],
    ) -> Vec<SequenceStep> {
        let (visuals, character) =
            (self.content.get_ability_visuals(ability), &self.sequencer[unit_id]);
        let chest_position = |hex| self.battlefield.get_ground_position(hex) + Vec3::Y;
        let (motion, target) = (
            visuals.motion.unwrap_or(character.get_attack_style().0),
            self.battlefield.get_ground_position(targets.first()),
        );
        let mut steps = Vec::new();
        if target != position {
            steps.push(SequenceStep::SlideTo(unit_id, face_towards(position, target)));
        }
        // Guarding is an idle pose, which the ability's effect activates.
        if motion != Motion::Guard {
            steps.extend([
                SequenceStep::PlayMotion(unit_id, motion),
                SequenceStep::Wait(character.get_contact_seconds(motion)),
            ]);
        }
        steps.extend(visuals.start_cue.map(|cue| SequenceStep::PlayCue(cue, position + Vec3::Y)));
        if let Some(projectile) = &visuals.projectile {
            let is_directed = self.content.database[ability].area.is_directed();
            let furthest = covered.iter().max_by_key(|&&hex| {
                self.battlefield.get_ground_position(hex).distance(position) as u32
            });
            let destinations =
                furthest.filter(|_| is_directed).map_or(targets.hexes(), std::slice::from_ref);
            steps.extend(destinations.iter().map(|&hex| {
                SequenceStep::LaunchProjectile(projectile.clone(), unit_id, chest_position(hex))
            }));
            steps.push(SequenceStep::Wait(FLIGHT_SECONDS));
        }
        if let Some(burst) = &visuals.area_burst {
            steps.extend(covered.iter().map(|&hex| {
                SequenceStep::EmitParticles(burst.clone(), chest_position(hex) - Vec3::Y * 0.6, 0.0)
            }));
        }
        steps
    }
}
