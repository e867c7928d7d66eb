//! The displayed state of a battle, which follows the rules one event at a time.

mod callouts;
mod reactions;

use std::sync::Arc;

use black_eye_common::session::PlayerStats;
use black_eye_common::ui::callouts::Callouts;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::body::{InjuriesByCharacter, WoundKind};
use black_eye_core::display::Gore;
use black_eye_rules::battle::{
    Action, Effect, EncounterId, Event, FighterId, FighterKind, Party, PublicState, Side,
};
use black_eye_turn_based::{Motion, Presenter, WoundHit};

use super::player_stats::record_player_stats;
use super::sequence_builder::{SequenceBuilder, SequenceStep};
use super::text_formatter::TextFormatter;
use super::{Content, Sequencer, camera_poses};

pub(crate) struct BattlePresenter {
    pub content: Arc<Content>,
    /// The state as far as it has been presented.
    pub state: PublicState,
    pub sequencer: Sequencer,
    pub callouts: Callouts,
    /// The action being presented, and its actor.
    pub last_action: Option<(FighterId, Action)>,
    pub player_stats: PlayerStats,
}

impl BattlePresenter {
    pub(crate) fn new(
        content: Arc<Content>,
        state: PublicState,
        encounter: EncounterId,
        party: &Party,
    ) -> Self {
        let characters = state.fighters.iter().map(|fighter| {
            let (id, view_config) = (fighter.id, &content.view_config);
            let formation_line = if id.side == Side::Party {
                view_config.party_formation
            } else {
                view_config.enemy_formation
            };
            let transform =
                formation_line.compute_transform(id.index, state.iter_side(id.side).count());
            (id, content.create_character(party, fighter.kind, transform, Motion::Idle))
        });
        let environment = Some(content.get_environment(encounter));
        Self {
            sequencer: Sequencer::new(
                content.presentation_assets.clone(),
                environment,
                characters.collect(),
                camera_poses::WIDE,
            ),
            content,
            state,
            callouts: Callouts::default(),
            last_action: None,
            player_stats: PlayerStats::default(),
        }
    }

    /// Lists the party's fighters with their character keys.
    fn list_party_characters(&self) -> Vec<(FighterId, String)> {
        let (database, fighters) = (&self.content.database, self.state.fighters.iter());
        let members = fighters.filter_map(|fighter| match fighter.kind {
            FighterKind::Member(member) => Some((fighter.id, database[member].key.clone())),
            FighterKind::Enemy(_) => None,
        });
        members.collect()
    }

    pub(super) fn apply_injuries(&mut self, injuries_by_character: &InjuriesByCharacter) {
        for (fighter_id, key) in self.list_party_characters() {
            if let Some(injuries) = injuries_by_character.get(&key) {
                self.sequencer[fighter_id].apply_injuries(injuries);
            }
        }
    }

    pub(super) fn collect_injuries(&self) -> InjuriesByCharacter {
        self.list_party_characters()
            .into_iter()
            .map(|(fighter_id, key)| (key, self.sequencer[fighter_id].capture_injuries()))
            .collect()
    }

    /// Returns the hit that wounds the targets of the action being presented.
    fn get_wound_hit(&self) -> Option<WoundHit> {
        let (fighter_id, action) = self.last_action?;
        let is_by_weapon = matches!(action, Action::Attack(_) | Action::Skill(..));
        let kind = if is_by_weapon {
            self.sequencer[fighter_id].get_attack_style().1
        } else {
            WoundKind::Boot
        };
        Some(WoundHit {
            kind,
            origin: self.sequencer[fighter_id].home.translation,
            health_fraction: 0.0,
        })
    }
}

impl Presenter for BattlePresenter {
    type FighterId = FighterId;
    type Event = Event;
    type DisplayedState = PublicState;

    fn get_displayed_state(&self) -> &PublicState {
        &self.state
    }

    fn get_displayed_state_mut(&mut self) -> &mut PublicState {
        &mut self.state
    }

    fn get_sequencer(&self) -> &Sequencer {
        &self.sequencer
    }

    fn get_sequencer_mut(&mut self) -> &mut Sequencer {
        &mut self.sequencer
    }

    fn build_steps(&self, events: Vec<Event>) -> Vec<SequenceStep> {
        SequenceBuilder { content: &self.content, sequencer: &self.sequencer }.build_steps(events)
    }

    fn update_idle_motions(&mut self) {
        for fighter in &self.state.fighters {
            let character = &mut self.sequencer[fighter.id];
            character.set_idle_motion(reactions::select_idle_motion(fighter, self.state.outcome));
            character.is_asleep = fighter.effects.has(Effect::Sleep);
            character.is_frozen = fighter.effects.has(Effect::Freeze);
            character.set_health_fraction(fighter.health.fraction() as f32);
        }
    }

    fn present_event(
        &mut self,
        event: &Event,
        text: &Localization,
        gore: Gore,
        audio: &mut Audio,
    ) -> Option<String> {
        record_player_stats(&mut self.player_stats, &self.content.database, &self.state, event);
        if let Event::Acted { who, action, .. } = *event {
            self.last_action = Some((who, action));
        }
        self.play_reactions(event, gore, audio);
        let formatter = TextFormatter { text, database: &self.content.database };
        callouts::spawn_callouts(
            &mut self.callouts,
            event,
            &self.state,
            &self.sequencer,
            formatter,
        );
        formatter.format_event(event, &self.state)
    }

    fn update_overlays(&mut self) {
        self.emit_ailment_particles();
        self.callouts.tick();
    }
}
