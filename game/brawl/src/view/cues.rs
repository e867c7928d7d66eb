//! Turns events into sounds, particles and flashes, as configured in `effects.ron`.

use black_eye_brawl_sim::event::{Event, Fighter};
use black_eye_brawl_sim::state::Brawl;
use black_eye_core::TICK;
use black_eye_core::audio::{Audio, PlaybackParams};
use black_eye_core::display::Gore;
use black_eye_rules::brawl::{DamageType, Segment};

use super::BrawlView;
use crate::content::Cue;

impl BrawlView {
    pub(super) fn play_cues(
        &mut self,
        cues: &[Cue],
        event: &Event,
        brawl: &Brawl,
        gore: Gore,
        audio: &mut Audio,
    ) {
        for cue in cues {
            match cue {
                Cue::Sound(name) => audio.play(
                    name,
                    PlaybackParams {
                        gain: self.compute_gain(event),
                        ..PlaybackParams::at(event.position)
                    },
                ),
                Cue::Tune(name) => audio.play(name, PlaybackParams::DEFAULT),
                Cue::Voice(suffix) => {
                    if let Some(index) = event.subject.and_then(Fighter::patron_index) {
                        let config = &brawl.patrons[index].body.character.config;
                        let params = PlaybackParams {
                            pitch: config.pitch,
                            ..PlaybackParams::at(event.position)
                        };
                        audio.play(&format!("{}_{suffix}", config.voice), params);
                    }
                }
                Cue::Burst(name) => {
                    if let Some(burst) = self.content.effects.bursts.get(name) {
                        self.particles.emit(burst, event.position, event.direction);
                    }
                }
                Cue::Flash => {
                    self.muzzle_flash =
                        Some((event.position + event.direction * 0.3, self.elapsed_seconds))
                }
                Cue::Light(cues)
                | Cue::Heavy(cues)
                | Cue::Of(_, cues)
                | Cue::Sharp(cues)
                | Cue::Head(cues)
                | Cue::Gory(cues) => {
                    if self.is_condition_met(cue, event, gore) {
                        self.play_cues(cues, event, brawl, gore, audio);
                    }
                }
            }
        }
    }

    /// Heavy hits and events without force play at full gain. Hits between patrons are quieter, so
    /// that the player's stand out.
    fn compute_gain(&self, event: &Event) -> f32 {
        const MIN_GAIN: f32 = 0.3;
        const NPC_GAIN: f32 = 0.6;

        let relative_force = event.force / self.content.sim.player.heavy_force;
        let gain =
            if relative_force > 0.0 { relative_force.sqrt().clamp(MIN_GAIN, 1.0) } else { 1.0 };
        let is_between_patrons = [event.instigator, event.subject]
            .iter()
            .all(|it| it.and_then(Fighter::patron_index).is_some());
        if is_between_patrons { gain * NPC_GAIN } else { gain }
    }

    /// Plays the crowd's gasp when a fight starts after a period of calm.
    pub(super) fn update_crowd_gasp(&mut self, brawl: &Brawl, audio: &mut Audio) {
        const MIN_CALM_SECONDS: f32 = 2.0;

        if brawl.is_peaceful() {
            self.calm_seconds += TICK;
        } else if std::mem::take(&mut self.calm_seconds) > MIN_CALM_SECONDS {
            self.content
                .effects
                .gasp
                .iter()
                .for_each(|name| audio.play(name, PlaybackParams::DEFAULT));
        }
    }

    fn is_condition_met(&self, condition: &Cue, event: &Event, gore: Gore) -> bool {
        match *condition {
            Cue::Light(_) => event.force < self.content.sim.player.heavy_force,
            Cue::Heavy(_) => event.force >= self.content.sim.player.heavy_force,
            Cue::Of(material, _) => event.material == Some(material),
            Cue::Sharp(_) => matches!(event.damage_type, Some(DamageType::Cut | DamageType::Stab)),
            Cue::Head(_) => event.segment == Some(Segment::Head),
            Cue::Gory(_) => gore == Gore::Full,
            _ => true,
        }
    }
}
