//! Converts the events of one round into sequencer steps.

use black_eye_rules::duel::{
    AttackId, DamageType, DefeatKind, Event, FighterId, Multiplier, Strike,
};
use black_eye_turn_based::{
    CameraPose, Cue, DASH_SPEED, FLIGHT_SECONDS, Motion, ProjectileKind, face_towards,
};
use glam::Vec3;

use super::{Content, Sequencer};

/// Frames the fighters between the cards and the attack table.
pub(super) const WIDE: CameraPose = CameraPose {
    eye: Vec3::new(0.35, 1.75, 3.2),
    target: Vec3::new(0.45, 0.62, -0.2),
    vertical_fov: 1.06,
};
/// Distance between the fronts of a melee attacker and its target, in metres.
const MELEE_DISTANCE: f32 = 0.6;
/// Destination of fleeing enemies: off screen, beside the camera.
pub(super) const EXIT_POSITION: Vec3 = Vec3::new(3.6, 0.0, 3.4);

pub(crate) type SequenceStep = black_eye_turn_based::SequenceStep<FighterId, Event>;

pub(super) struct SequenceBuilder<'a> {
    pub content: &'a Content,
    pub sequencer: &'a Sequencer,
}

/// Returns the delay after `event` before the next one, in seconds.
fn get_pause_seconds(event: &Event) -> f32 {
    match event {
        Event::Struck(strike) if is_eightfold(strike) => 1.0,
        Event::Struck(_) | Event::StatusGained(_) => 0.12,
        Event::Feinted { .. }
        | Event::BreatherTaken { .. }
        | Event::HandsChanged { drawn: true, .. } => 0.6,
        Event::Restored { .. } | Event::Defeated { .. } => 0.35,
        Event::Ended { .. } => 1.8,
        _ => 0.0,
    }
}

pub(super) fn is_eightfold(strike: &Strike) -> bool {
    strike.attacker == FighterId::Hero && strike.hit.compute_multiplier() == Multiplier::EIGHTFOLD
}

impl SequenceBuilder<'_> {
    pub(super) fn build_steps(&self, events: &[Event]) -> Vec<SequenceStep> {
        let (mut steps, mut is_out_of_position) = (Vec::new(), false);
        for (index, &event) in events.iter().enumerate() {
            let starts_new_action = matches!(
                event,
                Event::Attacked { .. }
                    | Event::Feinted { .. }
                    | Event::BreatherTaken { .. }
                    | Event::RoundBegan { .. }
                    | Event::Ended { .. }
            );
            if starts_new_action && std::mem::take(&mut is_out_of_position) {
                steps.extend([
                    SequenceStep::Wait(0.3),
                    SequenceStep::ReturnHome,
                    SequenceStep::MoveCamera(WIDE),
                    SequenceStep::Wait(0.15),
                ]);
            }
            steps.extend([
                SequenceStep::PresentEvent(event),
                SequenceStep::Wait(get_pause_seconds(&event)),
            ]);
            match (event, events.get(index + 1)) {
                (Event::Attacked { .. }, Some(Event::Struck(strike))) => {
                    steps.extend(self.build_wind_up(strike));
                    is_out_of_position = true;
                }
                (Event::ItemUsed { target: Some(target), .. }, _) => {
                    steps.extend(self.build_motion(FighterId::Hero, Motion::Throw));
                    steps.extend([
                        SequenceStep::LaunchProjectile(
                            ProjectileKind::Potion,
                            FighterId::Hero,
                            self.sequencer[target].center_position(),
                        ),
                        SequenceStep::Wait(FLIGHT_SECONDS),
                    ]);
                }
                (Event::ItemUsed { .. }, _) => {
                    steps.extend(self.build_motion(FighterId::Hero, Motion::Drink))
                }
                (Event::Defeated { who: fighter_id, fall: DefeatKind::Fled }, _) => {
                    steps.push(SequenceStep::FollowPath(fighter_id, vec![EXIT_POSITION], 5.0))
                }
                _ => {}
            }
        }
        steps
    }

    fn build_motion(&self, fighter_id: FighterId, motion: Motion) -> [SequenceStep; 2] {
        [
            SequenceStep::PlayMotion(fighter_id, motion),
            SequenceStep::Wait(self.sequencer[fighter_id].get_contact_seconds(motion)),
        ]
    }

    /// Builds the steps that precede a hit.
    fn build_wind_up(&self, strike: &Strike) -> Vec<SequenceStep> {
        let (fighter_id, character, target) =
            (strike.attacker, &self.sequencer[strike.attacker], &self.sequencer[strike.target]);
        let (home, target_position, wind_up) = (
            character.home.translation,
            target.home.translation,
            self.content.view_config.wind_ups[&strike.hit.color],
        );
        let is_physical = matches!(
            strike.damage_type,
            DamageType::Piercing | DamageType::Slashing | DamageType::Crushing
        );
        let is_super = matches!(strike.attack, AttackId::Super(_));
        let is_ranged = !is_physical
            && (is_super
                || strike.damage_type == DamageType::Psychic
                || !character.attachments.is_armed());
        let distance = character.body.front_extent + target.body.front_extent + MELEE_DISTANCE;
        let position = if is_ranged {
            home
        } else {
            target_position + (home - target_position).clamp_length_max(distance)
        };

        let mut steps = Vec::new();
        if is_eightfold(strike) || is_super {
            let center = position.midpoint(target_position).with_y(0.85);
            steps.extend([
                SequenceStep::MoveCamera(CameraPose {
                    eye: Vec3::new(center.x, 1.0, 2.7),
                    target: center,
                    vertical_fov: 0.85,
                }),
                SequenceStep::PlayCue(Cue::Casting, character.center_position()),
                SequenceStep::Wait(0.5),
            ]);
        }
        steps.extend([
            SequenceStep::DashTo(fighter_id, face_towards(position, target_position)),
            SequenceStep::Wait(home.distance(position) / DASH_SPEED),
        ]);
        if !character.is_humanoid() {
            steps.extend([
                SequenceStep::SetPosture(fighter_id, wind_up.creature),
                SequenceStep::Wait(0.3),
            ]);
        }
        let is_by_weapon =
            character.attachments.is_armed() && !matches!(strike.attack, AttackId::Secondary(_));
        steps.extend(self.build_motion(
            fighter_id,
            if is_ranged {
                Motion::Cast
            } else if is_by_weapon {
                wind_up.armed
            } else {
                wind_up.unarmed
            },
        ));
        steps.extend((!is_ranged).then_some(SequenceStep::PlayCue(Cue::Swing, position)));
        steps
    }
}
