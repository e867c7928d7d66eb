//! The displayed state of a skirmish, which follows the rules one event at a time.

mod reactions;

use std::sync::Arc;

use black_eye_common::ui::callouts::Callouts;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::body::InjuriesByCharacter;
use black_eye_core::display::Gore;
use black_eye_rules::skirmish::{Event, Hex, PublicState, UnitId};
use black_eye_turn_based::{Motion, Presenter};

use super::battlefield::Battlefield;
use super::orbit_camera::OrbitCamera;
use super::sequence_builder::{SequenceBuilder, SequenceStep};
use super::statistics::FightStatistics;
use super::text_formatter::TextFormatter;
use super::{Content, Sequencer};

pub(crate) struct SkirmishPresenter {
    pub content: Arc<Content>,
    /// The state as far as it has been presented.
    pub state: PublicState,
    pub battlefield: Battlefield,
    pub sequencer: Sequencer,
    pub orbit_camera: OrbitCamera,
    pub cursor: Hex,
    pub callouts: Callouts,
    pub statistics: FightStatistics,
    /// Whether a human controls each side, indexed by `Side`.
    is_human_side: [bool; 2],
}

impl SkirmishPresenter {
    /// `campaign_injuries` are the companions' injuries at the start of a campaign encounter.
    pub(crate) fn new(
        content: Arc<Content>,
        state: PublicState,
        statistics: FightStatistics,
        is_human_side: [bool; 2],
        campaign_injuries: Option<&InjuriesByCharacter>,
    ) -> Self {
        let battlefield = Battlefield::new(content.clone(), state.map.clone());
        Self {
            content,
            orbit_camera: OrbitCamera::new(battlefield.radius()),
            sequencer: battlefield.create_sequencer(
                &state,
                OrbitCamera::overview(battlefield.radius()).to_pose(),
                campaign_injuries,
            ),
            battlefield,
            cursor: state.actor().hex,
            callouts: Callouts::default(),
            statistics,
            is_human_side,
            state,
        }
    }

    /// Moves the camera, without a transition, so that the cursor is visible.
    pub(crate) fn cut_to_cursor(&mut self) {
        self.orbit_camera.keep_in_view(self.battlefield.get_ground_position(self.cursor));
        self.sequencer.cut_camera(self.orbit_camera.to_pose());
    }

    /// Returns the companions' injuries.
    pub(super) fn collect_injuries(&self) -> InjuriesByCharacter {
        let injuries = self.state.units.iter().filter_map(|unit| {
            Some((
                self.battlefield.find_companion_key(&self.state, unit)?.clone(),
                self.sequencer[unit.id].capture_injuries(),
            ))
        });
        injuries.collect()
    }

    /// Returns whether the AI has defeated a human.
    pub(super) fn is_defeat(&self) -> bool {
        let winner = self.state.outcome.and_then(|outcome| outcome.winner);
        winner.is_some_and(|side| {
            !self.is_human_side[side as usize] && self.is_human_side[side.opposite() as usize]
        })
    }
}

impl Presenter for SkirmishPresenter {
    type FighterId = UnitId;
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
        let Self { content, battlefield, sequencer, .. } = self;
        SequenceBuilder { content, battlefield, sequencer }.build_steps(events)
    }

    fn update_idle_motions(&mut self) {
        for unit in &self.state.units {
            let is_guarding = unit.effects.iter().any(|effect| {
                self.content.get_ability_visuals(effect.ability).motion == Some(Motion::Guard)
            });
            let character = &mut self.sequencer[unit.id];
            character.set_idle_motion(reactions::select_idle_motion(
                unit,
                &self.state,
                is_guarding,
            ));
            character.set_health_fraction(unit.health as f32 / unit.stats.health as f32);
        }
    }

    fn present_event(
        &mut self,
        event: &Event,
        text: &Localization,
        gore: Gore,
        audio: &mut Audio,
    ) -> Option<String> {
        let is_by_human = self.is_human_side[self.state.actor().side as usize];
        self.statistics.record_event(&self.content.database, &self.state, event, is_by_human);
        if let Event::TurnBegan { who, .. } = *event {
            self.cursor = self.state[who].hex;
        }
        self.play_reactions(event, gore, audio);
        self.spawn_callouts(event, text);
        TextFormatter { text, content: &self.content }.format_event(event, &self.state)
    }

    fn update_overlays(&mut self) {
        self.sequencer.move_camera(self.orbit_camera.to_pose());
        self.callouts.tick();
    }
}
