//! Converts the events of one action into sequencer steps.

use black_eye_core::Transform;
use black_eye_rules::battle::{Action, Element, Event, FighterId, Outcome, Side, SkillEffect};
use black_eye_turn_based::{Cue, DASH_SPEED, FLIGHT_SECONDS, Motion, ProjectileKind, face_towards};
use glam::{Quat, Vec3};

use super::{Content, Sequencer, camera_poses};

/// Distance between the fronts of a melee attacker and its target, in metres.
const MELEE_DISTANCE: f32 = 0.75;
const DUST_CLOUD_SECONDS: f32 = 1.7;

pub(crate) type SequenceStep = black_eye_turn_based::SequenceStep<FighterId, Event>;

/// Returns the delay after `event` before the next one, in seconds.
fn get_pause_seconds(event: &Event) -> f32 {
    match event {
        Event::Began { .. } => 1.0,
        Event::TurnBegan { extra: true, .. } | Event::EscapeFailed => 0.55,
        Event::TurnLost { .. } | Event::Burnt { .. } | Event::Revived { .. } => 0.6,
        Event::PhaseChanged { .. } => 1.3,
        Event::Damaged { .. }
        | Event::Missed { .. }
        | Event::EffectApplied { .. }
        | Event::EffectDodged { .. } => 0.07,
        Event::Ended { .. } => 2.2,
        _ => 0.0,
    }
}

pub(super) struct SequenceBuilder<'a> {
    pub content: &'a Content,
    pub sequencer: &'a Sequencer,
}

