//! Animations, effects, sounds and callouts for each presented event.

use black_eye_common::ui::callouts::{HEALING_COLOR, STRONG_HIT_COLOR, WEAK_HIT_COLOR};
use black_eye_common::ui::theme::BRASS;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::display::Gore;
use black_eye_rules::duel::{
    AttackId, DefeatKind, Event, Fighter, FighterId, LocalizedMessage, Matchup, Multiplier,
    Outcome, StatusGain, Strike,
};
use black_eye_turn_based::{Cue, Motion, Posture, Presenter, WoundHit};
use egui::Color32;

use super::DuelPresenter;
use crate::sequence_builder::is_eightfold;
use crate::text_formatter::{TextFormatter, get_display_color};

impl DuelPresenter {
    /// `event` must already be applied to the presented state.
    pub(super) fn play_reactions(&mut self, event: &Event, gore: Gore, audio: &mut Audio) {
        match *event {
            Event::Struck(ref strike) => self.play_hit(strike, gore, audio),
            Event::StatusGained(StatusGain { who: fighter_id, status, .. }) => {
                self.sequencer.play_cue_on(
                    if status.is_penalty() { Cue::Debuff } else { Cue::Buff },
                    fighter_id,
                    audio,
                )
            }
            Event::Restored { who: fighter_id, .. } => {
                self.sequencer.play_cue_on(Cue::Healed, fighter_id, audio)
            }
            Event::Defeated {
                who: fighter_id,
                fall: DefeatKind::Dead | DefeatKind::Unconscious,
            } => self.sequencer.play_cue_on(Cue::Fell, fighter_id, audio),
            Event::HandsChanged { .. } => self
                .content
                .attach_equipment(&mut self.sequencer[FighterId::Hero], &self.state.hero.equipment),
            Event::Ended { outcome } => self.sequencer.play_cue_on(
                if outcome == Outcome::Won { Cue::Won } else { Cue::Lost },
                FighterId::Hero,
                audio,
            ),
            _ => {}
        }
        self.update_idle_motions();
    }

    pub(crate) fn select_pose(&self, fighter: &Fighter) -> (Motion, Posture) {
        let stance_pose = self.content.view_config.stances[&fighter.stance];
        let motion = match fighter.defeat {
            Some(DefeatKind::Dead | DefeatKind::Unconscious) => Motion::Fall,
            Some(DefeatKind::Fled | DefeatKind::Surrendered) => Motion::Cower,
            None if self.state.outcome.is_some() => Motion::Cheer,
            None => {
                return (
                    stance_pose.motion,
                    if self.sequencer[fighter.id].is_humanoid() {
                        stance_pose.humanoid
                    } else {
                        stance_pose.creature
                    },
                );
            }
        };
        (motion, Posture::default())
    }

    fn play_hit(&mut self, strike: &Strike, gore: Gore, audio: &mut Audio) {
        let (target, impact) =
            (strike.target, self.content.view_config.impacts[&strike.damage_type]);
        if strike.damage() == 0 && strike.defeat.is_none() {
            self.sequencer[target].play_motion(Motion::Dodge);
            return self.sequencer.play_cue_on(Cue::Resisted, target, audio);
        }
        let attacker = &self.sequencer[strike.attacker];
        let is_own_weapon = attacker.attachments.is_armed()
            && matches!(strike.attack, AttackId::Weapon(..) | AttackId::Super(_));
        let health_fraction = self.state[target]
            .bars
            .map_or(0.5, |bars| strike.damage() as f32 / bars.health.normal as f32);
        let kind = if is_own_weapon { Some(attacker.get_attack_style().1) } else { impact.wound };
        let hit = kind.map(|kind| WoundHit { kind, origin: attacker.position(), health_fraction });
        self.sequencer.play_cue_on(impact.cue, target, audio);
        self.sequencer.play_hit(target, hit, gore, audio);
        if is_eightfold(strike) {
            self.sequencer.play_cue_on(Cue::Finisher, target, audio);
        } else if strike.hit.matchup() == Matchup::Match {
            self.sequencer.play_cue_on(Cue::Weak, target, audio);
        }
        self.sequencer.shake_camera(0.015 * strike.hit.compute_multiplier().value());
    }

    pub(super) fn spawn_callouts(&mut self, event: &Event, text: &Localization) {
        let formatter = TextFormatter { text, database: &self.content.database };
        let mut spawn_text = |fighter_id: FighterId, text, size, color| {
            self.callouts.add_floating_text(
                self.sequencer[fighter_id]
                    .center_position()
                    .midpoint(self.sequencer[fighter_id].head_position()),
                text,
                size,
                color,
            )
        };
        match *event {
            Event::Struck(ref strike) => {
                let multiplier = strike.hit.compute_multiplier();
                let (size, color) = match multiplier {
                    Multiplier::EIGHTFOLD => (68.0, STRONG_HIT_COLOR),
                    _ if multiplier > Multiplier::ONE => (44.0, BRASS),
                    _ => (32.0, Color32::WHITE),
                };
                let line = match (strike.damage(), multiplier) {
                    (0, _) => multiplier.to_string(),
                    (amount, Multiplier::ONE) => format!("−{amount}"),
                    (amount, _) => format!("{multiplier}  −{amount}"),
                };
                spawn_text(strike.target, line, size, color);
                if is_eightfold(strike) {
                    self.callouts.show_banner(formatter.text.get("eightfold"), true);
                }
            }
            Event::StatusGained(StatusGain { who: fighter_id, status, .. }) => spawn_text(
                fighter_id,
                formatter.format_status(status),
                24.0,
                get_display_color(status.color()).lerp_to_gamma(Color32::WHITE, 0.55),
            ),
            Event::Restored { who: fighter_id, amounts } if !amounts.is_zero() => spawn_text(
                fighter_id,
                formatter.format_message(LocalizedMessage::from_amounts(amounts, '+')),
                22.0,
                HEALING_COLOR,
            ),
            Event::BreatherTaken { who: fighter_id } => {
                spawn_text(fighter_id, formatter.text.get("command-breather"), 24.0, WEAK_HIT_COLOR)
            }
            Event::Feinted { who: fighter_id, .. } => {
                spawn_text(fighter_id, formatter.text.get("feint"), 30.0, STRONG_HIT_COLOR)
            }
            Event::Defeated { who: fighter_id, fall } => {
                spawn_text(fighter_id, formatter.format_key("fall", fall), 24.0, WEAK_HIT_COLOR)
            }
            Event::Attacked { attack, .. } => {
                let name = formatter
                    .format_message(LocalizedMessage::from_attack(formatter.database, attack));
                self.callouts.show_banner(
                    format!("{} {name}", formatter.database.get_attack_color(attack).glyph()),
                    matches!(attack, AttackId::Super(_)),
                );
            }
            _ => {}
        }
    }
}
