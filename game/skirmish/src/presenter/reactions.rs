//! Animations, effects, camera moves and callouts for each presented event.

use black_eye_common::ui::callouts::{HEALING_COLOR, STRONG_HIT_COLOR, WEAK_HIT_COLOR};
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::display::Gore;
use black_eye_rules::skirmish::{Event, Hex, PublicState, Unit, UnitId};
use black_eye_turn_based::{Cue, Motion, Presenter, WoundHit, face_towards};
use egui::Color32;
use glam::Vec3;

use super::SkirmishPresenter;
use crate::text_formatter::TextFormatter;

impl SkirmishPresenter {
    /// `event` must already be applied to the presented state.
    pub(super) fn play_reactions(&mut self, event: &Event, gore: Gore, audio: &mut Audio) {
        match *event {
            Event::TurnBegan { who: unit_id, .. } | Event::Moved { who: unit_id, .. } => self
                .orbit_camera
                .keep_in_view(self.battlefield.get_ground_position(self.state[unit_id].hex)),
            Event::Used { targets, .. } => self
                .orbit_camera
                .keep_in_view(self.battlefield.get_ground_position(targets.first())),
            Event::Undone { .. } => {
                for unit in &self.state.units {
                    let (character, position) = (
                        &mut self.sequencer[unit.id],
                        self.battlefield.get_ground_position(unit.hex),
                    );
                    character.slide_to(face_towards(
                        position,
                        position + character.home.rotation * Vec3::Z,
                    ));
                }
            }
            Event::Damaged { target, ability, amount, .. } => {
                let (visuals, origin) = (
                    self.content.get_ability_visuals(ability),
                    self.sequencer[self.state.turn].position(),
                );
                let health_fraction = amount as f32 / self.state[target].stats.health as f32;
                self.sequencer.play_cue_on(visuals.hit_cue, target, audio);
                self.sequencer.play_hit(
                    target,
                    visuals.wound.map(|kind| WoundHit { kind, origin, health_fraction }),
                    gore,
                    audio,
                );
                self.sequencer.shake_camera(0.05);
            }
            Event::Healed { target, ability, .. } => self.sequencer.play_cue_on(
                self.content.get_ability_visuals(ability).hit_cue,
                target,
                audio,
            ),
            Event::EffectGained { target, effect } if effect.by > 0 => self.sequencer.play_cue_on(
                self.content.get_ability_visuals(effect.ability).hit_cue,
                target,
                audio,
            ),
            Event::Missed { target, .. } => {
                self.sequencer[target].play_motion(Motion::Dodge);
                self.sequencer.play_cue_on(Cue::Missed, target, audio);
            }
            Event::Died { who: unit_id } => self.sequencer.play_cue_on(Cue::Fell, unit_id, audio),
            Event::FlagPoint { .. } => {
                self.sequencer.effects.play_cue(Cue::Bell, Vec3::Y * 2.0, audio)
            }
            Event::Ended { .. } => self.sequencer.effects.play_cue(
                if self.is_defeat() { Cue::Lost } else { Cue::Won },
                Vec3::ZERO,
                audio,
            ),
            _ => {}
        }
        self.update_idle_motions();
    }

    pub(super) fn spawn_callouts(&mut self, event: &Event, text: &Localization) {
        let formatter = TextFormatter { text, content: &self.content };
        let mut spawn_text = |unit_id: UnitId, text, size, color| {
            self.callouts.add_floating_text(
                self.sequencer[unit_id].head_position(),
                text,
                size,
                color,
            )
        };
        match *event {
            Event::Damaged { target, amount, .. } => {
                spawn_text(target, format!("−{amount}"), 36.0, Color32::WHITE)
            }
            Event::Healed { target, amount, .. } => {
                spawn_text(target, format!("+{amount}"), 32.0, HEALING_COLOR)
            }
            Event::Missed { target, .. } => {
                spawn_text(target, formatter.text.get("battle-miss"), 26.0, WEAK_HIT_COLOR)
            }
            Event::Strayed { to, .. } => {
                spawn_text(to, formatter.text.get("skirmish-stray"), 24.0, STRONG_HIT_COLOR)
            }
            Event::EffectGained { target, effect } => spawn_text(
                target,
                formatter.format_change(effect.parameter, effect.by),
                20.0,
                if effect.by < 0 { STRONG_HIT_COLOR } else { HEALING_COLOR },
            ),
            Event::RoundBegan { round: 1 } => {
                self.callouts.show_banner(formatter.text.get("skirmish-goal"), true)
            }
            Event::Used { ability, .. } => {
                self.callouts.show_banner(formatter.format_ability(ability), false)
            }
            Event::FlagContested => self.callouts.add_floating_text(
                self.battlefield.get_ground_position(Hex::FLAG) + Vec3::Y * 3.0,
                formatter.text.get("skirmish-contested"),
                24.0,
                WEAK_HIT_COLOR,
            ),
            Event::FlagPoint { .. } => self
                .callouts
                .show_banner(formatter.format_event(event, &self.state).unwrap_or_default(), true),
            _ => {}
        }
    }
}

pub(super) fn select_idle_motion(unit: &Unit, state: &PublicState, is_guarding: bool) -> Motion {
    match state.outcome.and_then(|outcome| outcome.winner) {
        _ if !unit.is_alive() => Motion::Fall,
        Some(winner) if winner == unit.side => Motion::Cheer,
        Some(_) => Motion::Cower,
        None if is_guarding => Motion::Guard,
        None => Motion::Idle,
    }
}