impl SequenceBuilder<'_> {
    pub(super) fn build_steps(&self, events: Vec<Event>) -> Vec<SequenceStep> {
        let mut steps = Vec::new();
        let mut is_mid_action = false;
        for event in events {
            if matches!(
                event,
                Event::RoundBegan { .. }
                    | Event::TurnBegan { .. }
                    | Event::TeamAttackOffered { .. }
                    | Event::Ended { .. }
            ) && std::mem::take(&mut is_mid_action)
            {
                steps.extend([
                    SequenceStep::Wait(0.55),
                    SequenceStep::ReturnHome,
                    SequenceStep::Wait(0.25),
                ]);
            }
            match event {
                Event::Ended { outcome: Outcome::Won } => {
                    steps.push(SequenceStep::MoveCamera(camera_poses::PARTY))
                }
                Event::Ended { outcome: Outcome::Fled } => steps.extend(self.build_retreat()),
                Event::TurnLost { .. } | Event::Burnt { .. } | Event::PhaseChanged { .. }
                    if !is_mid_action =>
                {
                    steps.push(SequenceStep::MoveCamera(camera_poses::WIDE))
                }
                _ => {}
            }
            steps.extend([
                SequenceStep::PresentEvent(event.clone()),
                SequenceStep::Wait(get_pause_seconds(&event)),
            ]);
            if let Event::Acted { who: fighter_id, action, targets } = event {
                steps.extend(self.build_wind_up(fighter_id, action, &targets));
                is_mid_action = !matches!(action, Action::Decline | Action::SwapCrystal(_));
            }
        }
        steps
    }

    fn get_home_position(&self, fighter_id: FighterId) -> Vec3 {
        self.sequencer[fighter_id].home.translation
    }

    fn iter_party(&self) -> impl Iterator<Item = FighterId> {
        self.sequencer.iter_ids().filter(|fighter_id| fighter_id.side == Side::Party)
    }

    fn build_retreat(&self) -> impl Iterator<Item = SequenceStep> {
        let move_away = |fighter_id| {
            SequenceStep::DashTo(
                fighter_id,
                Transform::from_translation(
                    self.get_home_position(fighter_id) + Vec3::NEG_X * 14.0,
                ),
            )
        };
        self.iter_party().map(move_away).chain([SequenceStep::MoveCamera(camera_poses::WIDE)])
    }

    /// Builds the steps that precede the action's effect.
    fn build_wind_up(
        &self,
        fighter_id: FighterId,
        action: Action,
        targets: &[FighterId],
    ) -> Vec<SequenceStep> {
        let (database, character, home) = (
            &self.content.database,
            &self.sequencer[fighter_id],
            self.get_home_position(fighter_id),
        );
        let build_motion = |motion| {
            [
                SequenceStep::PlayMotion(fighter_id, motion),
                SequenceStep::Wait(character.get_contact_seconds(motion)),
            ]
        };
        let target_positions = || targets.iter().map(|&target| self.get_home_position(target));
        let target_center = target_positions().sum::<Vec3>() / targets.len().max(1) as f32;
        let is_hostile = targets.iter().any(|target| target.side != fighter_id.side);
        let mut steps = vec![SequenceStep::MoveCamera(camera_poses::frame_positions(
            target_positions().chain([home]),
            home,
        ))];
        if is_hostile {
            steps.push(SequenceStep::DashTo(fighter_id, face_towards(home, target_center)));
        }
        let launch_at_targets = |projectile: ProjectileKind| {
            targets
                .iter()
                .map(move |&target| {
                    SequenceStep::LaunchProjectile(
                        projectile.clone(),
                        fighter_id,
                        self.sequencer[target].center_position(),
                    )
                })
                .chain([SequenceStep::Wait(FLIGHT_SECONDS)])
        };
        match action {
            Action::Decline | Action::Escape => return Vec::new(),
            Action::SwapCrystal(_) => {
                return vec![
                    SequenceStep::PlayCue(Cue::Crystal, character.center_position()),
                    SequenceStep::Wait(0.3),
                ];
            }
            Action::Guard => {
                return vec![SequenceStep::PlayCue(Cue::Guarded, character.center_position())];
            }
            Action::TeamAttack => return self.build_team_attack(target_center),
            Action::Item(item, _) if database[item].hangover.is_some() => {
                steps.extend(build_motion(Motion::Drink))
            }
            Action::Item(..) => steps.extend(
                build_motion(Motion::Throw)
                    .into_iter()
                    .chain(launch_at_targets(ProjectileKind::Potion)),
            ),
            Action::Skill(skill, _)
                if !matches!(
                    database[skill].effect,
                    SkillEffect::Damage { element: Element::Physical, .. }
                ) =>
            {
                steps.push(SequenceStep::PlayCue(Cue::Casting, character.center_position()));
                steps.extend(build_motion(if is_hostile { Motion::Cast } else { Motion::Heal }));
                if is_hostile {
                    steps.extend([
                        SequenceStep::MoveCamera(camera_poses::frame_positions(
                            target_positions(),
                            home,
                        )),
                        SequenceStep::Wait(0.2),
                    ]);
                }
            }
            Action::Attack(_) | Action::Skill(..)
                if character.get_attack_style().0 == Motion::Shoot =>
            {
                steps.extend(
                    build_motion(Motion::Shoot)
                        .into_iter()
                        .chain([SequenceStep::PlayCue(Cue::Bowshot, home)])
                        .chain(launch_at_targets(ProjectileKind::Arrow)),
                );
            }
            Action::Attack(_) | Action::Skill(..) => {
                let target_depth = targets
                    .iter()
                    .map(|&target| self.sequencer[target].body.front_extent)
                    .fold(0.0, f32::max);
                // Aligned with the X axis, so that the camera sees both characters.
                let position = target_center
                    + Vec3::X
                        * (home.x - target_center.x).signum()
                        * (target_depth + character.body.front_extent + MELEE_DISTANCE);
                steps = vec![
                    SequenceStep::MoveCamera(camera_poses::frame_positions(
                        target_positions().chain([position]),
                        home,
                    )),
                    SequenceStep::DashTo(fighter_id, face_towards(position, target_center)),
                    SequenceStep::Wait(home.distance(position) / DASH_SPEED),
                ];
                steps.extend(
                    build_motion(character.get_attack_style().0)
                        .into_iter()
                        .chain([SequenceStep::PlayCue(Cue::Swing, position)]),
                );
            }
        }
        steps
    }

    /// The party cheers, rushes in, disappears in a dust cloud, and jumps clear as it bursts.
    fn build_team_attack(&self, target_center: Vec3) -> Vec<SequenceStep> {
        /// Interval between leaps through the cloud.
        const LEAP_SECONDS: f32 = DUST_CLOUD_SECONDS / 5.0;

        let party: Vec<_> = self.iter_party().collect();
        let mut steps = vec![SequenceStep::MoveCamera(camera_poses::PARTY)];
        steps.extend(
            party.iter().map(|&fighter_id| SequenceStep::PlayMotion(fighter_id, Motion::Cheer)),
        );
        steps.extend([
            SequenceStep::Wait(0.9),
            SequenceStep::MoveCamera(camera_poses::frame_positions(
                [target_center - Vec3::X * 2.2, target_center + Vec3::X * 2.2].into_iter(),
                Vec3::NEG_X,
            )),
        ]);
        for leap in 0..5 {
            steps.extend(party.iter().map(|&fighter_id| {
                let position = target_center
                    + Quat::from_rotation_y(1.6 * fighter_id.index as f32 + 2.6 * leap as f32)
                        * Vec3::X
                        * 1.9;
                SequenceStep::DashTo(fighter_id, face_towards(position, target_center))
            }));
            if leap == 0 {
                steps.extend([
                    SequenceStep::Wait(0.3),
                    SequenceStep::PlayCue(Cue::TeamAttack, target_center),
                ]);
                let emit_cloud = |burst: &String| {
                    SequenceStep::EmitParticles(
                        burst.clone(),
                        target_center + Vec3::Y * 0.7,
                        DUST_CLOUD_SECONDS,
                    )
                };
                steps.extend(self.content.view_config.team_attack_bursts.iter().map(emit_cloud));
            }
            steps.extend([SequenceStep::ShakeCamera(0.08), SequenceStep::Wait(LEAP_SECONDS)]);
        }
        steps.extend([
            SequenceStep::ReturnHome,
            SequenceStep::Wait(0.1),
            SequenceStep::ShakeCamera(0.3),
            SequenceStep::PlayCue(Cue::Finisher, target_center + Vec3::Y),
        ]);
        steps
    }
}
