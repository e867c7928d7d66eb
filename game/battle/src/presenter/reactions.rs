//! Animations, effects and sounds for each presented event.

use black_eye_core::audio::Audio;
use black_eye_core::display::Gore;
use black_eye_rules::battle::{
    Affinity, Effect, Element, Event, Fighter, FighterId, Outcome, Side,
};
use black_eye_turn_based::{Cue, Motion, Presenter, WoundHit};

use super::BattlePresenter;

/// Interval between particle bursts on a fighter with an ailment.
const AILMENT_EMIT_INTERVAL_TICKS: u32 = 7;

pub(super) fn select_idle_motion(fighter: &Fighter, outcome: Option<Outcome>) -> Motion {
    let has_won =
        outcome == Some(if fighter.id.side == Side::Party { Outcome::Won } else { Outcome::Lost });
    match fighter.effects.find_ailment() {
        _ if fighter.is_dead() => Motion::Fall,
        _ if has_won => Motion::Cheer,
        _ if fighter.down => Motion::Fall,
        Some(Effect::Sleep | Effect::Confusion | Effect::Shock) => Motion::Stagger,
        Some(Effect::Fear) => Motion::Cower,
        _ if fighter.guarding => Motion::Guard,
        _ => Motion::Idle,
    }
}

impl BattlePresenter {
    /// `event` must already be applied to the presented state.
    pub(super) fn play_reactions(&mut self, event: &Event, gore: Gore, audio: &mut Audio) {
        let cue = match *event {
            Event::Damaged { target, amount, element, affinity, critical, .. } => {
                self.play_hit(target, (amount, element), gore, audio);
                self.sequencer.shake_camera(if critical || affinity == Affinity::Weak {
                    0.09
                } else {
                    0.03
                });
                match affinity {
                    _ if critical => Some((Cue::Critical, target)),
                    Affinity::Weak => Some((Cue::Weak, target)),
                    Affinity::Resistant => Some((Cue::Resisted, target)),
                    Affinity::Normal => None,
                }
            }
            Event::Burnt { who, amount, .. } => {
                self.play_hit(who, (amount, Element::Fire), gore, audio);
                None
            }
            Event::Missed { target, .. } | Event::EffectDodged { target, .. } => {
                self.sequencer[target].play_motion(Motion::Dodge);
                Some((Cue::Missed, target))
            }
            Event::Healed { target, .. } => Some((Cue::Healed, target)),
            Event::Revived { target, .. } => Some((Cue::Revived, target)),
            Event::EffectApplied { target, effect, .. } => {
                Some((if effect.is_negative() { Cue::Debuff } else { Cue::Buff }, target))
            }
            Event::KnockedDown { target: who } | Event::Died { who } => Some((Cue::Fell, who)),
            Event::TurnBegan { who, extra: true } | Event::TeamAttackOffered { who } => {
                Some((Cue::ExtraTurn, who))
            }
            Event::PhaseChanged { who, .. } => Some((Cue::Enraged, who)),
            Event::Ended { outcome: Outcome::Won } => Some((Cue::Won, self.state.turn.who)),
            Event::Ended { outcome: Outcome::Lost } => Some((Cue::Lost, self.state.turn.who)),
            _ => None,
        };
        if let Some((cue, who)) = cue {
            self.sequencer.play_cue_on(cue, who, audio);
        }
        self.update_idle_motions();
    }

    fn play_hit(
        &mut self,
        fighter_id: FighterId,
        (amount, element): (u32, Element),
        gore: Gore,
        audio: &mut Audio,
    ) {
        if let Some(&cue) = self.content.view_config.elements.get(&element) {
            self.sequencer.play_cue_on(cue, fighter_id, audio);
        }
        let health_fraction = amount as f32 / self.state[fighter_id].health.max as f32;
        let hit = self
            .get_wound_hit()
            .filter(|_| element == Element::Physical)
            .map(|hit| WoundHit { health_fraction, ..hit });
        self.sequencer.play_hit(fighter_id, hit, gore, audio);
    }

    pub(super) fn emit_ailment_particles(&mut self) {
        for fighter in self
            .state
            .fighters
            .iter()
            .filter(|_| self.sequencer.tick_count.is_multiple_of(AILMENT_EMIT_INTERVAL_TICKS))
        {
            if let Some(burst) = fighter
                .effects
                .find_ailment()
                .and_then(|ailment| self.content.view_config.ailments.get(&ailment))
            {
                self.sequencer
                    .effects
                    .emit_burst(burst, self.sequencer[fighter.id].center_position());
            }
        }
    }
}
